"""What each side plays for, where a question does not say."""

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import Battlefield
from cardproof.models.mtg.words import ATTACKER, DEFENDER

_IN_A_COMBAT = {
    ATTACKER: ("max lethal", "max lethal_early", "max player_damage", "max kill_value", "min loss_value"),
    DEFENDER: ("min lethal", "max loss_value - kill_value", "min player_damage"),
}
_WHILE_ATTACKS_ARE_OPEN = ("max lethal", "max kill_value - loss_value", "max player_damage")

_A_POINT_OF_VALUE, _A_WHOLE_LIFE, _USUAL_LIFE = 20, 200, 20


def default_goals(board: Battlefield, side: str) -> tuple[str, ...]:
    if not (board.table and board.table.whole_sides):
        return _WHILE_ATTACKS_ARE_OPEN if side == ATTACKER and board.open_attackers else _IN_A_COMBAT[side]
    if side == ATTACKER:
        return "max lethal", "min attacker_loses", f"max {_balance(board)}"
    return "min lethal", "max attacker_loses", f"min {_balance(board)}"


def _balance(board: Battlefield) -> str:
    """Of cards and life, in the attacker's favour. A point of life counts for more, the lower the total."""

    def weight(side: str) -> int:
        life = board.givens.get((givens.starting_life, (side,)))
        return max(1, _A_WHOLE_LIFE // (life if isinstance(life, int) else _USUAL_LIFE))

    cards, is_tracked = f"{_A_POINT_OF_VALUE} * (kill_value - loss_value)", board.sides_with_life.__contains__
    own = f'life["{ATTACKER}"]' if is_tracked(ATTACKER) else f'life_gained["{ATTACKER}"]'
    theirs = f'life["{DEFENDER}"]' if is_tracked(DEFENDER) else f'(life_gained["{DEFENDER}"] - player_damage)'
    return f"{cards} + {weight(ATTACKER)} * {own} - {weight(DEFENDER)} * {theirs}"
