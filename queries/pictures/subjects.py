"""What the pictures read of answers and reports. Those draw themselves, so their classes cannot be imported here."""

from collections.abc import Callable, Sequence
from typing import Any, Protocol, TypeAlias, runtime_checkable

from cardproof.models.kit.output.drawing import Drawing
from cardproof.queries.diagrams.chart import Chart


class TraceLine(Protocol):
    @property
    def step(self) -> str: ...
    @property
    def rule(self) -> str: ...


class Reason(Protocol):
    @property
    def rule(self) -> str | None: ...
    @property
    def bookkeeping(self) -> bool: ...


class Charted(Protocol):
    @property
    def _chart(self) -> Callable[[], Chart] | None: ...


class WholePlay(Protocol):
    @property
    def outcome(self) -> Any: ...
    @property
    def values(self) -> Sequence[int]: ...
    @property
    def summary(self) -> str: ...
    @property
    def _drawing(self) -> Callable[[], Drawing] | None: ...


@runtime_checkable
class Answer(WholePlay, Charted, Protocol):
    @property
    def status(self) -> str: ...
    @property
    def trace(self) -> Sequence[TraceLine]: ...
    @property
    def because(self) -> Sequence[Reason]: ...
    @property
    def _goals(self) -> Sequence[str]: ...
    @property
    def _broken_at(self) -> str | None: ...
    @property
    def _skipped(self) -> tuple[str, ...]: ...


class Finding(Protocol):
    @property
    def kind(self) -> str: ...
    @property
    def rules(self) -> Sequence[str]: ...


@runtime_checkable
class CheckReport(Charted, Protocol):
    @property
    def findings(self) -> Sequence[Finding]: ...


class Change(Protocol):
    @property
    def old(self) -> Answer: ...
    @property
    def new(self) -> Answer: ...


class DiffReport(Charted, Protocol):
    @property
    def changes(self) -> Sequence[Change]: ...


Subject: TypeAlias = Answer | CheckReport | DiffReport
