"""The parts of a phrase, an effect or an ability."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from typing import TypeVar

from cardproof.models.mtg.language.effects import GrantAbility, Token

T = TypeVar("T")


def parts_of(whole: object) -> Iterator[object]:
    """Itself and all within it, but for the abilities that it gives to others."""
    if isinstance(whole, tuple):
        for part in whole:
            yield from parts_of(part)
        return
    yield whole
    if isinstance(whole, GrantAbility):
        yield from parts_of(whole.who)
    elif is_dataclass(whole) and not isinstance(whole, Token):
        yield from parts_of(tuple(vars(whole).values()))


def found_in(whole: object, kind: type[T]) -> list[T]:
    return [part for part in parts_of(whole) if isinstance(part, kind)]
