"""The abilities that are read, in English. A line is read whole or not at all."""

import re
from typing import Any

from cardproof.models.duelmasters.glossary import in_the_other_language
from cardproof.models.duelmasters.printed import ANY_CARD, THIS, THIS_CARD, Ability, Description, Does, Subject, Whose
from cardproof.models.duelmasters.text.lines import Read
from cardproof.models.duelmasters.text.meanings import moved_instead, saver_of
from cardproof.models.duelmasters.words import BATTLE, CIVILIZATIONS, CREATURE, GRAVEYARD, HAND, MANA, TYPES

_RACE = r"[A-Z][a-z']+(?: [A-Z][a-z']+)*"
_ZONE = "(battle|mana|hand|deck|graveyard)(?: zone)?"
_CIVILIZATION = f"(?:{'|'.join(CIVILIZATIONS)})"
_NO_RACE = re.compile(
    f"Creature|Card|Blocker|Slayer|Evolution|Psychic|Multicolored|Element|Shield|Power|^(?i:{_CIVILIZATION})$"
)
_TURNS: dict[str | None, Whose] = {None: "either", "your": "own", "your opponent's": "opposing"}

_NOUN_PHRASE = re.compile(
    r"(?:(?:one|any|each|(?P<another>another)) of |an? |each |(?P<alone>another) )?"
    r"(?P<whose>your opponent's |your )?(?P<other>other )?(?P<evolution>(?:non-)?evolution )?"
    f"(?:(?P<civilizations>{_CIVILIZATION}(?:(?:,|,? or) {_CIVILIZATION})*) )?"
    r"(?P<nouns>.+?)"
    f"(?: that ha(?:s|ve) (?:(?P<race>{_RACE}) in (?:its|their) race|power (?P<power>[0-9]{{1,9}}) or more))?"
)

_WHEN = "(?:While this creature is in the battle zone, w|W)hen(?:ever)? (?P<subject>.+?)"
_GOES = "(?:destroyed|put into (?:your|a|its owner's) graveyard from the battle zone)"
_SAVER = re.compile(r"Saver ?[:—―-] ?(.+?)\.?")
_SPELT_OUT_SAVER = re.compile(rf"{_WHEN} would be {_GOES}, you may destroy this creature instead\.?")
_INSTEAD = re.compile(
    f"{_WHEN} would be {_GOES}, (?P<may>you may )?(?:return|put) (?P<it>it|that creature|this creature) "
    r"(?:in)?to (?:your|its owner's) (?:(?P<hand>hand)|mana zone) instead(?: of destroying it)?\.?"
)
_TRIGGER = re.compile(
    f"{_WHEN} (?:is|are) {_GOES}(?: during (?P<turn>your opponent's|your) turn)?, (?P<effect>.+)",
)
_FROM_THE_GRAVEYARD = re.compile("this (?:creature|card) (?:is in|from) your graveyard")
_FROM_ELSEWHERE = re.compile(
    r"\binstead\b|^(?:return|put) it |this (?:creature|card) (?:is in|from) your (?:hand|mana|deck)"
)
_ADDS = re.compile(
    f"(?P<subject>.+?)(?: in (?P<zones>(?:the |your )?{_ZONE}(?:(?:,|,? and|,? or) (?:the |your )?{_ZONE})*))? "
    rf"(?:is an?|are) (?P<race>{_RACE}) in addition to (?:its|their) other races\.?"
)
_ON_LEAVING = re.compile(
    r"(?:is|are|would be) (?:destroyed|put into [\w' ]*graveyard)|(?:would )?leaves? the battle|loses a battle", re.I
)
_THIS_LEAVES = re.compile(f"when(?:ever)? this (?:creature|card) (?:attacks or )?(?:{_ON_LEAVING.pattern})", re.I)
_OTHERS_LEAVE = re.compile(f"{_WHEN} (?:{_ON_LEAVING.pattern})")


def read_ability(text: str) -> Read | None:
    return _saver(text) or _instead(text) or _trigger(text) or _added_race(text)


def subject_of(text: str) -> Subject:
    """Of a line that is not read: the cards whose leaving it could be about."""
    mentions = len(_ON_LEAVING.findall(text))
    if mentions and len(_THIS_LEAVES.findall(text)) == mentions:
        return THIS_CARD
    found = _OTHERS_LEAVE.match(text)
    return (mentions == 1 and found and _subject(found["subject"])) or ANY_CARD


def _saver(text: str) -> Read | None:
    if found := _SAVER.fullmatch(text):
        subject = _subject("your " + re.sub("(?i)^all races$", "creatures", found[1]), is_plural=False)
    else:
        subject = _subject(found["subject"]) if (found := _SPELT_OUT_SAVER.fullmatch(text)) else None
    return saver_of(subject)


def _instead(text: str) -> Read | None:
    if not (found := _INSTEAD.fullmatch(text)):
        return None
    to, may, it = HAND if found["hand"] else MANA, bool(found["may"]), found["it"]
    subject = _subject(found["subject"])
    return moved_instead(subject, to, may=may, moves_this=it == "this creature", says_creature=it == "that creature")


def _trigger(text: str) -> Read | None:
    found = _TRIGGER.fullmatch(text)
    subject = found and _subject(found["subject"])
    if not (found and subject) or _FROM_ELSEWHERE.search(found["effect"]):
        return None
    is_of_others = not any(each.is_this for each in subject)
    works_in = GRAVEYARD if is_of_others and _FROM_THE_GRAVEYARD.search(found["effect"]) else BATTLE
    return Read(Ability(Does.TRIGGER, subject, works_in, _TURNS[found["turn"]]), found["effect"])


def _added_race(text: str) -> Read | None:
    found = _ADDS.fullmatch(text)
    subject = found and _subject(found["subject"][0].lower() + found["subject"][1:])
    if not (found and subject and (found["zones"] or all(each.type == CREATURE for each in subject))):
        return None
    zones = tuple(re.findall(_ZONE, found["zones"] or BATTLE))
    race = _singular(found["race"], " are " in text)
    return Read(Ability(Does.ADD_RACE, subject, races=(race,), zones=zones))


def _subject(words: str, is_plural: bool = True) -> Subject | None:
    if this := re.match("this creature(?:$| or )", words):
        others = _subject(words[this.end() :]) if words[this.end() :] else ()
        return None if others is None else (*THIS, *others)
    if not (found := _NOUN_PHRASE.fullmatch(words)):
        return None
    said = {
        "is_this": False if found["another"] or found["alone"] or found["other"] else None,
        "whose": _TURNS[found["whose"] and found["whose"].strip()],
        "is_evolution": found["evolution"] and not found["evolution"].startswith("non"),
        "civilizations": tuple(re.findall(_CIVILIZATION, found["civilizations"] or "")) or None,
        "race": found["race"],
        "least_power": found["power"] and int(found["power"]),
    }
    shared: dict[str, Any] = {key: value for key, value in said.items() if value is not None}
    is_plural &= bool(found["whose"])
    nouns = [_noun(each, is_plural) for each in re.split(",? or |, ", found["nouns"])]
    is_ambiguous = len(nouns) > 1 and shared.keys() - {"whose", "is_this"}
    if is_ambiguous or any(each is None or each.keys() & shared.keys() for each in nouns):
        return None
    return tuple(Description(**shared | each) for each in nouns if each is not None)


def _noun(words: str, is_plural: bool) -> dict[str, Any] | None:
    if (kind := words.lower().removesuffix("s")) in (*TYPES, "card"):
        return {} if kind == "card" else {"type": kind}
    found = re.fullmatch(f"({_RACE})( creatures?)?", words)
    if not found or _NO_RACE.search(found[1]):
        return None
    if found[2]:
        return {"race": found[1], "type": CREATURE}
    return {"race": _singular(found[1], is_plural)}


def _singular(races: str, is_plural: bool) -> str:
    """The glossary knows those that only look plural, such as Xenoparts."""
    guesses = (races, races.removesuffix("s"), races.removesuffix("es"))
    return next(filter(in_the_other_language, guesses), guesses[is_plural])
