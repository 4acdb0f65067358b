"""A creature's keys as the givens that rules read."""

from typing import Any

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.values import ANY
from cardproof.models.mtg import givens
from cardproof.models.mtg.keywords import INDESTRUCTIBLE
from cardproof.models.mtg.scenario import Change, Creature, Planeswalker, Player, read_deals
from cardproof.solver.rules.facts import Given, GivenKey
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.sorts import FLAG, Range, Sort

_AS_THEY_STAND: dict[str, Given[Any, str]] = {
    "power": givens.power,
    "toughness": givens.toughness,
    "damage": givens.prior_damage,
    "value": givens.worth,
    "blocked": givens.blockers_left,
    "can_block": givens.can_block,
    "min_blockers": givens.min_blockers,
    "commander_damage": givens.commander_damage,
}


def stated_of(name: str, creature: Creature) -> dict[GivenKey, Plain | Sort]:
    _check(name, creature)
    it = (name,)
    keys = (key for key in _AS_THEY_STAND if key in creature.model_fields_set)
    stated: dict[GivenKey, Plain | Sort] = {
        (_AS_THEY_STAND[key], it): value for key in keys if (value := getattr(creature, key)) != "all"
    }
    stated |= shield_of(name, creature)
    if creature.damage_by != "power":
        stated[givens.by_toughness, it] = FLAG if creature.damage_by == ANY else True
    if creature.deals is not None:
        factor, extra = read_deals(creature.deals)
        stated |= {(givens.multiplied, it): factor != 1, (givens.extra_damage, it): extra}
    stated |= {(givens.keyword, (name, keyword)): True for keyword in creature.keywords}
    stated |= {(givens.keyword, (name, keyword)): FLAG for keyword in creature.maybe}
    stated |= {(givens.quality, (name, quality)): True for quality in (*creature.colors, *creature.types)}
    return stated | (_later(name, creature.after_first_strike) if creature.after_first_strike else {})


def shield_of(name: str, recipient: Creature | Planeswalker | Player) -> dict[GivenKey, Plain | Sort]:
    if recipient.prevent == "all":
        return {(givens.prevents_all, (name,)): True}
    return {(givens.shield, (name,)): recipient.prevent} if "prevent" in recipient.model_fields_set else {}


def _later(name: str, change: Change) -> dict[GivenKey, Plain | Sort]:
    values: dict[Given[Any, str], Plain | Sort | None] = {
        givens.later_power: change.power,
        givens.later_toughness: change.toughness,
        givens.removed: change.removed,
    }
    stated: dict[GivenKey, Plain | Sort] = {(given, (name,)): v for given, v in values.items() if v is not None}
    return stated | {(givens.later_keyword, (name, keyword)): True for keyword in change.keywords or ()}


def _check(name: str, creature: Creature) -> None:
    if both := set(creature.keywords) & set(creature.maybe):
        raise QuestionError(f"{min(both)!r} is in both 'keywords' and 'maybe'; keep one", ("maybe",))
    least_damage = creature.damage.low if isinstance(creature.damage, Range) else creature.damage
    most_toughness = creature.toughness.high if isinstance(creature.toughness, Range) else creature.toughness
    survives = INDESTRUCTIBLE in (*creature.keywords, *creature.maybe)
    if most_toughness and (least_damage or 0) >= most_toughness and not survives:
        raise QuestionError(
            f"{name} has lethal damage marked on it, and would have died before combat; "
            f"lower it below the toughness of {most_toughness}",
            ("damage",),
        )
