"""What a game is written in.

facts, state         givens, facts and choices; what steps hand on
steps, flow          the order of play, and steps that branch and loop
rulebook, rulesets   rules, collected and revised
reasons              what an answer can rest on
weighing             how what several rules say of one fact makes its value
play, modes          the value of any fact in one play, symbolic or plain, and how analyses vary that
course               the way that one play takes through steps that branch
"""
