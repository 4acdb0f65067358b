"""Questions and their answers, for any game.

documents, files        text to mappings, with their places
question, scope         a mapping to a checked question; what the names in its expressions mean
asking, inquiry         choosing the verb, and what all verbs share
best, resolve, can,     one module a verb
prove, plays
check, diff, verifying  examining rule sets, over the `survey` of a scope; `rulings`, `reports`, `baseline`
revisions               revision files
answer, expectation     what comes back, and holding it to an `expect`
"""
