"""From a search to the report of `diff`."""

from collections.abc import Sequence
from typing import Any

from cardproof.models.kit.game import Game
from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.values import read_one_of
from cardproof.models.kit.output.wording import listing
from cardproof.queries.answers.answer import Status
from cardproof.queries.answers.reports import Change, Contrast, DiffReport, Progress
from cardproof.queries.diagrams.chart import compared
from cardproof.queries.diagrams.deferred_drawing import Later
from cardproof.queries.revisions.additions import keywords_of
from cardproof.queries.revisions.written_forms import form_of
from cardproof.queries.verifying.diff.optima import Optima
from cardproof.queries.verifying.diff.plays import Plays
from cardproof.queries.verifying.diff.witnesses import is_shown
from cardproof.queries.verifying.impact.effects import effects_of
from cardproof.queries.verifying.reach import unfinished_plays
from cardproof.queries.verifying.survey import Stated, Survey
from cardproof.solver.analyses.changes import Changes
from cardproof.solver.deadline import GaveUpError
from cardproof.solver.language import tr
from cardproof.solver.rules.rulesets import RuleSet


def diff_rules(
    game: Game[Any, Any],
    old: RuleSet,
    new: RuleSet,
    best: str | None,
    watch: Sequence[str],
    progress: Progress,
    on: Sequence[Stated] = (),
) -> tuple[DiffReport, Plays | Optima]:
    """And the search that made the report, from which to go on."""
    if best is not None and watch:
        raise QuestionError(tr("give 'best' or 'watch', not both: the one compares optima, and the other plays"))
    with at("watch"):
        watched = [
            read_one_of(name, [each.name for each in game.outcome_fields], tr("outcome field")) for name in watch
        ]
    edits = Changes(old, new)
    survey = Survey(game, edits, on)
    search = Plays(survey, edits, watched) if best is None else Optima(survey, edits, best)
    changes: list[Change] = []
    warnings, incomplete = [], False
    try:
        for change in search.changes(progress):
            if is_shown(change) or change.old.status is Status.DEPENDS:
                changes.append(_with_its_rules(change, edits))
            else:
                warnings.append(
                    tr(
                        "A possible change by {rules} did not show when its witness was asked.",
                        rules=listing(change.rules),
                    )
                )
        warnings += [*search.shortfalls(), *_redefined(game, old, new)]
        for rules in (old, new) if edits.ids else ():
            warnings += (each for each in unfinished_plays(survey, rules) if each not in warnings)
        incomplete = bool(warnings) and not changes
        if watched and isinstance(search, Plays) and search.has_one_sided_plays():
            warnings.append(
                tr(
                    "Some plays are allowed by only one of the rule sets, and those were not compared. "
                    "They may change what is watched too: compare without watching, or compare optima."
                )
            )
    except GaveUpError as error:
        rest = (
            tr(" What else {unblamed} may change is not known.", unblamed=listing(search.unblamed))
            if search.unblamed
            else ""
        )
        warnings.append(tr("The comparison is not complete: {error}.{rest}", error=error, rest=rest))
        incomplete = True
    if isinstance(search, Plays) and not incomplete:
        warnings += _add_effects(changes, search, progress)
    changes.sort(key=lambda change: (len(change.rules), [edits.ids.index(id) for id in change.rules]))
    report = DiffReport(
        status="different" if changes else "unknown" if incomplete else "same",
        game=game.name,
        old=old.name,
        new=new.name,
        scope=search.says(),
        changes=changes,
        warnings=warnings,
        incomplete=incomplete,
        _chart=Later(compared, game, old, new),
    )
    return report, search


def _redefined(game: Game[Any, Any], old: RuleSet, new: RuleSet) -> list[str]:
    """The boards are laid out once for both sets, and so without the game's meaning of a keyword that either coins."""
    ends = sorted({*keywords_of(old)} ^ {*keywords_of(new)})
    return [
        tr(
            "One of the sets gives {name} a meaning in place of the built-in one, and the two meanings "
            "were not compared; give questions that have it with --rulings.",
            name=each.name,
        )
        for each in ends
        if game.coinage and game.coinage.replaces(each)
    ]


def _add_effects(changes: Sequence[Change], search: Plays, progress: Progress) -> list[str]:
    """They come last, so that a time-out costs no change. Returns warnings."""
    try:
        for change in changes:
            progress(tr("further effects of {rules}", rules=listing(change.rules)))
            change.also.extend(effects_of(search, change))
    except GaveUpError as error:
        return [tr("The changes may have more effects than are shown: {error}.", error=error)]
    return []


def _with_its_rules(found: Contrast, edits: Changes) -> Change:
    ends = {id: (edits.old.rules.get(id), edits.new.rules.get(id)) for id in found.rules}
    written = {id: {"old": form_of(old), "new": form_of(new)} for id, (old, new) in ends.items()}
    statements = {id: (old.says if old else None, new.says if new else None) for id, (old, new) in ends.items()}
    return Change(found.rules, found.text, found.witness, found.old, found.new, written, _statements=statements)
