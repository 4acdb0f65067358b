"""Users' text in pictures: measured and wrapped."""

import re
from typing import NamedTuple
from unicodedata import east_asian_width

from cardproof.models.kit.input.inert import inert_lines

_WORD = re.compile(r"[!-~\xa1-\u024f]+ ?|.")


class Line(NamedTuple):
    text: str
    y: float
    size: int
    ink: str
    bold: bool = False


def width_of(text: str, size: float) -> float:
    """The reader's font is not known, so this errs on the wide side."""
    return size * sum(map(_ems, text))


def wrapped(text: str, width: float, size: float, most_lines: int) -> list[str]:
    """Breaks between words where it can, and ends in an ellipsis if there are too many lines."""
    lines, used = [""], 0.0
    for word in _WORD.findall(" ".join(inert_lines(text).split())):
        for part in word if width_of(word.rstrip(), size) > width else [word]:
            if lines[-1] and used + width_of(part.rstrip(), size) > width:
                if len(lines) == most_lines:
                    last = lines.pop().rstrip()
                    while last and width_of(f"{last}…", size) > width:
                        last = last[:-1]
                    return [*map(str.strip, lines), f"{last}…"]
                lines.append("")
                used = 0
            lines[-1] += part
            used += width_of(part, size)
    return [line.strip() for line in lines if line.strip()]


def lines_of(text: str, width: float, size: int, most: int, ink: str, top: float, *, bold: bool = False) -> list[Line]:
    lines = wrapped(text, width, size * (1.07 if bold else 1), most)
    return [Line(line, top + place * (size + 4), size, ink, bold) for place, line in enumerate(lines, 1)]


def clipped(text: str, width: float, size: float) -> str:
    return "".join(wrapped(text, width, size, 1))


def _ems(letter: str) -> float:
    if letter in " ijlI.,:;'|!":
        return 0.3
    if letter in "frt()[]/-":
        return 0.39
    if letter in "mwMW@%…":
        return 0.96
    if letter > "\u024f":
        return 1.25 if letter > "\uffff" else 1.03 if east_asian_width(letter) in "WF" else 0.8
    return 0.75 if letter.isupper() or letter == "&" else 0.59
