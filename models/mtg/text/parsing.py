"""Parses words by the grammar, with lark's Earley parser. Only this module imports lark."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cache
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import Lexer

from cardproof.models.mtg.text.words import GRAMMAR, Word, literal_words, terminal

_STARTS = ["trigger", "sentence", "proviso", "cost", "entry"]


class _Words(Lexer):
    """Hands over words that are split already. A token's type is its place among them."""

    def __init__(self, words: Any) -> None:
        self._words = words

    def lex(self, *_: Any) -> Iterator[Token]:
        return (Token(str(place), word.text, word.start) for place, word in enumerate(self._words))


def parse(words: Sequence[Word], start: str) -> Tree[Token] | None:
    """With every reading of the words, under `_ambig` nodes."""
    earley, rules = _parser()
    present = frozenset(name for word in words for name in word.terminals)
    # Lark's own lexers give a word one terminal, and its parser predicts every rule at every word. Predicting only the
    # rules whose words are in the sentence is some twenty times as fast.
    earley = copy(earley)
    earley.term_matcher = lambda wanted, token: wanted.name in words[int(token.type)].terminals
    earley.predictions = defaultdict(list)
    for rule, needs in rules:
        if needs <= present:
            earley.predictions[rule.origin].append(rule)
    try:
        tree: Tree[Token] = earley.parse(_Words(words), start)
    except UnexpectedInput:
        return None
    return tree


@cache
def _parser() -> tuple[Any, list[tuple[Any, frozenset[str]]]]:
    text = "\n".join(path.read_text("utf-8") for path in sorted(GRAMMAR.glob("*.lark"), key=_extends))
    text = re.sub(r'//.*|"([^"]*)"', _as_terminals, text)
    names = sorted(set(re.findall(r"\b[A-Z][A-Z_0-9]+\b", text)))
    lark = Lark(f"{text}\n%declare {' '.join(names)}", start=_STARTS, lexer=_Words, ambiguity="explicit")
    needs = [(rule, frozenset(each.name for each in rule.expansion if each.is_term)) for rule in lark.rules]
    return lark.parser.parser, needs


def _extends(path: Any) -> tuple[bool, str]:
    return path.stem == "asides", path.stem


def _as_terminals(found: re.Match[str]) -> str:
    """A string of the grammar as its words, and a comment as nothing."""
    words = [terminal(word) for word in literal_words(found[1] or "")]
    is_operand = found.string[found.end() : found.end() + 1] in ("?", "*", "+")
    return f"({' '.join(words)})" if is_operand and len(words) > 1 else " ".join(words)
