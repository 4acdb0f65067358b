"""Every route of the search against the whole game tree, also under revisions that no hint was written for.

CARDPROOF_SEEDS=1000 makes it a long run.
"""

import os
import random
from contextlib import suppress
from functools import cache
from pathlib import Path

import pytest

import cardproof
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answering.verbs.best import problem_of
from cardproof.queries.answering.verbs.goals import read_goals
from cardproof.queries.questions.question import read_question
from cardproof.solver.search.solve import recording_routes, solve
from cardproof.solver.search.tuning import Tuning, tuned
from tests.models.mtg.boards import RULE_SETS, some
from tests.models.mtg.measures import random_goals
from tests.solver.enumeration import GameTree, TooLargeError
from tests.solver.tunings import NAMES, forcing

SEEDS = range(max(12, int(os.environ.get("CARDPROOF_SEEDS", "0"))))
HERE = Path(__file__).parent
REVISIONS = (
    *map(str, sorted(HERE.glob("revisions/*.yaml"))),
    str(HERE.parents[2] / "examples/revisions/finish-one-first.yaml"),
)
KEYWORDS = {"trample": 0.6, "double strike": 0.25, "first strike": 0.1, "deathtouch": 0.15, "banding": 0.1}


def random_question(rng, rules):
    """Two or three small fights, with the defender's life within reach."""

    def creature(name, most_power):
        size = {"power": rng.randint(1, most_power), "toughness": rng.randint(1, 2)}
        return {"name": name, **size, "keywords": some(rng, KEYWORDS)}

    is_open, fights = rng.random() < 0.5, rng.randint(2, 3)
    blockers = [creature(f"B{n}", 2) for n in range(2 if is_open else fights + 1)]
    return {
        "game": "mtg",
        "rules": rules,
        "attackers": [creature(f"A{n}", 3) for n in range(fights)],
        "blockers": [each | {"blocks": "any" if is_open else f"A{n % fights}"} for n, each in enumerate(blockers)],
        "defender": {"life": rng.randint(1, 5)},
        "as": rng.choice(["attacker", "defender"]),
        "ask": {"best": random_goals(rng, rng.randint(1, 2))},
        "require": rng.choice([[], [], [], ["not lethal"], ["kills"]]),
    }


@cache
def problem_and_tree(rule_sets, seed):
    """The first board drawn that has a choice to make, and not too many plays to lay out."""
    rng = random.Random(f"routes {seed}")
    while True:
        builder = AnswerBuilder(read_question(random_question(rng, rule_sets[seed % len(rule_sets)]), None))
        problem = problem_of(builder, builder.ground(), read_goals(builder))
        if rng.random() < 0.3:
            problem = problem.cooperative()  # as `can` and `prove` have it
        with suppress(TooLargeError):
            if problem.variables:
                return problem, GameTree(problem, most_plays=100)


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("rule_sets", [RULE_SETS, REVISIONS], ids=["built in", "revised"])
def test_each_route_finds_a_line_of_best_play(rule_sets, name):
    times_taken = 0
    for seed in SEEDS:
        problem, tree = problem_and_tree(rule_sets, seed)
        with tuned(forcing(name)), recording_routes() as route:
            line = solve(problem)
        assert (line is not None) == bool(tree.value and tree.value[0]), f"seed {seed}, by {route}"
        assert line is None or tree.is_best_play(line), f"seed {seed}, by {route}"
        times_taken += name in route
    assert times_taken


@pytest.mark.parametrize(
    ("changes", "route"),
    [
        ({}, ["optimise"]),
        ({"as": "defender"}, ["opponent", "optimise"]),
        (
            {"attackers": ["4/4", "4/4"], "blockers": ["2x 2/3 blocks A1", "2x 2/3 blocks A2"]},
            ["components", "optimise"],
        ),
        ({"ask": {"prove": "kills <= 1"}}, ["optimise"]),
        ({"ask": {"plays": 2}}, []),
    ],
)
def test_an_answer_records_its_route(changes, route):
    answer = cardproof.ask({"game": "mtg", "attackers": ["4/4"], "blockers": ["2/3", "2/3"]} | changes)
    assert answer.route == answer.to_dict()["route"] == route


def test_answers_that_differ_only_in_their_routes_are_equal():
    question = {"game": "mtg", "attackers": ["4/4"], "blockers": ["2/3", "2/3"]}
    with tuned(Tuning(forced="minimax")):
        by_minimax = cardproof.ask(question)
    assert (by_minimax.route, by_minimax) == (["minimax"], cardproof.ask(question))
