"""How combats grow, for `check` and `diff`."""

from cardproof.models.mtg.input.scenario import BOARD_KEYS, TABLE_KEYS
from cardproof.models.mtg.keywords import BANDING, needs_a_table
from cardproof.plugin import Growth

_CREATURE = {"power": "any", "toughness": "any", "damage_by": "any"}
_CHANGE = {"power": "any", "toughness": "any", "keywords": []}
_BAND: list[dict[str, object]] = [{"band": "Band", "keywords": [BANDING]}, {"band": "Band"}]

GROWTH = Growth(
    start={"attackers": [{}]},
    steps=[
        {"blockers": [{}]},
        {"attackers": [{}]},
        {"blockers": [{"blocks": "any"}]},
        {"planeswalkers": [{}], "attackers": {"attacks": "P1"}},
    ],
    every={
        "attackers": {"name": "A#", **_CREATURE},
        "blockers": {"name": "B#", **_CREATURE, "blocks": ["A1"]},
        "planeswalkers": {"name": "P#"},
    },
    also=[
        {"attackers": [{"commander_damage": "any"}], "attacker": {"life": "any"}, "defender": {"life": "any"}},
        {"attackers": [{"deals": "+any"}], "blockers": [{"deals": "x2"}]},
        {"attackers": [{"after_first_strike": _CHANGE}], "blockers": [{"prevent": "all"}]},
        {"attackers": [{}], "blockers": [{"maybe": [BANDING]}]},
        {"attackers": [{}, {}], "blockers": [{"blocks": ["A1", "A2"]}]},
        {"attackers": [{}], "blockers": [{}, {}]},
        {"attackers": _BAND, "blockers": [{"blocks": "any"}]},
        {"attackers": [each | {"attacks": "any"} for each in _BAND], "planeswalkers": [{}]},
    ],
    values={"deals": ["+any", "x2", "x3"], "after_first_strike": [_CHANGE], "band": ["Band"], "damage_by": ["any"]},
    never=["card", "count", *TABLE_KEYS, *BOARD_KEYS],
    is_beyond=needs_a_table,
    depth=1,
)
