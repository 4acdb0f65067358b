"""What a rule mentions, which the scope of `check` and `diff` has to reach."""

import ast
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from types import CodeType
from typing import Any

from cardproof.models.kit.kinds import Kind
from cardproof.solver.language import tr
from cardproof.solver.terms.expressions import unparsed


@dataclass(frozen=True)
class Comparison:
    """Two numbers that are compared, or of which `min` or `max` picks one. It is known by its right-hand `node`."""

    left: ast.expr
    node: ast.expr
    picks: bool = False

    @property
    def counting(self) -> list[int]:
        """The sides that have a sum: 1 for the left, and -1 for the right."""
        return [side for side, tree in ((1, self.left), (-1, self.node)) if counts(tree)]

    def __str__(self) -> str:
        return tr("the comparison of {left} with {node}", left=unparsed(self.left), node=unparsed(self.node))


@dataclass(eq=False)
class Mentions:
    """Of a rule in Python, only the numbers are known."""

    is_written: bool = True
    numbers: list[int] = field(default_factory=list)
    texts: list[tuple[Kind, str]] = field(default_factory=list)
    """Each with the kind that it is used as."""
    ranged_over: list[Kind] = field(default_factory=list)
    comparisons: list[Comparison] = field(default_factory=list)
    tests: list[ast.expr] = field(default_factory=list)
    """The conditions that `and`, `or` and `not` join, but for those that their types settle."""

    def with_numbers_of(self, *trees: ast.expr) -> "Mentions":
        constants = (node.value for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Constant))
        return replace(self, numbers=sorted({each for each in constants if type(each) is int}))

    def joined(self, other: "Mentions") -> "Mentions":
        return replace(
            self,
            numbers=sorted({*self.numbers, *other.numbers}),
            texts=self.texts + other.texts,
            ranged_over=self.ranged_over + other.ranged_over,
            comparisons=self.comparisons + other.comparisons,
            tests=self.tests + other.tests,
        )

    @classmethod
    def in_python(cls, body: Callable[..., Any]) -> "Mentions":
        code = getattr(body, "__code__", None)
        return cls(is_written=False, numbers=sorted(set(_numbers_in(code))) if code else [])


def _numbers_in(code: CodeType) -> Iterator[int]:
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _numbers_in(constant)
        elif type(constant) is int:
            yield constant


def counts(tree: ast.expr) -> bool:
    """It has a sum in it."""
    return any(isinstance(node, ast.Call) and unparsed(node.func) == "sum" for node in ast.walk(tree))
