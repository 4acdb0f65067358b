"""Terms as SMT-LIB text, which Z3 reads several times faster than it builds terms through its wrapper.

Every name is generated, so no text of a user's ever reaches the solver.
"""

from collections.abc import Iterable
from itertools import count

from cardproof.solver.rewriting import subterms
from cardproof.solver.terms import VARIABLE, Number, Term, Value


class Script:
    """Writes commands for one solver scope. A shared term is defined once, and named from then on."""

    def __init__(self) -> None:
        self.quantified = False
        self._names: dict[Term, str] = {}
        self._serials = count()

    def name(self, variable: Term) -> str:
        return self._names[variable]

    def declarations(self, variables: Iterable[Term]) -> str:
        commands = []
        for variable in variables:
            name = self._names[variable] = f"v{next(self._serials)}"
            commands.append(f"(declare-const {name} {_sort(variable)})")
            commands += (f"(assert {bound})" for bound in _bounds(variable, name))
        return "".join(commands)

    def definitions(self, values: Iterable[Value]) -> str:
        """Defines the parts of these values that have no name yet. Their free variables must be declared."""
        commands = []
        for term in subterms(values, self._names):
            text = self._text(term, self._names)
            name = self._names[term] = f"t{next(self._serials)}"
            commands.append(f"(define-fun {name} () {_sort(term)} {text})")
        return "".join(commands)

    def assertions(self, values: Iterable[Value]) -> str:
        return "".join(f"(assert {_mention(value, self._names)})" for value in values)

    def _text(self, term: Term, names: dict[Term, str]) -> str:
        if term.op == "exists":
            return self._quantifier(term, names)
        if term.op == VARIABLE:
            raise ValueError("a term holds a variable that was never declared")
        args = [_mention(arg, names) for arg in term.args]
        match term.op:
            case "+":
                weights, constant = term.data
                parts = [arg if w == 1 else f"(* {_numeral(w)} {arg})" for w, arg in zip(weights, args, strict=True)]
                return f"(+ {' '.join(parts)} {_numeral(constant)})"
            case "<=" | "=":
                return f"({term.op} {args[0]} 0)"
            case "max" | "min":
                return f"(ite ({'>=' if term.op == 'max' else '<='} {args[0]} {args[1]}) {args[0]} {args[1]})"
            case _:
                return f"({term.op} {' '.join(args)})"

    def _quantifier(self, term: Term, outer: dict[Term, str]) -> str:
        self.quantified = True
        # Bound variables shadow outer ones, so no outer definition carries over.
        names = {variable: name for variable, name in outer.items() if variable.op == VARIABLE}
        names |= {variable: f"q{next(self._serials)}" for variable in term.data}
        binders = "".join(f"({names[variable]} {_sort(variable)})" for variable in term.data)
        domain = " ".join(bound for variable in term.data for bound in _bounds(variable, names[variable]))
        lets = []
        for part in subterms(term.args, names):
            text = self._text(part, names)
            names[part] = f"t{next(self._serials)}"
            lets.append(f"(let (({names[part]} {text})) ")
        body = "".join(lets) + _mention(term.args[0], names) + ")" * len(lets)
        return f"(exists ({binders}) (and true {domain} {body}))"


def _mention(value: Value, names: dict[Term, str]) -> str:
    if isinstance(value, Term):
        return names[value]
    return str(value).lower() if isinstance(value, bool) else _numeral(int(value))


def _numeral(number: int) -> str:
    return str(number) if number >= 0 else f"(- {-number})"


def _sort(term: Term) -> str:
    return "Int" if isinstance(term, Number) else "Bool"


def _bounds(variable: Term, name: str) -> list[str]:
    if not isinstance(variable, Number):
        return []
    ends = ((">=", variable.low), ("<=", variable.high))
    return [f"({op} {name} {_numeral(end)})" for op, end in ends if isinstance(end, int)]
