"""The rulebook's turns of phrase, for the rules to share."""

from collections.abc import Iterable

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import (
    assignment,
    attack,
    block,
    combat_damage,
    damage_dealt,
    handed_assignment,
    happens,
    in_combat,
    is_blocking,
    lethal_damage,
    prevention_first,
    strikes,
)
from cardproof.models.mtg.input.qualities import (
    COLORLESS,
    COLORS,
    CREATURE,
    EACH_COLOR,
    EVERYTHING,
    MONOCOLORED,
    MULTICOLORED,
    protected_quality,
    singular,
)
from cardproof.models.mtg.rules.characteristics import abilities
from cardproof.models.mtg.rules.steps import is_dead, is_removed
from cardproof.models.mtg.words import DAMAGE_STEPS, HOME, PLAYER, TARGET
from cardproof.plugin import Bool, Fact, Num, all_of, any_of, count, if_, implies, not_, total


def has_quality(play: CombatPlay, permanent: str, quality: str) -> Bool:
    if quality == EVERYTHING:
        return True
    if quality not in (COLORLESS, MONOCOLORED, MULTICOLORED, EACH_COLOR):
        if now := play.board.now:
            return now(play).is_of(permanent, quality)
        return quality == CREATURE or givens.quality(play, permanent, quality)
    colors = count(has_quality(play, permanent, color) for color in COLORS)
    return {COLORLESS: colors == 0, MONOCOLORED: colors == 1, MULTICOLORED: colors > 1, EACH_COLOR: colors > 0}[quality]


def is_protected_from(play: CombatPlay, creature: str, source: str) -> Bool:
    return any_of(
        holds & has_quality(play, source, singular(str(protected_quality(keyword)), play.board.own_types))
        for keyword, holds in abilities(play, creature, protected_quality)
    )


def attacks(play: CombatPlay, creature: str, target: str) -> Bool:
    if creature in play.board.undeclared and creature in play.board.attackers:
        return attack(play, creature)[TARGET] == target
    is_written = target in play.board.targets.get(creature, ())
    if not (play.board.now and creature in play.board.contenders and (is_written or target == HOME)):
        return is_written
    has_joined = play.board.now(play).has_joined(creature)
    return has_joined if is_written else not_(has_joined)


def is_attacking(play: CombatPlay, attacker: str) -> Bool:
    return not_(attacks(play, attacker, HOME))


def is_declared_on(play: CombatPlay, blocker: str, attacker: str) -> Bool:
    if blocker in play.board.undeclared:
        return attacker in play.board.contenders and block(play, blocker)[attacker]
    return blocker in play.board.written_blockers[attacker] and is_attacking(play, attacker)


def blockers_of(play: CombatPlay, attacker: str) -> Num:
    """How many are declared on it."""
    board = play.board
    return len(board.written_blockers[attacker]) + count(block(play, each)[attacker] for each in board.open_blockers)


def is_out(play: CombatPlay, permanent: str) -> Bool:
    """Of combat, or off the battlefield."""
    now = play.board.now
    return now(play).is_out(permanent) if now else is_dead(play, permanent) | is_removed(play, permanent)


def fights(play: CombatPlay, creature: str, opponent: str) -> Bool:
    """The one blocks the other, or did. They must be opponents on the board."""
    board = play.board
    blocker, attacker = (opponent, creature) if creature in board.attackers else (creature, opponent)
    is_certain = attacker not in board.undeclared and blocker in board.written_blockers[attacker]
    return (is_certain and not board.now) or is_blocking(play, blocker, attacker)


def reaches(play: CombatPlay, source: str, recipient: str) -> Bool:
    """Of the recipients that the board lists for it, this is one in this play."""
    if play.board.is_in_a_window:
        return True
    if recipient in play.board.creatures:
        return fights(play, source, recipient)
    return is_attacking(play, source) if recipient == PLAYER else attacks(play, source, recipient)


def damage_to_assign(play: CombatPlay, creature: str, step: str) -> Num:
    assigns = strikes(play, creature, step) & happens(play, step) & in_combat(play, creature, step)
    return 0 if assigns is False else if_(assigns, combat_damage(play, creature, step), 0)


def assigned(play: CombatPlay, source: str, recipient: str, step: str) -> Num:
    """By whichever player divides it, or by an ability."""
    if play.board.now and step not in DAMAGE_STEPS:
        return play.board.by_an_ability(play, source, recipient)
    own = assignment(play, source, step)[recipient]
    return own + handed_assignment(play, source, step).get(recipient, 0) if source in play.board.handed else own


def announced(play: CombatPlay, source: str, recipient: str, step: str) -> Num:
    """What its controller can count on, who announces an attacker's damage before the defender divides any."""
    if source in play.board.attackers:
        return assignment(play, source, step)[recipient]
    return assigned(play, source, recipient, step)


def other_sources(play: CombatPlay, source: str, recipient: str) -> list[str]:
    return [other for other in play.board.sources[recipient] if other != source]


def assigned_by_others(play: CombatPlay, source: str, recipient: str, step: str) -> Num:
    return total(announced(play, other, recipient, step) for other in other_sources(play, source, recipient))


def is_assigned_lethal(play: CombatPlay, source: str, recipient: str, step: str) -> Bool:
    """The recipient is assigned lethal damage, or is not there to be owed any."""
    is_there = reaches(play, source, recipient) & in_combat(play, recipient, step)
    if is_there is False:
        return True
    return implies(is_there, announced(play, source, recipient, step) >= lethal_damage(play, source, recipient, step))


def all_blockers_are_assigned_lethal(play: CombatPlay, attacker: str, step: str) -> Bool:
    return all_of(is_assigned_lethal(play, attacker, blocker, step) for blocker in play.board.opponents[attacker])


def unless_nothing(amounts: Iterable[tuple[str, Num]]) -> list[tuple[str, Num]]:
    """Leaves out the amounts that are known to be 0, about which nothing more need be worked out."""
    return [(name, amount) for name, amount in amounts if not isinstance(amount, int) or amount]


def dealt_as(form: Fact[Bool, str, str], wanted: bool, play: CombatPlay, recipient: str, step: str) -> Num:
    """The damage dealt to the recipient by the sources whose damage takes this form, or by those whose does not."""
    sources = play.board.sources.get(recipient, ())
    if play.board.now and step not in DAMAGE_STEPS:  # an ability's damage takes longer to work out than its form
        sources = [each for each in sources if (form(play, each, step) == wanted) is not False]
    dealt = [(source, damage_dealt(play, source, recipient, step)) for source in sources]
    return total([if_(form(play, source, step) == wanted, amount, 0) for source, amount in unless_nothing(dealt)])


def prevented_first(play: CombatPlay, source: str, recipient: str, step: str) -> Num:
    """What the recipient's shield takes off the source's damage before that is raised."""
    if recipient not in play.board.raisers or not play.rules.offers(prevention_first):
        return 0
    return prevention_first(play, recipient, step).get(source, 0)
