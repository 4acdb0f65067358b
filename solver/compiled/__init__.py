"""A board searched without Z3. All the code that runs here is generated from the rules' own terms.

emitter      terms as a Python function
moves        the legal moves of a position, from the restrictions
symbolic     each step ground once, with what it starts from left symbolic
runs         how long a run of heads need be
tree         those steps compiled, as a game tree
alpha_beta   its best line, and the next best
ordering     the moves to try first, which are all that a scout tries
outcomes     whether all its plays come to the same
unknowns     the same for each value of the unknowns
layers       the same steps searched with numpy, many positions at once
"""
