"""JSON Schema for the files that cardproof reads and writes, made from the installed games.

parts                           the small schemas that the others are built from
scenarios                       a game's scenario and outcome, from its classes
questions, revisions, answers   one kind of file each, as is `games`
"""

from cardproof.models.kit.input.values import read_one_of
from cardproof.models.kit.registry import find_game, game_names
from cardproof.queries.schemas.answers import answer_schema
from cardproof.queries.schemas.games import game_schema
from cardproof.queries.schemas.parts import Json
from cardproof.queries.schemas.questions import question_schema
from cardproof.queries.schemas.revisions import revision_schema
from cardproof.solver.language import translatable

_KINDS = {"question": question_schema, "revision": revision_schema, "answer": answer_schema, "game": game_schema}
_DRAFT = "http://json-schema.org/draft-07/schema#"  # the latest that editors support in full


def json_schema(kind: str | None = None) -> Json:
    """With no kind it is that of questions, and has those of revisions and answers among its definitions."""
    games = {name: find_game(name) for name in game_names()}
    definitions: Json = {}
    if kind is None:
        definitions |= {other: _KINDS[other](games, definitions) for other in ("revision", "answer")}
    name = read_one_of((kind or "question").lower().removesuffix("s"), _KINDS, translatable("schema for"))
    schema = _KINDS[name](games, definitions)
    return {"$schema": _DRAFT, "title": f"cardproof {name}", **schema, "definitions": definitions}
