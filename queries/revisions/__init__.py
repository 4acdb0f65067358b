"""Revision files.

loading            a name, a date or a file as a rule set
written_rules      one rule of a file
written_forms      a rule of a file or a plug-in as plain data, for a baseline
rule_heads         what it is about
rule_expressions   its expressions
rule_names         what the names in those mean
"""
