"""Facts that wait for one another in a chain far longer than Python's call stack."""

from types import SimpleNamespace

import pytest

from cardproof.plugin import FLAG, INTEGER, Choice, Decision, Fact, Play, Range, RuleSet, StepGraph, if_, when
from cardproof.solver.analyses.unsat_core import why_not
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.setting import Setting
from cardproof.solver.rules import play as plays
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.steps import OrderError
from cardproof.solver.search.solve import solve
from cardproof.solver.smt.pseudo_boolean import PseudoBoolean
from cardproof.solver.terms.rewriting import Evaluation

LENGTH = 5_000
pick = Choice("pick", Range(0, 9), (), "pick", "The number.")
link = Fact("link", INTEGER, ("place",), "score", "A number in the chain.")
holds = Fact("holds", FLAG, ("place",), "score", "A flag in the chain.")
BOARD = SimpleNamespace(givens={}, decisions=[Decision(pick, (), "me", ("n",), ("pick",))])


def chain(fact, first, following, *more):
    start = Rule("start", "", "", fact, lambda play, place: when(place == 0, place == 0 and first(play)))
    step = Rule("next", "", "", fact, lambda play, place: when(place > 0, place > 0 and following(play, place)))
    return RuleSet("test", [start, step, *more], steps=StepGraph([("pick", "score")]), says="")


def setting(rules):
    return Setting(rules, BOARD, "me", lambda play: True, lambda play, decisions: ())


def picked(play):
    return pick(play)["n"]


def counting(play, place):
    return link(play, place - 1) + 1


def test_a_long_chain_is_solved_and_replayed():
    grounding = Grounding(setting(chain(link, picked, counting)))
    play = grounding.replay(solve(grounding.problem(goals=[link(grounding.play, LENGTH)])))
    assert link(play, LENGTH) == LENGTH + 9


def test_a_deep_condition_is_solved_and_explained():
    deep = setting(chain(holds, lambda play: picked(play) > 6, lambda play, n: holds(play, n - 1) & (picked(play) < 9)))
    grounding = Grounding(deep)
    assert picked(grounding.replay(solve(grounding.problem([holds(grounding.play, LENGTH)])))) == 7
    reasons = why_not(deep, lambda play: [holds(play, 1_000), picked(play) == 0])
    assert {rule.id for rule in reasons.members} == {"start", "next"}


def test_a_deep_conditional_is_counted():
    flag, _ = FLAG.fresh(0)
    number = if_(flag, 5, 0)
    for _ in range(LENGTH):
        number = if_(flag, number, 0)
    counted = PseudoBoolean()(number >= 2)
    assert [Evaluation({flag: value}).plain(counted) for value in (True, False)] == [True, False]


def test_facts_are_read_in_the_same_order_wherever_the_chain_is_suspended(monkeypatch):
    rules = chain(link, lambda play: 1, lambda play, place: link(play, place // 2) + link(play, place - 1))

    def settled(depth):
        monkeypatch.setattr(plays, "MAX_DEPTH", depth)
        link(play := Play(rules, BOARD), 60)
        return play.settled()

    assert settled(2) == settled(7) == settled(100)


@pytest.mark.parametrize("length", [3, LENGTH])
def test_a_circle_is_reported_however_long(length):
    play = Play(chain(link, lambda play: link(play, length), counting), BOARD)
    for _ in range(2):
        with pytest.raises(OrderError, match=rf'link\["{length}"\] depends on itself') as raised:
            link(play, length)
        assert raised.value.rules == ("start",)


def test_an_error_at_the_far_end_passes_through_the_rules_that_wait():
    def forgiving(play, place):
        try:
            return counting(play, place)
        except ZeroDivisionError:
            if place < 900:
                raise
            return 0

    assert link(Play(chain(link, lambda play: 1 // 0, forgiving), BOARD), 1_000) == 100
