"""An attack as a question states it: its damage, its coins, and its other text as actions."""

from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, PlainValidator, model_validator

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.input.readers import (
    Traits,
    Types,
    a_word_of,
    in_tens,
    read_change,
    read_provided,
)
from cardproof.models.pokemon.words import ENERGY, IGNORED, KINDS, MOST_ACTIONS
from cardproof.plugin import Count, Flag, Name, Range, Schema
from cardproof.plugin.reading import QuestionError, YesOrNo, list_of_at_most, read_whole
from cardproof.plugin.writing import listing, tr, translatable

SELF, ACTIVE, BENCH, SPREAD = "self", "active", "bench", "spread"
PLACES = (SELF, "own bench", "own", ACTIVE, BENCH, "opposing", "both actives")
"""The attacker, its Bench, and both; the same for the defender; and the two Active Pokémon."""

ON_POKEMON = ("pokemon", "counters", ENERGY, *KINDS, "retreat")
OF_THE_PLAY = ("heads", "tails", "taken", "own prizes taken", "opposing prizes taken")

Place = Annotated[str, a_word_of(PLACES, translatable("place"))]


class Measure(Schema):
    """Something that an attack counts. As a condition it holds from `at_least`, by default 1, up to `at_most`.

    `of` keeps to Pokémon with one of those traits or, for Energy, to those types. `taken` counts the optional
    actions taken so far.
    """

    count: Annotated[str, a_word_of((*ON_POKEMON, *OF_THE_PLAY), translatable("count called"))]
    """What is counted."""
    on: Place | None = None
    """The Pokémon on which it is counted."""
    of: Traits = ()
    """Keeps to Pokémon with one of these traits or, for Energy, to these types."""
    at_least: Annotated[int, PlainValidator(lambda value: read_whole(value, 0))] | None = None
    """The least count at which a condition holds."""
    at_most: Annotated[int, PlainValidator(lambda value: read_whole(value, 0))] | None = None
    """The most that counts, or the highest count at which a condition holds."""

    @classmethod
    def expand(cls, value: object) -> object:
        """What is counted, such as `heads`."""
        return {"count": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _says_where(self) -> Self:
        if self.count in ON_POKEMON and self.on is None:
            raise QuestionError(
                tr(
                    "say where {count!r} is counted; add 'on', one of {places}",
                    count=self.count,
                    places=listing(PLACES, "or"),
                )
            )
        if self.count in OF_THE_PLAY and (self.on or self.of):
            raise QuestionError(
                tr("{count!r} is not counted on Pokémon; remove it", count=self.count), ("on" if self.on else "of",)
            )
        if self.count == ENERGY:
            for each in self.of:
                read_provided(each)
        return self


class Conditional(Schema):
    """A part of an attack that may happen only `if` something holds, and whose amount may be `for_each` of a count."""

    if_: Measure | None = Field(None, validation_alias="if")
    """It happens only if this holds."""
    for_each: Measure | None = None
    """Its amount is multiplied by this count."""

    @property
    def measures(self) -> list[Measure]:
        return [each for each in (self.if_, self.for_each) if each]

    @model_validator(mode="after")
    def _counts_plainly(self) -> Self:
        if self.for_each and self.for_each.at_least is not None:
            raise QuestionError(tr("'at_least' belongs in an 'if'; move it there"), ("for_each", "at_least"))
        return self


class Bonus(Conditional):
    """The attack's own +, × or - text."""

    damage: Annotated[int | Range, PlainValidator(read_change)]
    """What is added to the base damage."""


class Action(Conditional):
    """One thing that the attack does other than damage."""

    discard: Annotated[str, a_word_of((*KINDS, ENERGY), translatable("kind of card"))] | None = None
    """Discards one card of this kind from the defending Active Pokémon."""
    all: YesOrNo = False
    """Discards every such card."""
    counters: Count | None = None
    """Puts this many damage counters where `to` says."""
    heal: Annotated[int | Range, PlainValidator(in_tens)] | None = None
    """Heals this much damage."""
    to: Annotated[str, a_word_of((*PLACES, SPREAD), translatable("place"))] | None = None
    """Who gets the counters or the healing. `spread` divides the counters as the attacker likes."""
    among: Annotated[str, a_word_of(("opposing", BENCH), translatable("place to spread among called"))] = "opposing"
    """The Pokémon that `spread` may pick."""
    leave: Annotated[str, a_word_of(("deck", "hand"), translatable("place to leave for called"))] | None = None
    """The attacker leaves play for this place."""
    optional: YesOrNo = False
    """The attacker may decline it."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        verbs = [key for key in ("discard", "counters", "heal", "leave") if getattr(self, key) is not None]
        if len(verbs) != 1:
            raise QuestionError(tr("an action has exactly one of discard, counters, heal and leave; give each its own"))
        if self.counters is not None and self.to is None:
            raise QuestionError(tr("say where the counters go; add 'to: self', 'to: active' or 'to: spread'"))
        fits = {
            "all": self.discard is not None,
            "to": self.counters is not None or (self.heal is not None and self.to != SPREAD),
            "among": self.to == SPREAD,
            "for_each": verbs[0] in ("counters", "heal"),
        }
        for key in self.model_fields_set.intersection(fits):
            if not fits[key]:
                raise QuestionError(tr("this has no meaning for this {verbs!r}; remove it", verbs=verbs[0]), (key,))
        return self


class Attack(Schema):
    """With only a name, it is that attack of the attacker's card."""

    name: Name | None = None
    """With a `card`, the attack to take from it."""
    damage: int | Range = givens.base_damage.field()
    cost: Types = ()
    """The types of Energy that it needs."""
    tails_cancels: bool | Flag | Literal["any"] = givens.tails_cancels.field()
    only_if: Measure | None = None
    """It does nothing unless this holds."""
    flips: int | Range | Literal["until tails"] = givens.flips.field()
    per_heads: int | Range = givens.per_heads.field()
    bonus: Annotated[Sequence[Bonus], list_of_at_most(MOST_ACTIONS, translatable("bonuses"))] = ()
    """The attack's own changes to its base damage."""
    recoil: int | Range = givens.recoil.field()
    bench_damage: int | Range = givens.bench_damage.field()
    bench_targets: int | Range | Literal["all"] = givens.bench_targets.field()
    or_active: YesOrNo = False
    """The `bench_damage` may go to the Active Pokémon too."""
    own_bench_damage: int | Range = givens.own_bench_damage.field()
    ignores: Sequence[str] = givens.ignores.field("What its damage is not affected by.", offers=IGNORED)
    before: Annotated[Sequence[Action], list_of_at_most(MOST_ACTIONS, translatable("actions"))] = ()
    """Actions before the damage, in order."""
    after: Annotated[Sequence[Action], list_of_at_most(MOST_ACTIONS, translatable("actions"))] = ()
    """Actions after the damage, in order."""

    @classmethod
    def expand(cls, value: object) -> object:
        """The name of an attack on the attacker's card."""
        return {"name": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _can_be_carried_out(self) -> Self:
        for place, action in enumerate(self.before):
            if action.leave:
                raise QuestionError(
                    tr("leaving play before the damage is not modelled; put it in 'after'"), ("before", place)
                )
            if any(each.count in ("heads", "tails") for each in action.measures):
                raise QuestionError(
                    tr("the coins are flipped with the damage, after this action; put it in 'after'"), ("before", place)
                )
        if self.only_if and self.only_if.count in ("heads", "tails", "taken"):
            raise QuestionError(
                tr("this is tested before any coin or action; for a coin use 'tails_cancels'"), ("only_if",)
            )
        if sum(action.to == SPREAD for action in (*self.before, *self.after)) > 1:
            raise QuestionError(tr("an attack may spread counters once; merge the two"), ("after",))
        counted = [measure.count for part in (*self.bonus, *self.after) for measure in part.measures]
        if "flips" not in self.model_fields_set and (self.per_heads or {"heads", "tails"}.intersection(counted)):
            raise QuestionError(tr("it counts heads or tails, and flips no coin; add 'flips'"))
        return self
