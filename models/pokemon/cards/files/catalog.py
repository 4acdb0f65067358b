"""Finding a card by its id, by its name as people type it, or as a deck list names it."""

import warnings
from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property

from cardproof.models.pokemon.cards.files.printings import Printings, rows_of
from cardproof.models.pokemon.cards.files.records import Ability, Card, PrintedAttack
from cardproof.models.pokemon.cards.files.reprints import Printing, distinct, title
from cardproof.models.pokemon.cards.files.sets import SETS_FILE, with_their_sets
from cardproof.models.pokemon.cards.files.spelling import Printed, as_printed
from cardproof.models.pokemon.cards.files.spelling import as_typed as as_typed
from cardproof.plugin.cards import CardFile, Index, ListedCard, read_once
from cardproof.plugin.reading import QuestionError, copies_on, nearest, shown
from cardproof.plugin.writing import listing, tr

_MOST_OFFERED = 6
_NO_SET = ("", "ENERGY")
"""What exports give as the code of a basic Energy card that is in no set."""


class Catalog:
    def __init__(self, index: Index) -> None:
        self._printings = Printings(index)
        self._found: dict[str, Card] = {}

    def find(self, text: str) -> Card:
        if text not in self._found:
            self._found[text] = self._the_card(text)
        return self._found[text]

    def called(self, name: str) -> list[Card]:
        return [each.card for each in self._printings.called(name)]

    def name_for_want_of_codes(self, text: str) -> str:
        """A deck list's line, or with a warning its name, if that is one card and the files give no set codes."""
        printed = next((each for each in as_printed(text) if self._printings.called(each.name)), None)
        if not printed or self._printings.sets.codes or self._printings.held(printed.code):
            return text
        if len(distinct(self._printings.called(printed.name))) > 1 or self._printings.called(text):
            return text
        warnings.warn(
            tr("the deck list's cards are found by name alone; {advice}", advice=_add_the_sets()), stacklevel=1
        )
        return printed.name

    @property
    def has_cards(self) -> bool:
        return bool(self._printings)

    def as_listed(self, card: Card) -> str:
        return self._printings.as_listed(card)

    def names(self) -> list[tuple[str, str]]:
        """Each different card, with the spelling that finds it. Those that share a name go by name and id."""
        return sorted(
            {(name, (each[0].card.id or each[0].card.name) if each else name) for name, each in self._cards()}
        )

    @cached_property
    def listed(self) -> list[ListedCard]:
        return [self._listed(*each) for each in dict(self._cards()).items()]

    def _cards(self) -> Iterator[tuple[str, list[Printing]]]:
        """The printings of each. A card whose records are all malformed has none."""
        for name in self._printings.names():
            try:
                cards = distinct(self._printings.under(name))
            except QuestionError:
                yield name, []
                continue
            for printings in (each for each in cards if each[0].card.name == name):
                yield f"{name} ({printings[0].card.id})" if cards[1:] else name, printings

    def _listed(self, name: str, printings: Sequence[Printing]) -> ListedCard:
        if not printings:
            return ListedCard(name, (), (), "")
        card = printings[0].card
        traits: list[Ability | PrintedAttack] = [*card.abilities, *filter(None, [card.ancient_trait]), *card.attacks]
        return ListedCard(
            name,
            sets={word for each in printings for word in self._printings.set_of(each.card)} - {""},
            types=(card.supertype, *card.subtypes, *card.types, *card.tags),
            text="\n".join((*card.rules, *(f"{each.name}\n{each.text}" for each in traits))),
            formats={word for each in printings for word in each.formats},
            marks={each.regulation_mark for each in printings} - {""},
        )

    def _the_card(self, text: str) -> Card:
        if printings := self._printings.called(text):
            return self._the_one(printings, text)
        if text.startswith("1 "):  # as a list of cards keeps a name that starts with a number
            return self.find(text[2:])
        ways = as_printed(text)
        if printed := next((each for each in ways if self._printings.called(each.name)), None):
            return self._the_printing(printed, text)
        printed = ways[-1] if ways else Printed(text, "", "")
        if (counted := copies_on(text))[0] > 1:
            raise self._no_card(text, tr("one card goes here, so write {name} with no count", name=shown(counted[1])))
        if there := self._printings.numbered(printed.code, printed.number):
            if printed.name:
                raise self._is_another(there[0].card, printed)
            return self._the_one(there, text)
        raise self._no_card(text, self._advice(printed, text))

    def _the_one(self, printings: Sequence[Printing], text: str) -> Card:
        cards = distinct(printings)
        if len(cards) > 1:
            ids = listing(map(self._how_to_name, cards), "or")
            raise QuestionError(
                tr(
                    "{count} different cards are called {text}; give the id: {ids}",
                    count=len(cards),
                    text=shown(text),
                    ids=ids,
                )
            )
        return cards[0][0].card

    def _the_printing(self, printed: Printed, text: str) -> Card:
        """The card that this is a printing of, so that printings that play alike are one."""
        there = self._printings.numbered(printed.code, printed.number)
        for each in there:
            if _is_called(each.card, printed.name):
                cards = distinct(self._printings.under(title(each.card.name, each.card.supertype)))
                return next(card[0].card for card in cards if each in card)
        if there:
            raise self._is_another(there[0].card, printed)
        return self._by_name_alone(printed, text)

    def _by_name_alone(self, printed: Printed, text: str) -> Card:
        """A Trainer or an Energy plays the same in every printing, and Pokémon of one name do not."""
        cards = [each[0] for each in distinct(self._printings.called(printed.name))]
        basic = next((each for each in cards if each.card.basic_energy), None)
        is_known = bool(self._printings.sets.coded(printed.code))
        if basic and (not cards[1:] or printed.code in _NO_SET):
            return basic.card
        found = basic if basic and not is_known else None if cards[1:] else cards[0]
        if found is None or found.card.is_pokemon:
            offered = self._offered(each.card for each in cards)
            raise self._no_card(
                text, tr("{absence}. The card files have {cards}", absence=self._absence(printed), cards=offered)
            )
        if not (found.regulation_mark and is_known and not self._printings.held(printed.code)):
            card, absence = self._offered([found.card]), self._absence(printed)
            warnings.warn(
                tr("{text} is taken to be {card}; {absence}", text=shown(text), card=card, absence=absence),
                stacklevel=1,
            )
        return found.card

    def _no_card(self, text: str, advice: str) -> QuestionError:
        return QuestionError(
            tr("there is no card {text}; {advice}", text=shown(text), advice=advice) + self._printings.caveat
        )

    def _advice(self, printed: Printed, text: str) -> str:
        """For a name that no card has."""
        if not self._printings:
            return tr("the card files hold no Pokémon cards in the format of pokemon-tcg-data")
        if printed.code not in _NO_SET and printed.name:
            return self._absence(printed)
        close = self._printings.nearest(printed.name or text)
        return tr("did you mean {close!r}?", close=close) if close else tr("check that its set is among the card files")

    def _absence(self, printed: Printed) -> str:
        """Why the files have no card with this code and number, and the fix."""
        code, sets = printed.code, self._printings.sets
        if code in _NO_SET:
            return tr("put its set's code before the number")
        if self._printings.held(code):
            return tr(
                "the card files have no number {number} in {code}: check the number", number=printed.number, code=code
            )
        if not sets.codes:
            return _add_the_sets()
        if missing := next(iter(sets.coded(code)), None):
            file = shown(f"{missing.id}.json")
            return tr(
                "the set {code}, {missing}, is not among the card files: add {file}",
                code=code,
                missing=shown(missing.name),
                file=file,
            )
        if close := nearest(code, sets.codes):
            return tr(
                "{file} has no set with the code {code}: correct it (to {close}?), or get newer card files",
                file=SETS_FILE,
                code=code,
                close=close,
            )
        return tr(
            "{file} has no set with the code {code}: correct it, or get newer card files", file=SETS_FILE, code=code
        )

    def _is_another(self, there: Card, printed: Printed) -> QuestionError:
        meant = [each[0].card for each in distinct(self._printings.called(printed.name))]
        offered = self._offered([*meant[: _MOST_OFFERED - 1], there])
        return QuestionError(
            tr(
                "{code} {number} is {there}, not {name}; write {offered}",
                code=printed.code,
                number=printed.number,
                there=shown(there.name),
                name=shown(printed.name),
                offered=offered,
            )
        )

    def _offered(self, cards: Iterable[Card]) -> str:
        return listing([repr(self.as_listed(each)) for each in cards][:_MOST_OFFERED], "or")

    def _how_to_name(self, printings: Sequence[Printing]) -> str:
        card = printings[0].card
        if card.basic_energy:
            return repr(f"Basic {card.basic_energy.title()} Energy")
        if self._printings.set_of(card).code:
            return f"{card.id} ({self._offered([card])})"
        return " = ".join(dict.fromkeys(each.card.id or tr("one with no id") for each in printings))


_catalog_of = read_once(rows_of, Catalog)


def catalog_of(files: Sequence[CardFile]) -> Catalog:
    return _catalog_of(with_their_sets(files))


def _add_the_sets() -> str:
    return tr(
        "set codes come from {file} of pokemon-tcg-data: put that in or beside the folder of cards", file=SETS_FILE
    )


def _is_called(card: Card, name: str) -> bool:
    """Lists differ on whether to give a Trainer's subtitle."""
    return as_typed(title(name, card.supertype)) == as_typed(title(card.name, card.supertype))
