"""Magic: The Gathering combat.

Beside the modules that every game has (see `cardproof.models`):

keywords, qualities   the words for abilities, colours and types, also in `japanese`
characteristics       sizes and keywords as combat goes on, with what rules add to them
short_form, cards/    a creature in one line, and real cards
lineup                an entry's copies, each with a name
legality              written and assumed attacks and blocks, held to the rules in force
stating               a creature's keys as givens
tidiness, habits      which of several equal plays to show, and which the search tries first
"""
