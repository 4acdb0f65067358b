import random
from itertools import product

import pytest

from cardproof.plugin import COUNT, FLAG, Range, all_of, any_of, count, if_, implies, least, most, not_, quotient, total
from cardproof.solver.compiled.emitter import SCALAR, NotCompilableError, compiled, source
from cardproof.solver.compiled.moves import Moves
from cardproof.solver.terms.rewriting import Evaluation


def random_terms(drawn, numbers, flags):
    numbers, flags = [*numbers, 2], list(flags)
    for _ in range(12):
        (a, b), (p, q) = drawn.choices(numbers, k=2), drawn.choices(flags, k=2)
        numbers.append(drawn.choice([a + b, a - 2 * b, a * b, most(a, b), least(a, b), if_(p, a, b), quotient(a, 2)]))
        flags.append(drawn.choice([a <= b, a > b + 1, a == b, a != b, p & q, p | q, not_(p), implies(p, a < b)]))
    return numbers, flags


@pytest.mark.parametrize("seed", range(30))
def test_compiled_terms_and_moves_are_those_of_plain_evaluation(seed):
    drawn = random.Random(seed)
    sorts = [Range(-2, 2), Range(-1, 3), FLAG, Range(0, 2)]
    state, *move = variables = [sort.fresh(level)[1] for level, sort in enumerate(sorts)]
    numbers, flags = random_terms(drawn, [state, move[0], move[2]], [move[1]])
    demands = drawn.sample(flags, 2)
    function, moves = compiled(variables, [*numbers, *flags]), Moves([state], move, demands)
    for now in range(-2, 3):
        legal = []
        for values in product(range(-1, 4), (False, True), range(3)):
            value_of = Evaluation(dict(zip(variables, (now, *values), strict=True))).plain
            assert function((now, *values)) == tuple(map(value_of, [*numbers, *flags]))
            legal += [values] * value_of(all_of(demands))
        assert list(moves((now,))) == legal


def test_restrictions_bound_a_number_and_cut_a_wide_choice_short():
    amount, *shares = (COUNT.fresh(level)[1] for level in range(3))
    assert Moves([amount], shares, [total(shares) == amount])((2,)) == [(0, 2), (1, 1), (2, 0)]
    flags = [FLAG.fresh(level)[1] for level in range(1, 61)]
    assert len(Moves([], flags, [count(flags) <= 1])(())) == 61


def test_deep_and_wide_terms_compile():
    flags = [FLAG.fresh(0)[1] for _ in range(3000)]
    nested = 0
    for flag in flags:
        nested = if_(flag, nested + 1, 0)
    assert compiled(flags, [nested, count(flags), any_of(flags)])((True,) * 3000) == (3000, 3000, True)


def test_no_text_reaches_the_source():
    number = COUNT.fresh(0, "a user's name")[1]
    assert source([number], [number + 1], SCALAR) == "def function(a):\n    return ((a[0] + 1), )"
    with pytest.raises(NotCompilableError):
        compiled([], ["a user's label"])
