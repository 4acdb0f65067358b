"""How each card of a table looks in a picture: as it fights, or as combat begins if nothing is played."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence, Set
from contextlib import suppress
from math import isfinite
from typing import NamedTuple

from cardproof.models.mtg import givens
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import DAMAGE
from cardproof.models.mtg.glossary import Term, term
from cardproof.models.mtg.input.casts import cast_in
from cardproof.models.mtg.input.framing import Cast
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.characteristics import had, has, power_now, toughness_now
from cardproof.models.mtg.rules.whole_board import course, damage, state
from cardproof.models.mtg.rules.whole_board.binding import action_taken
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.table import Card
from cardproof.models.mtg.words import RECIPIENT_OF, REGULAR
from cardproof.plugin import Bool, Num, bounds
from cardproof.plugin.searching import OrderError
from cardproof.plugin.writing import flagged, listing, stated, tr, translated, whole


class Sighting(NamedTuple):
    card: Card
    notes: Sequence[str]
    keywords: Sequence[str]
    size: str = ""
    exit: str = ""
    """How it left the battlefield, if it did."""
    use: str = ""
    """Of a card in a hand: when it is cast, or that it is not."""


Hits = Mapping[tuple[str, str], int]
"""By source and recipient."""


def sightings(play: CombatPlay, is_played: bool, hits: Hits) -> dict[str, Sighting]:
    assert play.board.table
    moments = _moments(play, is_played)
    taken = ((each, action_taken(each)) for each in moments if is_played and each.step in course.PRIORITY)
    uses = [(cast_in(moment, action), action.is_a_spell) for moment, action in taken if action]
    involved = {name for pair in hits for name in pair}
    involved.update(name for cast, _ in uses for name in (cast.card, *filter(None, cast.targets or ())))
    seen = _permanents(play, moments, involved)
    casts = {cast.card: cast for cast, is_a_spell in uses if is_a_spell}
    for each in _hands(play.board.table.hands, casts, is_played):
        seen[each.card.name] = seen.get(each.card.name, each)._replace(use=each.use)
    return {name: each._replace(notes=[*_part_in(uses, name), *each.notes]) for name, each in seen.items()}


def _hands(hands: Mapping[str, Card], casts: Mapping[str, Cast], is_played: bool) -> Iterator[Sighting]:
    """A `could_have` may be a whole set, so it is drawn as the card that is cast, or else as one card."""
    for name, card in hands.items():
        if name in casts:
            source = [tr("one that it could have")] * card.is_only_possible
            yield Sighting(card, source, (), use=tr("is cast {time}", time=translated(casts[name].when.name)))
        elif not card.is_only_possible:
            yield Sighting(card, (), (), use=tr("stays in hand") if is_played else tr("in hand"))
    for side in SIDES:
        possible = [name for name, card in hands.items() if card.side == side and card.is_only_possible]
        if possible and casts.keys().isdisjoint(possible):
            any_one = Card(tr("The {side} could have", side=side), "", side, frozenset())
            yield Sighting(
                any_one,
                [hands[each].card for each in possible],
                (),
                use=tr("none is cast") if is_played else tr("any one of these"),
            )


def _part_in(uses: Sequence[tuple[Cast, bool]], name: str) -> Iterator[str]:
    if times := sum(cast.card == name and not is_a_spell for cast, is_a_spell in uses):
        yield tr("activated") if times == 1 else tr("activated {times} times", times=times)
    if targets := [each for cast, _ in uses if cast.card == name for each in cast.targets or () if each]:
        things = (say("the_side", side=each) if each in SIDES else each for each in dict.fromkeys(targets))
        yield tr("targets {things}", things=listing(things))
    if sources := [cast.card for cast, _ in uses if name in (cast.targets or ())]:
        yield tr("target of {sources}", sources=listing([*dict.fromkeys(sources)]))


def _permanents(play: CombatPlay, moments: Sequence[CombatPlay], involved: Set[str]) -> dict[str, Sighting]:
    """Without the tokens that are never made, and the permanents other than creatures that do nothing."""
    board = play.board
    assert board.table
    cards = board.abilities.cards if board.abilities else board.table.permanents
    seen = {}
    for name, card in cards.items():
        if not moments:
            hosts = {each.name: each.host for each in cards.values()}
            sighting = Sighting(card, [*_standing(card, hosts), *_counted(card.counters or {})], card.keywords)
        elif present := [each for each in moments if Now(each).is_present(name)]:
            sighting = _with_effects(card, present, moments[-1])
        else:
            continue
        acts = bool(card.abilities) and card.host is None and ("land" not in card.qualities or _acts(play, name))
        is_lost_alone = bool(sighting.exit) and not (card.host and Now(moments[-1]).has_left(card.host))
        if name in board.permanents or acts or is_lost_alone or name in involved or name not in board.table.permanents:
            seen[name] = sighting
    return seen


def hits_by_abilities(play: CombatPlay) -> Hits:
    hits: Counter[tuple[str, str]] = Counter()
    for moment in (each for each in _moments(play, True) if each.step in course.RESOLVING):
        for source, thing in Now(moment).all.hits(course.WINDOW_OF[str(moment.step)]):
            hits[source, RECIPIENT_OF.get(thing, thing)] += whole(damage.dealt(moment, source, thing))
    return +hits


def _moments(play: CombatPlay, is_played: bool) -> list[CombatPlay]:
    if not play.course:
        return []
    visits = play.course.path() if is_played else [play.course.flow.entering(course.MAIN_PHASE)]
    moments = map(play.course.at, visits)
    return [each for each in moments if play.rules.steps.is_played(each, str(each.step))]


def _acts(play: CombatPlay, name: str) -> bool:
    if not (arrangement := play.board.abilities):
        return False
    return name in (*(each.held.holder for each in arrangement.effects), *(it.held.holder for it in arrangement.slots))


def _hosts(moment: CombatPlay) -> dict[str, str | None]:
    now = Now(moment)
    return {name: host for name in now.cards for host, is_on in now.hosts_of(name).items() if is_on}


def _standing(card: Card, hosts: Mapping[str, str | None]) -> Iterator[str]:
    yield from [term("tapped")] * card.tapped + [term("summoning sick")] * card.summoning_sick
    yield from [tr("on {host}", host=host)] if (host := hosts.get(card.name)) else ()
    if worn := [name for name, each in hosts.items() if each == card.name]:
        yield tr("with {worn}", worn=listing(worn))


def _counted(counters: Mapping[str, Num]) -> Iterator[str]:
    held = ((kind, whole(number)) for kind, number in counters.items())
    return (str(say("counters", kind=Term(kind), number=number)) for kind, number in held if number)


def _with_effects(card: Card, present: Sequence[CombatPlay], last: CombatPlay) -> Sighting:
    """It is shown as damage is first dealt, or as near to that as it came."""
    name, board = card.name, last.board
    is_early = course.ORDER[str(present[0].step)] < course.ORDER[DAMAGE[REGULAR]]
    in_a_damage_step = (each for each in present if each.step in DAMAGE.values())
    moment = next(in_a_damage_step, present[-1 if is_early else 0])
    counters = {kind: state.counters(moment, name, kind) for kind in board.counter_kinds[name]}
    notes = [*_standing(card, _hosts(moment)), *_counted(counters)]
    if name not in board.creatures:
        return Sighting(card, notes, [*map(term, card.keywords)], exit=_exit(last, name))
    size = _size(moment, name)
    own = f"{stated(moment, givens.power, name)}/{stated(moment, givens.toughness, name)}"
    notes += [tr("{own} at first", own=own) if any(card.is_current) else tr("{own} without effects", own=own)] * (
        own != size
    )
    if present[-1] is last and (final := _size(last, name)) != size:
        notes.append(tr("ends as {final}", final=final))
    entry = board.creatures[name]
    keywords = [term(each) for each in entry.keywords if _has(moment, name, each) is not False]
    gained = (each for each in board.granted.get(name, ()) if each not in board.keywords_of(name))
    keywords += (note for each in gained for note in flagged(_has(moment, name, each), term(each)))
    return Sighting(card, notes, keywords, size, _exit(last, name))


def _has(moment: CombatPlay, creature: str, keyword: str) -> Bool:
    """A revision's rule may hang on what is yet to come."""
    with suppress(OrderError):
        return has(moment, creature, keyword)
    return had(moment, creature, keyword)


def _size(moment: CombatPlay, creature: str) -> str:
    def spelt(size: Num, as_stated: str, own: Num) -> str:
        low, high = bounds(size)
        if (low, high) == bounds(own):
            return as_stated
        ends = [str(int(each)) if isfinite(each) else "" for each in (low, high)]
        return ends[0] if low == high else "..".join(ends) if any(ends) else "any"

    sizes = ((power_now, givens.power), (toughness_now, givens.toughness))
    return "/".join(
        spelt(now(moment, creature), stated(moment, own, creature), own(moment, creature)) for now, own in sizes
    )


def _exit(last: CombatPlay, name: str) -> str:
    is_there = Now(last).is_present(name)
    if steps.is_dead(last, name):
        goes = tr("dies") if name in last.board.permanents else tr("goes to the graveyard")
        return tr("{goes} and returns", goes=goes) if is_there else goes
    return "" if is_there else tr("returns to hand") if state.is_in_hand(last, name) else tr("leaves the battlefield")
