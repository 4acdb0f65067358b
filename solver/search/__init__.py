"""The best play of a problem. Start at `solve`.

solve, route        the table of routes, and what a row of it is made of
stepwise            the route before that table: alpha-beta over compiled steps
preconditions       the boards that it takes
layered             that route by backward induction, where alpha-beta would have little to cut
other_turns         its runners-up
findings            what a search of compiled steps gives back
sequel              a second game, which starts where a play of the first ends
guided              the order of work of `stepwise`, which has a good line early on
runners_up          the next best moves, on either route
thrift              of equally good lines, one with few acts
tuning              the sizes at which the search changes its method
components          independent parts
thresholds/         parts that share only a threshold on a sum
pairing/            a first move that settles who meets whom
optimise            one side alone
minimax, cegar      two sides
symmetry            one move for all that differ only by alike cards
anytime, progress   what a search has found when its time runs out
leading             the best line so far, on either route
"""
