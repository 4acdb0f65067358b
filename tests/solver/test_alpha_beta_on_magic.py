"""Magic's questions go to Z3, or with abilities to compiled steps. Here each takes both routes."""

import os
import random
from pathlib import Path

import pytest

import cardproof
from cardproof.queries.reading.files import entries_in
from cardproof.solver.search.solve import ALPHA_BETA
from cardproof.solver.search.tuning import Tuning, tuned
from tests.models.mtg.boards import RULE_SETS, random_open_combat

TESTS = Path(__file__).parent.parent
SEEDS = int(os.environ.get("CARDPROOF_SEEDS", "8"))
TOO_DEEP_FOR_Z3 = {TESTS / "cases/mtg-abilities.yaml", TESTS / "cases/mtg-tricks.yaml"}
FILES = sorted(set(TESTS.glob("cases/mtg-*.yaml")) - TOO_DEEP_FOR_Z3)
CASES = [entry.item.value for file in FILES for entry in entries_in(str(file))]
REVISIONS = sorted(map(str, TESTS.glob("models/mtg/revisions/*.yaml")))

TOO_WIDE_TO_LIST = ("the size of the numbers does not matter", "twenty creatures with no power, and one battle cry")
# Alpha-beta settles all the ties of a round before the next. Z3 lets a side's later preferences come first.
TIED_ACROSS_ROUNDS = "the order is chosen with the assignment in mind, even where the defender moves in between"


def asks_for_best(case):
    ask = case.get("ask", "best")
    return "best" in ([ask] if isinstance(ask, str) else ask)


def by_alpha_beta(question):
    with tuned(Tuning(forced=ALPHA_BETA)):
        return cardproof.ask(question)


@pytest.mark.parametrize("case", list(filter(asks_for_best, CASES)), ids=lambda case: case["name"])
def test_alpha_beta_finds_the_values_and_the_line_that_z3_does(case):
    with tuned(Tuning(forbidden=(ALPHA_BETA,))):
        usual = cardproof.ask(case)
    forced = by_alpha_beta(case)
    if usual.status == "optimal":
        assert (ALPHA_BETA in forced.route) == (not usual.unknowns and case["name"] not in TOO_WIDE_TO_LIST)
    assert (forced.status, forced.values) == (usual.status, usual.values)
    if case["name"] != TIED_ACROSS_ROUNDS:
        assert (forced.choices, forced.outcome, forced.trace) == (usual.choices, usual.outcome, usual.trace)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_the_routes_agree_on_open_boards_and_under_revisions(seed):
    dice = random.Random(seed)
    question = random_open_combat(dice, dice.choice([*RULE_SETS, *REVISIONS]))
    usual, forced = cardproof.ask(question), by_alpha_beta(question)
    assert (forced.status, forced.values) == (usual.status, usual.values)
    assert ALPHA_BETA in forced.route or usual.status != "optimal"
