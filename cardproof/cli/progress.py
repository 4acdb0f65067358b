"""A progress bar for a batch, or a line for other long work: on standard error, and only if that is a terminal."""

import sys
from collections.abc import Callable, Generator, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

from cardproof.models.kit.input.inert import inert
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.reading.files import Entry
from cardproof.queries.reading.streams import count_of
from cardproof.solver.language import tr

Answered = TypeVar("Answered", bound=tuple[Entry, Answer[Any] | None])


def with_progress(
    results: Iterable[Answered], sources: Sequence[Iterable[Entry]], as_json: bool
) -> Generator[Answered, None, None]:
    """The results, with the bar out of the way while the caller writes one to the terminal."""
    total = count_of(sources) if sys.stderr.isatty() else 0
    is_typed_in = total is None and sys.stdin is not None and sys.stdin.isatty()
    if total in (0, 1) or is_typed_in:
        yield from results
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn, TimeRemainingColumn

    columns = (BarColumn(), MofNCompleteColumn(), tr("questions"), TimeElapsedColumn(), TimeRemainingColumn())
    # rich would send the answers to standard error along with the bar.
    bar = Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False, redirect_stderr=False)
    task = bar.add_task("", total=total)
    with bar:
        for result in results:
            bar.advance(task)
            may_complain = not as_json and (result[1] is None or result[1].status is Status.ERROR)
            if sys.stdout.isatty() or may_complain:
                bar.stop()
            yield result
            bar.start()


@contextmanager
def status_line() -> Iterator[Callable[[str], None]]:
    if not sys.stderr.isatty():
        yield lambda text: None
        return
    from rich.console import Console
    from rich.text import Text

    with Console(stderr=True).status("starting") as status:
        yield lambda text: status.update(Text(inert(text)))
