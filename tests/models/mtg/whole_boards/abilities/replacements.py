"""Damage that is raised, is prevented or cannot be, and life that cannot be gained."""

from tests.models.mtg.whole_boards.abilities.table import entry
from tests.models.mtg.whole_boards.parts import NoLifeGain, Replacement, Unpreventable
from tests.models.mtg.whole_boards.state import ATTACKER


def to_it(me, hit):
    return hit.creature is not None and hit.creature.id == me.id


def by_yours(me, hit):
    return hit.source.side == me.side


def doubles(applies):
    return Replacement(applies, lambda amount: 2 * amount)


def prevents_all(applies):
    return Replacement(applies, lambda amount: 0, prevents=True)


def prevents_one(applies):
    return Replacement(applies, lambda amount: amount - 1, prevents=True)


for on, text, rule in [
    (
        "banner",
        "If a source would deal damage to a permanent or player, it deals double that damage to that permanent or "
        "player instead.",
        doubles(lambda me, hit: True),
    ),
    (
        "creature",
        "If a creature you control would deal damage to a permanent or player, it deals double that damage instead.",
        doubles(lambda me, hit: by_yours(me, hit) and hit.source.is_a("creature")),
    ),
    (
        "creature",
        "If a red source you control would deal damage to an opponent or a permanent an opponent controls, it deals "
        "that much damage plus 2 instead.",
        Replacement(
            lambda me, hit: by_yours(me, hit) and hit.source.is_a("red") and hit.side != me.side,
            lambda amount: amount + 2,
        ),
    ),
    ("creature", "Prevent all damage that would be dealt to this creature.", prevents_all(to_it)),
    (
        "creature",
        "Prevent all combat damage that would be dealt to and dealt by this creature.",
        prevents_all(lambda me, hit: hit.combat and (to_it(me, hit) or hit.source.id == me.id)),
    ),
    (
        "curse",
        "Prevent all damage that would be dealt by enchanted creature.",
        prevents_all(lambda me, hit: hit.source.id == me.host),
    ),
    ("creature", "If a source would deal damage to this creature, prevent 1 of that damage.", prevents_one(to_it)),
    (
        "banner",
        "If a source would deal damage to you, prevent 1 of that damage.",
        prevents_one(lambda me, hit: hit.creature is None and hit.side == me.side),
    ),
    ("banner", "Damage can't be prevented.", Unpreventable(lambda me, hit: True)),
    (
        "creature",
        "Combat damage that would be dealt by creatures you control can't be prevented.",
        Unpreventable(lambda me, hit: hit.combat and by_yours(me, hit)),
    ),
]:
    entry(on, "damage prevention", text, rule)

entry(
    "banner",
    "damage prevention",
    "Prevent all combat damage that would be dealt to attacking creatures you control.",
    prevents_all(lambda me, hit: hit.combat and hit.creature and hit.creature.attacking and hit.side == me.side),
    side=ATTACKER,
)
entry("banner", "life", "Players can't gain life.", NoLifeGain(lambda me, player: True))
entry("creature", "life", "Your opponents can't gain life.", NoLifeGain(lambda me, player: player != me.side))
