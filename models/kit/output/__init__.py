"""A play in words and in pictures.

wording, drawing      what a game hands back for each
catalogue, messages   messages, which are worded last; and those that all games share
readings              an answer's `reading` as rows
plain                 the way of a game that has no words of its own
"""
