"""Revision files: YAML that removes, adds and replaces rules."""

import os
from pathlib import Path
from typing import Any

from cardproof.models.game import Game
from cardproof.models.registry import find_rules
from cardproof.solver.rulesets import RuleSet


def rules_named(game: Game[Any, Any], wanted: object, relative_to: Path | None = None) -> RuleSet:
    """A rule set by its name, by a date on which it was in force, or by the path of a revision file."""
    return find_rules(game, os.fspath(wanted) if isinstance(wanted, os.PathLike) else wanted)
