"""How much of the text in some Scryfall files is read, of all that can work in a combat with no mana open.

    python benchmarks/mtg_reading.py PATH [PATH ...] [--sample N] [--show]

A card is firm if no such line has words that are not understood, or a condition that no board states. Activated
abilities do not count, nor do triggers that wait for the card's own entering, or for what no combat brings about.
The second column lets the question give the counters that a card entered with, and the third lets it assume anything.
"""

import argparse
import gzip
import json
import random
import re
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from cardproof.models.mtg.language.abilities import Ability, EntersWith, Keyworded, Static, Trigger, Triggered
from cardproof.models.mtg.language.effects import Aside, Grant, GrantAbility, Token, Unknown
from cardproof.models.mtg.language.phrases import Event, Ref, Unsettled
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text import read_text, spelt_out

Face = dict[str, Any]

RECENT = "2022"
ENTERED = re.compile("that it entered with|it entered so")
JOKE_SETS = ("ugl", "unh", "ust")
IN_COMBAT = {each for each in Event if each.value <= Event.LOSES_LIFE.value} | {Event.ANYTHING}


def faces_in(paths: list[Path]) -> list[Face]:
    """Each permanent once, but for the joke sets, which have rules of their own."""
    found: dict[str, Face] = {}
    for path in paths:
        with gzip.open(path) if path.suffix == ".gz" else path.open("rb") as lines:
            for card in map(json.loads, lines):
                for face in (card | each for each in card.get("card_faces", [{}])):
                    if face["set"] not in JOKE_SETS and not {"Instant", "Sorcery", "Token"} & {
                        *face["type_line"].split()
                    }:
                        found.setdefault(face["name"], face)
    return list(found.values())


def abilities_of(face: Face) -> tuple[Ability, ...]:
    return read_text(face.get("oracle_text", ""), face["name"], face["type_line"])


def doubts(ability: Ability) -> Iterator[Unknown | Unsettled]:
    """With those of the abilities that it gives to others."""
    whole: object = ()
    match ability:
        case Keyworded(_, keyword):
            yield from (doubt for each in spelt_out(keyword) for doubt in doubts(each))
        case Static():
            whole = ability
        case EntersWith(_, kind, amount) if "/" in kind:
            whole = amount
        case Triggered(_, triggers, body) if firing := tuple(filter(_can_fire, triggers)):
            if not all(isinstance(each, Aside) for each in body().does):
                whole = firing, body()
                yield from (Unknown(ability.line) for each in firing if each.event is Event.ANYTHING)
    yield from found_in(whole, Unknown)
    yield from found_in(whole, Unsettled)
    given = [each.ability for each in found_in(whole, GrantAbility)]
    given += [Keyworded("", each.keyword) for each in found_in(whole, Grant)]
    given += [each for token in found_in(whole, Token) for each in token.abilities]
    yield from (doubt for each in given for doubt in doubts(each))


def _can_fire(trigger: Trigger) -> bool:
    return trigger.event in IN_COMBAT and (trigger.event, trigger.who) != (Event.ENTERS, Ref.ITSELF)


def groups_of(face: Face) -> list[str]:
    if "Creature" not in face["type_line"]:
        is_worn = {"Aura", "Equipment"} & {*face["type_line"].split()}
        return ["Auras and Equipment" if is_worn else "other permanents"]
    if face["released_at"] < RECENT:
        return ["creatures"]
    is_common = face["rarity"] in ("common", "uncommon")
    return ["creatures", "recent creatures", *["recent common and uncommon creatures"] * is_common]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("paths", nargs="+", type=Path, help="files with a card on each line, which may be packed")
    parser.add_argument("--sample", type=int, metavar="N", help="only a seeded sample of N cards")
    parser.add_argument("--show", action="store_true", help="list the words that keep each card from being firm")
    options = parser.parse_args()
    faces = faces_in(options.paths)
    faces = random.Random(0).sample(faces, min(options.sample or len(faces), len(faces)))
    cards, firm, with_counters, understood = (Counter[str]() for _ in range(4))
    start = time.process_time()
    for face in faces:
        found = [doubt for each in abilities_of(face) for doubt in doubts(each)]
        untold = [each for each in found if isinstance(each, Unknown) or not ENTERED.search(each.words)]
        cards.update(groups_of(face))
        firm.update([] if found else groups_of(face))
        with_counters.update([] if untold else groups_of(face))
        understood.update([] if found_in(tuple(found), Unknown) else groups_of(face))
        for doubt in found if options.show else ():
            print(f"{face['name']}: {type(doubt).__name__.lower()}: {doubt.words}")
    print(f"{len(faces)} cards, at {1000 * (time.process_time() - start) / len(faces):.1f} ms each")
    print("   firm  with counters  understood")
    for group, count in sorted(cards.items()):
        shares = (each[group] / count for each in (firm, with_counters, understood))
        print("{:7.1%} {:14.1%} {:11.1%}".format(*shares), f" of {count} {group}")


if __name__ == "__main__":
    main()
