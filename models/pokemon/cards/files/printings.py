"""The printings in some card files: by name, by id, and by set and number."""

import json
import re
import warnings
from collections.abc import Hashable, Iterator
from functools import cached_property

from cardproof.models.pokemon.cards.files.records import Card
from cardproof.models.pokemon.cards.files.reprints import Printing, title
from cardproof.models.pokemon.cards.files.sets import CardSet, Sets, is_numbered
from cardproof.models.pokemon.cards.files.spelling import KIND_OF_ENERGY, as_typed, spelt_out
from cardproof.plugin.cards import Index, Record
from cardproof.plugin.reading import QuestionError, nearest, shown
from cardproof.plugin.writing import tr

_CASED_SUFFIX = re.compile(r"[ -](ex|EX)$")
_WITH_AN_ID = re.compile(r"(.+) \(([^()\s]+-[^()\s]+)\)")
_KEPT = [field.alias or name for name, field in Card.model_fields.items()]
# A name's key has no capitals, so these keys of the index are no name's.
_SETS = "SETS"
_IN_SET = "IN "


def rows_of(record: Record) -> Iterator[tuple[str, Hashable]]:
    if card_set := CardSet.in_record(record):
        yield _SETS, card_set
    if not isinstance(name := record.get("name"), str) or not ("supertype" in record or "hp" in record):
        return
    try:
        kept = json.dumps({key: record[key] for key in _KEPT if key in record})
    except RecursionError:
        kept = json.dumps({"name": name})  # and so it is refused when it is asked for
    mark, legalities, card_id = _text(record.get("regulationMark")), record.get("legalities"), _text(record.get("id"))
    formats = tuple(key for key in legalities if legalities[key] == "Legal") if isinstance(legalities, dict) else ()
    if set_id := _set_in(card_id):
        yield _IN_SET + set_id.upper(), (_text(record.get("number")) or card_id.rpartition("-")[2], card_id)
    spellings = (name, title(name, _text(record.get("supertype"))), card_id)
    for key, spelling in {as_typed(each): each for each in spellings if each}.items():
        yield key, (spelling, name, kept, mark, formats)


class Printings:
    """Records are checked only when they are asked for, so that one bad card spoils no other."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._read: dict[str, list[Printing]] = {}
        self.sets = Sets(CardSet(*row) for row in index.get(_SETS, ()))

    @property
    def caveat(self) -> str:
        return self._index.caveat

    def __bool__(self) -> bool:
        return bool(self._keys)

    def names(self) -> set[str]:
        return {name for key in self._keys for _, name, *_ in self._index[key]}

    def nearest(self, text: str) -> str | None:
        close = nearest(as_typed(text), (key for key in self._keys if key != as_typed(text)))
        return close and self._index[close][0][0]

    def called(self, text: str) -> list[Printing]:
        """By a name, an id, or both."""
        printings = self.under(text)
        if not printings and (both := _WITH_AN_ID.fullmatch(text)):
            printings = [each for each in self.under(both[2]) if as_typed(each.card.name) == as_typed(both[1])]
        if suffix := _CASED_SUFFIX.search(text):  # Mewtwo ex is not Mewtwo-EX
            printings = [each for each in printings if each.card.name.endswith(suffix[1])] or printings
        if kind := KIND_OF_ENERGY.match(spelt_out(text)):  # Darkness and Metal Energy were once Special Energy
            printings = [each for each in printings if bool(each.card.basic_energy) == (kind[1] == "basic")]
        return printings

    def under(self, text: str) -> list[Printing]:
        """All that have a name or an id that is typed like this."""
        if (key := as_typed(text)) not in self._index:
            return []
        if key not in self._read:
            self._read[key] = self._sound(key, text)
        return self._read[key]

    def numbered(self, code: str, number: str) -> list[Printing]:
        return [
            printing
            for each in self.held(code)
            for printed, card_id in self._in_set(each.id)
            if is_numbered(printed, number, is_promo=each.is_promo)
            for printing in self.under(card_id)
        ]

    def held(self, code: str) -> list[CardSet]:
        """The sets with this code that the files have cards of."""
        return [each for each in self.sets.coded(code) or [self.sets[code.lower()]] if self._in_set(each.id)]

    def set_of(self, card: Card) -> CardSet:
        return self.sets[_set_in(card.id)]

    def as_listed(self, card: Card) -> str:
        """As a deck list names it, or else with its id."""
        card_set = self.set_of(card)
        numbers = [number for number, card_id in self._in_set(card_set.id) if card_id == card.id]
        if card_set.code and numbers:
            return f"{title(card.name, card.supertype)} {card_set.code} {numbers[0]}"
        return f"{card.name} ({card.id})" if card_set.id else card.name

    @cached_property
    def _keys(self) -> list[str]:
        return [key for key in self._index if key != _SETS and not key.startswith(_IN_SET)]

    def _in_set(self, set_id: str) -> list[tuple[str, str]]:
        return list(self._index.get(_IN_SET + set_id.upper(), ()))

    def _sound(self, key: str, text: str) -> list[Printing]:
        sound, problems = [], []
        for _, _, record, mark, formats in self._index[key]:
            try:
                sound.append(Printing(Card.read(json.loads(record)), mark, formats))
            except QuestionError as error:
                problems.append(error)
        if problems and not sound:
            raise problems[0]
        for each in problems:
            warnings.warn(
                tr("{problem}. Another printing of {text} is used", problem=each.problem, text=shown(text)),
                stacklevel=1,
            )
        return sound


def _set_in(card_id: str) -> str:
    """An id is its set's id, a hyphen and a number."""
    return card_id.rpartition("-")[0]


def _text(value: object) -> str:
    return str(value) if isinstance(value, str | int) else ""
