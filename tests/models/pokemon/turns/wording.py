"""Phrases that many cards print."""

ONCE = "Once during your turn,"
OFTEN = "As often as you like during your turn,"
IN_THE_ACTIVE_SPOT = "As long as this Pokémon is in the Active Spot,"
WHEN_BENCHED = "When you play this Pokémon from your hand onto your Bench during your turn,"
WHEN_EVOLVED = "When you play this Pokémon from your hand to evolve 1 of your Pokémon during your turn,"
WHEN_DAMAGED = (
    "If this Pokémon is in the Active Spot and is damaged by an attack from your opponent's Pokémon (even if this "
    "Pokémon is Knocked Out),"
)
BEFORE = "(before applying Weakness and Resistance)"
AFTER = "(after applying Weakness and Resistance)"
BOTH = "(both yours and your opponent's)"
