"""From a question to its answer.

functions        the verbs as Python functions of a typed scenario
asking           reading the question, choosing its verb, and keeping to the time limit
verbs/           one module a verb
onlookers        whoever waits for a search, and may take its move before it ends
moves_in_words   a move in the words of given choices
provisional      whether what was left out could change the answer
tracing          the lines of the trace, each with the rule that it cites
answer_builder   what all verbs share: grounding, showing a play, and saying why there is none
"""
