"""`cardproof mtg`, and the options and reports of every command that answers questions."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from cardproof.cli.rendering import show
from cardproof.cli.saving import AnswersPage
from cardproof.cli.terminal import Exit, complain, print_json, say, worst
from cardproof.models.kit.cards import card_files
from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.queries.answer import Answer, Status
from cardproof.queries.asking import check_timeout
from cardproof.queries.batches.tasks import Task, failure
from cardproof.queries.reading.files import Entry
from cardproof.queries.reading.items import Item


@dataclass(frozen=True)
class Options:
    json: bool
    rules: str | None
    cards: Sequence[str] | None
    timeout: float | None
    html: str | None = None
    strict: bool = False


def ask_one(question: Mapping[str, Any], options: Options) -> Exit:
    """It loads nothing that only files and batches need."""
    entry = Entry("", Item(0, question))
    try:
        check_options(options)
        page = AnswersPage(options.html)
        if options.rules is not None:
            from cardproof.cli.overriding import under_rules

            [entry] = under_rules([[entry]], options.rules)
    except QuestionError as error:
        return report(failure(error), options.json)
    answer = Task(entry, options.cards, options.timeout, options.strict).answer()
    page.add(answer, "")
    return worst([report(answer, options.json), page.write()])


def check_options(options: Options) -> None:
    with at("--timeout"):
        check_timeout(options.timeout)
    if options.cards:
        with at("--cards"):
            card_files(options.cards)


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
