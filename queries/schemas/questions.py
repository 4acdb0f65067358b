"""The schema of a question file."""

from typing import Any

from cardproof.models.kit.cards.filters import CardFilter
from cardproof.models.kit.game import Game
from cardproof.queries.answering.verbs.goals import MAX_GOALS
from cardproof.queries.answers.answer import Status
from cardproof.queries.questions.question import general_keys
from cardproof.queries.reading.files import EACH, TOP
from cardproof.queries.schemas import parts
from cardproof.queries.schemas.answers import ANSWER_KEYS
from cardproof.queries.schemas.parts import SCALAR, Games, Json, described, either, label, optional, record, reference
from cardproof.queries.schemas.revisions import KEYWORDS
from cardproof.queries.schemas.scenarios import Scenarios, outcome_of

_MEANINGS = {
    "name": "Free text, which names the answer.",
    "source": "Free text: where the question comes from.",
    "note": "Free text.",
    "rules": "A rule set's name, a date for the set in force then, or the path of a revision file.",
    "choices": "Decisions already made, in the shape that answers print.",
    "unknowns": "Values for the scenario's unknowns, in the shape that answers print.",
    "ask": "The verb: resolve, best, pareto, can, prove, plays or odds.",
    TOP: "With best: how many of the best moves to list, under `alternatives`.",
    EACH: "Asks once for each card, which $card stands for: a filter, a list of names, or a deck list's path.",
    "as": "Whose side best, pareto and odds take. The default is the acting player.",
    "require": "Expressions that narrow the cases. In best and pareto they must hold whatever the opponent does.",
    "expect": "What `cardproof test` and pytest hold the answer to. Each key that it names must match.",
    "new_keywords": "Keywords of a revision, so that the question can be asked under rules that lack them.",
}
_VERBS = {
    "resolve": "Play it out.",
    "best": "The optimum that the asker can guarantee, goal by goal.",
    "pareto": "Each trade-off between the goals.",
    "can": "Is there any way for this to hold, by anyone's choices, luck and the unknowns?",
    "prove": "Does this hold in every way?",
    "plays": "The legal plays, up to this many.",
    "odds": "The exact chance of this over coin flips, under best play on both sides.",
}


def question_schema(games: Games, definitions: Json) -> Json:
    by_game = {name: _of_game(name, game, definitions) for name, game in games.items()}
    definitions["question"] = {
        "type": "object",
        "required": ["game"],
        "properties": {
            "game": described("The game. It decides the keys of the scenario.", parts.game_label(games)),
            **{key: {"description": meaning} for key, meaning in _MEANINGS.items()},
        },
        "allOf": parts.by_game(games, by_game),
    }
    return {
        "description": "One question, or a list of them.",
        "if": {"type": "array"},
        "then": {"items": reference("question"), "minItems": 1},
        "else": reference("question"),
    }


def _of_game(name: str, game: Game[Any, Any], definitions: Json) -> Json:
    expression = _expression(game)
    meanings = game.scenario.CHOICES or {each.key: each.choice.means for each in game.choices}
    choices = {key: {"description": meaning} for key, meaning in meanings.items()}
    scenarios = Scenarios(name, definitions)
    general = {
        "rules": parts.rule_set(game),
        "choices": record(choices) if choices else parts.OBJECT,
        "unknowns": parts.OBJECT | {"additionalProperties": SCALAR},
        "ask": _ask(expression),
        TOP: parts.WHOLE,
        EACH: either(
            scenarios.keys_of(CardFilter), parts.list_of(parts.DECK_LINE if game.swept_cards else SCALAR), parts.STRING
        ),
        "as": label(game.sides),
        "require": parts.one_or_many(expression),
        "expect": _expect(game),
        "new_keywords": KEYWORDS,
    }
    schema = scenarios.keys_of(game.scenario)
    meant = {key: meaning for key, meaning in _MEANINGS.items() if key in general_keys(game)}
    shared = {key: optional(meaning, general.get(key, SCALAR)) for key, meaning in meant.items()}
    return schema | {"properties": {"game": {}, **schema["properties"], **shared}}


def _expression(game: Game[Any, Any]) -> Json:
    fields = game.fields.values()
    names = ", ".join(each.name + "".join(f'["{key.what}"]' for key in each.keys) for each in fields)
    return described(f"An expression, over {names}.", SCALAR)


def _ask(expression: Json) -> Json:
    goal = {
        "description": f"max or min, and then: {expression['description']}",
        "type": "string",
        "pattern": "^ *[mM]([aA][xX]|[iI][nN])",
    }
    goals = either(parts.list_of(goal) | {"minItems": 1, "maxItems": MAX_GOALS}, goal, parts.NULL)
    arguments = {"resolve": parts.NULL, "best": goals, "pareto": goals, "plays": parts.WHOLE}
    verbs = {verb: described(says, {"anyOf": [arguments.get(verb, expression)]}) for verb, says in _VERBS.items()}
    with_top = record({"best": verbs["best"], TOP: described(_MEANINGS[TOP], {"anyOf": [parts.WHOLE]})}, ["best", TOP])
    one_verb = record(verbs) | {"minProperties": 1, "maxProperties": 1}
    return either(label(["resolve", "best", "pareto"]), one_verb, with_top)


def _expect(game: Game[Any, Any]) -> Json:
    """It may name any part of an answer, and in any spelling, so only keys and statuses are checked."""
    keys = {key: {"description": schema["description"]} for key, schema in ANSWER_KEYS.items()}
    keys["status"] |= label(status.value for status in Status)
    if fields := outcome_of(game).get("properties"):
        keys["outcome"] |= record({name: {} for name in fields})
    return record(keys) | {"minProperties": 1}
