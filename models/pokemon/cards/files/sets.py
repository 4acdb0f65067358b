"""The sets that cards are printed in, and the codes that deck lists give them."""

import os
import re
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from cardproof.plugin.cards import CardFile, Record

SETS_FILE = "sets/en.json"
_DEPTH = 3
"""A card's file is cards/en/sv6.json, seen from the folder that holds the sets file."""
_GALLERY = re.compile(r"(.+)-(TG|GG|SV|RC)")
_NUMBER = re.compile(r"([A-Z]*)0*(\d+[A-Z]?)")
_PROMO_CODES = {"SP": "PR-SW", "PR-SWSH": "PR-SW"}
"""Other spellings. The rest of Limitless's, such as SVP, are the sets' ids."""


class CardSet(NamedTuple):
    id: str
    code: str
    name: str

    @property
    def is_promo(self) -> bool:
        return self.code.startswith("PR-") or self.id.endswith("p")

    @classmethod
    def in_record(cls, record: Record) -> "CardSet | None":
        """The record is an entry of the sets file, or a card from the API, which holds its set."""
        found = record.get("set") if "supertype" in record or "hp" in record else record
        if not isinstance(found, dict) or not found.keys() & {"ptcgoCode", "printedTotal"}:
            return None
        set_id, code, name = (found.get(key) for key in ("id", "ptcgoCode", "name"))
        if not isinstance(set_id, str):
            return None
        return cls(set_id, code.strip().upper() if isinstance(code, str) else "", name if isinstance(name, str) else "")


class Sets:
    def __init__(self, sets: Iterable[CardSet]) -> None:
        self._by_id = {each.id: each for each in sorted(sets, key=lambda each: bool(each.code))}

    @property
    def codes(self) -> list[str]:
        return list(dict.fromkeys(each.code for each in self._by_id.values() if each.code))

    def __getitem__(self, set_id: str) -> CardSet:
        return self._by_id.get(set_id) or CardSet(set_id, "", "")

    def coded(self, code: str) -> list[CardSet]:
        """A set shares its code with its gallery. An id will do for a code."""
        code = _PROMO_CODES.get(code, code)
        return [each for each in self._by_id.values() if code in (each.code, each.id.upper())]


def without_gallery(code: str, number: str) -> tuple[str, str]:
    """Pokémon TCG Live's CRZ-GG 6 is printed, and listed elsewhere, as CRZ GG06."""
    gallery = _GALLERY.fullmatch(code)
    if not gallery or gallery[1] == "PR":
        return code, number
    return gallery[1], gallery[2] + number.removeprefix(gallery[2])


def is_numbered(printed: str, written: str, *, is_promo: bool) -> bool:
    """Lists leave out leading zeros, and the letters of a promo such as SWSH050."""
    card, asked = _NUMBER.fullmatch(printed.upper()), _NUMBER.fullmatch(written)
    return bool(card and asked and card[2] == asked[2] and (card[1] == asked[1] or (is_promo and not asked[1])))


def with_their_sets(files: Sequence[CardFile]) -> tuple[CardFile, ...]:
    """The files, and the nearest sets file to each of their folders if it is not among them."""
    found = {(file.inode, file.size, file.modified): file for file in files}
    more = []
    for candidates in _where_sets_may_be(tuple(files)):
        for path in filter(os.path.isfile, candidates):
            with suppress(OSError):
                file = CardFile.at(path)
                if found.setdefault((file.inode, file.size, file.modified), file) is file:
                    more.append(file)
            break
    return (*files, *more)


@lru_cache(maxsize=4)
def _where_sets_may_be(files: tuple[CardFile, ...]) -> list[list[Path]]:
    """For each folder, nearest first. A link to a folder is beside whatever the folder is beside, too."""
    places = []
    for folder in dict.fromkeys(file.path.parent for file in files):
        spellings = dict.fromkeys((Path(os.path.normpath(folder.absolute())), folder.resolve()))
        places.append([above / SETS_FILE for each in spellings for above in (each, *each.parents)[:_DEPTH]])
    return places
