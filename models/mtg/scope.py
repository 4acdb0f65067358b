"""What `check` and `diff` cover in Magic, and the laws that any combat obeys."""

from collections.abc import Iterator
from typing import Any

from cardproof.models.mtg import fields, givens
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.facts import damage_dealt
from cardproof.models.mtg.input.scenario import Change, Creature, Planeswalker, Player
from cardproof.models.mtg.keywords import BANDING, DOUBLE_STRIKE, FIRST_STRIKE, INDESTRUCTIBLE, PLAYED, TRAMPLE, Takes
from cardproof.models.mtg.rules.phrases import assigned
from cardproof.models.mtg.words import DAMAGE_STEPS, DEFENDER
from cardproof.plugin import Bool, Invariant, Scope, Shape, all_of, implies
from cardproof.plugin.declaring import left_unknown, written
from cardproof.plugin.writing import listing, without_blanks

_APART = [each.example for each in PLAYED if not each.in_scope]
_EXAMPLES = [each.example for each in PLAYED if each.in_scope and each.takes is not Takes.NOTHING]
_ANY_CREATURE = left_unknown(Creature, "power", "toughness", "damage", "prevent", "value", "maybe") | {
    "damage_by": "any"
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

_SIZED = left_unknown(Creature, "power", "toughness")
_BLOCKING = _SIZED | {"blocks": ["A1"]}
_STRIKING = _SIZED | {"maybe": [FIRST_STRIKE, DOUBLE_STRIKE, INDESTRUCTIBLE]}
_EVASIVE = _ANY_CREATURE | {"attacks": "any"}
_OPEN_BLOCKER = _ANY_CREATURE | {"can_block": "0..2", "blocks": "any"}
_BANDED = _SIZED | {"maybe": [BANDING], "band": "Band", "attacks": "any"}
_CHANGE = _SIZED | {"removed": "any", "keywords": []}
_FURTHER: list[dict[str, Any]] = [
    {"attackers": [_EVASIVE | {"min_blockers": "1..2"}], "blockers": [_OPEN_BLOCKER]},
    {"attackers": [_STRIKING | {"deals": "+any", "commander_damage": "any", "after_first_strike": _CHANGE}]},
    {"attackers": [_SIZED | {"deals": "x2"}], "blockers": [_BLOCKING | {"prevent": "all"}]},
    {"attackers": [_SIZED | {"maybe": [TRAMPLE]}], "blockers": [_BLOCKING | {"maybe": [BANDING]}]},
    {
        "attackers": [_BANDED] * 2,
        "blockers": [_SIZED | {"blocks": "any"}],
        "planeswalkers": [{"name": "Walker", "loyalty": "any"}],
    },
    {"attackers": [_SIZED | {"deals": "+any"}], "blockers": [_BLOCKING | {"prevent": "any"}]},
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
        yield Shape(cards, scenario | {"defender": left_unknown(Player, "poison")}, implied=True, for_best=alone)
        yield Shape(cards, scenario | {"defender": left_unknown(Player, "poison", "life")}, keys=1, for_best=alone)
    # The rarer keys are varied apart: together with the rest they would take minutes.
    for keys, scenario in enumerate(_FURTHER, 2):
        cards = sum(len(scenario.get(each, ())) for each in ("attackers", "blockers", "planeswalkers"))
        yield Shape(cards, scenario, keys=keys, for_best=False)


def _describe(play: CombatPlay) -> dict[str, Any]:
    board = play.board
    return without_blanks(
        {
            "attackers": [_creature(play, name) for name in board.attackers],
            "blockers": [_creature(play, name) for name in board.blockers],
            "planeswalkers": [{"name": name, **written(play, Planeswalker, name)} for name in board.planeswalkers],
            "defender": written(play, Player, DEFENDER),
        }
    )


def _creature(play: CombatPlay, name: str) -> dict[str, Any]:
    board, creature, extra = play.board, play.board.creatures[name], givens.extra_damage(play, name)
    rest: dict[str, object] = {
        "damage_by": givens.by_toughness(play, name) and "toughness",
        "attacks": creature.attacks,
        "blocks": creature.blocks if name in board.undeclared else name in board.blockers and board.opponents[name],
        "band": creature.band,
        "deals": f"+{extra}" if extra else givens.multiplied(play, name) and creature.deals,
        "after_first_strike": name in board.changes and written(play, Change, name) | {"keywords": []},
    }
    return {"name": name, **written(play, Creature, name), **without_blanks(rest)}


def _damage_comes_from_somewhere(play: CombatPlay) -> Bool:
    return all_of(
        implies(damage_dealt(play, source, recipient, step) > 0, assigned(play, source, recipient, step) > 0)
        for step in DAMAGE_STEPS
        for source in play.board.creatures
        for recipient in play.board.recipients[source]
    )


def _only_the_damaged_die(play: CombatPlay) -> Bool:
    return all_of(
        implies(fields.is_dead(play, name), fields.damage(play, name) + givens.prior_damage(play, name) > 0)
        for name in play.board.creatures
        if name not in play.board.changes
    )


SCOPE = Scope[Battlefield](
    says=(
        "one attacker with up to 2 blockers, or at a planeswalker with up to 1; two attackers at a planeswalker, or "
        f"sharing a blocker; one open attack and block; any keywords but {listing(_APART)}, with {listing(_EXAMPLES)} "
        "for their kinds; with few or no other keywords, banding, a band of two, and each of deals, "
        "deals against a shield, commander damage, prevent: all and after_first_strike; "
        "no colours, types, attacker's life or shields but creatures'; any numbers from 0"
    ),
    says_for_best="one attacker with up to 2 blockers, or at a planeswalker with up to 1; keywords as in check",
    shapes=_shapes,
    describe=_describe,
)

INVARIANTS = [
    Invariant[Battlefield]("No damage is dealt where none was assigned.", _damage_comes_from_somewhere),
    Invariant[Battlefield]("A creature with no damage on it does not die in combat.", _only_the_damaged_die),
]
