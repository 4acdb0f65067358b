"""The games (`mtg`, `pokemon`, `vision`, `duelmasters`), and the `kit` that they are made with.

A game reaches the kit and the solver only through `cardproof.plugin`, so a plug-in can do all that these do. Each
declares its keys once, in `givens`, and has its map in its docstring. `duelmasters` is the smallest.
"""
