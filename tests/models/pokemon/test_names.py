"""Each key has one name, in questions and in revision files."""

import json

import pytest

import cardproof

BATTLE = {
    "game": "pokemon",
    "attacker": {"active": {"hp": 50, "effects": [{"name": "Band", "deals": 10}]}},
    "defender": {
        "active": {"hp": 90, "retreat": 2, "weakness": "fire", "effects": [{"name": "Veil", "prevents": "effects"}]}
    },
    "attack": {"damage": 20, "ignores": "resistance", "after": [{"heal": 30}]},
}


@pytest.mark.parametrize(
    "claim",
    [
        'retreat["D1"] == 2',
        'remaining_before["D1"] == 90',
        'doubled_by["D1"]["fire"] and not doubled_by["D1"]["water"]',
        'prevents_effects["D1"]["Veil"] and not prevents_damage["D1"]["Veil"]',
        'ignores["resistance"] and not ignores["weakness"]',
        'amount["after 1"] == 30',
    ],
)
def test_a_key_means_the_same_in_a_question_and_in_a_revision_file(claim, tmp_path):
    rule = {"id": "win.2", "says": "The claim wins.", "value": f'"attacker" if {claim} else "draw"'}
    revision = tmp_path / "claim.yaml"
    revision.write_text(json.dumps({"game": "pokemon", "base": "modern", "says": "A test.", "replace": [rule]}))
    assert cardproof.ask(BATTLE | {"ask": {"can": claim}}).status == "possible"
    assert cardproof.ask(BATTLE | {"rules": str(revision)}).outcome.winner == "attacker"


def test_an_effect_is_named_with_its_holder():
    with pytest.raises(cardproof.QuestionError, match="'Band' is not on D1; name its holder"):
        cardproof.ask(BATTLE | {"ask": {"can": 'deals["D1"]["Band"] > 0'}})


def test_a_misspelt_pokemon_is_called_one():
    with pytest.raises(cardproof.QuestionError, match="there is no Pokémon 'Z'"):
        cardproof.ask(BATTLE | {"ask": {"can": 'hp["Z"] > 0'}})
