"""Real cards on the board and as the effect, from an invented card list."""

import pickle

import pytest

import cardproof
from cardproof.models.vision.cards import card_heading, show_card
from cardproof.plugin.cards import CardFile
from tests.models.vision.invented import RECORDS, record, write_cards


@pytest.fixture
def ask(card_list):
    return lambda **keys: cardproof.ask({"game": "vision", "ask": {"can": "playable"}, **keys}, cards=card_list)


def verdict(answer):
    return answer.status, "provisional" if answer.provisional else "firm"


def aimed_at(**selector):
    return {"do": "damage", "target": selector}


YES, NO = ("possible", "firm"), ("impossible", "firm")


@pytest.mark.parametrize("card", ["003", 3, "No.003", "灯台守", "灯台　守", "003 灯台 守", {"card": "３"}])
def test_a_card_is_found_by_its_number_or_its_name_however_they_are_written(ask, card):
    answer = ask(board=[card], effect=aimed_at(races=["人間"], node=5, skills=["抵抗", "先制"]))
    assert (verdict(answer), answer.choices) == (YES, {"targets": {"A": ["灯台 守"]}})


@pytest.mark.parametrize(
    ("card", "name"),
    [
        ("引き波", "潮符「引き波」"),
        ("潮符『引き波』", "潮符「引き波」"),
        ("PR.002", "浜の鐘"),
        ("浜の鐘", "浜の鐘"),
        ("落石", "落石"),
    ],
)
def test_a_title_a_promo_and_a_reprinted_card_are_found(ask, card, name):
    assert ask(board=[card], effect=aimed_at()).choices == {"targets": {"A": [name]}}


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ({"card": "沼の精"}, "card: several cards are called '沼の精'; give its number: 001 or 002"),
        ({"card": "006", "board": ["灯台 森"]}, "board[0]: there is no card '灯台 森'; did you mean '灯台 守'?"),
        ({"card": "999"}, "there is no card '999'"),
        ({"card": "002"}, "沼の精 has no ability"),
        ({"card": "網元"}, "網元 has 2 abilities; say which with 'ability'"),
        ({"card": "網元", "ability": 3}, "ability: 網元 has no ability 3"),
        ({"effect": aimed_at(), "ability": 1}, "give its 'card'"),
        ({"card": "006", "unknown_from": "cards"}, "say how many unknown cards"),
        ({"card": "006", "board": [{"card": "003", "face_down": "any"}]}, "board[0].face_down: a real card is face up"),
    ],
)
def test_a_mistake_about_a_card_is_named(ask, keys, said):
    with pytest.raises(cardproof.QuestionError) as error:
        ask(**keys)
    assert said in str(error.value)


def test_a_record_of_no_known_type_is_malformed_for_each_question(tmp_path):
    cards = write_cards(tmp_path / "bad.json", [record("001", "謎", "Trap")])
    for _ in range(2):
        with pytest.raises(cardproof.QuestionError, match=r"謎.*its Type is 'Trap'"):
            cardproof.ask({"game": "vision", "card": "001"}, cards=cards)


def test_a_character_is_on_the_field_for_its_own_ability_and_a_copy_gets_a_number(ask):
    plays = ask(card="001", board=["002"], ask={"plays": 5}).to_dict()["plays"]
    assert sorted(play["choices"]["targets"]["A"] for play in plays) == [["沼の精"], ["沼の精 2"]]


def test_a_spell_that_is_being_played_is_not_its_own_target(ask):
    assert verdict(ask(card="006")) == NO
    assert verdict(ask(card="凪の海")) == ("impossible", "provisional")
    assert verdict(ask(card="凪の海", board=["凪の海"], this="凪の海")) == YES


def test_an_ability_that_wants_its_card_elsewhere_is_doubted_until_the_question_places_it(ask):
    keys = {"card": "寝坊", "ask": {"can": 'resolves["A"]'}}
    assert verdict(ask(**keys)) == ("impossible", "provisional")
    assert verdict(ask(**keys, board=[{"card": "寝坊", "zone": "冥界"}], this="寝坊")) == YES


def test_an_ability_of_a_second_face_is_played_by_that_face(ask):
    assert ask(card="蛹").choices == {"targets": {"A": ["夜の蝶"]}}


@pytest.mark.parametrize(
    ("card", "zone", "types"),
    [
        ("貝の盾", "field", {"equipment", "command"}),
        ("錆の呪い", "discard", {"curse", "command"}),
        ("泡の魚", "field", {"character", "spell"}),
        ("泡の魚", "discard", {"spell"}),
        ("凪の海", "field", {"spell"}),
    ],
)
def test_skills_imply_types(ask, card, zone, types):
    board = [{"card": card, "zone": zone, "shields": []}]
    every = ("character", "equipment", "curse", "spell", "command")
    assert {it for it in every if ask(board=board, effect=aimed_at(type=it, zone=zone)).status == "possible"} == types


def test_x_and_a_dash_are_no_numbers_and_a_number_that_is_left_out_is_doubted(ask):
    cheap = aimed_at(cost="0..9")
    assert verdict(ask(board=["003"], effect=cheap)) == NO
    assert verdict(ask(board=[{"name": "Hero", "cost": "-"}], effect=cheap)) == NO
    assert "Hero's cost" in ask(board=[{"name": "Hero"}], effect=cheap).summary
    assert verdict(ask(board=[{"name": "Hero", "zone": "hand"}], effect=cheap)) == NO


def test_what_an_equipment_adds_is_doubted_where_a_size_is_asked_for(ask):
    board = ["003", {"card": "貝の盾", "set_on": "灯台 守", "shields": []}]
    assert verdict(ask(board=board, effect=aimed_at(attack=3))) == ("impossible", "provisional")
    assert verdict(ask(board=board, effect=aimed_at(node=3))) == NO


def test_a_real_card_that_is_face_down_has_nothing_printed(ask):
    board = [{"card": "霧の子", "face_down": True}]
    assert verdict(ask(board=board, effect=aimed_at(races=["妖怪"]))) == NO
    assert verdict(ask(board=board, effect=aimed_at(name="霧の子"))) == NO
    assert verdict(ask(board=board, effect=aimed_at(face_down=True))) == YES


@pytest.mark.parametrize(
    ("card", "name", "expected"),
    [
        ({"card": "003", "name": "Keeper"}, "灯台守", YES),
        ("014", "灯台 守", YES),
        ("006", "引き波", YES),
        ("003", "灯台", YES),
        ("015", "灯台 守", ("impossible", "provisional")),
        ("002", "灯台 守", NO),
    ],
)
def test_a_name_finds_a_real_card_whole_by_its_title_or_in_short(ask, card, name, expected):
    assert verdict(ask(board=[card], effect=aimed_at(name=name))) == expected


def test_a_cards_own_text_shields_it_from_the_cards_that_it_names(ask):
    assert verdict(ask(card="引き波", board=["霧の子"])) == NO
    assert verdict(ask(card="引き波", board=["石の番人"])) == NO
    assert verdict(ask(card="落石", board=["石の番人"])) == YES
    assert verdict(ask(card="落石", board=["003", {"card": "貝の盾", "set_on": "灯台 守"}])) == NO


def test_an_equipment_does_not_shield_its_holder_from_the_holders_own_ability(ask):
    assert verdict(ask(card="001", board=["001", {"card": "貝の盾", "set_on": "沼の精"}], this="沼の精")) == YES


def test_a_shield_against_some_cards_is_doubted_where_the_effect_has_no_card(ask):
    assert verdict(ask(effect=aimed_at(), board=["霧の子"])) == NO
    assert verdict(ask(effect=aimed_at(), board=["石の番人"])) == ("possible", "provisional")
    assert verdict(ask(effect={"do": "damage", "object": {}}, board=["石の番人"])) == YES


def test_a_shield_that_is_unread_is_listed_where_it_could_cover_something(ask):
    card = {"name": "Hero", "shields": [{"unread": "only on Sundays"}]}
    assert ask(effect=aimed_at(), board=[card]).unread == ["Hero: only on Sundays"]
    assert verdict(ask(effect=aimed_at(zone="hand"), board=[card, {"name": "Held", "zone": "hand"}])) == YES


def test_the_top_of_a_pile_is_doubted_only_where_the_order_could_tell(ask):
    deck = [{"name": "One", "zone": "deck"}, {"name": "Two", "zone": "deck", "type": "spell"}]
    assert verdict(ask(board=deck, effect=aimed_at(zone="deck", top=True))) == YES
    assert verdict(ask(board=deck, effect=aimed_at(zone="deck", top=True, count=3))) == NO
    assert verdict(ask(board=deck, effect=aimed_at(zone="deck", top=True, type="spell"))) == ("possible", "provisional")


def test_values_may_be_japanese(ask):
    board = [{"name": "Hero", "type": "キャラクター", "controller": "相手", "zone": "フィールド", "state": "スリープ"}]
    effect = aimed_at(any_of=[{"type": "プレイヤー"}, {"zone": "場", "state": "スリープ状態"}], controller="相手")
    answer = ask(board=board, effect=effect, players={"相手": {"untargetable": True}}, responses=[{"protect": "自分"}])
    assert answer.choices == {"targets": {"A": ["Hero"]}}


def test_an_answer_is_drawn_and_sent_between_processes_without_the_card_files(ask):
    answer = ask(card="引き波", unknown_cards="any", unknown_from="cards")
    assert "沼の精" in pickle.loads(pickle.dumps(answer))._repr_html_()


def test_each_takes_a_filter_in_either_language(card_list):
    question = {"game": "vision", "board": ["$card"], "effect": aimed_at(node="3..")}
    for words in ("character 妖精", "キャラクター 妖精"):
        answers = cardproof.ask_many([question | {"each": {"type": words}}], cards=card_list)
        assert [(it.each, it.outcome.playable) for it in answers] == [("001 沼の精", False), ("002 沼の精", True)]


def test_a_card_is_shown_with_its_reading(card_list):
    card = show_card("石の番人", lambda: (CardFile.at(card_list),))
    assert card_heading(card) == ["石の番人 (No.005)", "character", "node 2, cost 1, attack 2, toughness 2, graze 2"]
    [line] = card["reading"]
    assert line["status"] == "understood"
    assert "targets_only: true" in line["read_as"]


def test_diff_lists_the_cards_that_play_differently_each_with_a_witness(tmp_path):
    cards = write_cards(tmp_path / "few.json", [each for each in RECORDS if each["No"] in ("002", "006", "008", "012")])
    revision = tmp_path / "seen.yaml"
    revision.write_text(
        "game: vision\nreplace: [{id: R3.ward, says: A ward that is gone protects no more., value: true}]"
    )
    report = cardproof.diff("vision", "wiki", revision, cards=cards)
    [change] = report.cards
    assert (change.card, change.rules) == ("網元", ["R3.ward"])
    assert {"沼の精", "潮符「引き波」"} <= set(report.cards_unaffected)
    outcomes = [cardproof.ask({**change.witness, "rules": it}, cards=cards).outcome for it in ("wiki", revision)]
    assert [each.resolves["B"] for each in outcomes] == [False, True]
