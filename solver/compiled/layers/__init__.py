"""Backward induction over compiled steps, for a board on which alpha-beta would have little to cut.

All the positions of one visit to a step are a layer, and numpy plays a whole layer at once. Only a search that needs
this package loads it, since numpy is slow to import.

rows       a layer's positions, column by column
merging    those that are equal, in all columns or in some
program    terms as numpy operations
listing    the legal moves of many positions at once
frontier   the parts of some terms that are settled before a decision, which are all that tells positions apart
stages     each step cut into stages, with what each needs of a position
graph      the positions and moves, grown lap by lap
induction  the value of each position under best play
chances    the chance of a claim at each position
outcomes   whether all the plays come to the same
lines      the best line, and its rivals
"""
