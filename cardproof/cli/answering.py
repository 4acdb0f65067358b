"""The options and reports of every command that answers questions."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

from cardproof.cli.rendering import show
from cardproof.cli.terminal import Exit, complain, print_json, say
from cardproof.models.kit.cards import card_files
from cardproof.models.kit.input.errors import at
from cardproof.queries.answering.asking import check_timeout
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.questions.question import read_top, with_top
from cardproof.queries.reading.files import Entry


@dataclass(frozen=True)
class Options:
    json: bool
    rules: str | None
    cards: Sequence[str] | None
    timeout: float | None
    html: str | None = None
    strict: bool = False
    top: int | None = None


def check_options(options: Options) -> None:
    with at("--timeout"):
        check_timeout(options.timeout)
    if options.top is not None:
        with at("--top"):
            read_top(options.top)
    if options.cards:
        with at("--cards"):
            card_files(options.cards)


def with_top_option(entry: Entry, options: Options) -> Entry:
    if options.top is None:
        return entry
    return replace(entry, item=replace(entry.item, value=with_top(entry.item.value, options.top)))


def report(answer: Answer[Any], as_json: bool) -> Exit:
    if as_json:
        print_json(answer.to_dict())
    elif answer.status is Status.ERROR:
        complain(answer.summary)
    elif answer.rules is None:  # lost with its worker
        say(answer.summary, bold=True)
    else:
        show(answer)
    return exit_code(answer)


def exit_code(answer: Answer[Any]) -> Exit:
    return {Status.ERROR: Exit.BAD_INPUT, Status.UNKNOWN: Exit.GAVE_UP}.get(answer.status, Exit.ANSWERED)
