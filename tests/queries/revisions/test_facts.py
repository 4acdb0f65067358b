from pathlib import Path

import pytest

from cardproof import QuestionError, ask
from cardproof.models.kit.registry import find_game, game_names

GANG = {"name": "gang", "of": "creature", "type": "count"}
COUNTED = {"id": "house.gang", "decides": "gang[creature]", "value": "sum(1 for other in opponents[creature])"}
EMBOLDENED = {"id": "house.bold", "adds": "current_power[creature, step]", "value": "gang[creature]"}


def combat(rules, attacker="1/9", blockers=("0/9", "0/9"), **rest):
    return {"game": "mtg", "rules": rules, "attackers": [attacker], "blockers": list(blockers), **rest}


def test_a_new_fact_is_decided_overridden_and_added_to_like_any_other(revised):
    capped = {
        "id": "house.cap",
        "decides": "gang[creature]",
        "when": "usual > 2",
        "value": 2,
        "overrides": ["house.gang"],
    }
    extra = {"id": "house.extra", "adds": "gang[creature]", "value": 10}
    rules = revised(facts=[GANG], add=[COUNTED, capped, extra, EMBOLDENED])
    assert sum(ask(combat(rules, "1/99", ["0/99"] * 3)).outcome.damage[f"B{n}"] for n in (1, 2, 3)) == 1 + 2 + 10


def test_a_fact_of_a_base_is_there_for_the_files_that_build_on_it(revised, run):
    base = revised(file="base.yaml", facts=[GANG], add=[COUNTED])
    assert ask(combat(revised(base=base, add=[EMBOLDENED]))).outcome.damage["A1"] == 2
    assert "gang[creature]" in run("rules", "mtg", base).out


def test_a_fact_that_no_rule_decides_is_a_gap_unless_it_has_a_default(revised):
    assert ask(combat(revised(facts=[GANG], add=[EMBOLDENED]))).status == "undecided"
    assert ask(combat(revised(facts=[GANG | {"default": 3}], add=[EMBOLDENED]))).outcome.damage["A1"] == 6


def test_a_fact_is_settled_in_its_step_or_else_in_its_readers(revised):
    so_far = {"id": "house.hurt", "decides": "gang[creature]", "value": "damage[creature]"}
    question = {"attacker": "1/9 double strike", "blockers": ["2/9 first strike"]}
    floating = revised(facts=[GANG], add=[so_far, EMBOLDENED])
    assert ask(combat(floating, **question)).outcome.damage["B1"] == 1 + 3
    early = revised(facts=[GANG | {"step": "blocks"}], add=[so_far, EMBOLDENED])
    assert ask(combat(early, **question)).outcome.damage["B1"] == 1 + 1
    late = revised(facts=[GANG | {"step": "end of combat"}], add=[so_far, EMBOLDENED])
    with pytest.raises(QuestionError, match="which does not come before it"):
        ask(combat(late, **question))


def test_a_part_that_waits_for_blocks_through_a_new_fact_does_not_count_before_them(revised):
    rules = revised(
        facts=[GANG],
        add=[
            COUNTED | {"value": "5 * is_blocked[creature]", "when": "creature in attackers"},
            EMBOLDENED | {"when": "creature in attackers"},
        ],
    )
    question = combat(rules, "1/9 skulk", ["2/9 blocks any"], ask={"can": 'blocking["B1"]["A1"]'})
    assert ask(question).status == "impossible"


@pytest.mark.parametrize(
    ("fact", "problem"),
    [
        ({"name": "gang"}, "'type' is missing"),
        (GANG | {"type": "integer"}, "there is no type 'integer'"),
        (GANG | {"of": "creture"}, "did you mean 'creature'"),
        (GANG | {"of": ["creature", "creature"]}, "name each"),
        (GANG | {"name": "for"}, "could not use the name"),
        (GANG | {"step": "upkeep"}, "there is no step 'upkeep'"),
        (GANG | {"default": -1}, "at least 0"),
        (GANG | {"combine": "any"}, "only a flag"),
    ],
)
def test_a_bad_declaration_is_refused_with_its_line(revised, fact, problem):
    with pytest.raises(QuestionError, match=rf"house\.yaml:\d+: .*{problem}"):
        ask(combat(revised(facts=[fact])))


@pytest.mark.parametrize("game", [*map(find_game, game_names())], ids=game_names())
def test_a_revision_has_every_name_that_a_question_has(game):
    for name, field in game.fields.items():
        assert len(field.keys) in [each.arity for each in game.exports[name].forms], name


@pytest.mark.parametrize(
    ("test", "dealt"),
    [
        ("player_damage > 0", 7),
        ('dies["B1"] and kills == 1', 7),
        ('life["defender"] < 20', 7),
        ("attacking[creature] and any(blocking[it, creature] for it in blockers)", 12),
        ("lethal or losses > 0", 2),
    ],
)
def test_a_rule_reads_the_outcome_as_its_own_step_begins(revised, test, dealt):
    rule = EMBOLDENED | {"when": f"creature in attackers and {test}", "value": 5}
    question = combat(revised(add=[rule]), "2/9 double strike trample", ["0/1"], defender={"life": 20})
    assert ask(question).outcome.player_damage == dealt + 1


@pytest.mark.parametrize(("dealt", "lethal"), [(20, False), (21, True)])
def test_commander_damage_at_25(dealt, lethal):
    rules = Path(__file__).parents[3] / "examples" / "revisions" / "commander-at-25.yaml"
    commander = {"power": 2, "toughness": 2, "keywords": ["double strike"], "commander_damage": dealt}
    assert ask(combat(rules, commander, [])).outcome.lethal is lethal
