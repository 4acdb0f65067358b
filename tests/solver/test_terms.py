import operator

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardproof.solver.smt.z3_adapter import solving
from cardproof.solver.terms.core import bounds
from cardproof.solver.terms.logic import all_of, if_, least, most, not_
from cardproof.solver.terms.rewriting import Substitution
from cardproof.solver.terms.sorts import FLAG, OneOf, Range

COMPARISONS = [operator.lt, operator.le, operator.eq, operator.ne, operator.ge, operator.gt]
OPERATIONS = [
    *(operator.add, operator.sub, operator.mul, least, most),
    *(lambda a, b, test=test: if_(test(a, b), a + 1, -b) for test in COMPARISONS),
    lambda a, b: if_((a > 0) == (b > 0), 2, 3),
    lambda a, b: if_(not_(a > 1) | ((b > 1) & (a > b)), a, 7),
]
TREES = st.recursive(
    st.integers(-4, 4) | st.sampled_from("xy"), lambda tree: st.tuples(st.sampled_from(OPERATIONS), tree, tree)
)


def built(tree, leaves):
    return (
        tree[0](built(tree[1], leaves), built(tree[2], leaves)) if isinstance(tree, tuple) else leaves.get(tree, tree)
    )


@given(TREES, st.integers(-2, 3), st.integers(0, 9))
def test_folding_bounds_substitution_and_z3_all_agree_with_plain_arithmetic(tree, x, y):
    variables = {"x": Range(-2, 3).fresh(0)[1], "y": Range(0).fresh(1)[1]}
    term, value = built(tree, variables), built(tree, {"x": x, "y": y})
    assert Substitution({variables["x"]: x, variables["y"]: y})(term) == value
    assert bounds(term)[0] <= value <= bounds(term)[1]
    with solving(list(variables.values()), [variables["x"] == x, variables["y"] == y]) as solver:
        assert not solver.possible(term != value)


def test_branching_on_a_term_raises_and_says_what_to_write():
    with pytest.raises(TypeError, match="if_"):
        bool(Range().fresh(0)[0] == 1)


def test_what_is_settled_folds_away():
    number, flag = Range(0, 5).fresh(0)[0], FLAG.fresh(0)[0]
    assert (number + 1) - number == 1
    assert (number <= 5) is True
    assert all_of([flag, not_(flag)]) is False


def test_labels_compare_and_substitute():
    label, position = OneOf(("hand", "deck")).fresh(0)
    flag = FLAG.fresh(0)[0]
    moved = if_(flag, "field", label)
    assert (moved == "exile") is False
    assert Substitution({flag: False, position: 1})(moved) == "deck"
