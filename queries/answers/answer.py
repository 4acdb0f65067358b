"""What comes back from a question."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field, fields, is_dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Any, Generic, TypeAlias, TypeVar

from cardproof.models.kit.output.drawing import Drawing
from cardproof.models.kit.output.wording import Table
from cardproof.queries.answers.notebooks import Displayed
from cardproof.queries.diagrams.chart import Chart
from cardproof.solver.language import language

FORMAT = 1

Outcome = TypeVar("Outcome", covariant=True)

NoneWithoutAPlay: TypeAlias = Any
"""None, written so that type checkers do not demand a test for it before every use."""


class Status(StrEnum):
    OPTIMAL = "optimal"
    RESOLVED = "resolved"
    DEPENDS = "depends"
    POSSIBLE = "possible"
    IMPOSSIBLE = "impossible"
    PROVED = "proved"
    REFUTED = "refuted"
    UNBOUNDED = "unbounded"
    ILLEGAL = "illegal"
    UNDECIDED = "undecided"
    UNKNOWN = "unknown"
    ERROR = "error"


@dataclass(frozen=True)
class TraceLine:
    step: str
    rule: str
    text: str


@dataclass(frozen=True)
class Reason:
    """A rule with its statement or, where `rule` is None, something that the question gives."""

    rule: str | None
    text: str
    bookkeeping: bool = False

    def to_dict(self) -> dict[str, str]:
        return {"given": self.text} if self.rule is None else {"rule": self.rule, "text": self.text}


@dataclass(frozen=True)
class WholePlay(Generic[Outcome]):
    outcome: Outcome
    choices: Mapping[str, Any]
    unknowns: Mapping[str, int | bool | str]
    summary: str
    values: list[int] = field(default_factory=list)
    _drawing: Callable[[], Drawing] | None = field(default=None, repr=False, compare=False)
    _move: str = field(default="", repr=False, compare=False)
    """The asker's move in words: of an alternative, that in which it differs from the others."""
    _cost: str = field(default="", repr=False, compare=False)
    """Of a runner-up: how it falls short of the best, in words."""


@dataclass(frozen=True, kw_only=True)
class Answer(Displayed, Generic[Outcome]):
    """`outcome`, `choices`, `unknowns` and `trace` describe one whole play, where the status comes with one."""

    status: Status
    summary: str
    name: str | None = None
    each: str | None = None
    """The card that `$card` stood for, in a question with `each`."""
    game: str | None = None
    rules: str | None = None
    values: list[int] = field(default_factory=list)
    outcome: Outcome | NoneWithoutAPlay = None
    choices: Mapping[str, Any] = field(default_factory=dict)
    unknowns: Mapping[str, int | bool | str] = field(default_factory=dict)
    trace: list[TraceLine] = field(default_factory=list)
    because: list[Reason] = field(default_factory=list)
    open: list[str] = field(default_factory=list)
    plays: list[WholePlay[Outcome]] = field(default_factory=list)
    complete: bool | None = None
    front: list[WholePlay[Outcome]] = field(default_factory=list)
    alternatives: list[WholePlay[Outcome]] = field(default_factory=list)
    """With `top`: the best lines that differ in the asker's first real decision. The first is the answer itself."""
    best_so_far: WholePlay[Outcome] | None = None
    """With `unknown`: a legal play, which may not be the best. It has `values` if the asker can make sure of them."""
    bound: list[int | None] | None = None
    """With `unknown`: values that are proved to be no worse than the optimum, goal by goal. None is no bound."""
    odds: Fraction | None = None
    reading: Mapping[str, Any] | None = None
    provisional: bool = False
    """Something was left out that could change this answer. The summary's first sentence says what."""
    unread: list[str] = field(default_factory=list)
    assumptions: list[Reason] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    route: list[str] = field(default_factory=list, compare=False)
    """The ways of searching that settled the question. Answers that differ only in this are equal."""
    _goals: list[str] = field(default_factory=list, repr=False, compare=False)
    _caveat: str = field(default="", repr=False, compare=False)
    _table: Table | None = field(default=None, repr=False, compare=False)
    _drawing: Callable[[], Drawing] | None = field(default=None, repr=False, compare=False)
    _chart: Callable[[], Chart] | None = field(default=None, repr=False, compare=False)
    _broken_at: str | None = field(default=None, repr=False, compare=False)
    """The step of the choice that is illegal, or of the fact that is undecided."""
    _skipped: tuple[str, ...] = field(default=(), repr=False, compare=False)
    """The steps that did not take place in the play."""
    _lang: str = field(default_factory=language, repr=False, compare=False)

    @property
    def front_values(self) -> list[list[int]]:
        return [list(play.values) for play in self.front]

    def to_dict(self) -> dict[str, Any]:
        """The answer as JSON has it."""
        labels = {key: text for key, text in (("name", self.name), ("each", self.each)) if text is not None}
        result: dict[str, Any] = {"format": FORMAT, **labels}
        if self.status is Status.ERROR:
            return result | {"status": self.status.value, "message": self.summary}
        result |= {"game": self.game, "rules": self.rules, "status": self.status.value, "summary": self.summary}
        if self.front:
            result |= {"front": list(map(_valued_play_to_dict, self.front)), "front_values": self.front_values}
        elif self.status is Status.OPTIMAL:
            result["values"] = list(self.values)
        if self.alternatives:
            result["alternatives"] = list(map(_alternative_to_dict, self.alternatives))
        if self.best_so_far is not None:
            result["best_so_far"] = _valued_play_to_dict(self.best_so_far)
        if self.bound is not None:
            result["bound"] = list(self.bound)
        if self.outcome is not None:
            result |= _play_to_dict(self) | {"trace": [dict(vars(line)) for line in self.trace]}
        if self.status in (Status.IMPOSSIBLE, Status.ILLEGAL, Status.PROVED, Status.UNDECIDED):
            result["because"] = [reason.to_dict() for reason in self.because]
        if self.status is Status.DEPENDS:
            result["open"] = list(self.open)
        if self.complete is not None:
            result |= {"plays": [_play_to_dict(play) for play in self.plays], "complete": self.complete}
        if self.odds is not None:
            result |= {"odds": str(self.odds), "unknowns": dict(self.unknowns)}
        if self.reading is not None:
            result["reading"] = _copied(self.reading)
        return result | {
            "provisional": self.provisional,
            "unread": list(self.unread),
            "assumptions": [reason.to_dict() for reason in self.assumptions],
            "warnings": list(self.warnings),
            "route": list(self.route),
        }


def _play_to_dict(play: Answer[Any] | WholePlay[Any]) -> dict[str, Any]:
    return {"outcome": _copied(play.outcome), "choices": _copied(play.choices), "unknowns": dict(play.unknowns)}


def _valued_play_to_dict(play: WholePlay[Any]) -> dict[str, Any]:
    """The best so far may lack its values, and even its outcome."""
    whole = {"values": list(play.values) or None} | _play_to_dict(play)
    return {key: value for key, value in whole.items() if value is not None}


def _alternative_to_dict(play: WholePlay[Any]) -> dict[str, Any]:
    """Its unknowns are the answer's."""
    return {"values": list(play.values), "choices": _copied(play.choices), "outcome": _copied(play.outcome)}


def _copied(value: Any) -> Any:
    """As `dataclasses.asdict` would have it, in a fifth of the time."""
    if isinstance(value, int | str | None):
        return value
    if isinstance(value, Mapping):
        return {key: _copied(item) for key, item in value.items()}
    if is_dataclass(value):
        return {each.name: _copied(getattr(value, each.name)) for each in fields(value)}
    return [_copied(item) for item in value] if isinstance(value, list) else deepcopy(value)
