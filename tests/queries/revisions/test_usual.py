"""`usual`: what a fact would be without the rule that reads it."""

import pytest

import cardproof
from cardproof.models.mtg.fields import damage
from cardproof.queries.questions.question import read_question
from cardproof.solver.analyses.coverage import is_live

HIT = {"id": "house.1", "decides": "incoming_damage[source, recipient, step]", "overrides": ["510.2"]}
LESS = HIT | {"value": "max(0, usual - 1)"}
TWICE = HIT | {"id": "house.2", "value": "2 * usual"}
PUMP = {"id": "house.pump", "adds": "current_power[c, step]", "when": "c in attackers", "value": 1}
DOUBLED = PUMP | {"id": "house.double", "value": "usual"}


def fight(rules, attacker, *blockers, **rest):
    return cardproof.ask({"game": "mtg", "rules": rules, "attackers": [attacker], "blockers": list(blockers), **rest})


@pytest.mark.parametrize(
    ("rules", "damage"),
    [
        ([LESS], 4),
        ([LESS, TWICE | {"overrides": ["house.1"]}], 8),
        ([LESS | {"overrides": ["house.2"]}, TWICE], 9),
        ([LESS, LESS | {"id": "house.2"}], 3),
        ([LESS | {"when": "usual > 5"}], 5),
        ([PUMP, DOUBLED], 12),
        ([PUMP, TWICE | {"decides": "current_power[c]", "overrides": ["122.1a-power"]}], 11),
    ],
)
def test_rules_build_on_the_value_without_them(revised, rules, damage):
    assert fight(revised(add=rules), "5/5").outcome.player_damage == damage


def test_two_rules_whose_order_matters_and_is_not_stated_conflict(revised):
    answer = fight(revised(add=[LESS, TWICE]), "5/5")
    assert (answer.status, [each.rule for each in answer.because]) == ("undecided", ["house.1", "house.2"])


def test_it_agrees_with_an_exception_that_it_does_not_override(revised):
    assert fight(revised(add=[LESS]), "5/5 red", "0/1 protection from red").outcome.kills == 0


def test_the_reasons_have_the_rule_and_the_one_beneath_it(revised):
    answer = fight(revised(add=[TWICE]), "5/5", ask={"prove": "player_damage == 10"})
    assert {"house.2", "510.2"} <= {each.rule for each in answer.because}


def test_a_doubled_size_counts_before_blocks(revised):
    rules, ask = revised(add=[PUMP, DOUBLED]), {"can": "player_damage == 0"}
    blocks = [fight(rules, "1/1 skulk", f"{power}/9 blocks any", ask=ask).status for power in (4, 5)]
    assert blocks == ["possible", "impossible"]


def test_a_replacement_reads_the_rule_that_it_replaces_through_any_number_of_files(revised):
    first = revised(file="first.yaml", replace=[{"id": "510.2", "value": "usual + 1 if usual > 0 else 0"}])
    second = revised(base=first, replace=[{"id": "510.2", "value": "usual * 10"}])
    assert [fight(rules, "5/5").outcome.player_damage for rules in (first, second)] == [6, 60]


def test_a_replaced_restriction_can_be_tightened(revised):
    holds = "usual and all(assignment[creature, step][r] != 2 for r in recipients[creature])"
    answer = fight(revised(replace=[{"id": "510.1", "holds": holds}]), "3/9", "0/5", "0/5", ask={"plays": 9})
    assert len(answer.plays) == 2


@pytest.mark.parametrize("id", ["702.16e", "122.1a-power"])
def test_replacing_a_rule_with_its_usual_value_changes_nothing(revised, id):
    rules = revised(base="2024-11-08", replace=[{"id": id, "value": "usual"}])
    assert cardproof.diff("mtg", "2024-11-08", rules).status == "same"


def test_a_rule_that_is_read_only_as_usual_is_not_dead(revised):
    setting = read_question({"game": "mtg", "attackers": ["3/3"], "rules": revised(add=[TWICE])}).setting
    assert is_live(setting, setting.rules.rules["510.2"], lambda play: [damage(play, "player")])


def test_a_new_restriction_has_no_usual(revised):
    with pytest.raises(cardproof.QuestionError, match=r"house\.yaml:\d+: .*a choice has no 'usual'"):
        fight(revised(add=[{"id": "house", "restricts": "assignment[c, step]", "holds": "usual"}]), "1/1")


def test_a_word_processors_dash_is_a_minus_but_not_in_a_name(revised):
    attacker = {"name": "A–×", "power": 5, "toughness": 5}
    rules = revised(add=[HIT | {"when": "source == “A–×”", "value": "max(0, usual – 2)"}])
    assert fight(rules, attacker).outcome.player_damage == 3
