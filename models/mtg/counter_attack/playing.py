"""Searching the counter-attack from wherever a play of the first turn ends."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from math import inf
from typing import Any

from cardproof.models.mtg import facts, fields
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.cards.laying_out import laid_out
from cardproof.models.mtg.counter_attack.carrying import Key, Start, goes_on, start_after
from cardproof.models.mtg.counter_attack.doubts import doubts_of
from cardproof.models.mtg.counter_attack.mirroring import Stated, mirrored
from cardproof.models.mtg.input.lineup import Lineup, NextTurn
from cardproof.models.mtg.input.revised import omissions_of
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.whole_board import state
from cardproof.models.mtg.rules.whole_board.course import WINDOW_OF
from cardproof.models.mtg.rules.whole_board.extension import EXTENSION
from cardproof.models.mtg.rules.whole_board.facts import ACT, action
from cardproof.models.mtg.words import ATTACKER, DEFENDER, HOME, OPPONENT_OF, TARGET
from cardproof.plugin import FLAG, Bool, FlowGraph, GaveUpError, Given, Num, Omission, RuleSet, Unread, any_of, not_
from cardproof.plugin.searching import Sequel, computed, is_cut_off
from cardproof.plugin.writing import tr

MAX_MOVES_UNASKED = 20_000
"""For a counter-attack that the question does not ask about."""

is_as_stated: Given[Bool] = Given("is_as_stated", FLAG, (), lambda yes: say("counter_attack_as_stated"), True)
"""One reason for all that the counter-attack rests on, since its own rules and givens cannot be told apart."""


class CounterAttack:
    """That of one board. It notes what the searches so far have left out."""

    def __init__(self, board: Battlefield) -> None:
        self._board = board
        self._turns: list[_Turn] = []
        self._met: dict[Unread | Omission, None] = {}

    def is_lethal(self, play: CombatPlay) -> Bool:
        if (is_played := goes_on(play)) is False:
            return False
        start = start_after(play, self._foreseen)
        turn = self._turn_for(start, play)
        doubts = {doubt: so for doubt in self._doubts if (so := doubt.matters(play)) is not False}
        args = [is_played, *doubts.values(), *turn.read_from(start)]
        return is_played & (computed(partial(self._is_won, turn, list(doubts)), args) == is_as_stated(play))

    def as_reported(self, play: CombatPlay) -> bool | None:
        """Only a play on plain values has it, so that no search branches on it."""
        values = (*play.unknowns.values(), *(each for options in play.choices.values() for each in options.values()))
        if not all(isinstance(each, int | str) for each in values) or (is_played := goes_on(play)) is False:
            return False
        if not self._is_laid_out_for_it or any(each.matters(play) is not False for each in self._doubts):
            return None
        try:
            is_lethal = is_played is True and self.is_lethal(play)
        except GaveUpError:
            return None
        return None if any(self.left_out()) or not isinstance(is_lethal, bool) else is_lethal

    def could_be_lethal(self, play: CombatPlay) -> bool:
        """After this play's attack, if the defender loses no creature to it. In doubt, it could."""
        if goes_on(play) is False:
            return False
        try:
            start = start_after(play, self._foreseen)
            for name in self._board.stated[DEFENDER]:
                start |= {Key.of(each, name): False for each in (state.is_gone, state.has_left, state.is_buried)}
            turn = self._turn_for(start, play)
            return turn.sequel.is_won(turn.read_from(start))
        except GaveUpError:
            return True

    def attackers_after(self, play: CombatPlay) -> list[str]:
        """Those of one counter-attack that wins, where there is one."""
        line = self._winning_line(play)[1].items()
        return [index[0] for (choice, index), options in line if choice is facts.attack and options[TARGET] != HOME]

    def spells_after(self, play: CombatPlay) -> list[str]:
        """What its player casts in that counter-attack."""
        board, line = self._winning_line(play)
        assert board.arrangement
        taken = (
            board.arrangement.plans[WINDOW_OF[index[1]]].actions_of(ATTACKER)[options[ACT] - 1]
            for (choice, index), options in line.items()
            if choice is action and index[0] == ATTACKER and options[ACT]
        )
        return [each.held.holder for each in taken if each.is_a_spell]

    def _winning_line(self, play: CombatPlay) -> tuple[Battlefield, Mapping[Any, Any]]:
        start = start_after(play, self._foreseen)
        turn = self._turn_for(start, play)
        return turn.board, turn.sequel.winning_line(turn.read_from(start))

    def left_out(self) -> Iterator[Unread | Omission]:
        yield from self._met
        for turn in self._turns:
            yield from turn.left_out(self._board)

    def _is_won(self, turn: "_Turn", doubts: Sequence[Unread | Omission], is_played: bool, *values: Any) -> bool:
        if not is_played:
            return False
        self._met |= {doubt: None for doubt, holds in zip(doubts, values, strict=False) if holds}
        return turn.sequel.is_won(values[len(doubts) :])

    def _turn_for(self, start: Start, play: CombatPlay) -> "_Turn":
        """What is the same in every start so far stays known, and folds away."""
        if turn := next((each for each in self._turns if each.allows(start)), None):
            return turn
        stated: Stated = {key: value if isinstance(value, int) else key.sort for key, value in start.items()}
        if self._turns:
            stated = {key: it if self._turns[-1].stated.get(key) == it else key.sort for key, it in stated.items()}
        board = mirrored(self._board, self._foreseen, stated)
        max_moves = inf if self._board.next_turn is NextTurn.WEIGHED else MAX_MOVES_UNASKED
        self._turns.append(_Turn(board, play.rules, stated, max_moves))
        return self._turns[-1]

    @cached_property
    def _doubts(self) -> list[Unread | Omission]:
        return doubts_of(self._board, self._foreseen)

    @cached_property
    def _foreseen(self) -> Arrangement:
        arrangement = self._board.arrangement or self._as_weighed.arrangement
        assert arrangement
        return arrangement

    @cached_property
    def _as_weighed(self) -> Battlefield:
        """The board as it would be, had the question asked about the counter-attack."""
        lineup = self._board.lineup
        with_a_table = lineup if lineup.table else Lineup.of(laid_out(lineup, tuple).scenario)
        return Battlefield(with_a_table.model_copy(update={"next_turn": NextTurn.WEIGHED}))

    @cached_property
    def _is_laid_out_for_it(self) -> bool:
        """A board for one turn does without the tokens and the doubts that only the next would miss."""
        own, whole = self._board, self._as_weighed
        is_same_text = {*map(str, whole.unread)} <= {*map(str, own.unread)}
        is_same_rest = {each.what for each in whole.omissions} <= {each.what for each in own.omissions}
        return is_same_text and is_same_rest and whole.creatures.keys() == own.creatures.keys()


class _Turn:
    """The counter-attack from all the starts that agree with what is `stated`."""

    def __init__(self, board: Battlefield, rules: RuleSet, stated: Stated, max_moves: float) -> None:
        assert isinstance(EXTENSION.steps, FlowGraph)
        self.board, self.stated = board, stated
        self._omitted: list[Unread | Omission] = [
            *(_while_there(it, board) for it in board.unread),
            *omissions_of(board),
        ]
        watched = [each.matters for each in self._omitted]
        whole = EXTENSION.steps.laid_out(board)
        self.sequel = Sequel(rules, whole, ATTACKER, _wins, headway=_headway, watched=watched, max_moves=max_moves)

    def allows(self, start: Start) -> bool:
        known = ((start[key], value) for key, value in self.stated.items() if isinstance(value, int))
        return all(isinstance(own, int) and own == value for own, value in known)

    def read_from(self, start: Start) -> tuple[Any, ...]:
        return tuple(start[Key(*key)] for key in self.sequel.reads)

    def left_out(self, first: Battlefield) -> Iterator[Unread | Omission]:
        told = {each.what for each in first.omissions}
        for each in self._omitted:
            if self.sequel.has_seen(each.matters):
                is_as_told = isinstance(each, Unread) or each.what in told
                yield each if isinstance(each, Unread) or is_as_told else Omission(_turned_back(each.what))
        if self.sequel.has_seen(is_cut_off):
            yield Omission(tr("how the counter-attack ends, where it goes round a loop and is cut off"))


def _wins(play: CombatPlay) -> Bool:
    return fields.lethal(play) & not_(fields.attacker_loses(play))


def _headway(play: CombatPlay) -> Num:
    return -steps.life(play, DEFENDER) if DEFENDER in play.board.sides_with_life else 0


def _while_there(line: Unread, board: Battlefield) -> Unread:
    """The text of a permanent that the first turn did away with has no say."""
    assert board.table
    holders = [name for name, card in board.table.permanents.items() if card.card == line.card]
    elsewhere = (*board.table.hands.values(), *(card for each in board.table.graveyards.values() for card in each))
    if not holders or "graveyard" in line.text or any(each.card == line.card for each in elsewhere):
        return line

    def matters(play: CombatPlay) -> Bool:
        return line.matters(play) & any_of(not_(play.given(*Key.of(state.is_gone, each))) for each in holders)

    return replace(line, matters=matters)


def _turned_back(what: str) -> str:
    """In the first turn's words for the players."""
    called = {side: tr("the {side}", side=side) for side in OPPONENT_OF}
    other = {tr("the attacking player"): called[DEFENDER]} | {called[it]: called[OPPONENT_OF[it]] for it in called}
    turned = re.sub(f"(?:{'|'.join(map(re.escape, other))})(?![a-z])", lambda side: other[side[0]], what)
    return tr("{omission}, in the counter-attack", omission=turned)
