"""What all games are made with.

game, registry   what a game supplies, and finding games by their entry points
kinds, keys      what an index ranges over; the one declaration of a value that a scenario states
picks, boards    the one declaration of a choice; naming cards, and the board of a game that writes none
parts, stated    a scenario's keys onto a board and back; a board's values, held to their sorts
fields           the names for questions
vocabulary       the names for revision files
omissions        what a game leaves out
input/, cards/   what people type, and card files
output/          a play in words and in pictures
"""
