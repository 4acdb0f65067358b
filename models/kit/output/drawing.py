"""What a game hands back to be drawn. It says what there is and what became of it, and nothing of pixels."""

from collections.abc import Callable, Sequence
from typing import Any, Literal, NamedTuple, TypeAlias

from cardproof.solver.language import tr
from cardproof.solver.rules.facts import Given
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Num, Term, bounds
from cardproof.solver.terms.sorts import Range

Tone: TypeAlias = Literal["plain", "good", "bad", "idle"]
Stroke: TypeAlias = Literal["plain", "early", "harm", "stopped", "link"]
"""A `link` ties two pieces together, with nothing going from one to the other."""


class Piece(NamedTuple):
    """A card, a player, or anything else that an arrow can touch. `colours` are plain words, such as green."""

    name: str
    badge: str = ""
    notes: Sequence[str] = ()
    fate: str = ""
    tone: Tone = "plain"
    colours: Sequence[str] = ()
    gauge: tuple[int, int] | None = None
    """What is left, and out of how much."""


class Arrow(NamedTuple):
    """From a piece on the left to one on the right, each by its place, or the other way if it comes `back`."""

    left: int
    right: int
    label: str
    stroke: Stroke = "plain"
    back: bool = False


class Scene(NamedTuple):
    """Two sides that face each other."""

    headings: tuple[str, str]
    left: Sequence[Piece]
    right: Sequence[Piece]
    arrows: Sequence[Arrow] = ()


class Ladder(NamedTuple):
    """A running total, stage by stage, against the amount that it has to reach."""

    title: str
    rungs: Sequence[tuple[str, int]]
    mark: tuple[str, int] | None = None


class Drawing(NamedTuple):
    figures: Sequence[Scene | Ladder] = ()
    setback: tuple[str, str] | None = None
    """The first step at which something failed, and what did."""
    path: Sequence[str] = ()
    """Where steps branch, those that the play took, in order. The replay fills it in."""


class StepNote(NamedTuple):
    """A step in the players' words. A rule that some steps `claim` is left out of the others that its fact spans."""

    caption: str
    claim: Sequence[str] = ()
    is_on: Callable[[Any], bool] = lambda board: True
    """Of a board that brings its own steps: whether a play on it could come to this one."""


def stated(play: Play[Any], given: Given[Any, *tuple[Any, ...]], *index: Any) -> str:
    """A value of the scenario or, while it is unknown, what a question would write for it."""
    value, sort = given(play, *index), play.board.givens.get((given, index))
    if not isinstance(value, Term):
        return value if isinstance(value, str) else str(int(value))
    if isinstance(sort, Range) and sort.high is not None:
        return f"{'' if sort.low is None else sort.low}..{sort.high}"
    return f"{sort.low}.." if isinstance(sort, Range) and (sort.low or 0) > 1 else "any"


def whole(value: Num) -> int:
    """A number of a replayed play."""
    return int(bounds(value)[0])


def flagged(value: object, text: str) -> list[str]:
    """The text if the flag is set, hedged while the flag is unknown."""
    return [tr("maybe {text}", text=text)] if isinstance(value, Term) else [text] if value else []
