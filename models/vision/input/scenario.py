"""An effect and a board as a question states them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, PlainValidator, model_validator

from cardproof.models.vision import givens
from cardproof.models.vision.input.cards import Card
from cardproof.models.vision.input.effects import Effect, of_a_size_to_read
from cardproof.models.vision.outcome import EffectOutcome
from cardproof.plugin import Flag, FlagOrAny, Name, Range, Scenario, Schema
from cardproof.plugin.reading import (
    QuestionError,
    at,
    is_word,
    list_of_at_most,
    read_amount,
    read_list,
    read_text,
)

MOST_CARDS = 200
MOST_UNKNOWN_CARDS = 20


def _unknown_cards(value: object) -> int:
    """It means "up to", so a range says the same as its upper end."""
    amount = read_amount(value)
    most = amount.high if isinstance(amount, Range) else amount
    if most is None or most > MOST_UNKNOWN_CARDS:
        raise QuestionError(f"give the most unknown cards that there may be, as one number up to {MOST_UNKNOWN_CARDS}")
    return most


class Player(Schema):
    untargetable: bool | Flag | Literal["any"] = givens.untargetable.field()


class Players(Schema):
    you: Player = Player()
    """The player of the effect."""
    opponent: Player = Player()
    """The other player."""


class Response(Schema):
    """One change between play and resolution (干渉). With `happens: any`, whether it is made is an unknown."""

    protect: Name | None = None
    """This card or player becomes untargetable."""
    remove: Name | None = None
    """This card leaves."""
    add: Card | None = None
    """This card arrives."""
    happens: FlagOrAny = True
    """Whether the change is made."""

    @model_validator(mode="after")
    def _is_one_change(self) -> Self:
        if [self.protect, self.remove, self.add].count(None) != 2:
            raise QuestionError("a response has exactly one of 'protect', 'remove' and 'add'; list others separately")
        if self.add and self.happens is not True:
            raise QuestionError("'happens' goes with 'protect' and 'remove'; for cards that may come, use 'any'")
        return self


class Situation(Scenario[EffectOutcome]):
    """An effect that you play, given as `effect` or as Japanese `text`, and the board that it meets."""

    GAME: ClassVar[str] = "vision"
    CHOICES: ClassVar[Mapping[str, str]] = {
        "targets": "For each clause, the cards or players that it names at play: {A: [Ward]}.",
        "objects": "For each clause, the cards or players that it names at resolution: {B: [Hero]}.",
        "may": "For each option, by its first clause, whether it is taken: {A: true}.",
        "responses": "Under `responses: any`, the opponent's changes: [{protect: Hero}].",
    }

    board: Annotated[Sequence[Card], list_of_at_most(MOST_CARDS, "cards")] = ()
    """The cards, in any zone."""
    players: Players = Players()
    """Whether each player is untargetable."""
    unknown_cards: Annotated[int, PlainValidator(_unknown_cards)] = 0
    """Adds up to this many cards of any kind."""
    effect: Annotated[Effect, BeforeValidator(of_a_size_to_read)] | None = None
    """The effect, in forms. Give this or `text`."""
    text: Annotated[str, PlainValidator(read_text)] | None = None
    """The effect, as Japanese card text. Its clauses are named A, B, C, ..."""
    this: Name | None = None
    """The card on the board that has the effect."""
    responses: Annotated[Sequence[Response] | Literal["any"], PlainValidator(lambda value: _responses(value))] = ()
    """干渉: changes between play and resolution, or `any` for the opponent's choice of them."""

    @model_validator(mode="after")
    def _has_one_effect(self) -> Self:
        if (self.effect is None) == (self.text is None):
            raise QuestionError("give exactly one of 'effect' and 'text'")
        return self


def _responses(value: Any) -> Sequence[Response] | Literal["any"]:
    if is_word(value, "any"):
        return "any"
    responses = []
    for place, item in enumerate(read_list(value, MOST_CARDS, "responses")):
        with at(place):
            responses.append(Response.read(item))
    return responses
