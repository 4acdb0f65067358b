"""The best play of a problem.

solve, route           the table of routes, and what a row of it is
tuning                 the sizes at which the search changes its method
components             independent parts; `thresholds` and `knapsack` for parts that share one sum
optimise               one side alone; `minimax` and `cegar` for two
pairing, policies      a first move that pairs cards off
symmetry               one move for all that differ only by alike cards
anytime, progress      what a search has found when its time runs out
"""
