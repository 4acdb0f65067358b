"""A stretch of card text in one spelling, which can still quote and locate what the user typed."""

import re
import unicodedata
from dataclasses import dataclass

from cardproof.plugin.reading import QuestionError, shown

MOST_CHARACTERS = 2000
DEEPEST_BRACKETS = 4

_CLOSER = {"〔": "〕", "「": "」", "『": "』", "(": ")", "【": "】"}
_SPELLING = {"…": "…", "‥": "…", "．": "。", "，": "、", ",": "、", "×": "X", "x": "X", "ｘ": "X"}
_LETTER = re.compile("\\S[\u3099\u309aﾞﾟ]?")  # With its voicing mark, where that is typed apart.


@dataclass(frozen=True)
class Passage:
    """`text` has one width and no spaces, and a _ for each character within quotes or parentheses.

    No pattern can therefore mistake part of a name or of a granted ability for the card's own words.
    """

    typed: str
    text: str
    places: tuple[tuple[int, int], ...]

    def __getitem__(self, part: slice) -> "Passage":
        return Passage(self.typed, self.text[part], self.places[part])

    def __add__(self, other: "Passage") -> "Passage":
        return Passage(self.typed, self.text + other.text, self.places + other.places)

    def __bool__(self) -> bool:
        return bool(self.text)

    def __str__(self) -> str:
        """As it was typed, on one line."""
        typed = self.typed[min(self.places)[0] : max(self.places)[1]] if self else ""
        return " ".join("".join(typed.splitlines()).split())

    def part(self, match: re.Match[str], group: int | str = 0) -> "Passage":
        """What a match on `text` covers: nothing, for a group that took no part."""
        return self[slice(*match.span(group))]

    def find(self, pattern: str) -> "Passage":
        match = re.search(pattern, self.text)
        return self.part(match) if match else self[:0]

    def split_off(self, pattern: str) -> tuple[list["Passage"], "Passage"]:
        """Every match, and what is left without them."""
        found, rest, end = [], self[:0], 0
        for match in re.finditer(pattern, self.text):
            found.append(self.part(match))
            rest, end = rest + self[end : match.start()], match.end()
        return found, rest + self[end:]

    def error(self, problem: str) -> QuestionError:
        return QuestionError(f"{shown(str(self))} at character {min(self.places)[0] + 1} {problem}")


def read_passage(typed: str) -> Passage:
    if len(typed) > MOST_CHARACTERS:
        raise QuestionError(f"the text has {len(typed):,} characters; give one ability of at most {MOST_CHARACTERS:,}")
    letters = [
        (letter, match.span())
        for match in _LETTER.finditer(typed)
        for letter in _SPELLING.get(match[0]) or unicodedata.normalize("NFKC", match[0]).strip()
        if unicodedata.category(letter) != "Cf"
    ]
    if len(letters) > 2 * MOST_CHARACTERS:
        raise QuestionError(f"the text is over {MOST_CHARACTERS:,} characters once its ligatures are spelt out; cut it")
    return _masked(Passage(typed, "".join(letter for letter, _ in letters), tuple(place for _, place in letters)))


def _masked(whole: Passage) -> Passage:
    """Checks that the brackets pair up, and hides what is quoted."""
    opened: list[int] = []
    letters = []
    for index, letter in enumerate(whole.text):
        if letter in _CLOSER.values():
            if not opened:
                raise whole[index : index + 1].error("closes nothing; remove it, or add its opening bracket")
            if _CLOSER[whole.text[opened[-1]]] != letter:
                break
            opened.pop()
        quoted = any(whole.text[start] in "「『(" for start in opened)
        letters.append("_" if quoted else letter)
        if letter in "[]{}<>〈〉《》〘〙〚〛" and not quoted:
            raise whole[index : index + 1].error("is no bracket of card text; write an object in 〔〕")
        if letter == "〔" and opened and not quoted:
            break
        if letter in _CLOSER:
            opened.append(index)
        if len(opened) > DEEPEST_BRACKETS:
            raise whole[index : index + 1].error(f"nests brackets more than {DEEPEST_BRACKETS} deep; remove some")
    if opened:
        raise whole[opened[-1] : opened[-1] + 12].error(f"is not closed; add {_CLOSER[whole.text[opened[-1]]]}")
    return Passage(whole.typed, "".join(letters), whole.places)
