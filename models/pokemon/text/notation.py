"""How a rule of the grammar is written down, beside what it means.

    rule("clause", "heal {NUMBER:damage} damage from {who} [(now|at once)]", lambda damage, who: ...)

Brackets are optional, and bars part alternatives. Braces hold a symbol, whose meaning is passed under its own name or
the one after the colon, or not at all after an underscore. A symbol in capitals is one of `tokens.SHAPES`. Words match
in either number and any case. A meaning of None refuses the words.
"""

import re
from collections.abc import Callable, Iterator, Mapping
from functools import cache
from typing import Any, NamedTuple, TypeAlias, TypeVar

from cardproof.models.pokemon.text.tokens import SHAPES, split, stem

Meaning: TypeAlias = Callable[..., Any]
_F = TypeVar("_F", bound=Meaning)


class Part(NamedTuple):
    symbol: str
    is_terminal: bool
    key: str = ""


class Production(NamedTuple):
    parts: tuple[Part, ...]
    meaning: Meaning


PRODUCTIONS: dict[str, list[Production]] = {}


def rule(symbol: str, pattern: str, meaning: Meaning) -> None:
    spellings = _alternatives(iter(re.findall(r"\{[^}]+\}|\\[()]|[][()|]|[^][(){|\\]+", pattern)))
    PRODUCTIONS.setdefault(symbol, []).extend(Production(parts, meaning) for parts in dict.fromkeys(spellings))


def reads(symbol: str, pattern: str) -> Callable[[_F], _F]:
    def register(meaning: _F) -> _F:
        rule(symbol, pattern, meaning)
        return meaning

    return register


def phrases(symbol: str, meanings: Mapping[str, object]) -> None:
    """Each pattern has one meaning, whatever its symbols say."""
    for pattern, meaning in meanings.items():
        rule(symbol, pattern, lambda _meaning=meaning, **_: _meaning)


def either(symbol: str, pattern: str) -> None:
    """Each alternative has one symbol, and means what that does."""
    rule(symbol, pattern, lambda **only: next(iter(only.values())))


def listing(symbol: str, item: str, joints: str, join: Meaning = lambda first, rest: first + rest) -> None:
    """One item, or "A and B", or "A, B, and C"."""
    either(symbol, f"{{{item}}} | {{two or more {symbol}}}")
    rule(f"two or more {symbol}", f"{{{item}:first}} [,] ({joints}) {{{item}:rest}}", join)
    rule(f"two or more {symbol}", f"{{{item}:first}}, {{two or more {symbol}:rest}}", join)


def _alternatives(pieces: Iterator[str]) -> list[tuple[Part, ...]]:
    """Every spelling of what comes before the closing bracket."""
    done: list[tuple[Part, ...]] = []
    current: list[tuple[Part, ...]] = [()]
    for piece in pieces:
        if piece in (")", "]"):
            break
        if piece == "|":
            done, current = done + current, [()]
            continue
        options = _alternatives(pieces) + [()] * (piece == "[") if piece in ("(", "[") else [_parts(piece)]
        current = [start + end for start in current for end in options]
    return done + current


@cache
def _parts(piece: str) -> tuple[Part, ...]:
    if piece.startswith("{"):
        symbol, _, key = piece[1:-1].partition(":")
        if symbol.startswith("_"):
            return (Part(symbol[1:], symbol[1:] in SHAPES),)
        return (Part(symbol, symbol in SHAPES, key or symbol.lower().replace(" ", "_")),)
    return tuple(Part(stem(word), True) for word in split(piece.removeprefix("\\")))
