"""Siege: the raider sends wave after wave against a gate, until the gate falls or the raider runs out of troops."""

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
    FlowGraph,
    Game,
    Invariant,
    Key,
    Num,
    Play,
    Range,
    Rulebook,
    RuleSet,
    Ruling,
    Scenario,
    Scope,
    Shape,
    State,
    always,
    if_,
    implies,
    least,
    most,
    total,
    when,
)
from cardproof.plugin.declaring import Givens, left_unknown, scenario_class, state, written


@dataclass(frozen=True)
class Outcome:
    falls: bool
    gate_left: int
    troops_left: int


troops: Key[Num] = Key("troops", COUNT, (), "The raider's army.", "the raider has {value} troops", required=True)
gate: Key[Num] = Key("gate", COUNT, (), "The gate's full strength.", "the gate's strength is {value}", required=True)
oil: Key[Num] = Key("oil", COUNT, (), "The keeper's pots of oil.", "the keeper has {value} pots of oil")
masons: Key[Num] = Key("masons", COUNT, (), "Those who mend the gate.", "the keeper has {value} masons")

KEYS = (troops, gate, oil, masons)
Siege = scenario_class("Siege", "siege", KEYS)

troops_left: State[Num] = State("troops_left", COUNT, (), "The troops that have not been sent.", starts=troops)
gate_left: State[Num] = State("gate_left", COUNT, (), "The strength that the gate still has.", starts=gate)
oil_left: State[Num] = State("oil_left", COUNT, (), "The pots that have not been poured.", starts=oil)


class Walls:
    def __init__(self, scenario: Scenario[Any]) -> None:
        self.givens: Givens = {}
        state(self.givens, scenario)
        self.decisions = [
            Decision(wave, (), "raider", ("ram", "shields"), ("wave",)),
            Decision(defence, (), "keeper", ("pour",), ("defence",)),
        ]
        # Each wave takes at least one of the troops. Where they have no limit, six waves are played.
        army = self.givens.get((troops, ()), 0)
        at_most = army.high if isinstance(army, Range) else army
        self.waves = 6 if at_most is None else at_most


STEPS = FlowGraph(
    [
        ("muster", "assault"),
        ("muster", "over"),
        ("assault", "defence"),
        ("defence", "damage"),
        ("damage", "repair"),
        ("damage", "over"),
        ("repair", "assault"),
    ],
    state=[troops_left, gate_left, oil_left],
    laps=lambda walls: walls.waves,
)
wave: Choice[Num] = Choice("wave", COUNT, (), "assault", "The troops that man the ram, and those that shield it.")
defence: Choice[Bool] = Choice("defence", FLAG, (), "defence", "Whether a pot of oil is poured.")
blow: Fact[Num] = Fact("blow", COUNT, (), "damage", "The damage that the wave deals to the gate.")

first_edition, second_edition = Rulebook("Siege, first edition"), Rulebook("Siege, second edition")


@first_edition.decides("1", STEPS.step_after("muster"))
def the_siege_begins(play: Play[Walls]) -> Ruling:
    """There is an assault if the raider has troops and the gate stands."""
    return always(if_((troops_left(play) > 0) & (gate_left(play) > 0), "assault", "over"))


@first_edition.restricts("2", wave)
def a_wave_is_sent(play: Play[Walls]) -> Ruling:
    """A wave has from one to three troops on the ram, and no more in all than the raider has left."""
    ram = wave(play)["ram"]
    return always((ram >= 1) & (ram <= 3) & (total(wave(play).values()) <= troops_left(play)))


@first_edition.decides("3", troops_left.after("assault"))
def troops_are_spent(play: Play[Walls]) -> Ruling:
    """Troops that are sent do not come back."""
    return always(most(0, troops_left(play) - total(wave(play).values())))


@first_edition.restricts("4", defence)
def oil_is_needed(play: Play[Walls]) -> Ruling:
    """The keeper can pour only while a pot is left."""
    return always(implies(defence(play)["pour"], oil_left(play) > 0))


@first_edition.decides("5", oil_left.after("defence"))
def oil_is_spent(play: Play[Walls]) -> Ruling:
    """Pouring uses up one pot."""
    return when(defence(play)["pour"], most(0, oil_left(play) - 1))


@first_edition.decides("6", blow)
def the_ram_strikes(play: Play[Walls]) -> Ruling:
    """Each of the troops on the ram deals 2 damage."""
    return always(2 * wave(play)["ram"])


@first_edition.decides("7", blow, overrides="6")
def oil_scalds(play: Play[Walls]) -> Ruling:
    """Under oil, only those strike who have a shield over them, and one shield covers two."""
    return when(defence(play)["pour"], 2 * least(wave(play)["ram"], 2 * wave(play)["shields"]))


@first_edition.decides("8", gate_left.after("damage"))
def the_gate_gives(play: Play[Walls]) -> Ruling:
    """The gate loses as much strength as it is dealt damage."""
    return always(most(0, gate_left(play) - blow(play)))


@first_edition.decides("9", STEPS.step_after("damage"))
def the_siege_goes_on(play: Play[Walls]) -> Ruling:
    """The siege is over when the gate falls or the raider has no troops left."""
    return always(if_((gate_left.after("damage")(play) > 0) & (troops_left(play) > 0), "repair", "over"))


@first_edition.decides("10", gate_left.after("repair"))
def masons_mend(play: Play[Walls]) -> Ruling:
    """Between waves each mason mends 1 damage."""
    return always(least(gate(play), gate_left(play) + masons(play)))


@second_edition.decides("11", gate_left.after("repair"), overrides="10")
def hot_oil_keeps_masons_off(play: Play[Walls]) -> Ruling:
    """Nothing is mended after oil has been poured."""
    return when(defence(play)["pour"], gate_left(play))


FIRST = RuleSet("first", first_edition, steps=STEPS, says="The first edition.")
SECOND = FIRST.revised("second", add=second_edition, says="Hot oil keeps the masons off.")


SCOPE: Scope[Walls] = Scope(
    "up to 4 troops, with any gate, oil and masons",
    says_for_best="up to 2 troops, a gate of up to 4, a pot of oil and a mason",
    shapes=lambda: [
        Shape(1, {"troops": "0..2", "gate": "0..4", "oil": "0..1", "masons": "0..1"}),
        Shape(1, {**left_unknown(Siege), "troops": "0..4"}, for_best=False),
    ],
    describe=lambda play: written(play, Siege),
)


def goals(walls: Walls, side: str) -> list[str]:
    return ["min gate_left", "max troops_left"] if side == "raider" else ["max gate_left", "min troops_left"]


SIEGE = Game(
    name=Siege.GAME,
    title="Siege, a small example with a loop",
    rule_sets=(FIRST, SECOND),
    default_rules="second",
    sides=("raider", "keeper"),
    scenario=Siege,
    board=Walls,
    outcome=Outcome,
    outcome_fields=[
        Field("falls", lambda play: gate_left(play) == 0),
        Field("gate_left", gate_left),
        Field("troops_left", troops_left),
    ],
    vocabulary=KEYS,
    default_goals=goals,
    scope=SCOPE,
    invariants=[Invariant("The gate is never stronger than it was built.", lambda play: gate_left(play) <= gate(play))],
)
