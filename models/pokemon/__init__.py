"""Pokémon: one attack and its Knock Outs. It imports nothing of cardproof's but `cardproof.plugin`.

game                 all of it, as the core sees it
words, kinds         the game's words in one spelling; what an index ranges over
givens, facts        the keys that a scenario states; the steps, facts and choices
input/, board        what a question may say, and the same laid out for the rules
cards/               real cards, and how their text is read
rules/               the rules by topic, their rule sets, and the phrases that they share
checkup              where Pokémon Checkup, which is not played, could Knock Out
fields, outcome      the names in questions, and the typed result
vocabulary           the names for revision files, beyond what is declared
laws, rulings.yaml   what `check` holds the rules to
output/              a play in words and in pictures
"""
