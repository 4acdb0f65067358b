"""The processor time of a command with no cards, and of a first and a later one on a bulk file.

    python benchmarks/card_files.py [--printings N] [--runs N] [PATH CARD CARD]

With no path, the file is invented: gzipped JSON Lines in Scryfall's shape, with 3 printings of 4 kB to a card.
"""

import argparse
import gzip
import json
import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

TEXTS = ("", "Flying", "Trample", "Reach", "When this creature enters, draw a card.", "{T}: Add {G}.")


def invent(path: Path, printings: int) -> None:
    chance = random.Random(0)
    with gzip.open(path, "wt", compresslevel=1) as file:
        for number in range(printings):
            card = number % (printings // 3)
            links = {f"link_{each}": f"https://example.org/cards/{chance.randbytes(8).hex()}" for each in range(65)}
            record = {
                "name": f"Beast No. {card}",
                "layout": "normal",
                "type_line": "Creature — Beast",
                "oracle_text": TEXTS[card % len(TEXTS)],
                "colors": ["WUBRG"[card % 5]],
                "power": str(card % 7),
                "toughness": str(card % 6 + 1),
            }
            print(json.dumps(record | links), file=file)


def seconds_for(arguments: list[str], environment: dict[str, str]) -> float:
    before = os.times()
    command = [sys.executable, "-m", "cardproof", "mtg", *arguments]
    subprocess.run(command, env=environment, stdout=subprocess.DEVNULL, check=True)
    after = os.times()
    return after.children_user + after.children_system - before.children_user - before.children_system


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("real", nargs="*", metavar="PATH CARD CARD", help="card files, an attacker and a blocker")
    parser.add_argument("--printings", type=int, default=105_000)
    parser.add_argument("--runs", type=int, default=7)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        path, *names = options.real or (f"{folder}/bulk.jsonl.gz", "Beast No. 20", "Beast No. 3")
        if not options.real:
            invent(Path(path), options.printings)
        # pip compiles what it installs, so a checkout gets the same.
        compiled = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/compiled"}
        environment = {**os.environ, **compiled, "CARDPROOF_CACHE": f"{folder}/cache"}
        plain, with_cards = ["6/3 trample", "3/4 reach"], [*names, "--cards", path]
        seconds_for(plain, environment)
        first = seconds_for(with_cards, environment)
        rounds = [[seconds_for(each, environment) for each in (plain, with_cards)] for _ in range(options.runs)]
        size = sum(each.stat().st_size for each in Path(folder, "cache").iterdir())
    none, later = map(statistics.median, zip(*rounds, strict=True))
    print("| no cards | first run | later runs | index |\n|---|---|---|---|")
    print(f"| {none:.2f} s | {first:.1f} s | {later:.2f} s | {size / 10**6:.1f} MB |")


if __name__ == "__main__":
    main()
