import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from itertools import product
from pathlib import Path

import jsonschema
import pytest
import yaml

from cardproof import QuestionError, ask, ask_many, check, diff, export
from cardproof.queries.schemas import json_schema

EXAMPLE = Path(__file__).parents[3] / "examples" / "yugioh"
YUGIOH = str(EXAMPLE / "yugioh.yaml")

DICE = """
defines: dice
sides: [hero, troll]
keys:
  - {name: health, type: 1..9, default: 3}
  - {name: charms, type: list, of: charm}
kinds:
  - {name: charm, labels: [sharp, lucky]}
state:
  - {name: left, type: count, starts: health}
steps: {roll: strike, strike: [roll, end]}
laps: 2
choices:
  - {name: die, by: chance, step: roll, type: 1..3}
  - {name: flees, by: hero, step: strike}
facts:
  - {name: blow, type: count}
rules:
  - {id: 1, says: A blow is the roll., decides: blow, value: die}
  - {id: 2, says: A sharp blade adds 1., adds: blow, when: 'charms["sharp"]', value: 1}
  - {id: 3, says: It wounds., decides: left_after_strike, value: 'max(0, left - blow)'}
  - id: 4
    says: The fight goes on until the troll falls or the hero flees.
    decides: step_after_strike
    value: '"end" if flees or left_after_strike == 0 else "roll"'
outcome: [left]
goals: {hero: min left}
"""

RAID = {
    "defines": "raid",
    "sides": ["raider", "keeper"],
    "kinds": [{"name": "wall", "lists": "walls"}],
    "keys": [{"name": "army", "type": "count", "required": True}, {"name": "height", "of": "wall", "type": "count"}],
    "steps": ["attack"],
    "choices": [{"name": "sent", "by": "raider", "step": "attack", "among": "wall", "shape": "shares"}],
    "facts": [{"name": "falls", "of": "wall", "type": "flag", "step": "attack"}],
    "rules": [
        {
            "id": "1",
            "says": "At most the army is sent.",
            "restricts": "sent",
            "holds": "sum(sent[w] for w in walls) <= army",
        },
        {
            "id": "2",
            "says": "A wall falls to more than its height.",
            "decides": "falls[wall]",
            "value": "sent[wall] > height[wall]",
        },
    ],
    "outcome": ["falls", {"name": "fallen", "value": "sum(falls[w] for w in walls)"}],
    "goals": {"raider": "max fallen"},
}
EASIER = {"id": "2", "says": "As many will do.", "value": "sent[wall] >= height[wall]"}


@pytest.fixture
def raid(saved):
    return lambda **changes: str(saved(yaml.safe_dump(RAID | changes, sort_keys=False), "raid.yaml"))


def battle(attack, piercing, theirs, position):
    """Damage to each player, and who is destroyed, straight from the rulebook's table."""
    if position == "attack":
        return max(0, theirs - attack), max(0, attack - theirs), 0 < theirs >= attack, 0 < attack >= theirs
    return max(0, theirs - attack), max(0, attack - theirs) * piercing, False, attack > theirs


@pytest.mark.parametrize("case", list(product((0, 1000), (False, True), (0, 1000, 1500), ("attack", "defence"))))
def test_the_example_plays_the_damage_table(case):
    attack, piercing, theirs, position = case
    target = {"attack": 700, "defence": 700, position: theirs, "position": position}
    outcome = ask({"game": YUGIOH, "attacker": {"attack": attack, "piercing": piercing}, "defenders": [target]}).outcome
    assert (*outcome.damage.values(), outcome.destroyed["attacker"], outcome.destroyed["D1"]) == battle(*case)


def test_every_verb_works_on_it():
    question = {
        "game": Path(YUGIOH),
        "attacker": {"attack": "any"},
        "defenders": [{"attack": 0, "position": "defence"}],
    }
    proof = ask(question | {"ask": {"prove": 'damage["opponent"] == 0'}})
    assert "piercing of attacker is false" in [each.text for each in proof.because]
    assert "(check-sat)" in export(question | {"ask": {"can": "kills > 0"}})
    two = question | {"attacker": {"attack": 5}, "defenders": [{"attack": 1}, {"attack": 9}]}
    assert ask(two | {"ask": "resolve"}).status == "depends"
    assert len(ask(two | {"ask": {"plays": 9}}).plays) == 2
    assert ask(two | {"ask": {"pareto": ["max kills", 'max damage["you"]']}}).front_values == [[0, 4], [1, 0]]
    assert ask(two | {"defenders": []}).outcome.damage["opponent"] == 5
    assert "<html" not in ask(two)._repr_html_()


def test_check_passes_the_example_and_faults_its_revision_with_a_witness_that_replays():
    revision = EXAMPLE / "thick-walls.yaml"
    assert check(YUGIOH).status == "consistent"
    [finding] = check(YUGIOH, revision).findings
    assert (finding.kind, finding.rules) == ("conflict", ["piercing", "thick-walls"])
    assert ask({**finding.witness, "rules": revision}).status == "undecided"


def test_its_path_goes_wherever_a_name_does_from_any_folder(run, tmp_path, monkeypatch):
    shutil.copytree(EXAMPLE, tmp_path / "game")
    monkeypatch.chdir(tmp_path)
    game, revision, question = (f"game/{each}.yaml" for each in ("yugioh", "thick-walls", "which-target"))
    assert run("test", "game", "--jobs", 2).out.endswith("1 passed, 0 failed\n")
    assert run("ask", question, "--rules", revision, "--json").answers[0]["rules"] == "thick-walls"
    assert "decides: stance" in run("rules", game, "--show", "direct").out
    assert "thick-walls" in run("graph", game, "standard", revision, "-q", question, "-f", "dot").out
    Path("intended.json").write_text(run("diff", game, "standard", revision, "--json").out)
    monkeypatch.chdir("game")
    assert run("diff", "yugioh.yaml", "standard", "thick-walls.yaml", "--accept", "../intended.json").code == 0
    assert "this is a game's file" in run("ask", "yugioh.yaml").err
    assert "this is a revision file" in run("check", "thick-walls.yaml").err
    assert "cannot be used for mtg" in run("check", "mtg", "thick-walls.yaml").err


def test_another_executor_gets_the_same_file(raid):
    with ThreadPoolExecutor(1) as pool:
        [answer] = ask_many([{"game": raid(), "army": 1}], pool)
    assert answer.outcome.fallen == 0


def test_an_edited_file_is_read_again(raid):
    question = {"army": 4, "walls": [{"height": 2}, {"height": 2}]}
    assert ask({"game": raid(), **question}).values == [1]
    assert ask({"game": raid(rules=[RAID["rules"][0], RAID["rules"][1] | EASIER]), **question}).values == [2]


def test_rule_sets_go_by_name_or_date_and_carry_the_rulings_on(raid):
    ruling = {"name": "tie", "army": 2, "walls": [{"height": 2}], "expect": {"values": [0]}}
    editions = [{"name": "old", "since": "2020-01-01"}, {"name": "new", "since": "1 March 2024", "replace": EASIER}]
    game = raid(rule_sets=editions, rulings=[ruling])
    question = {"game": game, "army": 2, "walls": [{"height": 2}]}
    assert [ask(question | {"rules": each}).values for each in ("old", "2023-05-05", None)] == [[0], [0], [1]]
    assert [each.rules for each in diff(game, "old", "new").changes] == [["2"]]
    assert [each.kind for each in check(game).findings] == ["ruling"]


def test_check_grows_the_board_for_the_games_own_rules(raid):
    crowded = {
        "id": "3",
        "says": "Five walls hold.",
        "decides": "falls",
        "when": "sum(1 for w in walls) > 4",
        "value": False,
    }
    [finding] = check(raid(rules=[*RAID["rules"], crowded])).findings
    assert (finding.kind, len(finding.witness["walls"])) == ("conflict", 5)


@pytest.mark.parametrize("most", [1, 7])
def test_the_board_grows_until_a_law_can_be_broken(raid, most):
    [finding] = check(raid(laws=[{"says": "Few fall.", "holds": f"sum(falls[w] for w in walls) <= {most}"}])).findings
    assert (finding.kind, finding.witness["army"]) == ("invariant", most + 1)


def test_a_law_that_no_board_is_large_enough_to_break_is_not_passed(raid):
    report = check(raid(laws=[{"says": "Few stand.", "holds": "sum(1 for w in walls) <= 99"}]))
    assert report.status == "unknown"
    assert report.warnings[0].startswith("The law 'Few stand.' has the comparison")


def test_counts_that_add_up_leave_a_player_stuck_on_a_long_list(raid):
    tests = ("sum(sent[w] > 0 for w in walls) <= 4", "sum(sent[w] == 0 for w in walls) <= 1")
    limits = [{"id": test, "says": "A limit.", "restricts": "sent", "holds": test} for test in tests]
    few = RAID["rules"][0] | {"holds": "all(sent[w] <= 1 for w in walls)"}
    [finding] = check(raid(rules=[few, RAID["rules"][1], *limits])).findings
    assert (finding.kind, len(finding.witness["walls"])) == ("stuck", 6)


def test_a_choice_of_one_value_is_given_and_printed_bare(saved):
    choices = {"die": {"1": 3}, "flees": {"1": False}}
    assert ask({"game": saved(DICE, "dice.yaml"), "choices": choices, "ask": "resolve"}).choices == choices


@pytest.mark.parametrize(("charms", "odds"), [([], Fraction(8, 9)), (["Sharp"], 1)])
def test_steps_may_loop_with_state_and_dice(saved, charms, odds):
    assert ask({"game": saved(DICE, "dice.yaml"), "charms": charms, "ask": {"odds": "left == 0"}}).odds == odds


@pytest.mark.parametrize(
    ("changes", "line", "problem"),
    [
        ({"sides": ["raider"]}, "sides:", "name the two players"),
        ({"sides": None}, "defines:", "'sides' is missing"),
        ({"kinds": [{"name": "wall"}]}, "- name: wall", "say what its members are"),
        ({"kinds": [{"name": "wall", "lists": "rules"}]}, "lists: rules", "meaning of its own"),
        ({"keys": [{"name": "army", "type": "count"}]}, "keys:", "no key is of the cards in walls"),
        ({"keys": [{"name": "copy", "type": "count"}]}, "- name: copy", "meaning of its own"),
        ({"keys": [{"name": "x", "type": "1..6"}]}, "- name: x", "cannot be 0"),
        ({"keys": [{"name": "x", "type": "count", "of": "wal"}]}, "of: wal", "did you mean 'wall'"),
        ({"keys": [{"name": "walls", "type": "count"}]}, "- name: walls", "something called walls already"),
        ({"steps": ["end", "attack"]}, "steps:", "follows them all"),
        ({"steps": {"attack": ["attack", "end"]}}, "steps:", "say how often at most, with 'laps'"),
        ({"steps": {"attack": "retreat"}}, "attack: retreat", "there is no step 'retreat'"),
        ({"choices": [RAID["choices"][0] | {"by": "me"}]}, "by: me", "there is no side 'me'"),
        ({"choices": [RAID["choices"][0] | {"by": "chance"}]}, "- name: sent", "chance picks each value alike"),
        ({"rules": [RAID["rules"][1] | {"value": "sent[wall] > hight[wall]"}]}, "value: sent", "did you mean 'height'"),
        ({"rules": [RAID["rules"][1] | {"overrides": "9"}]}, "overrides:", "there is no rule '9'"),
        ({"outcome": ["fals"]}, "- fals", "did you mean 'falls'"),
        ({"goals": {"raider": "most fallen"}}, "raider: most", "max or min"),
        ({"goals": {"raider": "max falen"}}, "raider: max", "did you mean 'fallen'"),
        ({"goals": {"raider": "max falls"}}, "raider: max", "wrong number of keys"),
        ({"laws": [{"says": "Few.", "holds": "fallen"}]}, "holds: fallen", "compare it"),
        ({"rulings": [{"army": 1}]}, "- army: 1", "'expect' is missing"),
        ({"rule_sets": [{"name": "a", "remove": "1"}]}, "remove:", "move this to a later one"),
        ({"rule_sets": [{"name": "a"}, {"name": "b", "since": "soon"}]}, "since: soon", "expected a date"),
    ],
)
def test_a_mistake_is_told_with_its_line(raid, changes, line, problem):
    game = raid(**changes)
    with pytest.raises(QuestionError, match=problem) as error:
        ask({"game": game, "army": 1})
    number = int(str(error.value).partition("raid.yaml:")[2].partition(":")[0])
    assert Path(game).read_text().splitlines()[number - 1].strip().startswith(line)


def test_the_schema_accepts_these_games_and_questions_about_them_and_no_stray_key():
    validator = jsonschema.Draft7Validator(json.loads(json.dumps(json_schema("game"))))
    for game in (yaml.safe_load(Path(YUGIOH).read_text()), yaml.safe_load(DICE), RAID):
        validator.validate(game)
    assert not validator.is_valid(RAID | {"keys": [{"name": "army", "type": "many"}]})
    assert not validator.is_valid(RAID | {"step": []})
    jsonschema.validate(yaml.safe_load((EXAMPLE / "which-target.yaml").read_text()), json_schema("question"))
    jsonschema.validate(yaml.safe_load((EXAMPLE / "thick-walls.yaml").read_text()), json_schema("revision"))
