"""Terms as Python source. It has only numbers, operators and names made here, and never a user's text."""

import re
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache, partial
from itertools import chain, groupby
from math import inf
from types import CodeType
from typing import Any, TypeAlias

from cardproof.solver.terms.core import COMPUTED, Bool, Number, Term, Value
from cardproof.solver.terms.rewriting import subterms

Function: TypeAlias = Callable[[tuple[Any, ...]], tuple[Any, ...]]
Spelling: TypeAlias = Callable[[Any, Sequence[str]], str]
"""Writes one operation, given its term's `data` and the text of its arguments."""

# Python's parser gives up on brackets that are nested 200 deep.
MAX_NESTING = 30
MIN_RUN = 6
"""Of inputs that are handed on in order, for a slice to be quicker than naming each."""
MAX_KEPT_SOURCE = 20_000
"""Characters of a function whose code is kept, since the steps of one board, and of the next, have many in common."""

_WHOLE = re.compile(r"-?\d+")
_SIGNS = {1: "", -1: "-"}


class NotCompilableError(Exception):
    """The compiled route does not suit this board, so another must take it."""


def _sum(data: tuple[Sequence[int], int], args: Sequence[str]) -> str:
    weights, constant = data
    parts = [_SIGNS.get(weight, f"{weight:d} * ") + arg for weight, arg in zip(weights, args, strict=True)]
    parts += [f"{constant:d}"] if constant else []
    return " + ".join(parts).replace("+ -", "- ") if len(parts) <= MAX_NESTING else f"sum(({', '.join(parts)}))"


def _comparison(sign: str, mirrored: str, data: Any, args: Sequence[str]) -> str:
    """Of a number with 0, or of the parts of a sum with its constant, which is the `data` of that sum."""
    weights, constant = data or ((1,), 0)
    if weights[0] < 0:
        return f"{_sum(([-each for each in weights], 0), args)} {mirrored} {constant:d}"
    return f"{_sum((weights, 0), args)} {sign} {-constant:d}"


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
    "<=": partial(_comparison, "<=", ">="),
    "=": partial(_comparison, "==", "=="),
    "not": lambda _, args: f"not {args[0]}",
    "and": lambda _, args: " and ".join(args),
    "or": lambda _, args: " or ".join(args),
}
_SCALAR_NAMES = {"inf": inf, "max": max, "min": min, "sum": sum, "Declined": NotCompilableError}

_Operation: TypeAlias = tuple[str, Any, tuple[str | int, ...]]
"""A term's `op`, `data` and arguments: the text of an input or a constant, or the number of an earlier operation."""


def compiled(inputs: Sequence[Term], outputs: Sequence[Value], provided: Bool = True) -> Function:
    """A function from a tuple of plain values for the inputs, which may be any terms, to one for the outputs.

    It raises `NotCompilableError` where what is `provided` does not hold.
    """
    namespace: dict[str, Any] = {"__builtins__": {}, **_SCALAR_NAMES}

    def call(function: Callable[..., bool], args: Sequence[str]) -> str:
        namespace[name := f"f{len(namespace)}"] = function
        return f"{name}({', '.join(args)})"

    text = source(inputs, outputs, {**SCALAR, COMPUTED: call}, provided)
    exec(_code(text) if len(text) <= MAX_KEPT_SOURCE else text, namespace)
    function: Function = namespace["function"]
    return function


@lru_cache(maxsize=512)
def _code(text: str) -> CodeType:
    return compile(text, "<string>", "exec")


def source(
    inputs: Sequence[Term], outputs: Sequence[Value], spellings: Mapping[str, Spelling], provided: Bool = True
) -> str:
    """Equal subterms are merged. One that is used once is written in place, where `and` and `if` can skip it."""
    known: dict[Term, str | int] = {term: f"a[{place}]" for place, term in enumerate(inputs)}

    def argument(value: Value) -> str | int:
        return known[value] if isinstance(value, Term) else _constant(value)

    def with_its_parts(term: Term) -> Term:
        """A comparison takes over those of the sum that it compares."""
        first = term.args[0]
        is_of_a_sum = term.op in ("<=", "=") and isinstance(first, Number) and first.op == "+" and first not in given
        return first if is_of_a_sum else term  # type: ignore[return-value]

    given = set(inputs)
    operations: dict[_Operation, int] = {}
    for term in subterms([*outputs, provided], known, parts_of=lambda each: with_its_parts(each).args):
        if term.op not in spellings:
            raise NotCompilableError(f"there is no code for {term!r}")
        whole = with_its_parts(term)
        operation = term.op, whole.data, tuple(map(argument, whole.args))
        known[term] = operations.setdefault(operation, len(operations))
    results, proviso = list(map(argument, outputs)), argument(provided)
    uses = Counter(chain(results, [proviso], *(args for _, _, args in operations)))

    lines = ["def function(a):"]
    texts: dict[str | int, str] = {}
    nesting: dict[str | int, int] = {}
    for (op, data, args), number in operations.items():
        text = spellings[op](data, [arg if isinstance(arg, str) else texts[arg] for arg in args])
        if uses[number] == 1 and (depth := 1 + max([nesting.get(arg, 0) for arg in args])) <= MAX_NESTING:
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
