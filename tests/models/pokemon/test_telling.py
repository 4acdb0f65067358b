"""What a user gives for a turn and is told of it, on the invented cards of `turns/`."""

import json
import random
from xml.etree import ElementTree

import pytest
import yaml

import cardproof
from cardproof import QuestionError
from cardproof.solver.search.tuning import Tuning, tuned
from tests.models.pokemon.turns import boards

FIRE, WATER, PSYCHIC = (f"Basic {each} Energy" for each in ("Fire", "Water", "Psychic"))


def pokemon(name, *abilities, text="", damage="30", hp=100):
    return {
        "name": name,
        "supertype": "Pokémon",
        "subtypes": ["Basic"],
        "hp": str(hp),
        "types": ["Fire"],
        "attacks": [{"name": "Nip", "cost": [], "damage": damage, "text": text}],
        "abilities": [{"name": "Browse", "type": "Ability", "text": each} for each in abilities],
    }


MORE = [
    pokemon("Wall", hp=300),
    pokemon("Reader", "Once during your turn, you may draw a card."),
    pokemon("Pricker", text="Put 1 damage counter on 1 of your opponent's Pokémon.", damage=""),
    pokemon("Sniper", text="Put 3 damage counters on 1 of your opponent's Pokémon.", damage=""),
    pokemon(
        "Gambler", text="Flip a coin until you get tails. This attack does 40 damage for each heads.", damage="40×"
    ),
    pokemon(
        "Spinner",
        text="Switch this Pokémon with 1 of your Benched Pokémon. If you do, switch out your opponent's Active "
        "Pokémon to the Bench. (Your opponent chooses the new Active Pokémon.)",
    ),
    pokemon("Stripper", text="Discard an Energy from your opponent's Active Pokémon."),
    {"name": "Librarian", "supertype": "Trainer", "subtypes": ["Supporter"], "rules": ["Draw 3 cards."]},
    {"name": "Peek", "supertype": "Trainer", "subtypes": ["Item"], "rules": ["Draw a card."]},
]


@pytest.fixture(scope="module")
def cards(tmp_path_factory):
    path = tmp_path_factory.mktemp("cards") / "cards.json"
    path.write_text(json.dumps([*boards.RECORDS, *MORE]))
    return path


@pytest.fixture
def ask(cards):
    """Each side is a list, with the Active first. A name is a card, and a tuple a card with those attached to it."""

    def side(team, **keys):
        active, *bench = ({"card": it[0], "attached": it[1:]} if isinstance(it, tuple) else it for it in team)
        return {"active": active, "bench": bench, **keys}

    def answer(ours, theirs, choices=None, hand=(), prizes=6, **keys):
        question = {"game": "pokemon", "attacker": side(ours, hand=hand, prizes=prizes), "defender": side(theirs)}
        given = {"choices": yaml.safe_load(choices) if isinstance(choices, str) else choices} if choices else {}
        keys = {"ask": "resolve" if choices else "best", "turn": "attack" not in keys} | keys
        return cardproof.ask(question | given | keys, cards=cards)

    return answer


@pytest.fixture
def gust(ask):
    ours, theirs = [("Skywyrm ex", FIRE), "Gloomwisp"], ["Wall", {"card": "Sparkmouse ex", "damage": 10}, "Wyrmlet"]
    hand = ["Chief's Call", PSYCHIC, "Librarian", "Peek"]
    return lambda choices=None, **keys: ask(ours, theirs, choices, hand, 2, **keys)


def test_a_turn_is_told_as_a_player_would_say_it(ask):
    theirs = ["Wall", {"card": "Sparkmouse ex", "damage": 10}]
    answer = ask([("Skywyrm ex", FIRE)], theirs, hand=["Chief's Call", PSYCHIC], prizes=2)
    assert answer.summary == (
        "Play Chief's Call on Sparkmouse ex, attach Psychic Energy, use Haunt: you take 2 Prizes and win."
    )
    assert answer.choices["actions"] == [
        {"play": "Chief's Call", "on": "Sparkmouse ex"},
        {"attach": PSYCHIC, "on": "Skywyrm ex"},
        {"attack": "Haunt", "spread": {"Wall": 3}},
    ]
    assert list(dict.fromkeys(line.step for line in answer.trace)) == [
        "play Chief's Call",
        f"attach {PSYCHIC}",
        "use Haunt",
    ]


@pytest.mark.parametrize("seed", range(12))
def test_choices_pasted_back_give_the_same_answer(cards, seed):
    rng = random.Random(seed)
    question = boards.random_question(rng, rng.choice(boards.FEATURED), whole_turn=seed % 5 > 0)
    names = [
        it["name"] for side in ("attacker", "defender") for it in [question[side]["active"], *question[side]["bench"]]
    ]
    goal = " + ".join(f'{rng.choice([-2, -1, 1])} * remaining["{each}"]' for each in names)
    best = cardproof.ask(question | {"ask": {"best": [f"max {goal} + 5 * discarded"]}}, cards=cards)
    again = cardproof.ask(question | {"choices": json.loads(json.dumps(best.choices))}, cards=cards)
    assert (again.outcome, again.choices, again.trace) == (best.outcome, best.choices, best.trace)


@pytest.mark.parametrize(
    ("ours", "theirs", "hand", "actions", "summary"),
    [
        (
            ["Wyrmlet"],
            ["Wall", "Wisp", "Swoop"],
            ["Wyrmling"],
            "[{evolve: Wyrmling, on: Wyrmlet, effects: {Beckon: {optional: true, on: Swoop}}}, end turn]",
            "Evolve Wyrmlet into Wyrmling and use Beckon on Swoop, end the turn.",
        ),
        (
            ["Gloomwisp", "Wall", "Wisp"],
            [{"card": "Swoop", "damage": 10}, "Wyrmlet", "Prim"],
            [],
            "[{use: Burst, by: Gloomwisp, on: Swoop, promotes: {defender: Prim, attacker: Wall}}, {attack: Nip}]",
            "Use Burst on Swoop (your opponent promotes Prim; you promote Wall), use Nip: Prim takes 30 damage; "
            "Gloomwisp and Swoop are Knocked Out; you take 1 Prize; your opponent takes 1 Prize.",
        ),
        (
            [("Wyrmlet", FIRE, WATER), "Wall"],
            ["Swoop"],
            [],
            f"[{{retreat: Wall, cards: {{{WATER}: 1}}}}, {{attack: Nip}}]",
            "Retreat into Wall discarding Water Energy, use Nip: Swoop takes 30 damage.",
        ),
        (
            [("Mimicat ex", FIRE, FIRE)],
            ["Drummer", "Wall"],
            [],
            "[{attack: Parrot, copies: {attack: Flurry, of: Drummer, coins: [heads, tails]}}]",
            "Use Parrot as Flurry (heads, tails): Drummer takes 40 damage.",
        ),
        (
            ["Wall", "Wisp"],
            ["Swoop", "Prim"],
            ["Rival", "Lucky Hook"],
            "[{play: Lucky Hook, coins: [heads], on: Prim}, {play: Rival, mode: 1, on: Wisp}, end turn]",
            "Play Lucky Hook on Prim (heads), play Rival for its option 1 on Wisp, end the turn.",
        ),
        (
            [("Bogstump", FIRE)],
            ["Wall", "Prim", "Swoop"],
            [],
            "[{attack: Bowl Over, on: Prim}]",
            "Use Bowl Over (your opponent picks Prim): Wall takes 30 damage; Prim is now Active.",
        ),
        (
            ["Sleetcat ex"],
            ["Wall"],
            [f"2 {WATER}"],
            "[{use: Downpour, by: Sleetcat ex, on: Sleetcat ex}, {use: Downpour, by: Sleetcat ex, on: Sleetcat ex},"
            f" {{attack: Sleet Edge, cards: {{{WATER}: 2}}}}]",
            "Use Downpour on Sleetcat ex 2 times, use Sleet Edge discarding 2 Water Energy: Wall takes 60 damage.",
        ),
        (
            [{"card": "Wall", "damage": 30}, ("Hexmonkey", "Basic Darkness Energy")],
            ["Swoop", "Prim"],
            [],
            "[{use: Pass It On, by: Hexmonkey, from: Wall, on: Prim, counters: {Wall: 2}}, end turn]",
            "Use Pass It On to move 2 counters from Wall to Prim, end the turn.",
        ),
        (
            ["Gambler"],
            ["Wall"],
            [],
            "[{attack: Nip, coins: [heads, heads, tails]}]",
            "Use Nip (heads, heads, tails): Wall takes 80 damage.",
        ),
    ],
)
def test_each_kind_of_decision_is_given_printed_and_told(ask, ours, theirs, hand, actions, summary):
    answer = ask(ours, theirs, f"actions: {actions}", hand)
    assert answer.summary.startswith(summary[:-1])
    assert answer.choices == {"actions": yaml.safe_load(actions.replace(" on:", " 'on':"))}


def test_z3_takes_given_actions_as_the_compiled_steps_do(ask):
    board = [("Wyrmlet", FIRE)], ["Wall", "Prim"], "actions: [{play: Chief's Call}, {attack: Flurry, coins: [h, t]}]"
    with tuned(Tuning(forbidden=("layers", "alpha-beta"))):
        assert ask(*board, ["Chief's Call"]).outcome.remaining["Prim"] == 20


def test_the_coins_of_checkup_have_a_key_of_their_own(ask):
    theirs = [{"card": "Shardling", "damage": 40, "conditions": ["poisoned"]}, "Wall"]
    assert ask(["Wall"], theirs, "actions: [end turn]").open == ['checkup["coins"]']
    answer = ask(["Wall"], theirs, "{actions: [end turn], checkup: {coins: [tails]}}")
    assert answer.summary == "End the turn (tails): Shardling is Knocked Out at Pokémon Checkup; you take 1 Prize."
    assert answer.choices["checkup"] == {"coins": ["tails"]}
    assert ("Pokémon Checkup", "checkup.conditions") in [(line.step, line.rule) for line in answer.trace]


def test_what_is_left_out_stays_open(gust):
    assert gust("actions: [{play: Chief's Call}, {attack: Tap}]").open == ["""actions["Chief's Call"]["on"]"""]
    assert "actions" in gust("actions: [{play: Chief's Call, on: Wyrmlet}]").open


def test_names_are_read_as_players_type_them(ask):
    actions = "actions: [{play: WYRMLING}, {play: fire energy, on: wyrmling ABC 12}, {use: shove}]"
    answer = ask([("Wyrmlet", FIRE)], ["Wall"], actions, ["Wyrmling", FIRE])
    assert answer.summary == "Evolve Wyrmlet into Wyrmling, attach Fire Energy, use Shove: Wall takes 50 damage."
    assert "Wyrmlet as" not in json.dumps(answer.to_dict()) + answer._repr_svg_()


@pytest.mark.parametrize(
    "actions",
    [
        "[{attack: Haunt}]",
        "[{attack: Plunder}]",
        "[{play: Librarian}, {play: Chief's Call}]",
        "[{play: Chief's Call}, {play: Librarian}]",
        "[{play: Peek}, {play: Peek}]",
        "[{play: Chief's Call, on: Gloomwisp}]",
        "[{attach: Basic Fire Energy}]",
        "[{attack: Tap}, {play: Peek}]",
    ],
)
def test_what_the_rules_forbid_is_illegal(gust, actions):
    assert gust(f"actions: {actions}").status == "illegal"


def test_a_card_that_changes_nothing_is_passed_over_but_counts_as_played(gust):
    answer = gust("actions: [{play: Librarian}]", ask={"best": ['max prizes_taken["attacker"]']})
    assert "passed over: action 1 is to play Librarian" in answer.warnings[0]
    assert "Chief's Call" not in answer.summary


def test_an_ability_that_changes_nothing_must_still_be_at_hand(ask):
    assert ask(["Wall", "Reader"], ["Wall"], "actions: [{use: Browse}, end turn]").status == "resolved"
    assert ask(["Wall", "Reader"], ["Wall"], "actions: [{use: Browse}, {use: Browse}]").status == "illegal"
    assert ask(["Wall"], ["Wall"], "actions: [{use: Browse}, end turn]", ["Reader"]).status == "illegal"


@pytest.mark.parametrize(
    ("actions", "error"),
    [
        ("[{play: Chiefs Cal}]", r"actions\[0\]\.play: .*did you mean \"Chief's Call\""),
        ("[{play: Chief's Call, on: Wyrmlot}]", r"actions\[0\]\.on: .*did you mean 'Wyrmlet'"),
        ("[{play: Peek}, {attack: Tap, sprad: {}}]", r"actions\[1\]\.sprad: .*did you mean 'spread'"),
        ("[{play: Peek, on: Wyrmlot}]", r"actions\[0\]\.on: .*did you mean 'Wyrmlet'"),
        ("[{retreat: Gloomwasp}]", r"actions\[0\]\.retreat: .*did you mean 'Gloomwisp'"),
        ("[{play: Peek, attack: Tap}]", r"actions\[0\]: an action has just one"),
        ("[7]", r"actions\[0\]: expected an action"),
    ],
)
def test_a_wrong_name_or_key_is_an_error_with_its_place(gust, actions, error):
    with pytest.raises(QuestionError, match=error):
        gust(f"actions: {actions}")


def test_the_keys_of_a_lone_attack_apply_to_the_attack_of_a_turn(ask):
    answer = ask([("Stripper",)], [("Wall", FIRE, "Fog Energy")], "{discard: [Fog Energy], actions: [{attack: Nip}]}")
    assert answer.status == "illegal"  # it prevents the effect
    answer = ask(["Stripper"], [("Wall", FIRE, "Twin Energy")], "{discard: [Twin Energy], actions: [attack]}")
    assert answer.choices["actions"] == [{"attack": "Nip", "cards": {"Twin Energy": 1}}]
    assert ask([("Wyrmlet", FIRE)], ["Wall"], "coins: [heads]", ask={"odds": "damage == 80"}).odds == 0.5


def test_a_single_counter_on_a_lone_attack_is_still_a_spread(ask):
    assert ask(["Pricker"], ["Wall", "Prim"], "spread: {Prim: 1}", attack="Nip").choices == {"spread": {"Prim": 1}}
    assert ask(["Sniper"], ["Wall", "Prim"], "on: Prim", attack="Nip").choices == {"on": "Prim"}


def test_a_prize_coin_comes_after_the_attacks_own(ask):
    board = ["Gambler"], ["Shardling", "Wall"]
    prizes = [ask(*board, f"coins: [h, h, t, {side}]", attack="Nip").outcome.prizes_taken["attacker"] for side in "ht"]
    assert prizes == [0, 1]
    assert ask(*board, "coins: [h, h]", attack="Nip", ask={"odds": 'prizes_taken["attacker"] == 1'}).odds == 0.5


@pytest.mark.parametrize("energy", [(FIRE,), (FIRE, PSYCHIC)])
def test_any_attack_says_which(ask, energy):
    answer = ask([("Skywyrm ex", *energy)], ["Wall"], attack="any")
    assert answer.choices == {"actions": [{"attack": "Haunt" if energy[1:] else "Tap"}]}
    assert ask([("Skywyrm ex", *energy)], ["Wall"], answer.choices, attack="any").summary == answer.summary


@pytest.mark.parametrize(
    ("attacker", "attack", "theirs", "summary"),
    [
        ("Thistle", "Reel In", ["Wall", "Prim"], "Prim takes 40 damage; Prim is now Active."),
        ("Smogpup", "Sting", ["Wall"], "Wall takes 20 damage; Wall is now Poisoned."),
        ("Old Bruin ex", "Slam", [("Wisp", "Last Gasp")], "Wisp takes 90 damage; Wisp survives with 10 HP."),
    ],
)
def test_a_lone_attack_tells_what_else_it_did(ask, attacker, attack, theirs, summary):
    assert ask([attacker], theirs, attack=attack).summary.endswith(summary)


def test_plays_lists_each_turn_once(ask):
    plays = ask([("Wyrmlet", FIRE)], ["Wall"], ask={"plays": 20}).plays
    assert len(plays) == 1 + 1 + 4


def test_runners_up_are_whole_turns_in_words(gust):
    moves = [each._move for each in gust(top=3).alternatives]
    assert moves[0].startswith("play Chief's Call on Sparkmouse ex; attach Psychic Energy; use Haunt")
    assert len(set(moves)) == 3


def test_a_turn_is_drawn_with_or_without_a_play(gust):
    played, stated = (gust(ask={"can": claim}) for claim in ('winner == "attacker"', "damage > 900"))
    words = [" ".join(ElementTree.fromstring(each._repr_svg_()).itertext()) for each in (played, stated)]
    assert ("Knocked Out" in words[0], "takes its turn" in words[1]) == (True, True)
    assert "play Chief's Call" in [step.name for step in played._chart().steps]


def test_two_switches_of_a_lone_attack_are_given_in_order(ask):
    answer = ask(["Spinner", "Wisp", "Prim"], ["Wall", "Swoop", "Angler"], "on: [Prim, Angler]", attack="Nip")
    assert (answer.choices, answer.warnings) == ({"on": ["Prim", "Angler"]}, [])


def test_each_card_that_may_be_discarded_for_damage_is_an_optional_action(ask):
    answer = ask([("Sleetcat ex", WATER, WATER, WATER)], ["Wall"], "optional: [true, false, true]", attack="Sleet Edge")
    assert (answer.outcome.damage, answer.choices) == (60, {"optional": [True, True, False], "cards": {WATER: 2}})


def test_to_give_the_target_of_an_option_takes_it(ask):
    actions = "actions: [{evolve: Wyrmling, effects: {Beckon: {on: Swoop}}}, {attack: Shove}]"
    assert ask([("Wyrmlet", FIRE, FIRE)], ["Wall", "Swoop"], actions, ["Wyrmling"]).outcome.knocked_out["Swoop"]
