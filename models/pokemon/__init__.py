"""Pokémon: an attack and its Knock Outs, or a whole turn. It imports nothing of cardproof's but `cardproof.plugin`.

game                 all of it, as the core sees it
words, kinds         the game's words in one spelling; what an index ranges over
givens, facts        the keys that a scenario states; the steps, facts and choices
turn_facts           those that card text and a turn add, and the state that a turn carries
input/, cards/       what a question may say; the real cards that it names
text/, language/     reading card text; what it is read into
table/, board        a battle laid out in scenes, and the same as the rules see it
rules/               the rules by topic, their rule sets, and the phrases that they share
doubts, assumptions  where a play meets what is not modelled; what a turn takes for granted
checkup, unused/     for a lone attack, where Checkup or an unused Ability could Knock Out
ties                 which of equally good plays is shown
fields, outcome      the names in questions, and the typed result
vocabulary           the names for revision files, beyond what is declared
laws, rulings.yaml   what `check` holds the rules to
output/              a play in words and in pictures
"""
