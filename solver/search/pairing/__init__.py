"""A first move that settles who meets whom, such as the blocks.

first_moves   the search for that move
policies      how each side is assumed to play after it, and the lemmas that follow
"""
