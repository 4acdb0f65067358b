"""How a player in a hurry attacks and blocks. It is the first move on offer, and the first that the search tries."""

from collections.abc import Callable, Iterable
from typing import Any, NamedTuple

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import may_block
from cardproof.models.mtg.keywords import (
    DEATHTOUCH,
    DEFENDER_KEYWORD,
    DOUBLE_STRIKE,
    FIRST_STRIKE,
    FLYING,
    INDESTRUCTIBLE,
    MENACE,
    REACH,
    TRAMPLE,
)
from cardproof.models.mtg.rules.characteristics import has, power_now, toughness_now
from cardproof.models.mtg.rules.phrases import is_attacking, is_out
from cardproof.models.mtg.words import ATTACKER, DEFENDER
from cardproof.plugin import Value

_TELLING = (DEATHTOUCH, DEFENDER_KEYWORD, DOUBLE_STRIKE, FIRST_STRIKE, FLYING, INDESTRUCTIBLE, MENACE, REACH, TRAMPLE)
_VIGILANCE = "vigilance"

ValueOf = Callable[[Value], Any]


class _Fighter(NamedTuple):
    name: str
    power: int
    toughness: int
    worth: int
    keywords: frozenset[str]

    @property
    def damage(self) -> int:
        return self.power * (2 if DOUBLE_STRIKE in self.keywords else 1)

    @property
    def is_quick(self) -> bool:
        return not self.keywords.isdisjoint((FIRST_STRIKE, DOUBLE_STRIKE))

    def could_block(self, other: "_Fighter") -> bool:
        return FLYING not in other.keywords or not self.keywords.isdisjoint((FLYING, REACH))

    def hurts_enough(self, other: "_Fighter", damage: int) -> bool:
        is_deadly = damage >= other.toughness or (damage > 0 and DEATHTOUCH in self.keywords)
        return is_deadly and INDESTRUCTIBLE not in other.keywords

    def kills(self, other: "_Fighter") -> bool:
        dies_first = other.is_quick and not self.is_quick and other.hurts_enough(self, other.power)
        return not dies_first and self.hurts_enough(other, self.damage)

    def gain_against(self, other: "_Fighter") -> int:
        """Even a creature of no worth is better kept."""
        return (2 * other.worth + 1) * self.kills(other) - (2 * self.worth + 1) * other.kills(self)


def sensible_attackers(play: CombatPlay, value_of: ValueOf) -> set[str]:
    """All, if that is lethal. Otherwise those that no block punishes, less those needed against the swing back.

    Against a card in hand, a trade or a stand-off counts as punished too.
    """
    board = play.board
    cards = board.table.permanents if board.table else {}
    ours, theirs = (_fighters(play, board.stated[side], value_of) for side in (ATTACKER, DEFENDER))
    tapped = {name for name, card in cards.items() if card.tapped}
    unready = tapped | {
        name for name, it in cards.items() if it.summoning_sick and not value_of(has(play, name, "haste"))
    }
    able = [it for it in ours if it.name in board.contenders and it.name not in unready]
    able = [it for it in able if it.power > 0 and DEFENDER_KEYWORD not in it.keywords]
    blockers = [each for each in theirs if each.name in board.open_blockers and each.name not in tapped]
    if _damage_past(able, blockers) >= _life(play, DEFENDER, value_of):
        return {each.name for each in able}
    may_be_tricked = bool(board.table and any(each.side == DEFENDER for each in board.table.hands.values()))
    stays = _is_at_risk if may_be_tricked else _is_punished
    going = [it for it in able if not stays(it, [each for each in blockers if each.could_block(it)])]
    going.sort(key=lambda each: each.damage - each.toughness)
    life = _life(play, ATTACKER, value_of)
    for place in range(len(going) + 1):
        away = {each.name for each in going[place:] if _VIGILANCE not in each.keywords} | tapped
        if _damage_past(theirs, [each for each in ours if each.name not in away]) < life:
            return {each.name for each in going[place:]}
    return {each.name for each in going}


def sensible_blocks(play: CombatPlay, value_of: ValueOf) -> dict[str, str]:
    """One blocker each, where it loses nothing by it, and then whatever it takes to stay alive."""
    board = play.board
    attacking = (name for name in board.contenders if value_of(is_attacking(play, name)))
    unblocked = [each for each in _fighters(play, attacking, value_of) if not board.written_blockers[each.name]]
    unblocked.sort(key=lambda each: -each.damage)
    free, life = _fighters(play, board.open_blockers, value_of), _life(play, DEFENDER, value_of)
    damage, blocks = sum(each.damage for each in unblocked), dict[str, str]()
    for is_desperate in (False, True):
        for attacker in [each for each in unblocked if each.name not in blocks.values()]:
            able = [it for it in free if it.name not in blocks and attacker.name in board.opponents[it.name]]
            able = [it for it in able if value_of(may_block(play, it.name, attacker.name))]
            able.sort(key=lambda each: (-each.gain_against(attacker), each.worth))
            needed = 2 if MENACE in attacker.keywords else 1
            if len(team := able[:needed]) < needed:
                continue
            if damage >= life if is_desperate else all(each.gain_against(attacker) >= 0 for each in team):
                blocks |= {each.name: attacker.name for each in team}
                damage -= _stopped(attacker, sum(each.toughness for each in team))
    return blocks


def _is_punished(attacker: _Fighter, blockers: list[_Fighter]) -> bool:
    """One blocker gets the better of it, or two kill it and lose less."""
    cheap = [each for each in blockers if not attacker.kills(each) or each.worth < attacker.worth]
    gang = sorted(cheap, key=lambda each: -each.damage)[:2]
    is_ganged_up_on = len(gang) == 2 and gang[0].hurts_enough(attacker, gang[0].damage + gang[1].damage)
    return is_ganged_up_on or any(each.gain_against(attacker) > 0 for each in blockers)


def _is_at_risk(attacker: _Fighter, blockers: list[_Fighter]) -> bool:
    wins_every_duel = all(attacker.kills(each) and not each.kills(attacker) for each in blockers)
    return not wins_every_duel or _is_punished(attacker, blockers)


def _damage_past(attackers: list[_Fighter], blockers: list[_Fighter]) -> int:
    """If the biggest attackers are blocked first, one to one."""
    free, damage = sorted(blockers, key=lambda each: (FLYING in each.keywords, -each.toughness)), 0
    for attacker in sorted(attackers, key=lambda each: -each.damage):
        damage += attacker.damage
        if blocker := next((each for each in free if each.could_block(attacker)), None):
            free.remove(blocker)
            damage -= _stopped(attacker, blocker.toughness)
    return damage


def _stopped(attacker: _Fighter, toughness: int) -> int:
    return min(attacker.damage, toughness) if TRAMPLE in attacker.keywords else attacker.damage


def _life(play: CombatPlay, side: str, value_of: ValueOf) -> float:
    return value_of(givens.starting_life(play, side)) if side in play.board.sides_with_life else float("inf")


def _fighters(play: CombatPlay, names: Iterable[str], value_of: ValueOf) -> list[_Fighter]:
    has_abilities = play.board.now is not None
    power, toughness = (power_now, toughness_now) if has_abilities else (givens.power, givens.toughness)
    return [
        _Fighter(
            name,
            max(0, value_of(power(play, name))),
            value_of(toughness(play, name)),
            value_of(givens.worth(play, name)),
            frozenset(each for each in (*_TELLING, _VIGILANCE) if value_of(has(play, name, each))),
        )
        for name in names
        if not (has_abilities and value_of(is_out(play, name)))
    ]
