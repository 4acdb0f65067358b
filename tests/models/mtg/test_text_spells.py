"""Cards in a hand, and what was set aside before spells were played. All the cards are invented."""

import pickle

import pytest

import cardproof
from cardproof.models.mtg.cards.abilities import all_within
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import Spell
from cardproof.models.mtg.language.effects import Matter
from cardproof.models.mtg.text import read_in_hand, read_text, spelt_out
from cardproof.models.mtg.text.describing import described

GROWS = "Target creature gets +1/+1 until end of turn."
GROWN = "target a creature as #1, for this turn #1 gets +1/+1."


def ways(text, type_line="Instant", cost="{2}{G}"):
    return [each for each in read_in_hand(text, "Zed", type_line, cost) if isinstance(each, Spell)]


def parts(abilities, kind):
    return [each for each in all_within(tuple(abilities)) if isinstance(each, kind)]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("This spell deals X damage to target creature.", "Target a creature as #1, this card deals (X) damage to #1."),
        (
            "Counter target noncreature spell unless its controller pays {X}.",
            "Target a non-creature spell as #1, the controller of #1 may [pay (X) times {1}], if not [counter #1].",
        ),
        (
            "Destroy target creature. It can't be regenerated.",
            "Target a creature as #1, destroy #1, with no regeneration.",
        ),
        (
            "Tap target creature. It doesn't untap during its controller's next untap step.",
            "Target a creature as #1, tap #1; keep #1 from untapping in its next untap step.",
        ),
        (
            "Each opponent loses 1 life for each Mole. You gain that much life.",
            "The opponent loses (the number of moles) life; you gain (the number of moles) life.",
        ),
        (
            "Tap target creature if it's red. Then it fights target Mole.",
            "Target a creature as #1, target a mole as #2, if #1 is red [tap #1]; #1 fights #2.",
        ),
        (
            "Tap target creature an opponent controls. If the creature an opponent controls would die this turn, exile "
            "it instead.",
            "Target a creature the opponent controls as #1, tap #1; for this turn #1 is exiled if it would die.",
        ),
        (
            "Tap target creature. If it's red, you may exile it instead.",
            "Target a creature as #1, if #1 is red [you may [exile #1], if not [tap #1]], otherwise [tap #1].",
        ),
        (
            "Moles you control get +1/+1 and gain lifelink until end of turn.",
            "For this turn each mole you control gets +1/+1 and has lifelink.",
        ),
        (
            "Exile target creature and all Auras attached to it.",
            "Target a creature as #1, exile #1 and each aura attached to #1.",
        ),
    ],
)
def test_a_spell_is_read_as_it_is_described(text, reading):
    assert [described(each) for each in ways(text)] == [reading]


@pytest.mark.parametrize(
    ("text", "further"),
    [
        (
            f"Kicker {{R}}\n{GROWS} If this spell was kicked, it deals 2 damage to target Mole.",
            "Kicked, for its cost and {R}: target a creature as #1, target a mole as #2, for this turn #1 gets +1/+1; "
            "this card deals 2 damage to #2.",
        ),
        (
            f"Gift a card\n{GROWS} If the gift was promised, instead target Mole gets +2/+2 until end of turn.",
            "With the gift: target a mole as #1, away from the fight (draws a card); for this turn #1 gets +2/+2.",
        ),
        (f"{GROWS}\nOverload {{5}}", "Overloaded, for {5}: for this turn each creature gets +1/+1."),
        (
            f"This spell costs {{1}} less to cast if you control a Mole.\n{GROWS}",
            f"For {{1}} less, for {{1}}{{G}} and [if there is a mole you control]: {GROWN}",
        ),
        (
            f"You may sacrifice a Mole rather than pay this spell's mana cost.\n{GROWS}",
            f"For its other cost, for {{0}} and [you pick a mole you control as #1, sacrifice #1]: {GROWN}",
        ),
    ],
)
def test_another_way_to_cast_it_leaves_the_plain_way_as_it_is(text, further):
    plain, other = ways(text)
    assert (plain.way, described(plain).lower(), described(other)) == ("", GROWN, further)


@pytest.mark.parametrize(
    ("head", "names"),
    [
        ("Choose one —", [""]),
        ("Choose two —", ["modes 1 and 2", "modes 1 and 3", "modes 2 and 3"]),
        ("Entwine {1}\nChoose one —", ["", "entwined"]),
    ],
)
def test_each_choice_of_several_modes_is_a_way(head, names):
    found = ways(f"{head}\n• Tap target Mole.\n• You gain 1 life.\n• Untap target Mole.")
    assert [each.way for each in found] == names
    assert not parts(found, do.Unknown)


@pytest.mark.parametrize(
    ("line", "type_line", "least"),
    [
        ("Delve", "Instant", ("{G}", "", False)),
        ("Flashback {1}{R}", "Instant", (None, "{1}{R}", False)),
        ("Flashback—Sacrifice a Mole.", "Instant", (None, "", False)),
        ("Ninjutsu {U}", "Creature", ("{U}", "", True)),
        ("Wobble {U}", "Creature", ("{U}", "", True)),
        ("Channel — {R}, Discard Zed: Tap target creature.", "Creature", ("{R}", "", True)),
        ("Cycling {2}\nWhen you cycle Zed, you gain 1 life.", "Sorcery", ("{2}", "", True)),
    ],
)
def test_a_way_that_is_not_played_has_the_least_that_it_could_cost(line, type_line, least):
    way = ways(line, type_line)[-1]
    assert parts([way], do.Unplayed)
    assert (way.mana, way.extra_mana, way.at_any_time) == least


@pytest.mark.parametrize(
    "text",
    [
        f"{GROWS}\nStorm",
        pytest.param(f"{GROWS}\n" * 99, id="too long"),
        f"{GROWS}\nWobble {{1}}",
        f"{GROWS} Return Zed to its owner's hand.",
        f"Cast this spell only after combat.\n{GROWS}",
        "Zed deals X damage to any target, where X is your life total. You gain X life.",
        "Prevent all damage a source of your choice would deal this turn.",
        "Other creatures get +1/+1 until end of turn.",
    ],
)
def test_no_spell_is_half_read(text):
    assert parts(ways(text)[:1], do.Unknown)


def test_an_aura_is_aimed_by_its_enchant_line_and_can_be_pickled():
    (way,) = pickle.loads(pickle.dumps(ways("Enchant Mole\nEnchanted creature has flying.", "Enchantment — Aura")))
    assert described(way) == "Target a mole as #1, this card enters attached to #1."


@pytest.mark.parametrize(
    ("text", "matters"),
    [
        ("Instant spells you cast cost {1} less to cast.", {Matter.SPELLS}),
        ("Your opponents can't cast spells during your turn.", {Matter.SPELLS}),
        ("Whenever you cycle a card, you gain 1 life.", {Matter.SPELLS}),
        ("This spell can't be countered.", set()),
        ("At the beginning of your upkeep, you gain 1 life.", {Matter.NEXT_TURN}),
        ("At the beginning of your upkeep, draw a card.", set()),
        ("When Zed attacks, sacrifice it at the beginning of the next end step.", {Matter.NEXT_TURN}),
        ("When Zed attacks, it gains flying until your next turn.", {Matter.NEXT_TURN}),
    ],
)
def test_what_is_set_aside_says_which_questions_it_bears_on(text, matters):
    assert {it for each in parts(read_text(text, "Zed", "Creature"), do.Aside) for it in each.bears_on} == matters


@pytest.mark.parametrize("keyword", ["echo", "cumulative upkeep", "mobilize 1", "daybound", "unearth"])
def test_a_keyword_that_works_between_the_turns_bears_on_the_next(keyword):
    assert any(Matter.NEXT_TURN in each.bears_on for each in parts(spelt_out(keyword), do.Aside))


@pytest.mark.parametrize(("duration", "outlasts"), [(" until end of turn", False), (" this turn", False), ("", True)])
def test_an_effect_with_no_duration_outlasts_the_turn(duration, outlasts):
    (effect,) = parts(ways(f"Target creature gains flying{duration}."), do.Lasting)
    assert effect.outlasts_the_turn is outlasts


def test_a_comma_with_no_or_after_it_ends_the_trigger():
    (ability,) = read_text("Whenever you cast a spell, you draw a card, gain 1 life, and tap Zed.", "Zed", "Creature")
    assert len(ability.triggers) == 1


@pytest.mark.parametrize(
    ("text", "cost", "mana", "damage"),
    [
        ("Destroy target creature.", "{1}", "{C}", 2),
        ("Split second\nDestroy target creature.", "{1}", "{C}", 0),
        ("Target player sacrifices a creature.", "{1}", "{C}", 0),
        ("Cast this spell only during the declare blockers step.\nTap all creatures.", "{1}", "{C}", 2),
        ("Cast this spell only before attackers are declared.\nTap all creatures.", "{1}", "{C}", 0),
        ("Split second\nZed costs {1} less to cast if it targets a Mole.\nExile target creature.", "{1}", 0, 0),
        ("Split second\nZed costs {1} less to cast if it targets an Elf.\nExile target creature.", "{1}", 0, 2),
    ],
)
def test_the_words_on_casting_decide_whether_hexproof_can_answer(text, cost, mana, damage):
    veil = {
        "types": ["instant"],
        "cost": "{0}",
        "text": "Target creature you control gains hexproof until end of turn.",
    }
    attacker = {"battlefield": [{"power": 2, "toughness": 2, "types": ["mole"]}], "hand": [veil], "mana": "none"}
    hand = [{"name": "Zed", "types": ["instant"], "cost": cost, "text": text}]
    defender = {"battlefield": [], "hand": hand, "mana": mana or "none"}
    answer = cardproof.ask(
        {"game": "mtg", "attacker": attacker, "defender": defender, "turns": 1, "ask": {"best": ["max player_damage"]}}
    )
    assert (answer.provisional, answer.outcome.player_damage) == (False, damage)


@pytest.mark.parametrize(("mana", "damage"), [("{C}", 3), ("{C}{C}", 2)])
def test_a_toll_of_x_is_paid_if_the_mana_that_is_left_is_enough(mana, damage):
    grow = {"types": ["instant"], "cost": "{0}", "text": GROWS}
    toll = {"types": ["instant"], "cost": "{X}", "text": "Counter target spell unless its controller pays {X}."}
    sides = {
        "attacker": {"battlefield": ["2/2"], "hand": [grow], "mana": "{C}"},
        "defender": {"battlefield": [], "hand": [toll], "mana": mana},
    }
    answer = cardproof.ask({"game": "mtg", **sides, "turns": 1, "ask": {"best": ["max player_damage"]}})
    assert (answer.provisional, answer.outcome.player_damage) == (False, damage)


def test_a_keyword_for_one_creature_type_reaches_a_creature_that_gains_them_all():
    lord = {"power": 0, "toughness": 1, "text": "Moles you control have double strike."}
    mask = {"types": ["instant"], "cost": "{0}", "text": "Target creature gains all creature types until end of turn."}
    attacker = {"battlefield": [lord, "2/2"], "hand": [mask], "mana": "none"}
    answer = cardproof.ask({"game": "mtg", "attacker": attacker, "turns": 1, "ask": {"best": ["max player_damage"]}})
    assert answer.outcome.player_damage == 4
