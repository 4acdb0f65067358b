"""An effect as a question states it."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, model_validator

from cardproof.models.vision import givens
from cardproof.models.vision.input.selectors import Condition, Selector
from cardproof.models.vision.input.spelling import Bilingual
from cardproof.models.vision.words import BOARD_CHANGES, PLAYERS, STATES, ZONES
from cardproof.plugin import Flag, Name, Schema
from cardproof.plugin.reading import Offers, QuestionError, list_of_at_most, one_of
from cardproof.plugin.writing import listing, tr, translatable

MOST_SELECTORS = 10
MOST_CLAUSES = 40
_MOST_PARTS = 5_000

Selectors = Annotated[Sequence[Selector], list_of_at_most(MOST_SELECTORS, "selectors")]
Effects = Annotated[Sequence["Effect"], list_of_at_most(MOST_CLAUSES, "parts")]

FORMS = {
    "clause": ("name", "do", "target", "object", "fails", "becomes"),
    "sequence": ("sequence",),
    "together": ("together",),
    "separately": ("separately",),
    "choose": ("choose",),
    "may": ("may", "if_done", "if_not"),
    "if": ("if_", "then"),
}


class Change(Bilingual):
    zone: Annotated[str, one_of(ZONES, translatable("zone"))] | None = None
    """They go there."""
    controller: Annotated[str, one_of(PLAYERS, translatable("controller"))] | None = None
    """They become this player's."""
    state: Annotated[str, one_of(STATES, translatable("state"))] | None = None
    """They are put in this state."""


class Effect(Schema):
    """One clause, or one way of joining effects: the keys of a single form."""

    name: Name | None = None
    """The clause's name; by default A, B, C, ... in order."""
    do: Annotated[Name, Offers((*BOARD_CHANGES, "draw", "damage"))] | None = None
    """Any word. Only discard, exile, sleep, activate, to_hand and to_field change the board."""
    target: Selectors = ()
    """目標: named at play, and checked again at resolution."""
    object: Selectors = ()
    """対象: checked at resolution."""
    becomes: Change | None = None
    """What its action makes of the cards that it names, beyond what `do` says."""
    fails: bool | Flag | Literal["any"] = givens.fails.field()
    sequence: Effects | None = None
    """Xする。その後、Yする"""
    together: Effects | None = None
    """Xし、Yする: all are checked before any is carried out."""
    separately: Effects | None = None
    """Xする。Yする: each is checked whatever became of the one before."""
    choose: Effects | None = None
    """以下の効果から1つを選んで: one of these modes, chosen at play."""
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
                tr("the effect is empty; give a clause with its 'do', or {forms}", forms=listing(list(FORMS)[1:], "or"))
            )
        if len(forms) > 1:
            raise QuestionError(
                tr(
                    "an effect has one form, and this mixes the keys of {forms}; nest one in the other",
                    forms=listing(forms),
                )
            )
        for key in {"may": ("may",), "if": ("if_", "then")}.get(forms[0], ()):
            if getattr(self, key) is None:
                raise QuestionError(tr("{key!r} is missing; add it", key=key.rstrip("_")))
        return self


def of_a_size_to_read(effect: object) -> object:
    """A few aliases can stand for more clauses than could be validated in seconds."""
    parts = [effect]
    for part in parts:
        inner = part.values() if isinstance(part, dict) else part if isinstance(part, list) else ()
        parts += [each for each in inner if isinstance(each, dict | list)]
        if len(parts) > _MOST_PARTS:
            raise QuestionError(
                tr("this is nested too deep, or has more than {most} clauses; shorten it", most=MOST_CLAUSES)
            )
    return effect
