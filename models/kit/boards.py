"""What boards share: giving the cards their names, and the whole board of a game that writes none."""

from collections.abc import Callable, Iterable, Sequence
from typing import Any, TypeVar

from cardproof.models.kit.input.errors import Path, QuestionError
from cardproof.models.kit.input.schema import Schema
from cardproof.models.kit.parts import Givens, state
from cardproof.models.kit.picks import AnyPick, decisions_of
from cardproof.solver.rules.facts import Decision

P = TypeVar("P")
Q = TypeVar("Q")


class Roster(dict[str, P]):
    """Parts of a scenario by name, in the order of entry. `places` has where the question wrote each.

    For errors, `plural` is what they are, and `unnamed` says what those with no name are called.
    """

    def __init__(self, plural: str, unnamed: str = "", is_reserved: Callable[[str], bool] = lambda name: False) -> None:
        self.places: dict[str, Path] = {}
        self._clash = f"two {plural} are called {{!r}}{f' ({unnamed})' if unnamed else ''}; rename one"
        self._is_reserved = is_reserved

    def enter(self, name: str, part: P, *place: str | int) -> str:
        if self._is_reserved(name):
            raise QuestionError(f"{name!r} has a meaning of its own; choose another name", (*place, "name"))
        if name in self:
            raise QuestionError(self._clash.format(name), (*place, "name"))
        self[name], self.places[name] = part, place
        return name

    def enter_all(self: "Roster[Any]", parts: Iterable[Q], key: str, letter: str = "") -> dict[str, Q]:
        """The list under this key of the scenario. Those with no `name` go by the letter and their place: C1, C2."""
        names = ((getattr(part, "name", None) or f"{letter}{at + 1}", part, at) for at, part in enumerate(parts))
        return {self.enter(name, part, key, at): part for name, part, at in names}


class PlainBoard:
    """The scenario's keys, and every decision of these choices."""

    def __init__(self, scenario: Schema, picks: Iterable[AnyPick]) -> None:
        self.givens: Givens = {}
        state(self.givens, scenario)
        self.decisions: Sequence[Decision] = list(decisions_of(self, picks))
