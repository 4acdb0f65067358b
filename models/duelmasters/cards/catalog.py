"""The Duel Masters cards of some files, by name and by number."""

import re
from collections import defaultdict

from cardproof.models.duelmasters.cards.records import KEY, Printings, Row, rows_of
from cardproof.models.duelmasters.names import squeezed, without_reading
from cardproof.models.duelmasters.printed import Printed
from cardproof.plugin.cards import Index, read_once
from cardproof.plugin.reading import QuestionError, folded, nearest, shown
from cardproof.plugin.writing import listing, tr

_NUMBER = re.compile(r"\(?([a-z]+) ?0*(\d+[a-z]*) ([a-z]*)0*(\d+[a-z]?)(?:/[\w/]+)?\)?")


class Catalog:
    def __init__(self, index: Index) -> None:
        self._caveat = index.caveat
        rows: dict[str, list[Row]] = defaultdict(list)
        self._shortened: dict[str, dict[str, None]] = defaultdict(dict)
        """The names that a number, or a name without its reading, could stand for."""
        for row in map(Row._make, index.get(KEY, ())):
            rows[name := squeezed(row.name)].append(row)
            for short in filter(None, (without_reading(row.name), number_in(row.id))):
                self._shortened[short][name] = None
        self.printings = {name: Printings(each) for name, each in rows.items()}

    def find(self, text: str) -> Printed:
        if len(found := self.named(text)) == 1:
            return found[0].printed()
        if found:
            names = listing([each.latest.name for each in found], "or")
            raise QuestionError(
                tr("{text} could be {names}; give one of those names in full", text=shown(text), names=names)
            )
        if not self.printings:
            raise QuestionError(
                tr(
                    "there is no card {text}, since the card files hold no Duel Masters cards{caveat}; give a "
                    "file that has them",
                    text=shown(text),
                    caveat=self._caveat,
                )
            )
        if close := nearest(text, (each.latest.name for each in self.printings.values())):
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
                "there is no card {text}{caveat}; give its name, or a number such as DM1 S1",
                text=shown(text),
                caveat=self._caveat,
            )
        )

    def named(self, text: str) -> list[Printings]:
        if exact := self.printings.get(squeezed(text)):
            return [exact]
        names = self._shortened.get(without_reading(text)) or self._shortened.get(number_in(text), {})
        return [self.printings[name] for name in names]


def number_in(text: str) -> str:
    """DM-01 S1/S10 as dm1 s1. Empty for anything that is no number."""
    found = _NUMBER.fullmatch(folded(text))
    return "{}{} {}{}".format(*found.groups()) if found else ""


catalog_of = read_once(rows_of, Catalog)
