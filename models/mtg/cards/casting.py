"""Each card of some files as an attacker and as a blocker, for `diff --cards`."""

from collections.abc import Iterator, Sequence

from cardproof.models.mtg.cards.catalog import Catalog, catalog_of
from cardproof.models.mtg.cards.granting import Draft, grant
from cardproof.models.mtg.cards.oracle.abilities import AWAY_FROM_THE_FIGHT, ITSELF
from cardproof.models.mtg.cards.oracle.framing import effects_of
from cardproof.models.mtg.cards.printed import Printed, printed_for
from cardproof.models.mtg.input.qualities import known_types, protected_quality, singular
from cardproof.models.mtg.input.scenario import Creature
from cardproof.models.mtg.words import ATTACKER, DEFENDER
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
    creature = Creature(card=name)
    printed = printed_for(creature, catalog)
    sides = ((ATTACKER, "attackers", "blockers"), (DEFENDER, "blockers", "attackers"))
    castings = []
    for side, own, other in sides:
        grant([draft := Draft(creature, side, (own, 0), printed, dict(printed.keys))])
        keys = Creature.read(draft.keys).model_dump()
        qualities = map(singular, filter(None, map(protected_quality, keys.get("keywords", ()))))
        types = [each for each in qualities if each in known_types() and each != "creature"]
        casting = Casting(
            printed={(own, 0): keys},
            blank={(own, 0): {size: keys[size] for size in ("power", "toughness")}},
            named={(own, 0): {"card": name}},
            keeps=_OF_THE_BOARD,
            foils={(other, 0): {"types": types}} if types else {},
        )
        castings.append(casting)
    return RealCard(name, castings, _is_read(printed))


def _is_read(printed: Printed) -> bool:
    """Text that works only on another creature, before combat or for mana may still bring a changed rule into play."""
    effects = (effect for ability in printed.others for effect in effects_of(ability))
    is_idle = all(each.kind in AWAY_FROM_THE_FIGHT for each in effects) and not any(
        each.sets_size for each in printed.others
    )
    return is_idle and not printed.doubt_on_colors and all(each.who == ITSELF for each, _ in printed.settings)
