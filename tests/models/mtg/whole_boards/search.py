"""Two ways through the game tree: to every end, and by alpha-beta. Both remember the states that they have seen."""

from math import inf

from tests.models.mtg.whole_boards.actions import after_state_based_actions
from tests.models.mtg.whole_boards.combat import STEPS
from tests.models.mtg.whole_boards.priority import has_missed_a_given_cast, options_with_priority, passing
from tests.models.mtg.whole_boards.stack import put_a_trigger_on, resolve_the_top
from tests.models.mtg.whole_boards.state import ATTACKER, PLAYERS, Choice, choose

LONGEST_PLAY = 200
LOWEST, HIGHEST = (-inf,), (inf,)
DEAD_END = Choice(ATTACKER, ())


class TooLargeError(Exception):
    """The turn has too many states, or a play that may never end."""


class DeadEndError(Exception):
    """Some play makes a given attack, block or cast impossible. The format does not say who is to avoid it."""


def ends(start, most_states):
    """Every state in which the turn can end, and DEAD_END if some play cannot do what is given."""
    seen, found = set(), {}

    def visit(position, depth):
        if depth > LONGEST_PLAY or len(seen) > most_states:
            raise TooLargeError
        if isinstance(position, Choice):
            if not position.options:
                found[DEAD_END] = None
            for option in position.options:
                visit(option, depth + 1)
        elif (state := _settled(position)) not in seen:
            if following := _what_follows(state):
                visit(following, depth + 1)
            else:
                found[state] = None
            seen.add(state)

    visit(start, 0)
    return list(found)


class Minimax:
    """One player wants the highest score, and the other the lowest. Scores are tuples, compared in order."""

    def __init__(self, side, score, most_states):
        self.side, self.score, self.most_states = side, score, most_states
        self.bounds = {}

    def value(self, position, alpha=LOWEST, beta=HIGHEST, depth=0):
        """Exact if it is between alpha and beta, and otherwise a bound."""
        if depth > LONGEST_PLAY or len(self.bounds) > self.most_states:
            raise TooLargeError
        if isinstance(position, Choice):
            return self._of_a_choice(position, alpha, beta, depth)
        state = _settled(position)
        low, high = self.bounds.get(state, (LOWEST, HIGHEST))
        if low >= beta or low == high:
            return low
        if high <= alpha:
            return high
        if following := _what_follows(state):
            value = self.value(following, alpha, beta, depth + 1)
            self.bounds[state] = (value if value > alpha else low, value if value < beta else high)
        else:
            value = self.score(state)
            self.bounds[state] = (value, value)
        return value

    def _of_a_choice(self, choice, alpha, beta, depth):
        if not choice.options:
            raise DeadEndError
        values = []
        for option in choice.options:
            values.append(self.value(option, alpha, beta, depth + 1))
            if choice.side == self.side:
                alpha = max(alpha, values[-1])
            else:
                beta = min(beta, values[-1])
            if alpha >= beta:
                break
        return max(values) if choice.side == self.side else min(values)


def _settled(position):
    state = after_state_based_actions(position)
    if state.waiting or state.placing or state.stack or state.delayed:
        return state
    return state._replace(departed=())


def _is_any_given_still_to_come(state):
    return any(state.given.casts) or (not state.attacked and any(attacks for _, attacks in state.given.attacks))


def _what_follows(state):
    """A state, a choice, or None if the turn is over."""
    if state.losers:
        return DEAD_END if _is_any_given_still_to_come(state) else None
    if state.placing:
        return put_a_trigger_on(state)
    if state.waiting:
        return put_a_trigger_on(state._replace(placing=state.waiting, waiting=()))
    if state.priority:
        options = options_with_priority(state)
        return _what_follows(options[0]) if options == [passing(state)] else choose(state.priority[0], options)
    if state.stack:
        return resolve_the_top(state)
    if has_missed_a_given_cast(state):
        return DEAD_END
    if state.step < len(STEPS):
        step, window = STEPS[state.step]
        return step(state._replace(step=state.step + 1, window=window, priority=PLAYERS))
    return None
