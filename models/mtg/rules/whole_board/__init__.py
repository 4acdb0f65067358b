"""The further steps and rules of a board with abilities. They give the language of abilities its meaning.

course, facts, state   the steps, with a window for the stack after each turn-based action; what they settle and hand on
now, binding           how things stand in one step; what the words of a spell or an ability refer to
layers                 which continuous effects apply, and the sizes that come of them
declaring, damage      what those do to attacks and blocks, and to damage and life
replacing              effects that prevent or change damage, and their order
priority               which step of a window comes next
casting, paying        what a player with priority may do, and the mana for it
triggering, resolving  from an event to the stack, and from the stack to its instructions
leaving                state-based actions, and leaving and entering the battlefield
extension              all of it, as the core sees it
"""
