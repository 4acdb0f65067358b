"""A question, once its file has been read.

question   from a mapping to a checked question
lookup     what the names in its expressions mean in one play
"""
