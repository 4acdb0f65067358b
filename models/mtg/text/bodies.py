"""The sentences of an ability, put together: "if you do", "otherwise", "instead" and modes."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import replace
from typing import Any

from cardproof.models.mtg.language.abilities import Ability, Body
from cardproof.models.mtg.language.effects import (
    Aside,
    Continuous,
    Create,
    If,
    Instruction,
    Lasting,
    Lose,
    May,
    Modes,
    Remove,
    RemoveCounters,
    SetSize,
    Token,
    Unknown,
    Way,
)
from cardproof.models.mtg.language.phrases import (
    Compare,
    Condition,
    Count,
    Counters,
    Event,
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
    is_vague,
    negated,
    rewritten,
    simplified,
    speaks_of,
)
from cardproof.models.mtg.text.scope import Effects, Scope, UnsureError, insist
from cardproof.models.mtg.text.sentences import meaning_of, sentences_of

_FOLLOWS = re.compile(
    r"(?P<did>(?:if|when) (?:you|they|(?:a|that|the) player|he or she) (?:do|does|pay)), |"
    r"(?P<cant>if (?:you|they|that player|the player) can't), |"
    r"(?P<didnt>if (?:you|they|that player|the player) do(?:es)?n't), |(?P<otherwise>otherwise), ",
    re.IGNORECASE,
)
_INSTEAD = re.compile(r"(?<=, )instead | instead(?=$|, where| (?:if|as long as) )")
_STILL_A_LAND = re.compile(r"((?: until end of turn)?)(?:\. It's| that's|\. They're) still (?:a land|lands)")
_ONCE = re.compile("this ability triggers only once each turn", re.IGNORECASE)
_PROVISO = re.compile(r"if (.+?), (?!(?:\w+, )*(?:or|and|and/or) )", re.IGNORECASE)
_MODAL = re.compile(r"(?:you may )?choose (?:up to )?one ?—", re.IGNORECASE)
_MODE_NAME = re.compile(r"[^.:•—]{1,40} — ")


def read_body(text: str, scope: Scope, *, is_triggered: bool) -> Body:
    """From the first sentence that is not understood, the rest is `Unknown`."""
    provided: Condition = True
    whole = text = text.removesuffix(".")
    if is_triggered and (found := _PROVISO.match(text)) and " would " not in found[1]:
        with suppress(UnsureError):
            provided, text = meaning_of(found[1], "proviso", scope), text[found.end() :]
    state_needs, scope.needs = scope.needs, ()
    does = _modes(text, scope) if "•" in text else _instructions(text, scope)
    does = tuple(If(each, does) for each in state_needs) or does
    if all(isinstance(each, Aside) for each in does):
        is_aimed = any(each.targeted and not each.or_players for each in scope.targets)
        aims = frozenset({Event.BECOMES_TARGET} if scope.targets else ())
        does = tuple(replace(each, causes=each.causes | aims) for each in does or (Aside(text),))
        return Body(does, scope.targets if is_aimed else ())
    provided = all_of(provided, *scope.needs)
    if scope.is_about_host:  # It is the one that the event happened to, even if the two have parted since.
        provided, does, scope.targets = rewritten((provided, does, scope.targets), _host_as_subject)
    if scope.is_wide:
        return Body((Unknown(whole),))
    if is_vague((provided, does, scope.targets)):
        return Body((Unknown(whole),), provided=True if is_vague(provided) else provided)
    return Body(does, scope.targets, provided, scope.once_a_turn)


def _host_as_subject(part: object) -> object:
    return Ref.SUBJECT if part is Ref.HOST else part if isinstance(part, Ability | Token) else None


def read_static(text: str, scope: Scope) -> list[tuple[Condition, tuple[Continuous, ...]]]:
    """Its effects, by the conditions that they hold under. It raises `UnsureError` for any sentence."""
    effects: Effects = ()
    for sentence in sentences_of(_STILL_A_LAND.sub(r" in addition to its other types\1", text)):
        effects = _with_sentence(effects, sentence, scope)
    effects = simplified(effects)
    insist(effects and not is_vague(effects))
    found: dict[Condition, tuple[Continuous, ...]] = {}
    # Whatever it gains by the same words, it has after it has lost all its other abilities.
    for condition, effect in sorted(_conditional(effects, True), key=lambda each: not isinstance(each[1], Lose)):
        insist(isinstance(effect, Continuous))
        # What holds only sometimes does not define a size (604.3a).
        is_plain = isinstance(effect, SetSize) and condition is not True
        found[condition] = (*found.get(condition, ()), replace(effect, defines=False) if is_plain else effect)
    return list(found.items())


def _conditional(effects: Effects, condition: Condition) -> Iterator[tuple[Condition, Any]]:
    for each in effects:
        if isinstance(each, If):
            yield from _conditional(each.then, all_of(condition, each.condition))
            yield from _conditional(each.otherwise, all_of(condition, negated(each.condition)))
        else:
            yield condition, each


def _modes(text: str, scope: Scope) -> Effects:
    head, *options = (each.strip() for each in text.split("•"))
    modes = []
    for option in options:
        own = copy(scope)
        named = _MODE_NAME.match(option)
        modes.append(_instructions(option[named.end() :] if named else option, own))
        if own.needs and not all(isinstance(each, Aside) for each in modes[-1]):
            modes[-1] = (Unknown(option),)
        scope.targets, scope.players = own.targets, own.players
    if re.fullmatch(r"choose [\w ]+ ?—", head, re.IGNORECASE) and all(
        isinstance(one, Aside) for each in modes for one in each
    ):
        return sum(modes, ())
    if not _MODAL.fullmatch(head):
        return (Unknown(text),)
    return (Modes((*modes, *([()] if re.search("may|up to", head) else []))),)


def _instructions(text: str, scope: Scope) -> Effects:
    does: Effects = ()
    sentences = sentences_of(_STILL_A_LAND.sub(r" in addition to its other types\1", text))
    for place, sentence in enumerate(sentences):
        before = copy(scope)
        try:
            does = _with_sentence(does, sentence, scope)
        except UnsureError:
            vars(scope).update(vars(before))
            unknown = Unknown(". ".join(sentences[place:]))
            follows = _FOLLOWS.match(sentence)
            if follows and follows["did"] and place == len(sentences) - 1 and does and isinstance(does[-1], May):
                return (*does[:-1], replace(does[-1], then=(*does[-1].then, unknown)))
            return (*simplified(does), unknown)
    return simplified(does)


def _with_sentence(does: Effects, sentence: str, scope: Scope) -> Effects:
    if _ONCE.fullmatch(sentence):
        scope.once_a_turn = True
        return does
    if follows := _FOLLOWS.match(sentence):
        insist(does)
        is_reflexive = sentence[0] in "Ww" and "target" in sentence
        effects = meaning_of(sentence[follows.end() :], "sentence", scope)
        # Its targets are picked with the ability's own, which is the same only if nothing else hangs on them.
        insist(not is_reflexive or (len(does) == 1 and isinstance(does[0], May)) or are_aside(does))
        return (*does[:-1], _followed(does[-1], str(follows.lastgroup), effects, scope))
    if _INSTEAD.search(sentence) and " would " not in sentence:
        effects = meaning_of(_INSTEAD.sub("", sentence), "sentence", scope)
        return _instead(does, effects)
    return _after(does, meaning_of(sentence, "sentence", scope), sentence)


def _followed(last: Any, how: str, effects: Effects, scope: Scope) -> May | If:
    if isinstance(last, If) and how == "otherwise":
        insist(not last.otherwise and not (found_in(last.then, May) and not are_aside((last, *effects))))
        return replace(last, otherwise=effects)
    if isinstance(last, If):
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


def _instead(does: Effects, effects: Effects) -> Effects:
    """It takes the place of the last effects, which are of the same kinds."""
    if are_aside(does[-1:]) and are_aside(effects):
        insist(does)
        return does + effects
    insist(len(effects) == 1 and isinstance(effects[0], If) and not effects[0].otherwise)
    new = effects[0].then
    kept, old = does[: -len(new)], does[-len(new) :]
    insist(
        (len(does) == 1 or [*map(_kind, old)] == [*map(_kind, new)])
        and not any(_kind(each) == _kind(new[0]) for each in kept)
    )
    insist({*found_in(new, Picked)} == {*found_in(old, Picked)})
    return (*kept, replace(effects[0], otherwise=old))


def _kind(effect: object) -> type:
    return type(effect.effect if isinstance(effect, Lasting) else effect)


def _after(does: Effects, effects: Effects, sentence: str) -> Effects:
    """A sentence after one with a condition is under that condition if it speaks of what was made or picked there."""
    last = does[-1] if does else None
    if not isinstance(last, If | May) or are_aside(effects) or are_aside((last,)):
        return does + effects
    inner = last.otherwise if isinstance(last, If) and last.otherwise else last.then or getattr(last, "does", ())
    brought = {*found_in(inner, Picked), *(Ref.CREATED for _ in found_in(inner, Create))} - {
        *found_in(does[:-1], Picked)
    }
    if speaks_of(effects, *brought):
        insist(not last.otherwise)
        return (*does[:-1], replace(last, then=last.then + effects))
    is_own = re.match(r"(then )?(if|as long as) |then ", sentence, re.IGNORECASE) or (
        isinstance(last, May) and not last.then
    )
    insist(is_own or not re.match(r"(it|they|that|those|untap|tap)\b", sentence, re.IGNORECASE))
    insist(is_own or not isinstance(last, May))
    return does + effects
