"""Which lines of invented cards could change an answer. The labels are model-labelled."""

import json

import pytest

import cardproof

ALONE = {"attackers": ["Rex"]}
BLOCKED = {"attackers": ["Rex"], "blockers": ["1/1 blocks Rex"]}
OUTMATCHED = {"attackers": ["Rex"], "blockers": ["9/9 blocks Rex"]}
STRUCK_FIRST = {"attackers": ["Rex", "1/1"], "blockers": ["9/9 first strike blocks Rex"]}
OPEN_BLOCK = {"attackers": ["Rex"], "blockers": ["1/1 blocks any"]}
OPEN_ATTACK = {"attackers": ["Rex attacks any"]}
BLOCKING = {"attackers": ["1/1"], "blockers": ["Rex blocks A1"]}


MAY_BLOCK = {"attackers": ["1/1"], "blockers": ["Rex blocks any"]}
FETCH = "you may search your library for a basic land card, put it onto the battlefield tapped, then shuffle."
LANDFALL = {"types": ["enchantment"], "text": "Whenever a land you control enters, you gain 1 life."}


def beside(entry):
    return {"attackers": ["Rex", entry]}


def on_a_battlefield(*others, **keys):
    return {"attacker": {"battlefield": [{"card": "Rex", "attacks": "player", **keys}, *others]}, "turns": 1}


def against(*entries):
    return {"attacker": {"battlefield": ["Rex attacks player"]}, "defender": {"battlefield": entries}, "turns": 1}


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
        ("At the beginning of your upkeep, Rex gains trample until end of turn.", ALONE, None),
        ("If Rex would die, put it on top of your library instead.", OUTMATCHED, BLOCKED),
        ("Whenever Rex attacks, exile target creature with power less than the cards in your hand.", ALONE, None),
        ("Whenever Rex attacks, the Ring tempts you.", OPEN_BLOCK, BLOCKING),
        ("When Rex dies, the Ring tempts you.", STRUCK_FIRST, OUTMATCHED),
        ("When Rex dies, proliferate.", against("9/9", {"loyalty": 3}), against("9/9")),
        ("If you would put one or more counters on a player, put twice that many.", beside("1/1 toxic 1"), ALONE),
        ("When Rex enters, gain control of target creature for as long as you control Rex.", OUTMATCHED, BLOCKED),
        ("When Rex enters, exile target creature until Rex leaves the battlefield.", STRUCK_FIRST, OUTMATCHED),
        ('II — Rex gains "Whenever Rex deals combat damage to a player, that player loses the game."', ALONE, None),
        ("Whenever a card is put into a graveyard from anywhere, you gain 1 life.", BLOCKED, ALONE),
        ("{T}: Rex frobnicates target creature.", BLOCKING, ALONE),
        ("{T}, Discard a card: Tap target creature.", MAY_BLOCK | {"attackers": ["1/1 attacks any"]}, BLOCKING),
        ("{R/P}{G/P}: Rex gets +1/+0 until end of turn.", ALONE, None),
        ("{S}: Rex gets +1/+0 until end of turn.", ALONE | {"attacker": {"mana": "{G}"}}, ALONE),
        ("Discard a card: Rex gets +1/+1 until end of turn.", ALONE, None),
        ("Discard a card: Put a +1/+1 counter on Rex. Activate only as a sorcery.", OPEN_ATTACK, ALONE),
        ("Sacrifice Rex: Add {G}.", BLOCKING, None),
        ("Discard a card: Destroy target artifact.", beside("1/1 artifact"), ALONE),
        ("When you control no Islands, sacrifice Rex.", on_a_battlefield(), on_a_battlefield("Island")),
        ("As long as Rex has power 3 or greater, it frobnicates.", on_a_battlefield(gets="+1/+0"), on_a_battlefield()),
        ("At the beginning of each combat, manifest dread.", MAY_BLOCK, None),
        (f"Whenever Rex attacks, {FETCH}", on_a_battlefield(LANDFALL), on_a_battlefield()),
        ("Frobnicate 2", ALONE, None),
        ("As Rex enters, choose one —\n• Flying\n• Trample", ALONE, None),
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
        "When Rex dies, manifest dread.",
        "Whenever Rex attacks, you may pay {3}. If you do, frobnicate target creature. It's a Frog.",
        "Backup 1",
        "Fabricate 1",
        "Prototype {1}{G} — 1/1",
        "Whenever one or more cards leave your graveyard, you gain 1 life.",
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
        ("Whenever Rex attacks, untap target creature.", "{T}: Pal frobnicates."),
        ("Firebending 2", "{R}: Pal gets +1/+0 until end of turn."),
    ],
)
def test_a_harmless_line_matters_once_it_sets_off_another(ask, cause, effect):
    pal = card("Pal", effect)
    assert ask(cause, beside("Pal"), pal).unread == [f"Rex: {cause}", f"Pal: {effect}"]
    assert ask(cause, ALONE, pal).unread == ask("", beside("Pal"), pal).unread == []


@pytest.mark.parametrize(
    ("token", "effect"),
    [
        ("Treasure token", "Whenever you sacrifice a permanent, you gain 1 life."),
        ('0/1 Spawn creature token with "Sacrifice this token: Add {C}."', "Whenever a creature dies, gain 1 life."),
    ],
)
def test_a_token_that_can_be_spent_matters_to_what_waits_for_that(ask, token, effect):
    cause, pal = f"Whenever Rex attacks, create a {token}.".replace('".', '"'), card("Pal", effect)
    [line] = ask(cause, beside("Pal"), pal).unread
    assert "Add " in line
    assert not ask(cause, ALONE, pal).provisional


def test_mana_that_is_made_in_combat_pays_for_no_sorcery(ask):
    cause = "Whenever Rex attacks, create a Treasure token.\n{1}: Rex gets +1/+1 until end of turn."
    assert ask(cause, OPEN_ATTACK).provisional
    assert not ask(f"{cause} Activate only as a sorcery.", OPEN_ATTACK).provisional


def with_a_graveyard(*cards):
    return {"attackers": ["Rex", "1/1"], "blockers": ["9/9 first strike blocks A2"], "attacker": {"graveyard": cards}}


THRESHOLD = "Rex gets +2/+2 as long as there are two or more creature cards in your graveyard."
TWO_SPELLS = "Rex gets +2/+2 as long as you've cast two or more spells this turn."
SWAMP = "Rex gets +2/+2 as long as you control a Swamp."
CONTROL = "You control enchanted creature."
LORD = "Other Elves you control get +1/+1."


@pytest.mark.parametrize(
    ("text", "in_doubt", "key", "settled", "damage"),
    [
        (SWAMP, ALONE, "battlefield", on_a_battlefield("Swamp"), 4),
        (SWAMP, ALONE, "battlefield", on_a_battlefield(), 2),
        (SWAMP, ALONE, "battlefield", ALONE | {"assume": {"Rex": True}}, 4),
        (SWAMP, ALONE, "battlefield", {"attackers": ["Rex (4/5)"]}, 4),
        (TWO_SPELLS, ALONE, "assume", ALONE | {"assume": {"Rex": True}}, 4),
        (TWO_SPELLS, ALONE, "assume", ALONE | {"assume": {"rex": False}}, 2),
        (THRESHOLD, ALONE, "graveyard", with_a_graveyard("Elf"), 4),
        (THRESHOLD, ALONE, "graveyard", with_a_graveyard(), 2),
        ("Rex gets +1/+0 for each card in your hand.", ALONE, "assume", BLOCKED | {"assume": {"Rex": 3}}, 0),
        ("Rex gets +1/+0 for each card in your hand.", ALONE, "assume", ALONE | {"assume": {"Rex": 3}}, 5),
        ("Riot", ALONE, "counters", on_a_battlefield(counters={"+1/+1": 1}), 3),
        (LORD, STRUCK_FIRST, "types", beside("1/1"), 3),
        (LORD, STRUCK_FIRST, "types", STRUCK_FIRST | beside("2/2 elf"), 1),
        ("Other red creatures have double strike.", beside("1/1"), "colors", beside("1/1 red"), 4),
        ("Islandwalk", OPEN_BLOCK, "battlefield", ALONE | {"defender": {"battlefield": ["1/1", "Island"]}}, 2),
        ("Islandwalk", OPEN_BLOCK, "battlefield", OPEN_BLOCK | {"attackers": ["Rex flying"]}, 2),
    ],
)
def test_what_the_board_does_not_settle_is_named_with_the_key_that_would(ask, text, in_doubt, key, settled, damage):
    doubtful, firm = ask(text, in_doubt), ask(text, settled)
    assert doubtful.provisional
    assert f"which {key!r} would" in doubtful.summary
    assert (firm.provisional, firm.outcome.player_damage) == (False, damage)


def test_a_line_that_works_from_a_graveyard_is_listed(ask):
    line = "As long as Pal is in your graveyard, creatures you control have flying."
    assert ask("", with_a_graveyard("Pal"), card("Pal", line)).unread == [f"Pal: {line}"]


def test_what_could_exile_a_dead_card_matters_to_its_return(ask):
    void = card("Pal", "Whenever another card is put into a graveyard from anywhere, exile that card.")
    board = {"attackers": ["Rex"], "blockers": ["9/9 blocks Rex", "Pal blocks none"]}
    assert (ask("Undying", board, void).provisional, ask("", board, void).provisional) == (True, False)


def test_a_creature_that_its_aura_says_is_the_other_players_is_listed(ask):
    def under(controller):
        return on_a_battlefield(attached=[{"types": ["aura"], "controller": controller, "text": CONTROL}])

    assert (ask("", under("defender")).provisional, ask("", under("attacker")).provisional) == (True, False)


def test_no_assumption_settles_what_the_combat_can_change(ask):
    text = "Whenever Rex attacks, draw a card.\nRex gets +1/+0 for each card in your hand."
    assert "which the combat can change" in ask(text, ALONE | {"assume": {"Rex": 3}}).summary


def test_an_aura_that_protection_could_shed_is_listed(ask):
    def wearing(color):
        return on_a_battlefield(attached=[{"types": ["aura"], "colors": [color], "text": "Enchant creature"}])

    text = "Whenever Rex attacks, it gains protection from red until end of turn."
    assert "fall off" in ask(text, wearing("red")).summary
    assert not ask(text, wearing("blue")).provisional


def test_a_line_keeps_a_proof_from_being_firm(ask):
    answer = ask("{0}: Rex frobnicates.", ALONE | {"defender": {"life": 5}, "ask": {"prove": "not lethal"}})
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


@pytest.mark.parametrize(("size", "kills", "provisional"), [("3/3", 0, False), ("7/5", 1, False), ("4/4", 1, True)])
def test_a_prototype_has_the_colours_of_its_cost(ask, size, kills, provisional):
    board = {"attackers": [f"Rex ({size})"], "blockers": ["2/2 protection from black blocks Rex"]}
    answer = ask("Prototype {1}{B}{B} — 3/3", board, size="7/5", colors=[])
    assert (answer.outcome.kills, answer.provisional) == (kills, provisional)


def test_a_prototype_with_no_size_is_full_sized_with_a_warning(ask):
    answer = ask("Prototype {1}{B}{B} — 3/3", ALONE, size="7/5")
    assert answer.outcome.player_damage == 7
    assert "write 'Rex (3/3)'" in answer.warnings[0]


def test_colours_that_the_file_lacks_matter_only_to_what_looks_at_them(ask):
    assert ask("", ALONE | {"blockers": ["1/1 protection from red blocks Rex"]}, colors=None).provisional
    assert not ask("", BLOCKED, colors=None).provisional


def test_a_sentence_past_the_limit_is_listed_unparsed(ask):
    assert ask(f"Whenever Rex attacks, {'draw a card, ' * 500}then scry 1.", ALONE).provisional
