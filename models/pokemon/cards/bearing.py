"""Whether something that is not modelled could change this scenario's outcome. When in doubt, it could."""

from collections.abc import Collection, Iterable, Sequence

from cardproof.models.pokemon import facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.cards.table import OPPOSING, OWN, OWN_BENCH, Bears, Change, InPlay, Table, names_in
from cardproof.models.pokemon.input.attack import ACTIVE, BENCH, SELF, SPREAD, Action, Measure
from cardproof.models.pokemon.input.scenario import THE_BENCH, Effect
from cardproof.models.pokemon.rules.phrases import is_in_play
from cardproof.models.pokemon.words import ABILITY, ATTACKER, BASIC_ENERGY, DEFENDER, ENERGY, SPECIAL_ENERGY, TOOL
from cardproof.plugin import Bool, Matters, any_of, not_

ENERGY_CARDS = (ENERGY, BASIC_ENERGY, SPECIAL_ENERGY)


def always(table: Table) -> bool:
    return True


# What the attack reaches, and what it looks at


def actions(table: Table) -> tuple[Action, ...]:
    return (*table.attack.before, *table.attack.after)


def measures(table: Table) -> list[Measure]:
    attack = table.attack
    parts = (*attack.bonus, *actions(table))
    return [*table.consulted, *filter(None, [attack.only_if]), *(each for part in parts for each in part.measures)]


def may_be_damaged(table: Table, pokemon: InPlay) -> bool:
    attack = table.attack
    damage = {
        SELF: attack.recoil or "confused" in (*pokemon.pokemon.conditions, *pokemon.pokemon.maybe),
        OWN_BENCH: attack.own_bench_damage,
        ACTIVE: attack.damage or attack.per_heads or attack.bonus or attack.or_active or table.attack_is_unread,
        BENCH: attack.bench_damage,
    }
    return bool(damage[pokemon.place] or (may_defend(table, pokemon) and damage[ACTIVE]))


def may_defend(table: Table, pokemon: InPlay) -> bool:
    """It is the Defending Pokémon, or an Ability could bring it up."""
    return pokemon.place == ACTIVE or (pokemon.place == BENCH and Change.OPPOSING_SWITCH in table.could)


def may_be_active(table: Table, pokemon: InPlay) -> bool:
    return pokemon.is_active or may_defend(table, pokemon)


def may_be_harmed(table: Table, pokemon: InPlay) -> bool:
    """By damage, by counters, or by losing a card that gives it HP."""
    struck_back = any(each.retaliate or each.on_knockout for each in table.defender.effects)
    return (
        may_be_damaged(table, pokemon)
        or _may_get_counters(table, pokemon)
        or (pokemon.place == SELF and struck_back)
        or (pokemon.place == ACTIVE and discards(table) and any(each.hp for each in pokemon.effects))
    )


def may_be_affected(table: Table, pokemon: InPlay) -> bool:
    """For an opposing Pokémon: by an effect of the attack, as against its damage."""
    is_reached = pokemon.place == ACTIVE and bool(discards(table) or table.conditions_given)
    return is_reached or _may_get_counters(table, pokemon)


def discards(table: Table) -> bool:
    return any(each.discard for each in actions(table))


def is_tested_for(table: Table, pokemon: InPlay, traits: Collection[str]) -> bool:
    """Some text asks whether it has one of these traits."""
    effects = (effect for each in table.everyone for effect in each.effects)
    asked = {
        *pokemon.traits_tested,
        *(trait for each in effects for trait in (*each.against, *each.covers, *each.from_)),
        *(trait for each in measures(table) if each.count != ENERGY for trait in each.of),
    }
    return not asked.isdisjoint(traits)


def covered_by(table: Table, holder: InPlay, effect: Effect) -> list[InPlay]:
    """Those that it may work for."""
    if not effect.covers:
        return [holder]
    side = [each for each in table.everyone if each.side == holder.side]
    return [each for each in side if not (each.is_active and tuple(effect.covers) == (THE_BENCH,))]


def is_at_work(table: Table, holder: InPlay, effect: Effect) -> bool:
    """Whether the outcome could be another without this effect."""
    covered = covered_by(table, holder, effect)
    if effect.hp or (effect.provides and energy_provided(table)):
        return True
    if holder.is_attacking_side:
        stops = holder.place == SELF and bool(effect.attack_coin or effect.cannot_attack)
        return stops or (bool(effect.deals) and table.attacker in covered and damages(table, table.at(OPPOSING)))
    strikes_back = holder.is_active and bool(effect.retaliate or effect.on_knockout)
    stops_damage = bool(effect.takes) or effect.prevents not in (None, "effects")
    stops_effects = effect.prevents not in (None, "damage")
    return (
        (strikes_back and may_be_damaged(table, holder))
        or (stops_damage and damages(table, covered))
        or (stops_effects and any(may_be_affected(table, each) for each in covered))
    )


def damages(table: Table, pokemon: Iterable[InPlay]) -> bool:
    return any(may_be_damaged(table, each) for each in pokemon)


def energy_may_change(table: Table, pokemon: InPlay) -> bool:
    if pokemon.is_attacking_side:
        return ATTACKER in table.moves_energy and (is_damaged(pokemon) or may_be_harmed(table, pokemon))
    is_discarded = pokemon.place == ACTIVE and any(each.discard in ENERGY_CARDS for each in actions(table))
    return is_discarded or DEFENDER in table.moves_energy


def is_damaged(pokemon: InPlay) -> bool:
    return pokemon.pokemon.remaining is not None


# In which plays something happens


def comes_up(bears: Bears, table: Table, play: AttackPlay) -> Bool:
    where = bears(table)
    return where if isinstance(where, bool) else where(play)


def knocks_out(table: Table, pokemon: Iterable[InPlay]) -> bool | Matters:
    at_risk = [each for each in pokemon if may_be_harmed(table, each)]
    return bool(at_risk) and (lambda play: any_of(facts.is_knocked_out(play, name) for name in names_in(play, at_risk)))


def hits(table: Table, pokemon: Sequence[InPlay], *, fatally: bool = False) -> bool | Matters:
    """The attack does damage to one of them."""

    def is_hit(play: AttackPlay, name: str) -> Bool:
        return (facts.running_damage(play, name, "final") > 0) & (not fatally or facts.is_knocked_out(play, name))

    return damages(table, pokemon) and (lambda play: any_of(is_hit(play, name) for name in names_in(play, pokemon)))


# Changes to the board


def own_switch(table: Table) -> bool | Matters:
    """A Pokémon that is Knocked Out on the Bench leaves no Active Spot to fill."""
    return own_bench(table) and (_heeds_places(table, OWN) or knocks_out(table, table.at(OWN)))


def opposing_switch(table: Table) -> bool | Matters:
    return opposing_bench(table) and (_heeds_places(table, OPPOSING) or knocks_out(table, table.at(OPPOSING)))


def opposing_bench(table: Table) -> bool:
    return bool(table.at(BENCH))


def own_bench(table: Table) -> bool:
    return bool(table.at(OWN_BENCH)) or Change.NEW_POKEMON in table.could


def benching(table: Table) -> bool | Matters:
    """A new Pokémon saves a side that would have had none left."""
    leaves = any(each.leave for each in table.attack.after)
    may_all_go = all(may_be_harmed(table, each) or (leaves and each.place == SELF) for each in table.at(OWN))
    return may_all_go and (lambda play: not_(any_of(is_in_play(play, each) for each in play.board.sides[ATTACKER])))


def own_damage(table: Table) -> bool:
    """Some Pokémon of the attacker's side has damage on it, or may have by the end."""
    is_added = Change.NEW_COUNTERS in table.could
    return is_added or any(is_damaged(each) or may_be_harmed(table, each) for each in table.at(OWN))


def own_energy(table: Table) -> bool:
    return any(effect.hp and effect.kind in ENERGY_CARDS for each in table.at(OWN) for effect in each.effects)


def opposing_energy(table: Table) -> bool:
    """Once the damage is done, only Energy that gives HP or strikes back still matters."""
    late = (effect for each in table.at(OPPOSING) for effect in each.effects if effect.kind in ENERGY_CARDS)
    return any(each.hp or each.retaliate or each.on_knockout for each in late)


def late_effects(table: Table) -> bool:
    """Some effect still acts once the damage is done."""
    return any(
        effect.hp or effect.retaliate or effect.on_knockout for each in table.everyone for effect in each.effects
    )


def heals(table: Table) -> bool:
    return any(each.heal for each in actions(table))


# Changes to what cards say


def cost(table: Table) -> bool:
    return table.attacker.pokemon.energy is not None


def lower_cost(table: Table) -> bool | Matters:
    """It matters where the cost is not met, or where the attack counts the Energy beyond it."""
    counts_spare = any(each.count == ENERGY and each.on == SELF for each in table.consulted)
    return cost(table) and (counts_spare or (lambda play: not_(facts.is_declared(play))))


def retreat(table: Table) -> bool:
    return any(each.count == "retreat" for each in measures(table))


def energy_provided(table: Table) -> bool:
    is_counted = any(each.count == ENERGY for each in measures(table))
    is_tested = any(each.energy_is_tested for each in table.everyone)
    return (cost(table) and bool(table.attack.cost)) or is_counted or is_tested


def abilities(table: Table, holders: Sequence[InPlay]) -> bool:
    is_counted = any(each.count == ABILITY for each in measures(table))
    is_tested = any(is_tested_for(table, each, ["Ability"]) for each in holders if "Ability" in each.pokemon.tags)
    return is_counted or is_tested or _any_at_work(table, holders, ABILITY)


def tools(table: Table) -> bool:
    lends_an_attack = any(card is not table.attacker.card for card, _ in table.attacker.attacks)
    return lends_an_attack or _any_at_work(table, table.everyone, TOOL)


def special_energy(table: Table) -> bool:
    return _any_at_work(table, table.everyone, SPECIAL_ENERGY)


def _any_at_work(table: Table, holders: Sequence[InPlay], kind: str) -> bool:
    held = [(each, effect) for each in holders for effect in each.effects if effect.kind == kind]
    lifts_weakness = any(each.weakness_removed for each in table.everyone)
    wards = bool(table.conditions_given) and any(holder.immune_to for holder, _ in held)
    return bool(held) and (lifts_weakness or wards or any(is_at_work(table, *each) for each in held))


def _may_get_counters(table: Table, pokemon: InPlay) -> bool:
    places = (each.among if each.to == SPREAD else each.to for each in actions(table) if each.counters)
    return any(pokemon in table.at(place) for place in places)


def _heeds_places(table: Table, place: str) -> bool:
    """Something that may come after a switch on that side would reach another Pokémon, or none."""
    side = table.at(place)
    later = (OPPOSING if each.to == SPREAD else ACTIVE if each.discard else each.to for each in table.attack.after)
    bench_damage = table.attack.own_bench_damage if place == OWN else table.attack.bench_damage
    by_ability = any(effect.hp and effect.kind == ABILITY for each in table.everyone for effect in each.effects)
    strikes_back = any(each.retaliate or each.on_knockout for each in table.defender.effects)
    return bool(bench_damage or by_ability or strikes_back) or any(
        each in side for where in later if where != SELF for each in table.at(where)
    )
