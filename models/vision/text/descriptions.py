"""Descriptions of cards as alternatives (disjunctive normal form), and the selector keys that say them."""

from cardproof.models.vision.input.selectors import MOST_ALTERNATIVES
from cardproof.models.vision.text.passage import Passage
from cardproof.models.vision.text.reading import Form
from cardproof.plugin.writing import translatable

_ADDED_UP = ("races", "skills", "none_of")


def both(ones: list[Form], others: list[Form], words: Passage) -> list[Form]:
    """The alternatives that meet one of `ones` and one of `others`, which `words` say."""
    return at_most([_merged(one, other, words) for one in ones for other in others], words)


def as_well(alternatives: list[Form]) -> Form:
    """One of them, said by a double negative, so that it can stand beside another value for the same key."""
    return {"none_of": [{"none_of": alternatives}]}


def at_most(alternatives: list[Form], words: Passage) -> list[Form]:
    if len(alternatives) > MOST_ALTERNATIVES:
        raise words.error(
            translatable("{words} at character {place} gives the bracket more than {most} alternatives; remove some"),
            most=MOST_ALTERNATIVES,
        )
    return alternatives


def factored(alternatives: list[Form]) -> Form:
    """One description: the keys that all share, and `any_of` the rest."""
    first, *others = alternatives
    shared = {key: value for key, value in first.items() if all(other.get(key) == value for other in others)}
    rests: list[Form] = []
    for each in alternatives:
        if (rest := {key: value for key, value in each.items() if key not in shared}) not in rests:
            rests.append(rest)
    if all(rests):
        return {**shared, "any_of": rests}
    # One alternative takes in the others, unless they lie in other zones or are players.
    apart = [rest for rest in rests if rest.get("zone", "field") != "field" or rest.get("type") == "player"]
    return {**shared, "any_of": [{"zone": "field"}, *apart]} if apart else shared


def alternatives_of(selector: Form) -> list[Form]:
    shared = {key: value for key, value in selector.items() if key != "any_of"}
    return [shared | each | _added_up(shared, each) for each in selector.get("any_of", [{}])]


def _added_up(one: Form, other: Form) -> Form:
    return {key: [*one[key], *other[key]] for key in _ADDED_UP if key in one and key in other}


def _merged(one: Form, other: Form, words: Passage) -> Form:
    merged = dict(one)
    for key, value in other.items():
        if key in _ADDED_UP:
            merged[key] = [*one.get(key, ()), *(each for each in value if each not in one.get(key, ()))]
        elif merged.setdefault(key, value) != value:
            raise words.error(
                translatable("{words} at character {place} gives the bracket a second {key}; keep one"), key=key
            )
    return merged
