"""What each side plays for, where a question does not say."""

import json
from collections.abc import Iterator

from cardproof.models.mtg import givens
from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.board import Battlefield
from cardproof.models.mtg.input.lineup import NextTurn
from cardproof.models.mtg.words import ATTACKER, DEFENDER

_TO_WIN = {ATTACKER: ("max lethal", "min attacker_loses"), DEFENDER: ("min lethal", "max attacker_loses")}
_IN_THE_NEXT_TURN = {ATTACKER: "min lethal_back", DEFENDER: "max lethal_back"}
_IN_A_COMBAT = {
    ATTACKER: ("max lethal", "max lethal_early", "max player_damage", "max kill_value", "min loss_value"),
    DEFENDER: ("min lethal", "max loss_value - kill_value", "min player_damage"),
}
_WHILE_ATTACKS_ARE_OPEN = ("max lethal", "max kill_value - loss_value", "max player_damage")

# All of a player's life is worth a two-drop, so that none is thrown away on a block unless the hit would be lethal.
_A_POINT_OF_VALUE, _A_WHOLE_LIFE, _A_POINT_OF_LOYALTY = 20, 60, 10
_USUAL_LIFE, _LETHAL_POISON = 20, 10


def default_goals(board: Battlefield, side: str) -> tuple[str, ...]:
    back = () if board.next_turn is NextTurn.UNPLAYED else (_IN_THE_NEXT_TURN[side],)
    if board.table and board.table.whole_sides:
        return *_TO_WIN[side], *back, f"{'max' if side == ATTACKER else 'min'} {' '.join(_balance(board))}"
    first, *rest = _WHILE_ATTACKS_ARE_OPEN if side == ATTACKER and board.open_attackers else _IN_A_COMBAT[side]
    return first, *back, *rest


def _balance(board: Battlefield) -> Iterator[str]:
    """Of cards and life, in the attacker's favour. A point of life counts for more, the lower the total."""

    def weight(side: str) -> int:
        life = board.givens.get((givens.starting_life, (side,)))
        return max(1, _A_WHOLE_LIFE // (life if isinstance(life, int) else _USUAL_LIFE))

    is_tracked = board.sides_with_life.__contains__
    own = f'life["{ATTACKER}"]' if is_tracked(ATTACKER) else f'life_gained["{ATTACKER}"]'
    theirs = f'life["{DEFENDER}"]' if is_tracked(DEFENDER) else f'(life_gained["{DEFENDER}"] - player_damage)'
    spells = f' + cast_value["{DEFENDER}"] - cast_value["{ATTACKER}"]' if board.table and board.table.hands else ""
    yield f"{_A_POINT_OF_VALUE} * (kill_value - loss_value{spells})"
    yield f"+ {weight(ATTACKER)} * {own} - {weight(DEFENDER)} * {theirs}"
    if _may_poison(board):
        yield f"+ {_A_WHOLE_LIFE // _LETHAL_POISON} * poison"
    for name in (json.dumps(each, ensure_ascii=False) for each in board.planeswalkers):
        yield f"+ {_A_POINT_OF_LOYALTY} * min(damage[{name}], loyalty[{name}])"


def _may_poison(board: Battlefield) -> bool:
    keywords = (it for each in board.attackers for it in (*board.keywords_of(each), *board.granted.get(each, ())))
    return any(each.startswith((kw.INFECT, kw.TOXIC, "poisonous")) for each in keywords)
