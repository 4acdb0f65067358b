"""What a question says of unknown cards outside its scenario, for which their traits must be laid out."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Self

from cardproof.plugin.reading import plain_text

_MOST_PIECES = 100_000
_UNKNOWN_CARD = re.compile(r"\bU([1-9][0-9]?)\b", re.IGNORECASE)
_QUOTED = r"""["']([^"']*)["']"""
_MEMBER = re.compile(rf"(\w+)\s*\[[^\]]*\]\s*\[\s*{_QUOTED}")


@dataclass(frozen=True)
class Mentions:
    """They are found by their look, before the expressions are parsed. One too many only lays out more."""

    words: frozenset[str] = frozenset()
    members: tuple[tuple[str, str], ...] = ()
    """The name and the last key of each such thing as `races["U1"]["妖精"]`."""
    texts: frozenset[str] = frozenset()
    """Each key and value, and whatever stands in quotes in one."""
    last_asked_about: int = 0
    """The number of the last unknown card that an expression names."""
    last_named: int = 0
    """The same, with `unknowns` and `choices`."""

    @classmethod
    def of(cls, general: Mapping[str, Any]) -> Self:
        asked = [*_pieces([general.get("ask"), general.get("require")])]
        pieces = [*asked, *_pieces([general.get("unknowns"), general.get("choices")])]
        whole = "\n".join(pieces)
        words, texts = re.findall(r"\w+", plain_text(whole)), (*pieces, *re.findall(_QUOTED, whole))
        members = tuple(dict.fromkeys(_MEMBER.findall(whole)))
        return cls(frozenset(words), members, frozenset(texts), _last_in("\n".join(asked)), _last_in(whole))


def _last_in(text: str) -> int:
    return max(map(int, _UNKNOWN_CARD.findall(plain_text(text))), default=0)


def _pieces(values: list[object]) -> Iterator[str]:
    for value in values:
        if len(values) > _MOST_PIECES:
            return
        if isinstance(value, Mapping):
            values += [*value, *value.values()]
        elif isinstance(value, list | tuple):
            values += value
        elif value is not None:
            yield str(value)
