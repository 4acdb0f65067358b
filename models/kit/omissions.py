"""What the model of a board leaves out. An answer that any of it could change is provisional."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, TypeAlias

from cardproof.solver.language import tr
from cardproof.solver.rules.course import is_cut_off
from cardproof.solver.rules.facts import Board
from cardproof.solver.rules.flow import FlowGraph
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.terms.core import Bool

Matters: TypeAlias = Callable[[Play[Any]], Bool]
"""Holds of each play, as the model has it, that would or might go otherwise with the omission made good."""


def in_any_play(play: Play[Any]) -> Bool:
    return True


@dataclass(frozen=True)
class Unread:
    """A line of a card's text that is not modelled."""

    card: str
    text: str
    matters: Matters = in_any_play

    @classmethod
    def of(cls, line: "str | Unread") -> "Unread":
        """Plain text is taken as `CARD: TEXT`, or as text alone, that matters in any play."""
        if isinstance(line, Unread):
            return line
        card, colon, text = line.partition(": ")
        return cls(card, text) if card and colon else cls("", line)

    def __str__(self) -> str:
        return f"{self.card}: {self.text}" if self.card else self.text


@dataclass(frozen=True)
class Omission:
    """Anything else: a step that the question stops short of, a fact that it does not give, a bound on the search."""

    what: str
    """Ends the sentence "It leaves out ...", and names the card if there is one."""
    matters: Matters = in_any_play
    is_bound: bool = False
    """A bound leaves out only further plays, and so casts no doubt on a play that was found."""
    is_of_the_model: bool = False
    """A limit on the model's own means, which is named only where a play runs into it, even beside unread text."""


def beyond_the_last_lap(rules: RuleSet, board: Board) -> list[Omission]:
    """A play that is cut off has an outcome that no real play has, so even one that is found is in doubt."""
    steps = rules.on(board).steps
    if not (isinstance(steps, FlowGraph) and (laps := max(steps.laps_on(board)))):
        return []
    return [
        Omission(
            tr("what happens after lap {laps}, where play is cut off", laps=laps), is_cut_off, is_of_the_model=True
        )
    ]
