"""What effects and abilities do to damage and to life. The rules of combat damage do the rest, for an ability's too."""

from cardproof.models.mtg import facts as combat
from cardproof.models.mtg import givens
from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.effects import Trait
from cardproof.models.mtg.language.phrases import Measure, Ref, Stat
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.characteristics import current_toughness, has
from cardproof.models.mtg.rules.phrases import attacks, dealt_as, unless_nothing
from cardproof.models.mtg.rules.whole_board import facts, state
from cardproof.models.mtg.rules.whole_board.binding import OnTheStack, amount_for, befalls, deeds_now
from cardproof.models.mtg.rules.whole_board.course import CHECKING, DEALING, RESOLVING, WINDOW_OF, label_of
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.state import changes
from cardproof.models.mtg.words import ATTACKER, ATTACKING_PLAYER, DEFENDER, RECIPIENT_OF, SIDE_OF
from cardproof.plugin import SILENT, Bool, Num, Rulebook, Ruling, all_of, always, any_of, if_, most, total, when

rules = Rulebook("Comprehensive Rules")


@rules.decides("613.11-effect", combat.combat_damage, overrides="510.1a")
def an_effect_can_measure_by_toughness(play: CombatPlay, creature: str, step: str) -> Ruling:
    """An effect can have a creature assign damage by its toughness rather than its power."""
    is_so = Now(play).has_trait(creature, Trait.ASSIGNS_BY_TOUGHNESS)
    return SILENT if is_so is False else when(is_so, most(0, current_toughness(play, creature, step)))


@rules.decides("510.1a-effect", combat.combat_damage, overrides=("510.1a", "613.11", "613.11-effect"))
def an_effect_can_stop_a_strike(play: CombatPlay, creature: str, step: str) -> Ruling:
    """An effect can have a creature assign no combat damage."""
    return when(Now(play).has_trait(creature, Trait.ASSIGNS_NO_DAMAGE), 0)


@rules.decides("510.1c-effect", combat.may_assign, overrides=("510.1c", "702.19b"))
def an_effect_can_pass_the_blockers(play: CombatPlay, attacker: str, recipient: str, step: str) -> Ruling:
    """An effect can let a blocked attacker assign all its damage as though it were not blocked."""
    if recipient not in play.board.targets.get(attacker, ()):
        return SILENT
    may = Now(play).has_trait(attacker, Trait.MAY_ASSIGN_AS_UNBLOCKED)
    if may is False:
        return SILENT
    shares = combat.assignment(play, attacker, step)
    passes = all_of(shares[each] == 0 for each in play.board.opponents[attacker]) & combat.in_combat(
        play, recipient, step
    )
    is_blocked = attacks(play, attacker, recipient) & combat.is_blocked(play, attacker)
    return when(may & is_blocked, passes | play.usual((attacker, recipient, step)))


@rules.decides("120.3d-effect", combat.new_counters, overrides="120.3d")
def an_effect_can_keep_counters_off(play: CombatPlay, creature: str, step: str) -> Ruling:
    """A creature that can't have -1/-1 counters put on it gets none from damage, which is not marked on it either."""
    return when(Now(play).has_trait(creature, Trait.CANT_BE_SHRUNK), 0)


@rules.decides("119.7", combat.lifelink_gain, overrides="702.15b")
def an_effect_can_stop_gains_of_life(play: CombatPlay, source: str, step: str) -> Ruling:
    """A player who can't gain life gains none, by lifelink or otherwise."""
    now = Now(play)
    return when(now.has_trait(now.cards[source].side, Trait.CANT_GAIN_LIFE), 0)


@rules.decides("119.3-effect", combat.life_total, overrides="119.3")
def abilities_change_life(play: CombatPlay, side: str, step: str) -> Ruling:
    """A player's life also changes by what an ability has that player gain or lose."""
    if not any(Now(play).all.deeds_on(side, kind, WINDOW_OF[step]) for kind in _ON_LIFE if step in RESOLVING):
        return SILENT
    return always(play.usual((side, step)) + gained_by_abilities(play, side) - _by_abilities(play, side, do.LoseLife))


@rules.decides("122.1f", combat.poison_total, overrides="120.3b")
def effects_give_and_stop_poison(play: CombatPlay, step: str) -> Ruling:
    """An ability can give a player poison counters, and an effect can keep a player from getting any."""
    is_immune = Now(play).has_trait(DEFENDER, Trait.CANT_GET_POISON)
    given = _by_abilities(play, DEFENDER, do.Poison)
    if is_immune is False and isinstance(given, int) and not given:
        return SILENT
    return always(if_(is_immune, steps.poison(play), play.usual((step,)) + given))


@rules.decides("615.7-ability", combat.damage_dealt, overrides="615.6")
def a_shield_stops_other_damage_too(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """A shield prevents as much of the damage of a spell or an ability as it has left."""
    if step not in RESOLVING or not has_a_shield(play.board, recipient):
        return SILENT
    sources = play.board.sources[recipient]
    earlier = total(combat.incoming_damage(play, each, recipient, step) for each in sources[: sources.index(source)])
    return always(
        most(
            0, combat.incoming_damage(play, source, recipient, step) - most(0, steps.shield(play, recipient) - earlier)
        )
    )


def has_a_shield(board: Battlefield, recipient: str) -> bool:
    """Or may get one."""
    assert board.abilities
    return (givens.shield, (recipient,)) in board.givens or bool(
        board.abilities.deeds_on(SIDE_OF.get(recipient, recipient), do.Shield)
    )


_ON_LIFE = (do.GainLife, do.LoseLife)


def by_an_ability(play: CombatPlay, source: str, recipient: str) -> Num:
    """The damage that the resolving ability has the source deal to the recipient, before any effect on it."""
    thing, amounts = SIDE_OF.get(recipient, recipient), list[Num]()
    if play.step not in RESOLVING:
        return 0
    for deed in Now(play).all.hits(WINDOW_OF[str(play.step)]).get((source, thing), ()):
        now, instruction = OnTheStack(play, deed.slot), deed.instruction
        if isinstance(instruction, do.Damage):
            words = now.words.about(Ref.AFFECTED, source)
            hits = words.among(instruction.source, source) & now.acts_on(instruction.whom, thing, words)
            amount = words.amount(instruction.amount)
        else:
            assert isinstance(instruction, do.Fight)
            sides = ((instruction.who, instruction.whom), (instruction.whom, instruction.who))
            hits = any_of(now.acts_on(one, source) & now.acts_on(other, thing) for one, other in sides)
            amount = now.words.about(Ref.AFFECTED, source).amount(Measure(Stat.POWER, Ref.AFFECTED))
        amounts.append(if_(facts.is_done(play, deed) & hits, most(0, amount), 0))
    return total(amounts)


def dealt(play: CombatPlay, source: str, thing: str) -> Num:
    """In this step, which is one that deals damage."""
    recipient = RECIPIENT_OF.get(thing, thing)
    is_in_reach = recipient in play.board.recipients.get(source, ())
    return combat.damage_dealt(play, source, recipient, label_of(str(play.step))) if is_in_reach else 0


def gained_by_abilities(play: CombatPlay, side: str) -> Num:
    return if_(Now(play).has_trait(side, Trait.CANT_GAIN_LIFE), 0, _by_abilities(play, side, do.GainLife))


def life_lost(play: CombatPlay, side: str) -> Num:
    by_damage = dealt_as(combat.deals_poison, False, play, RECIPIENT_OF[side], label_of(str(play.step)))
    return by_damage + _by_abilities(play, side, do.LoseLife)


def _by_abilities(play: CombatPlay, side: str, kind: type) -> Num:
    amounts = ((deed, amount_for(play, deed, deed.instruction.amount, side)) for deed in deeds_now(play, side, kind))
    return total(if_(befalls(play, deed, side), most(0, amount), 0) for deed, amount in amounts)


def _is_hit(play: CombatPlay, recipient: str) -> bool:
    return bool(play.board.sources.get(recipient))


@changes(steps.marked, RESOLVING)
def _damage_is_marked(play: CombatPlay, marked: Num, creature: str) -> Num:
    return combat.marked_damage(play, creature, str(play.step)) if _is_hit(play, creature) else marked


@changes(steps.damage_taken, RESOLVING)
def _damage_is_tallied(play: CombatPlay, taken: Num, recipient: str) -> Num:
    """A player's tally is of combat damage alone."""
    is_tallied = recipient not in SIDE_OF and _is_hit(play, recipient)
    return taken + steps.dealt_to(play, recipient, str(play.step)) if is_tallied else taken


@changes(steps.shield, RESOLVING)
def _a_shield_is_spent_or_raised(play: CombatPlay, shield: Num, recipient: str) -> Num:
    hits = ((source, recipient, str(play.step)) for source in play.board.sources.get(recipient, ()))
    spent = total(combat.incoming_damage(play, *hit) - combat.damage_dealt(play, *hit) for hit in hits)
    return shield - spent + _by_abilities(play, SIDE_OF.get(recipient, recipient), do.Shield)


@changes(steps.loyalty, RESOLVING)
def _loyalty_is_lost(play: CombatPlay, loyalty: Num, planeswalker: str) -> Num:
    return combat.loyalty_left(play, planeswalker, str(play.step)) if _is_hit(play, planeswalker) else loyalty


@changes(steps.counters, RESOLVING)
def _withering_is_tallied(play: CombatPlay, tally: Num, creature: str) -> Num:
    return tally + combat.new_counters(play, creature, str(play.step)) if _is_hit(play, creature) else tally


@changes(state.counters, DEALING)
def _damage_withers(play: CombatPlay, counters: Num, permanent: str, kind: str) -> Num:
    is_withered = kind == "-1/-1" and permanent in play.board.creatures and _is_hit(play, permanent)
    return counters + combat.new_counters(play, permanent, label_of(str(play.step))) if is_withered else counters


@changes(steps.life, RESOLVING)
def _life_changes(play: CombatPlay, life: Num, side: str) -> Num:
    return combat.life_total(play, side, str(play.step))


@changes(steps.life_gained, RESOLVING)
def _gains_are_tallied(play: CombatPlay, gained: Num, side: str) -> Num:
    by_lifelink = total(combat.lifelink_gain(play, each, str(play.step)) for each in play.board.dealers[side])
    return gained + by_lifelink + gained_by_abilities(play, side)


@changes(steps.poison, RESOLVING)
def _the_defender_is_poisoned(play: CombatPlay, poison: Num) -> Num:
    return combat.poison_total(play, str(play.step))


@changes(state.attacker_poison, RESOLVING)
def _the_attacker_is_poisoned(play: CombatPlay, poison: Num) -> Num:
    given = dealt_as(combat.deals_poison, True, play, ATTACKING_PLAYER, str(play.step))
    given += _by_abilities(play, ATTACKER, do.Poison)
    return poison + if_(Now(play).has_trait(ATTACKER, Trait.CANT_GET_POISON), 0, given)


@changes(state.is_touched, RESOLVING)
def _deathtouch_is_noted(play: CombatPlay, is_touched: Bool, creature: str) -> Bool:
    hits = unless_nothing((source, dealt(play, source, creature)) for source in play.board.sources.get(creature, ()))
    return is_touched | any_of(has(play, source, kw.DEATHTOUCH) & (amount > 0) for source, amount in hits)


@changes(state.is_touched, CHECKING)
def _deathtouch_is_forgotten(play: CombatPlay, is_touched: Bool, creature: str) -> Bool:
    now = Now(play)
    could_be = any(now.all.hits(WINDOW_OF[now.step]).get((source, creature)) for source in now.cards)
    return False if could_be else is_touched


@changes(state.just_dealt, (*RESOLVING, *CHECKING))
def _damage_awaits_a_check(play: CombatPlay, amount: Num, source: str, recipient: str) -> Num:
    """Only a revision's rules read this."""
    return amount + dealt(play, source, recipient) if play.step in RESOLVING else 0


@changes(state.has_damaged, DEALING)
def _damage_is_remembered(play: CombatPlay, has_damaged: Bool, source: str, thing: str) -> Bool:
    return has_damaged | (dealt(play, source, thing) > 0)
