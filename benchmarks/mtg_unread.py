"""How many of the creatures, Auras and Equipment in some Scryfall files get a firm answer, with no mana open.

    python -m benchmarks.mtg_unread PATH [--sample N] [--show]

Each is tried on either side of a battlefield where both players also have a plain 2/2 and a plain 3/3, and attacks and
blocks are open. It is firm if both answers are. One that is refused is not firm. The second column leaves out the cards
for which an answer lists an activated ability.
"""

import argparse
import random
import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

import cardproof
from benchmarks.boards import Question
from benchmarks.race import print_row
from cardproof.models.kit.cards import card_files, records

Face = Mapping[str, Any]

RECENT = "2022"
JOKE_SETS = ("ugl", "unh", "ust")
_ACTIVATED = re.compile(r'[^"]*?: ([^"]*: |(Saddle|Crew|Equip|Station|Reconfigure)\b)')


def lists_an_activated_ability(answer: cardproof.Answer[Any]) -> bool:
    return any(map(_ACTIVATED.match, answer.unread))


def faces_in(path: str) -> Iterator[Face]:
    for record in (each for file in card_files(path) for each in records(file)):
        if record["set"] not in JOKE_SETS and "token" not in record["layout"]:
            yield from ({**record, **each} for each in record.get("card_faces", [{}]))


def faces_by_group(path: str) -> dict[str, list[Face]]:
    groups: dict[str, dict[str, Face]] = defaultdict(dict)
    for face in faces_in(path):
        for group in _groups_of(face):
            groups[group][face["name"]] = face
    return {group: list(faces.values()) for group, faces in sorted(groups.items())}


def _groups_of(face: Face) -> Iterator[str]:
    if "Creature" in face["type_line"]:
        yield from ("creatures", *["recent creatures"] * (face["released_at"] >= RECENT))
    elif "Equipment" in face["type_line"] or re.search(r"(?m)^Enchant (creature|permanent)", face["oracle_text"]):
        yield "Auras and Equipment"


def boards_with(face: Face) -> Iterator[Question]:
    is_worn = "Creature" not in face["type_line"]
    bear = {"power": 2, "toughness": 2, "attached": [{"card": face["name"]}] * is_worn}
    own = [*[{"card": face["name"]}] * (not is_worn), bear, "3/3"]
    for attacker, defender in ((own, ["2/2", "3/3"]), (["2/2", "3/3"], own)):
        sides = {"attacker": attacker, "defender": defender}
        players = {side: {"life": 10, "mana": "none", "battlefield": each} for side, each in sides.items()}
        yield {"game": "mtg", "turns": 1, **players}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("path", help="a Scryfall file, or a folder of them")
    parser.add_argument("--sample", type=int, metavar="N", help="only a seeded sample of N in each group")
    parser.add_argument("--show", action="store_true", help="say why each card is not firm")
    options = parser.parse_args()
    rows = []
    for group, faces in faces_by_group(options.path).items():
        tried = random.Random(0).sample(faces, min(options.sample or len(faces), len(faces)))
        firm = with_abilities = 0
        for face in tried:
            try:
                answers = [cardproof.ask(each, cards=options.path, timeout=10) for each in boards_with(face)]
                doubts = [each.unread or each.summary for each in answers if each.provisional or not each.outcome]
                with_abilities += any(map(lists_an_activated_ability, answers))
            except cardproof.QuestionError as error:
                doubts = [str(error)]
            firm += not doubts
            if doubts and options.show:
                print(f"{face['name']}: {doubts[0]}", flush=True)
        shares = (f"{firm / number:.1%}" for number in (len(tried), len(tried) - with_abilities))
        rows.append((f"{len(tried):,} of {len(faces):,} {group}", *shares))
    for row in (("cards", "firm", "without activated abilities"), ["---"] * 3, *rows):
        print_row(*row)


if __name__ == "__main__":
    main()
