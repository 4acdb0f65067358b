"""An event as the cards, pile by pile, with an arrow to the zone where each ends."""

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.choices import savers_used
from cardproof.models.duelmasters.output.messages import TERMS
from cardproof.models.duelmasters.rules.phrases import is_gone, is_moved_instead
from cardproof.models.duelmasters.words import BATTLE, MANA, OPPONENT, SIDES, YOU, ZONES
from cardproof.plugin.writing import (
    Arrow,
    Drawing,
    Piece,
    Scene,
    StepNote,
    Stroke,
    flagged,
    stated,
    tr,
    translatable,
    translated,
)

STEP_NOTES = {
    facts.BEFORE: StepNote(translatable("Which races and abilities each card has.")),
    facts.SAVERS: StepNote(translatable("A card with Saver may go in place of one that would be destroyed.")),
    facts.LEAVING: StepNote(translatable("Cards go from the battle zone to the graveyard.")),
    facts.RECONSTRUCTION: StepNote(translatable("A card that is uncovered in a pile stays, or is discarded.")),
    facts.AFTER: StepNote(translatable("What counts as destroyed, and what triggers.")),
    facts.LOSING: StepNote(translatable("Abilities that make a player lose.")),
}

_OWNERS = {YOU: translatable("yours"), OPPONENT: translatable("the opponent's"), "any": translatable("either player's")}
_LOSERS = {YOU: translatable("You"), OPPONENT: translatable("The opponent")}


def draw(play: DuelPlay, is_played: bool) -> Drawing:
    board = play.board
    tops = {name: place for place, name in enumerate(board.cards)}
    cards = sorted(board.cards, key=lambda name: (tops[(name, *board.above[name])[-1]], len(board.above[name])))
    pieces = [_card(play, name, is_played) for name in cards]
    ends = [str(facts.zone(play, name)) if is_played else stated(play, givens.starting_zone, name) for name in cards]
    zones = [zone for zone in (*ZONES, "any") if zone in ends]
    saved = _saved(play) if is_played else {}
    arrows = [
        Arrow(place, zones.index(zone), *(_going(play, name, saved) if is_played else (tr("is in"), "link")))
        for place, (name, zone) in enumerate(zip(cards, ends, strict=True))
    ]
    right = [
        Piece(tr("{zone} zone", zone=zone) if zone in (BATTLE, MANA, "any") else TERMS(zone), str(ends.count(zone)))
        for zone in zones
    ]
    right += [
        Piece(translated(_LOSERS[side]), fate=tr("loses the game"), tone="bad")
        for side in SIDES
        if is_played and facts.loses(play, side)
    ]
    return Drawing(
        [Scene((tr("Cards"), tr("Where they end") if is_played else tr("Where they begin")), pieces, right, arrows)]
    )


def _saved(play: DuelPlay) -> dict[str, str]:
    """The card that each Saver was used for."""
    decisions = play.board.saver_decisions
    return {rescuer: each.index[0] for each in decisions for rescuer in savers_used(play, *each.index)}


def _going(play: DuelPlay, card: str, saved: dict[str, str]) -> tuple[str, Stroke]:
    if not is_gone(play, card):
        return (tr("is saved") if card in saved.values() else tr("stays")), "plain"
    if is_moved_instead(play, card):
        return tr("instead of being destroyed"), "early"
    is_the_events = facts.threatened(play, card) and card not in saved
    how = tr("by the event") if is_the_events else tr("by Saver")
    return how if facts.leaves(play, card) else tr("by reconstruction"), "harm" if facts.destroyed(
        play, card
    ) else "early"


def _card(play: DuelPlay, name: str, is_played: bool) -> Piece:
    board = play.board
    notes = [translated(_OWNERS[stated(play, givens.owner, name)])]
    notes += [tr("under {cover}", cover=cover) for cover in board.above[name][:1]]
    notes += flagged(givens.face_down(play, name), tr("face down"))
    for race in board.races:
        notes += flagged((facts.races if is_played else givens.printed)(play, name, race), race)
    for race in board.saver_races.get(name, ()):
        notes += flagged(givens.has_saver(play, name, race), tr("Saver: {race}", race=race))
    notes += flagged(givens.loses_on_leave(play, name), tr("its owner loses if it leaves"))
    notes += flagged(givens.wins_on_leave(play, name), tr("its owner wins if it leaves"))
    notes += flagged(givens.destroy(play, name), tr("to be destroyed"))
    notes += flagged(givens.to_graveyard(play, name), tr("to be put into the graveyard"))
    piece = Piece(name, TERMS(stated(play, givens.card_type, name)), notes)
    if not is_played:
        return piece

    def ending(fate: str) -> str:
        return tr("{fate}, and triggers", fate=fate) if facts.triggers(play, name) else fate

    if facts.destroyed(play, name):
        return piece._replace(fate=ending(tr("destroyed")), tone="bad")
    if is_gone(play, name):
        return piece._replace(fate=ending(tr("leaves, not destroyed")), tone="idle")
    is_buried = str(facts.zone(play, name)) == BATTLE and not facts.on_top(play, name)
    return piece._replace(fate=ending(tr("stays buried") if is_buried else tr("stays")), tone="good")
