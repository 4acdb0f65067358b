"""What each rule of the grammar means. Importing a module here gives its functions to `forms`."""

from cardproof.models.mtg.text.meanings import (
    actions,
    amounts,
    asides,
    clauses,
    conditions,
    counters,
    damage,
    descriptions,
    narrowings,
    nouns,
    restrictions,
    roles,
    tokens,
    traits,
    triggers,
    unplayed,
)

__all__ = [
    "actions",
    "amounts",
    "asides",
    "clauses",
    "conditions",
    "counters",
    "damage",
    "descriptions",
    "narrowings",
    "nouns",
    "restrictions",
    "roles",
    "tokens",
    "traits",
    "triggers",
    "unplayed",
]
