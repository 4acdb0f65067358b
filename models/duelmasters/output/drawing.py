"""An event as the cards, pile by pile, with an arrow to the zone where each ends."""

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.choices import savers_used
from cardproof.models.duelmasters.rules.phrases import is_gone, is_moved_instead
from cardproof.models.duelmasters.words import BATTLE, OPPONENT, SIDES, YOU, ZONES
from cardproof.plugin.writing import Arrow, Drawing, Piece, Scene, StepNote, Stroke, flagged, stated

STEP_NOTES = {
    facts.BEFORE: StepNote("Which races and abilities each card has."),
    facts.SAVERS: StepNote("A card with Saver may go in place of one that would be destroyed."),
    facts.LEAVING: StepNote("Cards go from the battle zone to the graveyard."),
    facts.RECONSTRUCTION: StepNote("A card that is uncovered in a pile stays, or is discarded."),
    facts.AFTER: StepNote("What counts as destroyed, and what triggers."),
    facts.LOSING: StepNote("Abilities that make a player lose."),
}

_OWNERS = {YOU: "yours", OPPONENT: "the opponent's"}
_LOSERS = {YOU: "You", OPPONENT: "The opponent"}


def draw(play: DuelPlay, is_played: bool) -> Drawing:
    board = play.board
    tops = {name: place for place, name in enumerate(board.cards)}
    cards = sorted(board.cards, key=lambda name: (tops[(name, *board.above[name])[-1]], len(board.above[name])))
    pieces = [_card(play, name, is_played) for name in cards]
    ends = [str(facts.zone(play, name)) if is_played else stated(play, givens.starting_zone, name) for name in cards]
    zones = [zone for zone in (*ZONES, "any") if zone in ends]
    saved = _saved(play) if is_played else {}
    arrows = [
        Arrow(place, zones.index(zone), *(_going(play, name, saved) if is_played else ("is in", "link")))
        for place, (name, zone) in enumerate(zip(cards, ends, strict=True))
    ]
    right = [
        Piece(f"{zone} zone" if zone in (BATTLE, "mana", "any") else zone, str(ends.count(zone))) for zone in zones
    ]
    right += [
        Piece(_LOSERS[side], fate="loses the game", tone="bad")
        for side in SIDES
        if is_played and facts.loses(play, side)
    ]
    return Drawing([Scene(("Cards", "Where they end" if is_played else "Where they begin"), pieces, right, arrows)])


def _saved(play: DuelPlay) -> dict[str, str]:
    """The card that each Saver was used for."""
    decisions = play.board.saver_decisions
    return {rescuer: each.index[0] for each in decisions for rescuer in savers_used(play, *each.index)}


def _going(play: DuelPlay, card: str, saved: dict[str, str]) -> tuple[str, Stroke]:
    if not is_gone(play, card):
        return ("is saved" if card in saved.values() else "stays"), "plain"
    if is_moved_instead(play, card):
        return "instead of being destroyed", "early"
    is_the_events = facts.threatened(play, card) and card not in saved
    how = "reconstruction" if not facts.leaves(play, card) else "the event" if is_the_events else "Saver"
    return f"by {how}", "harm" if facts.destroyed(play, card) else "early"


def _card(play: DuelPlay, name: str, is_played: bool) -> Piece:
    board = play.board
    notes = [_OWNERS.get(stated(play, givens.owner, name), "either player's")]
    notes += [f"under {cover}" for cover in board.above[name][:1]]
    notes += flagged(givens.face_down(play, name), "face down")
    for race in board.races:
        notes += flagged((facts.races if is_played else givens.printed)(play, name, race), race)
    for race in board.saver_races.get(name, ()):
        notes += flagged(givens.has_saver(play, name, race), f"Saver: {race}")
    notes += flagged(givens.loses_on_leave(play, name), "its owner loses if it leaves")
    notes += flagged(givens.wins_on_leave(play, name), "its owner wins if it leaves")
    notes += flagged(givens.destroy(play, name), "to be destroyed")
    notes += flagged(givens.to_graveyard(play, name), "to be put into the graveyard")
    piece = Piece(name, stated(play, givens.card_type, name), notes)
    if not is_played:
        return piece
    triggers = ", and triggers" if facts.triggers(play, name) else ""
    if facts.destroyed(play, name):
        return piece._replace(fate=f"destroyed{triggers}", tone="bad")
    if is_gone(play, name):
        return piece._replace(fate=f"leaves, not destroyed{triggers}", tone="idle")
    is_buried = str(facts.zone(play, name)) == BATTLE and not facts.on_top(play, name)
    return piece._replace(fate=f"{'stays buried' if is_buried else 'stays'}{triggers}", tone="good")
