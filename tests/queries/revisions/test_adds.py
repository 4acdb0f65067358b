"""Rules that add to a fact, in revision files."""

import pytest
import yaml
from jsonschema import Draft7Validator

import cardproof
from cardproof.queries.schemas import json_schema
from cardproof.solver.search.tuning import Tuning, tuned

CHARGE = {"adds": "current_power[creature, step]", "when": 'has[creature, "trample"]', "value": 1}
RAGE = {"adds": "current_power[creature]", "when": "creature in attackers", "value": 2}
STURDY = {"adds": "current_toughness[creature, step]", "when": "creature in blockers", "value": 2}
BLOCKED = {"adds": "current_power[c, step]", "when": "c in attackers and is_blocked[c]", "value": 5}


def grant(keyword, when="creature in attackers"):
    return {"adds": f'has[creature, "{keyword}"]', "when": when, "value": True}


def document(*rules, **more):
    added = [{"id": f"house.{n}", "says": f"House rule {n}.", **rule} for n, rule in enumerate(rules, 1)]
    return {"game": "mtg", "add": added, **more}


@pytest.fixture
def revision(saved):
    return lambda *rules, name="house.yaml", **more: str(saved(yaml.safe_dump(document(*rules, **more)), name))


def fight(rules, attacker, *blockers, **rest):
    return cardproof.ask({"game": "mtg", "rules": rules, "attackers": [attacker], "blockers": list(blockers), **rest})


def cited(answer):
    return [reason.rule for reason in answer.because if reason.rule and reason.rule.startswith("house")]


def test_two_pumps_add_up_and_each_is_told_once(revision):
    answer = fight(revision(CHARGE, RAGE), "2/2 trample, double strike")
    assert answer.outcome.player_damage == 10
    assert [(line.step, line.rule, line.text) for line in answer.trace if line.rule.startswith("house")] == [
        ("first-strike damage", "house.1", "A1 gets +1/+0. House rule 1."),
        ("first-strike damage", "house.2", "A1 gets +2/+0. House rule 2."),
    ]


def test_because_names_only_the_parts_that_are_needed(revision):
    rules = revision(*({"adds": "combat_damage[c, step]", "value": n} for n in (1, 4)))
    answer = fight(rules, "2/2", ask={"prove": "player_damage >= 6"})
    assert (answer.status, cited(answer)) == ("proved", ["house.2"])
    assert cited(fight(rules, "2/2", ask={"prove": "player_damage == 7"})) == ["house.1", "house.2"]


def test_a_part_is_added_to_whatever_is_decided_and_can_be_overridden_or_replaced(revision):
    fixed = {"decides": "current_power[creature, step]", "value": 7, "overrides": "122.1a-power"}
    assert fight(revision(RAGE, fixed), "2/2").outcome.player_damage == 9
    assert fight(revision(RAGE, CHARGE | {"overrides": "house.1"}), "2/2 trample").outcome.player_damage == 3
    revision(RAGE, name="base.yaml")
    halved = revision(base="base.yaml", replace=[{"id": "house.1", "says": "Less.", "value": 1}])
    assert fight(halved, "2/2").outcome.player_damage == 3


def test_a_fact_that_nothing_decides_is_still_a_gap(revision):
    assert fight(revision(RAGE, remove=["122.1a-power"]), "2/2").status == "undecided"


@pytest.mark.parametrize(
    ("rule", "can_block"),
    [
        (RAGE, True),
        (BLOCKED, False),
        (RAGE | {"adds": "current_power[creature, step]", "when": 'creature in attackers and step == "first"'}, False),
        (RAGE | {"adds": "current_power[c, step]", "when": "c in attackers and in_combat[c, step]"}, False),
    ],
)
def test_skulk_sees_what_is_added_before_blocks_and_nothing_later(revision, rule, can_block):
    answer = fight(revision(rule), "1/1 skulk", "3/3 blocks any", ask={"can": "player_damage == 0"})
    assert answer.status == ("possible" if can_block else "impossible")


def test_added_toughness_outlasts_a_change_between_the_steps(revision):
    shrinking = {"power": 1, "toughness": 4, "after_first_strike": {"toughness": 2}}
    assert fight(revision(), "2/1 first strike", shrinking).outcome.kills == 1
    answer = fight(revision(STURDY), "2/1 first strike", shrinking)
    assert (answer.outcome.kills, answer.outcome.losses) == (0, 1)


def test_a_part_follows_a_keyword_that_is_gained_between_the_steps(revision):
    attacker = {"power": 2, "toughness": 2, "keywords": ["double strike"]}
    attacker["after_first_strike"] = {"keywords": ["double strike", "trample"]}
    assert fight(revision(CHARGE), attacker).outcome.player_damage == 5


@pytest.mark.parametrize(
    ("keyword", "blocker", "claim"),
    [
        ("Flying", "1/1 blocks any", "player_damage == 3"),
        ("lure", "1/1 blocks any", "player_damage == 0"),
        ("first strike", "9/3", "losses == 0"),
        ("deathtouch", "0/9", "kills == 1"),
        ("protection from creatures", "9/9 blocks A1", "losses == 0"),
    ],
)
def test_every_rule_sees_a_granted_keyword(revision, keyword, blocker, claim):
    assert fight(revision(), "3/3", blocker, ask={"prove": claim}).status == "refuted"
    answer = fight(revision(grant(keyword)), "3/3", blocker, ask={"prove": claim})
    assert (answer.status, cited(answer)) == ("proved", ["house.1"])


def test_one_rule_sees_the_keyword_that_another_grants(revision):
    answer = fight(revision(CHARGE, grant("trample", 'has[creature, "flying"]')), "3/3 flying", "0/1 reach")
    assert answer.outcome.player_damage == 3
    assert "A1 gains trample. House rule 2." in [line.text for line in answer.trace]


def test_a_rule_can_take_a_keyword_away(revision):
    grounded = {"decides": 'has[creature, "flying"]', "value": False}
    assert fight(revision(grounded), "3/3 flying", "1/1").outcome.player_damage == 0


def test_a_flag_that_needs_all_its_parts_cites_the_one_that_fails(revision):
    rules = revision({"adds": "may_block[blocker, attacker]", "value": "power[blocker] > 0"})
    answer = fight(rules, "3/3", "0/1 blocks any")
    assert [line.text for line in answer.trace if line.rule == "house.1"] == ["B1 cannot block A1. House rule 1."]
    assert "house.1" in fight(rules, "3/3", "0/1").warnings[0]


def test_check_finds_no_conflict_between_parts_and_finds_an_idle_one(revision):
    idle = RAGE | {"when": "toughness[creature] < 0"}
    report = cardproof.check("mtg", revision(BLOCKED, CHARGE, idle))
    assert [(each.kind, each.rules) for each in report.findings if each.kind != "ruling"] == [("dead", ["house.3"])]


def test_diff_blames_a_pump_and_a_grant_each_for_its_own(revision):
    report = cardproof.diff("mtg", "2024-11-08", revision(CHARGE, grant("deathtouch", 'has[creature, "flying"]')))
    assert {("house.1",), ("house.2",)} <= {tuple(each.rules) for each in report.changes}


@pytest.mark.parametrize(
    ("rule", "said"),
    [
        ({"adds": "dies[it, step]", "value": True}, "nothing can be added to it; write 'decides: "),
        ({"adds": "assignment[it, step]", "value": 1}, "write 'restricts: "),
        ({"adds": "combat_damage[it, step]", "value": -1}, "what is added to combat_damage is 0 or more"),
        (RAGE | {"decides": "current_power[creature]"}, "exactly one of"),
        (RAGE | {"overrides": "122.1a-power"}, "needs no override"),
        ({"adds": "has[creature, keyword]", "value": True}, "must name one keyword"),
        ({"adds": "has[creature]", "value": True}, "must name one keyword"),
        (grant("flyng"), "did you mean 'flying'"),
        (grant("banding"), "no rule can give or take"),
        (grant("swampwalk"), "no rule can give or take"),
    ],
)
def test_a_mistaken_part_is_refused_by_name(revision, rule, said):
    with pytest.raises(cardproof.QuestionError, match=said):
        fight(revision(rule), "2/2")


@pytest.mark.parametrize(
    ("attacker", "grants", "poison"),
    [("2/2", 1, 1), ("2/2", 2, 2), ("2/2 toxic 1", 1, 2), ("2/2 toxic 1, toxic 1, toxic 3", 1, 6)],
)
def test_each_grant_of_a_numbered_keyword_is_one_more_copy(revision, attacker, grants, poison):
    rules = revision(*[grant("toxic 1")] * grants)
    assert fight(rules, attacker).outcome.poison == poison
    with tuned(Tuning(forced="alpha-beta")):
        assert fight(rules, attacker).outcome.poison == poison


def test_a_keyword_that_stands_for_text_cannot_be_granted(revision):
    with pytest.raises(cardproof.QuestionError, match=r"house\.1 is about bushido 2, which no rule can give"):
        fight(revision(grant("bushido 2")), "1/1", "2/3")


def test_a_numbered_keyword_can_be_taken_away_but_not_granted_as_well(revision):
    cured = {"decides": 'has[creature, "toxic 1"]', "when": "power[creature] > 1", "value": False}
    poison = [fight(revision(cured), f"{power}/2 toxic 1, toxic 1, toxic 3").outcome.poison for power in (1, 2)]
    assert poison == [5, 3]
    with pytest.raises(cardproof.QuestionError, match="both decide and add toxic 1"):
        fight(revision(cured, grant("toxic 1")), "2/2")


def test_the_schema_offers_adds_for_the_facts_that_combine():
    schema = json_schema("revision")
    Draft7Validator(schema).validate(document(CHARGE, grant("flying")))
    offered = str(schema["definitions"]["mtg.add"]["properties"]["adds"])
    assert "current_power[creature, step]" in offered
    assert "dies[" not in offered
