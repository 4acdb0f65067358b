"""A way to cast a card, still in words, and the ways that a discount or convoke opens."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import product

from cardproof.models.mtg.input.mana import COLOR_OF, mana_value

FREE = "{0}"
MOST_TAPPED = 5
"""The mana value up to which convoke is played. A dearer spell has too many ways to be paid for."""
MOST_SAVED = 12
"""The generic mana up to which a discount is played."""


@dataclass(frozen=True)
class Way:
    name: str = ""
    paragraphs: tuple[str, ...] = ()
    mana: str | None = None
    extra_mana: str = ""
    costs: tuple[str, ...] = ()
    limits: tuple[str, ...] = ()
    at_any_time: bool = False
    aimed_at: str = ""
    """What its target has to be as it is cast."""


def both(first: Way, second: Way) -> Way:
    return Way(
        ", ".join(filter(None, (first.name, second.name))),
        first.paragraphs + second.paragraphs,
        first.mana or second.mana,
        first.extra_mana + second.extra_mana,
        first.costs + second.costs,
        first.limits + second.limits,
    )


def generic_in(cost: str) -> int:
    return sum(map(int, re.findall(r"\{(\d+)\}", cost)))


def with_generic(cost: str, generic: int) -> str:
    """In place of its own generic mana."""
    return f"{{{generic}}}" * (generic > 0) + re.sub(r"\{\d+\}", "", cost) or FREE


def discounted(way: Way, cost: str, by: int, how: str, words: str) -> Iterator[Way]:
    """Of "costs {`by`} less to cast", where `how` is "if", "if it targets" or "for each", and the words follow that."""
    generic = generic_in(cost)

    def cheaper(times: int, *limits: str) -> Way:
        saved = min(times * by, generic)
        return both(way, Way(f"for {{{saved}}} less", mana=with_generic(cost, generic - saved), limits=limits))

    yield way
    if how == "if it targets":
        yield replace(cheaper(1), aimed_at=words)
    elif how == "if":
        yield cheaper(1, f"only if {words}")
    else:
        counts = (times for times in range(1, generic + 1) if (times - 1) * by < generic)
        yield from (cheaper(times, f"only if the number of {words} is {times} or more") for times in counts)


def convoked(way: Way, cost: str) -> Iterator[Way]:
    """702.51: each creature pays for one mana, of its colour or generic."""
    due = {letter: cost.count(letter) for letter in COLOR_OF if letter in cost} | {"": generic_in(cost)}
    for numbers in product(*(range(each + 1) for each in due.values())):
        tapped = dict(zip(due, numbers, strict=True))
        paid, left = _as_a_cost(tapped), _as_a_cost({kind: due[kind] - tapped[kind] for kind in due})
        costs = (f"tap {n} untapped {COLOR_OF.get(kind, '')} creatures you control" for kind, n in tapped.items() if n)
        yield both(way, Way(f"convoking {paid}", mana=left, costs=(*costs,))) if mana_value(paid) else way


def convoked_at_best(cost: str) -> Iterator[Way]:
    """The least that it could cost with each number of creatures, whatever their colours."""
    value = min(mana_value(cost), MOST_SAVED)
    for number in range(min(1, value), value + 1):
        limits = (f"only if you control {number} or more creatures",) * bool(number)
        yield Way("convoke", mana=with_generic("", value - number), limits=limits)


def _as_a_cost(numbers: dict[str, int]) -> str:
    """By letter, with "" for generic mana."""
    return with_generic("".join(f"{{{kind}}}" * number for kind, number in numbers.items() if kind), numbers[""])
