"""What one step of a turn hands on to the next."""

from collections.abc import Callable, Hashable
from typing import Any

from cardproof.models.pokemon import facts
from cardproof.models.pokemon import turn_facts as state
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.doubts import arises
from cardproof.models.pokemon.facts import GONE, NONE
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.rules import doing, knock_out
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.rules.reading import is_done
from cardproof.models.pokemon.table.pieces import Piece, Place
from cardproof.models.pokemon.table.scenes import ARRIVALS, DEPARTURES, ENTERED, Action, Happening
from cardproof.models.pokemon.table.turn import may_end_the_game
from cardproof.models.pokemon.turn_facts import OPENING, TURN
from cardproof.models.pokemon.words import ENERGY, TOOL
from cardproof.plugin import Bool, Label, Num, State, count, if_, least, total

_GIVEN = {"given a tool": TOOL, "given energy": ENERGY}


def _seat(play: AttackPlay, was: Num, side: str) -> Num:
    moving = play.board.scene.doing(do.Switch, *ARRIVALS, *DEPARTURES)
    is_touched = any(play.board.side_of(each) == side for action in moving for each in action.reach)
    return state.active_seat(play, side, GONE) if is_touched and not play.board.table.is_still else was


def _is_in_play(play: AttackPlay, was: Bool, pokemon: str) -> Bool:
    return facts.is_present(play, pokemon, GONE) if play.board.scene.doing(*ARRIVALS, *DEPARTURES) else was


def _damage(play: AttackPlay, was: Num, pokemon: str) -> Num:
    """Damage past a Pokémon's HP is not kept, so that plays which differ only in that are one."""
    scene = play.board.scene
    if scene.step == OPENING:
        return Now(play).damage(pokemon)
    if pokemon not in scene.at_risk:
        return Now(play, GONE).damage(pokemon) if any(pokemon in each.reach for each in scene.actions.values()) else was
    damage, hp = knock_out.damage_at_the_end(play, pokemon), Now(play, scene.last).hp(pokemon)
    return if_(facts.is_knocked_out(play, pokemon), least(damage, hp), damage)


def _copies(play: AttackPlay, was: Num, place: Place, piece: Piece) -> Num:
    return Now(play, GONE).copies(place, piece) if (place, piece) in play.board.scene.moved else was


def _severity(play: AttackPlay, was: Num, pokemon: str, condition: str) -> Num:
    scene = play.board.scene
    is_touched = scene.doing(do.Switch, do.Afflict, do.Recover) or do.Immune in play.board.table.statics
    return Now(play, scene.last).severity(pokemon, condition) if is_touched else was


def _tally(play: AttackPlay, was: Num, what: Hashable) -> Num:
    scene = play.board.scene
    is_begun = what is scene.plays or any(what == each for each, _ in scene.limits)
    counted = [is_done(play, each.name) for each in scene.actions.values() if what in each.counts_for]
    if isinstance(what, Happening):
        counted += (_brings_about(play, each, *what) for each in scene.actions.values() if what.pokemon in each.reach)
    return was + is_begun + count(counted)


def _brings_about(play: AttackPlay, action: Action, event: str, pokemon: str) -> Bool:
    match action.does:
        case do.Switch() if event == "became active":
            return doing.switches_in(play, action, pokemon)
        case do.Heal() if event == "healed":
            return doing.went_to(play, action, pokemon)
        case do.Move() if event in _GIVEN:
            routes = (each for each in action.routes if each.to == pokemon and _GIVEN[event] in each.piece.traits)
            return total(doing.moved(play, action, each) for each in routes if not isinstance(each.source, str)) > 0
    return event == ENTERED and isinstance(action.does, ARRIVALS) and facts.is_affected(play, pokemon, action.name)


def _was_knocked_out(play: AttackPlay, was: Bool, pokemon: str) -> Bool:
    return was | (pokemon in play.board.scene.at_risk and facts.is_knocked_out(play, pokemon))


def _prizes(play: AttackPlay, was: Num, side: str) -> Num:
    return was + facts.prizes_taken(play, side) if may_end_the_game(play.board.scene) else was


def _winner(play: AttackPlay, was: Label) -> Label:
    return facts.winner(play) if may_end_the_game(play.board.scene) else was


def _first_to_promote(play: AttackPlay, was: Label) -> Label:
    """Those who promote in the course of the turn do not count."""
    scene = play.board.scene
    if TURN in scene.onward or not may_end_the_game(scene):
        return was
    return if_(was == NONE, knock_out.first_to_promote(play), was)


def _of_an_attack(read: Callable[[AttackPlay], Any]) -> Callable[[AttackPlay, Any], Any]:
    return lambda play, was: read(play) if play.board.scene.offer else was


def _in_any_scene(change: Callable[..., Any]) -> Callable[..., Any]:
    return lambda play, was, *index: change(play, was, *index) if play.board.scene.actions else was


CHANGES: dict[State[Any, *tuple[Any, ...]], Callable[..., Any]] = {
    state.seat_now: _in_any_scene(_seat),
    state.is_in_play_now: _in_any_scene(_is_in_play),
    state.damage_now: _damage,
    state.copies_now: _in_any_scene(_copies),
    state.severity_now: _in_any_scene(_severity),
    state.tally: _in_any_scene(_tally),
    state.things_done: lambda play, was: least(was, state.MOST_THINGS) + 1 if play.board.scene.step == TURN else was,
    state.hp_kept: lambda play, was, pokemon: knock_out.hp_kept(play, pokemon, was),
    state.was_knocked_out: _was_knocked_out,
    state.prizes_so_far: _prizes,
    state.winner_so_far: _winner,
    state.first_to_promote: _first_to_promote,
    state.has_attacked: _of_an_attack(facts.is_used),
    state.damage_done: _of_an_attack(doing.damage_to_the_defender),
    state.cards_discarded: _of_an_attack(doing.cards_discarded),
    state.ran_into: lambda play, was, what: was | arises(play, what),
}
