"""Boards with abilities, against the brute-force player. CARDPROOF_SEEDS=2000 makes this a long run."""

import os

import pytest

import cardproof
from cardproof.solver.analyses import unsat_core
from tests.models.mtg.whole_boards.agreement import disagreements, pasted_back
from tests.models.mtg.whole_boards.boards import best_question, claim_question, random_board

SEEDS = range(int(os.environ.get("CARDPROOF_SEEDS", "12")))


@pytest.mark.parametrize("ask", [best_question, claim_question], ids=["best", "claim"])
@pytest.mark.parametrize("seed", SEEDS)
def test_the_answer_is_the_brute_force_players_and_its_play_can_be_pasted_back(seed, ask, monkeypatch):
    monkeypatch.setattr(unsat_core, "MAX_SECONDS", 0)  # brute force has no reasons to compare
    board, turn = random_board(seed)
    question = ask(seed, board, turn)
    answer = cardproof.ask(question).to_dict()
    assert disagreements(question, turn, answer) == [], question
    if "outcome" in answer:
        replay = cardproof.ask(pasted_back(question, answer)).to_dict()
        assert (replay["status"], replay.get("outcome")) == ("resolved", answer["outcome"]), question
