"""Words that are easy to take for others, and lines that only seem to have no bearing. All the cards are invented."""

import pytest

from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.abilities import Static, Trigger, Triggered
from cardproof.models.mtg.language.phrases import Event, Ref
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text import read_text

AURA, EQUIPMENT = "Enchantment — Aura", "Artifact — Equipment"
ATTACKS, HITS = "Whenever Zed attacks,", "Whenever Zed deals combat damage to a player,"


def only(text, type_line="Creature"):
    (ability,) = read_text(text, "Zed", type_line)
    return ability


def meaning(text, type_line="Creature"):
    ability = only(text, type_line)
    return ability.body() if isinstance(ability, Triggered) else ability


@pytest.mark.parametrize(
    ("text", "type_line", "first"),
    [
        ("Enchanted creature gets +1/+0 for each other enchantment you control.", AURA, Ref.ITSELF),
        ("Equipped creature has reach as long as you control another Equipment.", EQUIPMENT, Ref.ITSELF),
        ("Whenever equipped creature attacks, sacrifice another artifact.", EQUIPMENT, Ref.ITSELF),
        ("Equipped creature gets +1/+0 for each other Mole you control.", EQUIPMENT, Ref.HOST),
        (f"{ATTACKS} tap target Rat you don't control. If you control another Mole, tap it.", "Creature", Ref.ITSELF),
    ],
)
def test_other_means_other_than_the_one_of_that_kind(text, type_line, first):
    related = found_in(meaning(text, type_line), say.Related)
    assert [each.whom for each in related if each.relation is say.Relation.IS] == [first]


@pytest.mark.parametrize("second", ["Otherwise, tap it.", "If it's a Wall, tap it."])
def test_a_target_that_leaves_only_sometimes_is_still_it(second):
    body = meaning(f"{ATTACKS} choose target creature. If it's a Mole, exile it. {second}")
    assert body.does[0].then == (do.Remove(say.Picked(0), do.Way.EXILE),)
    assert found_in(body, do.Alter) == [do.Alter(say.Picked(0), do.Change.TAP)]


@pytest.mark.parametrize(
    "text",
    [
        f"{ATTACKS} target creature gets +1/+0 until end of turn for each other Mole you control.",
        f"{ATTACKS} you may pay {{1}}. If you do, draw a card. You lose 1 life.",
        f"{ATTACKS} each opponent loses 1 life unless they pay {{1}}. You gain life equal to the life lost this way.",
        f"{ATTACKS} at end of combat, sacrifice it. You gain 2 life.",
        f"{ATTACKS} it gets +2/+0 until end of turn; sacrifice it at the beginning of the next end step.",
        f"{HITS} remove all oil counters from it. You gain that much life.",
        f"{HITS} draw two cards, then you lose that much life.",
        "When Zed dies, target creature gets -X/-X until end of turn, where X is its power.",
        "Whenever a Mole dies, put a +1/+1 counter on that creature.",
        "Zed has reach as long as there are five or more cards in each graveyard.",
        "Zed has reach as long as creatures you control are white.",
        "Zed gets +1/+1 for each Mole and each Forest you control.",
        "Your opponents can't play lands or gain life.",
        "Players can't cast spells during combat and hats lose flying.",
        "As Zed enters, choose a creature. It can't block this turn.",
        "Zed gets +1/+1 and can't become suspected.",
        "Zed has reach as long as you control creatures named Big Hat and Tall Mole.",
    ],
)
def test_what_could_mean_two_things_or_hide_an_effect_is_unknown(text):
    assert found_in(meaning(text), do.Unknown)


def test_that_much_is_the_amount_that_was_named_last():
    assert meaning(f"{HITS} that player loses 2 life and you gain that much life.").does[-1] == do.GainLife(Ref.YOU, 2)


def test_what_replaces_a_loss_is_not_too_late():
    assert isinstance(only("If you would lose the game, wobble instead."), Static)


def test_a_replacement_waits_for_all_of_a_list():
    (trigger,) = only("If a counter would be put on a Mole, Bat, or Rat you control, wobble instead.").triggers
    assert [each.quality for each in found_in(trigger, say.Is)] == ["mole", "bat", "rat"]


@pytest.mark.parametrize(
    ("text", "events"),
    [
        ("At the beginning of your upkeep, suspect target creature.", [Event.EARLIER]),
        ("At the beginning of your end step, goad target creature.", [Event.EARLIER]),
        ("At the beginning of your upkeep, you get an emblem with a hat.", [Event.EARLIER]),
        ("Whenever an Equipment becomes attached to Zed, you gain 1 life.", [Event.ANYTHING]),
        ("Whenever an Aura becomes attached to Zed, you gain 1 life.", []),
    ],
)
def test_what_could_tell_in_a_combat_waits_for_an_event(text, events):
    assert [each.event for each in read_text(text, "Zed", "Creature")[0].triggers] == events


@pytest.mark.parametrize(
    ("text", "type_line"),
    [
        ("Enchant creature with toughness 2 or less", AURA),
        ("Enchant creature without reach", AURA),
        ("Enchant untapped creature", AURA),
        ("Zed can be attached only to a creature with power 5 or greater.", EQUIPMENT),
    ],
)
def test_what_could_fall_off_is_unplayed_once_its_host_does_not_fit(text, type_line):
    ability = only(text, type_line)
    assert found_in(ability.effects, do.Unplayed)
    assert ability.condition.relation is say.Relation.IS_ATTACHED_TO


def test_an_ability_of_the_graveyard_can_be_paid_for_once_its_card_has_died():
    text = "{3}{G}, Exile Zed from your graveyard: You gain 4 life."
    assert only(text).triggers == (Trigger(Event.DIES),)
    assert meaning(text).does == (do.May((do.PayMana("{3}{G}"),), (do.Unplayed("You gain 4 life"),)),)
    assert isinstance(only(f"{text} Activate only as a sorcery."), Static)
    assert not found_in(meaning("{5}: Return Zed from your graveyard to your hand."), do.Unknown)


@pytest.mark.parametrize(
    ("head", "events"),
    [
        ("Zed exploits a creature or dies", {Event.DIES}),
        ("Zed becomes the target of a spell or dies", {Event.BECOMES_TARGET, Event.DIES}),
        ("you cast a Mole spell or a Mole you control dies", {Event.CASTS, Event.DIES}),
        ("you cast a spell or activate an ability", {Event.CASTS, Event.ACTIVATES}),
        ("you cast a spell, gain life, or wobble", {Event.ANYTHING}),
        ("you roll a die", set()),
    ],
)
def test_no_event_of_a_trigger_is_swallowed_by_the_one_before(head, events):
    assert {each.event for each in only(f"Whenever {head}, you gain 1 life.").triggers} == events
