"""The list of `actions`, written from a replayed play."""

from collections.abc import Iterable
from typing import Any

from cardproof.models.pokemon import turn_facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import ONLY
from cardproof.models.pokemon.input.actions import BY, COPIES, END_TURN, OF, WHICH
from cardproof.models.pokemon.input.deeds import ATTACK, USE, holder_of, name_of, number_of, on_offer
from cardproof.models.pokemon.input.picks import by_key, write_picks
from cardproof.models.pokemon.table.decisions import PROMOTES, title_of
from cardproof.models.pokemon.table.scenes import ON, Scene
from cardproof.models.pokemon.turn_facts import TURN
from cardproof.models.pokemon.words import RETREAT
from cardproof.plugin.reading import (
    ANY,
)


def write_actions(visits: Iterable[AttackPlay]) -> list[Any]:
    """From the scenes that a play goes through."""
    actions: list[Any] = []
    earlier = Scene()
    for play in visits:
        scene = play.board.scene
        if scene.step == TURN and not turn_facts.move(play)[ONLY]:
            actions.append(END_TURN)
        elif scene.verb == "promote":
            actions[-1] |= {PROMOTES: picks} if (picks := write_picks(play)) else {}
        elif scene.offer and scene.offer.is_copied:
            actions[-1][COPIES] = _written_copy(play, earlier)
        elif scene.verb:
            actions.append(_written(play))
        earlier = scene
    return actions


def _written(play: AttackPlay) -> dict[str, Any]:
    board, picks = play.board, write_picks(play)
    scene, table = board.scene, board.table
    if scene.verb == "bench" and len(by_key(scene)[ON,]) == 1:
        picks.pop(ON, None)
    item: dict[str, Any] = {scene.verb: picks.pop(ON, ANY) if scene.verb == RETREAT else name_of(table, scene)}
    if scene.verb == USE and (holder := holder_of(scene)):
        item[BY] = table.pokemon[holder].name
    if which := number_of(table, scene, on_offer(board)):
        item[WHICH] = which
    return item | picks


def _written_copy(play: AttackPlay, copier: Scene) -> dict[str, Any]:
    scene = play.board.scene
    owner = next(owner for owner, each in copier.copies if each is scene)
    namesakes = [each for by, each in copier.copies if by == owner and title_of(each) == title_of(scene)]
    item: dict[str, Any] = {ATTACK: title_of(scene), OF: play.board.table.pokemon[owner].name}
    return item | ({WHICH: namesakes.index(scene) + 1} if namesakes[1:] else {}) | write_picks(play)
