"""Running the grammar over a passage."""

from functools import cache
from pathlib import Path

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from cardproof.models.vision.text.passage import Passage
from cardproof.plugin.writing import translatable

_UNFINISHED = translatable(
    "{words} at character {place} leaves its sentence unfinished; "
    "follow it with an action, or end the sentence with a verb and 。"
)


@cache
def _parser() -> Lark:
    return Lark(Path(__file__).with_name("grammar.lark").read_text("utf-8"), parser="lalr", start="text")


def parse(passage: Passage) -> Tree[Token]:
    try:
        return _parser().parse(passage.text)
    except UnexpectedInput as error:
        # Any words make a phrase, so the fault is the connective just before.
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        stuck = len(passage.text) if ended else max(error.pos_in_stream or 0, 1)
        raise passage[max(stuck - 6, 0) : stuck].error(_UNFINISHED) from None


def tokens(tree: Tree[Token]) -> list[Token]:
    return list(tree.scan_values(lambda value: isinstance(value, Token)))


def covered(passage: Passage, first: Token, last: Token | None = None) -> Passage:
    return passage[first.start_pos : (last or first).end_pos]
