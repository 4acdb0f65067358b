"""An effect as a tree whose parts know their place in it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from cardproof.models.vision.input.effects import MOST_CLAUSES, Effect
from cardproof.models.vision.input.selectors import Condition, Selector
from cardproof.models.vision.words import (
    BOARD_CHANGES,
    CLAUSE,
    CONDITION,
    IF,
    IF_DONE,
    IF_NOT,
    MAY,
    OBJECT,
    TARGET,
    THEN,
    action_name,
)
from cardproof.plugin import Range
from cardproof.plugin.reading import QuestionError, at, find_name
from cardproof.plugin.writing import tr, translatable

MOST_NESTING = 20


@dataclass(eq=False)
class Bracket:
    """A selector in its role. The clauses that it refers back to are resolved."""

    name: str
    selector: Selector
    role: str
    part: Part
    holder_of: Part | None = None
    other_than: Part | None = None
    same_as: Part | None = None

    @property
    def references(self) -> list[Part]:
        return [clause for clause in (self.holder_of, self.other_than, self.same_as) if clause]

    @property
    def amount(self) -> int | Range:
        """Its count or, for an "all", its minimum."""
        stated = self.selector.at_least if self.selector.all else self.selector.count
        return stated if stated is not None else 0 if self.selector.all else 1

    def __str__(self) -> str:
        return self.name


@dataclass(eq=False)
class Part:
    """A clause, or a form that joins other parts. `role` is the key under which its parent holds it."""

    form: str
    parent: Part | None
    role: str
    stated: Effect
    name: str = ""
    parts: list[Part] = field(default_factory=list)
    action: str = ""
    change: dict[str, str] = field(default_factory=dict)
    """The zone, controller and state that its action gives the cards that it names."""
    brackets: list[Bracket] = field(default_factory=list)

    @property
    def targets(self) -> list[Bracket]:
        return [bracket for bracket in self.brackets if bracket.role == TARGET]

    @property
    def objects(self) -> list[Bracket]:
        return [bracket for bracket in self.brackets if bracket.role == OBJECT]

    @property
    def clauses(self) -> list[Part]:
        return [part for part in self.walk() if part.form == CLAUSE]

    @property
    def modes(self) -> dict[str, Part]:
        """Those of a `choose`, by their numbers."""
        return {str(number): part for number, part in enumerate(self.parts, 1)}

    @property
    def previous(self) -> Part | None:
        place = self.parent.parts.index(self) if self.parent else 0
        return self.parent.parts[place - 1] if self.parent and place else None

    @property
    def later(self) -> list[Part]:
        return self.parent.parts[self.parent.parts.index(self) + 1 :] if self.parent else []

    def child(self, role: str) -> Part | None:
        return next((part for part in self.parts if part.role == role), None)

    def inside(self, form: str) -> Part | None:
        """Its parent, if that has this form."""
        return self.parent if self.parent and self.parent.form == form else None

    def lineage(self) -> list[Part]:
        """Itself and all that enclose it, outermost last."""
        return [self, *self.parent.lineage()] if self.parent else [self]

    def enclosing(self, form: str) -> list[Part]:
        return [part for part in self.lineage()[1:] if part.form == form]

    def walk(self) -> Iterator[Part]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def __str__(self) -> str:
        return self.name


class Tree:
    """Clauses are in the order of the text, and an unnamed one takes its letter. Other parts go by their first."""

    def __init__(self, effect: Effect) -> None:
        self.clauses: dict[str, Part] = {}
        self.root = self._grow(effect, None, "effect")
        self.parts = list(self.root.walk())
        taken: set[tuple[str, str]] = set()
        for part in self.parts:
            if part.form != CLAUSE:
                part.name = part.clauses[0].name
                while (part.form, part.name) in taken:
                    part.name += "'"
                taken.add((part.form, part.name))
                for bracket in part.brackets:
                    bracket.name = f"if {part.name}"
        self.brackets = [bracket for part in self.parts for bracket in part.brackets]

    def named(self, form: str) -> dict[str, Part]:
        return {part.name: part for part in self.parts if part.form == form}

    def looking_after(self, clause: Part) -> list[Part]:
        """The parts that follow the clause in the text and have something to check."""
        return [part for part in self.parts[self.parts.index(clause) + 1 :] if part.brackets]

    def _grow(self, effect: Effect, parent: Part | None, role: str) -> Part:
        part = Part(effect.form, parent, role, stated=effect)
        if len(part.lineage()) > MOST_NESTING:
            raise QuestionError(tr("an effect may be nested {most} deep, and this is deeper", most=MOST_NESTING))
        if part.form == CLAUSE:
            self._fill_clause(part, effect)
        elif part.form in (MAY, IF):
            if effect.if_:
                self._fill_condition(part, effect.if_)
            for key in (MAY, IF_DONE, IF_NOT, THEN):
                if inner := getattr(effect, key):
                    with at(key):
                        part.parts.append(self._grow(inner, part, key))
        else:
            for place, inner in enumerate(getattr(effect, part.form)):
                with at(part.form, place):
                    part.parts.append(self._grow(inner, part, part.form))
        return part

    def _fill_clause(self, clause: Part, effect: Effect) -> None:
        place = len(self.clauses)
        if place == MOST_CLAUSES:
            raise QuestionError(tr("an effect may have {most} clauses, and this has more", most=MOST_CLAUSES))
        clause.name = effect.name or "A" * (place // 26) + ascii_uppercase[place % 26]
        if clause.name in self.clauses:
            raise QuestionError(tr("two clauses are called {clause!r}; rename one", clause=clause.name), ("name",))
        clause.action = action_name(effect.do or "")
        clause.change = BOARD_CHANGES.get(clause.action, {}) | (effect.becomes.stated() if effect.becomes else {})
        self._add_brackets(clause, TARGET, effect.target)
        self._add_brackets(clause, OBJECT, effect.object)
        self.clauses[clause.name] = clause

    def _fill_condition(self, part: Part, condition: Condition) -> None:
        if selector := condition.exists or condition.absent:
            with at(IF, "exists" if condition.exists else "absent"):
                part.brackets.append(self._bracket("", selector, CONDITION, part))

    def _add_brackets(self, clause: Part, role: str, selectors: Sequence[Selector]) -> None:
        for place, selector in enumerate(selectors):
            name = f"{clause.name}.{len(clause.brackets) + 1}" if clause.brackets else clause.name
            with at(role, *([place] if len(selectors) > 1 else [])):
                clause.brackets.append(self._bracket(name, selector, role, clause))

    def _bracket(self, name: str, selector: Selector, role: str, part: Part) -> Bracket:
        bracket = Bracket(name, selector, role, part)
        for key in ("holder_of", "other_than", "same_as"):
            if text := getattr(selector, key):
                with at(key):
                    clause = self.clauses[find_name(text, self.clauses, translatable("earlier clause"))]
                    if not clause.brackets:
                        raise QuestionError(tr("{clause} has no target or object to refer back to", clause=clause))
                    if role == TARGET and not clause.targets:
                        raise QuestionError(
                            tr(
                                "a target is named at play, before {clause} has named its object; "
                                "make this an object, or give {clause} a target",
                                clause=clause,
                            )
                        )
                setattr(bracket, key, clause)
        return bracket
