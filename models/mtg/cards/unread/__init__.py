"""Which of the text that is not modelled could change the answer.

occasions     to whom, and in which plays, the combat itself makes an event happen
bearing       the lines that work, and act on the combat
leaving_out   those, with whatever else the cards leave in doubt
"""
