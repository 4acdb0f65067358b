"""Duel Masters: cards leaving the battle zone. It imports nothing of cardproof's but `cardproof.plugin`.

game                 all of it, as the core sees it
words, races         the game's fixed words; races as they are typed, and as effects find them
glossary, names      the races in both languages; comparing the names of cards
printed              a real card, and what its text is taken to say
cards/, text/        finding real cards in files, and reading their text
omissions            what of them is left out, and when that could matter
kinds                what an index ranges over
givens, facts        the keys that a scenario states; the steps, facts and choices
scenario, board      what a question may say, and the same laid out for the rules
rules/               the rules by topic, their rule sets, and the phrases that they share
choices, outcome     decisions as questions give them, and the typed result
vocabulary           the names for expressions, beyond what is declared
laws, rulings.yaml   what `check` holds the rules to
output/              a play in words and in pictures
"""
