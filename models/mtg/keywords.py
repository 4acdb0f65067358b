"""Keywords: those that the rules use, those with no bearing on combat damage, and those that must be refused."""

import re
from functools import lru_cache

from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.names import folded, nearest
from cardproof.models.kit.input.values import read_whole
from cardproof.models.mtg.japanese import JAPANESE_KEYWORDS, in_english
from cardproof.models.mtg.qualities import COLORS, plural, read_quality

FIRST_STRIKE = "first strike"
DOUBLE_STRIKE = "double strike"
TRAMPLE = "trample"
TRAMPLE_OVER_PLANESWALKERS = "trample over planeswalkers"
DEATHTOUCH = "deathtouch"
LIFELINK = "lifelink"
INDESTRUCTIBLE = "indestructible"
WITHER = "wither"
INFECT = "infect"
BANDING = "banding"
FLYING, REACH, FEAR, INTIMIDATE = "flying", "reach", "fear", "intimidate"
SHADOW, HORSEMANSHIP, SKULK, MENACE = "shadow", "horsemanship", "skulk", "menace"
UNBLOCKABLE, CANT_BLOCK, DEFENDER_KEYWORD = "unblockable", "can't block", "defender"
MUST_BLOCK, MUST_BE_BLOCKED, LURE = "must block", "must be blocked", "lure"
PROTECTION = "protection from "
TOXIC = "toxic "


def _phrases(text: str) -> frozenset[str]:
    return frozenset(" ".join(phrase.split()) for phrase in text.split(","))


MODELLED = frozenset(
    {FIRST_STRIKE, DOUBLE_STRIKE, TRAMPLE, TRAMPLE_OVER_PLANESWALKERS, DEATHTOUCH, LIFELINK, INDESTRUCTIBLE}
    | {WITHER, INFECT}
)

# These limit attacks and blocks. A block that a question writes down stands all the same.
ON_ATTACKERS = (FLYING, FEAR, INTIMIDATE, SHADOW, HORSEMANSHIP, SKULK, MENACE, UNBLOCKABLE, MUST_BE_BLOCKED, LURE)
ON_BLOCKERS = (FLYING, REACH, SHADOW, HORSEMANSHIP, CANT_BLOCK, MUST_BLOCK)
LANDWALK = _phrases("landwalk, plainswalk, islandwalk, swampwalk, mountainwalk, forestwalk")
_ON_DECLARATION = LANDWALK | {*ON_ATTACKERS, *ON_BLOCKERS, DEFENDER_KEYWORD}

# How a card is cast, enters, taps or is targeted. What they do to its size is already in its current values.
_NO_BEARING = _phrases("""
    haste, vigilance, flash, hexproof, shroud, ward, prowess, devoid, phasing, affinity, amplify, ascend, backup,
    bargain, bestow, blitz, bloodthirst, boast, cascade, champion, channel, companion, convoke, craft, crew,
    cumulative upkeep, cycling, dash, daybound, delve, demonstrate, devour, disguise, disturb, dredge, echo, embalm,
    emerge, encore, escape, eternalize, evoke, evolve, exploit, extort, fabricate, fading, flashback, foretell, graft,
    haunt, hideaway, impending, improvise, ingest, kicker, landcycling, level up, living metal, madness, megamorph,
    miracle, morph, multikicker, mutate, nightbound, ninjutsu, offering, offspring, outlast, partner, plot, prototype,
    prowl, ravenous, reconfigure, reinforce, riot, saddle, scavenge, soulshift, spectacle, split second, squad, storm,
    sunburst, surge, suspend, transmute, tribute, undaunted, unearth, unleash, vanishing, warp""")

_NOT_MODELLED = _phrases("""
    absorb, afflict, afterlife, annihilator, bands with other, battle cry, bushido, changeling, decayed,
    dethrone, enlist, exalted, flanking, frenzy, melee, mentor, mobilize, modular, myriad, persist, poisonous, provoke,
    rampage, regenerate, regeneration, renown, soulbond, totem armor, training, umbra armor, undying""")

_ALL = MODELLED | {BANDING} | _ON_DECLARATION | _NO_BEARING | _NOT_MODELLED
_SPELLINGS = {keyword.replace(" ", "").replace("'", ""): keyword for keyword in _ALL} | {
    "cannotblock": "can't block",
    "cantbeblocked": "unblockable",
    "cannotbeblocked": "unblockable",
}
_COST = re.compile(r"(?: ?(?:\d|\{\w+(?:/\w+)?\}))+$")
_PROTECTION = re.compile(r"(?:protection(?: from)?|pro)[ :]+(?:\((.+)\)|(.+))")


def combat_keywords() -> list[str]:
    """Those that bear on combat and are modelled, with examples of those that take a number or a quality."""
    protections = (PROTECTION + each for each in (*COLORS, "artifacts", "creatures", "everything"))
    return sorted({*MODELLED, BANDING, *(_ON_DECLARATION - LANDWALK), f"{TOXIC}1", *protections})


def is_keyword(phrase: str) -> bool:
    """Whether a folded phrase names a keyword that takes no quality, even one that is refused."""
    return _plain_keyword(phrase) is not None or re.fullmatch(r"toxic ?\d+", phrase) is not None


def read_keyword(text: str) -> list[str]:
    """The keywords that a phrase stands for, each in its one spelling. Protection from two things is two."""
    phrase = folded(text)
    if phrase.isascii():
        return _read_phrase(phrase, text)
    return [keyword for each in in_english(phrase).split(", ") for keyword in _read_phrase(each, text)]


def _read_phrase(phrase: str, text: str) -> list[str]:
    if phrase.startswith("toxic"):
        if not (value := re.fullmatch(r"toxic[ :]*(\d+)", phrase)) or re.search(r"(?:\s|性)-\d", text):
            raise QuestionError(f"{shown(text)} needs a whole number, such as 'toxic 1'")
        return [f"{TOXIC}{read_whole(value[1], 1)}"]
    if phrase in ("protection", "protection from"):
        raise QuestionError(f"{shown(text)} needs a quality, such as 'protection from green'")
    if protection := _PROTECTION.fullmatch(phrase):
        qualities = re.split(r" and from | and ", protection[1] or protection[2])
        return [PROTECTION + plural(read_quality(quality)) for quality in qualities]
    if re.fullmatch(r"hexproof from \w+( and from \w+)*", phrase):
        return [phrase]
    keyword = _plain_keyword(phrase)
    if keyword in _NOT_MODELLED:
        raise QuestionError(
            f"the keyword {keyword!r} bears on combat and is not supported yet; "
            "leave it out, and give the creature's values as they are once it has applied"
        )
    if keyword is None:
        raise unknown_keyword(text)
    return [keyword]


def unknown_keyword(text: str, others: tuple[str, ...] = ()) -> QuestionError:
    _, _, quality = folded(text).partition(" from ")
    spellings = (*sorted(_ALL), *others, f"{TOXIC}1", PROTECTION + (quality or "green"))
    if in_english(folded(text)) in COLORS:
        return QuestionError(
            f"{shown(text)} is a colour; put it in 'colors', or write 'protection from {in_english(text)}'"
        )
    close = nearest(text, spellings if text.isascii() else (*spellings, *JAPANESE_KEYWORDS), cutoff=0.7)
    advice = f"did you mean {close!r}?" if close else f"those that change damage are {', '.join(sorted(MODELLED))}"
    return QuestionError(f"unknown keyword {shown(text)}; {advice}")


@lru_cache(maxsize=256)
def protected_quality(keyword: str) -> str | None:
    return read_quality(keyword.removeprefix(PROTECTION)) if keyword.startswith(PROTECTION) else None


def toxic_value(keyword: str) -> int:
    return int(keyword.removeprefix(TOXIC)) if keyword.startswith(TOXIC) else 0


def _plain_keyword(phrase: str) -> str | None:
    bare = _COST.sub("", phrase[:100])
    keyword = _SPELLINGS.get(bare.replace(" ", "").replace("'", ""))
    takes_number = keyword in _NO_BEARING or keyword in _NOT_MODELLED
    return keyword if bare == phrase or takes_number else None
