"""What else is asked of a problem.

pareto, odds           trade-offs, and exact chances
unsat_core             a minimal set of reasons why there is no such play
blame                  the same for given choices, where that may be out of reach
coverage, dead_ends    what `check` looks for; `shrinking` makes a witness small
changes, comparison    what `diff` compares; `best_value` for its --best
equivalence            the quick test that a revision changes no fact on a board
export                 SMT-LIB for other solvers
"""
