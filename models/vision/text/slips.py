"""Slips of the pen whose meaning is plain. Each is mended, so that the text can be read, and reported."""

import re
from typing import NamedTuple, TypeAlias

from cardproof.models.vision.text.abilities import TIMING
from cardproof.plugin.writing import translatable, translated

Place: TypeAlias = tuple[int, int]

_COUNT = "(?:[0-9X一二三]+[枚人体](?:まで)?|全て)"
_OBJECT = f"[^「」〔〕。\n(]{{0,40}}(?:キャラクター|カード|プレイヤー){_COUNT}"
_PAIRS = {"「": "」", "〔": "〕", "(": ")", "【": "】"}
_UNPAIRED = translatable("this bracket has no partner")
_UNCLOSED = translatable("this quotation is not closed")
_WRONG_BRACKETS = translatable("an object is written in 〔〕, not in 「」")
_STRAY = translatable("this character does not belong here")
# In each pattern the groups are the characters to replace, one replacement to a group.
_MENDS = (
    ("目標()〔", ["の"], translatable("a target is written 目標の〔…〕, with の")),
    (
        f"\\A(?:(?!目標の〔).)*?(?<!の)(〔目標の)(?=[^〔〕]*{_COUNT}〕)",
        ["目標の〔"],
        translatable("目標の is written before the 〔"),
    ),
    (f"(「){_OBJECT}(」)(?=[をには])(?!に変更)", ["〔", "〕"], _WRONG_BRACKETS),
    (
        "(「)(?:あなた|相手プレイヤー|このキャラクター|このカード)(」)(?=[をには])(?!に変更)",
        ["〔", "〕"],
        _WRONG_BRACKETS,
    ),
    (
        f"(?<=[:、。])(\\(){_OBJECT}(\\))(?=[をには])",
        ["〔", "〕"],
        translatable("an object is written in 〔〕, not in （）"),
    ),
    (
        f"〔[^〔〕「」\n]{{1,40}}(〔)[^〔〕「」\n]{{1,20}}(〕){_COUNT}〕",
        ["「", "」"],
        translatable("a name is written in 「」"),
    ),
    ("(を〕)(?![をにはがのと])", ["〕を"], translatable("the particle is written after the 〕")),
    ("(を)〕を", [""], _STRAY),
    ("(に〕)(?![をにはがのと])", ["〕に"], translatable("the particle is written after the 〕")),
    ("〔(?:[^〔〕「」]|「[^〔〕「」]*」){1,100}+(」)〕", [""], _UNPAIRED),
    (
        f"(?<=[:、。])(\\(){_OBJECT}(\\))(?=[をには])",
        ["〔", "〕"],
        translatable("an object is written in 〔〕, not in （）"),
    ),
    (f"〔[^〔〕「」]{{0,60}}「[^〔〕「」]{{1,30}}?(){_COUNT}〕", ["」"], _UNCLOSED),
    ("「[^「」(\n]{1,30}\\(G(?:[^「」()\n]|「[^「」]*」){1,60}+\\)()として", ["」"], _UNCLOSED),
    ("「[^「」(\n]{1,30}\\(G[^「」()\n]{1,60}()」", [")"], translatable("this parenthesis is not closed")),
    (f"【\\((?:{TIMING})\\)[^】\n]*。()(?=[^】]*\\Z)(?:」?\\Z|\n)", ["】"], translatable("this 【 is not closed")),
    (
        "(?:\\A|[〕\n])(?:[^〔〕\n]{0,200}?[):、。])?()この(?:キャラクター|カード)〕",
        ["〔"],
        translatable("this 〕 has no 〔"),
    ),
    ("〔この(?:キャラクター|カード)()(?=[がはを][^〔〕]*(?:〔|\\Z))", ["〕"], translatable("this 〔 is not closed")),
    (f"…()\\((?:{TIMING})\\)[^\n]*()", ["「", "」"], translatable("a granted ability is written in 「」")),
    (
        "\n「[^「」]*(」)\n(?=(?:[^「」]|「[^「」]*」)*+」\\Z)",
        [""],
        translatable("this closes the quotation a line too soon"),
    ),
    ("プレイヤ([-−‐])", ["ー"], translatable("a hyphen stands for ー")),
    ("(?:その後|名称に)(。)(?=.)", ["、"], translatable("。 stands for 、")),
    ("(?<=[るい])()\n[1-9][.。]", ["。"], translatable("the sentence has no 。")),
    ("、(、)", [""], _STRAY),
    ("。(\\^)", [""], _STRAY),
    ("(〈)[^〈〉〔〕]{1,20}の(〉)", ["", ""], _STRAY),
)
_QUOTED_LINE = re.compile("(?:\\A|(?<=[\n。…]))「")
_AROUND = 8


class Slip(NamedTuple):
    words: str
    """As they are printed, with a few characters on each side."""
    why: str

    def __str__(self) -> str:
        return f"{self.words}: {translated(self.why)}"


class Mender:
    """`text` is in one spelling, with its line breaks, and `places` says where each character was typed."""

    def __init__(self, typed: str, text: str, places: list[Place]) -> None:
        self.typed, self.text, self.places = typed, text, places
        self._found: dict[Place, str] = {}

    @property
    def slips(self) -> tuple[Slip, ...]:
        return tuple(
            Slip("".join(self.typed[max(start - _AROUND, 0) : end + _AROUND].split()), why)
            for (start, end), why in sorted(self._found.items())
        )

    def mend(self) -> None:
        for pattern, replacements, why in _MENDS:
            for match in reversed(list(re.finditer(pattern, self.text, re.DOTALL))):
                self._report(match.start(1), why)
                for group, replacement in reversed(list(enumerate(replacements, 1))):
                    self._replace(*match.span(group), replacement)
        self._pair_the_last_quotation()
        for opener, closer in _PAIRS.items():
            self._report_unpaired(opener, closer)

    def _report_unpaired(self, opener: str, closer: str) -> None:
        """Those that are left have no plain meaning, and the reader refuses them."""
        opened: list[int] = []
        for mark in re.finditer(f"[{opener}{closer}]", self.text):
            if mark[0] == opener:
                opened.append(mark.start())
            elif opened:
                opened.pop()
            else:
                self._report(mark.start(), _UNPAIRED)
        for index in opened:
            self._report(index, _UNPAIRED)

    def _pair_the_last_quotation(self) -> None:
        """A granted ability that is never closed runs to the end, and a 」 too many at the end closes nothing."""
        opened: list[int] = []
        end = len(self.text)
        for mark in re.finditer("[「」]", self.text):
            if mark[0] == "「":
                opened.append(mark.start())
            elif opened:
                opened.pop()
            elif mark.end() == end and self.text.endswith("。」"):
                self._report(mark.start(), _UNPAIRED)
                self._replace(end - 1, end, "")
        if len(opened) == 1 and opened[0] and _QUOTED_LINE.match(self.text, opened[0]):
            self._report(opened[0], _UNCLOSED)
            self._replace(end, end, "」")

    def _report(self, index: int, why: str) -> None:
        self._found[self.places[min(index, len(self.places) - 1)]] = why

    def _replace(self, start: int, end: int, replacement: str) -> None:
        old = self.places[start:end] or [self.places[max(start - 1, 0)]]
        self.places[start:end] = (old + old[-1:] * len(replacement))[: len(replacement)]
        self.text = self.text[:start] + replacement + self.text[end:]
