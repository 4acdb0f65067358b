"""The clock here counts work: it moves on by one second each time that it is read."""

import json
from itertools import count

import pytest
from jsonschema import Draft7Validator

import cardproof
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.questions.question import read_question
from cardproof.solver import deadline, watchdog
from cardproof.solver.deadline import GaveUpError, time_limit
from cardproof.solver.rules import play
from cardproof.solver.smt.smtlib import Script
from cardproof.solver.terms import core as terms
from cardproof.solver.terms import rewriting
from cardproof.solver.terms.sorts import COUNT

COMBAT = {"game": "mtg", "attackers": ["5/5 trample double strike"], "blockers": ["2/2", "1/3"], "name": "a fight"}
COINS = {
    "game": "pokemon",
    "attacker": {"active": {"hp": 60}},
    "defender": {"active": {"hp": 60}, "bench": [{"hp": 30}, {"hp": 30}]},
    "attack": {"damage": 30, "after": [{"counters": 4, "to": "spread"}]},
}
QUESTIONS = {
    "best": COMBAT,
    "open blocks": {"game": "mtg", "attackers": ["3/3", "2/2"], "blockers": ["2/2 blocks any"] * 2, "as": "defender"},
    "assumed block": {"game": "mtg", "attackers": ["3/3 flying attacks any"], "blockers": ["5/5"]},
    "illegal": COMBAT | {"choices": {"assign": {"first": {"A1": {"player": 5}}}}},
    "resolve": COMBAT | {"ask": "resolve", "rules": "2020-01-01"},
    "can": COMBAT | {"ask": {"can": "kills == 2"}},
    "prove": COMBAT | {"ask": {"prove": "player_damage <= 5"}},
    "plays": COMBAT | {"ask": {"plays": 3}},
    "pareto": COMBAT | {"ask": {"pareto": ["max player_damage", "min kills"]}},
    "odds": COINS | {"ask": {"odds": 'prizes_taken["attacker"] == 1'}},
    "unread text": {
        "game": "vision",
        "board": [{"name": "X", "controller": "opponent"}],
        "text": "目標の〔キャラクター１体〕を破棄する。その後、踊る。",
        "ask": {"can": "playable"},
    },
}


@pytest.fixture
def clock(monkeypatch):
    monkeypatch.setattr(deadline, "monotonic", count(1).__next__)
    monkeypatch.setattr(watchdog, "SECONDS_BETWEEN_LOOKS", None)  # or a slow machine would read it more often
    return deadline.monotonic


@pytest.fixture
def checking_at_every_step(monkeypatch):
    for module in (deadline, play, rewriting, terms):
        monkeypatch.setattr(module, "is_time_to_check", lambda: True)


@pytest.fixture
def answer_schema(run):
    return Draft7Validator(json.loads(run("schema", "answer").out))


@pytest.mark.usefixtures("checking_at_every_step")
@pytest.mark.parametrize("question", QUESTIONS.values(), ids=QUESTIONS)
def test_wherever_time_runs_out_the_answer_is_unknown_or_the_true_verdict(question, clock, answer_schema):
    start = clock()
    whole = cardproof.ask(question, timeout=10**9)
    work, statuses = clock() - start, set()
    for seconds in {1, 2, 3, *range(4, work, work // 25 + 1), *range(max(1, work - 3), work), 2 * work + 10}:
        answer = cardproof.ask(question, timeout=seconds)
        answer_schema.validate(answer.to_dict())
        assert (answer.name, answer.game, answer.rules) == (whole.name, whole.game, whole.rules)
        assert answer.status == "unknown" or (answer.status, answer.outcome) == (whole.status, whole.outcome)
        assert answer.status == "unknown" or answer.provisional >= whole.provisional
        statuses.add(answer.status)
    assert statuses == {"unknown", whole.status}


@pytest.mark.usefixtures("clock", "checking_at_every_step")
@pytest.mark.parametrize("seconds", [1, 2, 30, 1_000, 20_000])
def test_wherever_time_runs_out_check_and_diff_say_that_they_are_not_complete(seconds):
    reports = (
        cardproof.check("mtg", timeout=seconds),
        cardproof.diff("mtg", "2020-01-01", "2024-11-08", timeout=seconds),
        cardproof.diff("mtg", "2020-01-01", "2024-11-08", best="max kills", timeout=seconds),
    )
    assert [report.incomplete for report in reports] == [True] * 3


@pytest.mark.usefixtures("clock")
def test_one_rule_that_would_build_too_many_terms_is_stopped_among_them(monkeypatch):
    built, build = count(), terms.Term.__init__
    monkeypatch.setattr(terms.Term, "__init__", lambda *args: (next(built), build(*args))[1])
    question = {"game": "mtg", "attackers": ["7/7"], "blockers": ["1/1"] * 300, "rules": "2020-01-01"}
    assert cardproof.ask(question, timeout=1000).status == "unknown"
    assert 10_000 < next(built) <= 64 * 1000


@pytest.mark.usefixtures("clock")
def test_writing_a_long_script_is_stopped_too():
    shares = [COUNT.fresh(0)[1] for _ in range(1000)]
    with time_limit(3), pytest.raises(GaveUpError):
        Script().assertion(shares)


@pytest.mark.usefixtures("clock", "checking_at_every_step")
def test_a_fact_whose_reading_was_cut_short_can_be_read_again():
    builder = AnswerBuilder(read_question(COMBAT | {"ask": {"can": "kills == 2"}}))
    setting = builder.question.setting
    whole = builder.sought(lambda each: [builder.condition(builder.claim(), each)])
    again = play.Play(setting.rules, setting.board)
    again.choices = whole.choices
    with time_limit(3), pytest.raises(GaveUpError):
        builder.condition(builder.claim(), again)
    assert builder.condition(builder.claim(), again) is True
