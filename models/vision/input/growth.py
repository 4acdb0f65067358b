"""How effects and boards grow, for `check` and `diff`."""

from typing import Any

from cardproof.plugin import Growth


def _do(action: str = "damage", **brackets: list[dict[str, Any]]) -> dict[str, Any]:
    return {"do": action, **brackets}


_ONE, _ALL, _YOU = {"count": "any"}, {"all": True, "at_least": "any"}, {"type": "player", "controller": "you"}
_PLAIN, _TARGETED, _DISCARD = _do(object=[_ONE]), _do(target=[_ONE]), _do("discard", object=[_ONE])
_IF = {"if": {"exists": {"state": "active"}}, "then": _do(target=[_YOU])}
_FORMS: list[dict[str, Any]] = [
    _do(target=[_ALL], object=[_ONE, {"type": "spell"}]),
    _do(object=[_ONE, {"up_to": True}, _ALL, _ALL | {"type": "spell"}]),
    {"may": _TARGETED, "if_not": _do()},
    {"may": _do("discard", target=[_ONE]), "if_done": _PLAIN, "if_not": _do(object=[_YOU])},
    {"sequence": [_do("discard", target=[{}]), _do(object=[{"holder_of": "A"}])]},
    {"sequence": [_do("exile", object=[_ONE]), _TARGETED, _PLAIN]},
    {"sequence": [_do("sleep", object=[_ONE]), _IF, _PLAIN]},
    {"sequence": [_DISCARD, _do(object=[{"zone": "discard"}])]},
    {"sequence": [{"together": [_DISCARD, _do(object=[_YOU])]}, _PLAIN]},
    {"sequence": [{"separately": [_PLAIN, _do(object=[_YOU])]}, {"may": _PLAIN}, _do()]},
]
_MODES = {"sequence": [{"choose": [_do(target=[{"controller": "you"}]), _PLAIN]}, _do()]}
_COMES_BACK = {"sequence": [_do("to_field", object=[{"zone": "discard"}]), _do(object=[{"state": "sleep"}])]}
_RESPONSES = [*({"protect": each} for each in ("you", "opponent", "C1")), {"remove": "C1"}, {"remove": "C2"}]
_TABLES = [{"board": [{}, last], "responses": _RESPONSES} for last in ({}, {"set_on": "C1"})]

GROWTH = Growth(
    start={"effect": {"sequence": [_TARGETED]}},
    steps=[{"board": [{}]}, {"effect": {"sequence": [_PLAIN]}}],
    every={"board": {"name": "C#"}, "add": {"name": "N#"}},
    also=[
        *({"effect": form, **table} for form in _FORMS for table in _TABLES),
        {"board": [{}], "effect": _do(target=[{}], object=[{}]), "responses": "any"},
        {"board": [{}], "effect": _MODES, "responses": [{"control": "C1"}]},
        {"board": [{"shields": [{}]}, {"shields": [{"targets_only": True}]}], "effect": _do(target=[{}])},
        {"board": [{}], "effect": _COMES_BACK},
    ],
    values={
        **dict.fromkeys(("sequence", "together", "separately", "choose", "may"), (_PLAIN, _TARGETED, _IF, *_FORMS[:4])),
        **dict.fromkeys(("if_done", "if_not", "then"), (_PLAIN, _TARGETED, _DISCARD)),
        **dict.fromkeys(("holder_of", "other_than", "same_as"), ("A", "B")),
        "target": [_ONE, _ALL],
        "object": [_ONE, _ALL],
        "responses": [*_RESPONSES, {"control": "C1"}, {"add": {}}],
        "if": [{"absent": {}}, {"holds": "any"}],
        "unknown_cards": [1],
    },
    never=["text", "says", "card", "ability", "unknown_from", "unread", "top"],
    depth=0,
)
