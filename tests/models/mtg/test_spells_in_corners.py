"""Targets away from the fight, cards that are used twice, and other corners. The results are model-labelled."""

import json

import pytest

import cardproof
from tests.models.mtg.test_spells import AXE, DAMAGE, GROW, LIFE, SLAY, ZAP, case, creature, side, spell, turn

MONK = "Monk 1/1 prowess"
BURN = spell("Burn", "Exile target card from a graveyard.\nDraw a card.")
RAISE = spell("Raise", "Return target creature card from your graveyard to your hand. Each opponent loses 2 life.")
WARD = creature("Rex", "2/2", "Ward—Pay 3 life.")
MEEK = creature("Meek", "1/3", "")
CORPSE, SCROLL = {"name": "Corpse", "power": 1, "toughness": 1}, {"name": "Scroll", "types": ["instant"]}
SPITE = spell(
    "Spite",
    "Enchant creature\nEnchanted creature gets +2/+0.\n"
    "When Spite is put into a graveyard from the battlefield, return it to its owner's hand.",
    "{G}",
    "aura",
)


def permanent(text, kind="enchantment"):
    return {"name": "Idol", "types": [kind], "text": text}


def aimed(card, when, *targets, **keys):
    return {"card": card, "when": when, "targets": list(targets), **keys}


HURL = spell(
    "Hurl",
    "As an additional cost to cast this spell, sacrifice a creature.\n"
    "Hurl deals damage equal to the sacrificed creature's power to any target.",
)
CULL = spell(
    "Cull",
    "As an additional cost to cast this spell, sacrifice a creature.\n"
    "Destroy target creature with power less than the sacrificed creature's power.",
)
ELOPE = spell(
    "Elope",
    "Choose two target creatures controlled by different players. Return those creatures to their owners' hands.",
)
SPREAD = spell("Spread", "Each opponent loses 2 life. Proliferate.")
CHARM = spell(
    "Charm", f"Choose one —\n• {GROW['text']}\n• Return target creature card from your graveyard to your hand."
)
MILLS = "Mill four cards. If you control a Mole or returned a Mole card to your hand this way, create a Food token."
IDLE = [
    spell("Sift", "As an additional cost to cast this spell, discard a card.\nDraw two cards."),
    spell("Dig", MILLS),
    spell("Reuse", "Return target permanent card from your graveyard to your hand."),
    spell("Choir", "Convoke\nCreatures you control get +3/+3 until end of turn.", "{6}"),
]
VEILED = side(permanent("You have hexproof."))
EMPTY = side(graveyard=[])


@pytest.mark.parametrize(
    ("question", "value"),
    [
        case("no card to aim at", LIFE, 19, side(MONK, hand=[BURN], graveyard=[]), EMPTY),
        case("a card to aim at", LIFE, 18, side(MONK, hand=[BURN], graveyard=[]), side(graveyard=[SCROLL])),
        case("a card of the wrong kind", LIFE, 19, side(MONK, hand=[RAISE], graveyard=[SCROLL])),
        case("a card of the right kind", LIFE, 16, side(MONK, hand=[RAISE], graveyard=[CORPSE])),
        case("nothing notices the spell", LIFE, 19, side("1/1", hand=[BURN])),
        case(
            "no opponent to aim at", LIFE, 19, side(MONK, hand=[spell("Rot", "Target opponent mills a card.")]), VEILED
        ),
        case(
            "no opponent's hand to aim at",
            LIFE,
            19,
            side(MONK, hand=[spell("Spy", "Look at target opponent's hand.")]),
            VEILED,
        ),
        case("ward is paid in life", 'max 9 * player_damage + life["defender"]', 17, side(WARD), side(hand=[SLAY])),
        case("what is sacrificed is hurled at its last size", LIFE, 9, side("1/1", "2/2", hand=[HURL, GROW])),
        case("no counter to proliferate", LIFE, 17, side("1/1", hand=[SPREAD])),
        case("another mode needs a card", LIFE, 16, side("1/1", hand=[CHARM])),
        case("spells that could not tell", LIFE, 16, side("1/1", could_have=[GROW, *IDLE], mana="G")),
        case("one creature of each player's", DAMAGE, 3, side("1/1", "3/3", hand=[ELOPE]), side("0/4")),
        case("two of one player's will not do", DAMAGE, 0, side("3/3", hand=[ELOPE]), side("0/4", "0/4")),
        case("too little life for ward", DAMAGE, 2, side(WARD), side(hand=[SLAY], life=2)),
        case(
            "an X below zero is zero",
            'max final_toughness["Meek"]',
            3,
            side(MEEK, hand=[spell("Swell", "Target creature gets +X/+X until end of turn, where X is its power.")]),
            side(permanent("Creatures your opponents control get -4/-0.")),
            choices={"casts": {"attacker": [aimed("Swell", "main", "Meek")]}},
        ),
    ],
)
def test_the_answer_is_firm(question, value):
    answer = cardproof.ask(question)
    assert (answer.values, answer.provisional) == ([value], False)


def resolved(card, entry, **keys):
    attacker = side("Bear 2/2 attacks player", hand=[card], **keys)
    return cardproof.ask(turn(attacker, EMPTY, choices={"casts": {"attacker": [entry]}}, ask="resolve"))


DRAW = "Target player draws two cards."
SNIPE = spell("It", "Destroy target unblocked attacking creature.")
BOTH = spell("It", f"Return target creature card from your graveyard to your hand. {GROW['text']}")


@pytest.mark.parametrize(
    ("card", "entry", "keys", "status"),
    [
        (spell("It", DRAW), aimed("It", "blocks", "defender"), {}, "resolved"),
        (
            spell("It", f"Choose one —\n• {GROW['text']}\n• {DRAW}"),
            aimed("It", "blocks", "attacker", mode=2),
            {},
            "resolved",
        ),
        (BOTH, aimed("It", "blocks", "Corpse", "Bear"), {"graveyard": [CORPSE]}, "resolved"),
        (BOTH, aimed("It", "blocks", "Corpse", "Bear"), {}, "resolved"),
        (BURN, {"card": "Burn", "when": "blocks"}, {"graveyard": []}, "illegal"),
        (SNIPE, aimed("It", "attacks", "Bear"), {}, "illegal"),
        (SNIPE, aimed("It", "blocks", "Bear"), {}, "resolved"),
    ],
)
def test_a_given_cast_needs_its_targets(card, entry, keys, status):
    answer = resolved(card, entry, **keys)
    assert (answer.status, answer.provisional) == (status, False)


def test_a_mistyped_card_in_a_graveyard_is_an_error():
    with pytest.raises(cardproof.QuestionError, match="did you mean 'Corpse'"):
        resolved(BOTH, aimed("It", "blocks", "Corspe", "Bear"), graveyard=[CORPSE])


STORE = "Idol enters with X charge counters on it.\nRemove a charge counter from Idol: Each opponent loses 1 life."
CHOOSY = AXE | {"text": f"Axe can be attached only to a creature with power 3 or greater.\n{AXE['text']}"}
BLUE = spell("Dye", "Target creature becomes blue until end of turn.")


def wearing(enchant):
    aura = {"name": "Moss", "types": ["aura"], "text": f"Enchant {enchant} creature\nEnchanted creature gets +2/+2."}
    return side(creature("Elf", "1/1", "", colors=["green"], attached=[aura]))


@pytest.mark.parametrize(
    ("attacker", "defender", "caveat"),
    [
        (side(MONK, hand=[BURN]), side(), "what Burn asks about"),
        (side("1/1", hand=[permanent(STORE, "artifact") | {"cost": "{X}"}], mana=3), side(), "text of Idol"),
        (side("1/1", hand=[permanent("Fading 3")]), side(), "text of Idol"),
        (
            side("1/1", permanent('Lands you control have "{T}: Add one mana of any color."'), hand=[GROW], mana="R"),
            side(),
            "text of Idol",
        ),
        (
            side("1/1", hand=[GROW]),
            side(permanent("Whenever a player taps a land for mana, Idol deals 1 damage to that player.")),
            "text of Idol",
        ),
        (side(creature("Elf", "1/1", "", counters={"+1/+1": 1}), hand=[SPREAD]), side(), "text of Spread"),
        (side(MONK, hand=[CHARM | {"text": CHARM["text"].replace("+3/+3", "-3/-3")}]), side(), "a card to aim at"),
        (
            side(creature("Elf", "1/1", "", counters={"+1/+1": 1}), hand=[spell("Creep", "Proliferate.")]),
            side(),
            "Creep",
        ),
        (side(MONK, hand=[IDLE[0]]), side(), "text of Sift"),
        (side("1/1", hand=[IDLE[1]], mana=3), side(), "text of Dig"),
        (side("1/1", "1/1", hand=[IDLE[3]], mana=4), side(), "text of Choir"),
        (side("1/1", hand=[CULL]), side("1/1"), "text of Cull"),
        (side("1/1 undying", hand=[HURL]), side(), "the size that a sacrificed creature had"),
        (side("2/2", CHOOSY, mana=1), side(), "text of Axe"),
        *((wearing(each), side(hand=[BLUE, ZAP]), "text of Moss") for each in ("green", "nonblue", "red or green")),
        (
            side(
                "1/1",
                creature("Imp", "1/1", "Sacrifice Imp: Each opponent loses 1 life.", attached=[SPITE], tapped=True),
            ),
            side(),
            "text of Spite",
        ),
    ],
)
def test_what_is_not_played_is_named(attacker, defender, caveat):
    answer = cardproof.ask(turn(attacker, defender, ask={"best": [LIFE]}))
    assert answer.provisional
    assert caveat in answer.summary


def test_an_aura_that_comes_back_may_be_cast_in_the_counter_attack():
    defender = side(creature("Elf", "1/1", "", attached=[SPITE]), "2/2", mana="G")
    casts = {"attacker": [aimed("Zap", "main", "Elf")]}
    question = turn(side("1/1 tapped", hand=[ZAP], life=4), defender, turns=2, choices={"casts": casts})
    assert "that Spite may be cast again" in cardproof.ask(question | {"ask": {"best": ["min lethal_back"]}}).summary


def face(name, type_line, cost, text, **more):
    return {"name": name, "type_line": type_line, "mana_cost": cost, "oracle_text": text} | more


HALVES = [face("Up", "Instant", "{G}", "Draw a card."), face("Down", "Sorcery", "{R}", f"Aftermath\n{SLAY['text']}")]
CARDS = [
    face("Spark", "Sorcery", "{R}", "Spark deals 2 damage to any target.\nFlashback {2}{R}"),
    face("Ghoul", "Creature — Zombie", "{3}", "Unearth {R}", power="2", toughness="2"),
    face("Echo", "Instant", "{R}", "Copy target instant spell. You may choose new targets for the copy."),
    {"name": "Up // Down", "layout": "split", "card_faces": HALVES},
]


@pytest.mark.parametrize(
    ("zone", "card", "mana", "is_provisional"),
    [
        ("graveyard", "Spark", "RRR", True),
        ("graveyard", "Spark", "RR", False),
        ("graveyard", "Ghoul", "R", True),
        ("graveyard", "Up // Down", "R", True),
        ("hand", "Up // Down", "RG", True),
        ("hand", "Up // Down", "GG", False),
    ],
)
def test_a_use_from_the_graveyard_is_named_if_it_could_be_paid_for(tmp_path, zone, card, mana, is_provisional):
    (path := tmp_path / "cards.json").write_text(json.dumps(CARDS))
    answer = cardproof.ask(turn(side("1/1", mana=mana) | {zone: [card]}, ask={"best": [LIFE]}), cards=path)
    assert answer.provisional is is_provisional


@pytest.mark.parametrize(("theirs", "is_provisional"), [([], False), ([ZAP], True)])
def test_an_unread_answer_to_a_spell_is_named_if_there_is_one(tmp_path, theirs, is_provisional):
    (path := tmp_path / "cards.json").write_text(json.dumps(CARDS))
    question = turn(side("1/1", could_have=["Echo", GROW]), side(hand=theirs), ask={"best": [LIFE]})
    assert cardproof.ask(question, cards=path).provisional is is_provisional
