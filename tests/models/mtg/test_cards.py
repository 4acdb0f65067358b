"""Real cards, from invented records in the shapes of Scryfall and MTGJSON."""

import json
import os
import subprocess
import sys

import pytest

import cardproof
from cardproof.models.kit.cards import card_files, indexing
from cardproof.models.mtg.cards import look_up, real_cards
from cardproof.models.mtg.input.scenario import Combat


def card(name, size="2/2", text="", **more):
    sized = dict(zip(("power", "toughness"), size.split("/"), strict=True)) if size else {}
    return {"name": name, "type_line": "Creature — Bear", "colors": ["G"], "oracle_text": text, **sized, **more}


def without(record, *keys):
    return {key: value for key, value in record.items() if key not in keys}


def two_faced(layout, *faces, **top):
    return {"name": " // ".join(face["name"] for face in faces), "layout": layout, "card_faces": faces, **top}


CARDS = [
    card("Bear"),
    card("Bear", "4/4", layout="token"),
    card("Bear", lang="ja", printed_name="灰（はい）色（いろ）の熊"),
    card("Big Wurm", "6/6", "Trample (It can't be blocked, in a way.)", keywords=["Trample", "Lifelink"]),
    card("Æthér's Kin, the Well-Read", type_line="Legendary Artifact Creature — Time Lord Assembly-Worker"),
    card("Goyf", "*/1+*", "Deathtouch"),
    card("Hydra", "0/0", "This creature enters with X +1/+1 counters on it."),
    card("Swarm", "*/*", "Swarm's power and toughness are each equal to the number of creatures you control."),
    card("Cart", "3/3", "Crew 1", type_line="Artifact — Vehicle", colors=[]),
    card("Spirit", "1/1", "Flying", layout="token"),
    card("Spirit", "3/2", layout="token"),
    two_faced("transform", card("Day", "1/1"), card("Night", "5/5", "Indestructible"), keywords=["Indestructible"]),
    two_faced("transform", card("Siege", None, type_line="Battle — Siege"), card("Victor", "4/4")),
    two_faced("art_series", card("Big Wurm", None), card("Big Wurm", None)),
    two_faced(
        "adventure",
        without(card("Giant", "4/3"), "colors"),
        without(card("Stamp", None, type_line="Instant — Adventure"), "colors"),
        colors=["R"],
        power="4",
        toughness="3",
    ),
]


@pytest.fixture
def read(saved):
    def look(attackers, blockers=(), cards=CARDS):
        path = saved(json.dumps(cards), f"{abs(hash(json.dumps(cards)))}.json")
        return look_up(Combat.read({"attackers": attackers, "blockers": blockers}), lambda: card_files(path))

    return look


@pytest.fixture
def as_keys(saved):
    """A card as `diff --cards` plays it, and whether that is all of it."""

    def cast(text):
        cards = [card("Rex, the Old", "2/5", text, type_line="Legendary Creature — Bear")]
        [rex] = real_cards(card_files(saved(json.dumps(cards), "rex.json")))
        return without(rex.castings[0].printed["attackers", 0], "power", "toughness", "colors", "types"), rex.is_read

    return cast


@pytest.mark.parametrize(
    ("typed", "name", "power"),
    [
        ("big  WURM", "Big Wurm", 6),
        ("aethers kin the well read", "Æthér's Kin, the Well-Read", 2),
        ("Bear", "Bear", 2),
        ("灰色の熊", "灰色の熊", 2),
        ("《灰色の熊/Bear》", "Bear", 2),
        ("Day // Night", "Day", 1),
        ("day/night", "Day", 1),
        ("Night", "Night", 5),
        ("Siege // Victor", "Victor", 4),
        ("Stamp", "Giant", 4),
        ("Goyf (4/5)", "Goyf", 4),
        ("Hydra", "Hydra", 0),
        ("Swarm", "Swarm", 0),
        ("Bear token", "Bear", 4),
        ("Spirit (3/2)", "Spirit", 3),
    ],
)
def test_a_name_matches_as_people_type_it(read, typed, name, power):
    creature = read([typed]).scenario.attackers[0]
    assert (creature.name, creature.power) == (name, power)


@pytest.mark.parametrize(
    ("typed", "message"),
    [
        ("Big Worm", "did you mean 'Big Wurm'"),
        ("Aether's Kin", "did you mean .Æthér's Kin, the Well-Read"),
        ("Zzyzx", "check that its set"),
        ("Goyf", r"Goyf is printed \*/1\+\*.*give its 'power' and 'toughness'"),
        ({"card": "Goyf", "power": 1}, "give its 'toughness'"),
        ("Siege", "Siege is not a creature.*'Victor'"),
        ("Spirit", "2 different cards"),
    ],
)
def test_a_card_that_cannot_be_used_is_refused_by_name(read, typed, message):
    with pytest.raises(cardproof.QuestionError, match=message):
        read([typed])


def test_keywords_and_colours_come_from_the_right_place(read):
    wurm, day, night, giant, kin = read(["Big Wurm", "Day", "Night", "Giant", CARDS[4]["name"]]).scenario.attackers
    assert (wurm.keywords, day.keywords, night.keywords) == (("trample",), (), ("indestructible",))
    assert giant.colors == ("red",)
    assert kin.types == ("legendary", "artifact", "time lord", "assembly worker")


@pytest.mark.parametrize("shape", ["set", "v4", "atomic"])
def test_mtgjson_has_an_entry_for_each_face(read, shape):
    both = {"name": "Day // Night", "type": "Creature — Wolf", "types": ["Creature"], "toughness": "1", "colors": ["R"]}
    foreign = [{"language": "Japanese", "name": "昼 // 夜", "faceName": "夜"}]
    faces = [
        both | {"faceName": "Night", "side": "b", "power": "5", "text": "Toxic 2", "foreignData": foreign},
        both | {"faceName": "Day", "side": "a", "power": "1"},
    ]
    whole = {
        "set": {"data": {"name": "Set", "cards": faces, "decks": [{"name": "Day", "type": "Theme Deck"}]}},
        "v4": {"name": "Set", "cards": faces},
        "atomic": {"meta": {}, "data": {"Day // Night": faces}},
    }[shape]
    found = read(["Day // Night", "Night", "夜"], cards=whole).scenario.attackers
    assert [(each.power, each.keywords) for each in found] == [(1, ()), (5, ("toxic 2",)), (5, ("toxic 2",))]


@pytest.mark.parametrize(
    ("text", "keys"),
    [
        ("Flying, first strike; banding", {"keywords": ("flying", "first strike", "banding")}),
        ("Toxic 1\r\nToxic 1", {"keywords": ("toxic 1", "toxic 1")}),
        ("Toxic 6 (Players also get\nsix poison counters.)", {"keywords": ("toxic 6",)}),
        ("If Rex would deal combat damage, it deals double that damage instead.", {"deals": "x2"}),
        ("Reach, ward—Pay 2 life, then discard.", {"keywords": ("reach", "ward")}),
        ("Swampcycling {2}\nAffinity for artifacts\n({T}: Add {G}.)", {}),
        (
            "Protection from Elves, from red, and from Zombies",
            {"keywords": ("protection from elves", "protection from red", "protection from zombies")},
        ),
        ("Rex can't block and can't be blocked.", {"keywords": ("can't block", "unblockable")}),
        ("This creature must be blocked if able.", {"keywords": ("must be blocked",)}),
        ("Rex, the Old blocks each combat if able.", {"keywords": ("must block",)}),
        ("All creatures able to block this creature do so.", {"keywords": ("lure",)}),
        ("Rex can't be blocked except by three or more creatures.", {"min_blockers": 3}),
        ("Rex can block an additional creature each combat.", {"can_block": 2}),
        ("Rex can block any number of creatures.", {"can_block": "all"}),
        ("Rex assigns combat damage equal to its toughness rather than its power.", {"damage_by": "toughness"}),
        ("Prevent all combat damage that would be dealt to Rex.", {"prevent": "all"}),
        ("When Rex dies, draw a card.", {}),
    ],
)
def test_text_that_always_holds_of_the_card_itself_is_cast_as_keys(as_keys, text, keys):
    assert as_keys(text) == (keys, True)


@pytest.mark.parametrize(
    "text",
    [
        "Rex can't be blocked by creatures with power 2 or less.",
        "Rex can't be blocked as long as you control a Swamp.",
        "During your turn, Rex has first strike and trample.",
        "Other creatures you control have trample.",
        "{2}: Rex can't be blocked.",
        "Max speed — Rex has double strike.",
        "Whenever Rex attacks, it gains flying, trample, and haste.",
        "As Rex enters, choose one —\n• Flying\n• Trample",
        'Other Bears have "This creature can\'t block."',
        "Enchanted creature can't block.",
        "Prevent all damage that would be dealt to Rex by Deserts.",
        "Protection from permanents that were cast this turn",
        "Rampage 1",
        "Changeling",
        "Islandwalk",
    ],
)
def test_a_card_with_any_other_text_is_not_cast_in_full(as_keys, text):
    assert as_keys(text) == ({}, False)


def test_other_keys_override_the_cards(read):
    found = read([{"card": "Big Wurm", "name": "W", "power": 9, "keywords": ["flying"], "colors": []}])
    wurm = found.scenario.attackers[0]
    assert (wurm.name, wurm.power, wurm.toughness, wurm.keywords, wurm.colors) == ("W", 9, 6, ("flying",), ())
    assert "without trample" in found.warnings[0]
    assert read([{"card": "Big Wurm", "maybe": ["trample"]}]).scenario.attackers[0].keywords == ()


def test_a_key_takes_the_place_of_the_sentence_that_says_the_same(read):
    cards = [card("Ox", text="Ox can't block.\nOx can't be blocked except by three or more creatures.")]
    found = read([{"card": "Ox", "min_blockers": 2}, {"card": "Ox", "keywords": []}], cards=cards)
    first, second = found.scenario.table.permanents.values()
    assert [each.line for each in (*first.abilities, *second.abilities)] == cards[0]["oracle_text"].splitlines()
    assert "without can't block" in found.warnings[0]


@pytest.mark.parametrize("order", [1, -1])
def test_the_newest_wording_is_used(read, order):
    old = card("Imp", text="When Imp enters the battlefield, you gain 1 life.")
    new = card("Imp", text="When this creature enters, you gain 2 life.")
    found = read(["Imp"], cards=[old, new][::order])
    assert (found.scenario.table.permanents["Imp"].abilities[0].line, found.warnings) == (new["oracle_text"], [])


def test_wordings_that_cannot_be_told_apart_draw_a_warning(read):
    found = read(["Imp"], cards=[card("Imp", text=f"When Imp dies, you gain {each} life.") for each in (1, 2)])
    assert "differ on the text of Imp" in found.warnings[0]


def test_a_card_whose_colours_are_not_given_is_vague(read):
    found = read(["Imp"], cards=[without(card("Imp"), "colors")])
    assert found.scenario.table.permanents["Imp"].is_vague
    assert "taken as colorless" in found.warnings[0]


def test_copies_are_numbered_and_blocks_find_their_attackers(read):
    combat = read(["bear", "Bear", "Day // Night"], ["1/1 blocks bear 2", "Bear blocks A1 and day // night"]).scenario
    assert [each.name for each in combat.attackers] == ["Bear", "Bear 2", "Day"]
    assert [each.blocks for each in combat.blockers] == [("Bear 2",), ("Bear", "Day")]


def test_what_may_surprise_draws_a_warning(read):
    assert "become a creature" in read(["Cart"]).warnings[0]
    assert "is taken" in read(["Bear", "Bear"]).warnings[0]
    assert "only a name" in read(["Bear"], ["Goyf 4/5"]).warnings[0]


def test_the_command_takes_names_and_the_environment_sets_the_default(run, saved, monkeypatch):
    monkeypatch.delenv("CARDPROOF_CARDS", raising=False)
    assert "--cards" in run("mtg", "Big Wurm").err
    path = saved(json.dumps([*CARDS, card("Monk", text="Grok the wug.")]), "cards.json")
    answer = run("mtg", "Big Wurm", "Monk", "--cards", path, "--json").answers[0]
    assert (answer["outcome"]["player_damage"], answer["unread"]) == (4, ["Monk: Grok the wug."])
    monkeypatch.setenv("CARDPROOF_CARDS", str(path))
    assert "Monk: Grok the wug." in run("mtg", "Big Wurm", "Monk").out


@pytest.mark.parametrize("content", [json.dumps(CARDS), json.dumps(CARDS)[:-9]], ids=["whole", "cut short"])
def test_a_batch_reads_a_file_once(run, saved, monkeypatch, content):
    reads, records = [], indexing.records
    monkeypatch.setattr(indexing, "records", lambda file, warn: reads.append(file) or records(file, warn))
    monkeypatch.setenv("CARDPROOF_CACHE", os.devnull)
    questions = saved(json.dumps([{"game": "mtg", "attackers": [name]} for name in ("Bear", "Day")]), "two.json")
    assert len(run("ask", questions, "--cards", saved(content, "cards.json"), "--json").answers) == 2
    assert len(reads) == 1


def test_a_record_of_the_wrong_shape_spoils_no_other(read):
    odd = [
        {"name": 3},
        card("Odd", colors=7, card_faces="x", power=[], foreignData=[1]),
        {"name": "Pikachu", "hp": "60"},
    ]
    assert read(["Bear"], cards=[*odd, card("Bear", power=3.0)]).scenario.attackers[0].power == 3


def test_a_combat_without_cards_imports_no_reader():
    code = (
        "import sys, cardproof; cardproof.ask({'game': 'mtg', 'attackers': ['1/1']});"
        "sys.exit('cardproof.models.mtg.cards.laying_out' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
