"""The face that a creature's `card` means, and the size, colours and types that are printed on it."""

import re
from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from cardproof.models.mtg.cards.catalog import Catalog, Match
from cardproof.models.mtg.cards.faces import Face
from cardproof.models.mtg.cards.oracle.abilities import Ability, Effect
from cardproof.models.mtg.cards.oracle.text import read_text
from cardproof.models.mtg.input.keyword_reading import is_keyword
from cardproof.models.mtg.input.qualities import CREATURE, is_color
from cardproof.models.mtg.input.scenario import Creature
from cardproof.plugin.reading import QuestionError, folded, shown
from cardproof.plugin.writing import listing

_SIZE = ("power", "toughness")
_WHOLE = re.compile(r"-?[0-9]{1,15}")
_TYPE = re.compile(r"Time Lord|[^\W\d][\w'’-]*")
_PROTOTYPE = re.compile(r"^Prototype (?P<cost>\S+) [—-] (?P<size>\d+/\d+)", re.MULTILINE)
_MOST_LISTED = 6


@dataclass(frozen=True)
class Printed:
    name: str
    keys: dict[str, Any]
    """Only those that the question does not give."""
    settings: list[tuple[Effect, Ability]]
    others: list[Ability]
    """The abilities that are not modelled."""
    doubt_on_colors: str
    """Why its colours are only a guess, if they are."""
    warnings: list[str]


def printed_for(creature: Creature, catalog: Catalog) -> Printed:
    card, warnings = str(creature.card), []
    matches = catalog.find(card)
    if not matches[0].face.has_size:
        beside = catalog.creature_beside(matches[0])
        if beside and matches[0].face.is_adventure:
            warnings.append(f"{matches[0].name} is a spell on the card {beside[0].name}, so that creature is used.")
            matches = beside
        elif creature.power is None or creature.toughness is None:
            raise _no_creature(matches[0], beside)
    matches = _the_same_in_combat(creature, matches)
    name, face = matches[0].name, matches[0].face

    keys: dict[str, Any] = {key: _size(creature, name, face, key) for key in _SIZE if getattr(creature, key) is None}
    doubt_on_colors = ""
    if "colors" not in creature.model_fields_set:
        size = "/".join(str(keys.get(key, getattr(creature, key))) for key in _SIZE)
        keys["colors"], doubt_on_colors = _colors(face, size)
        if doubt_on_colors:
            warnings.append(f"{name} is taken as colorless, since {doubt_on_colors}; give its 'colors'.")
    if "types" not in creature.model_fields_set:
        keys["types"] = _types(face)
        if any(_types(each.face) != keys["types"] for each in matches):
            warnings.append(f"The card files differ on the types of {name}; it is taken as {face.type_line}.")
    if face.has_size and CREATURE not in folded(face.type_line) and not face.type_line.startswith("Summon"):
        warnings.append(f"{name} is printed as {face.type_line}, and is taken to have become a creature.")

    # Printings word the same ability in older and newer ways.
    distinct: dict[str, Ability] = {}
    for ability in (ability for each in matches for ability in read_text(each.face).others):
        distinct.setdefault(_reworded(ability.line, face), ability)
    is_sized = _gives_size(creature, face)
    others = [replace(each, triggers=None) if each.sets_size and not is_sized else each for each in distinct.values()]
    return Printed(name, keys, read_text(face).settings, others, doubt_on_colors, warnings)


def _colors(face: Face, size: str) -> tuple[str | list[str], str]:
    """And why they are only a guess, if they are. A prototype has the colours of the cost paid for it (718.3b)."""
    prototype = _PROTOTYPE.search(face.text)
    if prototype and size == prototype["size"]:
        return sorted(set(re.findall("[WUBRG]", prototype["cost"]))), ""
    if prototype and size != f"{face.power}/{face.toughness}":
        return [], f"{size} does not tell whether it was cast as a prototype"
    return face.colors or [], "the card files give no colours for it" if face.colors is None else ""


def _gives_size(creature: Creature, face: Face) -> bool:
    """Whether the question gives all of the size that the text could be about: the part with a *, or else both."""
    starred = [key for key in _SIZE if not _is_number(face, key)]
    return all(getattr(creature, key) is not None for key in starred or _SIZE)


def _is_number(face: Face, key: str) -> bool:
    return _WHOLE.fullmatch(getattr(face, key) or "") is not None


def _size(creature: Creature, name: str, face: Face, key: str) -> int:
    if _is_number(face, key) and (key == "power" or int(getattr(face, key)) > 0):
        return int(getattr(face, key))
    missing = [each for each in _SIZE if getattr(creature, each) is None and not _is_number(face, each)]
    why = "which depends on the game" if missing else "and so survives only with counters or a bonus"
    wanted = listing(map(repr, missing or _SIZE))
    raise QuestionError(
        f"{name} is printed {face.power}/{face.toughness}, {why}; "
        f"give its {wanted} as a number, or in the short form its size, as in {f'{name} (3/4)'!r}"
    )


def _types(face: Face) -> list[str]:
    types = (folded(each) for each in _TYPE.findall(face.type_line))
    return [each for each in types if each != CREATURE and not is_keyword(each) and not is_color(each)]


def _no_creature(match: Match, beside: list[Match]) -> QuestionError:
    if CREATURE in folded(match.face.type_line):
        return QuestionError(f"the card files give no size for {match.name}; give its 'power' and 'toughness'")
    fix = f"for its other face write {beside[0].name!r}, and " if beside else ""
    return QuestionError(
        f"{match.name} is not a creature ({match.face.type_line or 'it has no type'}); "
        f"{fix}if it has become one, give its 'power' and 'toughness'"
    )


def _the_same_in_combat(creature: Creature, matches: list[Match]) -> list[Match]:
    """Refuses faces of one name that still differ once the question's own keys are laid over them."""
    if len(matches) == 1:
        return matches
    for key in _SIZE:
        matches = [each for each in matches if getattr(each.face, key) == str(getattr(creature, key))] or matches
    kinds: dict[object, Face] = {}
    for _, (face, *_) in matches:
        given = creature.model_fields_set
        values = tuple(getattr(face, key) for key in (*_SIZE, "colors") if key not in given)
        effects = Counter(each for each, _ in read_text(face).settings if each.setting and each.setting[0] not in given)
        kinds.setdefault((values, frozenset(effects.items())), face)
    if len(kinds) > 1:
        described = [_described(face) for face in list(kinds.values())[:_MOST_LISTED]]
        raise QuestionError(
            f"{len(kinds)} different cards are called {shown(creature.card)}: {'; '.join(described)}. "
            "Give the keys that tell them apart, or only the card file that has the right one"
        )
    return matches


def _described(face: Face) -> str:
    abilities = dict.fromkeys(ability.line for _, ability in read_text(face).settings)
    return " ".join((f"{face.power}/{face.toughness}", face.colors or "colorless", *abilities))


def _reworded(line: str, face: Face) -> str:
    for each in (face.name, face.name.partition(",")[0], "this creature", "This creature", " the battlefield"):
        line = line.replace(each, "")
    return line
