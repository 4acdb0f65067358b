"""A rule as its author wrote it, in plain data: what a baseline holds it to."""

import ast
from collections.abc import Callable
from typing import Any, TypeAlias

from cardproof.queries.revisions.python_rules import source_of
from cardproof.queries.revisions.written.rules import formula_of
from cardproof.solver.rules.rulebook import Rule

Form: TypeAlias = dict[str, Any] | str

BUILT_IN = "built in"
"""The form of a rule of cardproof's own, whose code may change between releases with no change in play."""


def form_of(rule: Rule | None) -> Form | None:
    """Without what cannot change play: its statement, its source, and the spacing of its expressions."""
    if rule is None:
        return None
    if formula := formula_of(rule):
        return formula
    if getattr(rule.whole_body, "__module__", "").startswith("cardproof."):
        return BUILT_IN
    return {rule.verb: rule.subject.name, "python": _statements(rule.whole_body), "overrides": sorted(rule.overrides)}


def _statements(body: Callable[..., Any]) -> list[str] | None:
    if not (source := source_of(body)):
        return None
    statements = source.tree.body[ast.get_docstring(source.tree) is not None :]
    return [" ".join(str(ast.get_source_segment(source.text, each)).split()) for each in statements]
