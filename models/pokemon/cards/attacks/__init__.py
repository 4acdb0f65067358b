"""An attack's text as its keys.

reading, draft      a sentence at a time, into the keys so far
modelled, measures  the clauses that are modelled, and what they count and test
idle                the clauses that are not, and where each could matter
"""
