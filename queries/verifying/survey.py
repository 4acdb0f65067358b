"""A game's scope, laid out for `check` and `diff`: its shapes, and the way back from a solution to a question."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from cardproof.models.kit.game import Game, Shape
from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.answering.asking import ask
from cardproof.queries.answers.answer import Answer
from cardproof.solver.analyses.shrinking import Smallest
from cardproof.solver.ground.setting import Setting
from cardproof.solver.rules.facts import Decision, GivenKey
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.terms.rewriting import Substitution
from cardproof.solver.terms.solutions import Solution

T = TypeVar("T")


@dataclass(frozen=True, eq=False)
class Site:
    """One shape of the scope, under a rule set."""

    shape: Shape
    setting: Setting[Any]


class Survey:
    def __init__(self, game: Game[Any, Any], rules: RuleSet) -> None:
        if game.scope is None:
            raise QuestionError(f"the game {game.name!r} states no scope, so its rules cannot be checked or compared")
        self.game, self.scope = game, game.scope
        self.sites = [
            Site(
                shape,
                Setting(
                    rules, game.lay_out(game.scenario.read(shape.scenario)), game.sides[0], game.wellformed, game.prefer
                ),
            )
            for shape in sorted(game.scope.shapes(), key=lambda shape: (shape.cards, shape.keys))
        ]
        self.proving = [site for site in self.sites if not site.shape.implied]
        """The shapes that a proof has to cover."""

    def smallest(self, seen_at: Site, search: Callable[[Site], tuple[Smallest, T] | None]) -> tuple[Site, Solution, T]:
        """The smallest case of something that one shape is known to have, over all shapes."""
        best: tuple[tuple[Any, ...], Site, Solution, T] | None = None
        for site in self.sites:
            shape = site.shape
            if shape.cards > seen_at.shape.cards or (best and (shape.cards, shape.keys) > best[0][:2]):
                break
            if found := search(site):
                (off_default, numbers), solution = found[0]
                size = (shape.cards, shape.keys + off_default, numbers)
                best = best if best and best[0] <= size else (size, site, solution, found[1])
        if best is None:
            raise AssertionError("a case that was seen could not be found again")
        return best[1:]

    def question(self, site: Site, unknowns: Mapping[GivenKey, Any], solution: Solution) -> dict[str, Any]:
        value_of = Substitution(solution)
        play = Play(site.setting.rules, site.setting.board, unknowns={key: value_of(v) for key, v in unknowns.items()})
        return {"game": self.game.name, **self.scope.describe(play)}

    def choices(
        self, plays: Iterable[Play[Any]], decisions: Sequence[Decision], *, fully: bool = False
    ) -> dict[str, Any]:
        """The `choices` key for these decisions, as far as any of the plays prints them."""
        write = (self.scope.write_every_choice or self.game.write_every_choice) if fully else self.game.write_choices
        choices: dict[str, Any] = {}
        for play in plays:
            written = write(play)
            for decision in self._within_its_laps(play, decisions) if play.course else decisions:
                _copy_along(decision.path, written, choices)
        return {"choices": choices} if choices else {}

    def _within_its_laps(self, play: Play[Any], decisions: Sequence[Decision]) -> list[Decision]:
        """The board of a witness may allow fewer laps than the shape in which it was found."""
        board = self.game.lay_out(self.game.scenario.read(self.scope.describe(play)))
        paths = {decision.path for decision in board.decisions}
        return [decision for decision in decisions if decision.path in paths]


def answer_under(rules: RuleSet, question: Mapping[str, Any]) -> Answer[Any]:
    return ask({**question, "rules": rules})


def _copy_along(path: Sequence[str], source: Any, target: dict[str, Any]) -> None:
    for key in path:
        if key not in source:
            return
        source = source[key]
    for key in path[:-1]:
        target = target.setdefault(key, {})
    target[path[-1]] = source
