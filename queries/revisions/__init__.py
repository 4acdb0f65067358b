"""Revision files.

loading            a name, a date or a file as a rule set
revising           the changes that a file makes, and `additions` the keywords and facts that outlast its loading
keywords           its new keywords
declarations       its new facts
rulings            the rulings that it retires and adds
written/           one of its rules
python_rules       a rule in Python as such a one, and `written_forms` any rule as plain data, for a baseline
"""
