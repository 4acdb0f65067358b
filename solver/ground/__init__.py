"""From a question to a problem: variables, constraints and goals.

setting, hints           what a question fixes, and what its game tells the search
grounding                a play's decisions as a `problem`
forcing, propagation     dropping those that leave no choice
maximising               rules that ask for as much as the restrictions allow
undecided                conflicts and gaps that a legal play runs into
"""
