"""While one question is searched: its progress on standard error, if that is a terminal, and its move on Ctrl-C."""

import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Event, Thread
from time import monotonic

from cardproof.cli.answering import Options, report
from cardproof.models.kit.input.inert import inert
from cardproof.queries.answering.onlookers import Onlooker, looking_on
from cardproof.queries.answering.provisional import strictly
from cardproof.solver.language import tr

SECONDS_BETWEEN_LOOKS = 1.0
_CLEAR_LINE = "\r\x1b[K"


@contextmanager
def waiting(options: Options, *, is_alone: bool) -> Iterator[None]:
    """Questions that are not alone have the progress bar of their batch."""
    with looking_on() as onlooker:
        try:
            with _progress_shown(onlooker, is_shown=is_alone and sys.stderr.isatty()):
                yield
        except KeyboardInterrupt:
            if onlooker.search and (answer := onlooker.search.interrupted()):
                report(strictly(answer) if options.strict else answer, options.json)
            raise


@contextmanager
def _progress_shown(onlooker: Onlooker, *, is_shown: bool) -> Iterator[None]:
    if not is_shown:
        yield
        return
    start, is_over, has_written = monotonic(), Event(), Event()

    def keep_showing() -> None:
        while not is_over.wait(SECONDS_BETWEEN_LOOKS):
            if search := onlooker.search:
                with suppress(Exception):  # the answer will tell of it
                    _write(progress_line(monotonic() - start, search.move(), shutil.get_terminal_size().columns))
                    has_written.set()

    def clear() -> None:
        is_over.set()
        thread.join()
        if has_written.is_set():
            has_written.clear()
            _write("")

    thread = Thread(target=keep_showing, name="cardproof progress", daemon=True)
    thread.start()
    onlooker.when_over = clear
    try:
        yield
    finally:
        clear()


def progress_line(seconds: float, move: str, width: int) -> str:
    from rich.cells import cell_len, set_cell_size

    line = tr("Searching, {seconds:.0f} s.", seconds=seconds) + (
        tr(" Ctrl-C takes the best so far: {move}", move=inert(move)) if move else ""
    )
    return line if cell_len(line) < width else set_cell_size(line, max(0, width - 4)) + "..."


def _write(line: str) -> None:
    sys.stderr.write(_CLEAR_LINE + line)
    sys.stderr.flush()
