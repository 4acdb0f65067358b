import pytest

from cardproof import ask
from cardproof.models.kit.registry import find_game, find_rules
from cardproof.queries.verifying.showing import formula_for, guessed_formula


def rule_of(game, id):
    game = find_game(game)
    return game, find_rules(game), find_rules(game).rules[id]


def test_changing_one_number_is_a_copy_and_an_edit(run, saved):
    shown = run("rules", "mtg", "--show", "704.5C").out
    assert "when: poison_total[step] >= 10\n" in shown
    question = {"game": "mtg", "attackers": ["12/12 infect"]}
    for number, lethal in (("10", True), ("15", False)):
        assert ask(question | {"rules": saved(shown.replace("10", number), f"{number}.yaml")}).outcome.lethal is lethal


@pytest.mark.parametrize(
    ("game", "id", "when"),
    [
        ("mtg", "704.6c", "any(commander_total[name] >= 21 for name in commanders)"),
        ("mtg", "702.9b", 'has[attacker, "flying"] and not (has[blocker, "flying"] or has[blocker, "reach"])'),
        ("mtg", "702.12b", 'permanent in creatures and has[permanent, "indestructible"]'),
        ("duelmasters", "destroy.discarded", "discarded[card] and not face_down[card]"),
    ],
)
def test_helpers_are_inlined_and_early_returns_become_conditions(game, id, when):
    assert guessed_formula(*rule_of(game, id))["when"] == when


def test_a_guess_that_the_rule_does_not_bear_out_is_not_shown():
    assert "prevention[recipient, step]" in guessed_formula(*rule_of("mtg", "615.6"))["value"]
    assert formula_for(*rule_of("mtg", "615.6")) is None


def test_a_rule_that_a_file_cannot_say_comes_as_python_and_a_replacement_that_loads(run, saved):
    shown = run("rules", "pokemon", "--show", "attack.4c").out
    assert "# def " in shown
    sides = {
        "attacker": {"active": {"hp": 10, "types": "fire"}},
        "defender": {"active": {"hp": 90, "weakness": "fire"}},
    }
    question = {"game": "pokemon", **sides, "attack": {"damage": 20}}
    assert ask(question | {"rules": saved(shown, "copy.yaml")}).outcome.damage == 40


def test_a_written_rule_is_shown_as_it_was_typed(run, saved):
    file = saved("{game: mtg, add: [{id: x, says: More., adds: current_power, value: 1  +  1}]}", "more.yaml")
    [shown] = run("rules", "mtg", file, "--show", "x", "--json").answers
    assert shown["formula"] == {"adds": "current_power", "when": "true", "value": "1  +  1"}


@pytest.mark.parametrize(("args", "problem"), [(["mtg"], "did you mean '704.5"), ([], "say whose rule")])
def test_a_rule_that_is_not_there_is_bad_input(run, args, problem):
    result = run("rules", *args, "--show", "704.5z")
    assert result.code == 2
    assert problem in result.err
