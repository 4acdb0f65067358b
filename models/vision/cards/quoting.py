"""The names in a card's text that no card has and no card makes."""

import re
from collections.abc import Collection, Iterator
from functools import cached_property
from operator import ne

from cardproof.models.vision.cards.catalog import Catalog
from cardproof.models.vision.text import Quoted, names_quoted
from cardproof.models.vision.text.lexicon import is_skill
from cardproof.models.vision.words import race_name, skill_name, squeezed
from cardproof.plugin.cards import Flaw
from cardproof.plugin.reading import nearest, plain_text
from cardproof.plugin.writing import listing, sentences, tr

_MOST_SUGGESTED = 3
_SCRIPTS = ("[一-龠々]", "[ァ-ヺー]", "[ぁ-ゖ]", "[a-z]")
_TITLED = re.compile("(.+?)「(.+)」")
_TYPE_WORDS = ("呪符", "世界呪符")
"""They end in 符, as most titles do."""
_MORE_QUOTES = "(?:[^「」。〔〕\n]{0,6}「[^「」]*」)*"
_BEFORE_A_CARD = "(?:場の|冥界の|手札の|デッキの|に[あい]る|されている|目標の|名称[がは])"
_AFTER_A_CARD = (
    "[0-9XY一二三]+[枚体人]|全て|以外|[〕】+)]|キャラクター|カード|であ|だった|ではな|にセット"
    "|の(?:効果|術者|場合|いずれか|枚数|テキスト|プレイ|[0-9X]枚)"
    "|[がもは]、?(?:[いあお][るりらなれっ]|[^。「]{0,8}(?:場|冥界|手札|セット|存在|破棄|除外|プレイ|[0-9X]枚))"
    "|を[^。「]{0,8}(?:場|手札|セット|破棄|除外|プレイ|抜き出|目標|対象|公開|[0-9X]枚)"
)
_MADE = re.compile(
    "「(?P<token>[^「」(]+)\\([^)]*[0-9X]/[0-9X]|「(?P<named>[^「」]+)」(?:という名|と呼)"
    "|名称[はがを]、?「(?P<renamed>[^「」]+)」[にと][なす]"
)
_SKILL_ASKED = re.compile("「([^「」:。〔0-9X]{2,8})」を[持も][つたちっ]")


class Names:
    """All that the cards of a list are called, and all that their text calls other cards."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog, cards = catalog, catalog.all_that_can_be
        given = [each for card in cards for each in names_quoted(card.text) if each.is_given]
        made = (found[found.lastindex or 0] for card in cards for found in _MADE.finditer(plain_text(card.text)))
        self._cards = _distinct(*(card.name for card in cards), *(it.name for it in given if it.kind == "card"), *made)
        self._races = _distinct(
            *(race for card in cards for race in card.races), *(race_name(it.name) for it in given if it.kind == "race")
        )
        self._casters = _distinct(*(card.caster for card in cards))
        self._skills = _distinct(*(skill for card in cards for skill in card.skills))
        self._squeezed = {squeezed(name) for name in self._cards}
        self._printed_races = {race for card in cards for race in card.races}

    def unknown_in(self, text: str) -> Iterator[Flaw]:
        """Each with the line that has it."""
        for quoted in names_quoted(text):
            if not self._is_known(quoted) and self._is_meant_as_a_name(quoted, text):
                lines = (line.strip() for line in text.splitlines() if squeezed(quoted.name) in squeezed(line))
                yield Flaw(next(lines, quoted.name), self._why_unknown(quoted))

    def doubtful_in(self, text: str) -> Iterator[Flaw]:
        """Quotations that match nothing, but may be a skill or a rule's word rather than a name."""
        for quoted in names_quoted(text):
            if not self._is_known(quoted) and not self._is_meant_as_a_name(quoted, text):
                yield Flaw(f"「{quoted.name}」", tr("if this is a card's name, no card has it"))
        for word in dict.fromkeys(_SKILL_ASKED.findall(plain_text(text))):
            if not (is_skill(word) or word in self._skills) and (close := _but_for_one_character(word, self._skills)):
                yield Flaw(f"「{word}」", tr("no card has this skill, but some have {close!r}", close=close[0]))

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
        if (
            self._is_a_card(quoted.name)
            or _MADE.match(f"「{plain_text(quoted.name)}")
            or race_name(quoted.name) in self._races
        ):
            return True
        if titled := _TITLED.fullmatch(name):  # the text does not say where a title begins
            is_cut = any(each.endswith(name) for each in self._squeezed)
            return is_cut or (titled[1] in _TYPE_WORDS and self._is_a_card(titled[2]))
        return skill_name(quoted.name) in self._skills or any(_is_a_word_of(quoted.name, it) for it in self._cards)

    def _is_meant_as_a_name(self, quoted: Quoted, text: str) -> bool:
        """It stands where a card would, or is all but some card's name."""
        if quoted.kind != "card" or _TITLED.fullmatch(quoted.name):
            return True
        name = f"「{re.escape(plain_text(quoted.name))}」"
        as_a_card = f"{_BEFORE_A_CARD}{name}|{name}{_MORE_QUOTES}、?(?:{_AFTER_A_CARD})"
        return bool(re.search(as_a_card, plain_text(text)) or nearest(quoted.name, self._called, cutoff=0.7))

    @cached_property
    def _called(self) -> list[str]:
        return _distinct(*self._cards, *(titled[2] for each in self._cards if (titled := _TITLED.fullmatch(each))))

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
                problem, known = tr("No card is called {name!r}.", name=name), self._called
        close = _but_for_one_character(name, known)[:_MOST_SUGGESTED] or _distinct(nearest(name, known, 0.4) or "")
        suggestions = listing([tr("{name!r}", name=each) for each in close], "or")
        return sentences([problem, tr("Did you mean {names}?", names=suggestions)]) if close else problem


def _distinct(*names: str) -> list[str]:
    return list(dict.fromkeys(filter(None, names)))


def _but_for_one_character(name: str, known: Collection[str]) -> list[str]:
    """The usual misprint. In a name of two characters, a measure of likeness cannot tell it from chance."""
    wanted = squeezed(name)
    alike = (each for each in known if len(squeezed(each)) == len(wanted) > 1)
    return [each for each in alike if sum(map(ne, wanted, squeezed(each))) == 1]


def _is_a_word_of(short: str, name: str) -> bool:
    """「ルナサ」 is short for a name that contains it (総合ルール 12.3.1), but a name cut in mid-word is a misprint."""
    short, name = plain_text(short).casefold(), plain_text(name).casefold()
    return any(
        not _runs_on(name, found.start()) and not _runs_on(name, found.end())
        for found in (re.finditer(re.escape(short), name) if short in name else ())
    )


def _runs_on(name: str, place: int) -> bool:
    return place > 0 and any(re.match(f"{script}{{2}}", name[place - 1 :]) for script in _SCRIPTS)
