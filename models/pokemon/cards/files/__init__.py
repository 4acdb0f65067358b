"""Card files, and finding a card in them.

records     one card of pokemon-tcg-data, checked
sets        the sets file, and the codes and numbers that deck lists use
spelling    a card's name and printing as people write them
printings   the index of some files: printings by name, id and number
reprints    which printings are one card
catalog     the one card that some text names, or else what is wrong with the text
sweeping    which cards a question with `each` is about
"""
