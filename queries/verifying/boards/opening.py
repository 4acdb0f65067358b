"""From a sketch to a board on which every key is unknown, over all the range that a question could state."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any, NamedTuple

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.coined import coined
from cardproof.models.kit.input.errors import Path, QuestionError
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.values import ANY, read_list
from cardproof.models.kit.kinds import ANYTHING, Kind, kinds_of
from cardproof.models.kit.parts import MAYBE, AnyKey
from cardproof.models.kit.stated import restated
from cardproof.queries.verifying.boards.fields import FLOOR, Field, all_fields, fields_of
from cardproof.queries.verifying.boards.sketches import NAME, Part, Sketch, Sketcher, parts_of
from cardproof.solver.rules.facts import Board, GivenKey
from cardproof.solver.terms.sorts import FLAG, Range

OPEN = re.compile(r"(?<![^\s+-])any$|-?\d+\.\.\d*$")
"""The end of a text that is, or holds, an unknown."""
_NUMBERED = re.compile(r"(.+) (\d+)")


class Slot(NamedTuple):
    """One unknown in a scenario: a field of the part at `path`, or one `member` of a list there."""

    path: Path
    field: Field
    member: str | None = None
    is_stated_as_sure: bool = False
    """Its part has no `maybe` for it, so it is stated as if it were there, and its given is freed afterwards."""


@dataclass(frozen=True, eq=False)
class Opened:
    scenario: dict[str, Any]
    """Without the members that are unknowns."""
    slots: Sequence[Slot]
    board: Board
    strides: Mapping[GivenKey, int]
    """The numbers that usually move in larger steps than 1."""
    printed: Collection[GivenKey]
    """The members that a real card on it has, which stay sure where another card's are freed."""


class Opener:
    """`mentioned` has the texts that the rules in question use, each with the kind that it is used as."""

    def __init__(
        self, game: Game[Any, Any], sketcher: Sketcher, mentioned: Sequence[tuple[Kind, str]], numbers: Sequence[int]
    ) -> None:
        self._game, self._sketcher = game, sketcher
        self._usual: dict[AnyKey, list[str]] = defaultdict(list)
        self._rare: dict[AnyKey, list[str]] = defaultdict(list)
        for field in all_fields(game.scenario):
            if key := field.listed:
                kind = kinds_of(key.index)[-1]
                offered = [*field.offers, *kind.labels, *game.growth.values.get(field.name, ())]
                offered = [each for each in offered if not game.growth.is_beyond(each)]
                usual = offered if key.unknown == ANY else read_list(key.unknown)
                named = [text for its, text in mentioned if kind.read and its is not ANYTHING and its.may_overlap(kind)]
                self._usual[key] += [*usual, *named]
                self._rare[key] += [*offered, *(_with_other_numbers([*usual, *named], numbers) if key.repeats else ())]
        self.extras = frozenset(each for key, rare in self._rare.items() for each in {*rare} - {*self._usual[key]})
        """The members that are unknowns only on some boards."""
        self._refused: set[Hashable] = set()

    def accepts(self, sketch: Sketch) -> bool:
        """A quick guess, which leaves out the members that the sketch does not ask for."""
        return self.opened(sketch, every_member=False) is not None

    def opened(self, sketch: Sketch, *, every_member: bool = True) -> Opened | None:
        """None if the game accepts no such board."""
        scenario = sketch.scenario()
        slots: list[Slot] = []
        unasked: dict[Slot, Hashable] = {}
        """The slots that the sketch does not ask for, each with what it has in common with others."""
        for part in self._sketcher.parts(scenario):
            is_cast = sketch.is_cast(part.path)
            stated = ({} if is_cast else self._sketcher.given_to(part)) | part.entries
            alike = (part.holder, frozenset(stated))
            part.entries.clear()
            for name, field in part.fields.items():
                if name in stated:
                    part.entries[name] = field.unknown if field.unknown and stated[name] == ANY else stated[name]
                elif field.unknown and not (is_cast or field.is_optional) and (alike, name) not in self._refused:
                    part.entries[name], unasked[Slot(part.path, field)] = field.unknown, (alike, name)
            slots += _stated_slots(part)
        parts = list(self._sketcher.parts(scenario))
        names = [part.entries[NAME] for part in parts if NAME in part.entries]
        members = cache(lambda key: self._members(key, names, sketch.extras) if every_member else [])
        slots += (slot for part in parts if not sketch.is_cast(part.path) for slot in _listed_slots(part, members))
        while isinstance(board := self._laid_out(scenario, slots), QuestionError):
            if not (culprit := self._culprit(board, parts, slots, unasked)):
                return None
            self._refused.add(unasked.pop(culprit))
            slots.remove(culprit)
        bare = self._laid_out(scenario, ()) if sketch.cast else None
        sure = () if bare is None or isinstance(bare, QuestionError) else bare.givens.keys()
        return _widened(scenario, slots, board, sure)

    def _members(self, key: AnyKey, names: Sequence[str], extras: frozenset[str]) -> list[str]:
        """A key that lists cards has those on the board. One whose members nobody names gets two."""
        kind = kinds_of(key.index)[-1]
        members = [*self._usual[key], *(each for each in self._rare[key] if each in extras)]
        if key.unknown == ANY and kind.of and not kind.read and kind is not ANYTHING:
            return [*members, *names]
        return members if self._rare[key] or key.unknown != ANY else [*members, f"{kind} a", f"{kind} b"]

    def _culprit(
        self, error: QuestionError, parts: Sequence[Part], slots: Sequence[Slot], unasked: Mapping[Slot, Hashable]
    ) -> Slot | None:
        """Takes out a key that such a part may not have, as a blocker may not be `blocked`."""
        for part in parts:
            for slot in (each for each in unasked if each.path == part.path):
                if error.path in (part.path, (*part.path, slot.field.name)):
                    text = part.entries.pop(slot.field.name)
                    then = self._laid_out(parts[0].entries, slots)
                    if not isinstance(then, QuestionError) or then.path != error.path:
                        return slot
                    part.entries[slot.field.name] = text
        return None

    def _laid_out(self, scenario: dict[str, Any], slots: Sequence[Slot]) -> Board | QuestionError:
        try:
            return lay_out(self._game, with_members(self._game, scenario, slots))
        except QuestionError as error:
            return error


def lay_out(game: Game[Any, Any], scenario: Mapping[str, Any]) -> Board:
    return game.lay_out(game.scenario.read(scenario))  # type: ignore[no-any-return]


def with_members(game: Game[Any, Any], scenario: Mapping[str, Any], slots: Sequence[Slot]) -> dict[str, Any]:
    """The scenario with these members under `maybe` or, in a part that has none, as if they were sure."""
    whole: dict[str, Any] = copied(scenario)
    lists: dict[tuple[Path, Field], list[str]] = defaultdict(list)
    for path, field, member, _ in slots:
        if member is not None and field.listed:
            lists[path, field].append(member)
    for part in list(parts_of(game.scenario, whole)):
        for field in (each for each in part.fields.values() if (part.path, each) in lists):
            *within, name = _where_unsure(part, field) or [field.name]
            entries = part.entries.setdefault(within[0], {}) if within else part.entries
            entries[name] = [*entries.get(name, ()), *lists[part.path, field]]
    return whole


def _where_unsure(part: Part, field: Field) -> list[str]:
    """The way from a part to the list of this field's unknown members. It is empty if there is no such list."""
    maybe = part.fields.get(MAYBE)
    if maybe and maybe.part and field.name in fields_of(maybe.part):
        return [MAYBE, field.name]
    return [each.name for each in part.fields.values() if each.is_maybe and each.listed is field.listed][:1]


def freed(board: Board, slots: Sequence[Slot], printed: Collection[GivenKey]) -> dict[GivenKey, Any]:
    """Its givens, with the members that were stated as if they were sure left unknown."""
    unsure = {(slot.field.listed, folded(str(slot.member))) for slot in slots if slot.is_stated_as_sure}
    members = (key for key, value in board.givens.items() if value is True and key[1] and key not in printed)
    return {**board.givens, **{key: FLAG for key in members if (key[0], folded(str(key[1][-1]))) in unsure}}


def _stated_slots(part: Part) -> Iterator[Slot]:
    for name, value in part.entries.items():
        field = part.fields[name]
        if name == MAYBE and field.part:
            for inner, entries in value.items():
                fields = fields_of(fields_of(field.part)[inner].part)
                lists = ((key, each) for key, each in entries.items() if isinstance(each, list))
                yield from (Slot((*part.path, MAYBE, inner), fields[key], it) for key, each in lists for it in each)
        elif isinstance(value, str) and OPEN.search(value) and not field.part:
            yield Slot(part.path, field)


def _listed_slots(part: Part, members: Callable[[AnyKey], Sequence[str]]) -> Iterator[Slot]:
    """It takes those that the sketch asks for out of `maybe`, where `with_members` puts them back."""
    asked = {each.listed: part.entries.pop(each.name, ()) for each in part.fields.values() if each.is_maybe}
    lists = [each for each in part.fields.values() if each.listed and not each.is_maybe]
    for field in lists:
        if (key := field.listed) and (field.name in part.entries or not field.is_optional):
            claimed = {each for other in lists if other.listed is key for each in other.among}
            sure, as_sure = part.entries.get(field.name, ()), not _where_unsure(part, field)
            for member in dict.fromkeys([*members(key), *asked.get(key, ())]):
                is_its_own = member in field.among if field.among else member not in claimed
                if is_its_own and member not in sure and _takes(field, member, coined()):
                    yield Slot(part.path, field, member, as_sure)


def _widened(scenario: dict[str, Any], slots: Sequence[Slot], board: Board, printed: Collection[GivenKey]) -> Opened:
    """A game may read an unknown as only the usual values, such as multiples of ten, though any can be stated."""
    givens, strides = freed(board, slots, printed), {}
    for key, stated in givens.items():
        if isinstance(stated, Range) and isinstance(sort := key[0].sort, Range):
            low = None if stated.low is None or stated.low < FLOOR + stated.step else stated.low
            if stated.step != sort.step:
                strides[key] = stated.step
                low = max(low - stated.step + 1, sort.low or 1) if low and low > 0 else low
            givens[key] = replace(stated, low=low, step=sort.step)
    return Opened(scenario, slots, restated(board, givens), strides, printed)


@cache
def _takes(field: Field, member: str, keywords: Hashable) -> bool:
    """It hangs on the keywords that are coined, so they are part of the cache's key."""
    return bool(field.reads([member]))


def _with_other_numbers(members: Sequence[str], numbers: Sequence[int]) -> Iterator[str]:
    """Copies of "toxic 1" add up, so powers of two make every sum up to twice the largest number that is mentioned."""
    powers = (2**each for each in range(1, max([2, *numbers]).bit_length() + 1))
    wanted = sorted({*powers, *(each + more for each in numbers for more in (0, 1) if each > 0)})
    names = (found[1] for each in members if (found := _NUMBERED.fullmatch(each)))
    return (f"{name} {number}" for name in names for number in wanted)


def copied(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {name: copied(each) for name, each in value.items()}
    return [copied(each) for each in value] if isinstance(value, list) else value
