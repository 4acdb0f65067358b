"""Which continuous effects apply, and the sizes that come of them."""

from collections.abc import Iterator
from typing import Any

from cardproof.models.mtg.abilities.holding import size_of_counter
from cardproof.models.mtg.abilities.outlining import parties
from cardproof.models.mtg.abilities.parts import Held, InForce
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import END
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.abilities import Static
from cardproof.models.mtg.rules.characteristics import stated_size
from cardproof.models.mtg.rules.whole_board import facts, state
from cardproof.models.mtg.rules.whole_board.course import ORDER
from cardproof.models.mtg.rules.whole_board.facts import SIZES, applies
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.state import changes
from cardproof.plugin import SILENT, Bool, Num, Rulebook, Ruling, always, if_, total, when

rules = Rulebook("Comprehensive Rules")

_ON_CHARACTERISTICS = (do.Grant, do.GrantAbility, do.Lose, do.Become, do.SetSize)


@rules.decides("611.3a", applies)
def a_static_effect_is_not_locked_in(play: CombatPlay, each: InForce, thing: str) -> Ruling:
    """The effect of a static ability applies to whatever fits its words at the moment, for as long as a permanent has
    that ability and its condition holds. One that changes types or colours has begun before abilities are lost, and
    goes on (613.6)."""
    if each.deed:
        return SILENT
    now = Now(play)
    holds = _fits(now, each, thing)
    if holds is False:
        return always(False)
    has_begun = any(other.held is each.held and isinstance(other.effect, do.Become) for other in now.all.effects)
    is_held = now.is_given(each.held) if has_begun else now.has_ability(each.held)
    return always(holds & is_held & now.reader(each.held).holds(each.condition))


@rules.decides("611.2c", applies)
def a_resolved_effect_keeps_its_objects(play: CombatPlay, each: InForce, thing: str) -> Ruling:
    """An effect that a resolved ability made stays on the permanents that it was made for. One that changes the rules
    for all that fit some words also reaches those that come to fit them."""
    if not each.deed:
        return SILENT
    now, (who, _) = Now(play), parties(each.effect)
    if isinstance(each.effect, _ON_CHARACTERISTICS) or not isinstance(who, say.Every | None):
        return always(state.affects(play, each.deed, thing))
    return always(state.was_done(play, each.deed) & _fits(now, each, thing))


@rules.decides("613.4", facts.size)
def sizes_go_by_layers(play: CombatPlay, creature: str, which: str) -> Ruling:
    """A creature's size is what is printed or defined, or else what an effect has set it to, with every bonus and every
    counter added."""
    now = Now(play)
    layered = _layered(now, creature, which) + state.bonus(play, creature, which)
    if not now.cards[creature].is_current[SIZES.index(which)]:
        return always(layered)
    is_typed_size_gone = bool(now.all.deeds_on(creature, do.SetSize)) and state.is_resized(play, creature, which)
    return always(layered - if_(is_typed_size_gone, 0, facts.opening_size(play, creature, which)))


@rules.decides("613.4-typed", facts.opening_size, bookkeeping=True)
def a_typed_size_allows_for_effects(play: CombatPlay, creature: str, which: str) -> Ruling:
    """A size that is typed in 'attackers' or 'blockers' has in it the effects and counters that combat begins with."""
    return when(True, _layered(Now(play), creature, which) - stated_size(play, creature, which))


@changes(state.has_held, (step for step in ORDER if step != END))
def _what_is_not_played_is_watched(play: CombatPlay, has_held: Bool, held: Held) -> Bool:
    now = Now(play)
    assert isinstance(held.ability, Static)
    return has_held | (now.has_ability(held) & now.reader(held).holds(held.ability.condition))


def _fits(now: Now, each: InForce, thing: str) -> Bool:
    who, _ = parties(each.effect)
    if who is None:
        return True
    holds = now.reader(each.held, each.slot).among(who, thing)
    return holds if thing in SIDES or isinstance(who, say.Every) else holds & now.is_present(thing)


def _layered(now: Now, creature: str, which: str) -> Num:
    play, place = now.play, SIZES.index(which)
    base, card = stated_size(play, creature, which), now.cards[creature]
    is_overridden = card.is_overridden[place] and not card.is_current[place]
    for effect, holds, value in sorted(_of_statics(now, creature, which, do.SetSize), key=lambda it: not it[0].defines):
        base = base if effect.defines and is_overridden else if_(holds, value, base)
    if now.all.deeds_on(creature, do.SetSize):
        base = if_(state.is_resized(play, creature, which), state.base_size(play, creature, which), base)
    boosts = total(if_(holds, value, 0) for _, holds, value in _of_statics(now, creature, which, do.Boost))
    counters = ((size_of_counter(kind)[place], kind) for kind in play.board.counter_kinds[creature])
    return base + boosts + total(each * state.counters(play, creature, kind) for each, kind in counters if each)


def _of_statics(now: Now, creature: str, which: str, kind: type) -> Iterator[tuple[Any, Bool, Num]]:
    for each in now.all.effects_on(creature, kind):
        amount = getattr(each.effect, which)
        if not each.deed and amount is not None and (amount != 0 or kind is do.SetSize):
            yield each.effect, applies(now.play, each, creature), now.reader_of(each, creature).amount(amount)
