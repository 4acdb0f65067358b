"""Running the grammar over a passage."""

from functools import cache
from pathlib import Path

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from cardproof.models.vision.text.passage import Passage

_PROBLEMS = {
    "text": "leaves its sentence unfinished; follow it with an action, or end the sentence with a verb and 。",
    "noun_phrase": "cannot be read in a bracket; write qualifiers, a noun and a count, as in 〔場のキャラクター1枚〕",
}


@cache
def _parser() -> Lark:
    return Lark(Path(__file__).with_name("grammar.lark").read_text("utf-8"), parser="lalr", start=list(_PROBLEMS))


def parse(passage: Passage, start: str) -> Tree[Token]:
    try:
        return _parser().parse(passage.text, start)
    except UnexpectedInput as error:
        stuck = error.pos_in_stream or 0
        if start == "text":  # Any words make a phrase, so the fault is the connective just before.
            ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
            stuck = len(passage.text) if ended else max(stuck, 1)
            raise passage[max(stuck - 6, 0) : stuck].error(_PROBLEMS[start]) from None
        raise passage[stuck:].error(_PROBLEMS[start]) from None


def tokens(tree: Tree[Token]) -> list[Token]:
    return list(tree.scan_values(lambda value: isinstance(value, Token)))


def covered(passage: Passage, first: Token, last: Token | None = None) -> Passage:
    return passage[first.start_pos : (last or first).end_pos]
