"""`diff` never says `same` of an edit that random boards tell apart. CARDPROOF_SEEDS=100 makes it a long run.

The boards come first, since to prove `same` takes far longer than to find that an edit has no case among them.
"""

import json
import os
import random

import pytest

from cardproof import QuestionError, ask, diff
from cardproof.models.kit.registry import find_game, find_rules
from tests.models.duelmasters.boards import random_board
from tests.models.mtg.boards import random_combat, random_open_combat
from tests.models.pokemon.boards import random_attack
from tests.models.vision.boards import random_situation
from tests.queries.verifying.edits import random_edit

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", "2")))
BOARDS_AN_EDIT = 25
MAKERS = {
    "mtg": [random_combat, random_open_combat],
    "pokemon": [random_attack],
    "vision": [random_situation],
    "duelmasters": [random_board],
}


def what_can_happen(question, rules):
    """Where there are too many plays to list, what the asker can make sure of."""
    listed = ask(question | {"rules": rules, "ask": {"plays": 6}})
    if listed.complete is not False:
        return listed.status, {repr(each.outcome) for each in listed.plays}
    best = ask(question | {"rules": rules, "ask": "best"})
    return best.status, best.values


def board_that_tells_apart(rng, name, old, new):
    for _ in range(BOARDS_AN_EDIT):
        question = rng.choice(MAKERS[name])(rng, old)
        try:
            before = what_can_happen(question, old)
        except QuestionError:
            continue
        if before != what_can_happen(question, new):
            return question
    return None


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("name", MAKERS)
def test_an_edit_that_changes_play_is_never_the_same(name, seed, saved):
    rng, game = random.Random(f"{name} {seed}"), find_game(name)
    for _ in range(30):
        edit = random_edit(rng, game, find_rules(game))
        revision = saved(json.dumps({"game": name, "replace": [edit]}), "edited.json")
        try:
            if board := board_that_tells_apart(rng, name, game.default_rules, revision):
                report = diff(name, game.default_rules, revision)
                break
        except QuestionError:  # the edit is ill-typed, or reads what some board lacks
            continue
    else:
        pytest.fail("no edit changed play")
    assert report.status != "same", (edit, board)
