"""`cardproof test`."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from cardproof.cli.answering import Options, exit_code
from cardproof.cli.commands.ask import answering, run_batch
from cardproof.cli.executors import Pool
from cardproof.cli.saving import AnswersPage
from cardproof.cli.terminal import Exit, complain, print_json, say, worst
from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.answers.answer import Answer, Status
from cardproof.queries.answers.expectation import mismatches, verdict_of
from cardproof.queries.batches.tasks import failure
from cardproof.queries.questions.question import peek, read_question
from cardproof.queries.reading.files import Entry, files_under
from cardproof.queries.reading.streams import open_entries
from cardproof.solver.language import tr


def check_expectations(paths: Sequence[str], options: Options, pool: Pool) -> Exit:
    def work() -> Exit:
        page = AnswersPage(options.html, paths)
        return worst([_test_all(paths, options, pool, page), page.write()])

    return run_batch(work, options, pool)


def _test_all(paths: Sequence[str], options: Options, pool: Pool, page: AnswersPage) -> Exit:
    sources = [open_entries(file) for path in paths for file in files_under(path)]
    codes: Counter[Exit | None] = Counter()
    provisional = 0
    with answering(sources, options, pool, _has_expect) as results:
        for entry, answer in results:
            codes[_test(entry, answer, options, page)] += 1
            provisional += answer is not None and answer.provisional
    skipped = codes.pop(None, 0)
    if not codes:
        complain(tr("found no question with an 'expect', so nothing was tested"))
        return Exit.FAILED
    if not options.json:
        passed = codes[Exit.ANSWERED]
        tally = tr("{passed} passed, {failed} failed", passed=passed, failed=codes.total() - passed)
        tally += tr(", {skipped} without an expect", skipped=skipped) if skipped else ""
        say(tally + (tr("; {provisional} provisional", provisional=provisional) if provisional else ""))
    return worst(code for code in codes if code is not None)


def _has_expect(entry: Entry) -> bool:
    return peek(entry.item.value, "expect") is not None


def _test(entry: Entry, answer: Answer[Any] | None, options: Options, page: AnswersPage) -> Exit | None:
    expect = peek(entry.item.value, "expect")
    try:
        entry.check()
        if answer is None:
            read_question(entry.item.value, options.cards)  # a misspelt `expect` must not pass for none
            return None
        differences = mismatches(expect, answer.to_dict())
    except QuestionError as error:
        answer, differences = failure(error, entry), [error.problem]
    page.add(answer, entry.place(), differences)
    if options.json:
        print_json(answer.to_dict() | {"passed": not differences, "mismatches": differences})
    elif differences and answer.status is Status.ERROR:
        complain(answer.summary)
    else:
        say(f"{'FAIL' if differences else 'ok  '}  {entry.place()}  {answer.name or ''}".rstrip())
        for difference in differences:
            say(f"      {difference}")
        if differences:
            say(f"      {verdict_of(answer)}")
        elif answer.provisional:
            say(f"      {answer.summary}")
    return (exit_code(answer) or Exit.FAILED) if differences else Exit.ANSWERED
