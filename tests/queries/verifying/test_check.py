import json
from pathlib import Path

import pytest

import cardproof
from cardproof.models.kit.registry import find_game, game_names

BUILT_IN = [(game, each.name) for game in game_names() for each in find_game(game).rule_sets]


@pytest.mark.parametrize(("game", "rules"), [each for each in BUILT_IN if each[1] != "as-written"])
def test_every_built_in_rule_set_but_one_is_consistent(game, rules):
    report = cardproof.check(game, rules)
    assert (report.status, report.findings) == ("consistent", [])


def test_the_source_as_written_contradicts_itself_and_each_witness_is_undecided():
    findings = cardproof.check("vision", "as-written").findings
    assert {(each.kind, *each.rules) for each in findings} == {
        ("conflict", "R3.ward", "T2.ward"),
        ("conflict", "R3", "T2"),
        ("conflict", "T3", "F2"),
        ("conflict", "T3", "Q259"),
        ("conflict", "T3", "M3.target"),
    }
    for finding in findings:
        answer = cardproof.ask({**finding.witness, "rules": "as-written"})
        assert (answer.status, [reason.rule for reason in answer.because]) == ("undecided", finding.rules)


def attacker(**keys):
    return {"name": "A1", "power": 0, "toughness": 1, **keys}


def combat(*attackers, **keys):
    return {"game": "mtg", "attackers": list(attackers), **keys, "ask": "resolve"}


def rule(**keys):
    return {"id": "house", "says": "Planted.", **keys}


PLANTED = {
    "conflict": (
        {"add": [rule(decides="strikes[c, step]", when='has[c, "lifelink"] and power[c] > 6', value=False)]},
        ["house", "510.4"],
        combat(attacker(power=7, keywords=["lifelink"])),
    ),
    "gap": (
        {"replace": [{"id": "510.1a", "says": "Planted.", "when": "power[creature] != 3", "value": 0}]},
        ["613.11", "510.1a"],
        combat(attacker(power=3)),
    ),
    "stuck": (
        {
            "add": [
                rule(restricts="assignment[c, step]", holds="all(assignment[c, step][r] < 5 for r in recipients[c])")
            ]
        },
        ["510.1", "house"],
        combat(attacker(power=5)),
    ),
    "dead": (
        {"add": [rule(decides="strikes[c, step]", when="toughness[c] < 1", value=True, overrides=["702.4b"])]},
        ["house"],
        None,
    ),
    "cycle": (
        {
            "add": [
                rule(decides="dies[c, s]", value=True, overrides=["other"]),
                rule(id="other", decides="dies[c, s]", value=True, overrides=["house"]),
            ]
        },
        ["house", "other"],
        None,
    ),
    "invariant": (
        {
            "add": [
                rule(decides="dies[c, s]", when="c in creatures and power[c] == 40", value=True, overrides=["704.5f"])
            ]
        },
        ["506.1", "house"],  # it dies only because a damage step takes place
        combat(attacker(power=40), choices={"assign": {"regular": {"A1": {"player": 40}}}}),
    ),
    "ruling": (
        {"replace": [{"id": "702.164c", "says": "Planted.", "value": 1}]},
        ["702.164c"],
        {"name": "toxic values add up", "game": "mtg", "attackers": ["2/2 toxic 2 toxic 1"]},
    ),
}


@pytest.mark.parametrize("kind", PLANTED)
def test_a_planted_fault_is_found_with_its_smallest_witness(kind, saved):
    changes, rules, witness = PLANTED[kind]
    path = saved(json.dumps({"game": "mtg", "name": "planted", "base": "2024-11-08", **changes}))
    finding = next(
        each for each in cardproof.check("mtg", path).findings if (each.kind, {*each.rules}) == (kind, {*rules})
    )
    assert (finding.witness and {key: value for key, value in finding.witness.items() if key != "expect"}) == witness


def test_a_baseline_passes_known_findings_and_fails_once_they_are_mended(run, saved):
    faulty = ["check", "duelmasters", Path(__file__).parents[3] / "examples/revisions/fortresses-stand.yaml"]
    first = run(*faulty, "--json")
    assert (first.code, [each["kind"] for each in first.answers[0]["findings"]]) == (1, ["conflict"])
    baseline = saved(first.out, "known.json")
    assert run(*faulty, "--accept", baseline).code == 0
    mended = run("check", "duelmasters", "--accept", baseline)
    assert (mended.code, "no longer holds" in mended.err) == (1, True)


def test_a_check_that_runs_out_of_time_is_unknown(run):
    result = run("check", "mtg", "--timeout", "1e-9", "--json")
    assert (result.code, result.answers[0]["status"]) == (3, "unknown")
