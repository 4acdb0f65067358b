"""What is done once: life, tapping and leaving the battlefield."""

import re
from dataclasses import replace

from cardproof.models.mtg.language.effects import (
    Alter,
    Aside,
    Attach,
    Change,
    GainLife,
    Grant,
    If,
    Impose,
    LoseGame,
    LoseLife,
    May,
    PayMana,
    Poison,
    PutCounters,
    Remove,
    Return,
    Trait,
    Unknown,
    Unplayed,
    Way,
)
from cardproof.models.mtg.language.phrases import (
    Amount,
    Compare,
    ControllerOf,
    Count,
    Counters,
    Event,
    Every,
    Half,
    Is,
    Measure,
    Picked,
    Ref,
    Stat,
    ThatMuch,
    Together,
    Unsettled,
    Who,
)
from cardproof.models.mtg.text.forms import Phrase, form, lazy_form
from cardproof.models.mtg.text.logic import (
    EVERY_PLAYER,
    IS_PLAYER,
    any_of,
    controlled,
    narrowed,
    said_of,
    speaks_of,
    together,
)
from cardproof.models.mtg.text.meanings.amounts import variable
from cardproof.models.mtg.text.meanings.clauses import holding, once
from cardproof.models.mtg.text.meanings.counters import Heaps, is_plain_counter
from cardproof.models.mtg.text.meanings.nouns import Nouns
from cardproof.models.mtg.text.meanings.roles import acted_on, as_one, doer, thing
from cardproof.models.mtg.text.meanings.traits import chosen_among
from cardproof.models.mtg.text.scope import Duration, Effects, Elsewhere, UnsureError, insist


@form
def life_by(at: Phrase, amount: Amount) -> Effects:
    scope, player = at.scope, doer(at)
    scope.name_amount(amount == ThatMuch())
    if at.says("gains"):
        return once(at, GainLife(player, amount))
    is_sure = not scope.is_several(player) and not speaks_of(amount, Stat.LIFE)
    scope.life_lost = amount if is_sure else None
    scope.much = scope.much if isinstance(scope.much, ThatMuch) else scope.life_lost
    return once(at, LoseLife(player, amount))


@form
def loses_half(at: Phrase) -> Effects:
    player = doer(at)
    life = Measure(Stat.LIFE, Ref.AFFECTED if at.scope.is_several(player) else player)
    return once(at, LoseLife(player, Half(life, at.says("up"))))


@form
def doubles_life(at: Phrase, player: Who) -> Effects:
    insist(at.scope.is_player(player) and not at.scope.is_several(player))
    return once(at, GainLife(player, Measure(Stat.LIFE, player)))


@form
def game_ends(at: Phrase) -> Effects:
    insist(at.says("loses"))
    return once(at, LoseGame(doer(at)))


@form
def removes(at: Phrase, who: Who) -> Effects:
    scope = at.scope
    doer(at)
    insist(not scope.is_player(who) and not speaks_of(who, IS_PLAYER))
    insist(at.says("owner") or not at.says("library") or scope.doer == ControllerOf(who))
    if scope.is_spell and who is Ref.ITSELF:  # It is no permanent, and only in a hand could it matter again.
        return (Unplayed(at.text) if at.says("hand") else Aside(at.text, frozenset({Event.MOVES_CARDS})),)
    if who in scope.dead:
        insist(not at.says("destroys"))
        return once(at, Aside(at.text, frozenset({Event.MOVES_CARDS})))
    scope.removed |= {who}
    if at.says("owner") and scope.player is None and isinstance(who, Picked):
        scope.player = ControllerOf(who)
    ways = {
        "destroys": Way.DESTROY,
        "exiles": Way.EXILE,
        "airbends": Way.EXILE,
        "hand": Way.TO_HAND,
        "library": Way.TO_LIBRARY,
    }
    return once(at, Remove(who, next(way for word, way in ways.items() if at.says(word))))


@form
def sacrifice(at: Phrase, nouns: Nouns) -> Effects:
    scope, player = at.scope, doer(at)
    nouns = as_one(scope, nouns)
    insist(player == EVERY_PLAYER or not scope.is_several(player))
    players = (Ref.ATTACKING_PLAYER, Ref.DEFENDING_PLAYER) if player == EVERY_PLAYER else (player,)
    parts = []
    for noun in nouns.parts:
        if not noun.is_group or noun.who is None:
            parts.append(acted_on(scope, noun))
            continue
        insist(not noun.is_target)
        parts += [
            acted_on(scope, replace(noun, who=narrowed(noun.who, controlled(each))), picker=each) for each in players
        ]
    who = together(*parts)
    insist(who not in scope.dead)
    scope.removed |= {who, *parts}
    return once(at, Remove(who, Way.SACRIFICE))


@form
def comes_back(at: Phrase, heaps: Heaps | None) -> Effects:
    scope = at.scope
    who = Ref.ITSELF if at.says("~") else scope.it
    if who not in scope.dead or who is None or isinstance(who, Elsewhere):
        raise UnsureError
    insist(all(is_plain_counter(kind) and isinstance(amount, int) and amount <= 9 for kind, amount in heaps or ()))
    kinds = tuple(kind for kind, amount in heaps or () if kind and isinstance(amount, int) for _ in range(amount))
    scope.it = scope.earlier_it = Elsewhere.UNSURE  # It is a new object.
    scope.mentions = ()
    back = once(at, Return(who, kinds, at.says("tapped")))
    if who is Ref.ITSELF or scope.is_yours or at.says("owner"):
        return back
    return (If(said_of(controlled(Ref.YOU), who), back, (Unknown(at.text),)),)


@lazy_form
def turns(at: Phrase, whom: Phrase) -> Effects:
    doer(at)
    at.scope.is_kind = not at.says("tap")
    who = whom.read()
    at.scope.is_kind = False
    changes = {
        each.name.lower(): once(at, Alter(who, each)) for each in (Change.TAP, Change.UNTAP) if at.says(each.name)
    }
    return chosen_among(at.scope, changes)


@form
def regenerates(at: Phrase, who: Who) -> Effects:
    doer(at)
    insist(not at.scope.is_player(who))
    return once(at, Alter(who, Change.REGENERATE))


@lazy_form
def attaches(at: Phrase, worn: Phrase, wearer: Phrase) -> Effects:
    scope = at.scope
    insist(doer(at) is Ref.YOU)
    who = worn.read()
    scope.subject = who  # So that "it" is the other.
    whom = wearer.read()
    scope.subject = None
    insist(who != whom and not scope.is_several(whom))
    return once(at, Attach(who, whom))


@form
def out_of_combat(at: Phrase, who: Who) -> Effects:
    return once(at, Alter(who, Change.REMOVE_FROM_COMBAT))


@form
def becomes_renowned(at: Phrase) -> Effects:
    return once(at, Alter(thing(at.scope), Change.BECOME_RENOWNED))


@form
def pays(at: Phrase, *life: int) -> Effects:
    if at.words[1] == "{X}" and " unless " in at.sentence and not life:
        return once(at, PayMana("{1}", variable(at.scope, "X")))
    insist(not re.search("X|/P|S", at.words[1]) and (at.scope.in_may or " unless " in at.sentence))
    return once(at, PayMana(at.words[1].upper()), *(LoseLife(doer(at), each) for each in life))


@form
def chooses(at: Phrase, who: Who) -> Effects:
    """The pick is made when it is first acted on."""
    parts = {*(who.parts if isinstance(who, Together) else [who])}
    insist(all(isinstance(each, Picked) for each in parts))
    at.scope.in_doubt -= parts
    at.scope.chosen |= parts
    return ()


@form
def explores(at: Phrase) -> Effects:
    """701.44 and 701.50: it gets a counter if the card that turns up, or is discarded, is not a land."""
    who = thing(at.scope)
    insist(not at.scope.is_several(who))
    causes = {Event.LOOKS, Event.MOVES_CARDS} | ({Event.DRAWS, Event.DISCARDS} if at.says("connives") else set())
    grows = If(Unsettled(f"the card is not a land as it {at.text}"), (PutCounters(who, "+1/+1", 1),))
    return once(at, Aside(at.text, frozenset(causes)), grows)


@form
def proliferates(at: Phrase) -> Effects:
    """701.34: it is played for poison, and not once a permanent has a counter."""
    insist(at.scope.resolves and doer(at) is Ref.YOU)
    poisoned = (
        If(Compare(Measure(Stat.POISON, each), ">=", 1), (May((Poison(each, 1),)),)) for each in (Ref.OPPONENT, Ref.YOU)
    )
    has_one = any_of(
        Compare(Counters(Ref.CANDIDATE, None), ">=", 1), *(Is(Ref.CANDIDATE, each) for each in ("planeswalker", "saga"))
    )
    others = If(Compare(Count(Every(has_one)), ">=", 1), (Unplayed(at.text),))
    return once(at, Aside(at.text, frozenset({Event.GETS_COUNTERS})), others, *poisoned)


@form
def tempts(at: Phrase) -> Effects:
    insist(at.scope.resolves)
    return Aside(at.text, frozenset({Event.TEMPTS})), Unplayed(at.text, ends_with_damage=True)


@form
def brands(at: Phrase, who: Who) -> Effects:
    """With two players, goading only makes it attack."""
    insist(at.scope.resolves)
    at.scope.duration = Duration.FOR_GOOD if at.says("suspects") else Duration.INTO_THE_NEXT
    if at.says("suspects"):
        return holding(at.scope, Grant(who, "menace"), Impose(who, Trait.CANT_BLOCK))
    traits = [Trait.MUST_ATTACK] if at.says("goads") else [Trait.CANT_ATTACK, Trait.CANT_BLOCK, Trait.CANT_ACTIVATE]
    return holding(at.scope, *(Impose(who, each) for each in traits))
