"""Reading a question's `choices`. A game supplies a reader for each of its keys."""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from itertools import chain
from typing import NamedTuple, TypeVar

from cardproof.models.kit.input.errors import at
from cardproof.models.kit.input.schema import read_keys
from cardproof.solver.ground.setting import Pin
from cardproof.solver.rules.facts import Board
from cardproof.solver.rules.rulesets import RuleSet

B = TypeVar("B", bound=Board)


class GivenChoices(NamedTuple):
    pins: Sequence[Pin]
    warnings: Sequence[str] = ()

    @classmethod
    def of(cls, pins: Mapping[str, Sequence[Pin]], warnings: Sequence[str] = ()) -> "GivenChoices":
        return cls(list(chain(*pins.values())), warnings)


def choices_read_by(
    **readers: Callable[[B, object], Iterable[Pin]],
) -> Callable[[B, RuleSet, object], GivenChoices]:
    """A game's `read_choices`, from a reader for each key."""
    return lambda board, rules, value: GivenChoices.of(pins_by_key(board, value, readers))


def pins_by_key(
    board: B,
    value: object,
    readers: Mapping[str, Callable[[B, object], Iterable[Pin]]],
    never_blank: Collection[str] = (),
) -> dict[str, list[Pin]]:
    """A key with no value is as good as left out, unless it is in `never_blank`."""
    pins = {}
    for key, given in read_keys(value, readers).items():
        if given is not None or key in never_blank:
            with at(key):
                pins[key] = list(readers[key](board, given))
    return pins
