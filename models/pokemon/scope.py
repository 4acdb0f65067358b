"""What `check` and `diff` cover in Pokémon, and the laws that any attack obeys."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardproof.models.kit.game import Invariant, Scope, Shape
from cardproof.models.kit.input.schema import Schema
from cardproof.models.pokemon import facts, fields, givens
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import ATTACKER, DEFENDER, END, SIDES
from cardproof.models.pokemon.readers import read_resistance, read_weakness
from cardproof.models.pokemon.words import ASLEEP, CONDITIONS, CONFUSED, PARALYZED, TYPES
from cardproof.solver.rules.facts import Given
from cardproof.solver.terms.logic import Bool, all_of, any_of, implies, not_

_ANY_CHANGE = "-1000.."
_ANY_POKEMON = {"hp": "any", "remaining": "any", "prizes": "any"}
_ATTACKER = _ANY_POKEMON | {
    "maybe": ["fire", ASLEEP, PARALYZED, CONFUSED],
    "resistance": "fire -any",
    "effects": [{"deals": _ANY_CHANGE, "active_only": "any", "attack_coin": "any", "cannot_attack": "any"}],
}
_DEFENCES = {"kind": "tool", "takes": _ANY_CHANGE, "prevents": "any", "retaliate": "any", "on_knockout": "any"}
_DEFENDER = _ANY_POKEMON | {"resistance": "fire -any", "effects": [_DEFENCES]}
_AURA = {"name": "Aura", "takes": _ANY_CHANGE, "covers": "all", "stacks": "any"}
_ATTACK = {"damage": "any", "tails_cancels": "any", "flips": "0..2", "per_heads": "any", "recoil": "any"}
_ACTIONS = {
    "before": [{"discard": "tool", "optional": True}, {"counters": "any", "to": "active"}],
    "after": [
        {"discard": "tool"},
        {"counters": "any", "to": "self"},
        {"heal": "any"},
        {"leave": "deck", "optional": True},
    ],
}
_AT_THE_BENCH = {"bench_damage": "any", "own_bench_damage": "any", "after": [{"counters": "any", "to": "spread"}]}


def _shape(
    weakness: str,
    attack: Mapping[str, Any],
    benches: tuple[int, int] = (0, 0),
    *,
    keys: int = 0,
    own_weakness: bool = True,
    **attacker: Any,
) -> Shape:
    own, opposing = benches
    auras = {"effects": [_DEFENCES, _AURA]} if opposing else {}
    scenario = {
        ATTACKER: {
            "prizes": "any",
            "active": _ATTACKER | {"weakness": weakness if own_weakness else []} | attacker,
            "bench": [_ANY_POKEMON] * own,
        },
        DEFENDER: {
            "prizes": "any",
            "active": _DEFENDER | {"weakness": weakness} | auras,
            "bench": [_ANY_POKEMON | {"effects": [_AURA]}] * opposing,
        },
        "attack": _ATTACK | dict(attack),
    }
    # With more in the attack, comparing optima runs out of time.
    return Shape(2 + own + opposing, scenario, keys, for_best=attack.keys() <= {"ignores"})


def _shapes() -> Iterator[Shape]:
    yield _shape("fire +any", {})
    yield _shape("fire", {}, keys=1, own_weakness=False)._replace(implied=True)
    yield _shape("fire", {}, keys=2)
    yield _shape("fire", {"ignores": ["weakness", "resistance", "effects"]}, keys=3)
    yield _shape("fire +any", {"cost": ["fire", "colorless"]}, keys=2, energy=["water"])
    yield _shape("fire +any", {"cost": ["fire", "colorless"]}, keys=2, energy=["fire", "water"])
    yield _shape("fire +any", _ACTIONS, keys=2)
    for benches in ((1, 0), (0, 1), (1, 1)):
        yield _shape("fire +any", _AT_THE_BENCH, benches, keys=1)


def _describe(play: AttackPlay) -> dict[str, Any]:
    board = play.board
    attack = _settled(play, board.attack, givens.OF_THE_ATTACK)
    for name, action in board.actions.items():
        key, place = name.split()
        amounts = {"counters": givens.amount, "heal": givens.amount}
        attack[key][int(place) - 1] |= {each: givens.amount(play, name) for each in amounts if each in action.stated()}
    return {side: _player(play, side) for side in SIDES} | {"attack": attack}


def _player(play: AttackPlay, side: str) -> dict[str, Any]:
    active, *bench = (_pokemon(play, name) for name in play.board.sides[side])
    prizes = givens.prizes_left(play, side)
    return {"active": active} | ({"bench": bench} if bench else {}) | ({} if prizes == 6 else {"prizes": prizes})


def _pokemon(play: AttackPlay, name: str) -> dict[str, Any]:
    pokemon = play.board.pokemon[name]
    written = {"name": name} | _settled(play, pokemon, givens.OF_A_POKEMON, name)
    held = [trait for trait in written.pop("maybe", ()) if givens.trait(play, name, trait)]
    weak = (
        (kind, plus is None or givens.weakness(play, name, kind)) for kind, plus in map(read_weakness, pokemon.weakness)
    )
    resists = ((kind, givens.resistance(play, name, kind)) for kind, _ in map(read_resistance, pokemon.resistance))
    written |= {
        "remaining": written["remaining"] != written["hp"] and written["remaining"],
        "types": [trait for trait in held if trait in TYPES],
        "conditions": [trait for trait in held if trait in CONDITIONS],
        "weakness": [kind if plus is True else f"{kind} +{plus}" for kind, plus in weak if plus],
        "resistance": [f"{kind} -{off}" for kind, off in resists if off],
        "effects": [
            each
            for effect in list(play.board.effects[name])[: len(pokemon.effects)]
            if (each := _effect(play, name, effect))
        ],
    }
    return {key: value for key, value in written.items() if value or key == "prizes"}


def _effect(play: AttackPlay, holder: str, name: str) -> dict[str, Any]:
    """Empty for one that makes no difference."""
    board = play.board
    written: dict[str, Any] = _settled(play, board.effects[holder][name], givens.OF_AN_EFFECT, holder, name)
    if written.pop("prevents", None):
        damage, effects = givens.prevents_damage(play, holder, name), givens.prevents_effects(play, holder, name)
        written |= (
            {"prevents": "all" if damage and effects else "damage" if damage else "effects"}
            if damage or effects
            else {}
        )
    if "deals" not in written:
        written.pop("active_only", None)
    if "covers" in written and "takes" not in written:
        # One that changes nothing still keeps a later one of its name from counting.
        return written | {"takes": 0} if "stacks" in written else {}
    if not any(action.discard for action in board.actions.values()):
        written.pop("kind", None)
    return written


def _settled(play: AttackPlay, part: Schema, by_key: Mapping[str, Given[Any, *tuple[Any, ...]]], *index: str) -> Any:
    """A part of the scenario with the play's values for its unknowns, and without those that go without saying."""
    written = part.model_dump(mode="json")
    for key, given in by_key.items():
        if key in written:
            written[key] = given(play, *index)
            if written[key] == given.default and key not in ("damage", "flips"):
                del written[key]
    if written.get("flips") == 0 and "per_heads" not in written:
        del written["flips"]
    return written


def _only_the_spent_fall(play: AttackPlay) -> Bool:
    return all_of(
        implies(facts.is_knocked_out(play, each), fields.remaining(play, each) == 0) for each in play.board.pokemon
    )


def _no_hp_from_nowhere(play: AttackPlay) -> Bool:
    return all_of(fields.remaining(play, each) <= facts.full_hp(play, each, END) for each in play.board.pokemon)


def _a_failed_attack_is_harmless(play: AttackPlay) -> Bool:
    unhurt = (
        fields.remaining(play, each) == fields.remaining_before(play, each) for each in play.board.sides[DEFENDER]
    )
    return implies(not_(facts.is_used(play)), all_of(unhurt))


def _prizes_are_earned(play: AttackPlay) -> Bool:
    return all_of(
        (facts.prizes_taken(play, side) <= givens.prizes_left(play, side))
        & implies(
            facts.prizes_taken(play, side) > 0,
            any_of(facts.is_knocked_out(play, each) for each in play.board.sides[other]),
        )
        for side, other in (SIDES, SIDES[::-1])
    )


_SAYS = (
    "two Active Pokémon, with one effect each that has any of the keys but hp, provides, against and from, any Special "
    "Condition that bears on attacking, and Weakness and Resistance to one type; up to 2 flips; {further}; no tags, "
    "bonuses or conditions in the attack; any numbers from 0, and changes from -1000"
)

SCOPE = Scope[Arena](
    says=_SAYS.format(
        further="at most one of: a cost, ignoring all that can be ignored, one run of every action, or up to one "
        "Benched Pokémon a side with Bench damage and a spread"
    ),
    says_for_best=_SAYS.format(further="ignoring all that can be ignored, or nothing; no cost, actions or Bench"),
    shapes=_shapes,
    describe=_describe,
)

INVARIANTS = [
    Invariant[Arena]("A Pokémon with HP left is not Knocked Out.", _only_the_spent_fall),
    Invariant[Arena]("No Pokémon ends with more than its full HP.", _no_hp_from_nowhere),
    Invariant[Arena](
        "An attack that is not used does nothing to the defender's Pokémon.", _a_failed_attack_is_harmless
    ),
    Invariant[Arena]("A Prize is taken only for a Knock Out, and only if it is there to take.", _prizes_are_earned),
]
