"""From values for an opened board's unknowns to the scenario that a person would write.

A game's board decides which given each field becomes. So the way back is found by trial: a slot is settled, and the
givens that stop being unknown are its own.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.values import ANY
from cardproof.models.kit.parts import MAYBE
from cardproof.queries.verifying.boards.opening import OPEN, Opened, Slot, copied, freed, lay_out, with_members
from cardproof.queries.verifying.boards.sketches import GONE, at_path
from cardproof.solver.rules.facts import GivenKey, spelt
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.sorts import Range, Sort


class Settler:
    def __init__(self, game: Game[Any, Any], opened: Opened) -> None:
        self._game, self._opened = game, opened
        self._open = _by_name(opened.board.givens)
        self._unknown = [key for key, value in self._open.items() if isinstance(value, Sort)]

    def can_settle(self) -> bool:
        """A part may be accepted only for having an unknown, and be empty once that is settled."""
        return self._givens({slot: self._any_value(slot) for slot in self._opened.slots}) is not None

    def scenario(self, values: Mapping[GivenKey, Plain]) -> dict[str, Any]:
        """Without what goes without saying."""
        wanted = self._open | _by_name(values)
        settings = {slot: self._value(slot, wanted) for slot in self._opened.slots}
        idle = [slot for slot in settings if slot.member is None and self._is_idle(slot, wanted)]
        if self._has(settings | dict.fromkeys(idle, GONE), wanted):
            settings |= dict.fromkeys(idle, GONE)
        for slot in reversed(settings):
            is_needless = slot.member is None and settings[slot] is not GONE and self._givens_of[slot]
            if is_needless and self._has(settings | {slot: GONE}, wanted):
                settings[slot] = GONE
        scenario = self._tidied(self._written(settings), wanted)
        # Some unknowns have no field of their own, such as the traits of a card of any kind.
        left = [key for key, value in _by_name(lay_out(self._game, scenario).givens).items() if isinstance(value, Sort)]
        return scenario | ({"unknowns": {spelt(key[0].name, key[1]): wanted[key] for key in left}} if left else {})

    @cached_property
    def _givens_of(self) -> dict[Slot, list[GivenKey]]:
        groups: dict[object, list[Slot]] = defaultdict(list)
        for slot in self._opened.slots:  # the keys of one part tell their givens apart, so they are tried at once
            groups[slot.path if slot.field.stating else slot].append(slot)
        settled = ((group, self._settled_by(group)) for group in groups.values())
        return {slot: _own_among(givens, slot) for group, givens in settled for slot in group}

    def _settled_by(self, group: Sequence[Slot]) -> list[GivenKey]:
        givens = self._givens({slot: self._any_value(slot) for slot in group}) or self._open
        return [key for key in self._unknown if not isinstance(givens.get(key), Sort)]

    def _any_value(self, slot: Slot) -> Any:
        if slot.member is not None:
            return False
        text = self._text(slot)
        read = slot.field.reads(text)
        if isinstance(read, Range):
            return read.high if read.high is not None else max(read.low or 0, 0)
        if slot.field.is_flag or slot.field.labels:
            return False if slot.field.is_flag else slot.field.labels[0]
        return text if text == ANY else OPEN.sub("1", text)  # a bare `any` here is a decision that is left open

    def _value(self, slot: Slot, wanted: Mapping[GivenKey, Any]) -> Any:
        givens, text = self._givens_of[slot], self._text(slot)
        if slot.member is not None:
            return any(wanted[each] for each in givens)
        if not givens:  # a decision that is left open, or a key that the board has no use for
            return GONE if slot.field.unknown and not slot.field.is_required else text
        value = wanted[givens[0]]
        if slot.field.unknown:
            return value
        if not slot.field.labels:
            return OPEN.sub(str(value), text)
        own = {each: wanted[each] for each in givens}
        return next((each for each in slot.field.labels if self._has({slot: each}, own)), GONE)

    def _is_idle(self, slot: Slot, wanted: Mapping[GivenKey, Any]) -> bool:
        givens = self._givens_of[slot]
        return bool(givens) and not slot.field.is_required and all(wanted[each] == each[0].default for each in givens)

    def _has(self, settings: Mapping[Slot, Any], wanted: Mapping[GivenKey, Any]) -> bool:
        return _agree(self._givens(settings), wanted)

    def _givens(self, settings: Mapping[Slot, Any]) -> Mapping[GivenKey, Any] | None:
        """With the other slots still unknown. None if the game does not accept that."""
        still_open = [slot for slot in self._opened.slots if slot not in settings]
        with suppress(QuestionError):
            scenario = with_members(self._game, self._written(settings), still_open)
            return _by_name(freed(lay_out(self._game, scenario), still_open, self._opened.printed))
        return None

    def _written(self, settings: Mapping[Slot, Any]) -> dict[str, Any]:
        scenario: dict[str, Any] = copied(self._opened.scenario)
        for (path, field, member, _), value in settings.items():
            if member is None:
                entries = at_path(scenario, path)
                entries[field.name] = value
                if value is GONE:
                    del entries[field.name]
            elif field.listed:
                if value:
                    at_path(scenario, path).setdefault(field.name, []).append(member)
            else:
                _make_sure(at_path(scenario, path[:-2]), str(path[-1]), field.name, member, value)
        for path, field, member, _ in settings:
            if field.listed and field.listed.bare and member is not None:
                entries = at_path(scenario, path)
                if entries.get(field.name) == [member]:
                    entries[field.name] = member
        return scenario

    def _tidied(self, scenario: dict[str, Any], wanted: Mapping[GivenKey, Any]) -> dict[str, Any]:
        """Without the empty parts that are there anyway."""
        decisions = len(lay_out(self._game, scenario).decisions)
        for entries, name in list(_blanks(scenario)):
            if not entries[name]:
                before = dict(entries)
                del entries[name]
                with suppress(QuestionError):
                    board = lay_out(self._game, scenario)
                    if len(board.decisions) == decisions and _agree(_by_name(board.givens), wanted):
                        continue
                entries.clear()
                entries.update(before)
        return scenario

    def _text(self, slot: Slot) -> Any:
        return at_path(self._opened.scenario, slot.path).get(slot.field.name)


def _by_name(givens: Mapping[GivenKey, Any]) -> dict[GivenKey, Any]:
    """An index may be an object, which each board makes anew."""
    return {(given, tuple(map(str, index))): value for (given, index), value in givens.items()}


def _own_among(givens: Sequence[GivenKey], slot: Slot) -> list[GivenKey]:
    """A board may spell a member its own way, but letter case alone can tell two apart, as with ex and EX."""
    own = [each for each in givens if _is_about(slot, each)]
    return [each for each in own if each[1][-1:] == (slot.member,)] or own


def _is_about(slot: Slot, given: GivenKey) -> bool:
    if not slot.field.stating:
        return True
    key = slot.field.stating.key
    if slot.member is not None and slot.member in key.words:
        return given[0] is key.words[slot.member]
    return given[0] is key and (slot.member is None or folded(slot.member) == folded(str(given[1][-1])))


def _agree(givens: Mapping[GivenKey, Any] | None, wanted: Mapping[GivenKey, Any]) -> bool:
    """What is still unknown can still be as wanted."""
    if givens is None:
        return False
    values = ((givens.get(key, key[0].default), value) for key, value in wanted.items())
    return all(isinstance(stated, Sort) or stated == value for stated, value in values)


def _make_sure(entries: dict[str, Any], part: str, name: str, member: str, is_there: bool) -> None:
    """Settles one member of a list in a part that stands under `maybe`."""
    unsure = entries[MAYBE][part]
    unsure[name].remove(member)
    if is_there:
        entries.setdefault(part, unsure | {name: []})[name].append(member)
    if not unsure[name]:
        del entries[MAYBE][part]
    if not entries[MAYBE]:
        del entries[MAYBE]


def _blanks(value: Any) -> Iterator[tuple[dict[str, Any], str]]:
    """Each part that is no item of a list, inner ones first."""
    for key, item in value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ():
        yield from _blanks(item)
        if isinstance(key, str) and isinstance(item, dict):
            yield value, key
