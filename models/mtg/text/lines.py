"""A card's text as lines, and what each line is: keywords, a tier, or an ability under a heading."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from cardproof.models.mtg.language.abilities import Ability, Activated, Body, Keyworded, Static, Triggered
from cardproof.models.mtg.language.effects import Aside, Grant, GrantAbility, SetSize, Unknown
from cardproof.models.mtg.language.phrases import Compare, Condition, Counters, Event, Ref, Unsettled
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.casting import goes_on_to_more
from cardproof.models.mtg.text.framing import abilities_of
from cardproof.models.mtg.text.keyword_lines import keyword_abilities
from cardproof.models.mtg.text.keyword_names import known_keywords
from cardproof.models.mtg.text.keyword_texts import ON_ANY_NEXT_TURN, ON_YOUR_NEXT_TURN, with_number
from cardproof.models.mtg.text.logic import YOUR_TURN, all_of, are_aside, negated, on_the_next_turn
from cardproof.models.mtg.text.naming import with_tilde
from cardproof.models.mtg.text.scope import Scope, Source
from cardproof.plugin.keywords import coined, coined_in
from cardproof.plugin.writing import capitalised, translatable

LONGEST_LINE = 2000
"""In characters. No printed line comes near."""

_REMINDER = re.compile(r" ?\((?:[^()]|\([^()]*\))*\)")
_PUNCTUATION = str.maketrans("’‘“”−–", "''\"\"-—")
_NEXT_LINE = re.compile(r"\n(?! *•|\d+(?:—\d+)? \| )")
"""Modes, and the rows of a die's table, belong to the line above."""
_TIER = re.compile(r"(?P<kind>LEVEL|STATION) (?P<least>\d{1,3})(?:-(?P<most>\d{1,3})|\+)")
_STATION_ROW = re.compile(r"(\d{1,3})\+ \| (.*)")
_CLASS_LEVEL = re.compile(r"((?:\{\w+(?:/\w)?\})+): Level (\d)")
_CHAPTER = re.compile(r"[IVX]+(?:, [IVX]+)* ?— (.*)")
_HEADING = re.compile(r"(?!(?i:choose|when|whenever|at|as|if) )([^.:•—\"]{1,40}) — (?!•)(.+)")
_PROTOTYPE = re.compile(r"Prototype \S+ — \d+/\d+")

# Other headings mean nothing (207.2c).
_AS_A_CONDITION = {
    "max speed": Unsettled(translatable("you have max speed"), frozenset({Event.LOSES_LIFE, Event.IS_DEALT_DAMAGE})),
    "solved": Unsettled(translatable("it is solved")),
    "∞": Unsettled(translatable("it is harnessed")),
}
_AS_A_LIMIT = {"boast": "if ~ attacked this turn and only once each turn", "exhaust": "once", "power-up": "once"}
_OUTSIDE_COMBAT = ("companion", "to solve", "forecast", "visit", "prize")


def read_text(text: str, name: str, type_line: str = "") -> tuple[Ability, ...]:
    """The abilities of a card's text. Words that are not understood are `Unknown`, and never an error."""
    return _read_as(text, scope_of(name, type_line).source)


def scope_of(name: str, type_line: str) -> Scope:
    """That in which each line of this card starts."""
    return Scope(Source(without_reminders(name.translate(_PUNCTUATION)), type_line), _read_as)


def printed_lines(text: str) -> list[str]:
    return [*filter(None, map(str.strip, _NEXT_LINE.split("\n".join(text.translate(_PUNCTUATION).splitlines()))))]


def without_reminders(printed: str) -> str:
    return " ".join(_REMINDER.sub("", printed).split())


def without_heading(line: str) -> str:
    """Of a line in a hand, where a heading is only ever a name."""
    headed = _HEADING.fullmatch(line)
    return headed[2] if headed and re.fullmatch(r"(?![IV]+\b)[A-Za-z][\w' !-]*", headed[1]) else line


def spelt_out(keyword: str) -> tuple[Ability, ...]:
    """The abilities that a keyword stands for. There are none if the rules play it, or it has no bearing."""
    return () if coined_in(keyword) else _spelt_out(keyword)


@lru_cache(maxsize=256)
def _spelt_out(keyword: str) -> tuple[Ability, ...]:
    name = keyword.rstrip(" 0123456789")
    lines = with_number(name, keyword[len(name) :].strip() or "X").splitlines()
    line = capitalised(keyword)
    abilities = [each for text in lines for each in abilities_of(line, text, Scope(Source(), _read_as))]
    if name in (*ON_YOUR_NEXT_TURN, *ON_ANY_NEXT_TURN):
        abilities.append(on_the_next_turn(line, keyword, name in ON_ANY_NEXT_TURN or negated(YOUR_TURN)))
    return tuple(abilities)


def _read_as(text: str, source: Source) -> tuple[Ability, ...]:
    return _read(text, source, coined())


@lru_cache(maxsize=1024)
def _read(text: str, source: Source, keywords: Hashable) -> tuple[Ability, ...]:
    """It hangs on the keywords that are coined, so they are part of the cache's key."""
    found: list[Ability] = []
    tier: Condition = True
    scope = Scope(source, _read_as)
    for printed in printed_lines(text):
        if len(printed) > LONGEST_LINE:
            found.append(Static(printed, (Unknown(printed),)))
            continue
        line = without_reminders(printed)
        if creature_at := re.search(r"artifact creature at (\d{1,3})\+", printed):  # Only its reminder text says so.
            found.append(Static(line or printed, (Unknown(creature_at[0]),), _with_counters("charge", creature_at[1])))
        if not line:
            found.append(Static(printed, (Aside(printed.strip("()")),)))
        elif header := _TIER.fullmatch(line):
            tier = _with_counters("level" if header["kind"] == "LEVEL" else "charge", header["least"], header["most"])
            found.append(Static(line, (Aside(line),)))
        elif level := _CLASS_LEVEL.fullmatch(line):
            tier = Unsettled(f"it is at level {level[2]} or higher")
            body = partial(Body, (Unknown(f"it gains level {level[2]}"),))
            found.append(Activated(line, level[1], False, partial(Body, ()), body, as_a_sorcery=True))
        elif row := _STATION_ROW.fullmatch(line):
            tier = _with_counters("charge", row[1])
            found += _under(tier, _abilities(line, row[2], scope))
        elif tier is not True and (size := re.fullmatch(r"(\d{1,3})/(\d{1,3})", line)):
            found.append(Static(line, (SetSize(Ref.ITSELF, int(size[1]), int(size[2])),), tier))
        else:
            found += _under(tier, _abilities(line, line, scope))
    return tuple(found)


def _with_counters(kind: str, least: str, most: str | None = None) -> Condition:
    counters = Counters(Ref.ITSELF, kind)
    return all_of(Compare(counters, ">=", int(least)), Compare(counters, "<=", int(most)) if most else True)


def _under(condition: Condition, abilities: Sequence[Ability]) -> Sequence[Ability]:
    """It has them only while the condition holds."""
    return abilities if condition is True else [_only_while(condition, each) for each in abilities]


def _only_while(condition: Condition, ability: Ability) -> Ability:
    match ability:
        case Keyworded(line, keyword):
            return Static(line, (Grant(Ref.ITSELF, keyword),), condition)
        case Static(effects=effects):
            return ability if are_aside(effects) else replace(ability, condition=all_of(condition, ability.condition))
        case Triggered(triggers=triggers):
            limited = (replace(each, while_=all_of(condition, each.while_)) for each in triggers)
            return replace(ability, triggers=tuple(limited))
    return Static(ability.line, (GrantAbility(Ref.ITSELF, ability),), condition)


def _abilities(line: str, text: str, scope: Scope) -> Sequence[Ability]:
    if _PROTOTYPE.fullmatch(text):  # The question's size says how it was cast.
        return [Static(line, (Aside(line),))]
    if chapter := _CHAPTER.fullmatch(text):
        named = _HEADING.fullmatch(chapter[1])
        return _unheaded(line, f"At the beginning of your first main phase, {named[2] if named else chapter[1]}", scope)
    if headed := _HEADING.fullmatch(text):
        return _under_heading(line, headed[1].lower(), headed[2], scope)
    return _unheaded(line, text, scope)


def _under_heading(line: str, heading: str, text: str, scope: Scope) -> Sequence[Ability]:
    if heading in _OUTSIDE_COMBAT and (heading == "forecast" or not goes_on_to_more(text)):
        return [
            on_the_next_turn(line, line) if heading == "to solve" else Static(line, (Aside(line.removesuffix(".")),))
        ]
    if heading in _AS_A_LIMIT:
        text = f"{text.removesuffix('.')}. Activate only {_AS_A_LIMIT[heading]}."
    elif (re.search(r"[\d{]", heading) and not heading.startswith("descend")) or (
        known_keywords(heading) and ":" not in text
    ):
        return [Static(line, (Unknown(line.removesuffix(".")),))]
    return _under(_AS_A_CONDITION.get(heading, True), _unheaded(line, text, scope))


def _unheaded(line: str, text: str, scope: Scope) -> Sequence[Ability]:
    keywords = keyword_abilities(line, text, scope)
    is_unknown = keywords is None or all(found_in(each, Unknown) for each in keywords)
    words = with_tilde(text, scope.source)
    return abilities_of(line, words, scope) if keywords is None or (is_unknown and words != text) else keywords
