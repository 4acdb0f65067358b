"""The answers to a question with `each`, for people: the cards, grouped by their answer."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import Any

from cardproof.cli.terminal import say
from cardproof.queries.answers.answer import Answer, Status


def show_grouped(answers: Sequence[Answer[Any]]) -> None:
    groups, warned = defaultdict(list), defaultdict(list)
    for answer in answers:
        groups[_gist(answer)].append(answer)
        for warning in answer.warnings:
            warned[warning].append(answer)
    say(f"{_counted(len(answers), 'card')}, with {_counted(len(groups), 'answer')}.", bold=True)
    for gist in sorted(groups):
        _show_group(groups[gist])
    if warned:
        say()
        say("Warnings:")
    for warning, those in warned.items():
        whose = those[0].each if len(those) == 1 else _counted(len(those), "card")
        say(f"  {warning}" if len(those) == len(answers) else f"  With {whose}: {warning}")


def _show_group(group: Sequence[Answer[Any]]) -> None:
    first = group[0]
    say()
    say(f"{_of_any_card(_verdict(first), first)} ({_counted(len(group), 'card')})", bold=True)
    say(f"  {'; '.join(str(each.each) for each in group)}")
    if first.status is not Status.ERROR:  # each of those has been told already
        is_shared = all(each.summary == first.summary for each in group)
        say(f"  {first.summary if is_shared else f'With {first.each}: {first.summary}'}")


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
    return re.sub(rf"(?i)(?<!\w){re.escape(name)}(?!\w)", "$card", text) if is_a_name else text


def _verdict(answer: Answer[Any]) -> str:
    if answer.front:
        verdict = f"the trade-offs are {', '.join(map(str, answer.front_values))}"
    elif answer.status is Status.OPTIMAL:
        verdict = ", ".join(f"{goal} is {value}" for goal, value in zip(answer._goals, answer.values, strict=False))
    elif answer.odds is not None:
        verdict = f"the odds are {answer.odds}"
    else:
        verdict = _counted(len(answer.plays), "play") if answer.plays else ""
    caveat = ", but provisional" if answer.provisional and answer.status is not Status.UNKNOWN else ""
    return f"{verdict or answer.status}{caveat}"


def _counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'s' * (number != 1)}"
