"""What the card files, and the question's own expressions, add to a scenario."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Self

from pydantic import PrivateAttr

from cardproof.models.vision.input.mentions import Mentions
from cardproof.models.vision.input.printed import Printed
from cardproof.models.vision.input.scenario import Situation


@dataclass(frozen=True)
class Found:
    printed: Mapping[str, Printed] = field(default_factory=dict)
    """The real cards of the board, by their names there."""
    is_placed: bool = False
    """The effect's own card is a real one that the question has not put on the board itself."""
    is_being_played: bool = False
    """The effect's own card is a spell or a command that is in no zone."""
    stays_in_play: bool = False
    """It is taken so, though the ability is one that it has on the field, as a 世界呪符 has."""
    short_names: Collection[str] = ()
    """The names that the effect seeks and that no real card has in full."""
    stand_ins: Sequence[Printed] | None = None
    """Under `unknown_from`, what an unknown card may be: a real card for each class that can be told apart."""
    mentions: Mentions = field(default_factory=Mentions)
    catalog: Any = None
    """The card files, until the question's expressions are known and `stand_ins` can be picked."""


class Dealt(Situation):
    """Its real cards have their printed values for keys, and a real card's effect is its `text`."""

    _found: Any = PrivateAttr(default=None)

    @classmethod
    def of(cls, situation: Situation, found: Found, **changes: Any) -> Self:
        dealt = cls.model_construct(situation.model_fields_set | set(changes), **dict(situation) | changes)
        dealt._found = found
        return dealt


def found_in(situation: Situation) -> Found:
    return (isinstance(situation, Dealt) and situation._found) or Found()
