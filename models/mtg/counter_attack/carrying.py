"""What the counter-attack starts from, as the first turn left things.

Damage, shields and all that lasts until end of turn are gone by then (514.2), so none of that is carried over.
"""

from collections.abc import Iterator
from typing import Any, NamedTuple, TypeAlias

from cardproof.models.mtg import fields, givens
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.windows import NEVER
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.input.counters import LOYALTY, STUN
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.characteristics import has
from cardproof.models.mtg.rules.phrases import is_attacking
from cardproof.models.mtg.rules.whole_board import casting, facts, paying, state
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.table import Card
from cardproof.models.mtg.words import ATTACKER, DEFENDER, OPPONENT_OF
from cardproof.plugin import INTEGER, Bool, Given, Num, Sort, State, Value, any_of, count, if_, most, not_


class Key(NamedTuple):
    """A given of the mirrored board."""

    given: Given[Any, *tuple[Any, ...]]
    at: tuple[Any, ...]

    @classmethod
    def of(cls, carried: State[Any, *tuple[Any, ...]], *index: Any) -> "Key":
        """That from which this piece of state starts."""
        return cls(facts.carried_over, (carried.name, *index))

    @property
    def sort(self) -> Sort:
        """A total or a size may have fallen below any that a question could state."""
        if self.given is facts.carried_over:
            return next(each.sort for each in state.STATE if each.name == self.at[0])
        return INTEGER if self.given in (givens.starting_life, givens.toughness) else self.given.sort or INTEGER


Start: TypeAlias = dict[Key, Any]
"""Each value is of its key's sort."""

_SIZES = {facts.POWER: givens.power, facts.TOUGHNESS: givens.toughness}
_LASTING = (
    *(*_SIZES.values(), givens.keyword, givens.quality, givens.can_block, givens.min_blockers),
    *(givens.by_toughness, givens.extra_damage, givens.commander_damage),
)
"""The keys of a creature that hold in the next turn too."""


def start_after(play: CombatPlay, foreseen: Arrangement) -> Start:
    """Any of its values may be a term."""
    start: Start = {Key(*key): play.given(*key) for key in play.unknowns if key[0] in _LASTING}
    start.update(_of_the_players(play))
    for card in permanents_of(foreseen):
        start.update(
            _after_abilities(play, card) if play.board.abilities else _after_a_plain_combat(play, card, foreseen)
        )
        start.update(_of_a_planeswalker(play, card, start))
        if card.side == DEFENDER:
            _untap(play, card.name, start)
        if card.name not in foreseen.sight.table.hands:
            _forget_if_gone(card.name, start, foreseen)
    if play.board.abilities:
        start.update(_of_hands_and_mana(play, foreseen))
    return start


def permanents_of(foreseen: Arrangement) -> list[Card]:
    """All that could be on the battlefield as the first turn ends."""
    return [card for name, card in foreseen.cards.items() if foreseen.sight.born.get(name) is not NEVER]


def hands_of(foreseen: Arrangement) -> list[Card]:
    """Nobody plays a land or casts a creature."""
    return [card for card in foreseen.sight.table.hands.values() if card.qualities.isdisjoint({"land", "creature"})]


def goes_on(play: CombatPlay) -> Bool:
    return not_(fields.lethal(play) | fields.attacker_loses(play))


def _of_the_players(play: CombatPlay) -> Iterator[tuple[Key, Value]]:
    for side in play.board.sides_with_life:
        yield Key(givens.starting_life, (OPPONENT_OF[side],)), steps.life(play, side)
    given = state.attacker_poison(play) if play.board.abilities else 0
    is_stated = (givens.starting_poison, (ATTACKER,)) in play.board.givens
    yield Key(givens.starting_poison, (DEFENDER,)), given + (givens.starting_poison(play, ATTACKER) if is_stated else 0)
    yield Key(givens.starting_poison, (ATTACKER,)), steps.poison(play)


def _of_hands_and_mana(play: CombatPlay, foreseen: Arrangement) -> Iterator[tuple[Key, Value]]:
    """The defender has all its mana again. Of a `could_have`, it tells only whether some card was cast."""
    table, kept = foreseen.sight.table, hands_of(foreseen)
    yield Key.of(state.spent, DEFENDER), state.spent(play, ATTACKER)
    for kind in paying.options_of(table, ATTACKER):
        yield Key.of(state.paid, DEFENDER, kind), state.paid(play, ATTACKER, kind)
    first_possible = {card.side: card for card in reversed(kept) if card.is_only_possible}
    for card in kept:
        yield Key.of(state.is_buried, card.name), state.is_buried(play, card.name)
        if not card.is_only_possible or card is first_possible[card.side]:
            yield Key.of(state.was_cast, card.name), not_(casting.is_in_hand(Now(play), card.name))


def _after_abilities(play: CombatPlay, card: Card) -> Iterator[tuple[Key, Value]]:
    name, board, now = card.name, play.board, Now(play)
    for each in (state.is_gone, state.is_buried, state.is_tapped):
        yield Key.of(each, name), each(play, name)
    yield Key.of(state.has_left, name), now.has_left(name) & state.is_gone(play, name)
    for host, is_on in now.hosts_of(name).items():
        yield Key.of(state.is_on, name, host), is_on & now.is_present(name) & now.is_present(host)
    for kind in board.counter_kinds[name]:
        yield Key.of(state.counters, name, kind), state.counters(play, name, kind)
    if name not in board.creatures:
        return
    yield Key.of(state.is_renowned, name), state.is_renowned(play, name)
    if card.side == ATTACKER:  # 302.6
        has_returned = now.all.can_return(name) and state.has_left(play, name)
        yield Key(facts.is_sick, (name,)), card.summoning_sick or has_returned
    for (which, size), is_current in zip(_SIZES.items(), card.is_current, strict=True):
        if is_current:  # the mirrored board has it as if it were printed
            yield Key(size, (name,)), size(play, name) - facts.opening_size(play, name, which)


def _after_a_plain_combat(play: CombatPlay, card: Card, foreseen: Arrangement) -> Iterator[tuple[Key, Value]]:
    name, board = card.name, play.board
    yield Key.of(state.is_gone, name), foreseen.is_new(name) or fields.has_died(play, name)
    yield from ((Key.of(each, name), fields.has_died(play, name)) for each in (state.has_left, state.is_buried))
    has_attacked = name in board.attackers and is_attacking(play, name) & not_(has(play, name, "vigilance"))
    yield Key.of(state.is_tapped, name), card.tapped or has_attacked
    counters: dict[str, Num] = {**foreseen.counters[name]}
    if name in board.creatures:
        counters["-1/-1"] = steps.counters(play, name)
        yield Key(facts.is_sick, (name,)), card.summoning_sick and card.side == ATTACKER
    yield from ((Key.of(state.counters, name, kind), number) for kind, number in counters.items())


def _of_a_planeswalker(play: CombatPlay, card: Card, start: Start) -> Iterator[tuple[Key, Value]]:
    """Loyalty is a key of those that can be attacked, and a kind of counter on the others."""
    as_counters = Key.of(state.counters, card.name, LOYALTY)
    if card.name in play.board.planeswalkers:
        yield as_counters, most(0, steps.loyalty(play, card.name))
    elif can_be_attacked_back(card):
        yield Key(givens.loyalty, (card.name,)), start[as_counters]


def can_be_attacked_back(card: Card) -> bool:
    is_a_planeswalker = "planeswalker" in card.qualities and "creature" not in card.qualities
    return card.side == ATTACKER and is_a_planeswalker and LOYALTY in (card.counters or ())


def _untap(play: CombatPlay, name: str, start: Start) -> None:
    """502.3, and 122.1d for a stun counter."""
    is_tapped, stuns = Key.of(state.is_tapped, name), Key.of(state.counters, name, STUN)
    was_tapped = start[is_tapped]
    if was_tapped is False:
        return
    is_held = is_held_down(play, name)
    number = start.get(stuns, 0)
    start[is_tapped] = was_tapped & (is_held | (number > 0))
    if stuns in start:
        start[stuns] = number - count([was_tapped & not_(is_held) & (number > 0)])


def is_held_down(play: CombatPlay, name: str) -> Bool:
    """An effect keeps it from untapping."""
    if not play.board.abilities:
        return False
    now = Now(play)
    freezes = (each for each in now.all.deeds_on(name, do.Alter) if each.change is do.Change.FREEZE)
    return now.has_trait(name, do.Trait.DOESNT_UNTAP) | any_of(state.affects(play, each, name) for each in freezes)


def _forget_if_gone(name: str, start: Start, foreseen: Arrangement) -> None:
    """So that starts which differ only in how something stood as it left are one."""
    blanks = {Key.of(state.counters, name, kind): 0 for kind in (*foreseen.counters[name], "-1/-1")}
    for key, blank in (blanks | {Key.of(state.is_tapped, name): False}).items():
        if not isinstance(start.get(key, blank), int):
            start[key] = if_(start[Key.of(state.is_gone, name)], blank, start[key])
