"""The best lines that differ from the best of all in the asker's move.

Each route offers the *forks* of its best line: the asker's rounds, each with its other moves, best first. The
opponent's moves before a fork stay as they are on that line. The *move* is the forks at which the asker has a real
choice, up to and including the first at which it does not pass.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cache, partial
from heapq import merge
from itertools import chain, takewhile
from typing import Any, NamedTuple, TypeAlias

from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.likely import Choices
from cardproof.solver.ground.problem import Problem, UnboundedError
from cardproof.solver.ground.propagation import line_after
from cardproof.solver.rules.facts import Board, ChoiceKey
from cardproof.solver.rules.play import Play
from cardproof.solver.search.solve import solve
from cardproof.solver.search.symmetry import alike_in, lex_leaders
from cardproof.solver.terms.logic import all_of, count
from cardproof.solver.terms.rewriting import Evaluation
from cardproof.solver.terms.solutions import Solution, differs

Likeness: TypeAlias = Mapping[str, Hashable]
"""The same value for the names of cards that are alike."""

ROUNDS_OF_REFINEMENT = 4


class Rival(NamedTuple):
    values: Sequence[float]
    """1 if the asker can make sure of what is required and otherwise 0, then the goals."""
    choices: Choices
    """Up to the fork, and with it."""
    play: Callable[[], Play[Any]]


class Fork(NamedTuple):
    at: Sequence[ChoiceKey]
    best: Rival
    others: Iterator[Rival]


class Departure(NamedTuple):
    at: Sequence[ChoiceKey]
    rival: Rival


def runners_up(
    forks: Iterable[Fork],
    likeness: Likeness,
    printed: Callable[[Play[Any]], Hashable],
    is_a_pass: Callable[[Sequence[ChoiceKey]], bool],
) -> tuple[list[Fork], Iterator[Departure]]:
    """The forks of the move, and the lines that depart from it, best first. Of equals, the later to depart leads."""
    move, departures = list[Fork](), list[Iterator[Departure]]()
    for fork in forks:
        others = map(partial(Departure, fork.at), _really_other(fork, likeness, printed))
        if first := next(others, None):
            move.append(fork)
            departures.append(chain([first], others))
            if not is_a_pass(fork.at):
                break
    ranked = merge(*reversed(departures), key=lambda each: tuple(each.rival.values), reverse=True)
    return move, takewhile(lambda each: each.rival.values[0], ranked)


def _really_other(fork: Fork, likeness: Likeness, printed: Callable[[Play[Any]], Hashable]) -> Iterator[Rival]:
    """Not a swap of alike cards, nor `printed` the same. Moves whose values differ are never taken for alike."""
    seen = {(*fork.best.values, _shape(fork.best.choices, likeness)), printed(fork.best.play())}
    for rival in (each._replace(play=cache(each.play)) for each in fork.others):
        if not rival.values[0] or (
            _is_new((*rival.values, _shape(rival.choices, likeness)), seen) and _is_new(printed(rival.play()), seen)
        ):
            yield rival


def forks_in(grounding: Grounding[Any], problem: Problem, best: Solution, likeness: Likeness) -> Iterator[Fork]:
    """Each other move is the solution of the problem without those found so far."""
    swaps = [swap for _, own in alike_in(problem, 2, lambda name: likeness.get(name, name)) for swap in own]
    history = list[ChoiceKey]()
    plies = {ply.variables[0]: place for place, ply in enumerate(problem.plies)}
    required = count([all_of(problem.required)])

    def rival(line: Solution) -> Rival:
        played = grounding.played(line)
        values = list(map(Evaluation(line).number, (required, *problem.goals)))
        return Rival(values, {key: played.choices[key] for key in history}, partial(grounding.replay, line))

    def others(place: int) -> Iterator[Rival]:
        ply, earlier = problem.plies[place], problem.plies[:place]
        before = {each: best[each] for it in earlier for each in it.variables}
        legal = [*problem.legal, *lex_leaders(swaps, [ply], earlier)]
        line: Solution | None = best
        while line is not None:
            legal.append(differs({each: line[each] for each in ply.variables}))
            rest = replace(problem, legal=tuple(legal), guess=None)
            if (line := line_after(rest, before, solve)) is None and problem.required:
                if line_after(replace(rest, required=(), goals=(), break_ties=False).cooperative(), before, solve):
                    yield rival(best)._replace(values=[0])
            elif line is not None:
                yield rival(line)

    for decisions, variables in zip(grounding.rounds, grounding.variables, strict=True):
        at = [each.key for each in decisions]
        history += at
        if variables and problem.plies[place := plies[variables[0]]].is_asker:
            yield Fork(at, rival(best), _while_bounded(others(place)))


def proved_likeness(problem: Problem, board: Board) -> Likeness:
    """Of the cards of which the scenario states the same, and whose swap maps the problem onto itself."""

    def stated_of(name: str) -> Hashable:
        own = ((given, index, value) for (given, index), value in board.givens.items() if name in index)
        return frozenset((given, tuple(each for each in index if each != name), value) for given, index, value in own)

    return {name: names[0] for names, swaps in alike_in(problem, 2, stated_of) if swaps for name in names}


def _while_bounded(rivals: Iterator[Rival]) -> Iterator[Rival]:
    """After some moves the opponent can push a goal below any floor, and those guarantee nothing."""
    with suppress(UnboundedError):
        yield from rivals


def _is_new(item: Hashable, seen: set[Any]) -> bool:
    is_new = item not in seen
    seen.add(item)
    return is_new


def _shape(choices: Choices, likeness: Likeness) -> Hashable:
    """The same for choices that differ only by which of some alike cards is which, by colour refinement."""
    rows = [
        (choice.name, *map(str, index), option, str(value))
        for (choice, index), options in choices.items()
        for option, value in options.items()
    ]
    colours = {name: hash(each) for name, each in likeness.items()}

    def coloured(row: Sequence[str]) -> Hashable:
        return tuple(colours.get(word, word) for word in row)

    for _ in range(ROUNDS_OF_REFINEMENT):
        uses: dict[str, Counter[Hashable]] = defaultdict(Counter)
        for row in rows:
            for place, word in enumerate(row):
                if word in colours:
                    uses[word][place, coloured(row)] += 1
        colours = {name: hash((colour, frozenset(uses[name].items()))) for name, colour in colours.items()}
    return frozenset(Counter(map(coloured, rows)).items())
