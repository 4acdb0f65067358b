"""One expression of a file: checked on any board as it is loaded, and then worked out in plays."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Self

from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.values import read_text
from cardproof.models.kit.kinds import Kind
from cardproof.models.kit.vocabulary import Export
from cardproof.queries.revisions.written.expressions import NUMBER, TEXT, TRUTH, RuleReading, type_of
from cardproof.queries.revisions.written.mentions import Mentions
from cardproof.queries.revisions.written.names import AnyBoard, InPlay, Thing
from cardproof.solver.language import tr, translated
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.steps import OrderError
from cardproof.solver.terms.core import Value, bounds, cases
from cardproof.solver.terms.expressions import Expression, ExpressionError
from cardproof.solver.terms.sorts import COUNT, FLAG, INTEGER, Flag, OneOf, Range, Sort


class RevisionError(QuestionError):
    """A mistake in a revision file that shows only in a play. Its text has the file and the line."""


class RevisionOrderError(RevisionError, OrderError):
    """A revision makes rules or facts run in a circle: bad input to a question, and a finding of a check."""

    def __init__(self, problem: str, rules: Iterable[str] = ()) -> None:
        super().__init__(problem)
        self.rules = tuple(rules)


@dataclass(frozen=True, eq=False)
class Formula:
    """An expression that is no part of a rule, as a function of the play and an index. Each index is a variable."""

    expression: Expression
    exports: Mapping[str, Export]
    index: Sequence[Kind]
    place: str
    sort: Sort
    mentions: Mentions

    @classmethod
    def read(
        cls,
        value: object,
        exports: Mapping[str, Export],
        index: Sequence[Kind],
        place: str,
        sort: Sort | None = None,
        what: str = "",
    ) -> Self:
        """With no sort, it has that of its value."""
        any_board = AnyBoard()
        trial = RuleReading(exports, any_board, {str(kind): Thing(kind) for kind in index}, _no_usual)
        expression = checked(value, trial, sort, what) if sort else parsed(value)
        sort = sort or _sort_of(_tried(expression, trial))
        return cls(expression, exports, index, place, sort, any_board.mentions.with_numbers_of(expression.tree))

    def __call__(self, play: Play[Any], *index: object) -> Any:
        things = {str(kind): Thing(kind, item) for kind, item in zip(self.index, index, strict=True)}
        return value_in(RuleReading(self.exports, InPlay(play), things, _no_usual), self.expression, lambda: self.place)


def value_in(reading: RuleReading, expression: Expression, place: Callable[[], str]) -> Any:
    try:
        return reading.value(expression.tree)
    except RevisionError:
        raise  # another written rule, which this one reads, has named its own place
    except OrderError as error:
        raise RevisionOrderError(
            tr("{place}: in {expression}, {error}", place=place(), expression=shown(expression.text), error=error),
            error.rules,
        ) from None
    except (QuestionError, ExpressionError) as error:
        raise RevisionError(
            tr("{place}: in {expression}, {error}", place=place(), expression=shown(expression.text), error=error)
        ) from None
    except RecursionError:
        raise RevisionError(tr("{place}: it is nested too deep, with the rules that it reads", place=place())) from None


def parsed(value: object) -> Expression:
    if isinstance(value, Mapping | list):
        raise QuestionError(tr("YAML read this expression as {value}; put it in quotes", value=shown(value)))
    return Expression.parse("" if value is None else read_text(value))


def checked(value: object, trial: RuleReading, sort: Sort | None, what: str) -> Expression:
    """An expression whose value is of this sort on every board."""
    if isinstance(sort, OneOf) and value in sort.labels:
        value = repr(value)  # YAML takes the quotes off `value: "field"`
    elif sort == FLAG and isinstance(value, str):
        value = {"yes": "true", "no": "false"}.get(value.lower(), value)
    expression = parsed(value)
    text = shown(expression.text)
    result = _tried(expression, trial)
    wanted = TRUTH if isinstance(sort, Flag) else NUMBER if isinstance(sort, Range) else TEXT
    if type_of(result) != wanted:
        advice = {
            TRUTH: tr("compare it, as in 'x > 0'"),
            NUMBER: tr("write '1 if ... else 0'"),
            TEXT: tr("give {sort}", sort=sort),
        }[wanted]
        raise QuestionError(
            tr(
                "{what} is {wanted}, and {text} is {result}; {advice}",
                what=what,
                wanted=translated(wanted),
                text=text,
                result=translated(type_of(result)),
                advice=advice,
            )
        )
    if isinstance(sort, Range):
        low, high = bounds(result)
        if sort.low is not None and low < sort.low:
            raise QuestionError(
                tr(
                    "{what} is {sort}, and {text} could be less; write max({low}, ...)",
                    what=what,
                    sort=sort,
                    text=text,
                    low=sort.low,
                )
            )
        if sort.high is not None and high > sort.high:
            raise QuestionError(
                tr(
                    "{what} is {sort}, and {text} could be more; write min({high}, ...)",
                    what=what,
                    sort=sort,
                    text=text,
                    high=sort.high,
                )
            )
    elif isinstance(sort, OneOf) and (others := [label for label in cases(result) if label not in sort.labels]):
        raise QuestionError(
            tr("{what} is {sort}, and {text} could be {others!r}", what=what, sort=sort, text=text, others=others[0])
        )
    return expression


def _tried(expression: Expression, trial: RuleReading) -> Any:
    try:
        return trial.value(expression.tree)
    except (QuestionError, ExpressionError) as error:
        raise QuestionError(tr("in {expression}: {error}", expression=shown(expression.text), error=error)) from None


def _sort_of(value: Any) -> Sort:
    if type_of(value) == NUMBER:
        return COUNT if bounds(value)[0] >= 0 else INTEGER
    return FLAG if type_of(value) == TRUTH else OneOf(tuple(cases(value)))


def _no_usual() -> Value:
    raise QuestionError(tr("only a rule has a 'usual'; leave it out"))
