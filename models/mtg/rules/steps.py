"""The course of combat: its steps, which of them take place, and the state that they hand on.

A rule reads state as its own step begins, so it need not know which step came before. Each piece follows facts that
rules decide. A board with abilities has further steps between these, in `whole_board`.
"""

from collections.abc import Callable, Mapping
from itertools import pairwise
from typing import Any

from cardproof.models.mtg import facts, givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import AFTER, ATTACKS, BETWEEN, BLOCKS, DAMAGE, END, ORDERING
from cardproof.models.mtg.kinds import ATTACKER, CREATURE, LIVING_SIDE, PERMANENT, PLANESWALKER, RECIPIENT, SIDE
from cardproof.models.mtg.words import DAMAGE_STEPS, DEFENDER, FIRST, PLAYER, REGULAR
from cardproof.plugin import COUNT, FLAG, INTEGER, Bool, Num, State, StepGraph, not_, total


def dealt_to(play: CombatPlay, recipient: str, step: str) -> Num:
    return total([facts.damage_dealt(play, source, recipient, step) for source in play.board.sources[recipient]])


def _to_the_player(play: CombatPlay, attacker: str, step: str) -> Num:
    return facts.damage_dealt(play, attacker, PLAYER, step) if attacker in play.board.contenders else 0


def _shield_spent(play: CombatPlay, recipient: str, step: str) -> Num:
    return -total(facts.prevention(play, recipient, step).values()) if recipient in play.board.shielded else 0


def _of_step(step: str, read: Callable[..., Any]) -> Callable[..., Any]:
    return lambda play, *index: read(play, *index, step)


def _in_each(steps: Mapping[str, str], read: Callable[..., Any]) -> dict[str, Callable[..., Any]]:
    return {name: _of_step(step, read) for step, name in steps.items()}


marked: State[Num, str] = State(
    "marked",
    COUNT,
    (CREATURE,),
    "The damage marked on it.",
    starts=givens.prior_damage,
    becomes=_in_each(DAMAGE, facts.marked_damage),
)
counters: State[Num, str] = State(
    "counters", COUNT, (CREATURE,), "Its -1/-1 counters.", starts=0, gains=_in_each(DAMAGE, facts.new_counters)
)
damage_taken: State[Num, str] = State(
    "damage_taken", COUNT, (RECIPIENT,), "All the damage dealt to it.", starts=0, gains=_in_each(DAMAGE, dealt_to)
)
shield: State[Num, str] = State(
    "shield",
    INTEGER,
    (RECIPIENT,),
    "The damage that its shield can still prevent.",
    starts=givens.shield,
    gains=_in_each(DAMAGE, _shield_spent),
)
loyalty: State[Num, str] = State(
    "loyalty",
    INTEGER,
    (PLANESWALKER,),
    "Its loyalty.",
    starts=givens.loyalty,
    becomes=_in_each(DAMAGE, facts.loyalty_left),
)
life: State[Num, str] = State(
    "life",
    INTEGER,
    (LIVING_SIDE,),
    "Its life.",
    starts=givens.starting_life,
    becomes=_in_each(DAMAGE, facts.life_total),
)
life_gained: State[Num, str] = State(
    "life_gained",
    COUNT,
    (SIDE,),
    "The life that it has gained.",
    starts=0,
    gains=_in_each(
        DAMAGE, lambda play, side, step: total(facts.lifelink_gain(play, it, step) for it in play.board.sides[side])
    ),
)
poison: State[Num] = State(
    "poison",
    COUNT,
    (),
    "The defender's poison counters.",
    starts=lambda play: givens.starting_poison(play, DEFENDER),
    becomes=_in_each(DAMAGE, facts.poison_total),
)
commander_total: State[Num, str] = State(
    "commander_total",
    COUNT,
    (ATTACKER,),
    "All the combat damage that this commander has dealt to the defender.",
    starts=givens.commander_damage,
    gains=_in_each(DAMAGE, _to_the_player),
)
is_removed: State[Bool, str] = State(
    "is_removed",
    FLAG,
    (PERMANENT,),
    "An effect has removed it from combat.",
    starts=False,
    gains={BETWEEN: lambda play, it: it in play.board.changes and givens.removed(play, it) & facts.changes(play, it)},
)
is_dead: State[Bool, str] = State(
    "is_dead",
    FLAG,
    (PERMANENT,),
    "It has gone to the graveyard.",
    starts=False,
    gains=_in_each(AFTER, lambda play, it, step: facts.dies(play, it, step) & not_(is_removed(play, it)))
    | {BETWEEN: lambda play, it: it in play.board.changes and facts.dies_of_change(play, it)},
)
has_damage_begun: State[Bool] = State(
    "has_damage_begun",
    FLAG,
    (),
    "A damage step has taken place.",
    starts=False,
    gains=_in_each(DAMAGE, lambda play, step: True),
)
is_game_over: State[Bool] = State(
    "is_game_over", FLAG, (), "The defender has lost.", starts=False, gains=_in_each(AFTER, facts.defender_loses)
)

STEPS = StepGraph(
    pairwise((ATTACKS, BLOCKS, ORDERING, DAMAGE[FIRST], AFTER[FIRST], BETWEEN, DAMAGE[REGULAR], AFTER[REGULAR], END)),
    state=(
        *(marked, counters, damage_taken, shield, loyalty, is_dead, is_removed),
        *(life, life_gained, poison, commander_total, has_damage_begun, is_game_over),
    ),
    only_if={(DAMAGE[step], AFTER[step]): _of_step(step, facts.happens) for step in DAMAGE_STEPS},
)
