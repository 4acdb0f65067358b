"""State-based actions, and leaving and entering the battlefield."""

from collections.abc import Callable, Iterator
from typing import Any

from cardproof.models.mtg import facts as combat
from cardproof.models.mtg import givens
from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.parts import Slot
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import BETWEEN
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import EntersWith
from cardproof.models.mtg.language.effects import Trait, Way
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.characteristics import has, power_now, toughness_now
from cardproof.models.mtg.rules.whole_board import facts, state
from cardproof.models.mtg.rules.whole_board.binding import OnTheStack, befalls, deeds_now, may_resolve_now
from cardproof.models.mtg.rules.whole_board.course import CHECKING, LEAVING, RESOLVING, STATE_BASED, WINDOW_OF, label_of
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.resolving import is_fighting, leaves_the_stack, tokens_made
from cardproof.models.mtg.rules.whole_board.state import changes
from cardproof.models.mtg.words import ATTACKER, DEFENDER
from cardproof.plugin import Bool, Num, Rulebook, Ruling, State, always, any_of, if_, least, most, not_, total, when

rules = Rulebook("Comprehensive Rules")

_OPPOSITES = ("+1/+1", "-1/-1")


@rules.decides("701.8", facts.is_destroyed)
def lethal_damage_and_abilities_destroy(play: CombatPlay, permanent: str) -> Ruling:
    """A permanent is destroyed by lethal damage or deathtouch, or by an ability that says so, unless it is
    indestructible."""
    now = Now(play)
    if now.step in RESOLVING:
        is_told_to = is_removed_by(play, permanent, Way.DESTROY)
        return always(is_told_to is not False and is_told_to & not_(has(play, permanent, kw.INDESTRUCTIBLE)))
    return always(
        permanent in play.board.creatures and _perishes(now, permanent) & (toughness_now(play, permanent) > 0)
    )


@rules.decides("700.4", facts.leaves)
def permanents_leave_the_battlefield(play: CombatPlay, permanent: str) -> Ruling:
    """A permanent leaves the battlefield when a state-based action or an ability removes it. An Aura goes with what it
    enchants (704.5m), and one with umbra armor is destroyed in its place (702.89a). A permanent that
    regenerates is not destroyed (701.19a)."""
    now = Now(play)
    return always(_would_die(now, permanent) | any_of(is_removed_by(play, permanent, way) for way in _ELSEWHERE))


@rules.decides("704.5a-attacker", facts.attacker_loses)
def the_attacker_can_lose_too(play: CombatPlay) -> Ruling:
    """The attacking player, too, loses with 0 life or less, or with ten poison counters."""
    has_no_life = ATTACKER in play.board.sides_with_life and steps.life(play, ATTACKER) <= 0
    given = state.attacker_poison(play)
    is_poisoned = (given > 0) & (given + givens.starting_poison(play, ATTACKER) >= 10)
    return always((has_no_life | is_poisoned) & not_(Now(play).has_trait(ATTACKER, Trait.CANT_LOSE)))


@rules.decides("101.2", combat.defender_loses, overrides=("104.3", "704.5a", "704.5c", "704.6c"))
def an_effect_can_keep_a_player_in(play: CombatPlay, step: str) -> Ruling:
    """A player who can't lose the game does not."""
    return when(Now(play).has_trait(DEFENDER, Trait.CANT_LOSE), False)


@rules.decides("104.1-attacker", combat.happens, overrides="506.1")
def the_game_ends_with_the_attacker_too(play: CombatPlay, step: str) -> Ruling:
    """Once the attacking player has lost, no damage step follows."""
    return when(state.has_attacker_lost(play), False)


_ELSEWHERE = (Way.EXILE, Way.TO_HAND, Way.TO_LIBRARY)


def is_removed_by(play: CombatPlay, permanent: str, way: Way) -> Bool:
    deeds = (each for each in deeds_now(play, permanent, do.Remove) if each.instruction.way is way)
    return any_of(befalls(play, each, permanent) for each in deeds)


def leaves(play: CombatPlay, permanent: str) -> Bool:
    """In this step."""
    now, board = Now(play), play.board
    if now.step == BETWEEN:
        return permanent in board.changes and combat.dies_of_change(play, permanent) & now.is_present(permanent)
    is_exposed = any(deeds_now(play, each, do.Remove) for each in (permanent, *now.all.sight.hosts.get(permanent, ())))
    if now.step in STATE_BASED:
        is_exposed = permanent in now.all.plans[WINDOW_OF[now.step]].mortal or now.step not in CHECKING
    return is_exposed and facts.leaves(play, permanent)


def dies(play: CombatPlay, permanent: str) -> Bool:
    if (does := leaves(play, permanent)) is False or play.step == BETWEEN:
        return does
    now = Now(play)
    goes_elsewhere = any_of(is_removed_by(play, permanent, way) for way in _ELSEWHERE)
    return does & not_(goes_elsewhere | now.has_trait(permanent, Trait.IS_EXILED_IF_IT_WOULD_DIE))


def is_saved(now: Now, permanent: str) -> Bool:
    """By umbra armor, or by regeneration."""
    is_armored = any_of(holds for _, holds in _umbras(now, permanent))
    return regenerates(now, permanent) | (
        is_armored is not False and is_armored & facts.is_destroyed(now.play, permanent)
    )


def regenerates(now: Now, permanent: str) -> Bool:
    play = now.play
    if not now.all.can_regenerate(permanent):
        return False
    barring = (each for each in deeds_now(play, permanent, do.Remove) if each.instruction.bars_regeneration)
    is_barred = now.has_trait(permanent, Trait.CANT_BE_REGENERATED) | any_of(
        befalls(play, it, permanent) for it in barring
    )
    return (state.regenerations(play, permanent) > 0) & facts.is_destroyed(play, permanent) & not_(is_barred)


def _would_die(now: Now, permanent: str) -> Bool:
    play, card, hosts = now.play, now.cards[permanent], now.hosts_of(permanent)
    if now.step in RESOLVING:
        is_due = facts.is_destroyed(play, permanent) | is_removed_by(play, permanent, Way.SACRIFICE)
    else:
        has_lost_its_host = "aura" in card.qualities and bool(hosts) and not_(now.is_attached(permanent))
        is_due = _perishes(now, permanent) | (has_lost_its_host & now.is_present(permanent))
    is_spent: Bool = False
    for host in hosts:
        is_first: Bool = True
        for umbra, holds in _umbras(now, host):
            is_spent |= umbra == permanent and holds & is_first & facts.is_destroyed(play, host) & not_(
                regenerates(now, host)
            )
            is_first &= not_(holds)
    return (is_due & not_(is_saved(now, permanent))) | is_spent


def _perishes(now: Now, permanent: str) -> Bool:
    board = now.play.board
    if permanent not in board.permanents:
        return False
    is_there = now.is_a_creature(permanent) if permanent in board.creatures else now.is_present(permanent)
    return is_there is not False and is_there & combat.dies(now.play, permanent, label_of(now.step))


def _umbras(now: Now, host: str) -> Iterator[tuple[str, Bool]]:
    for name, hosts in now.all.sight.hosts.items():
        if host in hosts and kw.UMBRA_ARMOR in (*now.cards[name].keywords, *now.all.granted(name)):
            yield name, now.is_attached(name) & now.hosts_of(name)[host] & has(now.play, name, kw.UMBRA_ARMOR)


def returns(play: CombatPlay, permanent: str) -> list[tuple[Any, Bool]]:
    """Each deed that may bring it back in this step, and whether it does."""
    return [
        (deed, facts.is_done(play, deed) & now.means(deed.instruction.who, permanent) & now.is_in_graveyard(permanent))
        for deed in deeds_now(play, permanent, do.Return)
        for now in [OnTheStack(play, deed.slot)]
    ]


def _comes_back(play: CombatPlay, permanent: str) -> Bool:
    return any_of(holds for _, holds in returns(play, permanent))


def _will_not_be_shrunk(play: CombatPlay, permanent: str) -> Bool:
    """As it would be on the battlefield (614.12)."""
    now = Now(play)
    barring = (each for it, each in now.all.stated_on(permanent, do.Impose) if it.trait is Trait.CANT_BE_SHRUNK)
    return any_of(now.has_ability(each.held) & now.reader(each.held).holds(each.condition) for each in barring)


def is_made(play: CombatPlay, token: str) -> Bool:
    now = Now(play)
    deed = now.all.tokens.get(token)
    if not deed or not may_resolve_now(play, deed.slot):
        return False
    side = now.cards[token].side
    return tokens_made(play, deed, side) > [each for each in deed.who if now.cards[each].side == side].index(token)


def arrives(play: CombatPlay, permanent: str) -> Bool:
    """From a graveyard, as a token, or as a spell."""
    is_cast = any_of(facts.is_done(play, each) for each in deeds_now(play, permanent, do.Enter))
    return _comes_back(play, permanent) | is_made(play, permanent) | is_cast


@changes(state.is_gone, (*LEAVING, BETWEEN))
def _it_goes_or_comes(play: CombatPlay, is_gone: Bool, permanent: str) -> Bool:
    return (is_gone | leaves(play, permanent)) & not_(arrives(play, permanent))


@changes(state.has_left, (*LEAVING, BETWEEN))
def _it_has_left(play: CombatPlay, has_left: Bool, permanent: str) -> Bool:
    return has_left | leaves(play, permanent)


@changes(state.is_buried, (*LEAVING, BETWEEN))
def _it_is_buried(play: CombatPlay, is_buried: Bool, permanent: str) -> Bool:
    is_spent = any_of(leaves_the_stack(play, each) for each in Now(play).spells_of(permanent))
    return (is_buried | dies(play, permanent) | is_spent) & not_(arrives(play, permanent))


@changes(steps.is_dead, (*LEAVING, BETWEEN))
def _it_has_died(play: CombatPlay, as_without_abilities: Bool, permanent: str) -> Bool:
    return steps.is_dead(play, permanent) | dies(play, permanent)


@changes(state.is_in_hand, RESOLVING)
def _it_goes_to_hand(play: CombatPlay, is_in_hand: Bool, permanent: str) -> Bool:
    return is_in_hand | is_removed_by(play, permanent, Way.TO_HAND)


@changes(steps.is_removed, LEAVING)
def _what_comes_back_is_out_of_combat(play: CombatPlay, is_removed: Bool, permanent: str) -> Bool:
    now = Now(play)
    return is_removed | (now.all.can_return(permanent) and leaves(play, permanent) & is_fighting(now, permanent))


@changes(state.last_size, LEAVING)
def _its_size_is_remembered(play: CombatPlay, size: Num, creature: str, which: str) -> Num:
    if (does := leaves(play, creature)) is False:
        return size
    return if_(does, (power_now if which == facts.POWER else toughness_now)(play, creature), size)


@changes(state.last_had, LEAVING)
def _its_keywords_are_remembered(play: CombatPlay, had: Bool, permanent: str, keyword: str) -> Bool:
    does = leaves(play, permanent)
    return had if does is False else if_(does, has(play, permanent, keyword), had)


@changes(steps.marked, LEAVING)
def _what_is_saved_is_healed(play: CombatPlay, marked: Num, creature: str) -> Num:
    return if_(is_saved(Now(play), creature), 0, marked)


@changes(state.regenerations, LEAVING)
def _a_regeneration_is_used_up(play: CombatPlay, shields: Num, permanent: str) -> Num:
    return if_(regenerates(Now(play), permanent), most(0, shields - 1), shields)


@changes(state.is_tapped, LEAVING)
def _what_regenerates_is_tapped(play: CombatPlay, is_tapped: Bool, permanent: str) -> Bool:
    return is_tapped | regenerates(Now(play), permanent)


@changes(steps.is_removed, LEAVING)
def _what_regenerates_leaves_combat(play: CombatPlay, is_removed: Bool, permanent: str) -> Bool:
    does = regenerates(now := Now(play), permanent)
    return is_removed | (does is not False and does & is_fighting(now, permanent))


@changes(state.counters, STATE_BASED)
def _opposite_counters_cancel(play: CombatPlay, counters: Num, permanent: str, kind: str) -> Num:
    """704.5q. One that leaves in the same check is remembered with both kinds."""
    if kind not in _OPPOSITES or not all(each in play.board.counter_kinds[permanent] for each in _OPPOSITES):
        return counters
    pairs = least(*(state.counters(play, permanent, each) for each in _OPPOSITES))
    return counters - if_(leaves(play, permanent) | state.is_gone(play, permanent), 0, pairs)


def _starts_afresh(kept: State[Any, *tuple[Any, ...]], value: Any, place: int = 0) -> Callable[..., Any]:
    """400.7. `place` is that of the permanent in the index."""

    @changes(kept, RESOLVING)
    def as_a_new_object(play: CombatPlay, now: Any, *index: Any) -> Any:
        return now if index[place] in SIDES else if_(_comes_back(play, index[place]), value, now)

    return as_a_new_object


_starts_afresh(steps.marked, 0)
_starts_afresh(steps.shield, 0)
_starts_afresh(state.bonus, 0)
_starts_afresh(state.regenerations, 0)
_starts_afresh(state.is_on, False, place=1)
_starts_afresh(state.is_resized, False)
_starts_afresh(state.is_renowned, False)
_starts_afresh(state.affects, False, place=1)
_starts_afresh(state.has_damaged, False, place=1)


@changes(state.counters, RESOLVING)
def _it_returns_with_counters(play: CombatPlay, counters: Num, permanent: str, kind: str) -> Num:
    for deed, holds in returns(play, permanent):
        own = (each.ability for each in Now(play).all.helds if each.holder == permanent)
        printed = total(
            each.amount
            for each in own
            if isinstance(each, EntersWith) and each.kind == kind and type(each.amount) is int
        )
        number = deed.instruction.counters.count(kind) + printed
        counters = if_(holds, if_(kind == "-1/-1" and _will_not_be_shrunk(play, permanent), 0, number), counters)
    return counters


@changes(state.is_tapped, RESOLVING)
def _it_enters_tapped_or_not(play: CombatPlay, is_tapped: Bool, permanent: str) -> Bool:
    ways = returns(play, permanent)
    if maker := Now(play).all.tokens.get(permanent):
        ways.append((maker, is_made(play, permanent)))
    for deed, holds in ways:
        is_tapped = if_(holds, bool(deed.instruction.tapped), is_tapped)
    return is_tapped


@changes(state.has_joined, RESOLVING)
def _a_token_enters_attacking(play: CombatPlay, has_joined: Bool, creature: str) -> Bool:
    return has_joined | (creature in play.board.contenders and is_made(play, creature))


@changes(state.is_new_to, RESOLVING)
def _it_is_new_to_other_abilities(play: CombatPlay, is_new: Bool, permanent: str, slot: Slot) -> Bool:
    return is_new | any_of(holds for deed, holds in returns(play, permanent) if deed.slot is not slot)


@changes(state.has_entered, RESOLVING)
def _it_enters(play: CombatPlay, has_entered: Bool, permanent: str) -> Bool:
    return has_entered | arrives(play, permanent)


@changes(state.has_entered, CHECKING)
def _its_entering_is_seen(play: CombatPlay, has_entered: Bool, permanent: str) -> Bool:
    return False


@changes(state.is_overrun, RESOLVING)
def _tokens_run_short(play: CombatPlay, is_overrun: Bool) -> Bool:
    now = Now(play)
    for deed in dict.fromkeys(each for each in now.all.tokens.values() if may_resolve_now(play, each.slot)):
        again = deed.slot.may_fire_again and state.was_done(play, deed) & facts.is_done(play, deed)
        is_overrun |= again | any_of(
            tokens_made(play, deed, side) * len(deed.whom) > len(deed.who) for side in deed.whom
        )
    return is_overrun


def _is_told_to_lose(play: CombatPlay, side: str) -> Bool:
    is_told_to = any_of(befalls(play, each, side) for each in deeds_now(play, side, do.LoseGame))
    return is_told_to & not_(Now(play).has_trait(side, Trait.CANT_LOSE))


@changes(steps.is_game_over, (*CHECKING, *RESOLVING))
def _the_defender_loses(play: CombatPlay, has_lost: Bool) -> Bool:
    step = str(play.step)
    return has_lost | (combat.defender_loses(play, step) if step in CHECKING else _is_told_to_lose(play, DEFENDER))


@changes(state.has_attacker_lost, (*CHECKING, *RESOLVING))
def _the_attacker_loses(play: CombatPlay, has_lost: Bool) -> Bool:
    """Combat damage never reaches that player."""
    now = Now(play)
    if now.step in RESOLVING:
        return has_lost | _is_told_to_lose(play, ATTACKER)
    is_at_risk = any(
        ATTACKER in (*deed.who, *deed.whom) and isinstance(deed.instruction, do.Damage | do.LoseLife | do.Poison)
        for slot in now.all.slots
        if slot.window <= WINDOW_OF[now.step]
        for deed in slot.deeds
    )
    return has_lost | (is_at_risk and facts.attacker_loses(play))
