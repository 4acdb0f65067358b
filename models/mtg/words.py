"""The labels that questions, rules and answers share."""

ATTACKER, DEFENDER = "attacker", "defender"
PLAYER = "player"
"""The defending player, as a recipient of damage."""
FIRST, REGULAR = DAMAGE_STEPS = ("first", "regular")

HOME = "stays home"
TARGET = "target"
"""The one option of an attack."""

ATTACKING_PLAYER = "attacking player"
"""As a recipient of damage, which only abilities deal to that player."""
RECIPIENT_OF = {ATTACKER: ATTACKING_PLAYER, DEFENDER: PLAYER}
SIDE_OF = {recipient: side for side, recipient in RECIPIENT_OF.items()}
OPPONENT_OF = {ATTACKER: DEFENDER, DEFENDER: ATTACKER}
