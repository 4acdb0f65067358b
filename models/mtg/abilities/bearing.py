"""Whether an effect or a deed could change this combat. It decides what is listed, never what is played."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import Any

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.holding import is_a_keyword_counter, size_of_counter
from cardproof.models.mtg.abilities.outlining import own_part
from cardproof.models.mtg.abilities.parts import Deed, InForce, Slot
from cardproof.models.mtg.abilities.reader import SIDES, Reader
from cardproof.models.mtg.abilities.windows import AFTER_ATTACKS, BEFORE_ATTACKS, Window
from cardproof.models.mtg.input.counters import STUN
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.abilities import Ability, Activated, Triggered
from cardproof.models.mtg.language.phrases import Event, Ref, Status
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.table import Card
from cardproof.models.mtg.words import ATTACKER, DEFENDER
from cardproof.plugin import Value

_ON_ATTACKS = (do.Trait.CANT_ATTACK, do.Trait.MUST_ATTACK, do.Trait.ATTACKS_DESPITE_DEFENDER)
_ON_BLOCKERS = (do.Trait.CANT_BLOCK, do.Trait.MUST_BLOCK, do.Trait.BLOCKS_ANY_NUMBER)
_ON_THE_BLOCKED = (do.Trait.CANT_BE_BLOCKED, do.Trait.MUST_BE_BLOCKED)
_GOING = (Event.DIES, Event.LEAVES, Event.IS_SACRIFICED)


def is_inert(slot: Slot) -> bool:
    """It does nothing that the rules play, or does it to nothing."""
    idle = do.Aside | do.If | do.May | do.OneOf | do.PayMana
    is_done = (each.who or isinstance(each.instruction, do.Unknown | do.AtEndOfCombat) for each in slot.deeds)
    return not any(so and not isinstance(each.instruction, idle) for each, so in zip(slot.deeds, is_done, strict=True))


def adds_mana(ability: Ability) -> bool:
    does = ability.body().does if isinstance(ability, Activated) else ()
    return any(isinstance(each, do.Aside) and Event.ADDS_MANA in each.causes for each in does)


def values_of_effect(each: InForce, reader: Reader) -> Iterator[Value]:
    """All that decides whether it applies, and what it comes to."""
    yield reader.holds(each.condition)
    yield from _values_of(each.effect, each.who, reader)


def values_of_slot(slot: Slot, reader: Reader) -> Iterator[Value]:
    """The same of its body."""
    yield reader.holds(slot.body.provided)
    yield reader.holds(slot.action.provided if slot.action else True)
    for place in slot.options:
        yield from reader.members(
            say.Every(slot.body.targets[place].fits, where=slot.body.targets[place].where)
        ).values()
    for deed in slot.deeds:
        for part in own_part(deed.instruction):
            yield from _values_of(part, deed.who, reader)


def values_of_trigger(slot: Slot, reader: Reader) -> Iterator[Value]:
    trigger = slot.trigger
    for subject in slot.subjects:
        about = reader.about(Ref.SUBJECT, subject)
        yield from (about.among(trigger.who, subject), about.holds(trigger.while_))
        yield from about.members(trigger.other).values() if trigger.other else ()


def _values_of(part: Any, affected: Sequence[str], reader: Reader) -> Iterator[Value]:
    if isinstance(part, say.Who):
        yield from reader.members(part).values()
    elif isinstance(part, say.Amount):
        yield reader.amount(part)
    elif isinstance(part, say.Condition):
        yield reader.holds(part)
    elif isinstance(part, do.Instruction | do.Continuous):
        is_of_each = Ref.AFFECTED in found_in(part, Ref)
        for each in [reader.about(Ref.AFFECTED, thing) for thing in affected] if is_of_each else [reader]:
            yield from (value for field in vars(part).values() for value in _values_of(field, affected, each))


class Bearing:
    def __init__(self, arrangement: Arrangement) -> None:
        self._all, self._sight, self._roles = arrangement, arrangement.sight, arrangement.sight.roles
        self._noticed: set[str] = set()
        """The things that some condition, amount, trigger or pick looks at."""
        slots = arrangement.slots
        for effect in arrangement.effects:
            reader = Reader(self._sight, effect.held, effect.slot, self._noticed.update)
            list(values_of_effect(effect, reader))
            self._noticed.add(effect.held.holder)
        for slot in slots:
            reader = Reader(self._sight, slot.held, slot, self._noticed.update)
            list(chain(values_of_slot(slot, reader), values_of_trigger(slot, reader)))
            self._noticed.update([slot.held.holder], slot.subjects, *slot.options.values())
        self._triggers = [
            (held, trigger)
            for held in arrangement.helds
            for trigger in (held.ability.triggers if isinstance(held.ability, Triggered) else ())
        ]
        of_effects = ((each.condition, each.effect) for each in arrangement.effects)
        phrases = (*of_effects, *((each.trigger, each.body) for each in slots))
        self._keywords = {each.keyword for each in found_in(phrases, say.Has)}
        self._counters = {each.kind for each in found_in(phrases, say.Counters)}
        measured = (each.who for each in found_in(phrases, say.Measure))
        self._counts = bool(found_in(phrases, say.Count)) or any(isinstance(each, say.Every) for each in measured)
        self.sees_tapping = any(each.status is Status.TAPPED for each in found_in(phrases, say.Stands)) or any(
            trigger.event is Event.BECOMES_TAPPED for _, trigger in self._triggers
        )

    def gains_by_tapping(self, permanent: str, window: Window) -> bool:
        """It may dodge a requirement to attack or to block, or be seen to tap."""
        traits = {each.effect.trait for each in self._all.effects if isinstance(each.effect, do.Impose)}
        keywords = {it for name, card in self._all.cards.items() for it in (*card.keywords, *self._all.granted(name))}
        must_block = bool(
            {kw.LURE, kw.MUST_BLOCK, kw.MUST_BE_BLOCKED} & keywords
            or {do.Trait.MUST_BLOCK, do.Trait.MUST_BE_BLOCKED} & traits
        )
        must_block |= bool(self._all.effects_on(permanent, do.MustBlock))
        must_attack = any(it.trait is do.Trait.MUST_ATTACK for it, _ in self._all.stated_on(permanent, do.Impose))
        is_awaited = any(
            trigger.event is Event.BECOMES_TAPPED
            and Reader(self._sight, held).among(trigger.who, permanent) is not False
            for held, trigger in self._triggers
        )
        dodges = (must_block and self._sways_blockers([permanent], window)) or (
            must_attack and self._sways_attacks([permanent], window)
        )
        return is_awaited or dodges

    def sees_tapping_of(self, permanent: str) -> bool:
        return self.sees_tapping and permanent in self._noticed

    def of_a_token(self, card: Card) -> bool:
        name = card.name
        has_a_role = name in self._roles.blocks or (name in self._roles.targets and self._could_attack(card))
        free = [each for each in card.abilities if isinstance(each, Activated) and not each.mana]
        acts = any(not adds_mana(each) or self._is_awaited(name) for each in free)
        stays = self._roles.has_a_sequel and "creature" in card.qualities
        return (
            has_a_role
            or stays
            or acts
            or name in self._noticed
            or any(each.holder == name for each in self._all.unread)
        )

    def of_a_new_token(self, create: do.Create, sides: Sequence[str], window: Window) -> bool:
        """Of one that an ability would make which is not played, and which is therefore not laid out."""
        token = create.token
        waits_for_one = any(each.event is Event.ENTERS and each.who is not Ref.ITSELF for _, each in self._triggers)
        is_in_time = {ATTACKER: window <= BEFORE_ATTACKS, DEFENDER: window <= AFTER_ATTACKS}
        may_fight = create.attacking or any(is_in_time.get(side) for side in sides)
        acts = any(not isinstance(each, Activated) or not (each.mana or adds_mana(each)) for each in token.abilities)
        return (
            waits_for_one
            or self._counts
            or acts
            or (token.size is not None and (may_fight or self._roles.has_a_sequel))
        )

    def of_a_deed(self, deed: Deed) -> bool:
        window, who = deed.slot.window, deed.who
        match instruction := deed.instruction:
            case do.Lasting(effect):
                return self.of_an_effect(effect, who, window)
            case do.PutCounters() | do.RemoveCounters():
                kind = instruction.kind
                changes_it = size_of_counter(kind) != (0, 0) or is_a_keyword_counter(kind)
                changes_it |= kind == STUN and self._roles.has_a_sequel
                return bool(who) and (changes_it or not self._counters.isdisjoint({kind, None}))
            case do.Remove():
                return any(map(self._would_be_missed, who))
            case do.Alter() if self._roles.has_a_sequel:
                return bool(who)
            case do.Alter(_, do.Change.TAP | do.Change.UNTAP):
                is_seen = (self.sees_tapping or any(each.paying for each in self._all.actions)) and bool(who)
                return is_seen or self._sways_attacks(who, window) or self._sways_blockers(who, window)
            case do.Damage() | do.Fight() | do.Attach():
                return bool(who and deed.whom)
            case do.Unplayed(brings=do.Token() as like):
                return self.of_a_new_token(do.Create(like), [self._all.cards[deed.slot.held.holder].side], window)
            case do.AtEndOfCombat() | do.Unknown() | do.Create():
                return True
        return bool(who) and not isinstance(instruction, do.May)

    def of_an_effect(self, effect: do.Continuous, who: Sequence[str], window: Window = BEFORE_ATTACKS) -> bool:
        match effect:
            case do.Aside():
                return False
            case do.Boost() | do.SetSize():
                return any(map(self._is_a_creature, who))
            case do.Grant(_, keyword) | do.Lose(_, str(keyword)):
                return self._of_a_keyword(keyword, who, window)
            case do.GrantAbility():
                return self._is_given_to_some_end(effect)
            case do.Impose(_, trait) if trait in _ON_ATTACKS:
                return self._sways_attacks(who, window)
            case do.Impose(_, trait) if trait in _ON_BLOCKERS:
                return self._sways_blockers(who, window)
            case do.Impose(_, trait) if trait in _ON_THE_BLOCKED:
                return self._sways_the_blocked(who, window)
            case do.LimitBlockers():
                return self._sways_the_blocked(who, window)
            case do.CantBlock() | do.MustBlock() | do.BlockMore() | do.OnlyIf(to_block=True) | do.Tax(to_block=True):
                return self._sways_blockers(who, window)
            case do.OnlyIf() | do.Tax():
                return self._sways_attacks(who, window)
        return bool(who)

    def _of_a_keyword(self, keyword: str, who: Sequence[str], window: Window) -> bool:
        row = kw.row_of(keyword)
        acts = row.acts if row else kw.Acts.ON_DAMAGE
        if not self._keywords.isdisjoint({keyword, keyword.rstrip(" 0123456789")}):
            return bool(who)
        if keyword.startswith(("hexproof", "shroud", kw.WARD)):
            return any(
                each in slot.options[place] for slot in self._all.slots for place in slot.targets for each in who
            )
        if keyword == "haste":
            return self._sways_attacks([each for each in who if self._all.cards[each].summoning_sick], window)
        if keyword == "vigilance":
            return self.sees_tapping or self._roles.has_a_sequel
        ways = (
            (kw.Acts.ON_DAMAGE | kw.Acts.AS_TEXT | kw.Acts.ON_THE_TABLE, bool(who)),
            (kw.Acts.ON_ATTACKING, self._sways_attacks(who, window)),
            (kw.Acts.ON_BLOCKING, self._sways_blockers(who, window)),
            (kw.Acts.ON_BEING_BLOCKED | kw.Acts.BY_LANDS, self._sways_the_blocked(who, window)),
        )
        return any(acts & way and holds for way, holds in ways)

    def _is_given_to_some_end(self, effect: do.GrantAbility) -> bool:
        given = {each for each in self._all.helds if each.given_by and each.given_by.effect is effect}
        at_work = (*(it.held for it in self._all.effects), *(it.held for it in self._all.slots), *self._all.unread)
        return not given or not given.isdisjoint(at_work) or isinstance(effect.ability, Activated)

    def _is_awaited(self, permanent: str) -> bool:
        """Some ability triggers as it goes."""
        return any(
            trigger.event in _GOING and Reader(self._sight, held).among(trigger.who, permanent) is not False
            for held, trigger in self._triggers
        )

    def _would_be_missed(self, permanent: str) -> bool:
        is_in_combat = self._is_a_creature(permanent) or permanent in self._roles.planeswalkers
        return is_in_combat or self._is_awaited(permanent) or permanent in self._noticed

    def _could_attack(self, token: Card) -> bool:
        is_hasty = "haste" in (*token.keywords, *self._all.granted(token.name))
        return token.name not in self._roles.open_attackers or is_hasty

    def _is_a_creature(self, thing: str) -> bool:
        return thing not in SIDES and "creature" in self._all.cards[thing].qualities

    def _sways_attacks(self, who: Sequence[str], window: Window) -> bool:
        return window <= BEFORE_ATTACKS and not self._roles.open_attackers.isdisjoint(who)

    def _sways_blockers(self, who: Sequence[str], window: Window) -> bool:
        return window <= AFTER_ATTACKS and any(self._roles.blocks.get(each, ()) is None for each in who)

    def _sways_the_blocked(self, who: Sequence[str], window: Window) -> bool:
        are_open = window <= AFTER_ATTACKS and None in self._roles.blocks.values()
        return are_open and any(each in self._roles.targets and self._all.cards[each].side == ATTACKER for each in who)
