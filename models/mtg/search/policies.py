"""How combat usually goes, for the search to try first. The rules have the last word, so no answer rests on this."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import (
    assignment,
    block,
    combat_damage,
    handed_assignment,
    in_combat,
    is_blocked,
    is_handed_over,
    lethal_damage,
    order,
)
from cardproof.models.mtg.keywords import DEATHTOUCH, INDESTRUCTIBLE, TRAMPLE
from cardproof.models.mtg.rules.characteristics import (
    had,
)
from cardproof.models.mtg.rules.phrases import (
    assigned,
    attacks,
    damage_to_assign,
    fights,
    is_attacking,
    is_protected_from,
    other_sources,
)
from cardproof.models.mtg.words import DAMAGE_STEPS
from cardproof.plugin import Bool, Decision, Num, all_of, bounds, count, if_, implies, most, not_, total
from cardproof.plugin.searching import Substitution, Usual, summands


def usual(play: CombatPlay, decision: Decision) -> Usual | None:
    if decision.choice is block:
        return Usual({name: did & is_attacking(play, name) for name, did in block(play, *decision.index).items()})
    if decision.choice is order:
        return _usual_order(play, *decision.index)
    if decision.choice in (assignment, handed_assignment):
        return _usual_division(play, decision, *decision.index)
    return None


def _usual_order(play: CombatPlay, source: str) -> Usual:
    fought = {each: fights(play, source, each) for each in _best_victims_first(play, source)}
    flags = list(fought.values())
    return Usual({each: if_(fought[each], count(flags[:place]), 0) for place, each in enumerate(fought)}, flags)


def _usual_division(play: CombatPlay, decision: Decision, source: str, step: str) -> Usual:
    is_handed = source in play.board.handed and is_handed_over(play, source, step)
    is_dividing = is_handed if decision.choice is handed_assignment else not_(is_handed)
    is_dividing &= damage_to_assign(play, source, step) > 0
    present = {
        each: fights(play, source, each) & in_combat(play, each, step) for each in _best_victims_first(play, source)
    }
    amount = combat_damage(play, source, step)
    if _fights_one_at_most(play, source):
        shares = {each: if_(is_there, amount, 0) for each, is_there in present.items()}
    else:
        onward = [each for each in decision.options if each not in present]
        shares = _greedy_shares(play, source, step, present, onward)
    return Usual(
        {each: if_(is_dividing, share, 0) for each, share in shares.items()}, [is_dividing, amount, *present.values()]
    )


def _greedy_shares(
    play: CombatPlay, source: str, step: str, present: Mapping[str, Bool], onward: Sequence[str]
) -> dict[str, Num]:
    """Lethal damage to the best victims that it can afford. The rest goes onward if it may, or else on the first."""
    left = amount = combat_damage(play, source, step)
    lethal = {each: _lethal_unaided(play, source, each, step) for each in present}
    is_met: dict[str, Bool] = {}
    for each, is_there in present.items():
        is_due = not play.rules.offers(order) or all_of(implies(present[one], met) for one, met in is_met.items())
        is_met[each] = is_there & is_due & (left >= lethal[each])
        left -= if_(is_met[each], lethal[each], 0)
    excess = amount - total(if_(present[each], lethal[each], 0) for each in present)
    tramples = bool(onward) and had(play, source, TRAMPLE) & (excess >= 0)
    shares: dict[str, Num] = {}
    is_first: Bool = True
    for each, is_there in present.items():
        gets_rest = is_first & not_(tramples)
        shares[each] = if_(
            is_met[each],
            lethal[each] + if_(gets_rest, most(0, left), 0),
            if_(is_first & is_there & (amount < lethal[each]), amount, 0),
        )
        is_first &= not_(is_there)
    for target in onward:
        passing = if_(had(play, source, TRAMPLE), most(0, excess), if_(is_blocked(play, source), 0, amount))
        shares[target] = if_(attacks(play, source, target) & in_combat(play, target, step), passing, 0)
    return shares


def _lethal_unaided(play: CombatPlay, source: str, victim: str, step: str) -> Num:
    """Counting on no other creature's damage keeps each fight's habit to itself."""
    steps = DAMAGE_STEPS[: DAMAGE_STEPS.index(step) + 1]
    shares = [assigned(play, other, victim, each) for other in other_sources(play, source, victim) for each in steps]
    unaided = Substitution({share: 0 for number in shares for _, share in summands(number)[0]})
    return unaided(lethal_damage(play, source, victim, step))


def _fights_one_at_most(play: CombatPlay, creature: str) -> bool:
    board = play.board
    if creature not in board.open_blockers or board.blockers[creature].can_block != 1:
        return False
    return all(len(band) == 1 for band in board.bands.values())


def _best_victims_first(play: CombatPlay, source: str) -> list[str]:
    def worth_for_damage(victim: str) -> Fraction:
        cost = 1 if had(play, source, DEATHTOUCH) is True else int(bounds(givens.toughness(play, victim))[0])
        is_safe = had(play, victim, INDESTRUCTIBLE) is True or is_protected_from(play, victim, source) is True
        if cost > bounds(givens.power(play, source))[1]:
            return Fraction(-1)
        return Fraction(0 if is_safe else int(max(0, bounds(givens.worth(play, victim))[0])), cost)

    return sorted(play.board.opponents[source], key=worth_for_damage, reverse=True)
