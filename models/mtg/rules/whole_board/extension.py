"""The steps and rules of a board with abilities, as the core sees them, and the decisions that they add."""

from collections.abc import Iterator
from functools import partial

from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.parts import Deed, Slot
from cardproof.models.mtg.abilities.reader import SIDES, Reader
from cardproof.models.mtg.abilities.windows import WINDOWS, Window
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.whole_board import (
    course,
    damage,
    declaring,
    facts,
    layers,
    leaving,
    replacing,
    resolving,
    state,
    triggering,
)
from cardproof.models.mtg.rules.whole_board.facts import MADE, MODE, NOTHING, YES, option_for
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.plugin import Bool, Decision, Extension, FlowGraph, Label, OneOf, Range, Sort, any_of, if_, not_


def _is_due(window: Window, play: CombatPlay) -> Bool:
    """A trigger waits as this step ends."""
    return any_of(state.is_waiting.after(str(play.step))(play, each) for each in Now(play).all.plans[window].slots)


def _into(window: Window, play: CombatPlay) -> Label:
    plan = Now(play).all.plans[window]
    is_needed = plan.has_indirect_deaths or _is_due(window, play)
    return if_(is_needed, window.checking, course.FOLLOWING[window])


def _after_a_check(window: Window, play: CombatPlay) -> Label:
    """704.3 and 117.5: the check is repeated until it finds nothing, and then triggers go on the stack."""
    now = Now(play)
    plan = now.all.plans[window]
    has_lost = (each.after(now.step)(play) for each in (steps.is_game_over, state.has_attacker_lost))
    is_unsettled = any_of(leaving.leaves(play, each) for each in plan.unsettling)
    is_stacked = _is_due(window, play) | any_of(state.height(play, each) > 0 for each in plan.slots)
    onward = if_(is_unsettled, window.checking, if_(is_stacked, window.putting, course.FOLLOWING[window]))
    return if_(any_of(has_lost), course.FOLLOWING[window], onward)


def _after_resolving(window: Window, play: CombatPlay) -> Label:
    goes_on = any_of(resolving.goes_on(play, each) for each in Now(play).all.plans[window].slots)
    return if_(goes_on, window.resolving, window.checking)


def _laps(board: Battlefield) -> dict[str, int]:
    assert board.abilities
    return {window.checking: plan.laps for window, plan in board.abilities.plans.items()}


_WAYS = {
    step: partial(way, each)
    for each in WINDOWS
    for step, way in (
        (course.RUNS[each][-1], _into),
        (each.checking, _after_a_check),
        (each.resolving, _after_resolving),
    )
}

EXTENSION = Extension(
    FlowGraph(
        course.edges(),
        state=(*steps.STEPS.state, *state.STATE),
        only_if={
            **steps.STEPS.only_if,
            **{(each,): lambda play: not_(Now(play).is_over()) for each in course.CHECKING},
        },
        laps=_laps,
        ways=_WAYS,
        changes=state.CHANGES,
    ),
    [rule for topic in (layers, declaring, damage, replacing, triggering, resolving, leaving) for rule in topic.rules],
    mechanics={"611.3a", "611.2c", "613.4", "613.4-typed", "603.2", "603.3", "603.3b", "608.2b", "608.2c", "700.4"},
)


def decisions_of(arrangement: Arrangement) -> Iterator[Decision]:
    for window, plan in arrangement.plans.items():
        for side in SIDES:
            own = [each for each in plan.slots if arrangement.cards[each.held.holder].side == side]
            if side in plan.ordering:
                turns = dict.fromkeys((each.name for each in own), Range(0, len(own) - 1))
                path = ("stack", window.name, side)
                yield Decision(facts.stacking, (side, window.putting), side, (MADE, *turns), path, sorts=turns)
            yield from (_aiming(each, side) for each in own if each.targets or each.modes)
        on_resolution = [each for slot in plan.slots for deed in slot.deeds for each in _deciding(deed, arrangement)]
        yield from sorted(on_resolution, key=lambda each: SIDES.index(each.side))


def _options(slot: Slot, places: list[int]) -> dict[str, Sort]:
    return {option_for(place): OneOf((NOTHING, *slot.options[place])) for place in places}


def _aiming(slot: Slot, side: str) -> Decision:
    sorts = ({MODE: Range(0, len(slot.modes))} if slot.modes else {}) | _options(slot, slot.targets)
    return Decision(facts.aim, (slot, slot.window.putting), side, (MADE, *sorts), ("targets", slot.name), sorts=sorts)


def _deciding(deed: Deed, arrangement: Arrangement) -> Iterator[Decision]:
    slot, index = deed.slot, (deed, deed.slot.window.resolving)

    def name_among(kin: list[Deed]) -> str:
        return slot.name if len(kin) == 1 else f"{slot.name}, choice {kin.index(deed) + 1}"

    if isinstance(deed.instruction, do.May) and deed.who:
        name = name_among([each for each in slot.deeds if isinstance(each.instruction, do.May)])
        yield Decision(facts.consent, index, deed.who[0], (MADE, YES), ("may", name))
    if deed.picks:
        picker = slot.body.targets[deed.picks[0]].picker
        [side] = Reader(arrangement.sight, slot.held, slot).members(picker)
        sorts, name = _options(slot, list(deed.picks)), name_among([each for each in slot.deeds if each.picks])
        yield Decision(facts.pick, index, side, (MADE, *sorts), ("picks", name), sorts=sorts)
