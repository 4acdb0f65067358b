"""What is divided among targets. The division is chosen with them (601.2d), so each is a mode."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from cardproof.models.mtg.language.effects import Damage, Instruction, Modes, PutCounters, Shield
from cardproof.models.mtg.language.phrases import Condition, Together, Who
from cardproof.models.mtg.text.forms import Phrase, form
from cardproof.models.mtg.text.meanings.clauses import once
from cardproof.models.mtg.text.meanings.counters import is_plain_counter
from cardproof.models.mtg.text.meanings.descriptions import Description
from cardproof.models.mtg.text.meanings.nouns import MOST_TARGETS, Bound, Noun, any_target, group
from cardproof.models.mtg.text.meanings.roles import acted_on, doer, thing
from cardproof.models.mtg.text.scope import Effects, Elsewhere, UnsureError, insist


@form
def shared_kind(at: Phrase, kind: Description, narrowed_by: tuple[Condition]) -> Noun:
    return replace(group(at, None, kind, narrowed_by), is_target=True)


@form
def shared(at: Phrase, kind: Noun | None) -> tuple[Noun, int]:
    """With the most that there can be."""
    return kind or any_target(at), 3 if at.says("three") else 2 if at.says("two") else MOST_TARGETS


@form
def divides(at: Phrase, amount: int, among: tuple[Noun, int]) -> Effects:
    source = thing(at.scope)
    return _divided(at, amount, *among, lambda whom, share: Damage(source, whom, share))


@form
def distributes(at: Phrase, amount: int, kind: str | None, among: tuple[Noun, int]) -> Effects:
    doer(at)
    if kind is None or not is_plain_counter(kind):
        raise UnsureError
    return _divided(at, amount, *among, lambda who, share: PutCounters(who, kind, share))


@form
def shields(at: Phrase, amount: int, among: tuple[Noun, int]) -> Effects:
    return _divided(at, amount, *among, Shield)


def _divided(at: Phrase, amount: int, noun: Noun, most: int, give: Callable[[Who, int], Instruction]) -> Effects:
    scope = at.scope
    insist(1 < amount <= MOST_TARGETS and " and " not in at.text)
    picked = acted_on(scope, replace(noun, quantifier=Bound("==", min(most, amount))))
    scope.mentions, scope.it = (), Elsewhere.UNSURE  # Some of them may not have been picked.
    targets = picked.parts if isinstance(picked, Together) else (picked,)
    divisions = (each for each in _partitions(amount, amount) if len(each) <= most)
    return once(at, Modes(tuple(tuple(map(give, targets, each)) for each in divisions)))


def _partitions(whole: int, largest: int) -> Iterator[tuple[int, ...]]:
    if whole == 0:
        yield ()
    for first in range(min(whole, largest), 0, -1):
        yield from ((first, *rest) for rest in _partitions(whole - first, first))
