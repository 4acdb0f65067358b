"""A card's printed text, split into its abilities by their heads."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import Literal

from cardproof.models.vision.text.lexicon import bare_skill
from cardproof.models.vision.words import skill_name
from cardproof.plugin.reading import QuestionError
from cardproof.plugin.writing import tr

MOST_CARD_CHARACTERS = 5_000

AbilityKind = Literal["own", "static", "triggered", "activated"]

TIMING = "自動.?|常時|(?:自分|相手)の?ターン"
_HEAD = re.compile(rf"【?[(（]\s*({TIMING})\s*[)）]")
_INLINE_HEAD = re.compile(f"(?:(?<=。)|(?<=。】))(?={_HEAD.pattern})")
_UNION = re.compile("【\\s*連結[^】]*】|連結[(（].*[)）]$")
_SUBSTITUTE = "《代替レース》"
_SECOND_FACE = re.compile("[(（]変身後[)）]")
_STAGE = re.compile("[(（](人気[^)）]*|不人気[^)）]*|通常時)[)）]")
_LIMITS_WHAT_FOLLOWS = re.compile("以下の効果[をは][^。「]{0,4}(使用|無効)[^\n「]*\\Z")
_OPENS_A_QUOTATION = re.compile(r"([^「]*[…。])?\s*「")
_SKILL = r"【[^】。〔]+】|[^\sぁ-ん。〔「…【(]+(?:\([0-9X]+\))?"


@dataclass(frozen=True)
class Ability:
    number: int
    """Its place among the card's abilities, from 1, second face included."""
    text: str
    """As printed, with its head and the lines that go on with it."""
    kind: AbilityKind
    """`own` has no head: a spell's or command's effect. `static` is （自動α）."""
    face: int = 0
    """0, or its place in `CardText.faces` from 1."""
    stage: str = ""
    """The line, such as （通常時）人気：１～４, that says when a leader has it."""
    limited_by: str = ""
    """A （自動α） above it that says when 以下の効果 cannot be used or has no effect."""


@dataclass(frozen=True)
class Face:
    """What a card becomes under （変身後）. A number that is not printed is None."""

    name: str = ""
    graze: int | None = None
    attack: int | None = None
    toughness: int | None = None
    races: tuple[str, ...] = ()
    skills: tuple[str, ...] = ()


@dataclass
class CardText:
    abilities: list[Ability] = field(default_factory=list)
    faces: list[Face] = field(default_factory=list)
    skills: list[str] = field(default_factory=list)
    """Those that stand in the text, as after 【連結（…）】, without their 【】 and numbers."""
    union: str = ""
    """The 【連結（…）】 line."""
    substitute_races: tuple[str, ...] = ()
    """《代替レース》"""


def within_the_limit(text: str) -> str:
    if len(text) > MOST_CARD_CHARACTERS:
        raise QuestionError(
            tr(
                "the text has {count:,} characters; give a card at most {most:,}",
                count=len(text),
                most=MOST_CARD_CHARACTERS,
            )
        )
    return text


def split_abilities(text: str) -> CardText:
    card, stage, is_open = CardText(), "", False
    for line, is_quoted in _lines(within_the_limit(text)):
        head = _HEAD.match(line)
        if is_open and (is_quoted or (head and _closes_the_quotation_above(line, card.abilities[-1].text))):
            _go_on(card, line)
        elif not head and _STAGE.match(line):
            stage, is_open = line, False
        elif not head and _read_other_line(line, card, is_open):
            is_open = False
        elif is_open and not head:
            _go_on(card, line)
        else:
            face = len(card.faces)
            above = [each.text for each in card.abilities if (each.face, each.stage) == (face, stage)]
            limit = next((each for each in reversed(above) if _LIMITS_WHAT_FOLLOWS.search(each)), "")
            card.abilities.append(Ability(len(card.abilities) + 1, line, _kind(head), face, stage, limit))
            is_open = True
    return card


def read_skills(line: str) -> list[str] | None:
    """速攻 抵抗（３） as 速攻 and 抵抗; None if the line is no list of skills."""
    plain = unicodedata.normalize("NFKC", line)
    if re.sub(_SKILL, "", plain).strip():
        return None
    return [skill for words in re.findall(_SKILL, plain) if (skill := bare_skill(skill_name(words)))]


def read_races(words: str) -> tuple[str, ...]:
    return tuple(race for race in re.split(r"[/／、\s]+|×\d+", words) if race not in ("", "なし", "無し"))


def _lines(text: str) -> Iterator[tuple[str, bool]]:
    """Each line, and whether a quotation runs on into it. Only one that opens a line or a sentence can."""
    depth = 0
    for printed in filter(None, map(str.strip, text.splitlines())):
        is_quoted, start = depth > 0, 0
        for head in () if is_quoted else _INLINE_HEAD.finditer(printed):
            if not _unclosed(printed[start : head.start()]):
                yield printed[start : head.start()], False
                start = head.start()
        line = printed[start:]
        yield line, is_quoted
        if is_quoted or _OPENS_A_QUOTATION.match(line):
            depth = 0 if line.endswith(("。」", "。】」")) and depth < 2 else max(depth + _unclosed(line), 0)


def _unclosed(words: str) -> int:
    return words.count("「") - words.count("」")


def _closes_the_quotation_above(line: str, above: str) -> bool:
    """The quotation above was closed a line too soon."""
    return _unclosed(line) < 0 and line.endswith("」") and above.endswith("」")


def _go_on(card: CardText, line: str) -> None:
    card.abilities[-1] = replace(card.abilities[-1], text=f"{card.abilities[-1].text}\n{line}")


def _kind(head: re.Match[str] | None) -> AbilityKind:
    if not head:
        return "own"
    return "static" if head[1] == "自動α" else "triggered" if head[1].startswith("自動") else "activated"


def _read_other_line(line: str, card: CardText, is_open: bool) -> bool:
    """Reads a line that is no ability, if this is one."""
    if union := _UNION.match(line):
        card.union = union[0]
        if (skills := read_skills(line[union.end() :])) is None:
            return False
        card.skills += skills
    elif line.startswith(_SUBSTITUTE):
        card.substitute_races = read_races(line.removeprefix(_SUBSTITUTE))
    elif second := _SECOND_FACE.match(line):
        card.faces.append(_with_line(Face(), line[second.end() :].strip()) or Face())
    elif is_open:
        return False
    elif card.faces and (face := _with_line(card.faces[-1], line)):
        card.faces[-1] = face
    elif (skills := read_skills(line)) is not None:
        card.skills += skills
    else:
        return False
    return True


def _with_line(face: Face, line: str) -> Face | None:
    if name := re.fullmatch("《(.*)》", line):
        return replace(face, name=name[1])
    plain = unicodedata.normalize("NFKC", line)
    if re.match("G[A-Z]{3,5}|グレイズ", plain):
        graze, attack, toughness = (
            int(number[1]) if (number := re.search(rf"(?:{word})\(?([0-9]{{1,3}})", plain)) else None
            for word in ("ZE|グレイズ", "攻撃力", "耐久力")
        )
        races = read_races(plain.partition("種族:")[2])
        return replace(face, graze=graze, attack=attack, toughness=toughness, races=races)
    skills = read_skills(line)
    return None if skills is None else replace(face, skills=(*face.skills, *skills))
