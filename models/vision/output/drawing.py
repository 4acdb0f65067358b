"""An effect as its clauses, which face the cards and players that they name."""

from collections.abc import Iterator

from cardproof.models.vision import facts, givens
from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.facts import AT_PLAY, AT_START, Moment
from cardproof.models.vision.input.choices import named_by
from cardproof.models.vision.output.messages import ACTIONS, NAMES, TERMS, real_name
from cardproof.models.vision.output.narration import result_of
from cardproof.models.vision.rules.phrases import can_be_named, has_failed
from cardproof.models.vision.words import ACTIVE, CLAUSE, FIELD, NONE, NOWHERE, PLAYER, PLAYERS, TARGET, THIS_CARD
from cardproof.plugin.writing import (
    Arrow,
    Drawing,
    Piece,
    Scene,
    StepNote,
    Stroke,
    Tone,
    flagged,
    stated,
    tr,
    translatable,
)

STEP_NOTES = {
    facts.PLAY: StepNote(translatable("The effect is played, naming each target.")),
    facts.RESPONSES: StepNote(translatable("The opponent protects, removes, takes or adds cards.")),
    facts.TARGET_CHECK: StepNote(translatable("A lost target fails the whole effect.")),
    facts.RESOLUTION: StepNote(translatable("Each clause checks its objects, names them, and is carried out.")),
}


def draw(play: EffectPlay, is_played: bool) -> Drawing:
    clauses, cards = list(play.board.effect.clauses.values()), play.board.cards
    is_named = is_played and bool(facts.playable(play))
    named = [
        (place, name, role, clause)
        for place, clause in enumerate(clauses if is_named else ())
        for role, brackets in (("target", clause.targets), ("object", clause.objects))
        for name in named_by(play, brackets)
    ]
    there = [name for name in cards.all if name in cards.stated or (is_played and _zones(play, name) != [NOWHERE])]
    seekers = (bracket for clause in clauses for bracket in clause.brackets)
    there += [name for bracket in seekers for name in play.board.candidates[bracket] if name in PLAYERS]
    right = list(dict.fromkeys((*(name for _, name, _, _ in named), *there)))
    arrows = [
        Arrow(place, right.index(name), TERMS(role), _stroke(play, clause, role)) for place, name, role, clause in named
    ]
    arrows += [
        Arrow(place, right.index(name), tr("cannot be the {role}", role=role), "link")
        for place, clause in enumerate(clauses if is_played else ())
        for name, role in dict.fromkeys(_barred(play, clause))
        if name in right
    ]
    scene = Scene(
        (tr("Clauses"), tr("Cards and players")),
        [_clause(play, clause, is_played) for clause in clauses],
        [_card(play, name, is_played) for name in right],
        arrows,
    )
    return Drawing([scene], _setback(play, clauses) if is_played else None)


def _barred(play: EffectPlay, clause: Part) -> Iterator[tuple[str, str]]:
    """What fits a bracket of a clause that came to nothing, but is untargetable."""
    moment: Moment = AT_PLAY
    brackets = [] if facts.playable(play) else clause.targets
    if facts.playable(play) and facts.is_reached(play, clause) and not facts.is_valid(play, clause):
        brackets = clause.objects
        moment = play.board.moment_of[clause] if facts.sees_earlier_results(play, clause) else AT_START
    for bracket in brackets:
        for name in play.board.candidates[bracket]:
            if facts.fits(play, bracket, name, moment) and not can_be_named(play, bracket, name, moment):
                yield name, bracket.role


def _setback(play: EffectPlay, clauses: list[Part]) -> tuple[str, str] | None:
    if not facts.playable(play):
        return facts.PLAY, tr("The effect cannot be played: it lacks a valid target.")
    if not facts.begins(play):
        return facts.TARGET_CHECK, tr("A target is lost, so the whole effect fails.")
    return next(
        ((facts.RESOLUTION, tr("{clause} fails.", clause=clause)) for clause in clauses if has_failed(play, clause)),
        None,
    )


def _stroke(play: EffectPlay, clause: Part, role: str) -> Stroke:
    return "stopped" if not facts.resolves(play, clause) else "harm" if role == TARGET else "plain"


def _clause(play: EffectPlay, clause: Part, is_played: bool) -> Piece:
    notes = [*([ACTIONS(clause.action)] if clause.action else []), *(_sought(play, each) for each in clause.brackets)]
    notes += [
        TERMS(part.role.replace("_", " "))
        for part in clause.lineage()
        if part.role in ("may", "if_done", "if_not", "choose")
    ]
    piece = Piece(clause.name, TERMS(CLAUSE), notes)
    if not is_played:
        return piece
    if not facts.playable(play):
        return piece._replace(fate=tr("cannot be played"), tone="bad")
    tone: Tone = "good" if facts.resolves(play, clause) else "bad" if has_failed(play, clause) else "idle"
    return piece._replace(fate=str(result_of(play, clause)), tone=tone)


def _sought(play: EffectPlay, bracket: Bracket) -> str:
    selector = bracket.selector
    kind = selector.name or TERMS(selector.type or "card")
    if selector.this:
        what = NAMES(THIS_CARD)
    elif selector.all:
        what = tr("all {kind}", kind=kind)
    elif selector.up_to:
        what = tr("up to {count} {kind}", count=stated(play, givens.count, bracket), kind=kind)
    else:
        what = tr("{count} {kind}", count=stated(play, givens.count, bracket), kind=kind)
    return f"{TERMS(bracket.role)}: {what}"


def _zones(play: EffectPlay, name: str) -> list[str]:
    """Where it is at play and, if responses change that, after them."""
    return list(dict.fromkeys(str(facts.whereabouts(play, name, moment)) for moment in (AT_PLAY, AT_START)))


def _card(play: EffectPlay, name: str, is_played: bool) -> Piece:
    if name in PLAYERS:
        piece = Piece(NAMES(name), TERMS(PLAYER), flagged(givens.untargetable(play, name), tr("untargetable")))
    elif name in play.board.cards.addable:
        piece = Piece(name)
    elif name in play.board.cards.real:
        piece = Piece(name, str(real_name(stated(play, givens.real_card, name))), _traits(play, name))
    else:
        piece = Piece(NAMES(name), TERMS(stated(play, givens.kind, name)), _traits(play, name))
    if not is_played:
        return piece
    if name not in PLAYERS and len(zones := _zones(play, name)) > 1:
        if zones[0] == NOWHERE:
            return piece._replace(fate=tr("added in response"), tone="plain")
        return piece._replace(fate=tr("removed in response"), tone="bad")
    if name in play.board.cards.stated and facts.side(play, name, AT_START) != facts.side(play, name, AT_PLAY):
        return piece._replace(fate=tr("changes hands in response"), tone="plain")
    if facts.playable(play) and not facts.can_be_object(play, name, AT_START):
        was_open = facts.can_be_object(play, name, AT_PLAY)
        return piece._replace(
            fate=tr("protected in response") if was_open else tr("untargetable as resolution begins"), tone="idle"
        )
    return piece


def _traits(play: EffectPlay, name: str) -> list[str]:
    usual = ((givens.controller, ""), (givens.zone, FIELD), (givens.state, ACTIVE))
    notes = [
        f"{TERMS(given.name)}: {TERMS(value)}"
        for given, default in usual
        if (value := stated(play, given, name)) != default
    ]
    if (holder := play.board.cards.holder_of.get(name) or stated(play, givens.holder, name)) != NONE:
        notes.append(tr("set on {holder}", holder=holder))
    notes += flagged(givens.face_down(play, name), tr("face down"))
    notes += flagged(givens.untargetable(play, name), tr("untargetable"))
    return notes + flagged(givens.protects(play, name), tr("protects its holder"))
