"""What a plug-in's board states is held to the sorts of its givens."""

from pathlib import Path

import pytest

import cardproof


@pytest.fixture(autouse=True)
def _installed(install_game):
    install_game("weather", "weather:WEATHER", Path(__file__).parent)


def ask(ask="resolve", **scenario):
    return cardproof.ask({"game": "weather", "ask": ask, **scenario})


@pytest.mark.parametrize("word", ["any", "Any", "ＡＮＹ"])
def test_a_label_stated_as_any_is_an_unknown_and_no_third_label(word):
    answer = ask({"prove": 'ground == "dry"'}, sky=word)
    assert (answer.status, answer.unknowns) == ("refuted", {"sky": "rain"})
    assert "Wet" in answer._repr_html_().title()


def test_such_an_unknown_is_open_to_every_verb_and_can_be_settled():
    assert ask(sky="any").status == "depends"
    assert len(ask({"plays": 9}, sky="any").plays) == 2
    assert ask("best", sky="any").unknowns == {"sky": "sun"}
    assert ask(sky="any", unknowns={"sky": "rain"}).outcome.ground == "wet"
    [change] = cardproof.diff("weather", "first", "roofless").changes
    assert (change.witness["sky"], change.witness["roofed"]) == ("rain", True)


def test_flags_and_numbers_stated_as_any_range_over_their_sorts():
    assert ask({"can": 'ground == "wet"'}, sky="rain", roofed="any").unknowns == {"roofed": False}
    assert ask({"can": "wind < -2"}, wind="any").unknowns == {"wind": -3}
    assert ask({"prove": "1 <= hour <= 12"}, hour="any").status == "proved"
    assert ask({"prove": "5 <= hour <= 12"}, hour="5..").status == "proved"


def test_values_are_read_as_people_type_them():
    assert ask({"prove": 'ground == "wet" and wind == 2'}, sky="Rain", roofed="No", wind="２").status == "proved"


def test_a_label_that_is_not_stated_is_the_first():
    assert ask({"prove": 'sky == "sun"'}).status == "proved"


@pytest.mark.parametrize(
    ("scenario", "message"),
    [
        ({"sky": "rian"}, "sky: there is no such value as 'rian'; did you mean 'rain'?"),
        ({"roofed": "maybe"}, "roofed: expected true or false, and found 'maybe'"),
        ({"wind": 4}, "wind: this must be from -3 to 3, and it is 4"),
        ({"wind": "gale"}, "wind: expected a whole number, such as 3, and found 'gale'"),
        ({"hour": "5..20"}, "hour: this must be from 1 to 12, and it is from 5 to 20"),
    ],
)
def test_a_value_outside_its_sort_is_refused(scenario, message):
    with pytest.raises(cardproof.QuestionError) as error:
        ask(**scenario)
    assert str(error.value) == message


@pytest.mark.parametrize("claim", ['sky != "any"', 'sky != "Sun"', 'ground != "damp"'])
def test_a_comparison_with_a_label_that_the_sort_lacks_is_refused(claim):
    with pytest.raises(cardproof.QuestionError, match="is not a value that it can have"):
        ask({"prove": claim}, sky="sun")
