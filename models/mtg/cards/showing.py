"""One card by itself, for `cardproof card`."""

import re
from collections.abc import Callable
from typing import Any

from cardproof.models.mtg.cards.abilities import Text
from cardproof.models.mtg.cards.catalog import Catalog, catalog_of
from cardproof.models.mtg.cards.faces import Face
from cardproof.models.mtg.cards.lands import basic_land
from cardproof.models.mtg.cards.printed import face_for
from cardproof.models.mtg.cards.reading import reading_of
from cardproof.models.mtg.input.scenario import Permanent
from cardproof.models.mtg.table import Card
from cardproof.models.mtg.words import ATTACKER
from cardproof.plugin.cards import CardFile


def shown_card(name: str, files: Callable[[], tuple[CardFile, ...]]) -> dict[str, Any]:
    def catalog() -> Catalog:
        return catalog_of(files())

    # A size tells tokens of one name apart: Spirit (1/1).
    entry, land = Permanent.read(name if re.search(r"\(\d+/\d+\)$", name) else {"card": name}), basic_land(name)
    match = land or catalog().find(entry.card or name, sized=False)[0]
    warnings: list[str] = []
    if not match.face.is_spell:
        match, warnings = face_for(entry, catalog, must_fight=False)
    face, others = match.face, [] if land else catalog().other_faces(match)
    printed = {"cost": face.cost, "power": face.power, "toughness": face.toughness, "loyalty": face.loyalty}
    return {
        "name": match.name,
        "type_line": face.type_line,
        **{key: value for key, value in printed.items() if value},
        "reading": _reading(face),
        "other_faces": list(dict.fromkeys(each.face.name for each in others)),
        "warnings": warnings,
    }


def _reading(face: Face) -> list[dict[str, str]]:
    if face.is_spell:
        text = Text.in_a_hand(face.text, face.name, face.type_line, face.cost or "")
    else:
        text = Text.of(face.text, face.name, face.type_line)
    return reading_of(Card(face.name, face.name, ATTACKER, frozenset(), text.keywords, text.abilities))
