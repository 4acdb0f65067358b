"""The defender's next turn, played by the same rules on a mirrored board, only to settle `lethal_back`.

planning    whether a question needs that turn
threat      the boards on which it plainly cannot be lethal
carrying    what it starts from, as the first turn left things
mirroring   its board, on which the defender is the attacker
doubts      what is not carried over exactly
playing     the search, and what that ran into

Only the first two are loaded for a question that does not play it.
"""

from collections.abc import Iterable

from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.input.lineup import NextTurn
from cardproof.plugin import Bool, Omission, Unread


def lethal_back(play: CombatPlay) -> Bool | None:
    """None where it is only reported, and could not be told firmly and at once."""
    match play.board.next_turn:
        case NextTurn.WEIGHED:
            return play.board.counter_attack.is_lethal(play)
        case NextTurn.REPORTED:
            return play.board.counter_attack.as_reported(play)
    return False


def left_out_of_it(board: Battlefield) -> Iterable[Unread | Omission]:
    return board.counter_attack.left_out() if board.next_turn is NextTurn.WEIGHED else ()
