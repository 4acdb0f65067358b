"""A combat as a board: the attackers face the defender's side, with an arrow for each share of damage."""

from collections.abc import Iterator, Sequence

import networkx as nx

from cardproof.models.mtg import facts, fields, givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import AFTER, DAMAGE
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.phrases import assigned, attacks, fights, is_attacking, reaches
from cardproof.models.mtg.words import DAMAGE_STEPS, DEFENDER, FIRST, PLAYER, REGULAR
from cardproof.plugin.writing import Arrow, Drawing, Piece, Scene, StepNote, Stroke, Tone, flagged, stated, whole

STEP_NOTES = {
    facts.ATTACKS: StepNote("Attackers are declared."),
    facts.BLOCKS: StepNote("Blockers are declared, within evasion such as flying and menace."),
    facts.ORDERING: StepNote("A creature that fights several puts them in order."),
    DAMAGE[FIRST]: StepNote("Creatures with first strike or double strike assign and deal their damage."),
    AFTER[FIRST]: StepNote("State-based actions: creatures die, and the defender may lose."),
    facts.BETWEEN: StepNote("Tricks and triggers change or remove creatures."),
    DAMAGE[REGULAR]: StepNote("The others assign and deal theirs, and double strike again."),
    AFTER[REGULAR]: StepNote("State-based actions once more."),
    facts.END: StepNote("The outcome is read."),
}

_MOST_IN_ONE_SCENE = 8
"""A board of more creatures is drawn fight by fight."""


def draw(play: CombatPlay, is_played: bool) -> Drawing:
    ties = [(name, to) for name in play.board.attackers for to in _tied_to(play, name, is_played)]
    shared = {name: _piece(play, name, is_played) for name in (*play.board.planeswalkers, PLAYER)}
    by_attacker: dict[str, list[str]] = {name: [] for name in play.board.attackers}
    for name, to in ties:
        by_attacker[name].append(to)
    scenes = []
    for group in _groups(play, ties):
        left = [name for name in group if name in by_attacker]
        met = dict.fromkeys(to for name in left for to in by_attacker[name])
        blockers = [name for name in dict.fromkeys((*met, *group)) if name in play.board.blockers]
        is_whole = len(group) == len(play.board.creatures)
        right = [*blockers, *(name for name in shared if name in met or is_whole)]
        places = {name: place for place, name in enumerate(right)}
        arrows = [
            arrow
            for place, name in enumerate(left)
            for to in by_attacker[name]
            for arrow in _arrows(play, name, to, (place, places[to]), is_played)
        ]
        ours, theirs = ([shared.get(name) or _piece(play, name, is_played) for name in side] for side in (left, right))
        scenes.append(Scene(("Attacking side", "Defending side"), ours, theirs, arrows))
    return Drawing(scenes)


def _tied_to(play: CombatPlay, attacker: str, is_played: bool) -> list[str]:
    board = play.board
    if not is_played:
        blockers = list(board.written_blockers[attacker])
        return blockers or ([] if attacker in board.undeclared else list(board.targets[attacker]))
    met = [each for each in board.recipients[attacker] if reaches(play, attacker, each)]
    is_blocked = any(each in board.blockers for each in met)
    return [
        each
        for each in met
        if each in board.blockers
        or any(assigned(play, attacker, each, step) for step in DAMAGE_STEPS)
        or (not is_blocked and attacks(play, attacker, each))
    ]


def _groups(play: CombatPlay, ties: Sequence[tuple[str, str]]) -> list[list[str]]:
    """Each fight, and then a few at a time of the creatures that are in none."""
    creatures = list(play.board.creatures)
    if len(creatures) <= _MOST_IN_ONE_SCENE:
        return [creatures]
    written = {name: place for place, name in enumerate(creatures)}
    fighting: nx.Graph[str] = nx.Graph()
    fighting.add_edges_from((name, to) for name, to in ties if to in written)
    alone = [[name for name in side if name not in fighting] for side in play.board.sides.values()]
    size = _MOST_IN_ONE_SCENE // 2
    return [
        *(sorted(fight, key=written.__getitem__) for fight in nx.connected_components(fighting)),
        *([name for side in alone for name in side[at : at + size]] for at in range(0, max(map(len, alone)), size)),
    ]


def _arrows(play: CombatPlay, attacker: str, to: str, ends: tuple[int, int], is_played: bool) -> list[Arrow]:
    is_blocker = to in play.board.blockers
    hits = []
    if is_played:
        hits += [Arrow(*ends, *hit) for hit in _hits(play, attacker, to)]
    if is_played and is_blocker and fights(play, to, attacker):
        hits += [Arrow(*ends, *hit, back=True) for hit in _hits(play, to, attacker)]
    is_stopped = not is_blocker and givens.blockers_left(play, attacker) is True
    return hits or [Arrow(*ends, "blocked by" if is_blocker else "blocked" if is_stopped else "attacks", "link")]


def _hits(play: CombatPlay, source: str, recipient: str) -> Iterator[tuple[str, Stroke]]:
    for step in DAMAGE_STEPS:
        if share := assigned(play, source, recipient, step):
            dealt = facts.damage_dealt(play, source, recipient, step)
            amount = str(dealt) if dealt == share else f"{dealt} ({share} assigned)"
            stroke: Stroke = "stopped" if not dealt else "early" if step == FIRST else "harm"
            yield f"first strike: {amount}" if step == FIRST else amount, stroke


def _piece(play: CombatPlay, name: str, is_played: bool) -> Piece:
    if name == PLAYER:
        return _player(play, is_played)
    tone: Tone
    may = "may attack" if name in play.board.attackers else "may block"
    fate, tone = _fate(play, name) if is_played else (may if name in play.board.undeclared else "", "plain")
    if name in play.board.planeswalkers:
        return Piece(name, stated(play, givens.loyalty, name), ["planeswalker", *_shield(play, name)], fate, tone)
    creature = play.board.creatures[name]
    size = f"{stated(play, givens.power, name)}/{stated(play, givens.toughness, name)}"
    return Piece(name, size, _notes(play, name), fate, tone, creature.colors)


def _notes(play: CombatPlay, name: str) -> list[str]:
    creature = play.board.creatures[name]
    notes = [*creature.colors, *creature.types, *creature.keywords]
    notes += [note for keyword in creature.maybe for note in flagged(givens.keyword(play, name, keyword), keyword)]
    notes += flagged(givens.by_toughness(play, name), "assigns by toughness")
    if (marked := stated(play, givens.prior_damage, name)) != "0":
        notes.append(f"{marked} damage already")
    notes += _shield(play, name)
    if creature.deals is not None:
        notes.append(f"deals {creature.deals}")
    if name in play.board.changes:
        notes.append("may change after first strike")
    return notes


def _shield(play: CombatPlay, name: str) -> list[str]:
    if name in play.board.shielded:
        return [f"prevents {stated(play, givens.shield, name)}"]
    return ["prevents all"] if givens.prevents_all(play, name) else []


def _fate(play: CombatPlay, name: str) -> tuple[str, Tone]:
    taken = fields.damage(play, name)
    if fields.is_dead(play, name):
        return f"takes {taken} and dies" if taken else "dies", "bad"
    if steps.is_removed(play, name):
        return "is removed", "idle"
    if name in play.board.attackers and not is_attacking(play, name):
        return "stays home", "idle"
    if name in play.board.blockers and not any(fights(play, name, each) for each in play.board.opponents[name]):
        return "does not block", "idle"
    return f"takes {taken} and survives" if taken else "survives", "good"


def _player(play: CombatPlay, is_played: bool) -> Piece:
    has_life = DEFENDER in play.board.sides_with_life
    life = stated(play, givens.starting_life, DEFENDER) if has_life else ""
    piece = Piece("Defending player", f"{life} life" if has_life else "", _shield(play, PLAYER))
    if not is_played:
        return piece
    taken, loses = fields.damage(play, PLAYER), fields.lethal(play)
    notes = [*piece.notes, *([f"gets {poison} poison"] if (poison := fields.poison(play)) else [])]
    if has_life:
        left = whole(steps.life(play, DEFENDER))
        piece = piece._replace(gauge=(left, int(life)))
        notes.append(f"ends at {left} life")
    fate = f"takes {taken} in all" if taken else "takes no damage"
    return piece._replace(notes=notes, fate=f"{fate} and loses" if loses else fate, tone="bad" if loses else "plain")
