"""What `check` and `diff` cover in VISION, and the laws that any effect obeys."""

from collections.abc import Iterator
from typing import Any

from cardproof.models.vision import facts, givens
from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.board.tabletop import EffectPlay, Tabletop
from cardproof.models.vision.input.scenario import Card, Effect, Player, Selector
from cardproof.models.vision.rules.phrases import has_failed
from cardproof.models.vision.words import CLAUSE, IF, MAY, PLAYERS
from cardproof.plugin import Bool, Invariant, Scope, Shape, all_of, implies, not_
from cardproof.plugin.declaring import left_unknown, written
from cardproof.plugin.writing import without_blanks

_CARD: dict[str, Any] = {"count": "0..2"}
_ALL: dict[str, Any] = {"all": True, "at_least": "0..2"}
_YOU = {"type": "player", "controller": "you"}
_IS_THERE = {"exists": {"type": "character", "state": "active"}}


def _clause(do: str = "damage", **brackets: Any) -> dict[str, Any]:
    return {"do": do, **left_unknown(Effect), **brackets}


def _effects() -> Iterator[dict[str, Any]]:
    """Each sentence form, with the brackets and actions through which its parts can bear on each other."""
    plain, targeted = _clause(object=_CARD), _clause(target=_CARD)
    yield _clause(target=_CARD)
    yield _clause(target=_ALL, object=[_CARD, {"type": "spell"}])
    yield _clause(object=[_ALL, _ALL | {"type": "spell"}])
    yield {"sequence": [_clause("discard", object=_CARD), _clause(object={"type": "character"})]}
    yield {"sequence": [_clause(), {"if": _IS_THERE, "then": _clause(target=_YOU)}]}
    yield {"may": targeted, "if_not": _clause()}
    yield _clause(object=[_CARD, {"type": "character", "up_to": True}, _ALL])
    yield {"sequence": [_clause("discard", target={"type": "equipment"}), _clause(object={"holder_of": "A"})]}
    yield {"sequence": [_clause("exile", object=_CARD), targeted, plain]}
    yield {"sequence": [_clause("sleep", object=_CARD), {"if": _IS_THERE, "then": _clause(target=_YOU)}, plain]}
    yield {"sequence": [_clause("discard", object=_CARD), _clause(object={"zone": "discard"})]}
    yield {"sequence": [{"together": [_clause("discard", object=_CARD), _clause(object=_YOU)]}, plain]}
    yield {"may": _clause("discard", target=_CARD), "if_done": plain, "if_not": _clause(object=_YOU)}
    yield {"sequence": [{"separately": [plain, _clause(object=_YOU)]}, {"may": plain}, _clause()]}


def _boards() -> Iterator[list[dict[str, Any]]]:
    traits = left_unknown(Card, "type", "controller", "zone", "state", "untargetable")
    yield []
    yield [{"name": "Hero", **traits}]
    yield [{"name": "Hero", **traits}, {"name": "Other", **traits}]
    holder = {"name": "Hero", **traits, "type": "character", "zone": "field"}
    yield [
        holder,
        {"name": "Ward", **traits, "type": "equipment", "zone": "field", "set_on": "Hero", "protects": "any"},
    ]


def _shapes() -> Iterator[Shape]:
    players = dict.fromkeys(PLAYERS, left_unknown(Player))
    for board in _boards():
        responses = [{"protect": name, "happens": "any"} for name in ("you", *(card["name"] for card in board))]
        responses += [{"remove": card["name"], "happens": "any"} for card in board]
        for effect in _effects():
            scenario = {"board": board, "players": players, "effect": effect, "responses": responses}
            yield Shape(len(board), scenario, keys=_keys_in(effect) + 2 * sum("set_on" in card for card in board))
    open_responses = {
        "board": [{"name": "Hero", "untargetable": "any"}],
        "effect": _clause(target={}, object={}),
        "responses": "any",
    }
    yield Shape(1, open_responses, keys=_keys_in(open_responses["effect"]) + 1, for_best=False)


def _keys_in(effect: Any) -> int:
    """Those whose value is not left unknown."""
    if isinstance(effect, list):
        return sum(map(_keys_in, effect))
    if isinstance(effect, dict):
        return sum(1 + _keys_in(value) for value in effect.values() if value not in ("any", _CARD["count"]))
    return 0


def _describe(play: EffectPlay) -> dict[str, Any]:
    cards = play.board.cards
    scenario = {
        "board": [_card(play, name) for name in cards.stated],
        "players": without_blanks({name: written(play, Player, name) for name in PLAYERS}),
        "effect": _effect(play, play.board.effect.root),
        "responses": [
            *({"protect": name} for name in (*cards.stated, *PLAYERS) if givens.protected_in_response(play, name)),
            *({"remove": name} for name in cards.stated if givens.removed_in_response(play, name)),
        ],
    }
    return without_blanks(scenario) | ({"responses": "any"} if play.board.responses_are_open else {})


def _card(play: EffectPlay, name: str) -> dict[str, Any]:
    return without_blanks({"name": name, **written(play, Card, name), "set_on": play.board.cards.holder_of.get(name)})


def _effect(play: EffectPlay, part: Part) -> dict[str, Any]:
    if part.form == CLAUSE:
        brackets = {
            key: [_selector(play, each) for each in part.brackets if each.role == key] for key in ("target", "object")
        }
        rest = {key: each[0] if len(each) == 1 else each for key, each in brackets.items() if each}
        return {"name": part.name, "do": part.action, **rest, **written(play, Effect, part)}
    if part.form not in (MAY, IF):
        return {part.form: [_effect(play, each) for each in part.parts]}
    condition = {IF: {"exists": _selector(play, part.brackets[0])}} if part.form == IF else {}
    return condition | {each.role: _effect(play, each) for each in part.parts}


def _selector(play: EffectPlay, bracket: Bracket) -> dict[str, Any]:
    described = {key: value for key, value in bracket.selector.stated().items() if key not in ("count", "at_least")}
    return described | written(play, Selector, bracket)


def _nothing_resolves_unplayed(play: EffectPlay) -> Bool:
    return all_of(
        implies(facts.resolves(play, each), facts.playable(play)) for each in play.board.effect.clauses.values()
    )


def _nothing_resolves_and_fails(play: EffectPlay) -> Bool:
    return all_of(
        not_(facts.resolves(play, each) & has_failed(play, each)) for each in play.board.effect.clauses.values()
    )


SCOPE = Scope[Tabletop](
    says=(
        "fourteen effects that between them have every sentence form and kind of bracket, with counts from 0 to 2; "
        "up to 2 cards of any kind, or a character and its equipment; any responses that protect or remove"
    ),
    shapes=_shapes,
    describe=_describe,
)

INVARIANTS = [
    Invariant[Tabletop]("Nothing resolves in an effect that cannot be played.", _nothing_resolves_unplayed),
    Invariant[Tabletop]("No clause both resolves and fails.", _nothing_resolves_and_fails),
]
