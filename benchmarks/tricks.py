"""The boards of benchmarks.abilities with hands and the counter-attack, and whether larger ones give a move in time.

python -m benchmarks.tricks [SIZE ...] [--boards N] [--cap SECONDS] [--alone] [--hurried [SIZE ...]]
"""

import random
import time
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

import cardproof
from benchmarks.abilities import GOALS, TIMINGS, board, options_of, print_heading, timed
from benchmarks.boards import Question
from benchmarks.race import print_row

TIMEOUTS = (0.1, 1)
MANA = "{G}{G}{R}"
INSTANTS = [
    ("{G}", "Target creature gets +3/+3 until end of turn."),
    ("{1}{G}", "Target creature gets +2/+2 and gains trample until end of turn."),
    ("{R}", "Target creature gets +1/+0 and gains first strike until end of turn."),
    ("{2}{R}", "Creatures you control get +2/+0 until end of turn."),
    ("{R}", "~ deals 2 damage to any target."),
    ("{1}{R}", "~ deals 4 damage to target creature."),
    ("{1}{G}", "Target creature you control fights target creature you don't control."),
    ("{1}{G}{G}", "Destroy target attacking creature."),
    ("{G}{R}", "Return target creature to its owner's hand."),
    ("{G}", "Prevent all combat damage that would be dealt this turn."),
]


class Setting(NamedTuple):
    hands: bool = False
    could_have: bool = False
    turns: int = 1


SETTINGS = {
    "the counter-attack": Setting(turns=2),
    "an instant in each hand": Setting(hands=True),
    "any of ten instants": Setting(could_have=True),
    "both hands and the counter-attack": Setting(hands=True, turns=2),
}
HARDEST = Setting(hands=True, turns=2)


def instant(name: str, cost: str, text: str) -> dict[str, object]:
    return {"name": name, "types": ["instant"], "cost": cost, "text": text}


def with_tricks(setting: Setting, size: int, seed: int) -> Question:
    rng = random.Random(f"tricks {size} {seed}")
    question = board(size, seed) | {"turns": setting.turns}
    if setting.hands:
        for side in ("attacker", "defender"):
            question[side] |= {"hand": [instant(f"Trick {side[0].upper()}", *rng.choice(INSTANTS))], "mana": MANA}
    if setting.could_have:
        cards = [instant(f"Trick {n}", *each) for n, each in enumerate(INSTANTS)]
        question["defender"] |= {"could_have": cards, "mana": MANA}
    if setting.turns == 2:
        question["ask"] = {"best": [*GOALS[:-1], "min lethal_back", GOALS[-1]]}
    return question


def in_a_hurry(questions: Sequence[Question], timeout: float) -> tuple[str, str]:
    """How many come back with a move, and the worst overrun."""
    moves, overrun = 0, 0.0
    for question in questions:
        start = time.perf_counter()
        answer = cardproof.ask(question, timeout=timeout).to_dict()
        overrun = max(overrun, time.perf_counter() - start - timeout)
        moves += bool((answer.get("best_so_far") or answer).get("choices"))
    return f"{moves} of {len(questions)}", f"{overrun * 1000:.0f} ms"


def main() -> None:
    parser = options_of(__doc__, [4])
    parser.add_argument("--hurried", nargs="*", type=int, default=[4, 6, 8, 10], help="sizes to ask with a timeout")
    options = parser.parse_args()
    print_heading("board", "with", *TIMINGS, "cardproof, peak memory")
    for size in options.sizes:
        for name, setting in SETTINGS.items():
            ours, cells = timed(partial(with_tricks, setting), size, options, time.process_time)
            print_row(f"{size}×{size}", name, *cells, f"{ours.megabytes:.0f} MB")

    print("\nWith both hands and the counter-attack:\n")
    cardproof.ask(with_tricks(HARDEST, 2, -1))  # A bot has done its imports before its first move.
    print_heading("board", *(f"{cell} at {timeout} s" for timeout in TIMEOUTS for cell in ("moves", "worst overrun")))
    for size in options.hurried:
        questions = [with_tricks(HARDEST, size, seed) for seed in range(options.boards)]
        print_row(f"{size}×{size}", *(cell for timeout in TIMEOUTS for cell in in_a_hurry(questions, timeout)))


if __name__ == "__main__":
    main()
