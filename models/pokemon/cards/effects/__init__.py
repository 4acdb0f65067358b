"""The text of a card in play as an effect.

reading, passage      a sentence at a time, into the effect so far
modelled              the sentences that are modelled
idle, triggers        those that are not, and those that wait for an event, with where each could matter
uses, use_templates   Abilities that the attacker could still use
"""
