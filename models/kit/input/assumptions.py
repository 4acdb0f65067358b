"""`assume`: what a card's text asks for, and no board shows."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Annotated

from pydantic import PlainValidator

from cardproof.models.kit.input.errors import QuestionError, at, shown
from cardproof.models.kit.input.values import read_flag, read_name, read_whole
from cardproof.solver.language import tr


def _assumptions(value: object) -> dict[str, bool | int]:
    if not isinstance(value, Mapping):
        raise QuestionError(
            tr("expected true or a number for each card, as in {{Bear: true}}, and found {value}", value=shown(value))
        )
    assumed: dict[str, bool | int] = {}
    for name, item in value.items():
        with at(str(name)):
            assumed[read_name(name)] = _flag_or_number(item)
    return assumed


def _flag_or_number(value: object) -> bool | int:
    if value is None:
        raise QuestionError(tr("say true, false or a number (in YAML's {{...}}, a name with a comma needs quotes)"))
    with suppress(QuestionError):
        return read_flag(value)
    with suppress(QuestionError):
        return read_whole(value, 0)
    raise QuestionError(tr("expected true, false or a number from 0 up, and found {value}", value=shown(value)))


Assumptions = Annotated[Mapping[str, bool | int], PlainValidator(_assumptions)]
