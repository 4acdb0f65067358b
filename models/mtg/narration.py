"""A replayed combat in words. Every value read here is plain."""

from collections.abc import Iterator
from typing import Any

from cardproof.models.mtg import facts, fields
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import DAMAGE, DAMAGE_STEPS, DEFENDER, FIRST, PLAYER, REGULAR
from cardproof.models.mtg.phrases import assigned_by_others, dealt_to
from cardproof.models.names import listing
from cardproof.models.presentation import Remark, Table

_MOST_NAMES = 6


def summarise(play: CombatPlay) -> str:
    first, regular = (dealt_to(play, PLAYER, step) for step in DAMAGE_STEPS)
    player = f"The defending player takes {first + regular or 'no'} damage"
    if first + regular and facts.happens(play, FIRST) and facts.happens(play, REGULAR):
        player += f" ({first}, then {regular})"
    clauses = [player]
    if poison := fields.poison(play):
        clauses.append(f"gets {poison} poison")
    if fields.lethal(play):
        clauses.append("loses in the first-strike step" if fields.lethal_early(play) else "loses")
    dead = [name for name in play.board.permanents if fields.is_dead(play, name)]
    who = f"{len(dead)} permanents" if len(dead) > _MOST_NAMES else listing(dead) or "nothing"
    return f"{listing(clauses)}; {who} {'die' if len(dead) > 1 else 'dies'}."


def tabulate(play: CombatPlay) -> Table:
    rows = [
        (DAMAGE[step], source, _called(recipient), str(share), str(facts.damage_dealt(play, source, recipient, step)))
        for step in DAMAGE_STEPS
        for source in play.board.creatures
        for recipient, share in facts.assignment(play, source, step).items()
        if share
    ]
    return Table(("Step", "Creature", "Assigns to", "Assigned", "Dealt"), tuple(rows))


def narrate(play: CombatPlay) -> Iterator[Remark]:
    board = play.board
    for creature, opponents in board.opponents.items():
        if creature in board.attackers and facts.is_blocked(play, creature):
            by = f"by {listing(opponents)}" if opponents else "though no blocker is left"
            yield Remark(f"{creature} is blocked {by}.", facts.is_blocked, (creature,))
    for (choice, index), places in play.choices.items():
        if choice is facts.order:
            in_order = ", ".join(sorted(places, key=places.__getitem__))
            yield Remark(f"{index[0]}'s damage assignment order is {in_order}.", choice, index)
    for step in DAMAGE_STEPS:
        if facts.happens(play, step):
            present = [name for name in board.permanents if facts.in_combat(play, name, step)]
            strikers = [name for name in present if board.recipients.get(name) and facts.strikes(play, name, step)]
            for creature in strikers:
                yield from _assigning(play, creature, step)
            for creature in strikers:
                yield from _dealing(play, creature, step)
            yield from _results(play, present, step)
        elif step == REGULAR:
            yield Remark("There is no regular damage step.", facts.happens, (step,))


def _assigning(play: CombatPlay, creature: str, step: str) -> Iterator[Remark]:
    board, shares = play.board, facts.assignment(play, creature, step)
    it: tuple[Any, ...] = (creature, step)
    if play.decider(facts.strikes, it).overrides:
        yield Remark(f"{creature} strikes in this step.", facts.strikes, it)
    amount = facts.combat_damage(play, creature, step)
    yield Remark(f"{creature} has {amount or 'no'} damage to assign.", facts.combat_damage, it)
    if not amount:
        return
    for recipient in shares if _has_a_choice(play, creature, step) else ():
        hit = (creature, recipient, step)
        if recipient != PLAYER and facts.in_combat(play, recipient, step):
            text = f"Lethal damage for {recipient} is {facts.lethal_damage(play, *hit)}"
            if others := assigned_by_others(play, *hit):
                text += f", counting the {others} that others assign to it"
            yield Remark(f"{text}.", facts.lethal_damage, hit)
    for recipient, share in shares.items():
        hit = (creature, recipient, step)
        if share:
            yield Remark(f"{creature} assigns {share} to {_called(recipient)}.", facts.may_assign, hit)
        elif recipient == board.attacked.get(creature) and _is_held_back(play, *hit):
            why = "past its blockers" if facts.in_combat(play, recipient, step) else f"to {recipient}, which is gone"
            yield Remark(f"{creature} cannot get damage {why}.", facts.may_assign, hit)
    if not any(shares.values()):
        yield Remark(f"{creature} has nothing to assign it to.", facts.may_assign, (creature, next(iter(shares)), step))


def _has_a_choice(play: CombatPlay, creature: str, step: str) -> bool:
    """Whether lethal damage is worth a mention: it has several recipients, or an exception may give it more."""
    board = play.board
    if sum(bool(facts.in_combat(play, name, step)) for name in board.opponents[creature]) > 1:
        return True
    onward = board.recipients[creature][len(board.opponents[creature]) :]
    return any(play.decider(facts.may_assign, (creature, recipient, step)).overrides for recipient in onward)


def _is_held_back(play: CombatPlay, *hit: str) -> bool:
    return bool(play.decider(facts.may_assign, hit).overrides) and not facts.may_assign(play, *hit)


def _dealing(play: CombatPlay, source: str, step: str) -> Iterator[Remark]:
    it = (source, step)
    for recipient, share in facts.assignment(play, source, step).items():
        hit = (source, recipient, step)
        incoming, dealt = facts.incoming_damage(play, *hit), facts.damage_dealt(play, *hit)
        its_damage = f"{source}'s {share} damage to {_called(recipient)}"
        if incoming != share:
            fate = f"becomes {incoming}" if incoming else "is prevented"
            yield Remark(f"{its_damage} {fate}.", facts.incoming_damage, hit)
        if dealt != incoming and not play.decider(facts.damage_dealt, hit).bookkeeping:
            yield Remark(f"{its_damage} is dealt as {dealt}.", facts.damage_dealt, hit)
        elif dealt != incoming and recipient in play.board.shielded:
            text = f"{recipient}'s shield prevents {incoming - dealt} of {source}'s damage."
            yield Remark(text, facts.prevention, (recipient, step))
        if not dealt:
            continue
        deals = f"{source} deals {dealt} to {_called(recipient)}"
        if recipient == PLAYER and facts.deals_poison(play, *it):
            yield Remark(f"{deals}, as poison.", facts.deals_poison, it)
        elif recipient in play.board.creatures and facts.deals_counters(play, *it):
            yield Remark(f"{deals}, as -1/-1 counters.", facts.deals_counters, it)
        else:
            yield Remark(f"{deals}.", facts.incoming_damage, hit)
        if recipient == PLAYER and (poison := facts.toxic_poison(play, *it)):
            yield Remark(f"{source} also gives {poison} poison.", facts.toxic_poison, it)
    if gain := facts.lifelink_gain(play, *it):
        yield Remark(f"{source} gains the {play.board.side_of(source)} {gain} life.", facts.lifelink_gain, it)


def _results(play: CombatPlay, present: list[str], step: str) -> Iterator[Remark]:
    board = play.board
    for side in board.sides_with_life:
        gains = any(facts.lifelink_gain(play, creature, step) for creature in board.sides[side])
        if gains or (side == DEFENDER and dealt_to(play, PLAYER, step)):
            yield Remark(f"The {side} is at {facts.life_total(play, side, step)} life.", facts.life_total, (side, step))
    if dealt_to(play, PLAYER, step) and (poison := facts.poison_total(play, step)):
        yield Remark(f"The defender has {poison} poison.", facts.poison_total, (step,))
    for name in present:
        it = (name, step)
        if facts.dies(play, *it):
            yield Remark(f"{name} dies.", facts.dies, it)
        elif dealt_to(play, name, step) and name in board.planeswalkers:
            yield Remark(f"{name} survives with {facts.loyalty_left(play, *it)} loyalty.", facts.dies, it)
        elif dealt_to(play, name, step):
            text = f"{name} survives with {facts.marked_damage(play, *it) or 'no'} damage marked"
            if counters := facts.new_counters(play, *it):
                text += f", and its toughness down to {facts.current_toughness(play, *it) - counters}"
            yield Remark(f"{text}.", facts.dies, it)
    if facts.defender_loses(play, step):
        yield Remark("The defender loses.", facts.defender_loses, (step,))


def _called(recipient: str) -> str:
    return "the player" if recipient == PLAYER else recipient
