"""Why something cannot happen: a minimal set of rules and given facts that rules it out."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardproof.solver.deadline import GaveUpError
from cardproof.solver.grounding import Grounding, Setting
from cardproof.solver.play import Play, Reason
from cardproof.solver.rules import Rule
from cardproof.solver.search import solve
from cardproof.solver.sorts import FLAG
from cardproof.solver.terms import Bool, Condition
from cardproof.solver.z3_adapter import solving

Wanted = Callable[[Play[Any]], Iterable[Bool]]


@dataclass(frozen=True)
class Reasons:
    """Together they suffice. They are `minimal` unless the solver gave up while trying to do without some."""

    members: tuple[Reason, ...]
    minimal: bool


def why_not(setting: Setting[Any], wanted: Wanted, *, opposed: bool = False) -> Reasons:
    """Why no legal play has what is wanted; with `opposed`, why the asker cannot force it.

    The setting is ground once, with a switch on every reason, so that no folding hides one.
    """
    switches: dict[Reason, Condition] = {}

    def keeps(reason: Reason) -> Bool:
        if reason not in switches:
            switches[reason] = FLAG.fresh(0)[1]
        return switches[reason]

    grounding = Grounding(setting, keeps, opposed=opposed)
    problem = grounding.problem(wanted(grounding.play), tidy=False)
    # Rules are tried first: one that plays no part then goes, and the fact that keeps it out of play stays.
    rules = [rule for rule in setting.rules.rules.values() if rule in switches]
    kept: list[Reason] = [*rules, *(reason for reason in switches if not isinstance(reason, Rule))]
    try:
        if opposed:

            def suffices(members: Sequence[Reason]) -> bool:
                on = set(members)
                return solve(problem.substituted({switch: each in on for each, switch in switches.items()})) is None

            _pare_down(kept, suffices)
        else:
            problem = replace(problem, legal=(*problem.legal, *problem.required))
            with solving([*switches.values(), *problem.variables], problem.legal) as solver:
                _pare_down(kept, lambda members: not solver.possible(*(switches[each] for each in members)))
    except GaveUpError:
        return Reasons(tuple(kept), minimal=False)
    return Reasons(tuple(kept), minimal=True)


def _pare_down(kept: list[Reason], suffices: Callable[[Sequence[Reason]], bool]) -> None:
    """Drops each member in turn that the rest can do without. Trying runs of them at once gives the same result."""
    place, run = 0, 1
    while place < len(kept):
        if suffices(kept[:place] + kept[place + run :]):
            del kept[place : place + run]
            run *= 2
        elif run > 1:
            run //= 2
        else:
            place += 1
