"""What is left out of the cards in graveyards: what they do from there, and their coming back to a hand."""

import re
from collections.abc import Iterator

from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.mana import can_pay, mana_cost
from cardproof.models.mtg.abilities.outlining import own_part
from cardproof.models.mtg.abilities.parts import Deed, Held, Slot
from cardproof.models.mtg.abilities.reader import Reader
from cardproof.models.mtg.abilities.windows import AFTER_DAMAGE, MAIN
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import Spell
from cardproof.models.mtg.language.phrases import Condition, Event, Picked, Ref, Unsettled
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.words import ATTACKER
from cardproof.plugin import Unread, in_any_play
from cardproof.plugin.searching import variables_in

_AIMS_AT_A_CARD = re.compile(r"\btarget (?!player|opponent)[\w, /-]*?\bcards?\b")
_TO_HAND = re.compile(r"return (it|~) (from your graveyard )?to (its owner's|your) hand", re.IGNORECASE)


def lines_in_graveyards(arrangement: Arrangement) -> Iterator[Unread]:
    """One such as flashback counts only if it could be paid for and timed."""
    table, roles = arrangement.sight.table, arrangement.sight.roles
    for side, cards in table.graveyards.items():
        has_a_main_phase = side == ATTACKER and roles.first_open_window is MAIN
        for card, ability in ((each, it) for each in cards for it in each.abilities):
            if not isinstance(ability, Spell) or (
                (ability.at_any_time or has_a_main_phase)
                and side not in roles.framing.casts
                and can_pay(mana_cost(card, ability), table.mana_at_most.get(side, ()))
            ):
                yield Unread(card.card, ability.line, in_any_play)


def is_unlisted(needed: Condition, reader: Reader) -> bool:
    """The card that a spell needs as a target would be where the question does not list the cards."""
    return any(isinstance(each.data, Unsettled) and each.data.words for each in variables_in([reader.holds(needed)]))


def aims_at_a_card(deed: Deed) -> bool:
    return isinstance(deed.instruction, do.Aside) and bool(_AIMS_AT_A_CARD.search(deed.instruction.words))


def card_targets_start_at(slot: Slot, mode: int | None) -> int | None:
    """How many of its targets come before the first that is a card in a graveyard, if it has one."""
    earlier: set[int] = set()
    for deed in (each for each in slot.deeds if not (mode and each.mode) or each.mode == mode):
        if aims_at_a_card(deed):
            return len(earlier.intersection(slot.targets))
        earlier |= {each.place for each in found_in(own_part(deed.instruction), Picked)}
    return None


def returning_to_hand(arrangement: Arrangement) -> Iterator[Slot]:
    """The triggers by which a card that has died takes itself back."""
    for slot in (*arrangement.slots, *arrangement.idle):
        asides = (each.instruction for each in slot.deeds if isinstance(each.instruction, do.Aside))
        is_its_own = slot.trigger.event is Event.DIES and slot.trigger.who is Ref.ITSELF
        if is_its_own and any(_TO_HAND.fullmatch(each.words) for each in asides):
            yield slot


def cast_again(arrangement: Arrangement) -> Iterator[Held]:
    """Those of such triggers whose card could then be cast in this turn."""
    table, framing = arrangement.sight.table, arrangement.sight.roles.framing
    for slot in returning_to_hand(arrangement):
        card = arrangement.cards[slot.held.holder]
        is_ambush = "flash" in card.keywords and slot.window < AFTER_DAMAGE and bool(arrangement.slots)
        is_in_time = is_ambush or (card.side == ATTACKER and _could_go_in_the_main_phase(card.name, arrangement))
        cost = (card.cost or "") * (1 + (card.name in table.hands))
        if is_in_time and card.side not in framing.casts and can_pay(cost, table.mana_at_most.get(card.side, ())):
            yield slot.held


def _could_go_in_the_main_phase(permanent: str, arrangement: Arrangement) -> bool:
    """By the attacker's doing, since the defender does no worse to wait for combat."""
    roles, exposed = arrangement.sight.roles, {permanent, *arrangement.sight.hosts.get(permanent, ())}
    deeds = (
        it for each in arrangement.slots if arrangement.cards[each.held.holder].side == ATTACKER for it in each.deeds
    )
    blows = (each for each in deeds if isinstance(each.instruction, do.Remove | do.Damage | do.Fight))
    is_early = roles.first_open_window is MAIN
    return is_early and any(exposed.intersection(each.whom or each.who) for each in blows if each.slot.action)
