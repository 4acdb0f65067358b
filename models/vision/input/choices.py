"""An effect's decisions, as questions give them and answers print them.

A given choice binds only where it comes up: with nothing valid to name, or no option on offer, it is moot.
"""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from cardproof.models.vision import facts, givens
from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.board.tabletop import EffectPlay, Tabletop
from cardproof.models.vision.input.responses import response_pins, write_responses
from cardproof.models.vision.kinds import CARD_OR_PLAYER, CLAUSE_PART
from cardproof.models.vision.output import messages
from cardproof.models.vision.rules.phrases import is_chosen, is_in_force, is_named_by, passes_check
from cardproof.models.vision.words import CHOOSE, MAY, PLAYERS, player_or_card
from cardproof.plugin import Bool, Decision, Num, all_of, count, if_, not_
from cardproof.plugin.reading import Entry, Made, Pin, at, read_entries, read_flag, read_one_of
from cardproof.plugin.writing import translatable


class _Namings(Entry[Tabletop]):
    """One list serves all of a clause's targets, or all of its objects."""

    def read_value(self, board: Tabletop, typed: object, decisions: Sequence[Decision]) -> Any:
        def name(each: object) -> object:
            return player_or_card(each, board.cards.all) if isinstance(each, str) else each

        named = [*map(name, typed)] if isinstance(typed, list | tuple) else name(typed)
        return super().read_value(board, named, decisions)

    def pins(self, board: Tabletop, made: Made) -> Iterator[Pin]:
        [clause] = made.index
        brackets = clause.targets if self.choice is facts.targeting else clause.objects
        counted = [each.index[0] for each in made.decisions]

        def holds(play: EffectPlay) -> Bool:
            # What an "all" takes need not be listed beside what is picked.
            return all_of(
                is_named_by(play, brackets, name)
                if name in made.value
                else not_(is_named_by(play, counted or brackets, name))
                for name in CARD_OR_PLAYER.members(board)
            )

        fixed = Pin(
            made.says, holds, (self.choice, (counted[0],)) if counted else None, partial(self._comes_up, clause)
        )
        yield self.misfit(made, "unoffered") if made.value and not brackets else fixed

    def printed(self, play: EffectPlay, decision: Decision, fully: bool) -> Mapping[str, Bool] | None:
        [bracket] = decision.index
        counted = [each for each in bracket.part.brackets if each.role == bracket.role and not each.selector.all]
        return dict.fromkeys(named_by(play, counted), True) if self._comes_up(bracket.part, play) else None

    def counted(self, play: EffectPlay, decision: Decision) -> Mapping[str, Bool]:
        [bracket] = decision.index
        counts = self.choice is facts.targeting or passes_check(play, bracket.part)
        return {name: pick & counts for name, pick in self.choice(play, bracket).items()}

    def _comes_up(self, clause: Part, play: EffectPlay) -> Bool:
        return _is_due(play, clause) if self.choice is facts.targeting else passes_check(play, clause)


class _Options(Entry[Tabletop]):
    def read(self, board: Tabletop, typed: object) -> Iterator[Pin]:
        """An option goes by its first clause, or by any clause for which it is the innermost."""
        mays = board.effect.named(MAY)
        by_clause = {clause.name: may for may in mays.values() for clause in may.parts[0].clauses} | mays
        for name, value in read_entries(typed, by_clause, translatable("optional clause")):
            with at(name):
                yield self._pin(by_clause[name], read_flag(value))

    def _pin(self, may: Part, taken: bool) -> Pin:
        says, is_offered = self.words("given", value=taken, option=may), lambda play: facts.is_offered(play, may)
        return Pin(says, lambda play: is_chosen(play, may) == taken, (facts.opting, (may,)), is_offered)

    def printed(self, play: EffectPlay, decision: Decision, fully: bool) -> Mapping[str, Bool] | None:
        return self.counted(play, decision) if facts.is_offered(play, *decision.index) else None

    def counted(self, play: EffectPlay, decision: Decision) -> Mapping[str, Bool]:
        return {facts.DO_IT: is_chosen(play, *decision.index)}


class _Modes(Entry[Tabletop]):
    def read(self, board: Tabletop, typed: object) -> Iterator[Pin]:
        lists = board.effect.named(CHOOSE)
        for name, value in read_entries(typed, lists, "list of modes"):
            with at(name):
                yield self._pin(lists[name], read_one_of(value, lists[name].modes, "mode"))

    def _pin(self, part: Part, number: str) -> Pin:
        says, is_due = self.words("given", value=number, option=part), partial(_is_due, part=part)
        return Pin(says, lambda play: facts.choosing(play, part)[number], (facts.choosing, (part,)), is_due)

    def write(
        self, play: EffectPlay, decisions: Sequence[Decision], fully: bool
    ) -> Iterator[tuple[Sequence[str], Any]]:
        for each in decisions:
            yield from ((each.path, int(mode)) for mode, is_it in facts.choosing(play, *each.index).items() if is_it)


class _Responses(Entry[Tabletop]):
    NEVER_BLANK = True

    def read(self, board: Tabletop, typed: object) -> Iterator[Pin]:
        return response_pins(board, typed)

    def write(self, play: EffectPlay, decisions: Sequence[Decision], fully: bool) -> Iterator[tuple[list[str], Any]]:
        if decisions:
            yield [self.key], write_responses(play)


CHOICES = [
    _Namings("targets", facts.targeting, per=[CLAUSE_PART], words=messages.TARGETS),
    _Namings("objects", facts.naming, per=[CLAUSE_PART], words=messages.OBJECTS),
    _Modes("modes", facts.choosing, words=messages.MODES),
    _Options(MAY, facts.opting, words=messages.MAY),
    _Responses("responses", facts.protecting),
]


def _is_due(play: EffectPlay, part: Part) -> Bool:
    return facts.playable(play) & is_in_force(play, part)


def named_by(play: EffectPlay, brackets: list[Bracket]) -> list[str]:
    return [name for name in (*play.board.cards.all, *PLAYERS) if is_named_by(play, brackets, name)]


def tidiest(play: EffectPlay, decisions: Sequence[Decision]) -> list[Num]:
    """Among equal plays you pick the earliest modes and cards, and take each option. The opponent responds least."""
    yours = [each for each in decisions if each.choice in (facts.choosing, facts.targeting, facts.naming, facts.opting)]
    if yours:
        yours.sort(key=lambda each: each.choice is not facts.choosing)
        picks = (pick for each in yours for pick in play.choices[each.choice, each.index].values())
        return [if_(pick, 1, 0) for pick in picks]
    changes = [pick for choice in (facts.protecting, facts.removing) for pick in choice(play).values()]
    return [-count([*changes, *(facts.adding(play, card)[givens.present.name] for card in play.board.cards.addable)])]
