"""The one module that talks to Z3. Contexts are kept warm and lent to one solver at a time; none leaves this file."""

import re
import threading
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress

import z3

from cardproof.solver.deadline import GaveUpError, check_deadline
from cardproof.solver.logic import implies
from cardproof.solver.problem import Solution
from cardproof.solver.rewriting import free_variables
from cardproof.solver.smtlib import Script
from cardproof.solver.sorts import FLAG
from cardproof.solver.terms import Bool, Condition, Plain, Term

_VALUE = re.compile(r"\(v\d+\s+(?:(true|false)|(\d+)|\(-\s+(\d+)\))\)")

_idle_contexts: list[z3.Context] = []


class Solver:
    """Constraints on some variables, under which further conditions can be tried."""

    def __init__(self, context: z3.Context, variables: Sequence[Term]) -> None:
        self._context = context
        self._variables = variables
        self._script = Script()
        self._unsent = "(push)" + self._script.declarations(variables)
        self._scopes = 0
        self._refuted = False

    def declare(self, variables: Iterable[Term]) -> None:
        """Further variables, whose values are not reported."""
        self._unsent += self._script.declarations(variables)

    def assume(self, conditions: Iterable[Bool]) -> None:
        conditions = [condition for condition in conditions if condition is not True]
        self._refuted |= any(condition is False for condition in conditions)
        self._unsent += self._script.assertion(conditions)

    def possible(self, *conditions: Bool) -> bool:
        if self._refuted or any(condition is False for condition in conditions):
            return False
        assertion = self._script.assertion(conditions)
        # qsat decides linear arithmetic under any number of quantifiers; the default solver only tries.
        command = "(check-sat-using qsat)" if self._script.quantified else "(check-sat)"
        return self._check(f"(push){assertion}{command}", scopes=2)

    def core(self, switches: Mapping[Condition, bool]) -> set[Condition] | None:
        """None if these variables can be set so. Otherwise some of the true ones, which the false ones rule out."""
        if self._refuted:
            return set()
        if self._check_assuming(switches):
            return None
        named = set(re.findall(r"v\d+", self._send("(get-unsat-core)")))
        return {switch for switch, is_on in switches.items() if is_on and self._script.name(switch) in named}

    def find(self, *conditions: Bool) -> Solution | None:
        """Values for all the variables that meet the conditions too, if there are any."""
        if not self.possible(*conditions):
            return None
        if not self._variables:
            return {}
        reply = self._send(f"(get-value ({' '.join(map(self._script.name, self._variables))}))")
        values: list[Plain] = [
            flag == "true" if flag else int(positive or f"-{negative}")
            for flag, positive, negative in _VALUE.findall(reply)
        ]
        return dict(zip(self._variables, values, strict=True))

    def _check_assuming(self, switches: Mapping[Condition, bool]) -> bool:
        name = self._script.name
        literals = (name(switch) if is_on else f"(not {name(switch)})" for switch, is_on in switches.items())
        return self._check(f"(check-sat-assuming ({' '.join(literals)}))", scopes=1)

    def _check(self, commands: str, scopes: int) -> bool:
        verdict = self._send(self._unsent + commands)
        self._unsent, self._scopes = "(pop)" * (scopes - 1), scopes
        if verdict not in ("sat", "unsat"):
            self._give_up()
        return verdict == "sat"

    def _give_up(self) -> None:
        reason = self._send("(get-info :reason-unknown)")
        # Z3 takes Ctrl-C itself and reports it as one more reason for not knowing.
        if "keyboard" in reason or "canceled" in reason:
            raise KeyboardInterrupt
        raise GaveUpError("Z3 could not decide it: " + reason.partition(" ")[2].strip('()"'))

    def _send(self, commands: str) -> str:
        check_deadline()
        try:
            return str(z3.Z3_eval_smtlib2_string(self._context.ref(), commands)).strip()
        except z3.Z3Exception as error:
            if "canceled" in str(error):
                check_deadline()
                raise KeyboardInterrupt from None
            raise
        finally:
            check_deadline()

    def _clear(self) -> None:
        if self._scopes:
            self._send(f"(pop {self._scopes})")


class RememberingSolver(Solver):
    """Keeps what Z3 learns under one set of conditions for the next, which pays on hard problems."""

    def __init__(self, context: z3.Context, variables: Sequence[Term]) -> None:
        super().__init__(context, variables)
        self._switches: dict[Condition, Condition] = {}

    def possible(self, *conditions: Bool) -> bool:
        if self._refuted or any(condition is False for condition in conditions):
            return False
        return self._check_assuming({self._switch(each): True for each in conditions if isinstance(each, Condition)})

    def _switch(self, condition: Condition) -> Condition:
        if condition not in self._switches:
            switch = self._switches[condition] = FLAG.fresh(0)[1]
            self.declare([switch])
            self.assume([implies(switch, condition)])
        return self._switches[condition]


@contextmanager
def solving(variables: Sequence[Term], constraints: Iterable[Bool], kind: type[Solver] = Solver) -> Iterator[Solver]:
    try:
        context = _idle_contexts.pop()
    except IndexError:
        context = z3.Context()
        z3.Z3_eval_smtlib2_string(context.ref(), "(set-option :produce-unsat-cores true)")
    solver = kind(context, variables)
    solver.assume(constraints)
    with _interrupted_at_deadline(context):
        yield solver
    # After an exception the context's state is not known, so it is never lent again.
    solver._clear()
    _idle_contexts.append(context)


@contextmanager
def _interrupted_at_deadline(context: z3.Context) -> Iterator[None]:
    """Z3's own time-out is a setting of the whole process, which other threads and the caller's Z3 would share."""
    seconds = check_deadline()
    if seconds is None:
        yield
        return
    finished = threading.Event()

    def watch() -> None:
        wait = min(seconds, threading.TIMEOUT_MAX)
        while not finished.wait(wait):
            with suppress(z3.Z3Exception):  # the wrapper reports the very cancellation that it asked for
                context.interrupt()
            wait = 0.01  # again, since Z3 forgets an interrupt that comes between two checks

    watchdog = threading.Thread(target=watch, daemon=True)
    watchdog.start()
    try:
        yield
    finally:
        finished.set()
        watchdog.join()


def is_possible(*conditions: Bool) -> bool:
    if any(condition is False for condition in conditions):
        return False
    with solving(free_variables(conditions), conditions) as solver:
        return solver.possible()
