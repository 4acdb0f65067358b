"""What all games are made with.

game, registry   what a game supplies, and finding games by their entry points
stated           the values on a board, held to their sorts
vocabulary       the names for revision files
omissions        what a game leaves out
input/, cards/   what people type, and card files
output/          a play in words and in pictures
"""
