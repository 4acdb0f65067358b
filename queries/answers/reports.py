"""What comes back from `check` and `diff`."""

from collections.abc import Callable, Mapping
from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Literal, TypeAlias

from cardproof.queries.answers.answer import Answer
from cardproof.queries.answers.notebooks import Displayed
from cardproof.queries.diagrams.chart import Chart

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
class Change:
    """A minimal set of changed rules that changes play, and the answers to its witness before and after."""

    rules: list[str]
    text: str
    witness: Mapping[str, Any]
    old: Answer[Any]
    new: Answer[Any]
    _written: Mapping[str, Any] = field(default_factory=dict, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        answers = {"old": self.old.to_dict(), "new": self.new.to_dict(), "written": deepcopy(self._written)}
        return {"rules": list(self.rules), "text": self.text, "witness": deepcopy(self.witness), **answers}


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
    _chart: Callable[[], Chart] | None = field(default=None, repr=False, compare=False)

    def to_dict(self) -> dict[str, Any]:
        head = {"format": FORMAT, "game": self.game, "old": self.old, "new": self.new, "status": self.status}
        changes = [each.to_dict() for each in self.changes]
        return head | {"scope": self.scope, "changes": changes, "warnings": list(self.warnings)}
