"""`resolve` and `illegal` in compiled steps are held to what Z3 says of the same board."""

import pytest

import cardproof
from cardproof.queries.answering import answer_builder
from cardproof.queries.answering.verbs import best
from cardproof.solver.analyses import blame
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.search.tuning import Tuning, tuned

SPITE = {"name": "Imp", "power": 1, "toughness": 1, "text": "When this creature dies, it deals 1 damage to any target."}
BOARD = {"game": "mtg", "attackers": [SPITE], "blockers": ["Bear 2/2", "Elf 1/1"], "ask": "resolve"}
ASSIGNED, AIMED = {"assign": {"regular": {"Imp": {"Bear": 1}}}}, {"targets": {"Imp": ["Bear"]}}
ILLEGAL = BOARD | {"choices": {"assign": {"regular": {"Imp": {"Bear": 2}}}}}


def by_z3(question):
    with tuned(Tuning(forbidden=("alpha-beta",))):
        return cardproof.ask(question)


@pytest.mark.parametrize(
    ("more", "status"),
    [
        ({}, "depends"),
        ({"choices": ASSIGNED}, "depends"),
        ({"choices": ASSIGNED | AIMED}, "resolved"),
        ({"require": ["kills == 0", 'damage["Bear"] == 1']}, "resolved"),
        ({"require": ["kills == 3"]}, "impossible"),
        (ILLEGAL, "illegal"),
    ],
)
def test_both_routes_give_the_same_answer(more, status):
    answer = cardproof.ask(BOARD | more)
    assert answer == by_z3(BOARD | more)
    assert answer.status == status
    assert ("alpha-beta" in answer.route) == (status in ("depends", "resolved"))


@pytest.mark.parametrize("more", [{}, {"as": "defender"}, {"choices": ILLEGAL["choices"]}])
def test_both_routes_give_the_same_odds(more):
    question = BOARD | {"ask": {"odds": "kills == 1"}} | more
    assert cardproof.ask(question) == by_z3(question)


def test_a_search_that_stops_short_of_naming_every_open_decision_says_so():
    with tuned(Tuning(max_moves_to_name=0)):
        answer = cardproof.ask(BOARD)
    assert answer.open
    assert "may depend on more" in answer.warnings[-1]


def test_illegal_stands_if_there_is_no_time_for_its_reasons(monkeypatch):
    def running_out(*_):
        raise GaveUpError("the time limit ran out")

    monkeypatch.setattr(blame, "why_not", running_out)
    monkeypatch.setattr(answer_builder, "Grounding", running_out)
    answer = cardproof.ask(ILLEGAL)
    assert (answer.status, len(answer.because), answer.provisional) == ("illegal", 1, False)


def test_on_a_deep_board_the_summary_names_the_choice_without_which_there_is_a_play(monkeypatch):
    monkeypatch.setattr(blame, "MAX_VISITS", 0)
    answer = cardproof.ask(ILLEGAL | {"choices": ILLEGAL["choices"] | AIMED})
    assert answer.summary == cardproof.ask(ILLEGAL).summary
    assert len(answer.because) == 2


def test_a_choice_that_the_scenario_rules_out_is_illegal_with_no_grounding(monkeypatch):
    question = BOARD | {"choices": {"assign": {"regular": {"Elf": {"Bear": 1}}}}}
    monkeypatch.setattr(blame, "why_not", None)
    monkeypatch.setattr(answer_builder, "ground_for", None)
    answer = cardproof.ask(question)
    assert (answer.status, len(answer.because), answer.warnings) == ("illegal", 1, [])


def test_a_requirement_that_the_opponent_can_thwart_is_impossible_without_z3(monkeypatch):
    def running_out(*_):
        raise GaveUpError("the time limit ran out")

    for module, name in ((answer_builder, "why_not_promptly"), (answer_builder, "ground_for"), (best, "Grounding")):
        monkeypatch.setattr(module, name, running_out)
    question = BOARD | {
        "blockers": ["Bear 2/2 blocks any"],
        "ask": "best",
        "require": ["losses == 0", "player_damage > 0"],
    }
    answer = cardproof.ask(question)
    assert (answer.status, answer.because) == ("impossible", [])
    assert "has no reasons" in answer.warnings[-1]
