"""The trace of a replayed play, scene by scene. Every value read here is plain."""

from collections.abc import Iterator
from typing import Any

from cardproof.models.pokemon import facts, givens, turn_facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import DAMAGE, NONE, ONLY, STAGES, START
from cardproof.models.pokemon.output.course import (
    active_at,
    at_this_visit,
    defending,
    fallen_in,
    is_used_as_another,
    named,
    remark,
    visits_of,
)
from cardproof.models.pokemon.output.happenings import action_told, coins_told, survivals
from cardproof.models.pokemon.output.ladders import hit_in
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.rules.coins import flips, heads, is_flipped, is_tails, runs_until_tails, tails
from cardproof.models.pokemon.rules.damage import STAGE_BEFORE
from cardproof.models.pokemon.rules.knock_out import hp_at_the_end
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.rules.phrases import effects_on, is_in_play, value_of
from cardproof.models.pokemon.table.decisions import title_of
from cardproof.models.pokemon.table.turn import may_end_the_game
from cardproof.models.pokemon.turn_facts import TURN
from cardproof.models.pokemon.words import ATTACKER, DEFENDER, RETREAT, SIDES
from cardproof.plugin import Num
from cardproof.plugin.writing import Message, Remark, Text


def narrate(play: AttackPlay) -> Iterator[Remark]:
    visits = visits_of(play)
    for visit, following in zip(visits, [*visits[1:], visits[-1]], strict=True):
        scene = visit.board.scene
        if scene.step == TURN:
            yield from _beginning(visit, following)
        elif scene.offer:
            yield from _attack(visit, following)
        elif scene.actions:
            yield from (line for each in scene.before(facts.END) for line in action_told(visit, each))
            yield from _knock_outs(visit, following)


def _beginning(hub: AttackPlay, play: AttackPlay) -> Iterator[Remark]:
    scene = play.board.scene
    if not turn_facts.move(hub)[ONLY]:
        yield remark(hub, say("passes"), turn_facts.move)
    elif scene.verb and not scene.offer:
        name: Text = title_of(scene)
        if scene.verb == RETREAT:
            name = named(play, active_at(play, ATTACKER, START) or play.board.attacker)
        elif scene.source and scene.source.holder:
            name = say("ability_of", holder=named(play, scene.source.holder), name=name)
        yield remark(hub, say("begins", verb=scene.verb, name=name), turn_facts.move)._replace(step=scene.step)


def _attack(play: AttackPlay, following: AttackPlay) -> Iterator[Remark]:
    scene = play.board.scene
    yield from _declaring(play)
    if is_used_as_another(play):
        owner, other = next(each for each in scene.copies if each[1] is following.board.scene)
        line = say("used_as", attack=title_of(scene), name=named(play, owner), other=title_of(other))
        yield remark(play, line, turn_facts.copied)
        return
    for moment in scene.moments[: scene.moments.index(facts.END)] if facts.works(play) else ():
        if moment == DAMAGE:
            yield from _damage(play)
        elif moment in scene.actions:
            yield from action_told(play, scene.actions[moment])
    if counters := facts.retaliation(play):
        yield remark(play, _strikes_back(play, counters), facts.retaliation)
    yield from _knock_outs(play, following)


def _strikes_back(play: AttackPlay, number: Num) -> Message:
    name, attacker = named(play, defending(play)), named(play, play.board.attacker)
    return say("strikes_back", name=name, counters=say("counters", number=number), attacker=attacker)


def _declaring(play: AttackPlay) -> Iterator[Remark]:
    board, offer = play.board, play.board.scene.offer
    assert offer
    attacker = named(play, board.attacker)
    if not offer.is_copied:
        attack = offer.text.name or say("the_attack")
        yield remark(
            play, say("declares", attacker=attacker, attack=attack, can=facts.is_declared(play)), facts.is_declared
        )
    for effect in board.coins.get(facts.ATTACK_COIN, ()):
        if is_flipped(play, facts.ATTACK_COIN, effect):
            line = say("effect_coin", effect=effect, heads=bool(facts.coin(play, facts.ATTACK_COIN)[effect]))
            yield remark(play, line, facts.passes_coins)
    if is_tails(play, facts.CONFUSION):
        yield remark(play, say("confusion_coin", heads=False), facts.is_used)
        yield remark(
            play, say("confusion_harm", attacker=attacker, harm=facts.confusion_harm(play)), facts.confusion_harm
        )
    elif facts.CONFUSION in board.coins and is_flipped(play, facts.CONFUSION, ONLY):
        yield remark(play, say("confusion_coin", heads=True), facts.is_used)
    if facts.is_used(play) and not facts.works(play):
        why = say("own_coin", heads=False) if is_tails(play, facts.TAILS_CANCELS) else say("condition_unmet")
        yield remark(play, why, facts.works)
    elif facts.is_used(play) and givens.tails_cancels(play):
        yield remark(play, say("own_coin", heads=True), facts.works)


def _damage(play: AttackPlay) -> Iterator[Remark]:
    hit = hit_in(play)
    if runs_until_tails(play.board) or flips(play):
        line = say("coins", heads=heads(play), tails=tails(play))
        yield remark(play, line, facts.running_damage, defending(play), "base")
    for stage in STAGES:
        if stage == "final":
            yield from coins_told(play, facts.SHIELD_COINS)
        for pokemon in hit:
            yield from _stage(play, pokemon, stage)
    after = play.board.scene.following[DAMAGE]
    for pokemon, hp in survivals(play):
        line = say("holds_on", name=named(play, pokemon), hp=hp)
        yield remark(play, line, facts.damage_on, pokemon, after, step=STAGES["final"])


def _stage(play: AttackPlay, pokemon: str, stage: str) -> Iterator[Remark]:
    it, name = (pokemon, stage), named(play, pokemon)
    damage = facts.running_damage(play, *it)
    if stage == "base":
        yield remark(play, say("base_damage", name=name, damage=damage), facts.running_damage, *it)
        return
    before = facts.running_damage(play, pokemon, STAGE_BEFORE[stage])
    rule, changes = play.decider(facts.running_damage, at_this_visit(play, *it)), damage != before
    if stage == "final":
        line = say("all_prevented" if before and not damage else "final_damage", name=name, damage=damage)
    elif not before or rule.bookkeeping:
        return
    elif stage in ("attacker", "late") and (effects := _effects(play, givens.deals, pokemon)):
        line = say("attackers_effects", effects=effects, name=name, damage=damage, changes=changes)
        yield remark(play, line, facts.attackers_stage, step=STAGES["attacker"])
        return
    elif stage == "defender" and (effects := _effects(play, givens.takes, pokemon)):
        line = say("defenders_effects", effects=effects, name=name, damage=damage, changes=changes)
    elif stage in ("weakness", "resistance") and (changes or givens.ignores(play, stage)):
        line = say("weakness_or_resistance", stage=say("stage", stage=stage), name=name, damage=damage, changes=changes)
    elif changes:
        line = say("damage_becomes", name=name, damage=damage)
    else:
        return
    yield remark(play, line, facts.running_damage, *it)


def _effects(play: AttackPlay, given: Any, target: str) -> list[Message]:
    stating = effects_on(play, given, target)
    bearing = (each for each in stating if facts.bears_on(play, *each, target, DAMAGE) and given(play, *each))
    return [
        say("effect", effect=effect, amount=value_of(play, given, holder, effect, DAMAGE)) for holder, effect in bearing
    ]


def _knock_outs(play: AttackPlay, following: AttackPlay) -> Iterator[Remark]:
    board, scene, start = play.board, play.board.scene, Now(play)
    for pokemon in board.pokemon:
        name = named(play, pokemon)
        if facts.has_no_hp(play, pokemon):
            yield remark(play, say("no_hp", name=name), facts.has_no_hp, pokemon)
        elif is_in_play(play, pokemon) and start.is_present(pokemon):
            left = hp_at_the_end(play, pokemon)
            if (scene.offer and pokemon == defending(play)) or left != start.remaining(pokemon):
                yield remark(play, say("hp_left", name=name, hp=left), facts.has_no_hp, pokemon)
    if not may_end_the_game(scene):
        return
    if facts.knock_out_begins(play):
        yield remark(play, say("knock_out_begins"), facts.knock_out_begins)
    if scene.offer and (counters := facts.parting_counters(play)):
        yield remark(play, _strikes_back(play, counters), facts.parting_counters)
    yield from (
        line for it, each in scene.actions.items() if it.startswith(facts.PARTING) for line in action_told(play, each)
    )
    for pokemon in fallen_in(play):
        yield remark(play, say("knocked_out", name=named(play, pokemon)), facts.is_knocked_out, pokemon)
    yield from coins_told(play, facts.PRIZE_COINS)
    for side in SIDES:
        if number := facts.prizes_taken(play, side):
            yield remark(
                play, say("takes_prizes", side=side, prizes=say("prizes", number=number)), facts.prizes_taken, side
            )
    yield from _promotions(play, following)
    if (winner := facts.winner(play)) != NONE:
        ours, theirs = (facts.win_conditions(play, side) for side in SIDES)
        line = say("win_conditions", ours=ours, theirs=theirs, verdict=say("verdict", winner=winner))
        yield remark(play, line, facts.winner)


def _promotions(play: AttackPlay, following: AttackPlay) -> Iterator[Remark]:
    """Where the choice could matter, the next scene says who."""
    for side in (DEFENDER, ATTACKER) if following.board.scene.verb != "promote" else ():
        if facts.promotion_place(play, side) and (not play.course or active_at(play, side, START)):
            can = any(is_in_play(play, each) for each in play.board.sides[side])
            if not (can and play.board.table.is_a_turn and facts.winner(play) != NONE):
                yield remark(play, say("promotes", side=side, can=can), facts.promotion_place, side)
