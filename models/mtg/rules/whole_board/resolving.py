"""From the top of the stack to its instructions, and what those make of the state."""

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.mana import can_pay
from cardproof.models.mtg.abilities.outlining import costs_of
from cardproof.models.mtg.abilities.parts import Deed, Slot
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.input.mana import mana_value
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.phrases import Ref, Stat, Status
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.characteristics import abilities
from cardproof.models.mtg.rules.whole_board import facts, state
from cardproof.models.mtg.rules.whole_board.binding import OnTheStack, amount_for, befalls, deeds_now
from cardproof.models.mtg.rules.whole_board.course import RESOLVING, WINDOW_OF
from cardproof.models.mtg.rules.whole_board.declaring import mana_left
from cardproof.models.mtg.rules.whole_board.facts import MADE, NOTHING, YES, option_for
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.state import changes
from cardproof.plugin import Bool, Num, Rulebook, Ruling, all_of, always, any_of, count, if_, implies, most, not_, total

rules = Rulebook("Comprehensive Rules")


@rules.decides("608.2b", facts.resolves)
def the_top_of_the_stack_resolves(play: CombatPlay, slot: Slot) -> Ruling:
    """The ability on top of the stack resolves, unless all its targets have become illegal, the "if" after its event
    has become false (603.4), or ward has countered it (702.21a)."""
    now = OnTheStack(play, slot)
    had_targets = any_of(state.picked(play, slot, place) > 0 for place in slot.targets)
    has_one = any_of(holds for place in slot.targets for holds in now.bound(slot, say.Picked(place)).values())
    is_warded = any_of(holds for _, holds in _wards(now))
    goes_ahead = now.words.holds(slot.body.provided) & implies(had_targets, has_one) & not_(is_warded)
    return always(is_on_top(play, slot) & ((now.stage() > 0) | goes_ahead))


@rules.decides("608.2c", facts.is_done)
def instructions_are_followed_in_order(play: CombatPlay, deed: Deed) -> Ruling:
    """The instructions of a resolving ability are carried out in the order written, as far as their conditions hold."""
    slot, is_due = deed.slot, _is_its_stage(play, deed)
    if deed.mode:
        is_due &= state.mode(play, slot) == deed.mode
    if deed.branch:
        parent, way = deed.branch
        is_due &= _goes(play, parent, way) if parent.stage == deed.stage else state.went(play, parent, way)
    return always(is_due)


@rules.restricts("603.5", facts.consent)
def may_is_decided_on_resolution(play: CombatPlay, deed: Deed, step: str) -> Ruling:
    """Whether to do what an ability says a player may is decided as it resolves, and only what can be done whole may
    be chosen (608.2d)."""
    chosen, now = facts.consent(play, deed, step), OnTheStack(play, deed.slot)
    assert isinstance(deed.instruction, do.May)
    is_possible = now.words.holds(deed.instruction.possible) & all_of(
        _can_be_done(now, deed, it) for it in costs_of(deed)
    )
    is_offered = facts.is_done(play, deed) & is_possible
    return always((chosen[MADE] == facts.is_done(play, deed)) & implies(chosen[YES], is_offered))


@rules.restricts("608.2d", facts.pick)
def untargeted_picks_are_made_on_resolution(play: CombatPlay, deed: Deed, step: str) -> Ruling:
    """What an ability has a player pick without targeting it is picked as it resolves, from what fits, if any does."""
    chosen, now, is_due = facts.pick(play, deed, step), OnTheStack(play, deed.slot), facts.is_done(play, deed)
    demands = [chosen[MADE] == is_due]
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
    others = (each for each in Now(play).all.plans[slot.window].slots if each is not slot)
    return state.height(play, slot) > count(state.height(play, each) > 0 for each in others)


def goes_on(play: CombatPlay, slot: Slot) -> Bool:
    """It has a further stage to resolve, before state-based actions are checked."""
    return slot.stages > 1 and facts.resolves(play, slot) & (state.stage(play, slot) < slot.stages - 1)


def altered(play: CombatPlay, permanent: str, change: do.Change) -> Bool:
    deeds = (each for each in deeds_now(play, permanent, do.Alter) if each.instruction.change is change)
    return any_of(befalls(play, each, permanent) for each in deeds)


def _is_its_stage(play: CombatPlay, deed: Deed) -> Bool:
    slot = deed.slot
    return play.step == slot.window.resolving and facts.resolves(play, slot) & (
        OnTheStack(play, slot).stage() == deed.stage
    )


def _goes(play: CombatPlay, branch: Deed, way: bool) -> Bool:
    if isinstance(branch.instruction, do.If):
        holds = OnTheStack(play, branch.slot).words.holds(branch.instruction.condition)
    elif isinstance(branch.instruction, do.May):
        holds = bool(branch.who) and facts.consent(play, branch, str(play.step))[YES]
    else:
        return False
    return facts.is_done(play, branch) & (holds if way else not_(holds))


def _can_be_done(now: OnTheStack, may: Deed, deed: Deed) -> Bool:
    slot, words = deed.slot, now.words
    if due := [place for place in deed.picks if not slot.body.targets[place].optional]:
        return count(now.fits(due[0], each) for each in slot.options[due[0]]) >= len(due)
    match instruction := deed.instruction:
        case do.PayMana(cost):
            left = mana_left(now, may.who[0])
            return left is None or left >= mana_value(cost)
        case do.LoseLife(_, amount):
            life = now.stat(may.who[0], Stat.LIFE) if list(deed.who) == list(may.who) else None
            return life is None or life >= words.amount(amount)
        case do.RemoveCounters(who, kind, amount):
            return words.amount(say.Counters(who, kind)) >= words.amount(amount)
        case do.Alter(who, do.Change.TAP) if not deed.picks:
            return any_of(now.acts_on(who, each) & not_(now.stands(each, Status.TAPPED)) for each in deed.who)
        case do.Remove() if not deed.picks:
            return any_of(now.acts_on(instruction.who, each) for each in deed.who)
    return True


def _wards(now: OnTheStack) -> list[tuple[str, Bool]]:
    """Each that an opponent's target of it may have. Nobody pays for one."""
    slot, side = now.slot, now.side_of(now.slot.held)
    return [
        (keyword, holds & (state.picked(now.play, slot, place) == number))
        for place in slot.targets
        for number, thing in enumerate(slot.options[place], 1)
        if thing not in SIDES and now.cards[thing].side != side
        for keyword, holds in abilities(now.play, thing, lambda each: each.startswith(kw.WARD))
    ]


@changes(state.was_unpaid, RESOLVING)
def _a_ward_could_have_been_paid(play: CombatPlay, was_unpaid: Bool) -> Bool:
    for slot in Now(play).all.plans[WINDOW_OF[str(play.step)]].slots:
        now = OnTheStack(play, slot)
        mana = now.table.mana.get(now.side_of(slot.held), ())
        payable = any_of(holds for keyword, holds in _wards(now) if can_pay(keyword, mana))
        was_unpaid |= payable is not False and payable & is_on_top(play, slot)
    return was_unpaid


@changes(state.height, RESOLVING)
def _it_leaves_the_stack(play: CombatPlay, height: Num, slot: Slot) -> Num:
    if play.step != slot.window.resolving:
        return height
    return if_(is_on_top(play, slot) & not_(goes_on(play, slot)), 0, height)


@changes(state.stage, RESOLVING)
def _it_moves_on(play: CombatPlay, stage: Num, slot: Slot) -> Num:
    return if_(goes_on(play, slot), stage + 1, 0) if play.step == slot.window.resolving else stage


@changes(state.picked, RESOLVING)
def _picks_are_noted_and_illegal_targets_dropped(play: CombatPlay, picked: Num, slot: Slot, place: int) -> Num:
    if play.step != slot.window.resolving:
        return picked
    return if_(facts.resolves(play, slot), OnTheStack(play, slot).number_of(place), picked)


@changes(state.went, RESOLVING)
def _a_branch_is_noted(play: CombatPlay, went: Bool, branch: Deed, way: bool) -> Bool:
    is_due = _is_its_stage(play, branch)
    return went if is_due is False else if_(is_due, _goes(play, branch, way), went)


@changes(state.was_done, RESOLVING)
def _a_deed_is_noted(play: CombatPlay, was_done: Bool, deed: Deed) -> Bool:
    return was_done | (play.step == deed.slot.window.resolving and facts.is_done(play, deed))


@changes(state.affects, RESOLVING)
def _an_effect_begins(play: CombatPlay, affects: Bool, deed: Deed, thing: str) -> Bool:
    return affects | (play.step == deed.slot.window.resolving and befalls(play, deed, thing))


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
    deeds = (each for slot in Now(play).all.plans[WINDOW_OF[str(play.step)]].slots for each in slot.deeds)
    return spent + total(
        if_(facts.is_done(play, each), mana_value(each.instruction.cost), 0)
        for each in deeds
        if isinstance(each.instruction, do.PayMana) and each.branch and side in each.branch[0].who
    )


def tokens_made(play: CombatPlay, deed: Deed, side: str) -> Num:
    create = deed.instruction
    assert isinstance(create, do.Create)
    words = OnTheStack(play, deed.slot).words
    is_made = facts.is_done(play, deed) & words.among(create.controller, side)
    return if_(is_made, words.about(Ref.AFFECTED, side).amount(create.amount), 0)
