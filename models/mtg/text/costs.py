"""What a spell or an activated ability costs besides mana, and when it may be used."""

import re
from collections.abc import Sequence
from contextlib import suppress
from copy import copy
from dataclasses import replace

from cardproof.models.mtg.input.mana import COLOR_OF
from cardproof.models.mtg.language.abilities import Body
from cardproof.models.mtg.language.effects import (
    Alter,
    Aside,
    Change,
    Instruction,
    LoseLife,
    PutCounters,
    Remove,
    RemoveCounters,
    Unknown,
    Unplayed,
)
from cardproof.models.mtg.language.phrases import (
    Compare,
    Condition,
    Count,
    Counters,
    During,
    Every,
    Is,
    Measure,
    Picked,
    Ref,
    Stands,
    Stat,
    Status,
    Where,
    X,
)
from cardproof.models.mtg.text.logic import (
    BEFORE_BLOCKS,
    YOUR_TURN,
    all_of,
    among,
    can_be_done,
    controlled,
    is_vague,
    negated,
    said_of,
    together,
)
from cardproof.models.mtg.text.scope import Scope, UnsureError, insist
from cardproof.models.mtg.text.sentences import meaning_of

LOYALTY = re.compile(r"[+-]?(\d{1,3}|X)")
MAY_BE_FREE = re.compile("(less|more) to activate|may activate this ability")

_ONLY_FOR_X = re.compile(r"spend only (\w+) mana on X\.?", re.IGNORECASE)
_IN_COMBAT = ("before attacks", "attacks", "blocks", "first strike", "damage")
_TIMES = {
    "(during|on) your turn": YOUR_TURN,
    "(during|on) an opponent's turn": negated(YOUR_TURN),
    "during combat": During(_IN_COMBAT),
    "before attackers are declared": During(("main", "before attacks")),
    "during the declare attackers step": During(("attacks",)),
    "during your declare attackers step": all_of(YOUR_TURN, During(("attacks",))),
    "before blockers are declared": BEFORE_BLOCKS,
    "during the declare blockers step": During(("blocks",)),
    "after blockers are declared": During(_IN_COMBAT[2:]),
    "before the combat damage step": During(("main", *_IN_COMBAT[:3])),
}
_AT_A_STEP = re.compile(r"only (during|before|after) .*\b(combat|step|declared|upkeep)\b.*")
_ANOTHER = negated(among(Ref.ITSELF))


def x_color_in(sentence: str) -> str:
    """The letter of the only mana that it lets be spent on X, if it says so."""
    found = _ONLY_FOR_X.fullmatch(sentence)
    return next((letter for letter, color in COLOR_OF.items() if found and color == found[1]), "")


def limits_in(words: str) -> list[str]:
    return re.split(r",? and (?=only)|, (?=only)", words)


def read_costs(parts: Sequence[str], limits: Sequence[str], scope: Scope, *, taps: bool = False) -> Body:
    """Its `provided` has the limits, and what must hold for the costs to be paid (118.3)."""
    scope = copy(scope)
    paid = [_cost(part, scope) for part in parts]
    does = [each for cost, _ in paid for each in cost]
    provided = [can_be_done(tuple(does)), *(possible for _, possible in paid)]
    if len({(type(each), getattr(each, "change", None)) for each in does}) == 1:  # Nothing pays twice in one way.
        scope.targets = tuple(replace(each, is_another=place > 0) for place, each in enumerate(scope.targets))
    if len(does) > 1 and all(isinstance(each, Alter) and each.change is Change.TAP for each in does):
        does = [Alter(together(*(each.who for each in does if isinstance(each, Alter))), Change.TAP)]
    if taps and Change.TAP in (getattr(each, "change", None) for each in does):
        scope.targets = tuple(replace(each, fits=all_of(each.fits, _ANOTHER)) for each in scope.targets)
    for limit in limits:
        try:
            provided.append(_limit(limit, scope))
        except UnsureError:
            does.append((Unplayed if _AT_A_STEP.fullmatch(limit) else Unknown)(limit))
    return Body(tuple(does), scope.targets, all_of(*provided), scope.once_a_turn)


def _cost(words: str, scope: Scope) -> tuple[tuple[Instruction, ...], Condition]:
    if words.upper() == "{Q}":
        return (Alter(Ref.ITSELF, Change.UNTAP),), True
    if LOYALTY.fullmatch(words) or MAY_BE_FREE.search(words):
        return (Unplayed(words),), True
    before, scope.first_target = copy(scope), len(scope.targets)
    scope.has_x = False
    with suppress(UnsureError):
        does: tuple[Instruction, ...] = meaning_of(words, "cost", scope)
        insist(not is_vague(does) and not any(each.targeted or each.optional for each in scope.targets))
        return does, all_of(*(_needed_for(each, scope) for each in does))
    scope.go_back_to(before)
    return (Unknown(words),), True


def _needed_for(cost: Instruction, scope: Scope) -> Condition:
    """Besides something to pick, which it may narrow."""
    match cost:
        case LoseLife(Ref.YOU, amount):
            return Compare(Measure(Stat.LIFE, Ref.YOU), ">=", amount)
        case RemoveCounters(Ref() as who, kind, amount):
            return Compare(Counters(who, kind), ">=", amount)
        case RemoveCounters(Picked(place), kind, amount):
            holds_them = Compare(Counters(Ref.CANDIDATE, kind), ">=", amount)
            pick = replace(scope.targets[place], fits=all_of(scope.targets[place].fits, holds_them))
            scope.targets = (*scope.targets[:place], pick, *scope.targets[place + 1 :])
            return True
        case Alter(Ref() as who, Change.TAP | Change.UNTAP as change):
            return negated(Stands(who, Status.TAPPED), change is Change.TAP)
        case Remove(Ref.HOST):
            return said_of(controlled(Ref.YOU), Ref.HOST)
    insist(isinstance(cost, Aside | Alter | Remove | PutCounters))
    return True


def _limit(words: str, scope: Scope) -> Condition:
    if words == "only once each turn":
        scope.once_a_turn = True
        return True
    if re.fullmatch(rf"only(,? ({'|'.join(_TIMES)}))+", words):
        return all_of(*(holds for time, holds in _TIMES.items() if re.search(time, words)))
    if found := re.fullmatch(r"only if X is (\d)", words):
        return Compare(X(), "==", int(found[1]))
    if found := re.fullmatch(r"only if you hold (\d) other (\w+) cards", words):
        fits = (Is(Ref.CANDIDATE, found[2].lower()), Is(Ref.CANDIDATE, "spell"), controlled(Ref.YOU), _ANOTHER)
        return Compare(Count(Every(all_of(*fits), where=Where.ANYWHERE)), ">=", int(found[1]))
    insist(words.startswith("only if "))
    condition: Condition = meaning_of(words.removeprefix("only if "), "proviso", replace(scope, it=Ref.ITSELF))
    insist(not is_vague(condition))
    return condition
