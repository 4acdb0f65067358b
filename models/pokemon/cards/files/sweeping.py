"""The cards that a question with `each` is about: those that could be where `$card` is."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from operator import attrgetter

from cardproof.models.pokemon.cards.files.catalog import Catalog, catalog_of
from cardproof.models.pokemon.cards.files.records import Card
from cardproof.models.pokemon.cards.files.spelling import without_finish
from cardproof.models.pokemon.words import ATTACKER
from cardproof.plugin.cards import CardFile, Sweep, SweptCard
from cardproof.plugin.reading import Path, QuestionError, copies_on, folded

_IN_PLAY = ("active", "bench", "card")
_ATTACKING = "attacking"
_PILES = ("attached", "hand", "discard")
_GOES_IN: dict[str, Callable[[Card], bool]] = {
    **dict.fromkeys(_IN_PLAY, attrgetter("is_pokemon")),
    _ATTACKING: lambda card: bool(card.attacks) or folded(card.supertype) == "pokemon",  # a Fossil is no attacker
    "attached": attrgetter("can_be_attached"),
    "stadium": lambda card: "stadium" in map(folded, card.subtypes),
}


def swept_cards(sweep: Sweep, files: Callable[[], tuple[CardFile, ...]]) -> Iterator[SweptCard]:
    """Printings that play alike count once. A card that is not found stays, so that its error is its answer."""
    keys = {_key_at(place) for place in sweep.places}
    wants_pokemon = not keys.isdisjoint(_IN_PLAY)
    if any(place[:2] == (ATTACKER, "active") and _key_at(place) in _IN_PLAY for place in sweep.places):
        keys.add(_ATTACKING)
    has_counts = not sweep.is_filtered and any(copies_on(each)[0] > 1 or each.startswith("1") for each in sweep.texts)
    is_a_deck = sweep.is_a_deck_list or (wants_pokemon and has_counts)  # in a pile, the count may be what is asked
    catalog = None
    if not keys.isdisjoint((*_GOES_IN, *_PILES)):
        with suppress(QuestionError):
            catalog = catalog_of(files())
    seen: set[Card] = set()
    for heading, text in zip(sweep.headings, sweep.texts, strict=True):
        if wants_pokemon and heading.startswith(("trainer", "energ")):
            continue
        if is_a_deck:
            text = without_finish(copies_on(text)[1])
        text, card = _found(catalog, text, is_a_deck) if catalog else (text, None)
        if card and (is_a_deck or sweep.is_filtered):
            if (is_a_deck and card in seen) or not _suits(card, keys):
                continue
            seen.add(card)
        yield SweptCard(text, card.name if card and "name" not in keys else text)


def _found(catalog: Catalog, text: str, is_a_deck: bool) -> tuple[str, Card | None]:
    try:
        text = catalog.name_for_want_of_codes(text) if is_a_deck else text
        return text, catalog.find(text)
    except QuestionError:
        return text, None


def _suits(card: Card, keys: set[str]) -> bool:
    return all(goes_in(card) for key, goes_in in _GOES_IN.items() if key in keys)


def _key_at(place: Path) -> str:
    return next((key for key in reversed(place) if isinstance(key, str)), "")
