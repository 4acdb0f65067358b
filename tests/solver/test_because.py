"""Each set of reasons is checked by grounding again with plain constants in place of the switches."""

import random

import pytest

import cardproof
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.questions.question import read_question
from cardproof.solver.analyses import unsat_core as because
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.rules.modes import Mode
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.search.solve import solve
from cardproof.solver.terms.logic import not_
from tests.models.mtg.boards import random_combat
from tests.models.vision.boards import random_situation

WARDED = {
    "game": "vision",
    "board": [{"name": "Hero"}, {"name": "Ward", "type": "equipment", "set_on": "Hero", "protects": True}],
    "effect": {
        "sequence": [
            {"name": "A", "do": "discard", "target": {"type": "equipment"}},
            {"name": "B", "do": "damage", "object": {"holder_of": "A"}},
        ]
    },
    "ask": {"can": 'resolves["B"]'},
}
SHORT_TRAMPLE = {
    "game": "mtg",
    "attackers": ["7/7 trample"],
    "blockers": ["2/2"],
    "choices": {"assign": {"regular": {"A1": {"B1": 1, "player": 6}}}},
    "ask": {"can": "True"},
}


def as_cited(reason):
    return reason.id if isinstance(reason, Rule) else str(reason.message)


def has_a_counterexample(question, kept):
    builder = AnswerBuilder(read_question(question))
    grounding = Grounding(builder.question.setting, Mode(lambda reason: as_cited(reason) in kept))
    claim = builder.condition(builder.claim(), grounding.play)
    wanted = claim if "can" in question["ask"] else not_(claim)
    return solve(grounding.problem([wanted], break_ties=False).cooperative().pruned()) is not None


def questions():
    yield from (WARDED, SHORT_TRAMPLE)
    for seed in range(12):
        situation = random_situation(random.Random(seed), ("wiki", "printed", "2010-03-13")[seed % 3])
        resolves = cardproof.ask({**situation, "ask": {"best": ['max resolves["K0"]']}}).values[0]
        yield {**situation, "ask": {"prove": f'resolves["K0"] + failed["K0"] <= 1 and resolves["K0"] <= {resolves}'}}
    for seed in range(6):
        combat = random_combat(random.Random(seed), "2024-11-08")
        yield {**combat, "ask": {"can": "player_damage > 40"}}


@pytest.mark.parametrize("question", list(questions()))
def test_the_reasons_suffice_and_each_is_needed(question):
    answer = cardproof.ask(question)
    reasons = {reason.rule or reason.text for reason in answer.because}
    assert answer.status in ("impossible", "illegal", "proved")
    assert not has_a_counterexample(question, reasons)
    assert [each for each in reasons if not has_a_counterexample(question, reasons - {each})] == []


def test_the_warded_character_is_explained_by_the_ward_and_the_order_of_checks():
    because = cardproof.ask(WARDED).to_dict()["because"]
    assert {"given": "Ward makes its holder untargetable"} in because
    assert [each["rule"] for each in because if each.get("rule") in ("ward", "R3.ward", "R0")] == [
        "ward",
        "R3.ward",
        "R0",
    ]


def test_a_short_trample_is_explained_by_the_trample_rule():
    assert {"702.19b", "120.6"} <= {reason.rule for reason in cardproof.ask(SHORT_TRAMPLE).because}


def test_reasons_that_could_not_be_pared_down_say_so(monkeypatch):
    monkeypatch.setattr(because, "MAX_SECONDS", 0)
    answer = cardproof.ask(WARDED)
    assert answer.status == "impossible"
    assert "some may be idle" in answer.warnings[0]


def test_a_number_that_is_left_out_is_worded_as_0():
    answer = cardproof.ask({"game": "mtg", "attackers": ["1/1"], "blockers": ["0/2"], "ask": {"can": "kills > 0"}})
    assert "the damage on B1 before combat is 0" in [reason.text for reason in answer.because]
