"""The game's own words for cards, what happens to them, and the parts of an effect."""

YOU, OPPONENT = PLAYERS = ("you", "opponent")
CHARACTER = "character"
TYPES = (CHARACTER, "equipment", "spell", "command")
PLAYER = "player"
FIELD, _, _, DISCARD_PILE = ZONES = ("field", "hand", "deck", "discard")
NOWHERE = "nowhere"
ACTIVE, ASLEEP = STATES = ("active", "sleep")
DISCARD, EXILE, SLEEP = BOARD_CHANGES = ("discard", "exile", "sleep")
IN_JAPANESE = {"破棄": DISCARD, "破棄する": DISCARD, "除外": EXILE, "除外する": EXILE, "スリープ": SLEEP}

TARGET, OBJECT, CONDITION = "target", "object", "condition"
CLAUSE, SEQUENCE, TOGETHER, SEPARATELY, MAY, IF = "clause", "sequence", "together", "separately", "may", "if"
IF_DONE, IF_NOT, THEN = "if_done", "if_not", "then"

NONE = "(none)"
"""The holder of an unknown card that has none, and the name of one that no selector names."""
THIS_CARD = "this card"
"""The effect's own card, where the question does not say which that is."""
