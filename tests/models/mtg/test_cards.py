"""Real cards, from invented records in the shapes of Scryfall and MTGJSON."""

import json
import os
import subprocess
import sys

import pytest

import cardproof
from cardproof.models.kit.cards import card_files, indexing
from cardproof.models.mtg.cards import look_up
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
def text_read(read):
    def look(text, side="attackers", **keys):
        cards = [card("Rex, the Old", "2/5", text, type_line="Legendary Creature — Bear")]
        creature = {"card": "Rex, the Old", **keys}
        found = read([creature], cards=cards) if side == "attackers" else read(["1/1"], [creature], cards)
        stated = getattr(found.scenario, side)[0].stated()
        read_keys = without(stated, "name", "card", "power", "toughness", "colors", "types")
        return read_keys, [line.text for line in found.unread]

    return look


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
        ("Hydra", "Hydra is printed 0/0"),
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
        ("During your turn, Rex has first strike and trample.", {"keywords": ("first strike", "trample")}),
        ("Other creatures you control have trample.", {}),
        (
            "If a source you control would deal damage to a permanent or player, it deals double that damage instead.",
            {"deals": "x2"},
        ),
    ],
)
def test_text_that_is_modelled_becomes_keys(text_read, text, keys):
    assert text_read(text) == (keys, [])


@pytest.mark.parametrize(
    "text",
    [
        "Rex can't be blocked by creatures with power 2 or less.",
        "Rex can't be blocked as long as you control a Swamp.",
        "Rex can't block. Draw a card.",
        "{2}: Rex can't be blocked.",
        "Max speed — Rex has double strike.",
        "Whenever Rex attacks, it gains flying, trample, and haste.",
        "As Rex enters, choose one —\n• Flying\n• Trample",
        'Other Bears have "This creature can\'t block."',
        "Enchanted creature can't block.",
        "Prevent all damage that would be dealt to Rex by Deserts.",
        "Protection from permanents that were cast this turn",
        "Devour Thought — Whenever Rex attacks, draw a card.",
        "Rampage 1",
        "Changeling",
        "Islandwalk",
        "Firebending 2",
        "Prototype {1}{R} — 1/1",
    ],
)
def test_any_other_text_changes_no_key(text_read, text):
    assert text_read(text)[0] == {}


def test_a_line_of_keywords_is_read_as_far_as_it_can_be(text_read):
    assert text_read("Devour 2, flying, rampage 1") == ({"keywords": ("flying",)}, ["Devour 2", "Rampage 1"])


def test_the_keywords_of_a_level_are_not_the_creatures(text_read):
    assert text_read("Level up {1}\nLEVEL 1-3\n3/3\nFlying") == (
        {"keywords": ("level up",)},
        ["LEVEL 1-3 | 3/3 | Flying"],
    )


def test_a_given_size_settles_the_text_about_it(text_read):
    assert text_read("Rex enters with two +1/+1 counters on it.", power=4, toughness=7) == ({}, [])


def test_your_turn_is_the_attackers(text_read):
    assert text_read("During your turn, Rex has first strike.", side="blockers") == ({}, [])


def test_other_keys_override_the_cards(read):
    found = read([{"card": "Big Wurm", "name": "W", "power": 9, "keywords": ["flying"], "colors": []}])
    wurm = found.scenario.attackers[0]
    assert (wurm.name, wurm.power, wurm.toughness, wurm.keywords, wurm.colors) == ("W", 9, 6, ("flying",), ())
    assert "without trample" in found.warnings[0]
    assert read([{"card": "Big Wurm", "maybe": ["trample"]}]).scenario.attackers[0].keywords == ()


@pytest.mark.parametrize(
    ("subject", "wanted"),
    [
        ("Each creature", "ttt"),
        ("Each creature you control", "ttp"),
        ("Each creature you control with toughness greater than its power", "tpp"),
    ],
)
def test_damage_by_toughness_reaches_whom_it_says(read, subject, wanted):
    tree = card("Tree", "0/5", f"{subject} assigns combat damage equal to its toughness rather than its power.")
    found = read(["Tree", "3/1"], ["1/4 first strike blocks Tree"], [tree])
    assert "".join(each.damage_by[0] for each in (*found.scenario.attackers, *found.scenario.blockers)) == wanted
    assert bool(found.omissions) == (wanted != "tpp")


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
    path = saved(json.dumps([*CARDS, card("Monk", text="Persist")]), "cards.json")
    answer = run("mtg", "Big Wurm", "Monk", "--cards", path, "--json").answers[0]
    assert (answer["outcome"]["player_damage"], answer["unread"]) == (4, ["Monk: Persist"])
    monkeypatch.setenv("CARDPROOF_CARDS", str(path))
    assert "Monk: Persist" in run("mtg", "Big Wurm", "Monk").out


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
        "sys.exit('cardproof.models.mtg.cards.oracle.text' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
