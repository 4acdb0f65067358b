"""Looking through a text for its parts of some kind."""

from collections.abc import Iterator
from functools import lru_cache
from typing import Any, TypeVar

from cardproof.models.pokemon.language.things import Description, Stated

T = TypeVar("T")


def within(text: object, kind: type[T]) -> list[T]:
    """In printed order, at any depth."""
    return [each for each in _parts(text) if isinstance(each, kind)]


@lru_cache(maxsize=8192)
def _parts(text: Any) -> tuple[object, ...]:
    return tuple(walk(text))


def walk(text: object) -> Iterator[Any]:
    """It and all that is in it, in printed order."""
    waiting = [text]
    while waiting:
        if isinstance(node := waiting.pop(), tuple):
            waiting += reversed(node)
            continue
        yield node
        if hasattr(node, "__dataclass_fields__") and not isinstance(node, Description | Stated):
            waiting += reversed(vars(node).values())
