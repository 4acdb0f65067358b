"""`turns: 2`: what is carried into the defender's turn, what is left in doubt, and who pays for it."""

import pickle
from pathlib import Path

import pytest

import cardproof
from cardproof.solver.analyses import unsat_core

REVISIONS = Path(__file__).parents[3] / "examples" / "revisions"
ATTACK = {"attacks": "player"}


def card(name, size, text=None, **keys):
    power, toughness = map(int, size.split("/"))
    return {"name": name, "power": power, "toughness": toughness, **({"text": text} if text else {}), **keys}


def race(life, ours, theirs, attacker=(), defender=(), **rest):
    return {
        "game": "mtg",
        "attacker": {"life": life, "battlefield": ours, **dict(attacker)},
        "defender": {"life": 20, "battlefield": theirs, **dict(defender)},
        **rest,
    }


def played(life, ours, theirs, **rest):
    """With the attacker doing all that it can to live."""
    return cardproof.ask(race(life, ours, theirs, turns=2, ask={"best": ["min lethal_back"]}, **rest))


OGRE = card("Ogre", "3/3", tapped=True)
CARRIED = {
    "an attacker stays tapped": (3, [card("A", "1/1", **ATTACK)], [OGRE], True),
    "vigilance leaves a blocker": (3, [card("A", "1/1", keywords=["vigilance"], **ATTACK)], [OGRE], False),
    "a tapped creature of the attacker's does not untap": (3, ["1/1 tapped"], [OGRE], True),
    "a new creature can block": (3, ["1/1 summoning_sick"], [OGRE], False),
    "the defender's new creature can attack": (2, ["1/1 tapped"], ["2/2 summoning_sick"], True),
    "life that was gained stays": (3, [card("A", "1/1", keywords=["lifelink"], **ATTACK)], [OGRE], False),
    "the dead do not attack": (1, [card("A", "2/2", **ATTACK)], ["1/1 blocks A"], False),
    "a bonus ends": (3, ["1/1 tapped"], [card("B", "1/1", gets="+2/+2")], False),
    "a keyword that was gained is lost": (3, ["1/1"], [card("B", "3/3", gains=["flying"])], False),
    "counters stay": (3, ["1/1 tapped"], [card("B", "1/1", counters={"+1/+1": 2})], True),
    "wither stays": (3, [card("A", "1/9", keywords=["wither"], **ATTACK)], ["3/3 blocks A"], False),
    "damage heals": (1, [card("A", "0/3", damage=2)], ["3/3 trample tapped"], False),
    "a shield is gone": (1, ["1/1 tapped"], [OGRE], True, {"attacker": {"prevent": 5}}),
    "poison stays": (20, ["1/1 tapped"], ["2/2 infect"], True, {"attacker": {"poison": 8}}),
    "a lord's bonus dies with it": (
        2,
        [card("A", "2/2", **ATTACK)],
        [card("Lord", "1/1", "Other creatures you control get +1/+1.", blocks=["A"]), "1/1 tapped"],
        False,
    ),
    "what dies as its bonus ends does not attack": (
        1,
        [card("A", "2/9", keywords=["wither"], **ATTACK)],
        [card("B", "4/2", gets="+0/+1", blocks=["A"])],
        False,
    ),
    "what came back is smaller and can attack": (
        1,
        [card("A", "2/9", **ATTACK)],
        [card("B", "2/2", keywords=["persist"], blocks=["A"])],
        True,
    ),
    "a token made after damage attacks": (
        1,
        [card("A", "2/2", **ATTACK)],
        [card("B", "0/1", keywords=["afterlife 1"], blocks=["A"])],
        True,
    ),
    "a token made after damage blocks": (
        3,
        [card("A", "1/1", keywords=["afterlife 1"], **ATTACK)],
        ["3/3 blocks A"],
        False,
    ),
    "a stun counter keeps it tapped": (3, ["1/1 tapped"], [OGRE | {"counters": {"stun": 1}}], False),
    "a stun counter does not hold one that is untapped": (
        3,
        ["1/1 tapped"],
        [card("B", "3/3", counters={"stun": 1})],
        True,
    ),
    "what does not untap stays tapped": (
        3,
        ["1/1 tapped"],
        [OGRE | {"text": "This creature doesn't untap during your untap step."}],
        False,
    ),
    "what is frozen stays tapped": (
        3,
        [
            card(
                "A",
                "1/1",
                "Whenever ~ attacks, tap target creature an opponent controls. "
                "It doesn't untap during its controller's next untap step.",
                **ATTACK,
            )
        ],
        ["3/3"],
        False,
    ),
    "it is now the defender's turn": (3, ["1/1 tapped"], [card("B", "1/1", "During your turn, ~ gets +2/+0.")], True),
    "a draw is no win": (
        2,
        ["1/1 tapped"],
        [card("B", "0/1", "Whenever ~ attacks, it deals 20 damage to each player.")],
        False,
    ),
    "a planeswalker need not be attacked": (3, ["1/1 tapped", {"name": "Walker", "loyalty": 3}], [OGRE], True),
    "a defender with no creature does nothing": (
        1,
        [card("A", "1/1", "Other creatures you control get +1/+1.")],
        [],
        False,
    ),
}


@pytest.mark.parametrize("name", CARRIED)
def test_the_counter_attack_starts_as_the_first_turn_left_things(name):
    life, ours, theirs, is_lethal, *rest = CARRIED[name]
    answer = played(life, ours, theirs, **(rest[0] if rest else {}))
    assert (answer.outcome.lethal_back, answer.provisional) == (is_lethal, False)


@pytest.mark.parametrize(("life", "is_lethal"), [(2, True), (3, False)])
def test_a_typed_size_loses_the_bonus_of_a_lord_that_died(life, is_lethal):
    lord = card("Lord", "0/1", "Other creatures you control get +1/+1.", blocks=["A"])
    question = {"game": "mtg", "attackers": ["A 2/2"], "blockers": [lord, "B 3/3 blocks none"], "turns": 2}
    answer = cardproof.ask(question | {"attacker": {"life": life}, "ask": "resolve"})
    assert (answer.outcome.lethal_back, answer.provisional) == (is_lethal, False)


def test_there_is_no_counter_attack_once_the_game_is_over():
    answer = played(1, [card("A", "20/20", **ATTACK)], [OGRE])
    assert (answer.outcome.lethal, answer.outcome.lethal_back) == (True, False)


def test_the_summary_says_who_attacks_back_and_the_answer_can_be_pickled():
    answer = pickle.loads(pickle.dumps(played(4, ["1/1 tapped"], [OGRE, "Imp 1/1", "Wall 0/4 defender"])))
    assert answer.summary.endswith("The counter-attack is then lethal: Ogre and Imp attack.")
    assert answer._drawing().figures


def test_a_revision_holds_in_the_counter_attack_too():
    board = 2, ["A 0/1"], ["2/2 trample tapped", "1/1 tapped"]
    assert played(*board).outcome.lethal_back
    assert not played(
        2, ["A 0/1 armor 2"], ["2/2 trample tapped"], rules=str(REVISIONS / "armor.yaml")
    ).outcome.lethal_back
    assert played(1, ["A 0/1"], ["2/2 trample tapped"], rules=str(REVISIONS / "armor.yaml")).outcome.lethal_back


TWO_AT_HOME = race(3, ["A 2/2", "B 1/1"], ["Brute 3/2 menace tapped"], turns=2)


def test_every_verb_reads_it(monkeypatch):
    monkeypatch.setattr(unsat_core, "MAX_SECONDS", 0)
    assert cardproof.ask(TWO_AT_HOME | {"ask": {"prove": "lethal_back == (player_damage > 0)"}}).status == "proved"
    assert cardproof.ask(TWO_AT_HOME | {"ask": {"can": "not lethal_back"}}).choices["attacks"] == {"A": None, "B": None}
    assert len(cardproof.ask(TWO_AT_HOME | {"ask": {"plays": 9}, "require": ["lethal_back"]}).plays) == 3
    front = cardproof.ask(TWO_AT_HOME | {"ask": {"pareto": ["min lethal_back", "max player_damage"]}})
    assert sorted(each.values for each in front.front) == [[0, 0], [1, 3]]


def test_its_reasons_name_the_counter_attack():
    answer = cardproof.ask(race(3, [card("A", "1/1", **ATTACK)], [OGRE], ask={"prove": "lethal_back"}))
    assert (answer.status, answer.warnings) == ("proved", [])
    assert any(each.text.startswith("the counter-attack is played") for each in answer.because)


def test_an_unknown_is_the_same_in_both_turns():
    answer = cardproof.ask(race(4, ["1/1 tapped"], [OGRE | {"power": "1..9"}], ask={"can": "lethal_back"}))
    assert answer.unknowns == {'power["Ogre"]': 4}
    answer = cardproof.ask(
        race("any", ["1/1 tapped"], [OGRE], ask={"best": ["min lethal_back", 'min life["attacker"]']})
    )
    assert answer.values == [0, 4]


def test_it_cannot_be_exported():
    with pytest.raises(cardproof.QuestionError, match="later turn"):
        cardproof.export(TWO_AT_HOME | {"ask": {"can": "lethal_back"}})


def test_it_is_not_read_where_it_is_not_played():
    question = {"game": "mtg", "attackers": ["2/2"], "ask": {"can": "lethal_back"}}
    with pytest.raises(cardproof.QuestionError, match="add 'turns: 2'"):
        cardproof.ask(question)
    assert "no counter-attack is played" in cardproof.ask(question | {"turns": 1}).warnings[0]
    assert "life is not given" in cardproof.ask(question | {"turns": 2}).warnings[0]


UPKEEP = "At the beginning of your upkeep, ~ deals 1 damage to each opponent."
WEAKENS = "Whenever ~ attacks, target creature gets -2/-0 until your next turn."
DOUBTS = {
    "an upkeep trigger": (["1/1 tapped"], [OGRE | {"text": UPKEEP}], "unread text of Ogre"),
    "an end step trigger": (
        ["1/1 tapped"],
        [OGRE | {"text": "At the beginning of each end step, put a +1/+1 counter on ~."}],
        "unread text of Ogre",
    ),
    "an effect that outlasts the turn": (
        [card("A", "1/1", WEAKENS, **ATTACK)],
        [OGRE],
        "lasts into the counter-attack",
    ),
    "banding": (["1/1"], [OGRE, "2/2 banding"], "in a band"),
}


@pytest.mark.parametrize("name", DOUBTS)
def test_what_is_not_carried_over_is_a_doubt_only_for_a_question_that_weighs_it(name):
    ours, theirs, told = DOUBTS[name]
    assert told in played(4, ours, theirs).summary
    unasked = cardproof.ask(race(4, ours, theirs, ask={"best": ["max player_damage"]}))
    assert (unasked.provisional, unasked.outcome.lethal_back) == (False, None)


def test_a_doubt_that_no_play_runs_into_is_none():
    assert not played(4, [card("A", "1/1", WEAKENS, tapped=True)], [OGRE]).provisional
    assert not played(4, [card("A", "3/3", **ATTACK)], [card("B", "1/1", UPKEEP, blocks=["A"])]).provisional
    assert not played(4, [card("A", "20/3", **ATTACK)], [OGRE | {"text": UPKEEP}]).provisional


def test_a_question_that_does_not_ask_is_told_it_of_the_play_that_is_shown():
    answer = cardproof.ask(race(3, ["A 2/2"], ["3/3 can't block"], ask={"best": ["max player_damage"]}))
    assert (answer.outcome.lethal_back, "alpha-beta" in answer.route) == (True, False)


def test_it_makes_an_outcome_depend_only_if_it_is_asked_for():
    question = race(3, ["1/1 tapped"], [OGRE | {"maybe": ["double strike"], "power": 2}], ask="resolve")
    assert cardproof.ask(question).status == "resolved"
    assert cardproof.ask(question | {"turns": 2}).status == "depends"


def test_a_board_that_cannot_be_lethal_stays_a_plain_combat():
    answer = cardproof.ask(race(7, ["A 2/2", "B 2/2"], ["3/3 double strike"]))
    assert (answer.values[2], "alpha-beta" in answer.route) == (0, False)
    assert cardproof.ask(race(6, ["A 2/2 tapped"], ["3/3 double strike"])).values[2] == 1


def spell(name, cost, text, kind="instant"):
    return {"name": name, "types": kind.split(), "cost": cost, "text": text}


GROW = spell("Grow", "{G}", "Target creature gets +2/+2 until end of turn.")
MIST = spell("Mist", "{G}", "Prevent all combat damage that would be dealt this turn.")
ZAP = spell("Zap", "{R}", "~ deals 1 damage to target player.")


def casting(name, when="damage", **keys):
    return {"card": name, "when": when, **keys}


@pytest.mark.parametrize(("keys", "is_lethal"), [({}, True), ({"mana": "none"}, False)])
def test_the_defenders_lands_untap_unless_it_has_a_mana_key(keys, is_lethal):
    answer = played(5, ["1/1 tapped"], [OGRE, "Forest tapped"], defender={"hand": [GROW], **keys})
    assert (answer.outcome.lethal_back, answer.provisional) == (is_lethal, False)


@pytest.mark.parametrize(
    ("mana", "cast", "is_lethal"),
    [("{G}", None, False), ("{G}", "Grow", True), ("{G}{G}", "Grow", False), ("{G}{G}", "Mist", True)],
)
def test_the_attacker_has_only_the_cards_and_the_mana_that_it_kept(mana, cast, is_lethal):
    casts = {"casts": {"attacker": [casting(cast)] if cast else []}}
    answer = played(3, ["1/1 tapped"], [OGRE], attacker={"hand": [GROW, MIST], "mana": mana}, choices=casts)
    assert answer.outcome.lethal_back is is_lethal


@pytest.mark.parametrize(("key", "is_lethal"), [("hand", True), ("could_have", False)])
def test_could_have_gives_one_card_over_both_turns(key, is_lethal):
    defender = {key: [GROW, ZAP], "mana": "{G}{R}"}
    assert played(6, ["1/1 tapped"], [OGRE], defender=defender).outcome.lethal_back is is_lethal


def test_a_limit_of_once_a_turn_starts_afresh():
    imp = card("Imp", "0/1", "{0}: ~ deals 1 damage to target player. Activate only once each turn.")
    assert [played(life, ["1/1"], [imp]).outcome.lethal_back for life in (2, 3)] == [True, False]


def test_an_aura_that_was_cast_stays_on():
    chains = spell("Chains", "{W}", "Enchant creature\nEnchanted creature can't attack or block.", "enchantment aura")
    answer = played(3, ["1/1 tapped"], [OGRE], attacker={"hand": [chains], "mana": "{W}"})
    assert (answer.outcome.lethal_back, answer.outcome.cast["Chains"], answer.provisional) == (False, True, False)


def test_equipment_stays_where_it_was_moved():
    plate = {"name": "Plate", "types": ["equipment"], "text": "Equipped creature gets +0/+3.\nEquip {1}"}
    ours = [card("A", "1/1", tapped=True, attached=[plate]), "B 0/1"]
    theirs = ["4/4 trample tapped"]
    assert [played(3, ours, theirs, attacker={"mana": mana}).outcome.lethal_back for mana in ("none", "{C}")] == [
        True,
        False,
    ]


def test_a_new_creature_of_the_attackers_still_cannot_pay_with_a_tap():
    tapper = card("A", "0/1", "{T}: Tap target creature.")
    theirs = ["3/3 flying tapped"]
    assert played(3, [tapper | {"summoning_sick": True}], theirs).outcome.lethal_back
    assert not played(3, [tapper], theirs).outcome.lethal_back
