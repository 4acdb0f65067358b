"""Which instructions anything could notice. The rest are left out, so that they are nobody's choice."""

from collections.abc import Iterable, Iterator

from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.effects import Static
from cardproof.models.pokemon.language.texts import Meaning
from cardproof.models.pokemon.language.things import Pile
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.foresight import Foresight
from cardproof.models.pokemon.table.pieces import STADIUM_SPOT, Heap, Piece, Place, Source
from cardproof.models.pokemon.table.reach import Doing
from cardproof.models.pokemon.table.routes import ends_of, routes_of
from cardproof.models.pokemon.table.scenes import ON, Deed, Route
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.words import (
    DEFENDER,
    ENERGY,
    ITEM,
    KINDS,
    POKEMON_CARD,
    STADIUM,
    SUPPORTER,
    TOOL,
    TRAINER,
)

_OTHER_CARDS = frozenset({*KINDS, ENERGY, TRAINER, ITEM, SUPPORTER, STADIUM})
_FRAMES = (do.Flip, do.If, do.May, do.OneOf, do.Aside)
_DEEDS = tuple(each for each in do.Instruction.__args__ if each not in _FRAMES)


class Bearing:
    """The cards that text counts or takes, and the Trainers whose playing it asks about."""

    def __init__(self, table: Table, doings: Iterable[Doing]) -> None:
        self._table = table
        self.counted: set[tuple[Place, Piece]] = set()
        self.counted_piles: set[Heap] = set()
        self.piles_of_pokemon: set[Heap] = set()
        """Those in which text counts Pokémon."""
        self._played: list[it.Played] = []
        self._taken: set[tuple[Place, Piece]] = set()
        self._asks_about_tools = False
        for source, static in table.meanings(Static):
            if _is_at_work(static, do.Aside):
                self._note(source, static)
        waiting = list(doings)
        while live := [each for each in waiting if each[0].cause == "attack" or self.is_worth(*each)]:
            waiting = [each for each in waiting if each not in live]
            for source, text, _ in live:
                self._note(source, text)

    def is_worth(self, source: Source, text: object, only: Piece | None = None) -> bool:
        """Whether to carry it out could be of any use. It is none to be rid of a card that could only be played."""
        return any(self._is_live(each, source, only, is_late=False, if_lost=False) for each in deeds_in(text))

    def looks_for(self, place: Place, piece: Piece) -> bool:
        return (place, piece) in self.counted or (place, piece) in self._taken

    def asks_if_played(self, piece: Piece) -> bool:
        return any(piece.fits(each.fitting) for each in self._played)

    def is_live(self, does: Deed, source: Source, only: Piece | None, *, is_late: bool) -> bool:
        """What `is_late` comes with the attack or after it, when no card will be played or paid with any more."""
        return self._is_live(does, source, only, is_late=is_late, if_lost=True)

    def _is_live(self, does: Deed, source: Source, only: Piece | None, *, is_late: bool, if_lost: bool) -> bool:
        if isinstance(does, do.ForThisTurn):
            return not isinstance(does.static.change, do.Aside)
        if not isinstance(does, do.Move | do.DiscardThisCard):
            return not isinstance(does, do.Aside | do.EndTurn) or (if_lost and isinstance(does, do.EndTurn))
        sight = Foresight(self._table, source)
        on = ends_of(does, sight, only).get(ON, (None, []))[1]
        if any(self._is_noticed(each, is_late, if_lost) for each in routes_of(does, sight, on, only)):
            return True
        if is_late or not isinstance(does, do.Move) or not isinstance(does.to, it.On):
            return False
        return any(isinstance(each, Heap) and not self._table.is_given(each) for each in sight.places(does.cards.zone))

    def _is_noticed(self, route: Route, is_late: bool, if_lost: bool) -> bool:
        source, piece, to, _ = route
        if not self._table.is_built_in or (source, piece) in self.counted or (to, piece) in self.counted:
            return True
        is_in_play = isinstance(source, str) or source == STADIUM_SPOT
        ends = [to, *[source] * (if_lost or is_in_play)]
        return any(self._has_a_use(each, piece, is_late) for each in ends if each)

    def _has_a_use(self, place: Place, piece: Piece, is_late: bool) -> bool:
        table = self._table
        has_keys = piece.effect.model_fields_set - {"name", "kind", "provides"}
        if (isinstance(place, str) or place == STADIUM_SPOT) and (has_keys or _has_work(piece)):
            return True
        if is_late or not table.is_a_turn or table.side_of(place) == DEFENDER:
            return False
        if (place, piece) in self._taken:
            return True
        if isinstance(place, str):
            return bool(piece.units) or (self._asks_about_tools and TOOL in piece.traits)
        is_playable = bool(piece.units) or POKEMON_CARD in piece.traits or _has_work(piece)
        return place.pile is Pile.HAND and (is_playable or self.asks_if_played(piece))

    def _note(self, source: Source, text: object) -> None:
        sight = Foresight(self._table, source)
        for number in within(text, it.Number):
            self.counted.update(sight.supplies(number.of))
            piles = [each for each in sight.places(number.of.zone) if isinstance(each, Heap)]
            self.counted_piles.update(piles)
            self.piles_of_pokemon.update(piles * any(map(_admits_pokemon, number.of.fitting)))
        # What an attack moves after its damage comes too late to be of use.
        early = getattr(text, "before", ()) if source.cause == "attack" else text
        for each in within(early, object):
            if isinstance(each, do.Move | do.PutOnBench) and (source.card or source.cause):
                self._taken.update(sight.supplies(each.cards))
        self._played += within(text, it.Played)
        self._asks_about_tools |= any(each.event == "given a tool" for each in within(text, it.Lately))


def deeds_in(text: object) -> Iterator[Deed]:
    return (each for each in within(text, object) if isinstance(each, _DEEDS))


def _admits_pokemon(description: it.Description) -> bool:
    return _OTHER_CARDS.isdisjoint(description.traits)


def _has_work(piece: Piece) -> bool:
    return any(_is_at_work(each, do.Aside, do.Provides) for passage in piece.passages for each in passage.meanings)


def _is_at_work(meaning: Meaning, *besides: type) -> bool:
    return not isinstance(meaning.change, besides) if isinstance(meaning, Static) else any(deeds_in(meaning.does))
