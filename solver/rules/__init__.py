"""What a game is written in.

steps, facts         the order of play; givens, facts and choices
flow, state          steps that branch and loop, and what they carry forward
rulebook, rulesets   rules, collected and revised
reasons              what an answer can rest on
weighing             how what several rules say of one fact makes its value
play, modes          the value of any fact in one play, symbolic or plain, and how analyses vary that
course               the way that one play takes through such steps
"""
