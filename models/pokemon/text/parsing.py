"""Parses words by the grammar, with lark's Earley parser. Only this module imports lark."""

from collections.abc import Iterator
from copy import copy
from functools import cache, lru_cache
from typing import Any

from lark import Token, UnexpectedInput
from lark.common import LexerConf, ParserConf
from lark.grammar import NonTerminal, Rule, Terminal
from lark.parsers.earley import Parser

from cardproof.models.pokemon.text.grammar import PRODUCTIONS
from cardproof.models.pokemon.text.notation import Part, Production
from cardproof.models.pokemon.text.tokens import Word, classified, split

_MOST_WORDS = 64
_MOST_READINGS = 24


class _TooAmbiguousError(Exception):
    pass


@lru_cache(maxsize=8192)
def parse(text: str, start: str) -> Any:
    """What the words mean. It is None if they mean nothing, or could mean two things."""
    found = readings(text, start)
    return found[0] if len(found) == 1 else None


def readings(text: str, start: str) -> list[Any]:
    words = [classified(each) for each in split(text)]
    if not 0 < len(words) <= _MOST_WORDS:
        return []
    earley = copy(_parser())
    earley.predictions = cursor = _Cursor(words)
    earley.term_matcher = lambda wanted, token: wanted.name in words[int(token.type)].terminals
    try:
        return _meanings(earley.parse(cursor, start), {})
    except (UnexpectedInput, _TooAmbiguousError):
        return []


class _Cursor:
    """Lark's lexer, and its table of predictions.

    Lark's own lexers give a word one terminal, and its parser predicts every rule at every word. It is many times as
    fast to predict only the rules that can start with the next word, and whose other words are still to come.
    """

    def __init__(self, words: list[Word]) -> None:
        self._words, self._at = words, 0
        self._to_come = [frozenset[str]()]
        for word in reversed(words):
            self._to_come.insert(0, self._to_come[0] | word.terminals)
        self._predicted: set[str] = set()

    def lex(self, *_: Any) -> Iterator[Token]:
        for place, word in enumerate(self._words):
            yield Token(str(place), word.text, place)
            self._at, self._predicted = place + 1, set()

    def __getitem__(self, symbol: NonTerminal) -> list[Rule]:
        if self._at == len(self._words) or symbol.name in self._predicted:
            return []
        self._predicted.add(symbol.name)
        to_come = self._to_come[self._at]
        return [rule for rule, needs in _starting(symbol.name, self._words[self._at].terminals) if needs <= to_come]


class _Rule(Rule):
    production: Production


@cache
def _parser() -> Any:
    earley: Any = Parser(LexerConf([], None), ParserConf([], {}, []), bool, tree_class=None, ordered_sets=False)  # type: ignore[arg-type]
    parts = {part[:2] for each in PRODUCTIONS.values() for production in each for part in production.parts}
    earley.TERMINALS = {_symbol(name, True) for name, is_terminal in parts if is_terminal}
    earley.NON_TERMINALS = {_symbol(name, False) for name in PRODUCTIONS}
    return earley


@cache
def _symbol(name: str, is_terminal: bool) -> Terminal | NonTerminal:
    return Terminal(name) if is_terminal else NonTerminal(name)


@lru_cache(maxsize=32768)
def _starting(symbol: str, terminals: frozenset[str]) -> list[tuple[Rule, frozenset[str]]]:
    by_start = _by_start(symbol)
    return [rule for part in by_start if not terminals.isdisjoint(_first(part)) for rule in _rules(symbol, part)]


@cache
def _by_start(symbol: str) -> dict[Part, list[Production]]:
    found: dict[Part, list[Production]] = {}
    for production in PRODUCTIONS[symbol]:
        found.setdefault(production.parts[0], []).append(production)
    return found


@cache
def _rules(symbol: str, start: Part) -> list[tuple[Rule, frozenset[str]]]:
    """Each with the words that it needs."""
    rules: list[tuple[Rule, frozenset[str]]] = []
    for production in _by_start(symbol)[start]:
        rule = _Rule(NonTerminal(symbol), [_symbol(*part[:2]) for part in production.parts])
        rule.production = production
        rules.append((rule, frozenset(part.symbol for part in production.parts if part.is_terminal)))
    return rules


@cache
def _first(start: Part) -> frozenset[str]:
    """The terminals with which it can begin."""
    seen, waiting = {start}, [start]
    while waiting:
        if not (part := waiting.pop()).is_terminal:
            waiting += _by_start(part.symbol).keys() - seen
            seen.update(waiting)
    return frozenset(part.symbol for part in seen if part.is_terminal)


def _meanings(node: Any, known: dict[int, list[Any]]) -> list[Any]:
    """Of a node of the parse forest. One that stands for the start of a rule has the meanings of its parts so far."""
    if hasattr(node, "token"):
        return [str(node.token)]
    if id(node) not in known:
        found = []
        for packed in node:
            starts = _meanings(packed.left, known) if packed.left else [()]
            for values in [(*start, last) for start in starts for last in _meanings(packed.right, known)]:
                meaning = values if node.is_intermediate else _applied(packed.rule.production, values)
                if meaning is not None and meaning not in found:
                    found.append(meaning)
            if len(found) > _MOST_READINGS:
                raise _TooAmbiguousError
        known[id(node)] = found
    return known[id(node)]


def _applied(production: Production, values: tuple[Any, ...]) -> Any:
    parts = zip(production.parts, values, strict=True)
    return production.meaning(**{part.key: value for part, value in parts if part.key})
