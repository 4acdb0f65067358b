"""The question that the arguments of `cardproof mtg` come to."""

import re
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.solver.language import tr

_MARKS = re.compile(r"""(?<=[{\[:,])\s*(?:"(?:[^"\\]|\\.)*"|'[^']*')|[{}\[\];；]""")


class Side(NamedTuple):
    """What the options say of one player."""

    name: str
    life: str | None
    mana: str | None
    entries: Sequence[str] | None
    graveyard: Sequence[str] | None
    hand: Sequence[str] | None = None
    could_have: Sequence[str] | None = None


def question_of(
    fighters: Sequence[str],
    attacker: Side,
    defender: Side,
    assume: Sequence[str],
    asker: str | None,
    turns: str | None = None,
) -> dict[str, Any]:
    if not (fighters or attacker.entries or attacker.hand or attacker.could_have):
        raise QuestionError(
            tr('give an attacker, as in: cardproof mtg "7/7 trample" "5/5"; or a board, with --attacker')
        )
    question: dict[str, Any] = {"game": "mtg", "attacker": _player(attacker), "defender": _player(defender)}
    if fighters and attacker.entries:
        # It may be a second entry that was meant for the option before it, and would attack instead.
        raise QuestionError(
            tr("say whose {fighters} is: put --attacker or --defender before it", fighters=shown(fighters[0]))
        )
    if fighters:
        question |= {"attackers": fighters[:1], "blockers": fighters[1:]}
    else:  # a board lists all that there is
        for side in ("attacker", "defender"):
            question[side].setdefault("battlefield", [])
    with at("--assume"):
        return question | {"assume": _assumed(assume) or None, "as": asker, "turns": turns}


def _player(side: Side) -> dict[str, Any]:
    player: dict[str, Any] = {"life": side.life, "mana": side.mana}
    lists = {"battlefield": side.entries, "graveyard": side.graveyard, "hand": side.hand, "could_have": side.could_have}
    for key, given in lists.items():
        if given:
            with at(f"--{side.name}-{key}".removesuffix("-battlefield").replace("_", "-")):
                entries = [entry for each in given for part in _parts(each) for entry in _entries(part)]
            # A lone mapping may be a filter.
            player[key] = entries[0] if key == "could_have" and len(entries) == 1 else entries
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
        from cardproof.queries.reading.whole_files import text_of_list

        return [text_of_list(part[1:])]
    if not part.startswith(("{", "[")):
        return [part] if part else []

    from cardproof.queries.reading.documents import read_document

    items = list(read_document(part.splitlines(), 1))
    for problem in filter(None, (each.problem for each in items)):
        raise QuestionError(problem)
    return [each.value for each in items]


def _assumed(assume: Sequence[str]) -> dict[str, str]:
    assumed: dict[str, str] = {}
    for part in filter(None, (part for each in assume for part in _parts(each))):
        card, equals, value = map(str.strip, part.partition("="))
        if card in assumed:
            raise QuestionError(tr("{card} is given twice; keep one", card=shown(card)))
        assumed[card] = value if equals else "true"
    return assumed
