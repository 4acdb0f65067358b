"""Tables of sentence templates: a pattern that must match whole, and what it becomes."""

import re
from collections.abc import Callable
from typing import Generic, TypeVar

from cardproof.models.pokemon.words import CONDITIONS, TYPES

R = TypeVar("R")

_TYPE = "|".join(each.title() for each in TYPES)
_CONDITION = "|".join(each.title() for each in CONDITIONS)
_KIND = r"(?:[A-Z0-9][\w-]* )*Pokémon(?:[ -](?:V-UNION|VMAX|VSTAR|V|GX|EX|ex))?"
_OF_THE_OUTCOME = r"(?i:damag|counter|\bHP\b|Prize|Knock|\bheal|does nothing|\bwins?\b|\bloses? th|\bgame\b)"
_OF_THE_ATTACK = r"attack|Weakness|Resistance|Abilit|provide|\btype\b|effect"
_OF_THE_BOARD = (
    r"Bench|Active|Attacking|in(?:to)? play|attach|attack|evolve|highest Stage|Weakness|Resistance|Abilit|this card"
    r"|\b(?:this|that|those|these|your|opponent's|their|each|all|other)(?: [A-Z0-9][\w-]*)* Pokémon"
    r"|\b(?:the|the chosen|either|both|from an?|from any|from \d)(?: [A-Z0-9][\w-]*)* Pokémon"
)
_OFFBOARD = f"(?:(?!{_OF_THE_OUTCOME}|{_OF_THE_BOARD}).)*"
_A_NEW_CLAUSE = (
    r"[,;:.(]| (?:and|or) (?![A-Z0-9]|an? [A-Z]|up to |more|less|fewer|effects of)"
    r"| (?:then|but|if|unless|instead|until|while|for each|in order|to (?:have|make|do)|as long as)\b"
)
_PHRASE = f"(?:(?:(?!{_A_NEW_CLAUSE}).)+)"
_JOINT = re.compile(r",? and (?:then )?")

# `n`, `type`, `kind` and `name` are passed on to what the template becomes; the others only match.
_SLOTS = {
    "n": r"(\d+|an?)",
    "type": f"({_TYPE})",
    "kind": f"({_KIND}(?:(?:,? or|,? and|,) (?:an? )?{_KIND})*(?: that ha(?:s|ve) an Ability| with a Rule Box)?)",
    "name": r"((?!.*(?:Pokémon|Ultra Beast))[A-Z][\w'.-]*(?: (?:[A-Z][\w'.-]*|ex))*)",
    "#": r"(?:\d+|an?)",
    "symbols": f"(?:{_TYPE})+",
    "condition": f"(?:{_CONDITION})",
    "conditions": f"(?:{_CONDITION})(?:(?:,|,? and|,? or) (?:{_CONDITION}))*",
    "active": "your opponent's Active Pokémon",
    "opposing": "your opponent's Pokémon",
    "before": r"(?: \(before applying Weakness and Resistance\))",
    "after": r"(?: \(after applying Weakness and Resistance\))",
    # Wildcards. None can swallow a word about the outcome; `idle` none about what shapes an attack either,
    # and `offboard` none about a Pokémon in play.
    "calm": f"(?:(?!{_OF_THE_OUTCOME}).)*",
    "idle": f"(?:(?!{_OF_THE_OUTCOME}|{_OF_THE_ATTACK}).)*",
    "offboard": _OFFBOARD,
    # A run of words inside one clause. With no comma or conjunction in it, it cannot hide a second effect.
    "phrase": _PHRASE,
    # A whole clause that moves or shows cards among hands, decks and discard piles.
    "off_the_board": (
        f"(?:(?:for each {_PHRASE}, )?"
        "(?:(?:each player|that player|your opponent|they) |have (?:your opponent|each player) )?"
        "(?=.*(?:hand|deck|pile|[Dd]raw|card))"
        f"(?:draw|look|reveal|search|shuffle|discard|put|choose|switch a card)s? (?!it |them ){_OFFBOARD}"
        f"|search your deck for {_PHRASE}(?:, reveal (?:it|them),)? and put (?:it|them) into your hand"
        f"|draw (?:a card for each|cards until you have) {_PHRASE})"
    ),
}


class Unread(Exception):  # noqa: N818  (it is an outcome of reading, and no error)
    """The sentence cannot be modelled in this scenario. Its argument, if any, says what would settle it."""


def pattern(*templates: str) -> re.Pattern[str]:
    """Matches what any one of the templates does."""
    either = "|".join(f"(?:{each})" for each in templates)
    return re.compile(re.sub(r"\{([a-z#_]+)\}", lambda slot: _SLOTS[slot[1]], either))


class Templates(Generic[R]):
    """The first row that matches is called with the reader, then with the text of each of its groups."""

    def __init__(self, *rows: tuple[str, Callable[..., R]]) -> None:
        self._rows = [(pattern(template), becomes) for template, becomes in rows]

    def __or__(self, other: "Templates[R]") -> "Templates[R]":
        both = Templates[R]()
        both._rows = self._rows + other._rows
        return both

    def __contains__(self, text: str) -> bool:
        return any(template.fullmatch(text) for template, _ in self._rows)

    def clauses(self, text: str) -> list[str]:
        """The text cut at its "and"s into clauses that each match a template, or else nothing."""
        if text in self:
            return [text]
        for joint in _JOINT.finditer(text):
            if text[: joint.start()] in self and (rest := self.clauses(text[joint.end() :])):
                return [text[: joint.start()], *rest]
        return []

    def read(self, reader: object, text: str) -> R:
        for template, becomes in self._rows:
            if found := template.fullmatch(text):
                return becomes(reader, *map(_value, found.groups()))
        raise Unread


def _value(group: str | None) -> int | str | None:
    if group in ("a", "an"):
        return 1
    return int(group) if group and group.isdecimal() else group
