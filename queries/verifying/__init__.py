"""Examining rule sets.

functions        `check` and `diff` from Python
boards/, scopes  the boards that follow from a game's declarations, small ones first
reach            how far the rules in question need those boards to grow, and where they fall short
survey           the scope of one report, and the way from a solution back to a question
check, rulings   faults in one rule set, and the official rulings that it overturns
diff/            what changes from one rule set to another
impact/          and what else that touches: further effects, real cards and an editor's questions
baseline         holding a report to an earlier one
showing          a rule as a file would write it, if the scope bears that out
"""
