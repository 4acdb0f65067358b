"""What an attack's text counts: coins, Energy, counters, Pokémon, Prizes."""

from cardproof.models.pokemon import givens
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import damage_on, is_attached, is_present
from cardproof.models.pokemon.input.attack import Conditional, Measure
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.rules.phrases import fits, heads, is_done, tails
from cardproof.models.pokemon.words import ANY_TYPE, ATTACKER, DEFENDER, ENERGY, PRIZES
from cardproof.plugin import Bool, Num, count, if_, least, quotient, times, total


def holds(play: AttackPlay, condition: Measure | None, moment: str) -> Bool:
    if condition is None:
        return True
    number, at_most = _counted(play, condition, moment), condition.at_most
    at_least = int(at_most is None) if condition.at_least is None else condition.at_least
    return (number >= at_least) & (at_most is None or number <= at_most)


def amount_of(play: AttackPlay, name: str, part: Conditional, moment: str) -> Num:
    """An action's or a bonus's amount, for each of what it counts."""
    if part.for_each is None:
        return givens.amount(play, name)
    number, at_most = _counted(play, part.for_each, moment), part.for_each.at_most
    return times(givens.amount(play, name), number if at_most is None else least(number, at_most))


def _counted(play: AttackPlay, measure: Measure, moment: str) -> Num:
    board = play.board
    match measure.count:
        case "heads":
            return heads(play)
        case "tails":
            return tails(play)
        case "taken":
            earlier = (each for each in board.moments[: board.moments.index(moment)] if each in board.actions)
            return count(is_done(play, each) for each in earlier if board.actions[each].optional)
        case "own prizes taken":
            return PRIZES - givens.prizes_left(play, ATTACKER)
        case "opposing prizes taken":
            return PRIZES - givens.prizes_left(play, DEFENDER)
    return total(
        if_(is_present(play, pokemon, moment), _counted_on(play, measure, pokemon, moment), 0)
        for pokemon in board.places[str(measure.on)]
    )


def _counted_on(play: AttackPlay, measure: Measure, pokemon: str, moment: str) -> Num:
    if measure.count == ENERGY:
        units = play.board.energy_of(pokemon)
        fitting = (card for card, unit in units if not measure.of or unit in (*measure.of, ANY_TYPE))
        return count(is_attached(play, pokemon, card, moment) for card in fitting)
    number: Num
    match measure.count:
        case "pokemon":
            number = 1
        case "counters":
            number = quotient(damage_on(play, pokemon, moment), COUNTER)
        case "retreat":
            number = givens.retreat(play, pokemon)
        case kind:
            number = count(is_attached(play, pokemon, card, moment) for card in play.board.of_kind(pokemon, kind))
    return if_(fits(play, pokemon, measure.of), number, 0)
