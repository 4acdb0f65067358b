"""Where each card could get to, and which Pokémon could come into play: a fixed point over all that could be done."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from typing import TypeAlias

from cardproof.models.pokemon.cards.files.spelling import as_typed
from cardproof.models.pokemon.input.scenario import Pokemon
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.texts import Meaning
from cardproof.models.pokemon.language.things import Pile
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.pieces import Heap, InPlay, Piece, Source
from cardproof.models.pokemon.table.routes import comes_from, ends_of, routes_of
from cardproof.models.pokemon.table.scenes import ARRIVALS, ON, Deed, Route, Sweep
from cardproof.models.pokemon.table.table import Table
from cardproof.plugin.searching import check_deadline

Doing: TypeAlias = tuple[Source, object, Piece | None]
"""Some text that could be carried out, and the one card that it is about, if it is."""
_Returns: TypeAlias = dict[Piece, dict[object, int]]
"""For a card: what could take it from play back to the hand, and how often."""

_MOVING = (do.Move, do.DiscardThisCard, do.Remove, *ARRIVALS)


def widen(table: Table, doings: Callable[[], Iterable[Doing]]) -> None:
    size = None
    returns: _Returns = defaultdict(dict)
    while size != (size := (len(table.pokemon), sum(map(len, table.reach.values())), sum(map(len, returns.values())))):
        check_deadline()
        for source, text, only in list(doings()):
            for does in (each for each in within(text, object) if isinstance(each, _MOVING)):
                _admit(does, Foresight(table, source), only, returns)
        if table.is_a_turn:
            for route in list(routes_of(Sweep(), Foresight(table, Source("")), list(table.pokemon))):
                table.admit(route.to, route.piece)


def lasting_texts(doings: Iterable[Doing]) -> Iterator[tuple[Source, Meaning]]:
    for source, text, _ in doings:
        yield from ((replace(source, lasting=each.static), each.static) for each in within(text, do.ForThisTurn))


def _admit(does: Deed, sight: Foresight, only: Piece | None, returns: _Returns) -> None:
    if isinstance(does, ARRIVALS):
        for piece in [each for each in sight.table.reach[comes_from(does, sight)] if only in (None, each)]:
            _make_room(does, piece, sight.table, sum(returns[piece].values()))
    on = ends_of(does, sight, only).get(ON, (None, []))[1]
    for route in list(routes_of(does, sight, on, only)):
        sight.table.admit(route.to, route.piece)
        if _is_taken_back(route):
            by = sight.source.piece
            returns[route.piece][by or sight.source.holder] = by.copies if by else 1


def _is_taken_back(route: Route) -> bool:
    """From play, or from the discard pile where its own text could put it."""
    if route.to != Heap(route.piece.side, Pile.HAND):
        return False
    texts = tuple(each.meanings for each in route.piece.passages)
    return route.source is None or bool(within(texts, do.Remove) or within(texts, do.KnockOut))


def _make_room(does: Deed, piece: Piece, table: Table, returns: int) -> None:
    if not (piece.card and piece.card.is_pokemon):
        return
    own = [table.pokemon[each] for each in table.sides[piece.side]]
    made = [each for each in own if each.is_new and each.piece is piece]
    if isinstance(does, do.PutOnBench):
        spare = max(1, returns + piece.copies - sum(each.piece is piece and not each.is_new for each in own))
        for _ in range(spare - sum(not each.evolves for each in made) if piece.fits(does.cards.fitting) else 0):
            table.bring_in(piece, _printed(piece))
        return
    skips = not isinstance(does, do.Evolve)
    for below in own:
        is_made = any(each.evolves is below and each.skips_a_stage == skips for each in made)
        if not is_made and _evolves(piece, below, table, skips):
            table.bring_in(piece, _printed(piece), below).skips_a_stage = skips


def _evolves(piece: Piece, below: InPlay, table: Table, skips_a_stage: bool) -> bool:
    assert piece.card
    if below.is_new and (skips_a_stage or not any(table.changes(do.EvolvesAtOnce))):
        return False
    if any(each.piece is piece for each in below.lineage()):
        return False
    if skips_a_stage and not ("Stage 2" in piece.traits and "Basic" in below.keys.tags):
        return False
    forebears = table.forebears.get(piece.card, ()) if skips_a_stage else piece.card.evolves_from
    return as_typed(below.species) in map(as_typed, forebears)


def _printed(piece: Piece) -> Pokemon:
    assert piece.card
    return Pokemon.read(piece.card.keys())
