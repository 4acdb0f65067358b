"""Statements of the source that the wiki's rule set puts in order, or lets another stand for, each as it is written."""

from dataclasses import replace

from cardproof.models.vision.board.effect import Part
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.facts import checked_at_start
from cardproof.models.vision.rules import readings, targets
from cardproof.models.vision.words import IF_NOT, MAY
from cardproof.plugin import Rulebook, Ruling, when

rules = Rulebook("VISION wiki, 対象: the official text of 2010-04-19")


@rules.decides("M3.target", checked_at_start)
def an_invalid_option_counts_as_declined(play: EffectPlay, clause: Part) -> Ruling:
    """Before "if you did not", an A whose object is invalid counts as declined, and a target is an object."""
    option = clause.inside(MAY)
    return when(bool(option and clause.role == MAY and option.child(IF_NOT)), False)


ADDED = [*rules, *readings.printed]
WITHOUT_PRECEDENCE = [
    replace(rule, overrides=())
    for rule in (targets.a_false_condition_spares_its_target, targets.a_conditional_target_waits)
]
