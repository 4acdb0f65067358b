"""What follows from a game's declarations: its scenario class, givens, witnesses, scope and vocabulary."""

from cardproof.models.kit.boards import Roster
from cardproof.models.kit.parts import Givens, left_unknown, members_listed, scenario_class, state, written
from cardproof.models.kit.vocabulary import Export, choice, declared_in, derived, exported, relation

__all__ = [
    "Export",
    "Givens",
    "Roster",
    "choice",
    "declared_in",
    "derived",
    "exported",
    "left_unknown",
    "members_listed",
    "relation",
    "scenario_class",
    "state",
    "written",
]
