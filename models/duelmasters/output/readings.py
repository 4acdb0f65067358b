"""What an ability is read as, in words."""

from cardproof.models.duelmasters.output.messages import TERMS
from cardproof.models.duelmasters.printed import Ability, Description, Does
from cardproof.models.duelmasters.words import GRAVEYARD
from cardproof.plugin.writing import By, Catalogue, Message, listing

say = Catalogue(
    saver="It may be destroyed in place of {cards:or}.",
    instead=By(
        "zone",
        hand="Instead of being destroyed, {cards:or} goes to the hand.",
        mana="Instead of being destroyed, {cards:or} goes to the mana zone.",
    ),
    may_instead=By(
        "zone",
        hand="Instead of being destroyed, {cards:or} may go to the hand.",
        mana="Instead of being destroyed, {cards:or} may go to the mana zone.",
    ),
    trigger=By(
        "turn",
        either="It triggers when {cards:or} is destroyed.",
        own="It triggers when {cards:or} is destroyed in its owner's turn.",
        opposing="It triggers when {cards:or} is destroyed in the other player's turn.",
    ),
    from_the_graveyard="{trigger} It does so only from the graveyard.",
    adds_races="It adds {races} to {cards:or} in these zones: {zones:commas}.",
    loses="Its owner loses when it has left the battle zone.",
    wins="Its owner wins when it has left the battle zone.",
    this_card="this card",
    card=By("whose", own="an own card", opposing="an opposing card", either="any card"),
    such_a_card="{card} ({traits:commas})",
    another="not this one",
    evolution=By("is_one", yes="evolution", no="no evolution"),
    name_has="with {part} in its name",
    not_called="not {name}",
    least_power="power {number} or more",
    least_cost="cost {number} or more",
)


def read_as(ability: Ability) -> Message:
    cards = [*map(_card, ability.of)]
    match ability.does:
        case Does.SAVE:
            return say("saver", cards=cards)
        case Does.MOVE_INSTEAD if ability.is_optional:
            return say("may_instead", cards=cards, zone=ability.to)
        case Does.MOVE_INSTEAD:
            return say("instead", cards=cards, zone=ability.to)
        case Does.TRIGGER:
            trigger = say("trigger", cards=cards, turn=ability.turn)
            return say("from_the_graveyard", trigger=trigger) if ability.works_in == GRAVEYARD else trigger
        case Does.ADD_RACE:
            return say("adds_races", cards=cards, races=ability.races, zones=ability.zones)
    return say("loses") if ability.does is Does.LOSE else say("wins")


def _card(wanted: Description) -> Message:
    if wanted.is_this:
        return say("this_card")
    traits = [
        wanted.type and TERMS(wanted.type),
        wanted.race,
        wanted.is_this is False and say("another"),
        wanted.civilizations and listing([*map(TERMS, wanted.civilizations)], "or"),
        wanted.is_evolution is not None and say("evolution", is_one=wanted.is_evolution),
        wanted.name_has and say("name_has", part=wanted.name_has),
        wanted.not_called and say("not_called", name=wanted.not_called),
        wanted.least_power and say("least_power", number=wanted.least_power),
        wanted.least_cost and say("least_cost", number=wanted.least_cost),
    ]
    card = say("card", whose=wanted.whose)
    return say("such_a_card", card=card, traits=listed) if (listed := [*filter(None, traits)]) else card
