"""What creatures from cards are called, and the other ways in which a block may point at them."""

from collections import Counter
from collections.abc import Sequence

from cardproof.models.mtg.cards.catalog import as_typed
from cardproof.models.mtg.cards.granting import Draft
from cardproof.models.mtg.words import ATTACKER
from cardproof.plugin.reading import ANY


def name_after_cards(drafts: Sequence[Draft], reserved: Sequence[str]) -> list[str]:
    """A second copy of a card is "Grizzly Bears 2". Returns warnings."""
    taken = {*reserved, *(each.creature.name for each in drafts)}
    copies: Counter[str] = Counter()
    renamed: dict[str, list[str]] = {}
    aliases: dict[str, str] = {}
    for draft in drafts:
        if draft.printed and not draft.creature.name:
            card = name = draft.printed.name
            while name in taken:
                copies[card] += 1
                name = f"{card} {copies[card] + 1}"
            taken.add(name)
            draft.keys["name"] = name
            if name != card and "count" not in draft.creature.model_fields_set:
                renamed.setdefault(card, []).append(name)
            by_place = f"{'A' if draft.side == ATTACKER else 'B'}{draft.path[1] + 1}"
            for alias in (name, by_place, str(draft.creature.card)):
                aliases.setdefault(as_typed(alias), name)
    for given in (*reserved, *(each.creature.name for each in drafts if each.creature.name)):
        aliases.pop(as_typed(given), None)
    for draft in drafts:
        _point_at(draft, aliases)
    return [
        f"The name {card} is taken, so the next is called {', then '.join(names)}." for card, names in renamed.items()
    ]


def _point_at(draft: Draft, aliases: dict[str, str]) -> None:
    def meant(text: str) -> list[str]:
        if as_typed(text) in aliases:
            return [aliases[as_typed(text)]]
        parts = text.split(" and ")
        return (
            [aliases[as_typed(each)] for each in parts] if all(as_typed(each) in aliases for each in parts) else [text]
        )

    blocks, change = draft.creature.blocks, draft.creature.after_first_strike
    if blocks and blocks != ANY:
        draft.keys["blocks"] = [name for text in blocks for name in meant(text)]
    if change and change.if_dies and as_typed(change.if_dies) in aliases:
        draft.keys["after_first_strike"] = change.stated() | {"if_dies": aliases[as_typed(change.if_dies)]}
