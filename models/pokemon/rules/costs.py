"""Whether a Pokémon may attack, and whether its Energy pays for the attack."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import reduce
from itertools import chain, combinations

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.cards.files.spelling import as_typed
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.rules.now import AtWork, Now
from cardproof.models.pokemon.rules.phrases import is_at_work
from cardproof.models.pokemon.table.clauses import factors
from cardproof.models.pokemon.table.scenes import Offer
from cardproof.models.pokemon.words import ANY_TYPE, ASLEEP, COLORLESS, PARALYZED, TYPES
from cardproof.plugin import Bool, Num, all_of, any_of, if_, most, not_, total


def is_barred(now: Now, offer: Offer) -> Bool:
    typed = now.board.effects_with(givens.cannot_attack, [offer.attacker])
    bans = [givens.cannot_attack(now.play, *each) & is_at_work(now.play, *each, now.moment) for each in typed]
    bans += (each.applies for each in about(now, do.Cannot, offer) if each.change.what == "attack")
    if loan := offer.loan:
        is_there = loan.of is None or now.reader(loan.source).includes(loan.of, loan.owner)
        bans.append(not_(is_there & now.applies(loan.source, loan.static, offer.attacker)))
    return any_of(bans)


def is_helpless(now: Now, pokemon: str) -> Bool:
    return now.has(pokemon, ASLEEP) | now.has(pokemon, PARALYZED)


def is_paid_for(now: Now, offer: Offer, cost: Mapping[str, Num]) -> Bool:
    energy = _energy_of(now, offer.attacker)
    # What could only make it cheaper is not read where the printed cost is met, so it asks the question for nothing.
    texts = (*offer.text.statics, *(each for _, each in now.table.statics.get(do.Costs, ())))
    if not any(_may_raise(each.change) for each in texts) and _covers(energy, cost, 0) is True:
        return True
    others = ((each.applies, each.change.cost) for each in about(now, do.CostsInstead, offer))
    instead = (so & _covers(energy, *_changed(Counter(kinds), now, offer)) for so, kinds in others)
    return any_of([_covers(energy, *_changed(cost, now, offer)), *instead])


def could_be_declared(now: Now, offer: Offer) -> Bool:
    """Under the game's own rules."""
    cost = {each: offer.text.cost.count(each) for each in offer.text.cost}
    is_ready = not offer.checks_cost or is_paid_for(now, offer, cost)
    return all_of([is_ready, not_(is_barred(now, offer)), not_(is_helpless(now, offer.attacker))])


def about(now: Now, kind: type[do.Change], offer: Offer) -> Iterable[AtWork]:
    """The changes to the attacker that are about any attack, or about this one."""
    return (each for each in now.at_work(kind, offer.attacker) if is_named(getattr(each.change, "attack", ""), offer))


def is_named(attack: str, offer: Offer) -> bool:
    return not attack or as_typed(attack) == as_typed(offer.text.name)


def _may_raise(change: do.Change) -> bool:
    return isinstance(change, do.Costs) and not isinstance(change.amount, str) and factors(change.amount)[0] > 0


def _energy_of(now: Now, pokemon: str) -> Mapping[frozenset[str], Num]:
    """Its units, by the types that each may be."""
    if not now.table.has_text:
        kinds = (index[0] for given, index in now.board.givens if given is givens.provided)
        wanted = (*kinds, *(now.offer.text.cost if now.offer else ()), ANY_TYPE)
        return {frozenset([each]): givens.provided(now.play, each) for each in wanted}
    energy: dict[frozenset[str], Num] = defaultdict(int)
    for piece in (each for each in now.table.pokemon[pokemon].labels if each.units):
        for holds, units in now.provisions(pokemon, piece):
            for unit in units:
                energy[frozenset(unit)] += if_(holds, now.copies(pokemon, piece), 0)
    return energy


def _covers(energy: Mapping[frozenset[str], Num], cost: Mapping[str, Num], waived: Num) -> Bool:
    """By Hall's theorem: each set of types needs no more units than could be one of them."""
    typed = [each for each in cost if each != COLORLESS]
    shared = [each for each in typed if any(each in unit and len(unit) > 1 for unit in energy)]

    def short_of(kinds: Iterable[str]) -> Num:
        own = (number for unit, number in energy.items() if not unit.isdisjoint(kinds))
        return most(0, total(cost[each] for each in kinds) - total(own))

    sets = chain.from_iterable(combinations(shared, size) for size in range(1, len(shared) + 1))
    lacking = total(short_of([each]) for each in typed if each not in shared) + reduce(most, [*map(short_of, sets), 0])
    is_enough = total(energy.values()) + waived >= total(cost.values())
    return is_enough & (lacking <= energy.get(frozenset([ANY_TYPE]), 0) + waived)


def _changed(printed: Mapping[str, Num], now: Now, offer: Offer) -> tuple[Mapping[str, Num], Num]:
    """The cost, and how many units of any type are let off."""
    changes = list(about(now, do.Costs, offer))
    if not changes:
        return printed, 0

    def added(kind: str) -> Num:
        own = (each for each in changes if each.change.type == kind and each.change.amount != do.ALL)
        return total(if_(each.applies, each.reader.amount(each.change.amount), 0) for each in own)

    def is_ignored(kind: str) -> Bool:
        return any_of(it.applies for it in changes if it.change.amount == do.ALL and it.change.type in (kind, ANY_TYPE))

    kinds = (each for each in TYPES if each in printed or any(it.change.type == each for it in changes))
    return {each: if_(is_ignored(each), 0, most(0, printed.get(each, 0) + added(each))) for each in kinds}, -added(
        ANY_TYPE
    )
