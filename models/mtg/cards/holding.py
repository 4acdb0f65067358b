"""All the cards that a player holds, or could have."""

from collections.abc import Callable, Iterator, Sequence
from typing import TypeAlias

from cardproof.models.mtg.cards.catalog import Catalog
from cardproof.models.mtg.cards.drafts import Draft
from cardproof.models.mtg.cards.hands import in_a_hand
from cardproof.models.mtg.cards.naming import Copy
from cardproof.models.mtg.input.mana import mana_value
from cardproof.models.mtg.input.scenario import Permanent, Player
from cardproof.models.mtg.table import Pool
from cardproof.plugin.cards import CardFilter
from cardproof.plugin.reading import Path, at
from cardproof.plugin.searching import check_deadline
from cardproof.plugin.writing import tr

COULD_HAVE = "could_have"

CatalogFor: TypeAlias = Callable[[Permanent | None], Callable[[], Catalog]]


def held_by(
    side: str, player: Player, pool: Pool, permanents: Sequence[Copy], catalog_for: CatalogFor
) -> Iterator[Copy]:
    """A player has only one of the cards that it could have, so each of those counts once."""
    for path, draft in _listed(side, player, "hand", catalog_for):
        yield from (Copy(draft, side, path) for _ in range(draft.entry.count))
    seen = set()
    for path, draft in _listed(side, player, COULD_HAVE, catalog_for):
        keys = {key: value for key, value in draft.entry.stated().items() if key not in ("card", "count")}
        if (card := (draft.match and draft.match.face.name, repr(keys))) not in seen:
            seen.add(card)
            yield Copy(draft, side, path)
    if isinstance(player.could_have, CardFilter):
        # Imported here, so that a board with no filter never pays for it.
        from cardproof.models.mtg.cards.could_have import fitting

        with at(side, COULD_HAVE):
            drafts = fitting(player.could_have, side, catalog_for(None)(), pool.at_most, permanents)
        yield from (Copy(each, side, (side, COULD_HAVE)) for each in drafts)


def about_the_held(side: str, player: Player, held: Sequence[Copy], permanents: Sequence[Copy]) -> Iterator[str]:
    own = [each for each in held if each.side == side]
    yield from (warning for each in own for warning in each.draft.warnings)
    has_mana = player.mana is not None or any("land" in each.draft.types for each in permanents)
    fix = tr("list its lands, or give its 'mana'")
    if isinstance(player.could_have, CardFilter) and not any(COULD_HAVE in each.path for each in own):
        yield tr(
            "No card that fits the {side}'s 'could_have' can be cast with its mana; widen the filter, {fix}.",
            side=side,
            fix=fix,
        )
    elif not has_mana and any(mana_value(each.draft.cost or "") for each in own):
        yield tr("The {side} has no mana for the cards in its hand; {fix}.", side=side, fix=fix)


def _listed(side: str, player: Player, key: str, catalog_for: CatalogFor) -> Iterator[tuple[Path, Draft]]:
    for path, entry in player.entries(key):
        check_deadline()
        with at(side, key, *path):
            draft = in_a_hand(entry, side, catalog_for(entry))
        yield (side, key, *path), draft
