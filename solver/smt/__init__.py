"""The only way to Z3.

smtlib           terms as SMT-LIB text
pseudo_boolean   small sums over flags as counts, which Z3 decides without its arithmetic
refinement       conditions that Python computes, taught to Z3 one case at a time
z3_adapter       a warm solver
"""
