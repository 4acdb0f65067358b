"""From a question to its answer.

functions        the verbs as Python functions of a typed scenario
asking           reading the question, choosing its verb, and keeping to the time limit
verbs/           one module a verb
alternatives     the runners-up of `best`, and what each would cost
so_far           the move that `best` gives if it is stopped; `onlookers` may ask for it sooner
moves_in_words   a move in the words of given choices
provisional      whether what was left out could change the answer
tracing          the lines of the trace, each with the rule that it cites
answer_builder   what all verbs share: grounding, showing a play, and saying why there is none
"""
