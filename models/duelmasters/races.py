"""Races as people type them, and which of them an effect finds when it names one."""

import re
from collections.abc import Iterable

from cardproof.models.duelmasters.glossary import in_the_other_language
from cardproof.models.duelmasters.words import SELF, in_english
from cardproof.plugin.reading import ANY, QuestionError, folded, is_word, nearest, read_list, read_name, read_words
from cardproof.plugin.writing import tr

MOST_RACES_A_KEY = 10

_NO_RACES = (SELF, "true", "false", "yes", "no", "none")
_JAPANESE = re.compile("[\u3040-\u30ff\u3400-\u9fff]")
# Close enough for a slip of the keys, but not for Dragon and Dragonoid.
_MISSPELT = 0.82


def matches(named: str, race: str) -> bool:
    """By whole words, or by containment in Japanese, which does not mark where a word ends."""
    named, race = folded(named), folded(race)
    return named in race if is_japanese(named) else f" {named} " in f" {race} "


def matches_in_translation(named: str, race: str) -> bool:
    """One of them is in Japanese and the other in English."""
    if is_japanese(named) == is_japanese(race):
        return False
    return matches(in_the_other_language(named) or named, race) or matches(named, in_the_other_language(race) or race)


def cannot_be_compared(named: str, race: str) -> bool:
    return (
        is_japanese(named) != is_japanese(race) and not in_the_other_language(named) and not in_the_other_language(race)
    )


def is_japanese(text: str) -> bool:
    return bool(_JAPANESE.search(text))


def meant_by(named: str, races: Iterable[str]) -> str | None:
    """What a name that finds no race may be a misspelling of."""
    races = list(races)
    if any(matches(named, race) for race in races):
        return None
    return nearest(named, [*races, *(word for race in races for word in race.split())], cutoff=_MISSPELT)


def _race(value: object) -> str:
    if is_word(value, ANY):
        raise QuestionError(tr("a race cannot be 'any'; name it under 'maybe', such as maybe: {{races: [Dragon]}}"))
    if isinstance(value, bool) or folded(race := read_name(value)) in ("", *_NO_RACES):
        raise QuestionError(tr("expected a race, such as Dragon, and found {value!r}", value=value))
    return race


def _phrases(value: object) -> list[str]:
    if isinstance(value, bool):
        raise QuestionError(tr("expected a race, such as Dragon, and found {value!r}", value=value))
    return read_list(read_words(value), MOST_RACES_A_KEY, "races")


def read_races(value: object) -> tuple[str, ...]:
    return tuple(map(_race, _phrases(value)))


def read_one_race(value: object) -> str:
    if len(races := read_races(value)) != 1:
        raise QuestionError(tr("give exactly one race, such as Phoenix"))
    return races[0]


def read_watched(value: object) -> tuple[str, ...]:
    return tuple(SELF if is_word(in_english(phrase), SELF) else _race(phrase) for phrase in _phrases(value))
