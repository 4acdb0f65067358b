"""What comes back from `check` and `diff`."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from cardproof.models.kit.output.messages import say
from cardproof.queries.answers.answer import Answer
from cardproof.queries.answers.notebooks import Displayed
from cardproof.queries.diagrams.chart import Chart
from cardproof.solver.language import language, speaking

FORMAT = 2
"""Of a report, and so of a baseline. Format 1 has no `written`."""

Kind: TypeAlias = Literal["conflict", "gap", "stuck", "dead", "cycle", "invariant", "ruling"]
Progress: TypeAlias = Callable[[str], None]


@dataclass(frozen=True)
class Finding:
    """`witness` is a question that shows it, to be asked under the rule set that was checked."""

    kind: Kind
    rules: list[str]
    text: str
    witness: Mapping[str, Any] | None = None
    _answer: Answer[Any] | None = field(default=None, repr=False, compare=False)
    _written: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        shown = {} if self.witness is None else {"witness": deepcopy(self.witness)}
        head = {"kind": self.kind, "rules": list(self.rules), "text": self.text}
        return head | shown | {"written": deepcopy(self._written)}


@dataclass(frozen=True)
class Contrast:
    """A question, its answers before and after, and the changed rules that are to blame."""

    rules: list[str]
    text: str
    witness: Mapping[str, Any]
    old: Answer[Any]
    new: Answer[Any]

    @property
    def is_provisional(self) -> bool:
        return self.old.provisional or self.new.provisional

    def to_dict(self) -> dict[str, Any]:
        answers = {"old": self.old.to_dict(), "new": self.new.to_dict()}
        return {"rules": list(self.rules), "text": self.text, "witness": deepcopy(self.witness), **answers}


@dataclass(frozen=True)
class Effect(Contrast):
    about: str
    """The outcome field that it shows, or the keyword that it adds to the smallest witness."""

    def to_dict(self) -> dict[str, Any]:
        return {"about": self.about} | super().to_dict()


@dataclass(frozen=True)
class CardChange(Contrast):
    card: str

    def to_dict(self) -> dict[str, Any]:
        return {"card": self.card} | super().to_dict()


@dataclass(frozen=True)
class RulingChange(Contrast):
    name: str

    def to_dict(self) -> dict[str, Any]:
        return {"name": self.name} | super().to_dict()


@dataclass(frozen=True)
class Change(Contrast):
    """A minimal set of changed rules that changes play, with its smallest witness, and `also` its other effects."""

    _written: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)
    also: list[Effect] = field(default_factory=list)
    _statements: Mapping[str, tuple[str | None, str | None]] = field(default_factory=dict, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        return super().to_dict() | {"written": deepcopy(self._written), "also": [each.to_dict() for each in self.also]}


@dataclass(frozen=True, kw_only=True)
class CheckReport(Displayed):
    status: Literal["consistent", "inconsistent", "unknown"]
    game: str
    rules: str
    scope: str
    findings: list[Finding]
    warnings: list[str] = field(default_factory=list)
    incomplete: bool = False
    """The solver gave up before it had covered the scope."""
    _chart: Callable[[], Chart] | None = field(default=None, repr=False, compare=False)
    _lang: str = field(default_factory=language, repr=False, compare=False)

    @property
    def verdict(self) -> str:
        with speaking(self._lang):
            return str(say("checked", game=self.game, rules=self.rules, status=self.status))

    def to_dict(self) -> dict[str, Any]:
        head = {"format": FORMAT, "game": self.game, "rules": self.rules, "status": self.status, "scope": self.scope}
        return head | {"findings": [each.to_dict() for each in self.findings], "warnings": list(self.warnings)}


@dataclass(frozen=True, kw_only=True)
class DiffReport(Displayed):
    status: Literal["same", "different", "unknown"]
    game: str
    old: str
    new: str
    scope: str
    changes: list[Change]
    warnings: list[str] = field(default_factory=list)
    incomplete: bool = False
    """The solver gave up before it had covered the scope."""
    cards: list[CardChange] | None = None
    """None unless cards were given, and likewise `rulings`."""
    cards_unaffected: list[str] = field(default_factory=list)
    cards_unknown: list[str] = field(default_factory=list)
    rulings: list[RulingChange] | None = None
    _bad_input: list[str] = field(default_factory=list, repr=False, compare=False)
    """The warnings that are about a ruling which could not be read."""
    _chart: Callable[[], Chart] | None = field(default=None, repr=False, compare=False)
    _lang: str = field(default_factory=language, repr=False, compare=False)

    @property
    def verdict(self) -> str:
        with speaking(self._lang):
            return str(say("compared", game=self.game, old=self.old, new=self.new, status=self.status))

    def to_dict(self) -> dict[str, Any]:
        head = {"format": FORMAT, "game": self.game, "old": self.old, "new": self.new, "status": self.status}
        found: dict[str, Any] = {"scope": self.scope, "changes": [each.to_dict() for each in self.changes]}
        if self.cards is not None:
            found["cards"] = [each.to_dict() for each in self.cards]
            found |= {"cards_unaffected": list(self.cards_unaffected), "cards_unknown": list(self.cards_unknown)}
        if self.rulings is not None:
            found["rulings"] = [each.to_dict() for each in self.rulings]
        return head | found | {"warnings": list(self.warnings)}
