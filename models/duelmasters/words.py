"""The game's fixed vocabulary. In each list the default comes first."""

YOU, OPPONENT = SIDES = ("you", "opponent")
OTHER_SIDE = {YOU: OPPONENT, OPPONENT: YOU}
YOU_SECOND = "you, second"
"""A seat is a side's place in the order of deciding. An unknown turn gives you one on either side of the opponent's."""

NOBODY, DRAW = "none", "draw"
WINNERS = (NOBODY, YOU, OPPONENT, DRAW)

BATTLE, GRAVEYARD = "battle", "graveyard"
ZONES = (BATTLE, "mana", "hand", "deck", GRAVEYARD)

CREATURE = "creature"
STANDALONE_TYPES = (CREATURE, "cross gear", "fortress", "field", "artifact", "tamaseed")
TYPES = (*STANDALONE_TYPES, "spell", "cell", "weapon", "aura")

SELF = "self"

MOST_CARDS = 80
SCOPE_RACE = "Dragon"
"""The one race of the boards that `check` and `diff` cover."""
