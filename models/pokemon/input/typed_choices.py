"""The decisions that a typed attack can have, as questions give them and answers print them on a lone attack."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardproof.models.pokemon import facts, givens, turn_facts
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import DAMAGE
from cardproof.models.pokemon.input.card_lists import MOST_CARDS
from cardproof.models.pokemon.input.picks import BENCH_TARGETS, CARDS, DISCARD, OPTIONAL, SPREAD, by_key
from cardproof.models.pokemon.japanese import find_word
from cardproof.models.pokemon.language.effects import Move
from cardproof.models.pokemon.language.things import In, Pile, Stated
from cardproof.models.pokemon.output import messages
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.rules.doing import done_by, reader_for, supplies
from cardproof.models.pokemon.table.scenes import FROM, Action
from cardproof.models.pokemon.words import ATTACKER, DEFENDER
from cardproof.plugin import Bool, Decision, Num, any_of, count, least, total
from cardproof.plugin.reading import Entry, Made, Pin, at, read_flag, read_list, read_text
from cardproof.plugin.writing import tr, whole


class _WhereDue(Entry[Arena]):
    """A given choice binds only where the attack comes to it, and one that picks nothing is not printed."""

    def pin(self, made: Made, decision: Decision) -> Pin:
        def comes_up(play: AttackPlay) -> Bool:
            is_due = facts.is_due(play, *decision.index) if decision.index else facts.works(play)
            return is_due | self.misfits_text(play, made.value, *decision.index)

        return replace(super().pin(made, decision), comes_up=comes_up)

    def misfits_text(self, play: AttackPlay, value: Any, *action: str) -> Bool:
        """One that does binds everywhere, or it would pass for a sign that the attack failed."""
        return False

    def printed(self, play: AttackPlay, decision: Decision, fully: bool) -> Mapping[str, Any] | None:
        options = play.choices[decision.choice, decision.index]
        return options if any(options.values()) else None


class _Options(_WhereDue):
    def printed(self, play: AttackPlay, decision: Decision, fully: bool) -> Mapping[str, Any] | None:
        return facts.takes_option(play, *decision.index) if facts.works(play) else None


class _Discards(Entry[Arena]):
    """They are numbered as they are made, since an action that is not due discards nothing."""

    def read_value(self, board: Arena, typed: object, decisions: Sequence[Decision]) -> list[str]:
        what = tr("card or effect on {active} called", active=board.active)
        return [find_word(read_text(typed), board.effects[board.active], what)]

    def pins(self, board: Arena, made: Made) -> Iterator[Pin]:
        place: int = made.index[0]
        [card] = made.value
        decisions = [each for each in board.decisions if each.path == (self.key,)]

        def holds(play: AttackPlay) -> Bool:
            picks = [facts.discard(play, *each.index) for each in decisions]
            return any_of(
                picked & (count(any_of(each.values()) for each in picks[:turn]) == place)
                for turn, pick in enumerate(picks)
                for option, picked in pick.items()
                if _spelt(board, option) == _spelt(board, card)
            )

        def comes_up(play: AttackPlay) -> Bool:
            return count(facts.is_due(play, *each.index) for each in decisions) > place

        fixed = Pin(made.says, holds, (facts.discard, decisions[-1].index), comes_up)
        yield fixed if any(card in each.options for each in decisions) else self.misfit(made, "strangers")

    def write(self, play: AttackPlay, decisions: Sequence[Decision], fully: bool) -> Iterator[tuple[list[str], Any]]:
        picks = (pick for each in decisions for pick in facts.discard(play, *each.index).items())
        if cards := [_spelt(play.board, card) for card, picked in picks if picked]:
            yield [self.key], cards


def _spelt(board: Arena, card: str) -> str:
    """Copies that are alike go by one name."""
    effects = board.effects[board.active]
    return next(name for name, effect in effects.items() if effect == effects[card])


def _targets(board: Arena) -> list[str]:
    """The opposing Pokémon that Bench damage could go to."""
    return list(dict.fromkeys(it for _, among in board.scene.hits for it in among if board.side_of(it) == DEFENDER))


class _Targets(_WhereDue):
    def pins(self, board: Arena, made: Made) -> Iterator[Pin]:
        if strangers := [name for name in made.value if name not in _targets(board)]:
            yield self.misfit(made, "strangers", strangers=strangers)
        elif made.decisions:
            yield from super().pins(board, made)
        elif len(made.value) < len(_targets(board)):
            yield self.misfit(made, "hits_all", names=_targets(board))

    def misfits_text(self, play: AttackPlay, value: Any, *action: str) -> Bool:
        return least(givens.bench_targets(play), len(_targets(play.board))) != len(value)


class _Spread(_WhereDue):
    def misfits_text(self, play: AttackPlay, value: Any, *action: str) -> Bool:
        return isinstance(getattr(play.board.actions[action[0]].does, "amount", None), Stated) and givens.amount(
            play, *action
        ) != sum(value.values())


class _CardByCard(Entry[Arena]):
    """Where any number of the attacker's own cards may be discarded for damage, each is an optional action."""

    def read(self, board: Arena, typed: object) -> Iterator[Pin]:
        flags = []
        for place, item in enumerate(read_list(typed, MOST_CARDS)):
            with at(place):
                flags.append(read_flag(item))
        [action], taken = _spending(board), sum(flags)

        def holds(play: AttackPlay) -> Bool:
            number = done_by(play, action)
            return (number >= taken) & (number <= _most_spent(play, action) - (len(flags) - taken))

        says = say("given_cards", taken=taken, left=len(flags) - taken)
        yield Pin(says, holds, (self.choice, (action.name,)), lambda play: facts.is_due(play, action.name))

    def write(self, play: AttackPlay, decisions: Sequence[Decision], fully: bool) -> Iterator[tuple[list[str], Any]]:
        [action] = _spending(play.board)
        if most := whole(_most_spent(play, action)):
            yield [self.key], [place < whole(done_by(play, action)) for place in range(most)]


def _spending(board: Arena) -> list[Action]:
    moves = ((each, each.does) for each in board.scene.before(DAMAGE) if each.options and FROM in each.ends)
    return [
        action
        for action, move in moves
        if isinstance(move, Move) and move.up_to and move.to == In(Pile.DISCARD)
        if {board.side_of(each) for each in action.reach} == {ATTACKER}
    ]


def _most_spent(play: AttackPlay, action: Action) -> Num:
    assert isinstance(action.does, Move)
    there = total(each.copies for each in supplies(play, action))
    wanted = reader_for(play, action).quantity(action.does.count)
    return there if wanted is None else least(there, wanted)


def entries_for(board: Arena) -> list[Entry[Arena]]:
    """Those that can say all that the board has under their key. A turn has none."""
    if board.turn or not board.table.has_text:
        return [] if board.turn else list(_ENTRIES)
    picks = by_key(board.scene)

    def suffices(key: str) -> bool:
        decisions = picks.get((key,), [])
        if key == SPREAD and decisions:
            does = board.actions[decisions[0].index[-1]].does
            return len(decisions) == 1 and decisions[0].choice is facts.spread and not getattr(does, "up_to", False)
        if key == BENCH_TARGETS and (hit := board.scene.chosen_hit):
            return isinstance(hit[0].count, Stated) and not hit[0].up_to
        return key != DISCARD or bool(decisions) or (CARDS,) not in picks

    entries = {each.key: each for each in _ENTRIES if suffices(each.key)}
    if (OPTIONAL,) not in picks and len(_spending(board)) == 1:
        entries[OPTIONAL] = _CardByCard(OPTIONAL, turn_facts.cards)
    return list(entries.values())


_ENTRIES: Sequence[Entry[Arena]] = [
    _Options(OPTIONAL, facts.takes_option, words=messages.OPTIONAL, in_turn=True),
    _Discards(DISCARD, facts.discard, words=messages.DISCARD, in_turn=True),
    _Targets(BENCH_TARGETS, facts.bench_target, words=messages.BENCH_TARGETS),
    _Spread(SPREAD, facts.spread, words=messages.SPREAD),
]
