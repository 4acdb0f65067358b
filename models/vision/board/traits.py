"""The traits that an open card needs: only those that a selector, a shield or the question could tell."""

from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from cardproof.models.vision import givens
from cardproof.models.vision.input.mentions import Mentions
from cardproof.models.vision.input.selectors import Description
from cardproof.models.vision.words import NUMBERS, race_name, skill_name, squeezed
from cardproof.plugin import Given

_SPELLINGS = {
    givens.races: race_name,
    givens.skills: skill_name,
    givens.name_contains: squeezed,
    givens.caster: squeezed,
}


class Trait(NamedTuple):
    given: Given[Any, *tuple[Any, ...]]
    member: tuple[str, ...] = ()
    """The race, skill or word, for a given that has a flag for each."""

    def __str__(self) -> str:
        return " ".join((self.given.name, *self.member))


def described_by(descriptions: Iterable[Description]) -> list[Trait]:
    return list(dict.fromkeys(trait for each in descriptions for trait in _described_by(each)))


def mentioned_in(mentions: Mentions) -> Iterator[Trait]:
    for given in givens.FURTHER_TRAITS:
        if given in _SPELLINGS:
            yield from (
                Trait(given, (_SPELLINGS[given](text),)) for name, text in mentions.members if name == given.name
            )
        elif given.name in mentions.words:
            yield Trait(given)
    for name in NUMBERS:
        if {name, givens.LACKS[name].name} & mentions.words:
            yield from (Trait(givens.NUMBER[name]), Trait(givens.LACKS[name]))


def _described_by(wanted: Description) -> Iterator[Trait]:
    for key in (givens.face_down, givens.damaged, givens.battle):
        if getattr(wanted, key.name) is not None:
            yield Trait(key)
    for name in NUMBERS:
        if getattr(wanted, name):
            yield from (Trait(givens.NUMBER[name]), Trait(givens.LACKS[name]))
    yield from listed_in(wanted)


def listed_in(wanted: Description) -> Iterator[Trait]:
    """The flags that a card must have for it."""
    yield from (Trait(givens.races, (race,)) for race in wanted.races)
    yield from (Trait(givens.skills, (skill,)) for skill in wanted.skills)
    for key, word in ((givens.name_contains, wanted.name_contains), (givens.caster, wanted.caster)):
        if word:
            yield Trait(key, (squeezed(word),))
