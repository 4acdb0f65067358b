"""`cardproof ask`, and the stream of answers that `cardproof test` shares with it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import chain, islice
from typing import Any, TypeAlias

from cardproof.cli.answering import Options, check_options, report, with_top_option
from cardproof.cli.executors import Pool
from cardproof.cli.progress import with_progress
from cardproof.cli.rules_option import under_rules
from cardproof.cli.saving import AnswersPage
from cardproof.cli.terminal import Exit, complain, say, worst
from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.batches.batch import Batch, ExecutorError
from cardproof.queries.batches.tasks import failure
from cardproof.queries.reading.files import Entry
from cardproof.queries.reading.streams import open_entries

Sources: TypeAlias = Sequence[Iterable[Entry]]


def ask_files(files: Sequence[str], options: Options, pool: Pool) -> Exit:
    def work() -> Exit:
        page = AnswersPage(options.html, files)
        return worst([_ask_all([open_entries(file) for file in files], options, pool, page), page.write()])

    return run_batch(work, options, pool)


def run_batch(work: Callable[[], Exit], options: Options, pool: Pool) -> Exit:
    """Reports what stops a whole run."""
    try:
        if pool.problem:
            raise QuestionError(pool.problem)
        return work()
    except QuestionError as error:
        return report(failure(error), options.json)
    except ExecutorError as error:
        complain(str(error))
        return Exit.GAVE_UP


def prepared(sources: Sources, options: Options) -> Iterator[Entry]:
    """The questions with `--rules` applied to those of its game. Raises `QuestionError` for a bad option."""
    check_options(options)
    entries = chain(*sources) if options.rules is None else under_rules(sources, options.rules)
    return (with_top_option(entry, options) for entry in entries)


@contextmanager
def answering(
    sources: Sources, options: Options, pool: Pool, wanted: Callable[[Entry], bool] = lambda entry: True
) -> Iterator[Iterator[tuple[Entry, Answer[Any] | None]]]:
    """Each question with its answer, in order, and as soon as it has one."""
    batch = Batch(pool.executor, pool.jobs, options.cards, options.timeout, options.strict)
    live = any(isinstance(source, Iterator) for source in sources)
    with (
        closing(batch.answers(prepared(sources, options), wanted=wanted, live=live)) as results,
        closing(with_progress(results, sources, options.json)) as shown,
    ):
        yield shown


def _ask_all(sources: Sources, options: Options, pool: Pool, page: AnswersPage) -> Exit:
    if not options.json:
        sources = [_whole_if_short(source) for source in sources]
    is_single = len(sources) == 1 and isinstance(sources[0], list) and len(sources[0]) == 1
    codes: Counter[Exit] = Counter()
    provisional = 0
    with answering(sources, options, pool) as results:
        for entry, answer in results:
            assert answer
            page.add(answer, entry.place())
            if not is_single and not options.json and answer.status is not Status.ERROR:
                if codes:
                    say()
                say(f"== {entry.place()}{f': {answer.name}' if answer.name else ''}")
            codes[report(answer, options.json)] += 1
            provisional += answer.provisional
    if provisional and not is_single and not options.json:
        say()
        say(f"{'Withheld as provisional' if options.strict else 'Provisional'}: {provisional} of {codes.total()}.")
    return worst(codes)


def _whole_if_short(source: Iterable[Entry]) -> Iterable[Entry]:
    """A lone answer has no heading, so text for people waits to see whether a pipe has a second question."""
    if not isinstance(source, Iterator):
        return source
    opening = list(islice(source, 2))
    return opening if len(opening) < 2 else chain(opening, source)
