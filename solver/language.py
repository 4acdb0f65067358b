"""The language that people are answered in. Sentences are written in English, and looked up in gettext catalogues."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from importlib import import_module
from pathlib import Path
from string import Formatter

ENGLISH = "en"
LOCALE = Path(import_module("cardproof").__path__[0], "locale")
JAPANESE_WORDS = {
    **{"攻撃側": "attacker", "防御側": "defender", "引き分け": "draw", "プレイヤー": "player"},
    **{"任意": "any", "未定": "any", "すべて": "all", "全て": "all", "なし": "none"},
    **{"白": "white", "青": "blue", "黒": "black", "赤": "red", "緑": "green"},
}
"""Those that all games share. They are read in any language, wherever there is a label for them to stand for."""

_spoken: ContextVar[str | None] = ContextVar("language", default=None)


@contextmanager
def speaking(code: str) -> Iterator[None]:
    token = _spoken.set(code)
    try:
        yield
    finally:
        _spoken.reset(token)


def chosen_language() -> str | None:
    return _spoken.get()


def language() -> str:
    return _spoken.get() or ENGLISH


def tr(template: str, /, **fields: object) -> str:
    """A sentence in the language that is spoken. The template is a literal, so that it can be found and translated."""
    return filled(template, "", fields)


def translatable(text: str) -> str:
    """Has a constant listed for translation. Whoever shows it calls `translated`."""
    return text


def translated(text: str, context: str = "") -> str:
    """Text that no catalogue has, such as a user's own rule, stays as it is."""
    code = _spoken.get()
    return text if code is None or code == ENGLISH else translations(code).get((context, text), text)


def noun(what: str) -> str:
    """What an error calls a thing: the noun of a kind, or a translatable constant."""
    return translated(translated(what, "noun"))


def filled(template: str, context: str, fields: Mapping[str, object]) -> str:
    translation = translated(template, context)
    return template.format_map(fields) if translation is template else _Translator().vformat(translation, (), fields)


def sentences(parts: Iterable[object]) -> str:
    """One after another. No space follows a full-width stop."""
    return "".join(each if each.endswith("。") else f"{each} " for each in map(str, parts) if each).removesuffix(" ")


class Glossary:
    """A game's labels, such as its zones. A translation puts a field in the game's words with `{zone:@name}`."""

    def __init__(self, name: str, *labels: str) -> None:
        self.name, self.labels = name, labels

    def __call__(self, label: object) -> str:
        return translated(str(label), f"@{self.name}")


class _Translator(Formatter):
    def format_field(self, value: object, format_spec: str) -> str:
        style, has_glossary, name = format_spec.partition("@")
        if has_glossary:
            term = Glossary(name)
            value = type(value)(map(term, value)) if isinstance(value, tuple) else term(value)
        return format(value, style)


@cache
def translations(code: str) -> Mapping[tuple[str, str], str]:
    """By context and English text, from all of a language's catalogues."""
    import polib

    entries = (entry for file in sorted((LOCALE / code).glob("*.po")) for entry in polib.pofile(file))
    return {(each.msgctxt or "", each.msgid): each.msgstr for each in entries if each.translated()}
