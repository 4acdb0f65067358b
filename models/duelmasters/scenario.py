"""The cards and the event, as a question states them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar

from pydantic import PlainValidator

from cardproof.models.duelmasters.outcome import DuelOutcome
from cardproof.models.duelmasters.words import BATTLE, CREATURE, SELF, SIDES, TYPES, YOU, ZONES
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.schema import (
    FlagOrAny,
    Name,
    Offers,
    Scenario,
    Schema,
    list_of_at_most,
    one_of_or_any,
    refusing_real_cards,
)
from cardproof.models.kit.input.values import ANY, is_word, read_list, read_name, read_one_of, read_words

MOST_CARDS = 80
MOST_RACES_A_KEY = 10

_NO_RACES = (SELF, "true", "false", "yes", "no", "none")


def _race(value: object) -> str:
    if is_word(value, ANY):
        raise QuestionError("a race cannot be 'any'; name it under 'maybe', such as maybe: {races: [Dragon]}")
    if isinstance(value, bool) or folded(race := read_name(value)) in ("", *_NO_RACES):
        raise QuestionError(f"expected a race, such as Dragon, and found {value!r}")
    return race


def _phrases(value: object) -> list[str]:
    if isinstance(value, bool):
        raise QuestionError(f"expected a race, such as Dragon, and found {value!r}")
    return read_list(read_words(value), MOST_RACES_A_KEY, "races")


def _races(value: object) -> tuple[str, ...]:
    return tuple(map(_race, _phrases(value)))


def _one_race(value: object) -> str:
    if len(races := _races(value)) != 1:
        raise QuestionError("give exactly one race, such as Phoenix")
    return races[0]


def _watched(value: object) -> tuple[str, ...]:
    return tuple(SELF if is_word(phrase, SELF) else _race(phrase) for phrase in _phrases(value))


def _zones(value: object) -> tuple[str, ...]:
    if not (zones := tuple(read_one_of(each, ZONES, "zone") for each in read_words(value))):
        raise QuestionError("name at least one zone, such as [mana, hand]")
    return zones


def _names(value: object) -> tuple[str, ...]:
    return tuple(map(read_name, read_list(value, MOST_CARDS, "cards")))


Races = Annotated[Sequence[str], PlainValidator(_races)]
Names = Annotated[Sequence[str], PlainValidator(_names)]
Side = Annotated[str, one_of_or_any(SIDES, "side")]


class AddedRace(Schema):
    """A race that a card gives to its owner's cards in these zones."""

    race: Annotated[str, PlainValidator(_one_race)]
    """The race that is given."""
    zones: Annotated[Sequence[str], PlainValidator(_zones), Offers(ZONES)]
    """The zones in which own cards get it."""


class Traits(Schema):
    """What a card says about races. As a card's `maybe`, each race, ability and zone here is an unknown."""

    races: Races = ()
    """As printed. Dragon matches Armored Dragon, but not Dragonoid."""
    saver: Races = ()
    """It may be destroyed in place of one other own card of this race."""
    on_destroyed: Annotated[Sequence[str], PlainValidator(_watched), Offers([SELF])] = ()
    """It triggers when it (`self`), or another own card of this race, is destroyed."""
    adds_race: AddedRace | None = None
    """From the battle zone, it gives a race to own cards."""


class Card(Traits):
    """`under` names the card directly above it. A flag, `owner`, `zone` or `type` may be `any`."""

    name: Name | None = None
    """Unnamed cards are C1, C2, ..."""
    owner: Side = YOU
    """The player who owns it."""
    zone: Annotated[str, one_of_or_any(ZONES, "zone")] = BATTLE
    """Where it is before the event."""
    type: Annotated[str, one_of_or_any(TYPES, "card type")] = CREATURE
    """Its card type."""
    under: Name | None = None
    """The card directly above it."""
    face_down: FlagOrAny = False
    """A face-down card has no races and no abilities."""
    loses_on_leave: FlagOrAny = False
    """Its owner loses when it has left the battle zone."""
    maybe: Traits = Traits()
    """Races and abilities that are unknowns."""

    _is_described = refusing_real_cards("races: [Dragon]")


class Removal(Schema):
    """`destroy` takes each named card with all beneath it, and `to_graveyard` takes just the named cards."""

    destroy: Names = ()
    """Takes each named card with all beneath it."""
    to_graveyard: Names = ()
    """Takes just the named cards, and reconstruction follows."""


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
    turn: Side = YOU
    """The turn player."""
