"""Where the order of a player's triggers cannot tell, so that it is no decision."""

from cardproof.models.mtg.abilities.arrangement import Arrangement, Plan
from cardproof.models.mtg.abilities.parts import Slot
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.phrases import Ref
from cardproof.models.mtg.language.walking import parts_of

_SEE_A_BONUS = (say.Has, say.Measure, say.Counters, say.Picked)


def sides_that_order(plan: Plan, arrangement: Arrangement, is_volatile: bool) -> frozenset[str]:
    """`is_volatile` says that a bonus could, by way of a static ability, be some creature's death."""
    sides = set()
    # A spell or an ability may come between two triggers, and see one bonus without the other.
    seen = parts_of(tuple(each.body for each in plan.slots if each.action))
    is_volatile |= any(isinstance(each, say.Has | say.Measure | say.Counters | do.Fight) for each in seen)
    for side in SIDES:
        own = [each for each in plan.triggers if arrangement.cards[each.held.holder].side == side]
        are_all_alike = all(are_twins(own[0], each) for each in own[1:])
        if not are_all_alike and (is_volatile or not all(map(_only_strengthens, own))):
            sides.add(side)
    return frozenset(sides)


def are_twins(slot: Slot, other: Slot) -> bool:
    """They are one ability's, and cannot tell apart what set them off. So to swap them changes nothing."""
    is_one_ability = (slot.held, slot.trigger) == (other.held, other.trigger) and not slot.delayed_by
    parts = parts_of((slot.body.does, slot.body.targets, slot.body.provided))
    is_of_alike_tokens = slot.batch is not None and slot.batch is other.batch
    told = (Ref.SUBJECT, Ref.OTHER_PARTY, say.ThatMuch())
    return is_one_ability and (is_of_alike_tokens or not any(each in told for each in parts))


def only_helps(slot: Slot) -> bool:
    """It reads nothing that could change, and the sooner it resolves the better."""
    safeguards = (do.Shield, do.GainLife)
    return not any(
        isinstance(each, say.Has | say.Measure | say.Counters | say.Count) for each in parts_of(slot.body.does)
    ) and all(
        _is_a_bonus(it) or isinstance(it, safeguards) or getattr(it, "change", None) is do.Change.REGENERATE
        for it in (each.instruction for each in slot.deeds)
    )


def _only_strengthens(slot: Slot) -> bool:
    """Such triggers commute: none reads what another writes, none sets anything off, and their sums have no order."""
    reads = parts_of((slot.body.does, slot.body.provided))
    return (
        not slot.options
        and not any(isinstance(each, _SEE_A_BONUS) for each in reads)
        and all(_is_a_bonus(each.instruction) for each in slot.deeds)
    )


def _is_a_bonus(instruction: do.Instruction) -> bool:
    match instruction:
        case do.Lasting(do.Boost(_, _, toughness)):
            return not any(isinstance(each, int) and each < 0 for each in _numbers_in(toughness))
        case do.PutCounters(_, kind):
            return kind == "+1/+1"
        case do.Lasting(effect):
            return isinstance(effect, do.Grant | do.Impose | do.CantBlock | do.LimitBlockers)
    return isinstance(instruction, do.Aside | do.Unknown | do.AtEndOfCombat)


def _numbers_in(amount: say.Amount) -> list[object]:
    """But for rampage's "beyond the first", which is never below 0."""
    return list(parts_of(amount.factor if isinstance(amount, say.Times) else amount))
