"""Whether a legal play needs a fact that the rules leave undecided, or decide in two ways."""

from collections.abc import Iterable
from typing import Any

from cardproof.solver.grounding import Grounding
from cardproof.solver.logic import all_of, any_of, if_, not_
from cardproof.solver.play import Fault
from cardproof.solver.rewriting import subterms
from cardproof.solver.search import solve
from cardproof.solver.terms import Bool, Term, Value


def fault_reached(grounding: Grounding[Any], needed: Iterable[Value]) -> Fault | None:
    """A fault on which the legality of some play, or one of the `needed` values in it, hangs."""
    if not grounding.play.has_faults:
        return None
    values = [*grounding.legal, *needed]
    stand_ins = [variable for variable in grounding.play.free if isinstance(variable.data, Fault)]
    used = set(subterms(values))
    for stand_in in stand_ins:
        if stand_in in used:
            hangs_on_it = _undecided(values, stand_in)
            if solve(grounding.problem([hangs_on_it], tidy=False).cooperative()) is not None:
                return stand_in.data  # type: ignore[no-any-return]
    return None


def _undecided(values: list[Value], stand_in: Term) -> Bool:
    """Three-valued logic: a part does not matter in a branch not taken, or beside a part that settles the whole."""
    open_: dict[Term, Bool] = {stand_in: True}

    def is_open(value: Value) -> Bool:
        return open_.get(value, False) if isinstance(value, Term) else False

    for term in subterms(values, (), stand_in.turn):
        args: tuple[Any, ...] = term.args
        some_part = any_of(map(is_open, args))
        if some_part is False:
            continue
        if term.op == "ite":
            open_[term] = is_open(args[0]) | if_(args[0], is_open(args[1]), is_open(args[2]))
        elif term.op in ("and", "or"):
            open_[term] = some_part & all_of(is_open(a) | (a if term.op == "and" else not_(a)) for a in args)
        else:
            open_[term] = some_part
    return any_of(map(is_open, values))
