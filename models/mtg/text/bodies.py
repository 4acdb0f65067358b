"""The sentences of an ability, put together."""

import re
from collections.abc import Iterator
from contextlib import suppress
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from cardproof.models.mtg.language.abilities import Ability, Body
from cardproof.models.mtg.language.effects import (
    Aside,
    Continuous,
    If,
    Instruction,
    Lose,
    Modes,
    SetSize,
    Token,
    Unknown,
    Unplayed,
)
from cardproof.models.mtg.language.phrases import (
    Condition,
    Event,
    Picked,
    Ref,
)
from cardproof.models.mtg.text.card_targets import cards_needed, with_its_players, with_its_spell
from cardproof.models.mtg.text.finishing import (
    nests_modes,
    takes_itself_for_a_permanent,
    with_its_token_in_doubt,
    with_sure_pickers,
    without_targets,
)
from cardproof.models.mtg.text.groups import in_safe_order
from cardproof.models.mtg.text.logic import (
    all_of,
    are_aside,
    is_vague,
    negated,
    rewritten,
    simplified,
)
from cardproof.models.mtg.text.scope import Effects, Scope, UnsureError, insist
from cardproof.models.mtg.text.sentences import meaning_of, sentences_of
from cardproof.models.mtg.text.sequels import with_sentence, with_unknown

_STILL_A_LAND = re.compile(r"((?: until end of turn)?)(?:\. It's| that's|\. They're) still (?:a land|lands)")
_PROVISO = re.compile(r"if (.+?), (?!(?:\w+, )*(?:or|and|and/or) )", re.IGNORECASE)
_MODAL = re.compile(r"(?:you may )?choose (?:up to )?one ?—", re.IGNORECASE)
MODE_NAME = re.compile(r"^[^.:•—{]{1,40} — (?!\{)")

SETTLED = "~ was cast that way"
"""It stands for a condition that the way of casting has made true."""


@dataclass(frozen=True)
class LazyBody:
    """It is parsed when it is first called, and can be pickled."""

    text: str
    scope: Scope
    is_triggered: bool
    besides: tuple[Instruction, ...] = ()
    read: list[Body] = field(default_factory=list, compare=False, repr=False)

    def __call__(self) -> Body:
        if not self.read:
            body = _read_body(self.text, copy(self.scope), is_triggered=self.is_triggered)
            body = with_its_spell(body, self.text) if self.scope.is_spell else body
            self.read.append(replace(body, does=body.does + self.besides))
        return self.read[0]


def _read_body(text: str, scope: Scope, *, is_triggered: bool) -> Body:
    """From the first sentence that is not understood, the rest is `Unknown`."""
    provided: Condition = True
    whole = text = scope.text = text.removesuffix(".")
    scope.has_x &= not re.search(r"\bX is\b(?! \d)", text)
    if is_triggered and (found := _PROVISO.match(text)) and " would " not in found[1]:
        with suppress(UnsureError):
            provided, text = meaning_of(found[1], "proviso", scope), text[found.end() :]
    state_needs, scope.needs = scope.needs, ()
    does = _paragraphs(text, scope) if scope.is_spell else _paragraph(text, scope)
    does = tuple(If(each, does) for each in state_needs) or does
    if are_aside(does):
        is_aimed = any(each.targeted and not (each.or_players and is_triggered) for each in scope.targets)
        aims = frozenset({Event.BECOMES_TARGET} if scope.targets else ())
        does = tuple(replace(each, causes=each.causes | aims) for each in simplified(does) or (Aside(text),))
        return Body(does, scope.targets if is_aimed else (), is_triggered or cards_needed(scope))
    provided = all_of(provided, *scope.needs) if is_triggered else cards_needed(scope)
    if scope.is_about_host:  # It is the one that the event happened to, even if the two have parted since.
        provided, does, scope.targets = rewritten((provided, does, scope.targets), _host_as_subject)
    if scope.is_wide or (scope.is_spell and takes_itself_for_a_permanent((does, scope.targets))) or nests_modes(does):
        return Body((Unknown(whole),))
    does = tuple(map(with_its_token_in_doubt, does)) if scope.is_spell else does
    if is_vague((provided, does, scope.targets)):
        return Body((Unknown(whole),), provided=True if is_vague(provided) else provided)
    return with_sure_pickers(without_targets(scope.replaced, Body(does, scope.targets, provided, scope.once_a_turn)))


def _host_as_subject(part: object) -> object:
    return Ref.SUBJECT if part is Ref.HOST else part if isinstance(part, Ability | Token) else None


def read_static(text: str, scope: Scope) -> list[tuple[Condition, tuple[Continuous, ...]]]:
    """Its effects, by the conditions that they hold under. It raises `UnsureError` for any sentence."""
    effects: Effects = ()
    for sentence in _sentences(text):
        effects = with_sentence(effects, sentence, scope)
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


def _paragraphs(text: str, scope: Scope) -> Effects:
    """None speaks of another."""
    does: Effects = ()
    for paragraph in filter(None, map(str.strip, text.split("\n"))):
        own = replace(scope, first_target=len(scope.targets))
        does += _paragraph(paragraph, own)
        scope.targets, scope.players, scope.needs, scope.replaced = own.targets, own.players, own.needs, own.replaced
    return does


def _paragraph(text: str, scope: Scope) -> Effects:
    return _modes(text, scope) if "•" in text else _instructions(text, scope)


def _modes(text: str, scope: Scope) -> Effects:
    head, *options = (each.strip() for each in text.split("•"))
    modes = []
    for option in options:
        own = replace(scope, first_target=len(scope.targets))
        modes.append(_instructions(MODE_NAME.sub("", option), own))
        if own.replaced or (own.needs and not are_aside(modes[-1])):
            modes[-1] = (Unplayed(option),)
        picks = map(Picked, range(own.first_target, len(own.targets)))
        if are_aside(modes[-1]) and not scope.is_spell and all(map(own.is_player, picks)):
            continue  # As of a whole trigger, it is all one which player that is aimed at.
        modes[-1] = with_its_players(modes[-1], own)
        scope.targets, scope.players = own.targets, own.players
    if re.fullmatch(r"choose [\w ]+ ?—", head, re.IGNORECASE) and all(map(are_aside, modes)) and not scope.is_spell:
        return sum(modes, ())
    if not _MODAL.fullmatch(head):
        return (Unknown(text),)
    return (Modes((*modes, *([()] if re.search("may|up to", head) else []))),)


def _instructions(text: str, scope: Scope) -> Effects:
    does: Effects = ()
    sentences = _sentences(text)
    for place, sentence in enumerate(sentences):
        before = copy(scope)
        try:
            does = in_safe_order(with_sentence(does, sentence, scope))
        except UnsureError:
            scope.go_back_to(before)
            return with_unknown(does, sentences[place:])
    return simplified(does)


def _sentences(text: str) -> list[str]:
    text = re.sub(r"If it's a creature, (it can't be regenerated this turn), and if (it would die)", r"\1. If \2", text)
    return sentences_of(_STILL_A_LAND.sub(r" in addition to its other types\1", text))
