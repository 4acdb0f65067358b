"""One module a verb. Each has a function `answer_VERB`, which `asking` loads when the verb is first asked.

resolve, plays   playing it out, and listing the plays
best, pareto     optima and trade-offs, by their `goals`
alternatives     the runners-up of `best`, and what each would cost
so_far           the move that `best` gives if it is stopped
can, prove       some play, and every play
odds             exact chances
"""
