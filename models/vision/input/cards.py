"""A card as a question states it."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import model_validator

from cardproof.models.vision import givens
from cardproof.models.vision.input.selectors import MOST_ALTERNATIVES, Shield, read_races, read_skills
from cardproof.models.vision.input.spelling import Bilingual
from cardproof.models.vision.words import squeezed
from cardproof.plugin import Flag, Name, Range
from cardproof.plugin.reading import QuestionError, list_of_at_most
from cardproof.plugin.writing import tr


class Card(Bilingual):
    """A real card by its name or number, or one that these keys describe. Keys beside `card` override its own."""

    card: Name | None = None
    """The name or number of a real card."""
    name: Name = ""
    """What choices and other cards call it. For a real card it is only a label, and may be left out."""
    called: Name | None = None
    """The name that selectors know it by; by default its `name`, or the real card's."""
    type: str = givens.kind.field()
    controller: str = givens.controller.field()
    zone: str = givens.zone.field()
    state: str = givens.state.field()
    untargetable: bool | Flag | Literal["any"] = givens.untargetable.field()
    set_on: Name | None = None
    """The card that holds it."""
    protects: bool | Flag | Literal["any"] = givens.protects.field()
    shields: Annotated[Sequence[Shield], list_of_at_most(MOST_ALTERNATIVES, "shields")] = ()
    """Its own 対象にならない, where that holds against only some cards, or of other cards."""
    printed_as: str = givens.printed_as.field()
    races: Sequence[str] = givens.races.field(read=read_races)
    skills: Sequence[str] = givens.skills.field(read=read_skills)
    caster: Name | None = None
    """Its 術者."""
    node: int | Range | str = givens.NUMBER["node"].field()
    cost: int | Range | str = givens.NUMBER["cost"].field()
    attack: int | Range | str = givens.NUMBER["attack"].field()
    toughness: int | Range | str = givens.NUMBER["toughness"].field()
    graze: int | Range | str = givens.NUMBER["graze"].field()
    face_down: bool | Flag | Literal["any"] = givens.face_down.field()
    damaged: bool | Flag | Literal["any"] = givens.damaged.field()
    battle: str = givens.battle.field()

    @classmethod
    def expand(cls, value: object) -> object:
        return {"card": value} if isinstance(value, str | int) else super().expand(value)

    def has_word(self, key: object, word: str) -> bool:
        """Whether its name, or with `givens.caster` its caster's, contains the word."""
        return word in squeezed((self.caster if key is givens.caster else self.called or self.name) or "")

    @model_validator(mode="after")
    def _has_a_name(self) -> Self:
        if not (self.name or self.card):
            raise QuestionError(tr("'name' is missing; add it, or give a real 'card'"))
        return self
