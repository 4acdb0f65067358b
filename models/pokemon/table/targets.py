"""The Pokémon to which it could make any odds to attach a card from the hand. On any other it would lie idle."""

from collections.abc import Collection, Iterator, Sequence

from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.effects import Static
from cardproof.models.pokemon.language.texts import Activated, Event, Meaning
from cardproof.models.pokemon.language.things import AllOf, Chosen, Compare, Group, Lately, Measure, On, Pile, Pronoun
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.attacks import copies_of
from cardproof.models.pokemon.table.bearing import deeds_in
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.moves import HAND, Move
from cardproof.models.pokemon.table.pieces import Heap, Piece, Place, Source
from cardproof.models.pokemon.table.risks import frail
from cardproof.models.pokemon.table.routes import ends_of, routes_of
from cardproof.models.pokemon.table.scenes import ON, Offer
from cardproof.models.pokemon.table.scripting import Stage
from cardproof.models.pokemon.words import ATTACKER, RETREAT, TOOL

_FOR_ATTACKING = (do.Deals, do.Costs, do.CostsInstead, do.Ignores, do.HasAttacks, do.Provides, do.Aside)
_DISPOSING = (do.Remove, do.KnockOut, do.PutCounters, do.MoveCounters)
"""These could take a Pokémon out of play."""


def worth_attaching_to(piece: Piece, stage: Stage, moves: Sequence[Move], offers: Sequence[Offer]) -> Collection[str]:
    """The Active Pokémon is always one, so that the card can leave the hand."""
    own = stage.table.sides[ATTACKER]
    if not _may_lie_idle(piece, stage) or (piece.units and _may_retreat_later(stage, moves)):
        return own
    return _in_any_stage({own[0], *(each.attacker for each in offers), *_noticed_on(piece, stage, moves)}, stage)


def can_wait_for(piece: Piece, stage: Stage, moves: Sequence[Move], offers: Sequence[Offer]) -> Collection[str]:
    """Those on which it does nothing on the Bench, if it could as well stay in the hand until they are Active."""
    table, own = stage.table, stage.table.sides[ATTACKER]
    if not _may_lie_idle(piece, stage) or (HAND, piece) in stage.bearing.counted:
        return ()
    attacks = [*offers, *(each for offer in offers for _, each in copies_of(offer, table))]
    done: list[Move | Offer] = [*moves, *attacks]
    texts: list[tuple[Source, object]] = [*((it.source, it.text) for it in done), *table.texts]
    texts = [each for each in texts if each[0].card]
    is_timed = any(each.event in ("given a tool", "given energy") for _, text in texts for each in within(text, Lately))
    if is_timed or table.statics.keys() & {do.CannotPlay, do.HoldsTools}:
        return ()
    taken = {each for source, text in texts for each in _taken_anyway(text, Foresight(table, source))}
    if (HAND, piece) in taken or (TOOL in piece.traits and any(TOOL in each.traits for _, each in taken)):
        return ()
    noticed = {*_noticed_on(piece, stage, moves), *(each for each in own if (each, piece) in taken)}
    return set(own).difference(_in_any_stage(noticed, stage))


def only_attaches_idly(move: Move, stage: Stage, moves: Sequence[Move], offers: Sequence[Offer]) -> bool:
    """All that an Ability does is to attach cards from the hand where they would lie idle."""
    deeds = list(deeds_in(move.text))
    if move.verb != "use" or move.piece or HAND in stage.bearing.counted_piles:
        return False
    if not all(isinstance(each, do.Move) and isinstance(each.to, On) for each in deeds):
        return False
    sight = Foresight(stage.table, move.source)
    return all(
        route.source == HAND
        and route.to in can_wait_for(route.piece, stage, moves, offers)
        and route.to not in worth_attaching_to(route.piece, stage, moves, offers)
        for does in deeds
        for route in routes_of(does, sight, ends_of(does, sight)[ON][1])
    )


def _may_lie_idle(piece: Piece, stage: Stage) -> bool:
    is_heard = any(each.event is Event.ATTACHED for _, each in stage.effects.triggers)
    meanings = (each for passage in piece.passages for each in passage.meanings)
    return stage.table.is_built_in and stage.table.is_open and not is_heard and all(map(_is_for_attacking, meanings))


def _noticed_on(piece: Piece, stage: Stage, moves: Sequence[Move]) -> Iterator[str]:
    """Text looks for it on them, or in the discard pile to which they could take it."""
    yield from (each for each in stage.table.sides[ATTACKER] if stage.bearing.looks_for(each, piece))
    if stage.bearing.looks_for(Heap(ATTACKER, Pile.DISCARD), piece):
        yield from _reached(_DISPOSING, stage, moves)
        table = stage.table
        anywhere = ((place, each) for place, there in table.reach.items() for each in there)
        leaving = [each for each in anywhere if isinstance(each[0], Heap) or stage.bearing.looks_for(*each)]
        yield from (each for each in frail(leaving, table, stage.effects) if table.side_of(each) == ATTACKER)


def _in_any_stage(pokemon: Collection[str], stage: Stage) -> list[str]:
    table = stage.table
    names = {table.pokemon[each].name for each in pokemon}
    return [each for each in table.sides[ATTACKER] if table.pokemon[each].name in names]


def _taken_anyway(text: object, sight: Foresight) -> Iterator[tuple[Place, Piece]]:
    """The cards that it might have to move just because they are there, apart from those on an attacker."""
    for move in within(text, do.Move):
        is_paid = isinstance(text, Activated) and isinstance(move.count, int) and move in text.costs
        is_all_it_does = isinstance(text, Activated) and move.count == 1 and _only_deed(text) is move
        is_chosen = move.up_to or (not move.per and (is_paid or is_all_it_does))
        if not (is_chosen or (sight.source.cause == "attack" and move.cards.zone == On(Pronoun.ITSELF))):
            yield from sight.supplies(move.cards)


def _only_deed(text: Activated) -> object:
    """It comes first, so the text cannot be used unless it can be done."""
    return text.does[0] if len(list(deeds_in(text.does))) == 1 else None


def _is_for_attacking(meaning: Meaning) -> bool:
    if not isinstance(meaning, Static) or not isinstance(meaning.change, _FOR_ATTACKING):
        return False
    return Pronoun.ITSELF in within(meaning.who, Pronoun) or isinstance(meaning.change, do.Aside)


def _may_retreat_later(stage: Stage, moves: Sequence[Move]) -> bool:
    """Some text could make a Benched Pokémon Active while the retreat is still unused."""
    table = stage.table
    first = table.pokemon[table.sides[ATTACKER][0]].name
    may_leave = any(table.pokemon[each].name == first for each in _reached(_DISPOSING, stage, moves))
    if may_leave or any(_reached((do.Switch,), stage, moves)):
        return RETREAT not in table.battle.attacker.used
    return any(each.hp for each in stage.effects[table.sides[ATTACKER][0]].values())


def _reached(kinds: tuple[type[do.Instruction], ...], stage: Stage, moves: Sequence[Move]) -> Iterator[str]:
    """The attacker's Pokémon to which text could do such a thing before the attack."""
    table = stage.table
    texts = [*((each.source, each.text) for each in moves if each.verb != RETREAT), *stage.effects.triggers]
    deeds = ((source, text, each) for source, text in texts for kind in kinds for each in within(text, kind))
    for source, does in ((source, each) for source, text, each in deeds if not _spares(text, each)):
        reached = ends_of(does, Foresight(table, source))[ON][1]
        yield from (each for each in reached if table.side_of(each) == ATTACKER)


def _spares(text: object, does: object) -> bool:
    """It attaches to a Pokémon that must have more HP left than its counters take, and does nothing else."""
    match list(deeds_in(text)):
        case [do.Move(to=On(Chosen(Group(where=where)))), do.PutCounters(int(counters), Pronoun.THAT) as last]:
            demands = where.conditions if isinstance(where, AllOf) else [where]
            return does is last and Compare(Measure("remaining hp", Pronoun.IT), ">", counters * COUNTER) in demands
    return False
