"""A replayed attack in words. Every value read here is plain."""

from collections.abc import Iterator
from typing import Any

from cardproof.models.kit.output.wording import Remark, Table, capitalised, listing, some
from cardproof.models.pokemon import facts, fields, givens
from cardproof.models.pokemon.attack import UNTIL_TAILS
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import ATTACKER, DAMAGE, DEFENDER, DRAW, NONE, SIDES, STAGES
from cardproof.models.pokemon.phrases import heads, is_done, is_flipped, is_in_play, is_tails, tails
from cardproof.models.pokemon.rules.damage import STAGE_BEFORE


def summarise(play: AttackPlay) -> str:
    board = play.board
    if not facts.is_used(play):
        clauses = ["The attack fails" if facts.is_declared(play) else "The attack cannot be declared"]
        if is_tails(play, facts.CONFUSION):
            clauses.append(f"Confusion costs {board.attacker} {facts.confusion_harm(play)} HP")
    elif not facts.works(play):
        clauses = ["The attack does nothing"]
    else:
        clauses = [f"{board.active} takes {fields.damage(play) or 'no'} damage"]
    if fallen := [name for name in board.pokemon if facts.is_knocked_out(play, name)]:
        clauses.append(f"{listing(fallen)} {'are' if len(fallen) > 1 else 'is'} Knocked Out")
    if not facts.is_present(play, board.attacker, facts.END):
        clauses.append(f"{board.attacker} leaves play")
    if (winner := facts.winner(play)) != NONE:
        clauses.append("the game is a draw" if winner == DRAW else f"the {winner} wins")
    elif takers := [side for side in SIDES if facts.prizes_taken(play, side)]:
        clauses.append(listing(f"the {side} takes {some(facts.prizes_taken(play, side), 'Prize')}" for side in takers))
    return "; ".join(clauses) + "."


def tabulate(play: AttackPlay) -> Table:
    """The damage ladder: the running damage to each Pokémon that is hit, as each stage ends."""
    stages = [
        stage for stage in STAGES if stage != ("late" if facts.attackers_stage(play) == facts.EARLY else "attacker")
    ]
    titles = ("Attacker's effects" if stage in ("attacker", "late") else _TITLES[stage] for stage in stages)
    rows = (
        (name, *(str(facts.running_damage(play, name, stage)) for stage in stages), str(fields.remaining(play, name)))
        for name in _hit(play)
    )
    return Table(("Pokémon", *titles, "HP left"), tuple(rows))


_TITLES = {
    "base": "Base",
    "weakness": "Weakness",
    "resistance": "Resistance",
    "defender": "Defender's effects",
    "final": "Final",
}


def narrate(play: AttackPlay) -> Iterator[Remark]:
    board = play.board
    yield from _declaring(play)
    for moment in board.moments if facts.works(play) else ():
        if moment == DAMAGE:
            yield from _damage(play)
        elif moment in board.actions:
            yield from _action(play, moment)
    if counters := facts.retaliation(play):
        yield Remark(f"{board.active} puts {some(counters, 'counter')} on {board.attacker}.", facts.retaliation, ())
    yield from _knock_outs(play)


def _declaring(play: AttackPlay) -> Iterator[Remark]:
    board = play.board
    does = "declares" if facts.is_declared(play) else "cannot declare"
    yield Remark(f"{board.attacker} {does} {board.attack.name or 'the attack'}.", facts.is_declared, ())
    for effect in board.coins.get(facts.ATTACK_COIN, ()):
        if is_flipped(play, facts.ATTACK_COIN, effect):
            falls = "heads" if facts.coin(play, facts.ATTACK_COIN)[effect] else "tails, so the attack fails"
            yield Remark(f"The coin for {effect} is {falls}.", facts.passes_coins, ())
    if is_tails(play, facts.CONFUSION):
        yield Remark("The coin for Confusion is tails.", facts.is_used, ())
        yield Remark(f"{board.attacker} loses {facts.confusion_harm(play)} HP.", facts.confusion_harm, ())
    elif facts.CONFUSION in board.coins and is_flipped(play, facts.CONFUSION, facts.ONLY):
        yield Remark("The coin for Confusion is heads.", facts.is_used, ())
    if facts.is_used(play) and not facts.works(play):
        why = "Its coin is tails" if is_tails(play, facts.TAILS_CANCELS) else "Its condition is not met"
        yield Remark(f"{why}.", facts.works, ())
    elif facts.is_used(play) and givens.tails_cancels(play):
        yield Remark("The attack's own coin is heads.", facts.works, ())


def _hit(play: AttackPlay) -> list[str]:
    board = play.board
    in_order = (*board.sides[DEFENDER], *board.sides[ATTACKER]) if facts.works(play) else ()
    return [name for name in in_order if name == board.active or facts.running_damage(play, name, "base")]


def _damage(play: AttackPlay) -> Iterator[Remark]:
    hit = _hit(play)
    if play.board.attack.flips == UNTIL_TAILS or givens.flips(play):
        text = f"The coins give {heads(play)} heads and {tails(play)} tails."
        yield Remark(text, facts.running_damage, (play.board.active, "base"))
    for stage in STAGES:
        for name in hit:
            yield from _stage(play, name, stage)


def _stage(play: AttackPlay, name: str, stage: str) -> Iterator[Remark]:
    it = (name, stage)
    damage = facts.running_damage(play, *it)
    if stage == "base":
        yield Remark(f"The base damage to {name} is {damage}.", facts.running_damage, it)
        return
    before, rule = facts.running_damage(play, name, STAGE_BEFORE[stage]), play.decider(facts.running_damage, it)
    change = f"the damage to {name} {f'becomes {damage}' if damage != before else f'stays {damage}'}"
    if stage == "final":
        prevented = "All of it is prevented: " if before and not damage else ""
        yield Remark(f"{prevented}{name} takes {damage or 'no'} damage.", facts.running_damage, it)
    elif not before or rule.bookkeeping:
        return
    elif stage in ("attacker", "late") and (effects := _effects(play, givens.deals, ATTACKER, name)):
        yield Remark(f"With {effects}, {change}.", facts.attackers_stage, (), STAGES["attacker"])
    elif stage == "defender" and (effects := _effects(play, givens.takes, DEFENDER, name)):
        yield Remark(f"{'With' if damage != before else 'Even with'} {effects}, {change}.", facts.running_damage, it)
    elif stage in ("weakness", "resistance") and (damage != before or givens.ignores(play, stage)):
        yield Remark(
            f"{'With' if damage != before else 'Ignoring'} {STAGES[stage]}, {change}.", facts.running_damage, it
        )
    elif damage != before:
        yield Remark(f"{capitalised(change)}.", facts.running_damage, it)


def _effects(play: AttackPlay, given: Any, side: str, target: str) -> str:
    stating = play.board.effects_with(given, play.board.sides[side])
    bearing = (each for each in stating if facts.bears_on(play, *each, target, DAMAGE) and given(play, *each))
    return listing(f"{effect} ({given(play, holder, effect):+})" for holder, effect in bearing)


def _action(play: AttackPlay, name: str) -> Iterator[Remark]:
    board = play.board
    action, after = board.actions[name], board.moments[board.moments.index(name) + 1]
    if action.optional and facts.is_due(play, name):
        yield Remark(f"The attacker {'takes' if is_done(play, name) else 'leaves'} the option.", facts.is_due, (name,))
    for pokemon in board.reached_by(action) if is_done(play, name) else ():
        it = (pokemon, name)
        if not facts.is_affected(play, *it) and facts.is_present(play, *it):
            yield Remark(f"{pokemon} is not affected.", facts.is_affected, it)
        if counters := facts.counters_placed(play, *it):
            yield Remark(
                f"{some(counters, 'counter')} {'goes' if counters == 1 else 'go'} on {pokemon}.", facts.is_due, (name,)
            )
        if amount := facts.healed(play, *it):
            yield Remark(f"{pokemon} heals {amount}.", facts.is_due, (name,))
        for card in board.effects[pokemon]:
            if facts.is_attached(play, pokemon, card, name) and not facts.is_attached(play, pokemon, card, after):
                yield Remark(f"{card} is discarded from {pokemon}.", facts.is_due, (name,))
        if facts.is_present(play, *it) and not facts.is_present(play, pokemon, after):
            yield Remark(f"{pokemon} goes back to the {action.leave}.", facts.is_present, (pokemon, after), facts.AFTER)


def _knock_outs(play: AttackPlay) -> Iterator[Remark]:
    board = play.board
    for name in board.pokemon:
        if facts.has_no_hp(play, name):
            yield Remark(f"{name} has no HP left.", facts.has_no_hp, (name,))
        elif is_in_play(play, name) and (
            name == board.active or fields.remaining(play, name) != fields.remaining_before(play, name)
        ):
            yield Remark(f"{name} has {fields.remaining(play, name)} HP left.", facts.has_no_hp, (name,))
    if facts.knock_out_begins(play):
        yield Remark("The Knock Out procedure begins.", facts.knock_out_begins, ())
    if counters := facts.parting_counters(play):
        yield Remark(
            f"{board.active} puts {some(counters, 'counter')} on {board.attacker}.", facts.parting_counters, ()
        )
    for name in board.pokemon:
        if facts.is_knocked_out(play, name):
            yield Remark(f"{name} is Knocked Out.", facts.is_knocked_out, (name,))
    for side in SIDES:
        if prizes := facts.prizes_taken(play, side):
            yield Remark(f"The {side} takes {some(prizes, 'Prize')}.", facts.prizes_taken, (side,))
    for side in reversed(SIDES):
        if facts.promotion_place(play, side):
            does = "promotes a" if any(is_in_play(play, name) for name in board.sides[side]) else "has no"
            yield Remark(f"The {side} {does} Benched Pokémon.", facts.promotion_place, (side,))
    if (winner := facts.winner(play)) != NONE:
        ours, theirs = (facts.win_conditions(play, side) for side in SIDES)
        result = "it is a draw" if winner == DRAW else f"the {winner} wins"
        text = f"The attacker meets {some(ours, 'win condition')} and the defender {theirs}, so {result}."
        yield Remark(text, facts.winner, ())
