"""Terms as a list of numpy operations, which work on many positions at once."""

from collections.abc import Callable, Container, Sequence
from math import inf
from typing import Any, TypeAlias

import numpy as np

from cardproof.solver.compiled.emitter import NotCompilableError
from cardproof.solver.compiled.layers.rows import Array, Rows, whole_type
from cardproof.solver.deadline import check_deadline
from cardproof.solver.terms.core import Number, Term, Value
from cardproof.solver.terms.rewriting import subterms

CHUNK = 1 << 15
"""Rows to work on at a time, so that what is worked out on the way stays in the processor's cache."""
ENDLESS = 1 << 24
"""Stands for an infinity, which only the end of a range can be."""

_Operation: TypeAlias = tuple[Callable[[Any, Any], Any], int, int]
"""With the registers of its two arguments."""


def _negation(flag: Array, _: Array) -> Array:
    return ~flag


_JOINS: dict[str, Callable[[Any, Any], Any]] = {
    "*": np.multiply,
    "div": np.floor_divide,
    "max": np.maximum,
    "min": np.minimum,
    "and": np.logical_and,
    "or": np.logical_or,
}
_COMPARISONS = {"<=": (np.less_equal, np.greater_equal), "=": (np.equal, np.equal)}


class Program:
    """Its numbers all have one type, which is wide enough for the bounds of every term."""

    def __init__(self, inputs: Container[Term], outputs: Sequence[Value]) -> None:
        self._registers: dict[Any, int] = {}
        """Of each term, operation and constant. Equal operations share one."""
        self._inputs, self._size = inputs, 0
        self._reads: list[tuple[Term, int]] = []
        self._constants: list[tuple[int | bool, int]] = []
        self._operations: dict[int, _Operation] = {}
        self._terms = subterms(outputs, inputs)
        for term in self._terms:
            self._registers[term] = self._lowered(term)
        self._outputs = [self._register(each) for each in outputs]
        self._code = self._scheduled()
        self._endless = [key for key, _ in self._reads if isinstance(key, Number) and key.high - key.low == inf]
        self._starts: dict[int, tuple[type[Any], list[Any]]] = {}

    @property
    def reads(self) -> list[Term]:
        return [key for key, _ in self._reads]

    def __call__(self, rows: Rows) -> list[Array]:
        seen = max((int(np.abs(rows.column(key)).max()) for key in self._endless), default=0).bit_length()
        dtype, start = self._starts.get(seen) or self._starts.setdefault(seen, self._start(1 << seen))
        if rows.size <= CHUNK:
            return self._run(rows, slice(None), dtype, start)
        chunks = [self._run(rows, slice(at, at + CHUNK), dtype, start) for at in range(0, rows.size, CHUNK)]
        return [np.concatenate(parts) if parts[0].ndim else parts[0] for parts in zip(*chunks, strict=True)]

    def _run(self, rows: Rows, part: slice, dtype: type[Any], start: list[Any]) -> list[Array]:
        check_deadline()
        registers = start.copy()
        for key, place in self._reads:
            column = rows.column(key, part)
            registers[place] = column.astype(dtype, copy=False) if isinstance(key, Number) else column
        for operation, left, right, place in self._code:
            registers[place] = operation(registers[left], registers[right])
        return [registers[place] for place in self._outputs]

    def _start(self, endless: int) -> tuple[type[Any], list[Any]]:
        """The type and the registers, where no input without bounds is larger than this."""
        dtype = whole_type(max([self._largest(endless), *(abs(value) for value, _ in self._constants)]))
        registers: list[Any] = [None] * self._size
        for value, place in self._constants:
            registers[place] = np.array(value, bool if isinstance(value, bool) else dtype)
        return dtype, registers

    def _largest(self, endless: int) -> float:
        sizes: dict[Any, float] = dict.fromkeys(self._endless, endless)
        for term in (*(key for key, _ in self._reads), *self._terms):
            if isinstance(term, Number) and term not in sizes:
                if (size := max(-term.low, term.high)) == inf:
                    parts = [sizes.get(it, 0) if isinstance(it, Term) else abs(_finite(it)) for it in term.args]
                    if term.op == "+":
                        size = abs(term.data[1]) + sum(abs(a) * b for a, b in zip(term.data[0], parts, strict=True))
                    else:
                        size = parts[0] * parts[1] if term.op == "*" else max(parts)
                sizes[term] = size
        return max(sizes.values(), default=0)

    def _register(self, value: Any) -> int:
        key = value if isinstance(value, Term) else (type(value), value)
        if (place := self._registers.get(key)) is None:
            place = self._registers[key] = self._size
            self._size += 1
            if isinstance(value, Term):
                self._reads.append((value, place))
            else:
                self._constants.append((_finite(value), place))
        return place

    def _apply(self, function: Callable[[Any, Any], Any], left: int, right: int) -> int:
        if (place := self._registers.get(operation := (function, left, right))) is None:
            place = self._registers[operation] = self._size
            self._operations[place] = operation
            self._size += 1
        return place

    def _lowered(self, term: Term) -> int:
        op, register, apply = term.op, self._register, self._apply
        args: tuple[Any, ...] = term.args
        if op in _JOINS:
            place = register(args[0])
            for each in args[1:]:
                place = apply(_JOINS[op], place, register(each))
            return place
        if op == "not":
            return apply(_negation, place := register(args[0]), place)
        if op == "ite":  # arithmetic is several times quicker than numpy's `where`, and comes out right if it wraps
            condition, then, otherwise = map(register, args)
            if not isinstance(args[2], Term) and args[2] == 0:
                return apply(np.multiply, condition, then)
            return apply(np.add, apply(np.multiply, condition, apply(np.subtract, then, otherwise)), otherwise)
        if op == "+":
            (place, sign), constant = self._sum(term), term.data[1]
            if sign < 0:
                return apply(np.subtract, register(constant), place)
            return apply(np.add, place, register(constant)) if constant else place
        if op in _COMPARISONS:
            if args[0].op != "+" or args[0] in self._inputs:
                return apply(_COMPARISONS[op][0], register(args[0]), register(0))
            place, sign = self._sum(args[0])
            return apply(_COMPARISONS[op][sign < 0], place, register(-sign * args[0].data[1]))
        raise NotCompilableError(f"there is no code for {term!r}")

    def _sum(self, term: Term) -> tuple[int, int]:
        """Without its constant, and times the sign that comes with it."""
        sign, total = 1 if term.data[0][0] > 0 else -1, None
        for weight, part in zip(term.data[0], term.args, strict=True):
            place = self._register(part)
            if abs(weight) != 1:
                place = self._apply(np.multiply, place, self._register(abs(weight)))
            total = place if total is None else self._apply(np.add if sign * weight > 0 else np.subtract, total, place)
        assert total is not None
        return total, sign

    def _scheduled(self) -> list[tuple[Callable[[Any, Any], Any], int, int, int]]:
        """The operations that are needed. A result goes in the place of one that is read no more, and so frees it."""
        places, free, code = {each: each for each in self._outputs}, list[int](), []
        for result, (function, left, right) in reversed(self._operations.items()):
            if (place := places.get(result)) is not None:
                free.append(place)
                for each in (left, right):
                    if each not in places:
                        places[each] = free.pop() if free and each in self._operations else each
                code.append((function, places[left], places[right], place))
        return code[::-1]


def _finite(value: Any) -> Any:
    if not isinstance(value, int | float):
        raise NotCompilableError("only numbers and truth values are compiled")
    return value if isinstance(value, int) else ENDLESS if value > 0 else -ENDLESS
