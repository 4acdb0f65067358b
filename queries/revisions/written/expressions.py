"""The expressions of revision files: those of questions, with variables, conditionals and generators."""

import ast
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from functools import partial
from itertools import pairwise
from operator import sub
from typing import Any

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import folded, nearest, suggestion
from cardproof.models.kit.vocabulary import Export
from cardproof.queries.revisions.written.names import AnyBoard, Key, Thing, World, a
from cardproof.queries.revisions.written.narrowing import Narrowing
from cardproof.solver.deadline import check_deadline
from cardproof.solver.language import tr, translatable, translated
from cardproof.solver.terms.core import Condition, Number, Value, Word, bounds, cases
from cardproof.solver.terms.expressions import ExpressionError, Reading, compared, unparsed
from cardproof.solver.terms.logic import Bool, Num, all_of, any_of, if_, implies, most, not_, total
from cardproof.solver.terms.sorts import FLAG, Range

MAX_LOOPS = 6
"""One inside another."""
MAX_ROUNDS = 200_000
"""Of all the loops of one rule, in one case."""

TRUTH, NUMBER, TEXT = translatable("true or false"), translatable("a number"), translatable("text")


def type_of(value: object) -> str:
    return TRUTH if isinstance(value, bool | Condition) else NUMBER if isinstance(value, int | Number) else TEXT


class RuleReading(Reading):
    """In a play, what is plainly known cuts the reading short, so a test can guard what follows it.

    On `AnyBoard` nothing is skipped, so every mistake shows, and a number's bounds hold in all plays.
    """

    CALLS = translatable(
        "implies(a, b), min(a, b, ...), max(a, b, ...), and any, all and sum of (... for x in RELATION)"
    )
    GRAMMAR = translatable(
        "whole numbers, strings, + - *, comparisons, in, and, or, not, 'x if c else y', implies, min, max, "
        "any, all, sum and name[a, b]"
    )

    def __init__(
        self, exports: Mapping[str, Export], world: World, variables: Mapping[str, Thing], usual: Callable[[], Value]
    ) -> None:
        super().__init__()
        self._usual = usual
        self._exports = exports
        self._world = world
        self._variables = dict(variables)
        self._is_trial = isinstance(world, AnyBoard)
        self._narrowing = Narrowing() if self._is_trial else None
        self._loops = self._rounds = 0

    def assuming(self, test: ast.expr, holds: bool = True) -> AbstractContextManager[None]:
        """In a trial, what is read meanwhile has the bounds that the test gives it."""
        return self._narrowing.assuming(test, holds, self._variables) if self._narrowing else nullcontext()

    def value(self, node: ast.expr) -> Any:
        value: Any = self._value(node)
        if isinstance(value, Thing):
            raise ExpressionError(
                tr("{node} is {kind}; use it as an index, or compare it", node=unparsed(node), kind=a(value.kind.name))
            )
        return value

    def _meaning(self, node: ast.expr) -> Any:
        value = self._form(node)
        if self._narrowing and type_of(value) == NUMBER:
            return self._narrowing.narrowed(node, value, self._variables)
        if type_of(value) == TRUTH and not isinstance(node, ast.Constant | ast.BoolOp | ast.UnaryOp):
            self._world.note_test(node, value)
        return value

    def _form(self, node: ast.expr) -> Any:
        match node:
            case ast.Name(id=name) if name in self._variables:
                return self._variables[name]
            case ast.Name(id="usual") if "usual" not in self._exports:
                return self._usual()
            case ast.BoolOp():
                return self._joined(isinstance(node.op, ast.And), map(self.condition, node.values))
            case ast.IfExp():
                return self._either(node)
            case ast.Compare(ops=[ast.In() | ast.NotIn() as op], comparators=[collection]):
                is_in = self._is_in(node.left, collection)
                return is_in if isinstance(op, ast.In) else not_(is_in)
            case ast.Call(func=ast.Name(id="implies"), args=[premise, conclusion], keywords=[]):
                holds = self.condition(premise)
                return True if self._skips(holds) else implies(holds, self.condition(conclusion))
            case ast.Call(
                func=ast.Name(id="any" | "all" | "sum" as name),
                args=[ast.GeneratorExp(elt=element, generators=loops) | ast.ListComp(elt=element, generators=loops)],
                keywords=[],
            ):
                return self._gathered(name, element, loops)
            case ast.Call(func=ast.Name(id=name)) if name in self._exports:
                raise ExpressionError(
                    tr("in {node}, write square brackets: {exports}", node=unparsed(node), exports=self._exports[name])
                )
        return super()._meaning(node)

    def _skips(self, condition: Bool) -> bool:
        return condition is False and not self._is_trial

    def _joined(self, needs_all: bool, conditions: Iterable[Bool]) -> Bool:
        return (all_of if needs_all else any_of)(list(conditions) if self._is_trial else conditions)

    def _either(self, node: ast.IfExp) -> Any:
        test = self.condition(node.test)
        if isinstance(test, bool) and not self._is_trial:
            return self.value(node.body if test else node.orelse)
        with self.assuming(node.test):
            then = self.value(node.body)
        with self.assuming(node.test, holds=False):
            otherwise = self.value(node.orelse)
        if type_of(then) != translated(type_of(otherwise)):
            raise ExpressionError(
                tr(
                    "in {node}, one branch is {then} and the other {otherwise}; match them",
                    node=unparsed(node),
                    then=translated(type_of(then)),
                    otherwise=type_of(otherwise),
                )
            )
        return if_(test, then, otherwise)

    def _compared(self, op: ast.cmpop, left: tuple[Any, ast.expr], right: tuple[Any, ast.expr]) -> Bool:
        if type_of(left[0]) == type_of(right[0]) == NUMBER:
            self._world.note_comparison(left[1], right[1], lambda: left[0] - right[0])
            if isinstance(op, ast.Eq | ast.NotEq):  # to pass a count on both sides is not yet to meet it
                self._world.note_comparison(right[1], left[1], lambda: 1 - most(left[0] - right[0], right[0] - left[0]))
        if not (isinstance(op, ast.Eq | ast.NotEq) and type_of(left[0]) == type_of(right[0]) == TEXT):
            return compared(op, left, right)
        one, other = (right[0], left[0]) if isinstance(right[0], Thing) else (left[0], right[0])
        if isinstance(one, Thing):
            same = self._is_same(one, other)
        else:
            # In a play, a label that is ruled out is missing from the word, and is no misspelling.
            same = compared(ast.Eq(), left, right) if self._is_trial else one == other
        return same if isinstance(op, ast.Eq) else not_(same)

    def _picked(self, pick: Callable[[Num, Num], Num], numbers: Sequence[tuple[Num, ast.expr]]) -> Num:
        for (one, left), (other, right) in pairwise(numbers):
            self._world.note_comparison(left, right, partial(sub, one, other), picks=True)
        return super()._picked(pick, numbers)

    def _is_same(self, thing: Thing, other: Thing | str | Word) -> Bool:
        if isinstance(other, Thing):
            if not thing.kind.may_overlap(other.kind):
                raise ExpressionError(
                    tr(
                        "{kind} is never {other}; compare like with like",
                        kind=a(thing.kind.name),
                        other=a(other.kind.name),
                    )
                )
            same = thing.item == other.item
        else:
            if isinstance(other, str) and isinstance(self._world, AnyBoard):
                other = self._world.spelling(thing.kind, other)
            label = folded(str(thing.kind.counts_as(thing.item)))
            same = any_of(holds for text, holds in cases(other).items() if folded(text) == label)
        return FLAG.fresh(0)[0] if self._is_trial else same

    def _is_in(self, element: ast.expr, collection: ast.expr) -> Bool:
        value = self._value(element)
        if isinstance(collection, ast.Tuple | ast.List | ast.Set):
            return any_of([self._compared(ast.Eq(), (value, element), (self._value(e), e)) for e in collection.elts])
        members = self._members(collection)
        return any_of(
            [self._compared(ast.Eq(), (value, element), (each, collection)) & each.is_member for each in members]
        )

    def _gathered(self, name: str, element: ast.expr, loops: Sequence[ast.comprehension]) -> Bool | Num:
        outer = self._variables
        self._loops += len(loops)
        if self._loops > MAX_LOOPS:
            raise ExpressionError(tr("at most {most} 'for' may be inside one another", most=MAX_LOOPS))
        rounds = self._each(loops, True)
        result: Bool | Num
        if name == "sum":
            result = total(if_(counts, self.number(element), 0) for counts in rounds)
        else:
            with_filter: Callable[[Bool, Bool], Bool] = implies if name == "all" else lambda a, b: a & b
            result = self._joined(name == "all", (with_filter(counts, self.condition(element)) for counts in rounds))
        self._variables = outer
        self._loops -= len(loops)
        return _over_any_number_of_rounds(result) if self._is_trial else result

    def _each(self, loops: Sequence[ast.comprehension], counts: Bool) -> Iterator[Bool]:
        """Binds the variables for each round in turn, and yields whether its filters hold."""
        if not loops:
            yield counts
            return
        loop, outer = loops[0], self._variables
        if not isinstance(loop.target, ast.Name) or loop.target.id in ("true", "false") or loop.is_async:
            raise ExpressionError(
                tr("'for' takes one variable's name, and {target} is not one", target=unparsed(loop.target))
            )
        for member in self._members(loop.iter):
            self._rounds += 1
            if self._rounds > MAX_ROUNDS:
                raise ExpressionError(
                    tr("its loops go round more than {most:,} times; nest fewer of them", most=MAX_ROUNDS)
                )
            check_deadline()
            self._variables = {**outer, loop.target.id: member}
            passes = counts & member.is_member & self._joined(True, map(self.condition, loop.ifs))
            if not self._skips(passes):
                with self.assuming(ast.BoolOp(ast.And(), loop.ifs)):
                    yield from self._each(loops[1:], passes)

    def _members(self, node: ast.expr) -> Iterable[Thing]:
        export, keys = self._indexed(node)
        if export.role not in ("relation", "choice"):
            relations = [name for name, each in self._exports.items() if each.role == "relation"]
            raise ExpressionError(
                tr(
                    "'in' takes a relation, and {export} is none; {advice}",
                    export=export.name,
                    advice=suggestion("", relations),
                )
            )
        _check_count(node, export, keys, len(export.kinds))
        return self._world.members(export, keys)

    def _named(self, node: ast.expr) -> Any:
        export, keys = self._indexed(node)
        export = next((each for each in export.forms if each.arity == len(keys) and each.role != "relation"), export)
        if export.role == "relation":
            raise ExpressionError(
                tr("{export} is a relation; write 'x in {export}' or 'sum(1 for x in {export})'", export=export)
            )
        if export.role == "choice" and len(keys) == len(export.kinds) and export.only_option:
            keys.append(export.only_option)
        _check_count(node, export, keys, export.arity)
        return self._world.value(export, keys)

    def _indexed(self, node: ast.expr) -> tuple[Export, list[Key]]:
        whole = node
        keys: list[ast.expr] = []
        while isinstance(node, ast.Subscript):
            keys[:0] = node.slice.elts if isinstance(node.slice, ast.Tuple) else [node.slice]
            node = node.value
        if not isinstance(node, ast.Name):
            raise ExpressionError(tr("{whole} is not allowed here: name a fact or a relation", whole=unparsed(whole)))
        if node.id not in self._exports:
            close = nearest(node.id, [*self._exports, *(name for name in self._variables if name != node.id)])
            advice = (
                tr("did you mean {close!r}?", close=close) if close else tr("'cardproof rules GAME' lists the names")
            )
            raise QuestionError(tr("unknown name {node!r}; {advice}", node=node.id, advice=advice))
        return self._exports[node.id], [self._key(key, whole) for key in keys]

    def _key(self, node: ast.expr, whole: ast.expr) -> Key:
        match node:
            case ast.Constant(value=str() as text):
                return text
            case ast.Name(id=name) if name in self._variables:
                return self._variables[name]
            case ast.Name(id=name):
                advice = suggestion(name, self._variables)
                raise ExpressionError(
                    tr(
                        "in {whole}, {name} is no variable (text needs quotes); {advice}",
                        whole=unparsed(whole),
                        name=name,
                        advice=advice,
                    )
                )
        raise ExpressionError(
            tr(
                "in {whole}, an index is a variable or a string, and {node} is not",
                whole=unparsed(whole),
                node=unparsed(node),
            )
        )


def _check_count(node: ast.expr, export: Export, keys: Sequence[Key], wanted: int) -> None:
    if len(keys) != wanted:
        form = str(export) if wanted > len(export.kinds) or export.role != "choice" else str(export).rpartition("[")[0]
        forms = tr(" or ").join([form, *map(str, export.namesakes)])
        raise ExpressionError(
            tr("{node} has the wrong number of indices; write {forms}", node=unparsed(node), forms=forms)
        )


def _over_any_number_of_rounds(one_round: Bool | Num) -> Bool | Num:
    if isinstance(one_round, bool | Condition):
        return FLAG.fresh(0)[0]
    low, high = bounds(one_round)
    return Range(0 if low >= 0 else None, 0 if high <= 0 else None).fresh(0)[0]
