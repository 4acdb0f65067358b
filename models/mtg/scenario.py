"""A combat as a question states it."""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import AfterValidator, PlainValidator, model_validator

from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.schema import (
    Count,
    FlagOrAny,
    Name,
    Offers,
    Scenario,
    Schema,
    list_of_at_most,
    one_of_or_any,
)
from cardproof.models.kit.input.values import (
    ANY,
    is_word,
    plain_text,
    read_amount,
    read_list,
    read_name,
    read_text,
    read_whole,
    read_words,
)
from cardproof.models.mtg.japanese import in_english
from cardproof.models.mtg.keyword_reading import combat_keywords, is_keyword, read_keyword
from cardproof.models.mtg.outcome import CombatOutcome
from cardproof.models.mtg.qualities import CARD_TYPES, COLORLESS, COLORS, is_color, read_color, singular
from cardproof.models.mtg.short_form import read_short_form
from cardproof.solver.terms.sorts import Range

MOST_PERMANENTS = 5_000


def _count(value: object) -> int:
    if not 1 <= (copies := read_whole(value)) <= MOST_PERMANENTS:
        raise QuestionError(f"a count is from 1 to {MOST_PERMANENTS:,}, and this is {copies:,}")
    return copies


def _few_enough(entries: Sequence["Creature | Planeswalker"]) -> Sequence["Creature | Planeswalker"]:
    if (copies := sum(each.count for each in entries)) > MOST_PERMANENTS:
        raise QuestionError(f"a list may have {MOST_PERMANENTS:,} permanents, and with its copies this has {copies:,}")
    return entries


def _amount(least: int | None, most_if_any: int | None = None) -> PlainValidator:
    return PlainValidator(lambda value: read_amount(value, least, most_if_any))


def _word_or(word: str, read: Callable[[Any], Any]) -> PlainValidator:
    return PlainValidator(lambda value: word if is_word(value, word) else read(value))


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


def _keywords(value: object) -> tuple[str, ...]:
    return tuple(keyword for phrase in read_words(value) for keyword in read_keyword(phrase))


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
Positive = Annotated[int | Range, _amount(1)]
Shield = Annotated[int | Range | Literal["all"], _word_or("all", read_amount)]
Keywords = Annotated[Sequence[str], PlainValidator(_keywords), Offers(combat_keywords)]


class Change(Schema):
    """What a creature becomes between the damage steps, or with `if_dies` only if that one died in the first."""

    power: Annotated[int | Range, _amount(None)] | None = None
    """Its power from then on."""
    toughness: Annotated[int | Range, _amount(None)] | None = None
    """Its toughness from then on."""
    keywords: Keywords | None = None
    """All its keywords from then on."""
    removed: FlagOrAny = False
    """It leaves combat."""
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
    power: Annotated[int | Range, _amount(None)] | None = None
    """Its current power, which may be 0 or less."""
    toughness: Positive | None = None
    """Its current toughness, at least 1."""
    colors: Annotated[Sequence[str], PlainValidator(_colors), Offers((*COLORS, COLORLESS))] = ()
    """What protection and evasion look at."""
    types: Annotated[Sequence[str], PlainValidator(_types), Offers(CARD_TYPES)] = ()
    """Its types besides creature, such as artifact or dragon."""
    keywords: Keywords = ()
    """Its keyword abilities. Those with no bearing on combat are accepted too."""
    maybe: Keywords = ()
    """Keywords that are unknowns."""
    damage: Count = 0
    """Damage already marked on it."""
    prevent: Shield = 0
    """A shield: the next N damage to it is prevented, or `all`."""
    deals: Annotated[str, PlainValidator(_deals), Offers(("x2", "+2"))] | None = None
    """`x2` or `+2`: changes what each recipient is dealt, after assignment."""
    commander_damage: Annotated[int | Range, _amount(0, most_if_any=20)] | None = None
    """It is a commander, and has dealt this much to the defender; 21 is lethal."""
    after_first_strike: Change | None = None
    """What it becomes between the damage steps."""
    band: Name | None = None
    """A label shared by the attackers of one band."""
    damage_by: Annotated[
        Literal["power", "toughness", "any"], one_of_or_any(("power", "toughness"), "such measure as")
    ] = "power"
    """The value by which it assigns combat damage."""
    value: Annotated[int | Range, _amount(None)] = 1
    """Its worth in `kill_value` and `loss_value`."""
    attacks: Annotated[str | None, _word_or(ANY, read_name), Offers(("player", ANY))] = None
    """`player` (the default), a planeswalker's name, or `any`: still to be decided."""
    blocked: FlagOrAny = False
    """It is an attacker whose blockers have all left combat."""
    blocks: Annotated[Sequence[str] | None, _word_or(ANY, _blocked_names), Offers([ANY])] = None
    """The attackers that it blocks, or `any`: still to be decided. Left out, it blocks a lone attacker if it can."""
    can_block: Annotated[int | Range | Literal["all"], _word_or("all", read_amount)] = 1
    """How many attackers it may block."""
    min_blockers: Positive = 1
    """The fewest that may block it, if any do; menace is 2."""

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
    loyalty: Positive
    """Its loyalty counters."""
    count: Copies = 1
    """How many of it there are."""
    prevent: Shield = 0
    """A shield: the next N damage to it is prevented, or `all`."""


class Player(Schema):
    """Life that is not given is not tracked."""

    life: Positive | None = None
    """Life before combat. If it is left out, it is not tracked."""
    poison: Annotated[int | Range, _amount(0, most_if_any=9)] = 0
    """Poison counters before combat; ten are lethal."""
    prevent: Shield = 0
    """A shield: the next N damage to the player is prevented, or `all`."""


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
