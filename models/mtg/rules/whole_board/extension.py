"""The steps and rules of a board with abilities, as the core sees them, and the decisions that they add."""

from collections import defaultdict
from collections.abc import Iterator

from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.parts import Deed, Slot
from cardproof.models.mtg.abilities.reader import SIDES, Reader
from cardproof.models.mtg.abilities.windows import Window
from cardproof.models.mtg.board import Battlefield
from cardproof.models.mtg.input.framing import CASTS
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.whole_board import (
    casting,
    course,
    damage,
    declaring,
    facts,
    layers,
    leaving,
    paying,
    priority,
    replacing,
    resolving,
    state,
    triggering,
)
from cardproof.models.mtg.rules.whole_board.facts import ACT, CHOICE, MADE, MODE, NOTHING, YES, X, option_for
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.plugin import Decision, Extension, FlowGraph, OneOf, Range, Sort, not_


def _laps(board: Battlefield) -> dict[str, int]:
    assert board.abilities
    return {window.checking: plan.laps for window, plan in board.abilities.plans.items()}


EXTENSION = Extension(
    FlowGraph(
        course.edges(),
        state=(*steps.STEPS.state, *state.STATE),
        only_if={
            **steps.STEPS.only_if,
            **{(each,): lambda play: not_(Now(play).is_over()) for each in course.CHECKING},
        },
        laps=_laps,
        ways=dict(priority.ways()),
        changes=state.CHANGES,
    ),
    [
        rule
        for topic in (layers, declaring, damage, replacing, triggering, casting, resolving, leaving)
        for rule in topic.rules
    ],
    mechanics={
        "611.3a",
        "611.2c",
        "613.4",
        "613.4-typed",
        "603.2",
        "603.3",
        "603.3b",
        "608.2b",
        "608.2c",
        "700.4",
        "405.1",
        "117-needless",
    },
)


def decisions_of(arrangement: Arrangement) -> Iterator[Decision]:
    for window, plan in arrangement.plans.items():
        for side in SIDES:
            own = [each for each in plan.triggers if arrangement.cards[each.held.holder].side == side]
            if side in plan.ordering:
                turns = dict.fromkeys((each.name for each in own), Range(0, len(own) - 1))
                path = ("stack", window.name, side)
                yield Decision(facts.stacking, (side, window.putting), side, (MADE, *turns), path, sorts=turns)
            yield from (_aiming(each, side) for each in own if each.targets or each.modes)
        yield from (_acting(window, side, arrangement) for side in SIDES if plan.actions_of(side))
        deeds = (deed for slot in plan.slots for deed in slot.deeds)
        on_resolution = [each for deed in deeds for each in _deciding(deed, window, arrangement)]
        yield from sorted(on_resolution, key=lambda each: SIDES.index(each.side))


def _options(slot: Slot, places: list[int]) -> dict[str, Sort]:
    return {option_for(place): OneOf((NOTHING, *slot.options[place])) for place in places}


def _aiming(slot: Slot, side: str) -> Decision:
    sorts = ({MODE: Range(0, len(slot.modes))} if slot.modes else {}) | _options(slot, slot.targets)
    return Decision(facts.aim, (slot, slot.window.putting), side, (MADE, *sorts), ("targets", slot.name), sorts=sorts)


def _acting(window: Window, side: str, arrangement: Arrangement) -> Decision:
    """Its actions share their options, so that a move is no longer with more cards."""
    actions = arrangement.plans[window].actions_of(side)
    sorts: dict[str, Sort] = {ACT: Range(0, len(actions))}
    if modes := max(len(each.slots[0].modes) for each in actions):
        sorts[MODE] = Range(0, modes)
    if any(each.price.xs for each in actions):
        sorts[X] = Range(0, max(each.most_x for each in actions))
    things: dict[int, dict[str, None]] = defaultdict(dict)
    for slot in (each.slots[0] for each in actions):
        for place in slot.targets:
            things[place] |= dict.fromkeys(slot.options[place])
    sorts |= {option_for(place): OneOf((NOTHING, *things[place])) for place in sorted(things)}
    if any(each.price.least or each.price.xs for each in actions):
        sorts |= {kind: Range(0, size) for kind, size in paying.options_of(arrangement.sight.table, side).items()}
    index, path = (side, window.priority(side)), (CASTS, side, window.when)
    return Decision(facts.action, index, side, tuple(sorts), path, sorts=sorts, listed_under=(CASTS, side))


def _deciding(deed: Deed, window: Window, arrangement: Arrangement) -> Iterator[Decision]:
    slot, index = deed.slot, (deed, window.resolving)
    called = f"{slot.name} {window.name}" if len(slot.windows) > 1 else slot.name

    def name_among(kin: list[Deed]) -> str:
        return called if len(kin) == 1 else f"{called}, choice {kin.index(deed) + 1}"

    if isinstance(deed.instruction, do.May) and deed.who:
        name = name_among([each for each in slot.deeds if isinstance(each.instruction, do.May)])
        yield from (
            Decision(facts.consent, (deed, side, window.resolving), side, (MADE, YES), ("may", name))
            for side in deed.who
        )
    picking = [each for each in slot.deeds if each.picks or isinstance(each.instruction, do.OneOf)]
    if isinstance(deed.instruction, do.OneOf):
        side, labels = arrangement.cards[slot.held.holder].side, {CHOICE: OneOf((NOTHING, *deed.instruction.labels))}
        yield Decision(facts.pick, index, side, (MADE, CHOICE), ("picks", name_among(picking)), sorts=labels)
    if deed.picks:
        picker = slot.body.targets[deed.picks[0]].picker
        [side] = Reader(arrangement.sight, slot.held, slot).members(picker)
        sorts, name = _options(slot, list(deed.picks)), name_among(picking)
        yield Decision(facts.pick, index, side, (MADE, *sorts), ("picks", name), sorts=sorts)
