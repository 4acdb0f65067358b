"""Holds what a board states to the sorts of its givens, since no rule expects a value outside them."""

from collections.abc import Collection, Mapping
from typing import Any, TypeVar, cast

from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.names import folded
from cardproof.models.kit.input.values import ANY, SUCH_VALUE, is_word, read_amount, read_flag, read_one_of
from cardproof.solver.language import tr
from cardproof.solver.rules.facts import Board, GivenKey, spelt
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.sorts import Flag, OneOf, Range, Sort

B = TypeVar("B", bound=Board)


class _Restated:
    """A board with other givens. A plug-in's own may be frozen."""

    def __init__(self, board: Board, givens: Mapping[GivenKey, Plain | Sort]) -> None:
        self._board = board
        self.givens = givens

    def __getattr__(self, name: str) -> Any:
        value = vars(self)[name] = getattr(self._board, name)
        return value


def within_sorts(board: B, keys: Collection[str]) -> B:
    """The board, with `any` as an unknown and each value in its sort's spelling. `keys` are the scenario's.

    The givens in its `beyond_their_sorts` are let be, since the board answers for them.
    """
    mended: dict[GivenKey, Plain | Sort] = {}
    exempt = getattr(board, "beyond_their_sorts", ())
    for (given, index), value in board.givens.items():
        if given.sort is None or value is given.sort or (exempt and (given, index) in exempt):
            continue
        try:
            proper = _read(given.default if value is None else value, given.sort)
        except QuestionError as error:
            if given.name in keys and not index:
                raise QuestionError(error.problem, (given.name,)) from None
            raise QuestionError(f"{spelt(given.name, index)}: {error.problem}") from None
        if proper != value:
            mended[given, index] = proper
    return restated(board, {**board.givens, **mended}) if mended else board


def restated(board: B, givens: Mapping[GivenKey, Plain | Sort]) -> B:
    return cast(B, _Restated(board, givens))


def _read(value: object, sort: Sort) -> Plain | Sort:
    if isinstance(sort, OneOf):
        return _label(value, sort)
    if is_word(value, ANY):
        return sort
    if isinstance(sort, Range):
        return amount_within(value, sort)
    if isinstance(value, Flag):
        return value
    return bool(value) if value in (0, 1) else read_flag(value)


def _label(value: object, sort: OneOf) -> str | OneOf:
    if isinstance(value, OneOf):
        return OneOf(tuple(read_one_of(label, sort.labels, SUCH_VALUE) for label in value.labels))
    # `FlagOrAny` and `Count` have read `any` as an unknown of their own sort.
    if value in (Flag(), Range()) or (is_word(value, ANY) and ANY not in map(folded, sort.labels)):
        return sort
    return read_one_of(value, sort.labels, SUCH_VALUE)


def amount_within(value: object, sort: Range) -> int | Range:
    """An open end of a range stops where the sort does, and so does `any`, which `Count` reads as 0 or more."""
    amount = value if isinstance(value, int | Range) else read_amount(value, None)
    if isinstance(amount, int):
        if _is_outside(amount, sort) or amount % sort.step:
            raise QuestionError(tr("this must be {sort}, and it is {amount}", sort=sort, amount=shown(amount)))
        return amount
    low = sort.low if amount.low is None or (amount == Range() and _is_outside(0, sort)) else amount.low
    high = sort.high if amount.high is None else amount.high
    if any(end is not None and _is_outside(end, sort) for end in (low, high)):
        raise QuestionError(tr("this must be {sort}, and it is {amount}", sort=sort, amount=amount))
    return Range(low, high, step=max(amount.step, sort.step))


def _is_outside(number: int, sort: Range) -> bool:
    return (sort.low is not None and number < sort.low) or (sort.high is not None and number > sort.high)
