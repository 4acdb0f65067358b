"""The course of a turn with a stack. Each turn-based action is followed by a window, unless that is idle."""

from collections.abc import Iterator
from itertools import pairwise, product

from cardproof.models.mtg.abilities.windows import WINDOWS, Window
from cardproof.models.mtg.facts import AFTER, ATTACKS, BETWEEN, BLOCKS, DAMAGE, END, ORDERING
from cardproof.models.mtg.words import ATTACKER, DEFENDER, FIRST, REGULAR

MAIN_PHASE = "main phase"
BEGINNING, DECLARED, ENDING = "beginning of combat", "attackers declared", "end of combat step"

RUNS = dict(
    zip(
        WINDOWS,
        (
            (MAIN_PHASE,),
            (BEGINNING,),
            (ATTACKS, DECLARED),
            (BLOCKS, ORDERING),
            (DAMAGE[FIRST], AFTER[FIRST]),
            (BETWEEN, DAMAGE[REGULAR], AFTER[REGULAR]),
            (ENDING,),
        ),
        strict=True,
    )
)
"""The steps that lead up to each window."""
FOLLOWING = dict(zip(WINDOWS, [*(run[0] for run in RUNS.values()), END][1:], strict=True))

_PRIORITY_IN = {each: [each.priority(side) for side in (ATTACKER, DEFENDER) if each.when] for each in WINDOWS}
WINDOW_OF: dict[str, Window] = {
    step: each
    for each, run in RUNS.items()
    for step in (*run, each.checking, each.putting, *_PRIORITY_IN[each], each.resolving)
}
PRIORITY = {step: side for own in _PRIORITY_IN.values() for step, side in zip(own, (ATTACKER, DEFENDER), strict=False)}
"""Each such step, with the side that has priority in it."""
ORDER = {step: rank for rank, step in enumerate((*WINDOW_OF, END))}

CHECKING, PUTTING, RESOLVING = zip(*((each.checking, each.putting, each.resolving) for each in WINDOWS), strict=True)
STATE_BASED = (*AFTER.values(), *CHECKING)
DEALING = (*DAMAGE.values(), *RESOLVING)
LEAVING = (*STATE_BASED, *RESOLVING)
EVENTFUL = (BEGINNING, DECLARED, ORDERING, ENDING, *DAMAGE.values(), *LEAVING, *PUTTING, *PRIORITY)

_LABELS: dict[str, str] = {step: label for steps in (DAMAGE, AFTER) for label, step in steps.items()}


def label_of(step: str) -> str:
    """The last index of the facts about damage and death that belong to this step."""
    return _LABELS.get(step, step)


def edges() -> Iterator[tuple[str, str]]:
    for window, run in RUNS.items():
        priority, onward = _PRIORITY_IN[window], FOLLOWING[window]
        yield from pairwise((*run, window.checking, window.putting, *priority, window.resolving, window.checking))
        yield from ((step, step) for step in (window.checking, window.resolving))
        yield from product(
            (window.checking, window.putting, *priority), (window.putting, *priority, window.resolving, onward)
        )
        yield from product(run[-1:], (*priority, onward))
