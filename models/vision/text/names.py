"""The cards and races that a card's text names, the tokens that it makes, and the abilities that it grants.

None of this needs the sentences to be read, so it is found in text that the grammar refuses too.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from cardproof.models.vision.text.abilities import Ability, read_races, split_abilities, within_the_limit
from cardproof.models.vision.text.lexicon import RACE, TYPES, is_skill
from cardproof.models.vision.text.passage import Passage, mended_lines
from cardproof.models.vision.text.reading import Form
from cardproof.models.vision.text.slips import Slip

NameKind = Literal["card", "race", "caster", "part"]

_TOKEN = re.compile(
    "(?:(?P<kind>キャラクター|呪符|装備)(?:カード)?、?)?"
    "「(?P<name>[^「」(\n]{1,40})(?:\\((?P<size>G(?:[^「」()]|「[^「」]*」){1,60}+)\\))?」として(?:扱|[^。]{0,20}場に)"
    f"|(?P<bare>{'|'.join(TYPES)})(?:カード)?としても?扱"
)
_SIZE = re.compile("G[A-Z]*([0-9]{1,3}|X)?[、。]?([0-9]{1,3}|X)/([0-9]{1,3}|X)")
_RACES = re.compile(f"種族:({RACE}(?:/{RACE})*)")
_QUOTE = "「[^「」。\n]*」"
# Quotations that are joined share what stands before the first and after the last.
_CHAIN = re.compile(f"{_QUOTE}(?:(?:、?(?:または|及び|と|か)、?|、)?{_QUOTE})*+")
_TITLE = re.compile("(?:(?<=[(+])|(?<=または))[^ぁ-ん()+「」、]{1,8}$|[^ぁ-ん()+「」〔、。]符$")
_NO_NAME = re.compile("[-‐−+±0-9XY/]*|.*[〔〕【】].*|種族:.*|.*(?:プレイヤー|カード|ターン|フェイズ|キャラクター).*")
_ABOUT_WORDING = "(?:記述|効果範囲|発動期間|タイミング|値|戦闘力|種類|種族|テキスト)[はがを]、?$"
_AFTER_A_TRAIT = (
    "、?(?:という|の記述|の値|(?:のいずれか|のいずれも|のどちらか)?を?[持も][つたちっ]"
    "|を(?:得|失|行|使用)|(?:と|、?及び)以下の)"
)
_GRANTS = "(?:\\A|(?<=[\n。…]))「"


@dataclass(frozen=True)
class Quoted:
    kind: NameKind
    """`caster` follows 術者が. `part` is a piece of a name, as in 名称に「…」を含む."""
    name: str
    """As printed. A spell has its title, as in 夢符「…」, if the text gives one."""
    is_given: bool = False
    """The text gives it to a card, such as a token, and so does not need a card to have it."""


def slips_in(text: str) -> tuple[Slip, ...]:
    return mended_lines(within_the_limit(text))[1]


def tokens_made(text: str) -> list[Form]:
    """What the text treats a card as, in a card's keys. The name is empty where the card keeps its own."""
    tokens: list[Form] = []
    for ability in split_abilities(text).abilities:
        lines = mended_lines(ability.text)[0]
        tokens += [token for match in _token_matches(lines) if (token := _token(lines, match)) not in tokens]
    return tokens


def _token(lines: Passage, match: re.Match[str]) -> Form:
    """A card that is given a name but no type or size is a counter, which is set on another as a curse is."""
    size = _SIZE.match(match["size"] or "")
    numbers = zip(("graze", "attack", "toughness"), size.groups() if size else (), strict=False)
    has_text = lines[: match.start()].find("以下の(効果|テキスト)を持つ[^。]{0,4}$")
    quotation = next(_quotations(lines[match.end() :]), "") if has_text else ""
    return {
        "name": str(lines.part(match, "name")),
        "type": TYPES.get(match["kind"] or match["bare"], "character" if size else "curse"),
        "races": [race for words in _RACES.findall(match["size"] or "") for race in read_races(words)],
        "skills": split_abilities(quotation).skills,
        **{key: int(value) for key, value in numbers if value and value != "X"},
        "face_down": bool(match["name"] or lines.find("裏向き")),
    }


def granted_in(text: str) -> list[Ability]:
    """The abilities that stand in quotes. Each belongs to the card that gains it, not to this one."""
    quotations = _quotations(mended_lines(within_the_limit(text))[0])
    return [ability for quotation in quotations for ability in split_abilities(quotation).abilities]


def names_quoted(text: str) -> list[Quoted]:
    """Each card and race that the text names, once. Quoted skills, abilities, numbers and rule words are none."""
    lines = mended_lines(within_the_limit(text))[0]
    made = {match.start("name"): match for match in _token_matches(lines) if match["name"]}
    found = [(start, Quoted("card", str(lines.part(match, "name")), True)) for start, match in made.items()]
    for match in _RACES.finditer(lines.text):
        is_given = any(start < match.start() < token.end() for start, token in made.items()) or bool(
            re.match("[^。〔〕を]*(を得|に変更|\\Z|\n)", lines.text[match.end() : match.end() + 60])
        )
        found += [(match.start(), Quoted("race", race, is_given)) for race in read_races(match[1])]
    for chain in _CHAIN.finditer(lines.text):
        for quote in re.finditer(_QUOTE, chain[0]):
            start, end = chain.start() + quote.start(), chain.start() + quote.end()
            if start + 1 not in made and (name := _name(lines, start, end, chain)):
                found.append((start, name))
    return list(dict.fromkeys(name for _, name in sorted(found, key=lambda each: each[0])))


def _token_matches(lines: Passage) -> list[re.Match[str]]:
    return [match for match in _TOKEN.finditer(lines.text) if not _NO_NAME.fullmatch(match["name"] or "名")]


def _name(lines: Passage, start: int, end: int, chain: re.Match[str]) -> Quoted | None:
    inner = lines[start + 1 : end - 1]
    before, after = lines.text[max(chain.start() - 12, 0) : chain.start()], lines.text[chain.end() : chain.end() + 20]
    if is_skill(inner.text) or _NO_NAME.fullmatch(inner.text) or re.search(_ABOUT_WORDING, before):
        return None
    if re.search("名称に、?$", before):
        return Quoted("part", str(inner))
    if re.search("術者[がは]$", before):
        return Quoted("caster", str(inner))
    stands_alone = not after[:1].strip("\n・") and re.search("(^|[\n。…])$", before)
    if stands_alone or re.match(_AFTER_A_TRAIT, after):
        return None
    title = _TITLE.search(lines.text[max(start - 9, 0) : start])
    name = lines[start - len(title[0]) : end] if title else inner
    return Quoted("card", str(name), is_given=bool(re.match("に変更|としても?扱", after)))


def _quotations(lines: Passage) -> Iterator[str]:
    """What is within each quotation that stands as a sentence of its own, as it was typed."""
    depth, start = 0, None
    for mark in re.finditer("[「」]", lines.text):
        depth = max(depth + (1 if mark[0] == "「" else -1), 0)
        if depth == 1 and mark[0] == "「":
            start = mark.end() if mark.start() and re.compile(_GRANTS).match(lines.text, mark.start()) else None
        elif not depth and start and start < mark.start() and not re.match("[ぁ-ん、]", lines.text[mark.end() :]):
            yield lines.typed[lines.places[start][0] : lines.places[mark.start() - 1][1]]
