"""The rule sets. The oldest is the base, and each later one is a small patch on the one before.

steps                         the course of combat, and the state that it carries along
declaring, evasion            attacks and blocks
timing, changes               the damage steps, and what happens between them
assigning, trample, banding   who may assign how much to whom; `ordering` is the order that there was until 2024
dealing, state_based          what the damage does, and who dies or loses
characteristics, phrases      sizes and keywords as combat goes on, and the other phrases that rules share
whole_board/                  what a board with abilities adds to any of these rule sets
"""

from datetime import date

from cardproof.models.mtg.rules import (
    assigning,
    banding,
    changes,
    dealing,
    declaring,
    evasion,
    ordering,
    state_based,
    timing,
    trample,
)
from cardproof.models.mtg.rules.steps import STEPS
from cardproof.plugin import RuleSet

_TOPICS = (declaring, evasion, timing, assigning, trample, banding, dealing, state_based, changes)
_TODAY = [rule for topic in _TOPICS for rule in topic.rules]
_AT_FIRST = {rule.id: rule for rule in (*_TODAY, *ordering.rules)}

MAGIC_2010 = RuleSet(
    "2009-07-11",
    _AT_FIRST.values(),
    steps=STEPS,
    since=date(2009, 7, 11),
    says="Damage follows an assignment order. Deathtouch ignores the order, but owes full lethal damage to trample.",
)

MAGIC_2011 = MAGIC_2010.revised(
    "2010-07-16",
    since=date(2010, 7, 16),
    says="The order stays. Any damage from a source with deathtouch counts as lethal.",
    replace_with=[assigning.deathtouch_makes_any_damage_lethal],
)

FOUNDATIONS = MAGIC_2011.revised(
    "2024-11-08",
    since=date(2024, 11, 8),
    says="No order: damage is divided freely. Trample still needs lethal damage on every blocker.",
    remove=["509.2", "509.3"],
    replace_with=[assigning.blocked_attacker_divides_its_damage, assigning.blocker_divides_its_damage],
)

RULE_SETS = (MAGIC_2010, MAGIC_2011, FOUNDATIONS)
