"""Hints that speed the search, and trial plays that test a scenario against the rules in force."""

from cardproof.solver.deadline import check_deadline
from cardproof.solver.ground.hints import Usual
from cardproof.solver.rules.modes import IGNORE_UNDECIDED
from cardproof.solver.rules.steps import OrderError
from cardproof.solver.terms.core import summands
from cardproof.solver.terms.rewriting import Substitution, variables_in

__all__ = ["IGNORE_UNDECIDED", "OrderError", "Substitution", "Usual", "check_deadline", "summands", "variables_in"]
