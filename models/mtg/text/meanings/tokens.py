"""Tokens, and the keyword actions that make them or give counters."""

import re
from dataclasses import replace
from functools import partial

from cardproof.models.mtg.input.qualities import COLORLESS
from cardproof.models.mtg.language.abilities import Target
from cardproof.models.mtg.language.effects import (
    Aside,
    Become,
    Create,
    If,
    Lasting,
    May,
    PutCounters,
    SetSize,
    Token,
    Unplayed,
)
from cardproof.models.mtg.language.phrases import (
    Amount,
    Compare,
    Condition,
    Count,
    Counters,
    Event,
    Every,
    Is,
    Measure,
    Not,
    Picked,
    Ref,
    Stands,
    Stat,
    Status,
    Unsettled,
)
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.text.forms import Phrase, form
from cardproof.models.mtg.text.logic import CREATURES, IS_CREATURE, all_of, controlled
from cardproof.models.mtg.text.meanings.descriptions import Description, Quality
from cardproof.models.mtg.text.meanings.nouns import Noun, Quantifier
from cardproof.models.mtg.text.meanings.roles import acted_on, doer, thing
from cardproof.models.mtg.text.meanings.traits import Gifts, Size, given
from cardproof.models.mtg.text.scope import Effects, Elsewhere, Scope, Source, UnsureError, insist
from cardproof.models.mtg.text.words import stem

_ARTIFACTS = {
    "treasure": "{T}, Sacrifice this token: Add one mana of any color.",
    "gold": "Sacrifice this token: Add one mana of any color.",
    "food": "{2}, {T}, Sacrifice this token: You gain 3 life.",
    "clue": "{2}, Sacrifice this token: Draw a card.",
    "blood": "{1}, {T}, Discard a card, Sacrifice this token: Draw a card.",
    "powerstone": "{T}: Add {C}. This mana can't be spent to cast a nonartifact spell.",
    "map": "{1}, {T}, Sacrifice this token: Target creature you control explores. Activate only as a sorcery.",
    "junk": "{T}, Sacrifice this token: Exile the top card of your library. You may play that card this turn. "
    "Activate only as a sorcery.",
    "lander": "{2}, {T}, Sacrifice this token: Search your library for a basic land card, put it onto the battlefield "
    "tapped, then shuffle.",
    "mutagen": "{1}, {T}, Sacrifice this token: Put a +1/+1 counter on target creature. Activate only as a sorcery.",
    "incubator": "{2}: Transform this token.",
}
"""111.10"""


def _artifact(scope: Scope, kind: str) -> Token:
    return Token(kind.title(), ("artifact", kind, "token"), abilities=scope.read_quoted(_ARTIFACTS[kind], Source()))


def _token(size: tuple[int, int] | None, *names: str) -> Token:
    title = " ".join(each.title() for each in names if Quality(each).is_subtype)
    return Token(title or "Token", tuple(each for each in names if each != COLORLESS), size)


@form
def token(at: Phrase, size: Size | None, kind: Description, gifts: Gifts | None) -> tuple[Create, Size | None]:
    """With its size, if that is to be worked out."""
    scope, names, gifts = at.scope, ("legendary",) * at.says("legendary") + kind.names, gifts or Gifts()
    insist(names[-1] == "token" and not gifts.is_choice and (size is not None) == ("creature" in names))
    power, toughness = size or (0, 0)
    is_fixed = isinstance(power, int) and isinstance(toughness, int)
    if len(names) == 2 and names[0] in _ARTIFACTS and not gifts.parts:
        made = _artifact(scope, names[0])
    else:
        insist(size is not None or "artifact" in names)
        has = [each for gift in gifts.parts for each in given(scope, gift, to_itself=False)]
        printed = (power, toughness) if isinstance(power, int) and isinstance(toughness, int) else (0, 0)
        made = replace(
            _token(size and printed, *names),
            keywords=tuple(each for each in has if isinstance(each, str)),
            abilities=tuple(each for each in has if not isinstance(each, str)),
        )
    if at.says("named"):
        made = replace(made, name=at.words[[*map(stem, at.words)].index("named") + 1])
    return Create(made, tapped=at.says("tapped"), attacking=at.says("attacking")), None if is_fixed else size


@form
def create(at: Phrase, amount: Amount, token: tuple[Create, Size | None]) -> Effects:
    scope, (made, size) = at.scope, token
    # A size that is worked out is set once the token is there, so it must not count the token.
    insist(scope.resolves and not found_in(size, Every))
    is_first = all(each.who is not Ref.CREATED for each in scope.mentions)
    scope.several = scope.several - {Ref.CREATED} if amount == 1 and is_first else scope.several | {Ref.CREATED}
    scope.mentions = tuple(each for each in scope.mentions if each.who is not Ref.CREATED)
    earlier = scope.it
    scope.mention(Ref.CREATED, frozenset(made.token.qualities))
    if made.token.size is None and earlier is not None:
        scope.in_doubt |= {Ref.CREATED}
    insist(size is None or is_first)
    sized = [Lasting(SetSize(Ref.CREATED, *size), outlasts_the_turn=True)] if size else []
    return replace(made, amount=amount, controller=doer(at)), *sized


@form
def create_as_many(at: Phrase, token: tuple[Create, Size | None], amount: Amount) -> Effects:
    return create(at, amount, token)


@form
def investigates(at: Phrase, times: Amount = 1) -> Effects:
    insist(at.scope.resolves)
    return (Create(_artifact(at.scope, "clue"), 2 if at.says("twice") else times, doer(at)),)


@form
def manifests(at: Phrase, *_: object) -> Effects:
    return _bringing(at, Token("face-down creature", ("creature",), (2, 2)))


@form
def fetches(at: Phrase, cards: None) -> Effects:
    """Any other land may do something as it enters."""
    insist(re.search(r"for (a|up to \w+) basic (land|[A-Z]\w+) cards?(,| and) put", at.text))
    return _bringing(at, Token("basic land", ("land",)), *[Event.ADDS_MANA] * (not at.says("tapped")))


def _bringing(at: Phrase, like: Token, *causes: Event) -> Effects:
    insist(at.scope.resolves and (doer(at) is Ref.YOU or like.size is None))
    at.scope.it = at.scope.earlier_it = Elsewhere.UNSURE
    return Aside(at.text, frozenset({Event.LOOKS, Event.MOVES_CARDS, *causes})), Unplayed(at.text, brings=like)


def _yours(scope: Scope, *fits: Condition) -> Picked:
    return scope.pick(Target(all_of(*fits, controlled(Ref.YOU)), targeted=False))


@form
def amasses(at: Phrase, kind: Description | None, amount: Amount) -> Effects:
    scope, race = at.scope, "zombie" if kind is None else kind.names[0]
    insist(scope.resolves and doer(at) is Ref.YOU and not found_in(amount, Count))
    is_army = all_of(Is(Ref.CANDIDATE, "army"), IS_CREATURE)
    has_none = Compare(Count(Every(all_of(is_army, controlled(Ref.YOU)))), "==", 0)
    army = _yours(scope, is_army)
    scope.it = Elsewhere.UNSURE
    made = Create(_token((0, 0), "black", race, "army", "creature", "token"))
    joins = Lasting(Become(army, (race,)), outlasts_the_turn=True)
    return If(has_none, (made,)), PutCounters(army, "+1/+1", amount), joins


@form
def keyword_action(at: Phrase, amount: Amount) -> Effects:
    scope = at.scope
    insist(scope.resolves)
    grows = partial(PutCounters, kind="+1/+1", amount=amount)
    if at.says("endures"):
        if not isinstance(amount, int):
            raise UnsureError
        who, spirit = thing(scope), Create(_token((amount, amount), "white", "spirit", "creature", "token"))
        insist(who is Ref.ITSELF or scope.is_yours)
        return (May((grows(who),), otherwise=(spirit,), possible=Stands(who, Status.ON_BATTLEFIELD)),)
    insist(doer(at) is Ref.YOU)
    if at.says("bolsters"):
        least = Measure(Stat.TOUGHNESS, Every(all_of(IS_CREATURE, controlled(Ref.YOU))), "least")
        return (grows(_yours(scope, IS_CREATURE, Compare(Measure(Stat.TOUGHNESS, Ref.CANDIDATE), "==", least))),)
    if at.says("blights"):
        return (PutCounters(_yours(scope, IS_CREATURE), "-1/-1", amount),)
    if at.says("adapts"):
        return (If(Compare(Counters(Ref.ITSELF, "+1/+1"), "==", 0), (grows(Ref.ITSELF),)),)
    if at.says("monstrosity"):
        return (If(Not(Unsettled("~ is monstrous", frozenset({Event.ACTIVATES}))), (grows(Ref.ITSELF),)),)
    if at.says("incubates"):
        insist(all(each.who is not Ref.CREATED for each in scope.mentions))
        return Create(_artifact(scope, "incubator")), grows(Ref.CREATED)
    if not isinstance(amount, int):
        raise UnsureError
    others = Noun(
        CREATURES, quantifier=Quantifier(0, amount), is_target=True, is_other=not scope.is_spell, is_group=True
    )
    return (PutCounters(acted_on(scope, others), "+1/+1", 1),)
