import contextlib

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

import cardproof
from cardproof.mtg import Creature


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ("{blokers: []}", "blokers: unknown key 'blokers'; did you mean 'blockers'?"),
        ("{attackers: [{pwer: 1, toughness: 1}]}", "attackers[0].pwer: unknown key 'pwer'; did you mean 'power'?"),
        ("{attackers: [{power: 1}]}", "attackers[0]: 'toughness' is missing"),
        ("{attackers: []}", "at least one attacker"),
        ("{attackers: [7/7 doubel strike]}", "unknown keyword 'doubel strike'; did you mean 'double strike'?"),
        ("{attackers: [trample 7/7]}", "put it after the size"),
        ("{attackers: [Wurm double strike 7/7]}", "put it after the size"),
        ("{attackers: [red dragon 4/4]}", "put it after the size"),
        ("{attackers: [{power: 1, toughness: 1, types: [first strike]}]}", "put it in 'keywords'"),
        ("{attackers: [{power: 1, toughness: 1, keywords: [hexproof from red and trample]}]}", "unknown keyword"),
        ("{attackers: [{power: 1, toughness: 1, keywords: [pro red, blue]}]}", "'protection from blue'"),
        ("{attackers: [1.5/1]}", "expected a whole number"),
        ("{attackers: [{power: true, toughness: 1}]}", "expected a whole number"),
        ("{attackers: [1/0]}", "toughness: this must be at least 1"),
        ("{attackers: [1234567890123456/1]}", "at most 15 digits"),
        ("{attackers: [1/1 toxic]}", "needs a whole number"),
        ("{attackers: [1/1 blocks B1]}", "'blocks' is for blockers"),
        ("{attackers: [1/1 attacks Jace]}", "there is no player or planeswalker 'Jace'"),
        ("{attackers: [{power: 1, toughness: 2, damage: 2}]}", "would have died before combat"),
        ("{attackers: [Wurm 1/1, Wurm 2/2]}", "two permanents are called 'Wurm'"),
        ("{attackers: [1/1, 1/1]}", "say which B1 blocks"),
        ("{attackers: [player 1/1]}", "choose another name"),
        ("{blockers: [1/1 blocks Worm]}", "there is no attacker 'Worm'; did you mean 'Wurm'?"),
        ("{blockers: [1/1 protection from gren]}", "did you mean 'green'?"),
        ("{blockers: [1/1 protection from red green]}", "could be a colour or a second protection"),
        (
            "{attackers: [{power: 1, toughness: 1, types: [dargon]}], blockers: [1/1 protection from dragons]}",
            "unknown type 'dargon'",
        ),
        (
            "{attackers: [{name: 'Odric, Marshal', power: 1, toughness: 1}],"
            " blockers: [{power: 1, toughness: 1, blocks: [Odric, Marshal]}]}",
            "put 'Odric, Marshal' in quotes",
        ),
        ("{ask: {best: [max player_damag]}}", "ask.best[0]: unknown name 'player_damag'; did you mean 'player_damage'"),
        ("{ask: {best: [kills]}}", "try 'max kills'"),
        ("{ask: {best: [max dies]}}", 'write it like dies["Wurm"]'),
        ("{ask: {best: ['max life[\"defender\"]']}}", "life is not given"),
        ("{ask: bets}", "did you mean 'best'?"),
        ("{as: attackr}", "did you mean 'attacker'?"),
        ("{require: [implies(lethal, kills)]}", "needs quotes"),
        ("{choices: {assign: {regular: {Wurm: {B1: -1}}}}}", "choices.assign.regular.Wurm.B1: this must be at least 0"),
        ("{choices: {assign: {frist: {}}}}", "did you mean 'first'?"),
        ("{choices: {attacks: {Wurm: Jace}}}", "choices.attacks.Wurm: there is no player or planeswalker 'Jace'"),
        ("{choices: {blocks: {B1: [Worm]}}}", "did you mean 'Wurm'?"),
        (
            "{blockers: [{power: 1, toughness: 1, prevent: all}], ask: {can: 'prevent[\"B1\"] == 0'}}",
            "'prevent: all', which is no number",
        ),
        ("{rules: 09/10/2020}", "year first"),
        ("{game: magik}", "no installed game 'magik'"),
    ],
)
def test_a_mistake_is_named_with_its_place_and_fix(change, said):
    with pytest.raises(cardproof.QuestionError) as error:
        cardproof.ask({"game": "mtg", "attackers": ["Wurm 7/7"], "blockers": ["5/5"], **yaml.safe_load(change)})
    assert said in str(error.value)


@pytest.mark.parametrize(
    ("attacker", "blocker", "said"),
    [
        ("keywords: [Regenerate]", "", "'regenerate' bears on combat and is not supported yet"),
        ("after_first_strike: {keywords: [regenerate]}", "", "'regenerate' bears on combat and is not supported yet"),
        ("deals: double", "", "such as x2 or +2"),
        ("deals: -1", "", "such as x2 or +2"),
        ("deals: x0", "", "deals: this must be at least 1"),
        ("commander_damage: -1", "", "commander_damage: this must be at least 0"),
        ("prevent: some", "", "prevent: expected a whole number"),
        ("min_blockers: 0", "", "min_blockers: this must be at least 1"),
        ("", "can_block: many", "can_block: expected a whole number"),
        ("after_first_strike: {}", "", "say what changes"),
        ("after_first_strike: {if_dies: B1}", "", "say what changes"),
        ("after_first_strike: {remove: true}", "", "did you mean 'removed'?"),
        ("after_first_strike: {power: 1, if_dies: B2}", "", "if_dies: there is no creature or planeswalker 'B2'"),
        ("blocks: any", "", "'blocks' is for blockers"),
        ("", "attacks: any", "'attacks' is for attackers"),
        ("", "band: x", "'band' is for attackers"),
        ("name: any", "", "choose another name"),
    ],
)
def test_a_creature_key_that_cannot_be_honoured_is_refused(attacker, blocker, said):
    attackers, blockers = ([yaml.safe_load(f"{{power: 1, toughness: 1, {keys}}}")] for keys in (attacker, blocker))
    with pytest.raises(cardproof.QuestionError) as error:
        cardproof.ask({"game": "mtg", "attackers": attackers, "blockers": blockers})
    assert said in str(error.value)


@pytest.mark.parametrize(
    ("second", "said"),
    [
        ({}, "a band may have one creature without banding, and has A1 and A2"),
        ({"keywords": ["banding"], "attacks": "Walker"}, "give them the same 'attacks'"),
    ],
)
def test_a_band_that_could_not_attack_is_refused(second, said):
    first, walker = {"power": 1, "toughness": 1, "band": "x"}, {"name": "Walker", "loyalty": 1}
    with pytest.raises(cardproof.QuestionError, match=said):
        cardproof.ask({"game": "mtg", "attackers": [first, first | second], "planeswalkers": [walker]})


def test_too_many_open_blocks_are_refused():
    with pytest.raises(cardproof.QuestionError, match="at most 2,500"):
        cardproof.ask({"game": "mtg", "attackers": ["1/1"] * 51, "blockers": ["1/1 blocks any"] * 50})


def test_the_short_form_says_all_that_a_mapping_would():
    assert Creature.parse(
        "Sir Ox: ２/3 White artifact, First-Strike ward {2} pro red and Elves blocks Wurm"
    ) == Creature(
        name="Sir Ox",
        power=2,
        toughness=3,
        colors=["white"],
        types=["artifact"],
        keywords=["first strike", "ward {2}", "protection from red", "protection from elves"],
        blocks="Wurm",
    )


WORDS = [
    "2/2",
    "1..3/any",
    "/",
    "protection",
    "from",
    "and",
    "pro",
    "toxic",
    "1",
    "green",
    "double",
    "strike",
    "blocks",
    "attacks",
    "A1",
    ",",
    "{",
    "(",
    "２",
    "²",
    "any",
]


@given(st.lists(st.sampled_from(WORDS) | st.text(max_size=3)).map(" ".join))
def test_the_short_form_is_answered_or_refused_with_our_own_error(text):
    with contextlib.suppress(cardproof.QuestionError):
        assert cardproof.ask({"game": "mtg", "attackers": ["3/3"], "blockers": [f"1/1 {text}"]}).status == "optimal"
