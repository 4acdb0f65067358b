"""Open attacks and blocks among creatures with abilities, beside the tests' brute-force player.

python -m benchmarks.abilities [SIZE ...] [--boards N] [--cap SECONDS] [--alone]
"""

import argparse
import random
import time
from collections.abc import Callable, Sequence

from benchmarks.boards import Question
from benchmarks.race import CARDPROOF, Clock, Run, print_row, race, shown
from tests.models.mtg.whole_boards.agreement import verdict
from tests.models.mtg.whole_boards.player import Turn

RIVALS = {"cardproof": CARDPROOF, "brute force": "benchmarks.abilities:by_brute_force"}
MOST_FOR_BRUTE_FORCE = 4
TIMINGS = ("cardproof, median", "slowest", "brute force, median", "ratio")
GOALS = ["max lethal", "min attacker_loses", 'max 3 * (kill_value - loss_value) - life["defender"]']
KEYWORDS = ["first strike", "trample", "deathtouch", "lifelink", "flying"]
ABILITIES = [
    {"text": "Other creatures you control get +1/+1."},
    {"text": "When this creature dies, it deals 1 damage to any target."},
    {"keywords": ["battle cry"]},
    {"keywords": ["bushido 1"]},
]


def board(size: int, seed: int) -> Question:
    rng = random.Random(f"{size} {seed}")

    def creature(name: str) -> dict[str, object]:
        entry = {"name": name, "power": rng.randint(1, 5), "toughness": rng.randint(1, 5), "value": rng.randint(1, 4)}
        ability = rng.choice(ABILITIES) if rng.random() < 0.3 else {}
        return {
            **entry,
            **ability,
            "keywords": [*ability.get("keywords", ()), *rng.sample(KEYWORDS, rng.random() < 0.4)],
        }

    def player(letter: str) -> dict[str, object]:
        return {"life": rng.randint(6, 20), "battlefield": [creature(f"{letter}{n}") for n in range(size)]}

    return {"game": "mtg", "attacker": player("A"), "defender": player("B"), "turns": 1, "ask": {"best": GOALS}}


def by_brute_force(question: Question) -> list[int]:
    return verdict(question | {"as": "attacker"}, Turn(question))["values"]


def beside(ours: Run, theirs: Run | None, cap: float) -> tuple[str, str]:
    """The brute-force player's median, and how many times ours that is."""
    if theirs is None:
        return "not run", "–"
    if ours.median > cap:
        return shown(theirs.median, cap), "–"
    times = min(theirs.median, cap) / ours.median
    ratio = f"{times:.0f}" if times >= 10 else f"{times:.2g}"
    return shown(theirs.median, cap), ratio if theirs.median <= cap else f"over {ratio}"


def options_of(description: str | None, sizes: Sequence[int]) -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description=description, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sizes", nargs="*", type=int, default=sizes, help="creatures a side")
    parser.add_argument("--boards", type=int, default=15, help="boards for each row")
    parser.add_argument("--cap", type=float, default=20, help="seconds for one board")
    parser.add_argument("--alone", action="store_true", help="without the brute-force player")
    return parser


def timed(
    deal: Callable[[int, int], Question], size: int, options: argparse.Namespace, clock: Clock = time.perf_counter
) -> tuple[Run, list[str]]:
    """Our run, and the cells under TIMINGS."""
    cap = options.cap
    rivals = RIVALS if size <= MOST_FOR_BRUTE_FORCE and not options.alone else {"cardproof": CARDPROOF}
    runs = race(rivals, deal(2, -1), [deal(size, seed) for seed in range(options.boards)], cap, clock)
    ours = runs["cardproof"]
    return ours, [shown(ours.median, cap), shown(max(ours.seconds), cap), *beside(ours, runs.get("brute force"), cap)]


def print_heading(*cells: str) -> None:
    print_row(*cells)
    print_row(*["---"] * len(cells))


def main() -> None:
    options = options_of(__doc__, range(3, 7)).parse_args()
    print_heading("board", *TIMINGS)
    for size in options.sizes:
        _, cells = timed(board, size, options)
        print_row(f"{size}×{size}", *cells)


if __name__ == "__main__":
    main()
