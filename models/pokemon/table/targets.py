"""The Pokémon to which it could make any odds to attach a card from the hand. On any other it would lie idle."""

from collections.abc import Collection, Iterator, Sequence

from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.effects import Static
from cardproof.models.pokemon.language.texts import Event, Meaning
from cardproof.models.pokemon.language.things import Pile, Pronoun
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.moves import Move
from cardproof.models.pokemon.table.pieces import Heap, Piece
from cardproof.models.pokemon.table.routes import ends_of
from cardproof.models.pokemon.table.scenes import ON, Offer
from cardproof.models.pokemon.table.scripting import Stage
from cardproof.models.pokemon.words import ATTACKER, RETREAT

_FOR_ATTACKING = (do.Deals, do.Costs, do.CostsInstead, do.Ignores, do.HasAttacks, do.Provides, do.Aside)
_DISPOSING = (do.Remove, do.KnockOut, do.PutCounters, do.MoveCounters)
"""These could take a Pokémon out of play."""


def worth_attaching_to(piece: Piece, stage: Stage, moves: Sequence[Move], offers: Sequence[Offer]) -> Collection[str]:
    """The Active Pokémon is always one, so that the card can leave the hand."""
    table, own = stage.table, stage.table.sides[ATTACKER]
    is_heard = any(each.event is Event.ATTACHED for _, each in stage.effects.triggers)
    meanings = (each for passage in piece.passages for each in passage.meanings)
    if is_heard or not (table.is_built_in and table.is_open) or not all(map(_is_for_attacking, meanings)):
        return own
    if piece.units and _may_retreat_later(stage, moves):
        return own
    wanted = {own[0], *(each.attacker for each in offers), *(it for it in own if stage.bearing.looks_for(it, piece))}
    if stage.bearing.looks_for(Heap(ATTACKER, Pile.DISCARD), piece):
        wanted.update(_reached(_DISPOSING, stage, moves))
    names = {table.pokemon[each].name for each in wanted}
    return [each for each in own if table.pokemon[each].name in names]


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
    for source, does in ((source, each) for source, text in texts for kind in kinds for each in within(text, kind)):
        reached = ends_of(does, Foresight(table, source))[ON][1]
        yield from (each for each in reached if table.side_of(each) == ATTACKER)
