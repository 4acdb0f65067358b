"""The course of a combat with a stack. Each turn-based action is followed by a window, unless that is idle."""

from collections.abc import Iterator
from itertools import pairwise

from cardproof.models.mtg.abilities.windows import WINDOWS, Window
from cardproof.models.mtg.facts import AFTER, ATTACKS, BETWEEN, BLOCKS, DAMAGE, END, ORDERING
from cardproof.models.mtg.words import FIRST, REGULAR

BEGINNING, DECLARED, ENDING = "beginning of combat", "attackers declared", "end of combat step"

RUNS = dict(
    zip(
        WINDOWS,
        (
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

WINDOW_OF: dict[str, Window] = {
    step: each for each, run in RUNS.items() for step in (*run, each.checking, each.putting, each.resolving)
}
ORDER = {step: rank for rank, step in enumerate((*WINDOW_OF, END))}

CHECKING, PUTTING, RESOLVING = zip(*((each.checking, each.putting, each.resolving) for each in WINDOWS), strict=True)
STATE_BASED = (*AFTER.values(), *CHECKING)
DEALING = (*DAMAGE.values(), *RESOLVING)
LEAVING = (*STATE_BASED, *RESOLVING)
EVENTFUL = (BEGINNING, DECLARED, ORDERING, ENDING, *DAMAGE.values(), *LEAVING)

_LABELS: dict[str, str] = {step: label for steps in (DAMAGE, AFTER) for label, step in steps.items()}


def label_of(step: str) -> str:
    """The last index of the facts about damage and death that belong to this step."""
    return _LABELS.get(step, step)


def edges() -> Iterator[tuple[str, str]]:
    for window, run in RUNS.items():
        yield from pairwise((*run, window.checking, window.putting, window.resolving, window.checking))
        yield from ((step, step) for step in (window.checking, window.resolving))
        yield from ((step, FOLLOWING[window]) for step in (window.checking, run[-1]))
