"""A slow, obvious player of Magic, written from the rules alone. It shares nothing with the product."""

from functools import cache, cached_property
from math import inf

from tests.models.mtg.whole_boards.counter_attack import next_turn
from tests.models.mtg.whole_boards.layers import creatures
from tests.models.mtg.whole_boards.reading import mana_of, starting_state
from tests.models.mtg.whole_boards.search import DEAD_END, Minimax, ends
from tests.models.mtg.whole_boards.state import ATTACKER, DEFENDER, SIDES

WINS, DOES_NOT_WIN = (True,), (False,)


class Turn:
    """The turn that a question is about. Past `most_states`, a search raises TooLargeError."""

    def __init__(self, question, most_states=inf):
        self.question, self.most_states = question, most_states
        self.start = starting_state(question)
        self.values = {
            entry["name"]: entry["value"]
            for side in SIDES
            for entry in question[side]["battlefield"]
            if isinstance(entry, dict) and "power" in entry
        }
        self.cards = [card.name for cards in (*self.start.hands, *self.start.could_have) for card in cards]
        self._counter_attack = Minimax(ATTACKER, lambda end: (end.losers == (DEFENDER,),), most_states)

    @cached_property
    def outcomes(self):
        return [self._outcome(end) for end in self._ends if end != DEAD_END]

    @property
    def has_a_dead_end(self):
        """Whether some play makes a given attack, block or cast impossible."""
        return DEAD_END in self._ends

    def can(self, claim):
        return any(evaluate(claim, outcome) for outcome in self.outcomes)

    def best(self, side, goals):
        """The goals' values, compared in order, when both sides play their best."""
        signs = [1 if goal.startswith("max") else -1 for goal in goals]

        def score(end):
            outcome = self._outcome(end)
            return tuple(sign * evaluate(goal[4:], outcome) for sign, goal in zip(signs, goals, strict=True))

        scores = Minimax(SIDES.index(side), score, self.most_states).value(self.start)
        return [sign * each for sign, each in zip(signs, scores, strict=True)]

    @cached_property
    def _ends(self):
        return ends(self.start, self.most_states)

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
            "cast": {name: name in state.cast for name in self.cards},
        } | ({"lethal_back": self._is_lethal_back(state)} if self.question["turns"] == 2 else {})

    def _is_lethal_back(self, state):
        if state.losers:
            return False
        start = next_turn(state, mana_of(self.question["defender"], untapping=True))
        return self._counter_attack.value(start, DOES_NOT_WIN, WINS) == WINS


def evaluate(expression, outcome):
    """A question's expressions are a subset of Python, and these are the tests' own."""
    return int(eval(_compiled(expression), {}, outcome))


@cache
def _compiled(expression):
    return compile(expression, "expression", "eval")
