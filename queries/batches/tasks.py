"""One question of a batch. Whatever goes wrong with it becomes its answer, so that the others still run."""

import os
import pickle
from dataclasses import dataclass, field, replace
from typing import Any

from cardproof.models.kit.cards import CardPaths
from cardproof.models.kit.cards.files import cards_at
from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.answering.asking import ask
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.batches.abandoning import abandonment
from cardproof.queries.batches.worker_files import WorkerFiles
from cardproof.queries.questions.question import peek, read_question
from cardproof.queries.reading.files import Entry
from cardproof.queries.revisions.loading import is_from_file
from cardproof.solver.deadline import GaveUpError, time_limit
from cardproof.solver.ground.grounding import ReplayError
from cardproof.solver.language import language, speaking, tr
from cardproof.solver.rules.steps import RuleError


@dataclass(frozen=True)
class Task:
    entry: Entry
    cards: CardPaths | None
    timeout: float | None
    strict: bool = False
    worker_files: WorkerFiles | None = None
    """For a worker that may have another working folder, or another disk."""
    ticket: bytes | None = None
    """That of its batch."""
    lang: str = field(default_factory=language)

    def packed(self) -> bytes:
        """Dask takes apart the containers among a call's arguments, and merges calls that look alike."""
        return pickle.dumps((self, os.urandom(8)))

    def answer(self) -> Answer[Any]:
        with speaking(self.lang):
            return self._answer()

    def _answer(self) -> Answer[Any]:
        question, cards = self.entry.item.value, self.cards
        try:
            self.entry.check()
            if self.worker_files:
                question, cards = self.worker_files.find(question)
            # The environment's cards must not pass for given ones on a worker.
            are_usual = bool(self.worker_files and self.worker_files.cards and self.worker_files.cards.is_default)
            with cards_at(cards if are_usual else None):
                return _marked(
                    ask(question, cards=None if are_usual else cards, timeout=self.timeout, strict=self.strict),
                    self.entry,
                )
        except QuestionError as error:
            return failure(error, self.entry)
        except (ReplayError, RuleError) as error:
            return failure(_blamed(error, question, cards), self.entry)
        except MemoryError:
            return lost(self.entry, tr("memory ran out"))
        except Exception as error:
            return failure(_internal(f"{type(error).__name__}: {error}"), self.entry)


def answer_packed(task: bytes) -> Answer[Any]:
    unpacked: Task = pickle.loads(task)[0]
    with time_limit(None, abandonment(unpacked.ticket)):
        return unpacked.answer()


def failure(error: QuestionError, entry: Entry | None = None) -> Answer[Any]:
    message = f"{entry.place(error)}: {error}" if entry and entry.file else str(error)
    answer: Answer[Any] = Answer(status=Status.ERROR, summary=message, name=_text_at(entry, "name") if entry else None)
    return _marked(answer, entry) if entry else answer


def lost(entry: Entry, cause: str) -> Answer[Any]:
    summary = tr("The answer is unknown: {cause}.", cause=cause)
    name, game = _text_at(entry, "name"), _text_at(entry, "game")
    return _marked(Answer(status=Status.UNKNOWN, summary=summary, name=name, game=game), entry)


def _marked(answer: Answer[Any], entry: Entry) -> Answer[Any]:
    return replace(answer, each=entry.swept.card) if entry.swept else answer


def _text_at(entry: Entry, key: str) -> str | None:
    value = peek(entry.item.value, key)
    return value if isinstance(value, str) else None


def _blamed(error: ReplayError | RuleError, mapping: object, cards: object) -> QuestionError:
    try:
        question = read_question(mapping, cards)
    except (QuestionError, RuleError, GaveUpError):
        return _internal(str(error))
    if isinstance(error, RuleError) and is_from_file(question.game, question.setting.rules):
        return QuestionError(
            tr("under the revision {rules}, {error}", rules=question.setting.rules.name, error=error), ("rules",)
        )
    return _internal(str(error))


def _internal(problem: str) -> QuestionError:
    return QuestionError(tr("internal error, which is no fault of the question: {problem}", problem=problem))
