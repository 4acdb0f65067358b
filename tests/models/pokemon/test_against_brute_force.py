"""CARDPROOF_SEEDS=2000 makes the same tests a long run."""

import os
import random
from itertools import product

import pytest

import cardproof
from tests.models.pokemon.boards import RULE_SETS, random_attack
from tests.models.pokemon.game_tree import chance, guaranteed, keeping, plays, tree

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", "25")))

LEAD = 'prizes_taken["attacker"] - prizes_taken["defender"]'
EVENTS = {
    "attacked": lambda outcome: outcome["attacked"],
    "damage >= 50": lambda outcome: outcome["damage"] >= 50,
    "damage == 40": lambda outcome: outcome["damage"] == 40,
    'knocked_out["D1"]': lambda outcome: outcome["knocked_out"]["D1"],
    'not knocked_out["D1"]': lambda outcome: not outcome["knocked_out"]["D1"],
    'in_play["A1"]': lambda outcome: outcome["in_play"]["A1"],
    'remaining["A1"] > remaining["D1"]': lambda outcome: outcome["remaining"]["A1"] > outcome["remaining"]["D1"],
    'prizes_taken["attacker"] > 0': lambda outcome: outcome["prizes_taken"]["attacker"] > 0,
    'promotes_first == "none"': lambda outcome: outcome["promotes_first"] == "none",
    'winner == "attacker"': lambda outcome: outcome["winner"] == "attacker",
    'winner == "defender"': lambda outcome: outcome["winner"] == "defender",
}
MEASURES = EVENTS | {
    "damage": lambda outcome: outcome["damage"],
    'remaining["A1"]': lambda outcome: outcome["remaining"]["A1"],
    'remaining["D1"]': lambda outcome: outcome["remaining"]["D1"],
    LEAD: lambda outcome: outcome["prizes_taken"]["attacker"] - outcome["prizes_taken"]["defender"],
}
DEFAULT_GOALS = {
    "attacker": ['max winner == "attacker"', 'min winner == "defender"', f"max {LEAD}", "max damage"],
    "defender": ['min winner == "attacker"', 'max winner == "defender"', f"min {LEAD}", "min damage"],
}
SIDES = ["attacker", "attacker", "defender"]

pytestmark = pytest.mark.parametrize("seed", SEEDS)


@pytest.fixture
def rng(request):
    return random.Random(request.node.name)


@pytest.fixture
def rules(seed):
    return RULE_SETS[seed % 2]


@pytest.fixture
def question(rng, rules):
    return random_attack(rng, rules)


def ask(question, verb, **more):
    return cardproof.ask({**question, "ask": verb, **more}).to_dict()


def signed(goals, values):
    return [value if goal.startswith("max") else -value for goal, value in zip(goals, values, strict=True)]


def some_of(rng, choices):
    """Part of a play's choices: keys are left out, and the coins cut short."""
    part = {key: value for key, value in choices.items() if rng.random() < 0.5}
    if "coins" in part:
        part["coins"] = part["coins"][: rng.randint(1, len(part["coins"]))]
    return part


def telling_event(rng, node):
    """An event that happens in some plays and not in others, if there is one."""
    outcomes = [outcome for _, outcome in plays(node)]
    return rng.choice([name for name, event in EVENTS.items() if len(set(map(event, outcomes))) > 1] or list(EVENTS))


def assert_best_agrees(question, node, verb, goals, required=None):
    def score(outcome):
        return required is None or EVENTS[required](outcome), signed(goals, [MEASURES[g[4:]](outcome) for g in goals])

    can_require, values = guaranteed(node, question["as"], score)
    answer = ask(question, verb, require=[required] if required else [])
    if not can_require:
        assert answer["status"] == "impossible"
        return
    assert signed(goals, answer["values"]) == values
    assert score(answer["outcome"]) == (True, values)
    assert (answer["choices"], answer["outcome"]) in plays(node)


def test_the_legal_plays_are_the_same(question):
    expected = plays(tree(question))
    answer = ask(question, {"plays": 12})
    assert [play for play in answer["plays"] if (play["choices"], play["outcome"]) not in expected] == []
    assert (len(answer["plays"]), answer["complete"]) == (min(len(expected), 12), len(expected) <= 12)


def test_best_with_the_default_goals(rng, question):
    question["as"] = rng.choice(SIDES)
    assert_best_agrees(question, tree(question), "best", DEFAULT_GOALS[question["as"]])


def test_ties_on_the_default_goals_leave_the_most_damage(rng, question):
    question["attack"]["after"] = [{"counters": 3, "to": "spread"}]
    question["attack"]["before"] = []
    side = question["as"] = rng.choice(SIDES)
    goals, sign = DEFAULT_GOALS[side], 1 if side == "attacker" else -1

    def score(outcome):
        left = sum(hp for name, hp in outcome["remaining"].items() if name.startswith("D"))
        return [*signed(goals, [MEASURES[goal[4:]](outcome) for goal in goals]), -sign * left]

    answer = ask(question, "best")
    assert score(answer["outcome"]) == guaranteed(tree(question), side, score)
    assert len(answer["values"]) == len(goals)


def test_an_answer_is_provisional_exactly_when_checkup_could_knock_out(rng, question):
    actives = [question[side]["active"] for side in ("attacker", "defender")]
    rng.choice(actives)["conditions"] = rng.sample(["poisoned", "burned"], rng.randint(1, 2))
    rng.choice(actives)["remaining"] = rng.choice([10, 20, 30])
    everyone = [*actives, *question["attacker"]["bench"], *question["defender"]["bench"]]
    at_checkup = {
        each["name"]: sum({"poisoned": 10, "burned": 20}.get(one, 0) for one in each.get("conditions", []))
        for each in everyone
    }
    could_knock_out = any(
        outcome["winner"] == "none" and outcome["in_play"][name] and outcome["remaining"][name] <= damage
        for _, outcome in plays(tree(question))
        for name, damage in at_checkup.items()
    )
    assert ask(question, {"prove": "damage >= 0"})["provisional"] == could_knock_out


def test_best_with_any_goals_requirement_and_given_choices(rng, question):
    node = tree(question)
    question |= {"as": rng.choice(SIDES), "choices": rng.choice([{}, some_of(rng, rng.choice(plays(node))[0])])}
    goals = [f"{rng.choice(['max', 'min'])} {name}" for name in rng.sample(list(MEASURES), rng.randint(1, 3))]
    required = rng.choice([None, telling_event(rng, node)])
    assert_best_agrees(question, keeping(node, question["choices"]), {"best": goals}, goals, required)


def test_can_and_prove_cover_every_play(rng, question):
    node = tree(question)
    event, required = telling_event(rng, node), telling_event(rng, node)
    cases = {EVENTS[event](outcome) for _, outcome in plays(node) if EVENTS[required](outcome)}
    verdict = "refuted" if False in cases else "proved" if cases else "impossible"
    assert ask(question, {"prove": event}, require=[required])["status"] == verdict
    assert ask(question, {"can": event}, require=[required])["status"] == (
        "possible" if True in cases else "impossible"
    )


def test_resolve_depends_exactly_when_the_open_choices_matter(rng, question):
    node = tree(question)
    given = some_of(rng, rng.choice(plays(node))[0])
    outcomes = [outcome for _, outcome in plays(keeping(node, given))]
    is_settled = all(outcome == outcomes[0] for outcome in outcomes)
    assert ask(question, "resolve", choices=given)["status"] == ("resolved" if is_settled else "depends")


def test_whole_choices_settle_the_outcome_and_an_answers_own_can_be_pasted_back(rng, question):
    choices, outcome = rng.choice(plays(tree(question)))
    answer = ask(question, "resolve", choices=choices)
    assert (answer["status"], answer["outcome"]) == ("resolved", outcome)
    again = ask(question, "resolve", choices=answer["choices"])
    assert (again["status"], again["outcome"], again["warnings"]) == ("resolved", outcome, answer["warnings"])


def unhindered(question):
    """The same attack, with nothing that could stop it."""
    attacker = question["attacker"]
    effects = [each for each in attacker["active"]["effects"] if not {"attack_coin", "cannot_attack"} & each.keys()]
    active = attacker["active"] | {"conditions": [], "effects": effects}
    attack = question["attack"] | {"cost": [], "only_if": None, "tails_cancels": False}
    return question | {"attacker": attacker | {"active": active}, "attack": attack}


def test_a_spread_or_targets_are_illegal_exactly_when_a_working_attack_cannot_have_them(rng, question):
    attack, defender = question["attack"], question["defender"]
    names = [each["name"] for each in [defender["active"], *defender["bench"]]]
    picks = rng.choices(names, k=rng.randint(1, 3))
    if rng.random() < 0.5:
        attack |= {"before": [], "after": [{"counters": 2, "to": "spread", "among": "bench"}], "bonus": []}
        given = {"spread": {name: picks.count(name) for name in picks}}
    else:
        attack |= {"bench_damage": 20, "bench_targets": rng.randint(1, 2)}
        given = {"bench_targets": sorted(set(picks))}
    is_illegal = keeping(tree(unhindered(question)), given) is None
    assert (ask(question, "resolve", choices=given)["status"] == "illegal") == is_illegal


@pytest.mark.parametrize("flips", [None, 4, "until tails"])
def test_the_odds_are_exact(rng, rules, flips):
    question = random_attack(rng, rules, flips) | {"as": rng.choice(SIDES)}
    node = tree(question)
    event = telling_event(rng, node)
    made, _ = rng.choice(plays(node))
    given = {key: value for key, value in some_of(rng, made).items() if key in ("optional", "bench_targets")}
    given["coins"] = made.get("coins", [])[: rng.choice([0, 0, 1, 2, 3])]
    expected = chance(keeping(node, given), question["as"], EVENTS[event])
    assert ask(question, {"odds": event}, choices=given)["odds"] == str(expected)


def test_unknowns_are_covered_by_prove_and_picked_by_best_and_odds(rng, question):
    attack, defender = question["attack"], question["defender"]["active"]
    defender |= {"hp": 100, "prizes": 2}
    tags = defender["tags"] = [tag for tag in defender["tags"] if "V" not in tag]
    trees = {}
    for damage, remaining, extra in product([0, 10, 20, 30], [30, 40], ([], ["V"])):
        attack["damage"] = damage
        defender |= {"remaining": remaining, "tags": tags + extra}
        trees[damage, remaining, bool(extra)] = tree(question)
    attack["damage"] = "0..30"
    defender |= {"remaining": "25..45", "tags": tags, "maybe": ["V"]}

    best = max((guaranteed(node, "attacker", MEASURES[LEAD]), -damage) for (damage, *_), node in trees.items())
    assert ask(question, {"best": [f"max {LEAD}", "max -base_damage"]})["values"] == list(best)
    event, side = telling_event(rng, trees[20, 30, True]), rng.choice(SIDES)
    best_chance = max(chance(node, side, EVENTS[event]) for node in trees.values())
    assert ask(question | {"as": side}, {"odds": event})["odds"] == str(best_chance)
    most = max(outcome["damage"] for node in trees.values() for _, outcome in plays(node))
    assert ask(question, {"can": f"damage == {most}"})["status"] == "possible"
    assert ask(question, {"prove": f"damage <= {most}"})["status"] == "proved"
