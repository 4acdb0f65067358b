"""A rule in Python, as the expressions of a revision file.

Its source is partly evaluated: helpers are inlined, and what the game exports goes by its name. Some steps are guesses,
such as that a board's attribute is the relation of that name, so the result has to be held against the rule.
"""

import ast
import builtins
import inspect
import json
from collections import ChainMap
from collections.abc import Callable, Iterator, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from functools import reduce
from itertools import count as counter
from textwrap import dedent
from typing import Any, NamedTuple, TypeAlias

from cardproof.models.kit.vocabulary import Export
from cardproof.solver.rules.rulebook import SILENT, Rule, always, when
from cardproof.solver.terms.logic import all_of, any_of, count, if_, implies, least, most, not_, total

MAX_INLINED = 8
"""Helpers that call one another."""

_PLAY, _BOARD = object(), object()
_GATHERED = {all_of: "all", any_of: "any", total: "sum", count: "sum", all: "all", any: "any", sum: "sum"}
_CALLED = {implies: "implies", least: "min", most: "max", min: "min", max: "max"}
_OPPOSITES = {ast.In: ast.NotIn, ast.NotIn: ast.In, ast.Eq: ast.NotEq, ast.NotEq: ast.Eq}

Names: TypeAlias = ChainMap[str, Any]
"""What each name stands for: an expression, or an object of Python's."""


class UntranslatableError(Exception):
    pass


class Source(NamedTuple):
    text: str
    tree: ast.FunctionDef


class _Ruled(NamedTuple):
    applies: Any
    value: Any


@dataclass(frozen=True)
class _Options:
    """The `values()` or `items()` of a choice."""

    choice: ast.expr
    with_names: bool


@dataclass(frozen=True, eq=False)
class _Inner:
    """A function that is defined within a rule."""

    tree: ast.FunctionDef
    names: Names


def translated(rule: Rule, variables: Sequence[str], exports: Mapping[str, Export]) -> tuple[str, str]:
    """Where it applies, and what it gives."""
    ruled = _Translator(exports, variables).inlined(rule.whole_body, _PLAY, *map(ast.Name, variables))
    if not isinstance(ruled := _as_ruled(ruled), _Ruled):
        raise UntranslatableError
    applies, gives = (ast.unparse(_FewerBrackets().visit(deepcopy(_lifted(each)))) for each in ruled)
    return applies, gives


def source_of(body: Callable[..., Any]) -> Source | None:
    """None if it is no plain function, or its file is not to be had."""
    try:
        tree = ast.parse(text := dedent(inspect.getsource(body))).body[0]
    except (OSError, TypeError, SyntaxError):
        return None
    return Source(text, tree) if isinstance(tree, ast.FunctionDef) else None


class _Translator:
    def __init__(self, exports: Mapping[str, Export], variables: Sequence[str]) -> None:
        forms = [each for export in exports.values() for each in export.forms]
        self._exports = {id(origin): each for each in reversed(forms) for origin in (each.subject, each.origin)}
        self._relations = {each.attribute: each for each in reversed(forms) if each.attribute}
        self._taken = [*exports, *variables]
        self._depth = 0

    def inlined(self, function: Any, *arguments: Any, **named: Any) -> Any:
        if isinstance(function, _Inner):
            own = dict(zip((each.arg for each in function.tree.args.args), arguments, strict=False))
            return self._block(function.tree.body, function.names.new_child(own))
        if self._depth == MAX_INLINED or not inspect.isfunction(function) or not (source := source_of(function)):
            raise UntranslatableError
        try:
            bound = inspect.signature(function).bind(*arguments, **named)
        except TypeError:
            raise UntranslatableError from None
        bound.apply_defaults()
        outer = inspect.getclosurevars(function).nonlocals
        self._depth += 1
        result = self._block(
            source.tree.body, ChainMap(bound.arguments, dict(outer), function.__globals__, vars(builtins))
        )
        self._depth -= 1
        return result

    def _block(self, statements: Sequence[ast.stmt], names: Names) -> Any:
        match statements:
            case [ast.Return(value=ast.expr() as value), *_]:
                return self._value(value, names)
            case [ast.Expr(value=ast.Constant()), *rest]:
                return self._block(rest, names)
            case [ast.Assign(targets=[target], value=value), *rest] | [
                ast.AnnAssign(target=target, value=ast.expr() as value),
                *rest,
            ]:
                return self._block(rest, names.new_child(_bound(target, self._value(value, names))))
            case [ast.FunctionDef() as inner, *rest]:
                return self._block(rest, names.new_child({inner.name: _Inner(inner, names)}))
            case [ast.If(test=test, body=body, orelse=orelse), *rest]:
                holds = self._value(test, names)
                return _either(
                    holds, lambda: self._block([*body, *rest], names), lambda: self._block(orelse + rest, names)
                )
        raise UntranslatableError

    def _value(self, node: ast.expr, names: Names) -> Any:
        def value(part: ast.expr) -> Any:
            return self._value(part, names)

        match node:
            case ast.Constant():
                return node.value
            case ast.Name() if node.id in names:
                return names[node.id]
            case ast.Tuple() | ast.List():
                return tuple(map(value, node.elts))
            case ast.Attribute():
                return self._attribute(value(node.value), node.attr)
            case ast.Dict() if None not in node.keys:
                return {value(key): value(each) for key, each in zip(filter(None, node.keys), node.values, strict=True)}
            case ast.Subscript():
                whole, key = value(node.value), value(node.slice)
                if isinstance(whole, dict) and whole and isinstance(key, ast.expr):
                    return _looked_up(key, list(whole.items()))
                is_known = isinstance(whole, dict) and isinstance(key, str) and key in whole
                return whole[key] if is_known else _indexed(_lifted(whole), [key])
            case ast.BoolOp():
                return _joined(isinstance(node.op, ast.And), map(value, node.values))
            case ast.BinOp(op=ast.BitAnd() | ast.BitOr()):
                return _joined(isinstance(node.op, ast.BitAnd), map(value, (node.left, node.right)))
            case ast.BinOp(op=ast.Add() | ast.Sub() | ast.Mult()):
                return ast.BinOp(_lifted(value(node.left)), node.op, _lifted(value(node.right)))
            case ast.UnaryOp(op=ast.Not()):
                return _negated(value(node.operand))
            case ast.UnaryOp(op=ast.USub()):
                return ast.UnaryOp(node.op, _lifted(value(node.operand)))
            case ast.Compare(ops=[ast.Is() | ast.IsNot() as op], comparators=[ast.Constant(value=bool() as plain)]):
                # Such a test only spares work where the value is known, and here it is known only if it is a constant.
                return (value(node.left) is plain) == isinstance(op, ast.Is)
            case ast.Compare(ops=[op], comparators=[right]) if not isinstance(op, ast.Is | ast.IsNot):
                return _compared(value(node.left), op, value(right))
            case ast.IfExp():
                return _either(value(node.test), lambda: value(node.body), lambda: value(node.orelse))
            case ast.NamedExpr():
                names[node.target.id] = value(node.value)
                return names[node.target.id]
            case ast.GeneratorExp(generators=[ast.comprehension(ifs=[]) as loop]) if (
                type(listed := value(loop.iter)) is tuple
            ):
                return tuple(self._value(node.elt, names.new_child(_bound(loop.target, each))) for each in listed)
            case ast.GeneratorExp() | ast.ListComp():
                return self._generator(node.elt, node.generators, names)
            case ast.Call(func=ast.Attribute(attr="values" | "items" as method) as func, args=[]):
                return _Options(_lifted(value(func.value)), method == "items")
            case ast.Call(func=ast.Attribute(attr="get") as func, args=[key, ast.Tuple(elts=[])]):
                return _indexed(_lifted(value(func.value)), [value(key)])
            case ast.Call(func=ast.Name(id="isinstance"), args=[number, ast.Name(id="int")]):
                return isinstance(value(number), int)  # likewise
            case ast.Call(keywords=[]):
                return self._call(value(node.func), [*map(value, node.args)])
            case ast.Call():
                named = {str(each.arg): value(each.value) for each in node.keywords}
                return self.inlined(value(node.func), *map(value, node.args), **named)
        raise UntranslatableError

    def _attribute(self, owner: Any, name: str) -> Any:
        if owner is _PLAY and name == "board":
            return _BOARD
        if owner is _BOARD and name in self._relations:
            return ast.Name(self._relations[name].name)
        if inspect.ismodule(owner):
            return getattr(owner, name)
        raise UntranslatableError

    def _call(self, function: Any, arguments: Sequence[Any]) -> Any:
        export = self._exports.get(id(function)) if function is not None else None
        match arguments:
            case [first, *index] if export and first is _PLAY and len(index) == len(export.kinds):
                return _indexed(ast.Name(export.name), index)
            case [first, *index, last] if export and first is _PLAY and export.role == "relation":
                return _compared(last, ast.In(), _indexed(ast.Name(export.name), index))
            case [value] if function is always:
                return _Ruled(True, value)
            case [applies, value] if function is when:
                return _Ruled(applies, value)
            case [test, then, otherwise] if function is if_:
                return _either(test, lambda: then, lambda: otherwise)
            case [value] if function is not_:
                return _negated(value)
            case [value] if function in _GATHERED:
                return self._gathered(_GATHERED[function], value)
            case [_, _, *_] if function in _CALLED:
                return ast.Call(ast.Name(_CALLED[function]), [*map(_lifted, arguments)], [])
        return self.inlined(function, *arguments)

    def _gathered(self, name: str, items: Any) -> Any:
        if isinstance(items, tuple) and name != "sum":
            return _joined(name == "all", iter(items))
        if isinstance(items, tuple) and items:
            return reduce(lambda left, right: ast.BinOp(left, ast.Add(), right), map(_lifted, items))
        if isinstance(items, _Options) and not items.with_names:
            each = ast.Name(self._fresh("option"))
            items = ast.GeneratorExp(_indexed(items.choice, [each]), [ast.comprehension(each, items.choice, [], 0)])
        if not isinstance(items, ast.GeneratorExp):
            raise UntranslatableError
        return ast.Call(ast.Name(name), [items], [])

    def _generator(self, element: ast.expr, loops: Sequence[ast.comprehension], names: Names) -> ast.GeneratorExp:
        written: list[ast.comprehension] = []
        outer = [*self._taken]
        for loop in loops:
            items = self._value(loop.iter, names)
            member: Any
            if isinstance(items, ast.GeneratorExp):  # its loops become this one's
                written += (ast.comprehension(each.target, each.iter, [*each.ifs], 0) for each in items.generators)
                self._taken += (ast.unparse(each.target) for each in items.generators)
                member = items.elt
            else:
                target = loop.target.elts[0] if isinstance(loop.target, ast.Tuple) else loop.target
                member = ast.Name(self._fresh(ast.unparse(target)))
                self._taken.append(member.id)
                written.append(ast.comprehension(member, _lifted(getattr(items, "choice", items)), [], 0))
            if isinstance(items, _Options):
                chosen = _indexed(items.choice, [member])
                member = (member, chosen) if items.with_names else chosen
            names = names.new_child(_bound(loop.target, member))
            written[-1].ifs += [_lifted(test) for each in loop.ifs if (test := self._value(each, names)) is not True]
        generator = ast.GeneratorExp(_lifted(self._value(element, names)), written)
        self._taken = outer
        return generator

    def _fresh(self, name: str) -> str:
        return next(each for n in counter(1) if (each := f"{name}{n if n > 1 else ''}") not in self._taken)


class _FewerBrackets(ast.NodeTransformer):
    """`unparse` brackets a name nowhere, so a part that needs no brackets is made one."""

    def visit_GeneratorExp(self, node: ast.GeneratorExp) -> ast.expr:
        return ast.Name(ast.unparse(self.generic_visit(node))[1:-1])

    def visit_BoolOp(self, node: ast.BoolOp) -> ast.expr:
        parts = map(self.visit, node.values)
        return ast.BoolOp(
            node.op, [it if isinstance(it, ast.BoolOp | ast.IfExp) else ast.Name(ast.unparse(it)) for it in parts]
        )


def _bound(target: ast.expr, value: Any) -> dict[str, Any]:
    if isinstance(target, ast.Name):
        return {target.id: value}
    if isinstance(target, ast.Tuple) and isinstance(value, tuple) and len(value) == len(target.elts):
        return {
            name: it for each, part in zip(target.elts, value, strict=True) for name, it in _bound(each, part).items()
        }
    raise UntranslatableError


def _lifted(value: Any) -> ast.expr:
    """A constant becomes a name that is spelt as a file has it."""
    if isinstance(value, int | str):
        return ast.Name(json.dumps(value, ensure_ascii=False))
    if type(value) is tuple:
        return ast.Tuple([*map(_lifted, value)])
    if not isinstance(value, ast.expr):
        raise UntranslatableError
    return value


def _indexed(whole: ast.expr, index: Sequence[Any]) -> ast.expr:
    if not all(isinstance(each, str | ast.Name) for each in index):
        raise UntranslatableError
    return ast.Subscript(whole, _lifted(tuple(index) if index[1:] else index[0])) if index else whole


def _looked_up(key: ast.expr, entries: Sequence[tuple[Any, Any]]) -> Any:
    (label, value), *rest = entries
    return _either(_compared(key, ast.Eq(), label), lambda: value, lambda: _looked_up(key, rest)) if rest else value


def _compared(left: Any, op: ast.cmpop, right: Any) -> Any:
    if isinstance(left, str) and isinstance(op, ast.Eq | ast.NotEq) and isinstance(right, str):
        return (left == right) == isinstance(op, ast.Eq)
    if isinstance(left, str) and isinstance(op, ast.In | ast.NotIn) and isinstance(right, tuple):
        return (left in right) == isinstance(op, ast.In)
    return ast.Compare(_lifted(left), [op], [_lifted(right)])


def _negated(value: Any) -> Any:
    match value:
        case bool():
            return not value
        case ast.UnaryOp(op=ast.Not()):
            return value.operand
        case ast.Compare(ops=[op]) if type(op) in _OPPOSITES:
            return ast.Compare(value.left, [_OPPOSITES[type(op)]()], value.comparators)
    return ast.UnaryOp(ast.Not(), _lifted(value))


def _joined(needs_all: bool, values: Iterator[Any]) -> Any:
    op, parts = ast.And() if needs_all else ast.Or(), []
    for each in values:
        if each is (not needs_all):
            return each
        if each is not needs_all:
            parts += each.values if isinstance(each, ast.BoolOp) and type(each.op) is type(op) else [_lifted(each)]
    return ast.BoolOp(op, parts) if parts[1:] else parts[0] if parts else needs_all


def _as_ruled(value: Any) -> Any:
    return _Ruled(False, False) if value is SILENT else value


def _either(test: Any, then: Callable[[], Any], otherwise: Callable[[], Any]) -> Any:
    if isinstance(test, bool):
        return (then if test else otherwise)()
    one, other = _as_ruled(then()), _as_ruled(otherwise())
    if isinstance(one, _Ruled) and isinstance(other, _Ruled):
        applies = _either(test, lambda: one.applies, lambda: other.applies)
        if one.applies is False or other.applies is False:
            return _Ruled(applies, (other if one.applies is False else one).value)
        return _Ruled(applies, _either(test, lambda: one.value, lambda: other.value))
    if ast.dump(_lifted(one)) == ast.dump(_lifted(other)):
        return one
    if isinstance(one, bool):
        return _joined(not one, iter((test if one else _negated(test), other)))
    if isinstance(other, bool):
        return _joined(not other, iter((_negated(test) if other else test, one)))
    return ast.IfExp(_lifted(test), _lifted(one), _lifted(other))
