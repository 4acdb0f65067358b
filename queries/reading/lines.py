"""Bytes as lines of text, each handed on as soon as it is whole.

Lines are UTF-8, each by itself, and bytes that are no character become `DAMAGED`. Input that is wholly in a code page
still opens, so one is allowed for until a line shows otherwise.
"""

import codecs
import re
import time
from collections.abc import Iterable, Iterator
from itertools import chain, filterfalse
from typing import IO

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.text import decoded
from cardproof.queries.reading.items import DAMAGED
from cardproof.solver.language import tr

CHUNK = 2**16

_LINE_END = re.compile(rb"\r\n?|\n")
_OPENS_AS_UTF_8 = re.compile(rb"\s*\{[\0-\x7f]*[\xc2-\xf4]([\x80-\xbf]|$)")
_TWO_WHOLE_CHARACTERS = re.compile(rb"([\xe1-\xef][\x80-\xbf]{2}){2}")
_MARK_DAMAGE = "cardproof.mark_damage"
codecs.register_error(_MARK_DAMAGE, lambda error: (DAMAGED, error.end))


def chunks_of(stream: IO[bytes]) -> Iterator[bytes]:
    """What has arrived, without waiting for more."""
    # Python aborts at exit if a thread is waiting inside the buffer of standard input, so go beneath it.
    raw = getattr(stream, "raw", stream)
    while (chunk := raw.read(CHUNK)) != b"":
        if chunk is None:  # a pipe that another program has set not to block
            time.sleep(0.005)
        else:
            yield chunk


def lines_in(chunks: Iterable[bytes], most_bytes: int, file: str) -> Iterator[str | QuestionError]:
    """Each line, or that it is too long."""
    too_long = tr("this line is larger than {most} MiB, which is the limit", most=most_bytes // 2**20)
    is_utf_8 = False
    for lines in _split(_without_utf_16(iter(chunks)), most_bytes):
        is_utf_8 = is_utf_8 or any(map(_shows_utf_8, lines))
        for line, text in zip(lines, _text(lines, is_utf_8, file).split("\n"), strict=True):
            yield QuestionError(too_long) if len(line) > most_bytes else text


def whole_text(data: bytes, file: str) -> str:
    """The same lines, for a file that is all there."""
    lines = b"".join(_without_utf_16(iter([data]))).splitlines()
    return _text(lines, any(map(_shows_utf_8, filterfalse(bytes.isascii, lines))), file)


def _shows_utf_8(line: bytes) -> bool:
    return not line.isascii() and (not _stray_bytes(line) or line.startswith(codecs.BOM_UTF8))


def _is_damaged_utf_8(line: bytes) -> bool:
    """It has lost part of one character, or has kept too much for chance. Either may be valid Shift_JIS too."""
    return bool((_OPENS_AS_UTF_8.match(line) and _stray_bytes(line) < 4) or _TWO_WHOLE_CHARACTERS.search(line))


def _stray_bytes(line: bytes) -> int:
    return len(line) - len(line.decode(errors="ignore").encode())


def _text(lines: list[bytes], is_utf_8: bool, file: str) -> str:
    data = b"\n".join(lines)
    if is_utf_8 or all(map(_is_damaged_utf_8, filterfalse(bytes.isascii, lines))):
        return data.decode(errors=_MARK_DAMAGE)
    try:
        return decoded(data, file)
    except QuestionError:  # Windows-1252 takes nearly any bytes, so this is damaged Shift_JIS if it is text
        return data.decode("cp932", _MARK_DAMAGE)


def _without_utf_16(chunks: Iterator[bytes]) -> Iterator[bytes]:
    """In the other encodings that are recognised, a line ends with the same bytes as in ASCII."""
    opening = next(chunks, b"")
    if opening in (b"\xff", b"\xfe"):
        opening += next(chunks, b"")
    whole = chain([opening], chunks)
    if opening.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return map(str.encode, codecs.iterdecode(whole, "utf-16", _MARK_DAMAGE))
    return whole


def _split(chunks: Iterable[bytes], most_bytes: int) -> Iterator[list[bytes]]:
    """The lines that each chunk completes."""
    line, after_return = bytearray(), False
    for chunk in chunks:
        rest = chunk.removeprefix(b"\n") if after_return else chunk
        *ends, rest = _LINE_END.split(rest) if b"\n" in rest or b"\r" in rest else [rest]
        after_return = chunk.endswith(b"\r")
        if ends:
            yield [bytes(line + ends[0]), *ends[1:]]
            line.clear()
        if len(line) <= most_bytes:
            line += rest
    if line:
        yield [bytes(line)]
