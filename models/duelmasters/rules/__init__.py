"""The rule sets: the old rules, and the old rules with four of them replaced.

characteristics           races and abilities before the event
savers, leaving           what the event takes, and where each card ends
reconstruction            a pile that has lost its top card
destruction, losing       what follows
revision                  the four replacements
card_text, ordering       the extension: what real cards say beyond the keys, and a player's own one-shot effects
descriptions              whether a card is one that some text describes
phrases                   what several of them share
"""

from datetime import date

from cardproof.models.duelmasters.facts import EXTENDED_STEPS, STEPS
from cardproof.models.duelmasters.rules import (
    card_text,
    characteristics,
    destruction,
    leaving,
    losing,
    ordering,
    reconstruction,
    revision,
    savers,
)
from cardproof.plugin import Extension, RuleSet

OLD_RULES = RuleSet(
    "2022-04-07",
    [*characteristics.rules, *savers.rules, *leaving.rules, *reconstruction.rules, *destruction.rules, *losing.rules],
    steps=STEPS,
    since=date(2022, 4, 7),
    says="Only creatures are destroyed, stay when uncovered and have races. Both players can lose at once.",
)

NEW_RULES = OLD_RULES.revised(
    "2022-04-08",
    since=date(2022, 4, 8),
    says="Any card is destroyed and has races, more types stay when uncovered, and the turn player loses first.",
    replace_with=revision.rules,
)

RULE_SETS = (OLD_RULES, NEW_RULES)

EXTENSION = Extension(EXTENDED_STEPS, [*card_text.rules, *ordering.rules])
