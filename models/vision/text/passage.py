"""A stretch of card text in one spelling, which can still quote and locate what the user typed."""

import re
import unicodedata
from dataclasses import dataclass

from cardproof.models.vision.text.slips import Mender, Place, Slip
from cardproof.plugin.reading import QuestionError, shown
from cardproof.plugin.writing import tr, translatable, translated

MOST_CHARACTERS = 2000
DEEPEST_BRACKETS = 4

_CLOSER = {"〔": "〕", "「": "」", "『": "』", "(": ")", "【": "】"}
_SPELLING = {"\n": "\n", "…": "…", "‥": "…", "．": "。", "，": "、", ",": "、", "×": "X", "x": "X", "ｘ": "X"}
_LETTER = re.compile("\n|\\S[\u3099\u309aﾞﾟ]?")  # With its voicing mark, where that is typed apart.


@dataclass(frozen=True)
class Passage:
    """`text` has one width and no spaces, and a _ for each character within quotes or parentheses.

    No pattern can therefore mistake part of a name or of a granted ability for the card's own words.
    `plain` is the same with nothing hidden.
    """

    typed: str
    text: str
    plain: str
    places: tuple[Place, ...]

    def __getitem__(self, part: slice) -> "Passage":
        return Passage(self.typed, self.text[part], self.plain[part], self.places[part])

    def __add__(self, other: "Passage") -> "Passage":
        return Passage(self.typed, self.text + other.text, self.plain + other.plain, self.places + other.places)

    def __bool__(self) -> bool:
        return bool(self.text)

    def __str__(self) -> str:
        """As it was typed, on one line."""
        typed = self.typed[min(self.places)[0] : max(self.places)[1]] if self else ""
        return " ".join("".join(typed.splitlines()).split())

    def part(self, match: re.Match[str], group: int | str = 0) -> "Passage":
        """What a match on `text` covers: nothing, for a group that took no part."""
        return self[slice(*match.span(group))]

    def find(self, pattern: str, group: int | str = 0) -> "Passage":
        match = re.search(pattern, self.text)
        return self.part(match, group) if match else self[:0]

    def split_off(self, pattern: str) -> tuple[list["Passage"], "Passage"]:
        """Every match, and what is left without them."""
        found, rest, end = [], self[:0], 0
        for match in re.finditer(pattern, self.text):
            found.append(self.part(match))
            rest, end = rest + self[end : match.start()], match.end()
        return found, rest + self[end:]

    def error(self, sentence: str, **fields: object) -> QuestionError:
        """`sentence` is translatable, and has the fields `words` and `place` besides those given."""
        return QuestionError(
            translated(sentence).format(words=shown(str(self)), place=min(self.places)[0] + 1, **fields)
        )


def read_passage(typed: str) -> tuple[Passage, tuple[Slip, ...]]:
    if len(typed) > MOST_CHARACTERS:
        raise QuestionError(
            tr(
                "the text has {count:,} characters; give one ability of at most {most:,}",
                count=len(typed),
                most=MOST_CHARACTERS,
            )
        )
    lines, slips = mended_lines(typed)
    if len(lines.text) > 2 * MOST_CHARACTERS:
        raise QuestionError(
            tr("the text is over {most:,} characters once its ligatures are spelt out; cut it", most=MOST_CHARACTERS)
        )
    return _masked(_unsealed(lines.split_off("\n")[1])), slips


def mended_lines(typed: str) -> tuple[Passage, tuple[Slip, ...]]:
    """The text in one spelling, with its line breaks, and with nothing hidden or checked."""
    letters = [
        (letter, match.span())
        for match in _LETTER.finditer(typed, 0, len(typed.rstrip()))
        for letter in _SPELLING.get(match[0]) or unicodedata.normalize("NFKC", match[0]).strip()
        if unicodedata.category(letter) != "Cf"
    ]
    mender = Mender(typed, "".join(letter for letter, _ in letters), [place for _, place in letters])
    mender.mend()
    return Passage(typed, mender.text, mender.text, tuple(mender.places)), mender.slips


def _unsealed(whole: Passage) -> Passage:
    """【】 around whole sentences keeps them from being cancelled, which changes no check."""
    for match in reversed(list(re.finditer("【(?:[^【】]|【[^【】。]*】)*+(?<=[。」])】", whole.text))):
        whole = whole[: match.start()] + whole[match.start() + 1 : match.end() - 1] + whole[match.end() :]
    return whole


def _masked(whole: Passage) -> Passage:
    """Checks that the brackets pair up, and hides what is quoted."""
    opened: list[int] = []
    letters = []
    for index, letter in enumerate(whole.text):
        if letter in _CLOSER.values():
            if not opened:
                raise whole[index : index + 1].error(
                    translatable("{words} at character {place} closes nothing; remove it, or add its opening bracket")
                )
            if _CLOSER[whole.text[opened[-1]]] != letter:
                break
            opened.pop()
        quoted = any(whole.text[start] in "「『(" for start in opened)
        letters.append("_" if quoted else letter)
        if letter in "[]{}<>〈〉《》〘〙〚〛" and not quoted:
            raise whole[index : index + 1].error(
                translatable("{words} at character {place} is no bracket of card text; write an object in 〔〕")
            )
        if letter == "〔" and opened and not quoted:
            break
        if letter in _CLOSER:
            opened.append(index)
        if len(opened) > DEEPEST_BRACKETS:
            raise whole[index : index + 1].error(
                translatable("{words} at character {place} nests brackets more than {most} deep; remove some"),
                most=DEEPEST_BRACKETS,
            )
    if opened:
        raise whole[opened[-1] : opened[-1] + 12].error(
            translatable("{words} at character {place} is not closed; add {closer}"),
            closer=_CLOSER[whole.text[opened[-1]]],
        )
    return Passage(whole.typed, "".join(letters), whole.plain, whole.places)
