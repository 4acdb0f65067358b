"""Whether a change shows because of a card, or would show as well with a blank card in its place."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from typing import Any

from cardproof.queries.verifying.impact.features import (
    MOST_FEATURE_SETS,
    features_in,
    features_of,
    plain_case,
    small_case,
)
from cardproof.solver.analyses.changes import Applied
from cardproof.solver.analyses.comparison import Comparison
from cardproof.solver.analyses.shrinking import Strides
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.language import tr
from cardproof.solver.rules.facts import GivenKey
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.core import Bool, Number, Term, Value
from cardproof.solver.terms.logic import all_of, not_
from cardproof.solver.terms.rewriting import Substitution, variables_in
from cardproof.solver.terms.solutions import Solution


class Blank:
    """A board with the blank card on it. A *cause* is a set of the other cards' features that makes the change show."""

    def __init__(self, comparison: Comparison, applied: Applied) -> None:
        self._comparison, self._applied = comparison, applied
        self._shows = comparison.shows(applied)
        self._features = features_of(comparison)

    def case_beyond(self, printed: Comparison, strides: Strides) -> Solution | None:
        """A case for the printed card, among whose features the change cannot show for this one, whatever the sizes.

        No case that has the whole of a cause is tried.
        """
        own = self._comparison
        conditions = [printed.shows(self._applied), *(_lacks(printed, each) for each in self._plain_causes)]
        if not is_possible(printed.wellformed, *conditions):
            return None
        same_play = _paired(own.unknowns, printed.unknowns) | _paired(_options(own), _options(printed))
        conditions.append(not_(Substitution(same_play)(self._shows)))
        features = _paired({key: own.unknowns[key] for key in self._features}, printed.unknowns)
        for _ in range(MOST_FEATURE_SETS):
            if not (case := small_case(printed, conditions, strides)):
                return None
            among_those = Substitution({variable: case[its] for variable, its in features.items()})
            if not is_possible(among_those(own.wellformed & self._shows)):
                return case
            present = features_in(printed, case)
            cause = plain_case(
                own, [self._shows, *(not_(it) for key, it in self._features.items() if key not in present)]
            )
            conditions.append(_lacks(printed, features_in(own, cause) if cause else present))
        raise GaveUpError(tr("there are too many ways in which other cards could be the cause"))

    @cached_property
    def _plain_causes(self) -> list[list[GivenKey]]:
        """Those that need no number to be large. With 9 poison a card may be the cause, though with 10 none is."""
        own, causes = self._comparison, list[list[GivenKey]]()
        numbers = (
            (own.unknowns[key], int(key[0].default or 0))
            for key in self._features
            if isinstance(own.unknowns[key], Number)
        )
        barely = all_of((it - usual <= 1) & (usual - it <= 1) for it, usual in numbers)
        while len(causes) < MOST_FEATURE_SETS:
            if not (case := plain_case(own, [self._shows, barely, *(_lacks(own, each) for each in causes)])):
                break
            causes.append(features_in(own, case))
        return causes


def _lacks(comparison: Comparison, cause: Sequence[GivenKey]) -> Bool:
    features = features_of(comparison)
    return not_(all_of(features.get(key, False) for key in cause))


def _options(comparison: Comparison) -> dict[Any, Value]:
    return {(*key, option): value for key, options in comparison.shared.items() for option, value in options.items()}


def _paired(own: Mapping[Any, Value], theirs: Mapping[Any, Value]) -> dict[Term, Term]:
    """The variables of two boards that stand for the same thing."""
    pairs = (zip(variables_in([own[key]]), variables_in([theirs[key]]), strict=False) for key in own if key in theirs)
    return {one: other for each in pairs for one, other in each}
