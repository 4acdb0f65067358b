"""The names that a question may use: the outcome's fields, and the scenario's values."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import Any

from cardproof.models.kit.fields import Field, Keys
from cardproof.models.kit.input.names import nearest
from cardproof.models.vision import facts, givens
from cardproof.models.vision.board import EffectPlay, Tabletop
from cardproof.models.vision.effect import Part
from cardproof.models.vision.rules.targets import is_lost_at_start
from cardproof.models.vision.words import BOARD_CHANGES, NONE, PLAYERS, STATES, TYPES, ZONES
from cardproof.solver.rules.facts import Given
from cardproof.solver.terms.core import Value
from cardproof.solver.terms.logic import Bool, not_


def has_failed(play: EffectPlay, clause: Part) -> Bool:
    return (
        (facts.playable(play) & is_lost_at_start(play, clause))
        | (facts.is_reached(play, clause) & not_(facts.is_valid(play, clause)))
        | (facts.is_tried(play, clause) & not_(facts.works(play, clause)))
    )


def _by_clause(name: str, read: Callable[[EffectPlay, Part], Value]) -> Field[Tabletop]:
    keys = Keys[Tabletop]("clause", lambda board: board.effect.clauses)
    return Field(name, lambda play, clause: read(play, play.board.effect.clauses[clause]), (keys,))


def _stated(given: Given[Any, Any], labels: Callable[[Tabletop], Sequence[str]] | None = None) -> Field[Tabletop]:
    """A field over whatever the scenario gives this value for."""

    def owners(board: Tabletop) -> Mapping[str, Any]:
        return {str(index[0]): index[0] for each, index in board.givens if each is given}

    what = "unknown card" if given in (givens.present, givens.holder, givens.card_name) else given.index[0]
    return Field(given.name, lambda play, key: given(play, owners(play.board)[key]), (Keys(what, owners),), labels)


OUTCOME_FIELDS: list[Field[Tabletop]] = [
    Field("playable", facts.playable),
    _by_clause("resolves", facts.resolves),
    _by_clause("failed", has_failed),
]

SCENARIO_FIELDS: list[Field[Tabletop]] = [
    _stated(givens.present),
    _stated(givens.untargetable),
    _stated(givens.protects),
    _stated(givens.protected_in_response),
    _stated(givens.removed_in_response),
    _stated(givens.fails),
    _stated(givens.holds),
    _stated(givens.count),
    _stated(givens.at_least),
    _stated(givens.kind, lambda board: TYPES),
    _stated(givens.controller, lambda board: PLAYERS),
    _stated(givens.zone, lambda board: ZONES),
    _stated(givens.state, lambda board: STATES),
    _stated(givens.holder, lambda board: (NONE, *board.cards.all)),
    _stated(givens.card_name, lambda board: (NONE, *board.cards.sought)),
]


def warn(board: Tabletop, names: Collection[str]) -> Iterator[str]:
    if board.is_off_board:
        yield "The effect speaks of its own card, which is taken to be a valid object. Add 'this: NAME' to check it."
    for name in board.cards.sought:
        if not board.cards.called(name) and (close := nearest(name, board.cards.stated, cutoff=0.65)):
            yield f"No card is called {name!r}, so that selector finds none. Did you mean {close!r}?"
    for clause in board.effect.clauses.values():
        if clause.action not in BOARD_CHANGES and (close := nearest(clause.action, BOARD_CHANGES, cutoff=0.75)):
            yield f"{clause} does {clause.action!r}, which changes nothing on the board. Did you mean {close!r}?"
