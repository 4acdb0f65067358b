"""A battle laid out for the rules: all that is or could come to be on the table, and what each text would do there.

pieces       the Pokémon, the cards, their places, and where a text comes from
table        all of those for one battle
foresight    what a text could reach, before any play
reach        where each card could get to, and which Pokémon could come into play
clauses      text that is one of an effect's keys
bearing      which instructions anything could notice
attacks      the attacks on offer, typed or printed, in one form
affording    which of them could be paid for
scenes       a text as a run of actions
scripting    writing those, with the triggers that they set off
risks        whom a scene could Knock Out
routes       the ways that an action's cards could go
staging      the scene of an attack
moves        all that the attacker could do before it
targets      to whom it could matter to attach a card
turn         the scenes of a whole turn
decisions    what is decided in a scene
laying       all of that, in order
"""
