"""When."""

import re
from dataclasses import replace
from functools import partial
from typing import TypeAlias

from cardproof.models.mtg.language.abilities import Trigger
from cardproof.models.mtg.language.effects import Matter
from cardproof.models.mtg.language.phrases import (
    Compare,
    Condition,
    Count,
    Event,
    Every,
    Has,
    Is,
    Measure,
    Ref,
    Related,
    Relation,
    Stands,
    Stat,
    ThatMuch,
    Together,
    Unsettled,
    Who,
)
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.forms import Phrase, form, lazy_form, named_form
from cardproof.models.mtg.text.logic import (
    ATTACKERS,
    CREATURES,
    EVERY_PLAYER,
    YOUR_TURN,
    all_of,
    controlled,
    is_vague,
    narrowed,
    together,
)
from cardproof.models.mtg.text.meanings.conditions import exist
from cardproof.models.mtg.text.meanings.nouns import ONE, Bound, Noun, Nouns
from cardproof.models.mtg.text.meanings.roles import any_among, referred_to
from cardproof.models.mtg.text.scope import Mention, Scope, UnsureError, insist
from cardproof.plugin.writing import translatable

Triggers: TypeAlias = tuple[Trigger, ...]


@form
def second(at: Phrase, first: object, meaning: object) -> object:
    return meaning


@form
def all_triggers(at: Phrase, *parts: Triggers) -> Triggers:
    insist(not at.text.startswith("blocks or becomes blocked by"))  # Its last words are about both.
    # A list of events ends with "or". Otherwise the comma ends the trigger, as before "you draw a card".
    insist(at.says("or", "and") or re.search(r"\bor ", at.text.partition(", ")[2]))
    return tuple(dict.fromkeys(sum(parts, ())))


@form
def at_moment(at: Phrase, triggers: Triggers, holds: Condition) -> Triggers:
    insist(len({each.who for each in triggers}) <= 1 or "while" not in at.text)
    insist(not at.scope.once_a_turn or not any(isinstance(each.who, Every) and not each.once for each in triggers))
    insist(not is_vague(holds))
    return tuple(replace(each, while_=all_of(each.while_, holds)) for each in triggers if holds is not False)


@form
def outside_combat(at: Phrase) -> Condition:
    at.scope.bears_on |= {Matter.SPELLS, Matter.ACTIVATING}
    return False


@form
def while_saddled(at: Phrase) -> Condition:
    return Unsettled(translatable("it is saddled"))


@form
def first_time(at: Phrase) -> Condition:
    at.scope.once_a_turn = True
    return YOUR_TURN if at.says("your") else True


def _whose_turn(at: Phrase) -> Who:
    insist(not at.says("enchanted", "chosen", "next"))
    return Ref.YOU if at.says("your") else Ref.OPPONENT if at.says("opponent", "other") else EVERY_PLAYER


@form
def at_combat(at: Phrase) -> Triggers:
    return (Trigger(Event.BEGINS_COMBAT, _whose_turn(at)),)


@form
def at_end_of_combat(at: Phrase) -> Triggers:
    return (Trigger(Event.ENDS_COMBAT, _whose_turn(at)),)


@form
def at_other_time(at: Phrase) -> Triggers:
    at.scope.bears_on |= {Matter.NEXT_TURN}
    return (Trigger(Event.EARLIER, Ref.YOU if at.says("your") else EVERY_PLAYER),)


@form
def actor(at: Phrase, nouns: Nouns) -> Nouns:
    scope = at.scope
    if nouns.parts[0].word == "it":  # As in "when you cycle ~ or it dies".
        insist(len(nouns.parts) == 1 and "~" in at.sentence)
        nouns = Nouns((Noun(Ref.ITSELF),))
    insist(nouns.is_either or len(nouns.parts) == 1)
    scope.actor = nouns
    if not nouns.parts[0].is_group and nouns.parts[0].who and not scope.is_player(nouns.parts[0].who):
        scope.it = scope.it_before_clause = nouns.parts[0].who
    return nouns


def _party(scope: Scope, nouns: Nouns) -> tuple[Who, bool]:
    """Who they are, and whether they count as one, as in "one or more"."""
    insist(all(each.quantifier in (None, ONE) and not each.is_target for each in nouns.parts))
    scope = replace(scope, mentions=(Mention(Ref.HOST, frozenset()),) if nouns.parts[0].who is Ref.HOST else ())
    return any_among(scope, nouns), any(each.word == "or more" for each in nouns.parts)


def acting(at: Phrase) -> tuple[Who, bool]:
    nouns = at.scope.actor
    if not isinstance(nouns, Nouns):
        raise UnsureError
    return _party(at.scope, nouns)


def _of_things(event: Event, at: Phrase, other: Nouns | None = None, combat: bool | None = None) -> Triggers:
    who, once = acting(at)
    insist(not at.scope.is_player(who) or event is Event.IS_DEALT_DAMAGE)
    if other is None:
        return (Trigger(event, who, once=once, combat=combat),)
    insist(other.is_either or len(other.parts) == 1)
    whom, once_for_others = _party(at.scope, other)
    # Once for each of one party and for all of the other cannot be said.
    insist(not once_for_others or once or not at.scope.is_several(who))
    insist(not once or once_for_others or not at.scope.is_several(whom) or (combat and at.scope.is_player(whom)))
    return (Trigger(event, who, whom, once or once_for_others, combat),)


def acting_player(at: Phrase) -> Who:
    who, _ = acting(at)
    insist(at.scope.is_player(who))
    return who


def _theirs(player: Who, who: Who) -> Who:
    if isinstance(who, Together):
        return together(*(_theirs(player, each) for each in who.parts))
    return who if player == EVERY_PLAYER or who is Ref.ITSELF else narrowed(who, controlled(player))


@form
def attacks(at: Phrase, whom: Who | None) -> Triggers:
    nouns = at.scope.actor
    if isinstance(nouns, Nouns) and isinstance(bound := nouns.parts[0].quantifier, Bound) and bound != ONE:
        fits = ATTACKERS.fits if whom is None else Related(Ref.CANDIDATE, Relation.ATTACKS, whom)
        who = referred_to(at.scope, nouns.only)
        return (Trigger(Event.ATTACKS, who, whom, once=True, while_=exist(at.scope, nouns, fits)),)
    who, once = acting(at)
    if at.scope.is_player(who):
        who, once = _theirs(who, CREATURES), True
    return (Trigger(Event.ATTACKS, who, whom, once),)


@form
def attacks_alone(at: Phrase) -> Triggers:
    (trigger,) = _of_things(Event.ATTACKS, at)
    return (replace(trigger, while_=Compare(Count(ATTACKERS), "==", 1)),)


@form
def attacks_the_leader(at: Phrase) -> Triggers:
    (trigger,) = _of_things(Event.ATTACKS, at)
    leads = Compare(Measure(Stat.LIFE, Ref.DEFENDING_PLAYER), ">=", Measure(Stat.LIFE, Ref.ATTACKING_PLAYER))
    return (replace(trigger, other=EVERY_PLAYER, while_=leads),)


@form
def attacks_with(at: Phrase, whom: Who | None, nouns: Nouns) -> Triggers:
    player, first = acting_player(at), nouns.parts[0]
    if len(nouns.parts) > 1:
        insist(first.who is Ref.ITSELF and not nouns.is_either and player is Ref.YOU and whom is None)
        return _attacks_beside(at, Nouns(nouns.parts[1:]))
    insist(not first.is_target)
    who = _theirs(player, referred_to(at.scope, first))
    fits = ATTACKERS.fits if whom is None else Related(Ref.CANDIDATE, Relation.ATTACKS, whom)
    enough = True if first.quantifier in (None, ONE) else exist(at.scope, nouns, fits)
    return (Trigger(Event.ATTACKS, who, whom, first.is_plural or first.quantifier != ONE, while_=enough),)


@lazy_form
def attack_together(at: Phrase, others: Phrase) -> Triggers:
    at.scope.it = at.scope.it_before_clause = Ref.ITSELF
    return _attacks_beside(at, others.read())


def _attacks_beside(at: Phrase, others: Nouns) -> Triggers:
    insist(all(each.is_other or not each.is_group or "creature" not in each.nouns for each in others.parts))
    return (Trigger(Event.ATTACKS, while_=exist(at.scope, others, ATTACKERS.fits)),)


@form
def goes_unblocked(at: Phrase) -> Triggers:
    (trigger,) = _of_things(Event.GOES_UNBLOCKED, at)
    if not at.says("you"):
        return (trigger,)
    return (replace(trigger, who=narrowed(trigger.who, Related(Ref.CANDIDATE, Relation.ATTACKS, Ref.YOU))),)


def _in_block(event: Event, relation: Relation, at: Phrase, other: Nouns | None) -> Triggers:
    if other is None or other.parts[0].quantifier in (None, ONE):
        return _of_things(event, at, other)
    (trigger,) = _of_things(event, at)
    insist(not at.scope.is_several(trigger.who))
    return (replace(trigger, while_=exist(at.scope, other, Related(trigger.who, relation, Ref.CANDIDATE))),)


blocks = named_form("blocks", partial(_in_block, Event.BLOCKS, Relation.BLOCKS))
becomes_blocked = named_form("becomes_blocked", partial(_in_block, Event.BECOMES_BLOCKED, Relation.IS_BLOCKED_BY))


@form
def meets(at: Phrase, other: Nouns) -> Triggers:
    return blocks(at, other) + becomes_blocked(at, other)


def combat_only(at: Phrase) -> bool | None:
    return True if at.says("combat") else False if at.says("noncombat") else None


def _of_damage(event: Event, at: Phrase, bound: Bound | None, other: Nouns | None) -> Triggers:
    (trigger,) = _of_things(event, at, other, combat_only(at))
    return (replace(trigger, while_=True if bound is None else Compare(ThatMuch(), *bound)),)


named_form("deals_damage", partial(_of_damage, Event.DEALS_DAMAGE))
named_form("is_dealt_damage", partial(_of_damage, Event.IS_DEALT_DAMAGE))


@form
def on_damage_coming(at: Phrase, who: Who) -> Triggers:
    return (Trigger(Event.IS_DEALT_DAMAGE, who, combat=combat_only(at)),)


@form
def dies(at: Phrase) -> Triggers:
    """A permanent is taken to be owned by its controller."""
    (trigger,) = _of_things(Event.DIES, at)
    owner = Ref.YOU if at.says("your") else Ref.OPPONENT if at.says("opponent") else EVERY_PLAYER
    return (replace(trigger, who=_theirs(owner, trigger.who)),)


@form
def dies_or_is_milled(at: Phrase) -> Triggers:
    insist(acting(at)[0] in (Ref.ITSELF, Ref.HOST))
    return _of_things(Event.DIES, at)


@form
def is_exiled(at: Phrase) -> Triggers:
    """Leaving does not say where to."""
    at.scope.is_wide = True
    return _of_things(Event.LEAVES, at)


@form
def leaves(at: Phrase) -> Triggers:
    at.scope.is_wide |= at.says("without")
    return _of_things(Event.LEAVES, at)


@form
def enters(at: Phrase) -> Triggers:
    (trigger,) = _of_things(Event.ENTERS, at)
    player = Ref.OPPONENT if at.says("opponent") else Ref.YOU if at.says("your") else EVERY_PLAYER
    return (replace(trigger, who=_theirs(player, trigger.who)),)


@form
def enters_from_graveyard(at: Phrase) -> Triggers:
    """In a combat it can enter from nowhere else, though a token can."""
    (trigger,) = _of_things(Event.ENTERS, at)
    at.scope.is_wide |= trigger.who is not Ref.ITSELF
    return (trigger,)


named_form("becomes_tapped", partial(_of_things, Event.BECOMES_TAPPED))
named_form("is_sacrificed", partial(_of_things, Event.IS_SACRIFICED))


def _done_to(event: Event, at: Phrase, nouns: Nouns) -> Triggers:
    insist(nouns.is_either or len(nouns.parts) == 1)
    who, once = _party(at.scope, nouns)
    return (Trigger(event, _theirs(acting_player(at), who), once=once),)


named_form("sacrifices", partial(_done_to, Event.IS_SACRIFICED))


@form
def creates_tokens(at: Phrase, nouns: Nouns) -> Triggers:
    (trigger,) = _done_to(Event.ENTERS, at, nouns)
    return (replace(trigger, who=narrowed(trigger.who, Is(Ref.CANDIDATE, "token"))),)


@form
def creates_or_sacrifices(at: Phrase, nouns: Nouns) -> Triggers:
    return creates_tokens(at, nouns) + _done_to(Event.IS_SACRIFICED, at, nouns)


@form
def on_tokens_coming(at: Phrase) -> Triggers:
    at.scope.is_wide = True
    return (Trigger(Event.ENTERS, Every(Is(Ref.CANDIDATE, "token"))),)


@form
def life_changes(at: Phrase) -> Triggers:
    events = [(Event.GAINS_LIFE, "gains"), (Event.LOSES_LIFE, "loses")]
    return tuple(Trigger(event, acting_player(at)) for event, word in events if at.says(word))


@form
def runs_out_of(at: Phrase, nouns: Nouns) -> Triggers:
    """A state trigger (603.8). It has not fired so far, so only something's leaving can set it off."""
    who = _theirs(acting_player(at), referred_to(at.scope, nouns.only))
    insist(not found_in(who, Compare) and not found_in(who, Stands) and not found_in(who, Has))
    at.scope.needs += (Compare(Count(who), "==", 0),)
    return (Trigger(Event.LEAVES, who, once=True),)
