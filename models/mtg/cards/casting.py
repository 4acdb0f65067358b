"""Each card of some files as an attacker and as a blocker, for `diff --cards`."""

from collections.abc import Iterator, Sequence

from cardproof.models.mtg.cards.as_keys import keys_for, settings_of
from cardproof.models.mtg.cards.catalog import Catalog, catalog_of
from cardproof.models.mtg.cards.drafts import Draft, draft_of
from cardproof.models.mtg.cards.reading import has_no_bearing
from cardproof.models.mtg.input.qualities import known_types, protected_quality, singular
from cardproof.models.mtg.input.scenario import Creature
from cardproof.models.mtg.keywords import needs_a_table
from cardproof.plugin.cards import CardFile, Casting, RealCard
from cardproof.plugin.reading import QuestionError
from cardproof.plugin.searching import check_deadline

_OF_THE_BOARD = ("name", "attacks", "blocks", "blocked", "band", "commander_damage")


def real_cards(files: Sequence[CardFile]) -> Iterator[RealCard]:
    catalog = catalog_of(tuple(files))
    for name in catalog.names():
        check_deadline()
        try:
            yield _as_a_creature(name, catalog)
        except QuestionError:  # it is no creature, or the game decides its size
            yield RealCard(name)


def _as_a_creature(name: str, catalog: Catalog) -> RealCard:
    draft = draft_of(Creature(card=name), lambda: catalog, must_fight=True)
    said = [settings_of(each) for each in draft.text.abilities if not has_no_bearing(each)]
    settings = [("keywords", each) for each in draft.text.keywords]
    settings += [setting for each in said if all(each) for setting in filter(None, each)]
    plain = [(key, value) for key, value in settings if key != "keywords" or not needs_a_table(value)]
    keys = Creature.read({**draft.size, "colors": draft.colors, "types": draft.types, **keys_for(plain)}).model_dump()
    qualities = map(singular, filter(None, map(protected_quality, keys.get("keywords", ()))))
    types = [each for each in qualities if each in known_types() and each != "creature"]
    castings = [
        Casting(
            printed={(own, 0): keys},
            blank={(own, 0): draft.size},
            named={(own, 0): {"card": name}},
            keeps=_OF_THE_BOARD,
            foils={(other, 0): {"types": types}} if types else {},
        )
        for own, other in (("attackers", "blockers"), ("blockers", "attackers"))
        if _has_its_size(draft)
    ]
    # Text that works only on another creature, before combat or for mana may still bring a changed rule into play.
    is_read = all(map(all, said)) and plain == settings and not draft.is_vague
    return RealCard(name, castings, is_read and bool(castings))


def _has_its_size(draft: Draft) -> bool:
    """A * counts as 0, which is not what the card is."""
    return draft.match is not None and "*" not in f"{draft.match.face.power}{draft.match.face.toughness}"
