"""Which cards differ in nothing but their names, so that moves which only swap them are listed once."""

from collections.abc import Hashable
from dataclasses import replace

from cardproof.models.mtg.board import Battlefield


def likeness(board: Battlefield) -> dict[str, Hashable]:
    """Cards that fight different creatures, or are attached to different ones, are never alike."""
    table = board.table
    cards = {**table.permanents, **table.hands} if table else {}

    def printed(name: str) -> str | None:
        if not (card := cards.get(name)):
            return None
        lines = [each.line for each in card.abilities]
        return repr(
            (replace(card, name="", card="", host=None, abilities=()), lines, table and table.assumed.get(name))
        )

    def entry(name: str) -> str:
        stated = board.permanents.get(name, ())
        return repr({key: value for key, value in stated if key not in ("name", "card", "attached")})

    def ties(name: str) -> Hashable:
        attached = sorted(str(printed(each.name)) for each in cards.values() if each.host == name)
        host = cards[name].host if name in cards else None
        return name in board.attackers, *board.written_blockers.get(name, ()), host, *attached

    return {name: (printed(name), entry(name), ties(name)) for name in (*board.permanents, *cards)}
