"""What people type.

schema, choices       a scenario and its choices
values, names, text   single values; matching names and suggesting the nearest; bytes into text
errors, inert         bad input; users' text made safe to show
"""
