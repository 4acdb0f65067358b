"""Symmetry breaking. Alike cards, such as tokens, make many moves that come to the same, and only one is tried.

Colour refinement proposes which names are alike. A proposal is used only once it is shown to map the problem onto
itself. Then a lex-leader constraint for each swap of neighbours keeps the move that the tie-breaks would pick anyway.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from typing import Any, TypeAlias

from cardproof.solver.deadline import in_time
from cardproof.solver.ground.problem import Ply, Problem
from cardproof.solver.search.tuning import tuning
from cardproof.solver.terms.core import VARIABLE, Bool, Number, Term, Value
from cardproof.solver.terms.logic import all_of, beats, implies, not_, unequal
from cardproof.solver.terms.rewriting import subterms
from cardproof.solver.terms.solutions import smallest_first

Swap: TypeAlias = Mapping[Term, Term]
"""The variables and preferences that trade places when two alike cards do."""

_UNORDERED = ("and", "or", "max", "min", "*")


def swaps_of(problem: Problem) -> list[Swap]:
    """Symmetries of the problem: swaps that map its constraints, goals and set of tie-breaks onto themselves."""
    fewest = 2 if problem.pairs_off else tuning().min_alike
    return [swap for _, swaps in alike_in(problem, fewest) for swap in swaps]


def alike_in(
    problem: Problem, fewest: int, likeness: Callable[[str], Hashable] = lambda name: None
) -> list[tuple[list[str], list[Swap]]]:
    """Groups of names of one `likeness`, each with its swaps, of which there are none unless they are symmetries."""
    if len(problem.variables) < fewest or not tuning().breaks_symmetry:
        return []
    roles = _roles(problem)
    candidates = [names for names in _grouped(roles, lambda name: frozenset(roles[name])) if len(names) >= fewest]
    if not candidates or any(term.op == "exists" for term in subterms(problem.values())):
        return []
    forms = _Forms(problem)
    colours = forms.colours()

    def colouring(name: str) -> Hashable:
        return likeness(name), frozenset((role, colours[variable]) for role, variable in roles[name].items())

    kinds = (kind for names in candidates for kind in _grouped(names, colouring) if len(kind) > 1)
    return [(kind, list(_neighbours_swapped([roles[name] for name in kind], forms))) for kind in kinds]


def lex_leaders(swaps: Sequence[Swap], plies: Sequence[Ply], earlier: Sequence[Ply] = ()) -> Iterator[Bool]:
    """For each swap, a constraint that the tie-breaks like the move at least as well as its swapped image.

    It is waived where the `earlier` moves treat the two cards differently, since they are then no longer alike.
    """
    if not swaps:
        return
    preferences = _places(each for ply in plies for each in ply.preferences)
    variables = _places(each for ply in plies for each in ply.variables)
    settled = _places(each for ply in earlier for each in ply.variables)
    for swap in swaps:
        preferred, moved, before = (_leading(swap, places) for places in (preferences, variables, settled))
        as_it_is = [*preferred, *smallest_first(moved)]
        swapped: list[Any] = [*(swap[each] for each in preferred), *smallest_first(swap[each] for each in moved)]
        still_alike = all_of(not_(unequal(each, swap[each])) for each in before)
        yield implies(still_alike, beats(as_it_is, swapped, or_equals=True))


def _places(values: Iterable[Value]) -> dict[Term, int]:
    return {each: place for place, each in enumerate(dict.fromkeys(values)) if isinstance(each, Term)}


def _leading(swap: Swap, places: Mapping[Term, int]) -> list[Any]:
    """The moved terms that have a place, in order."""
    return sorted((each for each in swap if each in places), key=places.__getitem__)


def _roles(problem: Problem) -> dict[str, dict[Hashable, Term]]:
    """For each name, the variables whose keys have it, by what is left of the key without it."""
    roles: dict[str, dict[Hashable, Term]] = defaultdict(dict)
    for variable in problem.variables:
        key = problem.keys.get(variable, ())
        for place, part in enumerate(key):
            if isinstance(part, str):
                roles[part][key[:place], key[place + 1 :]] = variable
    return roles


def _grouped(names: Iterable[str], likeness: Callable[[str], Hashable]) -> Iterable[list[str]]:
    groups: dict[Hashable, list[str]] = defaultdict(list)
    for name in names:
        groups[likeness(name)].append(name)
    return groups.values()


def _neighbours_swapped(cards: Sequence[Mapping[Hashable, Term]], forms: "_Forms") -> Iterator[Swap]:
    """One swap and one rotation generate every permutation, so two checks do for any number of cards."""

    def rotating(some: Sequence[Mapping[Hashable, Term]]) -> dict[int, int] | None:
        onward = zip(some, (*some[1:], some[0]), strict=True)
        return forms.images({variable: to[role] for card, to in onward for role, variable in card.items()})

    swap = rotating(cards[:2])
    rotation = swap if len(cards) == 2 else rotating(cards)
    if swap is None or rotation is None:
        return
    for _ in in_time(cards[1:]):
        yield forms.terms_of(swap)
        swap = {rotation.get(each, each): rotation.get(image, image) for each, image in swap.items()}


class _Forms:
    """Canonical forms: two terms get the same number just if they differ only in the order of commutative parts."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        self._terms = subterms((*problem.variables, *problem.values()))
        self._numbers: dict[Hashable, int] = {}
        self._kinds = {v: (place, _range_of(v)) for place, ply in enumerate(problem.plies) for v in ply.variables}

    @cached_property
    def _plain(self) -> dict[Term, int]:
        return self._numbered(id)

    @cached_property
    def _tie_breaks(self) -> dict[int, list[Term]]:
        by_form: dict[int, list[Term]] = defaultdict(list)
        for term in _places(each for ply in self._problem.plies for each in (*ply.preferences, *ply.variables)):
            by_form[self._plain[term]].append(term)
        return by_form

    def colours(self) -> dict[Term, int]:
        """A hash of where each term is used, blind to which variable is which. Alike cards agree in it."""
        shapes = self._numbered(self._kinds.get)
        uses: dict[Value, set[Hashable]] = defaultdict(set)
        for place, group in enumerate(self._groups()):
            for value in group:
                uses[value].add(place)
        colours: dict[Term, int] = {}
        for term in in_time(reversed(self._terms)):
            colours[term] = hash((shapes[term], frozenset(uses[term])))
            for place, part in enumerate(term.args):
                slot = abs(term.data[0][place]) if term.op == "+" else term.op in _UNORDERED or place
                uses[part].add((colours[term], slot))
        return colours

    def images(self, moves: Swap) -> dict[int, int] | None:
        """Where these moves take the form of each variable and preference, if they map the problem onto itself."""
        if set(moves.values()) != set(moves) or any(self._kinds[v] != self._kinds[to] for v, to in moves.items()):
            return None
        plain, moved = self._plain, self._numbered(lambda variable: id(moves.get(variable, variable)))
        if any({plain[each] for each in group} != {moved[each] for each in group} for group in self._groups()):
            return None
        return {form: moved[term] for form, (term, *_) in self._tie_breaks.items() if moved[term] != form}

    def terms_of(self, images: Mapping[int, int]) -> Swap:
        return {term: self._tie_breaks[to][0] for form, to in images.items() for term in self._tie_breaks[form]}

    def _groups(self) -> Iterator[list[Term]]:
        """The sets of terms that a symmetry must map onto themselves."""
        problem = self._problem
        alone = ((goal,) for goal in problem.goals)
        for group in (problem.legal, problem.required, *alone, *(ply.preferences for ply in problem.plies)):
            yield [each for each in group if isinstance(each, Term)]

    def _numbered(self, form_of_variable: Callable[[Term], Hashable]) -> dict[Term, int]:
        forms: dict[Term, int] = {}

        def parts_of(term: Term) -> list[int]:
            return [forms[each] if isinstance(each, Term) else self._number(repr(each)) for each in term.args]

        for term in in_time(self._terms):
            form: Hashable
            if term.op == VARIABLE:
                form = form_of_variable(term)
            elif term.op == "+":
                form = _sum(term, parts_of(term), 1)
            elif term.op == "=" and isinstance(side := term.args[0], Term) and side.op == "+":
                form = frozenset(_sum(side, parts_of(side), sign) for sign in (1, -1))
            else:
                form = tuple(sorted(parts_of(term)) if term.op in _UNORDERED else parts_of(term)), term.data
            forms[term] = self._number((term.op, form))
        return forms

    def _number(self, form: Hashable) -> int:
        return self._numbers.setdefault(form, len(self._numbers))


def _sum(term: Term, parts: Sequence[int], sign: int) -> Hashable:
    weights, constant = term.data
    return tuple(sorted(zip(parts, (sign * weight for weight in weights), strict=True))), sign * constant


def _range_of(variable: Term) -> Hashable:
    return (variable.low, variable.high) if isinstance(variable, Number) else None
