"""How battles grow, for `check` and `diff`."""

from cardproof.models.pokemon.turn_facts import allowance, bench_size, checkup_counters
from cardproof.models.pokemon.words import TYPES
from cardproof.plugin import Growth

_ACTIVE = {"effects": [{"kind": "tool"}], "weakness": ["fire"], "resistance": "fire -any", "remaining": "any"}
_START = {"attacker": {"active": _ACTIVE}, "defender": {"active": _ACTIVE}, "attack": {}}
_AURA = {"effects": [{"name": "Aura", "covers": ["all"]}]}
_BEFORE = [{"discard": "tool", "optional": True}, {"counters": "any", "to": "active"}]
_LEAVE = {"leave": "deck", "optional": True, "if": {"count": "counters", "on": "self"}}
_AFTER = [{"counters": "any", "to": "spread"}, {"heal": "any"}, _LEAVE]
_COUNTS = [{"count": "heads"}, {"count": "counters", "on": "self"}, {"count": "pokemon", "on": "bench", "of": ["V"]}]
_OF_REAL_CARDS = ("card", "attached", "hand", "attacker.discard", "defender.discard", "stadium", "assume")
_POKEMON = {"hp": "any", "prizes": "any"}
_TURN = {"turn": True, "attack": {}}
_RETREAT = _TURN | {"attacker": {"bench": [{}]}}

GROWTH = Growth(
    start=_START,
    steps=[{"defender": {"bench": [{}]}}, {"attacker": {"bench": [{}]}}],
    every={"active": _POKEMON, "bench": _POKEMON, "effects": {"prevents": "any"}},
    also=[
        _START | {"attack": {"before": _BEFORE, "after": _AFTER}},
        {"attacker": {"active": {"energy": ["water"]}}, "attack": {"cost": ["fire"]}},
        {"defender": {"active": {"weakness": "fire +any"}, "bench": [{"weakness": ["fire"]}]}, "attack": {}},
        {"defender": {"active": _AURA, "bench": [_AURA]}, "attack": {}},
    ],
    values={
        "name": ["Aura"],
        "weakness": [*TYPES, *(f"{each} +any" for each in TYPES)],
        "resistance": [f"{each} -any" for each in TYPES],
        "prevents": ["any"],
        "flips": ["0..4"],
        "before": _BEFORE,
        "after": [*_BEFORE, *_AFTER],
        **dict.fromkeys(("if", "for_each", "only_if"), _COUNTS),
    },
    never=[*_OF_REAL_CARDS, "turn", "used", "attack", "active.damage", "bench.damage"],
    depth=1,
    beyond={allowance: [_RETREAT], bench_size: [], checkup_counters: [_TURN]},
)
