"""A line of keywords, known or not."""

import re
from collections.abc import Sequence

from cardproof.models.mtg.input.qualities import COLORS
from cardproof.models.mtg.language.abilities import Ability, Keyworded, Static
from cardproof.models.mtg.language.effects import Aside, Unknown
from cardproof.models.mtg.text.casting import goes_on_to_more
from cardproof.models.mtg.text.framing import abilities_of
from cardproof.models.mtg.text.keyword_names import known_keywords
from cardproof.models.mtg.text.keyword_texts import ACTIVATED, ON_YOUR_NEXT_TURN, PRINTED, TEXTS, with_number
from cardproof.models.mtg.text.logic import on_the_next_turn
from cardproof.models.mtg.text.naming import with_tilde
from cardproof.models.mtg.text.scope import Scope
from cardproof.models.mtg.text.sentences import sentences_of
from cardproof.plugin.keywords import coined_in
from cardproof.plugin.reading import folded

_NO_KEYWORD_LINE = re.compile(r'[.:"•|]| —|^(?:when|whenever|at|if|as) ', re.IGNORECASE)
_COST_IN_WORDS = re.compile(r"(?<=\S)—\S.*")
_WARD_FOR_LIFE = re.compile(r"ward—pay \d+ life\.?", re.IGNORECASE)
_NEXT_KEYWORD = re.compile(r"[,;] (?!(?:and )?from )")
_HOLDS_COMMAS = re.compile(r"(partner with|enchant|craft with) [^.]*", re.IGNORECASE)
_OF_A_COLOR = rf"(?:non)?(?:{'|'.join(COLORS)})(?: or \w+)?"
_MAY_STOP_FITTING = re.compile(
    rf"enchant (creature with(out)? (?!.*mana|another Aura).*|((un)?tapped|{_OF_A_COLOR}) creature)",
    re.IGNORECASE,
)
_WITH_A_RIDER = re.compile(r"(\w[\w ]* \S*\})\. (?:X can't be 0|This cost is reduced[^.]*)\.")
_WITH_AN_X = re.compile(r"(\w+) X(, where X is [^.]*)\.?")
_ACTIVATED = re.compile(
    rf"(?P<name>{'|'.join(ACTIVATED)})"
    r"(?:(?P<quality>(?: [a-z]+){1,3}?)??(?: (?P<cost>\{\S+\}|\d+)|—(?P<words>[^.]+)))?"
    r"(?:\.(?P<rider> .*)?)?",
    re.IGNORECASE,
)
# These have no row, or are printed with more than a number or a cost.
_NO_BEARING = re.compile(
    r"(?:[a-z ]+cycling|encore|emerge from \w+|kicker|cumulative upkeep|freerunning|web slinging|mayhem|harmonize|"
    r"commander ninjutsu|more than meets the eye|sneak|specialize|transfigure|aura swap|replicate|buyback|entwine|"
    r"overload|splice onto \w+|warp|(?:impending|suspend|reinforce|awaken) \w+)(?: (?:\{\S+\}|and/or|or))*|"
    r"affinity for [\w ]+|\w+ offering|partner with .+|champion an? [\w ]+|gift an? [\w ]+|ripple \d+|"
    r"enchant (?!.* (?:gets?|has|have|can't|and has)\b)[\w ,]+|craft with .+|casualty \d+|recover|assist|job select|"
    r"read ahead|compleated|living weapon|for mirrodin!|choose a background|friends forever|doctor's companion|"
    r"start your engines!|(?:hidden|double) agenda|rebound|retrace|conspire|gravestorm|increment|paradigm"
)


def keyword_abilities(line: str, text: str, scope: Scope) -> list[Ability] | None:
    """None if the text is no list of keywords."""
    if (counted := _WITH_AN_X.fullmatch(text)) and re.match(r"When[^.]*\bN\b", TEXTS.get(counted[1].lower(), "")):
        first, *others = sentences_of(with_number(counted[1].lower(), "X"))
        words = ". ".join([first + with_tilde(counted[2], scope.source), *others])
        return [*abilities_of(line, words, scope)]
    if _MAY_STOP_FITTING.fullmatch(text):
        return [*abilities_of(line, text, scope)]
    if (keywords := _listed(text)) is None:
        return None
    return [ability for each in keywords for ability in (*_keyword(line, each, scope), *_besides(line, each, scope))]


def _listed(line: str) -> list[str] | None:
    if qualities := re.fullmatch(r"(?i:hexproof) from ((?:\w+,? ){1,6})and (\w+)", line):
        return [f"hexproof from {each}" for each in re.findall(r"\w+", " ".join(qualities.groups()))]
    if _HOLDS_COMMAS.fullmatch(line) or _ACTIVATED.fullmatch(line):
        return [line]
    if found := _WITH_A_RIDER.fullmatch(line):
        return [found[1]]
    bare = _COST_IN_WORDS.sub("", line)
    if _NO_KEYWORD_LINE.search(bare.removesuffix(".")) or (bare != line and goes_on_to_more(line)):
        return None
    *others, last = parts = _NEXT_KEYWORD.split(bare.removesuffix("."))
    could_be_keywords = _is_known(parts[0]) or all(len(each.split()) <= 2 or " from " in each[:16] for each in parts)
    is_list = all(map(_is_known, parts)) or (could_be_keywords and not bare.endswith(".") and "~" not in bare)
    return [*others, last + line[len(bare) :]] if is_list else None


def is_unknown_keyword(text: str) -> bool:
    return _listed(text) == [text] and not (_is_known(text) or _ACTIVATED.fullmatch(text))


def _is_known(text: str) -> bool:
    return bool(known_keywords(text) or _NO_BEARING.fullmatch(folded(text)))


def _keyword(line: str, text: str, scope: Scope) -> Sequence[Ability]:
    bare = text if _WARD_FOR_LIFE.fullmatch(text) else _COST_IN_WORDS.sub("", text)
    bare = re.sub("(?i)(?<=hexproof from )each color", " and from ".join(COLORS), bare)
    if not coined_in(bare) and (found := _ACTIVATED.fullmatch(text)):
        words = ACTIVATED[found["name"].lower()].replace("COST", found["cost"] or found["words"] or "{0}")
        if quality := found["quality"]:
            words = words.replace(" creature you", f"{quality.removesuffix(' creature')} creature you")
        return abilities_of(line, with_tilde(words + (found["rider"] or ""), scope.source), scope)
    if re.match("(protection|hexproof) from .* from ", bare, re.IGNORECASE):
        kind, *qualities = re.split(r",?(?: and)? from ", bare, flags=re.IGNORECASE)
        return [each for quality in qualities for each in _keyword(line, f"{kind} from {quality}", scope)]
    # What these two count is in the past.
    if keywords := known_keywords(re.sub(r"^(?i:(bloodthirst|devour)) (X|\w+ \d+)$", r"\1", bare)):
        return [Keyworded(line, each) for each in keywords]
    if _NO_BEARING.fullmatch(folded(bare)) and folded(bare).startswith(ON_YOUR_NEXT_TURN):
        return [on_the_next_turn(line, text)]
    return [Static(line, (Aside(text) if _NO_BEARING.fullmatch(folded(bare)) else Unknown(text),))]


def _besides(line: str, keyword: str, scope: Scope) -> Sequence[Ability]:
    words = None if coined_in(keyword) else PRINTED.get(keyword.lower().partition(" ")[0])
    return abilities_of(line, words, scope) if words else ()
