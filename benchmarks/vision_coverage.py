"""The share of the abilities in a VISION card list that get a firm answer.

    python benchmarks/vision_coverage.py PATH [--rules NAME] [--sample N]

PATH is JSON of the shape {"Cards": {NUMBER: {"Type": ..., "Skill": ..., "Ability": ...}}}. Each ability is asked as
`text`, with `best`, on a board with two cards of every type, controller and zone, so that few qualifiers are idle.
"""

import argparse
import json
import random
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from itertools import product
from pathlib import Path
from typing import Any

import cardproof
from cardproof.models.vision.words import PLAYERS, TYPES, ZONES

BOARD = [
    {"name": f"{kind} {player} {zone} {state}", "type": kind, "controller": player, "zone": zone, "state": state}
    for kind, player, zone, state in product(TYPES, PLAYERS, ZONES, ("active", "sleep"))
]
HOLDER = BOARD[0]["name"]

_HEAD = re.compile("【?（(自動.|常時|自分ターン|相手ターン)）")
_NO_ABILITY = re.compile("【連結|《|（(人気爆発|通常時|変身後)）|GRAZE|GLAZE")


def abilities(text: str) -> Iterator[str]:
    """One starts at each head that is not within a quotation."""
    lines: list[str] = []
    for line in filter(None, map(str.strip, text.splitlines())):
        so_far = "".join(lines)
        if so_far.count("「") <= so_far.count("」") and (_HEAD.match(line) or _NO_ABILITY.match(line)) and lines:
            yield "\n".join(lines)
            lines = []
        if lines or not _NO_ABILITY.match(line):
            lines.append(line)
    if lines:
        yield "\n".join(lines)


def question(card: Mapping[str, str], text: str) -> dict[str, Any]:
    is_set = re.search("(装備|(?<!世界)呪符)(?!／)", card.get("Skill", ""))
    own = {"name": "Own", "type": "equipment", "set_on": HOLDER} if is_set else {"name": "Own"}
    return {"game": "vision", "board": [*BOARD, own], "this": "Own", "text": text, "ask": "best"}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("path", type=Path)
    parser.add_argument("--rules", default="wiki")
    parser.add_argument("--sample", type=int, default=0, help="print this many firm readings, picked at random")
    parser.add_argument("--top", type=int, default=15, help="how many of the commonest reasons to list")
    options = parser.parse_args()

    counts: Counter[str] = Counter()
    reasons: Counter[str] = Counter()
    firm = []
    for number, card in json.loads(options.path.read_bytes())["Cards"].items():
        for text in abilities(card.get("Ability", "")):
            try:
                answer = cardproof.ask(question(card, text) | {"rules": options.rules})
            except cardproof.QuestionError:
                counts["refused"] += 1
                continue
            counts["provisional" if answer.provisional else "firm"] += 1
            reasons.update({re.sub("〔.*〕", "〔〕", line.rpartition(": ")[2]) for line in answer.unread})
            if not answer.provisional and answer.reading:
                firm.append((number, text, answer.reading["effect"]))
    for kind in ("firm", "provisional", "refused"):
        print(f"{kind:12} {counts[kind]:5} of {counts.total():5}  {counts[kind] / max(counts.total(), 1):6.1%}")
    for reason, times in reasons.most_common(options.top):
        print(f"{times:5}  {reason}")
    for each in random.Random(0).sample(firm, min(options.sample, len(firm))):
        print(*each, sep="\n    ")


if __name__ == "__main__":
    main()
