"""The value of one decision: as people type it, as its options have it, and as an answer prints it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any, Literal, get_args

from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.values import read_entries, read_flag, read_member, read_one_of, read_whole
from cardproof.models.kit.kinds import Kind
from cardproof.solver.language import noun, tr, translatable
from cardproof.solver.rules.facts import Decision
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.sorts import COUNT, FLAG, Flag, OneOf, Range, Sort

_Shape = Literal["each", "flag", "label", "value", "one", "set", "order", "shares"]


@dataclass(frozen=True)
class Form:
    """A choice has one value for each of its `options`, and a question gives those in one of these shapes:

    each     a mapping of each option to its value, which is of the sort `of`
    flag     true or false, for its only option
    label    one of the labels `of`, for its only option; null is the first
    value    a value of the sort `of`, for its only option
    one      the option that is true, or null; a list, where rules allow several
    set      a list of the options that are true
    order    a list of them all, for their places from 0
    shares   a mapping of each option to its number, without those of 0
    """

    shape: _Shape
    options: Kind
    of: Sort | None = None
    """The sort of each value, where the shape does not settle it."""

    def __post_init__(self) -> None:
        if self.shape not in get_args(_Shape):
            raise TypeError(f"there is no shape {self.shape!r}; choose from {', '.join(get_args(_Shape))}")
        needed = {"label": OneOf, "order": Range, "shares": Range}.get(self.shape, Flag)
        if not (self.of if self.shape in ("each", "value") else isinstance(self.sort, needed)):
            raise TypeError(f"give the shape {self.shape!r} a sort that suits it, as `of`")

    @property
    def sort(self) -> Sort:
        return self.of or (COUNT if self.shape in ("order", "shares") else FLAG)

    def read(self, typed: object, names: Collection[str], what: str) -> Any:
        """`what` is an error's word for one of the names. Of "each" it reads only those: see `read_options`."""
        if self.shape == "each":
            return [name for name, _ in read_entries(typed, names, what)]
        if self.shape == "flag":
            return read_flag(typed)
        if self.shape == "value":
            return {self.options.labels[0]: read_member(typed, self.sort)}
        if self.shape == "label":
            return None if typed is None else read_one_of(typed, names, what)
        if self.shape == "shares":
            return _read_shares(typed, names, what)
        if (self.shape == "set" and not typed) or (self.shape == "one" and typed is None):
            return []
        listed = _read_names(typed, names, what)
        if self.shape == "one" and len(set(listed)) < len(listed):
            raise QuestionError(
                tr("the same {what} is listed twice; name one, or write null to decline", what=noun(what))
            )
        return listed

    def labels_of(self, decision: Decision) -> tuple[str, ...]:
        """None, unless a question names a label in place of an option."""
        sort = decision.sort_of(decision.options[0]) if self.shape == "label" else None
        return sort.labels if isinstance(sort, OneOf) else ()

    def by_option(self, value: Any, decision: Decision) -> Mapping[str, Plain]:
        """What `read` gave, as the decision has it. The options that are left out are 0 or false."""
        if self.shape in ("flag", "label"):
            return {decision.options[0]: self.labels_of(decision)[0] if value is None else value}
        if self.shape == "order":
            return {name: place for place, name in enumerate(value)}
        return value if isinstance(value, Mapping) else dict.fromkeys(value, True)

    def written(self, options: Mapping[str, Any], decision: Decision) -> Any:
        picked = {name: value for name, value in options.items() if value}
        match self.shape:
            case "each":
                return dict(options)
            case "flag":
                return bool(picked)
            case "value":
                return options[decision.options[0]]
            case "label":
                label = options[decision.options[0]]
                return None if label == self.labels_of(decision)[0] else label
            case "one" if len(picked) < 2:
                return next(iter(picked), None)
            case "order":
                return sorted(options, key=options.__getitem__)
        return picked if self.shape == "shares" else list(picked)


def read_options(typed: object, decision: Decision) -> dict[str, Plain]:
    sorts = {option: decision.sort_of(option) for option in decision.options}
    options: dict[str, Plain] = {option: sort.labels[0] for option, sort in sorts.items() if isinstance(sort, OneOf)}
    for option, item in read_entries(typed, sorts, translatable("option")):
        with at(option):
            options[option] = read_member(item, sorts[option])
    return options


def names_in(value: Any) -> list[str]:
    """The options or labels that a value names."""
    return [value] if isinstance(value, str) else [] if isinstance(value, bool) else list(value or ())


def _read_names(typed: object, names: Collection[str], what: str) -> list[str]:
    if not isinstance(typed, list | tuple):
        return [read_one_of(typed, names, what)]
    listed = []
    for place, each in enumerate(typed):
        with at(place):
            listed.append(read_one_of(each, names, what))
    return listed


def _read_shares(typed: object, names: Collection[str], what: str) -> dict[str, int]:
    if typed is None:
        raise QuestionError(tr("give the amounts, or {{}} for none; to leave it open, leave this entry out"))
    shares = {}
    for name, amount in read_entries(typed, names, what):
        with at(name):
            if amount is None:
                raise QuestionError(tr("give its number, or leave this {what} out for none", what=noun(what)))
            shares[name] = read_whole(amount, 0)
    return {name: share for name, share in shares.items() if share}
