"""An attack as a question states it: its damage, its coins, and its other text as actions."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, Self

from pydantic import Field, PlainValidator, model_validator

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.schema import Count, FlagOrAny, Name, Offers, Schema, YesOrNo, list_of_at_most, one_of
from cardproof.models.kit.input.values import is_word, read_amount, read_one_of, read_whole, read_words
from cardproof.models.kit.output.wording import listing
from cardproof.models.pokemon.readers import (
    Change,
    Damage,
    Traits,
    Types,
    amount_up_to,
    in_tens,
    read_provided,
)
from cardproof.models.pokemon.words import ENERGY, KINDS
from cardproof.solver.terms.sorts import Range

MOST_FLIPS = 500
MOST_ACTIONS = 20
UNTIL_TAILS = "until tails"
IGNORED = ("weakness", "resistance", "effects")

SELF, ACTIVE, BENCH, SPREAD = "self", "active", "bench", "spread"
PLACES = (SELF, "own bench", "own", ACTIVE, BENCH, "opposing", "both actives")
"""The attacker, its Bench, and both; the same for the defender; and the two Active Pokémon."""

ON_POKEMON = ("pokemon", "counters", ENERGY, *KINDS, "retreat")
OF_THE_PLAY = ("heads", "tails", "taken", "own prizes taken", "opposing prizes taken")

Place = Annotated[str, one_of(PLACES, "place")]


class Measure(Schema):
    """Something that an attack counts. As a condition it holds from `at_least`, by default 1, up to `at_most`.

    `of` keeps to Pokémon with one of those traits or, for Energy, to those types. `taken` counts the optional
    actions taken so far.
    """

    count: Annotated[str, one_of((*ON_POKEMON, *OF_THE_PLAY), "count called")]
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
            raise QuestionError(f"say where {self.count!r} is counted; add 'on', one of {listing(PLACES, 'or')}")
        if self.count in OF_THE_PLAY and (self.on or self.of):
            raise QuestionError(f"{self.count!r} is not counted on Pokémon; remove it", ("on" if self.on else "of",))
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
            raise QuestionError("'at_least' belongs in an 'if'; move it there", ("for_each", "at_least"))
        return self


class Bonus(Conditional):
    """The attack's own +, × or - text."""

    damage: Change
    """What is added to the base damage."""


class Action(Conditional):
    """One thing that the attack does other than damage."""

    discard: Annotated[str, one_of((*KINDS, ENERGY), "kind of card")] | None = None
    """Discards one card of this kind from the defending Active Pokémon."""
    all: YesOrNo = False
    """Discards every such card."""
    counters: Count | None = None
    """Puts this many damage counters where `to` says."""
    heal: Damage | None = None
    """Heals this much damage."""
    to: Annotated[str, one_of((*PLACES, SPREAD), "place")] | None = None
    """Who gets the counters or the healing. `spread` divides the counters as the attacker likes."""
    among: Annotated[str, one_of(("opposing", BENCH), "place to spread among called")] = "opposing"
    """The Pokémon that `spread` may pick."""
    leave: Annotated[str, one_of(("deck", "hand"), "place to leave for called")] | None = None
    """The attacker leaves play for this place."""
    optional: YesOrNo = False
    """The attacker may decline it."""

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        verbs = [key for key in ("discard", "counters", "heal", "leave") if getattr(self, key) is not None]
        if len(verbs) != 1:
            raise QuestionError("an action has exactly one of discard, counters, heal and leave; give each its own")
        if self.counters is not None and self.to is None:
            raise QuestionError("say where the counters go; add 'to: self', 'to: active' or 'to: spread'")
        fits = {
            "all": self.discard is not None,
            "to": self.counters is not None or (self.heal is not None and self.to != SPREAD),
            "among": self.to == SPREAD,
            "for_each": verbs[0] in ("counters", "heal"),
        }
        for key in self.model_fields_set.intersection(fits):
            if not fits[key]:
                raise QuestionError(f"this has no meaning for this {verbs[0]!r}; remove it", (key,))
        return self


def _flips(value: object) -> int | Range | str:
    return UNTIL_TAILS if is_word(value, UNTIL_TAILS) else amount_up_to(MOST_FLIPS, value)


def _printed_damage(value: object) -> int | Range:
    if isinstance(value, str) and (printed := re.fullmatch(r"\d+\s*([+×x*-])", value.strip())):
        if printed[1] in "+-":
            raise QuestionError(f"for {value!r}, give the number alone, and the rest as 'bonus' or 'per_heads'")
        raise QuestionError(f"this is 0 for 'N×'; give the {value!r} as 'per_heads', or as a 'bonus' with 'for_each'")
    return in_tens(value)


def _ignored(value: object) -> tuple[str, ...]:
    return tuple(read_one_of(each, IGNORED, "stage to ignore called") for each in read_words(value))


class Attack(Schema):
    """With only a name, it is that attack of the attacker's card."""

    name: Name | None = None
    """With a `card`, the attack to take from it."""
    damage: Annotated[int | Range, PlainValidator(_printed_damage)] = 0
    """The printed number; 0 for none or for "N×"."""
    cost: Types = ()
    """The types of Energy that it needs."""
    tails_cancels: FlagOrAny = False
    """It flips a coin, and does nothing on tails."""
    only_if: Measure | None = None
    """It does nothing unless this holds."""
    flips: Annotated[int | Range | Literal["until tails"], PlainValidator(_flips)] = 0
    """The number of coins that it flips."""
    per_heads: Change = 0
    """Damage added for each heads."""
    bonus: Annotated[Sequence[Bonus], list_of_at_most(MOST_ACTIONS, "bonuses")] = ()
    """The attack's own changes to its base damage."""
    recoil: Damage = 0
    """Damage to itself, with its own Weakness and Resistance."""
    bench_damage: Damage = 0
    """Damage to opposing Benched Pokémon."""
    bench_targets: Annotated[
        int | Range | Literal["all"],
        PlainValidator(lambda value: "all" if is_word(value, "all") else read_amount(value)),
    ] = 1
    """How many Pokémon take the `bench_damage`."""
    or_active: YesOrNo = False
    """The `bench_damage` may go to the Active Pokémon too."""
    own_bench_damage: Damage = 0
    """Damage to each of the attacker's own Benched Pokémon."""
    ignores: Annotated[Sequence[str], PlainValidator(_ignored), Offers(IGNORED)] = ()
    """What its damage is not affected by."""
    before: Annotated[Sequence[Action], list_of_at_most(MOST_ACTIONS, "actions")] = ()
    """Actions before the damage, in order."""
    after: Annotated[Sequence[Action], list_of_at_most(MOST_ACTIONS, "actions")] = ()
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
                    "leaving play before the damage is not modelled; put it in 'after'", ("before", place)
                )
            if any(each.count in ("heads", "tails") for each in action.measures):
                raise QuestionError(
                    "the coins are flipped with the damage, after this action; put it in 'after'", ("before", place)
                )
        if self.only_if and self.only_if.count in ("heads", "tails", "taken"):
            raise QuestionError(
                "this is tested before any coin or action; for a coin use 'tails_cancels'", ("only_if",)
            )
        if sum(action.to == SPREAD for action in (*self.before, *self.after)) > 1:
            raise QuestionError("an attack may spread counters once; merge the two", ("after",))
        counted = [measure.count for part in (*self.bonus, *self.after) for measure in part.measures]
        if "flips" not in self.model_fields_set and (self.per_heads or {"heads", "tails"}.intersection(counted)):
            raise QuestionError("it counts heads or tails, and flips no coin; add 'flips'")
        return self
