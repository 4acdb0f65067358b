"""Finding a card by its id, by its name as people type it, or as a deck list names it."""

import json
import re
import warnings
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property

from cardproof.models.pokemon.cards.files.records import Ability, Card, PrintedAttack
from cardproof.models.pokemon.cards.files.reprints import Printing, distinct, title
from cardproof.models.pokemon.cards.files.sets import SETS_FILE, CardSet, Sets, is_numbered, with_their_sets
from cardproof.models.pokemon.cards.files.spelling import KIND_OF_ENERGY, Printed, as_printed, spelt_out
from cardproof.models.pokemon.cards.files.spelling import as_typed as as_typed
from cardproof.plugin.cards import CardFile, Index, ListedCard, Record, read_once
from cardproof.plugin.reading import QuestionError, nearest, shown
from cardproof.plugin.writing import listing

_CASED_SUFFIX = re.compile(r"[ -](ex|EX)$")
_WITH_AN_ID = re.compile(r"(.+) \(([^()\s]+-[^()\s]+)\)")
_MOST_OFFERED = 6
_KEPT = [field.alias or name for name, field in Card.model_fields.items()]
# No card is typed in capitals, so these keys of the index are no card's.
_SETS = "SETS"
_IN_SET = "IN "


def _rows(record: Record) -> Iterator[tuple[str, Hashable]]:
    if card_set := CardSet.in_record(record):
        yield _SETS, card_set
    if not isinstance(name := record.get("name"), str) or not ("supertype" in record or "hp" in record):
        return
    try:
        kept = json.dumps({key: record[key] for key in _KEPT if key in record})
    except RecursionError:
        kept = json.dumps({"name": name})  # and so it is refused when it is asked for
    mark, legalities = record.get("regulationMark"), record.get("legalities")
    is_expanded = isinstance(legalities, dict) and legalities.get("expanded") == "Legal"
    card_id = _text(record.get("id"))
    if set_id := _set_of(card_id):
        yield _IN_SET + set_id.upper(), (_text(record.get("number")) or card_id.rpartition("-")[2], card_id)
    spellings = (name, title(name, _text(record.get("supertype"))), card_id)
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
        return [_listed(*each, self._sets) for each in dict(self._cards()).items()]

    def _cards(self) -> Iterator[tuple[str, list[Card]]]:
        """The printings of each. A card whose records are all malformed has none."""
        for name in {json.loads(record)["name"] for key in self._spellings for _, record, *_ in self._index[key]}:
            try:
                cards = distinct(self._printings(name))
            except QuestionError:
                yield name, []
                continue
            for printings in (each for each in cards if each[0].name == name):
                yield f"{name} ({printings[0].id})" if cards[1:] else name, printings

    @cached_property
    def _sets(self) -> Sets:
        return Sets(CardSet(*row) for row in self._index.get(_SETS, ()))

    @cached_property
    def _spellings(self) -> list[str]:
        return [key for key in self._index if key != _SETS and not key.startswith(_IN_SET)]

    def _the_card(self, text: str) -> Card:
        if printings := self._called(text):
            return self._the_one(printings, text)
        if text.startswith("1 "):  # how a list of cards keeps a name that starts with a number
            return self.find(text[2:])
        ways = as_printed(text)
        if printed := next((each for each in ways if self._called(each.name)), None):
            return self._the_printing(printed, text)
        if ways and ways[-1].code and (there := self._numbered(ways[-1])):
            if ways[-1].name:
                raise self._is_another(there[0], ways[-1], text)
            return self._the_one(there, text)
        name = ways[-1].name or text if ways else text
        advice = (ways and self._missing_set(ways[-1].code)) or self._advice(name)
        raise QuestionError(f"there is no card {shown(text)}; {advice}{self._index.caveat}")

    def _called(self, text: str) -> list[Printing]:
        printings = self._printings(text)
        if not printings and (both := _WITH_AN_ID.fullmatch(text)):
            printings = [each for each in self._printings(both[2]) if as_typed(each.card.name) == as_typed(both[1])]
        if suffix := _CASED_SUFFIX.search(text):  # Mewtwo ex is not Mewtwo-EX
            printings = [each for each in printings if each.card.name.endswith(suffix[1])] or printings
        if kind := KIND_OF_ENERGY.match(spelt_out(text)):  # Darkness and Metal Energy were once Special Energy
            printings = [each for each in printings if bool(each.card.basic_energy) == (kind[1] == "basic")]
        return printings

    def _the_one(self, printings: Sequence[Printing], text: str) -> Card:
        cards = distinct(printings)
        if len(cards) > 1:
            ids = listing(map(self._how_to_name, cards), "or")
            raise QuestionError(f"{len(cards)} different cards are called {shown(text)}; give the id: {ids}")
        return cards[0][0]

    def _the_printing(self, printed: Printed, text: str) -> Card:
        """The card that this is a printing of, so that printings that play alike are one."""
        there = self._numbered(printed)
        for each in there:
            if _is_called(each.card, printed.name):
                return next(card[0] for card in distinct(self._printings(each.card.name)) if each.card in card)
        if there:
            raise self._is_another(there[0], printed, text)
        printings = self._called(printed.name)
        cards = distinct(printings)
        basic = [each for each in cards if each[0].basic_energy]
        if basic and (not cards[1:] or not self._sets.coded(printed.code)):
            return basic[0][0]
        absence = self._absence(printed)
        if cards[1:] or cards[0][0].is_pokemon:  # Pokémon of one name differ from set to set
            others = listing((self._in_a_list(each[0]) for each in cards[:_MOST_OFFERED]), "or")
            raise QuestionError(f"there is no card {shown(text)}; {absence}, or write {others}{self._index.caveat}")
        is_current = any(each.regulation_mark for each in printings)
        if not (is_current and self._sets.coded(printed.code) and self._missing_set(printed.code)):
            warnings.warn(f"{shown(text)} is taken to be {self._in_a_list(cards[0][0])}; {absence}", stacklevel=1)
        return cards[0][0]

    def _numbered(self, printed: Printed) -> list[Printing]:
        """The cards that have this code and number, whatever their names."""
        return [
            printing
            for each in self._coded(printed.code)
            for number, card_id in self._index.get(_IN_SET + each.id.upper(), ())
            if is_numbered(number, printed.number, is_promo=each.code.startswith("PR-") or each.id.endswith("p"))
            for printing in self._printings(card_id)
        ]

    def _coded(self, code: str) -> list[CardSet]:
        """The sets with this code that the files have cards of."""
        sets = self._sets.coded(code) or [CardSet(code.lower(), "", "")]
        return [each for each in sets if _IN_SET + each.id.upper() in self._index]

    def _missing_set(self, code: str) -> str:
        sets = self._sets.coded(code) if code else []
        if not sets or self._coded(code):
            return ""
        return f"the set {code} ({sets[0].name}) is not among the card files: add {sets[0].id}.json to them"

    def _absence(self, printed: Printed) -> str:
        """Why the files have no card with this code and number, and the fix."""
        code, codes = printed.code, self._sets.codes
        if not code:
            return "put its set's code before the number"
        if self._coded(code):
            return f"the card files have no number {printed.number} in {code}: check the number"
        if not codes:
            return f"set codes come from {SETS_FILE} of pokemon-tcg-data: put that in or beside the folder of cards"
        close = nearest(code, codes)
        fix = f"correct it (to {close}?)" if close else "correct it"
        return self._missing_set(code) or f"{SETS_FILE} has no set with the code {code}: {fix}, get newer card files"

    def _is_another(self, there: Printing, printed: Printed, text: str) -> QuestionError:
        meant = [self._in_a_list(each[0]) for each in distinct(self._called(printed.name))[:_MOST_OFFERED]]
        choices = listing([*meant, self._in_a_list(there.card)], "or")
        problem = f"{printed.code} {printed.number} is {shown(there.card.name)}, not {shown(printed.name)}"
        return QuestionError(f"{problem}; write {choices}")

    def _in_a_list(self, card: Card) -> str:
        """As a deck list names it, or else with its id."""
        if code := self._sets[_set_of(card.id)].code:
            numbers = (number for number, each in self._index[_IN_SET + _set_of(card.id).upper()] if each == card.id)
            return repr(f"{title(card.name, card.supertype)} {code} {next(numbers)}")
        return repr(f"{card.name} ({card.id})" if _set_of(card.id) else card.name)

    def _how_to_name(self, printings: list[Card]) -> str:
        if energy := printings[0].basic_energy:
            return repr(f"Basic {energy.title()} Energy")
        ids = " = ".join(dict.fromkeys(each.id or "one with no id" for each in printings))
        return f"{ids} ({self._in_a_list(printings[0])})" if self._sets[_set_of(printings[0].id)].code else ids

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
        if not self._spellings:
            return "the card files hold no Pokémon cards in the format of pokemon-tcg-data"
        close = nearest(as_typed(text), (key for key in self._spellings if key != as_typed(text)))
        return f"did you mean {self._index[close][0][0]!r}?" if close else "check that its set is among the card files"


_catalog_of = read_once(_rows, Catalog)


def catalog_of(files: Sequence[CardFile]) -> Catalog:
    return _catalog_of(with_their_sets(files))


def _is_called(card: Card, name: str) -> bool:
    """Lists differ on whether to give a Trainer's subtitle."""
    return as_typed(title(name, card.supertype)) == as_typed(title(card.name, card.supertype))


def _set_of(card_id: str) -> str:
    """An id is its set's id, a hyphen and a number."""
    return card_id.rpartition("-")[0]


def _listed(name: str, printings: Sequence[Card], sets: Sets) -> ListedCard:
    if not printings:
        return ListedCard(name, (), (), "")
    card = printings[0]
    traits: list[Ability | PrintedAttack] = [*card.abilities, *filter(None, [card.ancient_trait]), *card.attacks]
    return ListedCard(
        name,
        sets={word for each in printings for word in sets[_set_of(each.id)]} - {""},
        types=(card.supertype, *card.subtypes, *card.types, *card.keys()["tags"]),
        text="\n".join((*card.rules, *(f"{each.name}\n{each.text}" for each in traits))),
    )


def _text(value: object) -> str:
    return str(value) if isinstance(value, str | int) else ""
