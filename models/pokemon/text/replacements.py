"""Text that is worded as a trigger, and only changes the damage or the Prizes of what set it off."""

from dataclasses import replace
from typing import Any

from cardproof.models.pokemon.language.effects import (
    Change,
    DiscardThisCard,
    Flip,
    GivesUp,
    If,
    Prevents,
    Static,
    Suffers,
    Survives,
    Takes,
    Unknown,
)
from cardproof.models.pokemon.language.texts import Event
from cardproof.models.pokemon.language.things import Tally, Whose
from cardproof.models.pokemon.text.clauses import Clauses, Mark, MorePrizes, Softened, When
from cardproof.models.pokemon.text.terms import mentions, some


def as_statics(when: When) -> Clauses:
    """With whatever else it does, which is still a trigger."""
    does, on_heads = when.does, False
    match does:
        case (Flip(1), If(condition, (only,), ())) if condition == some(Tally.HEADS):
            does, on_heads = (only,), True
    change = _change(when, does[0], on_heads) if does else None
    if change is None:
        is_unread = when.event is Mark.SURVIVES and mentions(does, Unknown)
        return (replace(when, event=Event.KNOCKED_OUT_BY_DAMAGE) if is_unread else when,)
    static = Static(change, does[0].who if isinstance(does[0], Static) else when.who, when.condition)
    # A card that is spent on one survival has nothing more to do in that attack.
    if len(does) == 1 or (isinstance(change, Survives) and does[1:] == (DiscardThisCard(),)):
        return (static,)
    return static, replace(when, does=does[1:])


def _change(when: When, said: Any, on_heads: bool) -> Change | None:
    is_opposing = getattr(when.who, "whose", None) is Whose.OPPOSING
    match when.event, said:
        case Event.DAMAGED, Mark.PREVENTED:
            return Prevents(("damage",), from_=when.from_, only_opposing=when.only_opposing, on_heads=on_heads)
        case Event.DAMAGED, Softened(amount) if not on_heads:
            return Takes(-amount, when.from_, when.only_opposing)
        case Mark.SURVIVES, Mark.SURVIVES:
            return Survives(when.from_, when.only_opposing, on_heads)
        case Event.KNOCKED_OUT, MorePrizes(prizes, yours) if yours == is_opposing:
            return GivesUp(prizes, by_damage=False, on_heads=on_heads)
        case Event.KNOCKED_OUT_BY_DAMAGE, MorePrizes(prizes, yours) if yours == is_opposing and when.only_opposing:
            return GivesUp(prizes, from_=when.from_, on_heads=on_heads)
        case Event.CHECKUP, Static(Suffers() as suffers) if not on_heads:
            return suffers
    return None
