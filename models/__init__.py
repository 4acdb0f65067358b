"""The games, one package each, and what they have in common.

game       what a game supplies          registry   finding games by their entry points
schema     scenarios as people type them names      matching names, and suggesting the nearest
errors     bad input
"""
