"""Magic's steps do not branch, so no question takes the compiled route. Here its ground problems are made to."""

from itertools import count
from pathlib import Path

import pytest

from cardproof.plugin import all_of, if_
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answering.verbs.best import problem_of
from cardproof.queries.answering.verbs.goals import read_goals
from cardproof.queries.questions.question import read_question
from cardproof.queries.reading.files import entries_in
from cardproof.solver.compiled.alpha_beta import AlphaBeta
from cardproof.solver.compiled.emitter import compiled
from cardproof.solver.compiled.moves import Moves
from cardproof.solver.rules.play import Play
from cardproof.solver.search.solve import solve
from cardproof.solver.terms.core import Term
from cardproof.solver.terms.rewriting import Evaluation, Substitution, copy_of

FILES = sorted((Path(__file__).parent.parent / "cases").glob("mtg-*.yaml"))
TOO_WIDE_TO_LIST = "the size of the numbers does not matter"
CASES = [entry.item.value for file in FILES for entry in entries_in(str(file))]


class TurnTree:
    """A node is the number of a ply, and every move before it."""

    def __init__(self, problem):
        copies, levels = {each: copy_of(each) for each in problem.variables}, count(1)
        for copy in copies.values():
            copy.level = next(levels)
        put = Substitution(copies)
        demands, self._plies, self._moves, earlier = list(map(put, problem.legal)), problem.plies, [], []
        for ply in problem.plies:
            own = [copies[each] for each in ply.variables]
            due = [each for each in demands if not isinstance(each, Term) or each.level <= own[-1].level]
            self._moves.append(Moves(earlier, own, due))
            earlier = [*earlier, *own]
        is_met = all_of(map(put, (*problem.required, *problem.legal)))
        self._score = compiled(earlier, [if_(is_met, 1, 0), *map(put, problem.goals)])

    def score(self, node):
        return self._score(*node[1]) if node[0] == len(self._plies) else None

    def is_askers(self, node):
        return self._plies[node[0]].is_asker

    def moves(self, node):
        return self._moves[node[0]](node[1])

    def after(self, node, move):
        return node[0] + 1, node[1] + move


def is_a_known_best(case):
    ask = case.get("ask", "best")
    if "best" not in ([ask] if isinstance(ask, str) else ask) or case["expect"].get("status") == "undecided":
        return False
    setting = read_question(case).setting
    return case["name"] != TOO_WIDE_TO_LIST and not Play(setting.rules, setting.board, unknowns=setting.unknowns).free


@pytest.mark.parametrize("case", list(filter(is_a_known_best, CASES)), ids=lambda case: case["name"])
def test_alpha_beta_finds_the_values_that_z3_does(case):
    builder = AnswerBuilder(read_question(case))
    problem = problem_of(builder, builder.ground(), read_goals(builder))
    value, solution = AlphaBeta(TurnTree(problem)).value((0, ())), solve(problem)
    expected = None if solution is None else list(map(Evaluation(solution).plain, problem.goals))
    assert (list(value[1:]) if value and value[0] else None) == expected
