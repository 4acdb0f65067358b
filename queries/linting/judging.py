"""One ability's findings. A clause is `never` only where every scenario firmly answers `impossible`."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from typing import Any

from cardproof.models.kit.cards import CardPaths
from cardproof.models.kit.cards.linting import LintedText, Probe
from cardproof.queries.answers.answer import Answer, Reason, Status
from cardproof.queries.answers.lint_report import CardFinding, CardFindingKind
from cardproof.queries.batches.tasks import Task
from cardproof.queries.questions.lookup import keyed_leaves
from cardproof.queries.reading.files import Entry
from cardproof.queries.reading.items import Item
from cardproof.solver.language import sentences, speaking, tr
from cardproof.solver.rules.facts import spelt


@dataclass
class Judgement:
    linted: LintedText
    findings: list[CardFinding] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)
    """Sentences on why it could not be told whether the ability works."""
    is_provisional: bool = False
    """It works on a board where something that was left out could matter."""
    gave_up: bool = False

    def find(self, kind: CardFindingKind, text: str, because: str, reasons: Sequence[Reason] = ()) -> None:
        linted = self.linted
        self.findings.append(CardFinding(kind, linted.card, linted.number, linted.ability, text, because, [*reasons]))

    def concluded(self) -> "Judgement":
        if doubts := dict.fromkeys((*self.linted.unread, *self.doubts)):
            self.find("unread", self.linted.text, sentences(doubts))
        return self


@dataclass(frozen=True)
class Judge:
    """All that a worker needs, as plain data. `general` has the game and the rules of each question."""

    general: Mapping[str, Any]
    cards: CardPaths
    seconds: float
    language: str

    def judge(self, linted: LintedText) -> Judgement:
        judgement = Judgement(linted)
        for flaw in linted.unknown_names:
            judgement.find("unknown name", flaw.text, flaw.because)
        with speaking(self.language):
            for probe in () if linted.unknown_names else linted.probes:
                self._probe(probe, judgement)
            return judgement.concluded()

    def _probe(self, probe: Probe, judgement: Judgement) -> None:
        """The last clause is asked first, since a play in which it resolves most often shows the others too."""
        shown: set[str] = set()
        failed: list[tuple[str, list[Answer[Any]]]] = []
        for claim in reversed([*probe.claims]):
            if claim in shown or not (answers := self._unless_possible(claim, probe, shown, judgement)):
                continue
            for target_check, targets in probe.prerequisite.items():
                if target_check not in shown and (why := self._unless_possible(target_check, probe, shown, judgement)):
                    _report(judgement, targets, why, is_target_check=True)
                    return
            failed.insert(0, (claim, answers))
            if any(each.status is not Status.IMPOSSIBLE for each in answers):
                break
        for claim, answers in failed:
            _report(judgement, probe.claims[claim], answers, doubt=probe.doubts.get(claim, ""))

    def _unless_possible(self, claim: str, probe: Probe, shown: set[str], judgement: Judgement) -> list[Answer[Any]]:
        """Each scenario's answer; or none, if one has a play. All that holds in that play is added to `shown`."""
        answers = []
        for scenario in filter(None, (probe.shortcut, *probe.scenarios)):
            question = {**self.general, **scenario, "ask": {"can": claim}}
            answer = Task(Entry("", Item(0, question)), self.cards, self.seconds).answer()
            if answer.status is Status.POSSIBLE:
                shown.update(_flags_that_hold(answer))
                judgement.is_provisional |= answer.provisional
                return []
            answers.append(answer)
        return answers[-len(probe.scenarios) :]


def _flags_that_hold(answer: Answer[Any]) -> Iterator[str]:
    for (name, *keys), value in keyed_leaves(asdict(answer.outcome)):
        if value is True:
            yield spelt(name, keys)


def _report(
    judgement: Judgement, words: str, answers: Sequence[Answer[Any]], *, is_target_check: bool = False, doubt: str = ""
) -> None:
    if other := next((each for each in answers if each.status is not Status.IMPOSSIBLE), None):
        judgement.gave_up |= other.status is Status.UNKNOWN
        judgement.doubts.append(
            tr("It cannot be asked about: {problem}.", problem=other.summary)
            if other.status is Status.ERROR
            else sentences([tr("There is no verdict on {words}.", words=words), other.summary])
        )
    elif unsure := next((each for each in answers if each.provisional), None):
        told = tr(
            "No board was found for {words}, but that is provisional: {caveat}.", words=words, caveat=unsure._caveat
        )
        judgement.doubts.append(told)
    elif doubt:
        judgement.doubts.append(sentences([tr("No board was found for {words}.", words=words), doubt]))
    else:
        because = (
            tr("No board of real cards, as they are printed, has its targets, so the effect can never be played.")
            if is_target_check
            else tr("No board of real cards, as they are printed, lets this clause resolve.")
        )
        judgement.find("never", words, because, [each for each in answers[0].because if not each.bookkeeping])
