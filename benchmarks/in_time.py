"""How long after its time-out `best` gives its move, on boards with everything open.

python -m benchmarks.in_time [SIZE ...] [--boards N] [--timeout SECONDS]
"""

import argparse
import resource
import time
from statistics import median

import cardproof
from benchmarks.abilities import board, print_heading
from benchmarks.boards import Question
from benchmarks.race import print_row

TRICK = {"types": ["instant"], "cost": "{G}", "text": "Target creature gets +3/+3 until end of turn."}


def plain(question: Question) -> Question:
    for side in ("attacker", "defender"):
        for creature in question[side]["battlefield"]:
            creature.pop("text", None)
            creature["keywords"] = [each for each in creature["keywords"] if each not in ("battle cry", "bushido 1")]
    return question


def with_everything(question: Question) -> Question:
    for side in ("attacker", "defender"):
        question[side] |= {"hand": [{"name": "Surge", **TRICK}], "mana": "{G}"}
    return question | {"turns": 2}


KINDS = {"plain": plain, "abilities": lambda question: question, "with hands and the counter-attack": with_everything}


def seconds_for(question: Question, timeout: float) -> float:
    start = time.process_time()
    answer = cardproof.ask(question | {"ask": "best"}, timeout=timeout)
    assert answer.choices or answer.best_so_far, "there is no move"
    return time.process_time() - start


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sizes", nargs="*", type=int, default=(4, 8, 12), help="creatures a side")
    parser.add_argument("--boards", type=int, default=5, help="boards of each size and kind")
    parser.add_argument("--timeout", type=float, default=0.001)
    options = parser.parse_args()
    for kind in KINDS.values():  # to load the grammar and the rules
        seconds_for(kind(board(6, 0)), 0.1)
    print_heading("board", *KINDS)
    for size in options.sizes:
        seeds = range(options.boards)
        runs = ([seconds_for(kind(board(size, seed)), options.timeout) for seed in seeds] for kind in KINDS.values())
        print_row(f"{size}×{size}", *(f"{median(each):.2f} / {max(each):.2f}" for each in runs))
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


if __name__ == "__main__":
    main()
