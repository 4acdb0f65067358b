"""Sentences as clauses. Each is read whole, or is `Unknown` inside whatever opening was read."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, TypeVar

from cardproof.models.pokemon.language.effects import If, May, Move, Unknown
from cardproof.models.pokemon.language.things import Did
from cardproof.models.pokemon.text.clauses import Choose, Clauses, InThisWay, Requires, Then, UnreadError, Use, When
from cardproof.models.pokemon.text.linking import linked
from cardproof.models.pokemon.text.sentences import Sentence
from cardproof.models.pokemon.text.terms import both, mentions, rewritten

_MOST_SENTENCES = 16
_MOST_COMMAS = 12
_UNREAD = (Unknown(""),)
_SIDE_BY_SIDE = re.compile(r"; (?=if )|,? and (?=if tails)")
_ONE_WITHIN_ANOTHER = re.compile(r", and (?=if )")
_MAY_REACH_OUTSIDE = re.compile(r"^(?:[A-Z\d]|or\b|and\b|but\b)|;|\botherwise\b|\bif not\b|\bunless\b|, or if\b")
_STARTS_WITH_A_NAME = re.compile(
    r"(?!attacks|each|all|the|your?|this|if|any)[\w-]+(?: [A-Z][\w-]*)*(?: used by|'s [A-Z])"
)
_HOLDER = re.compile(r"the ([\w' -]+?) this card is attached to (?!.* and )[^,;]+")
_T = TypeVar("_T")


def read(sentences: Sequence[Sentence], build: Callable[[Clauses], _T]) -> _T:
    """`build` gives a whole text its form. A sentence that it refuses is `Unknown`, and so no text is refused."""
    if len(sentences) > _MOST_SENTENCES:
        return build(tuple(Unknown(each.printed) for each in sentences))
    said = [_with_its_words(_clauses(each.plain), each.printed) for each in sentences]
    try:
        return build(linked(said))
    except UnreadError:
        kept: list[Clauses] = []
    for sentence, clauses in zip(sentences, said, strict=True):
        unknown = (Unknown(sentence.printed),)
        for attempt in (clauses, _emptied(clauses, unknown), unknown):
            try:
                build(linked([*kept, attempt]))
            except UnreadError:
                continue
            kept.append(attempt)
            break
        else:
            return build(tuple(Unknown(each.printed) for each in sentences))
    return build(linked(kept))


def _with_its_words(clauses: Clauses, printed: str) -> Clauses:
    def worded(part: object) -> object:
        return (
            replace(part, words=printed) if isinstance(part, Unknown | Choose | InThisWay) and not part.words else None
        )

    return rewritten(clauses, worded)


def _emptied(clauses: Clauses, unknown: Clauses) -> Clauses:
    match clauses:
        case (If(condition, then, ()),):
            return (If(condition, _emptied(then, unknown)),)
        case (Use() | When() as frame,):
            return (replace(frame, does=_emptied(frame.does, unknown)),)
    return unknown


@lru_cache(maxsize=8192)
def _clauses(text: str) -> Clauses:
    from cardproof.models.pokemon.text.parsing import parse

    if text.count(",") + text.count(";") > _MOST_COMMAS:
        return _UNREAD
    # A name at the start has lost its capital.
    for spelling in (text, *([text[0].upper() + text[1:]] if _STARTS_WITH_A_NAME.match(text) else [])):
        if (whole := parse(spelling, "sentence")) is not None:
            return tuple(whole)
    if _SIDE_BY_SIDE.search(text):
        return _in_parts(_SIDE_BY_SIDE, text)
    best: Clauses = _UNREAD
    if (holder := _HOLDER.fullmatch(text)) and (test := parse(f"this Pokémon is a {holder[1]}", "condition")):
        best = _opened(If(test, ()), _UNREAD)
    for comma in re.finditer(", ", text):
        if (opening := parse(text[: comma.start()], "opening")) is None:
            continue
        rest = re.sub("^and (?=if )", "", text[comma.end() :])
        if not mentions(body := _clauses(rest), Unknown):
            return _opened(opening, body)
        if isinstance(opening, Use) and rest.startswith(("after ", "before ")):
            continue  # it is used at some moment that is not known
        if isinstance(opening, If | Use | When) and not _MAY_REACH_OUTSIDE.search(rest):
            best = _opened(opening, body)
        elif isinstance(opening, Then):
            best = (Then(_UNREAD),)
    return _in_parts(_ONE_WITHIN_ANOTHER, text) if best is _UNREAD and _ONE_WITHIN_ANOTHER.search(text) else best


def _in_parts(joint: re.Pattern[str], text: str) -> Clauses:
    clauses = tuple(clause for part in joint.split(text) for clause in _clauses(part))
    return _UNREAD if mentions(clauses, Unknown) else clauses


def _opened(opening: Any, body: Clauses) -> Clauses:
    match opening, body:
        case If(condition), _:
            return body if condition is True else (If(condition, body),)
        case Use("once by this name"), _ if not mentions(body[:1], May):
            return _UNREAD  # "During your turn" opens a VSTAR Power, but may open anything
        case Use(), (When() as when,):
            return (
                replace(when, once=opening.limit != "any number", condition=both(opening.condition, when.condition)),
            )
        case Use(), (May((Move(),) as cost), If(Did(), purpose, ())):
            return Requires(costs=cost), replace(opening, does=(May(purpose),))
        case Use(), (Requires() as needs, *rest):
            return needs, replace(opening, does=tuple(rest))
        case Use() | When(), (If(condition, then, ()),):
            return _opened(replace(opening, condition=both(opening.condition, condition)), then)
    return (replace(opening, does=body),)
