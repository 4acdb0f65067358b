"""The game-neutral engine, in the order that a question passes through it.

terms, logic, rewriting   symbolic values that fold constants as they are built
sorts, steps, facts       what a game is written in
rules, rulesets           its rules, collected and revised
rivals                    for rules such as "obey as many requirements as you can"
expressions               the language of questions
deadline, watchdog        their time limit, and the thread by which it or Ctrl-C stops Z3
setting, hints            what a question fixes, and what its game tells the search
play                      the value of any fact in one play, symbolic or plain
grounding, forced         a play's decisions as a `problem`, with the forced ones dropped
faults                    conflicts and gaps that a legal play runs into
search                    the best play: `components`, `thresholds`, `knapsack`, `minimax`, `duel`, `optimise`
openings                  the same where a move pairs cards off: `habits`, `tallies`
symmetry                  one move for all that differ only by alike cards
anytime, progress         what a search has found when its time runs out
pareto, odds              trade-offs, and exact chances
because                   a minimal set of reasons why there is no such play
audit, dead_ends          what `check` looks for; `smallest` shrinks a witness
changes, comparison       what `diff` compares; `optima` for its --best
smtlib, z3_adapter        the only way to Z3; `export` writes for other solvers
"""
