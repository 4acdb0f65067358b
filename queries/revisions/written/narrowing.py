"""What a test says of the numbers that it guards, so that `x if x > 0 else 0` is known to be a count."""

import ast
from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from itertools import pairwise
from math import inf

from cardproof.solver.terms.core import Bound, Num, bounds
from cardproof.solver.terms.sorts import Range

_DIFFERENCES: Mapping[type[ast.cmpop], tuple[Bound, Bound]] = {
    ast.Gt: (1, inf),
    ast.GtE: (0, inf),
    ast.Lt: (-inf, -1),
    ast.LtE: (-inf, 0),
    ast.Eq: (0, 0),
}
_OPPOSITES = {ast.Gt: ast.LtE, ast.GtE: ast.Lt, ast.Lt: ast.GtE, ast.LtE: ast.Gt, ast.NotEq: ast.Eq}


class Narrowing:
    """Interval analysis for the trial of a rule. `variables` tell apart expressions that are only spelt alike."""

    def __init__(self) -> None:
        self._seen: dict[ast.expr, tuple[Bound, Bound]] = {}
        self._assumed: list[tuple[Hashable, Bound, Bound]] = []

    def narrowed(self, node: ast.expr, number: Num, variables: Mapping[str, object]) -> Num:
        low, high = self._seen[node] = bounds(number)
        shape = _shape(node, variables) if self._assumed else None
        for assumed, at_least, at_most in self._assumed:
            if assumed == shape:
                low, high = max(low, at_least), min(high, at_most)
        if low > high or (low, high) == self._seen[node]:
            return number
        self._seen[node] = low, high
        narrower: Num = Range(None if low == -inf else int(low), None if high == inf else int(high)).fresh(0)[0]
        return narrower

    @contextmanager
    def assuming(self, test: ast.expr, holds: bool, variables: Mapping[str, object]) -> Iterator[None]:
        """The test must have been read."""
        outer = self._assumed
        self._assumed = [*outer, *((_shape(node, variables), *ends) for node, ends in self._implied(test, holds))]
        try:
            yield
        finally:
            self._assumed = outer

    def _implied(self, test: ast.expr, holds: bool) -> Iterator[tuple[ast.expr, tuple[Bound, Bound]]]:
        match test:
            case ast.UnaryOp(op=ast.Not()):
                yield from self._implied(test.operand, not holds)
            case ast.BoolOp() if isinstance(test.op, ast.And) == holds:
                for each in test.values:
                    yield from self._implied(each, holds)
            case ast.Compare() if holds or len(test.ops) == 1:
                for op, (left, right) in zip(test.ops, pairwise([test.left, *test.comparators]), strict=True):
                    relation = type(op) if holds else _OPPOSITES.get(type(op))
                    if relation and relation in _DIFFERENCES and left in self._seen and right in self._seen:
                        low, high = _DIFFERENCES[relation]
                        yield from self._apart(left, right, low, high)
                        yield from self._apart(right, left, -high, -low)

    def _apart(
        self, one: ast.expr, other: ast.expr, low: Bound, high: Bound
    ) -> Iterator[tuple[ast.expr, tuple[Bound, Bound]]]:
        """What follows if `one - other` is within these bounds."""
        yield ast.BinOp(one, ast.Sub(), other), (low, high)
        yield one, (self._seen[other][0] + low, self._seen[other][1] + high)


def _shape(tree: ast.expr, variables: Mapping[str, object]) -> Hashable:
    """Flat, since a long sum is too deep a tree to compare by recursion."""

    def label(node: ast.AST) -> object:
        if isinstance(node, ast.Name):
            return variables.get(node.id, node.id)
        return repr(node.value) if isinstance(node, ast.Constant) else len(list(ast.iter_child_nodes(node)))

    return tuple((type(node), label(node)) for node in ast.walk(tree))
