"""The trace of a replayed play: the game's remarks, and a line for each thing that a rule added to a fact."""

from collections import defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from typing import Any

from cardproof.models.kit.output.catalogue import Text
from cardproof.models.kit.output.messages import say
from cardproof.models.kit.output.plain import in_its_lap
from cardproof.models.kit.output.wording import Remark
from cardproof.queries.answers.answer import TraceLine
from cardproof.solver.language import translated
from cardproof.solver.rules.facts import AnyFact, Index, Subject, spelt
from cardproof.solver.rules.play import NO_RULE, Play
from cardproof.solver.rules.rulebook import SILENT, Rule

_Cited = tuple[Remark, Rule]


def trace_of(remarks: Iterable[Remark], play: Play[Any], titles: Mapping[str, Text]) -> Iterator[TraceLine]:
    """An exception or an addition is stated where it is first cited. The general rules go without saying."""
    if play.course:
        remarks = [each._replace(at=play.at_its_visit(each.subject, each.at)) for each in remarks]
    cited = [(each, _no_rule(each) if each.source else play.decider(each.subject, each.at)) for each in remarks]
    stated = set()
    for remark, rule in _with_parts(cited, play) if play.parts else cited:
        line, step = remark.text, str(titles.get(_step_of(remark), _step_of(remark)))
        if remark.source:
            yield TraceLine(step, remark.source, str(line))
            continue
        if (rule.overrides or rule.verb == "adds") and rule.id not in stated:
            stated.add(rule.id)
            line = say("with_statement", line=line, statement=translated(rule.says))
        if rule.id != NO_RULE:
            yield TraceLine(step, rule.id, str(line))


def _no_rule(remark: Remark) -> Rule:
    return Rule(NO_RULE, "", "", remark.subject, lambda play: SILENT)


def _with_parts(cited: Sequence[_Cited], play: Play[Any]) -> Iterator[_Cited]:
    """A part comes just before the first remark on its fact or, if there is none, as its step begins."""
    place = partial(_place, play)
    told = {(remark.subject, remark.at): rule for remark, rule in cited}
    before: dict[tuple[Subject, Index], list[_Cited]] = defaultdict(list)
    opening: deque[_Cited] = deque()
    for remark, rule in _parts(play, {_step_of(remark) for remark, _ in cited}):
        if (key := (remark.subject, remark.at)) not in told:
            opening.append((remark, rule))
        elif told[key] is not rule:
            before[key].append((remark, rule))
    for remark, rule in cited:
        while opening and place(opening[0][0]) <= place(remark):
            yield opening.popleft()
        yield from before.pop((remark.subject, remark.at), ())
        yield remark, rule
    yield from opening


def _parts(play: Play[Any], narrated: set[str]) -> list[_Cited]:
    """In order of play. One that reads the same in several steps is told once, in the first that the game tells of."""
    parts = [
        (Remark(in_its_lap(index, partial(_worded, fact, part)), fact, index), rule)
        for (fact, index), by_rule in play.parts.items()
        for rule, part in by_rule.items()
        if part != fact.neutral
    ]
    once: dict[tuple[Hashable, Rule], _Cited] = {}
    for remark, rule in sorted(parts, key=lambda each: (_step_of(each[0]) not in narrated, _place(play, each[0]))):
        once.setdefault((remark.text, rule), (remark, rule))
    return sorted(once.values(), key=lambda each: _place(play, each[0]))


def _worded(fact: AnyFact, part: Any, index: Index) -> Hashable:
    if fact.says:
        return fact.says(part, *index)
    if fact.combine == "sum":
        return say("fact_gets", fact=spelt(fact.name, index), part=part)
    return say("fact_is", fact=spelt(fact.name, index), value=str(part).lower())


def _place(play: Play[Any], remark: Remark) -> Any:
    steps = play.rules.steps
    return steps.place_of(remark.subject, remark.at) if play.course else steps.rank[_step_of(remark)]


def _step_of(remark: Remark) -> str:
    return remark.step or remark.subject.step_of(remark.at)
