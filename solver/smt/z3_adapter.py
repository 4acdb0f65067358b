"""The one module that talks to Z3. Engines are kept warm and lent to one solver at a time; none leaves this file."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any

import z3

from cardproof.solver.deadline import GaveUpError, in_time, interruptibly
from cardproof.solver.language import tr
from cardproof.solver.smt.refinement import MAX_REFINEMENTS, UnrefinedError, lemmas_against
from cardproof.solver.smt.smtlib import Script
from cardproof.solver.terms.core import Bool, Condition, Number, Plain, Term
from cardproof.solver.terms.logic import implies
from cardproof.solver.terms.rewriting import computed_in, free_variables
from cardproof.solver.terms.solutions import Solution
from cardproof.solver.terms.sorts import FLAG

_NO_TIMEOUT = 2**32 - 1


class _Engine:
    """A context of Z3's own, with a solver in it. Nothing here is a setting of the process, which the host shares."""

    def __init__(self) -> None:
        self.context = z3.Context()
        self.solver = _quiet(z3.Solver(ctx=self.context))
        self._constants: dict[tuple[str, bool], Any] = {}
        self._negations: dict[str, Any] = {}

    def constant(self, name: str, is_number: bool = False) -> Any:
        if (name, is_number) not in self._constants:
            self._constants[name, is_number] = (z3.Int if is_number else z3.Bool)(name, self.context)
        return self._constants[name, is_number]

    def literal(self, name: str, is_on: bool) -> Any:
        if not is_on and name not in self._negations:
            self._negations[name] = z3.Not(self.constant(name))
        return self.constant(name) if is_on else self._negations[name]

    def for_quantifiers(self) -> z3.Solver:
        """qsat decides linear arithmetic under any number of quantifiers; the default solver only tries."""
        solver = _quiet(z3.Tactic("qsat", self.context).solver())
        solver.add(self.solver.assertions())
        return solver

    def simplifying(self, literals: Sequence[Any]) -> z3.Solver:
        """A new solver that asserts the literals, and so can substitute them before it searches."""
        steps = ("simplify", "propagate-values", "simplify", "solve-eqs", "elim-uncnstr", "smt")
        solver = _quiet(z3.Then(*steps, ctx=self.context).solver())
        solver.add(*literals, self.solver.assertions())
        return solver

    def effort(self) -> int:
        """Z3's own count of the work that it has done in this context."""
        return int(dict(iter(self.solver.statistics())).get("rlimit count", 0))

    def is_satisfiable(self, solver: z3.Solver, literals: Sequence[Any]) -> bool:
        assumed = (z3.Ast * len(literals))(*(each.ast for each in literals))
        verdict = z3.Z3_solver_check_assumptions(self.context.ref(), solver.solver, len(assumed), assumed)
        if verdict == z3.Z3_L_UNDEF:
            raise GaveUpError(
                tr(
                    "Z3 could not decide it: {reason}",
                    reason=solver.reason_unknown().replace("(", "").replace(")", ""),
                )
            )
        return bool(verdict == z3.Z3_L_TRUE)

    def core(self, solver: z3.Solver) -> set[int]:
        """The addresses of the literals in the last check's unsat core. Equal terms have one address."""
        context, core = self.context.ref(), solver.unsat_core()
        return {z3.Z3_ast_vector_get(context, core.vector, place).value for place in range(len(core))}

    def value(self, model: z3.ModelRef, name: str, is_number: bool) -> Plain:
        """By the C interface, which takes a fifth of the wrapper's time."""
        context, value = self.context.ref(), (z3.Ast * 1)()
        z3.Z3_model_eval(context, model.model, self.constant(name, is_number).ast, True, value)
        if is_number:
            return int(z3.Z3_get_numeral_string(context, value[0]))
        return bool(z3.Z3_get_bool_value(context, value[0]) == z3.Z3_L_TRUE)

    def interrupt(self) -> None:
        with suppress(z3.Z3Exception):  # the wrapper reports the very cancellation that it asked for
            self.context.interrupt()


def _quiet(solver: z3.Solver) -> z3.Solver:
    """By default Z3 takes over the process's SIGINT while it checks, and keeps to the host's time-out for Z3."""
    solver.set(ctrl_c=False, timeout=_NO_TIMEOUT)
    return solver


_idle_engines: list[_Engine] = []


class Solver:
    """Constraints on some variables, under which further conditions can be tried."""

    def __init__(self, engine: _Engine, variables: Sequence[Term]) -> None:
        self._engine = engine
        self._variables = variables
        self._script = Script()
        self._unsent = self._script.declarations(variables)
        self._scopes = 0
        self._refuted = False
        self.max_refinements = MAX_REFINEMENTS
        self._with_computed: list[Bool] = []
        """What is assumed and has a computed condition in it."""
        self._last_checked = engine.solver

    def declare(self, variables: Iterable[Term]) -> None:
        """Further variables, whose values are not reported."""
        self._unsent += self._script.declarations(variables)

    def assume(self, conditions: Iterable[Bool]) -> None:
        conditions = [condition for condition in conditions if condition is not True]
        self._refuted |= any(condition is False for condition in conditions)
        self._assert(conditions)
        self._with_computed += self._those_with_computed(conditions)

    def possible(self, *conditions: Bool) -> bool:
        if self._refuted or any(condition is False for condition in conditions):
            return False
        return self._check(conditions, {})

    def core(self, switches: Mapping[Condition, bool]) -> set[Condition] | None:
        """None if these variables can be set so. Otherwise some of the true ones, which the false ones rule out."""
        if self._refuted:
            return set()
        if self._check((), switches):
            return None
        core = self._engine.core(self._last_checked)
        return {switch for switch, is_on in switches.items() if is_on and self._literal(switch, True).ast.value in core}

    def find(self, *conditions: Bool) -> Solution | None:
        """Values for all the variables that meet the conditions too, if there are any."""
        if not self.possible(*conditions):
            return None
        value_of = self._last_model()
        return {each: value_of(each) for each in in_time(self._variables)}

    def _last_model(self) -> Callable[[Term], Plain]:
        engine, name, model = self._engine, self._script.name, self._last_checked.model()
        return lambda variable: engine.value(model, name(variable), isinstance(variable, Number))

    def _written(self, conditions: Sequence[Bool]) -> str:
        known = len(self._script.computed)
        assertion = self._script.assertion(conditions)
        self.declare(self._script.computed[known:])
        return assertion

    def _assert(self, conditions: Sequence[Bool]) -> None:
        assertion = self._written(conditions)  # which first adds its declarations to what is unsent
        self._unsent += assertion

    def _those_with_computed(self, conditions: Sequence[Bool]) -> list[Bool]:
        return [each for each in conditions if computed_in([each])] if self._script.computed else []

    def _literal(self, switch: Condition, is_on: bool) -> Any:
        return self._engine.literal(self._script.name(switch), is_on)

    def _check(self, conditions: Sequence[Bool], switches: Mapping[Condition, bool]) -> bool:
        call = partial(self._send, self._written(conditions), switches)
        if self._script.computed and self._script.quantified:
            raise GaveUpError(tr("a later turn cannot be played for so wide a range; give each unknown a small one"))
        to_bear_out = [*self._with_computed, *self._those_with_computed(conditions)]
        for _ in range(self.max_refinements):
            if not interruptibly(call, self._engine.interrupt, is_brief=self._script.is_trivial):
                return False
            if not (to_bear_out and (lemmas := lemmas_against(to_bear_out, self._last_model()))):
                return True
            self._assert(lemmas)
        raise UnrefinedError(
            tr("a later turn was played from {most:,} positions, and there are more", most=self.max_refinements)
        )

    def _send(self, assertion: str, switches: Mapping[Condition, bool]) -> bool:
        """The outer scope has what is assumed, and the inner one what is only being tried."""
        solver = self._engine.solver
        if not self._scopes:
            solver.push()
            self._unsent = "(push)" + self._unsent  # the parser has scopes of its own, for the names
        elif self._scopes == 2:
            solver.pop()
        if self._unsent:
            solver.from_string(self._unsent)
        if assertion:
            solver.push()
            solver.from_string(assertion)
        self._unsent, self._scopes = "", 2 if assertion else 1
        return self._decide([self._literal(*each) for each in switches.items()])

    def _decide(self, literals: Sequence[Any]) -> bool:
        self._last_checked = self._engine.for_quantifiers() if self._script.quantified else self._engine.solver
        return self._engine.is_satisfiable(self._last_checked, literals)

    def _clear(self) -> None:
        """It lets go of Z3's objects now, since to free them later could disturb the next thread to have the engine."""
        self._last_checked = self._engine.solver
        if self._scopes:
            self._engine.solver.pop(self._scopes)
            self._engine.solver.from_string("(pop)")


class RememberingSolver(Solver):
    """Keeps what Z3 learns under one set of conditions for the next, which pays on hard problems."""

    def __init__(self, engine: _Engine, variables: Sequence[Term]) -> None:
        super().__init__(engine, variables)
        self._switches: dict[Condition, Condition] = {}

    def possible(self, *conditions: Bool) -> bool:
        if self._refuted or any(condition is False for condition in conditions):
            return False
        return self._check((), {self._switch(each): True for each in conditions if isinstance(each, Condition)})

    def _switch(self, condition: Condition) -> Condition:
        if condition not in self._switches:
            switch = self._switches[condition] = FLAG.fresh(0)[1]
            self.declare([switch])
            self.assume([implies(switch, condition)])
        return self._switches[condition]


class SimplifyingSolver(Solver):
    """Once a check has proved hard, it starts each later one afresh, with the switches' values substituted.

    That learns nothing and shrinks no core, but it pays where the switches guard much of the problem.
    """

    def __init__(self, engine: _Engine, variables: Sequence[Term], *, after_effort: int) -> None:
        super().__init__(engine, variables)
        self._after_effort = after_effort
        self._is_hard = False

    def core(self, switches: Mapping[Condition, bool]) -> set[Condition] | None:
        if not self._is_hard:
            before = self._engine.effort()
            core = super().core(switches)
            self._is_hard = self._engine.effort() - before >= self._after_effort and not self._script.quantified
            return core
        return None if self._check((), switches) else {switch for switch, is_on in switches.items() if is_on}

    def _decide(self, literals: Sequence[Any]) -> bool:
        if not self._is_hard:
            return super()._decide(literals)
        self._last_checked = self._engine.simplifying(literals)
        return self._engine.is_satisfiable(self._last_checked, ())


@contextmanager
def solving(
    variables: Sequence[Term], constraints: Iterable[Bool], kind: Callable[[_Engine, Sequence[Term]], Solver] = Solver
) -> Iterator[Solver]:
    try:
        engine = _idle_engines.pop()
    except IndexError:
        engine = _Engine()
    solver = kind(engine, variables)
    solver.assume(constraints)
    yield solver
    # After an exception the engine's state is not known, so it is never lent again.
    solver._clear()
    _idle_engines.append(engine)


def is_possible(*conditions: Bool) -> bool:
    if any(condition is False for condition in conditions):
        return False
    with solving(free_variables(conditions), conditions) as solver:
        return solver.possible()
