"""`lint`: what is wrong with a card list. The game gives the questions, and `can` answers them.

linting    the whole list, here or in workers
judging    one ability's questions, and the findings that their answers make
baseline   holding a report to an earlier one
"""
