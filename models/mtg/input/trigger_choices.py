"""The decisions about triggers and effects, as questions give them and answers print them.

A value holds whenever its decision comes up. Where that is more than once, `{lap 1: ..., lap 3: ...}` gives each.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from cardproof.models.mtg.abilities.windows import WINDOWS
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.input.framing import CASTS
from cardproof.models.mtg.input.japanese import STEPS, TIMES, keyed_in_english
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.rules.whole_board import facts
from cardproof.models.mtg.rules.whole_board.facts import CHOICE, MADE, MODE, NOTHING, YES
from cardproof.models.mtg.words import ATTACKER, DAMAGE_STEPS, DEFENDER
from cardproof.plugin import Decision, OneOf
from cardproof.plugin.reading import (
    Entry,
    Pin,
    QuestionError,
    at,
    folded,
    pin,
    read_entries,
    read_flag,
    read_list,
    read_one_of,
    read_whole,
)
from cardproof.plugin.writing import Message, tr, translatable

_LAP = re.compile(r"(?:lap ?)?(\d{1,3})")
_TARGETS = "targets"


class _OfTriggers(Entry[Battlefield]):
    """Each of its decisions stands once for every lap of its window, with the lap at the end of its path."""

    def read(self, board: Battlefield, typed: object) -> Iterable[Pin]:
        for path, value, decisions in self._places_in(board, typed):
            with at(*path):
                for lap, each in _by_lap(value):
                    for decision in (one for one in decisions if lap in (None, one.path[-1])):
                        options, says = self.options_in(board, each, decision)
                        yield pin(says, (decision.choice, decision.index), options, self.blank, MADE)

    def write(
        self, play: CombatPlay, decisions: Sequence[Decision], fully: bool
    ) -> Iterator[tuple[Sequence[str], Any]]:
        by_place: dict[tuple[str, ...], dict[str, Any]] = defaultdict(dict)
        for each in decisions:
            if (options := play.choices[each.choice, each.index])[MADE]:
                by_place[each.path[:-1]][f"lap {each.path[-1]}"] = self.value_of(play, options, each)
        for path, by_lap in by_place.items():
            first, *others = by_lap.values()
            yield path, first if all(each == first for each in others) else by_lap

    @property
    def blank(self) -> Any:
        return NOTHING

    def options_in(self, board: Battlefield, typed: object, decision: Decision) -> tuple[Mapping[str, Any], Message]:
        raise NotImplementedError

    def value_of(self, play: CombatPlay, options: Mapping[str, Any], decision: Decision) -> Any:
        raise NotImplementedError

    def _places_in(self, board: Battlefield, typed: object) -> Iterator[tuple[tuple[str, ...], object, list[Decision]]]:
        """A permanent's name stands for all its triggers, but for any that are named apart."""
        by_name: dict[str, list[Decision]] = defaultdict(list)
        for each in (each for each in board.decisions if each.choice is self.choice):
            slot: Any = getattr(each.index[0], "slot", each.index[0])
            for name in dict.fromkeys((slot.held.holder, each.path[1])):
                by_name[name].append(each)
        if typed and not by_name:
            raise QuestionError(tr("no trigger on this board has such a decision; leave {key!r} out", key=self.key))
        given = dict(read_entries(typed, by_name, translatable("trigger")))
        for name, value in given.items():
            yield (name,), value, [each for each in by_name[name] if each.path[1] == name or each.path[1] not in given]


class _Picks(_OfTriggers):
    def options_in(self, board: Battlefield, typed: object, decision: Decision) -> tuple[Mapping[str, Any], Message]:
        options: dict[str, Any] = {}
        if MODE in decision.options:
            given = (
                dict(read_entries(typed, (MODE, _TARGETS), translatable("key"))) if isinstance(typed, Mapping) else {}
            )
            if MODE not in given:
                raise QuestionError(tr("this ability has modes; write it like {{mode: 1, targets: [Bear]}}"))
            with at(MODE):
                options[MODE], typed = read_whole(given[MODE], 1), given.get(_TARGETS)
        assert board.abilities
        labels = decision.sorts.get(CHOICE)
        things = labels.labels[1:] if isinstance(labels, OneOf) else (*board.abilities.cards, ATTACKER, DEFENDER)
        what = tr("such choice as") if labels else tr("permanent or player")
        listed = [] if typed is None else read_list(typed)
        names = [NOTHING if each is None else read_one_of(each, things, what) for each in listed]
        if len(names) > len(places := _places_of(decision, options.get(MODE))):
            raise QuestionError(
                tr(
                    "{trigger} takes {most} here, and this lists {count}",
                    trigger=decision.path[1],
                    most=len(places),
                    count=len(names),
                )
            )
        says = say("is_to_pick", name=decision.path[1], things=[each for each in names if each])
        return options | dict(zip(places, names, strict=False)), says

    def value_of(self, play: CombatPlay, options: Mapping[str, Any], decision: Decision) -> Any:
        names = [options[each] or None for each in _places_of(decision, options.get(MODE))]
        while names and names[-1] is None:
            names.pop()
        return {MODE: options[MODE], _TARGETS: names} if MODE in options else names


class _Consents(_OfTriggers):
    def options_in(self, board: Battlefield, typed: object, decision: Decision) -> tuple[Mapping[str, Any], Message]:
        does = read_flag(typed)
        return {YES: does}, say("is_to_consent", name=decision.path[1], does=does)

    def value_of(self, play: CombatPlay, options: Mapping[str, Any], decision: Decision) -> Any:
        return options[YES]


class _Stacks(_OfTriggers):
    @property
    def blank(self) -> Any:
        return 0

    def options_in(self, board: Battlefield, typed: object, decision: Decision) -> tuple[Mapping[str, Any], Message]:
        names = [read_one_of(each, decision.options[1:], translatable("trigger")) for each in read_list(typed)]
        if len(set(names)) < len(names):
            raise QuestionError(tr("a trigger is listed twice; keep one"))
        return {name: turn for turn, name in enumerate(names)}, say("is_to_order", side=decision.side, names=names)

    def value_of(self, play: CombatPlay, options: Mapping[str, Any], decision: Decision) -> Any:
        assert play.course
        moment, [window] = play.course.at(decision.index[-1]), (it for it in WINDOWS if it.name == decision.path[1])
        slots = (each for each in moment.board.abilities.plans[window].slots if each.name in options)
        return sorted((each.name for each in slots if facts.is_put(moment, each)), key=options.__getitem__)

    def _places_in(self, board: Battlefield, typed: object) -> Iterator[tuple[tuple[str, ...], object, list[Decision]]]:
        """Where the order cannot tell, there is no decision, and any order will do."""
        decisions = [each for each in board.decisions if each.choice is self.choice]
        times = {word: each.name for word, when in TIMES.items() for each in WINDOWS if each.when == when}
        for window, by_side in read_entries(
            keyed_in_english(typed, times), [each.name for each in WINDOWS], translatable("time")
        ):
            with at(window):
                sides = list(read_entries(by_side, (ATTACKER, DEFENDER), "side"))
            for side, value in sides:
                yield (window, side), value, [each for each in decisions if each.path[1:3] == (window, side)]


class _EffectOrders(Entry[Battlefield]):
    """Where the order cannot tell, there is no decision, and any order will do."""

    def read(self, board: Battlefield, typed: object) -> Iterable[Pin]:
        decisions = {each.path[1:4]: each for each in board.decisions if each.choice is self.choice}
        for path, names in _entries_in(
            keyed_in_english(typed, STEPS), [DAMAGE_STEPS, list(board.sources), list(board.creatures)]
        ):
            if decision := decisions.get(path):
                with at(*path):
                    listed = [
                        read_one_of(each, decision.options[1:], translatable("effect")) for each in read_list(names)
                    ]
                says = say("is_to_apply", source=path[2], recipient=path[1], names=listed)
                turns = {name: turn for turn, name in enumerate(listed)}
                yield pin(says, (decision.choice, decision.index), turns, 0, MADE)

    def write(
        self, play: CombatPlay, decisions: Sequence[Decision], fully: bool
    ) -> Iterator[tuple[Sequence[str], Any]]:
        for each in decisions:
            if play.course and (turns := play.choices[each.choice, each.index])[MADE]:
                from cardproof.models.mtg.rules.whole_board.replacing import in_force_on  # not at start-up

                is_due = in_force_on(play.course.at(each.index[-1]), *each.index[:-1])
                yield each.path[:4], sorted(filter(is_due.__getitem__, is_due), key=turns.__getitem__)


def _entries_in(typed: object, levels: Sequence[Sequence[str]]) -> Iterator[tuple[tuple[str, ...], object]]:
    for name, value in read_entries(typed, levels[0], translatable("name")):
        with at(name):
            within = list(_entries_in(value, levels[1:])) if levels[1:] else [((), value)]
        yield from (((name, *path), each) for path, each in within)


def _by_lap(value: object) -> list[tuple[str | None, object]]:
    laps = [_LAP.fullmatch(folded(str(key))) for key in value] if isinstance(value, Mapping) else []
    if isinstance(value, Mapping) and laps and all(laps):
        return [(str(int(lap[1])), each) for lap, each in zip(laps, value.values(), strict=True) if lap]
    return [(None, value)]


def _places_of(decision: Decision, mode: int | None) -> list[str]:
    """The options for its targets, without those of other modes."""
    modes = decision.index[0].modes if mode else {}
    others = {place for places in modes.values() for place in places} - modes.get(mode, frozenset())
    return [each for each in decision.options if each not in (MADE, MODE, *map(facts.option_for, others))]


class _Casts(Entry[Battlefield]):
    """Its work is imported late, so that a plain combat never pays for it."""

    def read(self, board: Battlefield, typed: object) -> Iterable[Pin]:
        from cardproof.models.mtg.input import casts

        return casts.pins_for(board, typed)

    def assumed(self, board: Battlefield) -> Iterable[Pin]:
        if not (board.abilities and board.abilities.actions):
            return ()
        from cardproof.models.mtg.input import casts

        return casts.before_the_question_starts(board)

    def write(
        self, play: CombatPlay, decisions: Sequence[Decision], fully: bool
    ) -> Iterator[tuple[Sequence[str], Any]]:
        if play.board.abilities and play.board.abilities.actions:
            from cardproof.models.mtg.input import casts

            yield from casts.written(play, decisions)


TRIGGER_CHOICES = [
    _Casts(CASTS, facts.action),
    _EffectOrders("effects", facts.effect_order),
    _Stacks("stack", facts.stacking),
    _Picks(_TARGETS, facts.aim),
    _Consents("may", facts.consent),
    _Picks("picks", facts.pick),
]
