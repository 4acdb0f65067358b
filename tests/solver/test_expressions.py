import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardproof.solver.terms.expressions import Expression, ExpressionError


def value_of(text):
    return Expression.parse(text).number(lambda name, keys: len("".join(keys)) if keys else 3)


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("2 + 3 * -x", -7),
        ("1 < x <= 3 != 4", 1),
        ("(x > 1) + True + false", 2),
        ("not x or implies(x == 2, 0)", 1),
        ("min(x, 2, 9) - max(x, 5)", -3),
        ('x["A  b"]["#"] == 5 AND "a" != "A"', 1),
        ("ｘ ＋ １０\n× 2", 23),
        ("x[“ab”]", 2),
        (" + ".join(["x"] * 400), 1200),
    ],
    ids=lambda each: str(each)[:30],
)
def test_an_expression_means_what_python_would(text, value):
    assert value_of(text) == value


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("__import__('os').system('true')", "is a call"),
        ("x.real", "is not allowed"),
        ("x / 2", "is not allowed"),
        ("2 ** 99", "is not allowed"),
        ("x > 0.5", "not a whole number"),
        ("x[Wurm]", "put the key in quotes"),
        ("x = 3", "write =="),
        ("x == 'three'", "is text"),
        ("x # > 3", "# has no meaning"),
        ("-" * 500 + "x", "nested"),
        ("9" * 30, "at most 18 digits"),
        ("x" * 30_000, "20,000 characters"),
    ],
    ids=lambda each: each[:30],
)
def test_anything_else_is_refused(text, said):
    with pytest.raises(ExpressionError, match=said):
        value_of(text)


PIECES = [
    "x",
    "1",
    "(",
    ")",
    "[",
    "]",
    '"',
    "'",
    "+",
    "-",
    "*",
    "<",
    "==",
    "not",
    "and",
    "or",
    "min",
    "implies",
    ",",
    ":",
    "if",
    "lambda",
    "\\",
    "\x00",
    'f"',
    "0x",
    "1e9",
]


@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=2)).map(" ".join))
def test_any_text_is_a_number_or_our_own_error(text):
    with contextlib.suppress(ExpressionError):
        assert type(value_of(text)) is int
