"""A plug-in whose scenario hands on whatever was typed, as a first plug-in often does."""

from dataclasses import dataclass
from typing import ClassVar

from cardproof.plugin import (
    FLAG,
    Count,
    Fact,
    Field,
    Game,
    Given,
    OneOf,
    Range,
    Rulebook,
    RuleSet,
    Scenario,
    Scope,
    Shape,
    StepGraph,
    always,
    if_,
    when,
)


@dataclass(frozen=True)
class Outcome:
    ground: str


class Day(Scenario[Outcome]):
    GAME: ClassVar[str] = "weather"

    sky: str | None = None
    roofed: bool | str = False
    wind: int | str = 0
    hour: Count = 1


sky = Given("sky", OneOf(("sun", "rain")), (), lambda label: f"the sky is {label}")
roofed = Given("roofed", FLAG, (), lambda yes: f"roofed is {yes}")
wind = Given("wind", Range(-3, 3), (), lambda n: f"the wind is {n}")
hour = Given("hour", Range(1, 12), (), lambda n: f"the hour is {n}", 1)
ground = Fact("ground", OneOf(("dry", "wet")), (), "day", "How the ground ends up.")
GIVENS = (sky, roofed, wind, hour)


@dataclass(frozen=True)
class Yard:
    day: Day
    decisions = ()

    @property
    def givens(self):
        return {(each, ()): getattr(self.day, each.name) for each in GIVENS}


rules = Rulebook("Weather")


@rules.decides("1", ground)
def rain_wets(play):
    """Rain makes the ground wet."""
    return always(if_(sky(play) == "rain", "wet", "dry"))


@rules.decides("2", ground, overrides="1")
def a_roof_shelters(play):
    """It stays dry under a roof."""
    return when(roofed(play), "dry")


FIRST = RuleSet("first", rules, steps=StepGraph([("dawn", "day")]), says="All of it.")
WEATHER = Game(
    name="weather",
    title="Weather",
    rule_sets=(FIRST, FIRST.revised("roofless", remove=["2"], says="Roofs leak.")),
    default_rules="first",
    sides=("you", "opponent"),
    scenario=Day,
    board=Yard,
    outcome=Outcome,
    outcome_fields=[Field("ground", ground)],
    scenario_fields=[Field(each.name, each) for each in GIVENS],
    default_ask="resolve",
    default_goals=lambda board, side: ['max ground == "dry"'],
    scope=Scope(
        "any sky and roof",
        lambda: [Shape(0, {"sky": "any", "roofed": "any"})],
        lambda play: {"sky": sky(play), "roofed": roofed(play)},
    ),
)
