"""The rules before 2003. A rule here stands in for today's of the same id."""

from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import LATE, attackers_stage, confusion_harm
from cardproof.models.pokemon.rules.phrases import with_resistance, with_weakness
from cardproof.plugin import Rulebook, Ruling, always

rules = Rulebook("Rulebooks of Wizards of the Coast")


@rules.decides("attack.2b", confusion_harm)
def confusion_does_damage(play: AttackPlay) -> Ruling:
    """On tails for Confusion the attacker does 20 damage to itself, with its own Weakness and Resistance."""
    attacker = play.board.attacker
    return always(with_resistance(play, attacker, with_weakness(play, attacker, 20)))


@rules.decides("attack.4b", attackers_stage)
def attackers_effects_come_late(play: AttackPlay) -> Ruling:
    """Effects on the attacker change the damage after Weakness and Resistance."""
    return always(LATE)
