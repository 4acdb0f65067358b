"""Symbolic values, which fold constants as they are built.

core, logic, sorts   numbers, conditions and labels; the operations on them; their types
rewriting            substituting into terms, and walking them
sharing              variables that build each comparison once
solutions            a value for each variable
expressions          the language of questions and revision files
"""
