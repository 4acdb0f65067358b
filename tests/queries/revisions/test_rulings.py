"""Rulings that a revision retires, and those that it adds."""

from pathlib import Path

import pytest

import cardproof
from cardproof.models.kit.registry import find_game
from cardproof.queries.revisions.loading import rules_named
from cardproof.queries.verifying.rulings import overturned_rulings

OFFICIAL = {
    "base": "2022-04-07",
    "replace": [
        {"id": "701.6a", "value": True},
        {"id": "203", "value": True},
        {
            "id": "801.4",
            "value": 'type[card] in ("creature", "cross gear", "fortress", "field", "artifact", "tamaseed")',
        },
        {"id": "604.4", "value": "doomed[side] and not (turn != side and any(doomed[s] for s in other_side[side]))"},
    ],
}
SPELL_GOES = {
    "name": "an uncovered spell goes",
    "cites": ["801.4"],
    "cards": [{"name": "Top"}, {"name": "Spell", "type": "spell", "under": "Top"}],
    "event": {"to_graveyard": ["Top"]},
    "expect": {"outcome": {"zone": {"Spell": "graveyard"}}},
}


def overturned(rules, game="duelmasters"):
    game = find_game(game)
    return [each.witness["name"] for each in overturned_rulings(game, rules_named(game, rules))]


def test_the_example_keeps_its_rulings():
    assert overturned(Path(__file__).parents[3] / "examples/revisions/cover.yaml", "mtg") == []


def test_the_official_revision_as_a_file_keeps_every_ruling_that_it_does_not_retire(revised):
    reversed_by_it = overturned(revised("duelmasters", **OFFICIAL))
    assert "when both copies of Dokindam X fall, both players lose" in reversed_by_it
    retiring = revised("duelmasters", **OFFICIAL, rulings={"retire": [each.upper() for each in reversed_by_it]})
    assert overturned(retiring) == []


def test_a_new_ruling_binds_later_files_until_one_retires_it(revised):
    first = revised("duelmasters", file="first.yaml", rulings={"add": [SPELL_GOES]})
    assert overturned(first) == []
    stays = {"base": first, "replace": [{"id": "801.4", "value": 'usual or type[card] == "spell"'}]}
    assert overturned(revised("duelmasters", **stays)) == [SPELL_GOES["name"]]
    assert overturned(revised("duelmasters", **stays, rulings={"retire": SPELL_GOES["name"]})) == []


@pytest.mark.parametrize(
    ("rulings", "said"),
    [
        ({"retire": ["a Saver can protect a Dragon feld"]}, "did you mean 'a Saver can protect a Dragon field'"),
        ({"retier": []}, "did you mean 'retire'"),
        ({"add": ["a sentence"]}, "a ruling is a question"),
        ({"add": [SPELL_GOES | {"expect": None}]}, "'expect' is missing"),
        ({"add": [SPELL_GOES | {"rules": "2022-04-07"}]}, "remove 'rules'"),
        ({"add": [SPELL_GOES | {"game": "mtg"}]}, "game 'mtg'"),
        ({"add": [SPELL_GOES | {"cites": ["801.5"]}]}, "did you mean '801.4'"),
        ({"add": [SPELL_GOES | {"Name": "again"}]}, "'name' is given twice"),
        ({"add": [SPELL_GOES, SPELL_GOES]}, "already"),
        ({"add": [SPELL_GOES | {"evnt": {}}]}, "in the ruling 'an uncovered spell goes'.*did you mean 'event'"),
    ],
)
def test_a_mistake_names_its_line(revised, rulings, said):
    with pytest.raises(cardproof.QuestionError, match=rf"house\.yaml:\d+: .*{said}"):
        cardproof.check("duelmasters", revised("duelmasters", rulings=rulings))
