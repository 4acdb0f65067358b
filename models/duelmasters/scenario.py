"""The cards and the event, as a question states them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal

from pydantic import PlainValidator

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.outcome import DuelOutcome
from cardproof.models.duelmasters.races import read_one_race
from cardproof.models.duelmasters.words import MOST_CARDS, ZONES
from cardproof.plugin import Flag, Name, Scenario, Schema
from cardproof.plugin.reading import (
    Offers,
    QuestionError,
    list_of_at_most,
    read_one_of,
    read_words,
    refusing_real_cards,
)


def _zones(value: object) -> tuple[str, ...]:
    if not (zones := tuple(read_one_of(each, ZONES, "zone") for each in read_words(value))):
        raise QuestionError("name at least one zone, such as [mana, hand]")
    return zones


class AddedRace(Schema):
    """A race that a card gives to its owner's cards in these zones."""

    race: Annotated[str, PlainValidator(read_one_race)]
    """The race that is given."""
    zones: Annotated[Sequence[str], PlainValidator(_zones), Offers(ZONES)]
    """The zones in which own cards get it."""


class Traits(Schema):
    """What a card says about races. As a card's `maybe`, each race, ability and zone here is an unknown."""

    races: Sequence[str] = givens.printed.field()
    saver: Sequence[str] = givens.has_saver.field()
    on_destroyed: Sequence[str] = givens.watches.field(
        "It triggers when it (`self`), or another own card of this race, is destroyed."
    )
    adds_race: AddedRace | None = None
    """From the battle zone, it gives a race to own cards."""


class Card(Traits):
    """`under` names the card directly above it. A flag, `owner`, `zone` or `type` may be `any`."""

    name: Name | None = None
    """Unnamed cards are C1, C2, ..."""
    owner: str = givens.owner.field()
    zone: str = givens.starting_zone.field()
    type: str = givens.card_type.field()
    under: Name | None = None
    """The card directly above it."""
    face_down: bool | Flag | Literal["any"] = givens.face_down.field()
    loses_on_leave: bool | Flag | Literal["any"] = givens.loses_on_leave.field()
    maybe: Traits = Traits()
    """Races and abilities that are unknowns."""

    _is_described = refusing_real_cards("races: [Dragon]")


class Removal(Schema):
    """`destroy` takes each named card with all beneath it, and `to_graveyard` takes just the named cards."""

    destroy: Sequence[str] = givens.destroy.field()
    to_graveyard: Sequence[str] = givens.to_graveyard.field()


class Event(Removal):
    """Whether the event names a card under `maybe` is an unknown."""

    maybe: Removal = Removal()
    """Cards that the event may or may not name."""


class Duel(Scenario[DuelOutcome]):
    """Some cards, and one event that takes cards from the battle zone."""

    GAME: ClassVar[str] = "duelmasters"
    CHOICES: ClassVar[Mapping[str, str]] = {"saver": "For each card, the Saver destroyed in its place; null declines."}

    cards: Annotated[Sequence[Card], list_of_at_most(MOST_CARDS, "cards")]
    """The cards, in any zone."""
    event: Event = Event()
    """What takes cards from the battle zone."""
    turn: str = givens.turn.field()
