"""The question that the arguments of `cardproof mtg` come to."""

import re
import sys
from collections.abc import Iterator, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, NamedTuple

from cardproof.models.kit.input.errors import QuestionError, at, shown

_MOST_BYTES = 2**20
_MARKS = re.compile(r"""(?<=[{\[:,])\s*(?:"(?:[^"\\]|\\.)*"|'[^']*')|[{}\[\];；]""")


class Side(NamedTuple):
    """What the options say of one player."""

    name: str
    life: str | None
    mana: str | None
    entries: Sequence[str] | None
    graveyard: Sequence[str] | None


def question_of(
    fighters: Sequence[str], attacker: Side, defender: Side, assume: Sequence[str], asker: str | None
) -> dict[str, Any]:
    if not fighters and not attacker.entries:
        raise QuestionError('give an attacker, as in: cardproof mtg "7/7 trample" "5/5"; or a board, with --attacker')
    question: dict[str, Any] = {"game": "mtg", "attacker": _player(attacker), "defender": _player(defender)}
    if fighters and attacker.entries:
        # It may be a second entry that was meant for the option before it, and would attack instead.
        raise QuestionError(f"say whose {shown(fighters[0])} is: put --attacker or --defender before it")
    if fighters:
        question |= {"attackers": fighters[:1], "blockers": fighters[1:]}
    else:  # a board lists all that there is
        question["defender"].setdefault("battlefield", [])
    with at("--assume"):
        return question | {"assume": _assumed(assume) or None, "as": asker}


def _player(side: Side) -> dict[str, Any]:
    player: dict[str, Any] = {"life": side.life, "mana": side.mana}
    for key, option, given in (("battlefield", "", side.entries), ("graveyard", "-graveyard", side.graveyard)):
        if given:
            with at(f"--{side.name}{option}"):
                player[key] = [entry for each in given for part in _parts(each) for entry in _entries(part)]
    return player


def _parts(argument: str) -> Iterator[str]:
    """It is cut at each semicolon that is not inside a mapping."""
    depth = start = 0
    for mark in _MARKS.finditer(argument):
        depth += (mark[0] in "{[") - (mark[0] in "}]")
        if mark[0] in ";；" and depth <= 0:
            yield argument[start : mark.start()].strip()
            start = mark.end()
    yield argument[start:].strip()


def _entries(part: str) -> list[object]:
    if part.startswith("@"):
        return [_text_of(part[1:])]
    if not part.startswith(("{", "[")):
        return [part] if part else []

    from cardproof.queries.reading.documents import read_document

    items = list(read_document(part.splitlines(), 1))
    for problem in filter(None, (each.problem for each in items)):
        raise QuestionError(problem)
    return [each.value for each in items]


def _text_of(name: str) -> str:
    from cardproof.queries.reading.files import cleaned
    from cardproof.queries.reading.lines import whole_text

    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).expanduser().open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except (OSError, ValueError, RuntimeError) as error:
        raise QuestionError(f"cannot open {shown(name)}: {getattr(error, 'strerror', None) or error}") from None
    if len(data) > _MOST_BYTES:
        raise QuestionError(f"{shown(name)} is larger than 1 MiB, which is the limit for a list of cards")
    return cleaned(whole_text(data, name))


def _assumed(assume: Sequence[str]) -> dict[str, str]:
    assumed: dict[str, str] = {}
    for part in filter(None, (part for each in assume for part in _parts(each))):
        card, equals, value = map(str.strip, part.partition("="))
        if card in assumed:
            raise QuestionError(f"{shown(card)} is given twice; keep one")
        assumed[card] = value if equals else "true"
    return assumed
