"""The ways in which an analysis can have a play treat the rules."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypedDict

from cardproof.solver.rules.facts import Index
from cardproof.solver.rules.reasons import Reason
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.terms.core import Bool, Num


@dataclass(frozen=True)
class Mode:
    is_enabled: Callable[[Reason], Bool] | None = None
    """A switch for each reason, to find an unsat core. A given or a rule that is off leaves its value free."""
    ignore_undecided: bool = False
    """No legal play needs an undecided fact, so any value will do for one."""
    probe: Rule | None = None
    """Whatever this rule says is treated as undecided, to learn whether a play needs it."""
    on_read: Callable[[Rule, str, Index], None] | None = None
    """Hears of all that a rule reads straight from the scenario."""
    on_compare: Callable[[object, Num], None] | None = None
    """Hears of each comparison that a rule in a file makes, with the difference of its sides.

    Of a test, that is 1 where it holds and -1 where it does not.
    """

    @property
    def is_ordinary(self) -> bool:
        """Whatever a rule says is taken at its word."""
        return self.is_enabled is None and self.probe is None


ORDINARY = Mode()
IGNORE_UNDECIDED = Mode(ignore_undecided=True)


class Switches(TypedDict, total=False):
    """A mode's fields, under the names by which plug-ins pass them to `Play`."""

    keeps: Callable[[Rule | str], Bool] | None
    """Is given a premise in words."""
    lenient: bool
    probe: Rule | None
    on_read: Callable[[Rule, str, Index], None] | None


def mode_of(switches: Switches) -> Mode:
    renamed = {"keeps": "is_enabled", "lenient": "ignore_undecided"}
    mode = Mode(**{renamed.get(name, name): value for name, value in switches.items()})  # type: ignore[arg-type]
    if keeps := switches.get("keeps"):
        return replace(mode, is_enabled=lambda each: keeps(each if isinstance(each, Rule) else str(each.message)))
    return mode
