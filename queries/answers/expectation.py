"""Holding an answer to its question's `expect`."""

import json
from collections.abc import Iterator, Mapping
from typing import Any

from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.names import find_name, folded
from cardproof.models.kit.input.schema import read_keys
from cardproof.models.kit.input.values import read_flag, read_whole
from cardproof.models.kit.output.messages import VERDICTS
from cardproof.queries.answers.answer import Answer, Status
from cardproof.solver.language import tr, translatable

_ANSWER_KEYS = (
    *(
        "format",
        "name",
        "each",
        "game",
        "rules",
        "status",
        "summary",
        "message",
        "values",
        "outcome",
        "choices",
        "unknowns",
    ),
    *("trace", "because", "open", "front", "front_values", "odds", "best_so_far", "bound", "plays", "complete"),
    *("reading", "provisional", "unread", "assumptions", "warnings", "route", "alternatives"),
)


def verdict_of(answer: Answer[Any]) -> str:
    """What was answered instead, for the report of a failure."""
    if answer.status is Status.UNKNOWN:  # its summary says so
        return answer.summary
    return tr("The answer is {status}: {summary}", status=VERDICTS(answer.status), summary=answer.summary)


def mismatches(expect: object, answer: Mapping[str, Any]) -> list[str]:
    """One sentence for each key that `expect` names and the answer has otherwise."""
    with at("expect"):
        expected = read_keys(expect, _ANSWER_KEYS)
        if not expected:
            raise QuestionError(tr("it names nothing, so it could never fail; add a key, such as 'status'"))
    return list(_differences(expected, answer, ""))


def _differences(expected: Any, actual: Any, place: str) -> Iterator[str]:
    if not (isinstance(expected, Mapping) and isinstance(actual, Mapping)):
        if not _equal(expected, actual):
            yield tr("{place} is {actual}, not {expected}", place=place, actual=_json(actual), expected=_json(expected))
        return
    for key, value in expected.items():
        try:
            name = find_name(key, actual, translatable("key"))
        except QuestionError as error:
            if not (place.startswith("choices") and _is_zero(value)):  # choices leave out shares of 0
                yield f"{place or tr('the answer')}: {error.problem}"
        else:
            yield from _differences(value, actual[name], f"{place}.{name}".lstrip("."))


def _equal(expected: Any, actual: Any) -> bool:
    """Files are read as text, so the answer's value says how to read the expected one."""
    if isinstance(actual, list):
        return isinstance(expected, list) and len(expected) == len(actual) and all(map(_equal, expected, actual))
    if isinstance(actual, Mapping):
        same_size = isinstance(expected, Mapping) and len(expected) == len(actual)
        return same_size and not any(_differences(expected, actual, ""))
    if isinstance(actual, int):
        return actual in _numbers(expected)
    return expected == actual or (
        isinstance(expected, str) and actual is not None and folded(expected) == folded(actual)
    )


def _is_zero(expected: object) -> bool:
    return expected == "0" or (expected == 0 and expected is not False)


def _numbers(expected: object) -> Iterator[int]:
    for read in (read_whole, read_flag):
        try:
            yield read(expected)
        except QuestionError:
            continue


def _json(value: object) -> str:
    return value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)[:200]
