"""The keys that a scenario states."""

from cardproof.models.duelmasters.kinds import CARD, RACE, ZONE
from cardproof.models.duelmasters.races import read_races, read_watched
from cardproof.models.duelmasters.words import MOST_CARDS, SCOPE_RACE, SELF, SIDES, TYPES, ZONES
from cardproof.plugin import FLAG, Bool, Key, Label, OneOf
from cardproof.plugin.reading import read_list, read_name


def _names(value: object) -> tuple[str, ...]:
    return tuple(map(read_name, read_list(value, MOST_CARDS, "cards")))


def _named_to(name: str, means: str, reason: str) -> Key[Bool, str]:
    return Key(name, FLAG, (CARD,), means, reason, listed=True, read=_names)


turn: Key[Label] = Key("turn", OneOf(SIDES), (), "The turn player.", "it is [your|the opponent's] turn", what="side")
owner: Key[Label, str] = Key(
    "owner", OneOf(SIDES), (CARD,), "The player who owns it.", "{card} is [your|the opponent's] card", what="side"
)
starting_zone: Key[Label, str] = Key(
    "starting_zone",
    OneOf(ZONES),
    (CARD,),
    "Where it is before the event.",
    "{card} starts in the {value} zone",
    what="zone",
)
card_type: Key[Label, str] = Key(
    "type", OneOf(TYPES), (CARD,), "Its card type.", "{card}'s type is {value}", what="card type"
)
buried: Key[Bool, str] = Key(
    "buried", FLAG, (CARD,), "It starts under another card.", "{card} [is|is not] under another card"
)
face_down: Key[Bool, str] = Key(
    "face_down", FLAG, (CARD,), "It is face down, and so has no races and no abilities.", "{card} is face [down|up]"
)
printed: Key[Bool, str, str] = Key(
    "printed",
    FLAG,
    (CARD, RACE),
    "A race that is printed on it. Dragon matches Armored Dragon, but not Dragonoid.",
    "{card} [has|does not have] {race} printed on it",
    listed=True,
    read=read_races,
    unknown=SCOPE_RACE,
)
has_saver: Key[Bool, str, str] = Key(
    "has_saver",
    FLAG,
    (CARD, RACE),
    "It may be destroyed in place of one other own card of this race.",
    "{card} [has|does not have] Saver: {race}",
    listed=True,
    bare=True,
    read=read_races,
    unknown=SCOPE_RACE,
)
watches_itself: Key[Bool, str] = Key(
    "watches_itself",
    FLAG,
    (CARD,),
    "It triggers when it is destroyed.",
    "{card} [has|does not have] a trigger on its own destruction",
)
watches: Key[Bool, str, str] = Key(
    "watches",
    FLAG,
    (CARD, RACE),
    "It triggers when another own card of this race is destroyed.",
    "{card} [has|does not have] a trigger on the destruction of another {race}",
    listed=True,
    bare=True,
    read=read_watched,
    words={SELF: watches_itself},
    unknown=(SELF, SCOPE_RACE),
)
adds_race: Key[Bool, str, str, str] = Key(
    "adds_race",
    FLAG,
    (CARD, RACE, ZONE),
    "It adds the race to its owner's cards in the zone.",
    "{card} [adds|does not add] {race} to cards in the {zone} zone",
)
loses_on_leave: Key[Bool, str] = Key(
    "loses_on_leave",
    FLAG,
    (CARD,),
    "Its owner loses when it has left the battle zone.",
    "{card} [has|does not have] an ability that loses the game when it leaves",
)
wins_on_leave: Key[Bool, str] = Key(
    "wins_on_leave",
    FLAG,
    (CARD,),
    "Its owner wins when it has left the battle zone.",
    "{card} [has|does not have] an ability that wins the game when it leaves",
)
destroy = _named_to(
    "destroy",
    "The event destroys the card, and takes all beneath it.",
    "the event [names|does not name] {card} to destroy",
)
to_graveyard = _named_to(
    "to_graveyard",
    "The event takes just this card, and reconstruction follows.",
    "the event [names|does not name] {card} to put into the graveyard",
)
