"""Text that changes nothing alone, and could Knock Out beside other such text. Every card is invented."""

import json

import pytest

import cardproof

ONCE, OFTEN = "Once during your turn,", "As often as you like during your turn,"
BEFORE = "(before applying Weakness and Resistance)"
ACTIVE = "your opponent's Active Pokémon"
STING = "you may put 2 damage counters on 1 of your opponent's Pokémon."
ABILITIES = {
    "Motley": "As long as this Pokémon is in play, it is Grass and Water type.",
    "Cheerer": f"Attacks used by your Basic Water Pokémon do 10 more damage to {ACTIVE} {BEFORE}.",
    "Frost": "During Pokémon Checkup, put 1 damage counter on each Water Pokémon.",
    "Hexer": "The Weakness of each of your opponent's Water Pokémon in play is now Fire.",
    "Doubler": "Each Basic Fire Energy attached to your Pokémon provides FireFire Energy.",
    "Glutton": f"{ONCE} if this Pokémon has 2 or more Fire Energy attached, {STING}",
    "Scratcher": f"{ONCE} you may put 1 damage counter on this Pokémon. If you do, draw a card.",
    "Embracer": f"{OFTEN} you may attach a Basic Fire Energy card from your discard pile to 1 of your Pokémon. "
    "If you attached Energy to a Pokémon in this way, put 2 damage counters on that Pokémon. "
    "You can't use this Ability on a Pokémon that would be Knocked Out.",
    "Gatherer": f"{OFTEN} you may move 1 damage counter from 1 of your other Pokémon to this Pokémon.",
    "Mover": f"{ONCE} you may move up to 3 damage counters from 1 of your Pokémon to 1 of your opponent's Pokémon.",
    "Charger": f"{ONCE} you may attach a Basic Fire Energy card from your hand to 1 of your Pokémon.",
    "Shifter": f"{ONCE} you may move a Basic Energy from 1 of your Pokémon to another of your Pokémon.",
    "Sparker": f"{ONCE} when you attach an Energy card from your hand to this Pokémon, {STING}",
    "Switcher": f"{ONCE} you may switch your Active Pokémon with 1 of your Benched Pokémon.",
    "Leader": f"{ONCE} if this Pokémon is in the Active Spot, {STING}",
    "Charging": f"{ONCE} when this Pokémon moves from your Bench to the Active Spot, {STING}",
    "Caller": f"{ONCE} you may search your deck for a Basic Pokémon and put it onto your Bench.",
    "Twin": f"{ONCE} if you have Sibling in play, {STING}",
    "Luring": f"{ONCE} you may switch in 1 of your opponent's Benched Pokémon to the Active Spot.",
    "Sniper": f"{ONCE} you may put 2 damage counters on {ACTIVE}.",
    "Burner": f"{ONCE} you may make {ACTIVE} Burned.",
    "Ember": f"During Pokémon Checkup, put 2 damage counters on {ACTIVE}.",
    "Rainer": f"{ONCE} you may put 1 damage counter on each of your opponent's Pokémon.",
    "Hush": "Your opponent's Active Pokémon has no Abilities.",
    "Stout": "This Pokémon gets +100 HP.",
    "Finder": f"{ONCE} you may attach an Energy card from your hand to 1 of your Pokémon.",
    "Fancy": f"{ONCE} if this Pokémon has any Special Energy attached, {STING}",
    "Gnawer": "Whenever your opponent attaches an Energy card from their hand to 1 of their Pokémon, "
    "put 2 damage counters on that Pokémon.",
    "Chainer": "Whenever you attach an Energy card from your hand to 1 of your Pokémon, "
    "attach a Basic Fire Energy card from your hand to that Pokémon.",
    "Thorn": "If this Pokémon is in the Active Spot and is damaged by an attack from your opponent's Pokémon, "
    "put 3 damage counters on the Attacking Pokémon.",
}
PLAYED = ("Motley", "Hexer", "Hush")
MORE = "This attack does 20 more damage for each"
PER_DAMAGED = f"{MORE} of your Pokémon that has any damage counters on it."
PER_ENERGY = f"{MORE} Energy attached to this Pokémon."


def card(name, /, **keys):
    return {"card": name, "energy": [], **keys}


def target(hp, **keys):
    return {"name": "T", "hp": hp, "types": "metal", "tags": "Basic", **keys}


@pytest.fixture
def could_fall(saved):
    """Whether T can be Knocked Out by Nip, which does 30. Each side is a list, with its Active first."""

    def ask(own, opposing, text="", without=None):
        def record(name):
            nip = {
                "name": "Nip",
                "cost": [],
                "damage": "30+" if "more" in text else "" if "use it as" in text else "30",
                "text": text,
            }
            nip = {"name": "Kick", "damage": "70"} if name == "Model" else nip
            has_one = name in ABILITIES and name != without
            abilities = [{"name": "Knack", "type": "Ability", "text": ABILITIES[name]}] if has_one else []
            kind = {"supertype": "Pokémon", "subtypes": ["Basic"], "types": ["Fire"]}
            return {**kind, "name": name, "hp": "100", "attacks": [nip], "abilities": abilities}

        def side(pokemon):
            active, *bench = (card(each) if isinstance(each, str) else each for each in pokemon)
            return {"active": active, "bench": bench}

        content = json.dumps([record(name) for name in ("Cub", "Model", *ABILITIES)])
        question = {"attacker": side(own), "defender": side(opposing), "ask": {"can": 'knocked_out["T"]'}}
        return cardproof.ask(
            {"game": "pokemon", "attack": "Nip", **question}, cards=saved(content, f"{hash(content)}.json")
        )

    return ask


def assert_each_is_needed_and_named(could_fall, names, *board):
    """One that is played is needed, and is not named."""
    answer = could_fall(*board)
    assert (answer.status, answer.provisional) == ("impossible", True)
    for name in names.split():
        assert (name in answer.summary.partition(". ")[0]) == (name not in PLAYED)
        assert not could_fall(*board, without=name).provisional


@pytest.mark.parametrize(
    ("names", "own", "opposing"),
    [
        ("Motley Cheerer", ["Motley", "Cheerer"], [target(40)]),
        ("Motley Hexer", ["Cub", "Hexer"], [card("Motley", name="T", remaining=60)]),
    ],
)
def test_text_sees_a_type_that_other_text_changes(could_fall, names, own, opposing):
    answers = [could_fall(own, opposing, without=name) for name in (None, *names.split())]
    assert [each.status for each in answers] == ["possible", "impossible", "impossible"]
    assert not any(each.provisional for each in answers)


def test_checkup_sees_a_type_that_other_text_changes(could_fall):
    opposing = [card("Motley", name="T", remaining=40), "Cub"]
    assert_each_is_needed_and_named(could_fall, "Motley Frost", ["Cub", "Frost"], opposing)


def test_an_ability_is_not_ruled_out_by_energy_that_other_text_changes(could_fall):
    own = ["Cub", card("Glutton", energy="fire"), "Doubler"]
    assert_each_is_needed_and_named(could_fall, "Doubler", own, [target(50)])


@pytest.mark.parametrize(
    ("names", "own", "hp"),
    [
        ("Scratcher Mover", ["Cub", "Mover", "Scratcher"], 40),
        ("Embracer Mover", ["Embracer", "Mover"], 60),
        ("Gatherer Mover", [card("Cub", remaining=80), "Mover", card("Gatherer", remaining=90)], 60),
        ("Charger Glutton", ["Cub", card("Glutton", energy="fire"), "Charger"], 50),
        ("Shifter Glutton", ["Cub", card("Glutton", energy="fire"), card("Shifter", energy="fire")], 50),
        ("Finder Fancy", ["Cub", "Fancy", "Finder"], 50),
        ("Charger Sparker", ["Cub", "Sparker", "Charger"], 50),
        ("Switcher Leader", ["Cub", "Leader", "Switcher"], 50),
        ("Switcher Charging", ["Cub", "Charging", "Switcher"], 50),
        ("Caller Twin", ["Cub", "Twin", "Caller"], 50),
    ],
)
def test_one_unused_ability_opens_the_way_for_another(could_fall, names, own, hp):
    assert_each_is_needed_and_named(could_fall, names, own, [target(hp)])
    assert not could_fall(own, [target(70)]).provisional


@pytest.mark.parametrize("name", ["Scratcher", "Embracer"])
def test_counters_on_its_own_side_feed_a_count_of_damaged_pokemon(could_fall, name):
    assert_each_is_needed_and_named(could_fall, name, ["Cub", name], [target(50)], PER_DAMAGED)


def test_counters_on_several_pokemon_all_feed_the_attack(could_fall):
    text = f"{MORE} damage counter on all of your opponent's Pokémon."
    assert_each_is_needed_and_named(could_fall, "Rainer", ["Rainer"], [target(80), "Cub"], text)


@pytest.mark.parametrize(
    ("names", "own", "benched", "text"),
    [
        ("Luring Sniper", ["Luring", "Sniper"], target(50), ""),
        ("Luring Burner", ["Luring", "Burner"], target(50), ""),
        ("Luring", ["Luring", "Ember"], target(50), ""),
        ("Luring Charger", ["Luring", "Charger"], target(50), PER_ENERGY),
        ("Luring", ["Luring"], target(50, effects=[{"takes": 20}]), ""),
        ("Motley", ["Motley", "Luring"], target(60, weakness="water"), ""),
        ("Hush", ["Hush", "Luring"], card("Stout", name="T", remaining=120), ""),
        ("Luring", ["Luring"], target(50), f"{MORE} of your opponent's Benched Fire Pokémon."),
        ("Hexer", ["Luring", "Hexer"], target(60, types="water"), ""),
    ],
)
def test_what_reaches_the_active_spot_reaches_a_pokemon_that_could_be_brought_up(could_fall, names, own, benched, text):
    assert_each_is_needed_and_named(could_fall, names, own, [card("Cub", hp=300), benched], text)


@pytest.mark.parametrize(
    ("names", "own", "opposing", "text"),
    [
        ("Luring", [card("Luring", name="T", remaining=30)], ["Cub", "Thorn"], ""),
        ("Gnawer", [card("Charger", name="T", remaining=20)], ["Gnawer"], ""),
        ("Gatherer", [card("Cub", remaining=50), card("Gatherer", name="T", hp=50)], ["Cub"], ""),
        ("Embracer", [card("Embracer", name="T")], ["Thorn"], ""),
    ],
)
def test_an_unused_ability_could_cost_the_attacker_its_own_pokemon(could_fall, names, own, opposing, text):
    assert_each_is_needed_and_named(could_fall, names, own, opposing, text)


def test_an_ability_could_meet_the_condition_of_a_clause_that_reaches_the_bench(could_fall):
    text = (
        "If this Pokémon has at least 1 extra Energy attached, "
        "this attack also does 50 damage to 1 of your opponent's Benched Pokémon."
    )
    board = ["Charger"], [card("Cub", remaining=30), target(50)], text
    assert_each_is_needed_and_named(could_fall, "Charger", *board)


def test_an_ability_could_make_the_counters_that_the_attack_moves(could_fall):
    text = f"Move all damage counters from 1 of your Benched Pokémon to {ACTIVE}."
    assert_each_is_needed_and_named(could_fall, "Scratcher", ["Cub", "Scratcher"], [target(40)], text)


@pytest.mark.parametrize("name", ["Sniper", "Ember"])
def test_what_is_not_played_adds_to_a_copied_attack(could_fall, name):
    text = f"Choose 1 of {ACTIVE}'s attacks and use it as this attack."
    assert_each_is_needed_and_named(could_fall, name, ["Cub", name], [card("Model", name="T", remaining=90)], text)
    assert not could_fall(["Cub", name], [card("Model", name="T", remaining=100)], text).provisional
    assert could_fall(["Cub", name], [card("Model", name="T", remaining=70)], text).status == "possible"


def test_an_ability_that_is_silenced_casts_no_doubt(could_fall):
    board = ["Sniper"], [card("Hush", name="T", remaining=50)]
    assert (could_fall(*board).provisional, could_fall(*board, without="Hush").provisional) == (False, True)


def test_an_ability_that_adds_nothing_is_not_named(could_fall):
    assert "Caller" not in could_fall(["Cub", "Sniper", "Caller"], [target(50)]).summary


def test_abilities_that_feed_one_another_without_end_are_bounded(could_fall):
    assert could_fall(["Cub", "Charger", "Chainer"], [target(300)], PER_ENERGY).provisional


def test_basic_energy_opens_no_way_for_an_ability_that_needs_special_energy(could_fall):
    assert not could_fall(["Cub", "Fancy", "Charger"], [target(50)]).provisional


def test_abilities_that_only_move_counters_make_none(could_fall):
    assert not could_fall(["Cub", "Gatherer", "Mover"], [target(40)]).provisional
