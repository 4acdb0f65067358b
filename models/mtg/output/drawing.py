"""A combat as a board: the attackers face the defender's side, with an arrow for each share of damage."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import TYPE_CHECKING

import networkx as nx

from cardproof.models.mtg import facts, fields, givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.glossary import term
from cardproof.models.mtg.input.qualities import COLORS
from cardproof.models.mtg.rules import steps
from cardproof.models.mtg.rules.phrases import assigned, attacks, fights, is_attacking, reaches
from cardproof.models.mtg.words import ATTACKER, ATTACKING_PLAYER, DAMAGE_STEPS, DEFENDER, FIRST, PLAYER, RECIPIENT_OF
from cardproof.plugin.writing import Arrow, Drawing, Piece, Scene, Stroke, Tone, flagged, stated, tr, whole

if TYPE_CHECKING:
    from cardproof.models.mtg.output.sightings import Hits, Sighting

_MOST_IN_ONE_SCENE = 8
"""A board of more cards is drawn fight by fight."""


def draw(play: CombatPlay, is_played: bool) -> Drawing:
    board = play.board
    seen: Mapping[str, Sighting] = {}
    hits: Hits = {}
    if board.table:
        # Imported here, so that a plain combat never pays for it.
        from cardproof.models.mtg.output.sightings import hits_by_abilities, sightings

        hits = hits_by_abilities(play) if is_played else {}
        seen = sightings(play, is_played, hits)
    shared = {name: _piece(play, name, is_played, seen.get(name)) for name in board.planeswalkers}
    shared[PLAYER] = _player(play, DEFENDER, is_played, hits)
    if is_played and _is_the_attacker_affected(play, hits):
        shared[ATTACKING_PLAYER] = _player(play, ATTACKER, is_played, hits)
    creatures = [name for name in board.creatures if name in seen or not board.table]
    cards = [*creatures, *(name for name in seen if name not in board.permanents)]
    sides = {name: board.side_of(name) for name in (*creatures, *shared)} | {ATTACKING_PLAYER: ATTACKER}
    sides |= {name: each.card.side for name, each in seen.items()}
    ties = _ties(play, [name for name in creatures if name in board.attackers], sides, hits, is_played)
    scenes: list[Scene] = []
    for group in _groups(cards, sides, ties):
        is_whole = len(group) == len(cards)
        left = [name for name in group if sides[name] == ATTACKER]
        if ATTACKING_PLAYER in shared and (is_whole or not scenes or ties[ATTACKING_PLAYER].keys() & group):
            left.append(ATTACKING_PLAYER)
        met = dict.fromkeys(to for name in left for to in ties[name] if to in shared or to in group)
        right = [name for name in dict.fromkeys((*met, *group)) if sides[name] == DEFENDER and name not in shared]
        right += (name for name in shared if sides[name] == DEFENDER and (name in met or is_whole))
        places = {name: place for place, name in enumerate(right)}
        arrows = [
            arrow._replace(left=place, right=places[to])
            for place, name in enumerate(left)
            for to, between in ties[name].items()
            for arrow in (between if to in places else ())
        ]
        ours, theirs = (
            [shared.get(name) or _piece(play, name, is_played, seen.get(name)) for name in side]
            for side in (left, right)
        )
        scenes.append(Scene((tr("Attacking side"), tr("Defending side")), ours, theirs, arrows))
    return Drawing(scenes)


def _ties(
    play: CombatPlay, attackers: Sequence[str], sides: Mapping[str, str], hits: Hits, is_played: bool
) -> dict[str, dict[str, list[Arrow]]]:
    """From each piece on the left to those on the right. The arrows have no places yet."""
    ties: dict[str, dict[str, list[Arrow]]] = {name: {} for name, side in sides.items() if side == ATTACKER}
    for name in attackers:
        ties[name] = {to: _arrows(play, name, to, is_played) for to in _tied_to(play, name, is_played)}
    for (source, recipient), amount in hits.items():
        if sides[source] != sides[recipient]:
            is_back = sides[source] == DEFENDER
            left, right = (recipient, source) if is_back else (source, recipient)
            is_a_spell = play.board.table and source in play.board.table.hands
            label = tr("spell: {amount}", amount=amount) if is_a_spell else tr("ability: {amount}", amount=amount)
            ties[left].setdefault(right, []).append(Arrow(0, 0, label, "early", is_back))
    return ties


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


def _groups(
    cards: Sequence[str], sides: Mapping[str, str], ties: Mapping[str, Mapping[str, object]]
) -> list[list[str]]:
    """Each fight, and then a few at a time of the cards that are in none."""
    if len(cards) <= _MOST_IN_ONE_SCENE:
        return [list(cards)]
    written = {name: place for place, name in enumerate(cards)}
    fighting: nx.Graph[str] = nx.Graph()
    fighting.add_edges_from((name, to) for name in written for to in ties.get(name, ()) if to in written)
    alone = [[name for name in cards if sides[name] == side and name not in fighting] for side in (ATTACKER, DEFENDER)]
    size = _MOST_IN_ONE_SCENE // 2
    return [
        *(sorted(fight, key=written.__getitem__) for fight in nx.connected_components(fighting)),
        *([name for side in alone for name in side[at : at + size]] for at in range(0, max(map(len, alone)), size)),
    ]


def _arrows(play: CombatPlay, attacker: str, to: str, is_played: bool) -> list[Arrow]:
    is_blocker = to in play.board.blockers
    hits = []
    if is_played:
        hits += [Arrow(0, 0, *hit) for hit in _hits(play, attacker, to)]
    if is_played and is_blocker and fights(play, to, attacker):
        hits += [Arrow(0, 0, *hit, back=True) for hit in _hits(play, to, attacker)]
    is_stopped = not is_blocker and givens.blockers_left(play, attacker) is True
    return hits or [
        Arrow(0, 0, tr("blocked by") if is_blocker else tr("blocked") if is_stopped else tr("attacks"), "link")
    ]


def _hits(play: CombatPlay, source: str, recipient: str) -> Iterator[tuple[str, Stroke]]:
    for step in DAMAGE_STEPS:
        if share := assigned(play, source, recipient, step):
            dealt = facts.damage_dealt(play, source, recipient, step)
            amount = str(dealt) if dealt == share else tr("{dealt} ({share} assigned)", dealt=dealt, share=share)
            stroke: Stroke = "stopped" if not dealt else "early" if step == FIRST else "harm"
            yield tr("first strike: {amount}", amount=amount) if step == FIRST else amount, stroke


def _piece(play: CombatPlay, name: str, is_played: bool, seen: Sighting | None) -> Piece:
    board = play.board
    if seen and name not in board.permanents:
        colors = [each for each in COLORS if each in seen.card.qualities]
        notes = [*seen.notes, *map(term, (*colors, *sorted(seen.card.qualities - {*colors}))), *seen.keywords]
        fate = tr("{use} and {exit}", use=seen.use, exit=seen.exit) if seen.use and seen.exit else seen.use or seen.exit
        return Piece(name, "", notes, fate, "bad" if seen.exit else "plain", colors)
    tone: Tone
    may = "" if seen and seen.card.tapped else tr("may attack") if name in board.attackers else tr("may block")
    fate, tone = _fate(play, name, seen) if is_played else (may if name in board.undeclared else "", "plain")
    if name in board.planeswalkers:
        notes = [term("planeswalker"), *(seen.notes if seen else ()), *_shield(play, name)]
        return Piece(name, stated(play, givens.loyalty, name), notes, fate, tone)
    size = (seen and seen.size) or f"{stated(play, givens.power, name)}/{stated(play, givens.toughness, name)}"
    return Piece(name, size, _notes(play, name, seen), fate, tone, board.creatures[name].colors)


def _notes(play: CombatPlay, name: str, seen: Sighting | None) -> list[str]:
    creature = play.board.creatures[name]
    notes = [
        *map(term, (*creature.colors, *creature.types)),
        *(seen.keywords if seen else map(term, creature.keywords)),
    ]
    notes = [*seen.notes, *notes] if seen else notes
    notes += [
        note for keyword in creature.maybe for note in flagged(givens.keyword(play, name, keyword), term(keyword))
    ]
    notes += flagged(givens.by_toughness(play, name), tr("assigns by toughness"))
    if (marked := stated(play, givens.prior_damage, name)) != "0":
        notes.append(tr("{marked} damage already", marked=marked))
    notes += _shield(play, name)
    if creature.deals is not None:
        notes.append(tr("deals {change}", change=creature.deals))
    if name in play.board.changes:
        notes.append(tr("may change after first strike"))
    return notes


def _shield(play: CombatPlay, name: str) -> list[str]:
    if name in play.board.shielded:
        return [tr("prevents {amount}", amount=stated(play, givens.shield, name))]
    return [tr("prevents all")] if givens.prevents_all(play, name) else []


def _fate(play: CombatPlay, name: str, seen: Sighting | None) -> tuple[str, Tone]:
    board, taken = play.board, fields.damage(play, name)
    if leaves := (seen and seen.exit) or (tr("dies") if fields.is_dead(play, name) else ""):
        return tr("takes {taken} and {leaves}", taken=taken, leaves=leaves) if taken else leaves, "bad"
    if steps.is_removed(play, name):
        return tr("is removed"), "idle"
    is_home = name in board.attackers and not is_attacking(play, name)
    if is_home or (name in board.blockers and not any(fights(play, name, each) for each in board.opponents[name])):
        is_new = board.table and name not in board.table.permanents
        rests = tr("is created") if is_new else tr("stays home") if is_home else tr("does not block")
        return tr("{rests}, and takes {taken}", rests=rests, taken=taken) if taken else rests, "idle"
    return tr("takes {taken} and survives", taken=taken) if taken else tr("survives"), "good"


def _is_the_attacker_affected(play: CombatPlay, hits: Hits) -> bool:
    if ATTACKER in play.board.sides_with_life and steps.life(play, ATTACKER) != givens.starting_life(play, ATTACKER):
        return True
    return bool(fields.attacker_loses(play)) or any(recipient == ATTACKING_PLAYER for _, recipient in hits)


def _player(play: CombatPlay, side: str, is_played: bool, hits: Hits) -> Piece:
    has_life, defends = side in play.board.sides_with_life, side == DEFENDER
    life = stated(play, givens.starting_life, side) if has_life else ""
    name = tr("Defending player") if defends else tr("Attacking player")
    piece = Piece(name, tr("{life} life", life=life) if has_life else "", _shield(play, PLAYER) if defends else [])
    if not is_played:
        return piece
    taken = sum(amount for (_, recipient), amount in hits.items() if recipient == RECIPIENT_OF[side])
    taken += whole(fields.damage(play, PLAYER)) if defends else 0
    loses = fields.lethal(play) if defends else fields.attacker_loses(play)
    notes = [
        *piece.notes,
        *([tr("gets {poison} poison", poison=poison)] if defends and (poison := fields.poison(play)) else []),
    ]
    if has_life:
        left = whole(steps.life(play, side))
        piece = piece._replace(gauge=(left, int(life)))
        notes.append(tr("ends at {left} life", left=left))
    fate = tr("takes {taken} in all", taken=taken) if taken else tr("takes no damage")
    return piece._replace(
        notes=notes, fate=tr("{fate} and loses", fate=fate) if loses else fate, tone="bad" if loses else "plain"
    )
