"""Abilities that the attacker could still use, in a question without `turn`.

None is played. This only bounds what they could do together, by abstract interpretation, and it errs towards more.
The question says which Pokémon attacks, so a switch of the attacker's own is only a visit to the Active Spot.
That the attacker could spare an opposing Pokémon does not count.

leeway    how far the board could have shifted, and what that does to the phrases of a text
uses      the Abilities that could be used, and the shifts that each could make
outlook   what those shifts could add to an attack
doubt     the plays in which that could change what is Knocked Out
"""
