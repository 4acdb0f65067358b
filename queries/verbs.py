"""One function a verb, for typed scenarios. Each builds the mapping that `ask` takes."""

from collections.abc import Mapping, Sequence
from datetime import date
from typing import Any, TypedDict, TypeVar, Unpack

from cardproof.models.errors import QuestionError, shown
from cardproof.models.schema import Scenario
from cardproof.queries.answer import Answer
from cardproof.queries.asking import ask

Outcome = TypeVar("Outcome")


class Options(TypedDict, total=False):
    """The question's keys of the same names. `side` is its `as`."""

    name: str
    rules: str | date
    choices: Mapping[str, Any]
    unknowns: Mapping[str, int | bool | str]
    require: Sequence[str]
    side: str
    timeout: float | None


def best(scenario: Scenario[Outcome], *goals: str, **options: Unpack[Options]) -> Answer[Outcome]:
    """The best play that the asker can guarantee, by these goals in order, or by the game's own."""
    return _ask(scenario, {"best": goals} if goals else "best", options)


def resolve(scenario: Scenario[Outcome], **options: Unpack[Options]) -> Answer[Outcome]:
    """Plays it out. The status is `depends` if something left open changes the outcome."""
    return _ask(scenario, "resolve", options)


def _ask(scenario: Scenario[Outcome], verb: object, options: Options) -> Answer[Outcome]:
    if not isinstance(scenario, Scenario):
        raise QuestionError(f"expected a scenario, and found {shown(scenario)}; ask() takes mappings")
    fields = type(scenario).model_fields
    stated = {fields[name].alias or name: getattr(scenario, name) for name in scenario.model_fields_set}
    general = {"as" if key == "side" else key: value for key, value in options.items() if key != "timeout"}
    return ask({"game": scenario.GAME, **stated, **general, "ask": verb}, timeout=options.get("timeout"))
