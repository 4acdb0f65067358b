"""The game-neutral engine. Each package imports only those above it.

language             the language that people are answered in
deadline, watchdog   a question's time limit
terms/               symbolic values
smt/                 the only way to Z3
rules/               what a game is written in, and the value of any fact in one play
ground/              a question's plays as one problem
compiled/            steps as generated Python, and alpha-beta over them
search/              the best play
analyses/            all else that is asked of a problem: trade-offs, odds, reasons, `check` and `diff`
"""
