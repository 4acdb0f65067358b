"""What a revision touches, beyond the smallest witness of each change.

inquiry     going through the cards and questions, here or in workers
features    what a case has that a plain board lacks
effects     the other ways in which a change shows
cards       the real cards that it makes play differently
bystanders  and those that are only there when it shows
trials      the same for cards that bring scenarios of their own
questions   the questions of a file that it answers differently
"""
