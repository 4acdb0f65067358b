"""One clause at resolution: its check, its objects and its action."""

from cardproof.models.vision import givens
from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.facts import (
    AT_START,
    can_be_object,
    carried_out,
    completes,
    is_tried,
    is_valid,
    is_valid_object,
    keeps_targets,
    naming,
    posture,
    resolves,
    sees_earlier_results,
    sees_protection_end,
    works,
)
from cardproof.models.vision.rules.brackets import can_fill, has_enough
from cardproof.models.vision.rules.phrases import (
    as_seen_by,
    is_described,
    is_named_by,
    is_willed,
    passes_check,
    valid_objects,
)
from cardproof.models.vision.rules.targets import are_proper
from cardproof.models.vision.words import ASLEEP, CLAUSE
from cardproof.plugin import SILENT, Bool, Rulebook, Ruling, always, any_of, if_, not_, when

rules = Rulebook("VISION wiki, 対象: the official text of 2010-04-19")
tables = Rulebook("VISION wiki, 対象: its commentary and tables")
assumptions = Rulebook("assumed")


@tables.decides("R3", sees_earlier_results)
def all_checks_come_first(play: EffectPlay, part: Part) -> Ruling:
    """Every object is checked before anything is carried out, on the board as it was when resolution began."""
    return always(False)


@tables.decides("R3.ward", sees_protection_end)
def a_removed_ward_still_protects(play: EffectPlay, clause: Part) -> Ruling:
    """Every object is checked before anything is carried out, so a ward that an earlier clause removes still counts."""
    return always(False)


@tables.decides("P2", is_valid_object)
def objects_are_checked_at_resolution(play: EffectPlay, bracket: Bracket, name: str) -> Ruling:
    """An object is checked at resolution, and is valid only if it fits its bracket and is not untargetable then."""
    is_it = as_seen_by(play, bracket.part, lambda now: is_described(play, bracket, name, now))
    cards = play.board.cards
    if not (cards.held_by[name] or cards.guards):  # no other protection can end during resolution
        return always(is_it & can_be_object(play, name, AT_START))
    return always(
        is_it & as_seen_by(play, bracket.part, lambda now: can_be_object(play, name, now), sees_protection_end)
    )


@rules.decides("R0", is_valid)
def a_clause_needs_valid_objects(play: EffectPlay, clause: Part) -> Ruling:
    """A clause that has no valid object, or too few, or has lost its target, is invalid."""
    has_targets = not clause.targets or as_seen_by(play, clause, lambda now: keeps_targets(play, clause, now))
    return always(has_targets & can_fill(play, {bracket: valid_objects(play, bracket) for bracket in clause.objects}))


@rules.restricts("name-objects", naming)
def you_name_valid_objects(play: EffectPlay, bracket: Bracket) -> Ruling:
    """You name a clause's objects when it is checked, and must name valid ones if you can."""
    picks, valid = naming(play, bracket), valid_objects(play, bracket)
    is_proper = if_(
        has_enough(play, bracket, valid), are_proper(play, bracket, picks, valid), not_(any_of(picks.values()))
    )
    return when(passes_check(play, bracket.part), is_proper)


@rules.decides("try", is_tried)
def a_valid_clause_is_tried(play: EffectPlay, clause: Part) -> Ruling:
    """A clause's action is tried only if the clause is reached and valid, and was not declined."""
    return always(_goes_ahead(play, clause))


@tables.decides("action", works, bookkeeping=True)
def an_action_may_fail(play: EffectPlay, clause: Part) -> Ruling:
    """An action works unless the question says that it fails."""
    return when(not_(_finds_one_asleep(play, clause)), not_(givens.fails(play, clause)))


@assumptions.decides("G6", works, assumed=True)
def sleeping_cards_can_be_put_to_sleep(play: EffectPlay, clause: Part) -> Ruling:
    """Putting a card to sleep counts as carried out even if the card was asleep already."""
    return when(_finds_one_asleep(play, clause), not_(givens.fails(play, clause)))


@rules.decides("done", completes, bookkeeping=True)
def a_clause_completes(play: EffectPlay, part: Part) -> Ruling:
    """A clause counts as properly resolved if it is reached and valid, is not declined, and its action works."""
    return always(_goes_ahead(play, part) & works(play, part)) if part.form == CLAUSE else SILENT


@rules.decides("carry-out", carried_out, bookkeeping=True)
def what_is_tried_and_works_is_carried_out(play: EffectPlay, clause: Part) -> Ruling:
    """A clause is carried out if its action is tried and works."""
    return always(is_tried(play, clause) & works(play, clause))


@rules.decides("stand", resolves, bookkeeping=True)
def what_is_carried_out_stands(play: EffectPlay, clause: Part) -> Ruling:
    """A clause that is carried out has resolved, whatever becomes of later ones."""
    return always(carried_out(play, clause))


def _goes_ahead(play: EffectPlay, clause: Part) -> Bool:
    return passes_check(play, clause) & is_willed(play, clause)


def _finds_one_asleep(play: EffectPlay, clause: Part) -> Bool:
    def is_asleep(card: str) -> Bool:
        return as_seen_by(play, clause, lambda now: posture(play, card, now) == ASLEEP)

    cards = play.board.cards.all if clause.change == {"state": ASLEEP} else ()
    return any_of(is_named_by(play, clause.brackets, card) & is_asleep(card) for card in cards)
