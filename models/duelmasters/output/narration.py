"""A replayed event in words. Every value read here is plain."""

from collections.abc import Iterator

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.choices import ordered_effects, savers_used
from cardproof.models.duelmasters.output.messages import TERMS, say
from cardproof.models.duelmasters.rules.phrases import comes_up, is_gone, is_moved_instead
from cardproof.models.duelmasters.words import BATTLE, GRAVEYARD, NOBODY, SIDES
from cardproof.plugin.writing import MOST_NAMES, Message, Remark, Table, Text


def summarise(play: DuelPlay) -> Message:
    cards = play.board.cards
    destroyed = [card for card in cards if facts.destroyed(play, card)]
    moved = [card for card in cards if is_moved_instead(play, card)]
    gone = [card for card in cards if is_gone(play, card) and card not in (*destroyed, *moved)]
    triggered = [card for card in cards if facts.triggers(play, card)]
    happenings = [
        *([say("are_destroyed", cards=destroyed)] if destroyed else []),
        *(say("go_instead", card=card, zone=str(facts.zone(play, card))) for card in moved),
        *([say("leave", cards=gone)] if gone else []),
        *([say("trigger", cards=triggered)] if triggered else []),
    ]
    clauses = happenings or [say("nothing_leaves"), *_races_in_brief(play)]
    if (winner := str(facts.winner(play))) == NOBODY:
        return say("summary_of_event", clauses=clauses)
    return say("summary_with_result", clauses=clauses, result=say("result", winner=winner))


def tabulate(play: DuelPlay) -> Table:
    rows = [
        (
            card,
            say("races", races=_races_of(play, card)),
            _place(play, card),
            say("tick", holds=facts.destroyed(play, card)),
            say("tick", holds=facts.triggers(play, card)),
        )
        for card in play.board.cards
    ]
    fate = say("column_zone"), say("column_destroyed"), say("column_triggers")
    return Table.worded((say("column_card"), say("column_races"), *fate), rows)


def narrate(play: DuelPlay) -> Iterator[Remark]:
    for step in (_races, _savers, _leaving, _reconstruction, _results, _losing):
        yield from step(play)


def _races_of(play: DuelPlay, card: str) -> list[str]:
    return [race for race in play.board.races if facts.races(play, card, race)]


def _races_in_brief(play: DuelPlay) -> list[Message]:
    """Races are all that there is to tell when nothing moves."""
    clauses = [say("has_races", card=card, races=its) for card in play.board.cards if (its := _races_of(play, card))]
    if len(clauses) > MOST_NAMES or not play.board.races:
        return []
    return clauses or [say("no_races")]


def _place(play: DuelPlay, card: str) -> Text:
    zone = str(facts.zone(play, card))
    return say("buried", zone=zone) if zone == BATTLE and not facts.on_top(play, card) else TERMS(zone)


def _races(play: DuelPlay) -> Iterator[Remark]:
    for card in play.board.cards:
        printed = [race for race in play.board.races if givens.printed(play, card, race)]
        if printed and not facts.visible(play, card):
            yield Remark(say("races_ignored", card=card), facts.visible, (card,))
        elif printed and not facts.can_have_races(play, card):
            yield Remark(say("only_subtypes", card=card), facts.can_have_races, (card,))
        for race in play.board.races:
            if race not in printed and facts.races(play, card, race):
                yield Remark(say("gains_race", card=card, race=race), facts.races, (card, race))


def _savers(play: DuelPlay) -> Iterator[Remark]:
    for decision in play.board.saver_decisions:
        card, seat = decision.index
        if used := savers_used(play, card, seat):
            for rescuer in used:
                yield Remark(say("saves", rescuer=rescuer, card=card), facts.may_save, (rescuer, card))
        elif comes_up(play, card, seat):
            for rescuer in decision.options:
                if facts.may_save(play, rescuer, card):
                    yield Remark(say("saver_unused", rescuer=rescuer, card=card), facts.may_save, (rescuer, card))


def _leaving(play: DuelPlay) -> Iterator[Remark]:
    for card in play.board.cards:
        if is_moved_instead(play, card):
            zone = str(facts.zone(play, card))
            yield Remark(say("goes_instead", card=card, zone=zone), facts.may_go_instead, (card, zone), facts.LEAVING)
        elif facts.leaves(play, card) and (zone := str(facts.zone(play, card))) not in (BATTLE, GRAVEYARD):
            yield Remark(say("goes_along", card=card, zone=zone), facts.zone, (card,), facts.LEAVING)
        elif facts.leaves(play, card):
            yield Remark(say("leaves", card=card), facts.leaves, (card,))
        elif facts.threatened(play, card):
            yield Remark(say("stays", card=card), facts.leaves, (card,))


def _reconstruction(play: DuelPlay) -> Iterator[Remark]:
    for card in sorted(play.board.cards, key=lambda card: len(play.board.above[card])):
        if facts.uncovered(play, card):
            yield Remark(say("uncovered", card=card, goes=facts.discarded(play, card)), facts.may_stay, (card,))


def _results(play: DuelPlay) -> Iterator[Remark]:
    for card in play.board.cards:
        if is_gone(play, card):
            is_as_it_can_be = facts.leaves(play, card) and not is_moved_instead(play, card)
            reason = facts.destructible if is_as_it_can_be else facts.destroyed
            yield Remark(say("was_destroyed", card=card, was=facts.destroyed(play, card)), reason, (card,), facts.AFTER)
    for card in play.board.cards:
        if facts.triggers(play, card):
            yield Remark(say("triggers", card=card), facts.triggers, (card,))


def _losing(play: DuelPlay) -> Iterator[Remark]:
    for side in sorted(SIDES, key=lambda side: side != str(givens.turn(play))):
        for card in ordered_effects(play, side)[:1]:
            yield Remark(say("applies_first", card=card), facts.loses, (side,))
        if facts.loses(play, side):
            yield Remark(say("loses", side=side), facts.loses, (side,))
        elif facts.doomed(play, side):
            yield Remark(say("is_spared", side=side), facts.loses, (side,))
    if (winner := str(facts.winner(play))) != NOBODY:
        yield Remark(say("result", winner=winner), facts.winner, ())
