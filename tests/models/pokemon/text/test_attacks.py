"""Reading attacks. Every wording is invented."""

import pytest

from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as the
from cardproof.models.pokemon.language.texts import AttackText, Bonus, Copy, Hit
from cardproof.models.pokemon.language.things import OPPOSING_ACTIVE, Pile, Spot, Tally, Whose
from cardproof.models.pokemon.text import unknown_words
from cardproof.models.pokemon.text.describing import described
from cardproof.plugin.reading import QuestionError
from tests.models.pokemon.text.printing import OPPOSING, attack

ITSELF, IT, THAT = the.Pronoun.ITSELF, the.Pronoun.IT, the.Pronoun.THAT
HEADS = the.Compare(Tally.HEADS, ">=", 1)
THEIR_BENCH = the.Group(Whose.OPPOSING, Spot.BENCH)
FIRE = the.Cards(the.On(ITSELF), (the.Description(("energy", "fire")),))
DISCARD = the.In(Pile.DISCARD)


@pytest.mark.parametrize(
    ("printed", "text", "fields"),
    [
        (
            "30+",
            "Flip a coin. If heads, this attack does 70 more damage, and heal 20 damage from Cub.",
            {"flips": 1, "bonuses": (Bonus(70, HEADS),), "after": (do.If(HEADS, (do.Heal(20, ITSELF),)),)},
        ),
        (
            "30",
            "Flip a coin. If tails, this attack does nothing. If heads, the Defending Pokémon is now Burned.",
            {"tails_cancels": True, "after": (do.Afflict(("burned",), OPPOSING_ACTIVE),)},
        ),
        (
            "35×",
            "Discard up to 7 Fire Energy from Cub. This attack does 35 damage for each card you discarded in this way.",
            {
                "damage": 0,
                "before": (do.Move(FIRE, DISCARD, 7, up_to=True, in_units=True),),
                "bonuses": (Bonus(the.Arithmetic(35, "*", Tally.DONE)),),
            },
        ),
        (
            "30",
            "Discard 2 Fire Energy cards from Cub. This attack does 90 damage to 2 of your opponent's Benched Pokémon.",
            {"hits": (Hit(90, the.Chosen(THEIR_BENCH, 2)),), "after": (do.Move(FIRE, DISCARD, 2),)},
        ),
        (
            "30+",
            "You may do 70 more damage. If you do, this Pokémon also does 20 damage to itself.",
            {"before": (do.May(),), "bonuses": (Bonus(70, the.Did()),), "hits": (Hit(20, ITSELF, the.Did()),)},
        ),
        (
            "",
            "Switch in 1 of your opponent's Benched Pokémon to the Active Spot. "
            "This attack does 70 damage to the new Active Pokémon.",
            {
                "damage": 0,
                "before": (do.Switch(the.Chosen(THEIR_BENCH)),),
                "hits": (Hit(70, OPPOSING_ACTIVE, the.Did()),),
            },
        ),
        (
            "30",
            "Discard a Fire Energy from this Pokémon. If you can't, this attack does nothing.",
            {"only_if": the.Compare(the.Number(FIRE), ">=", 1), "before": (do.Move(FIRE, DISCARD),)},
        ),
        (
            "30",
            "If your opponent's Pokémon is Knocked Out by damage from this attack, take 3 more Prize cards.",
            {"statics": (do.Static(do.GivesUp(3), the.Group(Whose.OPPOSING)),)},
        ),
        (
            "30",
            "Choose 1 of your opponent's Benched Pokémon's attacks and use it as this attack.",
            {"copies": Copy(THEIR_BENCH)},
        ),
    ],
)
def test_each_part_goes_to_its_step(printed, text, fields):
    assert attack(text, printed) == AttackText(**{"name": "Nip", "cost": ("fire",), "damage": 30, **fields})


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        (
            "Place 3 damage counters on 2 of your Benched Ann's Pokémon for each Tea Set card in your discard pile.",
            "put (3 × the Tea Set in your discard pile) damage counters on each of 2 of your Benched Pokémon that is "
            "Ann's",
        ),
        (f"If {OPPOSING} is a Mega Evolution Pokémon ex, it is Knocked Out.", f"if {OPPOSING} is MEGA ex [Knock Out"),
        (
            'If a Pokémon that has "Owl" in its name is on your Bench, Cub is now Asleep.',
            "that is your Benched [make this Pokémon Asleep]",
        ),
        ("Heal 10 damage from each of your Cub and Pup.", "each of your Pokémon that is Cub or Pup"),
        (
            "The Defending Pokémon is now Burned and Poisoned. "
            "During Pokémon Checkup, place 7 damage counters on that Pokémon instead of 1.",
            f"make {OPPOSING} Burned; make {OPPOSING} Poisoned, for 7 damage counters",
        ),
        (
            "Flip a coin. If heads, choose 2 of your Pokémon. Heal all damage from each of them.",
            "if heads [heal all damage from each of 2 of your Pokémon]",
        ),
        (
            "Discard 3 Energy from Cub. If you discarded any Energy in this way, take a Prize card.",
            "if the number in this way is at least 1 [take 1 Prize]",
        ),
        ("If Cub has at least 2 extra Energy attached, heal 10 damage from it.", "this Pokémon beyond 1 is at least 2"),
        ("You can use this attack only if Cub is Burned.", "cannot use Nip, while this Pokémon is not Burned"),
        ("If Cub is Burned, this attack can be used for WaterWater.", "can be used for Water Water, while"),
        ("If Cub used Doze during your last turn, take a Prize card.", "if (unsettled: this Pokémon used Doze during"),
        (
            "Discard the top 9 cards of your deck. "
            "This attack does 10 more damage for each Item card you discarded in this way.",
            "plus 10 × (unsettled: ",
        ),
        (
            "Shuffle your hand into your deck. Then, draw 9 cards.",
            "your hand to the deck; (passed over: draws or finds",
        ),
        ("Your opponent reveals their hand. Discard a card you find there.", "the opponent's hand, 1 discarded"),
        ("If you have any Water Pokémon in play, Cub can't retreat during your next turn.", "30; (passed over: is ab"),
    ],
)
def test_what_is_read(text, reading):
    assert reading in described(attack(text))
    assert list(unknown_words(attack(text))) == []


@pytest.mark.parametrize(
    ("before", "text"),
    [
        ("", "Sing."),
        ("", "Draw 9 cards and do 10 damage for each."),
        ("", "Draw 9 cards (and Knock Out the Defending Pokémon)."),
        ("", "Search your deck for a card and win this game."),
        ("", "Search your deck for a card, Knock Out a Pokémon, and put it into your hand."),
        ("", "During your next turn, and now, put 9 damage counters on each Pokémon."),
        ("", f"During your next turn, Cub can't attack, and {OPPOSING} is now Burned."),
        ("", "Shuffle Cub into your deck."),
        ("", "Put a card from your hand into play."),
        ("", "If the moon is full, this attack does 70 more damage."),
        ("", "If heads, this attack does 70 more damage."),
        ("", "If you do, this attack does 70 more damage."),
        ("", "If the Defending Pokémon is Asleep, shuffle it into their deck."),
        ("", "If the Defending Pokémon has a Pokémon Tool attached, discard it."),
        ("", "If the Defending Pokémon is an Ultra Beast, this attack does 70 more damage."),
        ("", "If the Defending Pokémon has any damage counters on it, it is now Burned."),
        ("", "This attack's damage isn't affected by Poké-Bodies."),
        ("", "This attack does 40 damage for each Benched Pokémon."),
        ("", "This attack does 30 damage to the Defending Pokémon."),
        ("", "Choose 2 of your Pokémon."),
        ("", "Move 2 damage counters from each of your Pokémon to 1 of your opponent's Pokémon."),
        ("", "If both Active Pokémon are Asleep, this attack does 70 more damage."),
        ("", "If your Benched Pokémon have no Energy attached, this attack does 70 more damage."),
        ("", "Put 2 damage counters on the Attacking Pokémon."),
        ("Cub is now Asleep.", "Put 1 damage counter on each of your Pokémon for each Energy attached to it."),
        ("Flip 2 coins.", "If heads, this attack does 70 more damage."),
        ("Flip a coin. During your next turn, flip a coin.", "If tails, this attack does nothing."),
        ("Draw 9 cards.", "This attack does 10 more damage for each card in your hand."),
        ("Discard 2 cards from your hand.", "This attack does 10 more damage for each Item card you discarded."),
        ("If Cub is Burned, heal 10 damage from it.", "Then, take a Prize card."),
    ],
)
def test_a_sentence_that_is_not_understood_whole_changes_nothing(before, text):
    read, without = attack(f"{before} {text}"), attack(before)
    assert list(unknown_words(read)) == [text]
    assert (read.bonuses, read.hits, read.only_if, read.before) == (without.bonuses, without.hits, True, ())
    assert read.after[:-1] == without.after


def test_a_condition_is_kept_around_what_is_unknown():
    assert attack("Flip a coin. If heads, sing.").after == (do.If(HEADS, (do.Unknown("If heads, sing."),)),)


def test_an_unknown_sentence_about_the_cost_is_a_static():
    text = "This attack costs a song."
    assert (attack(text).statics, attack(text).after) == ((do.Static(do.Unknown(text)),), ())


def test_a_sign_that_no_sentence_explains_is_unknown():
    assert list(unknown_words(attack("Draw 9 cards.", "30+"))) == ["30+ damage"]


def test_printed_damage_that_is_no_number_is_refused():
    with pytest.raises(QuestionError, match="expected damage such as 30"):
        attack("", "lots")
