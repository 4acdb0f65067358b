"""The rule sets: the wiki's reading, and small patches on it.

cards, protection      where cards are, and what keeps them from being objects
descriptions, brackets which of them some words describe, and how many a bracket takes
targets, responses     from play until resolution begins
forms, clauses         which parts resolution comes to, and one clause's check and action
readings, as_written   the patches
phrases                what those rules share
"""

from datetime import date

from cardproof.models.vision.facts import STEPS
from cardproof.models.vision.rules import (
    as_written,
    brackets,
    cards,
    clauses,
    forms,
    protection,
    readings,
    responses,
    targets,
)
from cardproof.plugin import RuleSet

WIKI = RuleSet(
    "wiki",
    [
        *(
            *cards.rules,
            *protection.rules,
            *responses.rules,
            *brackets.rules,
            *targets.rules,
            *targets.answers,
            *targets.tables,
        ),
        *(*clauses.tables, *clauses.rules, *forms.rules),
        *(*brackets.assumptions, *targets.assumptions, *clauses.assumptions, *forms.assumptions, *cards.assumptions),
    ],
    steps=STEPS,
    since=date(2010, 4, 19),
    says="The wiki's tables, commentary and Q&A. Every check reads the board as it was when resolution began.",
)

PRINTED = WIKI.revised(
    "printed",
    says="The quoted official text, with Q259 and Q260. A is carried out before B is checked.",
    remove=["R3", "R3.ward", "F2"],
    add=[*readings.printed, *readings.assumptions],
)

BEFORE_THE_REVISION = WIKI.revised(
    "2010-03-13",
    since=date(2010, 3, 13),
    says="As the wiki, but in その後 an invalid B fails A too.",
    add=readings.before_the_revision,
)

AS_WRITTEN = WIKI.revised(
    "as-written",
    says="Every statement of the source side by side, with no precedence added. It is inconsistent.",
    add=as_written.ADDED,
    replace_with=as_written.WITHOUT_PRECEDENCE,
)

RULE_SETS = (WIKI, PRINTED, BEFORE_THE_REVISION, AS_WRITTEN)
