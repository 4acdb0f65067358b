"""Which scenes of a turn an action names, and what the rules make of one that names none."""

from collections.abc import Hashable, Iterator, Sequence

from cardproof.models.pokemon.board import Arena
from cardproof.models.pokemon.cards.files.spelling import as_typed
from cardproof.models.pokemon.input.naming import all_pieces, called, matching, pieces_meant, pokemon_meant, refuse
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.table.decisions import title_of
from cardproof.models.pokemon.table.moves import HAND, Move, moves_on
from cardproof.models.pokemon.table.scenes import Scene
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.words import ATTACKER, RETREAT
from cardproof.plugin.reading import ANY, is_word
from cardproof.plugin.writing import Message, translatable

ATTACK, USE = "attack", "use"
VERBS = ("play", "attach", "bench", "evolve", USE, RETREAT, ATTACK)


def on_offer(board: Arena) -> Sequence[Scene]:
    return board.turn.choices if board.turn else [board.scene]


def name_of(table: Table, scene: Scene) -> str:
    if scene.offer:
        return scene.offer.text.name or ANY
    return called(table, scene.plays) if scene.plays and scene.verb != USE else title_of(scene)


def alike(table: Table, scene: Scene, among: Sequence[Scene]) -> list[Scene]:
    """Those that only a number tells from it. A further copy of a card is played only after the first."""
    own = name_of(table, scene), scene.verb, holder_of(scene)
    return [each for each in among if (name_of(table, each), each.verb, holder_of(each)) == own]


def number_of(table: Table, scene: Scene, among: Sequence[Scene]) -> int | None:
    """From 1, among the different things of its name that its Pokémon or its card offers, if there are several."""
    texts = list(dict.fromkeys(map(_text_of, alike(table, scene, among))))
    return texts.index(_text_of(scene)) + 1 if texts[1:] else None


def _text_of(scene: Scene) -> Hashable:
    if scene.plays and (scene.twin or not scene.plays.is_stack):
        return scene.plays.card
    return scene.offer.text if scene.offer else scene


def holder_of(scene: Scene) -> str | None:
    return scene.source.holder if scene.source else None


def scenes_meant(table: Table, verb: str, text: str, among: Sequence[Scene]) -> list[Scene]:
    """A player may as well "play" an Energy or "use" an attack."""
    own = [each for each in among if each.verb == verb]
    if verb == RETREAT:
        return own
    others = [] if verb == ATTACK else [each for each in among if each.verb != RETREAT]
    for scenes in (own, others):
        if found := matching(table, text, scenes, lambda it: [name_of(table, it)], lambda it: [title_of(it)]):
            is_a_namesake = (card := table.cards.get(text)) and all(it.plays and it.plays.card != card for it in found)
            return [] if is_a_namesake and any(each.card == card for each in table.reach[HAND]) else found
    return own if verb == ATTACK and is_word(text, ANY) else []


def without_a_scene(table: Table, verb: str, text: str, on: str | None = None) -> list[Move] | Message:
    """The moves that were left out since they change nothing, or else why it cannot be done."""
    moves = list(moves_on(table)) if table.is_a_turn and verb != ATTACK else []
    if verb == RETREAT:
        return [each for each in moves if each.verb == RETREAT] if table.sides[ATTACKER][1:] else say("cannot_be_done")
    in_hand = pieces_meant(table, text, table.reach[HAND])
    abilities = matching(table, text, (each for each in moves if each.verb == USE), _titles)
    plays = [each for each in moves if each.piece in in_hand and each.verb != USE]
    for meant in (abilities, plays) if verb == USE else (plays, abilities):
        if possible := [each for each in meant if _has_somewhere_to_go(table, each, on)]:
            return possible
    attacks = [it.name for each in table.pokemon.values() if each.card for it in each.card.attacks]
    if verb in (ATTACK, USE) and (is_word(text, ANY) or matching(table, text, attacks, lambda it: [it])):
        return say("cannot_attack_so")
    if verb == ATTACK:
        refuse(text, translatable("attack"), attacks)
    if not (in_hand or abilities or pieces_meant(table, text, all_pieces(table))):
        if verb == USE:
            refuse(text, translatable("Ability"), [it for each in moves if each.verb == USE for it in _titles(each)])
        refuse(text, translatable("card in hand called"), [*map(str, table.reach[HAND])])
    return say("cannot_be_done" if in_hand or verb == USE else "not_in_hand")


def _titles(move: Move) -> Iterator[str]:
    yield move.source.part or move.source.card


def _has_somewhere_to_go(table: Table, move: Move, on: str | None) -> bool:
    own = table.sides[ATTACKER]
    pokemon = [table.pokemon[each] for each in (pokemon_meant(table, on, own) if on else own)]
    if move.verb == "evolve" and move.piece and move.piece.card:
        forebears = set(map(as_typed, move.piece.card.evolves_from))
        return any(as_typed(each.species) in forebears and not each.is_new for each in pokemon)
    return move.verb != "attach" or bool(pokemon)
