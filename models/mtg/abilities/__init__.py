"""The abilities on one table, laid out for the rules. Nothing here plays them: it tells what could happen.

windows       the times at which triggers go on the stack, and spells are cast
parts         abilities as permanents hold them, effects that may be in force, and slots on the stack
reader        what who, if and how much come to, in a play or in foresight
foresight     the standpoint from which anything may still happen
holding       which permanent may hold which ability
outlining     an ability's instructions as deeds, in stages
occasions     the events that a window and its deeds can bring about
slotting      a slot for each trigger that could fire; `tokens` lays out what those make
actions       slots for each spell that could be cast, and each ability that could be activated
ordering      where the order of triggers cannot tell
rivals        the effects that could change the same damage
supports      the static effects that a creature's life may hang on
arranging     all of that for a whole table: an `arrangement`
bearing       which effects and deeds could change a combat
limits        what the rules cannot play: by its kind, or for the order in which it would apply
dormant       the activated abilities, and the triggers on events, that the rules do not play
corners       corners of the rules that are not played; `unplayed_casts` has those of spells and mana
harmless      the spells that are not played, and could not tell
graveyards    what is left out of the cards there
leaving_out   the lines and conditions that make an answer provisional
mana          whether a cost can be paid
"""
