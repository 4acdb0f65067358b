"""`rules --show`: a rule as the replacement that would change nothing."""

from contextlib import suppress
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.coined import coining
from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.revisions.additions import additions_of
from cardproof.queries.revisions.python_rules import UntranslatableError, translated
from cardproof.queries.revisions.revising import with_changes
from cardproof.queries.revisions.written.rules import GIVES, formula_of, head_kept
from cardproof.queries.verifying.reach import Reach
from cardproof.queries.verifying.survey import Survey
from cardproof.solver.analyses.changes import Changes
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.rules.steps import RuleError


def formula_for(game: Game[Any, Any], rules: RuleSet, rule: Rule) -> dict[str, str] | None:
    """Its head and its expressions. None where a file has no words for it."""
    if written := formula_of(rule, as_typed=True):
        return {key: text for key, text in written.items() if key not in ("overrides", "usual")}
    with suppress(UntranslatableError, QuestionError, RuleError), coining(additions_of(rules).keywords):
        formula = guessed_formula(game, rules, rule)
        return formula if _is_borne_out(game, rules, {"id": rule.id, "says": rule.says, **formula}) else None
    return None


def guessed_formula(game: Game[Any, Any], rules: RuleSet, rule: Rule) -> dict[str, str]:
    exports = additions_of(rules).exports(game)
    head = head_kept(rule, exports)
    if head.verb != rule.verb:
        raise UntranslatableError
    applies, gives = translated(rule, head.variables, exports)
    return {head.verb: str(head), **({} if applies == "true" else {"when": applies}), GIVES[head.subject.role]: gives}


def _is_borne_out(game: Game[Any, Any], rules: RuleSet, entry: dict[str, str]) -> bool:
    """On no board of the scope can the two say anything different."""
    copy = with_changes(rules, rules.name, {"replace": [entry]}, additions_of(rules).exports(game), lambda path: "")
    changes = Changes(rules, copy)
    survey = Survey(game, changes)
    reach = Reach(survey, changes)
    if any(map(reach.differing, survey.proving)) or any(differing for _, differing in reach.further()):
        return False
    return reach.is_applied_everywhere


def unchanged(game: Game[Any, Any], rules: RuleSet, rule: Rule) -> dict[str, str] | None:
    """A start for any rule that can be replaced by its like."""
    with suppress(QuestionError):
        if (head := head_kept(rule, additions_of(rules).exports(game))).verb == rule.verb:
            return {head.verb: str(head), GIVES[head.subject.role]: "usual"}
    return None
