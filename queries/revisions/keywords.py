"""A revision's `keywords`, which a question's `new_keywords` repeats to be read under other rules."""

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.coined import Coined, coining
from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.schema import read_keys
from cardproof.models.kit.input.values import read_list, read_name, read_one_of
from cardproof.solver.language import tr, translatable

KEYS = ("name", "takes", "says", "note")
TAKES = ("nothing", "number")
MAX_KEYWORDS = 50

_NAME = re.compile(r"[^\W\d_]+(?:[ '][^\W\d_]+){0,2}")


def read_keywords(game: Game[Any, Any], value: object) -> Iterator[tuple[Coined, str | None]]:
    """Each with the game's warning about it, if there is one."""
    for place, item in enumerate(read_list(value, MAX_KEYWORDS, translatable("keywords"))):
        if not game.coinage:
            raise QuestionError(tr("{game} has no keywords to add to; state the difference in a rule", game=game.name))
        with at(place), coining(()):
            keyword = _read_keyword(item)
            warning = game.coinage.check(keyword)
        yield keyword, warning


def as_written(keywords: Iterable[Coined]) -> list[object]:
    return [{"name": each.name, "takes": "number"} if each.takes_number else each.name for each in keywords]


def _read_keyword(item: object) -> Coined:
    entries = read_keys(item if isinstance(item, Mapping) else {"name": item}, KEYS)
    if entries.get("name") is None:
        raise QuestionError(tr("'name' is missing; write it like {{name: armor, takes: number}}"))
    with at("name"):
        if not _NAME.fullmatch(name := folded(read_name(entries["name"]))):
            raise QuestionError(
                tr(
                    "a keyword's name is up to three words of letters, and {entries} is not; for one with a "
                    "number, write {{name: armor, takes: number}}",
                    entries=shown(entries["name"]),
                )
            )
    with at("takes"):
        return Coined(
            name, read_one_of(entries.get("takes") or TAKES[0], TAKES, translatable("such form as")) == "number"
        )
