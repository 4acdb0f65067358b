"""The list of `actions`: what the attacker does in a turn, in order, each with the choices that it brings."""

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from functools import partial
from typing import Any

from cardproof.models.pokemon import turn_facts
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import ONLY
from cardproof.models.pokemon.input import deeds
from cardproof.models.pokemon.input.deeds import ATTACK, USE, VERBS, holder_of, number_of, on_offer
from cardproof.models.pokemon.input.naming import matching, pokemon_meant, refuse
from cardproof.models.pokemon.input.picks import COINS, KEYS, Reading, keys_in, read_picks
from cardproof.models.pokemon.japanese import in_english
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.rules.turn import may_play
from cardproof.models.pokemon.table.decisions import EFFECTS, PROMOTES, title_of
from cardproof.models.pokemon.table.moves import HAND, Move
from cardproof.models.pokemon.table.pieces import Piece
from cardproof.models.pokemon.table.scenes import ON, Scene
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.turn_facts import LATE_PROMOTION, MOST_THINGS, PROMOTION, TURN, things_done
from cardproof.models.pokemon.words import ATTACKER, DEFENDER, RETREAT, SIDES
from cardproof.plugin import Bool, all_of, any_of, implies
from cardproof.plugin.reading import (
    ANY,
    Pin,
    QuestionError,
    at,
    contradiction,
    folded,
    is_word,
    pin,
    read_list,
    read_name,
    read_whole,
    shown,
    throughout,
)
from cardproof.plugin.writing import Message, Text, tr, translatable

END_TURN, BY, WHICH, COPIES, OF = "end turn", "by", "which", "copies", "of"
_ENDINGS = (END_TURN, "end", "end the turn", "pass")
_OF_AN_ACTION = (*VERBS, BY, WHICH, *KEYS, COPIES, PROMOTES)


class Plan:
    """What the given choices of a turn come to."""

    def __init__(self, board: Arena) -> None:
        self.board, self.table = board, board.table
        self.pins: list[Pin] = []
        self.warnings: list[Text] = []
        self._done = 0
        """The actions so far that have a scene."""
        self._is_over = False
        self._used, self._idle = Counter[Hashable](board.battle.attacker.used), Counter[Hashable]()

    def read_actions(self, typed: object) -> None:
        for place, item in enumerate(read_list(typed, MOST_THINGS, translatable("actions"))):
            with at(place):
                if not (isinstance(item, str) and folded(in_english(item)) in _ENDINGS):
                    self._read_action(place + 1, keys_in(_spelt_out(item), _OF_AN_ACTION))
                elif not self._is_over:
                    self._choose(say("given_action", number=place + 1, deed=say("to_do", verb="end")), [])
                    self._is_over = True

    def bind(self, scenes: Iterable[Scene], given: Mapping[str, Any], what: Text, turn: int | None = None) -> None:
        """In whichever of the scenes is played or, with a `turn`, is played as that thing of the turn."""
        for key, typed in given.items():
            readings = {each.step: read_picks(self._face(each), {key: typed}, what) for each in scenes}
            fitting = [each for each in readings.values() if each.pins] or list(readings.values())
            ignored = min((each.ignored for each in fitting), key=len, default=[])
            self.warnings += (say("no_choice", choice=each) for each in ignored)
            self._keep(readings, turn)

    def _keep(self, readings: Mapping[str, Reading], turn: int | None) -> None:
        by_words: dict[Hashable, dict[str, list[Pin]]] = {}
        for step, reading in readings.items():
            for each in reading.pins:
                by_words.setdefault(each.says, {}).setdefault(step, []).append(each)
        for says, by_step in by_words.items():
            demands = {step: partial(_are_kept, pins, turn) for step, pins in by_step.items()}
            self.pins += [throughout(says, demands)] if self.board.turn else by_step[""]

    def _face(self, scene: Scene) -> Arena:
        return self.board.in_step(scene.step) if self.board.turn else self.board

    def _read_action(self, number: int, given: dict[str, Any]) -> None:
        if len(verbs := [each for each in VERBS if each in given]) != 1:
            raise QuestionError(
                tr(
                    "an action has just one of the keys {verbs}, or is {end_turn!r}",
                    verbs=", ".join(VERBS),
                    end_turn=END_TURN,
                )
            )
        [verb] = verbs
        with at(verb):
            if verb != ATTACK and not self.table.is_a_turn and not (verb == USE and self._attacks(given[verb])):
                raise QuestionError(tr("without 'turn: true' the only action is the attack; add that, or remove this"))
            typed = given.pop(verb)
            text = ANY if typed is True else read_name(typed)
            scenes = deeds.scenes_meant(self.table, verb, text, on_offer(self.board))
            if verb == RETREAT:
                self._pokemon(text, self.table.sides[ATTACKER] if is_word(text, ANY) else None)
                given = {ON: text} | given
        says = say("given_action", number=number, deed=say("to_do", verb=_verb(verb, text), name=text))
        named, on = scenes, given.get(ON)
        scenes = self._narrowed(scenes, given)
        if isinstance(on, str) and not is_word(on, ANY) and scenes and scenes[0].verb in ("attach", "evolve"):
            with at(ON):
                is_left_out = not self._is_a_target(on, scenes)
            named, scenes = ([], []) if is_left_out else (named, scenes)
        with at(verb):
            on = on if isinstance(on, str) and not is_word(on, ANY) else None
            idle = (
                [] if scenes else say("cannot_be_done") if named else deeds.without_a_scene(self.table, verb, text, on)
            )
        if not scenes and self.board.turn:  # a name that is wrong is an error even so
            read_picks(self.board.in_step(TURN), {key: given[key] for key in KEYS if key in given}, text)
        if self._is_over:
            idle = say("turn_is_over")
        if why := idle if isinstance(idle, Message) else self._use_up(scenes, idle):
            self.pins.append(contradiction(say("but", choice=says, why=why)))
        elif isinstance(idle, list) and idle:
            self._pass_over(says, idle)
        else:
            self._choose(says, scenes)
            self._is_over = bool(scenes[0].offer)
            self._read_details(scenes, given, say("the_retreat") if verb == RETREAT else title_of(scenes[0]))

    def _attacks(self, typed: object) -> list[Scene]:
        return deeds.scenes_meant(self.table, ATTACK, read_name(typed), on_offer(self.board))

    def _pokemon(self, text: str, among: Iterable[str] | None = None) -> list[str]:
        """Those of them that it means. It must be on the table."""
        table = self.table
        if not (is_word(text, ANY) or pokemon_meant(table, text, table.pokemon)):
            refuse(text, translatable("Pokémon"), [each.name for each in table.pokemon.values()])
        return pokemon_meant(table, text, among or ())

    def _is_a_target(self, text: str, scenes: Sequence[Scene]) -> bool:
        reach = [self.table.pokemon[it] for each in scenes for action in each.effects for it in action.candidates(ON)]
        return bool(self._pokemon(text.partition(" into ")[0], [it.key for each in reach for it in each.lineage()]))

    def _narrowed(self, scenes: list[Scene], given: dict[str, Any]) -> list[Scene]:
        if BY in given:
            with at(BY):
                holders = self._pokemon(read_name(given.pop(BY)), list(filter(None, map(holder_of, scenes))))
            scenes = [each for each in scenes if holder_of(each) in holders]
        if WHICH in given:
            with at(WHICH):
                which = read_whole(given.pop(WHICH), 1)
            scenes = [each for each in scenes if (number_of(self.table, each, on_offer(self.board)) or 1) == which]
        return scenes

    def _use_up(self, scenes: Sequence[Scene], idle: Sequence[Move]) -> Message | None:
        """The rules see to the actions that have scenes, but cannot count those that are passed over."""
        first, piece = (idle[0], idle[0].piece) if idle else (scenes[0], scenes[0].plays)
        spent: list[tuple[Hashable, int]] = [(it, 1) for it in _once_a_turn(first.limits) if self.table.is_built_in]
        if piece and (idle or self._idle[piece.card]):
            spent.append((piece.card, _copies_of(self.table, piece)))
        elif idle and first.limits and not spent:
            spent.append((idle[0].source.part or idle[0].source.card, len(idle)))
        for what, most in spent:
            self._used[what] += 1
            self._idle[what] += bool(idle)
            if self._used[what] > most and self._idle[what]:
                return say("done_already" if isinstance(what, str) else "too_few_copies")
        return None

    def _pass_over(self, says: Message, idle: Sequence[Move]) -> None:
        """It must be at hand even so, and what it uses up is not there for what is left open."""
        self.warnings.append(say("left_out", choice=says))
        table, piece, done = self.table, idle[0].piece, self._done
        spent = set(_once_a_turn(idle[0].limits)) if table.is_built_in else set()
        card = piece.card if piece and self._used[piece.card] >= _copies_of(table, piece) else None
        barred = [
            number
            for number, each in enumerate(on_offer(self.board), 1)
            if spent.intersection(_once_a_turn(each.limits)) or (card and each.plays and each.plays.card == card)
        ]

        def is_possible(play: AttackPlay) -> Bool:
            now, made = Now(play), turn_facts.move(play)[ONLY]
            is_at_hand = any_of(may_play(now, it.piece, None) if it.piece else now.is_working(it.source) for it in idle)
            is_later = things_done(play) >= done
            return implies(things_done(play) == done, is_at_hand) & implies(
                is_later, all_of(made != it for it in barred)
            )

        self.pins.append(throughout(says, {TURN: is_possible}))

    def _choose(self, says: Message, scenes: Sequence[Scene]) -> None:
        """With no scene, the turn ends."""
        if not self.board.turn:
            self.pins += [contradiction(say("but", choice=says, why=say("cannot_be_done")))] * (not scenes)
            return
        numbers = [self.board.turn.choices.index(each) + 1 for each in scenes] or [0]
        laps, done = [each for each in self.board.decisions if each.choice is turn_facts.move], self._done
        self._done += 1

        def is_made(play: AttackPlay) -> Bool:
            return implies(things_done(play) == done, any_of(turn_facts.move(play)[ONLY] == it for it in numbers))

        if len(numbers) == 1 and done < len(laps):
            self.pins.append(pin(says, laps[done].key, {ONLY: numbers[0]}, 0))
        else:
            self.pins.append(throughout(says, {TURN: is_made}))

    def _read_details(self, scenes: Sequence[Scene], given: dict[str, Any], what: Text) -> None:
        turn = None if scenes[0].offer else self._done
        if PROMOTES in given:
            with at(PROMOTES):
                self._read_promotions(given.pop(PROMOTES), turn)
        copies = [each for scene in scenes for _, each in scene.copies]
        if COPIES in given:
            with at(COPIES):
                copies = self._read_copy(scenes, given.pop(COPIES), what)
        self.bind_to_attacks(scenes, copies, given, what) if copies else self.bind(scenes, given, what, turn)

    def bind_to_attacks(
        self, scenes: Sequence[Scene], copies: Sequence[Scene], given: Mapping[str, Any], what: Text
    ) -> None:
        """An attack that is used as another has that one's choices, but for the coins that it flips first."""
        for key, typed in given.items():
            first = {it for each in scenes if key == COINS and each.coins for _, it in each.copies}
            self.bind([*scenes, *(each for each in copies if each not in first)], {key: typed}, what)

    def _read_promotions(self, typed: object, turn: int | None) -> None:
        given = keys_in(typed if isinstance(typed, Mapping) else {DEFENDER: typed}, (*SIDES, COINS, EFFECTS))
        scene = self.board.turn and self.board.turn.scenes.get(PROMOTION if turn else LATE_PROMOTION)
        if scene:
            self.bind([scene], given, say("the_promotion"), turn)
        else:
            idle = self.board.in_step(TURN) if self.board.turn else self.board
            ignored = read_picks(idle, {key: given[key] for key in SIDES if key in given}, "").ignored
            self.warnings += (say("no_choice", choice=each) for each in ignored)

    def _read_copy(self, scenes: Sequence[Scene], typed: object, what: Text) -> list[Scene]:
        table = self.table
        given = keys_in(typed if isinstance(typed, Mapping) else {ATTACK: typed}, (ATTACK, OF, WHICH, *KEYS))
        text, offered = read_name(given.pop(ATTACK, ANY)), [each for scene in scenes for each in scene.copies]
        named = matching(table, text, offered, lambda it: [title_of(it[1])]) or offered * is_word(text, ANY)
        if not named:
            deeds.without_a_scene(table, ATTACK, text)
        if OF in given:
            with at(OF):
                owners = self._pokemon(read_name(given.pop(OF)), [owner for owner, _ in named])
            named = [each for each in named if each[0] in owners]
        if WHICH in given:
            with at(WHICH):
                named = named[read_whole(given.pop(WHICH), 1) - 1 :][:1]
        says = say("given_pick", key=COPIES, what=what, value=text)

        def is_copied(scene: Scene, play: AttackPlay) -> Bool:
            numbers = [0, *(number for number, each in enumerate(scene.copies, 1) if each in named)]
            return any_of(turn_facts.copied(play)[ONLY] == each for each in numbers)

        if named:
            self.pins.append(throughout(says, {each.step: partial(is_copied, each) for each in scenes if each.copies}))
        else:
            self.pins.append(contradiction(say("but", choice=says, why=say("no_option", names=[text]))))
        self.bind([each for _, each in named], given, text)
        return [each for _, each in named]


def _once_a_turn(limits: Iterable[tuple[Hashable, int | None]]) -> list[Hashable]:
    return [what for what, most in limits if most is None]


def _copies_of(table: Table, piece: Piece) -> int:
    return sum(each.copies for each in table.reach[HAND] if each.card == piece.card)


def _are_kept(pins: Sequence[Pin], turn: int | None, play: AttackPlay) -> Bool:
    is_now = turn is None or things_done(play) == turn
    return all_of(implies(is_now, each.is_kept(play)) for each in pins)


def _spelt_out(item: object) -> object:
    if isinstance(item, str) and (verb := folded(in_english(item))) in (RETREAT, ATTACK):
        return {verb: ANY}
    if not isinstance(item, Mapping):
        raise QuestionError(
            tr(
                "expected an action such as {{play: Switch}}, or {end_turn!r}, and found {item}",
                end_turn=END_TURN,
                item=shown(item),
            )
        )
    return item


def _verb(verb: str, text: str) -> str:
    return "any_attack" if verb == ATTACK and is_word(text, ANY) else verb
