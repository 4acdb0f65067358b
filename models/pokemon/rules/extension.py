"""The steps and rules that card text brings, and those of a whole turn."""

from collections.abc import Sequence
from functools import lru_cache

from cardproof.models.pokemon import turn_facts
from cardproof.models.pokemon.facts import STEPS
from cardproof.models.pokemon.rules import card_text, choosing, turn
from cardproof.models.pokemon.rules.carrying import CHANGES
from cardproof.models.pokemon.table.turn import Turn
from cardproof.models.pokemon.turn_facts import (
    ANY_ATTACK,
    ANY_MOVE,
    CHECKUP,
    ENDING,
    LATE_PROMOTION,
    OPENING,
    OVER,
    PROMOTION,
    TURN,
)
from cardproof.plugin import Extension, FlowGraph, StepGraph

_MECHANICS = {"text.order", "text.active", "text.switch", "text.move", "text.attach", "text.arrive"}
_NEVER_STUCK = (turn_facts.move, turn_facts.declaration, turn_facts.target, turn_facts.cards, turn_facts.lifted)
"""Each asks for no more than there is. An attack that cannot be declared is taken back."""
_OF_CARDS = Extension(StepGraph(STEPS.graph.edges), [*card_text.rules, *choosing.rules], _MECHANICS, _NEVER_STUCK)


def extension_for(played: Turn | None) -> Extension:
    if played is None:
        return _OF_CARDS
    return _of_a_turn(tuple((step, then) for step, scene in played.scenes.items() for then in scene.onward))


def _any_turn() -> Extension:
    """One with every kind of step, for listing them."""
    loop = [(TURN, ANY_MOVE), (ANY_MOVE, TURN), (ANY_MOVE, PROMOTION), (PROMOTION, TURN), (ANY_MOVE, OVER)]
    attack = [(TURN, ANY_ATTACK), (ANY_ATTACK, LATE_PROMOTION), (ANY_ATTACK, OVER), (LATE_PROMOTION, ENDING)]
    return _of_a_turn(((OPENING, TURN), *loop, *attack, (TURN, ENDING), (ENDING, CHECKUP), (CHECKUP, OVER)))


@lru_cache(maxsize=64)
def _of_a_turn(edges: Sequence[tuple[str, str]]) -> Extension:
    """Turns of one shape share it."""
    steps = dict.fromkeys(step for step, _ in edges)
    graph = FlowGraph(
        edges,
        state=CHANGES,
        laps=lambda board: board.turn.laps,
        ways=dict.fromkeys(steps, turn.next_step),
        changes={(state, step): change for state, change in CHANGES.items() for step in steps},
        folded=[*STEPS.rank, TURN],
    )
    return Extension(graph, [*_OF_CARDS.rules, *turn.rules], _MECHANICS, _NEVER_STUCK)


ANY_TURN = _any_turn()
