"""Examining rule sets.

functions             `check` and `diff` from Python
survey, blind_spots   a game's scope, and what a revision reads outside it
check, rulings        faults in one rule set, and the official rulings that it overturns
diff                  what changes from one rule set to another
baseline              holding a report to an earlier one
"""
