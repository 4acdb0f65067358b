"""From what a question says to the table, with invented cards."""

import json
import pickle

import pytest
import yaml

import cardproof
from cardproof.models.kit.cards import card_files
from cardproof.models.mtg.board import Battlefield
from cardproof.models.mtg.cards import look_up
from cardproof.models.mtg.keywords import KEYWORDS, Acts
from cardproof.models.mtg.text import spelt_out
from cardproof.models.mtg.words import HOME
from cardproof.mtg import Combat, Creature, Permanent, Player


def card(name, type_line, cost="", size=None, text="", **more):
    sized = dict(zip(("power", "toughness"), size.split("/"), strict=True)) if size else {}
    colors = [each for each in "WUBRG" if each in cost]
    keys = {"name": name, "type_line": type_line, "mana_cost": cost, "colors": colors, "oracle_text": text}
    return keys | sized | more


def two_faced(layout, cmc, *faces):
    return {"name": " // ".join(each["name"] for each in faces), "layout": layout, "cmc": cmc, "card_faces": faces}


CARDS = [
    card("Bear", "Creature — Bear", "{1}{G}", "2/2"),
    card("Bear Menace", "Creature — Bear", "{4}{G}", "5/5"),
    card("Forest Elk", "Creature — Elk", "{G}", "1/1"),
    card("Old Suit (Used)", "Artifact", "{1}"),
    card("Seraph", "Creature — Angel", "{3}{W}{W}", "4/4", "Flying, vigilance"),
    card("Captain", "Legendary Creature — Soldier", "{W}", "1/1", "Other creatures you control get +1/+1."),
    card("Axe", "Artifact — Equipment", "{1}"),
    card("Vines", "Enchantment — Aura", "{G}"),
    card("Nymph", "Enchantment Creature — Nymph", "{W}", "1/1", "Bestow {2}{W}"),
    card("Mech", "Artifact Creature — Golem", "{6}", "5/5", "Prototype {1}{R} — 1/1"),
    card("Cart", "Artifact — Vehicle", "{2}", "3/3"),
    card("Sage", "Legendary Planeswalker — Sage", "{2}{U}", loyalty="4"),
    card("Zap", "Instant", "{R}"),
    card("Siege", "Battle — Siege", "{R}"),
    card("Grove", "Land", text="{T}: Add {G} or {W}."),
    card("Tomb", "Land", text="{T}: Add {C}{C}."),
    card("City", "Land", text="{T}: Add one mana of any color."),
    card("Waste Ground", "Land"),
    card("Rage", "Creature — Incarnation", "{R}", "2/2", "As long as Rage is in your graveyard, you win."),
    two_faced("transform", 2, card("Altar", "Artifact", "{1}{B}"), card("Fiend", "Creature — Demon", "", "5/5")),
    two_faced("modal_dfc", 1, card("Gust", "Sorcery", "{U}"), card("Cove", "Land")),
    two_faced("split", 3, card("Now", "Instant", "{U}"), card("Later", "Sorcery", "{1}{R}")),
]


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    path = tmp_path_factory.mktemp("table") / "cards.json"
    path.write_text(json.dumps(CARDS))
    return card_files(path)


@pytest.fixture
def laid(files):
    def lay(text=None, **scenario):
        return look_up(Combat.read(yaml.safe_load(text) if text else scenario), lambda: files)

    return lay


@pytest.fixture
def table(laid):
    return lambda *entries, **keys: laid(attacker={"battlefield": entries, **keys}).scenario.table


def no_files():
    raise AssertionError("the card files were asked for")


def test_a_plain_combat_has_no_table(laid):
    assert laid(attackers=["2x 2/2 token flying ward 2"], defender={"life": 3}).scenario.table is None


@pytest.mark.parametrize("entry", ["2/2 exalted", "2/2 islandwalk", "2/2 +1/+1", "2/2 tapped", "2/2 stays home"])
def test_anything_more_has_one(laid, entry):
    [only] = laid(attackers=[entry]).scenario.table.permanents.values()
    assert (only.name, only.is_current, only.is_vague) == ("A1", (True, True), True)


def test_creatures_of_a_battlefield_follow_the_written_ones_and_are_open(laid):
    lineup = laid("""
        attackers: [3/3]
        attacker: {battlefield: [2 Forest, 2x Rabbit 1/1 white token, Bear, 0/1 stays home, Cart]}
        blockers: [2x Rabbit 1/1 blocks A4]
        defender: {battlefield: [Bear tapped, Forest, Sage, 1/1 blocks none]}
    """).scenario
    assert [(each.name, each.attacks, each.value) for each in lineup.attackers] == [
        *(("A1", None, 1), ("Rabbit", "any", 1), ("Rabbit 2", "any", 1), ("Bear", "any", 3), ("A5", HOME, 1))
    ]
    assert [(each.name, each.blocks) for each in lineup.blockers] == [
        *(("Rabbit 3", ("Bear",)), ("Rabbit 4", ("Bear",)), ("Bear 2", "any"), ("B4", ()))
    ]
    assert [(each.name, each.loyalty) for each in lineup.planeswalkers] == [("Sage", 4)]
    permanents = lineup.table.permanents
    assert permanents["Forest 3"].qualities == {"basic", "land", "forest"}
    assert permanents["Rabbit 2"].qualities == {"white", "token", "creature"}
    assert permanents["Cart"].qualities == {"artifact", "vehicle"}
    assert (permanents["Bear 2"].card, permanents["Bear 2"].side) == ("Bear", "defender")
    assert lineup.table.whole_sides == {"attacker", "defender"}
    assert pickle.loads(pickle.dumps(lineup)).table == lineup.table


@pytest.mark.parametrize("home", [None, False, "none", "False"])
def test_there_are_several_ways_to_stay_home(home):
    assert Creature(power=1, toughness=1, attacks=home).attacks == HOME


@pytest.mark.parametrize(
    ("line", "keys"),
    [
        ("Bear +1/+1 trample", {"card": "Bear", "gets": (1, 1), "gains": ("trample",), "keywords": ()}),
        ("bear menace", {"card": "Bear Menace", "gains": ()}),
        ("Bear Menace menace", {"card": "Bear Menace", "gains": ("menace",)}),
        ("Bear, TAPPED, Summoning-Sick", {"tapped": True, "summoning_sick": True}),
        ("Bear ＋２／−１ +1/+0", {"gets": (3, -1)}),
        ("Bear with two +1/+1 counters and a -1/-1 counter", {"counters": {"+1/+1": 1}, "gets": (0, 0)}),
        ("Bear (3/3) +0/+1 tapped", {"is_overridden": (True, True), "is_current": (False, False), "gets": (0, 1)}),
        ("Cub 2/2 reach +1/+1 flying", {"keywords": ("reach",), "gains": ("flying",), "gets": (1, 1)}),
        ("熊2/2飛行+1/+1タップ状態", {"keywords": ("flying",), "gets": (1, 1), "tapped": True}),
        ("1x Bear (AB1) 168 *F* tapped", {"card": "Bear", "tapped": True}),
        ("Bear (TAPPED)", {"tapped": True}),
        ("Bear (ab1) (reach)", {"gains": ("reach",)}),
        ("Bear (AB1) 2 +1/+1 counters", {"counters": {"+1/+1": 2}}),
        ("Cub 2/2 gains flying and gets +1/+0", {"keywords": (), "gains": ("flying",), "gets": (1, 0)}),
        ("Old Suit (Used) (UST) 57a", {"card": "Old Suit (Used)"}),
        ("Forest Elk", {"card": "Forest Elk"}),
        ("Sage loyalty 2", {"counters": {"loyalty": 2}}),
        ("Altar // Fiend", {"card": "Altar", "cost": "{1}{B}"}),
        ("Fiend", {"cost": "{2}"}),
        ("Gust", {"card": "Cove", "cost": ""}),
    ],
)
def test_a_line_says_what_players_would(table, line, keys):
    [only] = table(line).permanents.values()
    assert {key: getattr(only, key) for key in keys} == keys


def test_a_typed_creature_with_a_cards_name_draws_a_warning(laid):
    assert "only a name" in laid(attacker={"battlefield": "Forest Elk 2/2"}).warnings[0]


def test_a_cost_gives_colours_and_a_value(laid):
    [elf] = laid(attacker={"battlefield": {"power": 1, "toughness": 1, "cost": "x2{g/w}"}}).scenario.attackers
    assert (elf.colors, elf.value) == (("white", "green"), 4)


def test_counters_have_one_spelling(table):
    counters = {"＋1/＋1": "2", "First-Strike": 1, "Oil counters": 3, "+0/-1": 1, "time": 0}
    found = table({"card": "Bear", "counters": counters}).permanents["Bear"]
    assert found.counters == {"+1/+1": 2, "first strike": 1, "oil": 3, "-0/-1": 1}


def test_each_copy_has_its_own_attachments(table):
    worn = [{"card": "Axe", "attached": ["Vines"]}, {"card": "Vines", "controller": "defender"}]
    permanents = table({"card": "Bear", "count": 2, "attached": worn}).permanents.values()
    assert [(each.name, each.host, each.side[0]) for each in permanents] == [
        *(("Bear", None, "a"), ("Axe", "Bear", "a"), ("Vines", "Axe", "a")),
        *(("Bear 2", None, "a"), ("Axe 2", "Bear 2", "a"), ("Vines 3", "Axe 2", "a")),
        *(("Vines 2", "Bear", "d"), ("Vines 4", "Bear 2", "d")),
    ]


def test_basic_lands_need_no_card_file():
    lands = ["2 Forests", "Snow-Covered Island (ABC) 12", "Wastes", "Swamp tapped", "山"]
    found = look_up(Combat(attackers=["1/1"], defender=Player(battlefield=lands)), no_files).scenario.table
    assert found.mana == {"attacker": [], "defender": [{"G"}, {"G"}, {"U"}, {"C"}, {"R"}]}


@pytest.mark.parametrize(
    ("mana", "points"),
    [("{G}{c}", [{"G"}, {"C"}]), ("1{R/G}", [{*"WUBRGC"}, {"R", "G"}]), ("Any", None), ("none", []), (0, [])],
)
def test_the_mana_key_takes_the_place_of_the_lands(table, mana, points):
    assert table("Forest", mana=mana).mana["attacker"] == points


def test_a_land_makes_what_its_text_adds(table):
    points = table("Grove", "Tomb", "City", "Waste Ground", {"types": ["land"]}).mana["attacker"]
    assert points == [{"G", "W"}, {"C"}, {"C"}, {*"WUBRG"}]


def test_text_is_keywords_and_abilities(laid):
    typed = {"card": "Seraph", "text": "Flanking\nWhenever Seraph attacks, you gain 1 life."}
    lineup = laid(attacker={"battlefield": ["Seraph", "Captain", typed]}).scenario
    cards = pickle.loads(pickle.dumps(lineup)).table.permanents.values()
    assert [each.keywords for each in cards] == [each.keywords for each in lineup.attackers]
    assert [(each.keywords, len(each.abilities)) for each in cards] == [
        *((("flying", "vigilance"), 0), ((), 1), (("flanking",), 1))
    ]


def test_a_bestowed_creature_is_an_aura(laid):
    lineup = laid(attackers=[{"card": "Bear", "attached": "Nymph"}]).scenario
    assert (len(lineup.attackers), lineup.table.permanents["Nymph"].qualities) == (1, {"white", "enchantment", "aura"})


@pytest.mark.parametrize(
    "text",
    [
        "Grok the wug.",
        "Whenever ~ attacks, grok the wug.",
        "Whenever you grok the wug, you gain 1 life.",
        "{1}: Grok the wug.",
        'Creatures you control have "When this creature dies, grok the wug."',
        'When ~ dies, create a 1/1 green Elf creature token with "When this creature dies, grok the wug."',
    ],
)
def test_typed_text_that_cannot_be_read_is_an_error(laid, text):
    with pytest.raises(cardproof.QuestionError, match=r"(?i)attackers\[0\]\.text: cannot read .*grok the wug"):
        laid(attackers=[{"power": 1, "toughness": 1, "text": text}])


def test_every_keyword_that_stands_for_text_has_some():
    idle = [each.example for each in KEYWORDS.values() if each.acts & Acts.AS_TEXT and not spelt_out(each.example)]
    assert idle == ["myriad"]  # there is no other opponent


def test_its_size_tells_whether_a_card_is_a_prototype(table):
    unsized, small, large = table("Mech", "Mech (1/1)", "Mech (5/5)").permanents.values()
    assert (small.cost, "red" in small.qualities, large.cost, unsized.cost) == ("{1}{R}", True, "{6}", "{6}")


PASTED = "About\r\nName Bears\r\n\r\nDeck\r\n2 Bear (AB1) 7\r\n1x Forest *F*\r\n\r\nSideboard\r\n3 No Such Card\r\n"


@pytest.mark.parametrize("battlefield", [PASTED, [PASTED], PASTED.splitlines()])
def test_a_pasted_list_is_a_battlefield(laid, battlefield):
    again = Combat(attacker=Player(battlefield=battlefield)).model_dump()
    found = laid(**json.loads(json.dumps(again)))
    assert list(found.scenario.table.permanents) == ["Bear", "Bear 2", "Forest"]
    assert found.warnings == ["The sideboard in the attacker's battlefield is left out."]


def test_a_graveyard_has_front_faces_and_what_works_from_there(table):
    cards = ["2 Zap", "Fiend", "Now // Later", "Rage", Permanent(types=["land"])]
    zap, _, altar, split, rage, land = table(graveyard=cards).graveyards["attacker"]
    assert (zap.qualities, altar.card, land.qualities) == ({"red", "instant"}, "Altar", {"land"})
    assert split.qualities == {"blue", "red", "instant", "sorcery"}
    assert (len(rage.abilities), zap.abilities) == (1, ())


def test_an_assumption_about_a_card_covers_its_copies(laid):
    found = laid(attackers=["3x Bear", "Cub 1/1"], assume={"bear 2": "3", "BEAR": "true", "Cub": 0})
    assert found.scenario.table.assumed == {"Bear": True, "Bear 2": 3, "Bear 3": True, "Cub": 0}


@pytest.mark.parametrize(
    ("entry", "said"),
    [
        ("Zap", "[1].card: Zap is no permanent"),
        ("Vines", "[1]: Vines is an Aura that is attached to nothing"),
        ("Siege", "battles are not supported yet"),
        ("Baer +1/+1 flying", "[1].card: there is no card 'Baer'; did you mean 'Bear'?"),
        ("Bear trampel", "if it is Bear: unknown keyword 'trampel'; did you mean 'trample'?"),
        ("Forest Elc", "did you mean 'Forest Elk'?"),
        ("Bear (sick)", "unknown keyword 'sick'"),
        ("Bear protection from gren", "[1].gains: protection from 'gren' is not understood"),
        ("{types: [enchantmnt]}", "[1].types: Enchantmnt has no size and no card type; did you mean 'enchantment'?"),
        ("Bear red", "'red' is out of place"),
        ("Bear tapped 2/2", "would be only a name"),
        ("Bear +1/+1 counters", "say how many"),
        ("2/2 stays home attacks player", "gives 'attacks' twice"),
        ("Cart attacks player", "[1].attacks: 'attacks' is for creatures, and Cart is not one"),
        ("Attacker 1/1", "[1].name: 'Attacker' has a meaning of its own"),
        ("2/2 attacks Nobody", "[1].attacks: there is no player or planeswalker"),
        ('"Bear\\n2 Baer"', "[1][1].card: there is no card"),
        ("{card: Bear, attached: [Axe, Bear]}", "[1].attached[1]: Bear is neither an Aura nor Equipment"),
        ("{card: Forest, attached: Axe}", "[1].attached[0]: Axe can be attached only to a creature"),
        ("{card: Bear, attached: {card: Axe, attached: {card: Vines, attached: {attached: Vines}}}}", "3 deep"),
        ("&it {card: Bear, attached: [*it]}", "3 deep"),
        ("{card: Bear, count: 100, attached: 50x Axe}", "5,000 permanents"),
        ("{card: Bear, controller: defender}", "[1].controller: 'controller' is for what is attached"),
        ("{card: Bear, counters: {deathtuch: 1}}", "[1].counters.deathtuch: unknown counter"),
        ("{card: Bear, counters: {1/1: 1}}", "with both its signs"),
        ("{card: Bear, counters: {+1/+1:1}}", "after a colon and a space"),
        ("{card: Bear, gets: 2}", "[1].gets: expected a bonus"),
        ("{card: Bear, cost: {G}}", "needs quotes"),
        ("{card: Bear, loyalty: 3}", "'loyalty' is for planeswalkers"),
        ("{card: Bear, maybe: [undying]}", "'undying' is not supported here yet"),
        (f"{{card: Bear, text: {'a' * 2001}}}", "2,000 characters"),
        ("{name: Anthem}", "[1]: say what it is"),
        ("{types: [creature]}", "'power' is missing"),
        ("{types: [planeswalker]}", "give its 'loyalty'"),
        ("201x 1/1 exalted", "[1]: a table may have 200 permanents with abilities"),
    ],
)
def test_a_mistake_on_a_battlefield_is_named_at_its_entry(laid, entry, said):
    with pytest.raises(cardproof.QuestionError) as error:
        Battlefield.of(laid(f"attacker: {{battlefield: [3x 1/1, {entry}]}}").scenario)
    assert str(error.value).startswith("attacker.battlefield")
    assert said in str(error.value)


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("turns: 3", "turns: no turn after the counter-attack is played"),
        ("attacker: {mana: lots}", "attacker.mana: expected mana such as"),
        ("attacker: {graveyard: [Bear tapped]}", "attacker.graveyard[0].card: a card in a graveyard has only its name"),
        ("assume: {Baer: true}", "assume.Baer: there is no permanent 'Baer'; did you mean 'Bear'?"),
        ("assume: {Bear: often}", "assume.Bear: expected true, false or a number"),
        ("attackers: null", "'attackers' is missing"),
    ],
)
def test_what_cannot_be_honoured_is_refused(laid, keys, said):
    with pytest.raises(cardproof.QuestionError) as error:
        laid(**{"attackers": ["Bear"]} | yaml.safe_load(keys))
    assert said in str(error.value)
