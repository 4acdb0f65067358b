"""A replayed combat in words. Every value read here is plain."""

from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from cardproof.models.kit.output.wording import Remark, Table, listing, named_or_counted
from cardproof.models.mtg import facts, fields
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import DAMAGE, DAMAGE_STEPS, DEFENDER, FIRST, PLAYER, REGULAR, called
from cardproof.models.mtg.keywords import DOUBLE_STRIKE
from cardproof.models.mtg.phrases import (
    assigned,
    assigned_by_others,
    attacks,
    commander_total,
    dealt_to,
    fights,
    had,
    is_attacking,
    is_declared_on,
    is_removed,
    prevented_first,
    reaches,
)
from cardproof.solver.terms.logic import Num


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
    who = named_or_counted(dead, "permanents") or "nothing"
    return f"{_declarations(play)}{listing(clauses)}; {who} {'die' if len(dead) > 1 else 'dies'}."


def _declarations(play: CombatPlay) -> str:
    """The attacks and blocks that were left open."""
    board, sentences = play.board, []
    if choosing := [name for name in board.attackers if name in board.undeclared]:
        going = {to: [name for name in choosing if attacks(play, name, to)] for to in (PLAYER, *board.planeswalkers)}
        clauses = [f"{_who(names, 'attack')} {called(to)}" for to, names in going.items() if names]
        if staying := [name for name in choosing if not is_attacking(play, name)]:
            clauses.append(f"{_who(staying, 'stay')} home")
        sentences.append("; ".join(clauses))
    if board.open_blockers:
        blocks = (f"{name} blocks {listing(fought)}" for name in board.open_blockers if (fought := _fought(play, name)))
        sentences.append(", ".join(blocks) or "No block is declared")
    return "".join(f"{sentence}. " for sentence in sentences)


def _who(names: list[str], verb: str) -> str:
    return f"{listing(names)} {verb}{'' if len(names) > 1 else 's'}"


def _fought(play: CombatPlay, creature: str) -> list[str]:
    return [each for each in play.board.opponents[creature] if fights(play, creature, each)]


def _shares(play: CombatPlay, creature: str, step: str) -> dict[str, Num]:
    recipients = (each for each in play.board.recipients[creature] if reaches(play, creature, each))
    return {each: assigned(play, creature, each, step) for each in recipients}


def tabulate(play: CombatPlay) -> Table:
    rows = [
        (DAMAGE[step], source, called(recipient), str(share), str(facts.damage_dealt(play, source, recipient, step)))
        for step in DAMAGE_STEPS
        for source in play.board.creatures
        for recipient, share in _shares(play, source, step).items()
        if share
    ]
    return Table(("Step", "Creature", "Assigns to", "Assigned", "Dealt"), tuple(rows))


def narrate(play: CombatPlay) -> Iterator[Remark]:
    board = play.board
    for attacker in board.attackers:
        if is_attacking(play, attacker) and facts.is_blocked(play, attacker):
            by = f"by {listing(blockers)}" if (blockers := _fought(play, attacker)) else "though no blocker is left"
            yield Remark(f"{attacker} is blocked {by}.", facts.is_blocked, (attacker,))
            for blocker in (each for each in blockers if not is_declared_on(play, each, attacker)):
                yield Remark(f"{blocker} blocks {attacker} too.", facts.is_blocking, (blocker, attacker))
        elif is_attacking(play, attacker):
            yield from _evasion(play, attacker)
    for (choice, index), places in play.choices.items():
        if choice is facts.order and len(fought := _fought(play, *index)) > 1:
            in_order = ", ".join(sorted(fought, key=places.__getitem__))
            yield Remark(f"{index[0]}'s damage assignment order is {in_order}.", choice, index)
    for step in DAMAGE_STEPS:
        if facts.happens(play, step):
            yield from _changes(play) if step == REGULAR else ()
            present = [name for name in board.permanents if facts.in_combat(play, name, step)]
            strikers = [
                name
                for name in present
                if name in board.creatures and facts.strikes(play, name, step) and _shares(play, name, step)
            ]
            for creature in strikers:
                yield from _assigning(play, creature, step)
            for creature in strikers:
                yield from _dealing(play, creature, step)
            yield from _results(play, present, step)
        elif step == REGULAR:
            yield Remark("There is no regular damage step.", facts.happens, (step,))


def _evasion(play: CombatPlay, attacker: str) -> Iterator[Remark]:
    """Who could not have blocked it, one line to a rule."""
    barred: dict[str, list[str]] = defaultdict(list)
    for blocker in play.board.open_blockers:
        if not facts.may_block(play, blocker, attacker):
            barred[play.decider(facts.may_block, (blocker, attacker)).id].append(blocker)
    for blockers in barred.values():
        who = named_or_counted(blockers, "creatures")
        yield Remark(f"{who} cannot block {attacker}.", facts.may_block, (blockers[0], attacker))


def _changes(play: CombatPlay) -> Iterator[Remark]:
    for name, change in play.board.changes.items():
        if not facts.changes(play, name) or facts.dies(play, name, FIRST):
            continue
        size = f"{facts.current_power(play, name, REGULAR)}/{facts.current_toughness(play, name, REGULAR)}"
        keywords = "" if change.keywords is None else f", with {listing(change.keywords) or 'no keywords'}"
        yield Remark(
            f"{name} is {'removed' if is_removed(play, name) else f'now {size}{keywords}'}.", facts.changes, (name,)
        )
        if facts.dies_of_change(play, name):
            yield Remark(f"{name} dies.", facts.dies_of_change, (name,))
        elif _has_lost_a_strike(play, name):
            yield Remark(f"{name} does not strike again.", facts.strikes, (name, REGULAR), facts.BETWEEN)


def _has_lost_a_strike(play: CombatPlay, creature: str) -> bool:
    is_fighting = facts.in_combat(play, creature, REGULAR) and _shares(play, creature, REGULAR)
    return bool(is_fighting and had(play, creature, DOUBLE_STRIKE) and not facts.strikes(play, creature, REGULAR))


def _assigning(play: CombatPlay, creature: str, step: str) -> Iterator[Remark]:
    board, shares = play.board, _shares(play, creature, step)
    it: tuple[Any, ...] = (creature, step)
    if play.decider(facts.strikes, it).overrides:
        yield Remark(f"{creature} strikes in this step.", facts.strikes, it)
    amount = facts.combat_damage(play, creature, step)
    yield Remark(f"{creature} has {amount or 'no'} damage to assign.", facts.combat_damage, it)
    if not amount:
        return
    if creature in board.handed and facts.is_handed_over(play, *it):
        split = listing(f"{share} to {name}" for name, share in shares.items() if share)
        yield Remark(f"Because of banding, the other player divides it: {split}.", facts.is_handed_over, it)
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
            yield Remark(f"{creature} assigns {share} to {called(recipient)}.", facts.may_assign, hit)
        elif attacks(play, creature, recipient) and _is_held_back(play, *hit):
            why = "past its blockers" if facts.in_combat(play, recipient, step) else f"to {recipient}, which is gone"
            yield Remark(f"{creature} cannot get damage {why}.", facts.may_assign, hit)
    if not any(shares.values()):
        yield Remark(f"{creature} has nothing to assign it to.", facts.may_assign, (creature, next(iter(shares)), step))


def _has_a_choice(play: CombatPlay, creature: str, step: str) -> bool:
    """Whether lethal damage is worth a mention: it has several recipients, or an exception may give it more."""
    if sum(bool(facts.in_combat(play, name, step)) for name in _fought(play, creature)) > 1:
        return True
    onward = (each for each in _shares(play, creature, step) if each not in play.board.creatures)
    return any(play.decider(facts.may_assign, (creature, recipient, step)).overrides for recipient in onward)


def _is_held_back(play: CombatPlay, *hit: str) -> bool:
    return bool(play.decider(facts.may_assign, hit).overrides) and not facts.may_assign(play, *hit)


def _dealing(play: CombatPlay, source: str, step: str) -> Iterator[Remark]:
    it = (source, step)
    for recipient, share in _shares(play, source, step).items():
        hit = (source, recipient, step)
        yield from _modifying(play, share, *hit)
        if not (dealt := facts.damage_dealt(play, *hit)):
            continue
        deals = f"{source} deals {dealt} to {called(recipient)}"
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


def _modifying(play: CombatPlay, share: Num, source: str, recipient: str, step: str) -> Iterator[Remark]:
    """What raises or prevents the damage, in the order in which it applies."""
    hit, first = (source, recipient, step), prevented_first(play, source, recipient, step)
    incoming, dealt = facts.incoming_damage(play, *hit) - first, facts.damage_dealt(play, *hit)
    its_damage = f"{source}'s {share} damage to {called(recipient)}"
    shield = "The player's shield" if recipient == PLAYER else f"{recipient}'s shield"
    if first:
        text = f"{shield} prevents {first} of {source}'s damage before it is raised."
        yield Remark(text, facts.prevention_first, (recipient, step))
        share, its_damage = share - first, f"The other {share - first}"
    if play.board.creatures[source].deals is not None and (raised := facts.raised_damage(play, *hit) - first) != share:
        yield Remark(f"{its_damage} becomes {raised}.", facts.raised_damage, hit)
        share, its_damage = raised, "That damage"
    if incoming != share:
        fate = f"becomes {incoming}" if incoming else "is prevented"
        yield Remark(f"{its_damage} {fate}.", facts.incoming_damage, hit)
    if dealt != incoming and not play.decider(facts.damage_dealt, hit).bookkeeping:
        yield Remark(f"{its_damage} is dealt as {dealt}.", facts.damage_dealt, hit)
    elif dealt != incoming and recipient in play.board.shielded:
        yield Remark(f"{shield} prevents {incoming - dealt} of {source}'s damage.", facts.prevention, (recipient, step))


def _results(play: CombatPlay, present: list[str], step: str) -> Iterator[Remark]:
    board = play.board
    for side in board.sides_with_life:
        gains = any(facts.lifelink_gain(play, creature, step) for creature in board.sides[side])
        if gains or (side == DEFENDER and dealt_to(play, PLAYER, step)):
            yield Remark(f"The {side} is at {facts.life_total(play, side, step)} life.", facts.life_total, (side, step))
    if dealt_to(play, PLAYER, step) and (poison := facts.poison_total(play, step)):
        yield Remark(f"The defender has {poison} poison.", facts.poison_total, (step,))
    for name in board.commanders:
        if facts.damage_dealt(play, name, PLAYER, step):
            text = f"The defender has taken {commander_total(play, name, step)} commander damage from {name}."
            yield Remark(text, facts.incoming_damage, (name, PLAYER, step))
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
