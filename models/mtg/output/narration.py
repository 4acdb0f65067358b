"""A replayed combat in words. Every value read here is plain."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any

from cardproof.models.mtg import facts, fields
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.counter_attack import lethal_back
from cardproof.models.mtg.facts import DAMAGE
from cardproof.models.mtg.glossary import Term
from cardproof.models.mtg.keywords import DOUBLE_STRIKE
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.rules.characteristics import (
    current_power,
    current_toughness,
    has,
)
from cardproof.models.mtg.rules.phrases import (
    assigned,
    assigned_by_others,
    attacks,
    fights,
    is_attacking,
    is_declared_on,
    prevented_first,
    reaches,
)
from cardproof.models.mtg.rules.steps import commander_total, dealt_to, is_removed
from cardproof.models.mtg.table import Card
from cardproof.models.mtg.words import ATTACKER, ATTACKING_PLAYER, DAMAGE_STEPS, DEFENDER, FIRST, PLAYER, REGULAR
from cardproof.plugin import Decision, Num
from cardproof.plugin.writing import Message, Remark, Table, Text, translated


def summarise(play: CombatPlay) -> Message:
    first, regular = (dealt_to(play, PLAYER, step) for step in DAMAGE_STEPS)
    if first + regular and facts.happens(play, FIRST) and facts.happens(play, REGULAR):
        clauses = [say("player_takes_twice", damage=first + regular, first=first, regular=regular)]
    else:
        clauses = [say("player_takes", damage=first + regular)]
    if poison := fields.poison(play):
        clauses.append(say("player_gets_poison", poison=poison))
    if fields.lethal(play):
        clauses.append(say("player_loses", early=fields.lethal_early(play)))
    abilities = play.board.abilities
    permanents = [it for it, card in abilities.cards.items() if can_die(card)] if abilities else play.board.permanents
    deaths = say("deaths", dead=[name for name in permanents if fields.is_dead(play, name)])
    result = say("result", player=clauses, deaths=deaths)
    back = [say("lethal_back", attackers=play.board.counter_attack.attackers_after(play))] if lethal_back(play) else []
    if not abilities:
        return say("summary", sentences=[*_open_attacks(play), *_open_blocks(play), result, *back])
    from cardproof.models.mtg.output import casting, stack

    early, after_attacks, late = casting.around_the_declarations(play)
    back += casting.in_the_counter_attack(play)
    moves = [*early, *_open_attacks(play), *after_attacks, *_open_blocks(play), *late, *stack.decisions_in(play)]
    return say(
        "summary", sentences=[*moves, result, *stack.ending_of(play), *back, *casting.of_what_could_be_held(play)]
    )


def can_die(card: Card) -> bool:
    """Players say so only of these."""
    return not card.qualities.isdisjoint({"creature", "planeswalker"})


def _open_attacks(play: CombatPlay) -> Iterator[Message]:
    board = play.board
    if choosing := [
        name for name in board.open_attackers if name in board.stated[ATTACKER] or is_attacking(play, name)
    ]:
        going = {to: [name for name in choosing if attacks(play, name, to)] for to in (PLAYER, *board.planeswalkers)}
        clauses = [
            say("go_attacking", attackers=names, target=recipient_called(to)) for to, names in going.items() if names
        ]
        if staying := [name for name in choosing if not is_attacking(play, name)]:
            clauses.append(say("stay_home", attackers=staying))
        yield say("attack_declared", clauses=clauses)


def _open_blocks(play: CombatPlay) -> Iterator[Message]:
    if play.board.open_blockers:
        fought = {name: _fought(play, name) for name in play.board.open_blockers}
        blocks = [say("blocks", blocker=name, attackers=attackers) for name, attackers in fought.items() if attackers]
        has_others = any(_fought(play, name) for name in play.board.blockers)
        yield say("no_other_block") if has_others and not blocks else say("blocks_declared", blocks=blocks)


def recipient_called(recipient: str) -> Text:
    if recipient == ATTACKING_PLAYER:
        return say("the_side", side=ATTACKER)
    return say("the_player") if recipient == PLAYER else recipient


def _fought(play: CombatPlay, creature: str) -> list[str]:
    return [each for each in play.board.opponents[creature] if fights(play, creature, each)]


def _shares(play: CombatPlay, creature: str, step: str) -> dict[str, Num]:
    recipients = (each for each in play.board.recipients[creature] if reaches(play, creature, each))
    return {each: assigned(play, creature, each, step) for each in recipients}


def tabulate(play: CombatPlay) -> Table:
    rows = [
        (
            translated(DAMAGE[step], "step"),
            source,
            recipient_called(recipient),
            share,
            facts.damage_dealt(play, source, recipient, step),
        )
        for step in DAMAGE_STEPS
        for source in play.board.creatures
        for recipient, share in _shares(play, source, step).items()
        if share
    ]
    who = say("column_step"), say("column_creature"), say("column_recipient")
    return Table.worded((*who, say("column_assigned"), say("column_dealt")), rows)


def narrate(play: CombatPlay) -> Iterator[Remark]:
    if not play.board.abilities:
        return _combat(play)

    from cardproof.models.mtg.output import stack

    return stack.with_abilities(play, _combat(play), _dealing)


def _combat(play: CombatPlay) -> Iterator[Remark]:
    board = play.board
    for attacker in board.attackers:
        if is_attacking(play, attacker) and facts.is_blocked(play, attacker):
            blockers = _fought(play, attacker)
            yield Remark(say("is_blocked", attacker=attacker, blockers=blockers), facts.is_blocked, (attacker,))
            for blocker in (each for each in blockers if not is_declared_on(play, each, attacker)):
                too = say("blocks_too", blocker=blocker, attacker=attacker)
                yield Remark(too, facts.is_blocking, (blocker, attacker))
        elif is_attacking(play, attacker):
            yield from _evasion(play, attacker)
    for (choice, index), places in play.choices.items():
        if choice is facts.order and len(fought := _fought(play, index[0])) > 1:
            yield Remark(say("order", creature=index[0], order=sorted(fought, key=places.__getitem__)), choice, index)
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
            yield Remark(say("no_regular_step"), facts.happens, (step,))


def _evasion(play: CombatPlay, attacker: str) -> Iterator[Remark]:
    """Who could not have blocked it, one line to a rule."""
    barred: dict[str, list[str]] = defaultdict(list)
    for blocker in play.board.open_blockers:
        if not facts.may_block(play, blocker, attacker):
            barred[play.decider(facts.may_block, (blocker, attacker)).id].append(blocker)
    for blockers in barred.values():
        yield Remark(
            say("cannot_block", blockers=blockers, attacker=attacker), facts.may_block, (blockers[0], attacker)
        )


def _changes(play: CombatPlay) -> Iterator[Remark]:
    for name, change in play.board.changes.items():
        if not facts.changes(play, name) or facts.dies(play, name, FIRST):
            continue
        yield Remark(_changed(play, name, change.keywords), facts.changes, (name,))
        if facts.dies_of_change(play, name):
            yield Remark(say("dies", name=name), facts.dies_of_change, (name,))
        elif _has_lost_a_strike(play, name):
            yield Remark(say("strikes_no_more", name=name), facts.strikes, (name, REGULAR), facts.BETWEEN)


def _changed(play: CombatPlay, name: str, keywords: Iterable[str] | None) -> Message:
    if is_removed(play, name):
        return say("is_removed", name=name)
    power, toughness = current_power(play, name, REGULAR), current_toughness(play, name, REGULAR)
    if keywords is None:
        return say("is_now", name=name, power=power, toughness=toughness)
    return say("is_now_with", name=name, power=power, toughness=toughness, keywords=[*map(Term, keywords)])


def _has_lost_a_strike(play: CombatPlay, creature: str) -> bool:
    is_fighting = facts.in_combat(play, creature, REGULAR) and _shares(play, creature, REGULAR)
    return bool(
        is_fighting and has(play, creature, DOUBLE_STRIKE, FIRST) and not facts.strikes(play, creature, REGULAR)
    )


def _assigning(play: CombatPlay, creature: str, step: str) -> Iterator[Remark]:
    board, shares = play.board, _shares(play, creature, step)
    it: tuple[Any, ...] = (creature, step)
    if play.decider(facts.strikes, it).overrides:
        yield Remark(say("strikes", creature=creature), facts.strikes, it)
    amount = facts.combat_damage(play, creature, step)
    yield Remark(say("has_damage", creature=creature, amount=amount), facts.combat_damage, it)
    if not amount:
        return
    if creature in board.handed and facts.is_handed_over(play, *it):
        split = [say("share", share=share, recipient=name) for name, share in shares.items() if share]
        yield Remark(say("handed_over", shares=split), facts.is_handed_over, it)
        return
    for recipient in shares if _has_a_choice(play, creature, step) else ():
        hit = (creature, recipient, step)
        if recipient != PLAYER and facts.in_combat(play, recipient, step):
            lethal, others = facts.lethal_damage(play, *hit), assigned_by_others(play, *hit)
            line = say("lethal_damage", recipient=recipient, lethal=lethal, others=others)
            yield Remark(line, facts.lethal_damage, hit)
    for recipient, share in shares.items():
        hit = (creature, recipient, step)
        if share:
            line = say("assigns", creature=creature, share=share, recipient=recipient_called(recipient))
            yield Remark(line, facts.may_assign, hit)
        elif attacks(play, creature, recipient) and _is_held_back(play, *hit):
            is_there = facts.in_combat(play, recipient, step)
            line = say("held_back" if is_there else "recipient_is_gone", creature=creature, recipient=recipient)
            yield Remark(line, facts.may_assign, hit)
    if not any(shares.values()):
        yield Remark(say("no_recipient", creature=creature), facts.may_assign, (creature, next(iter(shares)), step))


def _has_a_choice(play: CombatPlay, creature: str, step: str) -> bool:
    """Whether lethal damage is worth a mention: it has several recipients, or an exception may give it more."""
    if sum(bool(facts.in_combat(play, name, step)) for name in _fought(play, creature)) > 1:
        return True
    onward = (each for each in _shares(play, creature, step) if each not in play.board.creatures)
    return any(play.decider(facts.may_assign, (creature, recipient, step)).overrides for recipient in onward)


def is_forced(play: CombatPlay, assigning: Decision) -> bool:
    """The creature's damage has only one place to go."""
    creature, step = assigning.index[:2]
    present = (each for each in _shares(play, creature, step) if each == PLAYER or facts.in_combat(play, each, step))
    return sum(bool(facts.may_assign(play, creature, each, step)) for each in present) <= 1


def _is_held_back(play: CombatPlay, *hit: str) -> bool:
    return bool(play.decider(facts.may_assign, hit).overrides) and not facts.may_assign(play, *hit)


def _dealing(play: CombatPlay, source: str, step: str) -> Iterator[Remark]:
    it = (source, step)
    for recipient, share in _shares(play, source, step).items():
        hit = (source, recipient, step)
        yield from _modifying(play, share, *hit)
        if not (dealt := facts.damage_dealt(play, *hit)):
            continue
        whom = recipient_called(recipient)
        if recipient == PLAYER and facts.deals_poison(play, *it):
            yield Remark(say("deals_poison", source=source, amount=dealt, recipient=whom), facts.deals_poison, it)
        elif recipient in play.board.creatures and facts.deals_counters(play, *it):
            yield Remark(say("deals_counters", source=source, amount=dealt, recipient=whom), facts.deals_counters, it)
        else:
            yield Remark(say("deals", source=source, amount=dealt, recipient=whom), facts.incoming_damage, hit)
        if recipient == PLAYER and step in DAMAGE_STEPS and (poison := facts.toxic_poison(play, *it)):
            yield Remark(say("toxic", source=source, poison=poison), facts.toxic_poison, it)
    if gain := facts.lifelink_gain(play, *it):
        yield Remark(
            say("lifelink", source=source, side=play.board.side_of(source), gain=gain), facts.lifelink_gain, it
        )


def _modifying(play: CombatPlay, share: Num, source: str, recipient: str, step: str) -> Iterator[Remark]:
    """What raises or prevents the damage, in the order in which it applies."""
    hit, first = (source, recipient, step), prevented_first(play, source, recipient, step)
    incoming, dealt = facts.incoming_damage(play, *hit) - first, facts.damage_dealt(play, *hit)
    its_damage = say("its_damage", source=source, share=share, recipient=recipient_called(recipient))
    shield = say("shield", recipient=recipient)
    if first:
        line = say("prevents_first", shield=shield, amount=first, source=source)
        yield Remark(line, facts.prevention_first, (recipient, step))
        share, its_damage = share - first, say("other_damage", share=share - first)
    if source in play.board.raising and (raised := facts.raised_damage(play, *hit) - first) != share:
        yield Remark(say("becomes", damage=its_damage, amount=raised), facts.raised_damage, hit)
        share, its_damage = raised, say("that_damage")
    if incoming != share:
        fate = (
            say("becomes", damage=its_damage, amount=incoming) if incoming else say("is_prevented", damage=its_damage)
        )
        yield Remark(fate, facts.incoming_damage, hit)
    if dealt != incoming and not play.decider(facts.damage_dealt, hit).bookkeeping:
        yield Remark(say("is_dealt_as", damage=its_damage, amount=dealt), facts.damage_dealt, hit)
    elif dealt != incoming and recipient in play.board.shielded:
        line = say("prevents", shield=shield, amount=incoming - dealt, source=source)
        yield Remark(line, facts.prevention, (recipient, step))


def _results(play: CombatPlay, present: list[str], step: str) -> Iterator[Remark]:
    board = play.board
    for side in board.sides_with_life:
        gains = any(facts.lifelink_gain(play, creature, step) for creature in board.sides[side])
        if gains or (side == DEFENDER and dealt_to(play, PLAYER, step)):
            line = say("life_total", side=side, life=facts.life_total(play, side, step))
            yield Remark(line, facts.life_total, (side, step))
    if dealt_to(play, PLAYER, step) and (poison := facts.poison_total(play, step)):
        yield Remark(say("poison_total", poison=poison), facts.poison_total, (step,))
    for name in board.commanders:
        if name in board.contenders and facts.damage_dealt(play, name, PLAYER, step):
            line = say("commander_total", damage=commander_total.after(DAMAGE[step])(play, name), name=name)
            yield Remark(line, facts.incoming_damage, (name, PLAYER, step))
    for name in present:
        it = (name, step)
        if facts.dies(play, *it):
            yield from () if board.abilities else [Remark(say("dies", name=name), facts.dies, it)]
        elif dealt_to(play, name, step) and name in board.planeswalkers:
            yield Remark(say("keeps_loyalty", name=name, loyalty=facts.loyalty_left(play, *it)), facts.dies, it)
        elif dealt_to(play, name, step):
            yield Remark(_survives(play, name, step), facts.dies, it)
    if facts.defender_loses(play, step):
        yield Remark(say("defender_loses"), facts.defender_loses, (step,))


def _survives(play: CombatPlay, name: str, step: str) -> Message:
    marked = facts.marked_damage(play, name, step)
    if counters := facts.new_counters(play, name, step):
        toughness = current_toughness(play, name, step) - counters
        return say("survives_shrunk", name=name, marked=marked, toughness=toughness)
    return say("survives", name=name, marked=marked)
