"""What a question's `choices` and goals tell of its spells, before its board is laid out.

An answer's `choices` name laps and triggers, and can be pasted back. So they may add to a layout, and never take away.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from enum import Enum, auto
from typing import Any, NamedTuple

from cardproof.models.mtg.abilities.windows import AFTER_ATTACKS, AFTER_BLOCKS, MAIN, WINDOWS, Window
from cardproof.models.mtg.input.japanese import TIMES, word_for
from cardproof.models.mtg.input.mana import read_mana
from cardproof.models.mtg.words import ATTACKER, DEFENDER, HOME
from cardproof.plugin.reading import (
    QuestionError,
    at,
    folded,
    is_word,
    read_entries,
    read_flag,
    read_list,
    read_name,
    read_one_of,
    read_text,
    read_whole,
    shown,
)
from cardproof.plugin.writing import tr, translatable

CASTS, OWN = "casts", "own"
MOST_CASTS = 30
_WHEN = {each.when: each for each in WINDOWS if each.when}
_KEYS = ("card", "ability", "way", "when", "in_response", "waits", "mode", "x", "targets", "pays")


class Chance(Enum):
    """What is on the stack as a player gets priority."""

    EMPTY = auto()
    OPPONENTS = auto()
    OWN_ONLY = auto()


class Cast(NamedTuple):
    """One entry of `casts`, with its names as they are typed. What is None is left open."""

    card: str
    when: Window
    chance: Chance = Chance.EMPTY
    waits: int = 0
    ability: int = 1
    way: str = ""
    mode: int | None = None
    x: int | None = None
    targets: Sequence[str | None] | None = None
    pays: str | None = None


class Framing(NamedTuple):
    opens: Window = MAIN
    """Open casts begin no earlier, since `choices` give an attack or a block."""
    casts: Mapping[str, Sequence[Cast]] = {}
    """Of the sides that give theirs."""
    asked: str = ""
    """The question's own expressions, folded."""

    @classmethod
    def of(cls, general: Mapping[str, Any]) -> Framing:
        typed = general["choices"] if isinstance(general["choices"], Mapping) else {}
        choices = {folded(str(key)): value for key, value in typed.items()}
        given = (
            window for key, window in (("blocks", AFTER_BLOCKS), ("attacks", AFTER_ATTACKS)) if _acts(choices.get(key))
        )
        casts: Mapping[str, Sequence[Cast]] = {}
        with suppress(QuestionError):  # it is raised again when the choices are read
            casts = read_casts(choices.get(CASTS))
        return cls(next(given, MAIN), casts, folded(" ".join(_texts_in([general["ask"], general["require"]]))))

    def given_of(self, side: str, *names: str) -> list[Cast]:
        """The entries that name a card by any of these."""
        return [each for each in self.casts.get(side, ()) if folded(each.card) in map(folded, names)]

    def asks_about(self, name: str) -> bool:
        return folded(name) in self.asked


def read_casts(typed: object) -> dict[str, list[Cast]]:
    if isinstance(typed, list) and typed:
        raise QuestionError(tr("say whose they are: {{attacker: [...], defender: [...]}}"))
    casts: dict[str, list[Cast]] = {}
    for side, entries in read_entries(typed, (ATTACKER, DEFENDER), "side"):
        with at(side):
            if entries is None:
                raise QuestionError(tr("list what it casts, or write [] for nothing; to leave it open, leave it out"))
            casts[side] = []
            for place, entry in enumerate(read_list(entries, MOST_CASTS, translatable("casts"))):
                with at(place):
                    casts[side].append(_read_cast(entry))
    return casts


def _read_cast(typed: object) -> Cast:
    if not isinstance(typed, Mapping):
        raise QuestionError(
            tr("expected a cast such as {{card: Shock, when: blocks}}, and found {typed}", typed=shown(typed))
        )
    given = {key: value for key, value in read_entries(typed, _KEYS, translatable("key")) if value is not None}
    if missing := [key for key in ("card", "when") if key not in given]:
        raise QuestionError(
            tr("{missing!r} is missing; write it like {{card: Shock, when: blocks}}", missing=missing[0])
        )
    fields: dict[str, Any] = {}
    for key, value in given.items():
        with at(key):
            fields["chance" if key == "in_response" else key] = _read_field(key, value)
    return Cast(**fields)


def _read_field(key: str, value: object) -> object:
    match key:
        case "card":
            return read_name(value)
        case "when":
            return _WHEN[read_one_of(word_for(value, TIMES), _WHEN, tr("such time as"))]
        case "in_response":
            return Chance.OWN_ONLY if is_word(value, OWN) else Chance.OPPONENTS if read_flag(value) else Chance.EMPTY
        case "way":
            return folded(read_text(value))
        case "targets":
            return [
                None if each is None else read_name(each)
                for each in read_list(value, MOST_CASTS, translatable("targets"))
            ]
        case "pays":
            return read_mana(value)
    return read_whole(value, 1 if key in ("ability", "mode") else 0)


def _acts(declared: object) -> bool:
    """Some creature does more than stay home."""
    values = declared.values() if isinstance(declared, Mapping) else ()
    return any(each and not any(is_word(each, word) for word in (HOME, "none", "false", "no")) for each in values)


def _texts_in(value: object, depth: int = 3) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif depth and isinstance(value, Mapping | list | tuple):
        for each in value.values() if isinstance(value, Mapping) else value:
            yield from _texts_in(each, depth - 1)
