"""A card, and how each line of its text is read: for `cardproof card`, and for an answer's `reading`."""

from collections.abc import Callable, Mapping
from typing import Any

from cardproof.models.duelmasters.board import Zones
from cardproof.models.duelmasters.cards.catalog import catalog_of
from cardproof.models.duelmasters.output.messages import TERMS
from cardproof.models.duelmasters.output.readings import read_as
from cardproof.models.duelmasters.printed import About, Line
from cardproof.plugin.cards import CardFile
from cardproof.plugin.writing import commas, tr

UNDERSTOOD, PARTLY_READ, NO_BEARING, UNREAD = "understood", "partly read", "no bearing", "unread"


def show_card(name: str, files: Callable[[], tuple[CardFile, ...]]) -> dict[str, Any]:
    card = catalog_of(files()).find(name)
    return {
        "name": card.name,
        "numbers": list(card.numbers),
        "type": card.type,
        "evolution": card.is_evolution,
        "races": list(card.races),
        "civilizations": list(card.civilizations),
        "cost": card.cost,
        "power": card.power,
        "reading": list(map(_line, card.lines)),
    }


def card_heading(card: Mapping[str, Any]) -> list[str]:
    kind = [tr("evolution {type}", type=card["type"]) if card["evolution"] else TERMS(card["type"]), *card["races"]]
    numbers = [tr("cost {number}", number=card["cost"])] * (card["cost"] is not None)
    numbers += [tr("power {number}", number=card["power"])] * (card["power"] is not None)
    name = f"{card['name']} ({', '.join(card['numbers'])})" if card["numbers"] else card["name"]
    return [name, commas(kind), commas([*map(TERMS, card["civilizations"]), *numbers])]


def reading(board: Zones) -> dict[str, Any] | None:
    return {name: list(map(_line, card.lines)) for name, card in board.printed.items()} or None


def _line(line: Line) -> dict[str, str]:
    """A line about power is left as of no bearing, though an answer lists it where other text asks about power."""
    is_in_doubt = any(each.about is not About.TRAITS for each in line.doubts)
    if line.ability:
        status = PARTLY_READ if is_in_doubt else UNDERSTOOD
        return {"text": line.text, "read_as": str(read_as(line.ability)), "status": status}
    return {"text": line.text, "read_as": line.text, "status": UNREAD if is_in_doubt else NO_BEARING}
