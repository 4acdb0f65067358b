"""The state that combat carries along, and the room that it leaves for further steps."""

import random
from dataclasses import replace
from itertools import pairwise

import pytest

import cardproof
from cardproof.models.mtg import fields
from cardproof.models.mtg.facts import ATTACKS, BLOCKS, END
from cardproof.models.mtg.rules import steps
from cardproof.plugin import FlowGraph, Rulebook, RuleSet, StepGraph, always, count, if_, when
from cardproof.queries.questions.question import read_question
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.search.solve import recording_routes, solve
from cardproof.solver.search.stepwise import Stepwise
from tests.models.mtg.boards import random_open_combat

COMBAT = steps.STEPS
DECLARED = {"state": COMBAT.state, "only_if": COMBAT.only_if}


def with_steps(question, graph, book=()):
    setting = read_question({"game": "mtg", **question}).setting
    rules = RuleSet("more", [*setting.rules.rules.values(), *book], steps=graph, says="")
    return replace(
        setting, rules=rules, board=graph.laid_out(setting.board) if isinstance(graph, FlowGraph) else setting.board
    )


def by_z3(setting, goals):
    grounding = Grounding(setting)
    return grounding.replay(solve(grounding.problem(goals=goals(grounding.play))))


def by_alpha_beta(setting, goals):
    return Stepwise(setting).best_line(lambda play: ([], goals(play))).play


def test_a_trigger_is_one_more_step_and_no_other_rule_needs_to_know():
    order, book = list(COMBAT.rank), Rulebook("")
    order.insert(order.index(BLOCKS) + 1, "triggers")

    @book.adds("ping", steps.marked.after("triggers"))
    def ping(play, creature):
        """Each blocker is dealt 1 damage."""
        return when(creature in play.board.blockers, 1)

    @book.adds("drain", steps.life.after("triggers"))
    def drain(play, side):
        """The defender loses 2 life."""
        return when(side == "defender", -2)

    question = {"attackers": ["4/4 trample"], "blockers": ["1/3"], "defender": {"life": 4}}
    setting = with_steps(question, StepGraph(pairwise(order), **DECLARED), book)
    play = by_z3(setting, lambda play: [fields.damage(play, "player")])
    assert (fields.damage(play, "player"), fields.is_dead(play, "B1"), fields.lethal(play)) == (2, True, True)


@pytest.mark.parametrize("route", [by_z3, by_alpha_beta])
def test_a_second_combat_is_one_more_edge_and_starts_where_the_first_ended(route):
    edges = [*COMBAT.graph.edges, (END, ATTACKS), (END, "over")]
    graph, book = FlowGraph(edges, **DECLARED, laps=2), Rulebook("")

    @book.decides("again", graph.step_after(END))
    def again(play):
        """Combat follows combat until the game is over."""
        return always(if_(steps.is_game_over(play), "over", ATTACKS))

    # The Wall dies in the first combat and 1 tramples over. In the second all 4 do.
    question = {"attackers": ["4/4 trample"], "blockers": ["Wall 2/3"], "defender": {"life": 5}}
    play = route(with_steps(question, graph, book), lambda play: [count([fields.lethal(play)])])
    assert (steps.life(play, "defender"), fields.lethal(play)) == (0, True)
    assert (steps.marked(play, "A1"), fields.is_dead(play, "Wall")) == (2, True)


def test_the_hints_for_open_blocks_serve_a_flow_graph_too():
    def goals(play):
        return [count([fields.lethal(play)]), fields.damage(play, "player")]

    routes = set()
    for seed in range(6):
        question = random_open_combat(random.Random(seed), "2024-11-08")
        with recording_routes() as taken:
            flowing = by_z3(with_steps(question, FlowGraph(COMBAT.graph.edges, **DECLARED)), goals)
        routes.update(taken)
        assert goals(flowing) == goals(by_z3(with_steps(question, COMBAT), goals))
    assert "pairing" in routes


@pytest.fixture
def under(saved):
    def ask(changes, **question):
        return cardproof.ask({"game": "mtg", "rules": str(saved(f"game: mtg\n{changes}", "house.yaml")), **question})

    return ask


def test_a_rule_can_read_the_facts_of_a_step_that_was_skipped(under):
    value = '\'marked_damage[creature, "first"] if step == "regular" else 0\''
    changes = f"replace: [{{id: 510.1a, says: It deals what it has suffered., value: {value}}}]"
    assert under(changes, attackers=[{"power": 1, "toughness": 5, "damage": 3}]).outcome.player_damage == 3


def test_a_step_that_is_skipped_changes_nothing(under):
    changes = 'replace: [{id: "510.2", says: One more is dealt., value: "assigned[source, recipient, step] + 1"}]'
    outcome = under(changes, attackers=["2/2"], defender={"life": 9}).outcome
    assert (outcome.player_damage, outcome.life["defender"]) == (3, 6)


def test_whether_a_creature_is_dead_does_not_hang_on_whether_it_is_in_combat(under):
    board = {"attackers": ["1/5 first strike, deathtouch"], "blockers": ["2/2"]}
    fights_on = under('replace: [{id: "506.4", says: The dead fight on., value: true}]', **board).outcome
    assert (fights_on.dies["B1"], fights_on.damage["A1"]) == (True, 2)
    all_flee = 'replace: [{id: "506.4", says: All flee., value: \'step == "first"\'}]'
    assert under(all_flee, **board).outcome.dies == {"A1": False, "B1": True}
