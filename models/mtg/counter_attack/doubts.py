"""What the first turn may leave behind that is not carried over. Each doubt matters in some of its plays."""

import re
from collections.abc import Iterator
from functools import partial

from cardproof.models.mtg import facts as combat
from cardproof.models.mtg import fields
from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.graveyards import returning_to_hand
from cardproof.models.mtg.abilities.mana import can_pay
from cardproof.models.mtg.abilities.parts import Deed, Held
from cardproof.models.mtg.abilities.reader import SIDES, Reader
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.counter_attack.carrying import is_held_down
from cardproof.models.mtg.input.counters import STUN
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import Activated, Static
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.rules.whole_board import state
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.words import ATTACKER, DEFENDER
from cardproof.plugin import Bool, Matters, Omission, Unread, any_of, in_any_play, not_
from cardproof.plugin.writing import tr

_ONLY_FROM_A_GRAVEYARD = re.compile(r"(?i)(unearth|embalm|eternalize|encore|scavenge)\b")


def doubts_of(board: Battlefield, foreseen: Arrangement) -> list[Unread | Omission]:
    return [
        *_of_static_lines(foreseen),
        *_of_idle_activations(foreseen),
        *_of_deeds(foreseen, is_played=board.abilities is not None),
        *_of_keys(board, foreseen),
        *(_of_cards_that_moved(board, foreseen) if board.abilities else ()),
    ]


def _line_of(held: Held, foreseen: Arrangement, matters: Matters) -> Unread:
    return Unread(foreseen.cards[held.origin.holder].card, held.origin.ability.line, matters)


def _bears_on_it(part: object) -> bool:
    part = part.effect if isinstance(part, do.Lasting) else part
    return isinstance(part, do.Aside) and do.Matter.NEXT_TURN in part.bears_on


def _of_static_lines(foreseen: Arrangement) -> Iterator[Unread]:
    for held in foreseen.helds:
        ability = held.ability
        if not (isinstance(ability, Static) and any(map(_bears_on_it, ability.effects))):
            continue
        if Reader(foreseen.sight, held).holds(ability.condition) is not False:
            yield _line_of(held, foreseen, partial(_could_work, held))


def _of_idle_activations(foreseen: Arrangement) -> Iterator[Unread]:
    """One that does nothing to the combat is not laid out."""
    laid_out, mana = {each.held for each in foreseen.actions}, foreseen.sight.table.mana
    for held in (each for each in foreseen.helds if each not in laid_out):
        ability, side = held.ability, foreseen.cards[held.holder].side
        if not (isinstance(ability, Activated) and can_pay(ability.mana, mana[side])):
            continue
        if any(map(_bears_on_it, found_in(ability.body(), do.Aside))):
            yield _line_of(held, foreseen, in_any_play)


def _could_work(held: Held, play: CombatPlay) -> Bool:
    line, holder = held.ability.line, held.holder
    if _ONLY_FROM_A_GRAVEYARD.match(line):
        return fields.has_died(play, holder)
    return _is_there(holder, play) | ("graveyard" in line and fields.has_died(play, holder))


def _of_deeds(foreseen: Arrangement, is_played: bool) -> Iterator[Unread | Omission]:
    """A slot that is idle is never played, so nothing tells whether it fired."""
    for slot in (*foreseen.slots, *foreseen.idle):
        is_watched = is_played and slot not in foreseen.idle
        if asides := [each for each in slot.deeds if _bears_on_it(each.instruction)]:
            yield _line_of(slot.held, foreseen, partial(_was_done, asides) if is_watched else in_any_play)
        if lasting := [each for each in slot.deeds if _outlasts_the_turn(each)]:
            what = tr("that the effect of {holder} lasts into the counter-attack", holder=slot.held.origin.holder)
            yield Omission(what, partial(_was_done, lasting) if is_watched else in_any_play)


def _outlasts_the_turn(deed: Deed) -> bool:
    lasting = deed.instruction
    return isinstance(lasting, do.Lasting) and lasting.outlasts_the_turn and bool(deed.who)


def _of_keys(board: Battlefield, foreseen: Arrangement) -> Iterator[Omission]:
    for name in board.changes:
        what = tr("whether {name}'s 'after_first_strike' lasts into the counter-attack", name=name)
        yield Omission(what, partial(_has_changed, name))
    if banding := [
        name for name in board.blockers if kw.BANDING in board.keywords_of(name) and len(board.blockers) > 1
    ]:
        yield Omission(tr("that the counter-attack may be made in a band"), lambda play: _is_any_there(banding, play))
    for name in board.creatures:
        sizes = (effect for effect, each in foreseen.stated_on(name, do.SetSize) if not (each.deed or effect.defines))
        is_defined = any(effect.defines for effect, _ in foreseen.stated_on(name, do.SetSize))
        if any(foreseen.cards[name].is_current) and (any(sizes) or is_defined):
            what = tr("{name}'s size in the counter-attack; put it on a 'battlefield'", name=name)
            yield Omission(what, partial(_is_there, name))


def _of_cards_that_moved(board: Battlefield, foreseen: Arrangement) -> Iterator[Omission]:
    """A pool of mana is not tied to the lands that make it."""
    players = {ATTACKER: board.lineup.attacker, DEFENDER: board.lineup.defender}
    for side in (each for each in SIDES if players[each].mana is None):
        lands = [name for name, card in foreseen.cards.items() if card.side == side and "land" in card.qualities]
        yield Omission(
            tr("the mana that the {side} lacks in the counter-attack", side=side), partial(_is_short_of, lands, side)
        )
    for name, card in foreseen.cards.items():
        is_returned = any(
            getattr(each.instruction, "way", None) is do.Way.TO_HAND for each in foreseen.deeds_on(name, do.Remove)
        )
        if is_returned and card.qualities.isdisjoint({"creature", "land", "token"}):
            yield Omission(tr("that {name} may be cast again", name=name), partial(_is_in_hand, name))
    for name in dict.fromkeys(each.held.holder for each in returning_to_hand(foreseen)):
        card = foreseen.cards[name]
        if card.qualities.isdisjoint({"creature", "land"}) and (card.side == DEFENDER or "flash" in card.keywords):
            yield Omission(tr("that {name} may be cast again", name=name), partial(_has_left, name))


def _is_there(name: str, play: CombatPlay) -> Bool:
    return not_(fields.is_gone(play, name))


def _is_any_there(names: list[str], play: CombatPlay) -> Bool:
    return any_of(_is_there(each, play) for each in names)


def _was_done(deeds: list[Deed], play: CombatPlay) -> Bool:
    return any_of(state.was_done(play, each) for each in deeds)


def _has_changed(name: str, play: CombatPlay) -> Bool:
    return combat.changes(play, name) & _is_there(name, play)


def _has_left(name: str, play: CombatPlay) -> Bool:
    return Now(play).has_left(name)


def _is_in_hand(name: str, play: CombatPlay) -> Bool:
    return state.is_in_hand(play, name)


def _is_short_of(lands: list[str], side: str, play: CombatPlay) -> Bool:
    now = Now(play)

    def stays_tapped(land: str) -> Bool:
        if side == ATTACKER:
            return not now.cards[land].tapped
        return is_held_down(play, land) | (now.counters(land, STUN) > 0)

    return any_of(now.has_left(each) | (state.is_tapped(play, each) & stays_tapped(each)) for each in lands)
