"""Spells on the stack: countering them, and the triggers on casting and targeting."""

from cardproof.models.mtg.language.abilities import Target, Trigger
from cardproof.models.mtg.language.effects import CounterSpell, Matter
from cardproof.models.mtg.language.phrases import (
    Condition,
    Counters,
    Event,
    Every,
    Has,
    Is,
    Ref,
    Related,
    Relation,
    Stands,
    Stat,
    Where,
    Who,
)
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.forms import Phrase, form
from cardproof.models.mtg.text.logic import all_of, controlled, speaks_of
from cardproof.models.mtg.text.meanings.asides import bearing_on
from cardproof.models.mtg.text.meanings.clauses import once
from cardproof.models.mtg.text.meanings.descriptions import Description, fitting
from cardproof.models.mtg.text.meanings.roles import doer
from cardproof.models.mtg.text.meanings.triggers import Triggers, acting, acting_player
from cardproof.models.mtg.text.scope import Effects, insist

IS_SPELL = Is(Ref.CANDIDATE, "spell")


@form
def spell(at: Phrase, kind: Description | None, narrowed_by: tuple[Condition, ...]) -> Condition:
    """A spell has colours, types, a mana value and a controller, and nothing else that can be asked about."""
    fits = all_of(True if kind is None else fitting(kind), IS_SPELL, *narrowed_by)
    insist(not any(found_in(fits, each) for each in (Stands, Has, Counters)))
    insist(all(each.relation is Relation.IS_CONTROLLED_BY for each in found_in(fits, Related)))
    insist(not speaks_of(fits, Stat.POWER, Stat.TOUGHNESS, Is(Ref.CANDIDATE, "permanent")))
    insist(not speaks_of(fits, Is(Ref.CANDIDATE, "adventure"), Is(Ref.CANDIDATE, "omen")))
    return fits


@form
def counters_spell(at: Phrase, fits: Condition) -> Effects:
    insist(not at.scope.vaguely)
    doer(at)
    picked = at.scope.pick(Target(fits, where=Where.STACK))
    at.scope.mention(picked, frozenset({"spell"}))
    return once(at, CounterSpell(picked))


def _spells_in(at: Phrase) -> list[Who]:
    return [each.who for each in at.scope.mentions if "spell" in each.nouns]


@form
def counters_it(at: Phrase) -> Effects:
    insist(not at.scope.vaguely and len(_spells_in(at)) == 1)
    return once(at, CounterSpell(*_spells_in(at)))


@form
def counters_some_spell(at: Phrase) -> Effects:
    insist(at.scope.vaguely or (at.says("that") and not _spells_in(at)))
    return bearing_on([Matter.SPELLS], at)


@form
def casts_a_spell(at: Phrase, fits: Condition) -> Triggers:
    """What makes a copy is never played, and is listed itself."""
    return (Trigger(Event.CASTS, acting_player(at), Every(fits, where=Where.ANYWHERE)),)


@form
def casts_at_it(at: Phrase, fits: Condition) -> Triggers:
    insist(acting_player(at) is Ref.YOU)
    return (Trigger(Event.BECOMES_TARGET, other=Every(all_of(fits, controlled(Ref.YOU)), where=Where.ANYWHERE)),)


@form
def targeted_by_a_spell(at: Phrase, fits: Condition) -> Triggers:
    who, is_once = acting(at)
    return (Trigger(Event.BECOMES_TARGET, who, Every(fits, where=Where.ANYWHERE), is_once),)


@form
def targeted(at: Phrase, narrowed_by: tuple[Condition, ...]) -> Triggers:
    insist(all(each in (controlled(Ref.YOU), controlled(Ref.OPPONENT)) for each in narrowed_by))
    return targeted_by_a_spell(at, all_of(*narrowed_by))
