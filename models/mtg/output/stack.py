"""What abilities did in a replayed combat, in words. Every value read here is plain."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from cardproof.models.mtg import facts as combat
from cardproof.models.mtg import fields, givens
from cardproof.models.mtg.abilities.outlining import parties
from cardproof.models.mtg.abilities.parts import Deed, Held, Slot
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.glossary import Term, term
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.phrases import Every
from cardproof.models.mtg.output import casting
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.output.narration import can_die
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.characteristics import power_now, stated_size, toughness_now
from cardproof.models.mtg.rules.whole_board import course, facts, leaving, resolving, state
from cardproof.models.mtg.rules.whole_board.binding import OnTheStack, action_taken, amount_for, befalls
from cardproof.models.mtg.rules.whole_board.facts import CHOICE, MADE, MODE, SIZES, YES
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.words import ATTACKER, DEFENDER, PLAYER
from cardproof.plugin.writing import Message, Remark, Text, capitalised

Dealing = Callable[[CombatPlay, str, str], Iterable[Remark]]
"""Tells of one source's damage in a step."""


def with_abilities(play: CombatPlay, of_combat: Iterable[Remark], dealing: Dealing) -> Iterator[Remark]:
    """In each step: what has changed, what combat itself does, and then who leaves."""
    assert play.course
    by_step: dict[str, list[Remark]] = {}
    for each in of_combat:
        by_step.setdefault(each.step or each.subject.step_of(each.at), []).append(each)
    teller = _Teller(dealing)
    for visit in play.course.path():
        moment, step = play.course.at(visit), visit.step
        is_played = play.rules.steps.is_played(moment, step)
        before = list(teller.changes(moment)) if is_played else []
        after = list(teller.events(moment)) if is_played else []
        for remarks, is_its_own in ((before, True), (by_step.get(step, ()), False), (after, True)):
            yield from (each._replace(at=(*each.at, visit)) if is_its_own else each for each in remarks)


def decisions_in(play: CombatPlay) -> Iterator[Message]:
    """Those about triggers, but for their order."""
    for (choice, index), options in play.choices.items():
        if choice in (facts.aim, facts.pick) and options[MADE]:
            things = [_called(each) for option, each in options.items() if each and option not in (MADE, MODE)]
            slot = index[0] if choice is facts.aim else index[0].slot
            if MODE in options:
                yield say("takes_mode", name=slot.name, mode=options[MODE])
            if things:
                yield say("aims" if choice is facts.aim else "picks", name=slot.name, things=things)
        elif choice is facts.consent and options[MADE]:
            yield say("consents", side=index[1], name=index[0].slot.name, does=options[YES])


def ending_of(play: CombatPlay) -> Iterator[Message]:
    """What abilities have added to the damage and the deaths."""
    now, board = Now(play), play.board
    dead = {name: steps.is_dead(play, name) for name in now.table.permanents}
    if buried := [name for name, card in now.cards.items() if not can_die(card) and fields.is_dead(play, name)]:
        yield say("are_buried", things=buried)
    gone = [name for name, has_died in dead.items() if not (has_died or now.is_present(name))]
    if in_hand := [name for name in gone if _goes_to_hand(play, name)]:
        yield say("are_in_hand", gone=in_hand)
    if elsewhere := [name for name in gone if name not in in_hand]:
        yield say("are_gone", gone=elsewhere)
    if back := [name for name, has_died in dead.items() if has_died and now.is_present(name)]:
        yield say("are_back", back=back)
    by_combat = {ATTACKER: 0, DEFENDER: steps.damage_taken(play, PLAYER)}
    lives = {side: steps.life(play, side) for side in board.sides_with_life}
    if any(life != givens.starting_life(play, side) - by_combat[side] for side, life in lives.items()):
        yield say("lives_at_the_end", lives=[say("life_of", life=life, side=side) for side, life in lives.items()])
    if now.has_attacker_lost():
        yield say("attacker_loses")


def _goes_to_hand(play: CombatPlay, name: str) -> bool:
    assert play.course
    moments = (play.course.at(each) for each in play.course.path() if each.step in course.LEAVING)
    is_a_card = "token" not in Now(play).cards[name].qualities
    return is_a_card and any(leaving.is_removed_by(each, name, do.Way.TO_HAND) for each in moments)


def _called(thing: str) -> Text:
    return say("the_side", side=thing) if thing in SIDES else thing


class _Teller:
    def __init__(self, dealing: Dealing) -> None:
        self._dealing = dealing
        self._reach: dict[Held, list[str]] = {}
        self._sizes: dict[str, tuple[Any, Any]] = {}

    def changes(self, play: CombatPlay) -> Iterator[Remark]:
        now = Now(play)
        reach: dict[Held, dict[str, None]] = {each.held: {} for each in now.all.effects if not each.deed}
        is_general = {each.held for each in now.all.effects if _is_general(each.effect)}
        for each in (each for each in now.all.effects if not each.deed):
            reach[each.held] |= {thing: None for thing in each.who if facts.applies(play, each, thing)}
        for held, things in reach.items():
            was, self._reach[held] = self._reach.get(held, []), list(things)
            begun = [each for each in things if each not in was]
            ended = [each for each in was if each not in things and (each in SIDES or now.is_present(each))]
            if held in is_general:
                has_changed = bool(was) != bool(things)
                lines = [say("holds" if things else "holds_no_more", line=_line_of(held))] if has_changed else []
            else:
                lines = [
                    say(
                        "applies" if each is begun else "applies_no_more",
                        line=_line_of(held),
                        things=[*map(_called, each)],
                    )
                    for each in (begun, ended)
                    if each
                ]
            yield from (_citing(held, line) for line in lines)
        for name in filter(now.is_present, play.board.creatures):
            size = power_now(play, name), toughness_now(play, name)
            if size != self._sizes.get(name, tuple(stated_size(play, name, which) for which in SIZES)):
                yield Remark(say("is_now", name=name, power=size[0], toughness=size[1]), facts.size, (name, SIZES[0]))
            self._sizes[name] = size

    def events(self, play: CombatPlay) -> Iterator[Remark]:
        now, step = Now(play), str(play.step)
        slots = now.all.plans[course.WINDOW_OF[step]].slots if step in course.WINDOW_OF else []
        if step in course.PUTTING:
            put = (each for each in slots if not each.action and facts.is_put(play, each))
            for slot in sorted(put, key=lambda each: state.height.after(step)(play, each)):
                yield from _triggering(play, slot)
        if action := action_taken(play):
            yield _citing(action.held, casting.announced(play, action))
        if step in course.RESOLVING:
            for slot in (each for each in slots if resolving.is_on_top(play, each)):
                yield from self._resolving(play, slot)
        if step in course.LEAVING:
            yield from _leaving(play)
        if step in course.CHECKING and combat.defender_loses(play, step):
            yield Remark(say("defender_loses"), combat.defender_loses, (step,))
        if step in course.CHECKING and state.has_attacker_lost.after(step)(play):
            yield Remark(say("attacker_loses"), facts.attacker_loses, ())

    def _resolving(self, play: CombatPlay, slot: Slot) -> Iterator[Remark]:
        step = str(play.step)
        if not facts.resolves(play, slot):
            yield Remark(
                say("spell_does_not_resolve" if _is_a_spell(slot) else "does_not_resolve", name=slot.held.holder),
                facts.resolves,
                (slot,),
            )
            return
        for deed in (each for each in slot.deeds if facts.is_done(play, each)):
            yield from (_citing(slot.held, line) for line in _done(play, deed))
        for source in (each for side in SIDES for each in play.board.dealers[side]):
            yield from self._dealing(play, source, step)
        for side in play.board.sides_with_life:
            if (life := combat.life_total(play, side, step)) != steps.life(play, side):
                yield Remark(say("life_total", side=side, life=life), combat.life_total, (side, step))


def _is_a_spell(slot: Slot) -> bool:
    return slot.action is not None and slot.action.is_a_spell


def _is_general(effect: do.Continuous) -> bool:
    """It is a rule about pairs or about anything, so that a list of those that it applies to would mislead."""
    who, whom = parties(effect)
    return who is None or (isinstance(who, Every) and whom is not None)


def _line_of(held: Held) -> str:
    """Text is quoted as it is, but a keyword has a name in each language."""
    line = held.ability.line
    return capitalised(term(held.keyword)) if held.keyword and line == capitalised(held.keyword) else line


def _citing(held: Held, line: Text) -> Remark:
    return Remark(line, facts.size, (held.holder, SIZES[0]), source=held.origin.holder)


def _triggering(play: CombatPlay, slot: Slot) -> Iterator[Remark]:
    now = OnTheStack(play, slot)
    targets = [_called(it) for place in slot.targets for it in slot.options[place] if now.is_picked(slot, place, it)]
    yield _citing(slot.held, say("triggers", name=slot.held.holder, line=_line_of(slot.held), things=targets))


def _done(play: CombatPlay, deed: Deed) -> Iterator[Message]:
    instruction = deed.instruction
    match instruction:
        case do.May() if deed.who:
            asked = ((side, facts.consent(play, deed, side, str(play.step))) for side in deed.who)
            yield from (
                say("consents", side=side, name=deed.slot.held.holder, does=it[YES]) for side, it in asked if it[MADE]
            )
        case do.Enter() | do.Attach():
            is_on = state.is_on.after(str(play.step))
            yield from [say("enters", name=deed.slot.held.holder, is_attacking=False)] * isinstance(
                instruction, do.Enter
            )
            worn = (each for each in deed.who if isinstance(instruction, do.Enter) or befalls(play, deed, each))
            yield from (
                say("is_attached", name=it, host=host) for it in worn for host in deed.whom if is_on(play, it, host)
            )
        case do.OneOf():
            yield say("picks", name=deed.slot.held.holder, things=[facts.pick(play, deed, str(play.step))[CHOICE]])
        case do.CounterSpell():
            for slot in (each for each in Now(play).all.slots if resolving.is_countered(play, each)):
                yield say("is_countered" if _is_a_spell(slot) else "ability_is_countered", name=slot.held.holder)
        case do.Create():
            made = [each for each in deed.who if leaving.is_made(play, each)]
            yield from (say("enters", name=each, is_attacking=instruction.attacking) for each in made)
        case do.Return():
            back = (each for each in deed.who if dict(leaving.returns(play, each))[deed])
            yield from (say("returns", name=each, counters=[*map(Term, instruction.counters)]) for each in back)
        case do.Lasting(effect) if parties(effect)[0] is None:
            yield say("holds", line=_line_of(deed.slot.held))
        case do.Aside(words):
            yield say("aside", words=words)
        case do.Damage() | do.Fight() | do.Remove():
            pass  # the rules of damage, and of leaving, tell of these
        case _:
            yield from (_befallen(play, deed, each) for each in deed.who if befalls(play, deed, each))


def _befallen(play: CombatPlay, deed: Deed, thing: str) -> Message:
    name = _called(thing)
    match instruction := deed.instruction:
        case do.Lasting(do.Boost() as boost):
            power, toughness = (amount_for(play, deed, each, thing) for each in (boost.power, boost.toughness))
            return say("gets", creature=name, power=power, toughness=toughness)
        case do.Lasting(do.Grant(_, keyword)):
            return say("gains_keyword", creature=name, keyword=Term(keyword))
        case do.PutCounters() | do.RemoveCounters():
            is_put, number = isinstance(instruction, do.PutCounters), amount_for(play, deed, instruction.amount, thing)
            return say(
                "gets_counters" if is_put else "loses_counters", name=name, kind=Term(instruction.kind), number=number
            )
        case do.GainLife(_, amount):
            return say("gains_life", side=thing, amount=amount_for(play, deed, amount, thing))
        case do.LoseLife(_, amount):
            return say("loses_life", side=thing, amount=amount_for(play, deed, amount, thing))
        case do.Poison(_, amount):
            return say("gets_poison", side=thing, amount=amount_for(play, deed, amount, thing))
        case do.Alter(_, change):
            return say("is_altered", name=name, change=change.name.lower())
        case do.Shield(_, amount):
            return say("gets_a_shield", name=name, amount=amount_for(play, deed, amount, thing))
        case do.LoseGame():
            return say("attacker_loses" if thing == ATTACKER else "defender_loses")
    return say("applies", line=_line_of(deed.slot.held), things=[name])


def _leaving(play: CombatPlay) -> Iterator[Remark]:
    now, step = Now(play), str(play.step)
    for name in now.cards:
        if leaving.dies(play, name):
            is_of_damage = step not in course.RESOLVING and name in play.board.permanents
            fact, index = (combat.dies, (name, course.label_of(step))) if is_of_damage else (facts.leaves, (name,))
            yield Remark(
                say("dies", name=name) if can_die(now.cards[name]) else say("are_buried", things=[name]), fact, index
            )
        elif leaving.leaves(play, name):
            way = next((each for each in do.Way if leaving.is_removed_by(play, name, each)), do.Way.EXILE)
            yield Remark(say("leaves", name=name, way=way.name.lower()), facts.leaves, (name,))
        elif now.is_present(name) and leaving.is_saved(now, name):
            yield Remark(
                say("regenerates" if leaving.regenerates(now, name) else "is_saved", name=name), facts.leaves, (name,)
            )
