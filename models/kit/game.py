"""What a game supplies. Every verb is derived from it, so a game has no search or simulator of its own."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, partial
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypeVar

from cardproof.models.kit.boards import PlainBoard
from cardproof.models.kit.cards import CardFile, LookedUp
from cardproof.models.kit.cards.casting import RealCard
from cardproof.models.kit.cards.filters import ListedCard
from cardproof.models.kit.cards.linting import LintedText
from cardproof.models.kit.cards.sweeping import Sweep, SweptCard
from cardproof.models.kit.fields import Field, outcome_class
from cardproof.models.kit.growth import Growth
from cardproof.models.kit.input.choices import Entry, GivenChoices, moot_are_blank, read_choices, write_choices
from cardproof.models.kit.input.coined import Coinage
from cardproof.models.kit.input.schema import Scenario
from cardproof.models.kit.keys import Key
from cardproof.models.kit.kinds import kinds_of
from cardproof.models.kit.omissions import Omission, Unread
from cardproof.models.kit.output import plain
from cardproof.models.kit.output.catalogue import Text
from cardproof.models.kit.output.drawing import Drawing, StepNote
from cardproof.models.kit.output.wording import Remark, Table
from cardproof.models.kit.picks import Pick, as_preferred
from cardproof.models.kit.stated import within_sorts
from cardproof.models.kit.vocabulary import (
    Export,
    Vocabulary,
    asked_in,
    carried_in,
    exported,
    joined,
    stated_in,
    subjects_of,
)
from cardproof.solver.ground.hints import Guess, PolicyHint
from cardproof.solver.language import translatable
from cardproof.solver.rules.facts import CHANCE, Board, Choice, Decision, GivenKey
from cardproof.solver.rules.flow import FlowGraph
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.rules.rulesets import Extension, RuleSet, extension_of
from cardproof.solver.terms.core import Bool, Num

S = TypeVar("S", bound=Scenario[Any])
B = TypeVar("B", bound=Board)


class Shape(NamedTuple):
    """A scenario with all that can be unknown left so. `keys` counts those that it fixes off their default.

    One that is `implied` by another needs no proof of its own, and serves only to find smaller witnesses.
    `for_best` is false where comparing optima would take too long.
    """

    cards: int
    scenario: Mapping[str, Any]
    keys: int = 0
    implied: bool = False
    for_best: bool = True


@dataclass(frozen=True)
class Scope(Generic[B]):
    """A fixed list of boards for `check` and `diff`. `describe` writes a play's scenario as a question would."""

    says: str
    shapes: Callable[[], Iterable[Shape]]
    describe: Callable[[Play[B]], Mapping[str, Any]]
    says_for_best: str | None = None
    write_every_choice: Callable[[Play[B]], Mapping[str, Any]] | None = None
    """For a game whose answers leave out choices that go without saying under its own rules."""


@dataclass(frozen=True)
class Invariant(Generic[B]):
    """A law that every legal play obeys, whatever the rules say."""

    says: str
    holds: Callable[[Play[B]], Bool]


def _as_stated(scenario: S, files: object) -> LookedUp[S]:
    return LookedUp(scenario)


def _derived(*arguments: Any, **named: Any) -> Any:
    """Stands for what a game leaves out, until `Game` has worked that out from the rest."""


@dataclass(frozen=True, kw_only=True)
class Game(Generic[S, B]):
    name: str = ""
    """By default, the scenario's `GAME`."""
    title: str
    file: Path | None = None
    """Where it is written, if it is a game in YAML."""
    rule_sets: Sequence[RuleSet]
    default_rules: str = ""
    """By default, the last."""
    extension: Callable[[], Extension] | None = None
    """Loads the further steps and rules that some boards bring, for listing them."""
    extended_for: str = translatable("some boards")
    """What to call those boards."""
    sides: tuple[str, str]
    """The acting player first."""

    scenario: type[S]
    look_up: Callable[[S, Callable[[], tuple[CardFile, ...]]], LookedUp[S]] = _as_stated
    """Fills in the real cards that a scenario names. It calls for the card files only if there are any."""
    real_cards: Callable[[Sequence[CardFile]], Iterable[RealCard]] | None = None
    """Every card of some files, for `diff --cards`."""
    lint_cards: Callable[[Sequence[CardFile]], Iterable[LintedText]] | None = None
    """Every ability of the cards of some files, with the questions that it gives, for `lint`."""
    list_cards: Callable[[Sequence[CardFile]], Iterable[ListedCard]] | None = None
    """Every card of some files, with its sets, types and text, for a filter under `each`."""
    swept_cards: Callable[[Sweep, Callable[[], tuple[CardFile, ...]]], Iterable[SweptCard]] | None = None
    """Which cards under `each` to ask about. By default all, without the counts and printings of a deck list."""
    has_cards: Callable[[Sequence[CardFile]], bool] = lambda files: False
    """Whether any card of these files is this game's."""
    show_card: Callable[[str, Callable[[], tuple[CardFile, ...]]], Mapping[str, Any]] = lambda name, files: {}
    """What is printed on the card of this name, and how each line is read, for `cardproof card`."""
    card_heading: Callable[[Mapping[str, Any]], Sequence[str]] = lambda card: [card["name"]]
    """What `show_card` says is printed, as lines for people, starting with the name."""
    only_named: Callable[[B], Iterable[str]] = lambda board: ()
    """The cards of which the scenario gives a name, and nothing of their text."""
    is_a_card: Callable[[str, Sequence[CardFile]], bool] = lambda name, files: True
    """In a game with a `look_up`: whether such a name is that of a card in these files."""
    ready_for: Callable[[S, RuleSet], S] = lambda scenario, rules: scenario
    """For a board that lays out only what could happen: the scenario, with room for what these rules may do too."""
    framed_by: Callable[[S, Mapping[str, Any]], S] = lambda scenario, general: scenario
    """The same for the question's `choices`, `ask` and `require`, as they are typed. They are checked later."""
    board: Callable[[S], B] = _derived
    """By default it has the scenario's keys, and every decision of each `Pick`."""
    under_rules: Callable[[S, B, RuleSet], tuple[S, Sequence[str]]] = lambda scenario, board, rules: (scenario, ())
    """Settles whatever a scenario leaves to the rules in force. It gives the scenario to play, and warnings."""
    wellformed: Callable[[Play[B]], Bool] = lambda play: True
    """What holds of any scenario, and so ties its unknowns together."""

    outcome: Callable[..., Any] = _derived
    """Makes the typed outcome, from one keyword argument for each of `outcome_fields`. By default, a dataclass."""
    outcome_fields: Sequence[Field[B]]
    scenario_fields: Sequence[Field[B]] = ()
    """Further names for questions. Each `Key` of the `vocabulary` is one already."""

    default_ask: str = "best"
    default_goals: Mapping[str, Sequence[str]] | Callable[[B, str], Sequence[str]]
    """For each side. A function of the board and the side may give them."""
    default_tie_break: Callable[[Play[B], str], Sequence[Num]] = lambda play, side: ()
    """Numbers for that side to raise after its default goals, in `best`. They are not among the `values`."""
    prefer: Callable[[Play[B], Sequence[Decision]], Sequence[Num]] = as_preferred
    """Numbers to raise, in order, among equally good ways to take a round of decisions."""
    usual: PolicyHint[B] = lambda play, decision: None
    """A player's habits, which speed the search for a choice that `pairs_off`. They never change an answer."""
    guess: Guess[B] | None = None
    """The likeliest best play, which then needs only a proof, and is the move on offer until a better one is found."""
    likeness: Callable[[B], Mapping[str, Hashable]] | None = None
    """The same value for the names of cards that are alike, for `top`. By default that is proved from the rules."""

    choices: Sequence[Entry[B]] = ()
    """The keys under a question's `choices`. By default, those that the decisions' paths begin with."""
    read_choices: Callable[[B, RuleSet, object], GivenChoices] = _derived
    write_choices: Callable[[Play[B]], Mapping[str, Any]] = _derived
    canonical: Callable[[Play[B]], Bool] = _derived
    """Picks one of the settings of the choices that all come to the same play, for listing plays."""

    growth: Growth = field(default_factory=Growth)
    """How its boards grow, for `check` and `diff`."""
    scope: Scope[B] | None = None
    """Takes the place of the scope that is derived from `growth` and the keys."""
    vocabulary: Vocabulary = ()
    """Its keys, facts, choices and relations. With no fact or choice, those are what its rules are about."""
    coinage: Coinage | None = None
    """With it, a revision file may have `keywords`."""
    invariants: Sequence[Invariant[B]] = ()
    rulings: Traversable | None = None
    """A question file of official rulings. Each has an `expect`, the sets it holds `under`, and rules it `cites`."""

    summarise: Callable[[Play[B]], Text] | None = None
    """A play's result in a sentence. By default, its outcome fields are listed."""
    word_decision: Callable[[Play[B], Decision], Text | None] = lambda play, decision: None
    """How it was taken, for naming a move. None is for the words of a given choice, and "" for no mention."""
    tabulate: Callable[[Play[B]], Table] = plain.tabulate
    narrate: Callable[[Play[B]], Iterable[Remark]] = plain.narrate
    draw: Callable[[Play[B], bool], Drawing] = lambda play, is_played: Drawing()
    """Called only when a picture is wanted. Unless the play `is_played`, only its givens may be read."""
    step_notes: Mapping[str, StepNote] = field(default_factory=dict)
    step_titles: Callable[[B], Mapping[str, Text]] = lambda board: {}
    """What traces and charts call the steps that a board brings. Those with one title are drawn as one."""
    topics: Mapping[str, str] = field(default_factory=dict)
    """By a rule's id, the heading that a revision notice gives to a change of it. Changes are told in this order."""
    pose: Callable[[Mapping[str, Any]], Text | None] = lambda question: None
    """A question in words, for a revision notice."""
    warn: Callable[[B, Collection[str]], Iterable[str]] = lambda board, names: ()
    """Warnings for a question that uses these names."""
    warn_of_defaults: Callable[[B], Iterable[str]] = lambda board: ()
    """Warnings for one that plays for the default goals."""
    warn_of_best: Callable[[Play[B], str, Collection[GivenKey]], Iterable[str]] = lambda play, side, picked: ()
    """Warnings about the best play for a side. The search `picked` these unknowns, which no expression names."""
    reading: Callable[[B], Mapping[str, Any] | None] = lambda board: None
    """How card text was read, if the scenario has any."""
    in_english: Callable[[str], str] = str
    """The label that one of the game's Japanese words stands for, in `as`, `unknowns` and comparisons."""
    assumptions: Callable[[B], Iterable[tuple[str, str]]] = lambda board: ()
    """What every answer about a board takes for granted, each with an id. Rules that are `assumed` need no entry."""
    unread: Callable[[B], Iterable[str | Unread]] = lambda board: ()
    """Card text that is not modelled. Where it matters, it is listed and the answer is provisional."""
    omissions: Callable[[B], Iterable[Omission]] = lambda board: ()
    """Whatever else the model leaves out, which makes an answer provisional in the same way."""
    left_out_later: Callable[[B], Iterable[Unread | Omission]] = lambda board: ()
    """What a later turn ran into as it was searched. It is read once the question is answered, and always counts."""
    bounds: Callable[[B, Collection[str]], Iterable[Omission]] = lambda board, names: ()
    """The bounds on the search that could bind a question which uses or settles these names."""
    unproved: Callable[[B], Iterable[Unread | Omission]] = lambda board: ()
    """Those of all these that leave `check` and `diff` with no verdict, if a play on a board of `--on` meets one."""

    def __post_init__(self) -> None:
        is_plain = self.board is _derived and self.read_choices is _derived
        defaults: dict[str, Callable[[], object]] = {
            "name": lambda: self.scenario.GAME,
            "default_rules": lambda: self.rule_sets[-1].name,
            "outcome": lambda: self.scenario.outcome_class() or outcome_class(self.outcome_fields),
            "choices": lambda: [Entry(each.name, each) for each in self._picks()] if is_plain else (),
            "board": lambda: partial(PlainBoard, picks=self._picks()),
            "read_choices": lambda: partial(read_choices, entries=self.choices),
            "write_choices": lambda: partial(write_choices, entries=self.choices),
            "canonical": lambda: partial(moot_are_blank, entries=self.choices),
        }
        for name, default in defaults.items():
            if getattr(self, name) in ("", (), _derived):
                object.__setattr__(self, name, default())

    def _picks(self) -> list[Pick[Any, *tuple[Any, ...]]]:
        subjects = (each.subject for each in (*self.exports.values(), *subjects_of(self.rule_sets)))
        choices = dict.fromkeys(each for each in subjects if isinstance(each, Choice))
        picks = [each for each in choices if isinstance(each, Pick)]
        if len(picks) < len(choices):
            raise TypeError(f"{self.name} has no board to list its decisions, so each of its choices must be a Pick")
        for each in picks:
            sides = [each.by] if each.by else [label for kind in kinds_of(each.index[-1:]) for label in kind.labels]
            if not sides or not {*self.sides, CHANCE}.issuperset(sides):
                raise TypeError(f"say who decides {each.name}: give it `by` one of {', '.join(self.sides)}, or CHANCE")
        return picks

    def write_every_choice(self, play: Play[B]) -> Mapping[str, Any]:
        """With those that answers leave out, since they go without saying under the game's own rules."""
        return write_choices(play, self.choices, fully=True) if self.choices else self.write_choices(play)

    def at_most(self, rules: RuleSet) -> RuleSet:
        """With all that any board may bring."""
        return rules.extended(self.extension()) if self.extension else rules

    def further_rules(self, rules: RuleSet) -> Mapping[str, Rule]:
        """Those that only some boards bring, by id."""
        return {id: rule for id, rule in self.at_most(rules).rules.items() if id not in rules.rules}

    def goals_of(self, board: B, side: str) -> Sequence[str]:
        return self.default_goals(board, side) if callable(self.default_goals) else self.default_goals[side]

    @property
    def address(self) -> str:
        """What a question in the working folder gives as its `game`."""
        if self.file and self.file.is_relative_to(Path.cwd()):
            return self.file.relative_to(Path.cwd()).as_posix()
        return str(self.file or self.name)

    @property
    def reads_cards(self) -> bool:
        return self.look_up is not _as_stated

    @cached_property
    def fields(self) -> Mapping[str, Field[B]]:
        """The names that questions may use. A field takes the place of the key of its name."""
        stated = {field.name: field for field in (*self.outcome_fields, *self.scenario_fields)}
        keys = (each for each in self.vocabulary if isinstance(each, Key) and each.name not in stated)
        return stated | {key.name: Field.of(key) for key in keys}

    @cached_property
    def exports(self) -> Mapping[str, Export]:
        """The names that revision files may use."""
        exports = exported(self.vocabulary) if self.vocabulary else stated_in(self.scenario_fields)
        if not any(each.subject for each in exports.values()):
            exports |= {each.name: each for each in subjects_of(self.rule_sets)}
        exports |= {each.name: each for each in carried_in(self.rule_sets[0].steps) if each.name not in exports}
        return joined(exports, asked_in(self.fields.values(), self.outcome))

    def lay_out(self, scenario: S) -> B:
        """The board as rules may read it."""
        board = within_sorts(self.board(scenario), scenario.key_names())
        steps = (extension_of(board) or self.rule_sets[0]).steps
        return steps.laid_out(board) if isinstance(steps, FlowGraph) else board
