"""Colours and types: the qualities that a creature can have, and can have protection from."""

from collections.abc import Collection
from functools import cache, lru_cache
from pathlib import Path

from cardproof.models.mtg.input.japanese import in_english
from cardproof.models.mtg.keywords import PROTECTION_FROM
from cardproof.plugin.reading import QuestionError, find_name, folded, nearest
from cardproof.plugin.writing import tr, translatable

COLORS = ("white", "blue", "black", "red", "green")
COLORLESS, MONOCOLORED, MULTICOLORED, EACH_COLOR = "colorless", "monocolored", "multicolored", "each color"
EVERYTHING, CREATURE = "everything", "creature"

_LETTERS = dict(zip("wubrg", COLORS, strict=True))
CARD_TYPES = (CREATURE, "artifact", "enchantment", "land", "planeswalker", "instant", "sorcery", "battle", "kindred")
_OTHER_TYPES = ("legendary", "snow", "token", "spell", "equipment", "vehicle", "aura", "arcane", "food", "saga")
_NO_CREATURE_TYPES = frozenset(
    (
        *(*COLORS, COLORLESS, MONOCOLORED, MULTICOLORED, *CARD_TYPES, *_OTHER_TYPES, "basic", "world", "tribal"),
        *("plains", "island", "swamp", "mountain", "forest", "desert", "gate", "cave", "lair", "locus", "sphere"),
        *("town", "planet", "mine", "tower", "power plant", "urza's", "treasure", "clue", "blood", "gold", "map"),
        *("powerstone", "incubator", "junk", "lander", "fortification", "contraption", "attraction", "spacecraft"),
        *("mutagen", "book", "role", "room", "class", "case", "curse", "shrine", "cartouche", "rune", "shard"),
        *("background", "lesson", "adventure", "omen", "trap", "commander"),
    )
)
_IRREGULAR_PLURALS = {"mouse": "mice", "ox": "oxen", "child": "children", "pegasus": "pegasi", "fungus": "fungi"}


@cache
def known_types() -> tuple[str, ...]:
    creature_types = Path(__file__).with_name("creature_types.txt").read_text("utf-8").split()
    return (*CARD_TYPES, *_OTHER_TYPES, *map(folded, creature_types))


def is_creature_type(quality: str) -> bool:
    """A word that is known as nothing else may be one that a card or a question has made up."""
    return quality not in _NO_CREATURE_TYPES


def read_color(text: str) -> str:
    text = text if text.isascii() else in_english(folded(text))
    return _LETTERS.get(folded(text)) or find_name(
        text.replace("colour", "color"), (*COLORS, COLORLESS), translatable("colour")
    )


def is_color(phrase: str) -> bool:
    return phrase in COLORS or phrase.replace("colour", "color") == COLORLESS


def singular(phrase: str, own_types: Collection[str] = ()) -> str:
    """The type that a word stands for, in the singular or the plural. A word that is no type comes back as it is."""
    return _singulars().get(phrase) or next((each for each in own_types if phrase in _plurals(each)), phrase)


def read_quality(phrase: str) -> str:
    """What follows "protection from", in one spelling."""
    phrase = in_english(phrase, " ").replace("colour", "color").replace("multi ", "multi").replace("mono ", "mono")
    if phrase in ("all colors", "every color"):
        return EACH_COLOR
    return singular(phrase.removesuffix(" creatures"))


@lru_cache(maxsize=256)
def protected_quality(keyword: str) -> str | None:
    return read_quality(keyword.removeprefix(PROTECTION_FROM)) if keyword.startswith(PROTECTION_FROM) else None


def standing_qualities() -> tuple[str, ...]:
    return (*COLORS, COLORLESS, MONOCOLORED, MULTICOLORED, EACH_COLOR, EVERYTHING, *known_types())


def check_quality(quality: str, own_types: set[str]) -> None:
    """A protection that is misspelt, or from a type that is misspelt, would silently protect from nothing."""
    quality = singular(quality, own_types)
    if quality not in own_types and quality not in standing_qualities():
        close = nearest(quality, (*standing_qualities(), *sorted(own_types)), cutoff=0.7)
        advice = (
            tr("did you mean {close!r}?", close=close)
            if close
            else tr("give a colour, a type, creatures or everything")
        )
        raise QuestionError(
            tr("protection from {quality!r} is not understood; {advice}", quality=quality, advice=advice)
        )
    if close := nearest(quality, sorted(own_types.difference([quality], known_types())), cutoff=0.8):
        raise QuestionError(
            tr(
                "a creature has the unknown type {close!r}; did you mean {quality!r} there?",
                close=close,
                quality=quality,
            )
        )


def plural(quality: str) -> str:
    """A quality as cards word it after "protection from"."""
    return _plurals(quality)[0] if quality in _singulars() and quality not in ("legendary", "snow") else quality


@cache
def _singulars() -> dict[str, str]:
    return {form: each for each in known_types() for form in _plurals(each)} | {each: each for each in known_types()}


def _plurals(noun: str) -> tuple[str, ...]:
    if noun in _IRREGULAR_PLURALS:
        return (_IRREGULAR_PLURALS[noun], f"{noun}s", f"{noun}es")
    if noun.endswith(("lf", "arf")):
        return (f"{noun[:-1]}ves", f"{noun}s")
    if noun.endswith("y") and not noun.endswith(("ey", "oy")):
        return (f"{noun[:-1]}ies",)
    return (f"{noun}es", f"{noun}s") if noun.endswith(("s", "x", "sh", "ch")) else (f"{noun}s", f"{noun}es")
