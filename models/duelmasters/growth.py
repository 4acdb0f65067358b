"""How boards grow, for `check` and `diff`."""

from cardproof.models.duelmasters.words import SCOPE_RACE, ZONES
from cardproof.plugin import Growth

_OTHER_RACES = ["Armored Dragon", "Phoenix"]

GROWTH = Growth(
    steps=[{"cards": [{"under": "C#-1"}]}, {"cards": [{}]}],
    every={"cards": {"name": "C#", "maybe": {"adds_race": {"race": SCOPE_RACE, "zones": ZONES}}}},
    also=[{"cards": [{}, {"under": "C1"}, {}, {"under": "C3"}]}],
    values={"races": _OTHER_RACES, "saver": _OTHER_RACES, "on_destroyed": _OTHER_RACES},
    never=["adds_race", "maybe", "wins_on_leave", "card", "civilizations", "evolution", "power", "cost"],
    depth=3,
)
