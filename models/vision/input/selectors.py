"""What a bracket 〔〕, a condition or a card's own protection says of cards and players."""

from collections.abc import Iterator, Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, PlainValidator, model_validator

from cardproof.models.vision import givens
from cardproof.models.vision.input.spelling import Bilingual
from cardproof.models.vision.words import BATTLE_ROLES, PLAYER, PLAYERS, STATES, TYPES, ZONES, race_name, skill_name
from cardproof.plugin import Flag, Name, Range, Schema
from cardproof.plugin.reading import (
    QuestionError,
    YesOrNo,
    list_of_at_most,
    one_of,
    read_amount,
    read_list,
    read_text,
    read_words,
)
from cardproof.plugin.writing import tr, translatable

MOST_ALTERNATIVES = 20
_OF_A_PLAYER = ("type", "controller", "any_of", "none_of")


def _numbers(value: object) -> tuple[int | Range, ...]:
    return tuple(read_amount(each) for each in read_list(value, MOST_ALTERNATIVES, "numbers"))


def read_races(value: object) -> tuple[str, ...]:
    phrases = read_words(read_list(value, MOST_ALTERNATIVES, "races"))
    return tuple(dict.fromkeys(race_name(each) for phrase in phrases for each in phrase.split("/") if each))


def read_skills(value: object) -> tuple[str, ...]:
    return tuple(dict.fromkeys(map(skill_name, read_words(read_list(value, MOST_ALTERNATIVES, "skills")))))


Numbers = Annotated[Sequence[int | Range], PlainValidator(_numbers)]
Descriptions = Annotated[Sequence["Description"], list_of_at_most(MOST_ALTERNATIVES, "alternatives")]


class Description(Bilingual):
    """What a card or a player must be. All of its keys must hold."""

    type: Annotated[str, one_of((*TYPES, PLAYER), translatable("type"))] | None = None
    """A card type, or `player`. If it is left out, any card will do."""
    name: Name | None = None
    """Only cards called this."""
    name_contains: Name | None = None
    """Only cards with this in their name."""
    controller: Annotated[str, one_of(PLAYERS, translatable("controller"))] | None = None
    """Only this player's."""
    zone: Annotated[str, one_of(ZONES, translatable("zone"))] | None = None
    """Where it looks; by default the field."""
    state: Annotated[str, one_of(STATES, translatable("state"))] | None = None
    """Only cards in this state."""
    races: Annotated[Sequence[str], PlainValidator(read_races)] = ()
    """種族: it has all of these."""
    skills: Annotated[Sequence[str], PlainValidator(read_skills)] = ()
    """It has all of these, such as 先制 or 世界呪符."""
    caster: Name | None = None
    """Only spells with this 術者."""
    node: Numbers = ()
    """必要ノード: a number, a range such as 0..4, or a list of those."""
    cost: Numbers = ()
    """コスト, in the same way."""
    attack: Numbers = ()
    """攻撃力, in the same way."""
    toughness: Numbers = ()
    """耐久力, in the same way."""
    graze: Numbers = ()
    """GRAZE, in the same way."""
    face_down: YesOrNo | None = None
    """裏向き, or with false 表向き."""
    damaged: YesOrNo | None = None
    """Whether it has taken damage."""
    battle: Annotated[str, one_of(BATTLE_ROLES, translatable("part in a battle"))] | None = None
    """Its part in a battle. A card that is blocked is attacking too."""
    this: YesOrNo = False
    """The card that has the effect."""
    set_on: "Description | None" = None
    """It is set on such a card."""
    holding: "Description | None" = None
    """Such a card is set on it."""
    any_of: Descriptions = ()
    """または: it is at least one of these."""
    none_of: Descriptions = ()
    """以外: it is none of these."""

    def walk(self) -> Iterator["Description"]:
        """Itself, and every description within it."""
        yield self
        for each in (*self.any_of, *self.none_of, self.set_on, self.holding):
            yield from each.walk() if each else ()

    def alternatives(self) -> Iterator["Description"]:
        """Itself, and each `any_of` within it at any depth."""
        yield self
        for each in self.any_of:
            yield from each.alternatives()

    def fits_player(self, player: str, *, is_implied: bool = False) -> bool:
        """A description is of cards unless it says `player`, or stands where that `is_implied`."""
        is_implied |= self.type == PLAYER
        return (
            self.type in (None, PLAYER)
            and self.controller in (None, player)
            and not self._keys_of_cards()
            and (
                any(it.fits_player(player, is_implied=is_implied) for it in self.any_of) if self.any_of else is_implied
            )
            and not any(each.fits_player(player, is_implied=True) for each in self.none_of)
        )

    def _keys_of_cards(self) -> list[str]:
        stated = (key for key in Description.model_fields if key in self.model_fields_set and key not in _OF_A_PLAYER)
        return [key for key in stated if getattr(self, key) != Description.model_fields[key].default]

    @model_validator(mode="after")
    def _describes_something(self) -> Self:
        for key in self._keys_of_cards() if self.type == PLAYER else ():
            raise QuestionError(tr("a player has no {key!r}; pick one with 'controller'", key=key), (key,))
        for key, other in (("set_on", self.set_on), ("holding", self.holding)):
            if other and any(each.set_on or each.holding or each.type == PLAYER for each in other.walk()):
                raise QuestionError(
                    tr("{key!r} describes one card, with no 'set_on' or 'holding' of its own", key=key), (key,)
                )
        return self


class Selector(Description):
    """What stands in 〔〕."""

    holder_of: Name | None = None
    """The holder of what this earlier clause named."""
    other_than: Name | None = None
    """Not what this earlier clause named."""
    same_as: Name | None = None
    """What this earlier clause named."""
    top: YesOrNo = False
    """It takes the top cards of a pile, whose order a board does not give."""
    count: int | Range | None = givens.count.field(optional=True)
    up_to: YesOrNo = False
    """It may name fewer than `count`."""
    all: YesOrNo = False
    """It names all that can be objects."""
    at_least: int | Range | None = givens.at_least.field(optional=True)

    @model_validator(mode="after")
    def _is_coherent(self) -> Self:
        if self.all and (self.count is not None or self.up_to):
            raise QuestionError(
                tr("a selector has either 'count' or 'all'; for a minimum with 'all', write 'at_least'")
            )
        if self.at_least is not None and not self.all:
            raise QuestionError(
                tr("'at_least' goes with 'all: true'; for a fixed number, write 'count'"), ("at_least",)
            )
        for key in ("holder_of", "top") if self.type == PLAYER else ():
            if getattr(self, key):
                raise QuestionError(tr("a player has no {key!r}; pick one with 'controller'", key=key), (key,))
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
            raise QuestionError(tr("a condition has exactly one of 'exists', 'absent' and 'holds'"))
        if (selector := self.exists or self.absent) and selector.up_to:
            raise QuestionError(tr("'up_to' is for picking cards, and a condition only looks; remove it"))
        return self


class Shield(Schema):
    """A card's own 対象にならない, in force on the field. In it, `this` is that card, and `you` its controller."""

    covers: Description = Description(this=True)
    """What it protects; by default the card itself."""
    against: Description = Description()
    """The cards whose effects it stops, wherever they are; by default all."""
    targets_only: YesOrNo = False
    """目標にならない: what it covers can still be a plain object."""
    while_: Condition | None = Field(default=None, validation_alias="while")
    """It is in force only while this `exists` or is `absent`."""
    unread: Annotated[str, PlainValidator(read_text)] | None = None
    """Its words, if they say more than these keys. It is then not applied, but listed where it could matter."""

    @property
    def looks_for(self) -> Selector | None:
        return (self.while_.exists or self.while_.absent) if self.while_ else None

    def walk(self) -> Iterator[Description]:
        for each in (self.covers, self.against, self.looks_for):
            yield from each.walk() if each else ()

    @model_validator(mode="after")
    def _looks_at_the_board(self) -> Self:
        seen = self.looks_for
        if self.while_ and (
            not seen
            or any((seen.holder_of, seen.other_than, seen.same_as, seen.all, seen.top, isinstance(seen.count, Range)))
        ):
            raise QuestionError(
                tr("'while' takes 'exists' or 'absent', with a description and a fixed count"), ("while",)
            )
        return self
