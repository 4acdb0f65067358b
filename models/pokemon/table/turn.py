"""The scenes of a whole turn, or of a choice among attacks, and which could follow which."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Sequence

from cardproof.models.pokemon.facts import EFFECT_OF_A_CARD as EFFECT
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.texts import Event
from cardproof.models.pokemon.language.things import Pile, Spot, Whose
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.attacks import copies_of
from cardproof.models.pokemon.table.moves import HAND, PLAYING, Move
from cardproof.models.pokemon.table.pieces import Heap, Source
from cardproof.models.pokemon.table.risks import promotion_sways_hp
from cardproof.models.pokemon.table.scenes import DEPARTURES, FROM, ON, TURN_IS_OVER, Ail, Offer, Scene
from cardproof.models.pokemon.table.scripting import Script, Stage, Thread, asks_what_was_done
from cardproof.models.pokemon.table.staging import attack_scene, wager_prizes
from cardproof.models.pokemon.table.targets import can_wait_for, only_attaches_idly, worth_attaching_to
from cardproof.models.pokemon.turn_facts import CHECKUP, ENDING, LATE_PROMOTION, OPENING, OVER, PROMOTION, TURN
from cardproof.models.pokemon.words import ATTACKER, BURNED, DEFENDER, POISONED

MOST_REPEATS = 30
_PROMOTING = do.If(
    it.Not(it.Is(it.YOUR_ACTIVE, it.ANYTHING)), (do.Switch(it.Chosen(it.Group(Whose.YOURS, Spot.BENCH))),)
)


class Turn:
    def __init__(self, stage: Stage, moves: Sequence[Move], offers: Sequence[Offer]) -> None:
        self._stage, self._table, self._moves, self._offers = stage, stage.table, moves, offers
        self.scenes: dict[str, Scene] = {OPENING: Scene(OPENING, [TURN]), TURN: Scene(TURN)}
        self.passed_over: list[Source] = []
        """Cards and Abilities that do nothing here but draw or search."""
        self.bounded: list[tuple[Source, Hashable, int]] = []
        """Abilities that could go on for ever, each with its tally and how often it is tried."""
        self._repeats = Counter[Hashable]()
        worthwhile = list(filter(self._is_worth, moves))
        self._worthwhile = [each for each in worthwhile if not only_attaches_idly(each, stage, worthwhile, offers)]
        plays = [scene for each in moves if (scene := self._played(each))]
        self.choices = [
            *self._numbered("move", plays),
            *self._numbered("attack", [self._attack(each) for each in offers]),
        ]
        """What the attacker may go on to, from 1."""
        if any(map(self._may_empty_the_spot, plays)):
            self._add(PROMOTION, self._promotion(is_late=False))
        self._numbered("copied attack", [scene for each in self.choices for _, scene in each.copies])
        closing = [(step, scene) for step, scene in self._closing() if len(scene.actions) > 1]
        self.promotion_sways_hp = promotion_sways_hp(self._table, stage.effects)
        is_looked_at = self.promotion_sways_hp or (closing and self._looks_at_the_active_spot())
        if is_looked_at and self._table.is_a_turn and any(each.offer for each in self.choices):
            closing.insert(0, (LATE_PROMOTION, self._promotion(is_late=True)))
        self.closing = [self._add(step, scene).step for step, scene in (*closing, (OVER, Scene()))]
        """What follows the attack, in order."""
        self.laps = sum(self._repeats.values()) + 1 if plays else 0
        self._link()

    def _link(self) -> None:
        after_a_pass = next(each for each in self.closing if each != LATE_PROMOTION)
        self.scenes[TURN].onward = [*(each.step for each in self.choices), after_a_pass]
        for step, scene in self.scenes.items():
            if step in (OPENING, TURN, OVER):
                continue
            if step in self.closing:
                scene.onward = [self.closing[self.closing.index(step) + 1]]
            elif scene.offer:
                scene.onward = [self.closing[0], *(each.step for _, each in scene.copies)]
            else:
                scene.onward = [TURN, *[PROMOTION] * (step != PROMOTION and self._may_empty_the_spot(scene))]
            if OVER not in scene.onward and may_end_the_game(scene):
                scene.onward.append(OVER)

    def _add(self, step: str, scene: Scene) -> Scene:
        scene.step, self.scenes[step] = step, scene
        return scene

    def _numbered(self, word: str, scenes: Sequence[Scene]) -> list[Scene]:
        return [self._add(f"{word} {number}", each) for number, each in enumerate(scenes, 1)]

    def _attack(self, offer: Offer) -> Scene:
        scene = attack_scene(self._stage, offer)
        scene.copies = [(owner, attack_scene(self._stage, each)) for owner, each in copies_of(offer, self._table)]
        return scene

    def _played(self, move: Move) -> Scene | None:
        source, text, piece = move.source, move.text, move.piece
        if not any(move is each for each in self._worthwhile):
            self.passed_over += [source] * any(each.about.is_of_the_deck for each in within(text, do.Aside))
            return None
        scene = Scene(verb=move.verb, source=source, condition=text.condition, limits=list(move.limits), plays=piece)
        script = Script(self._stage, scene)
        if move.is_spent:
            script.write(EFFECT, [PLAYING], Thread(Source(ATTACKER), piece, is_heeded=True))
        thread = Thread(source, move.doing[2], is_heeded=True)
        if piece and move.verb == "attach":
            thread.among = worth_attaching_to(piece, self._stage, self._moves, self._offers)
        scene.costs = script.write(EFFECT, text.costs, thread)
        thread.is_heeded = not source.card or asks_what_was_done(text.does)
        scene.effects = script.write(EFFECT, text.does, thread)
        if not source.card and not all(each.routes or each.reach for each in scene.effects[-1:]):
            return None
        if piece and move.verb == "attach":
            for action in scene.effects:
                action.once_active = can_wait_for(piece, self._stage, self._worthwhile, self._offers)
        # What comes of text that is not read is anyone's guess, so no play goes on from it.
        for action in scene.doing(do.Unknown):
            action.counts_for.append(TURN_IS_OVER)
        script.set_off(EFFECT)
        wager_prizes(script.finish(), self._stage)
        if piece and not piece.is_stack:
            twins = [each for each in self._table.reach[HAND] if each.card == piece.card]
            scene.twin = next(iter(twins[: twins.index(piece)][-1:]), None)
        self._count_repeats(move, scene)
        return scene

    def _is_worth(self, move: Move) -> bool:
        bearing, piece = self._stage.bearing, move.piece
        if bearing.is_worth(*move.doing) or (piece and bearing.asks_if_played(piece)):
            return True
        # How many cards are in the hand after drawing is not known.
        draws = any(each.about is do.Away.DRAWS for each in within(move.text, do.Aside))
        piles = [Heap(ATTACKER, Pile.DISCARD), *[HAND] * (not draws)]
        return move.is_spent and any((each, piece) in bearing.counted for each in piles)

    def _count_repeats(self, move: Move, scene: Scene) -> None:
        """No play needs more laps than there are things to do."""
        shared = (key for key, most in scene.limits if most is None and self._table.is_built_in)
        if key := next(shared, None):
            self._repeats[key] = 1
        elif move.piece:
            arrivals = sum(each.is_new and each.piece is move.piece for each in self._table.pokemon.values())
            self._repeats[move.piece] = max(move.piece.copies, arrivals * (move.verb == "bench"))
        elif scene.limits:
            self._repeats[scene] = 1 if self._table.is_built_in else 3
        else:
            self._repeats[scene] = most = self._most_repeats(scene)
            if _may_go_round(scene):
                scene.limits.append((scene, most))
                self.bounded.append((move.source, scene, most))

    def _most_repeats(self, scene: Scene) -> int:
        pieces = {route.piece for action in scene.actions.values() for route in action.routes}
        if cards := sum(each.copies for each in pieces if each.units):
            return min(2 * cards, MOST_REPEATS)
        return MOST_REPEATS if scene.doing(do.MoveCounters, do.PutCounters, do.Heal) else 3

    def _may_empty_the_spot(self, scene: Scene) -> bool:
        return any(each.reach for each in scene.doing(*DEPARTURES))

    def _promotion(self, *, is_late: bool) -> Scene:
        script = Script(self._stage, Scene(verb="promote"), is_late=is_late)
        for side in (DEFENDER, ATTACKER):
            script.write(EFFECT, [_PROMOTING], Thread(Source(side)))
        if not is_late:
            script.set_off(EFFECT)
        wager_prizes(script.finish(), self._stage)
        return script.scene

    def _closing(self) -> list[tuple[str, Scene]]:
        if not self._table.is_a_turn:
            return []
        ending, checkup = (Script(self._stage, Scene(), is_late=True) for _ in range(2))
        ending.answer(EFFECT, Event.END_OF_YOUR_TURN, side=ATTACKER)
        ending.answer(EFFECT, Event.END_OF_THEIR_TURN, side=DEFENDER)
        given = {it for each in self._table.pokemon.values() for it in (*each.keys.conditions, *each.keys.maybe)}
        afflictions = (each.does for scene in (*self.scenes.values(), ending.scene) for each in scene.doing(do.Afflict))
        given.update(it for each in afflictions if isinstance(each, do.Afflict) for it in each.conditions)
        checkup.write(EFFECT, [Ail(each) for each in (POISONED, BURNED) if each in given], Thread(Source(ATTACKER)))
        checkup.answer(EFFECT, Event.CHECKUP)
        for script in (ending, checkup):
            if script.scene.actions:
                wager_prizes(script.finish(), self._stage)
        return [(ENDING, ending.scene), (CHECKUP, checkup.scene)]

    def _looks_at_the_active_spot(self) -> bool:
        """Whether it could matter, as the turn ends, who was promoted after the attack."""
        closing = (Event.CHECKUP, Event.END_OF_YOUR_TURN, Event.END_OF_THEIR_TURN)
        texts = [
            *(each for _, each in self._stage.effects.triggers if each.event in closing),
            *(each for kind in (do.Suffers, do.NoAbilities) for _, each in self._table.statics.get(kind, ())),
        ]
        return not self._table.is_built_in or any(
            group.spot is not Spot.ANYWHERE for each in texts for group in within(each, it.Group)
        )


def may_end_the_game(scene: Scene) -> bool:
    return bool(scene.at_risk or scene.doing(do.Remove, do.TakePrizes))


def _may_go_round(scene: Scene) -> bool:
    """It does not use anything up."""
    routes = (route for action in scene.actions.values() for route in action.routes)
    if any(isinstance(each.source, Heap) for each in routes) or any(each.routes for each in scene.costs):
        return False
    moving = scene.doing(do.MoveCounters)
    return not moving or any(set(each.candidates(FROM)) & set(each.candidates(ON)) for each in moving)
