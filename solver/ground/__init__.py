"""From a question to a problem: variables, constraints and goals.

setting, hints           what a question fixes, and what its game tells the search
grounding, propagation   a play's decisions as a `problem`, with the forced ones dropped
undecided                conflicts and gaps that a legal play runs into
"""
