"""The Abilities that could be used before the attack, and the shifts that each could make."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from math import inf

from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.texts import Activated, Event, Triggered
from cardproof.models.pokemon.language.things import Pile, Pronoun
from cardproof.models.pokemon.language.walking import within
from cardproof.models.pokemon.table.moves import HAND
from cardproof.models.pokemon.table.pieces import STADIUM_SPOT, Heap, Source
from cardproof.models.pokemon.table.scenes import is_one
from cardproof.models.pokemon.table.table import Table
from cardproof.models.pokemon.unused.leeway import HARMS, Kind, Leeway, Shift, product
from cardproof.models.pokemon.words import ATTACKER, BASIC_ENERGY, DEFENDER, ENERGY, SIDES, TYPES
from cardproof.plugin.searching import check_deadline

_SET_OFF_BY_A_USE = (Event.ATTACHED, Event.BECAME_ACTIVE, Event.LEFT_ACTIVE)
_ARRIVING = (Event.BENCHED, Event.EVOLVED)
_FETCHING = (do.Away.FETCHES_ENERGY, do.Away.FETCHES_POKEMON)
_MOST_COUNTED = 60
"""More than this is taken as any number, so that Abilities which feed one another come to a fixed point."""


@dataclass(frozen=True, eq=False)
class Use:
    """An Ability or a Stadium that is used, or a trigger that one could set off."""

    source: Source
    text: Activated | Triggered

    @property
    def is_played_in_a_turn(self) -> bool:
        """A turn searches no deck, and starts with nothing left over."""
        fetches = any(each.about in _FETCHING for each in within(self.text, do.Aside))
        return not (fetches or getattr(self.text, "event", None) in _ARRIVING)


def uses_on(table: Table) -> list[Use]:
    if table.is_a_turn:
        return []
    used = [Use(source, text) for source, text in table.meanings(Activated) if not text.from_hand]
    for piece in table.reach[HAND]:
        for passage in piece.passages:
            source = Source(ATTACKER, piece.name, passage.name, cause="ability")
            used += (Use(source, each) for each in passage.meanings if isinstance(each, Activated) and each.from_hand)
    used = [each for each in used if each.source.side == ATTACKER and not _ends_the_turn(each.text.does)]
    triggers = table.meanings(Triggered)
    return [
        *used,
        *(Use(*each) for each in triggers if used and each[1].event in _SET_OFF_BY_A_USE),
        *_left_over(triggers),
    ]


def _left_over(triggers: Iterable[tuple[Source, Triggered]]) -> Iterator[Use]:
    """A Pokémon may have come into play in this turn, and the scenario does not show what lasts from that."""
    for source, trigger in triggers:
        if source.side == ATTACKER and trigger.event in _ARRIVING:
            unread = (each for each in within(trigger, do.Unknown) if "this turn" in each.words)
            lasting: do.Instructions = (*within(trigger, do.ForThisTurn), *unread)
            if lasting:
                yield Use(source, replace(trigger, does=lasting))


def tried(table: Table, uses: Sequence[Use]) -> dict[Use, list[Shift]]:
    """Those that could be used. One may open the way for another, so all are tried until nothing new could happen."""
    found: dict[Use, list[Shift]] = {}
    while True:
        check_deadline()
        board = Leeway(table, Source(ATTACKER), shifts=[shift for each in found.values() for shift in each])
        board = replace(board, unfixed=[side for side in SIDES if board.switches(side)])
        again = {
            each: shifts for each in uses if (shifts := _tried(each, replace(board, source=each.source))) is not None
        }
        if again == found:
            return found
        found = again


def _ends_the_turn(does: do.Instructions) -> bool:
    return do.EndTurn() in does or any(
        isinstance(each, do.If) and each.condition == it.Did() and do.EndTurn() in each.then for each in does
    )


def _tried(use: Use, leeway: Leeway) -> list[Shift] | None:
    text = use.text
    if leeway.holds(text.condition) is False:
        return None
    if isinstance(text, Triggered):
        leeway = replace(leeway, that=leeway.candidates(text.who))
        times = _times_set_off(text, leeway)
        return list(_shifts(text.does, leeway, times)) if times else None
    if any(isinstance(each, do.Move) and not _supply(each, leeway) for each in text.costs):
        return None
    shifts = _shifts((*text.costs, *text.does), leeway, inf if text.limit == "any number" else 1)
    return [each._replace(is_fatal=False) if each.kind is Kind.PLACES and _spares(text) else each for each in shifts]


def _times_set_off(trigger: Triggered, leeway: Leeway) -> float:
    those = leeway.that or ()
    if trigger.event in _ARRIVING:
        return 1
    if trigger.event is Event.ATTACHED:
        is_from_the_hand = leeway.change([HAND], Kind.TAKES, cards=trigger.cards)
        times = min(is_from_the_hand, leeway.change(those, Kind.GIVES, cards=trigger.cards))
    else:
        times = leeway.change([each for each in those if leeway.table.side_of(each) == ATTACKER], Kind.SWITCHES)
    return min(times, 1) if trigger.once else times


def _spares(text: Activated) -> bool:
    """It goes only to a Pokémon that its counters would not Knock Out."""
    match within(text, do.PutCounters), within(text, it.Chosen):
        case [do.PutCounters(int(counters), on)], [chosen] if on in (Pronoun.THAT, chosen):
            return it.Compare(it.Measure("remaining hp", Pronoun.IT), ">", counters * COUNTER) in within(
                chosen, it.Compare
            )
    return False


def _shifts(text: Iterable[do.Instruction], leeway: Leeway, times: float, *, did: bool = True) -> Iterator[Shift]:
    """As if every coin and every option went either way."""
    for does in text:
        match does:
            case do.If():
                may_hold = did if does.condition == it.Did() else leeway.holds(does.condition) is not False
                shifts = list(_shifts((*(does.then if may_hold else ()), *does.otherwise), leeway, times, did=did))
            case do.May():
                shifts = list(_shifts(does.does, leeway, times, did=did))
            case do.OneOf():
                shifts = [each for option in does.options for each in _shifts(option, leeway, times, did=did)]
            case _:
                shifts = [each for each in _shifts_of(does, leeway, times) if each.most and each.places]
                shifts = [each._replace(most=inf) if each.most > _MOST_COUNTED else each for each in shifts]
                did = bool(shifts) or not isinstance(does, do.Move | do.MoveCounters | do.Switch)
        yield from shifts
        named = (place for each in shifts for place in each.places if isinstance(place, str))
        unfixed = {leeway.table.side_of(each.places[0]) for each in shifts if each.kind is Kind.SWITCHES}
        leeway = replace(leeway, that=list(dict.fromkeys(named)) or leeway.that, unfixed={*leeway.unfixed, *unfixed})


def _shifts_of(does: do.Instruction, leeway: Leeway, times: float) -> Iterator[Shift]:
    table, holder = leeway.table, leeway.source.holder
    own = table.sides[ATTACKER]

    def to_each(kind: Kind, who: it.Who, most: float) -> Shift:
        return Shift(kind, leeway.candidates(who), product(most, times), apiece=not is_one(who))

    match does:
        case do.PutCounters():
            yield to_each(Kind.PLACES, does.on, inf if does.until_hp else leeway.size(does.amount))
        case do.KnockOut():
            yield to_each(Kind.PLACES, does.who, inf)
        case do.MoveCounters():
            most = min(product(leeway.size(does.amount), times), _counters_to_move(does.source, leeway, times))
            yield Shift(Kind.HEALS, leeway.candidates(does.source), most)
            yield Shift(Kind.MOVES_ON, leeway.candidates(does.to), most)
        case do.Heal():
            shift = to_each(Kind.HEALS, does.who, leeway.size(does.amount) / COUNTER)
            yield shift._replace(places=[each for each in map(str, shift.places) if _could_be_damaged(each, leeway)])
        case do.Afflict():
            yield Shift(Kind.AFFLICTS, leeway.candidates(does.who), of=does)
        case do.Recover():
            yield Shift(Kind.CURES, leeway.candidates(does.who))
        case do.Move():
            yield from _moving(does, leeway, times)
        case do.DiscardThisCard():
            yield Shift(Kind.TAKES, [holder or STADIUM_SPOT], 1, of=it.ANYTHING)
        case do.Switch():
            for side in {table.side_of(each) for each in leeway.candidates(does.incoming)}:
                yield Shift(Kind.SWITCHES, table.sides[side], times)
                yield Shift(Kind.CURES, table.sides[side][:1])
        case do.Remove():
            leaving = [each for each in leeway.candidates(does.who) if each != own[0]]
            yield Shift(Kind.ANYTHING if set(leaving).intersection(table.sides[DEFENDER]) else Kind.REMOVES, leaving)
            piles = (Heap(ATTACKER, each) for each in (does.to, does.attached_to) if each and leaving)
            yield Shift(Kind.GIVES, list(piles), of=it.ANYTHING)
        case do.PutOnBench() if leeway.span(it.Number(does.cards))[1]:
            yield Shift(Kind.BENCHES, own)
            yield Shift(Kind.TAKES, leeway.places(does.cards.zone), of=does.cards.fitting)
        case do.Aside(do.Away.FETCHES_POKEMON):
            yield Shift(Kind.BENCHES, own)
        case do.Aside(do.Away.FETCHES_ENERGY):
            yield Shift(Kind.GIVES, own, of=(it.Description((ENERGY,)),))
        case do.Aside(do.Away.DRAWS | do.Away.THEIR_HAND):
            side = ATTACKER if does.about is do.Away.DRAWS else DEFENDER
            yield Shift(Kind.DRAWS, [Heap(side, Pile.HAND)], of=it.ANYTHING)
        case do.ForThisTurn():
            yield Shift(Kind.LASTS, own, times, of=(leeway.source, does.static))
        case do.Flip() | do.EndTurn() | do.PutOnBench() | do.Aside() | do.Unknown():
            pass
        case _:
            yield Shift(Kind.ANYTHING, own)


def _could_be_damaged(pokemon: str, leeway: Leeway) -> bool:
    return leeway.counters_on(pokemon) > 0 or bool(leeway.at([pokemon], *HARMS))


def _counters_to_move(who: it.Who, leeway: Leeway, times: float) -> float:
    """To move counters makes none."""
    sources = leeway.candidates(who)
    if leeway.at(sources, Kind.MOVES_ON):
        sides = {leeway.table.side_of(each) for each in sources}
        is_foreign = any(
            leeway.table.side_of(str(it.places[0])) not in sides for it in leeway.shifts if it.kind is Kind.HEALS
        )
        sources = [key for key, each in leeway.table.pokemon.items() if is_foreign or each.side in sides]
    elif times == 1 and is_one(who):
        return inf if leeway.at(sources, Kind.PLACES) else max(map(leeway.counters_on, sources), default=0)
    return inf if leeway.at(sources, Kind.PLACES) else sum(map(leeway.counters_on, sources))


def _supply(move: do.Move, leeway: Leeway) -> float:
    """A given hand holds only what it lists, whatever is drawn."""
    is_fed = leeway.change(leeway.places(move.cards.zone), Kind.GIVES, cards=move.cards.fitting)
    return inf if is_fed else leeway.stock(move.cards)


def _as_a_card(wanted: it.Description) -> it.Description:
    """Only a basic Energy has a type before it is attached."""
    is_basic = ENERGY in wanted.traits and not set(TYPES).isdisjoint(wanted.traits)
    return replace(wanted, traits=(*wanted.traits, BASIC_ENERGY)) if is_basic else wanted


def _moving(move: do.Move, leeway: Leeway, times: float) -> Iterator[Shift]:
    origins, ends, cards = leeway.places(move.cards.zone), leeway.places(move.to), move.cards.fitting
    if isinstance(move.cards.zone, it.In):
        cards = tuple(map(_as_a_card, cards))
    if isinstance(move.to, it.In):
        ends = list(dict.fromkeys(Heap(leeway.table.side_of(each), move.to.pile) for each in origins))
    most = min(inf if move.per else product(leeway.size(move.count), times), _supply(move, leeway)) if ends else 0
    yield Shift(Kind.TAKES, origins, most, of=cards)
    yield Shift(Kind.GIVES, ends, most if origins else 0, of=cards)
