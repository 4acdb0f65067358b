"""A combat as a question states it."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self, TypeAlias, TypeVar

from pydantic import AfterValidator, PlainValidator, model_validator

from cardproof.models.mtg import givens
from cardproof.models.mtg.input.japanese import in_english
from cardproof.models.mtg.input.keyword_reading import combat_keywords, is_keyword
from cardproof.models.mtg.input.qualities import CARD_TYPES, COLORLESS, COLORS, is_color, read_color, singular
from cardproof.models.mtg.input.short_form import read_short_form
from cardproof.models.mtg.outcome import CombatOutcome
from cardproof.plugin import Flag, Name, Range, Scenario, Schema
from cardproof.plugin.reading import (
    ANY,
    Offers,
    QuestionError,
    folded,
    is_word,
    list_of_at_most,
    one_of,
    plain_text,
    read_amount,
    read_list,
    read_name,
    read_text,
    read_whole,
    read_words,
    shown,
)

MOST_PERMANENTS = 5_000


def _count(value: object) -> int:
    if not 1 <= (copies := read_whole(value)) <= MOST_PERMANENTS:
        raise QuestionError(f"a count is from 1 to {MOST_PERMANENTS:,}, and this is {copies:,}")
    return copies


def _few_enough(entries: Sequence["Creature | Planeswalker"]) -> Sequence["Creature | Planeswalker"]:
    if (copies := sum(each.count for each in entries)) > MOST_PERMANENTS:
        raise QuestionError(f"a list may have {MOST_PERMANENTS:,} permanents, and with its copies this has {copies:,}")
    return entries


def _any_or(read: Callable[[Any], Any]) -> PlainValidator:
    return PlainValidator(lambda value: ANY if is_word(value, ANY) else read(value))


def read_deals(value: object) -> tuple[int, int | Range]:
    """The factor, and what is added. Other YAML loaders make the number 2 of +2."""
    text = plain_text(read_text(value))
    if factor := re.fullmatch(r"[x×*]\s*(\d+)|(\d+)\s*[x×]", text, re.IGNORECASE):
        return read_whole(factor[1] or factor[2], 1), 0
    if not re.fullmatch(r"\+\s*\S+|\d+", text):
        raise QuestionError(f"expected a change to the damage, such as x2 or +2, and found {shown(value)}")
    return 1, read_amount(text.removeprefix("+").strip())


def _deals(value: object) -> str:
    read_deals(value)
    return read_text(value)


def _english_words(value: object) -> list[str]:
    return read_words([each if each.isascii() else in_english(folded(each)) for each in read_words(value)])


def _colors(value: object) -> tuple[str, ...]:
    colors = dict.fromkeys(map(read_color, _english_words(value)))
    if COLORLESS in colors and len(colors) > 1:
        raise QuestionError("a creature cannot be colorless and have a colour; keep one")
    return tuple(color for color in colors if color != COLORLESS)


def _types(value: object) -> tuple[str, ...]:
    phrases = [folded(phrase) for phrase in _english_words(value)]
    words = [word for phrase in phrases for word in _type_words(phrase)]
    for each in (*phrases, *words):
        if is_color(each) or is_keyword(each):
            raise QuestionError(f"{each!r} is no type; put it in {'colors' if is_color(each) else 'keywords'!r}")
    return tuple(map(singular, words))


def _type_words(phrase: str) -> list[str]:
    return [phrase] if phrase in ("assembly worker", "time lord") else phrase.split()


def _blocked_names(value: object) -> tuple[str, ...]:
    if value is None:
        raise QuestionError("say which attacker it blocks, or write [] if it blocks none")
    return tuple(map(read_name, read_list(value)))


_Entry = TypeVar("_Entry")

Permanents = Annotated[Sequence[_Entry], list_of_at_most(MOST_PERMANENTS, "permanents"), AfterValidator(_few_enough)]
Copies = Annotated[int, PlainValidator(_count)]
Amount: TypeAlias = int | Range
_SHIELD = "A shield: the next N damage to it is prevented, or `all`."


class Change(Schema):
    """What a creature becomes between the damage steps, or with `if_dies` only if that one died in the first."""

    power: Amount | None = givens.later_power.field()
    toughness: Amount | None = givens.later_toughness.field()
    keywords: Sequence[str] | None = givens.later_keyword.field(optional=True, offers=combat_keywords)
    removed: bool | Flag | Literal["any"] = givens.removed.field()
    if_dies: Name | None = None
    """The change happens only if this permanent died in the first-strike step."""

    @model_validator(mode="after")
    def _changes_something(self) -> Self:
        if not self.model_fields_set - {"if_dies"}:
            raise QuestionError("say what changes: power, toughness, keywords or removed")
        return self


class Creature(Schema):
    """An attacker or a blocker, with its current values. A `Range` or a `maybe` keyword is an unknown."""

    NEVER_BLANK = ("attacks", "blocks")

    name: Name | None = None
    """Unnamed creatures are A1, A2, ... and B1, B2, ..."""
    card: Name | None = None
    """A real card, which supplies the keys that are not given. Without one, power and toughness are required."""
    count: Copies = 1
    """How many of it there are. Copies of Rabbit are called Rabbit, Rabbit 2, Rabbit 3, ..."""
    power: Amount | None = givens.power.field(optional=True)
    toughness: Amount | None = givens.toughness.field(optional=True)
    colors: Sequence[str] = givens.quality.field(read=_colors, among=(*COLORS, COLORLESS))
    types: Sequence[str] = givens.quality.field(
        "Its types besides creature, such as artifact or dragon.", read=_types, offers=CARD_TYPES
    )
    keywords: Sequence[str] = givens.keyword.field(offers=combat_keywords)
    maybe: Sequence[str] = givens.keyword.field("Keywords that are unknowns.", offers=combat_keywords, maybe=True)
    damage: Amount = givens.prior_damage.field()
    prevent: Amount | Literal["all"] = givens.shield.field(_SHIELD)
    deals: Annotated[str, PlainValidator(_deals), Offers(("x2", "+2"))] | None = None
    """`x2` or `+2`: changes what each recipient is dealt, after assignment."""
    commander_damage: Amount | None = givens.commander_damage.field()
    after_first_strike: Change | None = None
    """What it becomes between the damage steps."""
    band: Name | None = None
    """A label shared by the attackers of one band."""
    damage_by: Annotated[
        Literal["power", "toughness", "any"], one_of(("power", "toughness", ANY), "such measure as")
    ] = "power"
    """The value by which it assigns combat damage."""
    value: Amount = givens.worth.field()
    attacks: Annotated[str | None, _any_or(read_name), Offers(("player", ANY))] = None
    """`player` (the default), a planeswalker's name, or `any`: still to be decided."""
    blocked: bool | Flag | Literal["any"] = givens.blockers_left.field()
    blocks: Annotated[Sequence[str] | None, _any_or(_blocked_names), Offers([ANY])] = None
    """The attackers that it blocks, or `any`: still to be decided. Left out, it blocks a lone attacker if it can."""
    can_block: Amount | Literal["all"] = givens.can_block.field()
    min_blockers: Amount = givens.min_blockers.field()

    @model_validator(mode="after")
    def _has_a_size(self) -> Self:
        for key in ("power", "toughness") if self.card is None else ():
            if getattr(self, key) is None:
                raise QuestionError(f"{key!r} is missing; add it, or name a real 'card'")
        return self

    @classmethod
    def expand(cls, value: object) -> object:
        """The short form, such as `Wurm 7/7 green double strike trample` or `3x 2/2 blocks Wurm`, or a card name."""
        return read_short_form(value) if isinstance(value, str) else value

    @classmethod
    def parse(cls, text: str) -> Self:
        """From the short form: `Creature.parse("7/7 green double strike trample")`."""
        return cls.read(text)


class Planeswalker(Schema):
    name: Name
    """What `attacks` and the outcome call it."""
    loyalty: Annotated[Amount, givens.loyalty.field()]
    count: Copies = 1
    """How many of it there are."""
    prevent: Amount | Literal["all"] = givens.shield.field(_SHIELD)


class Player(Schema):
    """Life that is not given is not tracked."""

    life: Amount | None = givens.starting_life.field(optional=True)
    poison: Amount = givens.starting_poison.field()
    prevent: Amount | Literal["all"] = givens.shield.field(_SHIELD)


class Combat(Scenario[CombatOutcome]):
    """One combat. An attack or a block that is `"any"` is still to be decided."""

    GAME: ClassVar[str] = "mtg"
    CHOICES: ClassVar[Mapping[str, str]] = {
        "attacks": "For each attacker: player, a planeswalker, or null to stay home.",
        "blocks": "For each blocker, the attackers that it blocks: {Wall: [Wurm]}.",
        "order": "For each creature, its damage assignment order. Only before 2024-11-08.",
        "assign": "By step (first, regular) and creature, what each recipient gets: {regular: {Wurm: {player: 2}}}.",
        "prevent": "By step and shielded recipient, what is prevented from each source.",
        "prevent_first": "In the same shape, what is prevented before the source's 'deals' can raise it.",
    }

    attackers: Permanents[Creature]
    """The creatures that attack, or that may."""
    blockers: Permanents[Creature] = ()
    """The creatures that block, or that may."""
    planeswalkers: Permanents[Planeswalker] = ()
    """The defender's planeswalkers."""
    attacker: Player = Player()
    """The attacking player."""
    defender: Player = Player()
    """The defending player."""
