"""Whether a legal play can come to a decision with no legal option."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice, permutations, product
from typing import Any

import networkx as nx

from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.propagation import within_bounds
from cardproof.solver.rules.rulesets import extension_of
from cardproof.solver.search.optimise import lexicographic_maximum
from cardproof.solver.smt.smtlib import Script
from cardproof.solver.smt.z3_adapter import is_possible, solving
from cardproof.solver.terms.core import Bool, Number, Term, Value, Word, lowest
from cardproof.solver.terms.logic import all_of, count, for_all, not_, total, unequal
from cardproof.solver.terms.rewriting import Substitution, copy_of, subterms, variables_in
from cardproof.solver.terms.solutions import Solution, differs, smallest_first

MAX_TRIES, FEW_TRIES = 40, 8
MAX_READINGS = 16


def dead_ends(
    grounding: Grounding[Any], harmless: set[str], *, by_quantifiers: bool
) -> Iterator[tuple[int, list[Bool] | None]]:
    """For each round that might leave a player without a legal option, the conditions that it does.

    Where a few policies do not settle that, it takes Z3's quantifier engine, or else there is None for them.
    `harmless` collects the demands that can always be met, as text, since the same ones come up on many boards.
    """
    so_far, extension = [grounding.legal[0]], extension_of(grounding.setting.board)
    for place, (variables, all_demands) in enumerate(zip(grounding.variables, grounding.demands, strict=True)):
        level = 2 * place + 1
        is_safe = extension and all(each.choice in extension.never_stuck for each in grounding.rounds[place])
        for options, demands in () if is_safe else _independent(variables, all_demands):
            # If the demands can be met whatever earlier levels settled, they can be met. That is far quicker to show.
            forget = Substitution({part: copy_of(part) for part in _settled_parts(demands, level)})
            in_general = all_of(map(forget, demands))
            if options and (text := _as_text(options, in_general)) in harmless:
                continue
            has_none = partial(_has_no_option, options=options, level=level, by_quantifiers=by_quantifiers)
            if options and (conditions := has_none([], in_general)) and not is_possible(*conditions):
                harmless.add(text)
            else:
                yield place, has_none(so_far, all_of(demands))
        so_far = [*so_far, *all_demands]


def _independent(variables: Sequence[Term], demands: Sequence[Bool]) -> Iterator[tuple[list[Term], list[Bool]]]:
    """The demands in groups that share no option, each with its options."""
    graph: nx.Graph[int | Term] = nx.empty_graph(len(demands))
    is_option = set(variables)
    graph.add_edges_from((at, v) for at, each in enumerate(demands) for v in variables_in([each]) if v in is_option)
    idle: list[Bool] = []
    for group in nx.connected_components(graph):
        own = [each for at, each in enumerate(demands) if at in group]
        if options := [each for each in variables if each in group]:
            yield options, own
        else:
            idle += own
    if idle:
        yield [], idle


def _as_text(options: Sequence[Term], is_legal: Bool) -> str:
    script = Script()
    declared = (script.declarations(each) for each in (options, variables_in([is_legal])))
    return ";".join((*declared, script.assertion([is_legal])))


def _has_no_option(
    past: Sequence[Bool], is_legal: Bool, options: Sequence[Term], level: int, by_quantifiers: bool
) -> list[Bool] | None:
    """Z3's quantifier engine is slow on this, and a few policies, such as "all on the first", usually settle it."""
    is_option = set(options)
    earlier = [each for each in variables_in([*past, is_legal]) if each not in is_option]
    policies_fail: list[Bool] = []
    with solving(earlier, past) as position, solving([*earlier, *options], [is_legal]) as player:
        for _ in range((MAX_TRIES if by_quantifiers else FEW_TRIES) if options else 0):
            if (history := position.find()) is None:
                return [False]
            find = partial(player.find, not_(differs(history)))
            if (option := find()) is None:
                break
            option = lexicographic_maximum(
                find, [-count(unequal(each, lowest(each)) for each in options), *smallest_first(options)], option
            )
            fresh = [not_(_obeys(each, is_legal)) for each in _policies(option, options, is_legal, level)]
            position.assume(fresh)
            policies_fail += fresh
        else:
            if options and not by_quantifiers:
                return None
    return [*past, *policies_fail, for_all(options, not_(is_legal))]


def _obeys(policy: Mapping[Term, Value], is_legal: Bool) -> Bool:
    return Substitution(policy)(is_legal) & all_of(within_bounds(*each) for each in policy.items())


def _policies(option: Solution, variables: Sequence[Term], is_legal: Bool, level: int) -> Iterator[dict[Term, Value]]:
    """Readings of one legal option as a policy: each number in it as an earlier amount, or what is left of one."""
    value_of = Substitution(option)
    without_the_idle = Substitution({each: option[each] for each in variables if not option[each]})(is_legal)
    amounts = [part for part in _settled_parts([without_the_idle], level) if isinstance(part, Number)]

    def readings_of(variable: Term) -> Sequence[Value]:
        if not (value := option[variable]) or not isinstance(variable, Number):
            return [value]
        whole: list[Value] = [each for each in amounts if value_of(each) == value]
        rests = (a - b for a, b in permutations(amounts, 2) if value_of(b) != 0 and value_of(a - b) == value)
        return [*whole, *rests, value]

    readings = map(readings_of, variables)
    yield from (dict(zip(variables, each, strict=True)) for each in islice(product(*readings), MAX_READINGS))
    # Where three or more share an amount, one of them gets what the others leave.
    shares = {each: readings_of(each)[0] for each in variables if isinstance(each, Number) and option[each]}
    for whole in (each for each in amounts if len(shares) > 2 and value_of(each) == value_of(total(shares))):
        for last in shares:
            rest = whole - total(share for each, share in shares.items() if each is not last)  # type: ignore[misc]
            yield {each: option[each] for each in variables} | shares | {last: rest}


def _settled_parts(demands: Sequence[Bool], level: int) -> list[Term]:
    """The largest parts that earlier levels have settled."""
    parts = (part for term in subterms(demands, since=level) for part in term.args)
    return list(dict.fromkeys(p for p in parts if isinstance(p, Term) and p.level < level and not isinstance(p, Word)))
