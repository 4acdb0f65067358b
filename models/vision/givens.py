"""The keys that a scenario states."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from cardproof.models.vision.kinds import (
    ALL_SELECTOR,
    CARD,
    CARD_OR_PLAYER,
    CASTER,
    CLAUSE_PART,
    COUNTED_SELECTOR,
    IF_PART,
    NAME_PART,
    RACE,
    SKILL,
)
from cardproof.models.vision.output.messages import real_name, say
from cardproof.models.vision.words import (
    BATTLE_ROLES,
    COMMAND,
    NO_NUMBER,
    NONE,
    NUMBERS,
    PLAYERS,
    SPELL,
    STATES,
    TYPES,
    ZONES,
)
from cardproof.plugin import COUNT, FLAG, Bool, Given, Key, Label, Num, OneOf, Range
from cardproof.plugin.reading import plain_text, read_amount
from cardproof.plugin.writing import translatable

if TYPE_CHECKING:
    from cardproof.models.vision.board.effect import Bracket, Part


def _label(name: str, labels: tuple[str, ...], means: str, what: str) -> Key[Label, str]:
    return Key(name, OneOf(labels), (CARD,), means, f"{{card}}'s {name} is {{value}}", what=what)


def _read_number(value: object) -> int | Range | str:
    is_none = isinstance(value, str) and plain_text(value).upper() in (NO_NUMBER, "X")
    return NO_NUMBER if is_none else read_amount(value)


present: Key[Bool, str] = Key(
    "present", FLAG, (CARD,), "It is there, which an unknown or added card need not be.", "{card} [is|is not] there"
)
kind = _label("type", TYPES, "Its card type.", translatable("card type"))
controller = _label("controller", PLAYERS, "The player who controls it.", translatable("controller"))
zone = _label("zone", ZONES, "Where it starts.", translatable("zone"))
state = _label("state", STATES, "Whether it starts active or asleep.", translatable("state"))
untargetable: Key[Bool, str] = Key(
    "untargetable",
    FLAG,
    (CARD_OR_PLAYER,),
    "By itself it cannot be an object, nor therefore a target (対象にならない).",
    "{card or player} is [untargetable|not untargetable by itself]",
)
protects: Key[Bool, str] = Key(
    "protects",
    FLAG,
    (CARD,),
    "It makes the card that it is set on untargetable.",
    "{card} [makes|does not make] its holder untargetable",
)
printed_as: Key[Label, str] = Key(
    "printed_as",
    OneOf((NONE, SPELL, COMMAND)),
    (CARD,),
    "The spell or command that an equipment, a curse or a 幻想生物 is printed as.",
    "{card} is [of one type|printed as a spell|printed as a command]",
    what=translatable("printed type"),
)
face_down: Key[Bool, str] = Key("face_down", FLAG, (CARD,), "裏向き, as a token is.", "{card} is face [down|up]")
damaged: Key[Bool, str] = Key("damaged", FLAG, (CARD,), "It has taken damage.", "{card} [is|is not] damaged")
battle: Key[Label, str] = Key(
    "battle",
    OneOf((NONE, *BATTLE_ROLES)),
    (CARD,),
    "Its part in a battle. A card that is blocked is attacking too.",
    "{card} is [in no battle|attacking|attacking and blocked|defending]",
    what=translatable("part in a battle"),
)
races: Key[Bool, str, str] = Key(
    "races", FLAG, (CARD, RACE), "Its 種族.", "{card} [has|does not have] the race {race}", listed=True
)
skills: Key[Bool, str, str] = Key(
    "skills",
    FLAG,
    (CARD, SKILL),
    "Its skills, such as 先制 or 世界呪符.",
    "{card} [has|does not have] {skill}",
    listed=True,
)
name_contains: Key[Bool, str, str] = Key(
    "name_contains",
    FLAG,
    (CARD, NAME_PART),
    "Its name has this in it.",
    "{card}'s name [contains|does not contain] {word}",
)
caster: Key[Bool, str, str] = Key(
    "caster", FLAG, (CARD, CASTER), "Its 術者 goes by this name.", "{card}'s caster [is|is not] {caster}"
)
WORDED = (name_contains, caster)
"""For a stated card these follow from its name and its caster's."""

LACKS: dict[str, Key[Bool, str]] = {
    name: Key(f"no_{name}", FLAG, (CARD,), f"Its {name} is - or X.", f"{{card}}'s {name} [is not|is] a number")
    for name in NUMBERS
}
NUMBER: dict[str, Key[Num, str]] = {
    name: Key(
        name,
        COUNT,
        (CARD,),
        f"Its {printed}, or - if that is no number.",
        f"{{card}}'s {name} is {{value}}",
        words={NO_NUMBER: LACKS[name]},
        read=_read_number,
    )
    for name, printed in zip(NUMBERS, ("必要ノード", "コスト", "攻撃力", "耐久力", "GRAZE"), strict=True)
}

# What these three can be depends on the board, so they have no sort.
holder: Given[Label, str] = Given(
    "set_on", None, (CARD,), lambda holder, card: say("is_set_on", card=card, holder=holder), NONE
)
card_name: Given[Label, str] = Given(
    "name", None, (CARD,), lambda name, card: say("is_called", card=card, name=name), NONE
)
real_card: Given[Label, str] = Given(
    "card", None, (CARD,), lambda real, card: say("is_real", card=card, real=real_name(real)), NONE
)

protected_in_response: Key[Bool, str] = Key(
    "protected_in_response",
    FLAG,
    (CARD_OR_PLAYER,),
    "A response that the question lists makes it untargetable.",
    "[{card or player} is protected in response|responses protect only what is given]",
)
removed_in_response: Key[Bool, str] = Key(
    "removed_in_response",
    FLAG,
    (CARD,),
    "A response that the question lists removes it.",
    "[{card} is removed in response|responses remove only what is given]",
)
taken_in_response: Key[Bool, str] = Key(
    "taken_in_response",
    FLAG,
    (CARD,),
    "A response that the question lists hands it to the other player.",
    "[{card} changes hands in response|responses hand over only what is given]",
)

fails: Key[Bool, Part] = Key(
    "fails",
    FLAG,
    (CLAUSE_PART,),
    "Its action, if it is tried, cannot be carried out.",
    "{clause}'s action [cannot|can] be carried out",
)
holds: Key[Bool, Part] = Key(
    "holds",
    FLAG,
    (IF_PART,),
    "Whether the condition holds, where no selector can express it.",
    "the condition on {conditional} is {value}",
    default=None,
)
count: Key[Num, Bracket] = Key(
    "count",
    COUNT,
    (COUNTED_SELECTOR,),
    "How many it names; by default 1.",
    "the count in {selector} is {value}",
    default=1,
)
at_least: Key[Num, Bracket] = Key(
    "at_least",
    COUNT,
    (ALL_SELECTOR,),
    "With `all`, the fewest that there must be.",
    "the minimum in {selector} is {value}",
)

STATED_TRAITS: tuple[Key[Any, str], ...] = (kind, controller, zone, state, untargetable, protects)
TRAITS: tuple[Given[Any, str], ...] = (present, *STATED_TRAITS, holder, card_name)
"""What every open card has."""
FURTHER_TRAITS: tuple[Key[Any, *tuple[Any, ...]], ...] = (
    *(printed_as, face_down, damaged, battle, races, skills, name_contains, caster),
    *NUMBER.values(),
    *LACKS.values(),
)
"""What an open card has only where something could tell."""
