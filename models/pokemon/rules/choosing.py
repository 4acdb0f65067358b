"""What a player may choose as card text is carried out, and whether an action could be carried out at all."""

from collections import defaultdict
from collections.abc import Hashable, Iterator

from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import ONLY, takes_option
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.rules.doing import (
    Supply,
    counters_on,
    is_named,
    is_reached,
    reader_for,
    stock,
    supplies,
    up_to,
)
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.rules.reading import Reader, is_done
from cardproof.models.pokemon.table.foresight import Foresight, sides_of
from cardproof.models.pokemon.table.routes import comes_from
from cardproof.models.pokemon.table.scenes import ARRIVALS, ENTERED, FROM, ON, Action, Happening
from cardproof.models.pokemon.turn_facts import bench_size, cards, lifted, mode, target
from cardproof.models.pokemon.words import TOOL
from cardproof.plugin import (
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
    least,
    most,
    not_,
    times,
    total,
)

rules = Rulebook("Advanced rule guide")


@rules.restricts("text.choose", target)
def pokemon_are_chosen(play: AttackPlay, end: str, name: str) -> Ruling:
    """A player chooses as many Pokémon as the text says, or all that it could be done to if those are fewer."""
    action, picked = play.board.actions[name], target(play, end, name)
    chosen, reader = action.chosen(end), reader_for(play, action)
    assert chosen
    eligible = {each: may_be_chosen(reader, action, end, each) for each in picked}
    if end == ON and action.chosen(FROM):
        eligible = {each: so & not_(is_named(play, action, FROM, each)) for each, so in eligible.items()}
    wanted = reader.amount(chosen.count)
    if isinstance(action.does, do.PutOnBench):
        wanted = least(wanted, most(0, room_on_the_bench(reader.now, action.source.side)))
    due = if_(
        is_done(play, name) & _has_something_to_move(reader, action, end), least(wanted, count(eligible.values())), 0
    )
    number = count(picked.values())
    return always(
        all_of(
            [number <= due if chosen.up_to else number == due, *(implies(picked[it], eligible[it]) for it in picked)]
        )
    )


@rules.restricts("text.pay", takes_option)
def an_option_must_be_paid_for(play: AttackPlay, name: str) -> Ruling:
    """An option that asks for cards can be taken only if they are all there."""
    action = play.board.actions[name]
    is_payable = all_of(could_be_done(reader_for(play, action), each, in_full=True) for each in action.pays)
    return always(implies(takes_option(play, name)[ONLY], is_payable))


@rules.restricts("text.mode", mode)
def one_option_is_chosen(play: AttackPlay, name: str) -> Ruling:
    """Where the text offers several things to do, its player chooses one."""
    return always((mode(play, name)[ONLY] > 0) == is_done(play, name))


@rules.restricts("text.cards", cards)
def cards_are_chosen(play: AttackPlay, name: str) -> Ruling:
    """A player moves as many cards as the text says, or all that there are if those are fewer.

    Energy that is asked for by its amount may be given in fewer cards, where some provide more than one.
    """
    action, picked = play.board.actions[name], cards(play, name)
    move = action.does
    there: dict[Hashable, Supply] = {(each.place, each.piece): each for each in supplies(play, action)}
    assert isinstance(move, do.Move)
    groups: dict[Hashable, list[tuple[Num, Supply]]] = defaultdict(list)
    demands: list[Bool] = []
    by_place: dict[Hashable, list[Num]] = defaultdict(list)
    for option, routes in action.options.items():
        source, piece, to, _ = routes[0]
        supply, is_open = there[source, piece], any_of(is_reached(play, action, ON, each.to) for each in routes)
        demands.append(picked[option] <= if_(is_open, supply.copies, 0))
        by_place[source, piece].append(picked[option])
        groups[{"source": source, "destination": to}.get(move.per or "")].append((picked[option], supply))
    demands += (total(numbers) <= there[key].copies for key, numbers in by_place.items() if numbers[1:])
    wanted = reader_for(play, action).quantity(move.count)
    if wanted is not None:
        demands += (total(number for number, _ in each) <= wanted for each in groups.values())
    if not move.up_to:
        demands += _are_enough(play, action, move, groups, wanted)
    return always(all_of(demands))


def _are_enough(
    play: AttackPlay,
    action: Action,
    move: do.Move,
    groups: dict[Hashable, list[tuple[Num, Supply]]],
    wanted: Num | None,
) -> Iterator[Bool]:
    takers = count(is_reached(play, action, ON, each) for each in action.candidates(ON)) if ON in action.ends else 1
    if move.per == "destination":
        groups = {None: [part for each in groups.values() for part in each]}
        wanted = None if wanted is None else times(wanted, takers)
    for group in groups.values():
        distinct = {(each.place, each.piece): each for _, each in group}.values()
        there = if_(takers > 0, total(times(each.worth, each.copies) for each in distinct), 0)
        yield total(times(each.worth, number) for number, each in group) >= (up_to(wanted, there))


@rules.restricts("text.counters", lifted)
def counters_are_lifted(play: AttackPlay, name: str) -> Ruling:
    """A player moves as many damage counters as the text says, or all that there are if those are fewer."""
    action, picked = play.board.actions[name], lifted(play, name)
    does, reader = action.does, reader_for(play, action)
    assert isinstance(does, do.MoveCounters)
    has_a_taker = any_of(is_named(play, action, ON, each) for each in action.candidates(ON))
    there = {it: if_(has_a_taker & is_reached(play, action, FROM, it), counters_on(reader.now, it), 0) for it in picked}
    due = up_to(reader.quantity(does.amount), total(there.values()))
    number = total(picked.values())
    return always(all_of([number <= due if does.up_to else number == due, *(picked[it] <= there[it] for it in picked)]))


def may_be_chosen(reader: Reader, action: Action, end: str, pokemon: str) -> Bool:
    does, now = action.does, reader.now
    if isinstance(does, ARRIVALS):
        return _may_arrive(now, action, pokemon)
    if (is_such := reader.includes(action.ends[end][0], pokemon)) is False:
        return False
    if pokemon in action.once_active:
        is_such &= now.is_active(pokemon)
    match does:
        case do.Move() if end == FROM:
            return is_such & any_of(each.copies > 0 for each in stock(reader, action) if each.place == pokemon)
        case do.Move() if action.routes and all(TOOL in each.piece.traits for each in action.routes):
            return is_such & (room_for_tools(now, pokemon, _lone_card(action)) > 0)
        case do.Heal():
            return is_such & (now.damage(pokemon) > 0)
        case do.MoveCounters() if end == FROM:
            return is_such & (now.damage(pokemon) > 0)
    return is_such


def could_be_done(reader: Reader, action: Action, *, in_full: bool, besides: object = None) -> Bool:
    """At the reader's moment, which may be before the action's. `besides` is a card that will have left the hand."""
    does = action.does
    named = all_of(
        any_of(may_be_chosen(reader, action, end, each) for each in candidates)
        for end, (_, candidates) in action.ends.items()
    )
    if isinstance(does, do.PutOnBench):
        return named & (room_on_the_bench(reader.now, action.source.side) > 0)
    if not isinstance(does, do.Move):
        return named
    there = total(
        times(each.worth, each.copies) - (each.piece is besides and getattr(each.place, "pile", None) is it.Pile.HAND)
        for each in _within_reach(reader, action)
    )
    wanted = reader.quantity(does.count)
    if in_full and not does.up_to and wanted is not None:
        return (there >= wanted) & (ON not in action.ends or named)
    return (in_full and does.count == do.ALL and not action.optional) or named & (there > 0)


def room_on_the_bench(now: Now, side: str) -> Num:
    """Where several texts say how many it holds, the smallest number counts."""
    texts = [
        each for each in now.at_work(do.BenchSize, None) if side in sides_of(each.change.whose, each.reader.source)
    ]
    size = bench_size(now.play)
    for each in sorted(texts, key=lambda each: -each.change.size):
        size = if_(each.applies, each.change.size, size)
    return size - count(now.is_present(each) & not_(now.is_active(each)) for each in now.board.sides[side])


def room_for_tools(now: Now, pokemon: str, besides: object = None) -> Num:
    limit: Num = 1
    for each in now.at_work(do.HoldsTools, pokemon):
        limit = if_(each.applies, each.change.count, limit)
    tools = (each for each in now.table.pokemon[pokemon].labels if TOOL in each.traits and each is not besides)
    return limit - total(now.copies(pokemon, each) for each in tools)


def _lone_card(action: Action) -> object:
    """The one card that it could attach from a pile. It takes up no room yet, so its holder need not be known."""
    piece = action.routes[0].piece
    is_alone = all(each.piece is piece and not isinstance(each.source, str) for each in action.routes)
    return piece if is_alone and piece.copies == 1 else None


def _within_reach(reader: Reader, action: Action) -> Iterator[Supply]:
    for each in stock(reader, action):
        is_named = not isinstance(each.place, str) or reader.includes(action.ends[FROM][0], each.place)
        yield each._replace(copies=if_(is_named, each.copies, 0))


def _has_something_to_move(reader: Reader, action: Action, end: str) -> Bool:
    """Or else there is no choosing where it would go."""
    if end == FROM or not isinstance(action.does, do.Move):
        return True
    return any_of(each.copies > 0 for each in supplies(reader.now.play, action))


def _may_arrive(now: Now, action: Action, pokemon: str) -> Bool:
    table = now.table
    own = table.pokemon[pokemon]
    assert own.piece
    copies = now.copies(comes_from(action.does, Foresight(table, action.source)), own.piece)
    if below := own.evolves:
        is_ready = not below.is_new or any_of(each.applies for each in now.at_work(do.EvolvesAtOnce, below.key))
        return all_of([copies > 0, now.is_present(below.key), is_ready, not_(now.cannot(below.key, "evolve"))])
    # Copies of one card come in their order, so that they make no plays that differ only in a name.
    twins = [each for each in action.reach if table.pokemon[each].piece is own.piece]
    waiting = [now.tally(Happening(ENTERED, each)) == 0 for each in twins[: twins.index(pokemon) + 1]]
    chosen = action.chosen(ON)
    return waiting[-1] & (
        count(waiting) <= least(copies, now.reader(action.source).amount(chosen.count if chosen else 1))
    )
