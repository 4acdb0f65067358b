"""From a question to the state in which its turn starts."""

import re

from tests.models.mtg.whole_boards.abilities import ABILITIES, ability_of
from tests.models.mtg.whole_boards.mana import points
from tests.models.mtg.whole_boards.state import COLORS, SIDES, WINDOWS, Cast, Given, Permanent, State

BASIC_LANDS = {"Plains": "W", "Island": "U", "Swamp": "B", "Mountain": "R", "Forest": "G"}


def starting_state(question):
    permanents, printed = [], []
    for side, key in enumerate(SIDES):
        for entry in map(_spelled_out, question[key]["battlefield"]):
            card = _as_printed(entry, side)
            permanents.append(_as_it_stands(card, entry))
            if "creature" in card.types:
                printed.append(card)
            for worn in entry.get("attached", []):
                controller = SIDES.index(worn.get("controller", key))
                permanents.append(_as_printed(worn, controller)._replace(host=card.id))
    return State(
        tuple(permanents),
        life=tuple(question[key]["life"] for key in SIDES),
        hands=_cards(question, "hand"),
        could_have=_cards(question, "could_have"),
        mana=tuple(mana_of(question[key]) for key in SIDES),
        given=_given(question.get("choices", {})),
        printed=tuple(printed),
    )


def mana_of(player, untapping=False):
    if "mana" in player:
        return points(player["mana"])
    lands = [entry for entry in map(_spelled_out, player["battlefield"]) if "land" in entry.get("types", [])]
    made = [re.findall(r"\{([WUBRGC])\}", land["text"]) for land in lands if untapping or not land.get("tapped")]
    return tuple(sorted(map("".join, made)))


def _spelled_out(entry):
    """The only short form here is a basic land's, such as "Forest tapped"."""
    if isinstance(entry, dict):
        return entry
    name, _, tapped = entry.partition(" ")
    text = f"{{T}}: Add {{{BASIC_LANDS[name]}}}."
    return {"name": name, "types": ["land", name.lower()], "text": text, "tapped": bool(tapped)}


def _cards(question, zone):
    return tuple(
        tuple(_as_printed(entry, side) for entry in question[key].get(zone, [])) for side, key in enumerate(SIDES)
    )


def _given(choices):
    attacks, blocks, casts = (choices.get(key, {}) for key in ("attacks", "blocks", "casts"))
    first = "blocks" if any(blocks.values()) else "attacks" if any(attacks.values()) else "main"
    return Given(
        attacks=tuple((name, bool(attacked)) for name, attacked in attacks.items()),
        blocks=tuple((name, frozenset(blocked)) for name, blocked in blocks.items()),
        casts=tuple(tuple(map(_cast, casts[key])) if key in casts else None for key in SIDES),
        open_windows=WINDOWS[WINDOWS.index(first) :],
    )


def _cast(entry):
    return Cast(**entry | {"targets": tuple(entry.get("targets", ()))})


def _as_printed(entry, side):
    lines = re.split(r"\n(?!•)", entry["text"].replace(entry["name"], "~")) if entry.get("text") else []
    cost = entry.get("cost", "")
    return Permanent(
        id=entry["name"],
        name=entry["name"],
        side=side,
        types=frozenset(entry.get("types", []) + (["creature"] if "power" in entry else [])),
        colors=frozenset(entry.get("colors", [color for letter, color in COLORS.items() if letter in cost])),
        power=entry.get("power", 0),
        toughness=entry.get("toughness", 0),
        abilities=tuple(map(ability_of, entry.get("keywords", []) + lines)),
        cost=cost,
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
        abilities=(*card.abilities, *(ABILITIES[word] for word in counters)),
        gains=tuple(ABILITIES[word] for word in entry.get("gains", [])),
    )
