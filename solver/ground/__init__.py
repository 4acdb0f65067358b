"""From a question to a problem: variables, constraints and goals.

setting, hints           what a question fixes, and what its game tells the search
grounding, propagation   a play's decisions as a `problem`, with the forced ones dropped
maximising               rules that ask for as much as the restrictions allow
undecided                conflicts and gaps that a legal play runs into
"""
