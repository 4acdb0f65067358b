"""Finding a card by its id, or by its name as people type it."""

import json
import re
import warnings
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property

from cardproof.models.pokemon.cards.files.records import Ability, Card, PrintedAttack
from cardproof.models.pokemon.cards.files.reprints import Printing, distinct, title
from cardproof.plugin.cards import Index, ListedCard, Record, read_once
from cardproof.plugin.reading import QuestionError, folded, nearest, shown
from cardproof.plugin.writing import listing

_KIND_OF_ENERGY = re.compile(r"^(basic|special) (?=\w+ energy$)")
_APOSTROPHES = re.compile("['‘`´ʼ.]")
_CASED_SUFFIX = re.compile(r"[ -](ex|EX)$")
_WITH_AN_ID = re.compile(r"(.+) \(([^()\s]+-[^()\s]+)\)")
_KEPT = [field.alias or name for name, field in Card.model_fields.items()]


def _rows(record: Record) -> Iterator[tuple[str, Hashable]]:
    if not isinstance(name := record.get("name"), str) or not ("supertype" in record or "hp" in record):
        return
    try:
        kept = json.dumps({key: record[key] for key in _KEPT if key in record})
    except RecursionError:
        kept = json.dumps({"name": name})  # and so it is refused when it is asked for
    mark, legalities = record.get("regulationMark"), record.get("legalities")
    is_expanded = isinstance(legalities, dict) and legalities.get("expanded") == "Legal"
    spellings = (name, title(name, _text(record.get("supertype"))), _text(record.get("id")))
    for key, spelling in {as_typed(each): each for each in spellings if each}.items():
        yield key, (spelling, kept, _text(mark), is_expanded)


class Catalog:
    """Records are checked only when they are asked for, so that one bad card spoils no other."""

    def __init__(self, index: Index) -> None:
        self._index = index
        self._found: dict[str, Card] = {}

    def find(self, text: str) -> Card:
        if text not in self._found:
            self._found[text] = self._the_card(text)
        return self._found[text]

    def names(self) -> list[tuple[str, str]]:
        """Each different card, with the spelling that finds it. Those that share a name go by name and id."""
        return sorted({(name, (cards[0].id or cards[0].name) if cards else name) for name, cards in self._cards()})

    @cached_property
    def listed(self) -> list[ListedCard]:
        return [_listed(*each) for each in dict(self._cards()).items()]

    def _cards(self) -> Iterator[tuple[str, list[Card]]]:
        """The printings of each. A card whose records are all malformed has none."""
        for name in {json.loads(record)["name"] for rows in self._index.values() for _, record, *_ in rows}:
            try:
                cards = distinct(self._printings(name))
            except QuestionError:
                yield name, []
                continue
            for printings in (each for each in cards if each[0].name == name):
                yield f"{name} ({printings[0].id})" if cards[1:] else name, printings

    def _the_card(self, text: str) -> Card:
        printings = self._printings(text)
        if not printings and (both := _WITH_AN_ID.fullmatch(text)):
            printings = [each for each in self._printings(both[2]) if as_typed(each.card.name) == as_typed(both[1])]
        if suffix := _CASED_SUFFIX.search(text):  # Mewtwo ex is not Mewtwo-EX
            printings = [each for each in printings if each.card.name.endswith(suffix[1])] or printings
        if kind := _KIND_OF_ENERGY.match(folded(text)):  # Darkness and Metal Energy were once Special Energy
            printings = [each for each in printings if bool(each.card.basic_energy) == (kind[1] == "basic")]
        if not printings:
            raise QuestionError(f"there is no card {shown(text)}; {self._advice(text)}{self._index.caveat}")
        cards = distinct(printings)
        if len(cards) > 1:
            ids = listing(map(_how_to_name, cards), "or")
            raise QuestionError(f"{len(cards)} different cards are called {shown(text)}; give the id: {ids}")
        return cards[0][0]

    def _printings(self, text: str) -> list[Printing]:
        sound, problems = [], []
        for _, record, *about in self._index.get(as_typed(text), ()):
            try:
                sound.append(Printing(Card.read(json.loads(record)), *about))
            except QuestionError as error:
                problems.append(error)
        if problems and not sound:
            raise problems[0]
        for each in problems:
            warnings.warn(f"{each.problem}. Another printing of {shown(text)} is used", stacklevel=1)
        return sound

    def _advice(self, text: str) -> str:
        if not self._index:
            return "the card files hold no Pokémon cards in the format of pokemon-tcg-data"
        close = nearest(as_typed(text), (key for key in self._index if key != as_typed(text)))
        return f"did you mean {self._index[close][0][0]!r}?" if close else "check that its set is among the card files"


catalog_of = read_once(_rows, Catalog)


def as_typed(name: str) -> str:
    return _KIND_OF_ENERGY.sub("", _APOSTROPHES.sub("", folded(name.replace("´", "'"))))


def _listed(name: str, printings: Sequence[Card]) -> ListedCard:
    """An id is its set's code, a hyphen and a number."""
    if not printings:
        return ListedCard(name, (), (), "")
    card = printings[0]
    traits: list[Ability | PrintedAttack] = [*card.abilities, *filter(None, [card.ancient_trait]), *card.attacks]
    return ListedCard(
        name,
        sets={each.id.rpartition("-")[0] for each in printings} - {""},
        types=(card.supertype, *card.subtypes, *card.types, *card.keys()["tags"]),
        text="\n".join((*card.rules, *(f"{each.name}\n{each.text}" for each in traits))),
    )


def _how_to_name(printings: list[Card]) -> str:
    if energy := printings[0].basic_energy:
        return repr(f"Basic {energy.title()} Energy")
    return " = ".join(dict.fromkeys(each.id or "one with no id" for each in printings))


def _text(value: object) -> str:
    return str(value) if isinstance(value, str | int) else ""
