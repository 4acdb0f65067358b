"""Real cards: a creature's `card`, turned into plain keys.

faces, catalog          card files, and finding a card in them
abilities               the small language that rules text is read into
text, keyword_texts     a face's text as keywords and lines
framing, grammar        a line as trigger, cost and sentences, each parsed by oracle.lark
meanings                what the grammar's forms mean in that language
printed, granting       one card's keys, and what it gives to the creatures around it
selecting, occasions    whom a phrase reaches in this combat, and when an event happens in it
bearing, leaving_out    which of the text that is not modelled could change the answer
naming, filling         the combat with all of that written in
"""

from collections.abc import Callable

from cardproof.models.kit.cards import CardFile, LookedUp
from cardproof.models.mtg.scenario import Combat


def look_up(combat: Combat, files: Callable[[], tuple[CardFile, ...]]) -> LookedUp[Combat]:
    if not any(each.card for each in (*combat.attackers, *combat.blockers)):
        return LookedUp(combat)

    # Imported here, so that a combat without cards never pays for the grammar.
    from cardproof.models.mtg.cards.filling import filled_in

    return filled_in(combat, files)
