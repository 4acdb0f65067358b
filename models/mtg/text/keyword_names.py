"""Keywords as cards print them."""

from cardproof.models.mtg.input.keyword_reading import read_keyword
from cardproof.models.mtg.input.qualities import read_quality, standing_qualities
from cardproof.models.mtg.keywords import Acts, row_of
from cardproof.plugin.keywords import coined_in
from cardproof.plugin.reading import QuestionError


def known_keywords(text: str) -> tuple[str, ...]:
    """Each in its one spelling. There are none if the rules would not know what it does."""
    try:
        names = tuple(read_keyword(text))
    except QuestionError:
        return ()
    for name in names:
        _, is_from, quality = name.partition(" from ")
        if is_from and not coined_in(name) and read_quality(quality) not in standing_qualities():
            return ()
    return names


def is_kept(keyword: str) -> bool:
    """Whether a permanent that prints it is sure to be known to have it."""
    row = row_of(keyword)
    return (
        row is None
        or row.acts is not Acts.ELSEWHERE
        or keyword in ("haste", "vigilance", "hexproof", "shroud", "flash")
    )
