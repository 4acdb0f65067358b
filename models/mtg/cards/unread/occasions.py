"""What a combat brings about by itself, with no ability's help: to whom, and in which plays."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.cards.oracle.abilities import Event, Trigger
from cardproof.models.mtg.cards.oracle.selecting import Permanent, is_among, may_be_controlled_by
from cardproof.models.mtg.facts import damage_dealt, dies, happens, is_blocked, lifelink_gain, new_counters
from cardproof.models.mtg.input.qualities import CREATURE, protected_quality
from cardproof.models.mtg.rules.phrases import fights, is_attacking
from cardproof.models.mtg.rules.steps import dealt_to, is_removed
from cardproof.models.mtg.words import ATTACKER, DAMAGE_STEPS, DEFENDER, PLAYER
from cardproof.plugin import Bool, any_of, count, not_
from cardproof.plugin.keywords import number_in

BEFORE_ATTACKS = frozenset({Event.UPKEEP, Event.MAIN_PHASE, Event.BEGIN_COMBAT})
BEFORE_BLOCKS = BEFORE_ATTACKS | {Event.ATTACK, Event.ATTACK_ALONE, Event.ATTACK_WITH_OTHERS, Event.TAP}


@dataclass(frozen=True)
class Situation:
    """What the question says of the combat, as far as a bearing hangs on it."""

    permanents: Sequence[Permanent]
    open_attackers: Collection[str]
    has_unsettled_blocks: bool
    """Some are open, or only assumed."""
    has_shields: bool

    def protections(self) -> set[str]:
        """The qualities that someone has protection from."""
        qualities = (protected_quality(keyword) for each in self.permanents for keyword in each.keywords)
        return set(filter(None, qualities))

    def anyone_has(self, *keywords: str) -> bool:
        return any(not each.keywords.isdisjoint(keywords) for each in self.permanents)

    def subjects(self, trigger: Trigger, source: Permanent) -> list[str]:
        """Those to whom the combat itself could make the event happen."""
        creatures = [each for each in self.permanents if CREATURE in each.types]
        attackers = [each for each in creatures if each.side == ATTACKER]
        match trigger.event:
            case Event.LOSE_LIFE:
                return [PLAYER] if may_be_controlled_by(trigger.who, DEFENDER, source) else []
            case Event.GET_COUNTERS:
                is_toxic = any(number_in(keyword, kw.TOXIC) for each in attackers for keyword in each.keywords)
                withered = [each.name for each in creatures] if self.anyone_has(kw.WITHER, kw.INFECT) else []
                return [*withered, *[PLAYER] * (is_toxic or self.anyone_has(kw.INFECT))]
            case Event.GAIN_LIFE:
                possible = [each for each in creatures if kw.LIFELINK in each.keywords]
            case Event.MAIN_PHASE if not self.open_attackers:
                possible = []
            case Event.ATTACK_ALONE:
                given = {each.name for each in attackers}.difference(self.open_attackers)
                possible = [each for each in attackers if given <= {each.name}]
            case Event.ATTACK_WITH_OTHERS if len(attackers) == 1:
                possible = []
            case Event.BLOCK:
                possible = [each for each in creatures if each.side == DEFENDER]
            case Event.DIE | Event.TAKE_DAMAGE:
                possible = list(self.permanents)
            case Event.DEAL_DAMAGE | Event.DAMAGE_CREATURE | Event.END_OF_COMBAT:
                possible = creatures
            case event:
                possible = attackers if event in _BEFORE_DAMAGE or event is Event.DAMAGE_PLAYER else []
        return [each.name for each in possible if is_among(trigger.who, each, source) is not False]

    def can_come_before_damage(self, event: Event) -> bool:
        strikes_twice = self.anyone_has(kw.FIRST_STRIKE, kw.DOUBLE_STRIKE)
        return event in _BEFORE_DAMAGE or (event in _IN_A_DAMAGE_STEP and strikes_twice)


def befalls(play: CombatPlay, event: Event, subject: str, *, before_damage: bool = False) -> Bool:
    """With `before_damage`, only if some combat damage is still to be dealt afterwards."""
    if event in _BEFORE_DAMAGE:
        return _BEFORE_DAMAGE[event](play, subject)
    if event is Event.END_OF_COMBAT:
        return not before_damage
    steps = DAMAGE_STEPS[:-1] if before_damage else DAMAGE_STEPS
    return any_of(happens(play, step) & _IN_A_DAMAGE_STEP[event](play, subject, step) for step in steps)


def _attacks_alone(play: CombatPlay, attacker: str) -> Bool:
    return is_attacking(play, attacker) & (count(is_attacking(play, each) for each in play.board.attackers) == 1)


def _leaves(play: CombatPlay, permanent: str, step: str) -> Bool:
    change = play.board.changes.get(permanent)
    may_die_of_change = change is not None and (change.toughness, change.keywords) != (None, None)
    return dies(play, permanent, step) | is_removed(play, permanent) | may_die_of_change


def _deals(play: CombatPlay, source: str, step: str, recipients: Sequence[str]) -> Bool:
    return any_of(damage_dealt(play, source, each, step) > 0 for each in recipients)


def _damages_player(play: CombatPlay, source: str, step: str) -> Bool:
    board = play.board
    return _deals(play, source, step, [each for each in board.recipients[source] if each not in board.creatures])


def _takes_damage(play: CombatPlay, recipient: str, step: str) -> Bool:
    return dealt_to(play, recipient, step) > 0


def _gets_counters(play: CombatPlay, recipient: str, step: str) -> Bool:
    if recipient == PLAYER:
        return _takes_damage(play, PLAYER, step)
    return new_counters(play, recipient, step) > 0


_BEFORE_DAMAGE: Mapping[Event, Callable[[CombatPlay, str], Bool]] = {
    Event.UPKEEP: lambda play, attacker: True,
    Event.MAIN_PHASE: lambda play, attacker: True,
    Event.BEGIN_COMBAT: lambda play, attacker: True,
    Event.ATTACK: is_attacking,
    Event.ATTACK_ALONE: _attacks_alone,
    Event.ATTACK_WITH_OTHERS: lambda play, name: is_attacking(play, name) & not_(_attacks_alone(play, name)),
    Event.TAP: is_attacking,
    Event.BLOCK: lambda play, blocker: any_of(fights(play, blocker, each) for each in play.board.opponents[blocker]),
    Event.BECOME_BLOCKED: is_blocked,
    Event.GO_UNBLOCKED: lambda play, attacker: is_attacking(play, attacker) & not_(is_blocked(play, attacker)),
}
_IN_A_DAMAGE_STEP: Mapping[Event, Callable[[CombatPlay, str, str], Bool]] = {
    Event.DEAL_DAMAGE: lambda play, name, step: _deals(play, name, step, play.board.recipients[name]),
    Event.DAMAGE_CREATURE: lambda play, name, step: _deals(play, name, step, play.board.opponents[name]),
    Event.DAMAGE_PLAYER: _damages_player,
    Event.TAKE_DAMAGE: _takes_damage,
    Event.DIE: _leaves,
    Event.GAIN_LIFE: lambda play, name, step: lifelink_gain(play, name, step) > 0,
    Event.LOSE_LIFE: _takes_damage,
    Event.GET_COUNTERS: _gets_counters,
}
