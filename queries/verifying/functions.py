"""`check` and `diff` from Python."""

from collections.abc import Sequence

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.values import read_list
from cardproof.models.kit.registry import find_game
from cardproof.queries.answering.asking import check_timeout
from cardproof.queries.answers.reports import CheckReport, DiffReport, Progress
from cardproof.queries.revisions.loading import Rules, rules_named
from cardproof.queries.verifying.check import check_rules
from cardproof.queries.verifying.diff import diff_rules
from cardproof.solver.deadline import time_limit
from cardproof.solver.rules.steps import OrderError

# With no time-out of the caller's, so that a rule which is too hard for Z3 cannot hang a CI job.
SECONDS = 60.0


def check(
    game: str, rules: Rules | None = None, *, timeout: float | None = None, progress: Progress | None = None
) -> CheckReport:
    """Looks for faults in a rule set, by default the game's current one. `progress` is told what is being done."""
    check_timeout(timeout)
    found = find_game(game)
    rule_set = rules_named(found, rules)
    with time_limit(timeout or SECONDS):
        return check_rules(found, rule_set, progress or _silently)


def diff(
    game: str,
    old: Rules,
    new: Rules,
    *,
    best: str | None = None,
    watch: Sequence[str] = (),
    timeout: float | None = None,
    progress: Progress | None = None,
) -> DiffReport:
    """What changes in play from one rule set to another: anything, the optimum of `best`, or the fields in `watch`."""
    check_timeout(timeout)
    found = find_game(game)
    ends = rules_named(found, old), rules_named(found, new)
    try:
        with time_limit(timeout or SECONDS):
            return diff_rules(found, *ends, best, read_list(watch), progress or _silently)
    except OrderError as error:
        raise QuestionError(f"{error}; run check on it first") from None


def _silently(text: str) -> None:
    """The default for `progress`."""
