"""Matching what people type to the names that exist."""

import difflib
import re
import unicodedata
from collections.abc import Collection, Iterable
from functools import lru_cache

from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.solver.language import JAPANESE_WORDS, noun, tr

_MOST_LISTED = 14
_SEPARATORS = re.compile(r"[\s_\-‐-―−]+")


@lru_cache(maxsize=1024)
def folded(text: str) -> str:
    """Without the differences that people do not mean: case, width, accents, and how words are joined."""
    if not text.isascii():
        text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).replace("’", "'")
        text = unicodedata.normalize("NFC", text)
    return _SEPARATORS.sub(" ", text.casefold()).strip()


def nearest(text: str, names: Iterable[str], cutoff: float = 0.6) -> str | None:
    by_folded = {folded(name): name for name in names}
    close = difflib.get_close_matches(folded(text)[:100], by_folded, n=1, cutoff=cutoff)
    return by_folded[close[0]] if close else None


def suggestion(text: str, names: Collection[str]) -> str:
    """The end of a message about an unknown name: the nearest one, or else what there is."""
    if close := nearest(text, names):
        return tr("did you mean {close!r}?", close=close)
    if not names:
        return tr("there is none")
    listed = ", ".join(list(names)[:_MOST_LISTED])
    return tr("choose from {names}", names=f"{listed}, ..." if len(names) > _MOST_LISTED else listed)


def find_name(text: str, names: Collection[str], what: str) -> str:
    if text in names:
        return text
    matches = [name for name in names if folded(name) == folded(text)]
    if len(matches) == 1:
        return matches[0]
    if not matches and (joined := folded(text).replace(" ", "")) in names:  # Duel Masters
        return joined
    if not matches and (word := JAPANESE_WORDS.get(folded(text))) and word in names:
        return word
    if matches:
        raise QuestionError(
            tr(
                "{text} could be {names}; spell it as one of them",
                text=shown(text),
                names=tr(" or ").join(map(repr, matches)),
            )
        )
    if whole := next((name for name in names if name.startswith(f"{text},")), None):
        raise QuestionError(
            tr(
                "there is no {what} {text}; in YAML's [...] and {{...}}, put {whole!r} in quotes",
                what=noun(what),
                text=shown(text),
                whole=whole,
            )
        )
    raise QuestionError(
        tr("there is no {what} {text}; {advice}", what=noun(what), text=shown(text), advice=suggestion(text, names))
    )
