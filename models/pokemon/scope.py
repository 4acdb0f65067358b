"""What `check` and `diff` cover in Pokémon, and the laws that any attack obeys."""

from collections.abc import Iterator, Mapping
from typing import Any

from cardproof.models.pokemon import facts, fields, givens
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import END
from cardproof.models.pokemon.input.attack import Attack
from cardproof.models.pokemon.input.readers import read_resistance, read_weakness
from cardproof.models.pokemon.input.scenario import Effect, Player, Pokemon
from cardproof.models.pokemon.words import ASLEEP, ATTACKER, CONFUSED, DEFENDER, PARALYZED, SIDES
from cardproof.plugin import Bool, Invariant, Schema, Scope, Shape, all_of, any_of, implies, not_
from cardproof.plugin.declaring import left_unknown, written
from cardproof.plugin.writing import without_blanks

_ANY_POKEMON = left_unknown(Pokemon)
_ATTACKER = _ANY_POKEMON | {
    "maybe": ["fire", ASLEEP, PARALYZED, CONFUSED],
    "resistance": "fire -any",
    "effects": [left_unknown(Effect, "deals", "active_only", "attack_coin", "cannot_attack")],
}
_DEFENCES = {"kind": "tool", "prevents": "any"} | left_unknown(Effect, "takes", "retaliate", "on_knockout")
_DEFENDER = _ANY_POKEMON | {"resistance": "fire -any", "effects": [_DEFENCES]}
_AURA = {"name": "Aura", "covers": "all"} | left_unknown(Effect, "takes", "stacks")
_ATTACK = left_unknown(Attack, "damage", "tails_cancels", "flips", "per_heads", "recoil")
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
    attack: dict[str, Any] = {"damage": 0} | _settled(play, board.attack)
    if "per_heads" in attack:
        attack.setdefault("flips", 0)
    for name in board.actions.keys() & board.amounts:
        key, place = name.split()
        action = attack[key][int(place) - 1]
        action["heal" if "heal" in action else "counters"] = givens.amount(play, name)
    return {side: _player(play, side) for side in SIDES} | {"attack": attack}


def _player(play: AttackPlay, side: str) -> dict[str, Any]:
    active, *bench = (_pokemon(play, name) for name in play.board.sides[side])
    return without_blanks({"active": active, "bench": bench}) | written(play, Player, side)


def _pokemon(play: AttackPlay, name: str) -> dict[str, Any]:
    pokemon, keys = play.board.pokemon[name], written(play, Pokemon, name)
    if keys["remaining"] == keys["hp"]:
        del keys["remaining"]
    weak = (
        (kind, plus is None or givens.weakness(play, name, kind)) for kind, plus in map(read_weakness, pokemon.weakness)
    )
    resists = ((kind, givens.resistance(play, name, kind)) for kind, _ in map(read_resistance, pokemon.resistance))
    effects = (_effect(play, name, each) for each in list(play.board.effects[name])[: len(pokemon.effects)])
    rest = {
        "weakness": [kind if plus is True else f"{kind} +{plus}" for kind, plus in weak if plus],
        "resistance": [f"{kind} -{off}" for kind, off in resists if off],
        "energy": list(pokemon.energy or ()),
        "effects": list(filter(None, effects)),
    }
    return {"name": name} | keys | without_blanks(rest)


def _effect(play: AttackPlay, holder: str, name: str) -> dict[str, Any]:
    """Empty for one that makes no difference."""
    keys = _settled(play, play.board.effects[holder][name], holder, name)
    keys.pop("prevents", None)
    damage, effects = givens.prevents_damage(play, holder, name), givens.prevents_effects(play, holder, name)
    if damage or effects:
        keys["prevents"] = "all" if damage and effects else "damage" if damage else "effects"
    if "deals" not in keys:
        keys.pop("active_only", None)
    if "covers" in keys and "takes" not in keys:
        # One that changes nothing still keeps a later one of its name from counting.
        return keys | {"takes": 0} if "stacks" in keys else {}
    if not any(action.discard for action in play.board.actions.values()):
        keys.pop("kind", None)
    return keys


def _settled(play: AttackPlay, part: Schema, *index: str) -> dict[str, Any]:
    """A part of the scenario with the play's values for its keys, and without those that go without saying."""
    values, keys = written(play, type(part), *index), left_unknown(type(part))
    return {
        key: value for key, value in part.model_dump(mode="json").items() if key in values or key not in keys
    } | values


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
