import random

import pytest

from cardproof.solver.smt.pseudo_boolean import PseudoBoolean
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.logic import if_, least, most, not_, total
from cardproof.solver.terms.rewriting import subterms
from cardproof.solver.terms.sorts import FLAG, Range


def random_number(rng, leaves, depth):
    if not depth:
        return rng.choice(leaves)
    a, b, c = (random_number(rng, leaves, depth - 1) for _ in range(3))
    return rng.choice([a + b + c, a - 2 * b, most(a, b), least(a, b), if_(a >= 3, b, c), if_(a == b, c, 0)])


@pytest.mark.parametrize("seed", range(60))
def test_a_tallied_condition_is_the_same_condition(seed):
    rng = random.Random(seed)
    leaves = [if_(FLAG.fresh(0)[0], rng.randint(1, 5), rng.choice([0, 0, -2])) for _ in range(5)]
    leaves += [Range(0, 4).fresh(0)[0]] * (seed % 3 == 0)
    condition = random_number(rng, leaves, 3) > rng.randint(-2, 6)
    assert not is_possible(not_(condition == PseudoBoolean()(condition)))


def test_a_sum_over_flags_needs_no_arithmetic():
    damage = most(0, 6 - total(if_(FLAG.fresh(0)[0], toughness, 0) for toughness in (1, 2, 4)))
    assert {term.op for term in subterms([PseudoBoolean()(damage >= 2)])} <= {"variable", "not", "and", "or", "pble"}
