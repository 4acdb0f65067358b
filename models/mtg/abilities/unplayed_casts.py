"""What is left out of casting and activating, on the boards where it could tell."""

from collections.abc import Callable, Iterator, Sequence

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.actions import MOST_WITH_ANY_MANA
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.bearing import adds_mana
from cardproof.models.mtg.abilities.dormant import Dormant
from cardproof.models.mtg.abilities.harmless import bears_on_nothing, is_harmless
from cardproof.models.mtg.abilities.mana import can_pay, mana_cost
from cardproof.models.mtg.abilities.parts import Action, Deed, Held
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.abilities.windows import AFTER_ATTACKS, AFTER_BLOCKS, MAIN
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import Activated, Spell, Static
from cardproof.models.mtg.language.effects import Matter
from cardproof.models.mtg.language.phrases import Event, Ref
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.words import ATTACKER
from cardproof.plugin import Matters, Omission, in_any_play
from cardproof.plugin.writing import listing, tr

HasReached = Callable[[Sequence[Deed]], Matters]


def lines_left_out(arrangement: Arrangement, has_reached: HasReached) -> Iterator[tuple[Held, Matters]]:
    """Spells that the rules cannot play, and what was set aside though it bears on those that they can."""
    framing = arrangement.sight.roles.framing
    for action in arrangement.unplayed:
        if action.is_a_spell and action.side not in framing.casts and action.windows[-1] >= framing.opens:
            yield from [(action.held, in_any_play)] * (not is_harmless(action, arrangement))
    matters = _matters_in(arrangement)

    def bears(part: object, action: Action | None = None) -> bool:
        part = part.effect if isinstance(part, do.Lasting) else part
        if not isinstance(part, do.Aside) or part.bears_on.isdisjoint(matters):
            return False
        return not bears_on_nothing(part, action, arrangement)

    for held in arrangement.helds:
        if isinstance(held.ability, Static) and any(map(bears, held.ability.effects)):
            yield held, in_any_play
    for slot in (*arrangement.slots, *arrangement.idle):
        if deeds := [each for each in slot.deeds if bears(each.instruction, slot.action)]:
            yield slot.held, in_any_play if slot in arrangement.idle else has_reached(deeds)


def corners_of_casting(arrangement: Arrangement, dormant: Dormant, has_reached: HasReached) -> Iterator[Omission]:
    for side in SIDES:
        yield from _of_mana(arrangement, side, dormant.making_mana, has_reached)
    yield from _of_discards(arrangement, has_reached)
    yield from _of_returned_cards(arrangement, has_reached)
    yield from _of_legends(arrangement, has_reached)
    yield from _of_written_declarations(arrangement, has_reached)
    for deed in (deed for slot in arrangement.slots for deed in slot.deeds):
        paying = deed.slot.action and deed.slot.action.paying
        victims = (name for each in paying.deeds for name in each.who) if paying else ()
        if Ref.SACRIFICED in found_in(deed.instruction, Ref) and any(map(arrangement.can_return, victims)):
            yield Omission(tr("the size that a sacrificed creature had, once it has come back"), has_reached([deed]))
        if deed.change is do.Change.REGENERATE and arrangement.awaits(Event.BECOMES_TAPPED):
            yield Omission(tr("that regeneration taps, for what triggers on that"), has_reached([deed]))


def _matters_in(arrangement: Arrangement) -> set[Matter]:
    usable = [each.ability for side in SIDES for each in _usable_by(arrangement, side)]
    changes = (each.change for slot in arrangement.slots for each in slot.deeds)
    found = {
        Matter.SPELLS: any(isinstance(each, Spell) for each in usable),
        Matter.ACTIVATING: any(isinstance(each, Activated) for each in usable),
        Matter.REGENERATING: do.Change.REGENERATE in changes,
    }
    return {matter for matter, is_there in found.items() if is_there}


def _usable_by(arrangement: Arrangement, side: str) -> Iterator[Held]:
    """Whatever they cost."""
    framing = arrangement.sight.roles.framing
    for held in arrangement.helds:
        card = arrangement.cards[held.holder]
        if card.side == side and isinstance(held.ability, Spell | Activated) and not adds_mana(held.ability):
            yield from [held] * (side not in framing.casts or bool(framing.given_of(side, card.name, card.card)))


def _of_mana(
    arrangement: Arrangement, side: str, making_mana: Sequence[Held], has_reached: HasReached
) -> Iterator[Omission]:
    table, roles = arrangement.sight.table, arrangement.sight.roles
    actions = [each for each in arrangement.actions if each.side == side]
    if table.mana.get(side, ()) is None:
        if any(each.price.xs for each in actions):
            yield Omission(tr("an X above {most}, for the {side}'s 'mana: any'", most=MOST_WITH_ANY_MANA, side=side))
        return
    played = {each.held for each in actions}
    usable = _usable_by(arrangement, side)  # any other ability that more mana would pay for is listed as dormant
    wanted = [it for it in usable if it in played or isinstance(it.ability, Spell) or side in roles.framing.casts]
    priced = {each: cost for each in wanted if (cost := mana_cost(arrangement.cards[each.holder], each.ability))}
    makers, costs = [each for each in making_mana if arrangement.cards[each.holder].side == side], [*priced.values()]
    if any(_can_follow(arrangement, maker.origin, each) for maker in makers for each in priced):
        yield Omission(tr("the mana that the {side}'s spells and abilities make", side=side))
    lands = [name for name, card in table.hands.items() if card.side == side and "land" in card.qualities]
    if lands and side == ATTACKER and side not in roles.framing.casts and roles.first_open_window is MAIN:
        yield Omission(tr("playing {land}; put it on the 'battlefield' instead", land=lands[0]))
    if (doubtful := table.doubtful_mana.get(side)) and _could_use_more(arrangement, side, costs):
        yield Omission(
            tr("some of the mana that {doubtful} can make, which 'mana' would settle", doubtful=listing(doubtful))
        )
    if any(each.price.least or each.price.xs for each in actions):
        yield from _of_lost_lands(arrangement, side, has_reached)


def _can_follow(arrangement: Arrangement, first: Held, then: Held) -> bool:
    """No card is cast twice, and only one of a `could_have` is cast at all."""
    one, other = arrangement.cards[first.holder], arrangement.cards[then.holder]
    is_ruled_out = one is other or (one.is_only_possible and other.is_only_possible)
    return not (is_ruled_out and isinstance(then.ability, Spell) and one.name in arrangement.sight.table.hands)


def _could_use_more(arrangement: Arrangement, side: str, costs: Sequence[str]) -> bool:
    table = arrangement.sight.table
    within_reach = [each for each in costs if can_pay(each, table.mana_at_most[side])]
    is_open_ended = any(each.side == side and (each.price.xs or each.most_uses > 1) for each in arrangement.actions)
    return bool(within_reach) and (is_open_ended or not can_pay("".join(within_reach), table.mana[side]))


def _of_lost_lands(arrangement: Arrangement, side: str, has_reached: HasReached) -> Iterator[Omission]:
    permanents = arrangement.sight.table.permanents
    for land in (name for name, card in permanents.items() if card.side == side and "land" in card.qualities):
        taps = (each for each in arrangement.deeds_on(land, do.Alter) if each.change is do.Change.TAP)
        if deeds := [
            *(each for each in taps if arrangement.cards[each.slot.held.holder].side != side),
            *arrangement.deeds_on(land, do.Remove),
        ]:
            yield Omission(
                tr("that a land of the {side}'s may be tapped or lost before it pays", side=side), has_reached(deeds)
            )


def _of_discards(arrangement: Arrangement, has_reached: HasReached) -> Iterator[Omission]:
    sight = arrangement.sight
    for slot in (*arrangement.slots, *arrangement.idle):
        spells = [each for each in arrangement.actions if each.is_a_spell]
        held = [each for each in spells if not (slot.action and slot.action.rules_out(each))]
        idle_now = sight.table.hands.keys() - {slot.held.holder, *(each.held.holder for each in spells)}
        deeds = [
            it for it in slot.deeds if isinstance(it.instruction, do.Aside) and Event.DISCARDS in it.instruction.causes
        ]
        if deeds and (held or (idle_now and sight.roles.has_a_sequel)):
            what = tr("that {holder} may have a card in hand discarded", holder=slot.held.origin.holder)
            yield Omission(what, in_any_play if slot in arrangement.idle else has_reached(deeds))


def _of_returned_cards(arrangement: Arrangement, has_reached: HasReached) -> Iterator[Omission]:
    """Cast again, one with flash could block, and the attacker's could attack with haste or go on another host."""
    table, roles = arrangement.sight.table, arrangement.sight.roles
    has_a_main_phase = roles.first_open_window is MAIN
    for name, card in arrangement.cards.items():
        deeds = [
            it for it in arrangement.deeds_on(name, do.Remove) if getattr(it.instruction, "way", None) is do.Way.TO_HAND
        ]
        is_of_use = "haste" in card.keywords or "creature" not in card.qualities
        is_in_time = "flash" in card.keywords or (card.side == ATTACKER and has_a_main_phase and is_of_use)
        is_open = card.side not in roles.framing.casts
        if deeds and is_open and is_in_time and card.cost and can_pay(card.cost, table.mana.get(card.side, ())):
            yield Omission(tr("that {name} may be cast again from its owner's hand", name=name), has_reached(deeds))


def _of_legends(arrangement: Arrangement, has_reached: HasReached) -> Iterator[Omission]:
    for name, card in arrangement.sight.table.hands.items():
        namesakes = [each for each in arrangement.cards.values() if (each.side, each.card) == (card.side, card.card)]
        if "legendary" in card.qualities and len(namesakes) > 1 and (deeds := arrangement.deeds_on(name, do.Enter)):
            yield Omission(tr("the legend rule, for {card}", card=card.card), has_reached(deeds))


def _of_written_declarations(arrangement: Arrangement, has_reached: HasReached) -> Iterator[Omission]:
    """An attack or a block that is written in an entry stands, whatever is cast before it."""
    roles = arrangement.sight.roles
    attackers = roles.targets.keys() - roles.open_attackers
    in_blocks = {each for blocker, blocked in roles.blocks.items() if blocked for each in (blocker, *blocked)}
    for slot in (each for each in arrangement.slots if each.action):
        written = (attackers if slot.window < AFTER_ATTACKS else set()) | (
            in_blocks if slot.window < AFTER_BLOCKS else set()
        )
        if deeds := [each for each in slot.deeds if _may_forbid(each.instruction) and written.intersection(each.who)]:
            what = tr(
                "whether {holder} forbids an attack or a block that is written; give it in 'choices'",
                holder=slot.held.origin.holder,
            )
            yield Omission(what, has_reached(deeds))


def _may_forbid(instruction: do.Instruction) -> bool:
    effect = instruction.effect if isinstance(instruction, do.Lasting) else None
    if isinstance(effect, do.Grant):
        row = kw.row_of(effect.keyword)
        return not row or bool(row.acts & (kw.Acts.ON_ATTACKING | kw.Acts.ON_BEING_BLOCKED | kw.Acts.BY_LANDS))
    return isinstance(effect, do.Impose | do.CantBlock | do.LimitBlockers | do.Lose)
