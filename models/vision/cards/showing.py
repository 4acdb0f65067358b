"""One card, and how each of its abilities is read, for `cardproof card`."""

from collections.abc import Callable, Mapping
from typing import Any

from cardproof.models.vision.board.tabletop import reading_of
from cardproof.models.vision.cards.catalog import catalog_of
from cardproof.models.vision.cards.records import second_faces
from cardproof.models.vision.output.messages import NUMBER_NAMES, TERMS
from cardproof.models.vision.text import Ability, shields_in, split_abilities
from cardproof.models.vision.words import NO_NUMBER, NONE, NUMBERS
from cardproof.plugin.cards import CardFile
from cardproof.plugin.reading import QuestionError
from cardproof.plugin.writing import commas, tr

UNDERSTOOD, PARTLY_READ, UNREAD = "understood", "partly read", "unread"


def show_card(name: str, files: Callable[[], tuple[CardFile, ...]]) -> dict[str, Any]:
    card = catalog_of(files()).find(name)
    return {
        "name": card.name,
        "number": card.number,
        "type": card.type,
        **({"printed_as": card.printed_as} if card.printed_as != NONE else {}),
        "races": list(card.races),
        "skills": list(card.skills),
        **({"caster": card.caster} if card.caster else {}),
        **{each: card.numbers.get(each) for each in NUMBERS},
        **({"other_faces": faces} if (faces := [each.name for each in second_faces(card)]) else {}),
        "reading": [_line(each) for each in split_abilities(card.text).abilities],
    }


def card_heading(card: Mapping[str, Any]) -> list[str]:
    kind = [
        TERMS(card["type"]),
        *([TERMS(card["printed_as"])] if "printed_as" in card else []),
        *card["races"],
        *card["skills"],
    ]
    numbers = (f"{NUMBER_NAMES(each)} {NO_NUMBER if card[each] is None else card[each]}" for each in NUMBERS)
    return [f"{card['name']} (No.{card['number']})", commas(kind), commas(numbers)]


def _line(ability: Ability) -> dict[str, Any]:
    """Its `read_as` is what a question would write under `effect`, or under a card's `shields`."""
    line = {"ability": ability.number, "text": ability.text}
    if (shields := shields_in(ability.text)) and not any(each.get("unread") for each in shields):
        return line | {"read_as": _on_one_line({"shields": shields}), "status": UNDERSTOOD}
    try:
        reading = reading_of(ability.text)
    except QuestionError as error:
        return line | {"read_as": tr("nothing: {problem}", problem=error.problem), "status": UNREAD}
    read_as = tr("; unread: ").join((_on_one_line(reading.effect), *reading.unread))
    return line | {"read_as": read_as, "status": PARTLY_READ if reading.unread or shields else UNDERSTOOD}


def _on_one_line(value: object) -> str:
    import yaml  # only this command writes any

    return yaml.safe_dump(value, default_flow_style=True, allow_unicode=True, sort_keys=False, width=10**6).strip()
