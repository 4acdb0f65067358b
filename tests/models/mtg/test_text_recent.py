"""Forms of recent sets, which no board should find unread unless they can tell. All the cards are invented."""

import pytest

from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.abilities import EntersWith
from cardproof.models.mtg.language.phrases import Event
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text import read_text


def read(text):
    return read_text(text, "Zed", "Creature")


@pytest.mark.parametrize(
    ("text", "events"),
    [
        ("Whenever a face-down Mole enters or is turned face up, you gain 1 life.", [Event.ENTERS]),
        ("Whenever a Mole you control explores a nonland card, you gain 1 life.", [Event.LOOKS]),
        ("Whenever one or more cards are put into exile during your turn, you gain 1 life.", [Event.MOVES_CARDS]),
        ("Whenever this creature enlists a Mole, you gain 1 life.", []),
        ("Deserts you control enter untapped.", [Event.ENTERS]),
        ("Moles can't be sacrificed.", [Event.IS_SACRIFICED]),
        ("Moles can't become untapped.", [Event.BECOMES_UNTAPPED]),
    ],
)
def test_it_waits_for_its_event(text, events):
    (ability,) = read(text)
    assert [each.event for each in ability.triggers] == events


@pytest.mark.parametrize(
    ("words", "event"),
    [
        ("as long as you have a full party", Event.LEAVES),
        ("as long as it hasn't dealt combat damage yet", Event.DEALS_DAMAGE),
        ("for each differently named token you control", Event.LEAVES),
    ],
)
def test_what_no_board_states_is_unsettled(words, event):
    (unsettled,) = found_in(read(f"This creature gets +1/+0 {words}."), say.Unsettled)
    assert event in unsettled.changes_with


@pytest.mark.parametrize("words", ["seek a Mole card", "conjure a card named Big Hat into your hand"])
def test_a_card_from_nowhere_is_away_from_the_fight(words):
    (ability,) = read(f"When this creature dies, {words}.")
    assert ability.body().does == (do.Aside(words, frozenset({Event.MOVES_CARDS})),)


def test_it_may_have_entered_with_any_counter_of_a_choice():
    entries = found_in(
        read("This creature enters with your choice of a reach counter, a menace counter, or a +1/+1 counter on it."),
        EntersWith,
    )
    assert [each.kind for each in entries] == ["reach", "menace", "+1/+1"]
    assert all(isinstance(each.amount, say.Unsettled) for each in entries)


def test_a_cheaper_equip_matters_only_with_an_equipment():
    (ability,) = read("Equip costs you pay cost {3} less.")
    assert [each.quality for each in found_in(ability.condition, say.Is)] == ["equipment"]
