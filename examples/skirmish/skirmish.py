"""Skirmish: the raider splits its strength between a gate and a tower, and then the keeper guards one of them."""

from typing import Any

from cardproof.plugin import (
    COUNT,
    FLAG,
    Bool,
    Fact,
    Field,
    Form,
    Game,
    Invariant,
    Key,
    Kind,
    Num,
    Pick,
    Play,
    Rulebook,
    RuleSet,
    Ruling,
    StepGraph,
    always,
    count,
    most,
    total,
    when,
)
from cardproof.plugin.declaring import relation, scenario_class

PLACES = ("gate", "tower")
PLACE = Kind("place", labels=PLACES)


strength: Key[Num] = Key(
    "strength", COUNT, (), "What the raider has to divide.", "the raider's strength is {value}", required=True
)
armour: Key[Num] = Key("armour", COUNT, (), "The strength that a guard stops.", "the guard's armour is {value}")
sneaky: Key[Bool] = Key("sneaky", FLAG, (), "The raider can slip past the gate.", "the raider [is|is not] sneaky")

KEYS = (strength, armour, sneaky)
Raid = scenario_class("Raid", "skirmish", KEYS)

STEPS = StepGraph([("raid", "guard"), ("guard", "loot")])
raid: Pick[Num] = Pick(
    "raid", (), "raid", "The strength that is sent to each place.", Form("each", PLACE, COUNT), by="raider"
)
guard: Pick[Bool] = Pick("guard", (), "guard", "Whether each place is guarded.", Form("each", PLACE, FLAG), by="keeper")
taken: Fact[Num, str] = Fact("taken", COUNT, (PLACE,), "loot", "The loot that is taken from the place.")


first_edition, second_edition = Rulebook("Skirmish, first edition"), Rulebook("Skirmish, second edition")


@first_edition.restricts("1", raid)
def all_strength_is_sent(play: Play[Any]) -> Ruling:
    """The raider divides all its strength between the gate and the tower."""
    return always(total(raid(play).values()) == strength(play))


@first_edition.restricts("2", guard)
def one_place_is_guarded(play: Play[Any]) -> Ruling:
    """The keeper guards exactly one place."""
    return always(count(guard(play).values()) == 1)


@first_edition.decides("3", taken)
def strength_takes_loot(play: Play[Any], place: str) -> Ruling:
    """Each point of strength at a place takes one loot."""
    return always(raid(play)[place])


@first_edition.decides("4", taken, overrides="3")
def a_guard_stops_some(play: Play[Any], place: str) -> Ruling:
    """A guard stops as much strength as it has armour."""
    return when(guard(play)[place], most(0, raid(play)[place] - armour(play)))


@second_edition.decides("5", taken, overrides="4")
def sneaking_past_the_gate(play: Play[Any], place: str) -> Ruling:
    """A sneaky raider ignores a guard at the gate."""
    return when(sneaky(play) & (place == "gate"), raid(play)[place])


FIRST = RuleSet("first", first_edition, steps=STEPS, says="The first edition.")
SECOND = FIRST.revised("second", add=second_edition, says="Sneaky raiders slip past the gate.")


def loot(play: Play[Any]) -> Num:
    return total(taken(play, place) for place in PLACES)


SKIRMISH: Game[Any, Any] = Game(
    title="Skirmish, a small example",
    rule_sets=(FIRST, SECOND),
    sides=("raider", "keeper"),
    scenario=Raid,
    outcome_fields=[Field("loot", loot, sort=COUNT)],
    vocabulary=[*KEYS, relation("places", to=PLACE, means="The gate and the tower.")],
    default_goals={"raider": ["max loot"], "keeper": ["min loot"]},
    invariants=[Invariant("No more is taken than the raider can carry.", lambda play: loot(play) <= strength(play))],
)
