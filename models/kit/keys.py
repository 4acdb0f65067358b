"""The one declaration of a value that a scenario states.

From a `Key` come the validated field and its JSON Schema, the given that rules read and its wording as a reason, its
name in questions and revision files, and, through `parts`, its place on a board, in a witness and in a scope.
"""

import re
from collections.abc import Callable, Collection, Iterable, Mapping
from dataclasses import KW_ONLY, dataclass, field
from string import Formatter
from typing import Any, TypeVar, TypeVarTuple

import pydantic

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.schema import Labels, Offers
from cardproof.models.kit.input.values import (
    ANY,
    SUCH_VALUE,
    is_word,
    read_amount,
    read_flag_or_any,
    read_member,
    read_name,
    read_words,
)
from cardproof.models.kit.kinds import Only, kinds_of
from cardproof.models.kit.output.catalogue import By, Catalogue, Message
from cardproof.models.kit.stated import amount_within
from cardproof.solver.language import translatable
from cardproof.solver.rules.facts import Given
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.sorts import FLAG, OneOf, Range, Sort

V = TypeVar("V")
Ix = TypeVarTuple("Ix")

_ALTERNATIVES = re.compile(r"\[([^\[\]]*\|[^\[\]]*)\]")


@dataclass(frozen=True, eq=False)
class Key(Given[V, *Ix]):
    """A given, with all that there is to say about it. `name` is what expressions call it.

    `means` describes it to editors and in `cardproof rules`. `reason` words a value for `because`: it may hold
    `{value}`, each index's name in braces, and alternatives, as in "{card} is face [down|up]". Those go in the order
    true, false; any other number, 0; or as the labels do.
    """

    sort: Sort
    says: Callable[..., Message] = field(init=False, repr=False)
    means: str
    reason: str
    _: KW_ONLY
    default: Plain | None = False
    """By default 0, false or the first label. With None it has no value unless the scenario gives one."""
    required: bool = False
    listed: bool = False
    """The scenario lists the members of its last index for which it is true, as a card lists its races."""
    repeats: bool = False
    """A list may name a member twice."""
    bare: bool = False
    """A witness writes a list of one as that one."""
    words: Mapping[str, "Key[Any, *tuple[Any, ...]] | None"] = field(default_factory=dict)
    """Words that stand for another flag, in place of a value or a member. One for None is the board's to read."""
    what: str = SUCH_VALUE
    """Names a label in the message "there is no ..."."""
    read: Callable[[object], Any] | None = None
    """Reads what was typed, where the sort's own reader will not do."""
    unknown: object = ANY
    """What a scope writes for it. For a listed key, the members that a scope leaves unknown."""

    def __post_init__(self) -> None:
        if self.listed and (self.sort != FLAG or not self.index):
            raise TypeError(f"{self.name} is listed, so it must be a flag with an index for its members")
        object.__setattr__(self, "says", self._wording())
        if self.required:
            object.__setattr__(self, "default", None)
        super().__post_init__()
        if self.default is not None:
            try:
                read_member(self.default, self.sort)
            except QuestionError:
                raise TypeError(f"{self.name} is {self.sort}, so its default cannot be {self.default!r}") from None

    def field(
        self,
        means: str = "",
        *,
        optional: bool = False,
        read: Callable[[object], Any] | None = None,
        offers: Iterable[str] | Callable[[], Iterable[str]] = (),
        among: Collection[str] = (),
        maybe: bool = False,
    ) -> Any:
        """The field of a scenario class that states it: `zone: str = starting_zone.field()`.

        `means` and `read` take the place of the key's own, and `offers` are words for an editor to offer. An
        `optional` field is None where it is left out. Several fields may share a listed key: a witness puts each
        member in the field that it is `among`, or else in the one with no `among`. A `maybe` field lists unknowns.
        """
        default: Any = None if optional else ... if self.required else () if self.listed else self.default
        info = pydantic.Field(default, description=means or self.means)
        reader = pydantic.PlainValidator(self._reader(read or self.read))
        info.metadata += [reader, Offers(offers or among or self.words), Stating(self, among, maybe)]
        return info

    def _reader(self, own: Callable[[object], Any] | None) -> Callable[[object], Any]:
        sort = self.sort
        if isinstance(sort, OneOf) and not own:
            return Labels((*sort.labels, *self.words, ANY), self.what)
        if self.listed:
            return own or (lambda value: tuple(self._word(each) or read_name(each) for each in read_words(value)))
        read = own or (self._read_number if isinstance(sort, Range) else read_flag_or_any)
        return lambda value: self._word(value) or read(value)

    def _word(self, value: object) -> str | None:
        return next((word for word in self.words if is_word(value, word)), None)

    def _read_number(self, value: object) -> int | Range:
        assert isinstance(self.sort, Range)
        return amount_within(read_amount(value, self.sort.low), self.sort)

    def _wording(self) -> Callable[..., Message]:
        names = ("value", *map(str, self.index))
        try:
            forms = self._forms()
            mentioned = {form: _fields_in(form) for form in forms.forms.values()}
            if not set().union(*mentioned.values()) <= set(names):
                raise ValueError
        except ValueError:
            raise TypeError(
                f"the reason of {self.name} may hold {{{'}, {'.join(names)}}}, and [a|b] with one text for each case"
            ) from None
        catalogue, kinds = Catalogue(**{self.name: forms}), kinds_of(self.index)

        def says(value: Plain | Sort, *index: object) -> Message:
            # Values whose sentence leaves out an index make one message, and so count as one reason.
            kept = mentioned[forms.form(value)]
            members = zip(names[1:], kinds, index, strict=True)
            arguments = {name: kind.worded(each) for name, kind, each in members if name in kept}
            return catalogue(self.name, value=value, **arguments)

        return says

    def _forms(self) -> By:
        """The reason as whole sentences, one for each case."""
        reason = self.reason.replace("{value}", "[true|false]") if self.sort == FLAG else self.reason
        if not _ALTERNATIVES.search(reason):
            return By("value", other=reason)
        if isinstance(self.sort, OneOf):
            cases = self.sort.labels
            forms = {"other": self.name + "".join(f"[{{{each}}}]" for each in self.index) + " is {value}"}
        else:
            cases, forms = ("yes", "no") if self.sort == FLAG else ("other", "none"), {}
        pieces = _ALTERNATIVES.split(reason)
        texts = [piece.split("|") if place % 2 else [piece] * len(cases) for place, piece in enumerate(pieces)]
        return By("value", **forms | {case: "".join(parts) for case, *parts in zip(cases, *texts, strict=True)})


@dataclass(frozen=True, eq=False)
class Stating:
    """Marks the field of a key."""

    key: Key[Any, *tuple[Any, ...]]
    among: Collection[str]
    maybe: bool


def _fields_in(template: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(template) if name is not None}


def where_stated(given: Given[Any, *tuple[Any, ...]]) -> Only | None:
    """A given with no default has no value where the scenario leaves it out."""
    if given.default is not None or (isinstance(given, Key) and given.required):
        return None
    return Only(translatable("the scenario gives it"), lambda board, *index: (given, index) in board.givens)
