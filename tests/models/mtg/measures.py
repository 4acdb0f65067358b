"""Goals as the product reads them and as the brute-force player scores them."""

import os

import cardproof
from tests.models.mtg.trees import guaranteed, plays

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", "25")))

MEASURES = {
    "lethal": lambda outcome: outcome["lethal"],
    "lethal_early": lambda outcome: outcome["lethal_early"],
    "player_damage": lambda outcome: outcome["player_damage"],
    "poison": lambda outcome: outcome["poison"],
    "kills": lambda outcome: outcome["kills"],
    "losses": lambda outcome: outcome["losses"],
    "kill_value": lambda outcome: outcome["kill_value"],
    "loss_value": lambda outcome: outcome["loss_value"],
    "loss_value - kill_value": lambda outcome: outcome["loss_value"] - outcome["kill_value"],
    "kill_value - loss_value": lambda outcome: outcome["kill_value"] - outcome["loss_value"],
    'damage["A0"]': lambda outcome: outcome["damage"]["A0"],
    'life_gained["attacker"]': lambda outcome: outcome["life_gained"]["attacker"],
    "player_damage > 1": lambda outcome: outcome["player_damage"] > 1,
}
DEFAULT_GOALS = {
    "attacker": ["max lethal", "max lethal_early", "max player_damage", "max kill_value", "min loss_value"],
    "defender": ["min lethal", "max loss_value - kill_value", "min player_damage"],
}


def random_goals(rng, how_many):
    return [f"{rng.choice(['max', 'max', 'min'])} {name}" for name in rng.sample(list(MEASURES), how_many)]


def signed(goals, values):
    return [value if goal.startswith("max") else -value for goal, value in zip(goals, values, strict=True)]


def assert_best_agrees(question, tree, goals, required=None):
    def score(outcome):
        meets = required is None or bool(MEASURES[required](outcome))
        return meets, signed(goals, [MEASURES[goal[4:]](outcome) for goal in goals])

    can_require, values = guaranteed(tree, question["as"], score)
    answer = cardproof.ask({**question, "require": [required] if required else []}).to_dict()
    if not can_require:
        assert answer["status"] == "impossible"
        return
    assert signed(goals, answer["values"]) == values
    assert (answer["choices"], answer["outcome"]) in plays(tree)
