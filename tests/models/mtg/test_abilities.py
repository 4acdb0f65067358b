"""One ability at a time, on boards that the brute-force player does not deal. The values are model-labelled."""

import pytest

import cardproof
from cardproof.solver.search.tuning import Tuning, tuned

PLAYERS = {"attacker": {"life": 10}, "defender": {"life": 10}}


def rex(text, **keys):
    return {"name": "Rex", "power": 2, "toughness": 3, "types": ["bear"], "text": text, **keys}


def board(attacking, defending=(), **keys):
    sides = {"attacker": attacking, "defender": defending}
    players = {side: PLAYERS[side] | {"battlefield": list(each)} | keys.pop(side, {}) for side, each in sides.items()}
    return {"game": "mtg", "turns": 1, **players, **keys}


def attacking(text, *others, against=(), **keys):
    return board([rex(text, attacks="player"), *others], against, **keys)


def worn(text, **keys):
    return {"name": "Mantle", "types": ["aura"], "text": text, **keys}


PROLIFERATES = "Whenever Rex attacks, proliferate."
SHOOTS = "Whenever Rex attacks, it deals 2 damage to target creature."
FLINGS = (
    "Whenever Rex attacks, you may sacrifice another creature. When you do, destroy target creature an opponent "
    "controls."
)
PAYS = "Whenever Rex attacks, you may pay {1}{G}. If you do, it gets +2/+0 until end of turn."
TAX = {"name": "Toll", "types": ["enchantment"]} | {
    "text": "Creatures can't attack you unless their controller pays {2} for each creature they control that's "
    "attacking you."
}
BLANK = worn("Enchanted creature has defender and loses all other abilities.")

CASES = {
    "a blocked trigger": (
        attacking("Whenever Rex becomes blocked, it gets +2/+0 until end of turn.", against=["4/4 blocks Rex"]),
        'dies["B1"]',
    ),
    "an exclusive mode": (
        attacking("Whenever Rex attacks, choose one —\n• You gain 1 life.\n• Each opponent loses 2 life."),
        '(life["attacker"] == 11 and life["defender"] == 8) or (life["attacker"] == 10 and life["defender"] == 6)',
    ),
    "a token that enters attacking": (
        attacking("Whenever Rex attacks, create a 1/1 red Goblin creature token that's tapped and attacking."),
        "player_damage == 3",
    ),
    "a token with an ability": (
        attacking('Whenever Rex attacks, create a 1/1 Ox creature token with "Bears you control get +1/+1."'),
        "player_damage == 3",
    ),
    "a token that sets off a trigger": (
        attacking("Whenever Rex attacks, create a Food token.\nWhenever an artifact you control enters, gain 1 life."),
        'life["attacker"] == 11',
    ),
    "a forced sacrifice": (attacking("Whenever you attack, sacrifice a creature."), "player_damage == 0"),
    "a trigger that sets itself off": (
        attacking("Whenever Rex is dealt damage, it deals 1 damage to itself.", against=["1/1 blocks Rex"]),
        'dies["Rex"] and damage["Rex"] == 3',
    ),
    "damage in combat and then by an ability": (
        attacking(
            "Whenever Rex is dealt damage, you gain 1 life.",
            against=[rex("When Pal dies, it deals 1 damage to each creature.", name="Pal", power=1, toughness=1)],
            choices={"blocks": {"Pal": ["Rex"]}},
        ),
        'life["attacker"] == 12',
    ),
    "persist on a creature that cannot bear the counter": (
        attacking("", "Imp 1/1 persist attacks player", against=["3/3 blocks Imp"]),
        'gone["Imp"]',
    ),
    "a loss that waited for a death": (
        attacking(
            "",
            "9/9 attacks player",
            against=[rex("You can't lose the game.", name="Pal", toughness=1, blocks=["Rex"])],
            defender={"life": 5},
        ),
        "lethal",
    ),
    "the player that a dead creature was attacking": (
        attacking(
            "Whenever Rex attacks, it deals 1 damage to the player or planeswalker it's attacking.",
            against=[{"types": ["enchantment"], "text": "Whenever a creature attacks you, destroy it."}],
        ),
        'life["defender"] == 9',
    ),
    "a change of type that outlasts its ability": (
        board(
            [
                rex(
                    "Other creatures have base power and toughness 1/1 and are Frogs in addition to their other types.",
                    attacks="none",
                    attached=[worn("Enchanted creature loses all abilities.")],
                ),
                "5/5 attacks player",
            ]
        ),
        "player_damage == 1",
    ),
    "a new base size under a typed size's counters": (
        {
            "game": "mtg",
            "attackers": [
                rex(
                    "Whenever Rex attacks, it has base power and toughness 5/5 until end of turn.",
                    counters={"+1/+1": 1},
                )
            ],
        },
        "player_damage == 6",
    ),
    "no gain of life": (
        attacking("Players can't gain life.", "1/1 lifelink attacks player"),
        'life["attacker"] == 10',
    ),
    "no prevention": (
        attacking("Damage can't be prevented.", against=["1/1 protection from bears blocks Rex"]),
        'dies["B1"]',
    ),
    "a changeling under a lord": (
        attacking("Other Elves get +1/+1.", "1/1 changeling attacks player"),
        "player_damage == 4",
    ),
    "a defined size over a typed one": (
        attacking("Rex's power is equal to the number of lands you control.", "5 Forest"),
        "player_damage == 5",
    ),
    "first counters on a typed size": (attacking("Rex enters with two +1/+1 counters on it."), "player_damage == 4"),
    "ward with no mana": (attacking(SHOOTS, against=["1/1 ward {2} blocks none"]), "kills == 0"),
    "too little mana": (attacking(PAYS, "2 Island"), "player_damage == 2"),
    "a tax": (board(["3x 1/1", "5 Forest"], [TAX]), "player_damage <= 2"),
    "no poison to add to": (attacking(PROLIFERATES), "poison == 0"),
    "an ability that outlasts the loss of all others": (
        board([rex("Flying", attached=[BLANK])]),
        "player_damage == 0",
    ),
}


@pytest.mark.parametrize(("question", "claim"), CASES.values(), ids=CASES)
def test_it_holds_in_every_play(question, claim):
    answer = cardproof.ask(question | {"ask": {"prove": claim}})
    assert (answer.status, answer.provisional) == ("proved", False)


@pytest.mark.parametrize(
    ("question", "goal", "value"),
    [
        (attacking(PAYS, "Island", "Forest"), "max player_damage", 4),
        (attacking(PROLIFERATES, defender={"poison": 9}), "max lethal", 1),
        (board(["3x 1/1", "5 Forest"], [TAX]), "max player_damage", 2),
        (attacking(FLINGS, "1/1 stays home"), "max losses", 1),
        (attacking(FLINGS, "1/1 stays home", against=["9/9"]), "max player_damage", 2),
        (attacking(FLINGS, "1/1 stays home", against=["9/9 hexproof"]), "max player_damage", 0),
        (attacking(SHOOTS, against=["2/2"]), "max player_damage", 2),
        (attacking(SHOOTS, against=["2/2 hexproof"]), "max player_damage", 0),
    ],
)
def test_a_decision_is_its_controllers(question, goal, value):
    answer = cardproof.ask(question | {"ask": {"best": [goal]}})
    assert (answer.values, answer.provisional) == ([value], False)


@pytest.mark.parametrize(
    ("question", "caveat"),
    [
        (
            attacking(SHOOTS, "2 Forest", against=[{"power": 2, "toughness": 2, "text": "Ward—Discard a card."}]),
            "unread text of B1",
        ),
        (
            board(
                [rex("", attached=[worn(f"Enchanted creature has base power and toughness {n}/{n}.") for n in (1, 5)])]
            ),
            "began first",
        ),
        (board([rex("", counters={"shield": 1})]), "shield counter"),
    ],
)
def test_a_corner_that_is_not_played_is_named(question, caveat):
    answer = cardproof.ask(question)
    assert answer.provisional
    assert caveat in answer.summary


FURNACE = {"name": "Furnace", "types": ["enchantment"]} | {
    "text": "If a source would deal damage to a permanent or player, it deals double that damage instead."
}
ARMOR = {
    "name": "Armor",
    "types": ["artifact"],
    "text": "If a source would deal damage to you, prevent 1 of that damage.",
}


@pytest.mark.parametrize(
    ("goal", "damage", "order"), [("min", 4, ["Armor", "Furnace"]), ("max", 5, ["Furnace", "Armor"])]
)
def test_the_player_that_is_hit_orders_the_effects(goal, damage, order):
    question = board(["3/3 attacks player", FURNACE], [ARMOR])
    answer = cardproof.ask(question | {"as": "defender", "ask": {"best": [f"{goal} player_damage"]}})
    assert (answer.values, answer.provisional) == ([damage], False)
    assert answer.choices["effects"] == {"regular": {"player": {"A1": order}}}
    assert cardproof.ask(question | {"choices": answer.choices, "ask": "resolve"}).outcome == answer.outcome


def test_what_cannot_be_forced_is_impossible_against_a_reply():
    question = board([rex(SHOOTS), "9/9"], ["2x 3/3"], require=["lethal"], defender={"life": 2})
    answer = cardproof.ask(question)
    assert (answer.status, answer.route[0], answer.provisional) == ("impossible", "alpha-beta", False)


def test_an_unknown_number_is_solved_for_through_the_stack():
    drains = "When Rex dies, each opponent loses life equal to its power."
    question = board([rex(drains, power="any", attacks="player")], ["9/99 blocks Rex"])
    answer = cardproof.ask(question | {"require": ["lethal"], "ask": {"best": ['min power["Rex"]']}})
    assert (answer.status, answer.values) == ("optimal", [10])


def test_the_reasons_cite_the_card():
    question = board(["1/1 attacks player"], [rex("Creatures your opponents control get -1/-0.", blocks=[])])
    answer = cardproof.ask(question | {"ask": {"can": "player_damage > 0"}})
    assert answer.status == "impossible"
    assert ("Rex", "Creatures your opponents control get -1/-0.") in [(it.rule, it.text) for it in answer.because]


@pytest.mark.parametrize("verb", ["can", "prove"])
def test_a_wide_board_is_left_to_z3_with_the_same_answer(verb):
    question = board([rex(SHOOTS), "2/2"], ["2/2", "1/1"], ask={verb: "kills == 2"})
    usual = cardproof.ask(question)
    with tuned(Tuning(max_cooperative_moves=0)):
        by_z3 = cardproof.ask(question)
    assert ("alpha-beta" in usual.route, "alpha-beta" in by_z3.route) == (True, False)
    assert (by_z3.status, by_z3.choices) == (usual.status, usual.choices)
