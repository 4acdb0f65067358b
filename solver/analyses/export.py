"""A problem as a whole SMT-LIB 2.6 script, for other solvers."""

from collections.abc import Mapping

from cardproof.solver.ground.problem import Problem
from cardproof.solver.smt.smtlib import Script
from cardproof.solver.terms.core import Term
from cardproof.solver.terms.rewriting import free_variables, subterms


def comment(text: str) -> str:
    """One line of printable ASCII whatever the text, so that nothing in it can become a command."""
    return "; " + "".join(each if " " <= each <= "~" else ascii(each)[1:-1] for each in text)


def script_of(problem: Problem, meanings: Mapping[Term, str]) -> list[str]:
    """The lines of a script that is satisfiable just if some legal play has what is required."""
    conditions = [*problem.legal, *problem.required]
    operations = {term.op for term in subterms(conditions)}
    logic = "QF_NIA" if operations & {"*", "div"} else "QF_LIA"  # the linear logic has no div, even by a numeral
    script = Script()
    lines = ["(set-info :smt-lib-version 2.6)", "(set-option :produce-models true)", f"(set-logic {logic})"]
    for variable in dict.fromkeys([*problem.variables, *free_variables(conditions)]):
        declaration = script.declarations([variable])
        lines.append(f"{declaration} {comment(meanings[variable])}" if variable in meanings else declaration)
    for title, group in (("The play is legal.", problem.legal), ("It is what is looked for.", problem.required)):
        if group:
            lines += [comment(title), script.assertion(group)]
    return [*lines, "(check-sat)"]
