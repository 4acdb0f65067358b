"""Splitting a card's text into its abilities, each with its reminder text set apart."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cardproof.models.duelmasters.printed import Ability
from cardproof.models.duelmasters.races import is_japanese
from cardproof.plugin.reading import plain_text

_BRACKETED = re.compile(r"[(（](?:[^()（）]|[(（][^()（）]*[)）])*[)）]")
# The files write an icon, such as a soul, as a short word in brackets. It is a qualifier, and no reminder.
_ICON = re.compile(r"(?:^|(?<=[ぁ-ん、]))\([^()。、ぁ-ん]{1,10}\)")
_BREAKS_OFF = re.compile("[ぁ-ん、]$|^パワー$")
_IS_UNFINISHED = re.compile("[ぁ-ん][^。]*[^。」]$")
_IS_A_KEYWORD = re.compile("セイバー|G・リンク|[^ぁ-ん:]+:[^、。]*$")
_BULLET = re.compile(r"^[■◼●◆・*•\s\ufe0e\ufe0f]+")
_SPELLINGS = {"とき": "時", "代わり": "かわり", "留ま": "とどま", "てよい": "てもよい", "墓地の置": "墓地に置"}


class Text(NamedTuple):
    printed: str
    body: str
    """Without its reminders and, in Japanese, in one spelling and with no spaces."""
    reminder: str


class Read(NamedTuple):
    ability: Ability
    effect: str = ""
    """The words that may say more than the ability does, such as what a trigger goes on to do."""


def split_lines(text: str) -> Iterator[Text]:
    """The Japanese file breaks some lines in the middle of a sentence or a reminder."""
    whole = _BRACKETED.sub(lambda found: "".join(found[0].splitlines()), text)
    pending = ""
    for line in filter(None, map(str.strip, whole.splitlines())):
        pending += line
        body = _parted(pending).body
        if not (_BREAKS_OFF.search(body) or (_IS_UNFINISHED.search(body) and not _IS_A_KEYWORD.match(body))):
            yield _parted(pending)
            pending = ""
    if pending:
        yield _parted(pending)


def _parted(printed: str) -> Text:
    text = _BULLET.sub("", plain_text(printed))
    text = _ICON.sub(lambda found: f"<{found[0][1:-1]}>", text)
    body, reminder = _BRACKETED.sub("", text), " ".join(_BRACKETED.findall(text))
    return Text(printed, _tidied(body), _tidied(reminder))


def _tidied(text: str) -> str:
    if not is_japanese(text):
        return re.sub(r" ([.,])", r"\1", " ".join(text.split()))
    text = "".join(text.split())
    for spelling, usual in _SPELLINGS.items():
        text = text.replace(spelling, usual)
    return text
