"""Effects that prevent or change damage, and the order in which they apply."""

from collections.abc import Iterator
from itertools import combinations

from cardproof.models.mtg import facts as combat
from cardproof.models.mtg.abilities.parts import InForce
from cardproof.models.mtg.abilities.rivals import is_in_dispute, rivals_for
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.rules.phrases import assigned
from cardproof.models.mtg.rules.whole_board import facts
from cardproof.models.mtg.rules.whole_board.facts import MADE, applies
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.words import DAMAGE_STEPS, SIDE_OF
from cardproof.plugin import (
    SILENT,
    Bool,
    Decision,
    Num,
    Range,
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
)

rules = Rulebook("Comprehensive Rules")


@rules.decides("614.1-effect", combat.incoming_damage, overrides=("510.2", "615.1", "702.16e"))
def effects_replace_and_prevent_damage(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """Effects prevent, multiply and add to damage as it is dealt. Where damage can't be prevented, nothing prevents it,
    not even protection (615.12)."""
    now, hit = Now(play), (source, recipient, step)
    stopping = [each for effect, each in now.all.stated_on(source, do.Prevent) if effect.amount is None]
    unstopping, rivals = now.all.effects_on(source, do.Unpreventable), rivals_for(now.all, source, recipient)
    if all(_meets(now, each, *hit) is False for each in (*stopping, *unstopping, *rivals.values())):
        return SILENT
    amount: Num = if_(any_of(_meets(now, each, *hit) for each in stopping), 0, play.usual(hit))
    whole = (combat.raised_damage if source in play.board.raising else assigned)(play, *hit)
    amount = if_(_is_unpreventable(now, *hit), whole, amount)
    is_chosen = step in DAMAGE_STEPS and is_in_dispute(rivals)
    turns = facts.effect_order(play, *hit) if is_chosen else {name: turn for turn, name in enumerate(rivals)}
    in_force = in_force_on(play, *hit)
    for turn in range(len(rivals)):
        for name, holds in in_force.items():
            amount = if_(holds & (turns[name] == turn) & (amount > 0), _changed(amount, rivals[name]), amount)
    return always(amount)


@rules.restricts("616.1", facts.effect_order)
def the_affected_player_orders_effects(play: CombatPlay, source: str, recipient: str, step: str) -> Ruling:
    """Where several effects would change the same damage, the player that it is dealt to, or whose permanent it is
    dealt to, applies them in any order."""
    turns, is_dealt = facts.effect_order(play, source, recipient, step), assigned(play, source, recipient, step) > 0
    is_due = {name: holds & is_dealt for name, holds in in_force_on(play, source, recipient, step).items()}
    number = count(is_due.values())
    in_range = (if_(holds, turns[name] < number, turns[name] == 0) for name, holds in is_due.items())
    apart = (implies(is_due[one] & is_due[other], turns[one] != turns[other]) for one, other in combinations(is_due, 2))
    return always(all_of((turns[MADE] == (number > 1), *in_range, *apart)))


def orders_of_effects(board: Battlefield) -> Iterator[Decision]:
    assert board.abilities
    hits = [(source, recipient) for recipient, sources in board.sources.items() for source in sources]
    for step in DAMAGE_STEPS:
        for source, recipient in hits:
            if is_in_dispute(rivals := rivals_for(board.abilities, source, recipient)):
                turns, path = dict.fromkeys(rivals, Range(0, len(rivals) - 1)), ("effects", step, recipient, source)
                index, side = (source, recipient, step), board.side_of(recipient)
                yield Decision(facts.effect_order, index, side, (MADE, *turns), path, "effects", sorts=turns)


def in_force_on(play: CombatPlay, source: str, recipient: str, step: str) -> dict[str, Bool]:
    """For each effect that may lessen or raise this damage, whether it does."""
    now, hit = Now(play), (source, recipient, step)
    return {
        name: _meets(now, each, *hit) & not_(isinstance(each.effect, do.Prevent) and _is_unpreventable(now, *hit))
        for name, each in rivals_for(now.all, source, recipient).items()
    }


def _is_unpreventable(now: Now, source: str, recipient: str, step: str) -> Bool:
    return any_of(_meets(now, each, source, recipient, step) for each in now.all.effects_on(source, do.Unpreventable))


def _meets(now: Now, each: InForce, source: str, recipient: str, step: str) -> Bool:
    effect = each.effect
    assert isinstance(effect, do.Prevent | do.ChangeDamage | do.Unpreventable)
    if effect.combat not in (None, step in DAMAGE_STEPS):
        return False
    is_hit = effect.whom is None or now.reader_of(each, source).among(effect.whom, SIDE_OF.get(recipient, recipient))
    return is_hit is not False and is_hit & applies(now.play, each, source)


def _changed(amount: Num, each: InForce) -> Num:
    if isinstance(effect := each.effect, do.Prevent):
        return most(0, amount - (effect.amount or 0))
    assert isinstance(effect, do.ChangeDamage)
    return most(0, effect.factor * amount + effect.extra)
