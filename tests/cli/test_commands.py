import json

import pytest

GOOD = '{"game": "mtg", "attackers": ["3/3 trample"], "blockers": ["1/1"]}'
BAD = '{"game": "mtg", "attackers": ["3/3 trampel"]}'


def test_protection_is_cited(run):
    result = run("mtg", "7/7 green double strike trample", "5/5 protection from green")
    assert result.code == 0
    assert result.out.startswith("The defending player takes 4 damage (2, then 2); nothing dies.\n")
    assert "702.16e" in result.out


def test_mtg_takes_a_negative_power_a_life_total_and_rules(run):
    [answer] = run("mtg", "6/6 deathtouch trample", "-1/3", "--life", "4", "--rules", "2009/12/24", "--json").answers
    assert (answer["rules"], answer["outcome"]["life"]) == ("2009-07-11", {"defender": 1})


def test_a_bad_question_costs_no_other_and_sets_the_exit_code(run):
    result = run("ask", "-", "--json", stdin=f"{GOOD}\n{BAD}\n{GOOD[:-9]}\n\n{GOOD}\n")
    assert [answer["status"] for answer in result.answers] == ["optimal", "error", "error", "optimal"]
    assert result.answers[1] == {
        "format": 1,
        "status": "error",
        "message": "<stdin>:2: attackers[0]: unknown keyword 'trampel'; did you mean 'trample'?",
    }
    assert result.code == 2


def test_errors_for_people_go_to_standard_error(run, tmp_path):
    result = run("ask", tmp_path / "absent.yaml")
    assert (result.code, result.out) == (2, "")
    assert result.err.endswith("absent.yaml: cannot open it: No such file or directory\n")


def test_the_rules_option_overrides_the_question(run, saved):
    path = saved("game: mtg\nRules: 2024-11-08\nattackers: [1/1]")
    assert run("ask", path, "--json", "--rules", "2020-09-25").answers[0]["rules"] == "2010-07-16"
    result = run("ask", path, "--rules", "1999-01-01")
    assert result.code == 2
    assert "before the first rule set; mtg has 2009-07-11, 2010-07-16, 2024-11-08" in result.err


@pytest.mark.parametrize(
    ("rest", "code", "said"),
    [
        ("expect: {outcome: {player_damage: 3, lethal: no}}", 0, "1 passed, 0 failed"),
        ("expect: {outcome: {player_damage: 4}}", 1, "outcome.player_damage is 3, not 4"),
        ("expect: {outcome: {player_damag: 3}}", 1, "did you mean 'player_damage'"),
        ("expect: {values: [0, 0, 3]}", 1, "values is [0, 0, 3, 0, 0]"),
        ("blockers: [x]\nexpect: {status: error}", 0, "1 passed"),
        ("blockers: [x]\nexpect: {status: optimal}", 2, "has no power and toughness"),
        ("expect: {}", 2, "could never fail"),
        ("expcet: {status: optimal}", 2, "did you mean 'expect'"),
        ("", 1, "no question with an 'expect'"),
    ],
)
def test_test_holds_answers_to_their_expect(run, saved, rest, code, said):
    result = run("test", saved(f"game: mtg\nattackers: [3/3]\n{rest}").parent)
    assert result.code == code
    assert said in result.out + result.err


def test_rules_lists_games_and_each_rule(run):
    assert "mtg" in [game["game"] for game in run("rules", "--json").answers[0]["games"]]
    old, new = (
        {rule["id"]: rule for rule in run("rules", "mtg", *r, "--json").answers[0]["rules"]}
        for r in (["2020-09-25"], [])
    )
    assert set(old) - set(new) == {"509.2", "509.3"}
    assert [id for id in new if new[id] != old[id]] == ["510.1c", "510.1d"]
    assert new["702.19b"]["says"] in run("rules", "MTG").out
    assert run("rules", "mgt").code == 2


def test_names_stay_text_on_a_terminal(run):
    name = "[bold]\x1b[2J) (assert false"
    result = run(
        "ask", "-", stdin=json.dumps({"game": "mtg", "attackers": [{"name": name, "power": 1, "toughness": 1}]})
    )
    assert r"[bold]\x1b[2J) (assert false assigns 1" in result.out
    assert "\x1b" not in result.out


@pytest.mark.parametrize("command", [[], ["ask"], ["mtg"], ["test"], ["rules"]])
def test_help_has_examples(run, command):
    assert f"  cardproof {''.join(command)}" in run(*command, "--help").out.partition("Examples:")[2]
