"""Which printings are one card, from invented records."""

import contextlib
import json

import pytest

from cardproof import QuestionError
from cardproof.models.kit.cards import card_files
from cardproof.models.pokemon.cards.files.catalog import catalog_of

NIP = {"name": "Nip", "cost": ["Fire", "Colorless"], "damage": "10", "text": "Flip a coin. If tails, this fails."}
PUP = {"name": "Pup", "supertype": "Pokémon", "subtypes": ["Basic"], "hp": "60", "attacks": [NIP]}


def trainer(*rules, name="Whistle", kind="Supporter", **more):
    return {"name": name, "supertype": "Trainer", "subtypes": [kind], "rules": rules, **more}


def energy(name, kind, *rules):
    return {"name": name, "supertype": "Energy", "subtypes": [kind], "rules": rules}


@pytest.fixture
def find(saved):
    def among(cards, name):
        numbered = json.dumps([{"id": f"t-{place}"} | card for place, card in enumerate(cards, 1)])
        return catalog_of(card_files(saved(numbered, f"{abs(hash(numbered))}.json"))).find(name)

    return among


def test_a_basic_energy_is_one_card_though_special_energy_once_had_its_name(find):
    cards = [
        energy("Darkness Energy", "Special", "It does 10 more damage."),
        energy("Darkness Energy", "Basic"),
        energy("Basic Darkness Energy", "Basic"),
    ]
    assert find(cards, "basic darkness energy").basic_energy == "darkness"
    assert find(cards[:2], "Basic Darkness Energy").id == "t-2"
    assert find(cards, "Special Darkness Energy").id == "t-1"
    with pytest.raises(QuestionError, match=r"2 different cards .* t-1 or 'Basic Darkness Energy'"):
        find(cards, "Darkness Energy")
    with pytest.raises(QuestionError, match="there is no card"):
        find(cards[:1], "Basic Darkness Energy")


def test_a_trainers_subtitle_makes_no_other_card_but_a_pokemons_does(find):
    cards = [trainer("Draw 2 cards.", name=f"Whistle ({who})") for who in ("Red", "Blue")] + [PUP | {"name": "Pup [A]"}]
    assert (find(cards, "Whistle").id, find(cards, "Whistle (Blue)").id) == ("t-1", "t-2")
    with pytest.raises(QuestionError, match=r"did you mean 'Pup \[A\]'"):
        find(cards, "Pup")


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (
            PUP,
            PUP | {"attacks": [NIP | {"text": "Flip a\xa0coin.If tails, this fails", "cost": ["Colorless", "Fire"]}]},
        ),
        (PUP | {"attacks": [NIP | {"text": ""}]}, PUP | {"attacks": [NIP | {"text": None}]}),
        (PUP | {"evolvesFrom": "Egg"}, PUP | {"evolvesFrom": ["Egg"]}),
        (trainer("Take a basic Energy card."), trainer("Take a Basic Energy.", "You may play only 1 Supporter card.")),
        (
            trainer("Switch 1 of your opponent's Benched Pokémon with his or her Active Pokémon."),
            trainer("Switch in 1 of your opponent's Benched Pokémon to the Active Spot."),
        ),
    ],
)
def test_printings_that_differ_only_in_style_are_one_card(find, one, other):
    assert find([one, other], one["name"]).id == "t-1"


@pytest.mark.parametrize("old", [{"regulationMark": "D"}, {"legalities": {"expanded": "Legal"}}])
def test_a_trainer_that_is_still_legal_is_played_by_its_newest_wording(find, old):
    cards = [trainer("Remove 30 damage.", **old), trainer("Heal 30 damage.", regulationMark="G")]
    assert (find(cards, "Whistle").id, find(cards, "t-1").text) == ("t-2", ["Remove 30 damage."])


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (PUP, PUP | {"hp": "70"}),
        (PUP, PUP | {"attacks": [NIP | {"damage": "10+"}]}),
        (PUP | {"regulationMark": "D"}, PUP | {"regulationMark": "G", "abilities": [{"name": "Fur", "text": "Nap."}]}),
        (trainer("Heal 20 damage.", regulationMark="D"), trainer("Heal 30 damage.", regulationMark="G")),
        (trainer("Do 10 more, after Weakness."), trainer("Do 10 more, before Weakness.", regulationMark="G")),
    ],
)
def test_printings_that_play_differently_are_not_guessed_between(find, one, other):
    with pytest.raises(QuestionError, match="2 different cards"):
        find([one, other], one["name"])


def test_a_malformed_printing_gives_way_to_a_sound_one_with_a_warning(find):
    with pytest.warns(UserWarning, match="'t-1' is malformed .* Another printing of 'Pup' is used"):
        assert find([PUP | {"attacks": 7}, PUP], "Pup").id == "t-2"


@pytest.mark.filterwarnings("ignore:.*Another printing")
@pytest.mark.parametrize(
    "key", [*PUP, "id", "types", "evolvesFrom", "rules", "abilities", "weaknesses", "regulationMark", "legalities"]
)
def test_any_value_under_any_key_spoils_no_other_card(find, key):
    values = [None, True, 7, 1.5, 10**400, "", "\ud800", [], [None], [[]], [{"name": []}], {}, {"a": 1}]
    cards = [PUP, *(PUP | {"name": "Odd", key: value} for value in values)]
    assert find(cards, "Pup").id == "t-1"
    for place in range(2, len(cards) + 1):
        with contextlib.suppress(QuestionError):
            assert find(cards, f"t-{place}").id == f"t-{place}"
