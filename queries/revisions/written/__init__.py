"""A rule that is written in a file.

rules         checked as it is loaded, and then applied like any other
heads         what it is about
expressions   its expressions
names         what the names in those mean
narrowing     what a test says of the numbers that it guards
mentions      what a scope has to reach for it
"""
