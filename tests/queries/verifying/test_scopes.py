import json
import random
from pathlib import Path

import pytest

import cardproof
from benchmarks.mutation import noticed_by
from cardproof.models.kit.registry import find_game, find_rules, game_names
from cardproof.queries.questions.question import read_question
from cardproof.queries.verifying.survey import Survey
from cardproof.solver.analyses.changes import Changes
from cardproof.solver.rules.play import Play
from cardproof.solver.smt.z3_adapter import solving
from cardproof.solver.terms.rewriting import Substitution, variables_in
from cardproof.solver.terms.sorts import Range, members

REVISIONS = [json.loads(line) for line in Path(__file__).with_name("revisions.jsonl").read_text().splitlines()]
RELEASED = Path(__file__).parents[2] / "released/format-1"


def gist(answer):
    return answer.status, answer.values, answer.outcome


@pytest.mark.parametrize("case", REVISIONS, ids=lambda case: case["name"])
def test_a_revision_gets_its_verdict_and_a_witness_that_replays(case, saved):
    old, new = case["revision"]["base"], saved(json.dumps(case["revision"]))
    report = cardproof.diff(case["revision"]["game"], old, new)
    assert (report.status, report.warnings) == ("different" if case["changes"] else "same", [])
    for witness in (each.witness for each in report.changes):
        assert gist(cardproof.ask({**witness, "rules": old})) != gist(cardproof.ask({**witness, "rules": new}))


def pump(saved, when):
    rule = {"id": "h", "says": "It grows.", "adds": "current_power[c, s]", "when": when, "value": 1}
    return saved(json.dumps({"game": "mtg", "add": [rule]}))


def test_a_rule_that_needs_a_third_blocker_is_not_dead(saved):
    assert cardproof.check("mtg", pump(saved, "sum(1 for b in opponents[c]) >= 3 and c in attackers")).findings == []


def test_the_board_grows_until_several_tests_hold_together(saved):
    when = 'sum(1 for w in planeswalkers) == 2 and "attacker" in sides_with_life and sum(1 for a in attackers) == 3'
    [change] = cardproof.diff("mtg", None, pump(saved, when)).changes
    assert [len(change.witness[key]) for key in ("planeswalkers", "attackers", "attacker")] == [2, 3, 1]


def test_a_count_out_of_reach_is_unknown_until_the_editor_gives_a_board(run, saved):
    crowd = pump(saved, "sum(1 for each in attackers) > 20")
    result = run("diff", "mtg", "2024-11-08", crowd)
    assert (result.code, "which no board in the scope is large enough to pass" in result.out) == (3, True)
    board = saved("{game: mtg, attackers: [{power: 1, toughness: 1, count: 20}, any/1], ask: resolve}", "crowd.yaml")
    [report] = run("diff", "mtg", "2024-11-08", crowd, "--on", board, "--json").answers
    assert (report["status"], "; 1 stated scenario;" in report["scope"]) == ("different", True)


def test_an_editors_board_of_another_game_is_refused_by_its_place(run, saved):
    result = run("check", "mtg", "--on", saved("{game: duelmasters, cards: [{name: A}]}"))
    assert (result.code, "questions.yaml:1: this question is about duelmasters" in result.err) == (2, True)


def test_a_number_is_not_kept_to_multiples_of_ten(saved):
    rule = {"id": "h", "says": "Odd.", "adds": "full_hp[p, m]", "when": "base_damage == 15", "value": 10}
    [change] = cardproof.diff("pokemon", None, saved(json.dumps({"game": "pokemon", "add": [rule]}))).changes
    assert change.witness["attack"] == {"damage": 15}


@pytest.mark.parametrize(
    ("game", "base", "id"),
    [
        ("duelmasters", "2022-04-08", "races.printed"),
        ("mtg", "2024-11-08", "702.22"),
        ("pokemon", "modern", "action.optional"),
    ],
)
def test_a_removal_whose_smallest_case_no_question_can_show_has_a_witness(game, base, id):
    assert noticed_by(game, base, id).startswith("diff")


def test_a_written_scope_that_cannot_grow_says_so(install_game, saved):
    install_game("skirmish", "skirmish:SKIRMISH", RELEASED / "plugin")
    assert cardproof.diff("skirmish", "first", "second").scope == "any strength and armour, sneaky or not"


def random_unknowns(rng, setting):
    """Most are given a random value, as far as the scenario stays one that a question could state."""
    play = Play(setting.rules, setting.board)
    with solving(variables_in(play.unknowns.values()), [setting.wellformed(play)]) as solver:
        wanted = []
        for key, value in play.unknowns.items():
            sort = setting.board.givens[key]
            values = range(sort.low or 0, (sort.low or 0) + 4) if isinstance(sort, Range) else members(sort)
            wanted.append(value == rng.choice(values))
        rng.shuffle(wanted)
        while (solution := solver.find(*wanted)) is None:
            wanted = wanted[: len(wanted) * 3 // 4]
    return {key: Substitution(solution)(value) for key, value in play.unknowns.items()}


def named(givens):
    """But for Pokémon's tag V and the type of a planeswalker, which follow from others."""
    values = {(given.name, *map(str, index)): v for (given, index), v in givens.items() if v != given.default}
    return {key: value for key, value in values.items() if key[-1] not in ("V", "planeswalker")}


@pytest.mark.parametrize("name", game_names())
def test_a_witness_states_just_the_values_that_were_found(name):
    game, rng = find_game(name), random.Random(name)
    scope = Survey(game, Changes(find_rules(game), find_rules(game))).scope
    for site in rng.sample([*scope.small, *scope.further()], 12):
        unknowns = random_unknowns(rng, site.setting)
        scenario = site.describe(Play(site.setting.rules, site.setting.board, unknowns=unknowns))
        setting = read_question({"game": name, **scenario}).setting
        stated = {**setting.board.givens, **setting.unknowns}
        assert named(stated) == named({**site.setting.board.givens, **unknowns}), scenario
