"""Magic: The Gathering combat. It imports nothing of cardproof's but `cardproof.plugin`.

game                 all of it, as the core sees it
words, kinds         the game's fixed words, and what an index ranges over
keywords             one row for each keyword
givens, facts        the keys that a scenario states; the facts and choices
input/, board        what a question may say, and the same laid out for the rules
cards/, table        real cards, and all that is on the table
text/, language/     Oracle text, and the language of abilities that it is read into
abilities/           those of one table, laid out; `whole_board` adds them to a board
limits_of_play       what such a board leaves out, where only a play can tell
rules/               the steps and their state, the rules by topic, their rule sets, and the phrases that they share
counter_attack/      the defender's next turn, played by those rules on a mirrored board
fields, outcome      the outcome's fields, and the typed result
goals                what each side plays for by default
vocabulary           the names for expressions, beyond what is declared
between_triggers     what those names mean where abilities deal damage, and it is checked
laws, rulings.yaml   what `check` holds the rules to
search/              which plays the search tries first, and which of several equally good ones is shown
output/              a play in words and in pictures
"""
