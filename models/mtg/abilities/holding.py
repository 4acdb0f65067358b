"""Which permanent may hold which ability, and the continuous effects that come of that."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import partial

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.limits import is_playable
from cardproof.models.mtg.abilities.outlining import parties
from cardproof.models.mtg.abilities.parts import Held, InForce
from cardproof.models.mtg.abilities.reader import SIDES, Reader
from cardproof.models.mtg.abilities.windows import NEVER
from cardproof.models.mtg.glossary import term
from cardproof.models.mtg.input.qualities import COLORS
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.abilities import (
    Ability,
    Body,
    EntersWith,
    Keyworded,
    Spell,
    Static,
    Trigger,
    Triggered,
)
from cardproof.models.mtg.language.phrases import Ref
from cardproof.models.mtg.table import Card
from cardproof.models.mtg.text import spelt_out
from cardproof.plugin.keywords import coined_in
from cardproof.plugin.writing import capitalised, tr, translatable

_SIZE = re.compile(r"([+-]\d+)/([+-]\d+)")


def size_of_counter(kind: str) -> tuple[int, int]:
    size = _SIZE.fullmatch(kind)
    return (int(size[1]), int(size[2])) if size else (0, 0)


def is_a_keyword_counter(kind: str) -> bool:
    return bool(kw.row_of(kind) or coined_in(kind))


def takes_the_place_of_counters(card: Card, kind: str) -> bool:
    """Whether the question says enough that those which it entered with are not added."""
    has_them_in_its_size = all(card.is_current) or all(card.is_overridden)
    return card.counters is not None or (has_them_in_its_size and size_of_counter(kind) != (0, 0))


class Holdings:
    """Fills in an arrangement's abilities, effects and counters."""

    def __init__(self, arrangement: Arrangement) -> None:
        self._all, self._sight = arrangement, arrangement.sight
        self._granted: set[tuple[str, str]] = set()

    def may_have(self, permanent: str, keyword: str) -> bool:
        return keyword in (*self._stated(permanent), *self._sight.roles.ruled) or (permanent, keyword) in self._granted

    def enter(self, card: Card) -> None:
        name = card.name
        self._all.counters.setdefault(name, {})
        if self._sight.born.get(name) is NEVER:
            self._all.helds += (Held(name, each) for each in card.abilities if isinstance(each, Spell))
            return
        for kind, number in (card.counters or {}).items():
            self.allow_counters(name, kind, number)
        for ability in card.abilities:
            self._hold(Held(name, ability))
        for keyword in self._stated(name):
            self._hold_keyword(name, keyword, None)
        for keyword in card.gains:
            gains = Static(
                tr("It has {keyword} until end of turn.", keyword=term(keyword)), (do.Grant(Ref.ITSELF, keyword),)
            )
            self._hold(Held(name, gains, is_a_state=True))

    def allow_counters(self, permanent: str, kind: str, number: int = 0) -> None:
        counters = self._all.counters.setdefault(permanent, {})
        is_new = kind not in counters
        counters[kind] = counters.get(kind, 0) + number
        if is_new and is_a_keyword_counter(kind):
            has_one = say.Compare(say.Counters(Ref.ITSELF, kind), ">", 0)
            gives = Static(tr("A {kind} counter gives it {kind}.", kind=kind), (do.Grant(Ref.ITSELF, kind),), has_one)
            self._hold(Held(permanent, gives, is_a_state=True))

    def enforce(self, each: InForce) -> None:
        effect = each.effect
        self._all.effects.append(each)
        self._sight.changeable.update(_qualities_changed_by(effect))
        for thing in (thing for thing in each.who if thing not in SIDES):
            if isinstance(effect, do.Grant):
                self._granted.add((thing, effect.keyword))
                self._hold_keyword(thing, effect.keyword, each)
            elif isinstance(effect, do.GrantAbility):
                self._hold(Held(thing, effect.ability, given_by=each))

    def _stated(self, permanent: str) -> Iterable[str]:
        return self._sight.roles.keywords.get(permanent, self._sight.cards[permanent].keywords)

    def _hold_keyword(self, holder: str, keyword: str, given_by: InForce | None) -> None:
        for ability in _stood_for(keyword):
            if not (given_by and isinstance(ability, EntersWith)):
                self._hold(Held(holder, ability, keyword, given_by))

    def _hold(self, held: Held) -> None:
        ability, card = held.ability, self._sight.cards[held.holder]
        self._all.helds.append(held)
        if isinstance(ability, EntersWith) and not takes_the_place_of_counters(card, ability.kind):
            assumed = self._sight.table.assumed.get(card.name, 0)
            self.allow_counters(card.name, ability.kind, entered_with(ability, assumed))
        elif isinstance(ability, Keyworded):
            gives = Static(ability.line, (do.Grant(Ref.ITSELF, ability.keyword),))
            self._hold(Held(held.holder, gives, given_by=held.given_by))
        elif isinstance(ability, Static) and Reader(self._sight, held).holds(ability.condition) is not False:
            effects = [InForce(held, each, self._reach(held, each), ability.condition) for each in ability.effects]
            effects = [each for each in effects if each.who and not isinstance(each.effect, do.Aside)]
            if all(is_playable(each.effect, each.who, self._sight) for each in effects):
                for each in effects:
                    self.enforce(each)
            else:
                self._all.unread.append(held)

    def _reach(self, held: Held, effect: do.Continuous) -> list[str]:
        who, _ = parties(effect)
        return list(self._sight.cards if who is None else Reader(self._sight, held).members(who))


def entered_with(ability: EntersWith, assumed: bool | int) -> int:
    """What was so as it entered is not on the board, whatever the words."""
    match ability.amount:
        case int(number):
            return number
        case say.Either(_, int(then), int(otherwise)):
            return then if assumed else otherwise
        case say.Times(factor, _):
            return factor * assumed
        case say.Sum(parts):
            return sum(each for each in parts if isinstance(each, int)) + assumed
    return int(assumed)


def _stood_for(keyword: str) -> Iterable[Ability]:
    if coined_in(keyword):
        return ()
    if keyword.startswith(kw.WARD):
        return [_ward(keyword)]
    return [_landwalk(keyword)] if keyword in kw.LANDWALK else spelt_out(keyword)


def _ward(keyword: str) -> Ability:
    """702.21a. The keyword keeps its cost only if that is mana or life."""
    counter, cost = do.CounterSpell(Ref.OTHER_PARTY), keyword.removeprefix(kw.WARD).strip()
    unless_paid = do.May((do.PayMana(cost),), otherwise=(counter,), player=Ref.OPPONENT)
    if life := re.fullmatch(r"pay (\d+) life", cost):
        has_it = say.Compare(say.Measure(say.Stat.LIFE, Ref.OPPONENT), ">=", int(life[1]))  # 119.4
        unless_paid = replace(unless_paid, does=(do.LoseLife(Ref.OPPONENT, int(life[1])),), possible=has_it)
    does: tuple[do.Instruction, ...] = (unless_paid,) if cost else (do.Unplayed("paying for ward"), counter)
    theirs = say.Every(
        say.Related(Ref.CANDIDATE, say.Relation.IS_CONTROLLED_BY, Ref.OPPONENT), where=say.Where.ANYWHERE
    )
    return Triggered(capitalised(keyword), (Trigger(say.Event.BECOMES_TARGET, other=theirs),), partial(Body, does))


def _landwalk(keyword: str) -> Ability:
    """702.14c."""
    words = keyword.removesuffix("walk").split()
    tests: list[say.Condition] = [say.Is(Ref.CANDIDATE, each) for each in ("land", *words) if each != "nonbasic"]
    tests += [say.Not(say.Is(Ref.CANDIDATE, "basic"))] * ("nonbasic" in words)
    tests.append(say.Related(Ref.CANDIDATE, say.Relation.IS_CONTROLLED_BY, Ref.DEFENDING_PLAYER))
    has_one: say.Condition = say.Compare(say.Count(say.Every(say.AllOf(tuple(tests)))), ">", 0)
    if words == ["land"]:
        has_one = say.Unsettled(translatable("the type of land"))
    return Static(capitalised(keyword), (do.Impose(Ref.ITSELF, do.Trait.CANT_BE_BLOCKED),), has_one)


def _qualities_changed_by(effect: do.Continuous) -> Iterator[str]:
    if isinstance(effect, do.Become):
        yield from (*effect.gains, *effect.loses, *(COLORS if effect.loses_colors else ()))
        yield from [kw.CHANGELING] * effect.loses_creature_types
    elif isinstance(effect, do.Grant) and effect.keyword == kw.CHANGELING:
        yield kw.CHANGELING
