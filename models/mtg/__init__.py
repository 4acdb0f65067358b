"""Magic: The Gathering combat.

scenario, keywords, qualities, short_form   what a question may say
board, facts                                 what the rules range over and talk about
rules/                                       the Comprehensive Rules by topic, and their revisions
choices, tidiness, outcome, narration        decisions and results, in and out
"""
