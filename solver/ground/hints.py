"""What a game may tell the search about likely play. A hint saves time, and a wrong one never changes an answer."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from cardproof.solver.ground.problem import Policy
from cardproof.solver.rules.course import as_declared
from cardproof.solver.rules.facts import Decision
from cardproof.solver.rules.play import B, Play
from cardproof.solver.terms.core import Plain, Term, Value, lowest
from cardproof.solver.terms.rewriting import Evaluation
from cardproof.solver.terms.solutions import Solution


class Usual(NamedTuple):
    """What a player usually does at a decision, as a value for each option, and what that hangs on.

    A value may read the decision itself, for what was done when it was last seen.
    """

    values: Mapping[str, Value]
    situation: Sequence[Value] = ()


PolicyHint: TypeAlias = Callable[[Play[B], Decision], Usual | None]
Guess: TypeAlias = Callable[[Play[B], Decision, Callable[[Value], Any]], Mapping[str, Plain]]
"""The likeliest best values for a decision's options, given what each value comes to after the earlier guesses."""


def guessed(guess: Guess[B], play: Play[B], rounds: Sequence[Sequence[Term]]) -> Solution:
    """Round by round. Whatever is not guessed, or not yet, counts as its least."""
    solution: Solution = {each: lowest(each) for variables in (play.free, *rounds) for each in variables}
    for variables in filter(None, rounds):
        value_of = Evaluation(solution).plain
        for decision, still_open in _open_options(play, variables):
            values = guess(*as_declared(play, decision), value_of)
            solution |= {each: values[option] for option, each in still_open.items() if option in values}
    return solution


def policies_for(policies: PolicyHint[B], play: Play[B], variables: Sequence[Term]) -> Iterator[Policy]:
    for decision, still_open in _open_options(play, variables):
        if usual := policies(*as_declared(play, decision)):
            yield Policy({each: usual.values[option] for option, each in still_open.items()}, tuple(usual.situation))


def _open_options(play: Play[Any], variables: Sequence[Term]) -> Iterator[tuple[Decision, dict[str, Term]]]:
    """The decisions that these variables belong to, each with the options whose value is one of them."""
    are_open = set(variables)
    for key, decision in {(each.data.choice, each.data.index): each.data for each in variables}.items():
        chosen = play.choices[key].items()
        yield decision, {option: each for option, each in chosen if isinstance(each, Term) and each in are_open}
