"""How many of the creatures in some Scryfall or MTGJSON files load, and attack unblocked for the printed damage.

    python benchmarks/mtg_coverage.py PATH [PATH ...] [--sample N] [--failures]

That damage is worked out here from the record, without the card reader: the printed power, or the toughness
where the text says so, and twice that where a line of keywords has double strike. Other damage is
counted apart where the card has a * or a line about sizes, counters, tokens or sacrifices, which may well explain it.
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

MAY_CHANGE_IT = re.compile(
    r"(?i)[+-][\dX]+/[+-][\dX]+|power|double|tokens?|sacrifice|isn't a creature|can't attack|"
    r"exalted|battle cry|melee|modular|graft|dethrone|frenzy|mobilize"
)


def creatures(file: CardFile) -> dict[str, Face]:
    """By name, where a card comes before a token."""
    faces = [face for record in records(file) for face in record.get("card_faces") or [record] if "power" in face]
    faces.sort(key=lambda face: "token" not in face.get("layout", ""))
    return {face.get("faceName") or face["name"]: face for face in faces}


def text_of(face: Face) -> str:
    return re.sub(r" ?\(.*?\)", "", face.get("oracle_text") or face.get("text") or "")


def printed_damage(face: Face) -> int | None:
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
        right = printed_damage(face)
        tally.update({"creatures": 1, "printed power": right is not None})
        question = {"game": "mtg", "attackers": [{"card": name}], "ask": {"best": ["max player_damage"]}}
        try:
            answer = cardproof.ask(question, cards=file.path)
        except cardproof.QuestionError as error:
            tally["refused by name" if name in str(error) else "refused without its name"] += 1
            yield f"refused: {error.problem}"
            continue
        dealt = answer.to_dict().get("outcome", {}).get("player_damage")
        is_by_text = right is None or MAY_CHANGE_IT.search(text_of(face))
        verdict = "printed damage" if dealt == right else "changed by its text" if is_by_text else "unexplained"
        tally.update({"loaded": 1, verdict: 1})
        if dealt != right:
            yield f"{verdict}: {name} deals {dealt}, against a printed {right}"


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
    print(f"unexplained: {total['unexplained']} of {total['loaded']}")


if __name__ == "__main__":
    main()
