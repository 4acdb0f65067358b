"""Walking terms, and putting values in place of their parts."""

from collections.abc import Callable, Container, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, TypeVar

from cardproof.solver.deadline import check_deadline, is_time_to_check
from cardproof.solver.terms.core import (
    COMPUTED,
    VARIABLE,
    Bool,
    Condition,
    Num,
    Number,
    Plain,
    Term,
    Value,
    all_of,
    any_of,
    at_most_zero,
    is_zero,
    linear,
    not_,
    word,
)
from cardproof.solver.terms.logic import computed, if_, least, most, quotient

V = TypeVar("V", bound=Value)

_BUILDERS: dict[str, Callable[[Any, list[Any]], Value]] = {
    "+": lambda data, args: linear(zip(data[0], args, strict=True), data[1]),
    "*": lambda _, args: args[0] * args[1],
    "div": lambda _, args: quotient(*args),
    "ite": lambda _, args: if_(args[0], args[1], args[2]),
    "max": lambda _, args: most(args[0], args[1]),
    "min": lambda _, args: least(args[0], args[1]),
    "<=": lambda _, args: at_most_zero(args[0]),
    "=": lambda _, args: is_zero(args[0]),
    "not": lambda _, args: not_(args[0]),
    "and": lambda _, args: all_of(args),
    "or": lambda _, args: any_of(args),
    "pble": lambda data, args: linear(zip(data[0], (if_(arg, 1, 0) for arg in args), strict=True)) <= data[1],
    COMPUTED: computed,
    "word": lambda data, args: word(dict(zip(data, args, strict=True))),
}


def rebuilt(term: Term, args: list[Any]) -> Value:
    """The same operation on other arguments, folded."""
    return _BUILDERS[term.op](term.data, args)


def subterms(
    values: Iterable[Value],
    done: Container[Term] = (),
    since: int = 0,
    parts_of: Callable[[Term], Iterable[Value]] = attrgetter("args"),
) -> list[Term]:
    """Each term within the values once, parts before wholes.

    It enters no quantifier, no term in `done`, and no term that was settled before the level `since`.
    """
    found: dict[Term, None] = {}
    stack: list[tuple[Any, Iterator[Value]]] = []
    whole, parts = None, iter(values)
    while True:
        for part in parts:
            if isinstance(part, Term) and part not in done and part not in found and part.level >= since:
                if not part.args or part.op == "exists":
                    found[part] = None
                    continue
                stack.append((whole, parts))
                whole, parts = part, iter(parts_of(part))
                break
        else:
            if whole is None:
                return list(found)
            if is_time_to_check():
                check_deadline()
            found[whole] = None
            whole, parts = stack.pop()


def variables_in(values: Iterable[Value], seen: set[Term] | None = None) -> list[Term]:
    """With `seen`, only those that no earlier call with that set has met."""
    terms = subterms(values, () if seen is None else seen)
    if seen is not None:
        seen.update(terms)
    return [term for term in terms if term.op == VARIABLE]


def computed_in(values: Iterable[Value]) -> list[Term]:
    return [term for term in subterms(values) if term.op == COMPUTED]


def free_variables(conditions: Sequence[Value]) -> list[Term]:
    found: dict[Term, None] = {}
    for term in subterms(conditions):
        if term.op == VARIABLE:
            found[term] = None
        elif term.op == "exists":
            bound = set(term.data)
            found |= {each: None for each in free_variables(term.args) if each not in bound}
    return list(found)


def copy_of(term: Term) -> Term:
    """A new variable that can have any value that the number or condition can."""
    if isinstance(term, Number):
        return Number(VARIABLE, (), term.low, term.high, level=term.level)
    return Condition(VARIABLE, level=term.level)


def conjuncts(conditions: Iterable[Bool]) -> Iterator[Bool]:
    """The conditions, with every `and` taken apart and whatever is plainly true left out."""
    stack: list[Iterator[Any]] = [iter(conditions)]
    while stack:
        for condition in stack[-1]:
            if isinstance(condition, Condition) and condition.op == "and":
                stack.append(iter(condition.args))
                break
            if condition is not True:
                yield condition
        else:
            stack.pop()


class Substitution:
    """Puts values in place of terms and folds what follows. Shared parts stay shared from one call to the next."""

    def __init__(self, replacements: Mapping[Term, Value]) -> None:
        self._results = dict(replacements)
        self._since = min((term.level for term in replacements), default=0)

    def __call__(self, value: V) -> V:
        if not isinstance(value, Term) or value.level < self._since:
            return value
        results = self._results
        if value not in results:
            for term in subterms((value,), results, self._since):
                args, is_changed = [], False
                for arg in term.args:
                    result = results.get(arg, arg) if isinstance(arg, Term) else arg
                    is_changed |= result is not arg
                    args.append(result)
                results[term] = _BUILDERS[term.op](term.data, args) if is_changed else term
        return results[value]  # type: ignore[return-value]


class Evaluation:
    """What terms come to, given a plain value for every variable in them."""

    def __init__(self, values: Mapping[Term, Plain]) -> None:
        self._results: dict[Any, Any] = dict(values)

    def plain(self, value: Value) -> Plain:
        if not isinstance(value, Term):
            return value
        results = self._results
        if value not in results:
            for term in subterms((value,), results):
                args = [results[arg] if isinstance(arg, Term) else arg for arg in term.args]
                results[term] = _BUILDERS[term.op](term.data, args)
        return results[value]  # type: ignore[no-any-return]

    def number(self, number: Num) -> int:
        return int(self.plain(number))
