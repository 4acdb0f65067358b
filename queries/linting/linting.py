"""`lint` from Python."""

from collections.abc import Iterator, Sequence
from os import PathLike

from cardproof.models.kit.cards import CardPaths, card_files
from cardproof.models.kit.cards.linting import LintedText
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.languages import in_language
from cardproof.queries.answering.asking import check_timeout
from cardproof.queries.answers.lint_report import LintReport
from cardproof.queries.answers.reports import Progress
from cardproof.queries.batches.batch import check_count
from cardproof.queries.batches.workers import MAX_JOBS, WorkerLostError, Workers
from cardproof.queries.games.finding import game_named
from cardproof.queries.linting.judging import Judge, Judgement
from cardproof.queries.revisions.loading import Rules, rules_named
from cardproof.solver.language import language, tr

SECONDS = 20.0
"""For one question, with no time-out of the caller's."""


def lint(
    game: str | PathLike[str],
    rules: Rules | None = None,
    *,
    cards: CardPaths | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
    lang: str | None = None,
) -> LintReport:
    """Asks of every ability of the cards at `cards` whether it can ever work, and looks for names that no card has.

    The abilities are judged in `jobs` processes. The time-out is for each question.
    """
    with in_language(lang):
        check_timeout(timeout)
        check_count("jobs", jobs, MAX_JOBS)
        found, progress = game_named(game), progress or (lambda text: None)
        if not found.lint_cards:
            raise QuestionError(
                tr("the cards of {game} cannot be linted; give a game whose cards can, such as vision", game=found.name)
            )
        rule_set, files = rules_named(found, rules), card_files(cards)
        progress(tr("reading the cards"))
        if not found.has_cards(files):
            raise QuestionError(
                tr("the card files hold no cards of {game}; give a file that has them", game=found.name)
            )
        texts = list(found.lint_cards(files))
        general = {"game": found.address} | ({} if rules is None else {"rules": rules})
        total, judged = sum(each.ability is not None for each in texts), 0
        judgements = []
        for each in _judgements(Judge(general, files, timeout or SECONDS, language()), texts, jobs):
            judgements.append(each)
            judged += each.linted.ability is not None
            progress(tr("{done} of {total} abilities", done=judged, total=total))
        return _report(found.name, rule_set.name, judgements)


def _report(game: str, rules: str, judgements: Sequence[Judgement]) -> LintReport:
    abilities = [each for each in judgements if each.linted.ability is not None]
    read = [each for each in abilities if all(finding.kind != "unread" for finding in each.findings)]
    return LintReport(
        game=game,
        rules=rules,
        findings=[finding for each in judgements for finding in each.findings],
        read=len(read),
        provisional=sum(each.is_provisional for each in read),
        total=len(abilities),
        warnings=[warning for each in judgements for warning in _slips(each.linted)],
        incomplete=any(each.gave_up for each in judgements),
    )


def _judgements(judge: Judge, texts: Sequence[LintedText], jobs: int | None) -> Iterator[Judgement]:
    if not jobs or jobs == 1:
        yield from map(judge.judge, texts)
        return
    with Workers(jobs) as workers:
        for linted, future in [(each, workers.submit(judge.judge, each)) for each in texts]:
            try:
                yield future.result()
            except WorkerLostError as error:
                doubt = tr("There is no verdict: {cause}.", cause=error)
                yield Judgement(linted, doubts=[doubt], gave_up=True).concluded()


def _slips(linted: LintedText) -> Iterator[str]:
    for slip in linted.slips:
        where = {"number": linted.number, "card": linted.card, "words": slip.text}
        yield tr("In {number} {card}, at {words}, {problem}.", **where, problem=slip.because)
