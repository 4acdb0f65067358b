"""What people type.

schema                a scenario
choices, forms        a question's choices; the value of one decision
values, names, text   single values; matching names and suggesting the nearest; bytes into text
errors, inert         bad input; users' text made safe to show
"""
