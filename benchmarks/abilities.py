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
MOST_FOR_BRUTE_FORCE = 4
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
    parser.add_argument("sizes", nargs="*", type=int, default=range(3, 7), help="creatures a side")
    parser.add_argument("--boards", type=int, default=15, help="boards of each size")
    parser.add_argument("--cap", type=float, default=20, help="seconds for one board")
    options = parser.parse_args()
    print_row("board", "cardproof, median", "slowest", "brute force, median", "ratio")
    print_row(*["---"] * 5)
    for size in options.sizes:
        rivals = RIVALS if size <= MOST_FOR_BRUTE_FORCE else {"cardproof": CARDPROOF}
        runs = race(rivals, board(3, -1), [board(size, seed) for seed in range(options.boards)], options.cap)
        ours, beside = runs["cardproof"], ("not run", "–")
        if theirs := runs.get("brute force"):
            ratio = f"{min(theirs.median, options.cap) / ours.median:.0f}"
            beside = shown(theirs.median, options.cap), ratio if theirs.median <= options.cap else f"over {ratio}"
        print_row(f"{size}×{size}", shown(ours.median, options.cap), shown(max(ours.seconds), options.cap), *beside)


if __name__ == "__main__":
    main()
