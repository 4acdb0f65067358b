"""The steps of one event, and the facts and the choice that its rules talk about. Cards go by their names."""

from itertools import pairwise

from cardproof.models.duelmasters.kinds import CARD, CARD_RACE, RACE, SEAT, SIDE, ZONE
from cardproof.models.duelmasters.words import WINNERS, ZONES
from cardproof.plugin import FLAG, Bool, Fact, Form, Label, OneOf, Pick, StepGraph

BEFORE = "before the event"
SAVERS = "Savers"
LEAVING = "leaving"
RECONSTRUCTION = "reconstruction"
AFTER = "after the event"
LOSING = "losing"

_IN_ORDER = (BEFORE, SAVERS, LEAVING, RECONSTRUCTION, AFTER, LOSING)
STEPS, EXTENDED_STEPS = StepGraph(pairwise(_IN_ORDER)), StepGraph(pairwise(_IN_ORDER))
"""Real cards and a player's ordering bring further rules, in the same steps."""

_SEAT = SEAT.where("seat in seats[card]", lambda board, card, seat: seat in board.seats_deciding[card])

visible: Fact[Bool, str] = Fact("visible", FLAG, (CARD,), BEFORE, "Its races and abilities count.")
can_have_races: Fact[Bool, str] = Fact(
    "can_have_races", FLAG, (CARD,), BEFORE, "A card of its type has and gains races."
)
races: Fact[Bool, str, str] = Fact("races", FLAG, (CARD, CARD_RACE), BEFORE, "It has exactly this race.")
counts_as: Fact[Bool, str, str] = Fact(
    "counts_as", FLAG, (CARD, RACE), BEFORE, "An effect that names this race finds the card."
)
destructible: Fact[Bool, str] = Fact(
    "destructible", FLAG, (CARD,), BEFORE, "Putting it from the battle zone into the graveyard is destroying it."
)

threatened: Fact[Bool, str] = Fact("threatened", FLAG, (CARD,), SAVERS, "The event takes it, unless a Saver is used.")
may_save: Fact[Bool, str, str] = Fact(
    "may_save", FLAG, (CARD.called("rescuer"), CARD), SAVERS, "The rescuer's Saver may be used for the card."
)
saver: Pick[Bool, str, str] = Pick(
    "saver",
    (CARD, _SEAT),
    SAVERS,
    "Whether each card with Saver goes in this card's place.",
    Form("one", CARD),
    prefers="fewest",
)
may_go_instead: Fact[Bool, str, str] = Fact(
    "may_go_instead", FLAG, (CARD, ZONE), SAVERS, "An ability lets it go to this zone instead of being destroyed."
)
instead: Pick[Bool, str, str] = Pick(
    "instead",
    (CARD, SEAT),
    SAVERS,
    "Whether it goes to each zone instead of being destroyed.",
    Form("one", ZONE),
    prefers="fewest",
)

leaves: Fact[Bool, str] = Fact("leaves", FLAG, (CARD,), LEAVING, "The event or a Saver takes it from the battle zone.")

uncovered: Fact[Bool, str] = Fact(
    "uncovered", FLAG, (CARD,), RECONSTRUCTION, "It is left with nothing above it any more."
)
may_stay: Fact[Bool, str] = Fact("may_stay", FLAG, (CARD,), RECONSTRUCTION, "It stays in the battle zone if uncovered.")
discarded: Fact[Bool, str] = Fact(
    "discarded", FLAG, (CARD,), RECONSTRUCTION, "Reconstruction puts it into the graveyard."
)

zone: Fact[Label, str] = Fact("zone", OneOf(ZONES), (CARD,), AFTER, "Where it ends up.")
on_top: Fact[Bool, str] = Fact("on_top", FLAG, (CARD,), AFTER, "It ends up in the battle zone, and not buried.")
destroyed: Fact[Bool, str] = Fact("destroyed", FLAG, (CARD,), AFTER, "It was destroyed.")
triggers: Fact[Bool, str] = Fact("triggers", FLAG, (CARD,), AFTER, "Its ability triggers on a destruction.")

first_effect: Pick[Bool, str] = Pick(
    "first_effect",
    (SIDE,),
    LOSING,
    "Whether each card's one-shot effect is the first of this player's to apply.",
    Form("one", CARD),
    prefers="first",
)
doomed: Fact[Bool, str] = Fact("doomed", FLAG, (SIDE,), LOSING, "A static ability tells this player to lose.")
loses: Fact[Bool, str] = Fact("loses", FLAG, (SIDE,), LOSING, "This player loses the game.")
winner: Fact[Label] = Fact("winner", OneOf(WINNERS), (), LOSING, "Who wins: you, opponent, draw or none.")
