"""All that is on the table in one battle, and the texts that are printed on it."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from functools import cache
from itertools import count
from typing import TYPE_CHECKING, Any, TypeVar

from cardproof.models.pokemon.cards.files.spelling import as_typed
from cardproof.models.pokemon.input.dealt import Dealt, Found
from cardproof.models.pokemon.input.scenario import Battle, Effect, Player, Pokemon
from cardproof.models.pokemon.language.effects import Cause, Change, Provides, Static
from cardproof.models.pokemon.language.texts import Meaning, Passage
from cardproof.models.pokemon.language.things import Pile
from cardproof.models.pokemon.table.pieces import STADIUM_SPOT, Heap, InPlay, Piece, Place, Source, passages_of
from cardproof.models.pokemon.words import (
    ABILITY,
    ANY_TYPE,
    ATTACKER,
    BASIC_ENERGY,
    COLORLESS,
    DEFENDER,
    ITEM,
    SPECIAL_ENERGY,
    STADIUM,
    SUPPORTER,
    TOOL,
    TRAINER,
)
from cardproof.plugin.declaring import Roster
from cardproof.plugin.reading import Path, at
from cardproof.plugin.writing import Message, translatable

if TYPE_CHECKING:
    from cardproof.models.pokemon.cards.files.records import Card

M = TypeVar("M", bound=Meaning)

_CAUSES: Sequence[Cause] = ("item", "supporter", "stadium", "tool")
_NO_EFFECT = Effect()


class Table:
    def __init__(self, battle: Battle) -> None:
        self.battle, self.is_a_turn = battle, battle.turn
        found = battle.found if isinstance(battle, Dealt) else Found()
        self.cards, self.forebears, self.is_built_in = found.cards, found.forebears, bool(found.is_built_in)
        self.is_open = found.is_open
        self.has_text = bool(self.cards) or battle.turn
        self.is_still = False
        """Each side has one Active Pokémon from first to last."""
        self.roster = Roster[Pokemon](
            translatable("Pokémon"), translatable("unnamed ones are A1, A2, ... and D1, D2, ...")
        )
        self.pokemon: dict[str, InPlay] = {}
        self.sides: dict[str, list[str]] = {ATTACKER: [], DEFENDER: []}
        """The Active first."""
        self.at_first = Counter[tuple[Place, Piece]]()
        self.reach: dict[Place, dict[Piece, None]] = defaultdict(dict)
        """The pieces that could be in each place."""
        self.texts: list[tuple[Source, Meaning]] = []
        self.statics: dict[type[Change], list[tuple[Source, Static]]] = {}
        """By their kind of change, but for those that an effect's keys say."""
        self.gaps: dict[Message, set[str]] = defaultdict(set)
        """What text has asked for and the question does not give, each with the steps in which it was asked."""
        self._stacks: dict[tuple[str, Any], Piece] = {}
        self.players = {ATTACKER: battle.attacker, DEFENDER: battle.defender}
        for side, player in self.players.items():
            for place, keys in enumerate((player.active, *player.bench)):
                path: Path = (side, "bench", place - 1) if place else (side, "active")
                with at(*path):
                    self._seat(side, keys.name or f"{side[0].upper()}{place + 1}", keys)
                self.roster.places[self.sides[side][-1]] = path
            self._pile_up(side, player)
        if battle.stadium:
            self._put(STADIUM_SPOT, self._piece_for(ATTACKER, self.cards[battle.stadium], is_stack=False))

    def side_of(self, place: Place) -> str:
        return place.side if isinstance(place, Heap) else self.pokemon[place].side

    def is_given(self, heap: Heap) -> bool:
        if heap.pile is Pile.HAND:
            return self.is_a_turn or self.players[heap.side].hand is not None
        return heap.pile is not Pile.DISCARD or self.players[heap.side].discard is not None

    def says_energy_of(self, pokemon: str) -> bool:
        """In a turn, the attacker's Pokémon have only the Energy that is given."""
        own = self.pokemon[pokemon]
        is_typed = any(each.provides or each.kind in (BASIC_ENERGY, SPECIAL_ENERGY) for each in own.keys.effects)
        is_listed = own.keys.energy is not None or "attached" in own.keys.model_fields_set
        return is_listed or is_typed or (self.is_a_turn and own.side == ATTACKER)

    @contextmanager
    def unasked(self) -> Iterator[None]:
        """What is read meanwhile is no part of the answer, so it leaves no gaps."""
        gaps, self.gaps = self.gaps, defaultdict(set)
        try:
            yield
        finally:
            self.gaps = gaps

    def meanings(self, kind: type[M]) -> list[tuple[Source, M]]:
        return [(source, meaning) for source, meaning in self.texts if isinstance(meaning, kind)]

    def changes(self, kind: type[Change]) -> Iterator[tuple[Source, Static]]:
        """Of all the texts so far, whether or not a key says them."""
        return (each for each in self.meanings(Static) if isinstance(each[1].change, kind))

    def bring_in(self, piece: Piece, keys: Pokemon, evolves: InPlay | None = None) -> InPlay:
        """A Pokémon that could come into play."""
        if evolves:
            key = _unused(f"{evolves.key} as {piece.name}", self.pokemon, "{} {}")
        else:
            key = _unused(piece.name, {as_typed(each) for each in self.pokemon}, "{} {}", as_typed)
        name = evolves.name if evolves else key
        return self._enter(InPlay(key, name, piece.side, keys, piece, is_new=True, evolves=evolves))

    def admit(self, place: Place, piece: Piece) -> bool:
        """Whether it is news that the piece could be there."""
        if piece in self.reach[place]:
            return False
        self.reach[place][piece] = None
        if isinstance(place, str):
            labels = self.pokemon[place].labels
            labels[piece] = _unused(piece.name, set(labels.values()))
        if isinstance(place, str) or place == STADIUM_SPOT:
            self._read(piece.passages, self.source_of(piece, place if isinstance(place, str) else None))
        return True

    def source_of(self, piece: Piece, holder: str | None = None) -> Source:
        kinds = piece.traits & {ITEM, SUPPORTER, STADIUM, TOOL} if piece.card else ()
        cause = next((each for each in _CAUSES if each in kinds), None)
        return Source(piece.side, piece.name, holder=holder, piece=piece, cause=cause)

    def _read(self, passages: Sequence[Passage], source: Source) -> None:
        for passage in passages:
            own = source if source.piece else replace(source, part=passage.name, is_ability=passage.is_ability)
            own = replace(own, cause="ability") if own.is_ability else own
            self.texts += [(own, meaning) for meaning in passage.meanings]

    def _enter(self, pokemon: InPlay) -> InPlay:
        if pokemon.piece and TRAINER in pokemon.piece.traits:  # a Fossil or a Doll is a Basic Colorless Pokémon in play
            keys = pokemon.keys
            tags = [*(each for each in keys.tags if each != "Basic"), "Basic"]
            pokemon.keys = keys.model_copy(update={"tags": tags, "types": keys.types or [COLORLESS]})
        self.pokemon[self.roster.enter(pokemon.key, pokemon.keys)] = pokemon
        self.sides[pokemon.side].append(pokemon.key)
        pokemon.seat = len(self.sides[pokemon.side])
        self._read(passages_of(pokemon.card), Source(pokemon.side, pokemon.species, holder=pokemon.key))
        return pokemon

    def _seat(self, side: str, name: str, keys: Pokemon) -> None:
        card = self.cards[keys.card] if keys.card else None
        own = self._piece_for(side, card, is_stack=True) if card else None
        if own:
            own.copies += 1
        self._enter(InPlay(name, name, side, keys, own))
        for effect in keys.effects:
            is_unspecified = effect.kind in (BASIC_ENERGY, SPECIAL_ENERGY) and "provides" not in effect.model_fields_set
            provides = [COLORLESS] if is_unspecified and keys.energy is None else effect.provides
            units = [(each,) for each in provides]
            self._put(name, Piece(effect.name or effect.kind or "effect", side, effect, units=units))
        attached = [self._piece_for(side, self.cards[each]) for each in keys.attached]
        for piece in (*attached, *(self._basic(side, each) for each in self._further_energy(name, keys, attached))):
            self._put(name, piece)
        for ability in card.abilities if card else ():
            self._put(name, Piece(ability.name, side, _effect(ability.name, ABILITY)))

    def _further_energy(self, name: str, keys: Pokemon, attached: Sequence[Piece]) -> list[str]:
        """`energy` describes the attached cards too, so only what they do not account for is more."""
        rest, loose = list(keys.energy or ()), 0
        for piece in attached if rest else ():
            for unit in piece.units:
                if fitting := next((each for each in rest if each in unit), None):
                    rest.remove(fitting)
                else:
                    loose += ANY_TYPE in unit
        rest.sort(key=lambda unit: unit == COLORLESS)
        is_a_guess = 0 < loose < len(rest) and len(set(rest) - {COLORLESS}) > 1
        varying = [each for each in attached if len({len(units) for units in _provisions(each)}) > 1]
        if is_a_guess or (varying and len(rest) > loose):
            self.pokemon[name].is_vague = True
        return rest[: max(len(rest) - loose, 0)]

    def _pile_up(self, side: str, player: Player) -> None:
        for pile, names in ((Pile.HAND, player.hand), (Pile.DISCARD, player.discard)):
            for card in (self.cards[each] for each in names or ()):
                # What is attached has text that works once for each copy.
                is_stack = card.kind not in (TOOL, SPECIAL_ENERGY)
                self._put(Heap(side, pile), self._piece_for(side, card, is_stack=is_stack))

    def _piece_for(self, side: str, card: Card, *, is_stack: bool = False) -> Piece:
        if card.basic_energy:
            return self._basic(side, card.basic_energy, card, is_stack)
        if is_stack and (side, card) in self._stacks:
            return self._stacks[side, card]
        name = card.name.partition(" (")[0] if card.supertype == "Trainer" else card.name
        piece = Piece(name, side, _effect(name, card.kind) if card.kind else _NO_EFFECT, card)
        if card.kind == SPECIAL_ENERGY:
            piece.units = next(_provisions(piece), [(COLORLESS,)])
        if is_stack:
            piece.is_stack, self._stacks[side, card] = True, piece
        return piece

    def _basic(self, side: str, kind: str, card: Card | None = None, is_stack: bool = False) -> Piece:
        name, is_stack = card.name if card else f"{kind} energy", is_stack or self.is_a_turn
        piece = Piece(name, side, _effect(name, BASIC_ENERGY, kind), units=[(kind,)], is_stack=is_stack)
        return self._stacks.setdefault((side, kind), piece) if is_stack else piece

    def _put(self, place: Place, piece: Piece) -> None:
        self.admit(place, piece)
        self.at_first[place, piece] += 1
        piece.copies += 1


def _provisions(piece: Piece) -> Iterator[Sequence[Sequence[str]]]:
    statics = (each for passage in piece.passages for each in passage.meanings if isinstance(each, Static))
    return (each.change.units for each in statics if isinstance(each.change, Provides))


@cache
def _effect(name: str, kind: str, *provides: str) -> Effect:
    return Effect.read({"name": name, "kind": kind} | ({"provides": provides} if provides else {}))


def _unused(name: str, taken: Any, numbered: str = "{} ({})", spelt: Any = str) -> str:
    names = (name if copy == 1 else numbered.format(name, copy) for copy in count(1))
    return next(each for each in names if spelt(each) not in taken)
