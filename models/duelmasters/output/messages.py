"""The words in which an event is told."""

from cardproof.models.duelmasters.words import CIVILIZATIONS, SIDES, TYPES, ZONES
from cardproof.plugin.reading import ANY
from cardproof.plugin.writing import By, Catalogue, Glossary

TERMS = Glossary("duelmasters", *SIDES, *ZONES, *TYPES, *CIVILIZATIONS, ANY)

say = Catalogue(
    # The summary
    summary_of_event="{clauses:semicolons}.",
    summary_with_result="{clauses:semicolons}. {result}",
    are_destroyed=By(
        "cards", one="{cards} is destroyed", many="{cards:count} cards are destroyed", other="{cards} are destroyed"
    ),
    leave=By(
        "cards",
        one="{cards} leaves without being destroyed",
        many="{cards:count} cards leave without being destroyed",
        other="{cards} leave without being destroyed",
    ),
    go_instead=By("zone", hand="{card} goes to the hand instead", mana="{card} goes to the mana zone instead"),
    trigger=By("cards", one="{cards} triggers", many="{cards:count} cards trigger", other="{cards} trigger"),
    nothing_leaves="Nothing leaves the battle zone",
    has_races="{card} is {races}",
    no_races="no card has a race",
    # The table
    column_card="Card",
    column_races="Races",
    column_zone="Ends in",
    column_destroyed="Destroyed",
    column_triggers="Triggers",
    races="{races:commas}",
    buried="{zone}, buried",
    tick=By("holds", yes="yes", no=""),
    # The trace
    races_ignored="{card}'s races are ignored.",
    only_subtypes="{card} has no races, only subtypes.",
    gains_race="{card} gains the race {race}.",
    saves="{rescuer} goes in place of {card}.",
    saver_unused="{rescuer}'s Saver is not used for {card}.",
    leaves="{card} goes to the graveyard.",
    goes_instead=By(
        "zone",
        hand="{card} goes to its owner's hand instead of being destroyed.",
        mana="{card} goes to the mana zone instead of being destroyed.",
    ),
    goes_along=By(
        "zone",
        hand="{card} goes to its owner's hand with its pile.",
        mana="{card} goes to the mana zone with its pile.",
    ),
    applies_first="{card}'s one-shot effect is its owner's first.",
    stays="{card} stays.",
    uncovered=By("goes", yes="{card} is uncovered, and goes to the graveyard.", no="{card} is uncovered, and stays."),
    was_destroyed=By("was", yes="{card} was destroyed.", no="{card} was not destroyed."),
    triggers="{card} triggers.",
    loses=By("side", you="You lose.", opponent="The opponent loses."),
    is_spared=By("side", you="You do not lose.", opponent="The opponent does not lose."),
    result=By(
        "winner", you="You win.", opponent="The opponent wins.", draw="Both players lose, so the game is a draw."
    ),
)

SAVER = Catalogue(
    given=By("value", none="no Saver is used for {card}", other="{card} is saved by {value}"),
    itself="a Saver goes only in place of another card",
    no_saver="{rescuer} has no Saver",
    unoffered="the event does not take {card}",
)

INSTEAD = Catalogue(
    given=By("value", none="{card} goes nowhere else instead", other="{card} goes to the {value} zone instead"),
    strangers="no ability could send {card} there",
    unoffered="no ability could send {card} there, or the event does not take it",
)

ORDER = Catalogue(
    given="the one-shot effects of {side} go in the order {value:commas}",
    no_effect="{stranger} has no one-shot effect of that player's",
)

LEFT_OUT = Catalogue(
    hyperspatial="{card}'s return to the hyperspatial zone",
    leaving_together="whether {card} triggers on a card that leaves together with it",
    no_civilizations="the civilizations of {card}, which are not given",
    no_power="the power of {card}, which is not given",
    no_cost="the cost of {card}, which is not given",
    other_name="the name of {card} in the other language",
    other_race="whether {race} is a {named} in the other language",
    added_race="what {card} adds to a card that has itself gained {race}",
    trigger_waits="The outcome is as the event ends: an ability that has triggered has yet to resolve.",
)
