"""Card text as sentences, each in one wording whatever its era."""

import re
import unicodedata
from typing import NamedTuple

from cardproof.models.pokemon.words import TYPES

# Only brackets that are known to add nothing are dropped. Any other stays, and so leaves its sentence unread.
_REMINDERS = (
    r"don't apply Weakness and Resistance (?:for|to) Benched Pokémon",
    r"any other effects that would happen after applying Weakness and Resistance still happen",
    r"before your attack",
    r"(?:both )?yours (?:and|or) your opponent's",
    r"even if [\w .'-]+ (?:is Knocked Out|was already Poisoned)",
    r"in addition to this attack's cost",
    r"you can't use more than 1 (?:VSTAR Power|GX attack) in a game",
    r"any other effects of attacks still happen",
    r"(?:existing effects are not removed|damage is not an effect|\. )+",
    r"[\w ,-]+ etc\. have Rule Boxes",
    r"do the damage before switching the Pokémon",
    r"your opponent (?:chooses the new Active Pokémon|discards first)",
    r"you (?:still need the necessary Energy to use \w+ attack|draw your card first)",
    r"this counts as? evolving [\w .]+",
    r"this doesn't use up your 1 Energy card attachment for the turn",
    r"the amount of Weakness doesn't change",
    r"discard all (?:cards attached to (?:\w+ Pokémon|it)|attached cards)",
    r"this includes [\w ]+ come into play on that turn",
    r"when you are setting up to play, [\w ]+",
    r"you can do this only when you are setting up to play",
    r"apply Weakness as ×2",
    r"the Energy can be of any type",
    r"you choose a new Active Pokémon first",
    r"this Pokémon can't evolve during your first turn or the turn you play it",
    r"this happens instead of the card's usual effect",
    r"this includes new Pokémon that come into play",
    r"this includes (?:new )?Pokémon that come into play (?:during )?this turn",
    r"if a player has \d or fewer cards in their hand, they do not discard",
    r"players can't evolve a Basic Pokémon during their first turn or a Basic Pokémon that was put into play this turn",
    r"not including this card|damage from attacks is still taken",
    r"you must still do anything else in order to use that attack",
    r"that Prize card remains face up for the rest of the game",
)
_REMINDER = re.compile(rf"\s*\((?:{'|'.join(_REMINDERS)})\.?\)", re.IGNORECASE)
_BETWEEN_SENTENCES = re.compile(r"""(?<!Mr\.)(?<!Jr\.)(?<!Lt\.)(?<!Exp\.)(?:(?<=[.!])|(?<=\.[)"]))\s+(?=[A-Z(])|\n""")
_NO_SPACE = re.compile(r"(?<=[a-z]\.)(?=[A-Z][a-z])")  # the data runs some paragraphs together
_IN_BRACKETS = re.compile(r"^\((If [^()]+)\)$")
_HEADING = re.compile(r"^(?:[\w -]+ [Rr]ule|Tera|ACE SPEC): ")

_LIST_OF_NAMES = r"\b(?:your|have) (?!Pokémon|Bench|Active)[A-Z]\w+(?:, [A-Z]\w+){0,5},? (?:and|or) [A-Z]\w+"

_STRAIGHT_QUOTES = str.maketrans("’“”", '\'""')
_TYPE = "|".join(each.title() for each in TYPES)
_WORDINGS = (
    (r"\bPokemon\b", "Pokémon"),
    (r"\b[Tt]he Defending Pokémon", "your opponent's Active Pokémon"),
    (r"(?<=Colorless) (?=Colorless\b)", ""),
    (r"\bhis or her\b", "their"),
    (r"\bthis Pokémon if affected\b", "this Pokémon is affected"),
    (r"\bhe or she\b", "they"),
    (r"^Does\b", "This attack does"),
    (r"\btimes the number of heads", "for each heads"),
    (r"\btimes the number of damage counters", "for each damage counter"),
    (r"\btimes the (?:amount|number) of (?=(?:\w+ )?Energy attached)", "for each "),
    (r"\ball cards attached to it\b", "all attached cards"),
    (r"(?<=Energy|n Tool)(?: cards?)? attached to it\b", " attached"),
    (
        r"^If (.+) has any Energy attached, choose 1 of them and discard it",
        r"Discard an Energy from \1",
    ),
    (
        r"^(If (?:your opponent has a|there is a|there is any|a) Stadium(?: card)?(?: is)? in play, discard) it",
        r"\1 that Stadium",
    ),
    (rf"\b((?:a|any|your|opponent's) (?:{_TYPE})) or (?=(?:{_TYPE}) Pokémon(?![ -](?:V|GX|EX|ex)))", r"\1 Pokémon or "),
    (r"\bfor each ((?:[A-Z]\w+ )*Pokémon) you have in play", r"for each of your \1 in play"),
    (r"\bPokémon in play (that ha(?:s|ve) an Ability)", r"Pokémon \1"),
    (r"\bis your Active Pokémon\b", "is in the Active Spot"),
    (r"\b(?:an|your) opponent's attack\b", "an attack from your opponent's Pokémon"),
    (r"\byour opponent's attacks\b", "attacks from your opponent's Pokémon"),
)


class Sentence(NamedTuple):
    """`plain` is what templates match: today's wording, with no capital and no full stop."""

    printed: str
    plain: str


def sentences(text: str, own_name: str | None = None) -> list[Sentence]:
    """Older cards call themselves by `own_name` where newer ones say "this Pokémon"."""
    text = _REMINDER.sub("", unicodedata.normalize("NFC", text).translate(_STRAIGHT_QUOTES))
    printed = (" ".join(each.split()) for each in _BETWEEN_SENTENCES.split(_NO_SPACE.sub(" ", text)))
    return [Sentence(each, _plain(each, own_name)) for each in printed if each]


def _plain(sentence: str, own_name: str | None) -> str:
    plain = _IN_BRACKETS.sub(r"\1", _HEADING.sub("", sentence)).removesuffix(".")
    if own_name and (own_name := own_name.removesuffix(" LV.X")) in plain:
        others = r"""(?<!your )(?<!Benched )(?<!other )(?<!\ba )(?<!\ban )(?<!any )(?<!\d )(?<!")"""
        others += r"(?<!that )(?<!have )(?<!each )(?<!named )(?<!'s )"
        name = re.escape(own_name)
        itself = rf"(?:this )?{others}(?<!\w){name}(?!\w| LV\.X| ex\b| is on your Bench, this attack)"
        plain = re.sub(rf"({_LIST_OF_NAMES})|{itself}", lambda found: found[1] or "this Pokémon", plain)
    for old, new in _WORDINGS:
        plain = re.sub(old, new, plain)
    return plain[:1].lower() + plain[1:]
