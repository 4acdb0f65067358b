"""From a question to the state in which its turn starts. Each line of text is looked up, never parsed."""

import re

from tests.models.mtg.whole_boards.abilities import ABILITIES
from tests.models.mtg.whole_boards.state import SIDES, Permanent, State


def starting_state(question):
    permanents, printed = [], []
    for side, key in enumerate(SIDES):
        for entry in question[key]["battlefield"]:
            if isinstance(entry, str):  # A basic land.
                permanents.append(Permanent(f"{key}'s {entry}", entry, side, frozenset({"land", entry.lower()})))
                continue
            card = _as_printed(entry, side)
            permanents.append(_as_it_stands(card, entry))
            if "creature" in card.types:
                printed.append(card)
            for worn in entry.get("attached", []):
                controller = SIDES.index(worn.get("controller", key))
                permanents.append(_as_printed(worn, controller)._replace(host=card.id))
    life = tuple(question[key]["life"] for key in SIDES)
    return State(tuple(permanents), life, printed=tuple(printed))


def _as_printed(entry, side):
    lines = re.split(r"\n(?!•)", entry["text"]) if "text" in entry else []
    return Permanent(
        id=entry["name"],
        name=entry["name"],
        side=side,
        types=frozenset(entry.get("types", []) + (["creature"] if "power" in entry else [])),
        colors=frozenset(entry.get("colors", [])),
        power=entry.get("power", 0),
        toughness=entry.get("toughness", 0),
        abilities=tuple(ABILITIES[text] for text in entry.get("keywords", []) + lines),
        token=entry.get("token", False),
    )


def _as_it_stands(card, entry):
    counters = dict(entry.get("counters", {}))
    plus, minus = counters.pop("+1/+1", 0), counters.pop("-1/-1", 0)
    return card._replace(
        tapped=entry.get("tapped", False),
        summoning_sick=entry.get("summoning_sick", False),
        plus_counters=plus,
        minus_counters=minus,
        gets=tuple(map(int, entry.get("gets", "+0/+0").split("/"))),
        gains=tuple(ABILITIES[word] for word in [*counters, *entry.get("gains", [])]),
    )
