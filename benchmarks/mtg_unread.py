"""How many of the creatures in some Scryfall or MTGJSON files get a firm answer, in four places in a combat.

    python benchmarks/mtg_unread.py PATH [PATH ...] [--sample N] [--show]

The other creature is a plain 3/3. A card that is printed with * or as 0/0 is given the size 3/3.
"""

import argparse
import random
from collections import Counter
from collections.abc import Callable
from typing import Any

from mtg_coverage import creatures

import cardproof
from cardproof.models.kit.cards import card_files

Entry = dict[str, Any]

BOARDS: dict[str, Callable[[Entry], dict[str, Any]]] = {
    "attacking alone": lambda it: {"attackers": [it]},
    "blocked": lambda it: {"attackers": [it], "blockers": ["3/3"]},
    "blocking": lambda it: {"attackers": ["3/3"], "blockers": [it]},
    "attacks and blocks open": lambda it: {
        "attackers": [it | {"attacks": "any"}, "3/3 attacks any"],
        "blockers": ["3/3 blocks any"],
    },
}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", help="card files, or folders of them")
    parser.add_argument("--sample", type=int, metavar="N", help="only a seeded sample of N creatures")
    parser.add_argument("--show", action="store_true", help="list each unread line, and where it is listed")
    options = parser.parse_args()
    faces = {name: face for file in card_files(options.paths) for name, face in creatures(file).items()}
    names = [name for name, face in faces.items() if "token" not in face.get("layout", "")]
    tally: Counter[str] = Counter()
    for name in random.Random(0).sample(names, min(options.sample or len(names), len(names))):
        is_sized = (
            faces[name]["power"].isdigit() and faces[name]["toughness"].isdigit() and int(faces[name]["toughness"])
        )
        entry = {"card": name} if is_sized else {"card": name, "power": 3, "toughness": 3}
        try:
            answers = {
                place: cardproof.ask({"game": "mtg", **board(entry)}, cards=options.paths)
                for place, board in BOARDS.items()
            }
        except cardproof.QuestionError:
            tally["refused"] += 1
            continue
        firm = [place for place, answer in answers.items() if not answer.provisional]
        tally.update(["answered", *firm, *["in all four"] * (len(firm) == len(BOARDS))])
        for line in dict.fromkeys(line for each in answers.values() for line in each.unread) if options.show else ():
            print("".join("x" if line in each.unread else "." for each in answers.values()), line)
    print(f"{tally['answered']} creatures answered, {tally['refused']} refused. Firm:")
    for place in (*BOARDS, "in all four"):
        print(f"{tally[place] / max(tally['answered'], 1):7.1%}  {place}")


if __name__ == "__main__":
    main()
