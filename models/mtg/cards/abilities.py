"""A permanent's text, as its keywords and its other abilities."""

from collections.abc import Iterator
from typing import NamedTuple

from cardproof.models.mtg.cards.faces import without_reminders
from cardproof.models.mtg.language.abilities import Ability, Activated, Keyworded, Spell, Trigger, Triggered
from cardproof.models.mtg.language.effects import GrantAbility, Token, Unknown, Unplayed
from cardproof.models.mtg.language.phrases import Event
from cardproof.models.mtg.language.walking import parts_of
from cardproof.plugin.reading import QuestionError, shown
from cardproof.plugin.writing import tr


class Text(NamedTuple):
    keywords: tuple[str, ...] = ()
    abilities: tuple[Ability, ...] = ()

    @classmethod
    def of(cls, text: str, name: str, type_line: str) -> "Text":
        if not without_reminders(text).strip():
            return cls()

        # Imported here, so that a table with no text never pays for the grammar.
        from cardproof.models.mtg.text import read_text

        return cls._sorted(read_text(text, name, type_line))

    @classmethod
    def in_a_hand(cls, text: str, name: str, type_line: str, cost: str) -> "Text":
        from cardproof.models.mtg.text import read_in_hand

        return cls._sorted(read_in_hand(text, name, type_line, cost))

    @classmethod
    def _sorted(cls, read: tuple[Ability, ...]) -> "Text":
        keywords = tuple(each.keyword for each in read if isinstance(each, Keyworded))
        return cls(keywords, tuple(each for each in read if not isinstance(each, Keyworded)))

    def refuse_the_unknown(self) -> None:
        """Whoever typed it can reword it, which is better than a provisional answer."""
        for ability in self.abilities:
            for words in unknown_words(ability, but=Unplayed):
                text = shown(words)
                if words.rstrip(".") != ability.line.rstrip("."):
                    text = tr("{words} in {line}", words=text, line=shown(ability.line))
                raise QuestionError(tr("cannot read {text}; word it as a card would, or leave it out", text=text))


def all_within(whole: object) -> Iterator[object]:
    """With the bodies that are parsed only on demand, and the abilities that it gives to others and to tokens."""
    for part in parts_of(whole):
        yield part
        if isinstance(part, Activated | Spell):
            yield from all_within(part.costs())
        if isinstance(part, Triggered | Activated | Spell):
            yield from all_within(part.body())
        elif isinstance(part, GrantAbility):
            yield from all_within(part.ability)
        elif isinstance(part, Token):
            yield from all_within(part.abilities)


def unknown_words(ability: Ability, but: type | None = None) -> Iterator[str]:
    for part in all_within(ability):
        if isinstance(part, Unknown) and type(part) is not but:
            yield part.words
        elif isinstance(part, Trigger) and part.event is Event.ANYTHING:
            yield ability.line.partition(", ")[0]
