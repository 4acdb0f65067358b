"""The pytest plug-in.

Every pytest run loads it, so it asks nothing of pytest that version 6 lacks, and imports `collecting` only once it
meets a question file.
"""

from __future__ import annotations

from os import PathLike
from pathlib import Path
from typing import Any

import pytest

_SUFFIXES = tuple(f".cardproof.{each}" for each in ("yaml", "yml", "json", "jsonl"))


def pytest_addoption(parser: pytest.Parser) -> None:
    cards, timeout = "A card file, or a folder of them.", "Fail a question that takes more seconds than this."
    strict = "Answer 'unknown' where the answer would be provisional."
    group = parser.getgroup("cardproof", "questions in *.cardproof.yaml files")
    group.addoption("--cardproof-cards", action="append", metavar="PATH", help=f"{cards} Default: $CARDPROOF_CARDS.")
    group.addoption("--cardproof-timeout", metavar="S", help=timeout)
    group.addoption("--cardproof-strict", action="store_true", help=strict)
    parser.addini("cardproof_cards", cards, type="args")
    parser.addini("cardproof_timeout", timeout)
    parser.addini("cardproof_strict", strict, type="bool")


def pytest_configure(config: pytest.Config) -> None:
    config.addinivalue_line("markers", "cardproof: a question of a *.cardproof.yaml file")


def _collected(file: Path, parent: pytest.Collector, **place: Any) -> pytest.Collector | None:
    if not file.name.lower().endswith(_SUFFIXES):
        return None
    from cardproof.testing.collecting import QuestionFile

    return QuestionFile.from_parent(parent, file=file, **place)


# pytest refuses a hook that names an argument it does not have, and version 7 renamed this one's.
if hasattr(pytest, "version_tuple"):

    def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
        return _collected(file_path, parent, path=file_path)

else:

    def pytest_collect_file(path: PathLike[str], parent: pytest.Collector) -> pytest.Collector | None:  # type: ignore[misc]
        return _collected(Path(path), parent, fspath=path)
