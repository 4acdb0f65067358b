"""The single values of a Pokémon scenario, as people type them."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from typing import Annotated, Any, NamedTuple

from pydantic import PlainValidator

from cardproof.models.pokemon.japanese import find_word, in_english, respelt
from cardproof.models.pokemon.words import (
    ANY_TYPE,
    CONDITIONS,
    IGNORED,
    MOST_FLIPS,
    TAGS,
    TYPES,
    UNTIL_TAILS,
    read_trait,
    read_type,
)
from cardproof.plugin import Range
from cardproof.plugin.reading import (
    Offers,
    QuestionError,
    folded,
    one_of,
    plain_text,
    read_amount,
    read_words,
    shown,
)
from cardproof.plugin.writing import tr, translatable

COUNTER = 10
"""The damage that one counter stands for."""

_PRINTED = re.compile(r"(?P<type>[^\s+×*\d-]+?)(?:(?:\s*(?P<sign>[+×*-])|\s*(?P<x>[xX]))\s*(?P<amount>\S+))?")


class Printed(NamedTuple):
    """A Weakness or a Resistance. With no `amount`, the damage is doubled."""

    type: str
    amount: int | Range | None

    def spelt(self, sign: str, amount: object) -> str:
        return self.type if self.amount is None else f"{self.type} {sign}{amount}"


def in_tens(value: object, least: int | None = 0) -> int | Range:
    """A known number is taken as it is. An unknown one moves in tens."""
    amount = read_amount(value, least)
    if not isinstance(amount, Range):
        return amount
    low = -(-(amount.low or 0) // COUNTER) * COUNTER
    if amount.high is not None and amount.high < low:
        raise QuestionError(
            tr("HP and damage move in tens, and the range {low}..{high} has none", low=amount.low, high=amount.high)
        )
    return replace(amount, low=low, step=COUNTER)


def read_change(value: object) -> int | Range:
    return in_tens(value, None)


def read_hp(value: object) -> int | Range:
    return in_tens(value, 1)


def read_printed_damage(value: object) -> int | Range:
    if isinstance(value, str) and (printed := re.fullmatch(r"\d+\s*([+×x*-])", value.strip())):
        if printed[1] in "+-":
            raise QuestionError(
                tr("for {value!r}, give the number alone, and the rest as 'bonus' or 'per_heads'", value=value)
            )
        raise QuestionError(
            tr("this is 0 for 'N×'; give the {value!r} as 'per_heads', or as a 'bonus' with 'for_each'", value=value)
        )
    return in_tens(value)


def read_ignored(value: object) -> tuple[str, ...]:
    return tuple(find_word(each, IGNORED, translatable("stage to ignore called")) for each in read_words(value))


def amount_up_to(most: int, value: object, least: int = 0) -> int | Range:
    amount = read_amount(value, least, most)
    if isinstance(amount, Range) and amount.high is None:
        amount = replace(amount, high=max(most, amount.low or 0))
    if (highest := amount.high if isinstance(amount, Range) else amount) and highest > most:
        raise QuestionError(tr("this may be at most {most}, and it is {highest}", most=most, highest=highest))
    return amount


def read_flips(value: object) -> int | Range | str:
    return (
        UNTIL_TAILS if isinstance(value, str) and in_english(value) == UNTIL_TAILS else amount_up_to(MOST_FLIPS, value)
    )


def a_word_of(labels: Collection[str], what: str) -> PlainValidator:
    return one_of(labels, what, lambda text: respelt(text, labels))


def words_read_by(read: Callable[[str], str]) -> Callable[[object], tuple[str, ...]]:
    return lambda value: tuple(map(read, read_words(value)))


def read_provided(text: str) -> str:
    return ANY_TYPE if folded(in_english(text)) in (ANY_TYPE, "rainbow") else read_type(text)


def read_weakness(text: str) -> Printed:
    kind, sign, amount = _printed(text)
    if sign == "+":
        return Printed(kind, in_tens(amount))
    if sign is None or (sign != "-" and amount == "2"):
        return Printed(kind, None)
    raise QuestionError(
        tr("a Weakness is written '{kind}' for ×2, or like '{kind} +20'; found {text}", kind=kind, text=shown(text))
    )


def read_resistance(text: str) -> Printed:
    kind, sign, amount = _printed(text)
    if sign not in (None, "-"):
        raise QuestionError(
            tr(
                "a Resistance is written '{kind}' for -30, or like '{kind} -20'; found {text}",
                kind=kind,
                text=shown(text),
            )
        )
    return Printed(kind, in_tens(amount or 30))


def each_type_once(read: Callable[[str], Printed]) -> PlainValidator:
    """The texts stay as they are written, once they are known to be readable."""

    def validate(value: object) -> tuple[str, ...]:
        texts = tuple(read_words(value))
        types = [read(text).type for text in texts]
        if twice := [each for each in types if types.count(each) > 1]:
            raise QuestionError(tr("{twice!r} is listed twice; keep one", twice=twice[0]))
        return texts

    return PlainValidator(validate)


def _printed(text: str) -> tuple[str, str | None, Any]:
    found = _PRINTED.fullmatch(plain_text(text)[:100])
    if not found:
        raise QuestionError(
            tr("expected a type with its change, such as 'fire +20' or 'water -30'; found {text}", text=shown(text))
        )
    return read_type(found["type"]), found["sign"] or found["x"], found["amount"]


TRAITS = (*TAGS, *TYPES, *CONDITIONS)
Traits = Annotated[Sequence[str], PlainValidator(words_read_by(read_trait)), Offers(TRAITS)]
Types = Annotated[Sequence[str], PlainValidator(words_read_by(read_type)), Offers(TYPES)]
