"""Turns that a judge might be asked about, on invented cards."""

import json

import pytest

import cardproof

HOLDER = "the Pokémon this card is attached to"
CHECKUP = "During Pokémon Checkup,"
STAR_POWER = (
    "During your turn, you may put 2 damage counters on 1 of your opponent's Pokémon. "
    "(You can't use more than 1 VSTAR Power in a game.)"
)


def pokemon(name, damage="30", text="", ability=None, stage="Basic", hp="100"):
    return {
        "name": name,
        "supertype": "Pokémon",
        "subtypes": [stage],
        "hp": hp,
        "types": ["Fire"],
        "attacks": [{"name": "Nip", "cost": [], "damage": damage, "text": text}],
        "abilities": [{"name": f"{name}'s Knack", "type": "Ability", "text": ability}] if ability else [],
    }


def trainer(name, kind, text, **keys):
    return {"name": name, "supertype": "Trainer", "subtypes": [kind], "rules": [text], **keys}


def bonus(name, condition):
    return pokemon(name, "30+", f"{condition}, this attack does 90 more damage.")


CARDS = [
    pokemon("Cub"),
    pokemon("Wall", hp="300"),
    pokemon("Bear", "90", stage="Stage 1") | {"evolvesFrom": "Cub"},
    pokemon("Elder", stage="Stage 2") | {"evolvesFrom": "Bear"},
    bonus("Wrecker", "You may discard a Stadium in play. If you do"),
    bonus("Tinker", "If you attached a Pokémon Tool card from your hand to this Pokémon during this turn"),
    bonus("Fan", "If you played a Supporter card from your hand during this turn"),
    pokemon(
        "Scrapper",
        "40×",
        "Discard any number of Pokémon Tools from your Pokémon. "
        "This attack does 40 damage for each card you discarded in this way.",
    ),
    pokemon("Hoarder", "20×", "This attack does 20 damage for each Energy card in your discard pile."),
    pokemon("Counter", "20×", "This attack does 20 damage for each of your Benched Pokémon."),
    pokemon(
        "Bomb",
        ability="Once during your turn, you may put 1 damage counter on 1 of your opponent's Pokémon. "
        "If you use this Ability, this Pokémon is Knocked Out.",
    )
    | {"attacks": []},
    pokemon(
        "Swooper",
        ability="When you play this Pokémon from your hand onto your Bench during your turn, "
        "you may put 1 damage counter on 1 of your opponent's Benched Pokémon.",
    ),
    pokemon("Nurse", ability=f"{CHECKUP} heal 20 damage from each of your Pokémon."),
    pokemon("Chill", ability=f"{CHECKUP} put 1 damage counter on each of your opponent's Pokémon."),
    pokemon("Mule", ability="This Pokémon may have up to 4 Pokémon Tools attached to it."),
    pokemon(
        "Hush", ability="As long as this Pokémon is in the Active Spot, your opponent's Pokémon have no Abilities."
    ),
    *(pokemon(name, ability=STAR_POWER) for name in ("Star", "Nova")),
    pokemon("Thistle", ability="This Pokémon gets +10 HP for each Prize card your opponent has taken."),
    pokemon("Toad", ability="Once during your turn, you may make your opponent's Active Pokémon Poisoned."),
    pokemon("Riddle", "", "The moon decides what becomes of the Defending Pokémon."),
    bonus("Empty", "If you have no cards in your hand"),
    trainer("Upset", "Supporter", "Shuffle your hand into your deck."),
    {"name": "Basic Fire Energy", "supertype": "Energy", "subtypes": ["Basic"]},
    trainer("Shop", "Stadium", "Once during each player's turn, that player may draw a card."),
    trainer("Peak", "Stadium", "Each Stage 2 Pokémon in play (both yours and your opponent's) gets -30 HP."),
    trainer("Pit", "Stadium", "Each Basic Colorless Pokémon in play (both yours and your opponent's) gets -30 HP."),
    trainer("Hat", "Pokémon Tool", f"If {HOLDER} is damaged by an attack from your opponent's Pokémon, draw 2 cards."),
    trainer("Scholar", "Supporter", "Draw 3 cards."),
    trainer(
        "Medic", "Supporter", "Heal 60 damage from 1 of your Pokémon, and it recovers from all Special Conditions."
    ),
    trainer("Pager", "Item", "Put a Supporter card from your discard pile into your hand."),
    trainer("Recall", "Item", "Put 1 of your Pokémon and all attached cards into your hand."),
    trainer("Lure", "Item", "Switch in 1 of your opponent's Benched Pokémon to the Active Spot."),
    trainer(
        "Doll",
        "Item",
        "If this card is in your hand when you are setting up to play, you may put it face down in the Active Spot "
        "or on your Bench as if it were a 120-HP Basic Colorless Pokémon.",
        hp="120",
    ),
]


@pytest.fixture
def best(saved):
    cards = saved(json.dumps(CARDS), "set.json")

    def ask(goal, active, opposing="Cub", **own):
        sides = {
            "attacker": {"active": active, "discard": [], "used": ["retreat"], **own},
            "defender": {"active": "Wall", "bench": [opposing]},
        }
        return cardproof.ask({"game": "pokemon", "turn": True, **sides, "ask": {"best": [goal]}}, cards=cards)

    return ask


def firm(answer):
    assert not answer.provisional, answer.summary
    return answer.values[0]


@pytest.mark.parametrize(
    ("active", "own", "damage"),
    [
        ("Wrecker", {"hand": ["Shop"]}, 120),
        ("Scrapper", {"hand": ["Hat"]}, 40),
        ("Tinker", {"hand": ["Hat"]}, 120),
        ("Fan", {"hand": ["Pager"], "discard": ["Scholar"]}, 120),
    ],
)
def test_a_card_that_only_draws_is_played_where_an_attack_has_a_use_for_it(best, active, own, damage):
    assert firm(best("max damage", active, **own)) == damage


def test_energy_reaches_the_discard_pile_on_a_pokemon_that_knocks_itself_out(best):
    assert firm(best("max damage", "Hoarder", bench=["Bomb"], hand=["Basic Fire Energy"])) == 20


@pytest.mark.parametrize("own", [{"hand": ["Swooper", "Recall"]}, {"bench": ["Swooper"], "hand": ["2 Recall"]}])
def test_a_pokemon_is_benched_again_each_time_it_is_picked_up(best, own):
    assert firm(best('min remaining["Cub"]', "Fan", **own)) == 80


def test_healing_at_checkup_comes_after_the_counters(best):
    assert firm(best('max remaining["Nurse"]', "Nurse", opposing="Chill")) == 100


def test_an_undamaged_pokemon_may_be_chosen_to_recover(best):
    assert firm(best("max damage", {"card": "Cub", "conditions": ["paralyzed"]}, hand=["Medic"])) == 30


def test_a_doll_is_a_pokemon_only_while_setting_up(best):
    assert firm(best("max damage", "Counter", hand=["Doll", "Cub"])) == 20


def test_a_doll_in_play_is_a_basic_colorless_pokemon(best):
    assert firm(best('min remaining["Doll"]', "Cub", "Doll", hand=["Pit"])) == 90


def test_playing_a_stadium_raises_no_doubt_about_what_a_pokemon_evolved_from(best):
    frail = {"card": "Elder", "damage": 70}
    assert (
        firm(best('max prizes_taken["attacker"]', {"card": "Cub", "conditions": ["asleep"]}, frail, hand=["Peak"])) == 1
    )


def test_losing_the_ability_to_hold_more_tools_is_provisional(best):
    answer = best('min remaining["Hush"]', {"card": "Mule", "attached": ["2 Hat"]}, "Hush", hand=["Lure"])
    assert answer.provisional
    assert "Tools that a Pokémon can no longer hold" in answer.summary


def test_picking_up_an_evolved_pokemon_is_provisional(best):
    answer = best("max damage", "Counter", bench=["Elder"], hand=["Recall"])
    assert answer.provisional
    assert "the cards that Elder evolved from" in answer.summary


def test_a_hand_that_is_shuffled_away_is_gone(best):
    assert best("max damage", "Empty", hand=["Elder", "Upset"]).values == [120]


def test_two_powers_that_a_game_allows_one_of_are_provisional(best):
    assert firm(best('min remaining["Cub"]', "Elder", bench=["Star"])) == 80
    answer = best('min remaining["Cub"]', "Elder", bench=["Star", "Nova"])
    assert answer.provisional
    assert "only one of Star's Star's Knack and Nova's Nova's Knack" in answer.summary


@pytest.mark.parametrize("goal", ["max damage", 'max prizes_taken["attacker"]'])
def test_doing_nothing_is_not_firmly_best_beside_text_that_is_not_read(best, goal):
    assert best(goal, "Riddle").provisional


def lone_attack(saved, active, defender, **keys):
    question = {"game": "pokemon", "attacker": {"active": active}, "defender": defender, "attack": "Nip", **keys}
    return cardproof.ask(question, cards=saved(json.dumps(CARDS), "set.json"))


def test_hp_that_hangs_on_the_prizes_counts_those_that_a_lone_attack_takes(saved):
    answer = lone_attack(saved, "Cub", {"active": {"card": "Cub", "damage": 70}, "bench": ["Thistle"]})
    assert (answer.provisional, answer.outcome.remaining["Thistle"]) == (False, 110)


def test_an_unused_ability_may_poison_for_as_much_as_a_revision_says(saved):
    worse = {"game": "pokemon", "replace": [{"id": "checkup.counters", "says": "Nine.", "value": 9}]}
    assert not lone_attack(saved, "Toad", {"active": "Cub"}).provisional
    assert lone_attack(saved, "Toad", {"active": "Cub"}, rules=str(saved(json.dumps(worse), "nine.json"))).provisional
