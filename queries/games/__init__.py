"""A game by its name, or by the path of a YAML file that states the whole of it.

finding    a name or a path as a game
loading    the file, from its title to its rulings
scenario   its kinds and keys: what a question states
course     its steps, state and choices
results    its outcome, goals and laws
"""
