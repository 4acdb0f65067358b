"""One function a verb, for typed scenarios. Each builds the mapping that `ask` takes."""

from collections.abc import Mapping, Sequence
from typing import Any, TypedDict, TypeVar, Unpack

from cardproof.models.kit.cards import CardPaths
from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.schema import Scenario
from cardproof.queries.answering.asking import ask
from cardproof.queries.answers.answer import Answer
from cardproof.queries.revisions.loading import Rules
from cardproof.solver.language import tr

Outcome = TypeVar("Outcome")

_NOT_KEYS = ("cards", "timeout", "strict", "lang")


class Options(TypedDict, total=False):
    """The question's keys of the same names. `side` is its `as`."""

    name: str
    rules: Rules
    choices: Mapping[str, Any]
    unknowns: Mapping[str, int | bool | str]
    require: Sequence[str]
    side: str
    cards: CardPaths | None
    timeout: float | None
    strict: bool
    lang: str | None


def best(
    scenario: Scenario[Outcome], *goals: str, top: int | None = None, **options: Unpack[Options]
) -> Answer[Outcome]:
    """The best play that the asker can guarantee, by these goals in order, or by the game's own.

    With `top`, `alternatives` has that many of the best lines that differ in the asker's first real decision.
    """
    verb = {"best": goals} if goals else "best"
    return _ask(scenario, verb if top is None else {"best": goals or None, "top": top}, options)


def pareto(scenario: Scenario[Outcome], *goals: str, **options: Unpack[Options]) -> Answer[Outcome]:
    """Each trade-off between the goals, in `front`: values that the asker can guarantee and cannot better."""
    return _ask(scenario, {"pareto": goals} if goals else "pareto", options)


def resolve(scenario: Scenario[Outcome], **options: Unpack[Options]) -> Answer[Outcome]:
    """Plays it out. The status is `depends` if something left open changes the outcome."""
    return _ask(scenario, "resolve", options)


def can(scenario: Scenario[Outcome], claim: str, **options: Unpack[Options]) -> Answer[Outcome]:
    """Whether any play makes the claim true: `possible` with a witness, or `impossible` with the reasons."""
    return _ask(scenario, {"can": claim}, options)


def prove(scenario: Scenario[Outcome], claim: str, **options: Unpack[Options]) -> Answer[Outcome]:
    """Whether every play makes the claim true: `proved` with the reasons, or `refuted` with a counterexample."""
    return _ask(scenario, {"prove": claim}, options)


def plays(scenario: Scenario[Outcome], limit: int, **options: Unpack[Options]) -> Answer[Outcome]:
    """The legal plays, up to the limit."""
    return _ask(scenario, {"plays": limit}, options)


def odds(scenario: Scenario[Outcome], claim: str, **options: Unpack[Options]) -> Answer[Outcome]:
    """The exact chance of the claim, which the asker plays to raise and the opponent to lower."""
    return _ask(scenario, {"odds": claim}, options)


def _ask(scenario: Scenario[Outcome], verb: object, options: Options) -> Answer[Outcome]:
    if not isinstance(scenario, Scenario):
        raise QuestionError(
            tr("expected a scenario, and found {scenario}; ask() takes mappings", scenario=shown(scenario))
        )
    general = {"as" if key == "side" else key: value for key, value in options.items() if key not in _NOT_KEYS}
    question = {"game": scenario.GAME, **scenario.stated(), **general, "ask": verb}
    settings: dict[str, Any] = {key: value for key, value in options.items() if key in _NOT_KEYS}
    return ask(question, **settings)
