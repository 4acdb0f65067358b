"""The games (`mtg`, `pokemon`, `vision`, `duelmasters`), and the `kit` that they are made with.

`duelmasters` declares each key once, and its docstring is its map.
The others have these modules, and their own docstrings list what they add.

game                   all of it, as the core sees it
scenario, board        what a question may say, and the same laid out for the rules
givens, facts          the values that a scenario states; the steps, facts and choices
rules/, phrases        the rules by topic, their rule sets, and the phrases that they share
choices                decisions, as questions give them and answers print them
fields, outcome        the names in expressions, and the typed result
narration, drawing     a play in words and in pictures
messages               the catalogue from which those words come
scope, rulings.yaml    what `check` and `diff` cover, and hold the rules to
vocabulary             the names for revision files
"""
