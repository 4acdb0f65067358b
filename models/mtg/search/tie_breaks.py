"""Which of several equally good assignments a judge would show."""

from collections.abc import Callable, Sequence
from itertools import combinations, islice
from typing import Any

from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import (
    assignment,
    attack,
    block,
    in_combat,
    lethal_damage,
    order,
    prevention,
    prevention_first,
)
from cardproof.models.mtg.keywords import INDESTRUCTIBLE, TRAMPLE
from cardproof.models.mtg.rules.characteristics import (
    has,
)
from cardproof.models.mtg.rules.phrases import announced, damage_to_assign, fights, is_protected_from
from cardproof.models.mtg.rules.steps import dealt_to
from cardproof.models.mtg.search.rules_of_thumb import sensible_attackers, sensible_blocks
from cardproof.models.mtg.words import PLAYER, TARGET
from cardproof.plugin import Decision, Num, Value, count, least, most, total

MOST_TEAMS = 256
"""The sets of victims that a guess looks at. It need not be right, so it must be quick."""


def tidiest(play: CombatPlay, decisions: Sequence[Decision]) -> list[Num]:
    """Waste nothing; give as many creatures as can be their lethal damage; fill them in the order written.

    The last tie-break, the core's, keeps each earlier share small, so whatever is left over goes onward.
    """
    if shields := [decision.index for decision in decisions if decision.choice is prevention_first]:
        return _thriftiest(play, shields)
    shares = [
        (announced(play, source, each, step), lethal_damage(play, source, each, step), is_there)
        for source, step in (decision.index for decision in decisions if decision.choice is assignment)
        for each in play.board.opponents[source]
        if (is_there := fights(play, source, each) & in_combat(play, each, step)) is not False
    ]
    return [
        -total(most(0, share - lethal) for share, lethal, _ in shares),
        count(present & (share >= lethal) for share, lethal, present in shares),
        *(least(share, lethal) for share, lethal, _ in shares),
    ]


def _thriftiest(play: CombatPlay, shields: Sequence[tuple[str, ...]]) -> list[Num]:
    """Where a shield may come before or after an effect that raises damage: least damage, then least shield spent."""
    return [
        -total(dealt_to(play, *each) for each in shields),
        -total(spent for each in shields for spent in prevention(play, *each).values()),
    ]


def likeliest(play: CombatPlay, decision: Decision, value_of: Callable[[Value], Any]) -> dict[str, Any]:
    """A guess at that play, for the solver to prove or to better: as many kills as can be had, and the rest onward."""
    if decision.choice is attack:
        return {TARGET: PLAYER} if decision.index[0] in sensible_attackers(play, value_of) else {}
    if decision.choice is block:
        blocked = sensible_blocks(play, value_of).get(decision.index[0])
        return {each: each == blocked for each in decision.options}
    if decision.choice is order:
        return {each: place for place, each in enumerate(decision.options)}
    if decision.choice is not assignment:
        return {}
    source, step = decision.index
    left: int = value_of(damage_to_assign(play, source, step))
    if not left:
        return {}
    opponents = play.board.opponents[source]
    present = (each for each in opponents if value_of(fights(play, source, each) & in_combat(play, each, step)))
    lethal = {each: value_of(lethal_damage(play, source, each, step)) for each in present}
    shares = dict(lethal)
    if left < sum(lethal.values()):
        safe = {
            each for each in lethal if value_of(is_protected_from(play, each, source) | has(play, each, INDESTRUCTIBLE))
        }
        shares = _filled(left, lethal, safe)
    left -= sum(shares.values())
    goes_onward = source in play.board.attackers and (not lethal or value_of(has(play, source, TRAMPLE)))
    last = play.board.targets[source][0] if goes_onward else next(reversed(lethal), decision.options[0])
    return shares | {last: shares.get(last, 0) + left}


def _filled(amount: int, lethal: dict[str, int], safe: set[str]) -> dict[str, int]:
    """Those written first get all that they can without costing a kill."""
    teams = (team for size in range(len(lethal) + 1) for team in combinations(lethal, size))
    affordable = (team for team in islice(teams, MOST_TEAMS) if sum(map(lethal.__getitem__, team)) <= amount)
    victims = max(affordable, key=lambda team: (len(set(team) - safe), len(team)))
    shares = {each: lethal[each] if each in victims else 0 for each in lethal}
    first_spared = next(each for each in lethal if each not in victims)
    return shares | {first_spared: amount - sum(shares.values())}
