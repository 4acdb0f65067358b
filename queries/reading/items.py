"""What a document is read into: values that remember their lines."""

from dataclasses import dataclass
from typing import Any

from cardproof.models.kit.input.errors import Path

DAMAGED = "\uffff"
"""Stands for bytes that are no character. YAML forbids it, so it cannot pass for part of a name."""


class Lined:
    lines: dict[Any, int]


class LinedMapping(dict[str, Any], Lined):
    pass


class LinedList(list[Any], Lined):
    pass


@dataclass(frozen=True)
class Item:
    """One question's worth of a document: its `value`, or the `problem` that kept it from being read."""

    line: int
    value: Any = None
    problem: str | None = None

    def line_of(self, path: Path) -> int:
        line, value = self.line, self.value
        for key in path:
            if not isinstance(value, LinedMapping | LinedList) or key not in value.lines:
                break
            line, value = value.lines[key], value[key]  # type: ignore[index]
        return line
