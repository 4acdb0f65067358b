"""Every verb, on a game with a loop."""

import json
import re

import pytest
from jsonschema import Draft7Validator

import cardproof
from tests.examples.siege.brute_force import REVISION

SIEGE = {"game": "siege", "troops": 3, "gate": 5}
ENDLESS = {**SIEGE, "troops": "any"}


@pytest.fixture
def revised(saved):
    return lambda change: str(saved(f"{{game: siege, name: house, says: House., base: second, {change}}}", "h.yaml"))


def test_the_trace_follows_the_laps_and_gives_causes_before_effects():
    answer = cardproof.ask({**SIEGE, "choices": {"wave": {1: {"ram": 1}, 2: {"ram": 2}}}, "ask": "resolve"})
    assert [line.rule for line in answer.trace] == ["1", *"2346", "8", "9", "10", *"2346", "8", "9"]
    assert (answer.trace[-2].step, answer.trace[-2].text) == ("damage", "Lap 2: gate_left_after_damage is 0.")


def test_a_choice_for_a_lap_that_never_comes_is_ignored_with_a_warning():
    answer = cardproof.ask({**SIEGE, "choices": {"wave": {1: {"ram": 3}, 2: {"ram": 1}}}})
    assert list(answer.choices["wave"]) == ["1"]
    assert "does not come up" in answer.warnings[0]


def test_a_choice_is_held_to_the_state_of_its_own_lap():
    answer = cardproof.ask({**SIEGE, "choices": {"wave": {1: {"ram": 2}, 2: {"ram": 2}}}})
    assert (answer.status, answer.provisional) == ("illegal", False)
    assert {"2", "3"} <= {reason.rule for reason in answer.because}


def test_the_bound_on_laps_never_stands_in_for_a_reason():
    answer = cardproof.ask({**SIEGE, "gate": 100, "ask": {"can": "falls"}})
    assert (answer.status, answer.provisional) == ("impossible", False)
    assert "the raider has 3 troops" in [reason.text for reason in answer.because]


def test_unknowns_are_proved_over_and_solved_for():
    anything = {**SIEGE, "troops": "0..4", "gate": "any", "oil": "any", "masons": "any"}
    proof = cardproof.ask({**anything, "ask": {"prove": "gate - gate_left <= 2 * troops"}})
    assert (proof.status, proof.provisional) == ("proved", False)
    fewest = cardproof.ask({**SIEGE, "troops": "0..4", "oil": 1, "require": ["falls"], "ask": {"best": ["min troops"]}})
    assert (fewest.values, fewest.provisional) == ([4], False)


def test_resolve_odds_and_pareto_work():
    assert cardproof.ask({**SIEGE, "ask": "resolve"}).open[0] == 'wave["1"]'
    assert [cardproof.ask({**SIEGE, "oil": oil, "ask": {"odds": "falls"}}).odds for oil in (0, 1)] == [1, 0]
    front = cardproof.ask({**SIEGE, "gate": 4, "ask": {"pareto": ["max gate_left", "max troops_left"]}}).front
    assert [play.values for play in front] == [[0, 1], [2, 0]]


@pytest.mark.parametrize("ask", [{"can": "falls"}, {"prove": "not falls"}, {"best": ["min gate_left"]}])
def test_a_verdict_over_plays_that_are_cut_off_is_never_firm(ask):
    question = {**ENDLESS, "gate": 37, "ask": ask}
    assert "after lap 6" in cardproof.ask(question).summary
    assert cardproof.ask(question, strict=True).status == "unknown"


def test_a_witness_is_firm_only_if_it_ends_within_the_bound():
    assert not cardproof.ask({**ENDLESS, "ask": {"can": "falls"}}).provisional
    assert cardproof.ask({**ENDLESS, "gate": 37, "ask": {"can": "troops_left > 0 and not falls"}}).provisional


def test_check_and_diff_cover_every_lap(saved):
    assert cardproof.check("siege").status == "consistent"
    [change] = cardproof.diff("siege", "first", "second").changes
    assert (change.rules, change.witness["oil"], change.witness["masons"]) == (["11"], 1, 1)
    assert cardproof.diff("siege", "second", str(saved(REVISION)), best="min gate_left").status == "different"
    changes = cardproof.diff("siege", "second", str(saved(REVISION))).changes
    assert {rule for change in changes for rule in change.rules} == {"f1", "f2"}


def test_a_loop_that_need_not_end_is_neither_consistent_nor_the_same(revised):
    endless = revised("remove: [3]")
    report = cardproof.check("siege", endless)
    assert (report.status, "cut off" in report.warnings[0]) == ("unknown", True)
    assert cardproof.diff("siege", "second", endless, watch=["falls"]).status != "same"


def test_a_gap_or_a_conflict_in_a_later_lap_is_undecided(revised):
    clash = revised("add: [{id: x, says: X., decides: blow, when: troops_left == 0 and gate_left == 1, value: 0}]")
    assert cardproof.ask({**SIEGE, "rules": clash}).summary.endswith('6 and x disagree on blow["damage, lap 2"].')
    assert cardproof.ask({**SIEGE, "gate": 4, "rules": clash}).status == "optimal"
    assert [each.kind for each in cardproof.check("siege", revised("remove: [9]")).findings][:1] == ["gap"]


def test_a_revision_that_reads_a_later_step_is_refused_by_name(revised):
    early = revised("add: [{id: x, says: X., restricts: wave, holds: blow > 0}]")
    with pytest.raises(cardproof.QuestionError, match="blow is read in the step 'assault'"):
        cardproof.ask({**SIEGE, "rules": early})


def test_an_export_says_where_play_is_cut_off():
    assert "left out: what happens after lap 3" in cardproof.export({**SIEGE, "ask": {"can": "falls"}})


def test_the_graph_has_the_loop_and_answers_are_drawn_and_fit_the_schema(run):
    assert '"repair" -> "assault"' in run("graph", "siege", "--format", "dot").out
    answer = cardproof.ask(SIEGE)
    assert "Lap 3: " in answer._repr_html_()
    assert Draft7Validator(json.loads(run("schema", "answer").out)).is_valid(answer.to_dict())
    assert Draft7Validator(json.loads(run("schema", "question").out)).is_valid({**SIEGE, "choices": answer.choices})


def test_a_step_of_the_loop_that_is_never_played_is_not_drawn_as_passed(run, saved):
    question = saved("{game: siege, troops: 1, gate: 2}")
    [repair] = re.findall(
        r"<b>repair</b>.*:::(\w+)", run("graph", "siege", "--question", question, "--format", "mermaid").out
    )
    assert repair == "skipped"
