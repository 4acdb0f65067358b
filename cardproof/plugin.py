"""All that it takes to write a game. Register it under the entry point group `cardproof.games`."""

from cardproof.models.game import Field, Game, Invariant, Keys, Scope, Shape
from cardproof.models.omissions import Omission, Unread
from cardproof.models.schema import Count, FlagOrAny, Name, Scenario, Schema
from cardproof.solver.facts import CHANCE, Choice, Decision, Fact, Given
from cardproof.solver.logic import Bool, Label, Num, all_of, any_of, count, if_, implies, least, most, not_, total
from cardproof.solver.play import Play
from cardproof.solver.rules import SILENT, Rulebook, Ruling, always, when
from cardproof.solver.rulesets import RuleSet
from cardproof.solver.sorts import COUNT, FLAG, INTEGER, OneOf, Range
from cardproof.solver.steps import StepGraph

__all__ = [
    "CHANCE",
    "COUNT",
    "FLAG",
    "INTEGER",
    "SILENT",
    "Bool",
    "Choice",
    "Count",
    "Decision",
    "Fact",
    "Field",
    "FlagOrAny",
    "Game",
    "Given",
    "Invariant",
    "Keys",
    "Label",
    "Name",
    "Num",
    "Omission",
    "OneOf",
    "Play",
    "Range",
    "RuleSet",
    "Rulebook",
    "Ruling",
    "Scenario",
    "Schema",
    "Scope",
    "Shape",
    "StepGraph",
    "Unread",
    "all_of",
    "always",
    "any_of",
    "count",
    "if_",
    "implies",
    "least",
    "most",
    "not_",
    "total",
    "when",
]
