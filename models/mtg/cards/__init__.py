"""Real cards: a creature's `card`, turned into plain keys.

faces, catalog          card files, and finding a card in them
oracle/                 rules text, read into a small language of abilities
printed, granting       one card's keys, and what it gives to the creatures around it
unread/                 which of the text that is not modelled could change the answer
naming, filling         the combat with all of that written in
casting                 every card of some files, in each part that it can play
"""

from collections.abc import Callable, Iterator, Sequence

from cardproof.models.mtg.input.scenario import Combat
from cardproof.plugin.cards import CardFile, LookedUp, RealCard


def look_up(combat: Combat, files: Callable[[], tuple[CardFile, ...]]) -> LookedUp[Combat]:
    if not any(each.card for each in (*combat.attackers, *combat.blockers)):
        return LookedUp(combat)

    # Imported here, so that a combat without cards never pays for the grammar.
    from cardproof.models.mtg.cards.filling import filled_in

    return filled_in(combat, files)


def real_cards(files: Sequence[CardFile]) -> Iterator[RealCard]:
    from cardproof.models.mtg.cards import casting

    return casting.real_cards(files)
