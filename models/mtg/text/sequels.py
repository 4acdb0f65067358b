"""How a sentence follows those before it: "if you do", "otherwise" and "instead"."""

import re
from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from cardproof.models.mtg.language.abilities import Target
from cardproof.models.mtg.language.effects import (
    Aside,
    Create,
    Damage,
    If,
    Instruction,
    Lasting,
    LoseLife,
    Matter,
    May,
    Remove,
    RemoveCounters,
    Unknown,
    Unpreventable,
    Way,
)
from cardproof.models.mtg.language.phrases import (
    Compare,
    Condition,
    Count,
    Counters,
    Every,
    Picked,
    Ref,
    Stands,
    Status,
)
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.logic import (
    all_of,
    are_aside,
    can_be_done,
    is_one_or_neither,
    rewritten,
    simplified,
    speaks_of,
)
from cardproof.models.mtg.text.scope import Duration, Effects, Scope, UnsureError, insist
from cardproof.models.mtg.text.sentences import meaning_of

_FOLLOWS = re.compile(
    r"(?P<did>(?:if|when) (?:you|they|(?:a|that|the) player|he or she) (?:do|does|pay)), |"
    r"(?P<cant>if (?:you|they|that player|the player) can't), |"
    r"(?P<didnt>if (?:you|they|that player|the player) do(?:es)?n't), |(?P<otherwise>otherwise), ",
    re.IGNORECASE,
)
_INSTEAD = re.compile(r"(?<=, )instead | instead(?=$|, where| (?:if|as long as) )")
_IS_DELAYED = re.compile("at (the beginning of|end of combat)", re.IGNORECASE)
_IS_PUT_OFF = re.compile("at the beginning of (the|your) next (upkeep|end step), ", re.IGNORECASE)
_GOES_WITH_THE_LAST = re.compile(r"(it's an?|they're|(that|those|the) tokens?|those) ", re.IGNORECASE)
_BURIES = re.compile(r"(it|they|(that|those) \w+|(an? )?\w+ destroyed this way) can't be regenerated", re.IGNORECASE)
_ONCE = re.compile("this ability triggers only once each turn", re.IGNORECASE)


def with_sentence(does: Effects, sentence: str, scope: Scope) -> Effects:
    """It raises `UnsureError` if the sentence is not understood."""
    earlier = {Picked(place) for place, each in enumerate(scope.targets) if each.targeted} - scope.removed
    does = _joined(does, sentence, scope)
    if scope.duration is Duration.INTO_THE_NEXT and found_in(does[-1:], Lasting):
        does = (*does[:-1], Aside("when that ends", bears_on=frozenset({Matter.NEXT_TURN})), does[-1])
    if does and isinstance(does[-1], If):  # A target that leaves only sometimes is still "it".
        scope.removed -= earlier
    return does


def _joined(does: Effects, sentence: str, scope: Scope) -> Effects:
    last_sentence, scope.last_sentence = scope.last_sentence, sentence
    if _ONCE.fullmatch(sentence):
        scope.once_a_turn = True
        return does
    if _BURIES.fullmatch(sentence) and found_in(does[-1:], Remove):
        return (*does[:-1], rewritten(does[-1], _without_regeneration))
    if sentence == "The damage can't be prevented" and scope.is_spell and does and isinstance(does[-1], Damage):
        insist(does[-1].source is Ref.ITSELF and len(found_in(does, Damage)) == 1)
        return (*does[:-1], Lasting(Unpreventable(Ref.ITSELF)), does[-1])
    if _IS_PUT_OFF.match(last_sentence) and _FOLLOWS.match(sentence) and "target" not in sentence:
        return (*does, Aside(sentence, bears_on=frozenset({Matter.NEXT_TURN})))
    if follows := _FOLLOWS.match(sentence):
        insist(does)
        earlier = len(scope.targets)
        effects: Effects = meaning_of(sentence[follows.end() :], "sentence", scope)
        if sentence[0] in "Ww":
            scope.targets = (*scope.targets[:earlier], *map(_as_reflexive, scope.targets[earlier:]))
        # Of "sacrifice it and draw a card", both would have to be done, and of "any player may", each may.
        is_of_several = (len(does) > 1 and " and " in last_sentence) or " may " in last_sentence
        insist(not is_of_several or isinstance(does[-1], May | If) or are_aside(does + effects))
        return (*does[:-1], _followed(does[-1], str(follows.lastgroup), effects, scope))
    if _INSTEAD.search(sentence) and " would " not in sentence:
        scope.removed -= {*found_in(does[-1:], Picked)}  # "It" may be what would have left.
        effects = meaning_of(_INSTEAD.sub("", sentence), "sentence", scope)
        return _instead(does, effects, scope)
    if does and isinstance(does[-1], If | May) and found_in(does[-1], LoseLife):  # It may not have been lost.
        scope.life_lost = None
        scope.name_amount(is_that_much=True)
    effects = meaning_of(sentence, "sentence", scope)
    if len(effects) == 1 and isinstance(effects[0], If) and effects[0].condition is True:
        effects = effects[0].then
    insist(not _IS_DELAYED.match(last_sentence) or are_aside(effects))  # It could be part of what is delayed.
    if does and isinstance(does[-1], If) and re.match(r"(?!(then )?if ).* if ", last_sentence, re.IGNORECASE):
        if re.match("(then|if) ", sentence, re.IGNORECASE) and not speaks_of(effects, Ref.CREATED):
            return does + effects  # An "if" that ends its sentence is of that sentence alone.
        insist(are_aside(effects) or not speaks_of(effects, *found_in(does[-1], Picked)))
    return _after(does, effects, sentence, scope)


def _without_regeneration(part: object) -> Remove | None:
    return replace(part, bars_regeneration=True) if isinstance(part, Remove) and part.way is Way.DESTROY else None


def _as_reflexive(target: Target) -> Target:
    return replace(target, targeted=False, is_reflexive=True) if target.targeted else target


def _followed(last: Any, how: str, effects: Effects, scope: Scope) -> May | If:
    if isinstance(last, If) and how == "otherwise":
        insist(not last.otherwise and not (found_in(last.then, May) and not are_aside((last, *effects))))
        return replace(last, otherwise=effects)
    if isinstance(last, If) and last.then:
        return replace(last, then=(*last.then[:-1], _followed(last.then[-1], how, effects, scope)))
    if isinstance(last, May) and is_one_or_neither(last) and how == "did":
        first = _followed(replace(last, otherwise=()), how, effects, scope)
        return replace(first, otherwise=(_followed(last.otherwise[0], how, effects, scope),))
    if isinstance(last, May):
        insist(how != "cant" or are_aside((last, *effects)))
        insist(are_aside((last, *effects)) or not last.otherwise)
        possible = all_of(last.possible, can_be_done(last.does))
        if how == "did":
            return replace(last, then=last.then + effects, possible=possible)
        return replace(last, otherwise=last.otherwise + effects, possible=possible)
    insist(how in ("did", "cant") or are_aside((last, *effects)))
    possible = _can_do(last, scope)
    return If(possible, (last, *effects)) if how == "did" else If(possible, (last,), effects)


def _can_do(instruction: Instruction, scope: Scope) -> Condition:
    match instruction:
        case Aside():
            return can_be_done(instruction)
        case Remove(Picked(place), way) if not scope.targets[place].targeted and way is not Way.DESTROY:
            return Compare(Count(Every(scope.targets[place].fits)), ">=", 1)
        case Remove(Ref() as who, way) if way is not Way.DESTROY:
            return Stands(who, Status.ON_BATTLEFIELD)
        case RemoveCounters(Ref() as who, kind, int(amount)):
            return Compare(Counters(who, kind), ">=", amount)
    raise UnsureError


def _instead(does: Effects, effects: Effects, scope: Scope) -> Effects:
    """It takes the place of the last effects, which are of the same kinds."""
    if are_aside(does[-1:]) and are_aside(effects):
        insist(does)
        return does + effects
    insist(len(effects) == 1 and isinstance(effects[0], If) and not effects[0].otherwise)
    new: Effects = effects[0].then
    insist(new and does)
    kept, old = does[: -len(new)], does[-len(new) :]
    insist(
        (len(does) == 1 or [*map(_kind, old)] == [*map(_kind, new)])
        and not any(_kind(each) == _kind(new[0]) for each in kept)
    )
    if isinstance(new[-1], May) and not new[-1].otherwise and not found_in(old, May):  # "You may … instead".
        insist(len(new) == 1)
        new = (replace(new[0], otherwise=old),)
    before, now = {*found_in(old, Picked)}, {*found_in(new, Picked)}
    if effects[0].condition is True:
        scope.replaced |= before - now - {*found_in(kept, Picked)}
        return kept + new
    insist(before == now)
    return (*kept, replace(effects[0], then=new, otherwise=old))


def _kind(effect: object) -> type:
    return type(effect.effect if isinstance(effect, Lasting) else effect)


def _after(does: Effects, effects: Effects, sentence: str, scope: Scope) -> Effects:
    """A sentence after one with a condition is under that condition if it speaks of what was made or picked there."""
    last = does[-1] if does else None
    if not isinstance(last, If | May) or are_aside(effects):
        return does + effects
    inner = last.otherwise if isinstance(last, If) and last.otherwise else last.then or getattr(last, "does", ())
    brought = {*found_in(inner, Picked), *(Ref.CREATED for _ in found_in(inner, Create))}
    if isinstance(last, If) and re.match("(those|they) ", sentence, re.IGNORECASE):
        brought |= {who for each in inner if isinstance(who := getattr(each, "who", None), Every)}
    brought -= {*found_in(does[:-1], Picked), *scope.chosen}
    if speaks_of(effects, *brought):
        insist(not last.otherwise)
        return (*does[:-1], replace(last, then=last.then + effects))
    is_own = re.match(r"(then )?(if|as long as) |then ", sentence, re.IGNORECASE) or (
        isinstance(last, May) and not last.then
    )
    insist(is_own or not re.match(r"(it|they|that|those|untap|tap)\b", sentence, re.IGNORECASE))
    insist(is_own or not isinstance(last, May))
    return does + effects


def with_unknown(does: Effects, sentences: Sequence[str]) -> Effects:
    """These are the last, and the first of them is not understood."""
    unknown, follows = Unknown(". ".join(sentences)), _FOLLOWS.match(sentences[0])
    last = does[-1] if does else None
    is_all_of_a_piece = all(_GOES_WITH_THE_LAST.match(each) for each in sentences[1:])
    if follows and follows["did"] and is_all_of_a_piece and isinstance(last, May) and not last.otherwise:
        return (*simplified(does[:-1]), replace(last, then=(*last.then, unknown)))
    return (*simplified(does), unknown)
