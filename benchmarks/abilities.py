"""Open attacks and blocks among creatures with abilities, beside the tests' brute-force player.

python -m benchmarks.abilities [SIZE ...] [--boards N] [--cap SECONDS]
"""

import argparse
import random

from benchmarks.boards import Question
from benchmarks.race import CARDPROOF, print_row, race, shown
from tests.models.mtg.whole_boards.agreement import verdict
from tests.models.mtg.whole_boards.player import Turn

RIVALS = {"cardproof": CARDPROOF, "brute force": "benchmarks.abilities:by_brute_force"}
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
    return verdict(question | {"as": "attacker"}, Turn(question, float("inf")))["values"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("sizes", nargs="*", type=int, default=range(3, 8), help="creatures a side")
    parser.add_argument("--boards", type=int, default=15, help="boards of each size")
    parser.add_argument("--cap", type=float, default=20, help="seconds for one board")
    options = parser.parse_args()
    rivals = dict(RIVALS)
    print_row("board", "cardproof, median", "slowest", "brute force, median", "ratio")
    print_row(*["---"] * 5)
    for size in options.sizes:
        runs = race(rivals, board(3, -1), [board(size, seed) for seed in range(options.boards)], options.cap)
        ours, theirs = runs["cardproof"], runs["brute force"].median if "brute force" in runs else None
        beside = (shown(theirs, options.cap), f"{theirs / ours.median:.1f}") if theirs else ("not run", "–")
        print_row(f"{size}×{size}", shown(ours.median, options.cap), shown(max(ours.seconds), options.cap), *beside)
        if theirs and 20 * theirs > options.cap:  # each size takes it over twenty times as long as the last
            del rivals["brute force"]


if __name__ == "__main__":
    main()
