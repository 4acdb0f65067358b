"""How many of the creatures in some Scryfall or MTGJSON files load, and attack unblocked for the right damage.

    python benchmarks/mtg_coverage.py PATH [PATH ...] [--sample N] [--failures]

The right damage is worked out here from the record, without the card reader: the printed power, or the toughness
where the text says so, and twice that where a line of keywords has double strike.
"""

import argparse
import random
import re
from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

import cardproof
from cardproof.models.kit.cards import CardFile, card_files, records
from cardproof.models.mtg.cards import look_up
from cardproof.models.mtg.cards.reading import reading_of
from cardproof.models.mtg.input.lineup import Lineup
from cardproof.models.mtg.input.scenario import Combat

Face = Mapping[str, Any]


def creatures(file: CardFile) -> dict[str, Face]:
    """By name, where a card comes before a token."""
    faces = [face for record in records(file) for face in record.get("card_faces") or [record] if "power" in face]
    faces.sort(key=lambda face: "token" not in face.get("layout", ""))
    return {face.get("faceName") or face["name"]: face for face in faces}


def text_of(face: Face) -> str:
    return re.sub(r" ?\(.*?\)", "", face.get("oracle_text") or face.get("text") or "")


def right_damage(face: Face) -> int | None:
    if not re.fullmatch(r"-?\d+", face["power"]):
        return None
    text, amount = text_of(face).partition("\nLEVEL")[0], int(face["power"])
    if by_toughness := re.search(r"(?m)^([^:\n]*)assigns combat damage equal to its toughness[^,\n]*power\.$", text):
        toughness = int(face["toughness"]) if face["toughness"].isdigit() else 0
        amount = max(amount, toughness) if "greater" in by_toughness[1] else toughness
    return max(amount, 0) * (2 if re.search(r"(?im)^([\w ]+[,;] )*double strike([,;][^.\n]*)?$", text) else 1)


def attacks(file: CardFile, tally: Counter[str]) -> Iterator[str]:
    """Yields a line for each creature that is refused or deals other damage."""
    for name, face in creatures(file).items():
        right = right_damage(face)
        tally.update({"creatures": 1, "printed power": right is not None})
        try:
            answer = cardproof.ask({"game": "mtg", "attackers": [{"card": name}], "ask": "resolve"}, cards=file.path)
        except cardproof.QuestionError as error:
            tally["refused by name" if name in str(error) else "refused without its name"] += 1
            yield f"refused: {error.problem}"
            continue
        dealt = answer.to_dict().get("outcome", {}).get("player_damage")
        tally.update({"loaded": 1, "right damage": dealt == right})
        if dealt != right:
            yield f"differs: {name} deals {dealt}, and {right} was expected"


def show_sample(files: tuple[CardFile, ...], size: int) -> None:
    faces = [(name, face, file) for file in files for name, face in creatures(file).items()]
    for name, face, file in random.Random(0).sample(faces, min(size, len(faces))):
        print(f"\n{name} {face['power']}/{face['toughness']}: {text_of(face)!r}")
        try:
            found = look_up(Combat.read({"attackers": [{"card": name}]}), lambda file=file: (file,))
        except cardproof.QuestionError as error:
            print(f"  refused: {error.problem}")
        else:
            assert isinstance(found.scenario, Lineup)
            for card in found.scenario.table.permanents.values() if found.scenario.table else ():
                for line in reading_of(card):
                    print(f"  {line['status']}: {line['read_as']}")
            for warning in found.warnings:
                print(f"  {warning}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", help="card files, or folders of them")
    parser.add_argument("--failures", action="store_true", help="list each creature that is refused or differs")
    parser.add_argument("--sample", type=int, metavar="N", help="only show how a seeded sample of N was read")
    options = parser.parse_args()
    files = card_files(options.paths)
    if options.sample:
        show_sample(files, options.sample)
        return

    total: Counter[str] = Counter()
    for file in files:
        tally: Counter[str] = Counter()
        for line in attacks(file, tally):
            if options.failures:
                print(f"  {line}")
        print(f"{file.path.name}: {', '.join(f'{count} {what}' for what, count in tally.items())}", flush=True)
        total += tally
    print(f"all: {', '.join(f'{count} {what}' for what, count in total.items())}")
    print(f"right damage, of those with a printed power: {total['right damage'] / max(total['printed power'], 1):.1%}")


if __name__ == "__main__":
    main()
