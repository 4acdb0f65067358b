"""Reading Abilities and the rules of cards. Every wording is invented."""

import pytest

from cardproof.models.pokemon.cards.files.records import Card
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as the
from cardproof.models.pokemon.language.texts import Activated, Event, Triggered
from cardproof.models.pokemon.text import passages_of, unknown_words
from cardproof.models.pokemon.text.describing import described
from tests.models.pokemon.text.printing import AFTER, BEFORE, CUB, HIT, HOLDER, ONCE, OPPOSING, meanings

ITSELF, IT = the.Pronoun.ITSELF, the.Pronoun.IT
TOOL = "Pokémon Tool"
IS_WATER = (the.Description(("water",)),)
HAND = the.Cards(the.In(the.Pile.HAND))


@pytest.mark.parametrize(
    ("kind", "text", "meaning"),
    [
        (TOOL, f"The Water {HOLDER} gets +70 HP.", do.Static(do.MoreHP(70), the.Only(ITSELF, the.Is(IT, IS_WATER)))),
        (
            "Ability",
            f"Your Pokémon take 70 less damage from attacks from your opponent's Water Pokémon {AFTER}. "
            "The effect of Knack doesn't stack.",
            do.Static(do.Takes(-70, the.Is(IT, IS_WATER)), the.Group(the.Whose.YOURS), stacks=False),
        ),
        (
            "Ability",
            f"If Cub is damaged by {HIT}, flip a coin. If heads, prevent that damage.",
            do.Static(do.Prevents(("damage",), on_heads=True)),
        ),
        (
            TOOL,
            f"If the {HOLDER} is Knocked Out by damage from {HIT}, that player takes 2 fewer Prize cards.",
            do.Static(do.GivesUp(-2)),
        ),
        (
            "Ability",
            f"{ONCE} when this Pokémon moves from your Bench to the Active Spot, you may heal 70 damage from it.",
            Triggered(Event.BECAME_ACTIVE, (do.May((do.Heal(70, ITSELF),)),), once=True),
        ),
        (
            "Item",
            "You can use this card only if you discard 4 other cards from your hand. Draw 9 cards. Your turn ends.",
            Activated(
                (do.Aside(do.Away.DRAWS), do.EndTurn()),
                costs=(do.Move(HAND, the.In(the.Pile.DISCARD), 4),),
                limit="any number",
            ),
        ),
        (
            "Stadium",
            "Once during each player's turn, that player may heal 70 damage from their Active Pokémon. "
            "You may play only 1 Stadium card during your turn.",
            Activated((do.Heal(70, the.YOUR_ACTIVE),)),
        ),
    ],
)
def test_a_text_has_one_meaning(kind, text, meaning):
    assert meanings(text, kind) == (meaning,)


@pytest.mark.parametrize(
    ("kind", "text", "readings"),
    [
        (
            TOOL,
            f"Attacks used by the Ann's {HOLDER} cost FireFire less and do 70 more damage to {OPPOSING} ex {BEFORE}.",
            ["(if it is Ann's), in Fire Energy, is less by 2", "your opponent's Active and that is ex is more by 70"],
        ),
        (
            "Ability",
            f"{ONCE} you may use this Ability. If Cub is on the Bench, switch it with your Active Pokémon. "
            "Or, if Cub is in the Active Spot, heal 10 damage from it.",
            ["if this Pokémon is Benched [switch in this Pokémon] else [if this Pokémon is Active [heal 10"],
        ),
        (
            "Ability",
            "As often as you like during your turn, you may attach an Energy card from your hand to 1 of your Pokémon. "
            "If you do, put 7 damage counters on that Pokémon. "
            "You can't use this Ability on a Pokémon that would be Knocked Out.",
            ["1 of your Pokémon where the remaining HP of it is more than 70, then if you did [put 7 damage counters"],
        ),
        (
            "Ability",
            f"{ONCE} you may draw 9 cards. Cub can't attack unless you have 3 or more Team Rocket's Pokémon in play.",
            [
                "once in your turn: (passed over",
                "cannot attack, while the number of your Pokémon that is Team",
            ],
        ),
        (
            "Ability",
            "Prevent all damage done to Cub by attacks. This power can't be used if Cub is Asleep or Burned.",
            ["prevent damage on this Pokémon from attacks, while this Pokémon is not Asleep or Burned"],
        ),
        (
            "Ability",
            "Basic Pokémon have no Abilities, except for Knack. Your Pokémon have no Abilities, except for Pokémon V.",
            ["of both sides that is Basic are off, except for Knack", "each of your Pokémon that is not V are off"],
        ),
        (
            "Stadium",
            "Once during each player's turn, they may discard 4 cards from their hand in order to take a Prize card.",
            ["at the cost that you discard 4 cards from your hand: take 1 Prize"],
        ),
        (
            "Special",
            "It provides Fire Energy. If this card is attached to a Stage 1 Pokémon, "
            "it provides 3 in any combination of Fire Energy and Metal Energy instead.",
            ["provides Fire", "provides Fire or Metal, Fire or Metal, Fire or Metal, while this Pokémon is Stage 1"],
        ),
        (
            "Supporter",
            "Choose up to 3 of your Benched Pokémon and attach a Basic Fire Energy from your hand to each of them.",
            ["move 1 Basic Fire Energy card from your hand to each of up to 3 of your Benched Pokémon"],
        ),
        (
            "Supporter",
            "Heal all damage from each of your Pokémon. If you do, discard all Energy from those Pokémon.",
            ["each of your Pokémon that has any damage counters, then if you did [discard all Energy cards from that"],
        ),
        (
            "Item",
            "Heal 10 damage from your Active Pokémon. If that Pokémon is a Cub, heal 90 damage from it instead.",
            ["is Cub [heal 90 damage from your Active Pokémon] else [heal 10 damage from your Active Pokémon]"],
        ),
    ],
)
def test_what_is_read(kind, text, readings):
    found = meanings(text, kind)
    assert list(unknown_words(found)) == []
    for meaning, reading in zip(found, readings, strict=True):
        assert reading in described(meaning)


@pytest.mark.parametrize(
    ("kind", "text", "frame"),
    [
        ("Ability", f"{ONCE} you may sing.", lambda unknown: Activated((unknown,))),
        ("Ability", f"{ONCE} you may draw a card and Knock Out a Pokémon.", lambda unknown: Activated((unknown,))),
        ("Ability", f"If Cub is damaged by {HIT}, sing.", lambda unknown: Triggered(Event.DAMAGED, (unknown,))),
        (TOOL, f"The Water {HOLDER} sings.", lambda unknown: do.Static(unknown, condition=the.Is(ITSELF, IS_WATER))),
        ("Ability", f"{ONCE} after you flip coins for an attack, you may flip them again.", do.Static),
        ("Ability", "If this Pokémon is in the Active Spot, draw a card; otherwise sing.", do.Static),
        ("Ability", "If Cub is Asleep, Hungry, or Burned, it has no Weakness.", do.Static),
        ("Ability", "This Pokémon has no Retreat Cost and your other Pokémon sing.", do.Static),
        ("Ability", "Your Pokémon sing and this Pokémon has no Retreat Cost.", do.Static),
        ("Ability", f"This Pokémon takes 10 less damage from attacks {BEFORE}.", do.Static),
        ("Ability", "Each of your Pokémon gets +10 HP for each Energy attached to it.", do.Static),
        ("Ability", "Heal 10 damage from Cub.", do.Static),
        ("Item", "Heal 10 damage from this Pokémon.", lambda unknown: Activated((unknown,), limit="any number")),
    ],
)
def test_an_unknown_sentence_keeps_only_an_opening_that_is_sure(kind, text, frame):
    assert meanings(text, kind) == (frame(do.Unknown(text)),)


def test_an_unknown_sequel_stays_in_its_trigger_and_an_unknown_static_does_not():
    trigger, static = meanings("When Cub is Knocked Out, draw a card. Then, sing. Your Pokémon glow.")
    assert trigger.does == (do.Aside(do.Away.DRAWS), do.Unknown("Then, sing."))
    assert static == do.Static(do.Unknown("Your Pokémon glow."))


def test_a_card_has_a_passage_for_each_power_and_one_for_its_rules():
    card = {
        **CUB,
        "ancientTrait": {"name": "Old Way", "text": "Cub can't retreat."},
        "abilities": [{"name": "Knack", "type": "Ability", "text": "Cub has no Weakness."}],
        "rules": [
            "Tera: Cub can't be Asleep.",
            "Pokémon ex rule: When your Pokémon ex is Knocked Out, your opponent takes 2 Prize cards.",
        ],
    }
    assert [(each.name, each.is_ability, each.meanings[0].change) for each in passages_of(Card.read(card))] == [
        ("Old Way", False, do.Cannot("retreat")),
        ("Knack", True, do.Weakness(none=True)),
        ("", False, do.Immune(("asleep",))),
    ]
