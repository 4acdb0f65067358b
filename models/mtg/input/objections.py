"""What the rules have against an attack or a block that nobody chose, and how an answer tells of it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardproof.models.mtg.board import Battlefield
from cardproof.models.mtg.glossary import Term
from cardproof.models.mtg.input.lineup import Assumed
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.rules.declaring import a_band_attacks_together, requirements_are_obeyed
from cardproof.models.mtg.words import ATTACKER
from cardproof.plugin import Bool, Rule, RuleSet
from cardproof.plugin.writing import listing, named_or_counted, tr, translatable, translated

_TOLD = {
    Assumed.STAYS_OUT: translatable(
        "No block by {who} is assumed, since it would break {rule} To have it, add 'blocks {whom}'."
    ),
    Assumed.IF_ABLE: translatable("A block by {who} is assumed only where the unknowns let it obey {rule}"),
    Assumed.LEFT_OPEN: translatable(
        "The block by {who} is left open, since the other blocks decide whether it obeys {rule}"
    ),
}


class Objection(NamedTuple):
    """A restriction that a creature's attack or block does not surely obey."""

    creature: str
    rule: Rule
    is_obeyed: Bool


@lru_cache(maxsize=16)
def restrictions_of(rules: RuleSet) -> RuleSet:
    """Requirements are no restrictions, and the board itself refuses a band that is written apart."""
    others = {requirements_are_obeyed.id, a_band_attacks_together.id} & rules.rules.keys()
    return rules.revised(rules.name, says=rules.says, remove=others)


def about_assumed(verdict: Assumed, objections: Sequence[Objection], board: Battlefield) -> Iterator[str]:
    whom = listing(board.stated[ATTACKER])
    for rule, names in _by_rule(objections).items():
        yield translated(_TOLD[verdict]).format(who=named_or_counted(names, "creatures"), rule=_cited(rule), whom=whom)


def about_written(what: str, objections: Sequence[Objection]) -> Iterator[str]:
    for is_sure in (True, False):
        for rule, names in _by_rule([each for each in objections if (each.is_obeyed is False) == is_sure]).items():
            who = named_or_counted(names, "creatures")
            yield str(say("stands_as_written", is_sure=is_sure, what=Term(what), who=who, rule=_cited(rule)))


def _by_rule(objections: Sequence[Objection]) -> dict[Rule, list[str]]:
    creatures: dict[Rule, list[str]] = defaultdict(list)
    for creature, rule in dict.fromkeys((each.creature, each.rule) for each in objections):
        creatures[rule].append(creature)
    return creatures


def _cited(rule: Rule) -> str:
    return tr("rule {id}: {says}", id=rule.id, says=translated(rule.says))
