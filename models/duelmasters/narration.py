"""A replayed event in words. Every value read here is plain."""

from collections.abc import Iterator

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.choices import savers_used
from cardproof.models.duelmasters.phrases import comes_up, is_gone
from cardproof.models.duelmasters.words import BATTLE, DRAW, NOBODY, OPPONENT, SIDES, YOU
from cardproof.models.kit.output.wording import MOST_NAMES, Remark, Table, listing, named_or_counted

_RESULTS = {YOU: "You win.", OPPONENT: "The opponent wins.", DRAW: "Both players lose, so the game is a draw."}
_LOSS = {YOU: "You lose.", OPPONENT: "The opponent loses."}
_SPARED = {YOU: "You do not lose.", OPPONENT: "The opponent does not lose."}


def summarise(play: DuelPlay) -> str:
    cards = play.board.cards
    destroyed = [card for card in cards if facts.destroyed(play, card)]
    gone = [card for card in cards if is_gone(play, card) and card not in destroyed]
    triggered = [card for card in cards if facts.triggers(play, card)]
    clauses = [
        _doing(destroyed, "is destroyed", "are destroyed"),
        _doing(gone, "leaves without being destroyed", "leave without being destroyed"),
        _doing(triggered, "triggers", "trigger"),
    ]
    happenings = "; ".join(filter(None, clauses)) or f"Nothing leaves the battle zone{_races_in_brief(play)}"
    return f"{happenings}. {_RESULTS.get(str(facts.winner(play)), '')}".strip()


def tabulate(play: DuelPlay) -> Table:
    rows = [
        (
            card,
            ", ".join(race for race in play.board.races if facts.races(play, card, race)),
            _place(play, card),
            "yes" if facts.destroyed(play, card) else "",
            "yes" if facts.triggers(play, card) else "",
        )
        for card in play.board.cards
    ]
    return Table(("Card", "Races", "Ends in", "Destroyed", "Triggers"), tuple(rows))


def narrate(play: DuelPlay) -> Iterator[Remark]:
    for step in (_races, _savers, _leaving, _reconstruction, _results, _losing):
        yield from step(play)


def _doing(cards: list[str], one: str, several: str) -> str:
    who = named_or_counted(cards, "cards")
    return f"{who} {several if len(cards) > 1 else one}" if cards else ""


def _races_in_brief(play: DuelPlay) -> str:
    """Races are all that there is to tell when nothing moves."""
    board = play.board
    races = {card: [race for race in board.races if facts.races(play, card, race)] for card in board.cards}
    clauses = [f"; {card} is {listing(its)}" for card, its in races.items() if its]
    if len(clauses) > MOST_NAMES or not board.races:
        return ""
    return "".join(clauses) or "; no card has a race"


def _place(play: DuelPlay, card: str) -> str:
    zone = str(facts.zone(play, card))
    return f"{zone}, buried" if zone == BATTLE and not facts.on_top(play, card) else zone


def _races(play: DuelPlay) -> Iterator[Remark]:
    for card in play.board.cards:
        printed = [race for race in play.board.races if givens.printed(play, card, race)]
        if printed and not facts.visible(play, card):
            yield Remark(f"{card}'s races are ignored.", facts.visible, (card,))
        elif printed and not facts.can_have_races(play, card):
            yield Remark(f"{card} has no races, only subtypes.", facts.can_have_races, (card,))
        for race in play.board.races:
            if race not in printed and facts.races(play, card, race):
                yield Remark(f"{card} gains the race {race}.", facts.races, (card, race))


def _savers(play: DuelPlay) -> Iterator[Remark]:
    for decision in play.board.decisions:
        card, seat = decision.index
        if used := savers_used(play, card, seat):
            yield from (Remark(f"{each} goes in place of {card}.", facts.may_save, (each, card)) for each in used)
        elif comes_up(play, card, seat):
            for rescuer in decision.options:
                if facts.may_save(play, rescuer, card):
                    yield Remark(f"{rescuer}'s Saver is not used for {card}.", facts.may_save, (rescuer, card))


def _leaving(play: DuelPlay) -> Iterator[Remark]:
    for card in play.board.cards:
        if facts.leaves(play, card):
            yield Remark(f"{card} goes to the graveyard.", facts.leaves, (card,))
        elif facts.threatened(play, card):
            yield Remark(f"{card} stays.", facts.leaves, (card,))


def _reconstruction(play: DuelPlay) -> Iterator[Remark]:
    for card in sorted(play.board.cards, key=lambda card: len(play.board.above[card])):
        if facts.uncovered(play, card):
            fate = "goes to the graveyard" if facts.discarded(play, card) else "stays"
            yield Remark(f"{card} is uncovered, and {fate}.", facts.may_stay, (card,))


def _results(play: DuelPlay) -> Iterator[Remark]:
    for card in play.board.cards:
        if is_gone(play, card):
            was = "was" if facts.destroyed(play, card) else "was not"
            reason = facts.destructible if facts.leaves(play, card) else facts.destroyed
            yield Remark(f"{card} {was} destroyed.", reason, (card,), facts.AFTER)
    for card in play.board.cards:
        if facts.triggers(play, card):
            yield Remark(f"{card} triggers.", facts.triggers, (card,))


def _losing(play: DuelPlay) -> Iterator[Remark]:
    for side in sorted(SIDES, key=lambda side: side != str(givens.turn(play))):
        if facts.loses(play, side):
            yield Remark(_LOSS[side], facts.loses, (side,))
        elif facts.doomed(play, side):
            yield Remark(_SPARED[side], facts.loses, (side,))
    if (winner := str(facts.winner(play))) != NOBODY:
        yield Remark(_RESULTS[winner], facts.winner, ())
