"""The records in a card file: JSON or JSON Lines, however they are wrapped."""

import io
import json
import re
import warnings
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import partial
from typing import IO, Any, TypeAlias

from cardproof.models.kit.cards.files import CardFile
from cardproof.models.kit.cards.packing import LINES, Content, contents
from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.inert import inert
from cardproof.models.kit.input.text import decoded
from cardproof.solver.language import tr

Record: TypeAlias = Mapping[str, Any]
Warn: TypeAlias = Callable[[str, type[Warning]], None]
"""Takes what follows the file's path in a warning, so that it still holds of a copy of the file."""

MOST_BYTES_DECODED = 16 * 2**20
"""A larger file is a download rather than something that a person saved, and is streamed as Unicode."""
MOST_BYTES_TYPED = 64 * 2**10
"""A file this small may have been typed, and so is worth searching for a key that is given twice."""
MOST_BYTES_A_RECORD = 16 * 2**20
MOST_LINES_SKIPPED = 1000
MOST_NESTING = 50

_WRAPPERS = ("cards", "mainBoard", "sideBoard", "commander")
"""A set or a deck has a name, as a card has, but lists its cards under one of these."""
_CHUNK = 2**18
_TWO_LINES_OF_RECORDS = re.compile(r"\s*\{[^\r\n]*\}[ \t]*[\r\n]\s*\{")
_A_DOCUMENT = re.compile(r'\s*(\[[ \t]*[\r\n]|\{[ \t]*[\r\n]\s*")')
_A_LIST_OF_RECORDS = re.compile(r"\s*\[\s*\{")


def records(file: CardFile, warn: Warn | None = None) -> Iterator[Record]:
    """The outermost mappings that stand in a list or on a line, or else the one card that the file is."""
    warn = warn or partial(warn_of, file)
    is_empty = True
    with naming(file):
        for content in contents(file.path):
            is_empty = False
            try:
                yield from _records_in(content, warn)
            except json.JSONDecodeError as error:
                line = min(error.lineno, error.doc.rstrip().count("\n") + 1)  # never a blank line after the end
                raise _PlacedError(
                    tr(
                        "{member}:{line} {error}, or download it again",
                        member=content.member,
                        line=line,
                        error=_broken(error),
                    )
                ) from None
            except (ValueError, ArithmeticError, RecursionError) as error:
                raise _PlacedError(f"{content.member}{_unreadable(error)}") from None
    if is_empty:
        warn(tr(" holds no .json or .jsonl card file"), UserWarning)


def malformed(card: object, cause: object) -> QuestionError:
    return QuestionError(
        tr(
            "the record of the card {card} is malformed ({cause}); mend it, or type the card in",
            card=shown(card),
            cause=cause,
        )
    )


def warn_of(file: CardFile, text: str, category: type[Warning]) -> None:
    warnings.warn(inert(f"{file.path}{text}"), category, stacklevel=1)


class _PlacedError(Exception):
    """What follows the file's path in an error."""


@contextmanager
def naming(file: CardFile) -> Iterator[None]:
    try:
        yield
    except _PlacedError as error:
        raise QuestionError(tr("the card file {path}{error}", path=file.path, error=error)) from None
    except QuestionError as error:
        raise QuestionError(tr("the card file {path}: {problem}", path=file.path, problem=error.problem)) from None


def _unreadable(error: Exception) -> str:
    if isinstance(error, QuestionError):
        return f": {error.problem}"
    if isinstance(error, RecursionError):
        return tr(" is nested too deep to be one")
    if isinstance(error, UnicodeError):
        return tr(" is not Unicode text; save it as UTF-8")
    cause = str(error).partition("\n")[0][:160]
    return tr(" is not whole JSON ({cause}); mend it, or download it again", cause=cause)


def _broken(error: json.JSONDecodeError) -> str:
    if not error.doc.strip():
        return tr("is empty; put a JSON list of cards in it")
    start = max(error.doc.rfind("\n", 0, error.pos) + 1, error.pos - 30)
    near = error.doc[start : error.pos + 30].partition("\n")[0].strip()
    return tr(
        "is not whole JSON ({cause} at {near}); mend it",
        cause=error.msg.removesuffix(" at"),
        near=shown(near) if near else tr("its end"),
    )


def _records_in(content: Content, warn: Warn) -> Iterator[Record]:
    stream = io.BufferedReader(content.stream, max(MOST_BYTES_DECODED + 1, _CHUNK))
    head = stream.peek()
    encoding = json.detect_encoding(head)
    opening = head[:_CHUNK].decode(encoding, "replace")
    if _TWO_LINES_OF_RECORDS.match(opening) or (content.suffix in LINES and not _A_DOCUMENT.match(opening)):
        text = io.TextIOWrapper(stream, encoding, "surrogateescape")
        return _on_lines(text, _hook_for(head), content.member, warn)
    if len(head) <= MOST_BYTES_DECODED:
        return _loaded(head, content.member, warn)
    return _streamed(_Feed(stream, encoding), is_a_list=bool(_A_LIST_OF_RECORDS.match(opening)))


def _hook_for(data: bytes) -> Callable[[list[tuple[str, Any]]], Any] | None:
    return _each_key_once if len(data) <= MOST_BYTES_TYPED else None


def _each_key_once(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    record = dict(pairs)
    if len(record) < len(pairs) and (twice := [key for key, value in pairs if value != record[key]]):
        raise QuestionError(
            tr(
                "the key {twice} is given twice for {card}; keep one",
                twice=shown(twice[0]),
                card=shown(record.get("name", "a card")),
            )
        )
    return record


def _too_long() -> QuestionError:
    return QuestionError(
        tr("it goes on for over {most} MiB without a card, so it is no card file", most=MOST_BYTES_A_RECORD // 2**20)
    )


def _on_lines(text: io.TextIOWrapper, hook: Any, member: str, warn: Warn) -> Iterator[Record]:
    """A damaged line is skipped with a warning, unless the file is little else."""
    decode = json.JSONDecoder(object_pairs_hook=hook).decode
    skipped: list[str] = []
    has_records, since_record = False, 0
    for number, line in enumerate(iter(partial(text.readline, MOST_BYTES_A_RECORD + 1), ""), 1):
        if (since_record := since_record + len(line)) > MOST_BYTES_A_RECORD:
            raise _too_long()
        if line.isspace():
            continue
        try:
            line.encode()  # refuses the bytes that were not UTF-8
            value = decode(line.lstrip("\ufeff"))
            found = list(_cards_in(value)) or ([value] if isinstance(value, dict) else [])
            problem = "" if found else tr(" holds no card; mend it")
        except json.JSONDecodeError as error:
            problem = f" {_broken(error)}"
        except (ValueError, RecursionError) as error:
            problem = _unreadable(error)
        if not problem:
            has_records, since_record = True, 0
            yield from found
            continue
        skipped.append(f"{member}:{number}{problem}")
        if len(skipped) > MOST_LINES_SKIPPED:
            raise _PlacedError(
                tr("{skipped}. Over {most:,} of its lines cannot be read", skipped=skipped[0], most=MOST_LINES_SKIPPED)
            )
    if not has_records:
        raise _PlacedError(skipped[0] if skipped else tr("{member} is empty; put a card on each line", member=member))
    if skipped:
        first, more = skipped[0], len(skipped) - 1
        several = tr("{first}. That line and {more} more are skipped", first=first, more=more)
        warn(several if more else tr("{first}. That line is skipped", first=first), UserWarning)


def _loaded(data: bytes, member: str, warn: Warn) -> Iterator[Record]:
    try:
        whole = json.loads(data, object_pairs_hook=_hook_for(data))
    except UnicodeDecodeError:  # JSON itself knows only the encodings of Unicode
        whole = json.loads(decoded(data, member, warn), object_pairs_hook=_hook_for(data))
    return _cards_in(whole)


def _cards_in(whole: object) -> Iterator[Record]:
    """An API returns one card under `data`."""
    card = whole.get("data", whole) if isinstance(whole, dict) else None
    for each in (card, whole):
        if isinstance(each, dict) and isinstance(each.get("name"), str):
            return _unwrapped(each)
    return _listed(whole)


def _unwrapped(record: Record) -> Iterator[Record]:
    is_wrapper = any(_is_list_of_records(record[key]) for key in _WRAPPERS if key in record)
    return _listed(record) if is_wrapper else iter([record])


def _is_list_of_records(value: object) -> bool:
    return isinstance(value, list) and any(isinstance(each, dict) for each in value)


def _listed(value: object) -> Iterator[Record]:
    if isinstance(value, dict) and isinstance(value.get("Name"), str):  # one of a mapping of cards by their numbers
        yield value
    elif isinstance(value, dict):
        for each in value.values():
            yield from _listed(each)
    elif isinstance(value, list):
        for each in value:
            yield from _unwrapped(each) if isinstance(each, dict) else _listed(each)


class _Feed:
    """Feeds ijson, which reads only UTF-8 with no byte order mark, and would gather a value of any length."""

    def __init__(self, stream: IO[bytes], encoding: str) -> None:
        self._stream = stream
        self._text = None if encoding == "utf-8" else io.TextIOWrapper(stream, encoding)
        self.since_record = 0

    def read(self, size: int) -> bytes:
        if self.since_record > MOST_BYTES_A_RECORD:
            raise _too_long()
        self.since_record += size
        return self._text.read(size).encode() if self._text else self._stream.read(size)


def _streamed(source: _Feed, is_a_list: bool) -> Iterator[Record]:
    import ijson

    if is_a_list:  # the bulk files' shape, which ijson builds without leaving C
        found = ijson.items(source, "item", use_float=True, buf_size=_CHUNK)
    else:
        found = _listed_in_events(ijson.basic_parse(source, use_float=True, buf_size=_CHUNK), ijson.ObjectBuilder)
    try:
        for each in found:
            if isinstance(each, dict):
                source.since_record = 0
                yield from _unwrapped(each)
    except ijson.JSONError as error:
        raise ValueError(error) from None


def _listed_in_events(events: Iterator[tuple[str, Any]], builder: Callable[[], Any]) -> Iterator[Record]:
    within: list[str] = []
    record, depth = None, 0
    for event, value in events:
        if record is None and event == "start_map" and within[-1:] == ["start_array"]:
            record, depth = builder(), len(within)
        if event.startswith("start_"):
            within.append(event)
            if len(within) > MOST_NESTING:
                raise RecursionError
        elif event.startswith("end_"):
            within.pop()
        if record is not None:
            record.event(event, value)
            if len(within) == depth:
                yield record.value
                record = None
