"""The legal moves of a position, enumerated from the restrictions.

Each decision's options are listed apart, one variable at a time. Each restriction is relaxed to what it says of the
variables so far, which gives the range of the next and drops hopeless beginnings. At its last variable the relaxation
is the restriction. A move is one option of each decision, within the restrictions that tie several together.
"""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import cache, cached_property, reduce
from itertools import accumulate, groupby, pairwise, product, repeat
from math import inf, prod
from typing import Any, TypeAlias, TypeVar

from cardproof.solver.compiled.emitter import NotCompilableError, compiled
from cardproof.solver.deadline import GaveUpError, in_time
from cardproof.solver.terms.core import Bool, Condition, Num, Number, Term, linear, summands
from cardproof.solver.terms.logic import all_of, any_of, if_, least, most, not_, quotient
from cardproof.solver.terms.rewriting import Substitution, copy_of, subterms

Position: TypeAlias = tuple[Any, ...]
Move: TypeAlias = tuple[Any, ...]
_Test: TypeAlias = Callable[[Move], Any]
T = TypeVar("T")

MAX_MOVES = 200_000
"""In one position. Past this, the numbers are too wide to try one by one."""
MAX_KEPT = 500_000
"""Words of memory for the options that one decision has had, or the moves that one round has."""
FEW = 16
MAX_CHANGES = 24
NARROW = 16
"""A number with no more values than this is quicker to try at each than to find the range of."""


class TooManyMovesError(GaveUpError):
    """A search in layers would not fit in memory."""


class Moves:
    """Each variable must have a later `level` than the one before it, and than all that make the position.

    Those of one decision have it as their `data`. As a last resort, it lists any number of combinations of options.
    """

    def __init__(
        self,
        position: Sequence[Term],
        variables: Sequence[Term],
        demands: Iterable[Bool],
        *,
        is_last_resort: bool = False,
    ) -> None:
        self._is_last_resort, self._words_a_move = is_last_resort, 8 + len(variables)
        self._known = _Kept[Collection[Move]]()
        groups = [list(group) for _, group in groupby(variables, lambda each: id(each.data))]
        group_of = {variable: place for place, group in enumerate(groups) for variable in group}
        first = variables[0].level if variables else 0
        own: list[list[tuple[Bool, list[Term]]]] = [[] for _ in groups]
        settled, tying = list[Bool](), list[Bool]()
        for demand in demands:
            mentioned = [each for each in subterms([demand], since=first) if each in group_of]
            places = {group_of[each] for each in mentioned}
            for place in places:
                own[place].append((demand, mentioned))
            if len(places) != 1:
                (tying if places else settled).append(demand)
        self._decisions = [_Options(group, each, first, variables) for group, each in zip(groups, own, strict=True)]
        situations = [each for decision in self._decisions for each in decision.situation]
        ties = settled_parts(tying, first)
        self._situations_in = compiled(position, [all_of(settled), *situations, *ties])
        _, *parts, self._ties = _slices([1, *(len(each.situation) for each in self._decisions), len(ties)])
        self._parts = list(zip(self._decisions, parts, strict=True))
        self._is_allowed = compiled([*ties, *variables], [all_of(tying)]) if tying else None

    def __call__(self, position: Position) -> Collection[Move]:
        """A long listing is made only as it is read, and its length is then a guess above 1."""
        situations = self._situations_in(position)
        if (moves := self._known.get(situations)) is None:
            moves = self._listed(situations)
            self._known.keep(situations, moves, min(len(moves), FEW) * self._words_a_move)
        return moves

    def _listed(self, situations: Position) -> Collection[Move]:
        if not situations[0]:
            return []
        options = [decision.listed(situations[part]) for decision, part in self._parts]
        size, ties, is_allowed = prod(map(len, options)), situations[self._ties], self._is_allowed
        allows = is_allowed and (lambda move: is_allowed(ties + move)[0])
        return list(_joined(options, allows)) if size <= FEW else Listing(options, allows, size, self._is_last_resort)


class _Kept(dict[Position, T]):
    """A cache that starts afresh when it is full."""

    _words = 0

    def keep(self, key: Position, value: T, words: int) -> None:
        if self._words > MAX_KEPT:
            self.clear()
            self._words = 0
        self[key] = value
        self._words += 20 + len(key) + words


def _slices(lengths: Iterable[int]) -> list[slice]:
    return [slice(*ends) for ends in pairwise(accumulate(lengths, initial=0))]


def _joined(options: Sequence[Sequence[Move]], is_allowed: _Test | None) -> Iterator[Move]:
    moves: Iterator[Move] = map(sum, product(*options), repeat(()))
    return (move for move in in_time(moves) if is_allowed(move)) if is_allowed else moves


class Listing:
    """Many moves, made only as they are read. Too many to read through may still be picked from."""

    def __init__(
        self, options: Sequence[Sequence[Move]], is_allowed: _Test | None, size: int, is_last_resort: bool
    ) -> None:
        self._options, self._is_allowed, self._size, self._is_last_resort = options, is_allowed, size, is_last_resort
        self.last_best: Move | None = None
        """In any of the positions that have just these moves."""

    def __len__(self) -> int:
        return min(self._size, MAX_MOVES)

    def __iter__(self) -> Iterator[Move]:
        if self._size > MAX_MOVES and not self._is_last_resort:
            raise NotCompilableError("a position has too many moves")
        return _joined(self._options, self._is_allowed)

    def __contains__(self, move: Any) -> bool:
        is_listed = all(move[part] in listed for part, listed in self._parts)
        return is_listed and (not self._is_allowed or bool(self._is_allowed(move)))

    def nearest(self, move: Move) -> Move:
        """Each decision as in a move of another position, or else its first option. The whole may not be allowed."""
        return sum((move[part] if move[part] in listed else listed[0] for part, listed in self._parts), ())

    def extremes(self) -> list[Move]:
        """Each decision's first option, and each one's last."""
        return [sum((listed[end] for listed in self._options), ()) for end in (0, -1)]

    def changes(self) -> Iterator[tuple[slice, Move]]:
        """Each decision's part of a move, with each of its options, or with a spread of them."""
        for part, listed in self._parts:
            yield from ((part, option) for option in listed[:: 1 + len(listed) // MAX_CHANGES])

    @cached_property
    def _parts(self) -> list[tuple[slice, Sequence[Move]]]:
        return list(zip(_slices(len(listed[0]) for listed in self._options), self._options, strict=True))


class _Options:
    """Those of one decision. Positions that agree on its `situation` have the same."""

    def __init__(
        self, own: Sequence[Term], demands: Sequence[tuple[Bool, Sequence[Term]]], first: int, every: Sequence[Term]
    ) -> None:
        # The other decisions are taken to come later, so that the relaxations assume nothing of them.
        earlier = {each: _postponed(each, every[-1].level + 1) for each in every if each.level < own[0].level}
        postponed = Substitution(earlier)
        on: dict[Term, list[Bool]] = {each: [] for each in own}
        for demand, mentioned in demands:
            relaxed = postponed(demand) if any(each in earlier for each in mentioned) else demand
            for variable in filter(on.__contains__, mentioned):
                on[variable].append(relaxed)
        ranges = [_range(each, on[each]) if isinstance(each, Number) else () for each in own]
        filters = [may_hold(on[each], each.level) for each in own]
        self.situation = settled_parts([*filters, *(end for ends in ranges for end in ends)], first)
        self._levels = [
            (compiled([*self.situation, *own[:place]], ends), compiled([*self.situation, *own[: place + 1]], [holds]))
            for place, (ends, holds) in enumerate(zip(ranges, filters, strict=True))
        ]
        self._known = _Kept[Sequence[Move]]()

    def listed(self, situation: Position) -> Sequence[Move]:
        if (known := self._known.get(situation)) is not None:
            return known
        moves: list[Move] = [()]
        for range_after, is_allowed in self._levels:
            beginnings, moves = moves, []
            for begun in in_time(beginnings):
                values = _values(*range_after(so_far := situation + begun))
                moves += [(*begun, value) for value in values if is_allowed((*so_far, value))[0]]
                if len(moves) > MAX_MOVES:
                    raise NotCompilableError("a position has too many moves")
        self._known.keep(situation, moves, len(moves) * (8 + len(self._levels)))
        return moves


def _postponed(variable: Term, level: int) -> Term:
    later = copy_of(variable)
    later.level = level
    return later


def _values(*ends: Any) -> Sequence[int]:
    if not ends:
        return False, True
    below, high = ends
    if -inf in ends:
        return ()
    if high + below > MAX_MOVES:
        raise NotCompilableError("the restrictions leave a number too wide a range")
    return range(-below, high + 1)


def _range(variable: Number, demands: Sequence[Bool]) -> tuple[Num, ...]:
    """The most that its negation can be, and the most that it can. Either may come to an infinity."""
    if variable.high - variable.low < NARROW:
        demands = ()
    return ceiling(variable, -1, demands), ceiling(variable, 1, demands)


def ceiling(variable: Number, sign: int, demands: Sequence[Bool]) -> Num:
    """The most that the variable, times the sign, can be once those before it are settled."""

    def if_settled(holds: Bool) -> Any:
        return if_(holds, inf, -inf)  # type: ignore[call-overload]

    def if_at_most_zero(number: Num) -> Any:
        weight = sum(weight for weight, part in summands(number)[0] if part is variable)
        if sign * weight <= 0 or (rest := _least(number - weight * variable, variable.level - 1)) is None:
            return inf
        return quotient(-rest, sign * weight)

    def lowest_of(ceilings: Iterable[Any]) -> Any:
        return reduce(least, ceilings)

    relax = _relaxation(variable.level - 1, if_settled, if_at_most_zero, lowest_of, lambda each: reduce(most, each))
    highest: Num = lowest_of([variable.high if sign > 0 else -variable.low, *map(relax, demands)])
    return highest


def may_hold(demands: Sequence[Bool], level: int) -> Bool:
    """False only if no values of the variables after this level could meet the demands."""

    def if_at_most_zero(number: Num) -> Bool:
        return (at_least := _least(number, level)) is None or at_least <= 0

    return all_of(map(_relaxation(level, lambda holds: holds, if_at_most_zero, all_of, any_of), demands))


def _relaxation(
    level: int,
    if_settled: Callable[[Bool], Any],
    if_at_most_zero: Callable[[Num], Any],
    both: Callable[[list[Any]], Any],
    either: Callable[[list[Any]], Any],
) -> Callable[[Bool], Any]:
    """Folds a condition, of which only the variables up to this level are settled. What it cannot read may be true."""

    @cache
    def relax(condition: Any, is_true: bool = True) -> Any:
        if not isinstance(condition, Condition) or condition.level <= level:
            return if_settled(condition if is_true else not_(condition))
        args: tuple[Any, ...] = condition.args
        if condition.op == "not":
            return relax(args[0], not is_true)
        if condition.op in ("and", "or"):
            return (both if (condition.op == "and") == is_true else either)([relax(arg, is_true) for arg in args])
        if condition.op == "<=":
            return if_at_most_zero(args[0] if is_true else 1 - args[0])
        if condition.op == "=" and is_true:
            return both([if_at_most_zero(args[0]), if_at_most_zero(-args[0])])
        return if_settled(True)

    return relax


def _least(number: Num, level: int) -> Num | None:
    """The least that a sum can come to once the variables up to this level are settled, if there is a least."""
    weighted, constant = summands(number)
    parts = [(abs(weight), _least_of(part, 1 if weight > 0 else -1, level)) for weight, part in weighted]
    return None if any(part is None for _, part in parts) else linear(parts, constant)  # type: ignore[arg-type]


def _least_of(part: Number, sign: int, level: int) -> Num | None:
    if part.level <= level:
        return sign * part
    if part.op == "ite":
        condition: Any = part.args[0]
        then, otherwise = (_least(sign * arm, level) for arm in part.args[1:])  # type: ignore[arg-type, operator]
        if then is not None and otherwise is not None:
            return if_(condition, then, otherwise) if condition.level <= level else least(then, otherwise)
    bound = part.low if sign > 0 else -part.high
    return None if isinstance(bound, float) else bound


def settled_parts(values: Sequence[Any], first: int) -> list[Term]:
    """The largest parts of the values that the variables from this level on have no bearing on."""
    parts = (*values, *(arg for term in subterms(values, since=first) for arg in term.args))
    return list(dict.fromkeys(part for part in parts if isinstance(part, Term) and part.level < first))
