"""Question files: YAML, JSON or JSON Lines, holding one question or many.

The YAML parser is imported where it is used, since a question that comes from no file should not wait for it.
"""

import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.names import folded
from cardproof.queries.reading.items import Item
from cardproof.queries.reading.lines import whole_text
from cardproof.solver.language import tr, translatable, translated

MAX_BYTES = 64 * 2**20
STANDARD_INPUT = "-"
SUFFIXES = (".yaml", ".yml", ".json", ".jsonl", ".ndjson")
DOCUMENT_START = re.compile(r"---(\s|$)")

NEW_KEYWORDS = "new_keywords"
QUESTION_KEYS = (
    *("name", "source", "note", "game", "rules", NEW_KEYWORDS),
    *("choices", "unknowns", "ask", "as", "require", "expect"),
)
"""Beside those of its scenario."""
TOP, EACH = "top", "each"
"""Two more, unless the scenario has a key of that name. `top` may always stand inside `ask`."""
DEFINES = "defines"
"""The key that marks a game's file."""

CHANGES = ("keywords", "facts", "remove", "add", "replace", "rulings")
"""The keys by which a mapping changes the rule set that is its `base`."""
_NO_QUESTIONS = translatable("it is empty of questions; write one, starting with its 'game'")
# Copying from a web page brings the first, and joining files the last.
_INVISIBLE = str.maketrans({"\N{NO-BREAK SPACE}": " ", "\N{ZERO WIDTH SPACE}": None, "\N{BYTE ORDER MARK}": None})
_NO_CONTENT = re.compile(r"\s*(#|$)|%YAML|(---|\.\.\.)\s*(#|$)")
_BLOCK_YAML = re.compile(r"\s*(-(\s|$)|[^\s{\[][^{]*[:：]|[&!?%<])")
_MAX_BROKEN_AT_FIRST = 20
# JSON escapes a character past U+FFFF as two halves, which YAML has no notion of.
_SURROGATE_PAIR = re.compile(r"(?<!\\)\\u(d[89ab][0-9a-f]{2})\\u(d[c-f][0-9a-f]{2})", re.IGNORECASE)


class Swept(NamedTuple):
    """Marks one of the questions that a question with `each` stands for."""

    card: str
    is_last: bool


@dataclass(frozen=True)
class Entry:
    """A question as a file has it."""

    file: str
    item: Item
    swept: Swept | None = None

    def check(self) -> None:
        """Raises the problem that kept it from being read, if there was one."""
        if self.item.problem:
            raise QuestionError(self.item.problem)

    def place(self, error: QuestionError | None = None) -> str:
        return self.place_of(error.path if error else ())

    def place_of(self, path: Iterable[str | int]) -> str:
        place = f"{self.file}:{line}" if (line := self.line_of(path)) else self.file
        return f"{place} ({self.swept.card})" if self.swept else place

    def line_of(self, path: Iterable[str | int]) -> int:
        return self.item.line_of(tuple(_as_written(path, self.item.value)))


class Reference(str):
    """Text that may be a relative path, with the folder of the file that holds it."""

    folder: Path


def entries_in(name: str, if_empty: str = _NO_QUESTIONS, chunks: Iterable[bytes] | None = None) -> list[Entry]:
    """The questions of a file, or of standard input. What cannot be read is an entry too, with its problem.

    `chunks` is the content, if the caller has begun to read it.
    """
    try:
        items = list(_items(_text_of(name, chunks), name))
    except (OSError, QuestionError) as error:
        items = [unreadable(error)]
    return list(entries_of(name, items, if_empty))


def entries_of(name: str, items: Iterable[Item], if_empty: str = _NO_QUESTIONS) -> Iterator[Entry]:
    file, folder = called(name), Path(name).parent
    item = None
    for item in items:
        if name != STANDARD_INPUT:
            _locate_files(item.value, folder)
        yield Entry(file, item)
    if item is None:
        yield Entry(file, Item(1, problem=translated(if_empty)))


def called(name: str) -> str:
    return "<stdin>" if name == STANDARD_INPUT else name


def unreadable(error: OSError | QuestionError) -> Item:
    return Item(
        0,
        problem=tr("cannot open it: {strerror}", strerror=error.strerror)
        if isinstance(error, OSError)
        else error.problem,
    )


def files_under(name: str) -> list[str]:
    """A file, or the question files in a folder."""
    if not Path(name).is_dir():
        return [name]
    paths = (path for path in Path(name).rglob("*") if path.suffix.lower() in SUFFIXES and path.is_file())
    return sorted(str(path) for path in paths if not _has_no_questions(path))


def is_revision(value: object) -> bool:
    return bool(_keys_of(value) & {"base", *CHANGES}) and not _keys_of(value) & {"ask", "expect", "rules", DEFINES}


def is_game(value: object) -> bool:
    return DEFINES in _keys_of(value) and "game" not in _keys_of(value)


def _keys_of(value: object) -> set[str]:
    return {folded(str(key)) for key in value} if isinstance(value, Mapping) else set()


def _as_written(path: Iterable[str | int], value: object) -> Iterator[str | int]:
    """An error's path has keys in their proper spelling, and a place in a list even where one item stands for it."""
    for key in path:
        if isinstance(value, dict) and isinstance(key, str):
            written = key if key in value else next((each for each in value if folded(each) == folded(key)), key)
            yield written
            value = value.get(written)
        elif isinstance(value, list):
            yield key
            value = value[key] if isinstance(key, int) and key < len(value) else None


def _has_no_questions(path: Path) -> bool:
    try:
        if is_named_as_lines(str(path)) and path.stat().st_size > 2**20:
            return False  # a revision or a game is one mapping, so there is no need to load a whole batch to tell
        first = next(_items(_text_of(str(path)), str(path)), Item(0)).value
        return is_revision(first) or is_game(first)
    except (OSError, QuestionError):
        return False  # it is reported when it is read as questions


def _locate_files(question: object, folder: Path) -> None:
    if isinstance(question, dict):
        for key, value in question.items():
            if isinstance(value, str) and folded(key) in ("rules", "game", EACH):
                question[key] = Reference(value)
                question[key].folder = folder


def _text_of(name: str, chunks: Iterable[bytes] | None = None) -> str:
    data = bytearray()
    for chunk in [_bytes_of(name)] if chunks is None else chunks:
        data += chunk
        check_size(len(data))
    return whole_text(bytes(data), called(name))


def _bytes_of(name: str) -> bytes:
    if name == STANDARD_INPUT:
        return sys.stdin.buffer.read(MAX_BYTES + 1)
    with Path(name).open("rb") as file:
        return file.read(MAX_BYTES + 1)


def check_size(size: int) -> None:
    if size > MAX_BYTES:
        raise QuestionError(
            tr(
                "it is larger than {most} MiB, which is the limit; split it, or write it as JSON Lines",
                most=MAX_BYTES // 2**20,
            )
        )


def cleaned(text: str) -> str:
    return _SURROGATE_PAIR.sub(_joined, text).translate(_INVISIBLE)


def has_content(line: str) -> bool:
    return not _NO_CONTENT.match(line)


def _items(text: str, name: str) -> Iterator[Item]:
    lines = cleaned(text).split("\n")
    if is_named_as_lines(name):
        telling = [line.strip() for line in lines if has_content(line)]
        is_by_line = telling[:1] + telling[-1:] != ["[", "]"]  # a JSON list, whatever its name says
    else:
        is_by_line = is_one_a_line(lines, name) and not any(map(DOCUMENT_START.match, lines))
    if is_by_line:
        for number, line in enumerate(lines, 1):
            yield from line_items(line, number)
    else:
        yield from documents_in(lines, 1)


def documents_in(lines: list[str], first_line: int) -> Iterator[Item]:
    from cardproof.queries.reading.documents import pieces, read_document

    lines = ["" if line.startswith("%YAML") else line for line in lines]
    for start, document in pieces(lines, DOCUMENT_START.match):
        yield from read_document(document, first_line + start)


def line_items(line: str, number: int) -> list[Item]:
    """A line of JSON Lines. However it is broken it gives one item, so that answers pair off with lines."""
    from cardproof.queries.reading.documents import read_document

    if not has_content(line):
        return []
    items = list(read_document([line], number))
    if problems := [item for item in items if item.problem]:
        return problems[-1:]
    if len(items) == 1 or (items and all(isinstance(item.value, Mapping) for item in items)):
        return items
    return [
        Item(number, problem=tr("a question is a mapping with a 'game', and this is {text}", text=shown(line.strip())))
    ]


def is_named_as_lines(name: str) -> bool:
    return name.lower().endswith((".jsonl", ".ndjson"))


def is_one_a_line(lines: Iterable[str], name: str) -> bool:
    """Whether it opens with a line that is a whole mapping, or with broken ones and then such a line.

    It takes no more lines than it needs, since a program that writes one may wait for its answer.
    """
    from cardproof.queries.reading.documents import Syntax, syntax_of

    if is_named_as_lines(name):
        return True
    opening: list[str] = []
    telling = (line.rstrip() for line in lines if has_content(line) or DOCUMENT_START.match(line))
    for line in islice(telling, _MAX_BROKEN_AT_FIRST + 1):
        opening.append(line)
        if DOCUMENT_START.match(line) or _BLOCK_YAML.match(opening[0]):
            return False
        if len(opening) == 1:
            is_only_words = name == STANDARD_INPUT and line.lstrip()[0] not in "{["
            if is_only_words or _is_whole_mapping(line.lstrip()):
                return True
        elif _is_whole_mapping(line):
            is_cut_short = len(opening) == 2 and opening[0][0] == "{" and opening[0][-1] not in "[:"
            is_list = opening[0].strip() == "[" and not all(map(_is_whole_mapping, opening[1:]))
            if is_cut_short or (not is_list and syntax_of("\n".join(opening)) is Syntax.BROKEN):
                return True
    # A bracket that the input never closes must not take the question after it.
    return len(opening) == 2 and _is_whole_mapping(opening[1]) and syntax_of("\n".join(opening)) is not Syntax.WHOLE


def _is_whole_mapping(line: str) -> bool:
    from cardproof.queries.reading.documents import Syntax, syntax_of

    if line[0] + line[-1] != "{}":
        return False
    return line.count("{") == line.count("}") or syntax_of(line) is not Syntax.UNFINISHED


def _joined(pair: re.Match[str]) -> str:
    return bytes.fromhex(pair[1] + pair[2]).decode("utf-16-be")
