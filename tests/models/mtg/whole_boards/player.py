"""A slow, obvious player of one turn of Magic, with abilities but no spells. It shares nothing with the product."""

from math import inf

from tests.models.mtg.whole_boards.actions import after_state_based_actions
from tests.models.mtg.whole_boards.combat import STEPS
from tests.models.mtg.whole_boards.layers import creatures
from tests.models.mtg.whole_boards.reading import starting_state
from tests.models.mtg.whole_boards.stack import put_one_on, resolve_the_top
from tests.models.mtg.whole_boards.state import ATTACKER, DEFENDER, SIDES, Choice

LONGEST_PLAY = 150


class TooLargeError(Exception):
    """The turn has too many states, or a play that may never end."""


class Turn:
    """Every state that the turn can reach, laid out once. A node is a number, and comes after all that follow it."""

    def __init__(self, question, most_states=inf):
        self.most_states = most_states
        self.values = {
            entry["name"]: entry["value"]
            for side in SIDES
            for entry in question[side]["battlefield"]
            if isinstance(entry, dict) and "power" in entry
        }
        self.numbers = {}
        self.nodes = []  # An outcome, or a choice among earlier nodes.
        self.root = self._lay_out(starting_state(question), 0)

    def outcomes(self):
        return [node for node in self.nodes if not isinstance(node, Choice)]

    def can(self, claim):
        return any(evaluate(claim, outcome) for outcome in self.outcomes())

    def best(self, side, goals):
        """Minimax: the goals' values, compared in order, when both sides play their best."""
        signs = [1 if goal.startswith("max") else -1 for goal in goals]
        scores = []
        for node in self.nodes:
            if isinstance(node, Choice):
                scores.append((max if SIDES[node.side] == side else min)(scores[each] for each in node.options))
            else:
                scores.append([sign * evaluate(goal[4:], node) for sign, goal in zip(signs, goals, strict=True)])
        return [sign * score for sign, score in zip(signs, scores[self.root], strict=True)]

    def _lay_out(self, position, depth):
        if depth > LONGEST_PLAY or len(self.numbers) > self.most_states:
            raise TooLargeError
        if isinstance(position, Choice):
            options = [self._lay_out(option, depth + 1) for option in position.options]
            return self._add(Choice(position.side, options))
        state = after_state_based_actions(position)
        if not state.waiting and not state.stack and not state.delayed:
            state = state._replace(departed=())
        if state not in self.numbers:
            following = _what_follows(state)
            self.numbers[state] = self._lay_out(following, depth + 1) if following else self._add(self._outcome(state))
        return self.numbers[state]

    def _add(self, node):
        self.nodes.append(node)
        return len(self.nodes) - 1

    def _outcome(self, state):
        names = [card.name for card in state.printed]
        there = {it.name: it for it in creatures(state) if it.name in names}
        lost = [card for card in state.printed if card.name not in there and card.name not in state.in_hand]
        losses, kills = ([card.name for card in lost if card.side == side] for side in (ATTACKER, DEFENDER))
        return {
            "player_damage": state.player_damage,
            "life": dict(zip(SIDES, state.life, strict=True)),
            "lethal": DEFENDER in state.losers,
            "attacker_loses": ATTACKER in state.losers,
            "dies": {name: name in state.died for name in names},
            "gone": {name: name not in there for name in names},
            "damage": {name: dict(state.damage_dealt).get(name, 0) for name in names},
            "kills": len(kills),
            "losses": len(losses),
            "kill_value": sum(self.values[name] for name in kills),
            "loss_value": sum(self.values[name] for name in losses),
            "final_power": {name: it.power for name, it in there.items()},
            "final_toughness": {name: it.toughness for name, it in there.items()},
        }


def _what_follows(state):
    if state.losers:
        return None
    if state.waiting:
        return put_one_on(state)
    if state.stack:
        return resolve_the_top(state)
    if state.step < len(STEPS):
        return STEPS[state.step](state._replace(step=state.step + 1))
    return None


def evaluate(expression, outcome):
    """A question's expressions are a subset of Python, and these are the tests' own."""
    return int(eval(expression, {}, outcome))
