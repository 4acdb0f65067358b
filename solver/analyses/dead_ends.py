"""Whether a legal play can come to a decision with no legal option."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, permutations, product
from typing import Any

from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.search.optimise import lexicographic_maximum
from cardproof.solver.smt.z3_adapter import is_possible, solving
from cardproof.solver.terms.core import Bool, Number, Term, Value, Word, lowest
from cardproof.solver.terms.logic import all_of, count, for_all, not_, unequal
from cardproof.solver.terms.rewriting import Substitution, copy_of, subterms, variables_in
from cardproof.solver.terms.solutions import Solution, differs, smallest_first

MAX_TRIES = 40
MAX_READINGS = 16


def dead_ends(grounding: Grounding[Any]) -> Iterator[tuple[int, list[Bool]]]:
    """For each round that might leave a player without a legal option, the condition that it does."""
    so_far = [grounding.legal[0]]
    for place, (variables, demands) in enumerate(zip(grounding.variables, grounding.demands, strict=True)):
        level = 2 * place + 1
        # If the demands can be met whatever earlier levels settled, they can be met. That is far quicker to show.
        forget = Substitution({part: copy_of(part) for part in _settled_parts(demands, level)})
        if not variables or is_possible(*_has_no_option([], variables, all_of(map(forget, demands)), level)):
            yield place, _has_no_option(so_far, variables, all_of(demands), level)
        so_far = [*so_far, *demands]


def _has_no_option(past: Sequence[Bool], options: Sequence[Term], is_legal: Bool, level: int) -> list[Bool]:
    """Z3's quantifier engine is slow on this, and a few policies, such as "all on the first", usually settle it."""
    is_option = set(options)
    earlier = [each for each in variables_in([*past, is_legal]) if each not in is_option]
    policies_fail: list[Bool] = []
    with solving(earlier, past) as position, solving([*earlier, *options], [is_legal]) as player:
        for _ in range(MAX_TRIES if options else 0):
            if (history := position.find()) is None:
                return [False]
            find = partial(player.find, not_(differs(history)))
            if (option := find()) is None:
                break
            option = lexicographic_maximum(
                find, [-count(unequal(each, lowest(each)) for each in options), *smallest_first(options)], option
            )
            fresh = [not_(Substitution(each)(is_legal)) for each in _policies(option, options, is_legal, level)]
            position.assume(fresh)
            policies_fail += fresh
    return [*past, *policies_fail, for_all(options, not_(is_legal))]


def _policies(option: Solution, variables: Sequence[Term], is_legal: Bool, level: int) -> Iterator[dict[Term, Value]]:
    """Readings of one legal option as a policy: each number in it as an earlier amount, or what is left of one."""
    value_of = Substitution(option)
    amounts = [part for part in _settled_parts([is_legal], level) if isinstance(part, Number)]

    def readings_of(variable: Term) -> Sequence[Value]:
        if not (value := option[variable]) or not isinstance(variable, Number):
            return [value]
        whole: list[Value] = [each for each in amounts if value_of(each) == value]
        rests = (a - b for a, b in permutations(amounts, 2) if value_of(b) != 0 and value_of(a - b) == value)
        return [*whole, *rests, value]

    readings = map(readings_of, variables)
    return (dict(zip(variables, each, strict=True)) for each in islice(product(*readings), MAX_READINGS))


def _settled_parts(demands: Sequence[Bool], level: int) -> list[Term]:
    """The largest parts that earlier levels have settled."""
    parts = (part for term in subterms(demands, since=level) for part in term.args)
    return list(dict.fromkeys(p for p in parts if isinstance(p, Term) and p.level < level and not isinstance(p, Word)))
