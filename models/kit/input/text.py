"""Bytes into text, for every kind of file that people hand in."""

import warnings
from collections.abc import Callable
from functools import lru_cache

from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.inert import inert
from cardproof.solver.language import tr

_ENCODINGS = ["utf_8", "utf_16", "cp932", "cp1252"]
_CODE_PAGES = {"cp932": "Shift_JIS", "cp1252": "Windows-1252"}


def decoded(data: bytes, file: str, warn: Callable[[str, type[Warning]], None] | None = None) -> str:
    """Gives a `UnicodeWarning` if the bytes are text in both code pages, since then either could be meant."""
    import charset_normalizer

    # With no sample to judge the language by, it goes by what decodes. Given one, it misreads accents in valid UTF-8.
    readings = charset_normalizer.from_bytes(data, steps=1, chunk_size=1, cp_isolation=_ENCODINGS)
    if (text := readings.best()) is None:
        raise QuestionError(tr("it is not text in an encoding that can be recognised; save it as UTF-8"))
    if text.encoding in _CODE_PAGES and (
        others := {each.encoding for each in readings} & _CODE_PAGES.keys() - {text.encoding}
    ):
        taken, other = _CODE_PAGES[text.encoding], _CODE_PAGES[others.pop()]
        (warn or _warn_once)(
            tr(
                "{file} is not UTF-8, and its encoding could be {taken} or {other}. It is read as {taken}; if"
                " names look garbled or are not found, save it as UTF-8",
                file=file,
                taken=taken,
                other=other,
            ),
            UnicodeWarning,
        )
    return str(text)


@lru_cache(maxsize=256)
def _warn_once(message: str, category: type[Warning]) -> None:
    warnings.warn(inert(message), category, stacklevel=1)
