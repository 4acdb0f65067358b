"""A replayed attack in words. Every value read here is plain."""

from collections.abc import Iterator
from typing import Any

from cardproof.models.pokemon import facts, fields, givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import DAMAGE, NONE, STAGES
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.rules.coins import flips, heads, is_flipped, is_tails, runs_until_tails, tails
from cardproof.models.pokemon.rules.damage import STAGE_BEFORE
from cardproof.models.pokemon.rules.phrases import effects_on, is_in_play, value_of
from cardproof.models.pokemon.rules.reading import is_done
from cardproof.models.pokemon.words import ATTACKER, DEFENDER, SIDES
from cardproof.plugin import Num
from cardproof.plugin.writing import Message, Remark, Table


def summarise(play: AttackPlay) -> Message:
    board = play.board
    if board.turn:
        return say("winner", winner=fields.winner(play))
    if not facts.is_used(play):
        clauses = [say("attack_fails" if facts.is_declared(play) else "attack_undeclared")]
        if is_tails(play, facts.CONFUSION):
            clauses.append(say("confusion_costs", attacker=board.attacker, harm=facts.confusion_harm(play)))
    elif not facts.works(play):
        clauses = [say("attack_does_nothing")]
    else:
        clauses = [say("takes", name=board.active, damage=fields.damage(play))]
    if fallen := [name for name in board.pokemon if facts.is_knocked_out(play, name)]:
        clauses.append(say("knock_outs", names=fallen))
    if not facts.is_present(play, board.attacker, facts.END):
        clauses.append(say("leaves_play", name=board.attacker))
    if (winner := facts.winner(play)) != NONE:
        clauses.append(say("winner", winner=winner))
    elif takers := [side for side in SIDES if facts.prizes_taken(play, side)]:
        taken = [say("prize_taker", side=side, prizes=_prizes(play, side)) for side in takers]
        clauses.append(say("prize_takers", takers=taken))
    return say("summary", clauses=clauses)


def _prizes(play: AttackPlay, side: str) -> Message:
    return say("prizes", number=facts.prizes_taken(play, side))


def tabulate(play: AttackPlay) -> Table:
    """The damage ladder: the running damage to each Pokémon that is hit, as each stage ends."""
    if play.board.turn:
        return Table.worded(
            (say("column_pokemon"), say("column_hp")), ((it, fields.remaining(play, it)) for it in play.board.named)
        )
    stages = [
        stage for stage in STAGES if stage != ("late" if facts.attackers_stage(play) == facts.EARLY else "attacker")
    ]
    titles = (say("stage", stage=stage) for stage in stages)
    rows = (
        (name, *(facts.running_damage(play, name, stage) for stage in stages), fields.remaining(play, name))
        for name in _hit(play)
    )
    return Table.worded((say("column_pokemon"), *titles, say("column_hp")), rows)


def narrate(play: AttackPlay) -> Iterator[Remark]:
    board = play.board
    if board.turn:
        return
    yield from _declaring(play)
    for moment in board.scene.moments if facts.works(play) else ():
        if moment == DAMAGE:
            yield from _damage(play)
        elif moment in board.actions and moment != facts.SWEEP:
            yield from _action(play, moment)
    if counters := facts.retaliation(play):
        yield Remark(_strikes_back(play, counters), facts.retaliation, ())
    yield from _knock_outs(play)


def _strikes_back(play: AttackPlay, number: Num) -> Message:
    board = play.board
    return say("strikes_back", name=board.active, counters=say("counters", number=number), attacker=board.attacker)


def _declaring(play: AttackPlay) -> Iterator[Remark]:
    board = play.board
    attack = board.scene.offer.text.name or say("the_attack")
    line = say("declares", attacker=board.attacker, attack=attack, can=facts.is_declared(play))
    yield Remark(line, facts.is_declared, ())
    for effect in board.coins.get(facts.ATTACK_COIN, ()):
        if is_flipped(play, facts.ATTACK_COIN, effect):
            line = say("effect_coin", effect=effect, heads=bool(facts.coin(play, facts.ATTACK_COIN)[effect]))
            yield Remark(line, facts.passes_coins, ())
    if is_tails(play, facts.CONFUSION):
        yield Remark(say("confusion_coin", heads=False), facts.is_used, ())
        line = say("confusion_harm", attacker=board.attacker, harm=facts.confusion_harm(play))
        yield Remark(line, facts.confusion_harm, ())
    elif facts.CONFUSION in board.coins and is_flipped(play, facts.CONFUSION, facts.ONLY):
        yield Remark(say("confusion_coin", heads=True), facts.is_used, ())
    if facts.is_used(play) and not facts.works(play):
        why = say("own_coin", heads=False) if is_tails(play, facts.TAILS_CANCELS) else say("condition_unmet")
        yield Remark(why, facts.works, ())
    elif facts.is_used(play) and givens.tails_cancels(play):
        yield Remark(say("own_coin", heads=True), facts.works, ())


def _hit(play: AttackPlay) -> list[str]:
    board = play.board
    in_order = (*board.sides[DEFENDER], *board.sides[ATTACKER]) if facts.works(play) else ()
    return [name for name in in_order if name == board.active or facts.running_damage(play, name, "base")]


def _damage(play: AttackPlay) -> Iterator[Remark]:
    hit = _hit(play)
    if runs_until_tails(play.board) or flips(play):
        line = say("coins", heads=heads(play), tails=tails(play))
        yield Remark(line, facts.running_damage, (play.board.active, "base"))
    for stage in STAGES:
        for name in hit:
            yield from _stage(play, name, stage)


def _stage(play: AttackPlay, name: str, stage: str) -> Iterator[Remark]:
    it = (name, stage)
    damage = facts.running_damage(play, *it)
    if stage == "base":
        yield Remark(say("base_damage", name=name, damage=damage), facts.running_damage, it)
        return
    before, rule = facts.running_damage(play, name, STAGE_BEFORE[stage]), play.decider(facts.running_damage, it)
    changes = damage != before
    if stage == "final":
        line = say("all_prevented" if before and not damage else "final_damage", name=name, damage=damage)
        yield Remark(line, facts.running_damage, it)
    elif not before or rule.bookkeeping:
        return
    elif stage in ("attacker", "late") and (effects := _effects(play, givens.deals, ATTACKER, name)):
        line = say("attackers_effects", effects=effects, name=name, damage=damage, changes=changes)
        yield Remark(line, facts.attackers_stage, (), STAGES["attacker"])
    elif stage == "defender" and (effects := _effects(play, givens.takes, DEFENDER, name)):
        line = say("defenders_effects", effects=effects, name=name, damage=damage, changes=changes)
        yield Remark(line, facts.running_damage, it)
    elif stage in ("weakness", "resistance") and (changes or givens.ignores(play, stage)):
        line = say("weakness_or_resistance", stage=say("stage", stage=stage), name=name, damage=damage, changes=changes)
        yield Remark(line, facts.running_damage, it)
    elif changes:
        yield Remark(say("damage_becomes", name=name, damage=damage), facts.running_damage, it)


def _effects(play: AttackPlay, given: Any, side: str, target: str) -> list[Message]:
    stating = effects_on(play, given, target)
    bearing = (each for each in stating if facts.bears_on(play, *each, target, DAMAGE) and given(play, *each))
    return [
        say("effect", effect=effect, amount=value_of(play, given, holder, effect, DAMAGE)) for holder, effect in bearing
    ]


def _action(play: AttackPlay, name: str) -> Iterator[Remark]:
    board = play.board
    action, after = board.actions[name], board.scene.following[name]
    if action.optional and facts.is_due(play, name):
        yield Remark(say("option", taken=is_done(play, name)), facts.is_due, (name,))
    for pokemon in action.reach if is_done(play, name) else ():
        it = (pokemon, name)
        if not facts.is_affected(play, *it) and facts.is_present(play, *it):
            yield Remark(say("unaffected", name=pokemon), facts.is_affected, it)
        if counters := facts.counters_placed(play, *it):
            yield Remark(say("counters_go", number=counters, name=pokemon), facts.is_due, (name,))
        if amount := facts.healed(play, *it):
            yield Remark(say("heals", name=pokemon, amount=amount), facts.is_due, (name,))
        for card in board.effects[pokemon]:
            if facts.is_attached(play, pokemon, card, name) and not facts.is_attached(play, pokemon, card, after):
                yield Remark(say("discarded", card=card, name=pokemon), facts.is_due, (name,))
        if facts.is_present(play, *it) and not facts.is_present(play, pokemon, after):
            line = say("goes_back", name=pokemon, zone=action.does.to.value)
            yield Remark(line, facts.is_present, (pokemon, after), facts.AFTER)


def _knock_outs(play: AttackPlay) -> Iterator[Remark]:
    board = play.board
    for name in board.pokemon:
        if facts.has_no_hp(play, name):
            yield Remark(say("no_hp", name=name), facts.has_no_hp, (name,))
        elif is_in_play(play, name) and (
            name == board.active or fields.remaining(play, name) != fields.remaining_before(play, name)
        ):
            yield Remark(say("hp_left", name=name, hp=fields.remaining(play, name)), facts.has_no_hp, (name,))
    if facts.knock_out_begins(play):
        yield Remark(say("knock_out_begins"), facts.knock_out_begins, ())
    if counters := facts.parting_counters(play):
        yield Remark(_strikes_back(play, counters), facts.parting_counters, ())
    for name in board.pokemon:
        if facts.is_knocked_out(play, name):
            yield Remark(say("knocked_out", name=name), facts.is_knocked_out, (name,))
    for side in SIDES:
        if facts.prizes_taken(play, side):
            yield Remark(say("takes_prizes", side=side, prizes=_prizes(play, side)), facts.prizes_taken, (side,))
    for side in reversed(SIDES):
        if facts.promotion_place(play, side):
            can = any(is_in_play(play, name) for name in board.sides[side])
            yield Remark(say("promotes", side=side, can=can), facts.promotion_place, (side,))
    if (winner := facts.winner(play)) != NONE:
        ours, theirs = (facts.win_conditions(play, side) for side in SIDES)
        line = say("win_conditions", ours=ours, theirs=theirs, verdict=say("verdict", winner=winner))
        yield Remark(line, facts.winner, ())
