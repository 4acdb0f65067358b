"""A replayed effect in words. Every value read here is plain."""

from collections.abc import Iterator
from typing import Literal, TypeAlias

from cardproof.models.vision import facts
from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.facts import AT_PLAY, AT_START, Moment
from cardproof.models.vision.input.choices import named_by
from cardproof.models.vision.output.messages import ACTIONS, NAMES, say
from cardproof.models.vision.rules.brackets import has_enough
from cardproof.models.vision.rules.phrases import (
    can_be_named,
    has_failed,
    is_chosen,
    is_in_force,
    is_lost_at_start,
    is_willed,
    valid_objects,
)
from cardproof.models.vision.words import CHOOSE, CLAUSE, IF, MAY, NOWHERE, PLAYERS, TOGETHER
from cardproof.plugin.writing import Message, Remark, Table, Text

Result: TypeAlias = Literal["resolves", "fails", "unreached", "declined", "unresolved"]


def summarise(play: EffectPlay) -> Message:
    if not facts.playable(play):
        return say("unplayable")
    by_result: dict[Result, list[Part]] = {}
    for clause in play.board.effect.clauses.values():
        by_result.setdefault(_result(play, clause), []).append(clause)
    told = [
        say("one_clause" if len(clauses) == 1 else "several_clauses", clauses=clauses, result=result)
        for result, clauses in by_result.items()
    ]
    return say("summary", results=told)


def tabulate(play: EffectPlay) -> Table:
    rows = [
        (
            name,
            ACTIONS(clause.action),
            *(say("cell", names=[*map(NAMES, named_by(play, each))]) for each in (clause.targets, clause.objects)),
            result_of(play, clause),
        )
        for name, clause in play.board.effect.clauses.items()
    ]
    named = say("column_targets"), say("column_objects")
    columns = say("column_clause"), say("column_action"), *named, say("column_result")
    return Table.worded(columns, rows if facts.playable(play) else ())


def narrate(play: EffectPlay) -> Iterator[Remark]:
    board = play.board
    targeted = [clause for clause in board.effect.clauses.values() if clause.targets]
    yield from _untargetable(play, [bracket for clause in targeted for bracket in clause.targets], AT_PLAY)
    if not facts.playable(play):
        yield Remark(say("lacks_a_target"), facts.playable, ())
        return
    for part in board.effect.named(CHOOSE).values():
        for number, mode in part.modes.items():
            if is_in_force(play, mode):
                yield Remark(say("mode", number=number, clauses=mode.clauses), facts.playable, ())
    targeted = [clause for clause in targeted if is_in_force(play, clause)]
    named = [say("targets", clause=clause, names=_names(play, clause.targets)) for clause in targeted]
    yield Remark(say("is_played", targets=named), facts.playable, ())
    yield from _responses(play)
    for clause in targeted:
        if is_lost_at_start(play, clause):
            yield Remark(say("target_lost", clause=clause), facts.checked_at_start, (clause,))
        elif not facts.keeps_targets(play, clause, AT_START):
            yield Remark(say("target_unchecked", clause=clause), facts.checked_at_start, (clause,))
    if facts.begins(play):
        yield from _resolving(play, board.effect.root)
    else:
        yield Remark(say("effect_fails"), facts.begins, ())


def result_of(play: EffectPlay, clause: Part) -> Message:
    return say("result", result=_result(play, clause))


def _result(play: EffectPlay, clause: Part) -> Result:
    if facts.resolves(play, clause):
        return "resolves"
    if has_failed(play, clause):
        return "fails"
    if not facts.is_reached(play, clause):
        return "unreached"
    options = (part.parent for part in clause.lineage() if part.parent and part.role == MAY)
    declined = any(facts.is_offered(play, may) and not is_chosen(play, may) for may in options)
    return "declined" if declined else "unresolved"


def _untargetable(play: EffectPlay, brackets: list[Bracket], moment: Moment) -> Iterator[Remark]:
    fitting = (
        (name, each)
        for each in brackets
        for name in play.board.candidates[each]
        if facts.fits(play, each, name, moment)
    )
    for name in dict.fromkeys(name for name, each in fitting if not can_be_named(play, each, name, moment)):
        if facts.can_be_object(play, name, moment):
            yield Remark(say("no_target", name=_called(name)), facts.is_spared, (name, moment))
        else:
            yield Remark(say("no_object", name=_called(name)), facts.can_be_object, (name, moment))


def _responses(play: EffectPlay) -> Iterator[Remark]:
    for name in (*play.board.cards.all, *PLAYERS):
        now = (name, AT_START)
        if name in play.board.cards.stated and facts.side(play, *now) != facts.side(play, name, AT_PLAY):
            yield Remark(say("changes_hands", name=name), facts.side, now)
        if name not in PLAYERS and (zone := facts.whereabouts(play, *now)) != facts.whereabouts(play, name, AT_PLAY):
            yield Remark(
                say("is_gone" if zone == NOWHERE else "has_moved", name=name, zone=zone), facts.whereabouts, now
            )
        elif name not in play.board.cards.arrivals and _has_become_untargetable(play, name):
            yield Remark(say("becomes_untargetable", name=_called(name)), facts.can_be_object, now)


def _has_become_untargetable(play: EffectPlay, name: str) -> bool:
    return bool(facts.can_be_object(play, name, AT_PLAY) and not facts.can_be_object(play, name, AT_START))


def _resolving(play: EffectPlay, part: Part) -> Iterator[Remark]:
    yield from _checking(play, part)
    yield from _going_on(play, part)


def _checking(play: EffectPlay, part: Part) -> Iterator[Remark]:
    """The checks that come before any of the part is carried out."""
    if not facts.is_reached(play, part):
        yield Remark(say("unchecked", clauses=part.clauses), facts.is_reached, (part,))
    elif part.form == CLAUSE:
        yield from _checking_clause(play, part)
    else:
        if part.form == IF:
            line = say("condition", clause=part.clauses[0], holds=facts.condition_holds(play, part))
            yield Remark(line, facts.condition_holds, (part,))
        for each in _opening(part):
            yield from _checking(play, each)


def _going_on(play: EffectPlay, part: Part) -> Iterator[Remark]:
    if not facts.is_reached(play, part):
        return
    if part.form == CLAUSE:
        yield from _acting(play, part)
    if part.form == MAY and is_willed(play, part):
        taken, clauses = is_chosen(play, part), part.parts[0].clauses
        line = say("option" if taken or facts.is_offered(play, part) else "no_option", taken=taken, clauses=clauses)
        yield Remark(line, facts.is_offered, (part,))
    for each in part.parts:
        yield from _going_on(play, each) if each in _opening(part) else _resolving(play, each)


def _opening(part: Part) -> list[Part]:
    return part.parts if part.form in (TOGETHER, CHOOSE) else part.parts[:1]


def _checking_clause(play: EffectPlay, clause: Part) -> Iterator[Remark]:
    it, moment = (clause,), play.board.moment_of[clause]
    if moment != AT_START and clause.brackets:
        moment = moment if facts.sees_earlier_results(play, clause) else AT_START
        line = say("checked_at_start" if moment == AT_START else "checked_now", clause=clause)
        yield Remark(line, facts.sees_earlier_results, it)
    # The board's facts belong to the step in which they came about, and these lines to this one.
    yield from (each._replace(step=facts.RESOLUTION) for each in _untargetable(play, clause.objects, moment))
    for bracket in clause.objects:
        valid = valid_objects(play, bracket)
        if not has_enough(play, bracket, valid):
            found, needed = sum(map(bool, valid.values())), facts.needed(play, bracket)
            line = say("too_few_objects", clause=clause, found=found, needed=needed)
            yield Remark(line, facts.needed, (bracket,), facts.RESOLUTION)
    if not facts.is_valid(play, clause):
        yield Remark(say("no_valid_object" if clause.objects else "no_valid_target", clause=clause), facts.is_valid, it)
    elif clause.objects:
        yield Remark(say("names_objects", clause=clause, names=_names(play, clause.objects)), facts.is_valid, it)


def _acting(play: EffectPlay, clause: Part) -> Iterator[Remark]:
    it = (clause,)
    if not (facts.is_valid(play, clause) and is_willed(play, clause)):
        return
    if not facts.is_tried(play, clause):
        yield Remark(say("untried", clause=clause), facts.is_tried, it)
    elif not facts.works(play, clause):
        yield Remark(say("tried_in_vain", clause=clause), facts.works, it)
    elif not facts.resolves(play, clause):
        stopped_by = facts.resolves if facts.carried_out(play, clause) else facts.carried_out
        yield Remark(say("unresolved", clause=clause), stopped_by, it)
    else:
        yield Remark(say("carried_out", clause=clause), facts.is_tried, it)


def _names(play: EffectPlay, brackets: list[Bracket]) -> Message:
    return say("names", names=[*map(NAMES, named_by(play, brackets))])


def _called(name: str) -> Text:
    return say("the_player", name=name) if name in PLAYERS else name
