"""Finding cards, and taking their printed values. Every card here is invented."""

import json

import pytest

import cardproof
from cardproof import QuestionError
from cardproof.models.kit.cards import card_files
from cardproof.models.pokemon.cards import look_up
from cardproof.models.pokemon.input.scenario import Battle


def pokemon(id_, name, **keys):
    attacks = [{"name": "Nip", "cost": ["Fire", "Colorless"], "damage": "30", "text": ""}]
    card = {"supertype": "Pokémon", "subtypes": ["Basic"], "hp": "90", "types": ["Fire"], "attacks": attacks}
    return {"id": id_, "name": name, **card, **keys}


CARDS = [
    pokemon("t-1", "Flâneur's Cub"),
    pokemon("t-2", "Flâneur's Cub", rarity="Rare"),
    pokemon("t-3", "Twin"),
    pokemon("t-4", "Twin", hp="100"),
    pokemon(
        "t-5",
        "Moss VMAX",
        subtypes=["VMAX"],
        hp="300",
        types=["Grass"],
        weaknesses=[{"type": "Fire", "value": "×2"}],
        resistances=[{"type": "Water", "value": "-20"}],
        retreatCost=["Colorless"] * 3,
        rules=["VMAX rule: When your Pokémon VMAX is Knocked Out, your opponent takes 3 Prize cards."],
        abilities=[{"name": "Browse", "type": "Ability", "text": "Once during your turn, you may draw 9 cards."}],
    ),
    pokemon("t-6", "Ember ex", subtypes=["Basic", "ex"]),
    pokemon("t-7", "Ember-EX", subtypes=["Basic", "EX"]),
    pokemon("t-8", "Bad HP", hp="lots"),
    pokemon("t-9", "Bad Attacks", attacks="none"),
    pokemon("t-10", "Bad Type", weaknesses=[{"type": "Cheese", "value": "×2"}]),
    {"id": "t-11", "name": "Basic Fire Energy", "supertype": "Energy", "subtypes": ["Basic"]},
    {"id": "t-12", "name": "Errand", "supertype": "Trainer", "subtypes": ["Supporter"], "rules": ["Draw 9 cards."]},
    {"name": "Refill", "supertype": "Trainer", "subtypes": ["Item"], "rules": ["Attach 9 Energy cards to a Cub."]},
    pokemon("t-13", "Bad Damage", attacks=[{"name": "Nip", "damage": "1,000"}]),
    {"object": "card", "id": "m-1", "name": "Twin", "power": "2", "toughness": "2"},
]


@pytest.fixture
def cards(saved):
    return saved(json.dumps(CARDS), "set.json")


@pytest.fixture
def filled(cards):
    def fill(attacker, defender="t-5", attack="Nip", bench=()):
        sides = {"attacker": {"active": attacker, "bench": bench}, "defender": {"active": defender}}
        return look_up(Battle.read({**sides, "attack": attack}), lambda: card_files(cards))

    return fill


@pytest.fixture
def asked(cards):
    def ask(attacker, defender="t-5", attack="Nip"):
        sides = {"attacker": {"active": attacker}, "defender": {"active": defender}}
        return cardproof.ask({"game": "pokemon", **sides, "attack": attack}, cards=cards)

    return ask


def test_a_question_is_answered_from_its_cards(cards):
    question = {"game": "pokemon", "attacker": {"active": "t-1"}, "defender": {"active": "moss vmax"}, "attack": "nip"}
    answer = cardproof.ask(question, cards=cards)
    assert (answer.outcome.remaining["Moss VMAX"], answer.unread) == (240, [])


def test_printed_values_become_keys(filled):
    moss = filled("t-1").scenario.defender.active
    assert (moss.name, moss.hp, moss.types, moss.prizes, moss.retreat) == ("Moss VMAX", 300, ("grass",), 3, 3)
    assert (moss.weakness, moss.resistance) == (("fire ×2",), ("water -20",))
    assert set(moss.tags) == {"VMAX", "Evolution", "Ability"}


def test_typed_keys_override_the_card_and_effects_add_to_it(asked):
    outcome = asked("t-1", {"card": "t-5", "hp": 50, "weakness": [], "effects": [{"takes": -10}]}).outcome
    assert (outcome.damage, outcome.remaining["Moss VMAX"]) == (20, 30)


@pytest.mark.parametrize("typed", ["T-1", "flaneurs cub", "FLÂNEUR’S  CUB"])
def test_reprints_are_one_card_however_it_is_typed(filled, typed):
    assert filled(typed).scenario.attacker.active.name == "Flâneur's Cub"


def test_ex_is_not_the_capital_one(filled):
    assert [filled(name).scenario.attacker.active.name for name in ("ember ex", "ember EX")] == ["Ember ex", "Ember-EX"]


def test_a_second_of_one_name_is_numbered(filled):
    looked_up = filled("t-3", "t-4", bench=[{"name": "Twin 2", "hp": 10}])
    assert looked_up.scenario.defender.active.name == "Twin 3"
    assert "'Twin 3'" in looked_up.warnings[0]


def test_a_typed_attack_stands(filled):
    assert filled("t-1", attack={"name": "Nip", "damage": 70}).scenario.attack.damage == 70


def test_a_typed_attack_that_counts_what_a_card_is_not_said_to_have_is_provisional(asked):
    attack = {"bonus": [{"damage": 10, "for_each": {"count": "energy", "on": "active"}}]}
    assert "the Energy of Moss VMAX" in asked("t-1", attack=attack).summary
    assert not asked("t-1", {"card": "t-5", "energy": []}, attack).provisional


def test_only_energy_turns_on_the_check_of_the_cost(cards):
    def attacked(**keys):
        sides = {"attacker": {"active": {"card": "t-1", **keys}}, "defender": {"active": "t-5"}}
        return cardproof.ask({"game": "pokemon", **sides, "attack": "Nip"}, cards=cards).outcome.attacked

    assert attacked(attached=["Fire Energy"])
    assert not attacked(attached=["Fire Energy"], energy=[])
    assert attacked(attached=["Fire Energy"], energy=["water"])


def test_no_files_are_asked_for_without_cards():
    battle = Battle.read({"attacker": {"active": {"hp": 10}}, "defender": {"active": {"hp": 10}}, "attack": {}})
    assert look_up(battle, pytest.fail).scenario is battle


@pytest.mark.parametrize(
    ("attacker", "attack", "message"),
    [
        ("Twin", "Nip", r"attacker\.active\.card: 2 different .* t-3 or t-4$"),
        ("Twim", "Nip", "did you mean 'Twin'"),
        ("t-1", "Bite", "attack: .* it has 'Nip'"),
        ({"hp": 10}, "Nip", "'damage', or the attacker's 'card'"),
        ("Errand", "Nip", "is no Pokémon"),
        ({"card": "t-1", "attached": ["t-11", "Errand"]}, "Nip", r"attached\[1\]: 'Errand' cannot be attached"),
        ({"card": "t-1", "attached": ["Refill"]}, "Nip", "'Refill' cannot be attached"),
        ("Bad Damage", "Nip", r"'t-13' is malformed .*'1,000'"),
        ("Bad HP", "Nip", r"attacker\.active\.card: .*'t-8' is malformed \(hp"),
        ("Bad Attacks", "Nip", r"'t-9' is malformed \(attacks"),
        ("Bad Type", "Nip", r"'t-10' is malformed \(weakness"),
    ],
)
def test_bad_input_is_explained(asked, attacker, attack, message):
    with pytest.raises(QuestionError, match=message):
        asked(attacker, attack=attack)
