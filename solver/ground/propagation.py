"""Finding the decisions that leave a player no choice, so that they cost no search and count as nobody's turn."""

from collections.abc import Iterable
from dataclasses import replace

from cardproof.solver.ground.problem import Problem, Solve
from cardproof.solver.terms.core import VARIABLE, Bool, Condition, Number, Term, Value, bounds, linear, summands
from cardproof.solver.terms.rewriting import Evaluation, Substitution, conjuncts
from cardproof.solver.terms.solutions import Solution


def forced_values(constraints: Iterable[Bool], level: int, *, tightening: bool) -> dict[Term, Value]:
    """The variables from this level on that the constraints fix, each in terms of earlier levels alone.

    `tightening` lowers the upper bounds of the others, which lets later comparisons fold.
    """
    forced: dict[Term, Value] = {}
    for constraint in constraints:
        if not isinstance(constraint, Condition):
            continue
        first = constraint.args[0] if constraint.args else constraint
        if constraint.op in (VARIABLE, "not") and _is_open(first, level):
            forced.setdefault(first, constraint.op == VARIABLE)  # type: ignore[arg-type]
        elif constraint.op in ("=", "<=") and isinstance(first, Number):
            for variable, value in _forced_by(first, constraint.op == "=", level, tightening).items():
                forced.setdefault(variable, value)
    return forced


def line_after(problem: Problem, moves: Solution, solve: Solve) -> Solution | None:
    """Makes these moves and all that they force, and solves what is left."""
    settled: dict[Term, Value] = dict(moves)
    for ply in problem.plies:
        if not (variables := [each for each in ply.variables if each not in moves]):
            continue
        number = variables[0].level
        constraints: list[Bool] = [each for each in problem.legal if isinstance(each, Term) and each.level == number]
        forced = settled
        while forced:
            constraints = list(conjuncts(map(Substitution(forced), constraints)))
            forced = forced_values(constraints, number, tightening=False)
            settled |= forced
    rest = problem.substituted(settled)
    in_type = conjuncts(within_bounds(variable, value) for variable, value in settled.items())
    if (line := solve(replace(rest, legal=(*rest.legal, *in_type)))) is None:
        return None
    in_line = Evaluation(line)
    return line | {variable: in_line.plain(value) for variable, value in settled.items()}


def within_bounds(variable: Term, value: Value) -> Bool:
    """What a variable's own type demands of the value that replaces it."""
    if not isinstance(variable, Number) or not isinstance(value, int | Number):
        return True
    above: Bool = isinstance(variable.low, float) or value >= variable.low
    below: Bool = isinstance(variable.high, float) or value <= variable.high
    return above & below


def _forced_by(number: Number, is_equation: bool, level: int, tightening: bool) -> dict[Term, Value]:
    """Reads `number = 0` or `number <= 0`, where it has the shape: a sum of this level's shares, against an amount."""
    parts, constant = summands(number)
    shares: list[tuple[int, Number]] = []
    rest: list[tuple[int, Number]] = []
    for weight, part in parts:
        (shares if _is_open(part, level) else rest).append((weight, part))
    sign = shares[0][0] if shares else 0
    if sign not in ((1, -1) if is_equation else (1,)) or any(weight != sign for weight, _ in shares):
        return {}
    amount = -sign * linear(rest, constant)
    if is_equation and len(shares) == 1 and all(part.level < level for _, part in rest):
        return {shares[0][1]: amount}
    slack = bounds(amount)[1] - sum(share.low for _, share in shares)
    if isinstance(slack, float) or slack < 0:
        return {}
    for _, share in shares if tightening else ():
        share.high = min(share.high, share.low + slack)
    return {share: int(share.low) for _, share in shares if not slack or share.low == share.high}


def _is_open(value: Value, level: int) -> bool:
    return isinstance(value, Term) and value.op == VARIABLE and value.level >= level
