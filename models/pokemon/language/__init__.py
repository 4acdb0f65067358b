"""What card text means: a small typed language with no behaviour. The rules give it its meaning.

things   who, which cards, how much, and if
effects  what is done once, and what holds for as long as a text works
texts    a whole attack, and a whole Ability or rule of a card

All of it is worded from the side of the card's owner. A Stadium is read as the card of the player whose turn it is.
"""
