"""What an action comes to: whom it goes to, which cards it moves, and how much it does."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardproof.models.pokemon import facts, turn_facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import DAMAGE, is_affected
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.rules.now import Now
from cardproof.models.pokemon.rules.phrases import is_protected
from cardproof.models.pokemon.rules.reading import Reader, is_done
from cardproof.models.pokemon.table.pieces import Piece, Place
from cardproof.models.pokemon.table.scenes import ARRIVALS, FROM, ON, Action, Route, Sweep
from cardproof.models.pokemon.words import DEFENDER
from cardproof.plugin import Bool, Num, any_of, count, if_, least, most, quotient, times, total


class Supply(NamedTuple):
    """The copies of a card in one place that an action may take, and what each counts for."""

    place: Place
    piece: Piece
    copies: Num
    worth: Num


def reader_for(play: AttackPlay, action: Action) -> Reader:
    return Now(play, action.name).reader(action.source, action)


def is_named(play: AttackPlay, action: Action, end: str, pokemon: str) -> Bool:
    """At that end of the action: by the text, or by its player's choice."""
    if pokemon not in action.candidates(end):
        return False
    if isinstance(action.does, Sweep):
        return facts.is_knocked_out(play, pokemon)
    if action.chosen(end):
        return turn_facts.target(play, end, action.name)[pokemon]
    return reader_for(play, action).includes(action.ends[end][0], pokemon)


def is_reached(play: AttackPlay, action: Action, end: str, place: Place) -> Bool:
    """The action is done, and nothing keeps it from that place."""
    if not isinstance(place, str):
        return is_done(play, action.name)
    is_reached = is_affected(play, place, action.name)
    return is_reached & is_named(play, action, end, place) if len(action.ends) > 1 else is_reached


def went_to(play: AttackPlay, action: Action, pokemon: str) -> Bool:
    if action.name == DAMAGE:
        return pokemon in action.reach and is_hit(play, action.ends[ON][0], pokemon)
    if isinstance(action.does, do.Move):
        routes = (each for each in action.routes if pokemon == (each.to if ON in action.ends else each.source))
        return total(moved(play, action, each) for each in routes) > 0
    if isinstance(action.does, do.Heal):
        return pokemon in action.reach and facts.healed(play, pokemon, action.name) > 0
    return is_named(play, action, ON, pokemon) & is_done(play, action.name)


def is_hit(play: AttackPlay, who: it.Who, pokemon: str) -> Bool:
    if isinstance(who, it.Chosen):
        return facts.bench_target(play)[pokemon]
    action = play.board.scene.at_damage
    assert action
    return reader_for(play, action).includes(who, pokemon)


def is_defending(play: AttackPlay, pokemon: str) -> Bool:
    return play.board.side_of(pokemon) == DEFENDER and Now(play, DAMAGE).is_active(pokemon)


def damage_to_the_defender(play: AttackPlay) -> Num:
    defending = ((each, is_defending(play, each)) for each in play.board.sides[DEFENDER])
    return total(if_(so, facts.running_damage(play, each, "final"), 0) for each, so in defending if so is not False)


def supplies(play: AttackPlay, action: Action) -> list[Supply]:
    reader, move = reader_for(play, action), action.does
    assert isinstance(move, do.Move)
    if action.name.startswith("before"):
        for pokemon in action.candidates(FROM):
            reader.note_energy_of(pokemon, move.cards.fitting)
    return [
        supply._replace(copies=if_(is_reached(play, action, FROM, supply.place), supply.copies, 0))
        for supply in stock(reader, action)
    ]


def stock(reader: Reader, action: Action) -> Iterator[Supply]:
    """Wherever the action could take cards from."""
    move = action.does
    assert isinstance(move, do.Move)
    for place, piece in dict.fromkeys((each.source, each.piece) for each in action.routes):
        assert place
        worth = reader.worth(place, piece, move.cards.fitting, in_units=move.in_units)
        there = reader.now.copies(place, piece)
        there = least(there, Now(reader.now.play).copies(place, piece)) if move.not_those_paid else there
        yield Supply(place, piece, if_(worth > 0, there, 0), worth)


def up_to(wanted: Num | None, there: Num) -> Num:
    """As many as are wanted, or all that there are."""
    return there if wanted is None else least(wanted, there)


def moved(play: AttackPlay, action: Action, route: Route) -> Num:
    """How many cards go that way."""
    source, piece, to, along_with = route
    if along_with:
        number = Now(play, action.name).copies(source, piece) if isinstance(source, str) else 1
        return if_(is_affected(play, along_with, action.name), number, 0)
    assert source
    if isinstance(action.does, do.DiscardThisCard):
        return if_(is_done(play, action.name), Now(play, action.name).copies(source, piece), 0)
    option = next((name for name, routes in action.options.items() if route in routes), None)
    if option and action.picks_one:
        return count([facts.discard(play, action.name)[option]])
    number = turn_facts.cards(play, action.name)[option] if option else _first_fit(play, action, source, piece)
    return if_(is_reached(play, action, ON, to), number, 0) if isinstance(to, str) else number


def _first_fit(play: AttackPlay, action: Action, source: Place, piece: Piece) -> Num:
    """Where it makes no odds which cards are taken, they are the first."""
    assert isinstance(action.does, do.Move)
    wanted = reader_for(play, action).quantity(action.does.count)
    for supply in supplies(play, action):
        taken = up_to(wanted, supply.copies)
        if (supply.place, supply.piece) == (source, piece):
            return taken
        wanted = None if wanted is None else most(0, wanted - supply.copies)
    return 0


def change_in(play: AttackPlay, action: Action, place: Place, piece: Piece) -> tuple[Num, Num]:
    """How many of a card the action brings to a place, and how many it takes away."""
    routes = [each for each in action.routes if each.piece is piece]
    return (
        total(moved(play, action, each) for each in routes if each.to == place),
        total(moved(play, action, each) for each in routes if each.source == place),
    )


def counters_on(now: Now, pokemon: str) -> Num:
    return quotient(now.damage(pokemon), COUNTER)


def counters_lifted(play: AttackPlay, action: Action, pokemon: str) -> Num:
    does = action.does
    if not isinstance(does, do.MoveCounters) or pokemon not in action.candidates(FROM):
        return 0
    if action.lifts:
        return turn_facts.lifted(play, action.name)[pokemon]
    reader = reader_for(play, action)
    there = if_(is_reached(play, action, FROM, pokemon), counters_on(reader.now, pokemon), 0)
    return up_to(reader.quantity(does.amount), there)


def counters_in_all(play: AttackPlay, action: Action, pokemon: str | None = None) -> Num:
    """Those that it places, on this Pokémon if it is the same for each."""
    does = action.does
    if isinstance(does, do.MoveCounters):
        return total(counters_lifted(play, action, each) for each in action.candidates(FROM))
    assert isinstance(does, do.PutCounters)
    reader = reader_for(play, action).testing(pokemon)
    amount = reader.amount(does.amount)
    return most(0, quotient(reader.now.remaining(pokemon) - amount, COUNTER) if does.until_hp and pokemon else amount)


def done_by(play: AttackPlay, action: Action) -> Num:
    """The cards, counters or Pokémon that it moved, placed or healed."""
    match action.does:
        case do.Move() | do.DiscardThisCard():
            return total(moved(play, action, each) for each in action.routes)
        case do.PutCounters() | do.MoveCounters():
            return total(facts.counters_placed(play, each, action.name) for each in action.candidates(ON))
        case do.Heal():
            return total(quotient(facts.healed(play, each, action.name), COUNTER) for each in action.reach)
        case do.Switch():
            return count(switches_in(play, action, each) for each in action.reach)
        case do.Aside():
            return if_(is_done(play, action.name), reader_for(play, action).amount(action.does.discards), 0)
    if action.ends or isinstance(action.does, ARRIVALS):
        return count(is_affected(play, each, action.name) for each in action.reach)
    return count([is_done(play, action.name) & (not isinstance(action.does, do.Unknown))])


def was_done_in_full(play: AttackPlay, action: Action) -> Bool:
    move, is_any = action.does, done_by(play, action) > 0
    if not isinstance(move, do.Move) or move.up_to or move.per or isinstance(move.count, str):
        return is_any
    worths: dict[object, Num] = {(each.place, each.piece): each.worth for each in supplies(play, action)}
    done = total(times(worths[each.source, each.piece], moved(play, action, each)) for each in action.routes)
    return is_any & (done >= reader_for(play, action).amount(move.count))


def switches_in(play: AttackPlay, action: Action, pokemon: str) -> Bool:
    """To switch out is done to the Active Pokémon, so that is the one that could be protected from it."""
    comes_in = is_affected(play, pokemon, action.name)
    if not (isinstance(action.does, do.Switch) and action.does.out):
        return comes_in
    now, others = Now(play, action.name), play.board.sides[play.board.side_of(pokemon)]
    stays = any_of(now.is_active(each) & is_protected(play, each, action) for each in others)
    return if_(stays, False, comes_in)


def cards_discarded(play: AttackPlay) -> Num:
    """By the attack's own text."""
    own: Sequence[Action] = [each for each in play.board.actions.values() if each.is_of_the_attack]
    routes = (
        (each, route) for each in own for route in each.routes if getattr(route.to, "pile", None) is it.Pile.DISCARD
    )
    unseen = (done_by(play, each) for each in own if isinstance(each.does, do.Aside))
    return total([*(moved(play, *each) for each in routes), *unseen])
