"""The cards and the event, as a question states them."""

import re
from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import PlainValidator, PrivateAttr

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.outcome import DuelOutcome
from cardproof.models.duelmasters.printed import Printed
from cardproof.models.duelmasters.races import read_one_race
from cardproof.models.duelmasters.words import CIVILIZATIONS, MOST_CARDS, ZONES, in_english
from cardproof.plugin import Flag, Name, Scenario, Schema
from cardproof.plugin.reading import (
    Offers,
    QuestionError,
    YesOrNo,
    folded,
    list_of_at_most,
    read_one_of,
    read_whole,
    read_words,
)
from cardproof.plugin.writing import tr


def _zones(value: object) -> tuple[str, ...]:
    if not (zones := tuple(read_one_of(in_english(each), ZONES, "zone") for each in read_words(value))):
        raise QuestionError(tr("name at least one zone, such as [mana, hand]"))
    return zones


def _civilizations(value: object) -> tuple[str, ...]:
    words = (word for phrase in read_words(value) for word in re.split("[/・]", phrase))
    return tuple(read_one_of(in_english(each), CIVILIZATIONS, "civilization") for each in words)


def _with_english(value: object, *keys: str) -> object:
    if not isinstance(value, Mapping):
        return value
    return {key: in_english(item) if folded(str(key)) in keys else item for key, item in value.items()}


_Number = Annotated[int, PlainValidator(lambda value: read_whole(value, 0))]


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
    """Unnamed cards are C1, C2, ..., and a real card goes by its own name."""
    card: Name | None = None
    """A real card, by its Japanese or English name or by its number. Other keys take the place of what is printed."""
    owner: str = givens.owner.field()
    zone: str = givens.starting_zone.field()
    type: str = givens.card_type.field()
    under: Name | None = None
    """The card directly above it."""
    face_down: bool | Flag | Literal["any"] = givens.face_down.field()
    loses_on_leave: bool | Flag | Literal["any"] = givens.loses_on_leave.field()
    wins_on_leave: bool | Flag | Literal["any"] | None = givens.wins_on_leave.field(optional=True)
    civilizations: Annotated[Sequence[str], PlainValidator(_civilizations), Offers(CIVILIZATIONS)] = ()
    """For the text of real cards that asks."""
    evolution: YesOrNo = False
    """It is an evolution card, for the text of real cards that asks."""
    power: _Number | None = None
    """For the text of real cards that asks."""
    cost: _Number | None = None
    """For the text of real cards that asks."""
    maybe: Traits = Traits()
    """Races and abilities that are unknowns."""

    @classmethod
    def expand(cls, value: object) -> object:
        return {"card": value} if isinstance(value, str) else _with_english(value, "owner", "zone", "type")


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
    CHOICES: ClassVar[Mapping[str, str]] = {
        "saver": "For each card, the Saver destroyed in its place; null declines.",
        "instead": "For each card, the zone that it goes to instead of being destroyed; null declines.",
        "order": "For each player, their cards in the order in which their one-shot effects apply.",
    }

    cards: Annotated[Sequence[Card], list_of_at_most(MOST_CARDS, "cards")]
    """The cards, in any zone."""
    event: Event = Event()
    """What takes cards from the battle zone."""
    turn: str = givens.turn.field()

    @classmethod
    def expand(cls, value: object) -> object:
        return _with_english(value, "turn")


class Dealt(Duel):
    """Its real cards have what is printed on them for keys."""

    _printed: Any = PrivateAttr(default=None)

    @classmethod
    def of(cls, duel: Duel, printed: Mapping[str, Printed], **changes: Any) -> Self:
        dealt = cls.model_construct(duel.model_fields_set | set(changes), **dict(duel) | changes)
        dealt._printed = printed
        return dealt


def printed_in(duel: Duel) -> Mapping[str, Printed]:
    """The real cards, by their names on the board."""
    return (isinstance(duel, Dealt) and duel._printed) or {}
