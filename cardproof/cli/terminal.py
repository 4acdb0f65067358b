"""Writing to the terminal. Results go to standard output, all else to standard error."""

import errno
import io
import os
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from enum import IntEnum
from typing import Any, TextIO

import typer
from typer.core import TyperGroup

from cardproof.models.kit.input.inert import inert, inert_json, inert_lines
from cardproof.solver.language import tr

_CANNOT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)
_CLOSED_PIPE = 141
"""What a shell reports for a program that SIGPIPE ended."""


class Exit(IntEnum):
    ANSWERED = 0
    FAILED = 1
    BAD_INPUT = 2
    GAVE_UP = 3


def worst(codes: Iterable[Exit]) -> Exit:
    gravity = (Exit.ANSWERED, Exit.FAILED, Exit.GAVE_UP, Exit.BAD_INPUT)
    return max(codes, key=gravity.index, default=Exit.ANSWERED)


@contextmanager
def sturdy_streams() -> Iterator[None]:
    """Output survives any locale, and a reader that has gone. Output that cannot be written is one error."""
    sys.stdout, sys.stderr = _sturdy(sys.stdout or _devnull(os.O_RDONLY)), _sturdy(sys.stderr or _devnull(os.O_WRONLY))
    warnings.formatwarning = lambda message, *_, **__: tr("warning: {text}", text=inert(str(message))) + "\n"
    try:
        yield
    except SystemExit as end:
        # typer exits with 1, which here would mean a failed expect or a finding.
        if isinstance(end.__context__, BrokenPipeError):
            sys.exit(_CLOSED_PIPE)
        raise
    except OSError as error:
        # Every file that is read or saved reports its own failures, so this is one of the two streams.
        if error.errno not in _CANNOT_WRITE or error.filename:
            raise
        with suppress(OSError):
            complain(
                tr("cannot write to standard output: {strerror}; the output is incomplete", strerror=error.strerror)
            )
        for stream in (sys.stdout, sys.stderr):  # or Python tries the rest again on its way out
            os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        sys.exit(Exit.BAD_INPUT)


def _devnull(flags: int) -> TextIO:
    """Stands in for a stream that was closed at the start. Opened for reading, it fails each write as that would."""
    return os.fdopen(os.open(os.devnull, flags), "w", encoding="utf-8")


def _sturdy(stream: TextIO) -> TextIO:
    if isinstance(stream, io.TextIOWrapper):
        stream.reconfigure(errors="backslashreplace")
        if isinstance(stream.buffer, io.FileIO):  # under python -u, a write that is cut short goes unnoticed
            return open(stream.fileno(), "w", 1, stream.encoding, stream.errors, closefd=False)
    return stream


class InertUsage(TyperGroup):
    """typer's own errors quote the arguments as they were typed."""

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _inert_message():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _inert_message():
            return super().invoke(ctx)


@contextmanager
def _inert_message() -> Iterator[None]:
    try:
        yield
    except Exception as error:  # the class is click's or typer's, by the version
        if message := vars(error).get("message"):
            vars(error)["message"] = inert_lines(str(message))
        raise


def say(text: str = "", *, bold: bool = False) -> None:
    typer.secho(inert(text), bold=bold or None, file=sys.stdout)


def complain(text: str) -> None:
    typer.echo(tr("error: {text}", text=inert(text)), file=sys.stderr)


def warn(text: str) -> None:
    typer.echo(tr("warning: {text}", text=inert(text)), file=sys.stderr)


def print_json(value: Any) -> None:
    # One write, so that a reader never sees a line without its end.
    sys.stdout.write(inert_json(value, ensure_ascii=sys.stdout.encoding.lower() != "utf-8") + "\n")
    sys.stdout.flush()


def say_rows(rows: Sequence[Sequence[str]], *, headed: bool = False) -> None:
    """Aligned columns, indented. No line is wrapped or cut, so that the output can be searched."""
    cells = [[inert(cell) for cell in row] for row in rows]
    widths = [max(map(width_of, column)) for column in zip(*cells, strict=True)]
    for place, row in enumerate(cells):
        say(f"  {'  '.join(map(padded, row, widths))}".rstrip(), bold=headed and place == 0)


def padded(text: str, width: int) -> str:
    return text + " " * (width - width_of(text))


def width_of(text: str) -> int:
    if text.isascii():
        return len(text)
    from rich.cells import cell_len

    return cell_len(text)
