"""`resolve`: play it out, if the question leaves nothing open that changes the outcome."""

from collections.abc import Iterable, Sequence
from itertools import chain
from typing import Any

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.questions.lookup import leaves, outcome_of
from cardproof.solver.ground.problem import Problem
from cardproof.solver.language import tr
from cardproof.solver.rules.facts import Decision, spelt
from cardproof.solver.search.components import Components
from cardproof.solver.search.solve import solve
from cardproof.solver.smt.z3_adapter import Solver, solving
from cardproof.solver.terms.core import Term
from cardproof.solver.terms.logic import any_of, unequal
from cardproof.solver.terms.rewriting import Substitution, variables_in
from cardproof.solver.terms.solutions import Solution

MAX_NAMED = 10


def answer_resolve(builder: AnswerBuilder) -> Answer[Any]:
    if builder.question.argument is not None:
        raise QuestionError(tr("'resolve' takes nothing after it; write 'ask: resolve'"), ("ask",))
    return _in_compiled_steps(builder) or _by_z3(builder)


def _in_compiled_steps(builder: AnswerBuilder) -> Answer[Any] | None:
    if not (settled := builder.stepwise.settled(builder.required)):
        return None
    if builder.stepwise.has_no_play:
        return builder.no_cases()
    builder.note_what_was_looked_at()
    if settled.open:
        in_order = chain(*builder.question.setting.rounds())
        names = [_as_given(each) for each in in_order if each.key in settled.open]
        more = tr("There are too many plays to go through, so the outcome may depend on more than is listed.")
        return _depends(builder, names, [] if settled.is_complete else [more])
    line = builder.search_steps(builder.required, is_cooperative=True)
    return line and builder.showing(line.play, Status.RESOLVED)


def _as_given(cause: object) -> str:
    path = cause.listed_under if isinstance(cause, Decision) else ()
    return spelt(path[0], path[1:]) if path else str(cause)


def _depends(builder: AnswerBuilder, names: Iterable[str], warnings: Sequence[str] = ()) -> Answer[Any]:
    listed = list(dict.fromkeys(names))
    told = (
        listed
        if len(listed) <= 2 * MAX_NAMED
        else [*listed[:MAX_NAMED], tr("{count} more", count=len(listed) - MAX_NAMED)]
    )
    return builder.answer(
        Status.DEPENDS, tr("The outcome depends on {told}.", told=listing(told)), open=listed, warnings=warnings
    )


def _by_z3(builder: AnswerBuilder) -> Answer[Any]:
    builder.looked_at = {}
    grounding = builder.ground()
    outcome = [value for value in leaves(outcome_of(builder.game, grounding.play)) if isinstance(value, Term)]
    problem = grounding.problem(builder.required(grounding.play)).cooperative()
    solution = solve(problem)
    if solution is None:
        return builder.no_cases()
    with solving(problem.variables, (*problem.legal, *problem.required)) as solver:
        if unsettled := _varying(solver, solution, outcome):
            causes = set(_varying(solver, solution, _bearing_on(unsettled, problem)))
            return _depends(builder, (_as_given(variable.data) for variable in problem.variables if variable in causes))
    return builder.showing(builder.replay(grounding, solution, builder.required), Status.RESOLVED)


def _bearing_on(terms: Sequence[Term], problem: Problem) -> list[Term]:
    """The variables that the terms are computed from, and the unknowns and pairings that set what those may be."""
    direct, components = variables_in(terms), Components(problem)
    tied = {components.of(variable) for variable in direct}
    setting = (each for ply in problem.plies for each in ply.variables if each.level == 0 or ply.pairs_off)
    return [*direct, *(each for each in setting if components.of(each) in tied)]


def _varying(solver: Solver, solution: Solution, terms: Sequence[Term]) -> list[Term]:
    """The terms that some other solution gives another value."""
    value_of = Substitution(solution)
    steady = {term: value_of(term) for term in terms}
    while other := solver.find(any_of(unequal(term, value) for term, value in steady.items())):
        other_value = Substitution(other)
        steady = {term: value for term, value in steady.items() if other_value(term) == value}
    return [term for term in terms if term not in steady]
