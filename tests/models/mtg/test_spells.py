"""Spells and activated abilities on invented boards. The expected results are model-labelled, by the rules."""

import pytest

import cardproof


def spell(name, text, cost="{1}", kind="instant"):
    return {"name": name, "types": kind.split(), "cost": cost, "text": text}


def creature(name, size, text, **keys):
    power, toughness = map(int, size.split("/"))
    return {"name": name, "power": power, "toughness": toughness, "text": text, **keys}


GROW = spell("Grow", "Target creature gets +3/+3 until end of turn.", "{G}")
SLOW = GROW | {"types": ["sorcery"]}
ZAP = spell("Zap", "Zap deals 2 damage to any target.", "{R}")
SLAY = spell("Slay", "Destroy target creature.")
DENY = spell("Deny", "Counter target spell.")
TOLL = spell("Toll", "Counter target spell unless its controller pays {2}.")
VEIL = spell("Veil", "Target creature you control gains hexproof until end of turn.")
SALVE = spell("Salve", "Prevent the next 3 damage that would be dealt to any target this turn.")
SHADE = creature("Shade", "1/1", "{B}: Shade gets +1/+1 until end of turn.")
BONES = creature("Bones", "1/1", "{B}: Regenerate Bones.")
HUSK = creature("Husk", "2/2", "Sacrifice a creature: Husk gets +2/+2 until end of turn.")
AXE = {"name": "Axe", "types": ["equipment"], "text": "Equipped creature gets +2/+0.\nEquip {1}"}
DAMAGE, LIFE = "max player_damage", 'min life["defender"]'


def side(*battlefield, hand=(), mana="any", **keys):
    return {"life": 20, "battlefield": list(battlefield), "hand": list(hand), "mana": mana, **keys}


def turn(attacker, defender=None, **keys):
    return {"game": "mtg", "attacker": attacker, "defender": defender or side(), "turns": 1, **keys}


def case(name, goal, value, attacker, defender=None, **keys):
    return pytest.param(turn(attacker, defender, ask={"best": [goal]}, **keys), value, id=name)


BOUNCE = spell("Bounce", "Return target creature to its owner's hand.")
SALT = spell("Salt", "You gain 2 life.")
MATE = creature("Mate", "1/1", "Whenever you gain life, put a +1/+1 counter on Mate.")
BLIGHT = {"types": ["enchantment"], "text": "Creatures your opponents control get -1/-1."}
MUSTER = spell("Muster", "Create a 1/1 white Soldier creature token.")
BLAST = spell("Blast", "Blast deals X damage to any target.", "{X}")
SNIPE = creature("Snipe", "0/1", "Whenever you cast a spell, Snipe deals 2 damage to each opponent.")
RITES = spell("Rites", "As an additional cost to cast this spell, sacrifice a creature.\nDraw two cards.")
PINGER = creature("Pinger", "1/1", "{T}: Pinger deals 1 damage to any target.")
SMALL = creature(
    "Small", "1/1", "{1}: Small gets +2/+2 until end of turn. Activate only if Small's power is 2 or less."
)
STROKE = spell("Stroke", "Counter target spell with mana value 3 or greater.")

BEST = [
    case("each spell sets off a trigger of its own", DAMAGE, 3, side(MATE, hand=[SALT, SALT | {"name": "Pepper"}])),
    case("a token enters with no toughness", DAMAGE, 3, side("3/3", BLIGHT), side(hand=[MUSTER])),
    case(
        "a Treasure has nothing to pay for",
        LIFE,
        19,
        side(hand=[spell("Loot", "Each opponent loses 1 life. Create a Treasure token.")], mana=1),
    ),
    case("a free equip has one place to go", DAMAGE, 3, side("1/1", AXE | {"text": AXE["text"].replace("{1}", "{0}")})),
    case("X counts on the stack", LIFE, 18, side(hand=[BLAST], mana=4), side(hand=[STROKE])),
    case("what is sacrificed to a spell does not see it cast", LIFE, 20, side(SNIPE, hand=[RITES])),
    case("a limit is tested only on activation", DAMAGE, 7, side(SMALL, mana=3)),
    case(
        "toxic adds up",
        "max poison",
        2,
        side(creature("Rat", "1/1", "{1}: Rat gains toxic 1 until end of turn."), mana=2),
    ),
    case("ward leaves the other colour", DAMAGE, 5, side("2/2", hand=[GROW, ZAP], mana="RGU"), side("2/2 ward 1")),
    case("whoever moves first loses, so nobody does", DAMAGE, 2, side("2/2", hand=[GROW]), side(hand=[ZAP])),
    case(
        "burn answers a sorcery", "max cast['Grow'] * 9 + player_damage", 9, side("2/2", hand=[SLOW]), side(hand=[ZAP])
    ),
    case("hexproof makes removal fizzle", DAMAGE, 2, side("2/2", hand=[VEIL]), side(hand=[SLAY])),
    case("a counterspell stops hexproof", DAMAGE, 0, side("2/2", hand=[VEIL]), side(hand=[SLAY, DENY])),
    case("a counterspell is countered", DAMAGE, 2, side("2/2", hand=[VEIL, DENY]), side(hand=[SLAY, DENY])),
    case("a toll is paid", DAMAGE, 5, side("2/2", hand=[GROW], mana="GGG"), side(hand=[TOLL])),
    case("a toll is too high", DAMAGE, 2, side("2/2", hand=[GROW], mana="GG"), side(hand=[TOLL])),
    case("ward is paid for", DAMAGE, 0, side("2/2 ward 2"), side(hand=[SLAY], mana=3)),
    case("ward counters", DAMAGE, 2, side("2/2 ward 2"), side(hand=[SLAY], mana=2)),
    case("prowess resolves before the spell", LIFE, 15, side("2/2 prowess", hand=[ZAP])),
    case("prowess outlives a countered spell", LIFE, 17, side("2/2 prowess", hand=[ZAP]), side(hand=[DENY])),
    case("one land of two colours pays for one spell", LIFE, 15, side("2/2", hand=[GROW, ZAP], mana="{R/G}{U}")),
    case("two such lands pay for both", LIFE, 13, side("2/2", hand=[GROW, ZAP], mana="{R/G}{G}")),
    case("life pays for a Phyrexian symbol", DAMAGE, 5, side("2/2", hand=[GROW | {"cost": "{G/P}"}], mana="none")),
    case("a shade pumps over burn", DAMAGE, 4, side(SHADE, mana="BBB"), side(hand=[ZAP])),
    case("a shade is too small", DAMAGE, 0, side(SHADE, mana="B"), side(hand=[ZAP])),
    case("a sacrifice is a cost", DAMAGE, 4, side(HUSK, "0/1 tapped")),
    case("regeneration taps", DAMAGE, 0, side(BONES, mana="B"), side(hand=[SLAY])),
    case("regeneration saves", "min losses", 0, side(BONES, mana="B"), side(hand=[SLAY])),
    case(
        "regeneration is barred",
        "min losses",
        1,
        side(BONES, mana="B"),
        side(hand=[spell("Rot", "Destroy target creature. It can't be regenerated.")]),
    ),
    case(
        "a shield stops burn and then combat",
        "min kills",
        0,
        side("2/2 attacks player", hand=[ZAP]),
        side("Wall 0/3 blocks A1", hand=[SALVE]),
        **{"as": "defender"},
    ),
    case(
        "a shield runs out",
        "min kills",
        1,
        side("4/4 attacks player", hand=[ZAP]),
        side("Wall 0/3 blocks A1", hand=[SALVE]),
        **{"as": "defender"},
    ),
    case(
        "Equipment moves",
        DAMAGE,
        3,
        side({"power": 1, "toughness": 1, "tapped": True, "attached": [AXE]}, "1/1", mana=1),
    ),
    case("Equipment is cast and then attached", DAMAGE, 3, side("1/1", hand=[AXE | {"cost": "{1}"}], mana=2)),
    case(
        "an Aura kills as it enters",
        "max kills",
        1,
        side("0/1", hand=[spell("Weight", "Enchant creature\nEnchanted creature gets -2/-2.", kind="aura")]),
        side("2/2"),
    ),
    case(
        "a sick creature cannot tap",
        LIFE,
        20,
        side(creature("Pinger", "1/1", "{T}: Pinger deals 1 damage to any target.", summoning_sick=True)),
    ),
    case(
        "an ability is used once a turn",
        DAMAGE,
        3,
        side(creature("Lizard", "1/1", "{1}: Lizard gets +2/+2 until end of turn. Activate only once each turn.")),
    ),
    case(
        "a token blocks",
        DAMAGE,
        0,
        side("4/4"),
        side(hand=[MUSTER]),
    ),
    case(
        "a colour is chosen on resolution",
        DAMAGE,
        2,
        side(
            "2/2",
            hand=[
                spell(
                    "Grace",
                    "Target creature you control gains protection from the color of your choice until end of turn.",
                )
            ],
        ),
        side("3/3 red"),
    ),
    case("the worst of what could be held", DAMAGE, 0, side("3/3"), side(could_have=[ZAP, SLAY])),
    case(
        "only one of what could be held",
        DAMAGE,
        3,
        side("3/3"),
        side(could_have=[ZAP, spell("Jolt", "Jolt deals 1 damage to any target.")]),
    ),
    case(
        "a given attack is too late to tap",
        DAMAGE,
        3,
        side("3/3"),
        side(hand=[spell("Daze", "Tap target creature.")]),
        choices={"attacks": {"A1": "player"}},
    ),
    case(
        "two sweeps share a stack",
        "max kills",
        1,
        side(creature("Rats", "1/1", "{1}: Rats deals 1 damage to each creature."), mana=2),
        side("0/2"),
    ),
]


@pytest.mark.parametrize(("question", "value"), BEST)
def test_the_best_play_is_firm_and_can_be_pasted_back(question, value):
    answer = cardproof.ask(question)
    assert (answer.values, answer.provisional) == ([value], False)
    again = cardproof.ask(question | {"choices": answer.choices, "ask": "resolve"})
    assert (again.status, again.outcome, again.choices) == ("resolved", answer.outcome, answer.choices)


def given(attacker, defender=(), /, **sides):
    board = {"attacker": side("Bear 2/2 attacks player", hand=[GROW]), "defender": side(hand=[ZAP])} | sides
    casts = {"attacker": list(attacker), "defender": list(defender)}
    return cardproof.ask(turn(**board, choices={"casts": casts}, ask="resolve"))


def at_bear(card, when="blocks", **keys):
    return {"card": card, "when": when, "targets": ["Bear"], **keys}


def test_a_response_resolves_first():
    assert given([at_bear("Grow")], [at_bear("Zap")]).outcome.player_damage == 5
    answer = given([at_bear("Grow")], [at_bear("Zap", in_response=True)])
    assert (answer.outcome.dies["Bear"], answer.outcome.cast) == (True, {"Grow": True, "Zap": True})
    assert "The defender casts Zap on Bear after blockers are declared, in response." in answer.summary
    assert "Grow does not resolve, since it has no legal target left." in [line.text for line in answer.trace]


@pytest.mark.parametrize(
    ("attacker", "defender", "sides"),
    [
        ([at_bear("Grow", "first strike")], [], {}),
        ([at_bear("Grow"), at_bear("Grow")], [], {}),
        ([], [at_bear("Zap", in_response=True)], {}),
        ([at_bear("Grow", "damage")], [at_bear("Zap")], {}),
        ([at_bear("Grow", x=2)], [], {}),
        ([at_bear("Grow")], [], {"attacker": side("Bear 2/2 attacks player", hand=[GROW], mana="R")}),
        ([], [at_bear("Zap")], {"attacker": side("Bear 2/2 hexproof attacks player")}),
        ([at_bear("Grow")], [], {"attacker": side("Bear 2/2 attacks player", hand=[SLOW])}),
    ],
)
def test_a_cast_that_cannot_be_paid_for_timed_or_aimed_is_illegal(attacker, defender, sides):
    answer = given(attacker, defender, **sides)
    assert (answer.status, answer.provisional) == ("illegal", False)


@pytest.mark.parametrize(
    ("entry", "message"),
    [
        ({"card": "Grow"}, r"casts.attacker\[0\]: 'when' is missing"),
        (at_bear("Gorw"), "did you mean 'Grow'"),
        (at_bear("Grow", "upkeep"), "choose from main, before attacks"),
        (at_bear("Grow") | {"targets": ["Baer"]}, "did you mean 'Bear'"),
    ],
)
def test_a_mistyped_cast_is_an_error(entry, message):
    with pytest.raises(cardproof.QuestionError, match=message):
        given([entry])


def test_the_answer_names_the_card_that_does_most():
    answer = cardproof.ask(turn(side("3/3 attacks player"), side(could_have=[GROW, SLAY, ZAP]), ask={"best": [DAMAGE]}))
    assert "Of the cards that the defender could have, Slay is the one that does most." in answer.summary


def test_a_card_that_another_stands_for_can_still_be_asked_about():
    alike = [GROW, GROW | {"name": "Swell"}]
    assert cardproof.ask(turn(side("2/2", could_have=alike), ask={"can": 'cast["Swell"]'})).status == "possible"


@pytest.mark.parametrize(
    ("attacker", "caveat"),
    [
        (side(creature("Rex", "1/1", "{0}: Rex gets +1/+0 until end of turn.")), "an ability of Rex more often"),
        (side("1/1", hand=[BLAST]), "an X above 20"),
        (side("1/1", hand=[{"name": "Cub", "power": 1, "toughness": 1}]), "unread text of Cub"),
        (side("1/1", hand=[GROW, spell("Rite", "Add {G}{G}.")], mana="R"), "the mana that the attacker's spells"),
        (side("1/1", hand=[AXE | {"types": ["legendary", "equipment"], "count": 2}], mana=0), "the legend rule"),
        (side(creature("Elf", "1/1", "Whenever Elf becomes tapped, you gain 1 life.\n{T}: Add {G}.")), "text of Elf"),
        (side(creature("Asp", "1/1", "Flash", cost="{G}"), hand=[BOUNCE]), "that Asp may be cast again"),
    ],
)
def test_what_is_not_played_makes_the_answer_provisional(attacker, caveat):
    answer = cardproof.ask(turn(attacker, side(life=99), ask={"best": [LIFE]}))
    assert answer.provisional
    assert caveat in answer.summary


def test_a_creature_that_is_written_to_attack_cannot_be_tapped_first():
    ping = {"card": "Pinger", "when": "main", "targets": ["defender"]}
    assert given([ping], attacker=side(PINGER | {"attacks": "player"})).status == "illegal"


def test_a_name_means_the_next_copy_once_the_first_is_used_up():
    ping = {"card": "Pinger", "when": "damage", "targets": ["defender"]}
    answer = given([ping, ping], attacker=side(PINGER | {"attacks": "none", "count": 2}))
    assert answer.outcome.life["defender"] == 18


def test_mana_that_is_not_counted_draws_a_warning():
    elf = creature("Elf", "1/1", "{T}: Add {G}.")
    answer = cardproof.ask(turn({"battlefield": [elf, "Forest"], "hand": [GROW]}))
    assert any("not the mana of Elf" in each for each in answer.warnings)


def test_a_trigger_that_does_nothing_can_be_answered():
    bear = creature("Bear", "2/2", "Whenever Bear attacks, scry 1.", attacks="player")
    assert given([], [at_bear("Zap", "attacks", in_response=True)], attacker=side(bear)).outcome.dies["Bear"]


def test_an_answer_that_weighs_the_counter_attack_can_be_pasted_back():
    question = turn(side("2/2", hand=[MUSTER]), side("1/1"), turns=None)
    answer = cardproof.ask(question)
    assert cardproof.ask(question | {"choices": answer.choices, "ask": "resolve"}).outcome.life == answer.outcome.life
