"""`diff`: what a revision changes in play, and which of its changes are to blame.

search          the way through the scope
plays, optima   what is compared on each board: whole plays, or the value of a goal
witnesses       from a difference to a question, with its answers before and after
reporting       the report
"""
