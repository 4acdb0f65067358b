"""Lines that are put together from the table's: costs before effects, modes, and equip. The rest are looked up."""

import re
from functools import cache

from tests.models.mtg.whole_boards.abilities.phrases import another, anyone, itself, mode, yours
from tests.models.mtg.whole_boards.abilities.table import ABILITIES
from tests.models.mtg.whole_boards.parts import Ability, Activated, Cost
from tests.models.mtg.whole_boards.state import change

ONCE, AS_A_SORCERY = " Activate only once each turn.", " Activate only as a sorcery."
ADDITIONAL_COST = "As an additional cost to cast this spell, "
COSTS = {
    "{t}": {"taps": True},
    "pay 2 life": {"life": 2},
    "sacrifice this creature": {"sacrifice": itself},
    "sacrifice another creature": {"sacrifice": another},
    "sacrifice a creature": {"sacrifice": anyone},
}


@cache
def ability_of(line):
    return ABILITIES.get(line) or Ability(line, _parts(line))


def _parts(line):
    if line.startswith("{T}: Add "):  # Lands are counted as the turn starts.
        return ()
    if line.startswith("Choose one —"):
        return tuple(part for each in line.split("\n• ")[1:] for part in ABILITIES[each].parts)
    if line.startswith(ADDITIONAL_COST):
        return (_cost(line.removeprefix(ADDITIONAL_COST).removesuffix(".")),)
    if line.startswith("Equip {"):
        return (Activated(_cost(line.removeprefix("Equip ")), (mode(_equips, yours),), as_a_sorcery=True),)
    cost, effect = line.removesuffix(ONCE).removesuffix(AS_A_SORCERY).split(": ")
    modes = ABILITIES[re.sub(r"^(This creature|It) deals", "~ deals", effect)].parts
    return (Activated(_cost(cost), modes, line.endswith(ONCE), line.endswith(AS_A_SORCERY)),)


def _cost(text):
    fields = {}
    for each in text.split(", "):
        fields |= COSTS.get(each.lower(), {"mana": each})
    return Cost(**fields)


def _equips(state, item):
    return change(state, item.source, host=item.target)
