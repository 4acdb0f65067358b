"""Whom an instruction could reach, and the ways that its cards could go."""

from collections.abc import Iterator

from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.things import Pile, Pronoun, Who, Whose
from cardproof.models.pokemon.table.foresight import Foresight, home_of
from cardproof.models.pokemon.table.pieces import NOWHERE, STADIUM_SPOT, Heap, InPlay, Piece, Place
from cardproof.models.pokemon.table.scenes import FROM, ON, Ail, Deed, Route, Sweep
from cardproof.models.pokemon.words import ABILITY

ANYONE = it.Group(Whose.EITHER)


def ends_of(does: Deed, sight: Foresight, only: Piece | None = None) -> dict[str, tuple[Who, list[str]]]:
    named: dict[str, Who] = {}
    match does:
        case do.PutCounters():
            named = {ON: does.on}
        case do.MoveCounters():
            named = {FROM: does.source, ON: does.to}
        case do.Heal() | do.KnockOut() | do.Afflict() | do.Recover() | do.Remove():
            named = {ON: does.who}
        case Ail():
            named = {
                ON: it.Group(Whose.EITHER, it.Spot.ACTIVE, it.Is(Pronoun.IT, (it.Description((does.condition,)),)))
            }
        case do.Switch():
            named = {ON: does.incoming}
        case do.Move():
            zones = {FROM: does.cards.zone, ON: does.to}
            named = {end: zone.who for end, zone in zones.items() if isinstance(zone, it.On)}
        case do.DiscardThisCard() if sight.source.holder:
            named = {FROM: Pronoun.ITSELF}
        case do.PutOnBench() | do.EvolveTwoStages() | do.Evolve():
            count, up_to = (does.count, does.up_to) if isinstance(does, do.PutOnBench) else (1, False)
            return {ON: (it.Chosen(ANYONE, count, up_to), [each.key for each in _newcomers(does, sight, only)])}
    return {end: (who, sight.candidates(who)) for end, who in named.items()}


def routes_of(does: Deed, sight: Foresight, on: list[str], only: Piece | None = None) -> Iterator[Route]:
    table, source = sight.table, sight.source
    match does:
        case do.Move():
            for place, piece in (each for each in sight.supplies(does.cards) if _is_meant(*each, only)):
                if isinstance(does.to, it.In):
                    yield Route(place, piece, home_of(piece, does.to.pile))
                else:
                    yield from (Route(place, piece, to) for to in on if to != place and table.side_of(to) == piece.side)
        case do.DiscardThisCard() if source.piece:
            yield Route(source.holder or STADIUM_SPOT, source.piece, home_of(source.piece, Pile.DISCARD))
        case do.Remove() | Sweep() if table.has_text:
            pile, other = (does.to, does.attached_to) if isinstance(does, do.Remove) else (Pile.DISCARD, None)
            for pokemon in (table.pokemon[each] for each in on):
                attached = (each for each in pokemon.labels if each.is_a_card)
                yield from (Route(pokemon.key, each, home_of(each, other or pile), pokemon.key) for each in attached)
                own = (each.piece for each in pokemon.lineage() if each.piece)
                yield from (Route(None, each, home_of(each, pile), pokemon.key) for each in own)
        case do.PutOnBench() | do.EvolveTwoStages() | do.Evolve():
            for pokemon in (table.pokemon[each] for each in on):
                assert pokemon.piece
                yield Route(comes_from(does, sight), pokemon.piece, NOWHERE, pokemon.key)
                if below := pokemon.evolves:
                    kept = (each for each in list(below.labels) if each.effect.kind != ABILITY)
                    yield from (Route(below.key, each, pokemon.key, pokemon.key) for each in kept)


def _is_meant(place: Place, piece: Piece, only: Piece | None) -> bool:
    return only in (None, piece) or not (isinstance(place, Heap) and place.pile is Pile.HAND)


def comes_from(does: Deed, sight: Foresight) -> Heap:
    """Of the card of a Pokémon that comes into play."""
    zone = does.cards.zone if isinstance(does, do.PutOnBench) else None
    return Heap(sight.source.side, zone.pile if isinstance(zone, it.In) else Pile.HAND)


def _newcomers(does: Deed, sight: Foresight, only: Piece | None) -> Iterator[InPlay]:
    there = sight.table.reach[comes_from(does, sight)]
    for each in sight.table.pokemon.values():
        if each.is_new and each.piece and each.piece in there and only in (None, each.piece):
            if isinstance(does, do.PutOnBench):
                is_such = not each.evolves and each.piece.fits(does.cards.fitting)
            elif isinstance(does, do.EvolveTwoStages):
                is_such = each.skips_a_stage and each.piece.fits(does.cards)
            else:
                is_such = bool(each.evolves) and not each.skips_a_stage
            yield from [each] * is_such
