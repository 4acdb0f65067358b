"""The flow tables and quick tables of the source, row by row, by which clauses are carried out.

Columns: T, every target is still valid; a and b, the object of A and of B is valid; ch, you choose A; x, A works when
it is tried; C, the condition holds; t, B's own target is still valid. A dash is tried both ways.
"""

from itertools import product

import pytest

import cardproof

A, B = ({"name": name, "do": "damage", "object": {"name": f"object of {name}"}} for name in "AB")
TARGET = {"target": {"name": "target"}}
C = {"exists": {"name": "condition"}}

TABLES = {
    "one clause": (lambda a: a | TARGET, "T a", {"0-": "", "10": "", "11": "A"}),
    "A, then B": (
        lambda a: {"sequence": [a, B | TARGET]},
        "T a x b",
        {"0---": "", "10--": "", "110-": "", "1110": "A", "1111": "AB"},
    ),
    "may A; if you did, B": (
        lambda a: {"may": a, "if_done": B | TARGET},
        "T a ch x b",
        {"0----": "", "10---": "", "110--": "", "1110-": "", "11110": "A", "11111": "AB"},
    ),
    "may A; if you did not, B": (
        lambda a: {"may": a | TARGET, "if_not": B},
        "T a ch x b",
        {"0----": "", "10--1": "B", "10--0": "", "110-1": "B", "110-0": "", "1111-": "A", "11101": "B", "11100": ""},
    ),
    "if C, B": (lambda a: {"if": C, "then": B | TARGET}, "C t b", {"0--": "", "10-": "", "1-0": "", "111": "B"}),
    "A, then if C, B": (
        lambda a: {"sequence": [a, {"if": C, "then": B | TARGET}]},
        "a C t",
        {"0--": "", "10-": "A", "110": "A", "111": "AB"},
    ),
    "A and B": (lambda a: {"together": [a, B]}, "a x b", {"0--": "", "-0-": "", "--0": "", "111": "AB"}),
    "two brackets": (lambda a: a | {"object": [A["object"], B["object"]]}, "a b", {"0-": "", "-0": "", "11": "A"}),
}
ROWS = [
    pytest.param(
        effect, dict(zip(columns.split(), map(int, values), strict=True)), done, id=f"{form} {''.join(values)}"
    )
    for form, (effect, columns, rows) in TABLES.items()
    for row, done in rows.items()
    for values in product(*(cell.replace("-", "01") for cell in row))
]


def resolved(effect, row, rules="wiki"):
    present = {
        "object of A": row.get("a", 1),
        "object of B": row.get("b", 1),
        "condition": row.get("C", 1),
        "target": 1,
    }
    answer = cardproof.ask(
        {
            "game": "vision",
            "rules": rules,
            "board": [{"name": name} for name, is_there in present.items() if is_there],
            "effect": effect(A | {"fails": not row.get("x", 1)}),
            "responses": [] if row.get("T", row.get("t", 1)) else [{"remove": "target"}],
            "choices": {"may": {"A": bool(row["ch"])}} if "ch" in row else {},
        }
    )
    assert answer.assumptions == []
    return "".join(name for name, resolves in answer.outcome.resolves.items() if resolves)


@pytest.mark.parametrize(("effect", "row", "done"), ROWS)
def test_the_wiki_carries_out_what_its_table_says(effect, row, done):
    assert resolved(effect, row) == done


@pytest.mark.parametrize(("effect", "row", "done"), ROWS)
def test_the_printed_rules_part_from_it_only_on_a_lost_target_under_a_true_condition(effect, row, done):
    assert resolved(effect, row, "printed") == ("" if (row.get("C"), row.get("t")) == (1, 0) else done)


@pytest.mark.parametrize(
    ("selectors", "cards", "resolves"),
    [
        ({"count": 2}, 1, False),
        ({"count": 2}, 2, True),
        ({"all": True}, 0, True),
        ({"all": True, "at_least": 2}, 1, False),
        ([{"all": True, "at_least": 1}, {"type": "spell", "all": True, "at_least": 1}], 1, True),
        ([{"all": True, "at_least": 1}, {"type": "spell", "all": True, "at_least": 1}], 0, False),
    ],
)
def test_quantities_count_only_what_can_be_an_object(selectors, cards, resolves):
    board = [{"name": "hidden", "untargetable": True}, *({"name": f"card {n}"} for n in range(cards))]
    answer = cardproof.ask({"game": "vision", "board": board, "effect": A | {"object": selectors}})
    assert answer.outcome.resolves == {"A": resolves}
