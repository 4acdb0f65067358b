"""What an answer keeps so that it can be drawn. Nothing is worked out until a picture is asked for."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple, TypeAlias, TypeVar

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.coined import Coined, coining
from cardproof.models.kit.input.schema import Scenario
from cardproof.models.kit.output.drawing import Drawing
from cardproof.models.kit.registry import find_game, find_rules
from cardproof.queries.questions.lookup import outcome_of
from cardproof.queries.revisions.loading import is_from_file
from cardproof.solver.ground.grounding import ReplayError
from cardproof.solver.language import language, speaking
from cardproof.solver.rules.facts import spelt
from cardproof.solver.rules.modes import IGNORE_UNDECIDED
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet

T = TypeVar("T")

Moves: TypeAlias = Sequence[Mapping[str, Any] | None]
"""What was chosen at each of the board's decisions, in their order."""


class Later(Generic[T]):
    """`make(game, *rule_sets, **rest)`, put off until it is called.

    A game's own rule sets are pickled by name. One from a file cannot be, so then the result is pickled instead.
    """

    def __init__(self, make: Callable[..., T], game: Game[Any, Any], *rule_sets: RuleSet, **rest: Any) -> None:
        self._recipe, self._lang = (make, game, rule_sets, rest), language()

    def __call__(self) -> T:
        make, game, rule_sets, rest = self._recipe
        return make(game, *rule_sets, **rest)

    def __reduce__(self) -> tuple[Any, ...]:
        make, game, rule_sets, rest = self._recipe
        if not any(is_from_file(game, rules) for rules in rule_sets):
            return partial, (_by_name, make, game.name, [rules.name for rules in rule_sets], rest)
        with speaking(self._lang):
            return partial, (_itself, self())


def _by_name(make: Callable[..., T], name: str, rule_sets: Sequence[str], rest: Mapping[str, Any]) -> T:
    game = find_game(name)
    return make(game, *(find_rules(game, each) for each in rule_sets), **rest)


def _itself(value: T) -> T:
    return value


class Played(NamedTuple):
    moves: Moves
    outcome: Any

    @classmethod
    def of(cls, play: Play[Any], outcome: Any) -> "Played":
        return cls([play.choices.get((each.choice, each.index)) for each in play.board.decisions], outcome)


def drawn(
    game: Game[Any, Any],
    rules: RuleSet,
    *,
    scenario: Scenario[Any],
    unknowns: Mapping[str, Any],
    played: Played | None = None,
    keywords: Sequence[Coined] = (),
) -> Drawing:
    """Replays an answer's play for the game to draw. With none, the scenario is drawn as it is stated."""
    with coining(keywords):
        board = game.lay_out(scenario)
        keys = {spelt(given.name, index): (given, index) for given, index in board.givens} if unknowns else {}
        play = Play(
            rules, board, unknowns={keys[name]: value for name, value in unknowns.items()}, mode=IGNORE_UNDECIDED
        )
        if played:
            taken = zip(board.decisions, played.moves, strict=True)
            play.choices = {(each.choice, each.index): move for each, move in taken if move is not None}
            if game.outcome(**outcome_of(game, play)) != played.outcome:
                raise ReplayError("the play to be drawn is not the one in the answer")
        drawing = game.draw(play, played is not None)
        if not (played and (course := play.course)):
            return drawing
        visits = (each for each in course.path() if play.rules.steps.is_played(course.at(each), each.step))
        titles = game.step_titles(board)
        return drawing._replace(path=[str(titles.get(each.step, each.step)) for each in visits])
