"""`cardproof card` for Pokémon, and how it picks the game, with invented cards."""

import json

import pytest

from cardproof.cli.terminal import Exit


def attack(name, damage, text=""):
    return {"name": name, "cost": ["Fire"], "damage": damage, "text": text}


CUB = {
    "id": "ab1-1",
    "set": {"id": "ab1", "ptcgoCode": "ASH"},
    "name": "Cub",
    "supertype": "Pokémon",
    "subtypes": ["Basic"],
    "hp": "70",
    "types": ["Fire"],
    "weaknesses": [{"type": "Water", "value": "×2"}],
    "resistances": [{"type": "Metal", "value": "-30"}],
    "retreatCost": ["Colorless", "Colorless"],
    "abilities": [{"name": "Rummage", "type": "Ability", "text": "Once during your turn, you may draw a card."}],
    "attacks": [
        attack("Nip", "30"),
        attack("Fetch", "", "Draw 2 cards."),
        attack("Grab", "10", "Draw a card."),
        attack("Rest", "", "Heal 30 damage from this Pokémon."),
        attack("Riddle", "10", "Ask your opponent a riddle."),
    ],
}
TONIC = {"name": "Tonic", "supertype": "Trainer", "subtypes": ["Item"], "rules": ["Draw 3 cards."]}
MAGIC = {"name": "Tonic", "type_line": "Artifact", "oracle_text": "", "mana_cost": "{1}"}


@pytest.fixture
def card(run, saved):
    def show(*words, cards=(CUB, TONIC)):
        return run("card", *words, "--cards", saved(json.dumps(cards), f"cards-{len(cards)}.json"))

    return show


def test_a_pokemon_is_shown_with_what_is_printed_on_it(card):
    lines = card("4", "cub", "ASH", "1").out.splitlines()
    assert lines[:4] == [
        "Cub ASH 1",
        "Pokémon — Basic",
        "70 HP, Fire",
        "Weakness Water ×2; Resistance Metal -30; Retreat Cost 2",
    ]
    assert [" ".join(each.split()) for each in lines[7:9]] == ["understood Nip (Fire) 30", "read as: damage 30"]


def test_each_attack_and_ability_has_its_status(card):
    [shown] = card("Cub", "--json").answers
    assert (shown["game"], shown["hp"], shown["retreat"], shown["weakness"]) == ("pokemon", 70, 2, ["water ×2"])
    assert {each["text"].split()[0]: each["status"] for each in shown["reading"]} == {
        "Rummage:": "no bearing",
        "Nip": "understood",
        "Fetch": "no bearing",
        "Grab": "understood",
        "Rest": "understood",
        "Riddle": "unread",
    }


def test_a_name_of_two_games_is_magics_unless_the_game_is_given(card):
    both = (CUB, TONIC, MAGIC)
    asked = (["Tonic"], ["Tonic", "--game", "Pokémon"], ["Cub"])
    assert [card(*each, "--json", cards=both).answers[0]["game"] for each in asked] == ["mtg", "pokemon", "pokemon"]


@pytest.mark.parametrize(
    ("words", "cards", "said"),
    [
        (["Cubb"], (CUB,), "error: there is no card 'Cubb'; did you mean 'Cub'?"),
        (["Tonik"], (MAGIC,), "error: there is no card 'Tonik'; did you mean 'Tonic'?"),
        (["Cubb"], (CUB, MAGIC), "In pokemon, there is no card 'Cubb'; did you mean 'Cub'?"),
        (["Cub", "--game", "mtg"], (CUB,), "hold no Magic cards"),
        (["Cub", "--game", "vision"], (CUB,), "hold no VISION cards"),
    ],
)
def test_a_card_that_is_missing_is_explained_by_the_games_in_the_files(card, words, cards, said):
    result = card(*words, cards=cards)
    assert (result.code, said in result.err) == (Exit.BAD_INPUT, True), result
