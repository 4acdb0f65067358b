"""What the indices of keys and facts range over."""

from cardproof.models.duelmasters.words import SIDES, YOU_SECOND, ZONES
from cardproof.plugin import Kind
from cardproof.plugin.reading import read_name

CARD = Kind("card", lambda board: board.cards)
SIDE = Kind("side", labels=SIDES)
ZONE = Kind("zone", labels=ZONES)
SEAT = Kind("seat", labels=(*SIDES, YOU_SECOND))
RACE = Kind("race", lambda board: dict.fromkeys((*board.races, *board.races_in_abilities())), read=read_name)
CARD_RACE = Kind("race", lambda board: board.races, read=read_name).where(
    "race in card_races", lambda board, card, race: race in board.races
)
