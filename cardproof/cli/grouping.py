"""The answers to a question with `each`, for people: the cards, grouped by their answer."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from cardproof.cli.terminal import say
from cardproof.models.kit.output.messages import VERDICTS
from cardproof.models.kit.output.wording import commas, tally
from cardproof.queries.answers.answer import Answer, Status
from cardproof.solver.language import tr

_IN_A_WORD = r"[^\W\u3040-\u9fff]"
"""Japanese puts no space after a name."""


def show_grouped(answers: Sequence[Answer[Any]]) -> None:
    groups, warned = defaultdict(list), defaultdict(list)
    for answer in answers:
        groups[_gist(answer)].append(answer)
        for warning in answer.warnings:
            warned[warning].append(answer)
    say(
        tr("{cards}, with {answers}.", cards=tally(len(answers), "card"), answers=tally(len(groups), "answer")),
        bold=True,
    )
    for gist in sorted(groups):
        _show_group(groups[gist])
    if warned:
        say()
        say(f"{tr('Warnings')}:")
    for warning, those in warned.items():
        whose = those[0].each if len(those) == 1 else tally(len(those), "card")
        say(f"  {warning}" if len(those) == len(answers) else f"  {_with(whose, warning)}")


def _show_group(group: Sequence[Answer[Any]]) -> None:
    first = group[0]
    say()
    say(f"{_of_any_card(_verdict(first), first)} ({tally(len(group), 'card')})", bold=True)
    say(f"  {'; '.join(str(each.each) for each in group)}")
    if first.status is not Status.ERROR:  # each of those has been told already
        is_shared = all(each.summary == first.summary for each in group)
        say(f"  {first.summary if is_shared else _with(first.each, first.summary)}")


def _gist(answer: Answer[Any]) -> tuple[Any, ...]:
    """What was asked for, without the play that shows it. The groups come in this order."""
    after_the_caveat = answer.summary.rpartition(answer._caveat)[2] if answer._caveat else answer.summary
    result = after_the_caveat if answer.status is Status.RESOLVED else ""
    figures = answer.values, answer.front_values, answer.odds or 0, len(answer.plays)
    return list(Status).index(answer.status), answer.provisional, *map(_hashable, figures), _of_any_card(result, answer)


def _hashable(value: object) -> object:
    return tuple(map(_hashable, value)) if isinstance(value, list) else value


def _of_any_card(text: str, answer: Answer[Any]) -> str:
    """An answer calls a card by its name alone, without its printing, or any id or size in brackets."""
    name = re.sub(r" (\([^()]*\)|[A-Z][A-Z\d-]+ [A-Z]*\d+[a-z]?)$", "", answer.each or "")
    is_a_name = any(map(str.isalpha, name))
    return re.sub(rf"(?i)(?<!{_IN_A_WORD}){re.escape(name)}(?!{_IN_A_WORD})", "$card", text) if is_a_name else text


def _verdict(answer: Answer[Any]) -> str:
    if answer.front:
        verdict = tr("the trade-offs are {values}", values=", ".join(map(str, answer.front_values)))
    elif answer.status is Status.OPTIMAL:
        verdict = commas(
            tr("{goal} is {value}", goal=goal, value=value)
            for goal, value in zip(answer._goals, answer.values, strict=False)
        )
    elif answer.odds is not None:
        verdict = tr("the odds are {odds}", odds=answer.odds)
    else:
        verdict = tally(len(answer.plays), "play") if answer.plays else ""
    caveat = tr(", but provisional") if answer.provisional and answer.status is not Status.UNKNOWN else ""
    return f"{verdict or VERDICTS(answer.status)}{caveat}"


def _with(whose: object, text: str) -> str:
    return tr("With {whose}: {text}", whose=whose, text=text)
