import json
import pickle
from pathlib import Path

import pytest

from cardproof import QuestionError, ask, diff, export

EXAMPLES = Path(__file__).parents[3] / "examples" / "revisions"
ARMOR, LAST_STRIKE = str(EXAMPLES / "armor.yaml"), str(EXAMPLES / "last-strike.yaml")
NUMBERED = {"name": "armor", "takes": "number"}
HIDE = {
    "id": "house.hide",
    "decides": "running_damage[pokemon, stage]",
    "when": 'stage == "final" and has[pokemon, "armor"]',
    "value": 'max(0, usual - amount[pokemon, "armor"])',
    "overrides": ["attack.4", "attack.4-zero"],
}


def combat(blocker, rules=ARMOR, attacker="4/4", **rest):
    return {"game": "mtg", "rules": rules, "attackers": [attacker], "blockers": [blocker], **rest}


def battle(rules, **defender):
    sides = {"attacker": {"active": {"hp": 100}}, "defender": {"active": {"hp": 100, **defender}}}
    return {"game": "pokemon", "rules": rules, **sides, "attack": {"damage": 50}}


@pytest.mark.parametrize(
    ("blocker", "damage"),
    [
        ("0/9", 4),
        ("0/9 armor 1", 3),
        ("0/9 ARMOR ３ trample", 1),
        ("0/9 armor1, green", 3),
        ("0/9 armor 1 armor 2", 1),
        ("0/9 armor 7", 0),
        ({"power": 0, "toughness": 9, "keywords": ["Armor: 2"]}, 2),
    ],
)
def test_a_coined_keyword_is_typed_like_any_other(blocker, damage):
    assert ask(combat(blocker)).outcome.damage["B1"] == damage


@pytest.mark.parametrize(
    ("keyword", "problem"),
    [
        ("armor", "needs a whole number"),
        ("armor -1", "needs a whole number"),
        ("armor 0", "at least 1"),
        ("armour 1", "did you mean 'armor 1'"),
    ],
)
def test_a_coined_keyword_is_refused_when_it_is_mistyped(keyword, problem):
    with pytest.raises(QuestionError, match=problem):
        ask(combat({"power": 0, "toughness": 9, "keywords": [keyword]}))


def test_a_coined_keyword_is_unknown_under_other_rules_unless_the_question_brings_it():
    ask(combat("0/9 armor 1"))
    with pytest.raises(QuestionError, match="unknown keyword"):
        ask(combat("0/9 armor 1", rules=None))
    answer = ask(combat("0/9 armor 1", rules=None, new_keywords=[NUMBERED]))
    assert answer.outcome.damage["B1"] == 4
    assert answer.warnings == ["The rules 2024-11-08 give no new meaning to armor."]
    with pytest.raises(QuestionError, match="both with a number and without"):
        ask(combat("0/9", new_keywords=["armor"]))


def test_a_coined_keyword_may_be_unknown_asked_about_exported_and_drawn():
    blocker = {"power": 0, "toughness": 4, "maybe": ["armor 1", "armor 2"]}
    claim = 'dies["B1"] != has["B1"]["armor"] and amount["B1"]["armor"] + damage["B1"] == 4'
    assert ask(combat(blocker, ask={"prove": claim})).status == "proved"
    assert "armor 2" in export(combat(blocker, ask={"prove": claim}))
    assert "armor 1" in pickle.loads(pickle.dumps(ask(combat("0/9 armor 1"))))._repr_html_()


def test_a_rule_may_grant_a_coined_keyword_of_its_base(revised):
    grant = {"id": "house.grant", "adds": 'has[creature, "armor 2"]', "value": "creature in blockers"}
    assert ask(combat("0/9 armor 1", revised(base=ARMOR, add=[grant]))).outcome.damage["B1"] == 1
    with pytest.raises(QuestionError, match="'armor' needs a whole number"):
        ask(combat("0/9", revised(base=ARMOR, add=[grant | {"adds": 'has[creature, "armor"]'}])))


def test_last_strike_waits_for_the_other_creature():
    assert ask(combat("4/4", LAST_STRIKE, "4/4 last strike")).outcome.dies == {"A1": True, "B1": False}
    assert ask(combat("4/4 last strike", LAST_STRIKE, "4/4 last strike")).outcome.dies == {"A1": True, "B1": True}
    with pytest.raises(QuestionError, match="takes no number"):
        ask(combat({"power": 1, "toughness": 1, "keywords": ["last strike 2"]}, LAST_STRIKE))


@pytest.mark.parametrize(("text", "damage", "provisional"), [("Absorb 1", 3, False), ("Absorb X", 4, True)])
def test_a_file_may_play_a_real_keyword_which_cards_then_have(revised, saved, text, damage, provisional):
    absorb = {"id": "702.64a", "decides": "incoming_damage[source, recipient, step]", "overrides": ["510.2"]}
    absorb |= {"when": "recipient in creatures", "value": 'max(0, usual - amount[recipient, "absorb"])'}
    rules = revised(keywords=[{"name": "absorb", "takes": "number"}], add=[absorb])
    card = {
        "name": "Sponge",
        "type_line": "Creature",
        "power": "0",
        "toughness": "9",
        "colors": [],
        "oracle_text": text,
    }
    cards = saved(json.dumps([card]), "cards.json")
    answer = ask(combat("Sponge", rules), cards=cards)
    assert (answer.outcome.damage["Sponge"], answer.provisional) == (damage, provisional)


@pytest.mark.parametrize(
    ("game", "keyword", "problem"),
    [
        ("mtg", "green", "meaning of its own"),
        ("mtg", "dragon", "meaning of its own"),
        ("mtg", "blocks twice", "meaning of its own"),
        ("mtg", "toxic", "has the keyword 'toxic 1' already"),
        ("mtg", "armor 1", "takes: number"),
        ("mtg", {"name": "armor", "takes": "colour"}, "no such form as 'colour'"),
        ("mtg", {"takes": "number"}, "'name' is missing"),
        ("pokemon", "fire", "has a meaning already"),
        ("vision", "armor", "vision has no keywords"),
    ],
)
def test_a_word_that_cannot_be_coined_is_refused_with_its_line(revised, game, keyword, problem):
    with pytest.raises(QuestionError, match=rf"house\.yaml:\d+: .*{problem}"):
        ask({"game": game, "rules": revised(game, keywords=[keyword])})


def test_a_keyword_that_the_game_has_gained_still_loads(revised):
    with pytest.warns(UserWarning, match="has the keyword toxic already"):
        answer = ask(combat("1/5 toxic 1", revised(keywords=[{"name": "toxic", "takes": "number"}])))
    assert not answer.outcome.dies["B1"]


def test_a_pokemon_tag_may_have_a_number(revised):
    rules = revised("pokemon", keywords=[NUMBERED], add=[HIDE])
    assert [ask(battle(rules, tags=tags)).outcome.damage for tags in ([], ["Armor 20"], ["armor90"])] == [50, 30, 0]
    for key in ("tags", "maybe"):
        with pytest.raises(QuestionError, match="needs a whole number"):
            ask(battle(rules, **{key: ["armor"]}))


def test_diff_varies_a_coined_tag_and_its_witness_is_asked_under_both_ends(revised):
    rules = revised(
        "pokemon", keywords=[NUMBERED], add=[HIDE | {"when": HIDE["when"] + ' and amount[pokemon, "armor"] > 6'}]
    )
    [change] = diff("pokemon", "modern", rules).changes
    assert change.witness["new_keywords"] == [NUMBERED]
    old, new = (ask({**change.witness, "rules": each}).outcome for each in ("modern", rules))
    assert old != new
