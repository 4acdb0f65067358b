"""A combat with its cards' values filled in."""

from collections.abc import Callable, Iterator

from cardproof.models.mtg.cards.catalog import Catalog, catalog_of
from cardproof.models.mtg.cards.granting import Draft, grant
from cardproof.models.mtg.cards.naming import name_after_cards
from cardproof.models.mtg.cards.printed import printed_for
from cardproof.models.mtg.cards.unread.leaving_out import left_out
from cardproof.models.mtg.input.scenario import Combat, Creature
from cardproof.models.mtg.input.short_form import HOW_TO_WRITE
from cardproof.models.mtg.words import ATTACKER, DEFENDER
from cardproof.plugin.cards import CardFile, LookedUp
from cardproof.plugin.reading import QuestionError, at, shown


def filled_in(combat: Combat, files: Callable[[], tuple[CardFile, ...]]) -> LookedUp[Combat]:
    catalog = catalog_of(_card_files(combat, files))
    drafts = list(_drafts(combat, catalog))
    warnings = [warning for each in drafts for warning in _warnings(each, catalog)]
    warnings += name_after_cards(drafts, [each.name for each in combat.planeswalkers])
    warnings += grant(drafts)
    sides: dict[str, list[Creature]] = {"attackers": [], "blockers": []}
    for draft in drafts:
        with at(*draft.path):
            sides[draft.path[0]].append(Creature.read(draft.keys))
    unread, omissions = left_out(drafts, combat)
    return LookedUp(combat.model_copy(update=sides), unread, list(dict.fromkeys(warnings)), omissions)


def _creatures(combat: Combat) -> Iterator[tuple[Creature, str, tuple[str, int]]]:
    for key, side, creatures in (("attackers", ATTACKER, combat.attackers), ("blockers", DEFENDER, combat.blockers)):
        for place, creature in enumerate(creatures):
            yield creature, side, (key, place)


def _card_files(combat: Combat, files: Callable[[], tuple[CardFile, ...]]) -> tuple[CardFile, ...]:
    try:
        return files()
    except QuestionError as error:
        creature, _, path = next(each for each in _creatures(combat) if each[0].card)
        if creature.power is not None:
            raise QuestionError(error.problem, (*path, "card")) from None
        # It may be a short form whose size was forgotten.
        raise QuestionError(
            f"{shown(creature.card)} has no power and toughness, so it is taken as a card's name; {error.problem}. "
            f"If it is no card, {HOW_TO_WRITE}",
            path,
        ) from None


def _drafts(combat: Combat, catalog: Catalog) -> Iterator[Draft]:
    for creature, side, path in _creatures(combat):
        with at(*path, "card"):
            printed = printed_for(creature, catalog) if creature.card else None
        yield Draft(creature, side, path, printed, (printed.keys if printed else {}) | creature.stated())


def _warnings(draft: Draft, catalog: Catalog) -> Iterator[str]:
    if draft.printed:
        yield from draft.printed.warnings
    elif (name := draft.creature.name) and catalog.has_creature(name):
        yield f"{name} is only a name here, and its card was not read; for that, give 'card' or write '{name} (P/T)'."
