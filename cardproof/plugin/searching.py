"""Hints that speed the search, trial plays that test a scenario against the rules in force, and later turns."""

from cardproof.solver.deadline import check_deadline
from cardproof.solver.ground.hints import Usual
from cardproof.solver.rules.course import is_cut_off
from cardproof.solver.rules.modes import IGNORE_UNDECIDED
from cardproof.solver.rules.steps import OrderError
from cardproof.solver.search.sequel import Sequel
from cardproof.solver.terms.core import summands
from cardproof.solver.terms.logic import computed
from cardproof.solver.terms.rewriting import Substitution, variables_in

__all__ = [
    "IGNORE_UNDECIDED",
    "OrderError",
    "Sequel",
    "Substitution",
    "Usual",
    "check_deadline",
    "computed",
    "is_cut_off",
    "summands",
    "variables_in",
]
