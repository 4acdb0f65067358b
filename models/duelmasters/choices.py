"""Decisions on Savers, as questions give them and answers print them."""

from collections.abc import Iterator, Sequence
from typing import Any

from cardproof.models.duelmasters.board import DuelPlay, Zones
from cardproof.models.duelmasters.facts import saver
from cardproof.models.duelmasters.output.messages import say
from cardproof.models.duelmasters.rules.phrases import comes_up, decides_at, has_a_saver, picks
from cardproof.plugin import Bool, Decision, Num, all_of, count, implies
from cardproof.plugin.reading import Pin, QuestionError, at, contradiction, read_entries, read_list, read_one_of
from cardproof.plugin.writing import Message


def write_choices(play: DuelPlay) -> dict[str, Any]:
    """A Saver that the rules forbid is printed as declined, so that the choices fix a play in any rule set."""
    made: dict[str, Any] = {}
    for card, seats in play.board.seats_deciding.items():
        for seat in seats:
            if comes_up(play, card, seat) and any(has_a_saver(play, each) for each in play.board.rescuers(card)):
                used = savers_used(play, card, seat)
                # Only revised rules allow several.
                made[card] = used if len(used) > 1 else next(iter(used), None)
    return {"saver": made} if made else {}


def savers_used(play: DuelPlay, card: str, seat: str) -> list[str]:
    return [rescuer for rescuer, pick in picks(play, card, seat).items() if pick]


def tidiest(play: DuelPlay, decisions: Sequence[Decision]) -> list[Num]:
    """Among equal plays, use the fewest Savers."""
    return [-count(pick for each in decisions for pick in saver(play, *each.index).values())]


def leaves_moot_choices_blank(play: DuelPlay) -> Bool:
    """A pick that does not come up can be anything, and is one play whatever it is."""
    return all_of(
        implies(saver(play, *decision.index)[rescuer], counts)
        for decision in play.board.decisions
        for rescuer, counts in picks(play, *decision.index).items()
    )


def saver_pins(board: Zones, given: object) -> Iterator[Pin]:
    for card, texts in read_entries(given, board.cards, "card"):
        with at(card):
            chosen = [] if texts is None else [read_one_of(text, board.cards, "card") for text in read_list(texts)]
            if len(set(chosen)) < len(chosen):
                raise QuestionError("a Saver is listed twice; name one card, or write null to decline")
        yield from _pins(board, card, chosen)


def _pins(board: Zones, card: str, chosen: list[str]) -> Iterator[Pin]:
    says = say("saved_by", card=card, rescuers=chosen)
    if card in chosen:
        yield contradiction(say("but_saves_itself", choice=says))
    elif strangers := [name for name in chosen if not board.saver_races[name]]:
        yield contradiction(say("but_no_saver", choice=says, card=strangers[0]))
    elif chosen and not board.seats_deciding[card]:
        yield contradiction(say("but_not_taken", choice=says, card=card))
    else:
        yield from (_pin(says, card, seat, chosen) for seat in board.seats_deciding[card])


def _pin(says: Message, card: str, seat: str, chosen: list[str]) -> Pin:
    def holds(play: DuelPlay) -> Bool:
        as_given = all_of(pick == (rescuer in chosen) for rescuer, pick in picks(play, card, seat).items())
        return implies(decides_at(play, card, seat), as_given)

    return Pin(says, holds, (saver, (card, seat)))
