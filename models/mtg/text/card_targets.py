"""Targets that only words away from the fight speak of. Without them nothing is cast (601.2c)."""

import re
from contextlib import suppress
from copy import copy
from dataclasses import replace

from cardproof.models.mtg.language.abilities import Body, Target
from cardproof.models.mtg.language.effects import Aside, Unknown
from cardproof.models.mtg.language.phrases import Condition, Picked, Ref, Unsettled, Where
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.logic import EVERY_PLAYER, all_of, is_vague, rewritten
from cardproof.models.mtg.text.scope import Effects, Scope, UnsureError, insist
from cardproof.models.mtg.text.sentences import meaning_of

_IN_A_GRAVEYARD = re.compile(
    r"there is a (?:(?P<number>two|three) )?target (?P<kind>(?:[\w-]+,? )*?)cards? (?:from|in) "
    r"(?P<whose>your|an?|an opponent's) graveyard(?: (?:on|into) .*)?"
)
_AIMS_AT_A_SPELL = re.compile(
    r"(Copy|Counter|Exile|Return|Change the target of) target (?![\w, ]*\b(ability|permanent))[\w, ]*\bspell\b(?!,| or)"
)
_WHOSE = {"your": Ref.YOU, "an opponent's": Ref.OPPONENT}


def cards_needed(scope: Scope) -> Condition:
    """As a count of the cards in graveyards, where the words are plain enough."""
    return all_of(*(_counted(each, scope) for each in scope.needs))


def _counted(need: Condition, scope: Scope) -> Condition:
    if isinstance(need, Unsettled) and (found := _IN_A_GRAVEYARD.fullmatch(need.words)):
        words = f"there are {found['number'] or 'one'} or more {found['kind']}cards in your graveyard"
        with suppress(UnsureError):
            yours: Condition = meaning_of(words, "proviso", copy(scope))
            insist(not is_vague(yours))
            whose = _WHOSE.get(found["whose"], EVERY_PLAYER)
            return rewritten(yours, lambda part: whose if part is Ref.YOU else None)
    return need


def with_its_spell(body: Body, text: str) -> Body:
    """Words that are not understood may still plainly need a spell to aim at."""
    if body.targets or not found_in(body.does, Unknown) or not _AIMS_AT_A_SPELL.match(text):
        return body
    return replace(body, targets=(Target(True, where=Where.STACK),))


def with_its_players(mode: Effects, scope: Scope) -> Effects:
    """A mode has the targets that it names, so its first aside names the players that nothing else does."""
    picks = map(Picked, range(scope.first_target, len(scope.targets)))
    unnamed = tuple(each for each in picks if scope.is_player(each) and each not in found_in(mode, Picked))
    first = next(iter(found_in(mode, Aside)), None)
    if first is None or not unnamed:
        return mode
    return rewritten(mode, lambda part: replace(first, aimed_at=unnamed) if part is first else None)
