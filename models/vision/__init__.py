"""Touhou VISION: targets (目標) and objects (対象).

scenario, text/                     what a question may say, and Japanese card text
effect, cards, board                the effect as a tree, the cards, and the two together
givens, facts, phrases, rules/      what the rules talk about, and the rules
choices, fields, narration          decisions and results, in and out
"""
