"""A card's text as lines, and what each line is: keywords, a tier, or an ability under a heading."""

import re
from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import cache, lru_cache, partial

from cardproof.models.mtg.input.qualities import COLORS, read_color
from cardproof.models.mtg.language.abilities import Ability, Activated, Body, Keyworded, Static, Triggered
from cardproof.models.mtg.language.effects import Aside, Become, Grant, GrantAbility, SetSize, Unknown
from cardproof.models.mtg.language.phrases import Compare, Condition, Counters, Event, Ref, Unsettled
from cardproof.models.mtg.text.framing import abilities_of
from cardproof.models.mtg.text.keyword_names import known_keywords
from cardproof.models.mtg.text.keyword_texts import ACTIVATED, PRINTED, TEXTS
from cardproof.models.mtg.text.logic import all_of
from cardproof.models.mtg.text.scope import Scope, Source
from cardproof.models.mtg.text.sentences import sentences_of
from cardproof.models.mtg.text.words import quality_of
from cardproof.plugin.keywords import coined, coined_in
from cardproof.plugin.reading import folded
from cardproof.plugin.writing import capitalised

_REMINDER = re.compile(r" ?\((?:[^()]|\([^()]*\))*\)")
_QUOTES = str.maketrans("’‘“”−–", "''\"\"-—")
_THIS = (
    "creature|permanent|token|artifact|enchantment|land|planeswalker|battle|card|Vehicle|Aura|Equipment|Saga|Class|Case|"
    "Room|Spacecraft|Mount|Siege"
)
_TIER = re.compile(r"(?P<kind>LEVEL|STATION) (?P<least>\d{1,3})(?:-(?P<most>\d{1,3})|\+)")
_STATION_ROW = re.compile(r"(\d{1,3})\+ \| (.*)")
_CLASS_LEVEL = re.compile(r"((?:\{\w+(?:/\w)?\})+): Level (\d)")
_CHAPTER = re.compile(r"[IVX]+(?:, [IVX]+)* — ")
_HEADING = re.compile(r"(?!(?i:choose|when|whenever|at|as|if) )([^.:•—\"]{1,40}) — (?!•)(.+)")
_PROTOTYPE = re.compile(r"Prototype (\S+) — (\d{1,3})/(\d{1,3})")
_WITH_AN_X = re.compile(r"(\w+) X(, where X is .*)")
_AS_A_CONDITION = {
    "max speed": Unsettled("you have max speed", frozenset({Event.LOSES_LIFE, Event.IS_DEALT_DAMAGE})),
    "solved": Unsettled("it is solved"),
    "∞": Unsettled("it is harnessed"),
}
_NO_KEYWORD_LINE = re.compile(r'[.:"•|]| —|^(?:when|whenever|at|if|as) ', re.IGNORECASE)
_COST_IN_WORDS = re.compile(r"(?<=\S)—\S.*")
_NEXT_KEYWORD = re.compile(r"[,;] (?!(?:and )?from )")
_ACTIVATED = re.compile(rf"({'|'.join(ACTIVATED)})( [A-Za-z ]+?)??(?:[ —](\{{.*|\d+|(?<=—).*))?", re.IGNORECASE)
# These have no row, or are printed with more than a number or a cost.
_NO_BEARING = re.compile(
    r"(?:[a-z ]+cycling|encore|emerge from \w+|kicker|cumulative upkeep|freerunning|web slinging|mayhem|harmonize|"
    r"commander ninjutsu|more than meets the eye|sneak|specialize|transfigure|aura swap|replicate|buyback|entwine|"
    r"overload|splice onto \w+|warp|(?:impending|suspend|reinforce|awaken) \w+)(?: (?:\{\S+\}|and/or|or))*|"
    r"affinity for [\w ]+|\w+ offering|partner with .+|enchant [\w ,]+|champion an? [\w ]+|gift an? [\w ]+|ripple \d+|"
    r"craft with .+|casualty \d+|hexproof from (?:instants|sorceries)|recover|assist|job select|read ahead|compleated|"
    r"living weapon|for mirrodin!|choose a background|friends forever|doctor's companion|start your engines!|"
    r"(?:hidden|double) agenda|rebound|retrace|conspire|gravestorm|increment|paradigm"
)


def read_text(text: str, name: str, type_line: str = "") -> tuple[Ability, ...]:
    """The abilities of a card's text. Words that are not understood are `Unknown`, and never an error."""
    return _read(text, Source(name, type_line), coined())


def spelt_out(keyword: str) -> tuple[Ability, ...]:
    """The abilities that a keyword stands for. There are none if the rules play it, or it has no bearing."""
    return () if coined_in(keyword) else _spelt_out(keyword)


@cache
def _spelt_out(keyword: str) -> tuple[Ability, ...]:
    name, number = re.sub(r" \d+$", "", keyword), re.sub(r"\D", "", keyword)
    lines = re.sub(r"\bN\b", number or "X", TEXTS.get(name, "")).splitlines()
    return tuple(each for text in lines for each in abilities_of(capitalised(keyword), text, _scope(Source())))


def _read_quoted(text: str, source: Source) -> tuple[Ability, ...]:
    return _read(text, source, coined())


def _scope(source: Source) -> Scope:
    return Scope(source, _read_quoted)


@lru_cache(maxsize=1024)
def _read(text: str, source: Source, keywords: Hashable) -> tuple[Ability, ...]:
    """It hangs on the keywords that are coined, so they are part of the cache's key."""
    found: list[Ability] = []
    tier: Condition = True
    for printed in re.split(r"\n(?!\s*•|\d+(?:—\d+)? \| )", "\n".join(text.translate(_QUOTES).splitlines())):
        line = " ".join(_REMINDER.sub("", printed).split())
        if creature_at := re.search(r"artifact creature at (\d{1,3})\+", printed):
            found.append(Static(line, (Unknown(creature_at[0]),), _with_counters("charge", creature_at[1])))
        if not line:
            found += [Static(printed.strip(), (Aside(printed.strip()),))] if printed.strip() else []
        elif header := _TIER.fullmatch(line):
            tier = _with_counters("level" if header["kind"] == "LEVEL" else "charge", header["least"], header["most"])
            found.append(Static(line, (Aside(line),)))
        elif level := _CLASS_LEVEL.fullmatch(line):
            tier = Unsettled(f"it is at level {level[2]} or higher")
            found.append(Activated(line, level[1], False, partial(Body, ()), partial(Body, (Aside(line),)), True))
        elif row := _STATION_ROW.fullmatch(line):
            tier = _with_counters("charge", row[1])
            found += _under(tier, _abilities(line, row[2], source))
        elif tier is not True and (size := re.fullmatch(r"(\d{1,3})/(\d{1,3})", line)):
            found.append(Static(line, (SetSize(Ref.ITSELF, int(size[1]), int(size[2])),), tier))
        else:
            found += _under(tier, _abilities(line, line, source))
    return tuple(found)


def _with_counters(kind: str, least: str, most: str | None = None) -> Condition:
    counters = Counters(Ref.ITSELF, kind)
    return all_of(Compare(counters, ">=", int(least)), Compare(counters, "<=", int(most)) if most else True)


def _under(condition: Condition, abilities: Sequence[Ability]) -> list[Ability]:
    """It has them only while the condition holds."""
    return list(abilities) if condition is True else [_only_while(condition, each) for each in abilities]


def _only_while(condition: Condition, ability: Ability) -> Ability:
    match ability:
        case Keyworded(line, keyword):
            return Static(line, (Grant(Ref.ITSELF, keyword),), condition)
        case Static(effects=effects) if all(isinstance(each, Aside) for each in effects):
            return ability
        case Static():
            return replace(ability, condition=all_of(condition, ability.condition))
        case Triggered(triggers=triggers):
            return replace(
                ability, triggers=tuple(replace(each, while_=all_of(condition, each.while_)) for each in triggers)
            )
    return Static(ability.line, (GrantAbility(Ref.ITSELF, ability),), condition)


def _abilities(line: str, text: str, source: Source) -> Sequence[Ability]:
    if prototype := _PROTOTYPE.fullmatch(text):
        colors = tuple(read_color(letter) for letter in dict.fromkeys(re.findall("[WUBRG]", prototype[1])))
        size = SetSize(Ref.ITSELF, int(prototype[2]), int(prototype[3]), defines=True)
        return [Static(line, (size, Become(Ref.ITSELF, colors)), Unsettled("it was cast as a prototype"))]
    if (keywords := _keyword_line(text)) is not None:
        more = [PRINTED[name] for each in keywords if (name := each.lower().partition(" ")[0]) in PRINTED]
        found = [ability for each in keywords for ability in _keyword(line, each, source)]
        return [*found, *(ability for each in more for ability in abilities_of(line, each, _scope(source)))]
    if (counted := _WITH_AN_X.fullmatch(text)) and re.match(r"When[^.]*\bN\b", TEXTS.get(counted[1].lower(), "")):
        first, *others = sentences_of(re.sub(r"\bN\b", "X", TEXTS[counted[1].lower()]))
        text = ". ".join([first + counted[2].removesuffix("."), *others])
    if chapter := _CHAPTER.match(text):
        rest = text[chapter.end() :]
        rest = heading[2] if (heading := _HEADING.fullmatch(rest)) else rest
        text = f"At the beginning of your first main phase, {rest}"
    elif heading := _HEADING.fullmatch(text):
        return _under_heading(line, heading[1].lower(), heading[2], source)
    return abilities_of(line, _with_tilde(text, source), _scope(source))


def _under_heading(line: str, heading: str, text: str, source: Source) -> Sequence[Ability]:
    """Most headings mean nothing (207.2c)."""
    if heading in ("companion", "to solve", "forecast", "visit", "prize"):
        return [Static(line, (Aside(line.removesuffix(".")),))]
    if heading in ("boast", "exhaust", "power-up"):
        limit = {"boast": "if ~ attacked this turn and only once each turn"}.get(heading, "once")
        text = f"{text.removesuffix('.')}. Activate only {limit}."
    elif re.search(r"\d", heading) and not heading.startswith("descend"):
        return [Static(line, (Unknown(line.removesuffix(".")),))]
    return _under(_AS_A_CONDITION.get(heading, True), _abilities(line, text, source))


def _with_tilde(text: str, source: Source) -> str:
    """But within quotation marks, where it is for the one that gets the ability to say."""
    itself = _itself(source)
    if source.giver:  # The language has no word for the giver, so this mark is in no sentence of the grammar.
        text = re.sub(rf"(?<!named ){re.escape(source.giver)}|[Tt]his (Aura|Equipment)", "§", text)
    return "".join(part if part.startswith('"') else itself.sub("~", part) for part in re.split('("[^"]*")', text))


@lru_cache(maxsize=64)
def _itself(source: Source) -> re.Pattern[str]:
    """Older text uses the card's name, a legend's often in short, and Alchemy's without its "A-"."""
    name = _REMINDER.sub("", source.name.translate(_QUOTES)).strip()
    names = [name, name.removeprefix("A-")]
    if "legendary" in source.type_line.lower() or ", " in name:
        short = [re.split(",| the | of ", names[1])[0], re.split("[ ,]", names[1])[0]]
        names += [each for each in short if not quality_of(each) and each not in ("The", "A", "An")]
    spellings = "|".join(f"{re.escape(each)}|^(?i:{re.escape(each)})" for each in names if each) or "~"
    # A creature may be called what it is, as a Goblin is in "other Goblin creatures".
    as_a_type = "".join(
        rf"(?<!\b{word} )" for word in ("[Aa]", "[Aa]n", "[Oo]ther", "[Aa]nother", "[Ee]ach", "[Tt]arget", "[Tt]hat")
    )
    as_a_name = rf"{as_a_type}(?:{spellings})(?! (?:creatures?|tokens?|cards?|spells?|permanents?|you control)\b)"
    return re.compile(rf"(?<![\w+/{{-])(?:(?i:this (?:{_THIS}))|{as_a_name})(?![\w/}}-])")


def _keyword_line(line: str) -> list[str] | None:
    """The keywords of a line that is a list of them, known or not."""
    if qualities := re.fullmatch(r"(?i:hexproof) from ((?:\w+,? )+)and (\w+)", line):
        return [f"hexproof from {each}" for each in re.findall(r"\w+", " ".join(qualities.groups()))]
    if re.match("(Partner with|Enchant|Craft with) [^.]*$", line, re.IGNORECASE) or (
        _ACTIVATED.match(line.partition(". ")[0]) and _ACTIVATED.fullmatch(line.partition(". ")[0])
    ):
        return [line]
    bare = _COST_IN_WORDS.sub("", line)
    if _NO_KEYWORD_LINE.search(bare.removesuffix(".")):
        is_limited = re.fullmatch(r"(\w[\w ]* \S*\})\. (X can't be 0|This cost is reduced[^.]*)\.", line)
        return [is_limited[1]] if is_limited else None
    *others, last = parts = _NEXT_KEYWORD.split(bare.removesuffix("."))
    if not all(_is_known(each) for each in parts):
        is_list = _is_known(parts[0]) or all(
            len(each.split()) <= 2 or each.lower().startswith(("protection from", "hexproof from", "bands with"))
            for each in parts
        )
        if not is_list or bare.endswith("."):
            return None
    return [*others, last + line[len(bare) :]]


def _is_known(text: str) -> bool:
    return bool(known_keywords(text) or _NO_BEARING.fullmatch(folded(text)))


def _keyword(line: str, text: str, source: Source) -> Sequence[Ability]:
    bare = _COST_IN_WORDS.sub("", text)
    if not coined_in(bare) and (found := _ACTIVATED.fullmatch(text.partition(". ")[0])):
        words = ACTIVATED[found[1].lower()].replace("COST", (found[3] or "{0}").removesuffix("."))
        words = (
            words.replace(" creature you", f"{found[2].removesuffix(' creature')} creature you") if found[2] else words
        )
        return abilities_of(line, f"{words} {text.partition('. ')[2]}".strip(), _scope(source))
    bare = re.sub("(?i)(?<=hexproof from )each color", " and from ".join(COLORS), bare)
    if re.match("(protection|hexproof) from .* from ", bare, re.IGNORECASE):
        kind, *qualities = re.split(r",?(?: and)? from ", bare)
        return [each for quality in qualities for each in _keyword(line, f"{kind} from {quality}", source)]
    if keywords := known_keywords(re.sub(r"^(?i:(bloodthirst|devour)) .*[A-Za-z].*", r"\1", bare)):
        return [Keyworded(line, each) for each in keywords]
    return [Static(line, (Aside(text) if _NO_BEARING.fullmatch(folded(bare)) else Unknown(text),))]
