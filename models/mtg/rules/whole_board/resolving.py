"""From the top of the stack to its instructions, and what those make of the state."""

from collections.abc import Sequence

from cardproof.models.mtg.abilities.outlining import costs_of
from cardproof.models.mtg.abilities.parts import Deed, Slot
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.input.mana import mana_value
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.phrases import Ref, Stat, Status
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.whole_board import facts, state
from cardproof.models.mtg.rules.whole_board.binding import OnTheStack, amount_for, befalls, deeds_now, may_resolve_now
from cardproof.models.mtg.rules.whole_board.course import RESOLVING, WINDOW_OF
from cardproof.models.mtg.rules.whole_board.facts import CHOICE, MADE, NOTHING, YES, option_for
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.paying import mana_left
from cardproof.models.mtg.rules.whole_board.state import changes
from cardproof.plugin import Bool, Num, Rulebook, Ruling, all_of, always, any_of, count, if_, implies, most, not_, total

rules = Rulebook("Comprehensive Rules")


@rules.decides("608.2b", facts.resolves)
def the_top_of_the_stack_resolves(play: CombatPlay, slot: Slot) -> Ruling:
    """The spell or ability on top of the stack resolves, unless all its targets have become illegal, or the "if" after
    its event has become false (603.4)."""
    now = OnTheStack(play, slot)
    had_targets = any_of(state.picked(play, slot, place) > 0 for place in slot.targets)
    has_one = any_of(now.is_picked(slot, place, each) for place in slot.targets for each in slot.options[place])
    goes_ahead = now.words.holds(slot.body.provided) & implies(had_targets, has_one)
    return always(is_on_top(play, slot) & ((now.stage() > 0) | goes_ahead))


@rules.decides("608.2c", facts.is_done)
def instructions_are_followed_in_order(play: CombatPlay, deed: Deed) -> Ruling:
    """The instructions of what resolves are carried out in the order written, as far as their conditions hold."""
    slot, is_due = deed.slot, _is_its_stage(play, deed)
    if deed.mode:
        is_due &= state.mode(play, slot) == deed.mode
    if deed.branch:
        parent, way = deed.branch
        is_due &= _goes(play, parent, way) if parent.stage == deed.stage else state.went(play, parent, way)
    return always(is_due)


@rules.restricts("603.5", facts.consent)
def may_is_decided_on_resolution(play: CombatPlay, deed: Deed, side: str, step: str) -> Ruling:
    """Whether to do what an ability says a player may is decided as it resolves, and only what can be done whole may
    be chosen (608.2d)."""
    chosen, now, may = facts.consent(play, deed, side, step), OnTheStack(play, deed.slot), deed.instruction
    assert isinstance(may, do.May)
    is_due = facts.is_done(play, deed) & (len(deed.who) == 1 or now.words.among(may.player, side))
    is_possible = now.words.holds(may.possible) & all_of(can_be_done(now, deed.who, side, it) for it in costs_of(deed))
    return always((chosen[MADE] == is_due) & implies(chosen[YES], is_due & is_possible))


@rules.restricts("608.2d", facts.pick)
def untargeted_picks_are_made_on_resolution(play: CombatPlay, deed: Deed, step: str) -> Ruling:
    """What an ability has a player pick without targeting it is picked as it resolves, from what fits, if any does."""
    chosen, now, is_due = facts.pick(play, deed, step), OnTheStack(play, deed.slot), facts.is_done(play, deed)
    demands = [chosen[MADE] == is_due, *([(chosen[CHOICE] != NOTHING) == is_due] if CHOICE in chosen else [])]
    for place in deed.picks:
        fits = {
            each: is_due & now.fits(place, each) & not_(now.is_taken(place, each)) for each in deed.slot.options[place]
        }
        picked = chosen[option_for(place)]
        demands.append(
            implies(picked == NOTHING, deed.slot.body.targets[place].optional or not_(any_of(fits.values())))
        )
        demands += (implies(picked == each, holds) for each, holds in fits.items())
    return always(all_of(demands))


def is_on_top(play: CombatPlay, slot: Slot) -> Bool:
    others = (each for each in _slots_now(play) if each is not slot)
    return state.height(play, slot) > count(state.height(play, each) > 0 for each in others)


def goes_on(play: CombatPlay, slot: Slot) -> Bool:
    """It has a further stage to resolve, before state-based actions are checked."""
    return slot.stages > 1 and facts.resolves(play, slot) & (state.stage(play, slot) < slot.stages - 1)


def is_countered(play: CombatPlay, slot: Slot) -> Bool:
    """701.6a. Ward counters the spell or the ability that set it off."""

    def hits(deed: Deed) -> Bool:
        assert isinstance(deed.instruction, do.CounterSpell)
        if deed.instruction.who is Ref.OTHER_PARTY:
            return any(each.by is slot for each in deed.slot.occasions)
        is_a_spell = slot.action is not None and slot.action.is_a_spell and not slot.is_a_cost
        return is_a_spell and OnTheStack(play, deed.slot).means(deed.instruction.who, slot.held.holder)

    deeds = (
        deeds_now(play, slot.held.holder, do.CounterSpell)
        if getattr(slot.held.ability, "can_be_countered", True)
        else ()
    )
    is_told_to = any_of(hits(each) & facts.is_done(play, each) for each in deeds)
    return is_told_to is not False and is_told_to & (state.height(play, slot) > 0)


def leaves_the_stack(play: CombatPlay, slot: Slot) -> Bool:
    return may_resolve_now(play, slot) and (is_on_top(play, slot) & not_(goes_on(play, slot))) | is_countered(
        play, slot
    )


def consents(play: CombatPlay, may: Deed, side: str) -> Bool:
    return side in may.who and facts.consent(play, may, side, str(play.step))[YES]


def _slots_now(play: CombatPlay) -> list[Slot]:
    return Now(play).all.plans[WINDOW_OF[str(play.step)]].slots


def altered(play: CombatPlay, permanent: str, change: do.Change) -> Bool:
    deeds = (each for each in deeds_now(play, permanent, do.Alter) if each.instruction.change is change)
    return any_of(befalls(play, each, permanent) for each in deeds)


def _is_its_stage(play: CombatPlay, deed: Deed) -> Bool:
    slot = deed.slot
    return may_resolve_now(play, slot) and facts.resolves(play, slot) & (OnTheStack(play, slot).stage() == deed.stage)


def _goes(play: CombatPlay, branch: Deed, way: bool | str) -> Bool:
    if isinstance(branch.instruction, do.OneOf):
        return facts.pick(play, branch, str(play.step))[CHOICE] == way  # type: ignore[no-any-return]
    if isinstance(branch.instruction, do.If):
        holds = OnTheStack(play, branch.slot).words.holds(branch.instruction.condition)
    elif isinstance(branch.instruction, do.May):
        holds = any_of(consents(play, branch, side) for side in SIDES)
    else:
        return False
    return facts.is_done(play, branch) & (holds if way else not_(holds))


def can_be_done(now: OnTheStack, payers: Sequence[str], side: str, deed: Deed) -> Bool:
    """As a cost, by this one of the sides that could be asked for it."""
    slot, words = deed.slot, now.words
    if due := [place for place in deed.picks if not slot.body.targets[place].optional]:
        return count(now.fits(due[0], each) for each in slot.options[due[0]]) >= len(due)
    match instruction := deed.instruction:
        case do.PayMana():
            left = mana_left(now, side)
            return left is None or left >= _mana_due(now, instruction)
        case do.LoseLife(_, amount):
            life = now.stat(side, Stat.LIFE) if list(deed.who) == list(payers) else None
            return life is None or life >= words.amount(amount)
        case do.RemoveCounters(who, kind, amount):
            return words.amount(say.Counters(who, kind)) >= words.amount(amount)
        case do.Alter(who, do.Change.TAP) if not deed.picks:
            return any_of(now.acts_on(who, each) & not_(now.stands(each, Status.TAPPED)) for each in deed.who)
        case do.Remove() if not deed.picks:
            return any_of(now.acts_on(instruction.who, each) for each in deed.who)
    return True


@changes(state.height, RESOLVING)
def _it_leaves_the_stack(play: CombatPlay, height: Num, slot: Slot) -> Num:
    if not may_resolve_now(play, slot):
        return height
    countered = ((each, is_countered(play, each)) for each in _slots_now(play) if each is not slot)
    gaps = count(holds & (state.height(play, each) < height) for each, holds in countered if holds is not False)
    return if_(leaves_the_stack(play, slot), 0, height - gaps)


@changes(state.stage, RESOLVING)
def _it_moves_on(play: CombatPlay, stage: Num, slot: Slot) -> Num:
    return if_(goes_on(play, slot), stage + 1, 0) if may_resolve_now(play, slot) else stage


@changes(state.picked, RESOLVING)
def _picks_are_noted_and_illegal_targets_dropped(play: CombatPlay, picked: Num, slot: Slot, place: int) -> Num:
    is_forgotten_at_once = slot.action and not slot.action.is_single_use and slot.stages == 1 and not slot.is_recalled
    if is_forgotten_at_once or not may_resolve_now(play, slot):
        return picked
    return if_(facts.resolves(play, slot), OnTheStack(play, slot).number_of(place), picked)


@changes(state.went, RESOLVING)
def _a_branch_is_noted(play: CombatPlay, went: Bool, branch: Deed, way: bool | str) -> Bool:
    is_due = _is_its_stage(play, branch)
    return went if is_due is False else if_(is_due, _goes(play, branch, way), went)


@changes(state.was_done, RESOLVING)
def _a_deed_is_noted(play: CombatPlay, was_done: Bool, deed: Deed) -> Bool:
    return was_done | (may_resolve_now(play, deed.slot) and facts.is_done(play, deed))


@changes(state.affects, RESOLVING)
def _an_effect_begins(play: CombatPlay, affects: Bool, deed: Deed, thing: str) -> Bool:
    return affects | (may_resolve_now(play, deed.slot) and befalls(play, deed, thing))


@changes(state.bonus, RESOLVING)
def _a_bonus_is_given(play: CombatPlay, bonus: Num, creature: str, which: str) -> Num:
    return bonus + total(if_(holds, amount, 0) for holds, amount in _sizes_given(play, creature, which, do.Boost))


@changes(state.is_resized, RESOLVING)
def _a_size_is_set(play: CombatPlay, is_resized: Bool, creature: str, which: str) -> Bool:
    return is_resized | any_of(holds for holds, _ in _sizes_given(play, creature, which, do.SetSize))


@changes(state.base_size, RESOLVING)
def _the_last_size_that_is_set_stands(play: CombatPlay, size: Num, creature: str, which: str) -> Num:
    for holds, amount in _sizes_given(play, creature, which, do.SetSize):
        size = if_(holds, amount, size)
    return size


def _sizes_given(play: CombatPlay, creature: str, which: str, kind: type) -> list[tuple[Bool, Num]]:
    amounts = ((deed, getattr(deed.instruction.effect, which)) for deed in deeds_now(play, creature, kind))
    return [
        (befalls(play, deed, creature), amount_for(play, deed, amount, creature))
        for deed, amount in amounts
        if amount is not None
    ]


def _counters(play: CombatPlay, permanent: str, kind: str, how: type) -> Num:
    deeds = (each for each in deeds_now(play, permanent, how) if each.instruction.kind == kind)
    number = total(
        if_(befalls(play, each, permanent), most(0, amount_for(play, each, each.instruction.amount, permanent)), 0)
        for each in deeds
    )
    is_barred = (kind, how) == ("-1/-1", do.PutCounters) and Now(play).has_trait(permanent, do.Trait.CANT_BE_SHRUNK)
    return if_(is_barred, 0, number)


@changes(state.counters, RESOLVING)
def _counters_are_put_and_removed(play: CombatPlay, counters: Num, permanent: str, kind: str) -> Num:
    put, removed = (_counters(play, permanent, kind, how) for how in (do.PutCounters, do.RemoveCounters))
    return most(0, counters + put - removed)


@changes(steps.counters, RESOLVING)
def _shrinking_is_tallied(play: CombatPlay, tally: Num, creature: str) -> Num:
    return tally + _counters(play, creature, "-1/-1", do.PutCounters)


@changes(state.is_tapped, RESOLVING)
def _it_taps_or_untaps(play: CombatPlay, is_tapped: Bool, permanent: str) -> Bool:
    return (is_tapped | altered(play, permanent, do.Change.TAP)) & not_(altered(play, permanent, do.Change.UNTAP))


@changes(steps.is_removed, RESOLVING)
def _it_is_removed_from_combat(play: CombatPlay, is_removed: Bool, permanent: str) -> Bool:
    is_told_to = altered(play, permanent, do.Change.REMOVE_FROM_COMBAT)
    return is_removed | (is_told_to is not False and is_told_to & is_fighting(Now(play), permanent))


def is_fighting(now: Now, permanent: str) -> Bool:
    return now.stands(permanent, Status.ATTACKING) | now.stands(permanent, Status.BLOCKING)


@changes(state.is_renowned, RESOLVING)
def _it_becomes_renowned(play: CombatPlay, is_renowned: Bool, creature: str) -> Bool:
    return is_renowned | altered(play, creature, do.Change.BECOME_RENOWNED)


@changes(state.spent, RESOLVING)
def _mana_is_paid(play: CombatPlay, spent: Num, side: str) -> Num:
    deeds = (each for slot in _slots_now(play) for each in slot.deeds)
    return spent + total(
        if_(
            facts.is_done(play, each) & _pays(play, each.branch[0], side),
            _mana_due(OnTheStack(play, each.slot), each.instruction),
            0,
        )
        for each in deeds
        if isinstance(each.instruction, do.PayMana) and each.branch and side in each.branch[0].who
    )


def _mana_due(now: OnTheStack, payment: do.PayMana) -> Num:
    times = now.words.amount(payment.times)
    return mana_value(payment.cost) * if_(times > 0, times, 0)


def _pays(play: CombatPlay, may: Deed, side: str) -> Bool:
    return len(may.who) == 1 or consents(play, may, side)


@changes(state.regenerations, RESOLVING)
def _it_gets_a_regeneration_shield(play: CombatPlay, shields: Num, permanent: str) -> Num:
    return shields + count([altered(play, permanent, do.Change.REGENERATE)])


@changes(state.is_on, RESOLVING)
def _it_is_attached(play: CombatPlay, is_on: Bool, attachment: str, host: str) -> Bool:
    """701.3b: it stays where it is, unless its new host is there to take it."""
    for deed in (*deeds_now(play, attachment, do.Attach), *deeds_now(play, attachment, do.Enter)):
        now = OnTheStack(play, deed.slot)
        hosts = {each: now.acts_on(deed.instruction.whom, each) for each in deed.whom}
        is_moved = (
            facts.is_done(play, deed) if isinstance(deed.instruction, do.Enter) else befalls(play, deed, attachment)
        )
        is_on = if_(is_moved & any_of(hosts.values()), hosts.get(host, False), is_on)
    return is_on


def tokens_made(play: CombatPlay, deed: Deed, side: str) -> Num:
    create = deed.instruction
    assert isinstance(create, do.Create)
    words = OnTheStack(play, deed.slot).words
    is_made = facts.is_done(play, deed) & words.among(create.controller, side)
    return if_(is_made, words.about(Ref.AFFECTED, side).amount(create.amount), 0)
