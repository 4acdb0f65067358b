"""The expression language: a subset of Python that is parsed, and never evaluated by Python."""

import ast
import operator
import re
import unicodedata
import warnings
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from itertools import pairwise
from typing import TypeAlias

from cardproof.solver.language import JAPANESE_WORDS, tr, translatable, translated
from cardproof.solver.terms.core import Condition, Number, Value, Word, bounds
from cardproof.solver.terms.logic import Bool, Num, all_of, any_of, if_, implies, least, most, not_

MAX_CHARACTERS = 20_000
MAX_NESTING = 100
MAX_DIGITS = 18

Lookup: TypeAlias = Callable[[str, Sequence[str]], Value]
"""Gives the value of a name with its keys, or raises `ExpressionError`."""

_ARITHMETIC = {ast.Add: operator.add, ast.Sub: operator.sub, ast.Mult: operator.mul}
_ORDERINGS = {ast.Lt: operator.lt, ast.LtE: operator.le, ast.Gt: operator.gt, ast.GtE: operator.ge}
_EQUALITIES = {ast.Eq: operator.eq, ast.NotEq: operator.ne}
_GRAMMAR = translatable(
    'whole numbers, strings, + - *, comparisons, and, or, not, implies(a, b), min, max and name["key"]'
)
_STRING = re.compile(r"""("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')""")
_QUOTES = str.maketrans({"“": '"', "”": '"', "＂": '"'})
_TYPOGRAPHY = _QUOTES | str.maketrans({"−": "-", "–": "-", "×": "*", "≥": ">=", "≤": "<=", "≠": "!="})


class ExpressionError(Exception):
    """An expression that cannot be read or makes no sense, and how to put it right."""


@dataclass(frozen=True)
class Expression:
    text: str
    tree: ast.expr

    @classmethod
    @lru_cache(maxsize=256)
    def parse(cls, text: str) -> "Expression":
        if not text.strip():
            raise ExpressionError(tr("the expression is empty"))
        try:
            with warnings.catch_warnings(action="ignore"):
                tree = ast.parse(as_typed_plainly(text), mode="eval").body
        except (SyntaxError, ValueError) as error:
            raise ExpressionError(
                tr("cannot read {text!r}: {advice}", text=_short(text), advice=_syntax_advice(text, error))
            ) from None
        except (RecursionError, MemoryError):
            raise _too_deep() from None
        return cls(text, tree)

    @cached_property
    def names(self) -> set[str]:
        return {node.id for node in ast.walk(self.tree) if isinstance(node, ast.Name)}

    @cached_property
    def plainly(self) -> str:
        """The same for texts that differ only in spacing, quotes and needless brackets."""
        try:
            return ast.unparse(self.tree)
        except RecursionError:  # a sum of hundreds of terms
            return " ".join(self.text.split())

    def number(self, lookup: Lookup) -> Num:
        return _QuestionReading(lookup).number(self.tree)

    def condition(self, lookup: Lookup) -> Bool:
        return _QuestionReading(lookup).condition(self.tree)


class Reading(ABC):
    """Gives a parsed expression its value. What a name means is left to a subclass."""

    CALLS = translatable("implies(a, b), min(a, b, ...) and max(a, b, ...)")
    GRAMMAR = _GRAMMAR

    def __init__(self) -> None:
        self._depth = 0

    def number(self, node: ast.expr) -> Num:
        return _as_number(self._value(node), node)

    def condition(self, node: ast.expr) -> Bool:
        value = self._value(node)
        if isinstance(value, bool | Condition):
            return value
        if isinstance(value, int | Number):
            return value != 0
        raise ExpressionError(tr("{node} is text, not true or false: compare it with ==", node=unparsed(node)))

    def _value(self, node: ast.expr) -> Value:
        self._depth += 1
        if self._depth > MAX_NESTING:
            raise _too_deep()
        value = self._meaning(node)
        self._depth -= 1
        return value

    def _meaning(self, node: ast.expr) -> Value:
        match node:
            case ast.Constant(value=int() as number) if abs(number) >= 10**MAX_DIGITS:
                raise ExpressionError(
                    tr(
                        "a number may have at most {most} digits, and {node} has more",
                        most=MAX_DIGITS,
                        node=unparsed(node),
                    )
                )
            case ast.Constant(value=int() | str() as constant):
                return constant
            case ast.Constant(value=float() as fraction):
                raise ExpressionError(
                    tr("{fraction} is not a whole number; multiply through instead", fraction=fraction)
                )
            case ast.Name(id="true" | "false" as flag):
                return flag == "true"
            case ast.Name() | ast.Subscript():
                return self._named(node)
            case ast.UnaryOp(op=ast.Not()):
                return not_(self.condition(node.operand))
            case ast.UnaryOp(op=ast.USub() | ast.UAdd()):
                return self.number(node.operand) * (-1 if isinstance(node.op, ast.USub) else 1)
            case ast.BoolOp():
                return (all_of if isinstance(node.op, ast.And) else any_of)([*map(self.condition, node.values)])
            case ast.BinOp() if type(node.op) in _ARITHMETIC:
                return self._arithmetic(node)
            case ast.BinOp(op=ast.Div() | ast.FloorDiv()):
                raise ExpressionError(
                    tr(
                        "{node} is not allowed: there are only whole numbers; multiply through instead",
                        node=unparsed(node),
                    )
                )
            case ast.Compare() if all(type(op) in _ORDERINGS | _EQUALITIES for op in node.ops):
                return self._comparison(node)
            case ast.Call(func=ast.Name(id="implies"), args=[premise, conclusion], keywords=[]):
                return implies(self.condition(premise), self.condition(conclusion))
            case ast.Call(func=ast.Name(id="min" | "max" as name), args=[_, _, *_], keywords=[]):
                return self._picked(least if name == "min" else most, [(self.number(each), each) for each in node.args])
            case ast.Call():
                raise ExpressionError(
                    tr(
                        "{node} is a call that expressions do not have; they have {calls}",
                        node=unparsed(node),
                        calls=translated(self.CALLS),
                    )
                )
        raise ExpressionError(
            tr(
                "{node} is not allowed; an expression has {grammar}",
                node=unparsed(node),
                grammar=translated(self.GRAMMAR),
            )
        )

    def _comparison(self, node: ast.Compare) -> Bool:
        sides = [(self._value(side), side) for side in (node.left, *node.comparators)]
        return all_of([self._compared(op, *pair) for op, pair in zip(node.ops, pairwise(sides), strict=True)])

    def _compared(self, op: ast.cmpop, left: tuple[Value, ast.expr], right: tuple[Value, ast.expr]) -> Bool:
        return compared(op, left, right)

    def _picked(self, pick: Callable[[Num, Num], Num], numbers: Sequence[tuple[Num, ast.expr]]) -> Num:
        return reduce(pick, (number for number, _ in numbers))

    def _arithmetic(self, node: ast.expr) -> Num:
        # A long sum is a deep tree to Python, but no nesting to a person.
        chain = []
        while isinstance(node, ast.BinOp) and type(node.op) in _ARITHMETIC:
            chain.append((_ARITHMETIC[type(node.op)], node.right))
            node = node.left
        result = self.number(node)
        for apply, operand in reversed(chain):
            result = apply(result, self.number(operand))
            if any(isinstance(end, int) and end.bit_length() > 500 for end in bounds(result)):
                raise ExpressionError(tr("the expression multiplies out to more than 150 digits"))
        return result

    @abstractmethod
    def _named(self, node: ast.expr) -> Value: ...


class _QuestionReading(Reading):
    def __init__(self, lookup: Lookup) -> None:
        super().__init__()
        self._lookup = lookup

    def _named(self, node: ast.expr) -> Value:
        whole, keys = node, []
        while isinstance(node, ast.Subscript):
            match node.slice:
                case ast.Constant(value=str() as key):
                    keys.append(key)
                case other:
                    raise ExpressionError(
                        tr(
                            'in {whole}, put the key in quotes: ["{other}"]',
                            whole=unparsed(whole),
                            other=unparsed(other),
                        )
                    )
            node = node.value
        if not isinstance(node, ast.Name):
            raise ExpressionError(tr("{whole} is not allowed: only a name can have keys", whole=unparsed(whole)))
        return self._lookup(node.id, keys[::-1])


def _as_number(value: Value, node: ast.expr) -> Num:
    if isinstance(value, bool | Condition):
        return if_(value, 1, 0)
    if isinstance(value, int | Number):
        return value
    raise ExpressionError(tr("{node} is text, not a number", node=unparsed(node)))


def _as_a_label_of(value: str | Word, other: str | Word) -> str | Word:
    if isinstance(value, str) and isinstance(other, Word) and value not in other.data:
        return JAPANESE_WORDS[value] if JAPANESE_WORDS.get(value) in other.data else value
    return value


def compared(op: ast.cmpop, left: tuple[Value, ast.expr], right: tuple[Value, ast.expr]) -> Bool:
    if type(op) in _EQUALITIES and isinstance(left[0], str | Word) and isinstance(right[0], str | Word):
        one, other = _as_a_label_of(left[0], right[0]), _as_a_label_of(right[0], left[0])
        for label, named in ((one, other), (other, one)):
            if isinstance(label, str) and isinstance(named, Word) and label not in named.data:
                raise ExpressionError(
                    tr(
                        "{label!r} is not a value that it can have; it is one of {labels}",
                        label=label,
                        labels=", ".join(named.data),
                    )
                )
        return _EQUALITIES[type(op)](one, other)  # type: ignore[no-any-return]
    return (_ORDERINGS | _EQUALITIES)[type(op)](_as_number(*left), _as_number(*right))  # type: ignore[no-any-return]


def as_typed_plainly(text: str) -> str:
    """Evens out case, width and line breaks, but not inside strings, which hold names."""
    if len(text) > MAX_CHARACTERS:
        raise ExpressionError(
            tr(
                "an expression may have {most:,} characters, and this has {count:,}",
                most=MAX_CHARACTERS,
                count=len(text),
            )
        )
    pieces = _around_strings(text)
    pieces[::2] = [unicodedata.normalize("NFKC", each).translate(_TYPOGRAPHY).lower() for each in pieces[::2]]
    if any("#" in each for each in pieces[::2]):
        raise ExpressionError(tr("cannot read {text!r}: # has no meaning in an expression", text=_short(text)))
    pieces[::2] = [re.sub(r"\s+", " ", each) for each in pieces[::2]]
    return "".join(pieces).strip()


def with_text(expression: str, placeholder: re.Pattern[str], text: str) -> str:
    """The text goes in as a string, or as a part of the string that the placeholder is in, and never as syntax."""

    def filled(piece: str, is_a_string: bool) -> str:
        quote = piece[0] if is_a_string else '"'
        escaped = re.sub(rf"[\\{quote}\0-\x1f“”＂]", lambda found: f"\\u{ord(found[0]):04x}", text)
        return placeholder.sub(lambda _: escaped if is_a_string else f'"{escaped}"', piece)

    return "".join(filled(piece, place % 2 == 1) for place, piece in enumerate(_around_strings(expression)))


def _around_strings(text: str) -> list[str]:
    """Every second piece is a string."""
    return _STRING.split(text.translate(_QUOTES) if '"' not in text else text)


def _syntax_advice(text: str, error: Exception) -> str:
    if "integer string conversion" in str(error):
        return tr("a number may have at most {most} digits", most=MAX_DIGITS)
    if text.count("(") > text.count(")") or text.count("[") > text.count("]"):
        return tr(
            "a bracket is not closed. In YAML's [...] and {{...}}, an expression with brackets or commas needs quotes"
        )
    if re.search(r"(?<![=<>!])=(?!=)", text):
        return tr("write == to compare")
    return tr("{error}. An expression has {grammar}", error=getattr(error, "msg", error), grammar=translated(_GRAMMAR))


def _too_deep() -> ExpressionError:
    return ExpressionError(tr("an expression may be nested {most} deep, and this is deeper", most=MAX_NESTING))


def unparsed(node: ast.expr) -> str:
    try:
        return _short(ast.unparse(node))
    except RecursionError:
        raise _too_deep() from None
    except ValueError:  # Python will not write out a very long number
        return "this"


def _short(text: str) -> str:
    return text if len(text) <= 200 else f"{text[:197]}..."
