"""The labels that questions, rules and answers share."""

ATTACKER, DEFENDER = "attacker", "defender"
PLAYER = "player"
"""The defending player, as a recipient of damage."""
FIRST, REGULAR = DAMAGE_STEPS = ("first", "regular")

HOME = "stays home"
TARGET = "target"
"""The one option of an attack."""
