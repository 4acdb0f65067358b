"""YAML, and so JSON, as nested mappings and lists of text that remember their lines.

Scalars stay text, because a loader would read the rule 702.20 as a fraction and the name No as false.
"""

import re
from collections.abc import Callable, Iterator
from enum import Enum, auto
from itertools import pairwise
from typing import Any

import yaml

from cardproof.models.kit.input.errors import shown
from cardproof.queries.reading.items import DAMAGED, LinedList, LinedMapping
from cardproof.queries.reading.items import Item as Item
from cardproof.solver.language import tr, translatable, translated

MAX_NESTING = 150
MAX_VALUES = 1_000_000
"""In one question, with its aliases expanded."""
# Above what any game takes. They let a list that is far too long be refused without reading it to its end.
MAX_ITEMS = 150_000
MAX_CARDS = 20_000

_Loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_NULLS = ("", "~", "null", "Null", "NULL")
_ITEM = re.compile(r"( *)-(\s|$)")
_FULL_WIDTH_SYNTAX = re.compile(r"^[ -]*(\u3000|\w+：)", re.MULTILINE)
_OTHER_COMMENT = re.compile(r"^[ \t]*/[/*]", re.MULTILINE)
_CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f\ufffe\uffff]")
_ONLY_HASH = translatable("A comment starts with #, not // or /*")

_NO_VALUE = re.compile(r"\s*(-\s|\.\.\.|#|$)")
_NO_CONTENT = re.compile(r"(---)?\s*(#|$)")


class _UnreadableError(Exception):
    def __init__(self, problem: str, line: int) -> None:
        self.item = Item(line, problem=problem)


def read_document(lines: list[str], first_line: int) -> Iterator[Item]:
    """The items of a top-level list, or else the document itself. A broken item of a `-` list loses no other."""
    anchors: dict[str, tuple[Any, int]] = {}
    opening = next((line for line in lines if not _NO_CONTENT.match(line)), "")
    dash = _ITEM.match(opening)
    for start, piece in pieces(lines, lambda line: dash and (own := _ITEM.match(line)) and own[1] == dash[1]):
        try:
            yield from _Reader("\n".join(piece), first_line + start, anchors).items()
        except _UnreadableError as error:
            yield error.item


class Syntax(Enum):
    WHOLE = auto()
    UNFINISHED = auto()
    BROKEN = auto()


def syntax_of(text: str) -> Syntax:
    """Whether text parses, could with more lines, or never will."""
    depth = 0
    try:
        for event in yaml.parse(f"{text}\n", Loader=_Loader):
            depth += isinstance(event, yaml.CollectionStartEvent) - isinstance(event, yaml.CollectionEndEvent)
            if depth > MAX_NESTING:
                return Syntax.BROKEN
    except yaml.YAMLError as error:
        mark = getattr(error, "problem_mark", None)
        return Syntax.UNFINISHED if mark and mark.line > text.count("\n") else Syntax.BROKEN
    return Syntax.WHOLE


def pieces(lines: list[str], is_start: Callable[[str], object]) -> Iterator[tuple[int, list[str]]]:
    """The lines cut before each one that starts a piece, and the number of lines before each piece."""
    starts = [place for place, line in enumerate(lines) if place == 0 or is_start(line)]
    for start, end in pairwise([*starts, len(lines)]):
        yield start, lines[start:end]


class _Reader:
    def __init__(self, text: str, first_line: int, anchors: dict[str, tuple[Any, int]]) -> None:
        self._text = text
        self._first_line = first_line
        self._anchors = anchors
        self._size = 0
        self._flaw: Item | None = None

    def items(self) -> Iterator[Item]:
        try:
            self._events = yaml.parse(self._text, Loader=_Loader)
            for event in self._events:
                if isinstance(event, yaml.SequenceStartEvent):
                    yield from self._listed_items()
                elif isinstance(event, yaml.ScalarEvent) and _OTHER_COMMENT.match(event.value):
                    text = self._text.split("\n")[self._line(event) - self._first_line].strip()
                    raise _UnreadableError(
                        tr("cannot read {text}. {advice}", text=shown(text), advice=translated(_ONLY_HASH)),
                        self._line(event),
                    )
                elif isinstance(event, yaml.NodeEvent) and (item := self._item(event)) != Item(item.line):
                    yield item
        except yaml.YAMLError as error:
            raise self._syntax_error(error) from None

    def _listed_items(self) -> Iterator[Item]:
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            yield self._item(event)

    def _item(self, event: yaml.Event) -> Item:
        self._size, self._flaw = 0, None
        value = self._value(event, 1)
        return self._flaw or Item(self._line(event), value)

    def _value(self, event: Any, depth: int) -> Any:
        before = self._size
        value: Any = None
        self._size += 1
        if depth > MAX_NESTING:
            raise _UnreadableError(_too_deep(), self._line(event))
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                self._note(
                    tr("the alias *{anchor} has no anchor &{anchor} finished before it", anchor=event.anchor), event
                )
            value, size = self._anchors.get(str(event.anchor), (None, 0))
            self._size += size
        elif isinstance(event, yaml.ScalarEvent):
            value = None if not event.style and event.value in _NULLS else event.value
        else:
            value = self._mapping(depth) if isinstance(event, yaml.MappingStartEvent) else self._list(event, depth)
        if self._size > MAX_VALUES:
            problem = tr(
                "with its aliases expanded this has more than {most:,} values, which is the limit", most=MAX_VALUES
            )
            raise _UnreadableError(tr("{problem}; split it into smaller questions", problem=problem), self._line(event))
        if event.anchor and not isinstance(event, yaml.AliasEvent):
            self._anchors[event.anchor] = (value, self._size - before)
        return value

    def _list(self, start: yaml.Event, depth: int) -> LinedList:
        items = LinedList()
        items.lines = {}
        while not isinstance(event := next(self._events), yaml.SequenceEndEvent):
            if len(items) >= MAX_CARDS:
                are_cards = depth == 2 and isinstance(items[-1], LinedMapping)
                if are_cards or len(items) >= MAX_ITEMS:
                    problem = tr(
                        "this list has more than {count:,} items, which is past the limit; shorten it", count=len(items)
                    )
                    raise _UnreadableError(problem, self._line(start))
            items.lines[len(items)] = self._line(event)
            items.append(self._value(event, depth + 1))
        return items

    def _mapping(self, depth: int) -> LinedMapping:
        mapping, merged = LinedMapping(), []
        mapping.lines = {}
        while not isinstance(event := next(self._events), yaml.MappingEndEvent):
            key, value = self._value(event, depth + 1), self._value(next(self._events), depth + 1)
            if key == "<<":
                merged += value if isinstance(value, list) else [value]
            elif not isinstance(key, str):
                self._note(tr("a key must be text, and this is {key}; put it in quotes", key=shown(key)), event)
            elif key in mapping:
                self._note(
                    tr(
                        "the key {key} is given twice, first on line {lines}; keep one",
                        key=shown(key),
                        lines=mapping.lines[key],
                    ),
                    event,
                )
            else:
                mapping[key], mapping.lines[key] = value, self._line(event)
                if value is None and key.count(")") > key.count("(") and (whole := _rejoined(mapping)):
                    self._note(
                        tr("inside {{...}}, YAML splits {whole} at its comma; put it in quotes", whole=shown(whole)),
                        event,
                    )
        for base in merged:
            if not isinstance(base, LinedMapping):
                self._note(tr("<< merges mappings, and this is {base}", base=shown(base)), event)
                continue
            for key in base:
                if key not in mapping:
                    mapping[key], mapping.lines[key] = base[key], base.lines[key]
        return mapping

    def _note(self, problem: str, event: yaml.Event) -> None:
        self._flaw = self._flaw or Item(self._line(event), problem=problem)

    def _line(self, event: Any) -> int:
        return self._first_line + int(event.start_mark.line)

    def _syntax_error(self, error: yaml.YAMLError) -> _UnreadableError:
        if not isinstance(error, yaml.MarkedYAMLError) or error.problem_mark is None:
            return self._control_character()
        if "nesting" in (error.problem or ""):
            return _UnreadableError(_too_deep(), self._first_line + error.problem_mark.line)
        lines = self._text.split("\n")
        context = error.context or ""
        in_brackets = "flow" in context or "quoted" in context
        mark = error.context_mark if in_brackets or "simple key" in context else None
        mark = mark or error.problem_mark
        place = _left_open(lines, mark.line) if "flow node" in context else min(mark.line, len(lines) - 1)
        text = lines[place]
        if _FULL_WIDTH_SYNTAX.search(self._text):
            advice = tr("Indents, and the colons after keys, must be ordinary characters and not full-width ones")
        elif text.startswith("```"):
            advice = tr("Remove the Markdown fence")
        elif _OTHER_COMMENT.search(self._text):
            advice = translated(_ONLY_HASH)
        elif "\t" in text[: mark.column + 1]:
            advice = tr("Indent with spaces, not tabs")
        elif in_brackets:
            advice = tr(
                "Close each bracket and quote; inside [...] and {{...}}, text with brackets or commas needs quotes"
            )
        else:
            advice = tr("Check the indentation, and put quotes around text that holds ': '")
        problem = tr(
            "cannot read {text}: {problem}. {advice}", text=shown(text.strip()), problem=error.problem, advice=advice
        )
        return _UnreadableError(problem, self._first_line + place)

    def _control_character(self) -> _UnreadableError:
        found = _CONTROL.search(self._text)
        place = self._text.count("\n", 0, found.start() if found else 0)
        text = self._text.split("\n")[place].strip(" ")
        if DAMAGED in text:
            before = text.partition(DAMAGED)[0][-40:]
            where = tr("after {before}", before=shown(before)) if before else tr("at its start")
            problem = tr(
                "this line is not UTF-8 {where}, as when a character is cut short; mend it, and save as UTF-8",
                where=where,
            )
            return _UnreadableError(problem, self._first_line + place)
        cause = tr(", as UTF-16 without a byte order mark does") * ("\0" in text)
        problem = tr(
            "{text} holds a control character{cause}; save it as plain UTF-8 text", text=shown(text), cause=cause
        )
        return _UnreadableError(problem, self._first_line + place)


def _left_open(lines: list[str], place: int) -> int:
    """The line to blame for a missing value. The parser notices only at what comes next, or past the last line."""
    before = next((each for each in reversed(range(min(place, len(lines)))) if not _NO_CONTENT.match(lines[each])), 0)
    return before if place >= len(lines) or _NO_VALUE.match(lines[place]) else place


def _rejoined(mapping: LinedMapping) -> str | None:
    """`{can: min(a, b)}` is read as `{can: "min(a", "b)": null}`. This is the text before it was split."""
    parts: list[str] = []
    for key, value in reversed(mapping.items()):
        if value is not None:
            is_cut = isinstance(value, str) and value.count("(") > value.count(")")
            return ", ".join([value, *reversed(parts)]) if is_cut else None
        parts.append(key)
        if len(parts) > MAX_NESTING:
            break
    return None


def _too_deep() -> str:
    return tr(
        "this is nested more than {most} deep, which is the limit; remove some brackets or indents", most=MAX_NESTING
    )
