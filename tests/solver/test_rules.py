"""The core on a game that it has never heard of: pick a number, and rules say what it scores."""

from types import SimpleNamespace

import pytest

from cardproof.solver.ground.grounding import Grounding, ReplayError
from cardproof.solver.ground.setting import Setting
from cardproof.solver.ground.undecided import faults_reached
from cardproof.solver.rules.facts import Choice, Decision, Fact
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulebook import Rule, always, when
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.rules.steps import RuleError, StepGraph
from cardproof.solver.search.solve import solve
from cardproof.solver.terms.logic import if_
from cardproof.solver.terms.sorts import COUNT

STEPS = StepGraph([("pick", "score")])
pick = Choice("pick", COUNT, (), "pick", "The number.")
score = Fact("score", COUNT, (), "score", "What it is worth.")
BOARD = SimpleNamespace(givens={}, decisions=[Decision(pick, (), "me", ("n",), ("pick",))])


def scoring(id, applies, value, *overrides):
    return Rule(id, "test", id, score, lambda play: when(applies(pick(play)["n"]), value), overrides)


UP_TO_NINE = Rule("limit", "test", "limit", pick, lambda play: always(pick(play)["n"] <= 9))
ANY = scoring("any", lambda n: True, 1)
HIGH = scoring("high", lambda n: n >= 5, 2, "any")


def rule_set(*rules):
    return RuleSet("test", [UP_TO_NINE, *rules], steps=STEPS, says="")


def ground(rules):
    return Grounding(Setting(rules, BOARD, "me", lambda play: True, lambda play, decisions: ()))


def fault_in(*rules, needed=score):
    grounding = ground(rule_set(*rules))
    fault = next(faults_reached(grounding, [needed(grounding.play)]), None)
    return fault and [rule.id for rule in fault.rules]


def best(rules):
    grounding = ground(rules)
    play = grounding.replay(solve(grounding.problem(goals=[score(grounding.play)])))
    return pick(play)["n"], score(play), play.decider(score, ()).id


def test_overrides_are_transitive():
    rules = [ANY, HIGH, scoring("two", lambda n: n == 2, 7, "high")]
    assert best(rule_set(*rules)) == (2, 7, "two")
    assert fault_in(*rules) is None


def test_rules_that_disagree_with_no_override_are_a_conflict():
    assert fault_in(ANY, HIGH, scoring("seven", lambda n: n == 7, 3, "any")) == ["high", "seven"]


def test_rules_that_agree_or_never_meet_in_a_legal_play_are_none():
    assert fault_in(ANY, HIGH, scoring("seven", lambda n: n == 7, 2, "any")) is None
    assert fault_in(ANY, HIGH, scoring("far", lambda n: n * n == 100, 3, "any")) is None


def test_no_rule_is_a_gap_only_where_the_fact_is_needed():
    only_high = scoring("high", lambda n: n >= 5, 2)
    assert fault_in(only_high) == []
    assert fault_in(only_high, needed=lambda play: if_(pick(play)["n"] > 6, score(play), 0)) is None
    assert fault_in(only_high, needed=lambda play: (pick(play)["n"] > 6) & (score(play) > 0)) is None
    assert fault_in(only_high, needed=lambda play: (pick(play)["n"] > 3) & (score(play) > 0)) == []


def test_a_revision_shares_unchanged_rules_and_drops_overrides_of_removed_ones():
    base = rule_set(ANY, HIGH)
    revised = base.revised("next", says="", remove=["any"], add=[scoring("low", lambda n: n < 5, 9)])
    assert revised.rules["limit"] is base.rules["limit"]
    assert revised.rules["high"].overrides == ()
    assert (best(base), best(revised)) == ((5, 2, "high"), (0, 9, "low"))


def test_replay_refuses_a_play_that_breaks_a_rule():
    grounding = ground(rule_set(ANY))
    with pytest.raises(ReplayError, match="breaks rule limit"):
        grounding.replay(dict.fromkeys(grounding.problem().variables, 10))


@pytest.mark.parametrize(
    ("rules", "said"),
    [
        ([ANY, Rule("peek", "", "", pick, lambda play: always(score(play) > 0))], "does not come before it"),
        ([Rule("self", "", "", score, lambda play: always(score(play)))], "depends on itself"),
        ([scoring("any", lambda n: True, 1, "high"), HIGH], "in a circle"),
        ([HIGH], "overrides any, which is no rule"),
        ([ANY, ANY], "2 rules with the id any"),
    ],
)
def test_a_badly_built_rule_set_is_an_error(rules, said):
    with pytest.raises(RuleError, match=said):
        best(rule_set(*rules))


def test_steps_may_not_run_in_a_circle():
    with pytest.raises(RuleError, match="circle"):
        StepGraph([("a", "b"), ("b", "a")])


def test_a_play_takes_its_mode_by_the_names_that_plug_ins_use():
    assert score(Play(rule_set(), BOARD, lenient=True, keeps=None)) == 0
    with pytest.raises(TypeError, match="lenent"):
        Play(rule_set(), BOARD, lenent=True)
