"""Hands, `could_have` and the mana of lands, from a question to the table, with invented cards."""

import json
import pickle

import pytest

import cardproof
from cardproof.models.kit.cards import card_files
from cardproof.models.mtg.cards import list_cards, look_up
from cardproof.models.mtg.language.abilities import Spell
from cardproof.models.mtg.language.effects import Unplayed
from cardproof.mtg import Combat

TAP = "Tap target creature."


def card(name, type_line, cost="", text=TAP, **more):
    return {"name": name, "type_line": type_line, "mana_cost": cost, "oracle_text": text, "set": "abc"} | more


def two_faced(layout, *faces, **more):
    whole = " // ".join(each["name"] for each in faces)
    return {"name": whole, "layout": layout, "card_faces": faces, "set": "two"} | more


SIZE = {"power": "2", "toughness": "2"}
CARDS = [
    card("Zap", "Instant", "{R}"),
    card("Zap", "Instant", "{R}", set="xyz", set_name="Last Letters"),
    card("Blast", "Instant", "{2}{R}", "Grok the wug."),
    card("Chill", "Instant", "{U}"),
    card("Rite", "Sorcery", "{R}"),
    card("Dream", "Sorcery"),
    card("Pouncer", "Creature — Cat", "{R}", "Flash", **SIZE),
    card("Ox", "Creature — Ox", "{R}", "", **SIZE),
    card("Ox", "Token Creature — Ox", "", "", layout="token", set="tok", **SIZE),
    card("Tutor", "Creature — Wizard", "{U}", "Instant spells you cast cost {1} less to cast.", **SIZE),
    {"name": "Scrap", "type_line": "Instant", "oracle_text": TAP},
    two_faced("split", card("Hem", "Instant", "{W}"), card("Haw", "Instant", "{1}{W}")),
    two_faced("split", card("Ebb", "Sorcery", "{U}"), card("Flow", "Instant", "{R}"), colors=["R", "U"]),
    two_faced("split", card("Rise", "Instant", "{B}"), card("Again", "Sorcery", "{B}", f"Aftermath\n{TAP}")),
    two_faced("adventure", card("Giant", "Creature", "{3}{R}", "", **SIZE), card("Kick", "Instant — Adventure", "{R}")),
    two_faced("transform", card("Egg", "Artifact", "{2}", ""), card("Hatch", "Instant"), cmc=2),
]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    path = tmp_path_factory.mktemp("hands") / "cards.json"
    path.write_text(json.dumps(CARDS))
    return card_files(path)


@pytest.fixture
def laid(files):
    def lay(attacker=None, turns=None, assume=None, **defender):
        scenario = {"attacker": {"battlefield": ["Bear 2/2"]} | (attacker or {}), "defender": defender}
        return look_up(Combat.read(scenario | {"turns": turns, "assume": assume}), lambda: files)

    return lay


@pytest.fixture
def hands(laid):
    return lambda *arguments, **keys: laid(*arguments, **keys).scenario.table.hands


def ways(held):
    spells = (each for each in held.abilities if isinstance(each, Spell))
    return [(each.way, each.mana, not isinstance(each.body().does[0], Unplayed)) for each in spells]


def test_copies_are_counted_over_both_sides_and_after_the_permanents(hands):
    held = hands({"hand": ["2x zap", "Ox"], "battlefield": ["Ox"]}, hand="Zap", could_have=["4 Zap", "ZAP", "Chill"])
    assert [(each.name, each.card, each.side[0], each.is_only_possible) for each in held.values()] == [
        ("Zap", "Zap", "a", False),
        ("Zap 2", "Zap", "a", False),
        ("Ox 2", "Ox", "a", False),
        ("Zap 3", "Zap", "d", False),
        ("Zap 4", "Zap", "d", True),
        ("Chill", "Chill", "d", True),
    ]
    assert pickle.loads(pickle.dumps(held)) == held


def test_a_pasted_list_is_a_hand(laid):
    found = laid(
        hand="Instants (2)\r\n２ Zap (ABC) 12 *F*\r\nSorcery: 1\r\n1x Rite\r\n\r\nSideboard\r\n1 Chill", mana="R"
    )
    assert list(found.scenario.table.hands) == ["Zap", "Zap 2", "Rite"]
    assert found.warnings == ["The sideboard in the defender's hand is left out."]


def test_a_typed_card_has_its_cost_or_is_free(hands):
    charm = {"name": "Charm", "types": ["instant"], "text": TAP}
    paid, free, valued = hands(hand=[charm | {"cost": "1B"}, charm, charm | {"value": 7}]).values()
    assert (paid.cost, paid.qualities, paid.worth) == ("{1}{B}", {"instant", "black"}, 3)
    assert (free.cost, free.worth, valued.worth) == ("{0}", 1, 7)
    assert ways(free) == [("", None, True)]


def test_a_land_or_a_card_with_no_cost_is_not_cast(laid):
    found = laid(hand=["Dream", "Forest"])
    assert [ways(each) for each in found.scenario.table.hands.values()] == [[], []]
    assert found.warnings == ["No land is played from a hand; for the mana of Forest, put it on the battlefield."]


@pytest.mark.parametrize(
    ("name", "cost", "qualities", "expected"),
    [
        ("Hem", "{W}", {"instant", "white"}, [("", None, True), ("as Haw", "{1}{W}", True)]),
        ("Haw", "{1}{W}", {"instant", "white"}, [("", None, True), ("as Hem", "{W}", True)]),
        ("Ebb", "{R}", {"instant", "red"}, [("as Flow", None, True), ("as Ebb", "{U}", False)]),
        ("Rise", "{B}", {"instant", "black"}, [("", None, True), ("aftermath", None, False)]),
        ("Giant", "{R}", {"instant", "adventure", "red"}, [("as Kick", None, True), ("as Giant", "{3}{R}", False)]),
    ],
)
def test_the_other_face_is_a_further_way_and_is_played_only_if_alike(hands, name, cost, qualities, expected):
    held = hands({"hand": [name]})[name]
    assert (held.cost, held.qualities, ways(held)) == (cost, qualities, expected)


def test_the_defender_has_no_time_to_cast_an_adventurers_creature(hands):
    assert ways(hands(hand=["Giant"])["Giant"]) == [("as Kick", None, True)]


def test_a_face_that_a_permanent_turns_to_is_not_cast(hands):
    assert hands(hand=["Egg"])["Egg"].qualities == {"artifact"}


def test_a_hand_with_no_lands_and_no_mana_gets_a_warning(laid):
    assert laid(hand=["Zap"]).warnings[0].startswith("The defender has no mana for the cards in its hand")
    assert laid(hand=["Zap"], mana="none").warnings == laid(hand=["Zap"], battlefield=["Island"]).warnings == []


def test_assume_covers_the_cards_in_a_hand(laid):
    assert laid(hand=["2 Zap"], assume={"zap": True}).scenario.table.assumed == {"Zap": True, "Zap 2": True}


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"hand": [{"card": "Zap", "tapped": True}]}, "defender.hand[0].tapped: 'tapped' is not read of a card in a"),
        ({"hand": ["Zap tapped"]}, "defender.hand[0].card: a card in a hand has only its name"),
        ({"hand": [{"card": "Zap", "value": "1..3"}]}, "defender.hand[0].value: the value of a card in a hand"),
        ({"hand": [{"types": ["instant"], "text": "Grok the wug."}]}, "defender.hand[0].text: cannot read 'Grok"),
        ({"hand": [{"types": ["instnat"]}]}, "did you mean 'instant'?"),
        ({"hand": ["Elf 1/1 token"]}, "Elf is a token"),
        ({"hand": [{"name": "Player", "card": "Zap"}]}, "'Player' has a meaning of its own"),
        ({"hand": ["Scrap"]}, "the card files give no mana cost for Scrap"),
        ({"hand": ["61 Zap"]}, "defender.hand: a hand may have 60 cards, and this has 61"),
        ({"could_have": ["Zap"] * 501}, "one of at most 500 cards"),
        (
            {"could_have": {"set": "abd"}},
            "defender.could_have.set: the card files have no set 'abd'; did you mean 'abc'",
        ),
        ({"could_have": {"type": "instants"}}, "did you mean 'instant'?"),
        ({"could_have": {"sets": "abc"}}, "unknown key 'sets'; did you mean 'set'?"),
        ({"could_have": {"set": []}}, "defender.could_have.set: this is empty"),
    ],
)
def test_a_bad_hand_gets_one_error_with_its_place(laid, keys, said):
    with pytest.raises(cardproof.QuestionError) as error:
        laid(**keys)
    assert said in str(error.value)


@pytest.mark.parametrize(
    ("wanted", "keys", "names"),
    [
        ({"set": "ABC"}, {"mana": "any"}, ["Blast", "Chill", "Zap"]),
        ({"set": "abc"}, {"battlefield": ["2 Mountain"]}, ["Zap"]),
        ({"set": "abc"}, {"battlefield": ["2 Mountain", "Tutor"]}, ["Blast", "Chill", "Zap"]),
        ({"set": "abc"}, {"battlefield": ["Mountain", "Island tapped"], "turns": 1}, ["Zap"]),
        ({"set": "abc"}, {"battlefield": ["Mountain", "Island tapped"], "turns": 2}, ["Chill", "Zap"]),
        ({"set": "abc", "type": "creature"}, {"mana": "R"}, ["Pouncer"]),
        ({"set": "abc", "type": ["instant", "flash"]}, {"mana": "R"}, ["Pouncer", "Zap"]),
        ({"set": "abc", "text": "TAP  target"}, {"mana": "any"}, ["Chill", "Zap"]),
        ({"set": ["last letters", "two"]}, {"mana": "R"}, ["Ebb", "Giant", "Zap"]),
    ],
)
def test_a_filter_gives_the_instants_that_the_mana_could_pay_for(hands, wanted, keys, names):
    held = hands(could_have=wanted, **keys)
    assert list(held) == names
    assert all(each.is_only_possible for each in held.values())


def test_a_filter_that_no_card_fits_is_a_warning(laid):
    assert "No card that fits the defender's 'could_have'" in laid(could_have={"set": "abc"}, mana="G").warnings[0]


def test_a_card_is_listed_once_with_all_its_sets_and_a_token_is_not(files):
    listed = [each for each in list_cards(files) if each.name in ("Zap", "Ox")]
    assert {each.name: sorted(each.sets) for each in listed} == {"Zap": ["Last Letters", "abc", "xyz"], "Ox": ["abc"]}


BURN = {"name": "Burn", "types": ["instant"], "cost": "{R}", "text": "Burn deals 3 damage to any target."}


@pytest.mark.parametrize(
    ("land", "lethal", "provisional"),
    [("Mountain", True, False), ("Island", False, False), ({"types": ["land"]}, False, True)],
)
def test_an_attacker_with_a_hand_needs_no_creature_and_its_lands_pay(land, lethal, provisional):
    answer = cardproof.ask(
        {"game": "mtg", "attacker": {"battlefield": [land], "hand": [BURN]}, "defender": {"life": 3}}
    )
    assert (answer.outcome.lethal, answer.provisional) == (lethal, provisional)


def pools(tmp_path, text, state=""):
    (path := tmp_path / "land.json").write_text(json.dumps([card("Glen", "Land", text=text)]))
    combat = Combat.read({"attackers": ["1/1"], "defender": {"battlefield": [f"Glen {state}"]}})
    return look_up(combat, lambda: card_files(path)).scenario.table


def points(letters):
    return None if letters is None else [set(each) for each in letters.split()]


@pytest.mark.parametrize(
    ("text", "sure", "at_most"),
    [
        ("{T}: Add {G} or {W}.", "GW", "GW"),
        ("{T}: Add {G}, {W}, or {U} to your mana pool.", "GWU", "GWU"),
        ("{T}: Add {G}{U}.", "G U", "G U"),
        ("{T}: Add one mana of any color.", "WUBRG", "WUBRG"),
        ("{T}: Add {C}.\n{T}: Add {W} or {U}. Glen deals 1 damage to you.", "C", "CWU"),
        ("{T}: Add {B}.\n{T}: Add {R}. Activate only if you control a Swamp.", "B", "BR"),
        ("{T}: Add {C}.\n{T}: Add {G}. Spend this mana only to cast a creature spell.", "C", "CG"),
        ("{1}, {T}: Add {G}{W}.", "", "G W"),
        ("{T}: Add {R}{R} or {G}{G}.", "R R", "RG RG"),
        ("{T}: Add {G} for each creature you control.", "", None),
        ("Whenever Glen becomes tapped, it deals 1 damage to you.\n{T}: Add {R}.", "", "R"),
        ("{T}: Add {C}.\n{1}, {T}: Target creature gets +1/+1 until end of turn.", "", "C"),
        ("{T}, Sacrifice Glen: Search your library for a land card, put it onto the battlefield.", "", "WUBRGC"),
        ("{T}, Sacrifice Glen: Search your library for a land card, put it onto the battlefield tapped.", "", ""),
    ],
)
def test_a_land_makes_what_is_sure_and_the_rest_is_in_doubt(tmp_path, text, sure, at_most):
    table = pools(tmp_path, text)
    assert (table.mana["defender"], table.mana_at_most["defender"]) == (points(sure), points(at_most))
    assert table.doubtful_mana["defender"] == ("Glen",) * (sure != at_most)


def test_the_defenders_lands_untap_for_its_own_turn(tmp_path):
    table = pools(tmp_path, "{T}: Add {G}.", "tapped")
    assert (table.mana["defender"], table.mana_back) == ([], ([{"G"}], [{"G"}], ()))
