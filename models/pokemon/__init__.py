"""Pokémon: one attack and its Knock Outs.

Beside the modules that every game has (see `cardproof.models`):

words, readers   traits in one spelling, and single values as people type them
attack, cards/   the attack's part of a scenario, and real cards
measures         what an attack's text counts
checkup          where Pokémon Checkup, which is not played, could Knock Out
coins            the coins as a list in order of flipping
"""
