"""Finding a card by any of its names, as people type them."""

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from cardproof.models.mtg.cards.faces import FLASH, Face, Printing, flaw_in_words, printings, sets_of, without_reminders
from cardproof.models.mtg.input.short_form import HOW_TO_WRITE
from cardproof.plugin.cards import Index, ListedCard, Record, malformed, read_once
from cardproof.plugin.reading import QuestionError, folded, nearest, shown
from cardproof.plugin.writing import listing, tr, translated

_MOST_SUGGESTED = 4
_SET = "set: "
"""Starts the key of a set, whose rows are its cards. No name's key has a space."""
_READING_AID = re.compile(r"[(（][ぁ-ゖー]+[)）]")
_PUNCTUATION = re.compile(r"[\W_ʼ]+")
_WITH_ENGLISH = re.compile(r"[^\0-~][^/]*/([ -.0-~]+)》?$")


class Match(NamedTuple):
    """A face under one of its spellings. `printing` has no other names, so that reprints are equal."""

    spelling: str
    printing: Printing

    @property
    def face(self) -> Face:
        return self.printing.face

    @property
    def name(self) -> str:
        """What to call the creature: the face's name, in the language that it was asked for in."""
        return self.face.name if self.spelling == self.printing.whole else _READING_AID.sub("", self.spelling)


def _rows(record: Record) -> Iterator[tuple[str, Hashable]]:
    """A face is kept under its own name. Each other spelling, of which there may be a dozen, only points there."""
    for printing in printings(record):
        name, whole = printing.face.name, printing.whole
        yield as_typed(name), (name, printing._replace(other_names=()))
        for spelling in (whole, *printing.other_names):
            if spelling != name:
                yield as_typed(spelling), (spelling, name, whole)
        if not printing.face.is_token:
            yield from ((_SET + each, whole) for each in sets_of(record))


class Catalog:
    """Holds each face once, however many printings and languages a bulk file has of it."""

    def __init__(self, index: Index) -> None:
        self._index = index

    def names(self) -> list[str]:
        """Of each card, or of each of its faces. Tokens are no cards."""
        return sorted({each.face.name for each in self._printings() if not each.face.is_token})

    @cached_property
    def listed(self) -> list[ListedCard]:
        """Each card under its front's name, with the types and text of all the faces that it has in a hand."""
        sets, cards = defaultdict(list), defaultdict(list)
        for key in (each for each in self._index if each.startswith(_SET)):
            for whole in self._index[key]:
                sets[whole].append(key.removeprefix(_SET))
        wholes: dict[str, set[str]] = defaultdict(set)
        for each in self._printings():
            if not (each.face.is_token or each.is_unofficial or each.is_turned):
                cards[each.whole].append(each.face)
                if each.is_front:
                    wholes[each.face.name].add(each.whole)
        return [
            _listed(name, [it for each in printed for it in sets[each]], [it for each in printed for it in cards[each]])
            for name, printed in wholes.items()
        ]

    @property
    def has_cards(self) -> bool:
        return bool(self._index)

    def has_creature(self, text: str) -> bool:
        return any(each.face.has_size and not each.face.is_token for each in self._matches(as_typed(text)))

    def has(self, text: str) -> bool:
        return bool(self._named(text))

    def nearly(self, text: str) -> str | None:
        """The card that a slip of a letter or two may have been meant for."""
        return None if self.has(text) else self._nearest(as_typed(text), cutoff=0.85)

    def no_such_card(self, text: str) -> QuestionError:
        return QuestionError(
            tr(
                "there is no card {text}; {advice}{caveat}",
                text=shown(text),
                advice=self._advice(text),
                caveat=self._index.caveat,
            )
        )

    def find(self, text: str, *, sized: bool = True, token: bool = False) -> list[Match]:
        """The faces that the name stands for: several only where the files differ on it, as tokens do.

        A whole card's name is its front, unless it must be `sized` and only its back is.
        """
        if not (matches := self._named(text)):
            raise self.no_such_card(text)

        def distance(match: Match) -> tuple[bool, ...]:
            face, printing = match.face, match.printing
            is_by_other_name = match.spelling not in (face.name, printing.whole)
            is_later_face = match.spelling != face.name and not printing.is_front
            is_inexact = folded(match.spelling) != folded(text)
            of_the_card = face.is_token != token, is_by_other_name, is_inexact, printing.is_unofficial
            return *of_the_card, bool(printing.flaw), sized and not face.has_size, is_later_face, not face.has_size

        least = min(map(distance, matches))
        matches = [match for match in matches if distance(match) == least]
        if flaw := matches[0].printing.flaw:
            raise malformed(matches[0].printing.whole, flaw_in_words(flaw))
        # A file that was cut down may leave out the colours that another printing gives.
        coloured = {each.face._replace(colors=None) for each in matches if each.face.colors is not None}
        return [each for each in matches if each.face not in coloured]

    def other_faces(self, match: Match) -> list[Match]:
        whole = match.printing.whole
        faces = (each for each in self._matches(as_typed(whole)) if each.printing.whole == whole)
        return [each for each in faces if each.face.name != match.face.name and not each.printing.flaw]

    def _keys(self) -> Iterator[str]:
        return (each for each in self._index if not each.startswith(_SET))

    def _printings(self) -> Iterator[Printing]:
        return (_printing(*row) for key in self._keys() for _, *row in self._index[key] if len(row) == 1)

    def _named(self, text: str) -> list[Match]:
        matches = self._matches(as_typed(text))
        if not matches and (both := _WITH_ENGLISH.search(text)):  # 《灰色熊/Grizzly Bears》
            return self._matches(as_typed(both[1]))
        return matches

    def _matches(self, key: str) -> list[Match]:
        matches = []
        for spelling, *row in self._index.get(key, ()):
            found = [_printing(*row)] if len(row) == 1 else self._pointed_at(*row)
            matches += [Match(spelling, printing) for printing in found]
        return matches

    def _pointed_at(self, name: str, whole: str) -> list[Printing]:
        found = (_printing(*row) for _, *row in self._index[as_typed(name)] if len(row) == 1)
        return [each for each in found if (each.face.name, each.whole) == (name, whole)]

    def _advice(self, text: str) -> str:
        if not self._index:
            return tr("the card files hold no Magic cards in the format of Scryfall or MTGJSON")
        if text[:1].isdigit():
            return tr("if it is no card, {how}", how=translated(HOW_TO_WRITE))
        key = as_typed(text)
        longer = (match for each in self._keys() if each.startswith(key) for match in self._matches(each))
        if names := sorted({match.name for match in longer if not match.face.is_spell} if len(key) > 2 else ()):
            return _did_you_mean(names, text)
        close = self._nearest(key, cutoff=0.7)
        return tr("did you mean {close!r}?", close=close) if close else tr("check that its set is among the card files")

    def _nearest(self, key: str, cutoff: float) -> str | None:
        alike = (each for each in self._keys() if each.isascii() == key.isascii())
        close = nearest(key, [each for each in alike if abs(len(each) - len(key)) <= len(key) // 3 + 1], cutoff)
        return close and self._matches(close)[0].spelling


catalog_of = read_once(_rows, Catalog)


def _listed(name: str, sets: Sequence[str], faces: Sequence[Face]) -> ListedCard:
    types = {word for each in faces for word in each.type_line.lower().split() if word[0].isalpha()}
    text = "\n".join(dict.fromkeys(without_reminders(each.text) for each in faces))
    return ListedCard(name, sets, types.union([FLASH] * any(each.has_flash for each in faces)), text)


def _printing(row: list[Any]) -> Printing:
    face, whole, is_front, _, *rest = row
    return Printing(Face(*face), whole, is_front, (), *rest)


def as_typed(name: str) -> str:
    """A name without its case, accents, spaces and punctuation, and without the kana that gloss a Japanese one."""
    plain = _READING_AID.sub("", folded(name)).replace("æ", "ae").replace("&", "and")
    return _PUNCTUATION.sub("", plain) or name


def _did_you_mean(names: Sequence[str], text: str) -> str:
    more = len(names) - _MOST_SUGGESTED
    choices = listing(
        [*map(repr, names[:_MOST_SUGGESTED]), *([tr("one of {more} more", more=more)] if more > 0 else [])], "or"
    )
    is_split = any(folded(name).startswith(f"{folded(text)},") for name in names)
    if is_split:
        return tr(
            "did you mean {choices}? In YAML's [...] and {{...}}, a name with a comma needs quotes", choices=choices
        )
    return tr("did you mean {choices}?", choices=choices)
