"""How many of the spells, and of the creatures with activated abilities, in some Scryfall files get a firm answer.

    python -m benchmarks.mtg_spells PATH [--group NAME] [--sample N] [--show | --readings SEED]

A spell bears on combat if its text, less reminders, has a word that `BEARS_ON_COMBAT` lists. Each player has a
colourless 2/2 and 3/3 with costs, and an empty graveyard; attacks and blocks are open, for one turn. An instant is
tried in either hand and a sorcery in the attacker's, with just its cost to pay with and 2 for X, against a trick. A
creature is tried on either side, with mana for its dearest ability. A card is firm if every answer is. One that is
refused, or runs out of time, is not.
"""

import argparse
import random
import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

import cardproof
from benchmarks.boards import Question
from benchmarks.mtg_unread import RECENT, Face, faces_in
from benchmarks.race import print_row
from cardproof.models.mtg.input.mana import mana_value

BEARS_ON_COMBAT = re.compile(
    r"(?i)\b(creatures?(?! cards?| spells?)|permanents?(?! cards?)|damage|life|attack\w*|block\w*|combat|any target|"
    r"counter target|amass|bolster|support|populate|manifest)\b"
)
TRICK = {"name": "Trick", "types": ["instant"], "cost": "{G}", "text": "Target creature gets +1/+1 until end of turn."}
READINGS = 100
_ACTIVATED = re.compile(r'(?m)^([^":\n]*): (?!Add )')


def text_of(face: Face) -> str:
    return re.sub(r" ?\(.*?\)", "", face["oracle_text"])


def faces_by_group(path: str) -> dict[str, list[Face]]:
    groups: dict[str, dict[str, Face]] = defaultdict(dict)
    for face in faces_in(path):
        kind = face["type_line"]
        group = "instants" if "Instant" in kind else "sorceries" if "Sorcery" in kind else ""
        if "Creature" in kind and _ACTIVATED.search(text_of(face)):
            group = "creatures with activated abilities"
        if group.startswith("creatures") or (group and BEARS_ON_COMBAT.search(text_of(face))):
            for each in (group, *[f"recent {group}"] * (face["released_at"] >= RECENT)):
                groups[each][face["name"]] = face
    return {group: list(faces.values()) for group, faces in sorted(groups.items())}


def mana_for(cost: str) -> str:
    """Generic mana is paid with colourless, and a symbol that has two ways in the last of its colours."""
    symbols = re.findall(r"\{([^}TQE]+)\}", cost.replace("X", "2").replace("/P", "").replace("S", "C"))
    return "".join("{C}" * int(each) if each.isdecimal() else f"{{{each[-1]}}}" for each in symbols) or "none"


def boards_with(face: Face) -> Iterator[Question]:
    creatures = [{"power": size, "toughness": size, "cost": f"{{{size}}}"} for size in (2, 3)]
    plain: dict[str, Any] = {"life": 10, "battlefield": creatures, "graveyard": [], "mana": "none"}
    if "Creature" in face["type_line"]:
        mana = mana_for(max(_ACTIVATED.findall(text_of(face)), key=mana_value))
        own, other = plain | {"battlefield": [{"card": face["name"]}, *creatures], "mana": mana}, plain
    else:
        own = plain | {"hand": [{"card": face["name"]}], "mana": mana_for(face["mana_cost"])}
        other = plain | {"hand": [TRICK], "mana": "{G}"}
    yield {"game": "mtg", "turns": 1, "attacker": own, "defender": other}
    if "Sorcery" not in face["type_line"]:
        yield {"game": "mtg", "turns": 1, "attacker": other, "defender": own}


def tried(face: Face, path: str) -> tuple[str, dict[str, Any]]:
    """Why it is not firm, if it is not, and how the cards were read."""
    for question in boards_with(face):
        try:
            answer = cardproof.ask(question, cards=path, timeout=10)
        except cardproof.QuestionError as error:
            return f"refused: {error}", {}
        if answer.provisional or answer.status != "optimal":
            return f"{answer.status}: {answer.unread or answer.warnings or answer.summary}", {}
    return "", answer.to_dict()["reading"]


def show_readings(faces: list[Face], path: str, seed: int) -> None:
    answers = ((face, *tried(face, path)) for face in random.Random(seed).sample(faces, len(faces)))
    firm = ((face, reading) for face, doubt, reading in answers if not doubt)
    for _, (face, reading) in zip(range(READINGS), firm, strict=False):
        lines = [line["read_as"] for name, each in reading.items() if name != TRICK["name"] for line in each]
        print(f"{face['name']} {face['mana_cost']}: {text_of(face)!r}\n    {' '.join(lines)}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("path", help="a Scryfall file, or a folder of them")
    parser.add_argument("--group", action="append", metavar="NAME", help="only this row of the table, such as instants")
    parser.add_argument("--sample", type=int, metavar="N", help="only a seeded sample of N in each group")
    parser.add_argument("--show", action="store_true", help="say why each card is not firm")
    parser.add_argument("--readings", type=int, metavar="SEED", help=f"only show how {READINGS} firm cards were read")
    options = parser.parse_args()
    rows = []
    for group, faces in faces_by_group(options.path).items():
        if options.group and group not in options.group:
            continue
        if options.readings is not None:
            show_readings(faces, options.path, options.readings)
            continue
        sample, firm = random.Random(0).sample(faces, min(options.sample or len(faces), len(faces))), 0
        for face in sample:
            doubt, _ = tried(face, options.path)
            firm += not doubt
            if doubt and options.show:
                print(f"{face['name']}: {doubt}", flush=True)
        rows.append((f"{len(sample):,} of {len(faces):,} {group}", f"{firm / len(sample):.1%}"))
    for row in (("cards", "firm"), ["---"] * 2, *rows) if rows else ():
        print_row(*row)


if __name__ == "__main__":
    main()
