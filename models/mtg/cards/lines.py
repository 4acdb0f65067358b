"""A card's name, and what follows it in a line: `Serra Angel +1/+1 trample`, `Llanowar Elves (DOM) 168 *F*`."""

import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

from cardproof.models.mtg.cards.catalog import Catalog
from cardproof.models.mtg.cards.lands import basic_land
from cardproof.models.mtg.input.counters import BONUS
from cardproof.models.mtg.input.short_form import read_state
from cardproof.plugin.reading import QuestionError, shown
from cardproof.plugin.writing import tr

# A set's code is in capitals, or has three letters, or a collector number after it. A word such as (sick) is none.
_NUMBER = r"(?:\w+-)?[A-Z]{0,2}\d+[a-z★†]?(?![^ ,])(?! [+-]\d\S* counter)"
_SET = rf"[(\[](?:\w{{2,6}}[)\]] {_NUMBER}|(?:[A-Z\d]{{2,6}}|\w{{3}})(?::\w+)?[)\]])"
_FOIL = r"(?i:\*(?:f|e|foil|cmdr)\*|\(f\)|\(foil\))"
_PRINTING = re.compile(rf"(?:{_SET}|{_FOIL}|[ ,])*")
_BRACKETS = re.compile(r"[()\[\]]")
_AFTER_A_NAME = re.compile(rf" (?:{BONUS}|\(\w{{2,6}}\)|\*\w+\*|tapped|summoning[ -]sick|stays home).*", re.IGNORECASE)


def split(line: str, catalog: Callable[[], Catalog]) -> tuple[str, dict[str, Any]]:
    """The longest start that names a card, since a name may end in a keyword, and the keys that the rest gives."""
    for name, rest in _cuts(line):
        # Forest Bear is a card, but a basic land with only its printing and flags is none, and so needs no file.
        with suppress(QuestionError):
            if basic_land(name) and "gains" not in (keys := _keys(rest)):
                return name, keys
    for name, rest in _cuts(line):
        if basic_land(name) or catalog().has(name):
            try:
                return name, _keys(rest)
            except QuestionError as error:
                if close := catalog().nearly(_AFTER_A_NAME.sub("", line)):
                    raise QuestionError(
                        tr("there is no card {line}; did you mean {close!r}?", line=shown(line), close=close)
                    ) from None
                raise QuestionError(
                    tr(
                        "there is no card {line}, and if it is {name}: {problem}",
                        line=shown(line),
                        name=name,
                        problem=error.problem,
                    )
                ) from None
    raise catalog().no_such_card(_AFTER_A_NAME.sub("", line))


def _cuts(line: str) -> Iterator[tuple[str, str]]:
    words = line.split()
    return ((" ".join(words[:end]).rstrip(","), " ".join(words[end:])) for end in range(len(words), 0, -1))


def _keys(rest: str) -> dict[str, Any]:
    with suppress(QuestionError):
        return read_state(_BRACKETS.sub(" ", rest).strip())
    return read_state(_BRACKETS.sub(" ", _PRINTING.sub("", rest, count=1)).strip())
