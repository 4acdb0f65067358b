"""Skirmish: the raider splits its strength between a gate and a tower, and then the keeper guards one of them."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar

from cardproof.plugin import (
    COUNT,
    FLAG,
    Bool,
    Choice,
    Count,
    Decision,
    Fact,
    Field,
    FlagOrAny,
    Game,
    Given,
    Invariant,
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

PLACES = ("gate", "tower")


@dataclass(frozen=True)
class Outcome:
    loot: int


class Raid(Scenario[Outcome]):
    GAME: ClassVar[str] = "skirmish"

    strength: Count
    armour: Count = 0
    sneaky: FlagOrAny = False


strength: Given[Num] = Given("strength", COUNT, (), lambda n: f"the raider's strength is {n}", None)
armour: Given[Num] = Given("armour", COUNT, (), lambda n: f"the guard's armour is {n}", 0)
sneaky: Given[Bool] = Given("sneaky", FLAG, (), lambda yes: f"the raider is {'' if yes else 'not '}sneaky")

STEPS = StepGraph([("raid", "guard"), ("guard", "loot")])
raid: Choice[Num] = Choice("raid", COUNT, (), "raid", "The strength that is sent to each place.")
guard: Choice[Bool] = Choice("guard", FLAG, (), "guard", "Whether each place is guarded.")
taken: Fact[Num, str] = Fact("taken", COUNT, ("place",), "loot", "The loot that is taken from the place.")


class Table:
    def __init__(self, scenario: Raid) -> None:
        self.givens: dict[Any, Any] = {
            (strength, ()): scenario.strength,
            (armour, ()): scenario.armour,
            (sneaky, ()): scenario.sneaky,
        }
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


def shapes() -> Iterator[Shape]:
    yield Shape(cards=1, scenario={"strength": "any", "armour": "any", "sneaky": "any"})


def describe(play: Play[Table]) -> dict[str, Any]:
    return {each.name: each(play) for each in (strength, armour, sneaky) if each(play) != each.default}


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
    scenario_fields=[Field("strength", strength), Field("armour", armour), Field("sneaky", sneaky)],
    default_goals=lambda board, side: ["max loot" if side == "raider" else "min loot"],
    scope=Scope("any strength and armour, sneaky or not", shapes, describe),
    invariants=[Invariant("No more is taken than the raider can carry.", lambda play: loot(play) <= strength(play))],
)
