"""What answers about a board with spells say, in a player's words."""

import cardproof
from cardproof.models.kit.omissions import Omission
from cardproof.queries.answering import provisional
from cardproof.solver.analyses import unsat_core


def instant(name, text):
    return {"name": name, "types": ["instant"], "cost": "{1}", "text": text}


SURGE = instant("Surge", "Target creature gets +3/+3 until end of turn.")
ZAP = instant("Zap", "Zap deals 2 damage to any target.")
AXE = {"name": "Axe", "types": ["equipment"], "text": "Equipped creature gets +2/+0.\nEquip {1}"}
CHARM = {"name": "Charm", "types": ["aura"], "text": "Enchant creature\nEnchanted creature gets +1/+0."}


def ask(attacker, defender, **more):
    sides = {"attacker": attacker, "defender": {"life": 20, "battlefield": []} | defender}
    return cardproof.ask({"game": "mtg", "turns": 1, **sides, **more})


def duel(**more):
    armed = {"battlefield": ["Bear 2/2"], "hand": [SURGE], "mana": 1}
    return ask(armed, {"battlefield": ["Elf 1/1"], "hand": [ZAP], "mana": 1}, **more)


def test_the_games_own_goals_come_with_no_caution_and_the_balance_goes_by_its_name():
    answer = duel()
    assert "hold only while" not in answer.summary
    assert answer._goals[-1] == "max balance"


def test_all_of_a_sides_casts_are_one_open_choice():
    assert [each for each in duel(ask="resolve").open if "casts" in each] == ['casts["attacker"]', 'casts["defender"]']


def test_with_many_chances_to_act_the_reasons_are_all_that_is_stated_and_applied(monkeypatch):
    monkeypatch.setattr(unsat_core, "Grounding", None)
    answer = duel(ask={"prove": "player_damage <= 5"})
    assert answer.status == "proved"
    assert "some may be idle" in answer.warnings[-1]
    assert any(each.rule is None and "Bear" in each.text for each in answer.because)
    assert any((each.rule or "").startswith("510.1") for each in answer.because)


def test_a_player_equips_a_creature():
    summary = ask({"battlefield": ["Bear 2/2", AXE], "mana": 1}, {}).summary
    assert summary.startswith("The attacker equips Bear with Axe in the main phase.")


def test_no_activation_is_wasted_on_the_creature_that_wears_the_equipment_already():
    ogre = {"name": "Ogre", "power": 3, "toughness": 3, "summoning_sick": True, "attached": [AXE]}
    answer = ask({"battlefield": [ogre, "Bear 2/2"], "mana": 2}, {"life": 4})
    assert answer.choices["casts"]["attacker"] == [{"card": "Axe", "when": "main", "targets": ["Bear"]}]


def test_a_creature_returns_to_hand_and_its_aura_does_not_die():
    bear = {"name": "Bear", "power": 2, "toughness": 2, "attacks": "player", "attached": [CHARM]}
    gust = instant("Gust", "Return target creature to its owner's hand.")
    summary = ask({"battlefield": [bear]}, {"life": 1, "hand": [gust], "mana": 1}).summary
    assert summary.endswith("nothing dies. Charm goes to the graveyard. Bear returns to its owner's hand.")


def test_beside_a_written_block_no_other_is_declared():
    blockers = ["Wall 0/4 blocks Bear", "Elf 1/1"]
    answer = ask({"battlefield": ["Bear 2/2 attacks player"]}, {"battlefield": blockers}, **{"as": "defender"})
    assert answer.summary.startswith("No other block is declared.")


def test_the_card_that_a_counter_attack_needs_is_named():
    defender = {
        "battlefield": ["Ogre 3/3 flying", "Mountain"],
        "could_have": [instant("Rally", "Target attacking creature gets +2/+0 until end of turn.")],
    }
    answer = ask({"life": 5, "battlefield": ["Wall 0/3 tapped"]}, defender, turns=2)
    assert answer.summary.endswith("The counter-attack is then lethal: Ogre attacks. In it the defender casts Rally.")


def test_a_caveat_names_only_the_first_few_omissions():
    caveat = provisional._named((), [Omission(f"thing {number}") for number in range(26)])
    assert caveat == "thing 0; and thing 1; and thing 2; and 23 more"
