"""Users' text stays text: nothing in a name may steer a terminal, reorder the words around it, or hide."""

import json
import re
from collections.abc import Callable

_UNSAFE = re.compile(
    r"""(?P<flag> \U0001f3f4 [\U000e0030-\U000e007a]{3,6} \U000e007f)  # an emoji that is spelt with tags, and stays
    | [\x00-\x1f\x7f-\x9f\u2028\u2029]  # controls and line breaks
    | [\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]  # bidirectional controls
    | [\xad\u034f\u115f\u1160\u180e\u200b\u2060-\u206f\u3164\ufeff\uffa0\ufff9-\ufffb]  # invisible
    | [\U0001bca0-\U0001bca3\U0001d173-\U0001d17a\U000e0000-\U000e007f]
    | (?<![^\x00-\x7f]) [\u200c\u200d]  # joiners, except where an emoji or a script may need them
    | [\ud800-\udfff\ufffe\uffff]  # what UTF-8 or XML cannot hold
    """,
    re.VERBOSE,
)


def inert(text: str) -> str:
    r"""One line, with such characters written as escapes: \n, \u202e."""
    return _escaped(text, ascii)


def inert_lines(text: str) -> str:
    return "\n".join(map(inert, text.split("\n")))


def inert_json(value: object, *, ensure_ascii: bool = False) -> str:
    """JSON on one line, which still means the same."""
    return _escaped(json.dumps(value, ensure_ascii=ensure_ascii), json.dumps)


def _escaped(text: str, quoted: Callable[[str], str]) -> str:
    if text.isascii() and text.isprintable():
        return text
    return _UNSAFE.sub(lambda found: found["flag"] or quoted(found[0])[1:-1], text)
