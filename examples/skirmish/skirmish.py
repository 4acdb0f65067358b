"""Skirmish: the raider splits its strength between a gate and a tower, and then the keeper guards one of them."""

from dataclasses import dataclass
from typing import Any

from cardproof.plugin import (
    COUNT,
    FLAG,
    Bool,
    Choice,
    Decision,
    Fact,
    Field,
    Game,
    Invariant,
    Key,
    Kind,
    Num,
    Play,
    Rulebook,
    RuleSet,
    Ruling,
    Scenario,
    Scope,
    Shape,
    StepGraph,
    always,
    count,
    most,
    total,
    when,
)
from cardproof.plugin.declaring import Givens, left_unknown, relation, scenario_class, state, written

PLACES = ("gate", "tower")
PLACE = Kind("place", labels=PLACES)


@dataclass(frozen=True)
class Outcome:
    loot: int


strength: Key[Num] = Key(
    "strength", COUNT, (), "What the raider has to divide.", "the raider's strength is {value}", required=True
)
armour: Key[Num] = Key("armour", COUNT, (), "The strength that a guard stops.", "the guard's armour is {value}")
sneaky: Key[Bool] = Key("sneaky", FLAG, (), "The raider can slip past the gate.", "the raider [is|is not] sneaky")

KEYS = (strength, armour, sneaky)
Raid = scenario_class("Raid", "skirmish", KEYS)

STEPS = StepGraph([("raid", "guard"), ("guard", "loot")])
raid: Choice[Num] = Choice("raid", COUNT, (), "raid", "The strength that is sent to each place.")
guard: Choice[Bool] = Choice("guard", FLAG, (), "guard", "Whether each place is guarded.")
taken: Fact[Num, str] = Fact("taken", COUNT, (PLACE,), "loot", "The loot that is taken from the place.")


class Table:
    def __init__(self, scenario: Scenario[Any]) -> None:
        self.givens: Givens = {}
        state(self.givens, scenario)
        self.decisions = [
            Decision(raid, (), "raider", PLACES, ("raid",)),
            Decision(guard, (), "keeper", PLACES, ("guard",)),
        ]


first_edition, second_edition = Rulebook("Skirmish, first edition"), Rulebook("Skirmish, second edition")


@first_edition.restricts("1", raid)
def all_strength_is_sent(play: Play[Table]) -> Ruling:
    """The raider divides all its strength between the gate and the tower."""
    return always(total(raid(play).values()) == strength(play))


@first_edition.restricts("2", guard)
def one_place_is_guarded(play: Play[Table]) -> Ruling:
    """The keeper guards exactly one place."""
    return always(count(guard(play).values()) == 1)


@first_edition.decides("3", taken)
def strength_takes_loot(play: Play[Table], place: str) -> Ruling:
    """Each point of strength at a place takes one loot."""
    return always(raid(play)[place])


@first_edition.decides("4", taken, overrides="3")
def a_guard_stops_some(play: Play[Table], place: str) -> Ruling:
    """A guard stops as much strength as it has armour."""
    return when(guard(play)[place], most(0, raid(play)[place] - armour(play)))


@second_edition.decides("5", taken, overrides="4")
def sneaking_past_the_gate(play: Play[Table], place: str) -> Ruling:
    """A sneaky raider ignores a guard at the gate."""
    return when(sneaky(play) & (place == "gate"), raid(play)[place])


FIRST = RuleSet("first", first_edition, steps=STEPS, says="The first edition.")
SECOND = FIRST.revised("second", add=second_edition, says="Sneaky raiders slip past the gate.")


def loot(play: Play[Table]) -> Num:
    return total(taken(play, place) for place in PLACES)


SKIRMISH = Game(
    name=Raid.GAME,
    title="Skirmish, a small example",
    rule_sets=(FIRST, SECOND),
    default_rules="second",
    sides=("raider", "keeper"),
    scenario=Raid,
    board=Table,
    outcome=Outcome,
    outcome_fields=[Field("loot", loot)],
    vocabulary=[*KEYS, relation("places", to=PLACE, means="The gate and the tower.")],
    default_goals=lambda board, side: ["max loot" if side == "raider" else "min loot"],
    scope=Scope(
        "any strength and armour, sneaky or not",
        shapes=lambda: [Shape(cards=1, scenario=left_unknown(Raid))],
        describe=lambda play: written(play, Raid),
    ),
    invariants=[Invariant("No more is taken than the raider can carry.", lambda play: loot(play) <= strength(play))],
)
