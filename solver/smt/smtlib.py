"""Terms as SMT-LIB text, which Z3 reads several times faster than it builds terms through its wrapper.

Every name is generated, so no text of a user's ever reaches the solver.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from cardproof.solver.deadline import in_time
from cardproof.solver.terms.core import COMPUTED, VARIABLE, Number, Term, Value
from cardproof.solver.terms.rewriting import subterms

MAX_INLINE_LENGTH = 60
# Linear constraints on so few variables, with no range or weight beyond this, take Z3 no time to speak of.
FEW, NARROW = 8, 100

_MIRRORED = {"<=": ">=", "=": "="}


class Script:
    """Writes the commands for one solver scope."""

    def __init__(self) -> None:
        self.quantified = False
        self.computed: list[Term] = []
        """Each is written as a flag, which the caller must declare and keep true to its function."""
        self._is_narrow_and_linear = True
        self._names: dict[Term, str] = {}
        self._bindings: dict[Term, str] = {}
        self._texts: dict[Term, str] = {}
        self._whole: set[Term] = set()
        """The terms whose text needs no `let`."""

    @property
    def is_trivial(self) -> bool:
        return len(self._names) <= FEW and self._is_narrow_and_linear and not self.quantified

    def name(self, variable: Term) -> str:
        if variable not in self._names:
            self._names[variable] = f"v{len(self._names)}"
        return self._names[variable]

    def declarations(self, variables: Iterable[Term]) -> str:
        commands, bounds = [], []
        for variable in variables:
            commands.append(f"(declare-const {self.name(variable)} {_sort(variable)})")
            bounds += self._bounds(variable)
        return "".join(commands) + (f"(assert {_joined('and', bounds)})" if bounds else "")

    def assertion(self, conditions: Sequence[Value]) -> str:
        return f"(assert {self._conjunction(conditions)})" if conditions else ""

    def _conjunction(self, conditions: Sequence[Value]) -> str:
        """A short term is written where it is used. A long one is named by a `let`, and so written once."""
        texts, whole, bindings = self._texts, self._whole, self._bindings
        lets = []
        for term in in_time(subterms(conditions, whole, parts_of=_written_parts)):
            if term not in texts:
                text = texts[term] = self._text(term)
                if len(text) > MAX_INLINE_LENGTH:
                    texts[term] = f"t!{len(bindings)}"
                    bindings[term] = f"(let (({texts[term]} {text})) "
                elif "!" not in text:
                    whole.add(term)
            if term in bindings:
                lets.append(bindings[term])
        mentions = [texts[each] if isinstance(each, Term) else _literal(each) for each in conditions]
        return "".join(lets) + _joined("and", mentions) + ")" * len(lets)

    def _text(self, term: Term) -> str:
        op, texts = term.op, self._texts
        if op == VARIABLE:
            return self.name(term)
        if op == COMPUTED:
            self.computed.append(term)
            return self.name(term)
        if op in _MIRRORED:
            return self._comparison(op, term.args[0])
        if op == "+":
            weights, constant = term.data
            return _joined("+", self._weighted(weights, term.args) + ([_literal(constant)] if constant else []))
        if op == "exists":
            return self._quantifier(term)
        args = [texts[arg] if isinstance(arg, Term) else _literal(arg) for arg in term.args]
        if op in ("max", "min"):
            return f"(ite ({'>=' if op == 'max' else '<='} {args[0]} {args[1]}) {args[0]} {args[1]})"
        if op == "pble":
            weights, allowed = term.data
            return f"((_ pble {allowed} {' '.join(map(str, weights))}) {' '.join(args)})"
        if op == "*":
            self._is_narrow_and_linear = False
        return f"({op} {' '.join(args)})"

    def _comparison(self, op: str, number: Any) -> str:
        """`4 - x <= 0` is written `x >= 4`, as Z3 would have to rewrite it."""
        if number.op != "+":
            return f"({op} {self._texts[number]} 0)"
        weights, constant = number.data
        sign = 1 if weights[0] > 0 else -1
        left = _joined("+", self._weighted(weights, number.args, sign))
        return f"({op if sign > 0 else _MIRRORED[op]} {left} {_literal(-sign * constant)})"

    def _weighted(self, weights: Sequence[int], parts: Sequence[Any], sign: int = 1) -> list[str]:
        texts = []
        for place, part in enumerate(parts):
            weight, text = sign * weights[place], self._texts[part]
            if weight != 1:
                self._is_narrow_and_linear &= abs(weight) <= NARROW
                text = f"(- {text})" if weight == -1 else f"(* {_literal(weight)} {text})"
            texts.append(text)
        return texts

    def _quantifier(self, term: Term) -> str:
        """A bound variable shadows an outer one of the same name, and so does each term that is bound anew."""
        self.quantified = True
        binders = "".join(f"({self.name(variable)} {_sort(variable)})" for variable in term.data)
        domain = [bound for variable in term.data for bound in self._bounds(variable)]
        return f"(exists ({binders}) {_joined('and', [*domain, self._conjunction(term.args)])})"

    def _bounds(self, variable: Term) -> list[str]:
        if not isinstance(variable, Number):
            return []
        self._is_narrow_and_linear &= variable.high - variable.low <= NARROW
        name, ends = self.name(variable), ((">=", variable.low), ("<=", variable.high))
        return [f"({op} {name} {_literal(end)})" for op, end in ends if isinstance(end, int)]


def _written_parts(term: Term) -> Sequence[Value]:
    """A sum that is compared is written as part of the comparison."""
    if term.op == COMPUTED:
        return ()
    first: Any = term.args[0]
    return first.args if term.op in _MIRRORED and first.op == "+" else term.args


def _joined(op: str, args: Sequence[str]) -> str:
    return args[0] if len(args) == 1 else f"({op} {' '.join(args)})"


def _literal(value: Any) -> str:
    if isinstance(value, bool):
        return "true" if value else "false"
    return f"{value:d}" if value >= 0 else f"(- {-value:d})"


def _sort(term: Term) -> str:
    return "Int" if isinstance(term, Number) else "Bool"
