"""Looking through a text for its parts of some kind."""

from collections.abc import Iterator
from dataclasses import is_dataclass
from functools import lru_cache
from typing import Any, TypeVar

from cardproof.models.pokemon.language.things import Description, Stated

T = TypeVar("T")


def within(text: object, kind: type[T]) -> list[T]:
    """In printed order, at any depth."""
    return [each for each in _parts(text) if isinstance(each, kind)]


@lru_cache(maxsize=8192)
def _parts(text: Any) -> tuple[object, ...]:
    return tuple(_walk(text))


def _walk(node: Any) -> Iterator[object]:
    if isinstance(node, tuple):
        for each in node:
            yield from _walk(each)
        return
    yield node
    if is_dataclass(node) and not isinstance(node, Description | Stated):
        yield from _walk(tuple(vars(node).values()))
