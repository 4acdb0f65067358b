"""What boards share: giving the cards their names, and the whole board of a game that writes none."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import Any, TypeVar

from cardproof.models.kit.input.errors import Path, QuestionError, at
from cardproof.models.kit.input.names import find_name
from cardproof.models.kit.input.schema import Schema
from cardproof.models.kit.kinds import kinds_of
from cardproof.models.kit.parts import MAYBE, AnyKey, Givens, keys_of, state
from cardproof.models.kit.picks import AnyPick, decisions_of
from cardproof.solver.language import noun, tr, translatable, translated
from cardproof.solver.rules.facts import Decision

P = TypeVar("P")
Q = TypeVar("Q")


class Roster(dict[str, P]):
    """Parts of a scenario by name, in the order of entry. `places` has where the question wrote each.

    For errors, `plural` is what they are, and `unnamed` says what those with no name are called.
    """

    def __init__(self, plural: str, unnamed: str = "", is_reserved: Callable[[str], bool] = lambda name: False) -> None:
        self.places: dict[str, Path] = {}
        self._plural, self._unnamed = plural, unnamed
        self._is_reserved = is_reserved

    def enter(self, name: str, part: P, *place: str | int) -> str:
        if self._is_reserved(name):
            raise QuestionError(
                tr("{name!r} has a meaning of its own; choose another name", name=name), (*place, "name")
            )
        if name in self:
            hint = f" ({translated(self._unnamed)})" if self._unnamed else ""
            problem = tr(
                "two {parts} are called {name!r}{hint}; rename one", parts=noun(self._plural), name=name, hint=hint
            )
            raise QuestionError(problem, (*place, "name"))
        self[name], self.places[name] = part, place
        return name

    def enter_all(self: "Roster[Any]", parts: Iterable[Q], key: str, letter: str = "") -> dict[str, Q]:
        """The list under this key of the scenario. Those with no `name` go by the letter and their place: C1, C2."""
        names = (
            (getattr(part, "name", None) or f"{letter}{place + 1}", part, place) for place, part in enumerate(parts)
        )
        return {self.enter(name, part, key, place): part for name, part, place in names}


class PlainBoard:
    """The keys of a scenario and of its parts, and every decision of these choices.

    A part goes by its key, and one in a list by its `name`, or else by the list's initial and its place.
    """

    def __init__(self, scenario: Schema, picks: Iterable[AnyPick]) -> None:
        fields = dict(zip(scenario.key_names(), dict(scenario).values(), strict=True))
        parts = {key: part for key, part in fields.items() if isinstance(part, Schema) and key != MAYBE}
        roster = Roster[Schema](translatable("entries"), is_reserved=parts.__contains__)
        self.lists = {
            key: roster.enter_all(value, key, key[0].upper())
            for key, value in fields.items()
            if key not in keys_of(type(scenario)) and isinstance(value, list | tuple)
        }
        self.givens: Givens = {}
        self._state(scenario)
        for name, part in (parts | roster).items():
            with at(*roster.places.get(name, [name])):
                self._state(part, name)
        self.decisions: Sequence[Decision] = list(decisions_of(self, picks))

    def _state(self, part: Schema, *index: str) -> None:
        for name, key in keys_of(type(part)).items():
            state(self.givens, part, *index, spell=partial(self._member, key), only=[name])

    def _member(self, key: AnyKey, text: str) -> str:
        kind = kinds_of(key.index)[-1]
        if kind.read:
            return kind.read(text)
        return find_name(text, kind.names(self), kind.noun) if kind.lists or kind.labels else text
