"""Which abilities that are not modelled could change this combat, and in which plays.

An ability works if it is static, if it can be paid for, or if what it waits for can happen: in the combat itself, or by
another ability that works. It has a bearing if it then acts on the fight, or on a declaration that the question does
not write down, or if it sets off an ability that has one.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, partial

from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.cards.oracle.abilities import ITSELF, VIGILANCE, Ability, Cost, Effect, Event, Kind
from cardproof.models.mtg.cards.oracle.framing import effects_of
from cardproof.models.mtg.cards.oracle.selecting import Permanent, is_among, is_creature_type, may_be_controlled_by
from cardproof.models.mtg.cards.unread.occasions import BEFORE_ATTACKS, BEFORE_BLOCKS, Situation, befalls
from cardproof.models.mtg.keywords import LIFELINK
from cardproof.models.mtg.words import ATTACKER, DEFENDER
from cardproof.plugin import Bool, Unread, any_of

_CAUSES: Mapping[Kind, Collection[Event]] = {
    Kind.STRENGTHEN: [Event.GET_COUNTERS],
    Kind.REMOVE: [Event.DIE, Event.SACRIFICE, Event.MOVE_CARDS],
    Kind.GAIN_LIFE: [Event.GAIN_LIFE],
    Kind.LOSE_LIFE: [Event.LOSE_LIFE],
    Kind.TAP: [Event.TAP],
    Kind.UNTAP: [Event.UNTAP],
    Kind.CREATE_CREATURE: [Event.ENTER],
    Kind.ENTER: [Event.ENTER],
    Kind.MARK: [Event.GET_COUNTERS],
    Kind.DRAW: [Event.DRAW],
    Kind.DISCARD: [Event.DISCARD, Event.MOVE_CARDS],
    Kind.LOOK: [Event.LOOK, Event.MOVE_CARDS],
    Kind.MOVE_CARDS: [Event.MOVE_CARDS],
    Kind.ADD_MANA: [Event.ADD_MANA],
}


def unread_among(abilities: Sequence[tuple[str, Permanent, Ability]], situation: Situation) -> list[Unread]:
    """Takes each ability with the name of its card and the permanent that has it."""
    lines = [_Line(card, source, ability, situation) for card, source, ability in abilities]
    caused: set[Event] = set()
    while more := {event for line in lines if line.works(caused) for event in line.causes} - caused:
        caused |= more
    working = [line for line in lines if line.works(caused)]
    listed = {line for line in working if line.acts(caused)}
    while True:
        awaited = {event for line in listed for event in line.awaits}
        setting_off = {line for line in working if line.causes & awaited}
        if setting_off <= listed:
            break
        listed |= setting_off
    return [
        Unread(line.card, line.ability.line, partial(line.matters, line in setting_off))
        for line in working
        if line in listed
    ]


@dataclass(frozen=True, eq=False)
class _Line:
    card: str
    source: Permanent
    ability: Ability
    situation: Situation

    def works(self, caused: set[Event]) -> bool:
        return self._needs <= caused and (self._is_at_any_time(caused) or bool(self._occasions))

    def acts(self, caused: set[Event]) -> bool:
        """On the fight, or on a declaration that is still to be made when it works."""
        times = set(Event) if self._is_at_any_time(caused) else {event for event, _ in self._occasions}
        paid = (each for each in self.ability.costs if isinstance(each, Effect) and each.kind is not Kind.TAP)
        return any(self._acts(effect, times) for effect in (*paid, *self._effects))

    def matters(self, sets_off_another: bool, play: CombatPlay) -> Bool:
        """Where it takes another ability to set it off, that one is listed too, and speaks for both."""
        if self._needs or self.ability.triggers is None:
            return not self._needs
        only_strengthens = {each.kind for each in self._effects} - {Kind.NOTHING} == {Kind.STRENGTHEN}
        in_time = only_strengthens and not sets_off_another
        return any_of(befalls(play, event, subject, before_damage=in_time) for event, subject in self._occasions)

    @cached_property
    def causes(self) -> set[Event]:
        paid = [each for each in self.ability.costs if isinstance(each, Effect)]
        events = {event for effect in (*paid, *self._effects) for event in _CAUSES.get(effect.kind, ())}
        if self.ability.costs:  # A player has only the mana that the question says.
            events.discard(Event.ADD_MANA)
        return events | ({Event.TARGET} if any("target" in each for each in self.ability.sentences or ()) else set())

    @cached_property
    def awaits(self) -> set[Event]:
        return self._needs | self._triggering

    @cached_property
    def _triggering(self) -> set[Event]:
        """It is on the battlefield already, and whatever would remove it is listed for that."""
        triggers = self.ability.triggers or ()
        return {each.event for each in triggers if each.who != ITSELF or each.event not in (Event.ENTER, Event.DIE)}

    @cached_property
    def _needs(self) -> set[Event]:
        source, costs = self.source, self.ability.costs
        is_tapped = source.side == ATTACKER and source.name not in self.situation.open_attackers
        needs = {Event.ADD_MANA} if Cost.MANA in costs else set()
        return needs | (
            {Event.UNTAP} if Cost.TAP in costs and is_tapped and VIGILANCE not in source.keywords else set()
        )

    @cached_property
    def _occasions(self) -> list[tuple[Event, str]]:
        triggers = self.ability.triggers or ()
        return [(each.event, name) for each in triggers for name in self.situation.subjects(each, self.source)]

    @cached_property
    def _effects(self) -> list[Effect]:
        return [each for each in effects_of(self.ability) if each.side in (None, self.source.side)]

    def _is_at_any_time(self, caused: set[Event]) -> bool:
        return self.ability.triggers is None or not self._triggering.isdisjoint(caused)

    def _acts(self, effect: Effect, times: set[Event]) -> bool:
        situation, source = self.situation, self.source
        reached = {each.side for each in situation.permanents if is_among(effect.who, each, source) is not False}
        sways_attacks = bool(situation.open_attackers) and not times.isdisjoint(BEFORE_ATTACKS)
        sways_blocks = situation.has_unsettled_blocks and not times.isdisjoint(BEFORE_BLOCKS)
        match effect.kind:
            case Kind.GAIN_LIFE | Kind.LOSE_LIFE:
                return True
            case Kind.CHANGE | Kind.REMOVE:
                return bool(reached)
            case Kind.STRENGTHEN:
                return bool(reached) and any(map(situation.can_come_before_damage, times))
            case Kind.STOP_LIFEGAIN:
                return situation.anyone_has(LIFELINK)
            case Kind.STOP_PREVENTION:
                return situation.has_shields or bool(situation.protections())
            case Kind.ADD_TYPES:
                return any(map(is_creature_type, situation.protections()))
            case Kind.LIMIT_ATTACK:
                return sways_attacks and ATTACKER in reached
            case Kind.EVADE:
                return sways_blocks and ATTACKER in reached
            case Kind.LIMIT_BLOCK:
                return sways_blocks and DEFENDER in reached
            case Kind.TAP:
                return (sways_attacks and ATTACKER in reached) or (sways_blocks and DEFENDER in reached)
            case Kind.CREATE_CREATURE:
                # The question says nothing of what the new creature does. One made as combat begins is there to attack.
                may_attack = sways_attacks or times == {Event.BEGIN_COMBAT}
                is_for = partial(may_be_controlled_by, effect.who, source=source)
                return (may_attack and is_for(ATTACKER)) or (not times.isdisjoint(BEFORE_BLOCKS) and is_for(DEFENDER))
        return False
