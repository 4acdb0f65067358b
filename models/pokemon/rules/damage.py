"""Step 4: the damage to each Pokémon, carried through its stages."""

from itertools import pairwise

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import (
    DAMAGE,
    EARLY,
    LATE,
    STAGES,
    attackers_stage,
    bench_target,
    running_damage,
    works,
)
from cardproof.models.pokemon.input.attack import BENCH
from cardproof.models.pokemon.rules.measures import amount_of, holds
from cardproof.models.pokemon.rules.phrases import bearing, heads, with_resistance, with_weakness
from cardproof.models.pokemon.words import ATTACKER, DEFENDER
from cardproof.plugin import (
    SILENT,
    Bool,
    Given,
    Num,
    Rulebook,
    Ruling,
    always,
    any_of,
    count,
    if_,
    least,
    most,
    times,
    total,
    when,
)

rules = Rulebook("Advanced rule guide")

STAGE_BEFORE = {later: earlier for earlier, later in pairwise(STAGES)}
_IGNORED_AT = {"weakness": "weakness", "resistance": "resistance", "defender": "effects", "final": "effects"}


@rules.decides("attack.4a", running_damage)
def base_damage(play: AttackPlay, target: str, stage: str) -> Ruling:
    """The damage to the Defending Pokémon starts as the printed number, changed by the attack's own text."""
    board = play.board
    if stage != "base" or target != board.active:
        return SILENT
    for_heads = times(givens.per_heads(play), heads(play)) if board.states(givens.per_heads) else 0
    bonuses = total(
        if_(holds(play, bonus.if_, DAMAGE), amount_of(play, name, bonus, DAMAGE), 0)
        for name, bonus in board.bonuses.items()
    )
    own = most(0, givens.base_damage(play) + for_heads + bonuses)
    return always(if_(works(play), own + _as_a_target(play, target), 0))


@rules.decides("attack.4a-others", running_damage)
def damage_to_others(play: AttackPlay, target: str, stage: str) -> Ruling:
    """Damage to the attacker itself or to a Benched Pokémon starts as the number in the attack's text."""
    board = play.board
    if stage != "base" or target == board.active:
        return SILENT
    if target in board.places[BENCH]:
        return always(if_(works(play), _as_a_target(play, target), 0))
    return always(if_(works(play), (givens.recoil if target == board.attacker else givens.own_bench_damage)(play), 0))


@rules.restricts("attack.4a-targets", bench_target)
def targets_are_picked(play: AttackPlay) -> Ruling:
    """The attacker picks as many different targets as the attack says, or all if there are fewer."""
    picked = bench_target(play)
    due = if_(works(play) & (givens.bench_damage(play) > 0), least(givens.bench_targets(play), len(picked)), 0)
    return always(count(picked.values()) == due)


@rules.decides("attack.4", running_damage, bookkeeping=True)
def damage_is_carried_on(play: AttackPlay, target: str, stage: str) -> Ruling:
    """A stage that has nothing to change hands the damage on as it is."""
    return always(_so_far(play, target, stage)) if stage in STAGE_BEFORE else SILENT


@rules.decides("attack.4b", attackers_stage)
def attackers_effects_come_first(play: AttackPlay) -> Ruling:
    """Effects on the attacker change the damage before Weakness and Resistance."""
    return always(EARLY)


@rules.decides("attack.4b-sum", running_damage, overrides="attack.4")
def effects_on_the_attacker(play: AttackPlay, target: str, stage: str) -> Ruling:
    """The effects on the attacker are added up, and change its damage to opposing Pokémon."""
    if stage not in ("attacker", "late") or play.board.side_of(target) != DEFENDER:
        return SILENT
    is_time = attackers_stage(play) == (EARLY if stage == "attacker" else LATE)
    return when(is_time, _changed_by(givens.deals, ATTACKER, play, target, stage))


@rules.decides("attack.4c", running_damage, overrides="attack.4")
def weakness(play: AttackPlay, target: str, stage: str) -> Ruling:
    """An Active Pokémon's Weakness to a type of the attacker raises the damage as printed."""
    if stage != "weakness" or target not in play.board.places["both actives"]:
        return SILENT
    return always(with_weakness(play, target, _so_far(play, target, stage)))


@rules.decides("attack.4d", running_damage, overrides="attack.4")
def resistance(play: AttackPlay, target: str, stage: str) -> Ruling:
    """An Active Pokémon's Resistance to a type of the attacker lowers the damage as printed."""
    if stage != "resistance" or target not in play.board.places["both actives"]:
        return SILENT
    return always(with_resistance(play, target, _so_far(play, target, stage)))


@rules.decides("attack.4e", running_damage, overrides="attack.4")
def effects_on_the_defender(play: AttackPlay, target: str, stage: str) -> Ruling:
    """The effects on an opposing Pokémon are added up, and change the damage that it takes."""
    if stage != "defender" or play.board.side_of(target) != DEFENDER:
        return SILENT
    return always(_changed_by(givens.takes, DEFENDER, play, target, stage))


@rules.decides("attack.4f", running_damage, overrides="attack.4")
def final_damage(play: AttackPlay, target: str, stage: str) -> Ruling:
    """What is left is the final damage, unless an effect prevents all damage to that Pokémon."""
    if stage != "final":
        return SILENT
    return always(if_(_is_spared(play, target), 0, _so_far(play, target, stage)))


@rules.decides("attack.4-ignores", running_damage, overrides=("attack.4c", "attack.4d", "attack.4e", "attack.4f"))
def an_attack_may_ignore_a_stage(play: AttackPlay, target: str, stage: str) -> Ruling:
    """An attack's text can have its damage ignore Weakness, Resistance, or the effects on the Defending Pokémon."""
    ignored = _IGNORED_AT.get(stage)
    if ignored is None or (ignored == "effects" and target != play.board.active):
        return SILENT
    return when(givens.ignores(play, ignored), _so_far(play, target, stage))


@rules.decides("attack.4-zero", running_damage, overrides=("attack.4b-sum", "attack.4-ignores"))
def zero_ends_the_calculation(play: AttackPlay, target: str, stage: str) -> Ruling:
    """Once the damage is 0 the calculation ends, and no later stage raises it."""
    return when(_so_far(play, target, stage) <= 0, 0) if stage in STAGE_BEFORE else SILENT


def _so_far(play: AttackPlay, target: str, stage: str) -> Num:
    return running_damage(play, target, STAGE_BEFORE[stage])


def _as_a_target(play: AttackPlay, target: str) -> Num:
    if target not in play.board.targets:
        return 0
    return if_(play.board.attack.bench_targets == "all" or bench_target(play)[target], givens.bench_damage(play), 0)


def _changed_by(given: Given[Num, str, str], side: str, play: AttackPlay, target: str, stage: str) -> Num:
    change = total(if_(bears, amount, 0) for bears, amount in bearing(play, given, side, target, DAMAGE))
    return most(0, _so_far(play, target, stage) + change)


def _is_spared(play: AttackPlay, target: str) -> Bool:
    if play.board.side_of(target) != DEFENDER:
        return False
    return any_of(
        bears & prevents for bears, prevents in bearing(play, givens.prevents_damage, DEFENDER, target, DAMAGE)
    )
