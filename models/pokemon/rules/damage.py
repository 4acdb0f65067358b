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
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.texts import Bonus, Hit
from cardproof.models.pokemon.language.things import Chosen
from cardproof.models.pokemon.rules.coins import is_lucky
from cardproof.models.pokemon.rules.doing import is_defending, is_hit, reader_for
from cardproof.models.pokemon.rules.now import AtWork, Now
from cardproof.models.pokemon.rules.phrases import bearing, effects_on, meets, with_resistance, with_weakness
from cardproof.models.pokemon.rules.reading import Reader
from cardproof.models.pokemon.words import DEFENDER
from cardproof.plugin import (
    SILENT,
    Bool,
    Given,
    Num,
    Rulebook,
    Ruling,
    all_of,
    always,
    any_of,
    count,
    if_,
    implies,
    least,
    most,
    not_,
    total,
    when,
)

rules = Rulebook("Advanced rule guide")

STAGE_BEFORE = {later: earlier for earlier, later in pairwise(STAGES)}
_IGNORED_AT = {"weakness": "weakness", "resistance": "resistance", "defender": "effects", "final": "effects"}


@rules.decides("attack.4a", running_damage)
def base_damage(play: AttackPlay, target: str, stage: str) -> Ruling:
    """The damage to the Defending Pokémon starts as the printed number, changed by the attack's own text."""
    if stage != "base" or (is_so := is_defending(play, target)) is False:
        return SILENT
    if not (offer := play.board.scene.offer):
        return when(is_so, 0)
    reader = _reader(play)
    bonuses = total(_amount_of(reader, each) for each in offer.text.bonuses)
    return when(is_so, if_(works(play), most(0, givens.base_damage(play) + bonuses) + _as_a_target(play, target), 0))


@rules.decides("attack.4a-others", running_damage)
def damage_to_others(play: AttackPlay, target: str, stage: str) -> Ruling:
    """Damage to the attacker itself or to a Benched Pokémon starts as the number in the attack's text."""
    if stage != "base" or (is_so := is_defending(play, target)) is True:
        return SILENT
    return when(not_(is_so), if_(works(play), _as_a_target(play, target), 0))


@rules.restricts("attack.4a-targets", bench_target)
def targets_are_picked(play: AttackPlay) -> Ruling:
    """The attacker picks as many different targets as the attack says, or all if there are fewer."""
    picked, reader = bench_target(play), _reader(play)
    [(hit, chosen)] = ((each, each.who) for each, _ in play.board.scene.hits if isinstance(each.who, Chosen))
    eligible = {each: reader.includes(chosen, each) for each in picked}
    wanted = least(reader.amount(chosen.count), count(eligible.values()))
    due, number = if_(works(play) & (_amount_of(reader, hit) > 0), wanted, 0), count(picked.values())
    return always(
        all_of(
            [number <= due if chosen.up_to else number == due, *(implies(picked[it], eligible[it]) for it in picked)]
        )
    )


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
    return when(is_time, _changed_by(givens.deals, play, target, stage))


@rules.decides("attack.4c", running_damage, overrides="attack.4")
def weakness(play: AttackPlay, target: str, stage: str) -> Ruling:
    """An Active Pokémon's Weakness to a type of the attacker raises the damage as printed."""
    if stage != "weakness" or (is_active := Now(play, DAMAGE).is_active(target)) is False:
        return SILENT
    return when(is_active, with_weakness(play, target, _so_far(play, target, stage), DAMAGE))


@rules.decides("attack.4d", running_damage, overrides="attack.4")
def resistance(play: AttackPlay, target: str, stage: str) -> Ruling:
    """An Active Pokémon's Resistance to a type of the attacker lowers the damage as printed."""
    if stage != "resistance" or (is_active := Now(play, DAMAGE).is_active(target)) is False:
        return SILENT
    return when(is_active, with_resistance(play, target, _so_far(play, target, stage), DAMAGE))


@rules.decides("attack.4e", running_damage, overrides="attack.4")
def effects_on_the_defender(play: AttackPlay, target: str, stage: str) -> Ruling:
    """The effects on an opposing Pokémon are added up, and change the damage that it takes."""
    if stage != "defender" or not (
        play.board.side_of(target) == DEFENDER or any(effects_on(play, givens.takes, target))
    ):
        return SILENT
    return always(_changed_by(givens.takes, play, target, stage))


@rules.decides("attack.4f", running_damage, overrides="attack.4")
def final_damage(play: AttackPlay, target: str, stage: str) -> Ruling:
    """What is left is the final damage, unless an effect prevents all damage to that Pokémon."""
    if stage != "final":
        return SILENT
    return always(if_(_is_spared(play, target), 0, _so_far(play, target, stage)))


@rules.decides("attack.4-ignores", running_damage, overrides=("attack.4c", "attack.4d", "attack.4e", "attack.4f"))
def an_attack_may_ignore_a_stage(play: AttackPlay, target: str, stage: str) -> Ruling:
    """An attack's text can have its damage ignore Weakness, Resistance, or the effects on the Defending Pokémon."""
    ignored, offer = _IGNORED_AT.get(stage), play.board.scene.offer
    if ignored is None or offer is None:
        return SILENT
    on_all = offer.text.on_all and play.board.side_of(target) == DEFENDER
    if (reaches := ignored != "effects" or on_all or is_defending(play, target)) is False:
        return SILENT
    lent = (
        each.applies for each in Now(play, DAMAGE).at_work(do.Ignores, offer.attacker) if ignored in each.change.what
    )
    return when(reaches & any_of([givens.ignores(play, ignored), *lent]), _so_far(play, target, stage))


@rules.decides("attack.4-zero", running_damage, overrides=("attack.4b-sum", "attack.4-ignores"))
def zero_ends_the_calculation(play: AttackPlay, target: str, stage: str) -> Ruling:
    """Once the damage is 0 the calculation ends, and no later stage raises it."""
    return when(_so_far(play, target, stage) <= 0, 0) if stage in STAGE_BEFORE else SILENT


def _so_far(play: AttackPlay, target: str, stage: str) -> Num:
    return running_damage(play, target, STAGE_BEFORE[stage])


def _reader(play: AttackPlay) -> Reader:
    assert play.board.scene.at_damage
    return reader_for(play, play.board.scene.at_damage)


def _amount_of(reader: Reader, part: Bonus | Hit) -> Num:
    holds = reader.holds(part.condition)
    return 0 if holds is False else if_(holds, reader.amount(part.amount), 0)


def _as_a_target(play: AttackPlay, target: str) -> Num:
    if not play.board.scene.offer:
        return 0
    hits = ((each, is_hit(play, each.who, target)) for each, among in play.board.scene.hits if target in among)
    reader = _reader(play).testing(target)
    return total(if_(so, most(0, _amount_of(reader, each)), 0) for each, so in hits if so is not False)


def _changed_by(given: Given[Num, str, str], play: AttackPlay, target: str, stage: str) -> Num:
    change = total(if_(bears, amount, 0) for bears, amount in bearing(play, given, target, DAMAGE))
    return most(0, _so_far(play, target, stage) + change)


def _is_spared(play: AttackPlay, target: str) -> Bool:
    damage, keyed = _so_far(play, target, "final"), bearing(play, givens.prevents_damage, target, DAMAGE)

    def spares(text: AtWork) -> Bool:
        change = text.change
        is_of_that_size = (damage >= change.at_least) & (change.at_most is None or damage <= change.at_most)
        is_about = meets(play, change, text.reader.source, target)
        return all_of([text.applies, is_about, is_of_that_size, is_lucky(play, text, target)])

    texts = Now(play, DAMAGE).at_work(do.Prevents, target)
    others = (spares(each) for each in texts if "damage" in each.change.what and "attack" in each.change.of)
    return any_of([*(bears & prevents for bears, prevents in keyed), *others])
