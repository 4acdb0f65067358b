import random
from itertools import combinations

import pytest

import cardproof
from cardproof.models.duelmasters.game import DUEL_MASTERS as GAME
from cardproof.queries.answers.expectation import mismatches
from cardproof.queries.questions.lookup import outcome_of
from cardproof.queries.reading.files import entries_in
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.setting import Setting
from cardproof.solver.search.solve import solve
from cardproof.solver.terms.logic import all_of, not_
from cardproof.solver.terms.sorts import OneOf, Sort
from tests.models.duelmasters.brute_force import CHANGES

OLD, NEW = GAME.rule_sets
SHAPES = list(GAME.scope.shapes())
RULINGS = [entry.item.value for entry in entries_in(str(GAME.rulings))]


def ground(rules, shape):
    board = GAME.board(GAME.scenario.read(shape.scenario))
    return Grounding(Setting(rules, board, "you", GAME.wellformed, GAME.prefer))


def find(grounding, *wanted):
    return solve(grounding.problem(wanted, break_ties=False).cooperative())


def random_play(rng, grounding):
    """Tries to give many unknowns and picks a random value, and asks for fewer until some play has them all."""
    play, wanted = grounding.play, []
    for key, sort in play.board.givens.items():
        if isinstance(sort, Sort) and rng.random() < 0.5:
            wanted.append(play.unknowns[key] == rng.choice(sort.labels if isinstance(sort, OneOf) else [True, False]))
    rng.shuffle(wanted)
    uses = [pick for options in play.choices.values() for pick in options.values()]
    wanted = [*rng.sample(uses, min(len(uses), 1)), *wanted]
    while (solution := find(grounding, GAME.canonical(play), *wanted)) is None:
        wanted = wanted[: len(wanted) // 2]
    return grounding.replay(solution)


@pytest.mark.parametrize("place", range(len(SHAPES)))
@pytest.mark.parametrize("rules", GAME.rule_sets, ids=lambda rules: rules.name)
def test_a_described_play_has_the_same_outcome_when_it_is_asked(rules, place):
    rng, grounding = random.Random(f"{rules.name} {place}"), ground(rules, SHAPES[place])
    for _ in range(2):
        play = random_play(rng, grounding)
        question = {"game": GAME.name, **GAME.scope.describe(play), "choices": GAME.write_choices(play)}
        answer = cardproof.ask({**question, "rules": rules.name})
        assert (answer.status, answer.outcome) == ("resolved", GAME.outcome(**outcome_of(GAME, play)))


@pytest.mark.parametrize("changes", [each for size in range(5) for each in combinations(CHANGES, size)], ids=str)
def test_any_subset_of_the_changes_obeys_the_invariants(changes):
    rules = OLD.revised("some", says="Some changes.", replace_with=[NEW.rules[id] for id in changes])
    grounding = ground(rules, next(shape for shape in SHAPES if (shape.cards, shape.keys) == (3, 1)))
    assert find(grounding, not_(all_of(law.holds(grounding.play) for law in GAME.invariants))) is None


def test_the_revision_replaces_four_rules_and_nothing_else():
    assert OLD.rules.keys() == NEW.rules.keys()
    assert {id for id, rule in NEW.rules.items() if rule is not OLD.rules[id]} == set(CHANGES)


@pytest.mark.parametrize("ruling", RULINGS, ids=lambda ruling: ruling["name"])
def test_an_official_ruling_holds(ruling):
    question = {key: value for key, value in ruling.items() if key not in ("under", "cites")}
    assert set(ruling["cites"]) <= NEW.rules.keys()
    for rules in ruling["under"]:
        assert mismatches(ruling["expect"], cardproof.ask({**question, "rules": rules}).to_dict()) == []
