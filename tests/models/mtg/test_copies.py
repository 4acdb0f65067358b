import json

import pytest

import cardproof
from cardproof.mtg import Combat, Creature, Planeswalker


def names(cards=None, **scenario):
    return list(cardproof.ask({"game": "mtg", **scenario}, cards=cards).outcome.dies)


@pytest.fixture
def cards(tmp_path):
    def card(name, text=""):
        size = {"power": "2", "toughness": "2"}
        return {"name": name, "type_line": "Creature — Bear", "colors": ["G"], "oracle_text": text, **size}

    path = tmp_path / "cards.json"
    path.write_text(json.dumps([card("Moss Bear"), card("Xenial Bear"), card("1999 Club Champion")]))
    return path


@pytest.mark.parametrize(
    "entry",
    [
        *("3x 2/2", "3X 2/2", "3× 2/2", "3 2/2", "3 x 2/2", "3x2/2", "3×2/2", "3* 2/2", "3x 2 / 2", "3 2 / 2"),
        *("３ｘ　２／２", "３　２／２", {"count": 3, "power": 2, "toughness": 2}),
    ],
)
def test_a_count_repeats_a_creature_however_it_is_typed(entry):
    outcome = cardproof.ask({"game": "mtg", "attackers": [entry]}).outcome
    assert (list(outcome.dies), outcome.player_damage) == (["A1", "A2", "A3"], 6)


@pytest.mark.parametrize(
    ("line", "name", "count"),
    [
        ("3 / 3", None, 1),
        ("3: 2/2", "3", 1),
        ("3x: 2/2", "3x", 1),
        ("7 Dwarves: 2/2", "7 Dwarves", 1),
        ("2x White Knight: 2/2", "White Knight", 2),
        ("1996 Winner 2/2", "1996 Winner", 1),
        ("2x 1996 Winner 2/2", "1996 Winner", 2),
        ("2000 1/1", None, 2000),
        ("1,000x 1/1", None, 1000),
        ("3rd Guard 2/2", "3rd Guard", 1),
        ("2Xenos 2/2", "2Xenos", 1),
        ("2 Xenos 2/2", "Xenos", 2),
        ("X1 2/2", "X1", 1),
        ("3x兎1/1", "兎", 3),
    ],
)
def test_a_count_is_told_from_a_name_and_a_size(line, name, count):
    creature = Creature.parse(line)
    assert (creature.name, creature.count) == (name, count)


def test_copies_are_numbered_over_both_sides_around_the_names_that_are_taken():
    blockers = ["Rabbit 1/1 blocks Rabbit 3", "2x 1/1 blocks Rabbit", "Rabbit 2 1/1 blocks any"]
    assert names(attackers=["2x Rabbit 1/1"], blockers=blockers) == [
        *("Rabbit", "Rabbit 3"),
        *("Rabbit 4", "B2", "B3", "Rabbit 2"),
    ]


def test_real_cards_are_repeated(cards):
    attackers = ["2x Moss Bear", "2 Xenial Bear (3/3)", "1999 Club Champion"]
    assert names(cards, attackers=attackers, blockers=["2x Moss Bear blocks Moss Bear 2"]) == [
        *("Moss Bear", "Moss Bear 2", "Xenial Bear", "Xenial Bear 2", "1999 Club Champion"),
        *("Moss Bear 3", "Moss Bear 4"),
    ]


def test_the_python_classes_take_a_count():
    combat = Combat(
        attackers=[Creature(name="Elk", power=3, toughness=3, count=2, attacks="Walker 2"), Creature.parse("2x 1/1")],
        planeswalkers=[Planeswalker(name="Walker", loyalty=9, count=2)],
    )
    outcome = cardproof.resolve(combat).outcome
    assert outcome.damage == {"Elk": 0, "Elk 2": 0, "A3": 0, "A4": 0, "Walker": 0, "Walker 2": 6}


def test_the_mtg_command_takes_a_count(run):
    [answer] = run("mtg", "5/5", "3x 1/2", "--json").answers
    assert (answer["outcome"]["kills"], answer["outcome"]["damage"]["A1"]) == (2, 3)


@pytest.mark.parametrize(
    ("attackers", "said"),
    [
        (["0x 2/2"], "attackers[0].count: a count is from 1 to 5,000, and this is 0"),
        (["0 2/2"], "a count is from 1 to 5,000, and this is 0"),
        (["-1x 2/2"], "a count is from 1 to 5,000, and this is -1"),
        (["999999999x 2/2"], "a count is from 1 to 5,000, and this is 999,999,999"),
        (["9" * 99 + " Rabbit 2/2"], "at most 15 digits"),
        (["1.5x 2/2"], "expected a whole number"),
        (["3000x 2/2"] * 2, "attackers: a list may have 5,000 permanents, and with its copies this has 6,000"),
        (["3x 2/2", "1/1 attacks Jace"], "attackers[1].attacks: there is no player or planeswalker 'Jace'"),
        (["3x Moss Bear", "2x Mos Bear"], "attackers[1].card: there is no card 'Mos Bear'"),
        (["3x Moss Bear", "1/1 attacks Jace"], "attackers[1].attacks: "),
    ],
)
def test_a_mistake_among_copies_is_named_at_the_entry_as_written(attackers, said, cards):
    with pytest.raises(cardproof.QuestionError) as error:
        names(cards, attackers=attackers)
    assert said in str(error.value)


@pytest.mark.parametrize("line", ["x3 2/2", "Rabbit x3 1/1", "three 2/2", "2x 3x 2/2", "2 White Knight: 2/2"])
def test_a_name_that_looks_like_a_count_draws_a_warning(line):
    assert "is one creature's name" in cardproof.ask({"game": "mtg", "attackers": [line]}).warnings[0]
