"""The two sides of the table, as a question states them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, ClassVar, Literal, Self

from pydantic import Field, PlainValidator, model_validator

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.input.attack import Attack
from cardproof.models.pokemon.input.card_lists import CardList
from cardproof.models.pokemon.input.readers import (
    TRAITS,
    Traits,
    Types,
    a_word_of,
    each_type_once,
    read_provided,
    read_resistance,
    read_weakness,
    words_read_by,
)
from cardproof.models.pokemon.japanese import find_word
from cardproof.models.pokemon.outcome import AttackOutcome
from cardproof.models.pokemon.words import (
    ANY_TYPE,
    CONDITIONS,
    KINDS,
    ONCE_A_TURN,
    TAGS,
    TYPES,
    read_condition,
    read_own_trait,
    read_tag,
    read_type,
)
from cardproof.plugin import Flag, Name, Range, Scenario, Schema
from cardproof.plugin.reading import (
    ANY,
    Assumptions,
    Offers,
    QuestionError,
    YesOrNo,
    is_word,
    list_of_at_most,
)
from cardproof.plugin.writing import tr, translatable

MOST_BENCHED = 20
MOST_EFFECTS = 60
PREVENTED = ("damage", "effects", "all", "any")
EVERY_POKEMON, THE_BENCH = "all", "bench"
STANDING_TRAITS = (*TYPES, *CONDITIONS, *TAGS, EVERY_POKEMON, THE_BENCH)

# A key that narrows an effect would be silently idle without one that it narrows.
_NARROWS = {
    "against": ("deals",),
    "active_only": ("deals",),
    "covers": ("deals", "takes", "prevents"),
    "from_": ("takes", "prevents"),
}


def _read_used(text: str) -> str:
    return find_word(text, ONCE_A_TURN, translatable("thing to do once a turn called"))


class Effect(Schema):
    """A Tool, an Energy, an Ability or a lasting effect on a Pokémon. A list of traits is met by any one of them."""

    name: Name | None = None
    """What the trace and `discard` call it."""
    kind: Annotated[str, a_word_of(KINDS, translatable("kind of effect"))] | None = None
    """What sort of card or text it is, for attacks that discard or count those."""
    hp: int | Range = givens.extra_hp.field()
    deals: int | Range = givens.deals.field()
    against: Traits = ()
    """Narrows `deals` to Pokémon with one of these traits."""
    active_only: bool | Flag | Literal["any"] = givens.active_only.field()
    takes: int | Range = givens.takes.field()
    prevents: Annotated[str, a_word_of(PREVENTED, translatable("harm to prevent called"))] | None = None
    """What it prevents of opposing attacks. Counters and discards are effects."""
    from_: Traits = Field((), validation_alias="from")
    """Narrows `takes` and `prevents` to attackers with one of these traits."""
    covers: Traits = ()
    """Gives the effect instead to each own Pokémon with one of these traits, to `all`, or to the `bench`."""
    stacks: bool | Flag | Literal["any"] = givens.stacks.field()
    retaliate: int | Range = givens.retaliate.field()
    on_knockout: int | Range = givens.on_knockout.field()
    attack_coin: bool | Flag | Literal["any"] = givens.attack_coin.field()
    cannot_attack: bool | Flag | Literal["any"] = givens.cannot_attack.field()
    provides: Annotated[Sequence[str], PlainValidator(words_read_by(read_provided)), Offers((*TYPES, ANY_TYPE))] = ()
    """The types of Energy that it provides."""

    @model_validator(mode="after")
    def _narrows_something(self) -> Self:
        for key, narrowed in _NARROWS.items():
            if getattr(self, key) and not self.model_fields_set.intersection(narrowed):
                needed = tr(" or ").join(map(repr, narrowed))
                raise QuestionError(
                    tr("this does nothing without {needed}; add that, or remove it", needed=needed), (key.rstrip("_"),)
                )
        if self.stacks is not True and self.name is None:
            raise QuestionError(tr("one effect of a name counts, so this one needs a 'name'"), ("stacks",))
        return self


class Pokemon(Schema):
    """A Pokémon in play. With a `card`, its other keys override the card's."""

    name: Name | None = None
    """Unnamed Pokémon are A1, A2, ... and D1, D2, ..."""
    card: Name | None = None
    """A real card's id or name, looked up in the card files."""
    attached: CardList = ()
    """Real Tool and Energy cards, by id or name, with `2 NAME` for copies."""
    hp: int | Range | None = givens.hp.field("Its HP. It is required without a `card`.", optional=True)
    remaining: int | Range | None = givens.remaining.field()
    damage: int | Range | None = givens.damage_before.field()
    prizes: int | Range | None = givens.prize_value.field(
        "The Prizes that it gives up when Knocked Out. By default they follow from its tags.", optional=True
    )
    retreat: int | Range = givens.retreat.field()
    types: Sequence[str] = givens.trait.field(
        "What Weakness and Resistance look at.", read=words_read_by(read_type), among=TYPES
    )
    tags: Sequence[str] = givens.trait.field(
        "Such as V, ex or Fusion Strike. VMAX and VSTAR count as V.", read=words_read_by(read_tag), offers=TAGS
    )
    conditions: Sequence[str] = givens.trait.field(
        "Its Special Conditions.", read=words_read_by(read_condition), among=CONDITIONS
    )
    maybe: Sequence[str] = givens.trait.field(
        "Types, tags and Special Conditions that are unknowns.",
        read=words_read_by(read_own_trait),
        offers=TRAITS,
        maybe=True,
    )
    weakness: Annotated[Sequence[str], each_type_once(read_weakness), Offers(TYPES)] = ()
    """`fire` is ×2; or `fire +20`."""
    resistance: Annotated[Sequence[str], each_type_once(read_resistance), Offers(TYPES)] = ()
    """`fighting` is -30; or `fighting -20`."""
    energy: Types | None = None
    """The types of its attached Energy. If this is left out, the attack's `cost` is not checked."""
    effects: Annotated[Sequence[Effect], list_of_at_most(MOST_EFFECTS, translatable("effects"))] = ()
    """Its Tools, Energy, Abilities and lasting effects."""

    @classmethod
    def expand(cls, value: object) -> object:
        """A real card's id or name."""
        return {"card": value} if isinstance(value, str) else value

    @model_validator(mode="after")
    def _has_hp(self) -> Self:
        if self.hp is None and self.card is None:
            raise QuestionError(tr("'hp' is missing; add it, or name a real 'card'"))
        if self.damage is not None and self.remaining is not None:
            raise QuestionError(tr("'damage' and 'remaining' say the same thing; keep one"), ("damage",))
        if len(self.energy or ()) > MOST_EFFECTS:
            raise QuestionError(tr("a Pokémon may have {most} Energy attached", most=MOST_EFFECTS), ("energy",))
        return self


class Player(Schema):
    """`prizes` are those still to take."""

    active: Pokemon
    """The Active Pokémon."""
    bench: Annotated[Sequence[Pokemon], list_of_at_most(MOST_BENCHED, translatable("Pokémon"))] = ()
    """The Benched Pokémon."""
    prizes: int | Range = givens.prizes_left.field("The Prizes still to take.")
    hand: CardList | None = None
    """The cards in the hand, with `2 NAME` for copies. What is not listed is not there."""
    discard: CardList | None = None
    """The cards in the discard pile, likewise."""
    used: Annotated[Sequence[str], PlainValidator(words_read_by(_read_used)), Offers(ONCE_A_TURN)] = ()
    """What the attacker has already played or done in this turn."""


class Battle(Scenario[AttackOutcome]):
    """One attack by the attacker's Active Pokémon, or the whole turn around it."""

    GAME: ClassVar[str] = "pokemon"
    NEEDS_ONE_OF: ClassVar[Sequence[str]] = ("attack", "turn")
    CHOICES: ClassVar[Mapping[str, str]] = {
        "coins": "heads or tails, in order of flipping: attack_coin, Confusion, the attack's own, then any others.",
        "optional": "true or false for each optional action, in order.",
        "discard": "The cards that are discarded, in order.",
        "bench_targets": "The Pokémon that take the Bench damage.",
        "spread": "The counters that each Pokémon gets: {Other: 2}.",
        "on": "The Pokémon that the attack's text is done to, such as the one that it switches in.",
        "from": "The Pokémon that it takes cards or counters from.",
        "cards": "The cards that it moves: {Basic Fire Energy: 2}, with 'from A' or 'to B' where there are several.",
        "counters": "The counters that it takes off each Pokémon: {Other: 2}.",
        "mode": "Which of its options is done, from 1.",
        "effects": "The same keys for each Ability or card that it sets off, under its name.",
        "actions": "What the attacker does, in order. Each has play, attach, bench, evolve, use, retreat or attack, "
        "and its own choices: {play: Switch, on: Other}. The last may be 'end turn'.",
        "end_of_turn": "The `coins` and `effects` as the turn ends.",
        "checkup": "The `coins` and `effects` of Pokémon Checkup.",
    }

    attacker: Player
    """The side whose Active Pokémon attacks."""
    defender: Player
    """The side that is attacked."""
    attack: Attack | None = None
    """The attack, its name on the attacker's card, or `any`. With `turn` it may be left out."""
    turn: YesOrNo = False
    """The question covers the whole turn: what is played before the attack, and Pokémon Checkup after it."""
    stadium: Name | None = None
    """The Stadium in play."""
    assume: Assumptions | None = None
    """For a card, the condition or the number that its text asks for and the board does not show."""

    @property
    def named_attack(self) -> str | None:
        """The name, if that is all that is given of the attack."""
        return self.attack.name if self.attack and self.attack.model_fields_set == {"name"} else None

    @property
    def takes_any_attack(self) -> bool:
        return self.attack is None or is_word(self.named_attack, ANY)

    @model_validator(mode="after")
    def _has_an_attack_or_a_turn(self) -> Self:
        if self.attack is None and not self.turn:
            raise QuestionError(tr("'attack' is missing; add it, or 'turn: true'"))
        if self.defender.used:
            raise QuestionError(tr("it is the attacker's turn; remove this"), ("defender", "used"))
        return self
