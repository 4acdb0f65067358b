"""A question's `choices`: read into pins, and written back from a play. Each decision stands at its `path`."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from operator import getitem
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from cardproof.models.kit.input.errors import at
from cardproof.models.kit.input.forms import Form, names_in, read_options
from cardproof.models.kit.input.schema import read_keys
from cardproof.models.kit.input.values import SUCH_VALUE, read_entries, read_list
from cardproof.models.kit.kinds import Kind
from cardproof.models.kit.output.catalogue import Catalogue, Message
from cardproof.models.kit.output.messages import MISFITS, say
from cardproof.models.kit.output.plain import options_told, taken
from cardproof.models.kit.picks import form_of
from cardproof.solver.ground.setting import Pin, contradiction, pin
from cardproof.solver.language import noun, tr, translatable
from cardproof.solver.rules.facts import Board, Choice, Decision, Index, spelt
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.terms.core import Bool
from cardproof.solver.terms.logic import all_of

B = TypeVar("B", bound=Board)

MOST_IN_TURN = 100


class GivenChoices(NamedTuple):
    pins: Sequence[Pin]
    warnings: Sequence[str] = ()


@dataclass(frozen=True)
class Made:
    """One value under `choices`, in its form, with the decisions at its place. The scenario may have none there.

    `index` has a member of each of its entry's `per`, and then its place from 0 if the entry is `in_turn`.
    """

    index: Index
    value: Any
    says: Message
    decisions: Sequence[Decision]


@dataclass(frozen=True, eq=False)
class Entry(Generic[B]):
    """One key under `choices`, for the decisions whose paths begin with it.

    A subclass says what is particular to its game, in `pins`, `pin`, `printed` and `counted`. For a value of a shape of
    its own, it has `read` and `write`.
    """

    key: str
    choice: Choice[Any, *tuple[Any, ...]]
    _: KW_ONLY
    per: Sequence[Kind] = ()
    """What a question may name at each level, beyond the decisions that there are: that is illegal, and no error."""
    among: Kind | None = None
    """The same for the options; by default, the kind that the choice declares."""
    words: Catalogue = field(default_factory=Catalogue)
    """Its own wording: `given`, of `{value}` and each of `per`, and `share`, of `{number}` and `{option}`. What follows
    "but" goes by the ids of `MISFITS`, or by others that a subclass passes to `misfit`."""
    in_turn: bool = False
    """Its value is a list, with an item for each decision. Its words have `{number}`, and `extra` has `{count}`."""
    what: str = ""
    """What the rules lack, if they do not offer the choice."""

    NEVER_BLANK: ClassVar[bool] = False

    @property
    def form(self) -> Form:
        return form_of(self.choice)

    @property
    def _options(self) -> Kind:
        return self.among or self.form.options

    def read(self, board: B, typed: object) -> Iterable[Pin]:
        return self._read(board, typed, (self.key,), (), [each for each in board.decisions if each.path[0] == self.key])

    def read_value(self, board: B, typed: object, decisions: Sequence[Decision]) -> Any:
        if decisions and self.form.shape == "each":
            return read_options(typed, decisions[0])
        if decisions and not self.among and (labels := self.form.labels_of(decisions[0])):
            return self.form.read(typed, labels, SUCH_VALUE)
        return self.form.read(typed, _Names(self._options, board), self._options.noun)

    def pins(self, board: B, made: Made) -> Iterator[Pin]:
        """What a value comes to: a pin on each of its decisions, unless it cannot fit them."""
        names, decisions = names_in(made.value), made.decisions
        options = {name for each in decisions for name in self.form.labels_of(each) or each.options}
        strangers = [name for name in names if name not in options]
        if strangers and (decisions or "unoffered" not in self.words.templates):
            yield self.misfit(made, "strangers", strangers=strangers)
        elif not decisions and made.value:
            yield self.misfit(made, "unoffered")
        else:
            yield from (self.pin(made, each) for each in decisions)

    def pin(self, made: Made, decision: Decision) -> Pin:
        return pin(made.says, (decision.choice, decision.index), self.form.by_option(made.value, decision), False)

    def misfit(self, made: Made, id: str, /, **arguments: Any) -> Pin:
        """A value that the scenario rules out, for the reason that its `words` have under this id."""
        arguments |= self._places(made.index)
        why = (self.words if id in self.words.templates else MISFITS)(id, **arguments)
        return contradiction(say("misfit", choice=made.says, why=why))

    def assumed(self, board: B) -> Iterable[Pin]:
        """What the scenario itself implies, whether or not the key is given."""
        return ()

    def write(self, play: Play[B], decisions: Sequence[Decision], fully: bool) -> Iterator[tuple[Sequence[str], Any]]:
        """Each path and its value. With `fully`, those too that are no news."""
        ranks = [{name: rank for rank, name in enumerate(kind.names(play.board))} for kind in self.per]
        in_order = sorted(decisions, key=lambda each: [*map(getitem, ranks, each.path[1:])])
        by_path = defaultdict(list)
        for each in in_order:
            if (options := self.printed(play, each, fully)) is not None:
                by_path[each.path].append(self.form.written(options, each))
        return ((path, values if self.in_turn else values[-1]) for path, values in by_path.items())

    def printed(self, play: Play[B], decision: Decision, fully: bool) -> Mapping[str, Any] | None:
        """Its options as an answer shows them, or None to leave it out."""
        return self.counted(play, decision)

    def counted(self, play: Play[B], decision: Decision) -> Mapping[str, Any]:
        """Its options as they count. Plays that differ only in what does not count are listed as one."""
        return play.choices[decision.choice, decision.index]

    def _read(self, board: B, typed: object, path: Index, index: Index, here: Sequence[Decision]) -> Iterator[Pin]:
        depth = len(path)
        kind = self.per[depth - 1] if depth <= len(self.per) else None
        if kind or (here and len(here[0].path) > depth):
            below = _by_path(here, depth)
            names, what = (_Names(kind, board), kind.noun) if kind else (below, translatable("decision"))
            for name, inner in read_entries(typed, names, what):
                deeper = (*index, kind.named(board, name)) if kind else index
                with at(name):
                    yield from self._read(board, inner, (*path, name), deeper, below.get(name, ()))
        elif self.in_turn:
            for place, item in enumerate(read_list(typed, MOST_IN_TURN)):
                with at(place):
                    made = self._made(board, item, path, (*index, place), here[place : place + 1])
                    is_extra = place >= len(here)
                    yield from [self.misfit(made, "extra", count=len(here))] if is_extra else self._checked(board, made)
        else:
            yield from self._checked(board, self._made(board, typed, path, index, here))

    def _checked(self, board: B, made: Made) -> Iterable[Pin]:
        names = names_in(made.value)
        return [self.misfit(made, "twice")] if len(set(names)) < len(names) else self.pins(board, made)

    def _made(self, board: B, typed: object, path: Index, index: Index, decisions: Sequence[Decision]) -> Made:
        value = self.read_value(board, typed, decisions)
        return Made(index, value, self._says(value, path, index), decisions)

    def _says(self, value: Any, path: Index, index: Index) -> Message:
        if "given" not in self.words.templates:
            told = options_told(value if isinstance(value, Mapping) else dict.fromkeys(names_in(value), True))
            told = say("flag", value=value) if isinstance(value, bool) else told
            keys = (*path[1:], index[-1] + 1) if self.in_turn else path[1:]
            return say("given_decision", decision=spelt(path[0], keys), options=told)
        if self.form.shape == "shares":
            worded = self._options.worded
            value = [self.words("share", number=number, option=worded(name)) for name, number in value.items()]
        return self.words(
            "given", value=names_in(value) if self.form.shape == "label" else value, **self._places(index)
        )

    def _places(self, index: Index) -> dict[str, Any]:
        places = {str(kind): kind.worded(each) for kind, each in zip(self.per, index, strict=False)}
        return (places | {"number": index[-1] + 1}) if self.in_turn else places


class _Names(Collection[str]):
    """A kind's names, listed only for an error, since each of a thousand values is looked for among them."""

    def __init__(self, kind: Kind, board: Board) -> None:
        self._found = kind.names(board) if kind.objects or not kind.of else kind.of(board)
        self._kind, self._board = kind, board

    def __contains__(self, name: object) -> bool:
        return name in self._found or name in self._kind.labels

    def __iter__(self) -> Iterator[str]:
        return iter(self._kind.names(self._board))

    def __len__(self) -> int:
        return len(self._kind.names(self._board))


def read_choices(board: Board, rules: RuleSet, value: object, entries: Sequence[Entry[Any]] = ()) -> GivenChoices:
    """With no `entries`, the keys are those of the board's decisions."""
    rules = rules.on(board)
    by_key = {each.key: each for each in entries or _implied(board.decisions)}
    given = read_keys(value, by_key).items() if entries else read_entries(value, by_key, translatable("decision"))
    pins: list[Pin] = []
    warnings: list[str] = []
    for key, typed in given:
        entry = by_key[key]
        if typed is None and entries and not entry.NEVER_BLANK:
            continue
        with at(key):
            made = list(entry.read(board, typed))
        if entry.what and made and not rules.offers(entry.choice):
            warnings.append(
                tr(
                    "The rules of {rules} have no {what}, so {key!r} is ignored.",
                    rules=rules.name,
                    what=noun(entry.what),
                    key=key,
                )
            )
        else:
            pins += made
    decisions = board.decisions if pins else ()
    unoffered = {(each.choice, each.index): each for each in decisions if not rules.offers(each.choice)}
    ignored = (unoffered[each.at] for each in pins if each.at in unoffered)
    warnings += (
        tr("The rules of {rules} do not offer {name}, so it is ignored.", rules=rules.name, name=each)
        for each in ignored
    )
    assumed = (each for entry in entries for each in entry.assumed(board))
    return GivenChoices([*(each for each in pins if each.at not in unoffered), *assumed], warnings)


def write_choices(play: Play[Any], entries: Sequence[Entry[Any]] = (), *, fully: bool = False) -> dict[str, Any]:
    choices: dict[str, Any] = {}
    decisions = taken(play)
    by_key = _by_path(decisions, 0)
    for entry in entries or _implied(decisions):
        for (*path, last), value in entry.write(play, by_key.get(entry.key, ()), fully):
            place = choices
            for key in path:
                place = place.setdefault(key, {})
            place[last] = value
    return choices


def moot_are_blank(play: Play[Any], entries: Sequence[Entry[Any]] = ()) -> Bool:
    """Of all the settings of the choices that come to one play, this holds of one."""
    by_key = _by_path((each for each in play.board.decisions if (each.choice, each.index) in play.choices), 0)
    return all_of(
        made == counts
        for entry in entries
        for each in by_key.get(entry.key, ())
        for option, counts in entry.counted(play, each).items()
        if (made := play.choices[each.choice, each.index][option]) is not counts
    )


def _implied(decisions: Iterable[Decision]) -> list[Entry[Any]]:
    return [Entry(key, first.choice) for key, (first, *_) in _by_path(decisions, 0).items()]


def _by_path(decisions: Iterable[Decision], depth: int) -> dict[str, list[Decision]]:
    by_name = defaultdict(list)
    for each in decisions:
        by_name[each.path[depth]].append(each)
    return by_name
