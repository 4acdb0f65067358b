"""What questions and revision files may name, beyond the keys and facts that are declared."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from cardproof.models.vision import facts, givens
from cardproof.models.vision.board.effect import Part
from cardproof.models.vision.board.tabletop import EffectPlay, Tabletop
from cardproof.models.vision.board.traits import Trait
from cardproof.models.vision.facts import AT_PLAY, AT_START, MOMENT
from cardproof.models.vision.input.selectors import Selector
from cardproof.models.vision.kinds import (
    ANY_PART,
    CARD,
    CARD_OR_PLAYER,
    CHOOSE_PART,
    CLAUSE_PART,
    IF_PART,
    MAY_PART,
    SELECTOR,
    parts_of_form,
)
from cardproof.models.vision.rules.phrases import has_failed, is_named_by, is_present, is_set_on, trait
from cardproof.models.vision.words import CONDITION, NONE, PLAYERS, SEPARATELY, SEQUENCE, TOGETHER
from cardproof.plugin import FLAG, Field, Given, Key, Kind
from cardproof.plugin.declaring import Export, declared_in, derived, relation
from cardproof.plugin.reading import QuestionError
from cardproof.plugin.writing import tr


def _where_given(
    given: Given[Any, Any], what: str, labels: Callable[[Tabletop], Sequence[str]] | None = None
) -> Field[Tabletop]:
    """Elsewhere its default would mislead: a stated card is present, and `responses: any` may protect anything."""
    owners = Kind(
        what,
        lambda board: [index[0] for each, index in board.givens if each is given],
        family=CARD.name if CARD in given.index else "",
        objects=True,
    )
    return replace(Field.over(given.name, given, owners), labels=labels)


def _trait(key: Key[Any, *tuple[Any, ...]]) -> Export:
    """Rules also see real cards, and those that the opponent adds, whose traits are not given one by one."""
    kinds = (each for each in key.index if isinstance(each, Kind))
    return derived(key.name, key.sort, *kinds, means=key.means, read=lambda play, *index: trait(play, key, *index))


def _asked(key: Key[Any, *tuple[Any, ...]]) -> Field[Tabletop]:
    def read(play: EffectPlay, card: str, *member: str) -> Any:
        if not play.board.cards.has_room_for(card, Trait(key, member)):
            raise QuestionError(
                tr(
                    "to ask about {key!r} of the unknown card {card}, write the name out in 'ask'",
                    key=key.name,
                    card=card,
                )
            )
        return trait(play, key, card, *member)

    return Field.over(key.name, read, *(each for each in key.index if isinstance(each, Kind)), sort=key.sort)


def _of_a_part(name: str, to: Kind, means: str, of: Callable[[Part], Sequence[object]]) -> Export:
    return relation(name, ANY_PART, to=to, means=means, of=lambda board, part: of(part))


def _selectors(name: str, means: str, test: Callable[[Selector], bool]) -> Export:
    return relation(
        name, to=SELECTOR, means=means, of=lambda board: (b for b in board.effect.brackets if test(b.selector))
    )


OUTCOME_FIELDS = [Field.of(facts.playable), Field.of(facts.resolves), Field.over("failed", has_failed, CLAUSE_PART)]
SCENARIO_FIELDS = [
    _where_given(givens.present, "unknown card"),
    _where_given(givens.holder, "unknown card", lambda board: (NONE, *board.cards.all)),
    _where_given(givens.card_name, "unknown card", lambda board: (NONE, *board.cards.sought)),
    _where_given(givens.real_card, "unknown card", lambda board: [each.label for each in board.cards.stand_ins]),
    *map(_asked, (givens.kind, *givens.FURTHER_TRAITS)),
    _where_given(givens.taken_in_response, "card"),
    _where_given(givens.protected_in_response, "card"),
    _where_given(givens.removed_in_response, "card"),
    _where_given(givens.holds, "clause"),
    _where_given(givens.count, "selector"),
    _where_given(givens.at_least, "selector"),
]

VOCABULARY = (
    *(each for each in declared_in(facts, givens) if each is not facts.adding),
    *givens.NUMBER.values(),
    *givens.LACKS.values(),
    *map(_trait, (*givens.STATED_TRAITS, *givens.FURTHER_TRAITS)),
    derived("present", FLAG, CARD, means=givens.present.means, read=is_present),
    derived("is_set_on", FLAG, CARD, CARD, means="The first card is set on the second.", read=is_set_on),
    derived(
        "is_named",
        FLAG,
        SELECTOR,
        CARD_OR_PLAYER,
        means="It is named as the selector's target or object.",
        read=lambda play, selector, name: selector.role != CONDITION and is_named_by(play, [selector], name),
    ),
    relation("cards", to=CARD, means="Every card that is or could be there."),
    relation("players", to=CARD_OR_PLAYER, means='"you" and "opponent".', of=lambda board: PLAYERS),
    relation("moments", to=MOMENT, means=f'"{AT_PLAY}", "{AT_START}", and just after each clause that changes cards.'),
    relation("parts", to=ANY_PART, means="The clauses, and the forms that join them."),
    relation("clauses", to=CLAUSE_PART, means="The parts that are one action each."),
    relation("options", to=MAY_PART, means="The 'may' parts."),
    relation("mode_lists", to=CHOOSE_PART, means="The 'choose' parts."),
    relation("conditionals", to=IF_PART, means="The 'if' parts."),
    relation(
        "stated_conditionals",
        to=IF_PART,
        means="Those for which the question gives `holds`.",
        of=lambda board: (index[0] for given, index in board.givens if given is givens.holds),
    ),
    relation("sequences", to=parts_of_form(SEQUENCE, "sequence"), means="The parts joined by その後."),
    relation("joined", to=parts_of_form(TOGETHER, "joined part"), means="The 'together' parts."),
    relation("separate", to=parts_of_form(SEPARATELY, "separate part"), means="The 'separately' parts."),
    relation("selectors", to=SELECTOR, means="Every bracket 〔〕 of the effect."),
    _selectors("all_selectors", "The selectors that say 'all' (全て).", lambda selector: selector.all),
    _selectors("up_to_selectors", "The selectors that say 'up to'.", lambda selector: selector.up_to),
    _of_a_part("targets", SELECTOR, "Its selectors that are named at play.", lambda part: part.targets),
    _of_a_part("objects", SELECTOR, "Its selectors that are named at resolution.", lambda part: part.objects),
    relation(
        "candidates",
        SELECTOR,
        to=CARD_OR_PLAYER,
        means="The cards or players that it could describe, whatever their traits.",
    ),
    _of_a_part("children", ANY_PART, "The parts directly inside it.", lambda part: part.parts),
    _of_a_part("ancestors", ANY_PART, "The parts around it.", lambda part: part.lineage()[1:]),
    _of_a_part("clauses_in", CLAUSE_PART, "Its clauses, at any depth.", lambda part: part.clauses),
    _of_a_part("later", ANY_PART, "The parts after it in its form.", lambda part: part.later),
    _of_a_part(
        "previous",
        ANY_PART,
        "The part just before it in its form, if there is one.",
        lambda part: [part.previous] if part.previous else [],
    ),
)
