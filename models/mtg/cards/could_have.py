"""The cards of a filter that a player could have, and could pay for."""

import re
from collections.abc import Iterator, Sequence

from cardproof.models.mtg.abilities.mana import Mana, can_pay
from cardproof.models.mtg.cards.catalog import Catalog
from cardproof.models.mtg.cards.drafts import Draft
from cardproof.models.mtg.cards.faces import FLASH
from cardproof.models.mtg.cards.hands import in_a_hand
from cardproof.models.mtg.cards.naming import Copy
from cardproof.models.mtg.input.scenario import MOST_POSSIBLE, Permanent
from cardproof.models.mtg.language.abilities import Spell
from cardproof.plugin.cards import CardFilter
from cardproof.plugin.reading import QuestionError
from cardproof.plugin.searching import check_deadline
from cardproof.plugin.writing import tr

_CAST_AROUND_COMBAT = frozenset(("instant", FLASH, "sorcery", "aura"))
_LOWERS_A_COST = re.compile(r"\bcosts? (?:up to )?(?:\{\w+\})+ less|rather than pay|without paying|spells [^.]* have")


def fitting(wanted: CardFilter, side: str, catalog: Catalog, mana: Mana, permanents: Sequence[Copy]) -> list[Draft]:
    """Only instants, unless the filter asks for a type. `mana` is the most that the player could have."""
    kinds = _CAST_AROUND_COMBAT if wanted.type else {"instant"}
    names = [each.name for each in wanted.of(catalog.listed) if not kinds.isdisjoint(each.types)]
    may_be_cheaper = any(_LOWERS_A_COST.search(each.draft.words or "") for each in permanents)
    drafts = []
    for draft in _drafts(names, side, catalog):
        if any(can_pay(each, None if may_be_cheaper else mana) for each in _costs(draft)):
            drafts.append(draft)
        if len(drafts) > MOST_POSSIBLE:
            raise QuestionError(
                tr("a player could have one of at most {most} cards, and more fit; give a 'set'", most=MOST_POSSIBLE)
            )
    return drafts


def _drafts(names: Sequence[str], side: str, catalog: Catalog) -> Iterator[Draft]:
    for name in names:
        check_deadline()
        try:
            yield in_a_hand(Permanent(card=name), side, lambda: catalog)
        except QuestionError as error:
            raise QuestionError(
                tr(
                    "{name} fits this filter and cannot be read, so list the cards: {problem}",
                    name=name,
                    problem=error.problem,
                )
            ) from None


def _costs(draft: Draft) -> Iterator[str]:
    for way in (each for each in draft.text.abilities if isinstance(each, Spell)):
        yield ((draft.cost or "") if way.mana is None else way.mana) + way.extra_mana
