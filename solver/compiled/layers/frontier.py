"""Terms put in a form in which their settled parts are few and large.

Two positions have the same future if they agree on the largest parts of what is still to be read that no decision to
come bears on. A sum is therefore nested by level, so that all that is settled of it is one part. A choice of shares
is then searched as a dynamic programme would be, and many coins by the number of heads so far.
"""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any, TypeVar

from cardproof.solver.terms.core import Condition, Number, Term, Value
from cardproof.solver.terms.rewriting import subterms

V = TypeVar("V", bound=Value)


class Regrouping:
    """It also makes equal terms one term, from one call to the next."""

    def __init__(self) -> None:
        self._results: dict[Term, Term] = {}
        self._made: dict[object, Term] = {}

    def __call__(self, value: V) -> V:
        if not isinstance(value, Term):
            return value
        results = self._results
        for term in subterms([value], results):
            args = [results[each] if isinstance(each, Term) else each for each in term.args]
            if not args:
                results[term] = term
            elif term.op == "+" and term.level:
                results[term] = self._sum(term, args)
            elif term.op in ("and", "or") and term.level:
                results[term] = self._joined(term.op, args)
            else:
                results[term] = self._like(term, args)
        return results[value]  # type: ignore[return-value]

    def _sum(self, term: Term, args: Sequence[Any]) -> Term:
        in_order = sorted(zip(term.data[0], args, strict=True), key=lambda each: each[1].level)
        parts: list[tuple[int, Number]] = []
        for _, group in groupby(in_order, lambda each: each[1].level):
            parts = [*([(1, self._added(parts, 0))] if len(parts) > 1 else parts), *group]
        return self._added(parts, term.data[1])

    def _added(self, parts: Sequence[tuple[int, Number]], constant: int) -> Number:
        low = constant + sum(weight * (part.low if weight > 0 else part.high) for weight, part in parts)
        high = constant + sum(weight * (part.high if weight > 0 else part.low) for weight, part in parts)
        weights, args = zip(*parts, strict=True)
        return self._one(Number("+", args, low, high, (weights, constant)))  # type: ignore[return-value]

    def _joined(self, op: str, args: Sequence[Any]) -> Term:
        def flat(parts: Sequence[Any]) -> Iterator[Term]:
            stack = list(parts)
            while stack:
                if (part := stack.pop()).op == op and part.level:
                    stack += part.args
                else:
                    yield part

        parts: list[Term] = []
        for _, group in groupby(sorted(dict.fromkeys(flat(args)), key=_level), _level):
            parts += group
            parts = [self._one(Condition(op, tuple(parts)))] if len(parts) > 1 else parts
        return parts[0]

    def _like(self, term: Term, args: Sequence[Any]) -> Term:
        if (made := self._made.get(key := _key(term, args))) is None:
            if all(new is old for new, old in zip(args, term.args, strict=True)):
                made = term
            elif isinstance(term, Number):
                made = Number(term.op, tuple(args), term.low, term.high, term.data)
            else:
                made = Condition(term.op, tuple(args), term.data)
            self._made[key] = made
        return made

    def _one(self, term: Term) -> Term:
        return self._made.setdefault(_key(term, term.args), term)


def _key(term: Term, args: Sequence[Any]) -> object:
    return term.op, term.data, *[id(each) if isinstance(each, Term) else (each,) for each in args]


def _level(term: Term) -> int:
    return term.level
