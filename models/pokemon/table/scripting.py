"""Writes a scene: its texts as a flat run of actions, then the triggers that they could set off."""

from __future__ import annotations

from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from cardproof.models.pokemon.facts import END, GONE, PARTING, START, SWEEP
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.texts import Event, Triggered
from cardproof.models.pokemon.language.things import Condition, Pile, Pronoun
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.bearing import Bearing
from cardproof.models.pokemon.table.clauses import Effects
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.pieces import Heap, Piece, Source
from cardproof.models.pokemon.table.risks import at_risk
from cardproof.models.pokemon.table.routes import ANYONE, comes_from, ends_of, routes_of
from cardproof.models.pokemon.table.scenes import (
    ARRIVALS,
    FROM,
    ON,
    TURN_IS_OVER,
    Action,
    Ail,
    Deed,
    Occasion,
    Route,
    Scene,
    Sweep,
)
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.words import ATTACKER, MOST_FLIPS
from cardproof.plugin.writing import tr

MOST_NESTED = 3
"""Triggers that set one another off."""
_KNOWN = (*do.Instruction.__args__, Ail)


@dataclass(frozen=True)
class Stage:
    """What all the scenes of a battle share."""

    table: Table
    effects: Effects
    bearing: Bearing
    early_conditions: Collection[str] = ()
    conditions: Collection[str] = ()
    """The Special Conditions that text could give before the attack, and at any time."""


@dataclass
class Thread:
    """What the next instruction of one text follows."""

    source: Source
    only: Piece | None = None
    among: Collection[str] | None = None
    """The only Pokémon that it is worth doing to."""
    last: Action | bool = False
    that: Action | str | None = None
    flip: Action | None = None
    depth: int = 0
    is_heeded: bool = False
    """The text asks what was done, so even what nothing else could notice is kept."""


class Script:
    def __init__(self, stage: Stage, scene: Scene, *, is_late: bool = False) -> None:
        self._stage, self._table, self.scene, self._is_late = stage, stage.table, scene, is_late
        self._numbers = Counter[str]()
        self._unheard: list[tuple[Action, int]] = []
        scene.moments = [START]

    def write(
        self, phase: str, text: Iterable[Deed], thread: Thread, under: tuple[Action, bool | int] | None = None
    ) -> list[Action]:
        """Gives the actions that are directly under that one."""
        return [action for does in text for action in self._written(phase, does, thread, under)]

    def set_off(self, phase: str) -> None:
        """A trigger waits for the text that set it off to end."""
        while self._unheard:
            cause, depth = self._unheard.pop(0)
            for source, trigger in self._stage.effects.triggers:
                for occasion in self._occasions(source, trigger, cause):
                    self.trigger(phase, source, occasion, depth + 1)

    def answer(self, phase: str, event: Event, pokemon: Iterable[str | None] = (None,), side: str = "") -> None:
        """For those that it could happen to, and with a side for the texts of that side alone."""
        # A Pokémon's owner orders the effects on it, and gains most by healing last.
        for source, trigger in sorted(self._stage.effects.triggers, key=lambda each: bool(within(each[1], do.Heal))):
            if trigger.event is event and side in ("", source.side):
                named = [None, *Foresight(self._table, source).candidates(trigger.who)]
                for each in filter(named.__contains__, pokemon):
                    self.trigger(phase, source, Occasion(trigger, each))

    def trigger(self, phase: str, source: Source, occasion: Occasion, depth: int = 0) -> None:
        trigger, does = occasion.trigger, occasion.trigger.does
        # No rule says whether "once during your turn" still holds while the turn's attack is carried out.
        if depth > MOST_NESTED or (trigger.once and self.scene.offer and occasion.cause):
            does = (do.Unknown(tr("when it {event} in the course of another effect", event=trigger.event.value)),)
        thread = Thread(source, that=occasion.pokemon, depth=depth, is_heeded=asks_what_was_done(does))
        gate = self._action(phase, None, thread, None, trigger.condition)
        gate.occasion = occasion
        if not (first := self.write(phase, does, thread, (gate, True))):
            self._drop(gate)
        elif trigger.once:
            first[0].counts_for.append((source, trigger))

    def finish(self, hit: Iterable[str] = ()) -> Scene:
        """With the Knock Outs."""
        scene, table = self.scene, self._table
        scene.moments.append(END)
        scene.at_risk |= {*hit, *at_risk(scene, table, self._stage.effects)}
        fallen = [each for each in table.pokemon if each in scene.at_risk]
        if scene.offer:
            self.answer(PARTING, Event.KNOCKED_OUT_BY_DAMAGE, fallen)
        self.answer(PARTING, Event.KNOCKED_OUT, fallen)
        scene.at_risk |= at_risk(scene, table, self._stage.effects)
        if table.has_text:
            fallen = [each for each in table.pokemon if each in scene.at_risk]
            sweep = scene.actions[SWEEP] = Action(SWEEP, Sweep(), Source(ATTACKER), ends={ON: (ANYONE, fallen)})
            if table.is_a_turn and not self._is_late:
                sweep.routes = list(routes_of(sweep.does, Foresight(table, sweep.source), fallen))
            scene.moments += [SWEEP, GONE]
        return scene

    def _written(self, phase: str, does: Deed, thread: Thread, under: tuple[Action, bool | int] | None) -> list[Action]:
        condition, optional, body = _unwrapped(does)
        if len(body) == 1 and not isinstance(body[0], do.If | do.May | do.OneOf):
            return self._single(phase, body[0], thread, under, condition, optional)
        gate = self._action(phase, None, thread, under, condition)
        gate.optional = optional
        branches: Sequence[tuple[Iterable[Deed], bool | int]] = [(body, True)]
        if isinstance(does, do.If) and does.otherwise:
            gate.condition, branches = does.condition, [(does.then, True), (does.otherwise, False)]
        elif isinstance(does, do.OneOf):
            gate.modes, branches = len(does.options), [(each, mode) for mode, each in enumerate(does.options, 1)]
        if optional and not body:
            thread.last = gate
            return [gate]
        if not (first := [action for text, way in branches for action in self.write(phase, text, thread, (gate, way))]):
            self._drop(gate)
            return []
        gate.pays = first[:1] if optional else ()
        return [gate]

    def _single(
        self,
        phase: str,
        does: Deed,
        thread: Thread,
        under: tuple[Action, bool | int] | None,
        condition: Condition,
        optional: bool,
    ) -> list[Action]:
        source = thread.source
        does = does if _can_be_played(does, Foresight(self._table, source)) else do.Unknown(type(does).__name__)
        is_live = self._stage.bearing.is_live(does, source, thread.only, is_late=self._is_late)
        if isinstance(does, do.Aside):
            self.scene.asides.append((source, does))
            if not (does.discards and source.cause == "attack"):
                thread.last = does.about in (do.Away.DRAWS, do.Away.MILLS, do.Away.HIDDEN)
                return []
        elif not (is_live or thread.is_heeded or (source.cause == "attack" and _discards(does))):
            thread.last = False
            return []
        action = self._action(phase, does, thread, under, condition)
        action.optional, action.pays = optional, [action] if optional and source.card else ()
        self._lay_out(action, is_live, thread.among)
        if isinstance(does, do.Flip):
            thread.flip = action
        else:
            thread.last, thread.that = action, action if action.ends else thread.that
            self._unheard.append((action, thread.depth))
        return [action]

    def _action(
        self, phase: str, does: Deed, thread: Thread, under: tuple[Action, bool | int] | None, condition: Condition
    ) -> Action:
        self._numbers[phase] += 1
        action = Action(f"{phase} {self._numbers[phase]}", does, thread.source, under, condition)
        action.last, action.that, action.flip, action.only = thread.last, thread.that, thread.flip, thread.only
        self.scene.actions[action.name] = action
        self.scene.moments.append(action.name)
        return action

    def _drop(self, gate: Action) -> None:
        """It is the last that was written."""
        del self.scene.actions[self.scene.moments.pop()]
        self._numbers[gate.name.rpartition(" ")[0]] -= 1

    def _lay_out(self, action: Action, is_live: bool, among: Collection[str] | None) -> None:
        table, does, that = self._table, action.does, action.that
        those = (that.candidates(ON) or that.reach) if isinstance(that, Action) else [that] if that else []
        sight = Foresight(table, action.source, those)
        action.ends = ends_of(does, sight, action.only)
        if among is not None:
            action.ends[ON] = action.ends[ON][0], [each for each in action.candidates(ON) if each in among]
        action.routes = list(routes_of(does, sight, action.candidates(ON), action.only))
        match does:
            case do.ForThisTurn():
                action.counts_for.append(replace(action.source, lasting=does.static).lasting_key)
            case do.EndTurn():
                action.counts_for.append(TURN_IS_OVER)
            case do.Flip():
                assert does.coins != "until tails"
                self.scene.coins[action.name] = tuple(str(each + 1) for each in range(sight.at_most(does.coins)))
            case do.Move():
                self._offer_cards(action, does, sight, is_live)

    def _offer_cards(self, action: Action, move: do.Move, sight: Foresight, is_live: bool) -> None:
        table, routes = self._table, action.routes
        is_one_card = _discards(move) and move.count == 1 and not (move.up_to or move.per)
        is_off_the_defender = move.cards.zone == it.On(it.OPPOSING_ACTIVE) and action.is_of_the_attack
        if is_one_card and is_off_the_defender and table.is_still and not any(way.piece.is_stack for way in routes):
            action.picks_one = bool(routes)
            action.options = {table.pokemon[str(each.source)].labels[each.piece]: [each] for each in routes}
            return
        pieces = {each.piece for each in routes}
        is_even = not move.in_units or all(sight.most_units(each) == 1 for each in pieces)
        is_alike = (len(pieces) == 1 and action.has_one(FROM)) or not is_live
        is_settled = move.count == do.ALL or (is_even and is_alike and not move.per)
        if move.up_to or not (is_settled and action.has_one(ON)):
            for route in routes:
                action.options.setdefault(self._called(route, action), []).append(route)

    def _called(self, route: Route, action: Action) -> str:
        source, piece, to, _ = route
        name = self._table.pokemon[source].labels[piece] if isinstance(source, str) else piece.name
        if isinstance(source, Heap):
            namesakes = [each for each in self._table.reach[source] if each.name == piece.name]
            name += f" ({namesakes.index(piece) + 1})" * (piece is not namesakes[0])
        start = f" from {source}" if len({each.source for each in action.routes}) > 1 else ""
        return name + start + ("" if action.has_one(ON) else f" to {to}")

    def _occasions(self, source: Source, trigger: Triggered, cause: Action) -> Iterator[Occasion]:
        table, does, event = self._table, cause.does, trigger.event
        sight = Foresight(table, cause.source)
        numbers: dict[str, int] = {}
        if event in (Event.BENCHED, Event.EVOLVED) and isinstance(does, ARRIVALS):
            if comes_from(does, sight).pile is Pile.HAND and (event is Event.BENCHED) == isinstance(
                does, do.PutOnBench
            ):
                numbers = dict.fromkeys(cause.reach, 1)
        elif event in (Event.BECAME_ACTIVE, Event.LEFT_ACTIVE) and isinstance(does, do.Switch):
            numbers = dict.fromkeys(table.sides[ATTACKER] if set(cause.reach) & {*table.sides[ATTACKER]} else (), 1)
        elif event in (Event.ATTACHED, Event.THIS_ATTACHED) and isinstance(does, do.Move):
            most = 1 if trigger.once else MOST_FLIPS if does.count == do.ALL else sight.at_most(does.count)
            for route in (each for each in cause.routes if is_heard(each, source, trigger)):
                numbers[str(route.to)] = min(most, numbers.get(str(route.to), 0) + route.piece.copies)
        for pokemon in Foresight(table, source).candidates(trigger.who) if numbers else ():
            yield from (Occasion(trigger, pokemon, cause, each + 1) for each in range(numbers.get(pokemon, 0)))


def is_heard(route: Route, source: Source, trigger: Triggered) -> bool:
    """It attaches from the hand a card that the trigger waits for."""
    if not (isinstance(route.source, Heap) and route.source.pile is Pile.HAND and isinstance(route.to, str)):
        return False
    return route.piece is source.piece if trigger.event is Event.THIS_ATTACHED else route.piece.fits(trigger.cards)


def asks_what_was_done(text: object) -> bool:
    return bool(within(text, it.Did)) or it.Tally.DONE in within(text, it.Tally)


def _unwrapped(does: Deed) -> tuple[Condition, bool, Sequence[Deed]]:
    """One condition and one option go with the action that they are about."""
    condition: Condition = True
    body: Sequence[Deed] = (does,)
    if isinstance(does, do.If) and not does.otherwise:
        condition, body = does.condition, does.then
    if len(body) == 1 and isinstance(body[0], do.May):
        return condition, True, body[0].does
    return condition, False, body


def _can_be_played(does: Deed, sight: Foresight) -> bool:
    match does:
        case do.Flip():
            return does.coins != "until tails" and sight.at_most(does.coins) < MOST_FLIPS
        case do.ForThisTurn():
            return Pronoun.THAT not in within(does, Pronoun) and not within(does, it.Chosen)
    return isinstance(does, _KNOWN)


def _discards(does: Deed) -> bool:
    return isinstance(does, do.Move) and isinstance(does.to, it.In) and does.to.pile is Pile.DISCARD
