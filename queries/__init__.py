"""Questions and their answers, for any game, in the order that a question passes through.

reading/      bytes to mappings, with their places
revisions/    the revision file that a question may name, as a rule set
games/        the game that it names, which may be a file too
questions/    a mapping to a checked question, and what the names in its expressions mean
answering/    a question to its answer, one module a verb
answers/      what comes back, from a question or from `check` and `diff`
diagrams/     what an answer keeps so that it can be drawn later
pictures/     those as SVG, DOT, Mermaid and HTML

On top of that:

batches/              many questions at once
verifying/            `check` and `diff`
linting/              `lint`
exporting, schemas/   SMT-LIB for other solvers, and JSON Schema for editors

`gc_tuning` and `yaml_text` serve several of these.
"""
