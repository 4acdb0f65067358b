"""A face's rules text, split into what is modelled and what is not.

Keywords come from the text, since a file's `keywords` list has no parameters, merges both faces, and names some that
the card only grants.
"""

import re
from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field
from functools import lru_cache

from cardproof.models.mtg.cards.faces import Face
from cardproof.models.mtg.cards.oracle.abilities import ITSELF, Ability, Effect, Kind
from cardproof.models.mtg.cards.oracle.framing import ability_of, effects_of
from cardproof.models.mtg.cards.oracle.keyword_texts import spelt_out
from cardproof.models.mtg.input.keyword_reading import is_keyword, read_keyword
from cardproof.models.mtg.input.qualities import protected_quality, standing_qualities
from cardproof.models.mtg.keywords import LANDWALK, Acts, that_act
from cardproof.plugin.keywords import coined, coined_in
from cardproof.plugin.reading import QuestionError, folded
from cardproof.plugin.writing import capitalised

_REMINDER = re.compile(r" ?\((?:[^()]|\([^()]*\))*\)")
# What follows one of these holds only at that level, or with that many counters.
_TIERS = re.compile(r"^(?:LEVEL|STATION) \d|^\d+\+ \|", re.MULTILINE)
_NO_KEYWORD_LINE = re.compile(r'[.:"“•|]| —|^(?:When|At |If |As )')
_COST_IN_WORDS = re.compile(r"(?<=\S)—\S.*")
_NEXT_KEYWORD = re.compile(r"[,;] (?!(?:and )?from )")
_QUALITIES = re.compile(r",? and from |, from ")
# These have no row, or are printed with more than a number or a cost.
_NO_BEARING = re.compile(
    r"(?:[a-z ]+cycling|equip|encore|emerge from \w+|kicker|cumulative upkeep|ward|freerunning|web slinging|mayhem)"
    r"(?: (?:\{\S+\}|and/or|or))*|affinity for [\w ]+|hexproof from [\w ,]+|\w+ offering|partner with .+|"
    r"champion an? \w+|gift an? [\w ]+|suspend x|ripple \d+|recover|assist|job select|read ahead|"
    r"(?:commander ninjutsu|more than meets the eye|sneak|specialize|transfigure) \S+|"
    r"choose a background|friends forever|doctor's companion|start your engines!"
)
# These make a creature another size than the printed one, which the question may have allowed for.
_SIZING = re.compile(rf"(?:{'|'.join(that_act(Acts.ON_SIZE))})(?: \d+| x)?|prototype .+")
_UNCERTAIN = re.compile(rf"(?:{'|'.join(that_act(Acts.ON_ABILITIES))})\b.*")
_BOTH_WAYS = re.compile(r"(Prevent all (?:combat )?damage that would be dealt) to and (?:dealt )?by ([^.\n]+\.)$", re.M)


@dataclass
class Reading:
    settings: list[tuple[Effect, Ability]] = field(default_factory=list)
    """Effects that a creature's keys can say, each with the ability that it comes from."""
    others: list[Ability] = field(default_factory=list)
    """The abilities that are not modelled, whether or not they could ever matter."""


def read_text(face: Face) -> Reading:
    return _read_text(face, coined())


@lru_cache(maxsize=1024)
def _read_text(face: Face, keywords: Hashable) -> Reading:
    """It hangs on the keywords that are coined, so they are part of the cache's key."""
    reading = Reading()
    itself = _itself(face)
    for line in _abilities(face.text):
        if _SIZING.fullmatch(line.lower()) and not coined_in(line):
            reading.others.append(_sizing(line))
        elif (printed := _keyword_line(line)) is not None:
            for keyword in printed:
                _read_keyword(keyword, reading)
        else:
            _read_ability(ability_of(line, itself.sub("~", line)), reading)
    return reading


def _read_ability(ability: Ability, reading: Reading) -> None:
    """A line is modelled whole or not at all."""
    if ability.is_static and all(each.setting for each in effects_of(ability)):
        distinct = {(each.who, each.setting, each.side): each for each in effects_of(ability)}
        reading.settings += [(effect, ability) for effect in distinct.values()]
    else:
        reading.others.append(ability)


def _sizing(line: str) -> Ability:
    return Ability(line, triggers=(), sets_size=True)


def _abilities(text: str) -> Iterator[str]:
    text = _REMINDER.sub("", "\n".join(text.replace("’", "'").splitlines()))
    text = _BOTH_WAYS.sub(r"\1 to \2\n\1 by \2", text)
    tiers = found.start() if (found := _TIERS.search(text)) else len(text)
    for line in (*re.split(r"\n(?!•)", text[:tiers]), text[tiers:].replace("\n", " | ")):
        if line.strip():
            yield " ".join(line.split())


def _itself(face: Face) -> re.Pattern[str]:
    """Older text uses the card's name, a legend's often in short, and Alchemy's without its "A-"."""
    name = _REMINDER.sub("", face.name.replace("’", "'"))
    names = [name, name.removeprefix("A-")]
    if "Legendary" in face.type_line:
        names += [re.split(",| the | of ", names[1])[0], re.split("[ ,]", names[1])[0]]
    spellings = "|".join(re.escape(each) for each in names if each)
    return re.compile(rf"(?<!\w)(?:[Tt]his (?:creature|permanent|token|Vehicle)|{spellings or '~'})(?!\w)")


def _keyword_line(line: str) -> list[str] | None:
    """The keywords of a line that is a list of them, known or not."""
    bare = _COST_IN_WORDS.sub("", line)
    *others, last = parts = [line] if line.startswith("Partner with") else _NEXT_KEYWORD.split(bare)
    if _NO_KEYWORD_LINE.search(bare):
        return None
    if not (is_keyword(folded(parts[0])) or all(len(each.split()) <= 3 or " from " in each for each in parts)):
        return parts if _NO_BEARING.fullmatch(folded(parts[0])) else None
    return [*others, last + line[len(bare) :]]


def _read_keyword(text: str, reading: Reading) -> None:
    phrase, line = folded(_COST_IN_WORDS.sub("", text)), capitalised(text)
    if coined_in(phrase):
        reading.settings += _having(keywords := _known(phrase), text)
        reading.others += [] if keywords else [Ability(line)]
        return
    if phrase.startswith("protection from "):
        for quality in _QUALITIES.split(text[len("protection from ") :]):
            keywords = _known(f"protection from {quality}")
            if keywords and all(protected_quality(each) in standing_qualities() for each in keywords):
                reading.settings += _having(keywords, text)
            else:
                reading.others.append(Ability(f"Protection from {quality}"))
    elif _SIZING.fullmatch(phrase):
        reading.others.append(_sizing(line))
    elif (keywords := _known(phrase)) and not _UNCERTAIN.fullmatch(phrase) and phrase not in LANDWALK:
        reading.settings += _having(keywords, text)
    elif not _NO_BEARING.fullmatch(phrase) and not spelt_out(phrase):
        reading.others.append(Ability(line))
    reading.others += [ability_of(line, each) for each in spelt_out(phrase)]


def _having(keywords: list[str], text: str) -> list[tuple[Effect, Ability]]:
    return [(Effect(Kind.NOTHING, ITSELF, ("keywords", each)), Ability(text)) for each in keywords]


def _known(phrase: str) -> list[str]:
    try:
        return read_keyword(phrase)
    except QuestionError:
        return []
