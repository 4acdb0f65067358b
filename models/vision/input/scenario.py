"""An effect and a board as a question states them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, PlainValidator, model_validator

from cardproof.models.vision import givens
from cardproof.models.vision.input.cards import Card
from cardproof.models.vision.input.effects import Effect, of_a_size_to_read
from cardproof.models.vision.outcome import EffectOutcome
from cardproof.models.vision.words import in_english
from cardproof.plugin import Flag, FlagOrAny, Name, Range, Scenario, Schema
from cardproof.plugin.reading import (
    Offers,
    QuestionError,
    at,
    is_word,
    list_of_at_most,
    one_of,
    read_amount,
    read_list,
    read_text,
    read_whole,
)
from cardproof.plugin.writing import tr, translatable

MOST_CARDS = 200
MOST_UNKNOWN_CARDS = 20


def _unknown_cards(value: object) -> int | Literal["any"]:
    """It means "up to", so a range says the same as its upper end."""
    if is_word(value, "any"):
        return "any"
    amount = read_amount(value)
    most = amount.high if isinstance(amount, Range) else amount
    if most is None or most > MOST_UNKNOWN_CARDS:
        raise QuestionError(
            tr(
                "give the most unknown cards that there may be, as one number up to {most}, or write 'any'",
                most=MOST_UNKNOWN_CARDS,
            )
        )
    return most


class Player(Schema):
    untargetable: bool | Flag | Literal["any"] = givens.untargetable.field()


class Players(Schema):
    you: Player = Player()
    """The player of the effect."""
    opponent: Player = Player()
    """The other player."""

    @classmethod
    def expand(cls, value: object) -> object:
        if not isinstance(value, Mapping):
            return value
        # A player who is given in both languages keeps one spelling, and is refused.
        return {key if in_english(str(key)) in value else in_english(str(key)): each for key, each in value.items()}


class Response(Schema):
    """One change between play and resolution (干渉). With `happens: any`, whether it is made is an unknown."""

    protect: Name | None = None
    """This card or player becomes untargetable."""
    remove: Name | None = None
    """This card leaves."""
    control: Name | None = None
    """This card passes to the other player."""
    add: Card | None = None
    """This card arrives."""
    happens: FlagOrAny = True
    """Whether the change is made."""

    @model_validator(mode="after")
    def _is_one_change(self) -> Self:
        if [self.protect, self.remove, self.control, self.add].count(None) != 3:
            raise QuestionError(
                tr("a response has exactly one of 'protect', 'remove', 'control' and 'add'; list others separately")
            )
        if self.add and self.happens is not True:
            raise QuestionError(
                tr("'happens' goes with 'protect', 'remove' and 'control'; for cards that may come, use 'any'")
            )
        return self


class Situation(Scenario[EffectOutcome]):
    """An effect that you play, as `effect`, Japanese `text` or a real `card`, and the board that it meets."""

    GAME: ClassVar[str] = "vision"
    CHOICES: ClassVar[Mapping[str, str]] = {
        "targets": "For each clause, the cards or players that it names at play: {A: [Ward]}.",
        "objects": "For each clause, the cards or players that it names at resolution: {B: [Hero]}.",
        "may": "For each option, by its first clause, whether it is taken: {A: true}.",
        "modes": "For each `choose`, by its first clause, the number of the mode that is chosen: {A: 2}.",
        "responses": "Under `responses: any`, the opponent's changes: [{protect: Hero}].",
    }

    board: Annotated[Sequence[Card], list_of_at_most(MOST_CARDS, "cards")] = ()
    """The cards, in any zone."""
    players: Players = Players()
    """Whether each player is untargetable."""
    unknown_cards: Annotated[int | Literal["any"], PlainValidator(_unknown_cards), Offers(["any"])] = 0
    """Adds up to this many cards of any kind; with `any`, as many as the effect could need."""
    unknown_from: Annotated[str, one_of(["cards"], translatable("source of unknown cards"))] | None = None
    """With `cards`, unknown cards are real ones as printed, or tokens that real cards make."""
    effect: Annotated[Effect, BeforeValidator(of_a_size_to_read)] | None = None
    """The effect, in forms. Give this, `text` or `card`."""
    text: Annotated[str, PlainValidator(read_text)] | None = None
    """The effect, as Japanese card text. Its clauses are named A, B, C, ..."""
    card: Name | None = None
    """The name or number of the real card whose effect it is."""
    ability: Annotated[int, PlainValidator(lambda value: read_whole(value, 1))] | None = None
    """Which of that card's abilities, from 1 in printed order. It may be left out if there is only one."""
    this: Name | None = None
    """The card on the board that has the effect."""
    responses: Annotated[Sequence[Response] | Literal["any"], PlainValidator(lambda value: _responses(value))] = ()
    """干渉: changes between play and resolution, or `any` for the opponent's choice of them."""

    @model_validator(mode="after")
    def _has_one_effect(self) -> Self:
        if [self.effect, self.text, self.card].count(None) != 2:
            raise QuestionError(tr("give exactly one of 'effect', 'text' and 'card'"))
        if self.ability and not self.card:
            raise QuestionError(tr("'ability' picks an ability of a real card; give its 'card'"), ("ability",))
        if self.unknown_from and "unknown_cards" not in self.model_fields_set:
            raise QuestionError(
                tr("say how many unknown cards there may be, as in 'unknown_cards: any'"), ("unknown_from",)
            )
        return self


def _responses(value: Any) -> Sequence[Response] | Literal["any"]:
    if is_word(value, "any"):
        return "any"
    responses = []
    for place, item in enumerate(read_list(value, MOST_CARDS, "responses")):
        with at(place):
            responses.append(Response.read(item))
    return responses
