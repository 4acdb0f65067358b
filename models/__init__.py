"""The games, one package each, and what they have in common.

game       what a game supplies          registry   finding games by their entry points
schema     scenarios as people type them names      matching names, and suggesting the nearest
values     single values                 errors     bad input
vocabulary the names for revision files  presentation, plain   wording a play, and the default way
"""
