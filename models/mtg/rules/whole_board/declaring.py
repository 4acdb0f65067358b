"""What the state of a permanent, and the effects on it, do to attacks and blocks."""

from collections.abc import Iterable

from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import ATTACKS, BLOCKS, attack, block, may_block
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.effects import Trait
from cardproof.models.mtg.language.phrases import Status
from cardproof.models.mtg.rules.characteristics import has
from cardproof.models.mtg.rules.phrases import attacks, blockers_of, is_attacking
from cardproof.models.mtg.rules.whole_board import state
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.paying import mana_left
from cardproof.models.mtg.rules.whole_board.state import changes
from cardproof.models.mtg.words import ATTACKER, DEFENDER, PLAYER
from cardproof.plugin import (
    SILENT,
    Bool,
    Num,
    Rulebook,
    Ruling,
    all_of,
    always,
    any_of,
    count,
    if_,
    implies,
    most,
    not_,
    total,
    when,
)

rules = Rulebook("Comprehensive Rules")


@rules.restricts("508.1a", attack)
def an_attacker_is_untapped_and_ready(play: CombatPlay, creature: str) -> Ruling:
    """Only an untapped creature on the battlefield can attack, and one that is summoning sick only if it has haste."""
    now = Now(play)
    is_ready = not_(state.is_tapped(play, creature) | now.is_summoning_sick(creature))
    return always(implies(is_attacking(play, creature), now.is_a_creature(creature) & is_ready & not_(now.is_over())))


@rules.restricts("702.3b-effect", attack, overrides="702.3b")
def an_effect_can_set_defender_aside(play: CombatPlay, creature: str) -> Ruling:
    """An effect can let a creature attack as though it did not have defender."""
    return when(Now(play).has_trait(creature, Trait.ATTACKS_DESPITE_DEFENDER), True)


@rules.restricts("508.1c", attack)
def no_restriction_on_attacking_is_broken(play: CombatPlay, creature: str) -> Ruling:
    """An attack breaks no effect that says a creature can't attack, or can't unless something holds."""
    is_allowed = not_(Now(play).has_trait(creature, Trait.CANT_ATTACK)) & _meets_its_conditions(play, creature, False)
    return SILENT if is_allowed is True else always(implies(is_attacking(play, creature), is_allowed))


@rules.restricts("508.1h", attack)
def attacks_are_paid_for(play: CombatPlay, creature: str) -> Ruling:
    """The attacking player pays all the mana that effects ask for these attacks."""
    return _is_paid_for(play, ATTACKER) if creature == play.board.open_attackers[-1] else SILENT


@rules.maximises("508.1d", attack)
def requirements_to_attack_are_obeyed(play: CombatPlay, creature: str) -> Ruling:
    """The attack obeys as many requirements as any could without breaking a restriction or paying a cost."""
    now = Now(play)
    required = (holds for effect, _, holds in now.in_force(creature, do.Impose) if effect.trait is Trait.MUST_ATTACK)
    return always(count(holds & is_attacking(play, creature) & _is_free(now, creature) for holds in required))


@rules.decides("509.1b-effect", may_block, overrides="509.1")
def an_effect_can_forbid_a_block(play: CombatPlay, blocker: str, attacker: str) -> Ruling:
    """An effect can say that a creature can't block, can't be blocked, or can't be blocked by some."""
    now = Now(play)
    is_barred = now.has_trait(blocker, Trait.CANT_BLOCK) | now.has_trait(attacker, Trait.CANT_BE_BLOCKED)
    return when(is_barred | any_of(_about_the_pair(now, do.CantBlock, blocker, attacker)), False)


@rules.restricts("509.1a-untapped", block)
def a_blocker_is_untapped(play: CombatPlay, blocker: str) -> Ruling:
    """Only an untapped creature on the battlefield can block, and only an attacker that is still in combat."""
    now = Now(play)
    is_ready = now.is_a_creature(blocker) & not_(state.is_tapped(play, blocker) | now.is_over())
    blocked = block(play, blocker).items()
    return always(all_of(implies(does, is_ready & not_(now.is_out(attacker))) for attacker, does in blocked))


@rules.restricts("509.1b-number", block)
def no_restriction_on_the_whole_is_broken(play: CombatPlay, blocker: str) -> Ruling:
    """The blocks break no effect that limits how many may block an attacker, or that sets a condition on blocking."""
    now, blocked = Now(play), block(play, blocker)

    def is_within_limits(attacker: str) -> Bool:
        limits = list(now.in_force(attacker, do.LimitBlockers))
        blockers = blockers_of(play, attacker) if limits else 0
        return all_of(
            implies(holds, (blockers >= effect.fewest) & (effect.most is None or blockers <= effect.most))
            for effect, _, holds in limits
        )

    are_within = all_of(implies(does, is_within_limits(attacker)) for attacker, does in blocked.items())
    return always(are_within & implies(any_of(blocked.values()), _meets_its_conditions(play, blocker, True)))


@rules.restricts("509.1f", block)
def blocks_are_paid_for(play: CombatPlay, blocker: str) -> Ruling:
    """The defending player pays all the mana that effects ask for these blocks."""
    return _is_paid_for(play, DEFENDER) if blocker == play.board.open_blockers[-1] else SILENT


@rules.maximises("509.1c-effect", block)
def requirements_to_block_are_obeyed(play: CombatPlay, blocker: str) -> Ruling:
    """Each effect that has a creature block, or be blocked, is one more requirement on the blocks."""
    now, blocked = Now(play), block(play, blocker)
    obeyed = [holds & any_of(blocked.values()) for holds in _imposed(now, blocker, Trait.MUST_BLOCK)]
    for attacker, does in blocked.items():
        obeyed += (holds & does for holds in _about_the_pair(now, do.MustBlock, blocker, attacker))
    obeyed = [each & _is_free(now, blocker) for each in obeyed]
    for attacker in blocked if blocker == play.board.open_blockers[-1] else ():
        obeyed += (
            holds & (blockers_of(play, attacker) > 0) for holds in _imposed(now, attacker, Trait.MUST_BE_BLOCKED)
        )
    return always(count(obeyed))


@rules.maximises("509.1-assumed", block)
def an_assumed_block_is_made_if_it_can_be(play: CombatPlay, blocker: str) -> Ruling:
    """A creature whose block the question leaves out blocks the lone attacker, as far as the rules allow."""
    board = play.board
    return when(blocker in board.assumed, count([block(play, blocker).get(next(iter(board.attackers)), False)]))


@changes(state.has_joined, [ATTACKS])
def _written_attacks_are_made(play: CombatPlay, has_joined: Bool, creature: str) -> Bool:
    return Now(play).has_joined(creature)


@changes(state.is_tapped, [ATTACKS])
def _attacking_taps(play: CombatPlay, is_tapped: Bool, permanent: str) -> Bool:
    """508.1f and 702.20b."""
    if permanent not in play.board.contenders:
        return is_tapped
    return is_tapped | (is_attacking(play, permanent) & not_(has(play, permanent, "vigilance")))


@changes(state.spent, [ATTACKS, BLOCKS])
def _taxes_are_paid(play: CombatPlay, spent: Num, side: str) -> Num:
    return spent + _taxes(play, side) if (side == ATTACKER) == (play.step == ATTACKS) else spent


def _imposed(now: Now, creature: str, trait: Trait) -> list[Bool]:
    return [holds for effect, _, holds in now.in_force(creature, do.Impose) if effect.trait is trait]


def _about_the_pair(now: Now, kind: type[do.CantBlock | do.MustBlock], blocker: str, attacker: str) -> Iterable[Bool]:
    return (
        holds & now.reader_of(each, blocker).among(effect.whom, attacker)
        for effect, each, holds in now.in_force(blocker, kind)
    )


def _meets_its_conditions(play: CombatPlay, creature: str, to_block: bool) -> Bool:
    declared = Now(play, is_declaring=True)
    return all_of(
        implies(holds, declared.reader_of(each, creature).holds(effect.holds))
        for effect, each, holds in declared.in_force(creature, do.OnlyIf)
        if effect.to_block == to_block
    )


def _tax_on(now: Now, creature: str) -> Num:
    is_attacker = creature in now.play.board.attackers
    return total(
        if_(
            holds & (not (effect.only_you and is_attacker) or attacks(now.play, creature, PLAYER)),
            most(0, now.reader_of(each, creature).amount(effect.mana)),
            0,
        )
        for effect, each, holds in now.in_force(creature, do.Tax)
        if effect.to_block != is_attacker
    )


def _is_free(now: Now, creature: str) -> Bool:
    return _tax_on(now, creature) == 0


def _taxes(play: CombatPlay, side: str) -> Num:
    """What is written is taken as paid for."""
    now, board = Now(play, is_declaring=True), play.board
    creatures, status = (
        (board.open_attackers, Status.ATTACKING) if side == ATTACKER else (board.open_blockers, Status.BLOCKING)
    )
    taxed = (each for each in creatures if now.all.effects_on(each, do.Tax))
    return total(if_(now.stands(each, status), _tax_on(now, each), 0) for each in taxed)


def _is_paid_for(play: CombatPlay, side: str) -> Ruling:
    due = _taxes(play, side)
    if isinstance(due, int) and not due:
        return SILENT
    return SILENT if (left := mana_left(Now(play), side)) is None else always(due <= left)
