"""Touhou VISION: targets (目標) and objects (対象). It imports nothing of cardproof's but `cardproof.plugin`.

game                 all of it, as the core sees it
words, kinds         the game's fixed words, and what an index ranges over
givens, facts        the keys that a scenario states; the steps, facts and choices
input/, text/        what a question may say, and Japanese card text
cards/               real cards, from the files that a user has
board/               a scenario, laid out for the rules
rules/               the rules by topic, their rule sets, and the phrases that they share
outcome, vocabulary  the typed result, and the names for expressions beyond what is declared
omissions            where unread text, and the bound on unknown cards, could change an answer
laws, rulings.yaml   what `check` holds the rules to
output/              a play in words and in pictures
"""
