"""The names in a card's text that no card has and no card makes."""

import re
from collections.abc import Collection, Iterator

from cardproof.models.vision.cards.catalog import Catalog
from cardproof.models.vision.text import Quoted, names_quoted
from cardproof.models.vision.words import race_name, skill_name, squeezed
from cardproof.plugin.cards import Flaw
from cardproof.plugin.reading import nearest, plain_text
from cardproof.plugin.writing import tr

_SCRIPTS = ("[一-龠々]", "[ァ-ヺー]", "[ぁ-ゖ]", "[a-z]")
_TITLED = re.compile("(.+?)「(.+)」")
_TYPE_WORDS = ("呪符", "世界呪符")
"""They end in 符, as most titles do."""


class Names:
    """All that the cards of a list are called, and all that their text calls other cards."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog, cards = catalog, catalog.all_that_can_be
        given = [each for card in cards for each in names_quoted(card.text) if each.is_given]
        self._cards = _distinct(*(card.name for card in cards), *(it.name for it in given if it.kind == "card"))
        self._races = _distinct(
            *(race for card in cards for race in card.races), *(race_name(it.name) for it in given if it.kind == "race")
        )
        self._casters = _distinct(*(card.caster for card in cards))
        self._skills = {skill for card in cards for skill in card.skills}
        self._squeezed = {squeezed(name) for name in self._cards}
        self._printed_races = {race for card in cards for race in card.races}

    def unknown_in(self, text: str) -> Iterator[tuple[str, Flaw]]:
        """Each with the line that has it."""
        for quoted in names_quoted(text):
            if not self._is_known(quoted):
                lines = (line.strip() for line in text.splitlines() if squeezed(quoted.name) in squeezed(line))
                yield quoted.name, Flaw(next(lines, quoted.name), self._why_unknown(quoted))

    def only_given_in(self, text: str) -> list[str]:
        """Those that it looks for, and that a card has only once some effect has given them."""
        return [
            each.name
            for each in names_quoted(text)
            if not each.is_given and self._is_known(each) and not self._is_printed(each)
        ]

    def _is_printed(self, quoted: Quoted) -> bool:
        if quoted.kind == "race":
            return race_name(quoted.name) in self._printed_races
        return squeezed(quoted.name) not in self._squeezed or self._catalog.is_a_name(quoted.name)

    def _is_known(self, quoted: Quoted) -> bool:
        name = squeezed(quoted.name)
        match quoted.kind:
            case "race":
                return race_name(quoted.name) in self._races
            case "part":
                return any(name in each for each in self._squeezed)
            case "caster":
                return any(name in squeezed(each) for each in self._casters)
        if self._is_a_card(quoted.name) or race_name(quoted.name) in self._races:
            return True
        if titled := _TITLED.fullmatch(name):  # the text does not say where a title begins
            is_cut = any(each.endswith(name) for each in self._squeezed)
            return is_cut or (titled[1] in _TYPE_WORDS and self._is_a_card(titled[2]))
        return skill_name(quoted.name) in self._skills or any(_is_a_word_of(quoted.name, it) for it in self._cards)

    def _is_a_card(self, name: str) -> bool:
        return self._catalog.is_a_name(name) or squeezed(name) in self._squeezed

    def _why_unknown(self, quoted: Quoted) -> str:
        name = quoted.name
        match quoted.kind:
            case "race":
                problem, known = tr("No card has the race {name!r}.", name=name), self._races
            case "caster":
                problem, known = tr("No card has the caster {name!r}.", name=name), self._casters
            case "part":
                words = (word for each in self._cards for word in re.findall(r"\w+", each))
                problem, known = tr("No card has {name!r} in its name.", name=name), _distinct(*words)
            case _:
                titles = (titled[2] for each in self._cards if (titled := _TITLED.fullmatch(each)))
                problem, known = tr("No card is called {name!r}.", name=name), _distinct(*self._cards, *titles)
        close = _nearest(name, known)
        return tr("{problem} Did you mean {close!r}?", problem=problem, close=close) if close else problem


def _distinct(*names: str) -> list[str]:
    return list(dict.fromkeys(filter(None, names)))


def _nearest(name: str, known: Collection[str]) -> str | None:
    """One wrong character is half of most races."""
    return nearest(name, known, cutoff=0.4)


def _is_a_word_of(short: str, name: str) -> bool:
    """「ルナサ」 is short for a name that contains it (総合ルール 12.3.1), but a name cut in mid-word is a misprint."""
    short, name = plain_text(short).casefold(), plain_text(name).casefold()
    return any(
        not _runs_on(name, found.start()) and not _runs_on(name, found.end())
        for found in (re.finditer(re.escape(short), name) if short in name else ())
    )


def _runs_on(name: str, place: int) -> bool:
    return place > 0 and any(re.match(f"{script}{{2}}", name[place - 1 :]) for script in _SCRIPTS)
