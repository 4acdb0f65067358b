"""Which printings of a name are one card."""

import re
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from cardproof.models.pokemon.cards.files.records import Card
from cardproof.models.pokemon.text.sentences import sentences
from cardproof.plugin.reading import folded

_SUBTITLE = re.compile(r"\s*[(\[][^()\[\]]*[)\]]$")
_RUN_TOGETHER = re.compile(r"(?<=[a-z]\.)(?=[A-Z][a-z])")
_OF_ITS_KIND = re.compile(
    r"you (?:may|can) play only (?:1|one) (?:supporter|stadium) card.*"
    r"|when you play this card, put it next to your active pokemon"
    r"|when your turn ends, discard this card"
    r"|this (?:stadium|card) stays in play when you play it"
    r"|.*discard (?:it|this card) if another stadium (?:card )?comes into play"
    r"|.*(?:stadium|card) with the same name.*(?:can't be played|can't play this card)"
)
_WORDINGS = (
    (r"switch (1 of your opponent's benched pokemon) with their active pokemon", r"switch in \1 to the active spot"),
    (r"switch (1 of your) (?:own )?(benched pokemon) with (your active pokemon)", r"switch \3 with \1 \2"),
    (r"show (it|them) to your opponent", r"reveal \1"),
    (r"shuffle your deck afterward", "then, shuffle your deck"),
    (r"the attacks of (the pokemon this card is attached to)", r"attacks used by \1"),
    (r"energy cards?\b", "energy"),
)
_WORD = re.compile(r"\w+|[+×]")
_FIGURE = re.compile(r"\b(?!1\b)\d+")


class Printing(NamedTuple):
    card: Card
    regulation_mark: str
    """The letter in its corner since Sword & Shield. A later one is a newer card."""
    formats: Sequence[str]
    """Those that it may be played in, such as `standard`."""


def title(card_name: str, supertype: str) -> str:
    """The name that counts in a game. A Trainer's subtitle only says who is pictured."""
    return _SUBTITLE.sub("", card_name) if folded(supertype) == "trainer" else card_name


def distinct(printings: Sequence[Printing]) -> list[list[Printing]]:
    """The printings of each different card, led by the one with the newest wording."""
    printings = sorted(printings, key=lambda each: each.regulation_mark, reverse=True)
    if len({_at_a_glance(each.card) for each in printings}) == len({_as_printed(each.card) for each in printings}):
        key = _at_a_glance  # no wordings need comparing
    else:
        key = _in_play
    groups: dict[Hashable, list[Printing]] = {}
    for each in printings:
        groups.setdefault(key(each.card), []).append(each)
    cards: list[list[Printing]] = []
    for group in groups.values():
        if newer := next((card for card in cards if any(_is_played_as(each, card[0]) for each in group)), None):
            newer += group
        else:
            cards.append(group)
    return cards


def _is_played_as(old: Printing, new: Printing) -> bool:
    """A Trainer or an Energy that is still legal is played by the newest wording of its name.

    Where a figure has changed, the asker may mean either printing, and so has to say.
    """

    def gist(card: Card) -> object:
        return _title(card), card.kind, sorted(_FIGURE.findall(_words(card, *card.text))), _attacks(card)

    is_current = new.regulation_mark and (old.regulation_mark or "expanded" in old.formats)
    return bool(is_current) and not (old.card.is_pokemon or new.card.is_pokemon) and gist(old.card) == gist(new.card)


def _as_printed(card: Card) -> Hashable:
    return tuple(value for key, value in vars(card).items() if key != "id")


def _at_a_glance(card: Card) -> Hashable:
    """Cards that differ in this are different cards."""
    return (card.hp, *(folded(each.name) for each in card.attacks)) if card.is_pokemon else None


def _in_play(card: Card) -> Hashable:
    """All that matters in a game."""
    if card.basic_energy:
        return card.basic_energy
    traits = (*card.abilities, *filter(None, [card.ancient_trait]))
    abilities = tuple((folded(each.name), folded(each.type), _words(card, each.text)) for each in traits)
    printed = str(card.keys()) if card.is_pokemon else card.kind
    return _title(card), printed, _words(card, *card.text), abilities, _attacks(card)


def _title(card: Card) -> str:
    return folded(title(card.name, card.supertype))


def _attacks(card: Card) -> Hashable:
    return tuple((folded(each.name), *sorted(each.cost), each.damage, _words(card, each.text)) for each in card.attacks)


def _words(card: Card, *texts: str) -> str:
    """Without the differences that an era's style or a typist makes."""
    text = _RUN_TOGETHER.sub(" ", "\n".join(" ".join(each.split()) for each in texts))
    plain = (folded(each.plain) for each in sentences(text, card.name if card.is_pokemon else None))
    text = " ".join(each for each in plain if not _OF_ITS_KIND.fullmatch(each))
    for old, new in _WORDINGS:
        text = re.sub(old, new, text)
    return " ".join(_WORD.findall(text))
