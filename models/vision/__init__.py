"""Touhou VISION: targets (目標) and objects (対象).

Beside the modules that every game has (see `cardproof.models`):

words, text/    the game's fixed words, and Japanese card text
effect, cards   the two halves of the board: the effect as a tree, and every card that could matter
responses       the opponent's responses as choices
omissions       where unread text, and the bound on unknown cards, could change an answer
"""
