"""One record of a card list, as a printed card; and the faces and tokens that its text describes."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from cardproof.models.vision.input.printed import Printed
from cardproof.models.vision.input.selectors import Shield
from cardproof.models.vision.text import shields_in, split_abilities, tokens_made
from cardproof.models.vision.words import (
    CHARACTER,
    COMMAND,
    CURSE,
    EQUIPMENT,
    NONE,
    SIZES,
    SPELL,
    in_english,
    race_name,
    skill_name,
)
from cardproof.plugin.cards import Record, malformed
from cardproof.plugin.reading import QuestionError, folded, plain_text
from cardproof.plugin.writing import tr

KEY = "cards"
_NUMBERS = {"node": "Node", "cost": "Cost", "attack": "Attack", "toughness": "Toughness", "graze": "Glaze"}
_FIELDS = ("No", "Name", "Type", "Skill", "Class", "User", "Ability", *_NUMBERS.values())
_TYPE_BY_SKILL = {"装備": EQUIPMENT, "呪符": CURSE, "幻想生物": CHARACTER}
_PROMO = re.compile(r"^PR\.?\s*\d+\s*")


def rows_of(record: Record) -> Iterator[tuple[str, tuple[str, ...]]]:
    if {"No", "Name", "Type"} <= record.keys():
        for name in _FIELDS:
            if isinstance(record.get(name), list | dict):
                raise malformed(record["Name"], tr("its {name} is not text", name=name))
        row = tuple("" if (value := record.get(name)) is None else str(value).strip() for name in _FIELDS)
        printed_from(row)  # a fault must show while the files are read, where it is kept for later questions
        yield KEY, row


def printed_from(row: Sequence[str]) -> Printed:
    record = dict(zip(_FIELDS, row, strict=True))
    kind = folded(in_english(record["Type"]))
    if kind not in (CHARACTER, SPELL, COMMAND):
        raise malformed(
            record["Name"], tr("its Type is {type!r}, not Character, Spell or Command", type=record["Type"])
        )
    skills = _skills_in(record["Skill"])
    if record["Ability"].startswith(("【", "連結", "《")):
        card = split_abilities(record["Ability"])
        skills += [*map(skill_name, card.skills), *["連結"] * bool(card.union)]
    implied = next((_TYPE_BY_SKILL[each] for each in skills if each in _TYPE_BY_SKILL and kind != CHARACTER), None)
    numbers = {name: plain_text(record[field]) for name, field in _NUMBERS.items()}
    return Printed(
        number=record["No"],
        name=_PROMO.sub("", record["Name"]),
        type=implied or kind,
        printed_as=kind if implied else NONE,
        races=tuple(
            race_name(each) for each in re.split(r"[/／\s]+", record["Class"]) if each not in ("", "-", "なし")
        ),
        skills=tuple(dict.fromkeys(skills)),
        caster=record["User"],
        numbers={name: int(text) for name, text in numbers.items() if re.fullmatch("[0-9]{1,9}", text)},
        changes_size=any(re.match("[+-].", numbers[name]) for name in SIZES),
        text=record["Ability"],
    )


def second_faces(card: Printed) -> list[Printed]:
    """A face has its card's node and cost."""
    return [
        replace(
            card,
            name=face.name or card.name,
            races=face.races,
            skills=tuple(map(skill_name, face.skills)),
            numbers={name: number for name, number in card.numbers.items() if name not in SIZES} | _sizes(vars(face)),
            is_second_face=True,
            text="\n".join(each.text for each in parts.abilities if each.face == place),
        )
        for parts in ([split_abilities(card.text)] if "変身後" in card.text else [])
        for place, face in enumerate(parts.faces, 1)
    ]


def tokens_of(card: Printed) -> list[Printed]:
    """A token's node and cost are 0 (総合ルール 6.1.7)."""
    return [
        Printed(
            number=card.number,
            name=token.get("name", ""),
            type=token.get("type", CHARACTER),
            races=tuple(token.get("races", ())),
            skills=tuple(token.get("skills", ())),
            numbers={"node": 0, "cost": 0} | _sizes(token),
            is_token=True,
        )
        for token in tokens_made(card.text)
    ]


@lru_cache(maxsize=4096)
def with_shields(card: Printed) -> Printed:
    try:
        return replace(card, shields=tuple(map(Shield.read, shields_in(card.text))))
    except QuestionError as error:
        raise malformed(card.name, error.problem) from None


def _skills_in(text: str) -> list[str]:
    """耐性：人間、幽霊 is two skills, and each is a 耐性 too."""
    skills = []
    for word in re.findall(r"【[^】]*】|[^\s【]+", plain_text(text)):
        head, colon, kinds = skill_name(word).partition(":")
        skills += [head, *(f"{head}:{each}" for each in kinds.split("、") if colon)]
    return [each for each in skills if each not in ("", "-")]


def _sizes(keys: Mapping[str, Any]) -> dict[str, int]:
    return {name: keys[name] for name in SIZES if isinstance(keys.get(name), int)}
