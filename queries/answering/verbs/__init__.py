"""One module a verb. Each has a function `answer_VERB`, which `asking` loads when the verb is first asked.

resolve, plays   playing it out, and listing the plays
best, pareto     optima and trade-offs, by their `goals`
can, prove       some play, and every play
odds             exact chances
"""
