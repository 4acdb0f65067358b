"""An effect and a board as a question states them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Field, PlainValidator, model_validator

from cardproof.models.vision import givens
from cardproof.models.vision.outcome import EffectOutcome
from cardproof.models.vision.words import BOARD_CHANGES, PLAYER, PLAYERS, STATES, TYPES, ZONES
from cardproof.plugin import Flag, FlagOrAny, Name, Range, Scenario, Schema
from cardproof.plugin.reading import (
    Offers,
    QuestionError,
    YesOrNo,
    at,
    is_word,
    list_of_at_most,
    one_of,
    read_amount,
    read_list,
    read_text,
    refusing_real_cards,
)
from cardproof.plugin.writing import listing

MOST_CARDS = 200
MOST_UNKNOWN_CARDS = 20
MOST_SELECTORS = 10
MOST_CLAUSES = 40
_MOST_PARTS = 5_000


def _unknown_cards(value: object) -> int:
    """It means "up to", so a range says the same as its upper end."""
    amount = read_amount(value)
    most = amount.high if isinstance(amount, Range) else amount
    if most is None or most > MOST_UNKNOWN_CARDS:
        raise QuestionError(f"give the most unknown cards that there may be, as one number up to {MOST_UNKNOWN_CARDS}")
    return most


class Card(Schema):
    """`called` is the name that selectors know it by, where copies of one card need different `name`s."""

    name: Name
    """What choices and other cards call it."""
    called: Name | None = None
    """The name that selectors know it by; by default its `name`."""
    type: str = givens.kind.field()
    controller: str = givens.controller.field()
    zone: str = givens.zone.field()
    state: str = givens.state.field()
    untargetable: bool | Flag | Literal["any"] = givens.untargetable.field()
    set_on: Name | None = None
    """The character that holds it."""
    protects: bool | Flag | Literal["any"] = givens.protects.field()

    _is_described = refusing_real_cards("type: character")


class Player(Schema):
    untargetable: bool | Flag | Literal["any"] = givens.untargetable.field()


class Players(Schema):
    you: Player = Player()
    """The player of the effect."""
    opponent: Player = Player()
    """The other player."""


class Selector(Schema):
    """What stands in 〔〕."""

    type: Annotated[str, one_of((*TYPES, PLAYER), "type")] | None = None
    """A card type, or `player`. If it is left out, any card will do."""
    name: Name | None = None
    """Only cards called this."""
    controller: Annotated[str, one_of(PLAYERS, "controller")] | None = None
    """Only this player's."""
    zone: Annotated[str, one_of(ZONES, "zone")] | None = None
    """Where it looks; by default the field."""
    state: Annotated[str, one_of(STATES, "state")] | None = None
    """Only cards in this state."""
    holder_of: Name | None = None
    """The holder of what this earlier clause named."""
    other_than: Name | None = None
    """Not what this earlier clause named."""
    same_as: Name | None = None
    """What this earlier clause named."""
    this: YesOrNo = False
    """The card that has the effect."""
    count: int | Range | None = givens.count.field(optional=True)
    up_to: YesOrNo = False
    """It may name fewer than `count`."""
    all: YesOrNo = False
    """It names all that can be objects."""
    at_least: int | Range | None = givens.at_least.field(optional=True)

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.all and (self.count is not None or self.up_to):
            raise QuestionError("a selector has either 'count' or 'all'; for a minimum with 'all', write 'at_least'")
        if self.at_least is not None and not self.all:
            raise QuestionError("'at_least' goes with 'all: true'; for a fixed number, write 'count'", ("at_least",))
        for key in ("name", "zone", "state", "holder_of", "this") if self.type == PLAYER else ():
            if getattr(self, key):
                raise QuestionError(f"a player has no {key!r}; pick one with 'controller'", (key,))
        return self


class Condition(Schema):
    """`says` and `holds` stand for a condition that no selector can express."""

    exists: Selector | None = None
    """It holds if there is such a card. It sees untargetable cards too."""
    absent: Selector | None = None
    """It holds if there is no such card."""
    holds: bool | Flag | Literal["any"] | None = givens.holds.field()
    says: Annotated[str, PlainValidator(read_text)] | None = None
    """The condition in words."""

    @model_validator(mode="after")
    def _is_one_test(self) -> Self:
        if [self.exists, self.absent, self.holds].count(None) != 2:
            raise QuestionError("a condition has exactly one of 'exists', 'absent' and 'holds'")
        if (selector := self.exists or self.absent) and selector.up_to:
            raise QuestionError("'up_to' is for picking cards, and a condition only looks; remove it")
        return self


Selectors = Annotated[Sequence[Selector], list_of_at_most(MOST_SELECTORS, "selectors")]
Effects = Annotated[Sequence["Effect"], list_of_at_most(MOST_CLAUSES, "parts")]

FORMS = {
    "clause": ("name", "do", "target", "object", "fails"),
    "sequence": ("sequence",),
    "together": ("together",),
    "separately": ("separately",),
    "may": ("may", "if_done", "if_not"),
    "if": ("if_", "then"),
}


class Effect(Schema):
    """One clause, or one way of joining effects: the keys of a single form."""

    name: Name | None = None
    """The clause's name; by default A, B, C, ... in order."""
    do: Annotated[Name, Offers((*BOARD_CHANGES, "draw", "damage"))] | None = None
    """Any word. Only discard, exile and sleep change the board."""
    target: Selectors = ()
    """目標: named at play, and checked again at resolution."""
    object: Selectors = ()
    """対象: checked at resolution."""
    fails: bool | Flag | Literal["any"] = givens.fails.field()
    sequence: Effects | None = None
    """Xする。その後、Yする"""
    together: Effects | None = None
    """Xし、Yする: all are checked before any is carried out."""
    separately: Effects | None = None
    """Xする。Yする: each is checked whatever became of the one before."""
    may: "Effect | None" = None
    """Xしても良い"""
    if_done: "Effect | None" = None
    """した場合: what follows if the `may` is done."""
    if_not: "Effect | None" = None
    """しない場合: what follows if the `may` is not done."""
    if_: Condition | None = Field(default=None, validation_alias="if")
    """～の場合: the condition for `then`."""
    then: "Effect | None" = None
    """What happens if the condition holds."""

    @property
    def form(self) -> str:
        return self._forms()[0]

    def _forms(self) -> list[str]:
        return [
            form for form, keys in FORMS.items() if any(getattr(self, key) not in (None, (), [], False) for key in keys)
        ]

    @model_validator(mode="after")
    def _has_one_form(self) -> Self:
        forms = self._forms()
        if not forms:
            raise QuestionError(
                f"the effect is empty; give a clause with its 'do', or {listing(list(FORMS)[1:], 'or')}"
            )
        if len(forms) > 1:
            raise QuestionError(
                f"an effect has one form, and this mixes the keys of {listing(forms)}; nest one in the other"
            )
        for key in {"may": ("may",), "if": ("if_", "then")}.get(forms[0], ()):
            if getattr(self, key) is None:
                raise QuestionError(f"{key.rstrip('_')!r} is missing; add it")
        return self


def _of_a_size_to_read(effect: object) -> object:
    """A few aliases can stand for more clauses than could be validated in seconds."""
    parts = [effect]
    for part in parts:
        inner = part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()
        parts += [each for each in inner if isinstance(each, dict | list)]
        if len(parts) > _MOST_PARTS:
            raise QuestionError(f"this is nested too deep, or has more than {MOST_CLAUSES} clauses; shorten it")
    return effect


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
    effect: Annotated[Effect, BeforeValidator(_of_a_size_to_read)] | None = None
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
