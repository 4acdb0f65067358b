"""Revision files.

loading            a name, a date or a file as a rule set
written_rules      one rule of a file
written_forms      a rule of a file or a plug-in as plain data, for a baseline
rule_heads         what it is about
rule_expressions   its expressions
rule_names         what the names in those mean
narrowing          what a test says of the numbers that it guards
mentions           what a scope has to reach for it
rulings            the rulings that a file retires and adds
"""
