"""Steps that branch and loop. CARDPROOF_SEEDS=500 makes the seeded tests a long run."""

import os
from itertools import pairwise
from types import SimpleNamespace

import pytest

from cardproof.plugin import (
    CHANCE,
    COUNT,
    FLAG,
    Choice,
    Decision,
    Fact,
    FlowGraph,
    Play,
    Range,
    Rulebook,
    RuleSet,
    State,
    StepGraph,
    always,
    if_,
    when,
)
from cardproof.solver.analyses.odds import odds
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.setting import Setting
from cardproof.solver.rules.course import comes_up, is_cut_off, skipped_in
from cardproof.solver.rules.steps import RuleError
from cardproof.solver.search.solve import solve
from cardproof.solver.search.stepwise import Stepwise
from tests.solver.flows import RandomFlow

SEEDS = int(os.environ.get("CARDPROOF_SEEDS", "30"))
LOOP = [("tick", "tick"), ("tick", "end")]


def by_alpha_beta(setting, aims):
    line = Stepwise(setting).best_line(aims)
    return line and line.play


def by_z3(setting, aims):
    grounding = Grounding(setting)
    solution = solve(grounding.problem(*aims(grounding.play)))
    return None if solution is None else grounding.replay(solution)


def holds_to_the_interpreter(route, game):
    expected, play = game.best(), route(game.setting(), game.aims)
    if not (expected and expected[0][0]):
        return play is None
    moves = [v for (_, index), options in play.choices.items() if comes_up(play, index) for v in options.values()]
    return ((True, *game.aims(play)[1]), moves) == expected


@pytest.mark.parametrize("seed", range(SEEDS))
def test_alpha_beta_finds_the_line_of_a_plain_interpreter(seed):
    assert holds_to_the_interpreter(by_alpha_beta, RandomFlow(seed, laps=3))


@pytest.mark.parametrize("seed", range(SEEDS // 10))
def test_z3_finds_the_line_of_a_plain_interpreter(seed):
    assert holds_to_the_interpreter(by_z3, RandomFlow(seed, laps=2))


def counting(laps, sort=COUNT, *, pick=None):
    """Adds 1, or what is picked, to a count in every lap, and never stops."""
    ticks, book = State("ticks", sort, (), "", starts=0), Rulebook("")
    steps = FlowGraph(LOOP, state=[ticks], laps=laps)

    @book.decides("1", ticks.after("tick"))
    def ticking(play):
        """It goes up."""
        return always(ticks(play) + (pick(play)["by"] if pick else 1))

    @book.decides("2", steps.step_after("tick"))
    def for_ever(play):
        """It goes on."""
        return always("tick")

    decisions = [Decision(pick, (), "me", ("by",), ("pick",))] if pick else []
    board = steps.laid_out(SimpleNamespace(givens={}, decisions=decisions))
    return ticks, Setting(RuleSet("", book, steps=steps, says=""), board, "me", lambda play: True, lambda *_: ())


def test_a_long_loop_needs_no_deep_stack_and_stops_at_the_limit_on_laps():
    ticks, setting = counting(10**9)
    play = Play(setting.rules, setting.board)
    assert (ticks(play), is_cut_off(play)) == (100, True)


@pytest.mark.parametrize(
    ("sort", "picked", "is_compiled"),
    [(COUNT, Range(0, 1), True), (Range(0, 2), Range(0, 1), False), (COUNT, Range(0, 10**9), False)],
    ids=["small", "state leaves its sort", "too wide"],
)
def test_what_the_compiled_route_cannot_trust_or_list_is_left_to_z3(sort, picked, is_compiled):
    ticks, setting = counting(4, sort, pick=Choice("pick", picked, (), "tick", ""))
    assert bool(by_alpha_beta(setting, lambda play: ([], [ticks(play)]))) == is_compiled
    assert ticks(by_z3(setting, lambda play: ([], [ticks(play)]))) == 4 * picked.high


def test_a_coin_that_is_never_flipped_leaves_the_odds_alone():
    heads, book = State("heads", COUNT, (), "", starts=0), Rulebook("")
    steps, coin = FlowGraph(LOOP, state=[heads], laps=3), Choice("coin", FLAG, (), "tick", "")

    @book.adds("1", heads.after("tick"))
    def counted(play):
        """Heads are counted."""
        return when(coin(play)["heads"], 1)

    @book.decides("2", steps.step_after("tick"))
    def until_tails(play):
        """The coin is flipped until it shows tails."""
        return always(if_(coin(play)["heads"], "tick", "end"))

    board = steps.laid_out(SimpleNamespace(givens={}, decisions=[Decision(coin, (), CHANCE, ("heads",), ("coin",))]))
    grounding = Grounding(Setting(RuleSet("", book, steps=steps, says=""), board, "me", lambda _: True, lambda *_: ()))
    claims = [*(heads(grounding.play) == number for number in range(3)), is_cut_off(grounding.play)]
    assert [1 / odds(grounding.problem(), claim).chance for claim in claims] == [2, 4, 8, 8]


@pytest.mark.parametrize(
    ("edges", "laps", "problem"),
    [
        (LOOP, None, "say how often at most"),
        ([("a", "b"), ("a", "c")], None, "exactly one step with no way on, and it has b, c"),
        ([("a", "c"), ("b", "c")], None, "no path from 'a' to 'c' leads through b"),
    ],
)
def test_a_graph_that_no_play_could_follow_is_refused(edges, laps, problem):
    with pytest.raises(RuleError, match=problem):
        FlowGraph(edges, laps=laps)


def test_the_last_step_takes_no_decision_and_changes_no_state():
    ticks, setting = counting(2)
    with pytest.raises(RuleError, match="a step before the last"):
        setting.rules.steps.check_fit(ticks.after("end"))
    with pytest.raises(RuleError, match="the step 'tock', which the graph does not have"):
        setting.rules.steps.check_fit(Fact("stray", FLAG, ("when",), {"now": "tick", "later": "tock"}, ""))
    with pytest.raises(RuleError, match="play is over in the step 'end'"):
        counting(2, pick=Choice("pick", COUNT, (), "end", ""))


@pytest.mark.parametrize("graph", [StepGraph, FlowGraph])
@pytest.mark.parametrize(("is_played", "expected"), [(True, 12), (False, 3)])
def test_a_step_that_is_skipped_hands_on_the_state_that_it_got(graph, is_played, expected):
    score = State(
        "score", COUNT, (), "", starts=1, becomes={"b": lambda play: 5 * score(play)}, gains={"c": lambda _: 2}
    )
    book = Rulebook("")

    @book.adds("1", score.after("b"))
    def bonus(play):
        """It adds to what the state would have become."""
        return always(5)

    steps = graph(pairwise("abcd"), state=[score], only_if={("b",): lambda play: is_played})
    play = Play(RuleSet("", book, steps=steps, says=""), SimpleNamespace(givens={}, decisions=[]))
    assert (score(play), skipped_in(play), steps.bypasses()) == (expected, [] if is_played else ["b"], [("a", "c")])


@pytest.mark.parametrize(
    ("declared", "problem"),
    [
        ({"only_if": {("a", "c"): bool}}, "steps that follow one another"),
        ({"only_if": {"ab": bool}}, "give a tuple"),
        ({"state": [State("score", COUNT, (), "", starts=0, gains={"z": bool})]}, "score_after_z needs"),
    ],
)
def test_a_declaration_that_does_not_fit_the_steps_is_refused(declared, problem):
    with pytest.raises(RuleError, match=problem):
        StepGraph(pairwise("abc"), **declared)
