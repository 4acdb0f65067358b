"""Sorts the clauses of an Ability, or of a card's rules, into its meanings."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from cardproof.models.pokemon.language.effects import Aside, Flip, ForThisTurn, If, May, PutCounters, Static, Unknown
from cardproof.models.pokemon.language.texts import Activated, Bonus, Copy, Event, Hit, Meaning, Triggered
from cardproof.models.pokemon.language.things import (
    Cards,
    Chosen,
    Compare,
    Condition,
    Description,
    Did,
    In,
    Measure,
    Pile,
    Pronoun,
    Tally,
)
from cardproof.models.pokemon.language.walking import walk
from cardproof.models.pokemon.text.clauses import Back, Clauses, Mark, Requires, UnreadError, Use, When, check_finished
from cardproof.models.pokemon.text.dependence import has_coins
from cardproof.models.pokemon.text.references import resolved
from cardproof.models.pokemon.text.terms import IT, ITSELF, THAT, both, mentions, narrowed, rewritten

_COUNTER = 10
_BY_AN_ATTACK = (Event.DAMAGED, Event.KNOCKED_OUT_BY_DAMAGE)


def played(clauses: Clauses) -> tuple[Meaning, ...]:
    """What an Item or a Supporter does."""
    needs = tuple(each for each in clauses if isinstance(each, Requires))
    does = tuple(each for each in clauses if not isinstance(each, Requires))
    return unattached((*needs, Use("any number", does=(May(does),))))


def unattached(clauses: Clauses) -> tuple[Meaning, ...]:
    """The meanings of a card that is no Pokémon and is on none."""
    found = meanings(clauses, "")
    if ITSELF in walk(tuple(_apart_from_statics(getattr(each, "does", ())) for each in found)):
        raise UnreadError
    return found


def meanings(clauses: Clauses, card_name: str) -> tuple[Meaning, ...]:
    this_card = Cards(In(Pile.HAND), (Description(named=card_name),))
    clauses = resolved(rewritten(clauses, lambda part: this_card if part is Back.THIS_CARD else None), ITSELF)
    marks = [each for each in clauses if each in (Mark.NO_STACKING, Mark.ONCE_BY_NAME, Mark.NOT_FATAL)]
    needs = [each for each in clauses if isinstance(each, Requires)]
    needed = both(*(each.condition for each in needs))
    found = list(_meanings(tuple(each for each in clauses if each not in (*marks, *needs)), needed))
    costs = tuple(cost for each in needs for cost in each.costs)
    if costs and any(isinstance(each, Triggered) for each in found):
        raise UnreadError
    found = [_marked(replace(each, costs=costs) if isinstance(each, Activated) else each, marks) for each in found]
    check_finished(tuple(found))
    if any(Pronoun.ATTACKING in walk(each) and getattr(each, "event", None) not in _BY_AN_ATTACK for each in found):
        raise UnreadError
    return tuple(found)


def _meanings(clauses: Clauses, condition: Condition) -> Iterator[Meaning]:
    for clause in clauses:
        match clause:
            case If(test, then, ()) if not mentions(test, Did, Tally):
                yield from _meanings(then, both(condition, test))
            case Static():
                yield replace(clause, condition=both(condition, clause.condition))
            case Aside() | Unknown():
                yield Static(clause, condition=condition)
            case Use():
                yield _activated(clause, both(condition, clause.condition))
            case When(Event() as event, by_this_attack=False):
                yield Triggered(
                    event,
                    _instructions(clause.does),
                    clause.who,
                    condition=both(condition, clause.condition),
                    from_=clause.from_,
                    only_opposing=clause.only_opposing,
                    cards=clause.cards,
                    once=clause.once,
                )
            case _:
                raise UnreadError


def _activated(use: Use, condition: Condition) -> Activated:
    """To use it at all is the "you may" that it starts with."""
    does = use.does[0].does + use.does[1:] if use.does and isinstance(use.does[0], May) else use.does
    tests = getattr(condition, "conditions", (condition,))
    return Activated(
        _instructions(does),
        condition=both(*(each for each in tests if each is not Mark.FROM_HAND)),
        limit=use.limit,
        from_hand=Mark.FROM_HAND in tests,
    )


def _apart_from_statics(clauses: Clauses) -> Clauses:
    return rewritten(clauses, lambda part: () if isinstance(part, ForThisTurn) else None)


def _instructions(clauses: Clauses) -> Clauses:
    if mentions(_apart_from_statics(clauses), Static, Bonus, Hit, Copy):
        raise UnreadError
    needs_coins = has_coins(clauses) or mentions(clauses, Unknown)
    return clauses if needs_coins else tuple(each for each in clauses if not isinstance(each, Flip))


def _marked(meaning: Any, marks: list[Mark]) -> Any:
    if isinstance(meaning, Activated):
        meaning = replace(meaning, limit="once by this name") if Mark.ONCE_BY_NAME in marks else meaning
        return _sparing(meaning) if Mark.NOT_FATAL in marks else meaning
    if Mark.NOT_FATAL in marks:
        raise UnreadError
    if Mark.ONCE_BY_NAME in marks and isinstance(meaning, Triggered):
        return replace(meaning, once=True, stacks=False)
    return replace(meaning, stacks=False) if Mark.NO_STACKING in marks else meaning


def _sparing(used: Activated) -> Activated:
    """It cannot be used on a Pokémon that its counters would Knock Out."""
    chosen = [each for each in walk(used) if isinstance(each, Chosen)]
    match chosen, [each for each in walk(used) if isinstance(each, PutCounters)]:
        case [target], [PutCounters(int(counters), on)] if on in (THAT, target):
            lives = Compare(Measure("remaining hp", IT), ">", counters * _COUNTER)
            return rewritten(
                used, lambda part: replace(target, among=narrowed(target.among, lives)) if part == target else None
            )
    raise UnreadError
