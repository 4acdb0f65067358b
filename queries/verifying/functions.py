"""`check` and `diff` from Python."""

from collections.abc import Iterator, Mapping, Sequence
from os import PathLike, fspath
from typing import Any, TypeAlias

from cardproof.models.kit.cards import CardPaths
from cardproof.models.kit.cards.files import cards_at
from cardproof.models.kit.input.coined import coining
from cardproof.models.kit.input.errors import QuestionError, shown
from cardproof.models.kit.input.languages import in_language
from cardproof.models.kit.input.values import read_list
from cardproof.queries.answering.asking import check_timeout
from cardproof.queries.answers.reports import CheckReport, DiffReport, Progress
from cardproof.queries.batches.batch import check_count
from cardproof.queries.batches.workers import MAX_JOBS
from cardproof.queries.games.finding import game_named
from cardproof.queries.reading.files import Entry, entries_in
from cardproof.queries.reading.items import Item
from cardproof.queries.revisions.additions import keywords_of
from cardproof.queries.revisions.loading import Rules, rules_named
from cardproof.queries.verifying.check import check_rules
from cardproof.queries.verifying.diff.reporting import diff_rules
from cardproof.queries.verifying.impact.inquiry import Inquiry, check_cards, with_impact
from cardproof.queries.verifying.survey import Stated
from cardproof.solver.deadline import time_limit
from cardproof.solver.language import tr
from cardproof.solver.rules.steps import OrderError

# With no time-out of the caller's, so that a rule which is too hard for Z3 cannot hang a CI job.
SECONDS = 60.0

_Board: TypeAlias = Mapping[str, Any] | str | PathLike[str]
Boards: TypeAlias = _Board | Sequence[_Board]


def check(
    game: str | PathLike[str],
    rules: Rules | None = None,
    *,
    on: Boards = (),
    cards: CardPaths | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
    lang: str | None = None,
) -> CheckReport:
    """Looks for faults in a rule set, by default the game's current one. `progress` is told what is being done.

    `on` adds the scenarios of questions, or of question files, to the scope. They may name the cards at `cards`.
    """
    with in_language(lang):
        check_timeout(timeout)
        found = game_named(game)
        rule_set = rules_named(found, rules)
        with time_limit(timeout or SECONDS), coining(keywords_of(rule_set)), cards_at(cards):
            return check_rules(found, rule_set, progress or _silently, _stated(on))


def diff(
    game: str | PathLike[str],
    old: Rules,
    new: Rules,
    *,
    best: str | None = None,
    watch: Sequence[str] = (),
    on: Boards = (),
    cards: CardPaths | None = None,
    rulings: Boards | None = None,
    jobs: int | None = None,
    timeout: float | None = None,
    progress: Progress | None = None,
    lang: str | None = None,
) -> DiffReport:
    """What changes in play from one rule set to another: anything, the optimum of `best`, or the fields in `watch`.

    It goes on to each card in the files at `cards`, and to each question of `rulings`, in `jobs` processes.
    The time-out is for the comparison, and then again for each of those.
    """
    with in_language(lang):
        check_timeout(timeout)
        check_count("jobs", jobs, MAX_JOBS)
        found, progress, seconds = game_named(game), progress or _silently, timeout or SECONDS
        ends = rules_named(found, old), rules_named(found, new)
        questions = None if rulings is None else list(_entries(rulings, "rulings"))
        if cards is not None:
            check_cards(found, cards, best)
        try:
            with coining(keywords_of(*ends)), cards_at(cards):
                with time_limit(seconds):
                    report, search = diff_rules(found, *ends, best, read_list(watch), progress, _stated(on))
                inquiry = Inquiry.after(search, found.address, (old, new), cards, seconds)
                return with_impact(report, inquiry, search, questions, jobs, progress)
        except OrderError as error:
            raise QuestionError(tr("{error}; run check on it first", error=error)) from None


def _stated(on: Boards) -> list[Stated]:
    stated = []
    for entry in _entries(on, "on"):
        if entry.item.problem or not isinstance(entry.item.value, Mapping):
            raise QuestionError(f"{entry.place()}: {entry.item.problem or tr('this is no question')}")
        stated.append(Stated(entry.item.value, entry.place()))
    return stated


def _entries(boards: Boards, key: str) -> Iterator[Entry]:
    for place, item in enumerate(read_list(boards)):
        if isinstance(item, Mapping):
            yield Entry(f"{key}[{place}]", Item(0, dict(item)))
        elif isinstance(item, str | PathLike):
            yield from entries_in(fspath(item))
        else:
            raise QuestionError(
                tr("expected a question or the path of a file, and found {item}", item=shown(item)), (key, place)
            )


def _silently(text: str) -> None:
    """The default for `progress`."""
