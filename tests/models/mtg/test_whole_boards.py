"""Whole boards, with spells and without, against the brute-force player. CARDPROOF_SEEDS=2000 makes this a long run."""

import os

import pytest

import cardproof
from cardproof.queries.answering import answer_builder
from cardproof.solver.analyses.unsat_core import Reasons
from tests.models.mtg.whole_boards.agreement import disagreements, pasted_back
from tests.models.mtg.whole_boards.boards import best_question, claim_question, random_board
from tests.models.mtg.whole_boards.tricks import random_tricks

SEEDS = int(os.environ.get("CARDPROOF_SEEDS", "0"))
DEALS = [(deal, seed) for deal, few in [(random_board, 12), (random_tricks, 8)] for seed in range(SEEDS or few)]
ASKS = [best_question, claim_question]


@pytest.fixture(autouse=True)
def _without_reasons(monkeypatch):
    """Brute force has none to compare, and they take longer than the verdicts."""
    monkeypatch.setattr(answer_builder, "why_not_promptly", lambda *_: Reasons((), minimal=False))


@pytest.mark.parametrize(("deal", "seed"), DEALS)
def test_the_answer_is_the_brute_force_players_and_its_play_can_be_pasted_back(seed, deal):
    board, turn = deal(seed)
    for question in (ask(seed, board, turn) for ask in ASKS):
        answer = cardproof.ask(question).to_dict()
        assert disagreements(question, turn, answer) == [], question
        if "outcome" in answer:
            replay = cardproof.ask(pasted_back(question, answer)).to_dict()
            assert (replay["status"], replay.get("outcome")) == ("resolved", answer["outcome"]), question
