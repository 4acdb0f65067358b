"""A question file as pytest tests, one a question."""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from cardproof.models.kit.cards import card_files
from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.inert import inert
from cardproof.queries.answering.asking import check_timeout
from cardproof.queries.answers.answer import Status
from cardproof.queries.answers.expectation import mismatches, verdict_of
from cardproof.queries.batches.sweeps import expanded
from cardproof.queries.batches.tasks import Task, failure
from cardproof.queries.questions.question import peek, read_question
from cardproof.queries.reading.files import entries_in


class QuestionFile(pytest.File):
    def __init__(self, *, file: Path, **rest: Any) -> None:
        super().__init__(**rest)
        self._file = file

    def collect(self) -> Iterator[QuestionTest]:
        try:
            cards, timeout = _cards(self.config), _timeout(self.config)
        except QuestionError as error:
            raise self.CollectError(f"cardproof: {error}") from None
        strict = self.config.getoption("cardproof_strict") or self.config.getini("cardproof_strict")
        taken: set[str] = set()
        for number, entry in enumerate(expanded(entries_in(str(self._file)), cards), 1):
            written = peek(entry.item.value, "name")
            if entry.swept:
                written = f"{written or 'question'} [{entry.swept.card}]"
            # pytest puts the name in an environment variable, and cuts a test's id at "::".
            letters = (each if each.isprintable() else " " for each in written) if isinstance(written, str) else ()
            name = "".join(letters).replace("::", ":").strip() or f"question {number}"
            while name in taken:
                name += f" ({number})"
            taken.add(name)
            yield QuestionTest.from_parent(self, name=name, task=Task(entry, cards, timeout, strict))


class QuestionTest(pytest.Item):
    def __init__(self, *, task: Task, **rest: Any) -> None:
        super().__init__(**rest)
        self._task = task
        self.add_marker("cardproof")

    def runtest(self) -> None:
        entry = self._task.entry
        expect = peek(entry.item.value, "expect")
        try:
            entry.check()
            if expect is None:
                read_question(entry.item.value, self._task.cards)  # a misspelt `expect` must not pass for none
                pytest.skip(f"{entry.place()} has no 'expect'")
            answer = self._task.answer()
            differences = mismatches(expect, answer.to_dict())
        except QuestionError as error:
            answer, differences = failure(error, entry), [error.problem]
        if differences and answer.status is Status.ERROR:
            pytest.fail(inert(answer.summary), pytrace=False)
        if differences:
            notes = [
                *(f"Not read: {each}" for each in answer.unread),
                *(f"Warning: {each}" for each in answer.warnings),
            ]
            verdict = verdict_of(answer)
            place = entry.place(QuestionError("", ("expect",)))
            pytest.fail("\n".join(map(inert, [*differences, verdict, *notes, f"Expected at {place}"])), pytrace=False)

    def reportinfo(self) -> tuple[str, int, str]:
        return self._task.entry.file, max(self._task.entry.item.line - 1, 0), self.name


def _cards(config: pytest.Config) -> list[Path] | None:
    given = config.getoption("cardproof_cards")
    folder = config.inipath.parent if config.inipath and not given else config.invocation_params.dir
    if paths := [folder / Path(each).expanduser() for each in given or config.getini("cardproof_cards")]:
        card_files(paths)
    return paths or None


def _timeout(config: pytest.Config) -> float | None:
    if not (given := config.getoption("cardproof_timeout") or config.getini("cardproof_timeout")):
        return None
    try:
        seconds = float(given)
    except ValueError:
        raise QuestionError(f"the time-out is a number of seconds above 0, and {shown(given)} is not") from None
    check_timeout(seconds)
    return seconds
