"""Terms as Python source. It has only numbers, operators and names made here, and never a user's text."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from itertools import groupby
from math import inf
from typing import Any, NamedTuple, TypeAlias

from cardproof.solver.terms.core import COMPUTED, Bool, Term, Value
from cardproof.solver.terms.rewriting import subterms

Function: TypeAlias = Callable[[tuple[Any, ...]], tuple[Any, ...]]
Spelling: TypeAlias = Callable[[Any, Sequence[str]], str]
"""Writes one operation, given its term's `data` and the text of its arguments."""

# Python's parser gives up on brackets that are nested 200 deep.
MAX_NESTING = 30
MIN_RUN = 6
"""Of inputs that are handed on in order, for a slice to be quicker than naming each."""

_WHOLE = re.compile(r"-?\d+")


class NotCompilableError(Exception):
    """The compiled route does not suit this board, so another must take it."""


def _sum(data: tuple[Sequence[int], int], args: Sequence[str]) -> str:
    weights, constant = data
    parts = [arg if weight == 1 else f"{weight:d} * {arg}" for weight, arg in zip(weights, args, strict=True)]
    parts += [f"{constant:d}"] if constant else []
    return " + ".join(parts) if len(parts) <= MAX_NESTING else f"sum(({', '.join(parts)}))"


def _extreme(beats: str, function: str, data: object, args: Sequence[str]) -> str:
    """Beside a constant, a comparison does it in a third of the time of a call."""
    constant, other = sorted(args, key=lambda each: not _WHOLE.fullmatch(each))
    if _WHOLE.fullmatch(constant):
        return f"v if (v := {other}) {beats} {constant} else {constant}"
    return f"{function}({constant}, {other})"


SCALAR: Mapping[str, Spelling] = {
    "+": _sum,
    "*": lambda _, args: " * ".join(args),
    "div": lambda _, args: " // ".join(args),
    "ite": lambda _, args: f"{args[1]} if {args[0]} else {args[2]}",
    "max": partial(_extreme, ">", "max"),
    "min": partial(_extreme, "<", "min"),
    "<=": lambda _, args: f"{args[0]} <= 0",
    "=": lambda _, args: f"{args[0]} == 0",
    "not": lambda _, args: f"not {args[0]}",
    "and": lambda _, args: " and ".join(args),
    "or": lambda _, args: " or ".join(args),
}
_SCALAR_NAMES = {"inf": inf, "max": max, "min": min, "sum": sum, "Declined": NotCompilableError}


class _Operation(NamedTuple):
    """An argument is the text of an input or a constant, or the number of an earlier operation."""

    op: str
    data: Any
    args: tuple[str | int, ...]


def compiled(inputs: Sequence[Term], outputs: Sequence[Value], provided: Bool = True) -> Function:
    """A function from a tuple of plain values for the inputs, which may be any terms, to one for the outputs.

    It raises `NotCompilableError` where what is `provided` does not hold.
    """
    namespace: dict[str, Any] = {"__builtins__": {}, **_SCALAR_NAMES}

    def call(function: Callable[..., bool], args: Sequence[str]) -> str:
        namespace[name := f"f{len(namespace)}"] = function
        return f"{name}({', '.join(args)})"

    exec(source(inputs, outputs, {**SCALAR, COMPUTED: call}, provided), namespace)
    function: Function = namespace["function"]
    return function


def source(
    inputs: Sequence[Term], outputs: Sequence[Value], spellings: Mapping[str, Spelling], provided: Bool = True
) -> str:
    """Equal subterms are merged. One that is used once is written in place, where `and` and `if` can skip it."""
    known: dict[Term, str | int] = {term: f"a[{place}]" for place, term in enumerate(inputs)}

    def argument(value: Value) -> str | int:
        return known[value] if isinstance(value, Term) else _constant(value)

    operations: dict[_Operation, int] = {}
    for term in subterms([*outputs, provided], known):
        if term.op not in spellings:
            raise NotCompilableError(f"there is no code for {term!r}")
        operation = _Operation(term.op, term.data, tuple(map(argument, term.args)))
        known[term] = operations.setdefault(operation, len(operations))
    results, proviso = list(map(argument, outputs)), argument(provided)
    uses = Counter([*results, proviso, *(arg for operation in operations for arg in operation.args)])

    lines = ["def function(a):"]
    texts: dict[str | int, str] = {}
    nesting: Counter[str | int] = Counter()
    for (op, data, args), number in operations.items():
        text = spellings[op](data, [texts.get(arg, str(arg)) for arg in args])
        if uses[number] == 1 and (depth := 1 + max(nesting[arg] for arg in args)) <= MAX_NESTING:
            texts[number], nesting[number] = f"({text})", depth
        else:
            texts[number] = f"t{number}"
            lines.append(f"t{number} = {text}")
    if provided is not True:
        lines.append(f"if not {texts.get(proviso, proviso)}: raise Declined")
    lines.append(f"return {_as_a_tuple([texts.get(result, str(result)) for result in results], len(inputs))}")
    return "\n    ".join(lines)


def _as_a_tuple(items: Sequence[str], inputs: int) -> str:
    """Most steps hand most of their inputs on as they are."""
    places = {f"a[{place}]": place for place in range(inputs)}
    parts = []
    for shift, group in groupby(enumerate(items), lambda it: places[it[1]] - it[0] if it[1] in places else None):
        run = [item for _, item in group]
        is_a_slice = shift is not None and len(run) >= MIN_RUN
        parts += [f"*a[{places[run[0]]}:{places[run[-1]] + 1}]"] if is_a_slice else run
    return parts[0][1:] if len(parts) == 1 and parts[0][0] == "*" else f"({''.join(f'{each}, ' for each in parts)})"


def _constant(value: object) -> str:
    if type(value) not in (bool, int, float):
        raise NotCompilableError("only numbers and truth values are compiled")
    return repr(value)
