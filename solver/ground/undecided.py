"""Whether a legal play needs a fact that the rules leave undecided, or decide in two ways."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, TypeAlias

from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.setting import Setting
from cardproof.solver.rules.modes import IGNORE_UNDECIDED
from cardproof.solver.rules.play import B, Play, Undecided
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.core import Bool, Term, Value
from cardproof.solver.terms.logic import all_of, any_of, if_, not_, unequal
from cardproof.solver.terms.rewriting import Substitution, copy_of, subterms, variables_in

Observe: TypeAlias = Callable[[Play[Any]], Sequence[Value]]
"""Reads the values of a play that are needed."""


def placeholders(grounding: Grounding[Any], needed: Iterable[Value]) -> list[list[Term]]:
    """The variables that stand for faults which might matter, grouped by their fact and rules."""
    if not grounding.play.has_undecided:
        return []
    groups: dict[object, list[Term]] = {}
    for variable in variables_in([*grounding.legal, *needed]):
        if isinstance(variable.data, Undecided):
            groups.setdefault((variable.data.fact, variable.data.rules), []).append(variable)
    return list(groups.values())


def arising(grounding: Grounding[Any], needed: Iterable[Value]) -> Iterator[list[Term]]:
    """Those groups, but for rules that always agree. That is far quicker to prove than that no play hangs on them."""
    for group in placeholders(grounding, needed):
        arises = grounding.play.arises(group[0].data.fact, group[0].data.rules)
        if arises is True or is_possible(arises):
            yield group


def matters(grounding: Grounding[Any], needed: Sequence[Value], group: Sequence[Term]) -> Bool:
    """That with other values for these variables, the play would be illegal, or a needed value would change."""
    otherwise = Substitution({variable: copy_of(variable) for variable in group})
    is_illegal = not_(all_of(changed for each in grounding.legal if (changed := otherwise(each)) is not each))
    return is_illegal | any_of(unequal(each, other) for each in needed if (other := otherwise(each)) is not each)


def ground_for(setting: Setting[B], observe: Observe) -> tuple[Grounding[B], list[Undecided]]:
    """The legal plays, with the faults that some of them need. If there is none, no placeholder is left either."""
    grounding = Grounding(setting)
    faults = list(faults_reached(grounding, observe(grounding.play)))
    if grounding.play.has_undecided and not faults:
        grounding = Grounding(setting, mode=IGNORE_UNDECIDED)
        observe(grounding.play)
    return grounding, faults


def faults_reached(grounding: Grounding[Any], needed: Sequence[Value]) -> Iterator[Undecided]:
    """One fault of each group on which some legal play hangs."""
    for group in arising(grounding, needed):
        for variable in group if is_possible(*grounding.legal, matters(grounding, needed, group)) else ():
            if is_possible(*grounding.legal, matters(grounding, needed, [variable])):
                yield variable.data
                break


def depends_on_undecided(values: Iterable[Value]) -> Callable[[Value], Bool]:
    """Tells whether one of these values hangs on a fault, by three-valued logic.

    It may say so of a value that does not, but unlike `matters` it is a plain function of the play.
    """
    open_: dict[Term, Bool] = {}

    def is_open(value: Value) -> Bool:
        return open_.get(value, False) if isinstance(value, Term) else False

    for term in subterms(values):
        args: tuple[Any, ...] = term.args
        some_part = isinstance(term.data, Undecided) or any_of(map(is_open, args))
        if some_part is False:
            continue
        if term.op == "ite":
            open_[term] = is_open(args[0]) | if_(args[0], is_open(args[1]), is_open(args[2]))
        elif term.op in ("and", "or"):
            open_[term] = some_part & all_of(is_open(a) | (a if term.op == "and" else not_(a)) for a in args)
        else:
            open_[term] = some_part
    return is_open
