"""What each form of oracle.lark means. That is a list of parts, from which its parent takes what it needs."""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any, TypeAlias, TypeVar

from lark import ParseTree, Token, Transformer

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.cards.oracle.abilities import (
    IDLE_ABILITY,
    ITSELF,
    OWN_ABILITY,
    SOME_ABILITY,
    SOMEONE,
    VIGILANCE,
    Controller,
    Cost,
    Effect,
    Event,
    Kind,
    Selector,
    Trigger,
    Who,
)
from cardproof.models.mtg.words import ATTACKER, DEFENDER
from cardproof.plugin.reading import folded

Parts: TypeAlias = list[Any]
T = TypeVar("T")

_COUNTS = {"two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7, "ninety-nine": 99}
_FACTORS = {"double": 2, "twice": 2, "triple": 3}
_YOURS = Selector(controllers=frozenset({Controller.YOU}))
_OPPONENTS = Selector(controllers=frozenset({Controller.OPPONENT}))
_NOBODY = Selector(controllers=frozenset({Controller.YOU, Controller.OPPONENT}))
_TOKEN_LEAVES = Effect(Kind.REMOVE, (_NOBODY,))
_CONTROLLERS = {"you control": Controller.YOU, "defending player controls": Controller.DEFENDER}
_NO_QUALITY = re.compile(r"(permanent|source)s?")
_STATES = {"attacking": Controller.ATTACKER, "blocked": Controller.ATTACKER, "unblocked": Controller.ATTACKER}
_STATES |= {"blocking": Controller.DEFENDER}
_VAGUE = re.compile(r"(un)?blocked|blocking|(un)?tapped|modified|historic|face-down|outlaws?|commanders?")
_DECLARATIONS = {
    "can't be blocked by creatures with greater power": (kw.SKULK,),
    "can't be blocked except by artifact creatures and/or black creatures": (kw.FEAR,),
    "can't attack or block": (kw.DEFENDER_KEYWORD, kw.CANT_BLOCK),
    "can't block or be blocked": (kw.CANT_BLOCK, kw.UNBLOCKABLE),
    "can't attack": (kw.DEFENDER_KEYWORD,),
    "can't block": (kw.CANT_BLOCK,),
    "can't be blocked|(is|are) unblockable": (kw.UNBLOCKABLE,),
    "must be blocked.*": (kw.MUST_BE_BLOCKED,),
    "blocks each.*": (kw.MUST_BLOCK,),
}
# Those that mean the same however many times they are given.
_SETTABLE = {each.spelling for each in kw.PLAYED if each.takes is kw.Takes.NOTHING}
_SETTABLE |= {VIGILANCE, "haste", "hexproof", "shroud"}
_KINDS = {
    kw.Acts.ON_BEING_BLOCKED: Kind.EVADE,
    kw.Acts.ON_BLOCKING: Kind.LIMIT_BLOCK,
    kw.Acts.ON_ATTACKING: Kind.LIMIT_ATTACK,
    kw.Acts.ELSEWHERE: Kind.NOTHING,
}
_OTHER_KINDS = {VIGILANCE: Kind.UNTAP, IDLE_ABILITY: Kind.NOTHING, OWN_ABILITY: Kind.CHANGE, SOME_ABILITY: Kind.CHANGE}


def meaning_of(tree: ParseTree) -> tuple[object, ...]:
    return tuple(_flat(_Meaning().transform(tree)))


def _only(kind: type[T], parts: Parts) -> tuple[T, ...]:
    return tuple(each for each in _flat(parts) if isinstance(each, kind))


def _having(keyword: str, who: Who = SOMEONE) -> list[Effect]:
    """The effects of having a keyword."""
    setting = ("keywords", keyword) if keyword in _SETTABLE else None
    return [Effect(kind, who, setting) for kind in _kinds_of(keyword)]


class _Meaning(Transformer[Token, Parts]):
    def __default__(self, data: str, children: Parts, meta: object) -> Parts:
        if data.startswith("on_"):
            return [Trigger(Event[data.removeprefix("on_").upper()])]
        if data.startswith("does_"):
            return [Effect(Kind[data.removeprefix("does_").upper()], _whom(children))]
        return children

    def never(self, parts: Parts) -> Parts:
        return []

    nothing = cards = never

    # When

    def happening(self, parts: Parts) -> Parts:
        who = _only(Selector, parts)
        return [
            Trigger(
                each.event, tuple(replace(one, controllers=one.controllers | each.who[0].controllers) for one in who)
            )
            for each in _only(Trigger, parts)
        ]

    def attacks_you(self, parts: Parts) -> Parts:
        return [Trigger(Event.ATTACK, (_OPPONENTS,))]

    def with_company(self, parts: Parts) -> Parts:
        return [Trigger(Event.ATTACK_WITH_OTHERS, ITSELF)]

    def damages_you(self, parts: Parts) -> Parts:
        return [Trigger(Event.DAMAGE_PLAYER, (_OPPONENTS,))]

    def your_combat(self, parts: Parts) -> Parts:
        return [Trigger(Event.BEGIN_COMBAT, (_YOURS,))]

    def cards_moving(self, parts: Parts) -> Parts:
        return [Trigger(Event.MOVE_CARDS), Trigger(Event.DIE)]

    def counters_coming(self, parts: Parts) -> Parts:
        return [Trigger(Event.GET_COUNTERS)]

    def tokens_coming(self, parts: Parts) -> Parts:
        return [Trigger(Event.ENTER)]

    def none_left(self, parts: Parts) -> Parts:
        return [Trigger(Event.DIE, _only(Selector, parts))]

    def counts_hand(self, parts: Parts) -> Parts:
        return [Trigger(event) for event in (Event.DRAW, Event.DISCARD, Event.MOVE_CARDS)]

    counts_graveyard = cards_moving

    def counts_permanents(self, parts: Parts) -> Parts:
        by_declaration = any(
            each.is_vague or Controller.ATTACKER in each.controllers for each in _only(Selector, parts)
        )
        return [Trigger(Event.ENTER), *self.none_left(parts), *[Trigger(Event.MAIN_PHASE)] * by_declaration]

    def mana(self, parts: Parts) -> Parts:
        return [Cost.MANA]

    def tap_symbol(self, parts: Parts) -> Parts:
        return [Cost.TAP, Effect(Kind.TAP, ITSELF)]

    # What

    def instruction(self, parts: Parts) -> Parts:
        player = _only(Selector, parts) or (_YOURS,)
        return [
            replace(each, who=player) if each.kind is Kind.CREATE_CREATURE else each for each in _only(Effect, parts)
        ]

    def statement(self, parts: Parts) -> Parts:
        return [replace(each, who=_only(Selector, parts)) for each in _only(Effect, parts)]

    def qualified(self, parts: Parts) -> Parts:
        return [replace(each, setting=None) for each in _only(Effect, parts)]

    provided = qualified

    def for_one_side(self, parts: Parts) -> Parts:
        [words], effects = _tokens("SIDE", parts), _only(Effect, parts)
        if "attacking" in words:
            it = SOMEONE if "~" in words and parts[0] == words else ITSELF
            effects = tuple(replace(each, who=ITSELF) if each.who == it else each for each in effects)
            if any(each.who != ITSELF for each in effects):
                return self.qualified(parts)
        side = DEFENDER if "other than" in words or "not" in words else ATTACKER
        return [replace(each, side=side) for each in effects]

    def has(self, parts: Parts) -> Parts:
        return [effect for keyword in _tokens("KEYWORD", parts) for effect in _having(keyword)]

    def gains(self, parts: Parts) -> Parts:
        return self.qualified(self.has(parts))

    def loses(self, parts: Parts) -> Parts:
        return [Effect(Kind.CHANGE if each.kind is Kind.STRENGTHEN else each.kind) for each in self.has(parts)]

    def indestructible(self, parts: Parts) -> Parts:
        return _having(kw.INDESTRUCTIBLE)

    def declaration(self, parts: Parts) -> Parts:
        for words, keywords in _DECLARATIONS.items():
            if re.fullmatch(words, parts[0]):
                return [effect for keyword in keywords for effect in _having(keyword)]
        return [Effect(Kind.LIMIT_BLOCK, setting=("can_block", "all"))]

    def lures(self, parts: Parts) -> Parts:
        return _having(kw.LURE, _only(Selector, parts))

    def needs_blockers(self, parts: Parts) -> Parts:
        return [Effect(Kind.EVADE, setting=("min_blockers", _COUNTS[parts[0]]))]

    def blocks_more(self, parts: Parts) -> Parts:
        return [Effect(Kind.LIMIT_BLOCK, setting=("can_block", _COUNTS[parts[0]] if parts else 1))]

    def limits_both(self, parts: Parts) -> Parts:
        return [Effect(Kind.LIMIT_ATTACK), Effect(Kind.LIMIT_BLOCK)]

    def by_toughness(self, parts: Parts) -> Parts:
        return [Effect(Kind.CHANGE, setting=("damage_by", "toughness"))]

    def prevents_all(self, parts: Parts) -> Parts:
        # Only creatures deal damage in a combat, so "by creatures" leaves none out.
        return [Effect(Kind.CHANGE, _only(Selector, parts), ("prevent", "all"))]

    def multiplies(self, parts: Parts) -> Parts:
        who = _YOURS if _tokens("YOU_CONTROL", parts) else Selector()
        return [Effect(Kind.CHANGE, (who,), ("deals", _FACTORS[parts[-1]]))]

    def taps_or_untaps(self, parts: Parts) -> Parts:
        return [Effect(kind, _only(Selector, parts)) for kind in (Kind.TAP, Kind.UNTAP)]

    def limits_blocks_both_ways(self, parts: Parts) -> Parts:
        return [Effect(Kind.EVADE), Effect(Kind.LIMIT_BLOCK)]

    def creates_treasure(self, parts: Parts) -> Parts:
        return [Effect(Kind.ENTER), Effect(Kind.ADD_MANA), _TOKEN_LEAVES]

    def creates_creature(self, parts: Parts) -> Parts:
        brings = {OWN_ABILITY: _TOKEN_LEAVES, SOME_ABILITY: Effect(Kind.CHANGE)}
        return [Effect(Kind.CREATE_CREATURE), *(brings[each] for each in _tokens("KEYWORD", parts) if each in brings)]

    def amasses(self, parts: Parts) -> Parts:
        army = Selector(frozenset({"army"}), controllers=_YOURS.controllers)
        return [Effect(Kind.CREATE_CREATURE), Effect(Kind.STRENGTHEN, (army,))]

    def explores(self, parts: Parts) -> Parts:
        return [Effect(kind) for kind in (Kind.STRENGTHEN, Kind.DRAW, Kind.DISCARD, Kind.LOOK)]

    # Who

    def nobody(self, parts: Parts) -> Parts:
        # What is attached to something is no creature, and so is not in the combat.
        return [_NOBODY]

    def several(self, parts: Parts) -> Parts:
        # In "each Elf and other Goblins you control", one part's words may be meant for the other too.
        return [replace(each, is_vague=not each.is_itself) for each in _only(Selector, parts)]

    def itself(self, parts: Parts) -> Parts:
        return list(ITSELF)

    def someone(self, parts: Parts) -> Parts:
        return list(SOMEONE)

    def you(self, parts: Parts) -> Parts:
        return [_YOURS]

    def opponent(self, parts: Parts) -> Parts:
        return [_OPPONENTS]

    def tougher(self, parts: Parts) -> Parts:
        return [Token("TOUGHER", "")]

    def vague(self, parts: Parts) -> Parts:
        return [Token("VAGUE", "")]

    def group(self, parts: Parts) -> Parts:
        kinds: list[list[str]] = [[]]
        for token in _only(Token, parts):
            if token.type == "JOINER":
                kinds.append([])
            elif token.type == "QUALITY":
                kinds[-1].append(token)
        # In "attacking Elves and Goblins", one kind's words may be meant for the other too.
        shares_words = len(kinds) > 1 and any(len({*kind} - {"creature", "creatures"}) > 1 for kind in kinds)
        picks_some = _tokens("TARGET", parts) or {*_tokens("SOME", parts)} - {"all", "each"}
        blank = Selector(
            controllers=frozenset(_CONTROLLERS.get(each, Controller.OPPONENT) for each in _tokens("CONTROLLER", parts)),
            is_itself=False if _tokens("OTHER", parts) and not _tokens("TARGET", parts) else None,
            is_tougher=bool(_tokens("TOUGHER", parts)),
            is_vague=bool(shares_words or picks_some or _tokens("VAGUE", parts)),
        )
        return [_described(blank, kind) for kind in kinds if kind]


def _described(blank: Selector, words: list[str]) -> Selector:
    exact = [each for each in words if not (each in _STATES or _VAGUE.fullmatch(each) or _NO_QUALITY.fullmatch(each))]
    return replace(
        blank,
        qualities=frozenset(folded(each) for each in exact if not each.startswith("non")),
        lacking=frozenset(folded(each.removeprefix("non")) for each in exact if each.startswith("non")),
        controllers=blank.controllers | {_STATES[each] for each in words if each in _STATES},
        is_vague=blank.is_vague or any(map(_VAGUE.fullmatch, words)),
    )


def _kinds_of(keyword: str) -> list[Kind]:
    if keyword in _OTHER_KINDS:
        return [_OTHER_KINDS[keyword]]
    if keyword.endswith("walk"):
        return [Kind.EVADE]
    row = kw.KEYWORDS.get(keyword.partition(" {")[0])
    return [kind for acts, kind in _KINDS.items() if row and acts in row.acts] or [Kind.STRENGTHEN]


def _whom(parts: Parts) -> Who:
    return _only(Selector, parts) or SOMEONE


def _tokens(name: str, parts: Parts) -> list[str]:
    return [str(each) for each in _only(Token, parts) if each.type == name]


def _flat(parts: Parts) -> Iterator[Any]:
    for each in parts:
        yield from _flat(each) if isinstance(each, list) else (each,)
