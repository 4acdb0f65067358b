"""`cardproof ask`, and the stream of answers that `cardproof test` shares with it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import replace
from itertools import chain, islice
from typing import Any, TypeAlias

from cardproof.cli.answering import Options, check_options, exit_code, report, with_top_option
from cardproof.cli.executors import Pool
from cardproof.cli.grouping import show_grouped
from cardproof.cli.progress import with_progress
from cardproof.cli.rules_option import under_rules
from cardproof.cli.saving import AnswersPage
from cardproof.cli.terminal import Exit, complain, say, worst
from cardproof.cli.waiting import waiting
from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.batches.batch import Batch, ExecutorError
from cardproof.queries.batches.sweeps import expanded
from cardproof.queries.batches.tasks import failure
from cardproof.queries.reading.files import Entry
from cardproof.queries.reading.streams import open_entries
from cardproof.solver.language import tr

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
    # The batch would expand them too, but only after the progress bar has counted them.
    sources = [list(expanded(each, options.cards)) if isinstance(each, list) else each for each in sources]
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
    teller = _Teller(is_single)
    with waiting(options, is_alone=is_single), answering(sources, options, pool) as results:
        for entry, answer in results:
            assert answer
            page.add(answer, entry.place())
            codes[exit_code(answer)] += 1
            provisional += answer.provisional
            if options.json:
                report(answer, as_json=True)
            else:
                teller.tell(entry, answer)
    if provisional and (not is_single or codes.total() > 1) and not options.json:
        say()
        title = tr("Withheld as provisional") if options.strict else tr("Provisional")
        say(tr("{title}: {count} of {total}.", title=title, count=provisional, total=codes.total()))
    return worst(codes)


class _Teller:
    """Shows answers to people. Those to a question with `each` wait for its last card."""

    def __init__(self, is_single: bool) -> None:
        self._is_single = is_single
        self._has_spoken = False
        self._swept: list[Answer[Any]] = []

    def tell(self, entry: Entry, answer: Answer[Any]) -> None:
        if answer.status is Status.ERROR:
            report(answer, as_json=False)
        elif not entry.swept:
            self._head(entry, answer.name)
            report(answer, as_json=False)
        if entry.swept:
            self._swept.append(answer)
            if entry.swept.is_last:
                is_shared = all(each.name == answer.name for each in self._swept)
                self._head(replace(entry, swept=None), answer.name if is_shared else None)
                show_grouped(self._swept)
                self._swept = []

    def _head(self, entry: Entry, name: str | None) -> None:
        if self._has_spoken:
            say()
        if not self._is_single:
            say(f"== {entry.place()}{f': {name}' if name else ''}")
        self._has_spoken = True


def _whole_if_short(source: Iterable[Entry]) -> Iterable[Entry]:
    """A lone answer has no heading, so text for people waits to see whether a pipe has a second question."""
    if not isinstance(source, Iterator):
        return source
    opening = list(islice(source, 2))
    return opening if len(opening) < 2 else chain(opening, source)
