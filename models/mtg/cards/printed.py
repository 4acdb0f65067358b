"""The face that an entry's `card` means, and what is printed on it."""

import re
from collections.abc import Callable, Iterator
from typing import Any

from cardproof.models.mtg.cards.abilities import Text
from cardproof.models.mtg.cards.catalog import Catalog, Match, as_typed
from cardproof.models.mtg.cards.faces import Face, without_reminders
from cardproof.models.mtg.cards.lands import basic_land
from cardproof.models.mtg.input.keyword_reading import is_keyword
from cardproof.models.mtg.input.mana import colors_of
from cardproof.models.mtg.input.qualities import COLORLESS, CREATURE, is_color, read_color, singular
from cardproof.models.mtg.input.scenario import Permanent
from cardproof.models.mtg.language.abilities import Static
from cardproof.models.mtg.language.effects import SetSize
from cardproof.plugin.reading import QuestionError, folded, read_words, shown
from cardproof.plugin.writing import listing, semicolons, tr

SIZE = ("power", "toughness")

_WHOLE = re.compile(r"-?[0-9]{1,15}")
_TYPE = re.compile(r"Time Lord|[^\W\d][\w'’-]*")
_PROTOTYPE = re.compile(r"^Prototype (?P<cost>\S+) [—-] (?P<size>\d+/\d+)", re.MULTILINE)
_MOST_LISTED = 6
# Oracle has reworded its cards in these ways, the latest first. A record's date is of its printing, not its wording.
_NEWER = re.compile(r"\b[Tt]his (?:creature|artifact|enchantment|land|token|Aura|Equipment|Vehicle)\b")
_OLDER = (
    *("enters the battlefield", "otem armor", "converted mana cost", "shuffle your library", "creature or player"),
    *("his or her", "mana pool", "into play"),
)


def face_for(entry: Permanent, catalog: Callable[[], Catalog], *, must_fight: bool) -> tuple[Match, list[str]]:
    """And warnings. One that `must_fight` is written among the attackers or the blockers."""
    card, warnings = str(entry.card), []
    if land := basic_land(card):
        matches, others = [land], []
    else:
        matches = catalog().find(card, sized=must_fight or entry.power is not None, token=entry.token)
        others = catalog().other_faces(matches[0])
    first, fighters = matches[0], [each for each in others if each.face.has_size]
    is_front = first.printing.is_front or first.face.is_adventure
    stand_ins = fighters if must_fight else [each for each in others if not each.face.is_spell]
    if stand_ins and first.face.is_spell and (first.face.is_adventure if must_fight else is_front):
        warnings.append(
            tr(
                "{spell} is a spell on the card {card}, so that permanent is used.",
                spell=first.name,
                card=stand_ins[0].name,
            )
        )
        matches = [each for each in stand_ins if each.face.name == stand_ins[0].face.name]
    elif first.face.is_spell:
        raise QuestionError(
            tr("{first} is no permanent ({type_line}); leave it out", first=first.name, type_line=first.face.type_line)
        )
    elif must_fight and not first.face.has_size and None in (entry.power, entry.toughness):
        raise no_creature(first, fighters)
    elif others and first.face.type_line.endswith("Room") and as_typed(card) != as_typed(first.face.name):
        raise QuestionError(
            tr(
                "say which doors are unlocked: list {face!r}, {other!r} or both",
                face=first.face.name,
                other=others[0].face.name,
            )
        )
    match, differences = newest(entry, matches)
    return match, [*warnings, *differences]


def newest(entry: Permanent, matches: list[Match]) -> tuple[Match, list[str]]:
    """The latest wording of a face, and warnings of how the others differ."""
    matches = _the_same_in_combat(entry, matches)
    matches.sort(key=lambda each: (_newness(each.face), len(each.face.type_line)), reverse=True)  # errata add types
    return matches[0], list(_differences(entry, matches))


def types_of(face: Face) -> list[str]:
    """All but creature, which its size tells."""
    types = (folded(each) for each in _TYPE.findall(face.type_line))
    kept = [singular(each) for each in types if each != CREATURE and not is_keyword(each) and not is_color(each)]
    return kept + ["token"] * (face.is_token and "token" not in kept)


def prototype_size(face: Face) -> str | None:
    prototype = _PROTOTYPE.search(face.text)
    return prototype["size"] if prototype else None


def cost_and_colors(face: Face, size: str) -> tuple[str | None, tuple[str, ...], str]:
    """And why they are only a guess, if they are. A prototype has those of the cost paid for it (718.3b)."""
    prototype = _PROTOTYPE.search(face.text)
    if prototype and size == prototype["size"]:
        return prototype["cost"], colors_of(prototype["cost"]), ""
    if prototype and size != f"{face.power}/{face.toughness}":
        return None, (), tr("{size} does not tell whether it was cast as a prototype", size=size)
    colors = tuple(each for each in map(read_color, read_words(face.colors or "")) if each != COLORLESS)
    return face.cost, colors, tr("the card files give no colours for it") if face.colors is None else ""


def size_for(entry: Permanent, match: Match, text: Text) -> dict[str, Any]:
    """The entry's own, or else the printed one, where a * is 0 until the ability that defines it is played."""
    face, size = match.face, {key: getattr(entry, key) for key in SIZE}
    if None in size.values() and not face.has_size:
        raise no_creature(match, [])
    effects = (effect for each in text.abilities if isinstance(each, Static) for effect in each.effects)
    definitions = [each for each in effects if isinstance(each, SetSize) and each.defines]
    for key in (each for each in SIZE if size[each] is None):
        if (number := whole(getattr(face, key))) is not None:
            size[key] = number
        elif any(getattr(each, key) is not None for each in definitions):
            size[key] = 0
    if missing := [key for key in SIZE if size[key] is None]:
        raise QuestionError(
            tr(
                "{name} is printed {power}/{toughness}, which depends on the game; give its "
                "{keys} as a number, or in the short form its size, as in {example!r}",
                name=match.name,
                power=face.power,
                toughness=face.toughness,
                keys=listing(map(repr, missing)),
                example=f"{match.name} (3/4)",
            )
        )
    return size


def whole(printed: str | None) -> int | None:
    return int(printed) if printed and _WHOLE.fullmatch(printed) else None


def no_creature(match: Match, beside: list[Match]) -> QuestionError:
    if match.face.is_creature:
        return QuestionError(
            tr("the card files give no size for {name}; give its 'power' and 'toughness'", name=match.name)
        )
    fix = tr("if it has become one, give its 'power' and 'toughness'")
    if beside:
        fix = tr("for its other face write {face!r}, and {fix}", face=beside[0].name, fix=fix)
    types = match.face.type_line or tr("it has no type")
    return QuestionError(tr("{name} is not a creature ({types}); {fix}", name=match.name, types=types, fix=fix))


def _newness(face: Face) -> tuple[bool, ...]:
    text = without_reminders(face.text)
    return bool(_NEWER.search(text)), *(each not in text for each in _OLDER), face.cost is not None


def _the_same_in_combat(entry: Permanent, matches: list[Match]) -> list[Match]:
    """Refuses faces of one name that still differ once the question's own keys are laid over them."""
    if len(matches) == 1:
        return matches
    for key in SIZE:
        matches = [each for each in matches if getattr(each.face, key) == str(getattr(entry, key))] or matches
    given, newest = entry.model_fields_set, max(_newness(each.face) for each in matches)
    kinds: dict[object, Face] = {}
    for _, (face, *_) in matches:
        if face.is_token or _newness(face) == newest:
            values = tuple(getattr(face, key) for key in (*SIZE, "colors") if key not in given)
            text = Text() if "text" in given else Text.of(face.text, face.name, face.type_line)
            keywords = () if "keywords" in given else tuple(sorted(text.keywords))
            # Tokens of one name are different things, where a card is only reworded.
            lines = frozenset(_reworded(each.line, face) for each in text.abilities if face.is_token)
            kinds.setdefault((values, keywords, lines), face)
    if len(kinds) > 1:
        described = [_described(face) for face in list(kinds.values())[:_MOST_LISTED]]
        raise QuestionError(
            tr(
                "{count} different cards are called {card}: {described}. Give the keys that tell them apart, "
                "or only the card file that has the right one",
                count=len(kinds),
                card=shown(entry.card),
                described=semicolons(described),
            )
        )
    return matches


def _differences(entry: Permanent, matches: list[Match]) -> Iterator[str]:
    name, face = matches[0].name, matches[0].face
    rivals = [each.face for each in matches[1:] if _newness(each.face) == _newness(face)]
    if "types" not in entry.model_fields_set and any(types_of(each.face) != types_of(face) for each in matches):
        yield tr(
            "The card files differ on the types of {name}; it is taken as {type_line}.",
            name=name,
            type_line=face.type_line,
        )
    if entry.text is None and any(_reworded(each.text, each) != _reworded(face.text, face) for each in rivals):
        yield tr(
            "The card files differ on the text of {name}; it is taken as {text!r}.",
            name=name,
            text=without_reminders(face.text),
        )


def _described(face: Face) -> str:
    return " ".join((f"{face.power}/{face.toughness}", face.colors or "colorless", *_lines(face.text)))


def _lines(text: str) -> list[str]:
    return [line.strip() for line in without_reminders(text).splitlines() if line.strip()]


def _reworded(text: str, face: Face) -> str:
    text = _NEWER.sub("", " ".join(_lines(text)))
    for each in (face.name, face.name.partition(",")[0], " the battlefield"):
        text = text.replace(each, "")
    return as_typed(text)
