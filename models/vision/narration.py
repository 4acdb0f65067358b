"""A replayed effect in words. Every value read here is plain."""

from collections.abc import Iterator

from cardproof.models.kit.output.wording import Remark, Table, listing
from cardproof.models.vision import facts
from cardproof.models.vision.board import EffectPlay
from cardproof.models.vision.choices import named_by
from cardproof.models.vision.effect import CLAUSE, IF, MAY, TOGETHER, Bracket, Part
from cardproof.models.vision.facts import AT_PLAY, AT_START, Moment
from cardproof.models.vision.fields import has_failed
from cardproof.models.vision.phrases import is_chosen, is_willed, valid_objects
from cardproof.models.vision.rules.brackets import has_enough
from cardproof.models.vision.rules.targets import is_lost_at_start
from cardproof.models.vision.words import NOWHERE, PLAYERS


def summarise(play: EffectPlay) -> str:
    if not facts.playable(play):
        return "The effect cannot be played, since its targets cannot be named."
    by_result: dict[str, list[Part]] = {}
    for clause in play.board.effect.clauses.values():
        by_result.setdefault(result_of(play, clause), []).append(clause)
    plurals = {
        "resolves": "resolve",
        "fails": "fail",
        "is declined": "are declined",
        "is not reached": "are not reached",
    }
    told = (
        f"{listing(clauses)} {result if len(clauses) == 1 else plurals.get(result, 'do not resolve')}"
        for result, clauses in by_result.items()
    )
    return f"{'; '.join(told)}."


def tabulate(play: EffectPlay) -> Table:
    rows = [
        (
            name,
            clause.action,
            *(", ".join(named_by(play, each)) or "-" for each in (clause.targets, clause.objects)),
            result_of(play, clause),
        )
        for name, clause in play.board.effect.clauses.items()
    ]
    return Table(("Clause", "Does", "Targets", "Objects", "Result"), tuple(rows) if facts.playable(play) else ())


def narrate(play: EffectPlay) -> Iterator[Remark]:
    board = play.board
    targeted = [clause for clause in board.effect.clauses.values() if clause.targets]
    yield from _untargetable(play, [bracket for clause in targeted for bracket in clause.targets], AT_PLAY)
    if not facts.playable(play):
        yield Remark("The effect cannot be played: it lacks a valid target.", facts.playable, ())
        return
    named = listing(f"{clause} targets {listing(named_by(play, clause.targets)) or 'nothing'}" for clause in targeted)
    yield Remark(f"The effect is played{f': {named}' if named else ''}.", facts.playable, ())
    yield from _responses(play)
    for clause in targeted:
        if is_lost_at_start(play, clause):
            yield Remark(f"{clause} has lost its target.", facts.checked_at_start, (clause,))
        elif not facts.keeps_targets(play, clause, AT_START):
            yield Remark(f"{clause}'s target is lost, but is not checked now.", facts.checked_at_start, (clause,))
    if facts.begins(play):
        yield from _resolving(play, board.effect.root)
    else:
        yield Remark("The whole effect fails.", facts.begins, ())


def result_of(play: EffectPlay, clause: Part) -> str:
    if facts.resolves(play, clause):
        return "resolves"
    if has_failed(play, clause):
        return "fails"
    if not facts.is_reached(play, clause):
        return "is not reached"
    options = (part.parent for part in clause.lineage() if part.parent and part.role == MAY)
    declined = any(facts.is_offered(play, may) and not is_chosen(play, may) for may in options)
    return "is declined" if declined else "does not resolve"


def _untargetable(play: EffectPlay, brackets: list[Bracket], moment: Moment) -> Iterator[Remark]:
    fitting = (
        name for each in brackets for name in play.board.candidates[each] if facts.fits(play, each, name, moment)
    )
    for name in dict.fromkeys(fitting):
        if not facts.can_be_object(play, name, moment):
            yield Remark(f"{_called(name)} cannot be an object.", facts.can_be_object, (name, moment))


def _responses(play: EffectPlay) -> Iterator[Remark]:
    for name in (*play.board.cards.all, *PLAYERS):
        now = (name, AT_START)
        if name not in PLAYERS and (zone := facts.whereabouts(play, *now)) != facts.whereabouts(play, name, AT_PLAY):
            yield Remark(
                f"{name} is {'gone' if zone == NOWHERE else f'now in the zone {zone!r}'}.", facts.whereabouts, now
            )
        elif name not in play.board.cards.arrivals and _has_become_untargetable(play, name):
            yield Remark(f"{_called(name)} becomes untargetable.", facts.can_be_object, now)


def _has_become_untargetable(play: EffectPlay, name: str) -> bool:
    return bool(facts.can_be_object(play, name, AT_PLAY) and not facts.can_be_object(play, name, AT_START))


def _resolving(play: EffectPlay, part: Part) -> Iterator[Remark]:
    yield from _checking(play, part)
    yield from _going_on(play, part)


def _checking(play: EffectPlay, part: Part) -> Iterator[Remark]:
    """The checks that come before any of the part is carried out."""
    if not facts.is_reached(play, part):
        clauses = part.clauses
        yield Remark(
            f"{listing(clauses)} {'is' if len(clauses) == 1 else 'are'} not checked.", facts.is_reached, (part,)
        )
    elif part.form == CLAUSE:
        yield from _checking_clause(play, part)
    else:
        if part.form == IF:
            met = "holds" if facts.condition_holds(play, part) else "does not hold"
            yield Remark(f"The condition on {part.clauses[0]} {met}.", facts.condition_holds, (part,))
        for each in _opening(part):
            yield from _checking(play, each)


def _going_on(play: EffectPlay, part: Part) -> Iterator[Remark]:
    if not facts.is_reached(play, part):
        return
    if part.form == CLAUSE:
        yield from _acting(play, part)
    if part.form == MAY and is_willed(play, part):
        verdict = "choose" if is_chosen(play, part) else "decline" if facts.is_offered(play, part) else "cannot choose"
        yield Remark(f"You {verdict} to do {listing(part.parts[0].clauses)}.", facts.is_offered, (part,))
    for each in part.parts:
        yield from _going_on(play, each) if each in _opening(part) else _resolving(play, each)


def _opening(part: Part) -> list[Part]:
    return part.parts if part.form == TOGETHER else part.parts[:1]


def _checking_clause(play: EffectPlay, clause: Part) -> Iterator[Remark]:
    it, moment = (clause,), play.board.moment_of[clause]
    if moment != AT_START and clause.brackets:
        moment = moment if facts.sees_earlier_results(play, clause) else AT_START
        board = "it was when resolution began" if moment == AT_START else "earlier clauses have left it"
        yield Remark(f"{clause} is checked on the board as {board}.", facts.sees_earlier_results, it)
    # The board's facts belong to the step in which they came about, and these lines to this one.
    yield from (each._replace(step=facts.RESOLUTION) for each in _untargetable(play, clause.objects, moment))
    for bracket in clause.objects:
        valid = valid_objects(play, bracket)
        if not has_enough(play, bracket, valid):
            found, needed = sum(map(bool, valid.values())), facts.needed(play, bracket)
            text = f"Valid objects for {clause}: {found} of the {needed} needed."
            yield Remark(text, facts.needed, (bracket,), facts.RESOLUTION)
    if not facts.is_valid(play, clause):
        yield Remark(
            f"{clause} has no valid {'object' if clause.objects else 'target'}, and fails.", facts.is_valid, it
        )
    elif clause.objects:
        yield Remark(f"{clause} names {listing(named_by(play, clause.objects)) or 'nothing'}.", facts.is_valid, it)


def _acting(play: EffectPlay, clause: Part) -> Iterator[Remark]:
    it = (clause,)
    if not (facts.is_valid(play, clause) and is_willed(play, clause)):
        return
    if not facts.is_tried(play, clause):
        yield Remark(f"{clause} is not tried.", facts.is_tried, it)
    elif not facts.works(play, clause):
        yield Remark(f"{clause} is tried, and cannot be carried out.", facts.works, it)
    elif not facts.resolves(play, clause):
        stopped_by = facts.resolves if facts.carried_out(play, clause) else facts.carried_out
        yield Remark(f"{clause} does not resolve.", stopped_by, it)
    else:
        yield Remark(f"{clause} is carried out.", facts.is_tried, it)


def _called(name: str) -> str:
    return f"The player {name!r}" if name in PLAYERS else name
