"""Which record a name stands for, among odd ones."""

import contextlib
import gzip
import json

import pytest

import cardproof
from cardproof import QuestionError
from cardproof.models.kit.cards import card_files
from cardproof.models.mtg.cards.catalog import catalog_of

BEAR = {"name": "Bear", "type_line": "Creature — Bear", "colors": ["G"], "power": "2", "toughness": "2"}
GIANT = BEAR | {"power": "9", "toughness": "9"}
ODD_VALUES = [None, True, 7, 1.5, 10**400, "", "\ud800", [], [None], [[]], [{"name": []}], {}, {"a": 1}]
KEYS = (
    "name layout card_faces type_line type oracle_text text keywords power toughness colors mana_cost color_indicator "
    "printed_name foreignData faceName side promo_types set_type cards commander data"
)


@pytest.fixture
def bulk(saved):
    return lambda *cards: saved(gzip.compress("\n".join(map(json.dumps, cards)).encode()), "bulk.jsonl.gz")


def size(path, name):
    [match] = catalog_of(card_files(path)).find(name)
    return f"{match.face.power}/{match.face.toughness}"


@pytest.mark.parametrize(
    "other",
    [
        GIANT | {"layout": "token"},
        GIANT | {"type_line": "Token Creature — Bear"},
        GIANT | {"promo_types": ["playtest"]},
        GIANT | {"set_type": "memorabilia"},
        GIANT | {"name": "Giant", "flavor_name": "Bear"},
        {"name": "Bear", "layout": "front_card", "type_line": "Card"},
        {"name": "Bear", "layout": "vanguard", "type_line": "Vanguard"},
        {"name": "Bear // Bear", "layout": "art_series", "card_faces": [{"name": "Bear"}] * 2},
        {"name": "Bear // Elk", "layout": "double_faced_token", "card_faces": [GIANT, GIANT | {"name": "Elk"}]},
        BEAR | {"set": "two", "lang": "de", "printed_name": "Bär"},
        BEAR | {"colors": None},
        GIANT | {"oracle_text": ["Flying"]},
    ],
)
def test_nothing_else_of_its_name_hides_or_doubles_a_real_card(bulk, other):
    assert size(bulk(other, BEAR), "Bear") == size(bulk(BEAR, other), "Bear") == "2/2"


@pytest.mark.filterwarnings("ignore:.*skipped")
@pytest.mark.parametrize("key", KEYS.split())
def test_any_value_under_any_key_spoils_no_other_card_and_crashes_nothing(bulk, key):
    odd = [GIANT | {"name": f"Odd {place}", key: value} for place, value in enumerate(ODD_VALUES)]
    path = bulk(*odd, *({"name": f"Two {place}", "card_faces": [each]} for place, each in enumerate(odd)), BEAR)
    assert size(path, "Bear") == "2/2"
    for name in (f"{kind} {place}" for kind in ("Odd", "Two") for place in range(len(odd))):
        with contextlib.suppress(QuestionError):
            cardproof.ask({"game": "mtg", "attackers": [{"card": name}]}, cards=path)


@pytest.mark.parametrize(
    "flaw", [{"oracle_text": ["Flying"]}, {"power": [2]}, {"colors": [{"G": 1}]}, {"card_faces": "two"}]
)
def test_a_card_whose_record_cannot_be_read_is_refused_rather_than_played_without_it(bulk, flaw):
    with pytest.raises(QuestionError, match=rf"'Bear' is malformed \(its '{next(iter(flaw))}'"):
        size(bulk(BEAR | flaw, GIANT | {"layout": "token"}), "Bear")


def test_the_cards_of_an_mtgjson_deck_are_found(saved):
    def card(name):
        return [{"name": name, "type": "Creature — Bear", "types": ["Creature"], "power": "2", "toughness": "3"}]

    deck = {"name": "Bears", "type": "Commander Deck", "commander": card("A"), "mainBoard": card("B")}
    path = saved(json.dumps({"meta": {}, "data": deck | {"sideBoard": card("C")}}), "deck.json")
    assert [size(path, name) for name in "ABC"] == ["2/3"] * 3


@pytest.mark.filterwarnings("error")
def test_a_folder_may_hold_a_download_of_something_else(bulk, saved):
    saved('{"object": "ruling", "comment": "It can block."}\n' * 2000, "rulings.jsonl")
    assert size(bulk(BEAR).parent, "Bear") == "2/2"


def test_a_missing_card_may_be_on_a_damaged_line(saved):
    path = saved(f'{json.dumps(BEAR)}\n{{"name": "Wolf", "pow', "cut.jsonl")
    with pytest.warns(UserWarning, match="skipped"), pytest.raises(QuestionError, match=r"no card.*cut\.jsonl:2"):
        size(path, "Wolf")
