"""Duel Masters: cards leaving the battle zone.

scenario, races, words               what a question may say
board, givens, facts, phrases        what the rules range over and talk about
rules/                               the rules by topic, and the revision of 2022-04-08
choices, fields, outcome, narration  decisions and results, in and out
scope, invariants, rulings.yaml      what `check` and `diff` cover, and hold the rules to
"""
