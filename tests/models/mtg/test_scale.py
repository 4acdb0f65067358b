"""Work is counted in solver checks and component sizes, never timed."""

import random

import pytest

import cardproof
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.search import cegar, optimise
from cardproof.solver.search.thresholds import cases
from cardproof.solver.search.tuning import Tuning, tuned
from cardproof.solver.smt.z3_adapter import Solver


def spy(monkeypatch, owner, name):
    calls, original = [], getattr(owner, name)
    monkeypatch.setattr(owner, name, lambda *args: calls.append(args) or original(*args))
    return calls


def spy_on_whole_solves(monkeypatch):
    """Both `optimise` and `minimax` start by looking for symmetries in the problem that they are given."""
    calls = spy(monkeypatch, optimise, "swaps_of")
    monkeypatch.setattr(cegar, "swaps_of", optimise.swaps_of)
    return calls


def wide_board(attackers, **rest):
    rng = random.Random(attackers)
    keywords = ["trample", "trample double strike", "trample deathtouch", "first strike"]
    return {
        "game": "mtg",
        "attackers": [f"{rng.randint(4, 9)}/5 {rng.choice(keywords)}" for _ in range(attackers)],
        "blockers": [f"2/{rng.randint(1, 3)} blocks A{n % attackers + 1}" for n in range(2 * attackers)],
        **rest,
    }


def test_power_900000_takes_about_as_many_checks_as_power_9(monkeypatch):
    checks, counts = spy(monkeypatch, Solver, "possible"), []
    for power in (9, 900_000):
        checks.clear()
        question = {
            "game": "mtg",
            "attackers": [f"{power}/7 double strike trample"],
            "blockers": ["5/5 indestructible"],
        }
        assert cardproof.ask(question).outcome.player_damage == 2 * power - 5
        counts.append(len(checks))
    assert counts[1] <= 2 * counts[0]


@pytest.mark.parametrize("life", [None, 20, 100, 170])
def test_each_fight_is_solved_by_itself_even_when_life_ties_them(monkeypatch, life):
    solved = spy_on_whole_solves(monkeypatch)
    assert cardproof.ask(wide_board(40, defender={"life": life})).status == "optimal"
    assert max(len(problem.variables) for (problem,) in solved) <= 6


def fights_against_the_clock(attackers, goals):
    """Each double striker wants to trample over at once, which would end the game before the others kill."""
    question = wide_board(attackers, defender={"life": 4}, ask={"best": goals})
    question["attackers"][::2] = ["6/5 trample double strike"] * (attackers // 2)
    return question


@pytest.mark.parametrize("goals", [["max player_damage", "max kills"], ["max lethal", "max kills"]])
def test_each_fight_is_solved_by_itself_even_when_the_goals_want_the_game_to_go_on(monkeypatch, goals):
    solved, knapsacks = spy_on_whole_solves(monkeypatch), spy(monkeypatch, cases, "best_within")
    outcome = cardproof.ask(fights_against_the_clock(20, goals)).outcome
    assert (outcome.lethal, outcome.lethal_early, outcome.kills) == (True, False, 40)
    assert knapsacks
    assert max(len(problem.variables) for (problem,) in solved) <= 6


def test_a_time_out_among_the_fights_still_gives_a_play_and_a_bound(monkeypatch):
    def out_of_time(*_):
        raise GaveUpError("the time limit ran out")

    question = fights_against_the_clock(8, ["max player_damage"])
    best = cardproof.ask(question).values
    monkeypatch.setattr(cases, "best_within", out_of_time)
    answer = cardproof.ask(question)
    assert answer.status == "unknown"
    assert answer.best_so_far.values <= best <= answer.bound


@pytest.mark.parametrize("life", [3, 12, 20, 40])
@pytest.mark.parametrize(
    "ask", ["best", {"best": ["max kills", "min lethal"]}, {"best": ["max lethal", "max player_damage"]}]
)
def test_solving_by_cases_gives_the_very_answer_of_solving_whole(life, ask):
    question = wide_board(6, defender={"life": life}, ask=ask)
    by_cases = cardproof.ask(question)
    with tuned(Tuning(forbidden=("thresholds",))):
        assert cardproof.ask(question) == by_cases
