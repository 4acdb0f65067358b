"""How much of a VISION card list is read.

    python benchmarks/vision_coverage.py PATH [--refused] [--lost] [--sample N] [--seed N]

PATH is JSON of the shape {"Cards": {NUMBER: {"Ability": ...}}}. An ability is read if each clause and bracket is found
and the effect is a valid one. A target is exact if nothing unread is about its selector; one in an ability that is not
read is not exact. Every fourth card is also counted apart.
"""

import argparse
import json
import random
import re
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardproof import QuestionError
from cardproof.models.vision.board.effect import Tree
from cardproof.models.vision.input.effects import Effect
from cardproof.models.vision.text import Reading, read_card_text, split_abilities


def targets(form: Any) -> Iterator[dict[str, Any]]:
    if isinstance(form, list):
        for part in form:
            yield from targets(part)
    elif isinstance(form, dict):
        named = form.get("target", [])
        yield from named if isinstance(named, list) else [named]
        yield from targets(list(form.values()))


def lost_qualifiers(reading: Reading) -> list[list[str]]:
    return [[note.words for note in reading.notes if note.selector is each] for each in targets(reading.effect)]


def share(part: int, whole: int) -> str:
    return f"{part:5} of {whole:5}  {part / max(whole, 1):6.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("path", type=Path)
    parser.add_argument("--refused", action="store_true", help="list the abilities that are not read")
    parser.add_argument("--lost", action="store_true", help="list the qualifiers that targets lose")
    parser.add_argument("--sample", type=int, default=0, help="print this many readings, picked at random")
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()

    start = time.process_time()
    totals: dict[str, Counter[str]] = {"all cards": Counter(), "every fourth card": Counter()}
    readings = []
    for place, (number, card) in enumerate(json.loads(options.path.read_bytes())["Cards"].items(), 1):
        counts: Counter[str] = Counter()
        for ability in split_abilities(card.get("Ability", "")).abilities:
            counts["abilities"] += 1
            try:
                reading = read_card_text(ability.text)
                Tree(Effect.read(reading.effect))
            except QuestionError as error:
                counts["targets"] += len(re.findall("目標の?〔", ability.text))
                if options.refused:
                    print(number, ability.number, error)
                continue
            lost = lost_qualifiers(reading)
            counts.update(read=1, whole=int(not reading.notes), targets=len(lost), exact=lost.count([]))
            readings.append((f"{number} {ability.text}", reading.effect, *reading.unread))
            if options.lost and any(lost):
                print(number, ability.number, *(words for each in lost for words in each))
        totals["all cards"].update(counts)
        if place % 4 == 0:
            totals["every fourth card"].update(counts)

    for each in random.Random(options.seed).sample(readings, min(options.sample, len(readings))):
        print(*each, sep="\n    ")
    for name, total in totals.items():
        print(name)
        print("  abilities read      ", share(total["read"], total["abilities"]))
        print("  with nothing unread ", share(total["whole"], total["abilities"]))
        print("  exact targets       ", share(total["exact"], total["targets"]))
    print(f"{time.process_time() - start:.1f} s of CPU")


if __name__ == "__main__":
    main()
