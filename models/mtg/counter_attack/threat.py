"""The boards on which no counter-attack can be lethal, so that none need be searched."""

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.input.lineup import Lineup
from cardproof.models.mtg.input.scenario import Amount, Creature
from cardproof.models.mtg.table import Card
from cardproof.plugin import Range

_INERT = frozenset((*kw.that_act(kw.Acts.IN_RULES), "haste", "vigilance", "flash", "hexproof", "shroud"))


def is_harmless(lineup: Lineup) -> bool:
    """Under the built-in rules, and with no ability at work, a creature deals its power once or twice, and no more."""
    table, life = lineup.table, lineup.attacker.life
    if lineup.revised.is_any or lineup.attacker.poison != 0:
        return False
    if table and (table.hands or not all(map(_is_plain, table.permanents.values()))):
        return False
    if table and any(card.abilities for cards in table.graveyards.values() for card in cards):
        return False
    threats = [_most_damage_of(each) for each in lineup.blockers]
    least_life = (life.low or 1) if isinstance(life, Range) else life
    return None not in threats and (least_life is None or sum(filter(None, threats)) < least_life)


def _is_plain(card: Card) -> bool:
    are_inert = all(each in _INERT or each.startswith(kw.PROTECTION_FROM) for each in card.keywords)
    return are_inert and not (card.abilities or card.counters)


def _most_damage_of(creature: Creature) -> int | None:
    """None if it has another way to win, or no such bound."""
    keywords = (*creature.keywords, *creature.maybe)
    sizes = [_highest(creature.power), 0 if creature.damage_by == "power" else _highest(creature.toughness)]
    has_another_way = creature.commander_damage is not None or any(
        each.startswith((kw.INFECT, kw.TOXIC)) for each in keywords
    )
    if None in sizes or has_another_way or creature.deals or creature.after_first_strike:
        return None
    return max(0, *(each or 0 for each in sizes)) * (2 if kw.DOUBLE_STRIKE in keywords else 1)


def _highest(amount: Amount | None) -> int | None:
    return amount.high if isinstance(amount, Range) else amount
