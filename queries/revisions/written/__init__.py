"""A rule that is written in a file.

rules         checked as it is loaded, and then applied like any other
heads         what it is about
formulas      one of its expressions, with its type and its place
expressions   what the forms in those mean
names         and what the names do
narrowing     what a test says of the numbers that it guards
mentions      what a scope has to reach for it
"""
