"""The whole game tree of a ground problem, by trying every value of every variable. It uses no solver."""

from math import inf

from cardproof.solver.terms.core import Number, Term
from cardproof.solver.terms.rewriting import Evaluation, Substitution, conjuncts


class TooLargeError(Exception):
    pass


class GameTree:
    def __init__(self, problem, most_plays):
        self._problem = problem
        self._plays_left = most_plays
        self._values = {}
        self.value = self._value({}, 0)
        """Whether the asker can make sure of what is required, and then its goals. None if no play is legal."""

    def is_best_play(self, line):
        """Whether each move of the line keeps the value of the game."""
        history = ()
        for ply in self._problem.plies:
            history += tuple(line[each] for each in ply.variables)
            if self._values.get(history) != self.value:
                return False
        return True

    def _value(self, history, place):
        problem = self._problem
        if place == len(problem.plies):
            self._plays_left -= 1
            if self._plays_left < 0:
                raise TooLargeError
            value_of = Evaluation(history).plain
            is_legal = all(map(value_of, problem.legal))
            value = (all(map(value_of, problem.required)), tuple(map(value_of, problem.goals))) if is_legal else None
        else:
            ply = problem.plies[place]
            on_this_ply = (each for each in problem.legal if getattr(each, "level", None) == ply.variables[0].level)
            moves = _settings(ply.variables, list(conjuncts(map(Substitution(history), on_this_ply))))
            values = filter(None, (self._value(history | move, place + 1) for move in moves))
            value = (max if ply.is_asker else min)(values, default=None)
        self._values[tuple(history.values())] = value
        return value


def _settings(variables, constraints):
    if not all(isinstance(each, Term) or each for each in constraints):
        return
    if not variables:
        yield {}
        return
    first, *rest = variables
    if isinstance(first, Number) and first.high - first.low == inf:
        raise TooLargeError
    for value in range(first.low, first.high + 1) if isinstance(first, Number) else (False, True):
        for others in _settings(rest, list(conjuncts(map(Substitution({first: value}), constraints)))):
            yield {first: value} | others
