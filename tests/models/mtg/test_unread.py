"""Which lines of invented cards could change an answer. The labels are model-labelled."""

import json

import pytest

import cardproof

ALONE = {"attackers": ["Rex"]}
BLOCKED = {"attackers": ["Rex"], "blockers": ["1/1 blocks Rex"]}
OUTMATCHED = {"attackers": ["Rex"], "blockers": ["9/9 blocks Rex"]}
ASSUMED_BLOCK = {"attackers": ["Rex"], "blockers": ["1/1"]}
OPEN_BLOCK = {"attackers": ["Rex"], "blockers": ["1/1 blocks any"]}
OPEN_ATTACK = {"attackers": ["Rex attacks any"]}
BLOCKING = {"attackers": ["1/1"], "blockers": ["Rex blocks A1"]}
MAY_BLOCK = {"attackers": ["1/1"], "blockers": ["Rex blocks any"]}
AT_HOME = {"attackers": ["1/1"], "blockers": [{"card": "Rex", "blocks": []}]}
TWO_STEPS = {"attackers": [{"card": "Rex", "keywords": ["double strike"]}]}


def beside(entry):
    return {"attackers": ["Rex", entry]}


def card(name, text, size="2/3", types="Bear", colors=("G",)):
    power, toughness = size.split("/")
    record = {"name": name, "type_line": f"Creature — {types}", "oracle_text": text, "colors": colors}
    return record | {"power": power, "toughness": toughness}


@pytest.fixture
def ask(saved):
    def answer(text, board, *others, **size):
        records = [card("Rex", text, **size), card("Elf", "", types="Elf"), *others]
        return cardproof.ask({"game": "mtg", **board}, cards=saved(json.dumps(records), "cards.json"))

    return answer


@pytest.mark.parametrize(
    ("text", "matters_on", "not_on"),
    [
        ("Whenever Rex attacks, it gets +2/+0 until end of turn.", ALONE, BLOCKING),
        ("Whenever this creature blocks, it gets +0/+2 until end of turn.", BLOCKING, AT_HOME),
        ("Whenever Rex enters or attacks, each opponent loses 1 life.", ALONE, BLOCKING),
        ("Whenever Rex enters, attacks, or dies, you gain 2 life.", ALONE, BLOCKING),
        ("When Rex enters and whenever it blocks, you gain 2 life.", BLOCKING, None),
        ("Whenever a creature attacks you, it gets -1/-0 until end of turn.", BLOCKING, ALONE),
        ("Whenever Rex attacks and isn't blocked, it gets +2/+0 until end of turn.", ALONE, BLOCKED),
        ("At the beginning of combat on your turn, target creature gets +2/+0 until end of turn.", ALONE, BLOCKING),
        ("At the beginning of your upkeep, Rex gains trample until end of turn.", ALONE, None),
        ("When Rex dies, it deals 2 damage to any target.", OUTMATCHED, BLOCKED),
        ("If Rex would die, put it on top of your library instead.", OUTMATCHED, BLOCKED),
        ("Whenever Rex deals combat damage to a player, that player loses 2 life.", ALONE, BLOCKED),
        ("Whenever Rex deals combat damage to a player, put a +1/+1 counter on it.", TWO_STEPS, ALONE),
        ("Whenever Rex is dealt damage, it deals that much damage to any target.", BLOCKED, ALONE),
        ("Whenever you gain life, each opponent loses 1 life.", beside("1/1 lifelink"), beside("1/1")),
        ("Whenever Rex attacks, it gains flying until end of turn.", OPEN_BLOCK, BLOCKED),
        ("Whenever Rex attacks, tap target creature defending player controls.", ASSUMED_BLOCK, BLOCKED),
        ("Whenever Rex attacks, draw a card and Rex gets +1/+1 until end of turn.", ALONE, BLOCKING),
        ("Whenever Rex attacks, choose one —\n• Draw a card.\n• You gain 1 life.", ALONE, BLOCKING),
        ("Whenever Rex attacks, create a 1/1 red Goblin creature token that's tapped and attacking.", ALONE, BLOCKING),
        ("Whenever Rex attacks, destroy target artifact.", beside("1/1 artifact"), beside("1/1")),
        ("Whenever Rex attacks, draw a card unless defending player pays 2 life.", ALONE, BLOCKING),
        ("Whenever Rex attacks, exile target creature with power less than the cards in your hand.", ALONE, None),
        ("Rex can't be blocked by creatures with power 2 or less.", ASSUMED_BLOCK, BLOCKED),
        ("Whenever you attack, sacrifice a creature, then draw a card.", ALONE, BLOCKING),
        ("Whenever Rex attacks, you may draw a card, then Rex deals 1 damage to any target.", ALONE, BLOCKING),
        ("Creature tokens you control have deathtouch.", beside("1/1 soldier"), beside("Elf")),
        ("Players can't gain life.", beside("1/1 lifelink"), beside("1/1")),
        ("Damage can't be prevented.", ALONE | {"blockers": ["1/1 protection from green blocks Rex"]}, BLOCKED),
        ("Whenever you exert a creature, you gain 1 life.", ALONE, BLOCKING),
        ("Rex can't block or be blocked by creatures with power 2 or greater.", ASSUMED_BLOCK, BLOCKED),
        ("Whenever a creature attacks you, create a 3/3 red Ogre creature token.", BLOCKING, ALONE),
        ('Whenever Rex attacks, create a 1/1 Ox creature token with "Bears you control get +1/+1."', ALONE, BLOCKING),
        ("If you would put one or more counters on a player, put twice that many.", beside("1/1 toxic 1"), ALONE),
        ("When Rex enters, gain control of target creature for as long as you control Rex.", OUTMATCHED, BLOCKED),
        ('II — Rex gains "Whenever Rex deals combat damage to a player, that player loses the game."', ALONE, None),
        (
            "Other creatures you control have trample.",
            beside({"power": 1, "toughness": 1, "maybe": ["trample"]}),
            ALONE,
        ),
        (
            "Prevent all damage that would be dealt to other creatures you control.",
            beside({"power": 1, "toughness": 1, "prevent": 1}),
            beside({"power": 1, "toughness": 1, "prevent": "all"}),
        ),
        (
            "Prevent all combat damage that would be dealt to planeswalkers you control.",
            BLOCKING | {"planeswalkers": [{"name": "Sage", "loyalty": 3}]},
            BLOCKING,
        ),
        ("Whenever Rex deals combat damage to a creature, destroy that creature.", BLOCKED, ALONE),
        ("Whenever Rex and another creature attack, Rex gets +1/+0 until end of turn.", beside("1/1"), ALONE),
        ("Training", beside("3/3"), BLOCKING),
        ("Rex can block only creatures with flying.", MAY_BLOCK, BLOCKING),
        ("Rex attacks each combat if able.", OPEN_ATTACK, ALONE),
        ("Rex gets +2/+2 as long as you control a Swamp.", ALONE, None),
        ("Rex has haste as long as you control a Goblin and gets +1/+1 as long as you control an Elf.", ALONE, None),
        ("Max speed — Rex has double strike.", ALONE, None),
        ("During your turn, Rex gets +2/+0.", ALONE, BLOCKING),
        ("Other Elves you control get +1/+1.", beside("Elf"), beside("1/1 goblin")),
        ("Other Elf creatures get +1/+1.", beside("1/1"), ALONE),
        ("Other red creatures you control get +1/+0.", beside("1/1"), beside("Elf")),
        ("Creatures your opponents control get -1/-1.", BLOCKED, ALONE),
        ('Other creatures have "When this creature attacks, you gain 1 life."', beside("1/1"), ALONE),
        ("{T}: Rex deals 1 damage to any target.", BLOCKING, ALONE),
        ("{T}: Tap target creature.", {"attackers": ["1/1 attacks any"], "blockers": ["Rex"]}, BLOCKING),
        ("{R/P}: Rex gets +1/+0 until end of turn.", ALONE, None),
        ("Discard a card: Rex gets +1/+1 until end of turn.", ALONE, None),
        ("Discard a card: Put a +1/+1 counter on Rex. Activate only as a sorcery.", OPEN_ATTACK, ALONE),
        ("Sacrifice Rex: Draw a card.", BLOCKING, None),
        ("Rampage 1", BLOCKED, ALONE),
        ("Exalted", ALONE, beside("1/1")),
        ("Battle cry", beside("1/1"), ALONE),
        ("Persist", OUTMATCHED, BLOCKED),
        ("Renown 1", TWO_STEPS, ALONE),
        ("Islandwalk", OPEN_BLOCK, BLOCKED),
        ("Changeling", ALONE | {"blockers": ["1/1 protection from goblins blocks Rex"]}, BLOCKED),
        ("Riot", ALONE, None),
        ("Frobnicate 2", ALONE, None),
        ("As Rex enters, choose one —\n• Flying\n• Trample", ALONE, None),
        ("Rex enters with two +1/+1 counters on it.", ALONE, {"attackers": ["Rex (4/5)"]}),
        (
            "Rex's power and toughness are each equal to the number of creatures you control.",
            {"attackers": ["Rex (2/2)", "1/1"], "blockers": ["1/1 blocks A2"]},
            {"attackers": ["Rex (2/2)", "1/1"]},
        ),
    ],
)
def test_a_line_is_listed_where_it_could_change_the_answer(ask, text, matters_on, not_on):
    answer = ask(text, matters_on)
    assert (answer.provisional, answer.unread) == (True, [f"Rex: {' '.join(text.split())}"])
    assert answer.summary.startswith("This answer is provisional: it leaves out unread text of Rex.")
    if not_on:
        answer = ask(text, not_on)
        assert (answer.provisional, answer.unread) == (False, [])


@pytest.mark.parametrize(
    "text",
    [
        "{T}: Add {G}.",
        "{1}{G}: Rex gets +2/+2 until end of turn.",
        "{2}, Sacrifice Rex: Destroy target creature.",
        "Whenever Rex attacks, you may pay {1}. If you do, it gets +1/+1 until end of turn.",
        "When Rex enters, destroy target artifact, creature, or land, then you gain 2 life.",
        "Whenever you cast an artifact, instant, or sorcery spell, Rex deals 1 damage to any target.",
        "Landfall — Whenever a land you control enters, Rex gets +2/+2 until end of turn.",
        "At the beginning of your upkeep, you lose 1 life.",
        "At the beginning of your end step, sacrifice Rex.",
        "Whenever Rex attacks, draw a card, then discard a card.",
        "Whenever Rex deals combat damage to a player, create a Treasure token.",
        "When Rex dies, create two 1/1 white Spirit creature tokens with flying.",
        "When Rex dies, return another target creature card from your graveyard to your hand.",
        "Creature spells you cast cost {1} less to cast.",
        "This spell can't be countered.",
        "Rex enters tapped.",
        "As Rex enters, choose a creature type.",
        "Enchanted creature gets +2/+2.",
        'Creatures you control have "{T}: Add {G}."',
        "Afterlife 2",
        "When Rex enters, exile target creature an opponent controls until Rex leaves the battlefield.",
        'When Rex dies, create a 1/1 black Rat creature token with "This token can\'t block."',
        'Treasures you control have "{T}, Sacrifice this artifact: Add two mana of any one color."',
        "Whenever Rex frobnicates a creature, scry 2.",
    ],
)
def test_a_line_that_cannot_matter_is_never_listed(ask, text):
    both_sides = {"attackers": ["Rex attacks any", "9/9"], "blockers": ["Rex blocks any", "9/9 blocks any"]}
    answer = ask(text, both_sides)
    assert (answer.provisional, answer.unread) == (False, [])


@pytest.mark.parametrize(
    ("cause", "effect"),
    [
        ("Whenever Rex attacks, draw a card.", "Whenever you draw a card, Pal gets +1/+1 until end of turn."),
        ("Whenever Rex attacks, create a Food token.", "Whenever an artifact you control enters, you gain 1 life."),
        ("Whenever Rex attacks, untap target creature.", "{T}: Pal deals 1 damage to any target."),
        ("Whenever Rex attacks, create a Treasure token.", "Whenever you sacrifice a permanent, you gain 1 life."),
        (
            'Whenever Rex attacks, create a 0/1 Spawn creature token with "Sacrifice this token: Add {C}."',
            "Whenever another creature dies, you gain 1 life.",
        ),
        ("Firebending 2", "{R}: Pal gets +1/+0 until end of turn."),
    ],
)
def test_a_harmless_line_matters_once_it_sets_off_another(ask, cause, effect):
    pal = card("Pal", effect)
    assert ask(cause, beside("Pal"), pal).unread == [f"Rex: {cause}", f"Pal: {effect}"]
    assert ask(cause, ALONE, pal).unread == ask("", beside("Pal"), pal).unread == []


def test_a_lord_keeps_a_proof_from_being_firm(ask):
    question = beside("Elf") | {"defender": {"life": 5}, "ask": {"prove": "not lethal"}}
    answer = ask("Other creatures you control get +1/+1.", question)
    assert (answer.status, answer.provisional) == ("proved", True)


def test_a_keyword_is_given_to_those_that_surely_have_the_type(ask):
    text = "Other Elves you control have double strike."
    firm, doubtful = ask(text, {"attackers": ["Rex", "Elf", "1/1 goblin"]}), ask(text, beside("1/1"))
    assert (firm.outcome.player_damage, firm.provisional) == (7, False)
    assert (doubtful.outcome.player_damage, doubtful.provisional) == (3, True)


def test_the_words_around_a_list_of_types_hold_for_each(ask):
    text = "Other Elves and Bears you control have double strike."
    answer = ask(text, {"attackers": ["Rex", "Elf"], "blockers": ["Elf blocks Rex"]})
    assert (answer.outcome.player_damage, answer.outcome.damage, answer.provisional) == (
        4,
        {"Rex": 2, "Elf": 0, "Elf 2": 2},
        False,
    )


def test_a_changeling_may_be_of_any_type(ask):
    assert ask("Other Elves get +1/+1.", beside("Pal"), card("Pal", "Changeling")).provisional


@pytest.mark.parametrize(
    ("keyword", "blocker", "provisional"),
    [
        ("trample", "9/9 first strike", True),
        ("trample", "1/1 first strike", False),
        ("trample", "9/9", False),
        ("indestructible", "9/9", True),
        ("flying", "9/9 first strike", False),
    ],
)
def test_what_a_card_gives_is_in_doubt_once_it_can_leave(ask, keyword, blocker, provisional):
    answer = ask(
        f"Other creatures you control have {keyword}.", beside("Elf") | {"blockers": [f"{blocker} blocks Rex"]}
    )
    assert answer.provisional == provisional
    assert ("ends when it leaves" in answer.summary) == provisional


@pytest.mark.parametrize(("size", "kills", "provisional"), [("3/3", 0, False), ("7/5", 1, False), ("4/4", 1, True)])
def test_a_prototype_has_the_colours_of_its_cost(ask, size, kills, provisional):
    board = {"attackers": [f"Rex ({size})"], "blockers": ["2/2 protection from black blocks Rex"]}
    answer = ask("Prototype {1}{B}{B} — 3/3", board, size="7/5", colors=[])
    assert (answer.outcome.kills, answer.provisional) == (kills, provisional)


def test_colours_that_the_file_lacks_matter_only_to_what_looks_at_them(ask):
    assert ask("", ALONE | {"blockers": ["1/1 protection from red blocks Rex"]}, colors=None).provisional
    assert not ask("", BLOCKED, colors=None).provisional


def test_a_sentence_past_the_limit_is_listed_unparsed(ask):
    assert ask(f"Whenever Rex attacks, {'draw a card, ' * 500}then scry 1.", ALONE).provisional
