"""What the names in a revision file's expressions mean: on any board as it is loaded, and then in one play."""

import ast
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, TypeAlias

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import find_name, folded, nearest
from cardproof.models.kit.kinds import ANYTHING, Kind
from cardproof.models.kit.vocabulary import Export
from cardproof.queries.revisions.written.mentions import Comparison, Mentions
from cardproof.solver.language import noun, tr, translated
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Bool, Num, Value
from cardproof.solver.terms.logic import if_


@dataclass(frozen=True, eq=False)
class Thing:
    """What a variable stands for. `item` is None as a file is loaded. A relation lists it where `is_member` holds."""

    kind: Kind
    item: Any = None
    is_member: Bool = True


Key: TypeAlias = Thing | str


class World(Protocol):
    def value(self, export: Export, keys: Sequence[Key]) -> Value | Thing:
        """A fact, a given, or one option of a choice."""

    def members(self, export: Export, keys: Sequence[Key]) -> Iterable[Thing]:
        """The members of a relation, or the options of a choice."""

    def note_comparison(
        self, left: ast.expr, right: ast.expr, difference: Callable[[], Num], picks: bool = False
    ) -> None: ...

    def note_test(self, node: ast.expr, holds: Bool) -> None: ...


def spelling(kind: Kind, text: str) -> str:
    """The text as this kind spells it. A near miss of a label is a mistake, where any other text may name a card."""
    if kind.read:
        return kind.read(text)
    if not kind.of or folded(text) in map(folded, kind.labels):
        return find_name(text, kind.labels, kind.name)
    if close := nearest(text, kind.labels, cutoff=0.85):
        raise QuestionError(
            tr("there is no {kind} {text!r}; did you mean {close!r}?", kind=kind.name, text=text, close=close)
        )
    return text


class AnyBoard:
    """Every value is unknown within its type, and every relation has one member that stands for all."""

    def __init__(self) -> None:
        self.mentions = Mentions()

    def note_comparison(
        self, left: ast.expr, right: ast.expr, difference: Callable[[], Num], picks: bool = False
    ) -> None:
        self.mentions.comparisons.append(Comparison(left, right, picks))

    def note_test(self, node: ast.expr, holds: Bool) -> None:
        self.mentions.tests += [] if isinstance(holds, bool) else [node]

    def spelling(self, kind: Kind, text: str) -> str:
        self.mentions.texts.append((kind, spelt := spelling(kind, text)))
        return spelt

    def value(self, export: Export, keys: Sequence[Key]) -> Value | Thing:
        self._check(export, keys)
        return export.sort.fresh(0)[0] if export.sort else Thing(ANYTHING)

    def members(self, export: Export, keys: Sequence[Key]) -> Iterable[Thing]:
        self._check(export, keys)
        self.mentions.ranged_over.append(export.members)
        return [Thing(export.members)]

    def _check(self, export: Export, keys: Sequence[Key]) -> None:
        for place, (kind, key) in enumerate(zip((*export.kinds, export.members), keys, strict=False), 1):
            if isinstance(key, str):
                self.spelling(kind, key)
            elif not kind.may_overlap(key.kind):
                raise QuestionError(
                    tr(
                        "index {place} of {export} is {kind}, and this is {other}",
                        place=place,
                        export=export,
                        kind=a(kind.name),
                        other=a(key.kind.name),
                    )
                )


class _MisfitError(QuestionError):
    """A rule reads what this board does not have."""

    def __init__(self, problem: str) -> None:
        super().__init__(
            tr("{problem}. Guard it with a test of a relation, as in 'x in RELATION and ...'", problem=problem)
        )


class InPlay:
    """An analysis that frees givens or facts gets past guards that no play does. What it misses is free too."""

    def __init__(self, play: Play[Any]) -> None:
        self._play = play

    def note_comparison(
        self, left: ast.expr, right: ast.expr, difference: Callable[[], Num], picks: bool = False
    ) -> None:
        if on_compare := self._play.mode.on_compare:
            on_compare(right, difference())

    def note_test(self, node: ast.expr, holds: Bool) -> None:
        if on_compare := self._play.mode.on_compare:
            on_compare(node, if_(holds, 1, -1))

    def value(self, export: Export, keys: Sequence[Key]) -> Value:
        try:
            return self._value(export, keys)
        except _MisfitError:
            if self._play.mode.is_ordinary or not export.sort:
                raise
        index = tuple(key.item if isinstance(key, Thing) else key for key in keys)
        return self._play.free_value(export.sort, (export.name, "missing"), index)  # type: ignore[no-any-return]

    def _value(self, export: Export, keys: Sequence[Key]) -> Value:
        if export.role != "choice":
            return self._read(export, keys)  # type: ignore[no-any-return]
        options: Mapping[str, Value] = self._read(export, keys[:-1])
        last = keys[-1]
        wanted = spelling(export.members, last) if isinstance(last, str) else str(last.item)
        if wanted not in options:
            offered = ", ".join(map(repr, options)) or "none"
            raise _MisfitError(
                tr(
                    "{wanted!r} is no option of {export} here, which has {offered}",
                    wanted=wanted,
                    export=export.name,
                    offered=offered,
                )
            )
        return options[wanted]

    def members(self, export: Export, keys: Sequence[Key]) -> Iterable[Thing]:
        try:
            listed = self._read(export, keys)
        except _MisfitError:
            if self._play.mode.is_ordinary:
                raise
            return []
        if export.role == "relation" and isinstance(listed, Mapping):
            return [Thing(export.members, item, holds) for item, holds in listed.items() if holds is not False]
        return [Thing(export.members, item) for item in listed]

    def _read(self, export: Export, keys: Sequence[Key]) -> Any:
        index = [self._item(export, kind, key) for kind, key in zip(export.kinds, keys, strict=True)]
        if export.only and not export.only.holds(self._play.board, *index):
            raise _MisfitError(
                tr(
                    "{export} exists only where {says}, and so not for {index}",
                    export=export,
                    says=translated(export.only.says),
                    index=_shown(index),
                )
            )
        try:
            return export.read(self._play, *index)
        except (LookupError, AttributeError, TypeError):
            if ANYTHING not in export.kinds:
                raise
            # The game does not say what these indices range over, so its own rules are the first to find out.
            raise _MisfitError(tr("there is no {export} for {index}", export=export, index=_shown(index))) from None

    def _item(self, export: Export, kind: Kind, key: Key) -> Any:
        if isinstance(key, Thing) and kind is ANYTHING:
            return key.item
        wanted = key.item if isinstance(key, Thing) else spelling(kind, key)
        if wanted in kind.labels or (kind.of and wanted in kind.of(self._play.board)):
            return wanted
        if isinstance(key, Thing) and wanted in kind.further(self._play.board):
            return wanted
        if isinstance(key, str):
            for member in kind.members(self._play.board):
                if folded(str(member)) == folded(key):
                    return member
        if kind.read:
            return wanted
        raise _MisfitError(
            tr(
                "{export} needs {kind}, and {wanted!r} is not one here",
                export=export,
                kind=a(kind.name),
                wanted=str(wanted),
            )
        )


def a(what: str) -> str:
    return tr("an {what}", what=noun(what)) if what[0] in "aeiou" else tr("a {what}", what=noun(what))


def _shown(index: Iterable[object]) -> str:
    return ", ".join(repr(str(each)) for each in index)
