"""The keys that a scenario states. Among one creature's unknowns, their order here breaks ties."""

from dataclasses import replace
from functools import partial
from typing import Any

from cardproof.models.mtg.input.keyword_reading import read_keywords
from cardproof.models.mtg.input.qualities import COLORS
from cardproof.models.mtg.keywords import PLAYED
from cardproof.models.mtg.kinds import ATTACKER, CREATURE, KEYWORD, LIVING_SIDE, PLANESWALKER, RECIPIENT, SIDE
from cardproof.plugin import COUNT, FLAG, INTEGER, Bool, Key, Kind, Num, Range, Sort
from cardproof.plugin.reading import QuestionError, find_name, read_amount
from cardproof.plugin.writing import tr, translatable


def _flag(name: str, means: str, reason: str, kind: Kind = CREATURE) -> Key[Bool, str]:
    return Key(name, FLAG, (kind,), means, reason)


def _number(name: str, sort: Sort, means: str, reason: str, kind: Kind = CREATURE, **rest: Any) -> Key[Num, str]:
    return Key(name, sort, (kind,), means, reason, **rest)


def _unless(is_all: Key[Bool, str], field: str, kind: Kind, what: str) -> Kind:
    """A question may not ask for the number of one that has `all` instead."""

    def find(board: Any, text: str) -> str:
        name = find_name(text, kind.members(board), what)
        if (is_all, (name,)) in board.givens:
            raise QuestionError(
                tr("{name} has '{field}: all', which is no number; give it one, or 'any'", name=name, field=field)
            )
        return name

    return replace(kind, find=find)


def _keywords(name: str, means: str, reason: str) -> Key[Bool, str, str]:
    usual = [each.example for each in PLAYED if each.in_scope]
    index = (CREATURE, KEYWORD)
    return Key(name, FLAG, index, means, reason, listed=True, repeats=True, read=read_keywords, unknown=usual)


loyalty = _number(
    "loyalty",
    Range(1),
    "Its loyalty before combat.",
    "{planeswalker}'s loyalty is {value}",
    PLANESWALKER,
    required=True,
)
power = _number(
    "power", INTEGER, "Its power before combat, which may be 0 or less.", "{creature}'s power is {value}", required=True
)
toughness = _number(
    "toughness", Range(1), "Its toughness before combat.", "{creature}'s toughness is {value}", required=True
)
prior_damage = _number(
    "prior_damage", COUNT, "The damage marked on it before combat.", "the damage on {creature} before combat is {value}"
)
worth = _number(
    "value", INTEGER, "Its worth in `kill_value` and `loss_value`.", "{creature}'s value is {value}", default=1
)
blockers_left = _flag(
    "blocked",
    "It is an attacker whose blockers have all left combat.",
    "{attacker} was [blocked by a creature that has left|not blocked]",
    ATTACKER,
)
can_block_all = _flag("can_block_all", "It may block any number.", "{creature} [can|cannot] block any number")
can_block = _number(
    "can_block",
    COUNT,
    "How many attackers it may block.",
    "the number of attackers that {creature} can block is {value}",
    _unless(can_block_all, "can_block", CREATURE, "creature").where(
        "not can_block_all[creature]", lambda board, name: (can_block_all, (name,)) not in board.givens
    ),
    default=1,
    words={"all": can_block_all},
)
min_blockers = _number(
    "min_blockers",
    Range(1),
    "The fewest that may block it, if any do, leaving menace aside.",
    "the fewest creatures that may block {creature} are {value}",
    default=1,
)
commander_damage = _number(
    "commander_damage",
    COUNT,
    "It is a commander, and has dealt this much to the defender; 21 is lethal.",
    "the commander damage that {creature} has dealt is {value}",
    default=None,
    read=partial(read_amount, most_if_any=20),
)
prevents_all = _flag(
    "prevents_all", "All damage to it is prevented.", "[all|not all] damage to {recipient} is prevented", RECIPIENT
)
shield = _number(
    "prevent",
    COUNT,
    "The damage that its shield can prevent.",
    "{recipient}'s prevention shield is {value}",
    _unless(prevents_all, "prevent", RECIPIENT, translatable("creature, planeswalker or player")),
    words={"all": prevents_all},
)
by_toughness = _flag(
    "by_toughness",
    "An effect has it assign damage by its toughness.",
    "{creature} assigns damage by its [toughness|power]",
)
multiplied = _flag("multiplied", "Its `deals` multiplies.", "{creature}'s damage is [multiplied|not multiplied]")
extra_damage = _number(
    "extra_damage", COUNT, "What its `deals` adds.", "what is added to {creature}'s damage is {value}"
)
keyword = _keywords(
    "has",
    "Its keyword abilities. Those with no bearing on combat are accepted too.",
    "{creature} has [{keyword}|no keywords but those given]",
)
quality: Key[Bool, str, str] = Key(
    "is",
    FLAG,
    (CREATURE, "quality"),
    "What protection and evasion look at.",
    "{creature}'s colours and types [include|do not include] {quality}",
    unknown=(*COLORS, "artifact"),
    listed=True,
    repeats=True,
)

later_power = _number(
    "later_power", INTEGER, "Its power after its change.", "{creature}'s power becomes {value}", default=None
)
later_toughness = _number(
    "later_toughness",
    INTEGER,
    "Its toughness after its change.",
    "{creature}'s toughness becomes {value}",
    default=None,
)
removed = _flag(
    "removed", "Its change takes it out of combat.", "{creature} is [removed|not removed] between the damage steps"
)
later_keyword = _keywords(
    "later_has", "All its keywords after its change.", "{creature} then has [{keyword}|no keywords but those given]"
)

starting_poison = _number(
    "starting_poison",
    COUNT,
    "Poison counters before combat; ten are lethal.",
    "the {side}'s poison count before combat is {value}",
    SIDE,
    read=partial(read_amount, most_if_any=9),
)
starting_life = _number(
    "starting_life",
    Range(1),
    "Life before combat. If it is left out, it is not tracked.",
    "the {side}'s life before combat is {value}",
    LIVING_SIDE,
    required=True,
)
