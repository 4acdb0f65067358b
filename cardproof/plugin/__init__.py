"""All that it takes to write a game. Register it under the entry point group `cardproof.games`.

Here are the declarations and the rules' language. Beside them:

cards       real cards, from the files that a user has
declaring   what follows from the declarations
keywords    letting revision files coin them
reading     values, names and choices as people type them
searching   hints for the search, and trial plays
writing     a play in words and in pictures
"""

from cardproof.models.kit.fields import Field, Keys
from cardproof.models.kit.game import Game, Invariant, Scope, Shape
from cardproof.models.kit.growth import Growth
from cardproof.models.kit.input.forms import Form
from cardproof.models.kit.input.schema import Count, FlagOrAny, Name, Scenario, Schema
from cardproof.models.kit.keys import Key
from cardproof.models.kit.kinds import Kind
from cardproof.models.kit.omissions import Matters, Omission, Unread, in_any_play
from cardproof.models.kit.picks import Pick
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.rules.facts import CHANCE, Choice, Decision, Fact, Given, OrAnyStep
from cardproof.solver.rules.flow import During, FlowGraph
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulebook import SILENT, Rule, Rulebook, Ruling, always, when
from cardproof.solver.rules.rulesets import Extension, RuleSet
from cardproof.solver.rules.state import State
from cardproof.solver.rules.steps import RuleError, StepGraph
from cardproof.solver.terms.core import Value, bounds
from cardproof.solver.terms.logic import (
    Bool,
    Label,
    Num,
    all_of,
    any_of,
    count,
    if_,
    implies,
    least,
    most,
    not_,
    quotient,
    times,
    total,
)
from cardproof.solver.terms.sorts import COUNT, FLAG, INTEGER, Flag, OneOf, Range, Sort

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
    "During",
    "Extension",
    "Fact",
    "Field",
    "Flag",
    "FlagOrAny",
    "FlowGraph",
    "Form",
    "Game",
    "GaveUpError",
    "Given",
    "Growth",
    "Invariant",
    "Key",
    "Keys",
    "Kind",
    "Label",
    "Matters",
    "Name",
    "Num",
    "Omission",
    "OneOf",
    "OrAnyStep",
    "Pick",
    "Play",
    "Range",
    "Rule",
    "RuleError",
    "RuleSet",
    "Rulebook",
    "Ruling",
    "Scenario",
    "Schema",
    "Scope",
    "Shape",
    "Sort",
    "State",
    "StepGraph",
    "Unread",
    "Value",
    "all_of",
    "always",
    "any_of",
    "bounds",
    "count",
    "if_",
    "implies",
    "in_any_play",
    "least",
    "most",
    "not_",
    "quotient",
    "times",
    "total",
    "when",
]
