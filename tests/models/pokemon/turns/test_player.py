"""The brute-force player itself, on boards small enough to work out by hand."""

from fractions import Fraction

from tests.models.pokemon.turns.boards import tree_of
from tests.models.pokemon.turns.search import chance, guaranteed, outcomes

FIRE, PSYCHIC = "Basic Fire Energy", "Basic Psychic Energy"


def entry(card, *attached, **more):
    return {"card": card, "attached": attached, **more}


def side(active, *bench, **more):
    return {"active": active, "bench": bench, **more}


def turn(attacker, defender, **more):
    return tree_of({"turn": True, "attacker": attacker, "defender": defender, **more})


def reached(tree, key):
    return {outcome[key] for outcome in outcomes(tree)}


def prizes(outcome):
    return outcome["prizes_taken"]["attacker"]


def test_the_defender_promotes_what_survives():
    attacker = side(entry("Wyrmling", FIRE, FIRE), entry("Gloomwisp"))
    tree = turn(attacker, side(entry("Wisp", damage=10), entry("Swoop"), entry("Old Bruin ex")))
    assert max(map(prizes, outcomes(tree))) == 2
    assert guaranteed(tree, "attacker", prizes) == 1


def test_the_last_prizes_of_both_in_mid_turn_are_a_draw_with_no_attack():
    attacker = side(entry("Wyrmlet", FIRE), entry("Gloomwisp"), prizes=1)
    tree = turn(attacker, side(entry("Old Bruin ex"), entry("Wisp", damage=10), prizes=1))
    assert {outcome["attacked"] for outcome in outcomes(tree) if outcome["winner"] == "draw"} == {False}


def test_only_the_sweet_reaches_a_stage_2_in_one_turn():
    def damages(*hand):
        attacker = side(entry("Wyrmlet", PSYCHIC, FIRE), hand=hand)
        return reached(turn(attacker, side(entry("Old Bruin ex")), attack="Haunt"), "damage")

    assert damages("Wyrmling", "Skywyrm ex") == {0}
    assert damages("Growth Sweet", "Skywyrm ex") == {0, 60}


def test_a_retreat_is_paid_and_the_discard_pile_counts_it():
    attacker = side(entry("Bulldog", "Twin Energy", FIRE), entry("Cindersmith", FIRE), used=["energy"])
    tree = turn(attacker, side(entry("Wyrmling")), attack="Ash Heap")
    assert reached(tree, "damage") == {0, 40, 60}


def test_confusion_and_the_attacks_own_coins_are_weighed():
    attacker = side(entry("Wyrmlet", FIRE, conditions=["confused"]))
    tree = turn(attacker, side(entry("Wyrmling")))
    assert chance(tree, "attacker", lambda outcome: outcome["winner"] == "attacker") == Fraction(1, 8)


def test_poison_finishes_what_survived_at_10_hp():
    attacker = side(entry("Old Bruin ex", FIRE, FIRE, FIRE))
    for conditions, taken in ([], 0), (["poisoned"], 2):
        tree = turn(attacker, side(entry("Sparkmouse ex", conditions=conditions), entry("Wisp")))
        assert guaranteed(tree, "attacker", prizes) == taken


def test_a_lock_stops_an_ability_until_its_pokemon_is_benched():
    def most(*hand):
        attacker = side(entry("Wyrmling", FIRE, FIRE), entry("Drummer"), hand=hand)
        return max(reached(turn(attacker, side(entry("Keyling"), entry("Old Bruin ex"))), "damage"))

    assert (most(), most("Chief's Call")) == (50, 70)


def test_replacing_a_stadium_knocks_out_what_it_kept_standing():
    attacker = side(entry("Wyrmlet"), hand=["Boardwalk"])
    tree = turn(attacker, side(entry("Wisp", damage=60)), stadium="Meadow Fair")
    assert reached(tree, "winner") == {"none", "attacker"}


def test_a_repeatable_ability_stops_short_of_a_knock_out():
    attacker = side(entry("Wisp"), entry("Queenwisp ex"), discard=[PSYCHIC] * 4, used=["retreat"])
    assert reached(turn(attacker, side(entry("Wyrmling"))), "damage") == {0, 20, 40}
