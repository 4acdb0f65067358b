"""Random games of a few plies, in which moves can be illegal or lead nowhere, laid out for plain enumeration."""

import random
from dataclasses import replace
from itertools import product
from typing import NamedTuple

from cardproof.solver.ground.problem import Ply, Policy, Problem
from cardproof.solver.terms.logic import if_, total
from cardproof.solver.terms.rewriting import conjuncts
from cardproof.solver.terms.sorts import Range


class RandomGame(NamedTuple):
    problem: Problem
    plays: dict
    """For each legal play, whether it has what is required, and its goals."""

    def moves_in(self, solution):
        return tuple(solution[variable] for variable in self.problem.variables)

    def value(self, score, history=()):
        """What the asker can make sure of, by a score of those two."""
        if len(history) == len(self.problem.plies):
            return score(*self.plays[history])
        moves = {play[len(history)] for play in self.plays if play[: len(history)] == history}
        best = max if self.problem.plies[len(history)].is_asker else min
        return best(self.value(score, (*history, move)) for move in moves)


def random_game(seed):
    rng = random.Random(seed)
    sides = [rng.random() < 0.5 for _ in range(rng.randint(2, 5))]

    def form():
        weights = [rng.randint(-2, 2) for _ in sides]
        return lambda moves: total(weight * move for weight, move in zip(weights, moves, strict=True))

    a, b, c, d, e, f = (form() for _ in range(6))

    def terms(moves):
        return [a(moves) <= 3, b(moves) != 1], [c(moves) >= -3], (if_(d(moves) > 0, 1, e(moves)), f(moves))

    plays = {moves: terms(moves) for moves in product(range(3), repeat=len(sides))}
    variables = [Range(0, 2).fresh(level)[1] for level in range(len(sides))]
    plies = tuple(Ply((variable,), mine) for variable, mine in zip(variables, sides, strict=True))
    legal, required, goals = terms(variables)
    return RandomGame(
        Problem(plies, tuple(conjuncts(legal)), tuple(conjuncts(required)), goals),
        {moves: (all(required), goals) for moves, (legal, required, goals) in plays.items() if all(legal)},
    )


def with_bad_hints(problem, seed):
    """Policies, a guess and keys drawn at random, so that many are illegal, out of range or false."""
    rng, variables = random.Random(seed), problem.variables
    pairing = rng.randrange(len(variables) - 1)
    plies = tuple(
        replace(
            level,
            pairs_off=place == pairing,
            policies=(
                Policy({variables[place]: rng.choice([0, 3, variables[0] - 1, variables[place]])}, (variables[0],)),
            )
            if place
            else (),
        )
        for place, level in enumerate(problem.plies)
    )
    keys = {variable: (f"card {place}",) for place, variable in enumerate(variables)}
    guess = {variable: rng.randint(0, 3) for variable in variables}
    return replace(problem, plies=plies, guess=guess, keys=keys)
