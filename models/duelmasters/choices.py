"""Decisions on Savers, as questions give them and answers print them."""

from collections.abc import Iterator, Mapping

from cardproof.models.duelmasters.board import DuelPlay, Zones
from cardproof.models.duelmasters.facts import saver
from cardproof.models.duelmasters.kinds import CARD
from cardproof.models.duelmasters.output.messages import SAVER
from cardproof.models.duelmasters.rules.phrases import comes_up, decides_at, has_a_saver, picks
from cardproof.plugin import Bool, Decision, all_of, implies
from cardproof.plugin.reading import Entry, Made, Pin


class _Savers(Entry[Zones]):
    def pins(self, board: Zones, made: Made) -> Iterator[Pin]:
        if made.index[0] in made.value:
            yield self.misfit(made, "itself")
        elif strangers := [name for name in made.value if not board.saver_races[name]]:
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


CHOICES = [_Savers("saver", saver, per=[CARD], words=SAVER)]


def savers_used(play: DuelPlay, card: str, seat: str) -> list[str]:
    return [rescuer for rescuer, pick in picks(play, card, seat).items() if pick]
