"""The words of an instant or sorcery, as they stand for each way to cast it."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import combinations, combinations_with_replacement

from cardproof.models.mtg.text.bodies import MODE_NAME, SETTLED
from cardproof.models.mtg.text.sentences import sentences_of
from cardproof.models.mtg.text.terms import Terms
from cardproof.models.mtg.text.ways import Way, both
from cardproof.models.mtg.text.words import listed
from cardproof.plugin.writing import listing

MOST_AIMED_AT = 4
MOST_MODES = 5
"""Of a spell that may have several at once."""

_HOW_MANY = {
    "choose one": (1,),
    "choose one or both": (1, 2),
    "choose one or more": range(1, MOST_MODES + 1),
    "choose two": (2,),
    "choose three": (3,),
}
_REPEATS = ". you may choose the same mode more than once"
_HOW_MANY_TARGETS = re.compile(
    r"\b(X|[Aa]ny number of) target (?:(creatures)\b(?!,| cards)|(?![\w' ]*(cards|players|opponents|spells)))"
)
_CONTROLLED = re.compile(r"(?<=[Ii]f )you (?:revealed an? \w+ card or )?controlled (an? [\w ]+?) as you cast ~")
_SPREE = re.compile(r"\+ ((?:\{\w+\})+) — (.*)")
_GIFTS = {
    "a card": "Each opponent draws a card.",
    "a food": "Each opponent creates a Food token.",
    "a treasure": "Each opponent creates a Treasure token.",
    "a tapped fish": "Each opponent creates a tapped 1/1 blue Fish creature token.",
}
"""702.174"""
_FROM_A_HAND = {
    "~ was cast from (a graveyard|exile|anywhere other than your hand)": False,
    r"(~'s|its) (madness|prowl|surge|spectacle) cost was paid|~ was foretold": False,
    "~ was cast from your hand|you cast ~ from your hand": True,
}
_OPTIONS = {
    "kicker": ("kicked", "~ was kicked", "~ wasn't kicked"),
    "bargain": ("bargained", "~ was bargained", "~ wasn't bargained"),
    "gift": ("with the gift", "the gift was promised", "the gift wasn't promised"),
}
_STANDS_ALONE = re.compile(r"(then )?(if (?!you do|they do|it|that)|draw |scry |you gain )", re.IGNORECASE)


def ways_to_read(lines: Sequence[str], terms: Terms) -> Iterator[Way]:
    """The lines are those of its effect."""
    for way in (each for whole in _with_options(lines, terms) for each in _as_it_is_cast(whole)):
        for modal in _with_modes(way, terms):
            yield from _with_numbers_of_targets(modal, terms)


def _as_it_is_cast(way: Way) -> Iterator[Way]:
    """What was so as it was cast is a limit on each of two ways."""
    found = _CONTROLLED.search(" ".join(way.paragraphs))
    if not found:
        yield way
        return
    for holds, limit in ((False, f"you don't control {found[1]}"), (True, f"you control {found[1]}")):
        paragraphs = tuple(_settled(each, {re.escape(found[0]): holds}) for each in way.paragraphs)
        yield both(replace(way, paragraphs=paragraphs), Way(f"with {found[1]}" * holds, limits=(f"only if {limit}",)))


def _with_numbers_of_targets(way: Way, terms: Terms) -> Iterator[Way]:
    """A way for each number up to `MOST_AIMED_AT`, and one for more that is not played."""
    text, strive = "\n".join(way.paragraphs), terms.options.get("strive", Way()).extra_mana
    found = [*_HOW_MANY_TARGETS.finditer(text)]
    if len(found) != 1 or "•" in text or re.search("divided|istribute|X is", text):
        yield replace(way, paragraphs=(*way.paragraphs, *["Strive"] * bool(strive)))
        return
    is_x, more = found[0][1] == "X", MOST_AIMED_AT + 1
    for number in range(0 if is_x else 1, more):
        words = "up to one" if number == 1 and not is_x else listed("NUMBER")[number]
        price = Way(f"on {words}" * (is_x or number > 1), extra_mana=strive * (number - 1))
        aimed = replace(way, paragraphs=(text[: found[0].start()] + words + text[found[0].end(1) :],))
        yield both(aimed, replace(price, limits=(f"only if X is {number}",) * is_x))
    enough = f"only if there are {more} or more {'creatures' if found[0][2] else 'permanents'}"
    price = Way("on more", extra_mana=f"{{{more}}}" if is_x else strive * MOST_AIMED_AT)
    terms.unplayed.append((f"More than {MOST_AIMED_AT} targets", replace(price, limits=(enough,) * (not is_x))))


def _with_options(lines: Sequence[str], terms: Terms) -> Iterator[Way]:
    """Each has a paragraph for each line."""
    prices = {name: each for name, each in terms.options.items() if name in _OPTIONS}
    if "bargain" in prices:
        prices["bargain"] = Way(costs=("sacrifice an artifact, an enchantment, or a token",))
    if terms.gift:
        prices["gift"] = Way(paragraphs=(_GIFTS.get(terms.gift.lower(), f"Gift {terms.gift}") + "\n",))
    for number in range(len(prices) + 1):
        for paid in combinations(prices, number):
            facts = dict(_FROM_A_HAND)
            for name in prices:
                facts |= {_OPTIONS[name][1]: name in paid, _OPTIONS[name][2]: name not in paid}
            way = Way(paragraphs=tuple(_settled(re.sub(r"[\[\]]", "", each), facts) for each in lines))
            for name in paid:
                way = both(replace(prices[name], name=_OPTIONS[name][0]), way)
            yield way
    if price := terms.options.get("overload"):
        overloaded = (re.sub(r"\b[Tt]arget\b", "each", each) for each in lines)
        yield Way("overloaded", (*overloaded,), price.extra_mana, costs=price.costs)
    if price := terms.options.get("cleave"):
        yield Way(
            "cleaved", tuple(re.sub(r" ?\[.*?\]", "", each) for each in lines), price.extra_mana, costs=price.costs
        )


def _settled(line: str, facts: Mapping[str, bool]) -> str:
    """Without the sentences that do not apply, whose targets are not chosen either (601.2c)."""
    for words, holds in facts.items():
        if holds:
            line = re.sub(rf"(?<=\b[Ii]f )(?:{words})(?=[,.])", SETTLED, line)
        elif "•" not in line and re.search(words, line):
            sentences = sentences_of(line)
            fails = [
                bool(re.match(rf"(?i:then )?[Ii]f (?:{words}), |.* instead if (?:{words})$", it)) for it in sentences
            ]
            later = (each for each, is_after in zip(sentences[1:], fails, strict=False) if is_after)
            if all(map(_STANDS_ALONE.match, later)):
                line = " ".join(f"{each}." for each, is_out in zip(sentences, fails, strict=True) if not is_out)
    return line


def _with_modes(way: Way, terms: Terms) -> Iterator[Way]:
    """Its lines run on, but each mode is a paragraph, since it never speaks of another."""
    lines = way.paragraphs
    priced = [found for each in lines if (found := _SPREE.fullmatch(each))]
    if "spree" in terms.options and 0 < len(priced) == len(lines) <= MOST_MODES:
        modes = [Way(paragraphs=(each[2],), extra_mana=each[1]) for each in priced]
        yield from (
            both(replace(way, paragraphs=()), each) for each in _combined(modes, _HOW_MANY["choose one or more"])
        )
        return
    place = next((place for place, each in enumerate(lines) if "•" in each), None)
    if place is None:
        yield replace(way, paragraphs=(_run_on(lines),))
        return
    before, after = replace(way, paragraphs=(_run_on(lines[:place]),)), Way(paragraphs=(_run_on(lines[place + 1 :]),))
    for each in _modal(lines[place], terms):
        yield both(both(before, each), after)


def _run_on(lines: Sequence[str]) -> str:
    return " ".join(each if each.endswith((".", '"', "\n")) else f"{each}." for each in lines if each)


def _modal(line: str, terms: Terms) -> Iterator[Way]:
    head, *options = (each.strip() for each in line.split("•"))
    head = head.lower().rstrip(" —.")
    numbers, repeats = _HOW_MANY.get(head.removesuffix(_REPEATS)), head.endswith(_REPEATS)
    if numbers is None or (len(options) > MOST_MODES and (numbers != (1,) or terms.options)):
        yield Way(paragraphs=(line,))
        return
    modes = [Way(paragraphs=(MODE_NAME.sub("", each),)) for each in options]
    if 1 in numbers:
        yield Way(paragraphs=(" • ".join(("Choose one —", *options)),))
    yield from _combined(modes, [each for each in numbers if each > 1], terms.options.get("escalate"), repeats=repeats)
    if price := terms.options.get("entwine"):
        (whole,) = _combined(modes, [len(modes)])
        yield replace(both(price, whole), name="entwined")


def _combined(
    modes: Sequence[Way], numbers: Sequence[int], each_more: Way | None = None, *, repeats: bool = False
) -> Iterator[Way]:
    for number in numbers:
        for places in (combinations_with_replacement if repeats else combinations)(range(len(modes)), number):
            way = Way(f"mode{'s' * (number > 1)} {listing(each + 1 for each in places)}")
            for part in (*(modes[each] for each in places), *[each_more or Way()] * (number - 1)):
                way = both(way, part)
            yield way
