"""A turn's keys, doubts and warnings, on invented cards. `turns/` holds its play to a brute-force player."""

import json

import pytest

import cardproof
from cardproof import QuestionError

ONCE, OFTEN = "Once during your turn,", "As often as you like during your turn,"
HOLDER = "Pokémon this card is attached to"


def pokemon(name, hp=100, cost=(), damage="30", text="", ability=None, below=None, stage="Basic"):
    return {
        "name": name,
        "supertype": "Pokémon",
        "subtypes": [stage],
        "hp": str(hp),
        "types": ["Fire"],
        "evolvesFrom": below,
        "retreatCost": ["Colorless"],
        "attacks": [{"name": "Nip", "cost": cost, "damage": damage, "text": text}],
        "abilities": [{"name": "Knack", "type": "Ability", "text": ability}] if ability else [],
    }


def trainer(name, kind, text, **keys):
    return {"name": name, "supertype": "Trainer", "subtypes": [kind], "rules": [text], **keys}


CARDS = [
    pokemon("Cub"),
    pokemon("Wall", 300),
    pokemon("Hungry", cost=["Fire", "Fire"], damage="200"),
    pokemon("Bear", 150, damage="90", below="Cub", stage="Stage 1"),
    pokemon("Elder", 200, damage="180", below="Bear", stage="Stage 2"),
    pokemon("Orphan", 200, damage="180", below="Nobody", stage="Stage 2"),
    pokemon("Singer", cost=["Fire"], text="Sing."),
    pokemon("Crooner", ability=f"{ONCE} you may sing."),
    pokemon(
        "Avenger",
        damage="30+",
        text="If any of your Pokémon were Knocked Out by damage from an attack during your opponent's last turn, "
        "this attack does 90 more damage.",
    ),
    pokemon(
        "Dasher",
        damage="30+",
        text="If this Pokémon moved from your Bench to the Active Spot this turn, this attack does 90 more damage.",
    ),
    pokemon("Hoarder", damage="20×", text="This attack does 20 damage for each Energy card in your discard pile."),
    pokemon("Runner", damage="30×", text="Flip a coin until you get tails. This attack does 30 damage for each heads."),
    pokemon(
        "Thrower",
        damage="40×",
        text="Discard any number of Basic Energy cards from your hand. "
        "This attack does 40 damage for each card you discarded in this way.",
    ),
    pokemon("Stout", ability="This Pokémon gets +50 HP."),
    pokemon("Tinker", damage="10+", text="This attack does 20 more damage for each Item card in your discard pile."),
    pokemon("Spender", text="Discard 2 Energy from this Pokémon."),
    pokemon(
        "Stoker", ability=f"{ONCE} you may attach a Basic Fire Energy card from your discard pile to 1 of your Pokémon."
    ),
    pokemon(
        "Juggler", ability=f"{OFTEN} you may move a Basic Energy from 1 of your Pokémon to another of your Pokémon."
    ),
    pokemon(
        "Jailer",
        ability="Your opponent's Pokémon in play and all attached cards can't be put into your opponent's hand.",
    ),
    pokemon(
        "Hush",
        ability="As long as this Pokémon is in the Active Spot, your opponent's Active Pokémon has no Abilities.",
    ),
    pokemon(
        "Tough", ability="This Pokémon takes 20 less damage from attacks (after applying Weakness and Resistance)."
    ),
    {"name": "Basic Fire Energy", "supertype": "Energy", "subtypes": ["Basic"]},
    trainer("Net", "Item", "Search your deck for a Basic Pokémon and put it onto your Bench. Then, shuffle your deck."),
    trainer(
        "Trade",
        "Item",
        "You can use this card only if you discard 2 other cards from your hand. "
        "Search your deck for a Pokémon, reveal it, and put it into your hand. Then, shuffle your deck.",
    ),
    trainer(
        "Sweet",
        "Item",
        "Choose 1 of your Basic Pokémon in play. If you have a Stage 2 card in your hand that evolves from that "
        "Pokémon, put that card onto the Basic Pokémon to evolve it, skipping the Stage 1.",
    ),
    trainer(
        "Tonic",
        "Item",
        "During this turn, attacks used by your Pokémon do 30 more damage to your opponent's Active Pokémon "
        "(before applying Weakness and Resistance).",
    ),
    trainer("Recall", "Item", "Put 1 of your Pokémon and all attached cards into your hand."),
    trainer(
        "Salvage",
        "Item",
        "You can use this card only if you discard 2 other cards from your hand. Put up to 4 Basic Energy cards from "
        "your discard pile into your hand. (You can't choose a card you discarded with the effect of this card.)",
    ),
    pokemon(
        "Rover",
        ability=f"{ONCE} you may draw 3 cards. "
        "If you drew any cards in this way, shuffle this Pokémon and all attached cards into your deck.",
    ),
    trainer("Hymn", "Item", "Sing."),
    trainer("Cape", "Pokémon Tool", f"The {HOLDER} gets +50 HP."),
    trainer("Hill", "Stadium", "Each Basic Pokémon in play (both yours and your opponent's) gets -30 HP."),
    trainer(
        "Field", "Stadium", "Each player who has any Fire Pokémon in play can have up to 8 Pokémon on their Bench."
    ),
]


@pytest.fixture
def turn(saved):
    cards = saved(json.dumps(CARDS), "set.json")

    def ask(active="Cub", defender="Wall", ask=None, **keys):
        own = {key: keys.pop(key) for key in ("bench", "hand", "discard", "used") if key in keys}
        sides = {"attacker": {"active": active, **own}, "defender": {"active": defender, "bench": ["Tough"]}}
        question = {"game": "pokemon", "turn": True, **sides, "ask": ask or {"best": ["max damage"]}, **keys}
        return cardproof.ask(question, cards=cards)

    return ask


def firm(answer):
    assert not answer.provisional, answer.summary
    return answer.values[0]


def caveat(answer):
    return answer.summary.partition(". ")[0] if answer.provisional else ""


def test_a_search_is_passed_over_and_listed_as_an_assumption(turn):
    answer = turn(hand=["Net"])
    assert firm(answer) == 30
    assert [each.rule for each in answer.assumptions] == ["turn.deck", "turn.history", "turn.hand"]
    assert "Net" in answer.assumptions[0].text


@pytest.mark.parametrize(("hand", "damage"), [(["Trade", "3 Fire Energy"], 60), (["Trade", "Fire Energy"], 20)])
def test_the_cost_of_a_search_is_paid_in_full_and_feeds_the_discard_pile(turn, hand, damage):
    assert firm(turn("Hoarder", hand=hand, discard=["Fire Energy"])) == damage


def test_two_copies_of_a_bonus_for_this_turn_add_up(turn):
    assert firm(turn(hand=["2 Tonic"])) == 90


@pytest.mark.parametrize(("hand", "damage"), [(["Sweet", "Elder"], 180), (["Bear", "Elder"], 90), (["Elder"], 30)])
def test_a_stage_is_skipped_only_by_a_card_that_says_so(turn, hand, damage):
    answer = turn(hand=hand)
    assert (firm(answer), list(answer.outcome.remaining)) == (damage, ["Cub", "Wall", "Tough"])


def test_an_evolution_keeps_its_name_its_damage_and_its_tool(turn):
    answer = turn({"card": "Cub", "damage": 40, "attached": ["Cape"]}, hand=["Bear"])
    assert answer.outcome.remaining["Cub"] == 150 + 50 - 40


def test_a_stage_that_the_files_lack_is_named(turn):
    assert "what Orphan evolves from" in caveat(turn(hand=["Sweet", "Orphan"]))


@pytest.mark.parametrize(("used", "damage"), [([], 200), (["Energy"], 0)])
def test_what_is_used_is_not_done_again(turn, used, damage):
    assert firm(turn({"card": "Hungry", "attached": ["Fire Energy"]}, hand=["Fire Energy"], used=used)) == damage


def test_a_turn_settles_what_happened_in_it_and_a_lone_attack_asks(turn):
    assert firm(turn({"card": "Cub", "energy": "fire"}, bench=["Dasher"])) == 120
    assert firm(turn("Dasher")) == 30
    assert "'assume' would settle" in caveat(turn("Dasher", turn=False, attack="Nip"))


@pytest.mark.parametrize(("assumed", "damage"), [(True, 120), (False, 30)])
def test_what_happened_last_turn_is_assumed(turn, assumed, damage):
    assert "Avenger's Nip asks about" in caveat(turn("Avenger"))
    assert firm(turn("Avenger", assume={"avenger": assumed})) == damage


def test_text_that_no_play_comes_to_casts_no_doubt(turn):
    assert firm(turn(bench=["Avenger", "Singer"])) == 30
    assert turn({"card": "Singer", "energy": "fire"}).unread == ["Singer, Nip: Sing."]


@pytest.mark.parametrize("keys", [{"hand": ["Hymn"]}, {"bench": ["Crooner"]}])
def test_unread_text_that_could_be_used_casts_no_doubt_on_a_play_that_does_without(turn, keys):
    assert len(turn(**keys).unread) == 1
    assert not turn(**keys, ask={"can": "damage == 30"}).provisional


def test_a_discard_pile_that_is_not_given_is_asked_for(turn):
    keys = {"active": {"card": "Hungry", "energy": "fire"}, "bench": ["Stoker"], "used": "retreat"}
    assert "the attacker's discard pile, which Stoker's Knack" in caveat(turn(**keys))
    assert [firm(turn(**keys, discard=each)) for each in ([], ["Fire Energy"])] == [0, 200]


def test_an_ability_that_could_go_on_for_ever_is_tried_so_often_and_says_so(turn):
    keys = {"active": "Hungry", "bench": [{"card": "Juggler", "energy": "fire, fire"}]}
    assert "using Juggler's Knack more than 4 times" in caveat(turn(**keys))
    assert not turn(**keys, ask={"can": "damage == 200"}).provisional


def test_a_run_of_heads_has_exact_odds_and_its_bound_is_named_where_damage_is_asked(turn):
    answer = turn("Runner", "Cub", ask={"odds": 'knocked_out["Cub"]'})
    assert (str(answer.odds), answer.provisional) == ("1/16", False)
    assert "runs of more than" in caveat(turn("Runner", ask={"can": "damage > 5000"}))


def test_discarded_counts_the_attacks_own_cards_and_not_a_retreats(turn):
    bench = [{"card": "Spender", "attached": ["3 Fire Energy"]}]
    assert firm(turn({"card": "Cub", "energy": "fire"}, bench=bench, ask={"best": ["max discarded"]})) == 2
    assert "could discard" in caveat(turn("Spender", turn=False, attack="Nip", ask={"best": ["max discarded"]}))


@pytest.mark.parametrize(("defender", "status"), [("Wall", "possible"), ("Jailer", "impossible")])
def test_a_pokemon_may_be_kept_from_the_hand(turn, defender, status):
    assert turn("Cub", defender, {"can": 'not in_play["Bear"]'}, bench=["Bear"], hand=["Recall"]).status == status


def test_abilities_that_silence_each_other_are_left_in_doubt(turn):
    tough = {"card": "Hush", "effects": [{"kind": "ability", "takes": -10}]}
    assert "what came into play first" in caveat(turn("Hush", tough))


def test_a_stadium_from_the_hand_knocks_out_at_once(turn):
    answer = turn("Hungry", {"card": "Cub", "damage": 70}, {"best": ['max prizes_taken["attacker"]']}, hand=["Hill"])
    assert (firm(answer), answer.outcome.attacked) == (1, False)


def test_a_typed_attack_has_a_turn_too():
    sides = {"attacker": {"active": {"hp": 60}}, "defender": {"active": {"hp": 110, "conditions": "poisoned"}}}
    answer = cardproof.ask({"game": "pokemon", "turn": True, **sides, "attack": {"damage": 100}, "ask": "best"})
    assert (answer.outcome.winner, answer.provisional) == ("attacker", False)


@pytest.mark.parametrize(
    ("keys", "warning"),
    [
        ({"active": {"card": "Cub", "attached": ["2 Cape"]}}, "Cub has 1 Tool more than the rules allow."),
        ({"bench": [{"hp": 10}] * 6}, "The attacker has 6 Pokémon on the Bench, and nothing here allows more than 5."),
        ({"bench": [{"card": "Bear", "conditions": "asleep"}]}, "Bear is Benched, and only an Active Pokémon can"),
        ({"active": {"hp": 10}, "bench": ["Cub"]}, "A1 has no 'retreat', so it retreats for free."),
        ({"bench": [{"hp": 10}] * 6, "stadium": "Field"}, ""),
    ],
)
def test_a_board_that_the_rules_forbid_is_warned_of(turn, keys, warning):
    assert [each[: len(warning)] for each in turn(**keys).warnings] == [warning] * bool(warning)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"active": {"card": "Cub", "damage": 100}}, r"^attacker\.active\.damage: .* would have Knocked it Out"),
        ({"active": {"card": "Cub", "damage": 70}, "stadium": "Hill"}, r"^attacker\.active\.damage: Cub has 70 HP"),
        ({"active": {"card": "Cub", "remaining": 100}, "stadium": "Hill"}, r"^attacker\.active\.remaining: Cub has 70"),
        ({"active": {"card": "Cub", "damage": 10, "remaining": 90}}, "say the same thing"),
        ({"stadium": "Cape"}, "^stadium: 'Cape' is no Stadium"),
        ({"hand": ["Net", "Nett"]}, r"^attacker\.hand\[1\]: .*did you mean 'Net'"),
        ({"used": ["suporter"]}, "did you mean 'supporter'"),
        ({"assume": {"Cubb": True}}, "^assume.Cubb: .*did you mean 'Cub'"),
        ({"attack": "Bite"}, "^attack: .* it has 'Nip'"),
        ({"turn": False}, "'attack' is missing; add it, or 'turn: true'"),
    ],
)
def test_bad_input_is_explained(turn, keys, message):
    with pytest.raises(QuestionError, match=message):
        turn(**keys)


@pytest.mark.parametrize(("discarded", "damage"), [(1, 80), (3, 120)])
def test_a_card_does_not_take_back_what_was_paid_for_it(turn, discarded, damage):
    assert firm(turn("Thrower", hand=["Salvage", "2 Fire Energy"], discard=[f"{discarded} Fire Energy"])) == damage


def test_a_draw_is_taken_to_happen_for_what_follows_from_it(turn):
    answer = turn("Rover", bench=[{"card": "Hungry", "energy": "fire, fire"}])
    assert (firm(answer), answer.outcome.in_play["Rover"]) == (200, False)


def test_an_item_that_was_played_is_in_the_discard_pile(turn):
    assert firm(turn("Tinker", hand=["Tonic"], discard=[])) == 10 + 20 + 30


def test_the_pokemon_that_is_promoted_after_the_attack_brings_its_lock(saved):
    stout = {"card": "Stout", "damage": 100}
    sides = {"attacker": {"active": stout}, "defender": {"active": {"hp": 30}, "bench": ["Hush"]}}
    question = {"game": "pokemon", "turn": True, **sides, "ask": {"best": ["max damage"]}}
    answer = cardproof.ask(question, cards=saved(json.dumps(CARDS), "set.json"))
    assert (firm(answer), answer.outcome.winner) == (30, "defender")
