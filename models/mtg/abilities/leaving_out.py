"""The lines that are not played, and what the question does not settle, as far as they could change this combat."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Protocol

from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.bearing import Bearing, values_of_effect, values_of_slot, values_of_trigger
from cardproof.models.mtg.abilities.corners import corners_of
from cardproof.models.mtg.abilities.dormant import Dormant
from cardproof.models.mtg.abilities.graveyards import aims_at_a_card, cast_again, lines_in_graveyards
from cardproof.models.mtg.abilities.parts import Deed, Held, InForce, Slot
from cardproof.models.mtg.abilities.reader import IN_GRAVEYARDS, SIDES, Reader
from cardproof.models.mtg.abilities.supports import is_steady
from cardproof.models.mtg.abilities.unplayed_casts import corners_of_casting, lines_left_out
from cardproof.models.mtg.glossary import term
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import Static
from cardproof.models.mtg.language.phrases import InGraveyard, Ref, Unsettled
from cardproof.models.mtg.language.walking import found_in
from cardproof.plugin import Matters, Omission, Unread, Value, in_any_play
from cardproof.plugin.searching import variables_in
from cardproof.plugin.writing import tr, translated


class Watch(Protocol):
    """The conditions on a play under which something that is left out comes up."""

    def has_triggered(self, slot: Slot) -> Matters:
        """Or would have, if its doubtful "if" held."""

    def has_reached(self, deeds: Sequence[Deed]) -> Matters: ...

    def has_held(self, held: Held) -> Matters: ...

    def has_left(self, permanent: str) -> Matters: ...

    def is_blocked(self, attacker: str) -> Matters: ...


def left_out(arrangement: Arrangement, watch: Watch) -> tuple[list[Unread], list[Omission]]:
    sight, bearing = arrangement.sight, Bearing(arrangement)
    dormant = Dormant(arrangement, bearing)
    sight.can_happen = {*sight.can_happen, *dormant.caused}

    def line_of(held: Held, matters: Matters = in_any_play) -> Unread:
        origin = held.origin
        return Unread(arrangement.cards[origin.holder].card, origin.ability.line, matters)

    watched = watched_statics(arrangement)
    unread = [line_of(each, watch.has_held(each) if each in watched else in_any_play) for each in arrangement.unread]
    unread += map(line_of, dormant.listed)
    unread += lines_in_graveyards(arrangement)
    unread += (line_of(held, matters) for held, matters in lines_left_out(arrangement, watch.has_reached))
    omissions = [
        *corners_of(arrangement, bearing, watch.has_reached),
        *corners_of_casting(arrangement, dormant, watch.has_reached),
    ]
    unread += (line_of(each, watch.has_left(each.holder)) for each in cast_again(arrangement))
    for effect in arrangement.effects:
        if not effect.deed and bearing.of_an_effect(effect.effect, effect.who):
            omissions += _of_a_static_effect(effect, arrangement, watch)
    for slot in arrangement.slots:
        reader = Reader(sight, slot.held, slot)
        aiming = [each for each in slot.deeds if slot.action and each.mode and aims_at_a_card(each)]
        if aiming and _is_noticed(slot, arrangement):
            omissions.append(
                Omission(
                    tr("whether {holder} has a card to aim at", holder=slot.held.holder), watch.has_reached(aiming)
                )
            )
        if not any(map(bearing.of_a_deed, slot.deeds)):
            if slot.action and _is_noticed(slot, arrangement):
                omissions += _doubts(slot.held, _of_its_need(slot, reader, dormant))
            continue
        omissions += _doubts(slot.held, _unsettled_in(values_of_trigger(slot, reader)))
        found = _unsettled_in(values_of_slot(slot, reader))
        if slot.action and slot.body.provided is not True and not found_in(slot.body.does, InGraveyard):
            found = [each for each in found if each.words] + _of_its_need(slot, reader, dormant)
        if slot.action:  # a doubt may keep it from ever being used
            omissions += _doubts(slot.held, found)
        slot.has_a_doubtful_if = bool(_unsettled_in([reader.holds(slot.body.provided)]))
        if unknown := [
            each for each in slot.deeds if isinstance(each.instruction, do.Unknown) and bearing.of_a_deed(each)
        ]:
            is_conditional = not found and all(each.branch for each in unknown)
            unread.append(
                line_of(slot.held, watch.has_reached(unknown) if is_conditional else watch.has_triggered(slot))
            )
        else:
            omissions += _doubts(slot.held, found, watch.has_triggered(slot))
    return unread, omissions


def _is_noticed(slot: Slot, arrangement: Arrangement) -> bool:
    """Whether it is used at all may tell, though it does nothing to the combat."""
    causes = (cause.by for each in arrangement.slots for cause in each.occasions)
    is_paid_for = bool(slot.action and slot.action.paying)
    return is_paid_for or slot in causes or arrangement.sight.roles.framing.asks_about(slot.held.holder)


def _of_its_need(slot: Slot, reader: Reader, dormant: Dormant) -> list[Unsettled]:
    """Of the card that it needs as a target, which its own effect comes too late to move."""
    is_disturbed = dormant.may_move_cards_before(slot)
    return [each for each in _unsettled_in([reader.holds(slot.body.provided)]) if each.words or is_disturbed]


def watched_statics(arrangement: Arrangement) -> list[Held]:
    """Those that are left out, and have a condition that a play settles."""
    conditions = (
        (each, Reader(arrangement.sight, each).holds(each.ability.condition))
        for each in arrangement.unread
        if isinstance(each.ability, Static) and not each.given_by
    )
    return [each for each, holds in conditions if holds is not True and not _unsettled_in([holds])]


def _doubts(held: Held, found: Iterable[Unsettled], matters: Matters = in_any_play) -> Iterator[Omission]:
    asker = (
        tr("{holder}'s {keyword}", holder=held.holder, keyword=term(held.keyword))
        if held.keyword
        else held.origin.holder
    )
    for each in dict.fromkeys(found):
        advice = (
            tr("which the combat can change") if each.changes_with else tr("which {key!r} would settle", key=each.key)
        )
        words = translated(each.words or IN_GRAVEYARDS)
        yield Omission(
            tr("what {asker} asks about ({words}), {advice}", asker=asker, words=words, advice=advice), matters
        )


def _unsettled_in(values: Iterable[Value]) -> list[Unsettled]:
    return [each.data for each in variables_in(values) if isinstance(each.data, Unsettled)]


def _of_a_static_effect(each: InForce, arrangement: Arrangement, watch: Watch) -> Iterable[Omission]:
    """A size that is typed as it is now already allows for whatever stays the same while its source does."""
    reader, holder = Reader(arrangement.sight, each.held), each.held.holder
    found = _unsettled_in(values_of_effect(each, reader))
    if each.held.keyword in kw.LANDWALK:
        return _doubts(each.held, found, watch.is_blocked(holder))
    if not (found and isinstance(effect := each.effect, do.Boost | do.SetSize)):
        return _doubts(each.held, found)
    unchanged = None if isinstance(effect, do.SetSize) else 0
    changed = [place for place, by in enumerate((effect.power, effect.toughness)) if by != unchanged]
    cards = [arrangement.cards[name] for name in each.who if name not in SIDES]
    untyped = [card for card in cards if not all(card.is_current[place] for place in changed)]
    if effect.who is Ref.ITSELF and untyped:
        is_defined = isinstance(effect, do.SetSize) and effect.defines
        return () if is_defined and all(untyped[0].is_overridden[at] for at in changed) else _doubts(each.held, found)
    if effect.who is Ref.ITSELF:
        variables = variables_in([reader.holds(each.condition)])
        holds_still = all(isinstance(it.data, Unsettled) for it in variables) or not _unsettled_in(variables)
        return _doubts(each.held, (doubt for doubt in found if doubt.changes_with or not holds_still))
    if not is_steady(each):
        return _doubts(each.held, found)
    of_the_untyped: list[Value] = [reader.among(effect.who, card.name) for card in untyped]
    of_the_untyped += values_of_effect(replace(each, effect=replace(effect, who=Ref.ITSELF)), reader) if untyped else ()
    at_once = {*_unsettled_in(of_the_untyped), *(doubt for doubt in found if doubt.changes_with)}
    return (
        *_doubts(each.held, (doubt for doubt in found if doubt in at_once)),
        *_doubts(each.held, (doubt for doubt in found if doubt not in at_once), watch.has_left(holder)),
    )
