"""Decisions on Savers, other replacements and the order of effects, as questions give them and answers print them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from cardproof.models.duelmasters.board import DuelPlay, Zones
from cardproof.models.duelmasters.facts import first_effect, instead, saver
from cardproof.models.duelmasters.kinds import CARD, SIDE
from cardproof.models.duelmasters.output.messages import INSTEAD, ORDER, SAVER
from cardproof.models.duelmasters.rules.losing import static_effects_apply_at_once
from cardproof.models.duelmasters.rules.phrases import (
    comes_up,
    decides_at,
    has_a_one_shot_effect,
    has_a_saver,
    picks,
    zones_picked,
)
from cardproof.models.duelmasters.words import in_english
from cardproof.plugin import Bool, Decision, all_of, any_of, implies, not_
from cardproof.plugin.reading import Entry, Made, Pin


class _Savers(Entry[Zones]):
    def pins(self, board: Zones, made: Made) -> Iterator[Pin]:
        if made.index[0] in made.value:
            yield self.misfit(made, "itself")
        elif strangers := [name for name in made.value if not board.may_have_saver(name)]:
            yield self.misfit(made, "no_saver", rescuer=strangers[0])
        else:
            yield from super().pins(board, made)

    def pin(self, made: Made, decision: Decision) -> Pin:
        def holds(play: DuelPlay) -> Bool:
            as_given = all_of(pick == (each in made.value) for each, pick in picks(play, *decision.index).items())
            return implies(decides_at(play, *decision.index), as_given)

        return Pin(made.says, holds, (saver, decision.index))

    def printed(self, play: DuelPlay, decision: Decision, fully: bool) -> Mapping[str, Bool] | None:
        """A Saver that the rules forbid is printed as declined, so that the choices fix a play in any rule set."""
        is_offered = comes_up(play, *decision.index) and any(has_a_saver(play, each) for each in decision.options)
        return self.counted(play, decision) if is_offered else None

    def counted(self, play: DuelPlay, decision: Decision) -> Mapping[str, Bool]:
        return picks(play, *decision.index)


class _Instead(Entry[Zones]):
    def read_value(self, board: Zones, typed: object, decisions: Sequence[Decision]) -> Any:
        return super().read_value(board, in_english(typed), decisions)

    def pin(self, made: Made, decision: Decision) -> Pin:
        def holds(play: DuelPlay) -> Bool:
            as_given = all_of(pick == (zone in made.value) for zone, pick in self.counted(play, decision).items())
            return implies(decides_at(play, *decision.index), as_given)

        return Pin(made.says, holds, (instead, decision.index))

    def printed(self, play: DuelPlay, decision: Decision, fully: bool) -> Mapping[str, Bool] | None:
        return self.counted(play, decision) if comes_up(play, *decision.index) else None

    def counted(self, play: DuelPlay, decision: Decision) -> Mapping[str, Bool]:
        return zones_picked(play, *decision.index)


class _Order(Entry[Zones]):
    """A question lists the cards in order. Only the first whose effect arises counts, since that ends the game."""

    def read(self, board: Zones, typed: object) -> Iterable[Pin]:
        if isinstance(typed, Mapping):
            typed = {side if in_english(side) in typed else in_english(side): cards for side, cards in typed.items()}
        return super().read(board, typed)

    def pins(self, board: Zones, made: Made) -> Iterator[Pin]:
        own = board.with_one_shot_effects(made.index[0])
        if strangers := [name for name in made.value if name not in own]:
            yield self.misfit(made, "no_effect", stranger=strangers[0])
        else:
            yield from (self.pin(made, each) for each in made.decisions)

    def pin(self, made: Made, decision: Decision) -> Pin:
        def holds(play: DuelPlay) -> Bool:
            arises = [has_a_one_shot_effect(play, card, decision.index[0]) for card in made.value]
            picked = first_effect(play, *decision.index)
            firsts = enumerate(zip(made.value, arises, strict=True))
            as_given = (implies(it & not_(any_of(arises[:place])), picked[card]) for place, (card, it) in firsts)
            return _applies_at_once(play) or all_of(as_given)

        return Pin(made.says, holds, (first_effect, decision.index))

    def write(
        self, play: DuelPlay, decisions: Sequence[Decision], fully: bool
    ) -> Iterator[tuple[Sequence[str], list[str]]]:
        return ((each.path, cards) for each in decisions if (cards := ordered_effects(play, each.index[0])))

    def counted(self, play: DuelPlay, decision: Decision) -> Mapping[str, Bool]:
        if not _applies_at_once(play):
            return first_effect(play, *decision.index)
        arises = [has_a_one_shot_effect(play, card, decision.index[0]) for card in decision.options]
        return {card: arises[place] & not_(any_of(arises[:place])) for place, card in enumerate(decision.options)}


def _applies_at_once(play: DuelPlay) -> bool:
    """The old rule reads no order, so under it every order is the same play."""
    return play.rules.rules.get(static_effects_apply_at_once.id) is static_effects_apply_at_once


CHOICES = [
    _Savers("saver", saver, per=[CARD], words=SAVER),
    _Instead("instead", instead, per=[CARD], words=INSTEAD),
    _Order("order", first_effect, per=[SIDE], words=ORDER),
]


def ordered_effects(play: DuelPlay, side: str) -> list[str]:
    """The player's cards in the order that they chose. Empty if they had no choice."""
    options = play.board.options.get((first_effect, (side,)), ())
    arisen = [card for card in options if has_a_one_shot_effect(play, card, side)]
    if len(arisen) < 2 or _applies_at_once(play):
        return []
    return sorted(arisen, key=lambda card: not first_effect(play, side)[card])


def savers_used(play: DuelPlay, card: str, seat: str) -> list[str]:
    return [rescuer for rescuer, pick in picks(play, card, seat).items() if pick]
