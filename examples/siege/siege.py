"""Siege: the raider sends wave after wave against a gate, until the gate falls or the raider runs out of troops."""

from typing import Any

from cardproof.plugin import (
    COUNT,
    FLAG,
    Bool,
    Fact,
    Field,
    FlowGraph,
    Form,
    Game,
    Invariant,
    Key,
    Kind,
    Num,
    Pick,
    Play,
    Range,
    Rulebook,
    RuleSet,
    Ruling,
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
from cardproof.plugin.declaring import left_unknown, scenario_class, written

troops: Key[Num] = Key("troops", COUNT, (), "The raider's army.", "the raider has {value} troops", required=True)
gate: Key[Num] = Key("gate", COUNT, (), "The gate's full strength.", "the gate's strength is {value}", required=True)
oil: Key[Num] = Key("oil", COUNT, (), "The keeper's pots of oil.", "the keeper has {value} pots of oil")
masons: Key[Num] = Key("masons", COUNT, (), "Those who mend the gate.", "the keeper has {value} masons")

KEYS = (troops, gate, oil, masons)
Siege = scenario_class("Siege", "siege", KEYS)

troops_left: State[Num] = State("troops_left", COUNT, (), "The troops that have not been sent.", starts=troops)
gate_left: State[Num] = State("gate_left", COUNT, (), "The strength that the gate still has.", starts=gate)
oil_left: State[Num] = State("oil_left", COUNT, (), "The pots that have not been poured.", starts=oil)


def most_waves(board: Any) -> int:
    """Each wave takes at least one of the troops. Where they have no limit, six waves are played."""
    army = board.givens[troops, ()]
    at_most: int | None = army.high if isinstance(army, Range) else army
    return 6 if at_most is None else at_most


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
    laps=most_waves,
)
wave: Pick[Num] = Pick(
    "wave",
    (),
    "assault",
    "The troops that man the ram, and those that shield it.",
    Form("each", Kind("post", labels=("ram", "shields")), COUNT),
    by="raider",
)
defence: Pick[Bool] = Pick(
    "defence",
    (),
    "defence",
    "Whether a pot of oil is poured.",
    Form("each", Kind("deed", labels=("pour",)), FLAG),
    by="keeper",
)
blow: Fact[Num] = Fact("blow", COUNT, (), "damage", "The damage that the wave deals to the gate.")

first_edition, second_edition = Rulebook("Siege, first edition"), Rulebook("Siege, second edition")


@first_edition.decides("1", STEPS.step_after("muster"))
def the_siege_begins(play: Play[Any]) -> Ruling:
    """There is an assault if the raider has troops and the gate stands."""
    return always(if_((troops_left(play) > 0) & (gate_left(play) > 0), "assault", "over"))


@first_edition.restricts("2", wave)
def a_wave_is_sent(play: Play[Any]) -> Ruling:
    """A wave has from one to three troops on the ram, and no more in all than the raider has left."""
    ram = wave(play)["ram"]
    return always((ram >= 1) & (ram <= 3) & (total(wave(play).values()) <= troops_left(play)))


@first_edition.decides("3", troops_left.after("assault"))
def troops_are_spent(play: Play[Any]) -> Ruling:
    """Troops that are sent do not come back."""
    return always(most(0, troops_left(play) - total(wave(play).values())))


@first_edition.restricts("4", defence)
def oil_is_needed(play: Play[Any]) -> Ruling:
    """The keeper can pour only while a pot is left."""
    return always(implies(defence(play)["pour"], oil_left(play) > 0))


@first_edition.decides("5", oil_left.after("defence"))
def oil_is_spent(play: Play[Any]) -> Ruling:
    """Pouring uses up one pot."""
    return when(defence(play)["pour"], most(0, oil_left(play) - 1))


@first_edition.decides("6", blow)
def the_ram_strikes(play: Play[Any]) -> Ruling:
    """Each of the troops on the ram deals 2 damage."""
    return always(2 * wave(play)["ram"])


@first_edition.decides("7", blow, overrides="6")
def oil_scalds(play: Play[Any]) -> Ruling:
    """Under oil, only those strike who have a shield over them, and one shield covers two."""
    return when(defence(play)["pour"], 2 * least(wave(play)["ram"], 2 * wave(play)["shields"]))


@first_edition.decides("8", gate_left.after("damage"))
def the_gate_gives(play: Play[Any]) -> Ruling:
    """The gate loses as much strength as it is dealt damage."""
    return always(most(0, gate_left(play) - blow(play)))


@first_edition.decides("9", STEPS.step_after("damage"))
def the_siege_goes_on(play: Play[Any]) -> Ruling:
    """The siege is over when the gate falls or the raider has no troops left."""
    return always(if_((gate_left.after("damage")(play) > 0) & (troops_left(play) > 0), "repair", "over"))


@first_edition.decides("10", gate_left.after("repair"))
def masons_mend(play: Play[Any]) -> Ruling:
    """Between waves each mason mends 1 damage."""
    return always(least(gate(play), gate_left(play) + masons(play)))


@second_edition.decides("11", gate_left.after("repair"), overrides="10")
def hot_oil_keeps_masons_off(play: Play[Any]) -> Ruling:
    """Nothing is mended after oil has been poured."""
    return when(defence(play)["pour"], gate_left(play))


FIRST = RuleSet("first", first_edition, steps=STEPS, says="The first edition.")
SECOND = FIRST.revised("second", add=second_edition, says="Hot oil keeps the masons off.")


SCOPE: Scope[Any] = Scope(
    "up to 4 troops, with any gate, oil and masons",
    says_for_best="up to 2 troops, a gate of up to 4, a pot of oil and a mason",
    shapes=lambda: [
        Shape(1, {"troops": "0..2", "gate": "0..4", "oil": "0..1", "masons": "0..1"}),
        Shape(1, {**left_unknown(Siege), "troops": "0..4"}, for_best=False),
    ],
    describe=lambda play: written(play, Siege),
)


SIEGE: Game[Any, Any] = Game(
    title="Siege, a small example with a loop",
    rule_sets=(FIRST, SECOND),
    sides=("raider", "keeper"),
    scenario=Siege,
    outcome_fields=[
        Field("falls", lambda play: gate_left(play) == 0, sort=FLAG),
        Field("gate_left", gate_left),
        Field("troops_left", troops_left),
    ],
    vocabulary=KEYS,
    default_goals={"raider": ["min gate_left", "max troops_left"], "keeper": ["max gate_left", "min troops_left"]},
    scope=SCOPE,
    invariants=[Invariant("The gate is never stronger than it was built.", lambda play: gate_left(play) <= gate(play))],
)
