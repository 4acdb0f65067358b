"""Which language a user asks for."""

import os
import re
from contextlib import AbstractContextManager

from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.solver.language import ENGLISH, chosen_language, speaking, tr

VARIABLE = "CARDPROOF_LANG"
_CODES = {"en": ENGLISH, "english": ENGLISH, "ja": "ja", "jp": "ja", "japanese": "ja", "日本語": "ja"}


def language_for(lang: object) -> str:
    """By default that of the caller's own work, or else of the environment. `ja_JP.UTF-8` is `ja`."""
    if lang is None and (inherited := chosen_language()):
        return inherited
    asked = os.environ.get(VARIABLE) or ENGLISH if lang is None else lang
    if code := _CODES.get(re.split("[-_.]", str(asked).strip().casefold())[0]):
        return code
    problem = tr("there is no language {asked}; write en or ja", asked=shown(asked))
    raise QuestionError(problem, (VARIABLE if lang is None else "lang",))


def in_language(lang: object) -> AbstractContextManager[None]:
    return speaking(language_for(lang))
