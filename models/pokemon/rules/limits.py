"""The numbers that the rulebook gives a turn. They are in every rule set, so that a revision can replace them."""

from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.turn_facts import allowance, bench_size, checkup_counters
from cardproof.models.pokemon.words import BENCH, BURNED, POISONED
from cardproof.plugin import Rulebook, Ruling, always

rules = Rulebook("Rulebook")

CHECKUP_COUNTERS = {POISONED: 1, BURNED: 2}
ANY_NUMBER = 1_000_000


def most_at_checkup(table: Table, condition: str) -> int:
    """A bound on the counters for a Special Condition that no play gives. A revision may make them any number."""
    usual = CHECKUP_COUNTERS.get(condition, 0)
    return usual if table.is_built_in or not usual else ANY_NUMBER


@rules.decides("turn.once", allowance)
def some_things_are_done_once(play: AttackPlay, what: str) -> Ruling:
    """In a turn a player may play one Supporter and one Stadium, attach one Energy from the hand, and retreat once."""
    return always(1)


@rules.decides("turn.bench", bench_size)
def the_bench_holds_five(play: AttackPlay) -> Ruling:
    """A Bench holds 5 Pokémon."""
    return always(BENCH)


@rules.decides("checkup.counters", checkup_counters)
def poison_and_burn(play: AttackPlay, condition: str) -> Ruling:
    """At Pokémon Checkup, Poison places 1 damage counter, and Burn 2 before its coin is flipped."""
    return always(CHECKUP_COUNTERS[condition])
