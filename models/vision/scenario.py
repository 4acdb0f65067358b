"""An effect and a board as a question states them."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, PlainValidator, model_validator

from cardproof.models.errors import QuestionError, at
from cardproof.models.names import listing
from cardproof.models.schema import Count, FlagOrAny, Name, Scenario, Schema, YesOrNo, list_of_at_most
from cardproof.models.values import is_word, read_amount, read_list, read_one_of, read_text
from cardproof.models.vision.outcome import EffectOutcome
from cardproof.models.vision.words import ACTIVE, CHARACTER, FIELD, PLAYER, PLAYERS, STATES, TYPES, YOU, ZONES
from cardproof.solver.sorts import Range

MOST_CARDS = 200
MOST_UNKNOWN_CARDS = 20
MOST_SELECTORS = 10
MOST_CLAUSES = 40


def _one_of(labels: tuple[str, ...], what: str) -> PlainValidator:
    return PlainValidator(lambda value: read_one_of(value, labels, what))


def _unknown_cards(value: object) -> int:
    """It means "up to", so a range says the same as its upper end."""
    amount = read_amount(value)
    most = amount.high if isinstance(amount, Range) else amount
    if most is None or most > MOST_UNKNOWN_CARDS:
        raise QuestionError(f"give the most unknown cards that there may be, as one number up to {MOST_UNKNOWN_CARDS}")
    return most


Controller = Annotated[str, _one_of(PLAYERS, "controller")]
Zone = Annotated[str, _one_of(ZONES, "zone")]
State = Annotated[str, _one_of(STATES, "state")]


class Card(Schema):
    """`called` is the name that selectors know it by, where copies of one card need different `name`s."""

    name: Name
    called: Name | None = None
    type: Annotated[str, _one_of((*TYPES, "any"), "card type")] = CHARACTER
    controller: Annotated[str, _one_of((*PLAYERS, "any"), "controller")] = YOU
    zone: Annotated[str, _one_of((*ZONES, "any"), "zone")] = FIELD
    state: Annotated[str, _one_of((*STATES, "any"), "state")] = ACTIVE
    untargetable: FlagOrAny = False
    set_on: Name | None = None
    protects: FlagOrAny = False


class Player(Schema):
    untargetable: FlagOrAny = False


class Players(Schema):
    you: Player = Player()
    opponent: Player = Player()


class Selector(Schema):
    """What stands in 〔〕."""

    type: Annotated[str, _one_of((*TYPES, PLAYER), "type")] | None = None
    name: Name | None = None
    controller: Controller | None = None
    zone: Zone | None = None
    state: State | None = None
    holder_of: Name | None = None
    other_than: Name | None = None
    same_as: Name | None = None
    this: YesOrNo = False
    count: Count | None = None
    up_to: YesOrNo = False
    all: YesOrNo = False
    at_least: Count | None = None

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
    absent: Selector | None = None
    holds: FlagOrAny | None = None
    says: Annotated[str, PlainValidator(read_text)] | None = None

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
    do: Name | None = None
    target: Selectors = ()
    object: Selectors = ()
    fails: FlagOrAny = False
    sequence: Effects | None = None
    together: Effects | None = None
    separately: Effects | None = None
    may: "Effect | None" = None
    if_done: "Effect | None" = None
    if_not: "Effect | None" = None
    if_: Condition | None = Field(default=None, validation_alias="if")
    then: "Effect | None" = None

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


class Response(Schema):
    """One change between play and resolution (干渉). With `happens: any`, whether it is made is an unknown."""

    protect: Name | None = None
    remove: Name | None = None
    add: Card | None = None
    happens: FlagOrAny = True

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

    board: Annotated[Sequence[Card], list_of_at_most(MOST_CARDS, "cards")] = ()
    players: Players = Players()
    unknown_cards: Annotated[int, PlainValidator(_unknown_cards)] = 0
    effect: Effect | None = None
    text: Annotated[str, PlainValidator(read_text)] | None = None
    this: Name | None = None
    responses: Annotated[Sequence[Response] | Literal["any"], PlainValidator(lambda value: _responses(value))] = ()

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
