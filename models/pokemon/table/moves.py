"""All that the attacker could do before attacking, as text: the game's own moves, and those that cards give."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.texts import Activated
from cardproof.models.pokemon.language.things import Pile, Spot, Whose
from cardproof.models.pokemon.table.pieces import STADIUM_SPOT, Heap, Piece, Source
from cardproof.models.pokemon.table.reach import Doing
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.words import ATTACKER, ENERGY, EVOLUTION, RETREAT, STADIUM, SUPPORTER, TOOL, TRAINER

HAND = Heap(ATTACKER, Pile.HAND)
_IN_HAND, _DISCARD, _THE_STADIUM = it.Cards(it.In(Pile.HAND)), it.In(Pile.DISCARD), it.In(Pile.STADIUM)
_RULES = Source(ATTACKER)

PLAYING = do.Move(_IN_HAND, _DISCARD)
_ATTACHING = Activated((do.Move(_IN_HAND, it.On(it.Chosen(it.Group(Whose.YOURS)))),))
_BENCHING = Activated((do.PutOnBench(_IN_HAND),))
_EVOLVING = Activated((do.Evolve(),))
_NEW_STADIUM = (do.Move(it.Cards(_THE_STADIUM), _DISCARD, do.ALL), do.Move(_IN_HAND, _THE_STADIUM))
_RETREATING = Activated(
    (do.Switch(it.Chosen(it.Group(Whose.YOURS, Spot.BENCH))),),
    costs=(
        do.Move(
            it.Cards(it.On(it.YOUR_ACTIVE), (it.Description((ENERGY,)),)),
            _DISCARD,
            it.Measure("retreat cost", it.YOUR_ACTIVE),
            in_units=True,
        ),
    ),
)


@dataclass(frozen=True)
class Move:
    verb: str
    source: Source
    text: Activated
    piece: Piece | None = None
    """The card that it plays from the hand."""
    limits: list[tuple[Hashable, int | None]] = field(default_factory=list)
    is_spent: bool = False
    """That card is discarded, and the text is its own."""

    @property
    def doing(self) -> Doing:
        return self.source, self.text, None if self.is_spent else self.piece


def moves_on(table: Table) -> Iterator[Move]:
    for piece in list(table.reach[HAND]):
        yield from _from_the_hand(piece, table)
    for source, text in table.meanings(Activated):
        if source.side == ATTACKER and not text.from_hand:
            yield Move("use", source, text, limits=_limits(source, text))
    yield Move(RETREAT, _RULES, _RETREATING, limits=[(RETREAT, None)])


def _from_the_hand(piece: Piece, table: Table) -> Iterator[Move]:
    traits, card = piece.traits, piece.card
    texts = [each for passage in piece.passages for each in passage.meanings if isinstance(each, Activated)]
    if card and card.is_pokemon:
        evolves = EVOLUTION in traits or bool(card.evolves_from)
        if not any(_bars_itself(piece)):
            yield Move("evolve" if evolves else "bench", _RULES, _EVOLVING if evolves else _BENCHING, piece)
        for passage in piece.passages:
            source = Source(ATTACKER, piece.name, passage.name, cause="ability")
            own = (each for each in passage.meanings if isinstance(each, Activated) and each.from_hand)
            yield from (Move("use", source, each, piece, _limits(source, each)[1:]) for each in own)
    elif ENERGY in traits or TOOL in traits:
        yield Move("attach", _RULES, _ATTACHING, piece, [(ENERGY, None)] * (ENERGY in traits))
    elif STADIUM in traits:
        table.admit(STADIUM_SPOT, piece)
        namesake = it.Number(it.Cards(_THE_STADIUM, (it.Description(named=piece.name),)))
        text = Activated(_NEW_STADIUM, condition=it.Compare(namesake, "==", 0))
        yield Move("play", _RULES, text, piece, [(STADIUM, None)])
    else:
        unread = [Activated((do.Unknown(each.printed),)) for each in piece.passages]
        table.admit(Heap(ATTACKER, Pile.DISCARD), piece)
        for text in texts or unread:
            limits: list[tuple[Hashable, int | None]] = [(SUPPORTER, None)] * (SUPPORTER in traits)
            yield Move("play", table.source_of(piece), text, piece, limits, is_spent=True)


def _bars_itself(piece: Piece) -> Iterator[bool]:
    """It says that it cannot be played as others are."""
    for meaning in (each for passage in piece.passages for each in passage.meanings):
        if isinstance(meaning, do.Static) and isinstance(change := meaning.change, do.CannotPlay):
            yield change.whose is Whose.YOURS and meaning.condition is True and piece.fits(change.cards)
        # A Trainer that may be put down as a Pokémon while setting up is no Pokémon at any other time.
        yield TRAINER in piece.traits and meaning == do.Static(do.Aside(do.Away.SETTING_UP))


def _limits(source: Source, text: Activated) -> list[tuple[Hashable, int | None]]:
    own: list[tuple[Hashable, int | None]] = [((source, text), 1)] * (text.limit != "any number")
    return own + [(source.part, 1)] * (text.limit == "once by this name")
