"""The VISION cards of some files, by name and by number."""

import re
from collections import defaultdict
from functools import cached_property

from cardproof.models.vision.cards.records import KEY, printed_from, rows_of, second_faces, tokens_of
from cardproof.models.vision.input.printed import Printed
from cardproof.models.vision.words import squeezed
from cardproof.plugin.cards import Index, read_once
from cardproof.plugin.reading import QuestionError, nearest, plain_text, shown
from cardproof.plugin.writing import listing, tr

_NUMBER = re.compile(r"(?:NO\.?\s*)?(P)?(?:R\.?\s*)?0*([0-9]{1,9})(?:\s+(.+))?", re.IGNORECASE)


class Catalog:
    def __init__(self, index: Index) -> None:
        self._caveat = index.caveat
        self.cards = [printed_from(row) for row in index.get(KEY, ())]
        self._numbered: dict[str, list[Printed]] = defaultdict(list)
        self._named: dict[str, list[Printed]] = defaultdict(list)
        self._titled: dict[str, list[Printed]] = defaultdict(list)
        for card in self.cards:
            self._numbered[_number_in(card.number)[0] or card.number].append(card)
            self._named[card.names[0]].append(card)
            for title in card.names[1:]:
                self._titled[title].append(card)

    def find(self, text: str) -> Printed:
        """By its number, its name, both, or the title in its name. Reprints count as one card."""
        number, name = _number_in(text)
        numbered = [card for card in self._numbered.get(number or text, ()) if not name or squeezed(name) in card.names]
        found = _distinct(numbered or self._named.get(squeezed(text)) or self._titled.get(squeezed(text), []))
        if len(found) == 1:
            return found[0]
        if numbered:
            raise QuestionError(
                tr("the card files have different cards with the number {text}; give one file", text=shown(text))
            )
        if found:
            numbers = listing([card.number for card in found], "or")
            raise QuestionError(
                tr("several cards are called {text}; give its number: {numbers}", text=shown(text), numbers=numbers)
            )
        if not self.cards:
            raise QuestionError(
                tr("the card files hold no VISION cards{caveat}; give a file that has them", caveat=self._caveat)
            )
        if close := None if number and not name else nearest(name or text, (card.name for card in self.cards)):
            raise QuestionError(
                tr(
                    "there is no card {text}{caveat}; did you mean {close!r}?",
                    text=shown(text),
                    caveat=self._caveat,
                    close=close,
                )
            )
        raise QuestionError(
            tr(
                "there is no card {text}{caveat}; give a card's name or its number",
                text=shown(text),
                caveat=self._caveat,
            )
        )

    def reference_to(self, card: Printed) -> str:
        """Its name or, where other cards share that, its number and its name."""
        return card.name if len(_distinct(self._named[card.names[0]])) == 1 else card.label

    def is_a_name(self, name: str) -> bool:
        """Whether a card, a second face or a token has it in full, or as its title."""
        return squeezed(name) in self._named or squeezed(name) in self._titled or squeezed(name) in self._made_names

    @cached_property
    def distinct_cards(self) -> list[Printed]:
        return _distinct(self.cards)

    @cached_property
    def all_that_can_be(self) -> list[Printed]:
        """The cards, their second faces, and the tokens that they make."""
        made = [each for card in self.cards for each in (*second_faces(card), *tokens_of(card))]
        return list({each.label: each for each in (*self.distinct_cards, *_distinct(made))}.values())

    @cached_property
    def _made_names(self) -> set[str]:
        return {name for each in self.all_that_can_be for name in each.names}


def _number_in(text: str) -> tuple[str, str]:
    """No.003 as 3 and PR.016 as P16, and whatever follows."""
    found = _NUMBER.fullmatch(plain_text(text))
    return (f"{(found[1] or '').upper()}{found[2]}", found[3] or "") if found else ("", "")


def _distinct(cards: list[Printed]) -> list[Printed]:
    """The first of each set of reprints."""
    first: dict[object, Printed] = {}
    for card in cards:
        traits = (card.type, card.printed_as, frozenset(card.races), frozenset(card.skills), *card.numbers.items())
        first.setdefault((card.names, traits, card.is_token, "".join(plain_text(card.text).split())), card)
    return list(first.values())


catalog_of = read_once(rows_of, Catalog)
