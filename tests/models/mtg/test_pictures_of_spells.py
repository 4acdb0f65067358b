import pickle

import cardproof

GROW = {"name": "Grow", "types": ["instant"], "cost": "{G}", "text": "Target creature gets +3/+3 until end of turn."}
ZAP = {"name": "Zap", "types": ["instant"], "cost": "{R}", "text": "Zap deals 2 damage to any target."}
AXE = {"name": "Axe", "types": ["equipment"], "text": "Equipped creature gets +2/+0.\nEquip {1}"}
WINGS = {"name": "Wings", "types": ["aura"], "cost": "{1}", "text": "Enchant creature\nEnchanted creature has flying."}


def drawn(attacker, defender, **rest):
    """The pieces by name, and the labels of the arrows."""
    players = {"attacker": {"mana": "any", **attacker}, "defender": {"mana": "any", "battlefield": [], **defender}}
    answer = cardproof.ask({"game": "mtg", "turns": 1, **players, **rest})
    [scene] = pickle.loads(pickle.dumps(answer))._drawing().figures
    return {each.name: each for each in (*scene.left, *scene.right)}, [each.label for each in scene.arrows]


def test_a_picture_has_what_was_cast_and_what_was_kept():
    pieces, arrows = drawn(
        {"battlefield": ["Bear 2/2"], "hand": [GROW, ZAP]},
        {"life": 4},
        ask={"best": ["max lethal", 'min cast["Grow"]']},
    )
    assert (pieces["Zap"].fate, pieces["Grow"].fate) == ("is cast after damage", "stays in hand")
    assert "targets the defender" in pieces["Zap"].notes
    assert arrows == ["2", "spell: 2"]


def test_a_could_have_is_drawn_as_the_card_that_is_cast():
    pieces, _ = drawn(
        {"battlefield": ["Bear 2/2 attacks player"]}, {"could_have": [GROW, ZAP]}, ask={"best": ["max player_damage"]}
    )
    assert set(pieces) == {"Bear", "Zap", "Defending player"}
    assert "target of Zap" in pieces["Bear"].notes


def test_a_board_with_no_play_has_its_hands():
    attacker = {"battlefield": ["Bear 2/2"], "hand": [GROW], "mana": "none"}
    pieces, _ = drawn(attacker, {"could_have": [GROW, ZAP], "mana": "none"}, ask={"prove": "player_damage < 9"})
    assert pieces["Grow"].fate == "in hand"
    assert pieces["The defender could have"].notes == ["Grow", "Zap"]


def test_equipment_and_an_aura_are_drawn_where_they_went():
    ox = {"name": "Ox", "power": 1, "toughness": 1, "tapped": True, "attached": [AXE]}
    pieces, _ = drawn({"battlefield": [ox, "Bear 2/2"], "hand": [WINGS]}, {"life": 4, "battlefield": ["Wall 0/4"]})
    assert "with Axe and Wings" in pieces["Bear"].notes
    assert not any(each.startswith("with") for each in pieces["Ox"].notes)
    assert "on Bear" in pieces["Wings"].notes
    assert pieces["Wings"].fate == "is cast in the main phase"
