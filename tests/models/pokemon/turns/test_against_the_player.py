"""cardproof and the brute-force player agree on seeded turns. CARDPROOF_SEEDS=2000 makes the same tests a long run."""

import json
import os
import random
from functools import cache

import pytest

import cardproof
from cardproof.solver.analyses import unsat_core
from tests.models.pokemon.turns.boards import FEATURED, RECORDS, random_case
from tests.models.pokemon.turns.search import chance, guaranteed, outcomes

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", "8")))
MOST_PROVISIONAL = 1 / 8

LEAD = 'prizes_taken["attacker"] - prizes_taken["defender"]'
DEFAULT_GOALS = {
    "attacker": ['max winner == "attacker"', 'min winner == "defender"', f"max {LEAD}", "max damage"],
    "defender": ['min winner == "attacker"', 'max winner == "defender"', f"min {LEAD}", "min damage"],
}
SIDES = ["attacker", "attacker", "defender"]
SHARED_KEYS = ("attacked", "damage", "discarded", "prizes_taken", "winner")


def measures_of(question):
    """What goals and claims are made of: each expression, and its value in an outcome of the player's."""

    def of(key, name):
        return f'{key}["{name}"]', lambda outcome: outcome[key][name]

    sides = ("attacker", "defender")
    names = [each["name"] for side in sides for each in (question[side]["active"], *question[side]["bench"])]
    return {
        "attacked": lambda outcome: outcome["attacked"],
        "damage": lambda outcome: outcome["damage"],
        "discarded": lambda outcome: outcome["discarded"],
        'winner == "attacker"': lambda outcome: outcome["winner"] == "attacker",
        'winner == "defender"': lambda outcome: outcome["winner"] == "defender",
        'winner == "draw"': lambda outcome: outcome["winner"] == "draw",
        LEAD: lambda outcome: outcome["prizes_taken"]["attacker"] - outcome["prizes_taken"]["defender"],
        **dict(of("prizes_taken", side) for side in sides),
        **dict(of(key, name) for key in ("remaining", "knocked_out") for name in names),
    }


class Trial:
    """One seeded board, the player's tree of it, and cardproof to ask about it."""

    def __init__(self, seed, cards):
        rng = random.Random(seed)
        case = random_case(rng, FEATURED[seed * 37 % len(FEATURED)], whole_turn=seed % 5 != 4)
        self.question, self.tree, self.cards = case.question, case.tree, cards
        self.outcomes = outcomes(self.tree)
        self.measures = measures_of(self.question)
        self.values = {name: {int(of(each)) for each in self.outcomes} for name, of in self.measures.items()}
        self.varying = [name for name, values in self.values.items() if len(values) > 1] or ["damage"]

    def ask(self, verb, **more):
        return cardproof.ask({**self.question, "ask": verb, **more}, cards=self.cards).to_dict()

    def firmly(self, verb, **more):
        answer = self.ask(verb, **more)
        if answer["provisional"]:
            pytest.skip("the answer is provisional")
        return answer

    def some_measures(self, rng, count):
        return rng.sample(self.varying, min(count, len(self.varying)))

    def claim(self, rng, count):
        """Values that the measures each have in some play, though perhaps in none together."""
        wanted = {name: rng.choice(sorted(self.values[name])) for name in self.some_measures(rng, count)}
        text = " and ".join(f"({name}) == {value}" for name, value in wanted.items())
        return text, lambda outcome: all(self.measures[name](outcome) == value for name, value in wanted.items())

    def score(self, goals, outcome):
        return [self.measures[goal[4:]](outcome) * (1 if goal.startswith("max") else -1) for goal in goals]

    def like(self, shown):
        """The player's outcomes that an answer's could be. A card that stayed in hand is in none of the player's."""
        return [
            outcome
            for outcome in self.outcomes
            if all(shown[key] == outcome[key] for key in SHARED_KEYS)
            and all(outcome[key].items() <= shown[key].items() for key in ("remaining", "knocked_out"))
            and {name for name, is_in_play in shown["in_play"].items() if is_in_play}
            == {name for name, is_out in outcome["knocked_out"].items() if not is_out}
        ]

    def assert_is_a_play(self, answer):
        assert self.like(answer["outcome"]), "no play of the player's has this outcome"
        again = self.ask("resolve", choices=answer["choices"])
        assert (again["status"], again["outcome"]) == ("resolved", answer["outcome"])


@pytest.fixture(scope="module")
def trial_of(tmp_path_factory):
    cards = tmp_path_factory.mktemp("cards") / "invented.json"
    cards.write_text(json.dumps(RECORDS))
    return cache(lambda seed: Trial(seed, cards))


@pytest.fixture(autouse=True)
def _without_reasons(monkeypatch):
    """Only verdicts are compared, and to pare down `because` takes longer than to reach them."""
    monkeypatch.setattr(unsat_core, "MAX_SECONDS", 0)


@pytest.fixture(params=SEEDS)
def trial(request, trial_of):
    return trial_of(request.param)


@pytest.fixture
def rng(request):
    return random.Random(request.node.name)


def test_best_with_the_default_goals_and_their_tie_break(rng, trial):
    side = rng.choice(SIDES)
    goals = DEFAULT_GOALS[side]

    def score(outcome):
        return [*trial.score(goals, outcome), outcome["damage_left"] * (1 if side == "attacker" else -1)]

    best = guaranteed(trial.tree, side, score)
    answer = trial.firmly("best", **{"as": side})
    assert answer["values"] == [trial.measures[goal[4:]](answer["outcome"]) for goal in goals]
    assert trial.score(goals, answer["outcome"]) == best[:-1]
    trial.assert_is_a_play(answer)
    assert best in map(score, trial.like(answer["outcome"]))


def test_best_with_given_goals_and_a_requirement(rng, trial):
    side = rng.choice(SIDES)
    goals = [f"{rng.choice(['max', 'min'])} {name}" for name in trial.some_measures(rng, rng.randint(1, 3))]
    required, holds = trial.claim(rng, 1) if rng.random() < 0.3 else (None, lambda outcome: True)
    is_sure, best = guaranteed(trial.tree, side, lambda outcome: (holds(outcome), trial.score(goals, outcome)))
    answer = trial.firmly({"best": goals}, require=[required] if required else [], **{"as": side})
    assert answer["status"] == ("optimal" if is_sure else "impossible")
    if is_sure:
        assert answer["values"] == [trial.measures[goal[4:]](answer["outcome"]) for goal in goals]
        assert (holds(answer["outcome"]), trial.score(goals, answer["outcome"])) == (True, best)
        trial.assert_is_a_play(answer)


def test_can_finds_a_play_exactly_when_there_is_one(rng, trial):
    claim, holds = trial.claim(rng, 3)
    answer = trial.firmly({"can": claim})
    assert answer["status"] == ("possible" if any(map(holds, trial.outcomes)) else "impossible")
    if answer["status"] == "possible":
        assert holds(answer["outcome"])
        trial.assert_is_a_play(answer)


def test_prove_finds_no_outcome_that_the_player_lacks(rng, trial):
    names = trial.some_measures(rng, 3)
    rows = sorted({tuple(int(trial.measures[name](outcome)) for name in names) for outcome in trial.outcomes})
    dropped = rows.pop(rng.randrange(len(rows))) if len(rows) > 1 and rng.random() < 0.3 else None
    cases = [" and ".join(f"({name}) == {value}" for name, value in zip(names, row, strict=True)) for row in rows]
    answer = trial.firmly({"prove": " or ".join(cases)})
    assert answer["status"] == ("refuted" if dropped else "proved"), answer.get("choices")
    if dropped:
        assert tuple(trial.measures[name](answer["outcome"]) for name in names) == dropped
        trial.assert_is_a_play(answer)


def test_the_odds_are_exact(rng, trial):
    """Of a few claims, the one is asked that hangs most on coins."""
    side = rng.choice(SIDES)
    odds = {claim: chance(trial.tree, side, holds) for claim, holds in (trial.claim(rng, 2) for _ in range(4))}
    claim = max(odds, key=lambda each: odds[each].denominator)
    assert trial.firmly({"odds": claim}, **{"as": side})["odds"] == str(odds[claim])


def test_few_answers_are_provisional(trial_of):
    doubted = [seed for seed in SEEDS if trial_of(seed).ask("best")["provisional"]]
    assert len(doubted) <= MOST_PROVISIONAL * len(SEEDS)
