from dataclasses import replace
from itertools import combinations

import pytest

import cardproof
from cardproof.models.duelmasters.game import DUEL_MASTERS as GAME
from cardproof.queries.answers.expectation import mismatches
from cardproof.queries.reading.files import entries_in
from cardproof.queries.verifying.survey import Survey
from cardproof.solver.analyses.changes import Changes
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.search.solve import solve
from cardproof.solver.terms.logic import all_of, not_
from tests.models.duelmasters.brute_force import CHANGES

OLD, NEW = GAME.rule_sets
RULINGS = [entry.item.value for entry in entries_in(str(GAME.rulings))]


PILE_AND_A_CARD = next(each for each in Survey(GAME, Changes(OLD, NEW)).scope.small if each.size == (3, 1))


def find(grounding, *wanted):
    return solve(grounding.problem(wanted, break_ties=False).cooperative())


@pytest.mark.parametrize("changes", [each for size in range(5) for each in combinations(CHANGES, size)], ids=str)
def test_any_subset_of_the_changes_obeys_the_invariants(changes):
    rules = OLD.revised("some", says="Some changes.", replace_with=[NEW.rules[id] for id in changes])
    grounding = Grounding(replace(PILE_AND_A_CARD.setting, rules=rules))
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
