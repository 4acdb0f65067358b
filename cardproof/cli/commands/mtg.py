"""`cardproof mtg`."""

from collections.abc import Callable, Mapping
from typing import Any

from cardproof.cli.answering import Options, check_options, report, with_top_option
from cardproof.cli.saving import AnswersPage
from cardproof.cli.terminal import Exit, worst
from cardproof.cli.waiting import waiting
from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.batches.tasks import Task, failure
from cardproof.queries.reading.files import Entry
from cardproof.queries.reading.items import Item


def ask_one(question: Callable[[], Mapping[str, Any]], options: Options) -> Exit:
    """It loads nothing that only files and batches need."""
    try:
        entry = Entry("", Item(0, question()))
        check_options(options)
        page = AnswersPage(options.html)
        if options.rules is not None:
            from cardproof.cli.rules_option import under_rules

            [entry] = under_rules([[entry]], options.rules)
    except QuestionError as error:
        return report(failure(error), options.json)
    with waiting(options, is_alone=True):
        answer = Task(with_top_option(entry, options), options.cards, options.timeout, options.strict).answer()
    page.add(answer, "")
    return worst([report(answer, options.json), page.write()])
