"""What `check` and `diff` cover in Magic, and the laws that any combat obeys."""

from collections.abc import Iterator
from functools import partial
from typing import Any

from cardproof.models.game import Invariant, Scope, Shape
from cardproof.models.mtg import fields, givens
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.choices import write_choices
from cardproof.models.mtg.facts import DAMAGE_STEPS, DEFENDER, PLAYER, assignment, damage_dealt
from cardproof.models.mtg.keywords import MODELLED, PROTECTION, TOXIC
from cardproof.solver.logic import Bool, all_of, implies

_ANY_CREATURE = {
    **dict.fromkeys(("power", "toughness", "damage", "prevent", "damage_by", "value"), "any"),
    "maybe": [*sorted(MODELLED), f"{TOXIC}1", f"{PROTECTION}creatures"],
}

# How many attackers there are, whom each blocker blocks, and whether a planeswalker is attacked.
_FIGHTS: list[tuple[int, list[list[str]], bool]] = [
    (1, [], False),
    (1, [], True),
    (1, [["A1"]], False),
    (2, [], True),
    (1, [["A1"]], True),
    (1, [["A1"], ["A1"]], False),
    (2, [["A1", "A2"]], False),
]


def _shapes() -> Iterator[Shape]:
    for attackers, blocks, at_walker in _FIGHTS:
        attacker = _ANY_CREATURE | ({"attacks": "Walker"} if at_walker else {}) | ({} if blocks else {"blocked": "any"})
        scenario: dict[str, Any] = {
            "attackers": [attacker] * attackers,
            "blockers": [_ANY_CREATURE | {"blocks": each} for each in blocks],
            "planeswalkers": [{"name": "Walker", "loyalty": "any"}] * at_walker,
        }
        cards, alone = attackers + len(blocks) + at_walker, attackers == 1
        # Life that is not tracked plays like a great deal of it, and makes for a smaller witness.
        yield Shape(cards, scenario | {"defender": {"poison": "0.."}}, implied=True, for_best=alone)
        yield Shape(cards, scenario | {"defender": {"poison": "0..", "life": "any"}}, keys=1, for_best=alone)


def _describe(play: CombatPlay) -> dict[str, Any]:
    board = play.board
    defender = {"poison": givens.starting_poison(play, DEFENDER)}
    if board.sides_with_life:
        defender["life"] = givens.starting_life(play, DEFENDER)
    return _without_blanks(
        {
            "attackers": [_creature(play, name) for name in board.attackers],
            "blockers": [_creature(play, name) for name in board.blockers],
            "planeswalkers": [{"name": name, "loyalty": givens.loyalty(play, name)} for name in board.planeswalkers],
            "defender": _without_blanks(defender),
        }
    )


def _creature(play: CombatPlay, name: str) -> dict[str, Any]:
    board, worth = play.board, givens.worth(play, name)
    rest = {
        "keywords": [keyword for keyword in board.keywords_of(name) if givens.keyword(play, name, keyword)],
        "damage": givens.prior_damage(play, name),
        "prevent": givens.shield(play, name),
        "damage_by": givens.by_toughness(play, name) and "toughness",
        "blocked": givens.blockers_left(play, name),
        "attacks": board.attacked.get(name, PLAYER) != PLAYER and board.attacked[name],
        "blocks": name in board.blockers and len(board.attackers) > 1 and board.opponents[name],
    }
    size = {"name": name, "power": givens.power(play, name), "toughness": givens.toughness(play, name)}
    return size | _without_blanks(rest) | ({} if worth == 1 else {"value": worth})


def _without_blanks(entries: dict[str, Any]) -> dict[str, Any]:
    return {key: value for key, value in entries.items() if value}


def _damage_comes_from_somewhere(play: CombatPlay) -> Bool:
    return all_of(
        implies(damage_dealt(play, source, recipient, step) > 0, share > 0)
        for step in DAMAGE_STEPS
        for source in play.board.creatures
        for recipient, share in assignment(play, source, step).items()
    )


def _only_the_damaged_die(play: CombatPlay) -> Bool:
    return all_of(
        implies(fields.is_dead(play, name), fields.damage(play, name) + givens.prior_damage(play, name) > 0)
        for name in play.board.creatures
    )


SCOPE = Scope[Battlefield](
    says=(
        "one attacker with up to 2 blockers, or at a planeswalker with up to 1; two attackers at a planeswalker, or "
        "sharing a blocker; any keywords that change damage, with toxic 1 and protection from "
        "creatures for their kinds; no colours, types or attacker's life; any numbers from 0"
    ),
    says_for_best="one attacker with up to 2 blockers, or at a planeswalker with up to 1; keywords as in check",
    shapes=_shapes,
    describe=_describe,
    write_every_choice=partial(write_choices, fully=True),
)

INVARIANTS = [
    Invariant[Battlefield]("No damage is dealt where none was assigned.", _damage_comes_from_somewhere),
    Invariant[Battlefield]("A creature with no damage on it does not die in combat.", _only_the_damaged_die),
]
