"""What a revision file for VISION may name."""

from typing import Any

from cardproof.models.kit.kinds import Kind, Only
from cardproof.models.kit.vocabulary import Export, choice, derived, fact, given, relation
from cardproof.models.vision import facts, givens
from cardproof.models.vision.effect import CLAUSE, CONDITION, IF, MAY, OBJECT, SEPARATELY, SEQUENCE, TARGET, TOGETHER
from cardproof.models.vision.facts import AT_PLAY, AT_START, DO_IT
from cardproof.models.vision.phrases import is_named_by, is_set_on, trait
from cardproof.models.vision.words import PLAYERS
from cardproof.solver.rules.facts import Given
from cardproof.solver.terms.sorts import FLAG


def _parts(name: str, form: str) -> Kind:
    return Kind(name, lambda board: board.effect.named(form).values(), family="part")


def _trait(stated: Given[Any, str], kind: Kind, means: str) -> Export:
    assert stated.sort
    return derived(stated.name, stated.sort, kind, means=means, read=lambda play, card: trait(play, stated, card))


def _selectors(name: str, role: str, means: str) -> Export:
    return relation(
        name, _PART, to=_SELECTOR, means=means, of=lambda board, part: (b for b in part.brackets if b.role == role)
    )


_CARD = Kind("card", lambda board: board.cards.all)
_THING = Kind("card or player", lambda board: board.cards.all, PLAYERS, family="card")
_PART = Kind("part", lambda board: board.effect.parts)
_CLAUSE, _OPTION, _CONDITIONAL = _parts("clause", CLAUSE), _parts("option", MAY), _parts("conditional", IF)
_MOMENT = Kind("moment", lambda board: [m for m in board.before if m != AT_START], (AT_PLAY, AT_START), family="part")
_SELECTOR = Kind("selector", lambda board: board.effect.brackets)
_ROLE = Kind("role", labels=(TARGET, OBJECT, CONDITION))

_CANDIDATE = Only("card in candidates[selector]", lambda board, selector, card, *_: card in board.candidates[selector])
_COUNTED = Only("selector not in all_selectors", lambda board, selector: not selector.selector.all)
_SWEEPING = Only("selector in all_selectors", lambda board, selector: selector.selector.all)

VOCABULARY = (
    fact(facts.whereabouts, _CARD, _MOMENT),
    fact(facts.posture, _CARD, _MOMENT),
    fact(facts.can_be_object, _THING, _MOMENT),
    fact(facts.fits, _SELECTOR, _THING, _MOMENT, only=_CANDIDATE),
    fact(facts.needed, _SELECTOR),
    fact(facts.one_all_is_enough, _CLAUSE, _ROLE),
    fact(facts.all_excuses_counts, _CLAUSE),
    fact(facts.is_counted_afresh, _SELECTOR),
    fact(facts.may_share, _CLAUSE),
    fact(facts.playable),
    fact(facts.keeps_targets, _CLAUSE, _MOMENT),
    fact(facts.checked_at_start, _CLAUSE),
    fact(facts.begins),
    fact(facts.sees_earlier_results, _PART),
    fact(facts.sees_protection_end, _CLAUSE),
    fact(facts.is_reached, _PART),
    fact(facts.condition_holds, _CONDITIONAL),
    fact(facts.is_valid_object, _SELECTOR, _THING, only=_CANDIDATE),
    fact(facts.is_valid, _CLAUSE),
    fact(facts.is_offered, _OPTION),
    fact(facts.is_tried, _CLAUSE),
    fact(facts.works, _CLAUSE),
    fact(facts.completes, _PART),
    fact(facts.carried_out, _CLAUSE),
    fact(facts.resolves, _CLAUSE),
    choice(facts.targeting, _SELECTOR, options=_THING, only=_COUNTED),
    choice(facts.protecting, options=_THING),
    choice(facts.removing, options=_CARD),
    choice(facts.naming, _SELECTOR, options=_THING, only=_COUNTED),
    choice(facts.opting, _OPTION, options=Kind("answer", labels=(DO_IT,))),
    _trait(givens.kind, _CARD, "The card's type."),
    _trait(givens.controller, _CARD, "The player who controls it."),
    _trait(givens.untargetable, _THING, "It is untargetable by itself."),
    _trait(givens.protects, _CARD, "It makes the card that it is set on untargetable."),
    derived("is_set_on", FLAG, _CARD, _CARD, means="The first card is set on the second.", read=is_set_on),
    derived(
        "is_named",
        FLAG,
        _SELECTOR,
        _THING,
        means="It is named as the selector's target or object.",
        read=lambda play, selector, name: selector.role != CONDITION and is_named_by(play, [selector], name),
    ),
    given(givens.fails, _CLAUSE, means="The question says that its action cannot be carried out."),
    given(givens.count, _SELECTOR, means="How many it asks for.", only=_COUNTED),
    given(givens.at_least, _SELECTOR, means="The least that an 'all' selector asks for.", only=_SWEEPING),
    relation("cards", to=_CARD, means="Every card that is or could be there."),
    relation("players", to=_THING, means='"you" and "opponent".', of=lambda board: PLAYERS),
    relation("moments", to=_MOMENT, means=f'"{AT_PLAY}", "{AT_START}", and just after each clause that changes cards.'),
    relation("parts", to=_PART, means="The clauses, and the forms that join them."),
    relation("clauses", to=_CLAUSE, means="The parts that are one action each."),
    relation("options", to=_OPTION, means="The 'may' parts."),
    relation("conditionals", to=_CONDITIONAL, means="The 'if' parts."),
    relation("sequences", to=_parts("sequence", SEQUENCE), means="The parts joined by その後."),
    relation("joined", to=_parts("joined part", TOGETHER), means="The 'together' parts."),
    relation("separate", to=_parts("separate part", SEPARATELY), means="The 'separately' parts."),
    relation("selectors", to=_SELECTOR, means="Every bracket 〔〕 of the effect."),
    relation(
        "all_selectors",
        to=_SELECTOR,
        means="The selectors that say 'all' (全て).",
        of=lambda board: (each for each in board.effect.brackets if each.selector.all),
    ),
    relation(
        "up_to_selectors",
        to=_SELECTOR,
        means="The selectors that say 'up to'.",
        of=lambda board: (each for each in board.effect.brackets if each.selector.up_to),
    ),
    _selectors("targets", TARGET, "Its selectors that are named at play."),
    _selectors("objects", OBJECT, "Its selectors that are named at resolution."),
    relation(
        "candidates",
        _SELECTOR,
        to=_THING,
        means="The cards or players that it could describe, whatever their traits.",
        of=lambda board, selector: board.candidates[selector],
    ),
    relation("children", _PART, to=_PART, means="The parts directly inside it.", of=lambda board, part: part.parts),
    relation("ancestors", _PART, to=_PART, means="The parts around it.", of=lambda board, part: part.lineage()[1:]),
    relation("clauses_in", _PART, to=_CLAUSE, means="Its clauses, at any depth.", of=lambda board, part: part.clauses),
    relation("later", _PART, to=_PART, means="The parts after it in its form.", of=lambda board, part: part.later),
    relation(
        "previous",
        _PART,
        to=_PART,
        means="The part just before it in its form, if there is one.",
        of=lambda board, part: [part.previous] if part.previous else [],
    ),
)
