"""The whole game tree of a turn, with equal positions shared, and minimax and expectimax over it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cache, partial

from tests.models.pokemon.turns import turn
from tests.models.pokemon.turns.board import ATTACKER
from tests.models.pokemon.turns.game import COIN, IllegalError, UndecidedError


class TooLargeError(Exception):
    pass


@dataclass(eq=False)
class Node:
    who: str = None
    children: tuple = ()
    outcome: dict = None


def decision(who, children):
    legal = tuple(child for child in children if child)
    return Node(who, legal) if legal else None


def branches(game, action, then, script=()):
    """The tree of one action's decisions, or None if it is illegal. It is played afresh for each script."""
    g = game.copy()
    g.script = script
    try:
        action(g)
    except IllegalError:
        return None
    except UndecidedError as undecided:
        who, count = undecided.args
        return decision(who, [branches(game, action, then, (*script, index)) for index in range(count)])
    return then(g)


def leaf(g):
    return Node(outcome=turn.outcome(g))


def and_settle(action, g):
    action(g)
    g.settle()


def turn_tree(game, attack, most_positions):
    seen = {}

    def position(g):
        if g.winner() != "none":
            return leaf(g)
        key = g.key()
        if key not in seen:
            if len(seen) >= most_positions:
                raise TooLargeError
            going_on = [branches(g, partial(and_settle, action), position) for action in turn.actions(g)]
            seen[key] = decision(ATTACKER, [*going_on, branches(g, partial(turn.end_turn, named=attack), leaf)])
        return seen[key]

    return position(game)


def attack_tree(game, attack):
    return branches(game, partial(turn.attack_alone, named=attack), leaf)


def fold(root, at_leaf, combine):
    @cache
    def value(node):
        return at_leaf(node.outcome) if node.outcome else combine(node.who, [value(child) for child in node.children])

    return value(root)


def outcomes(root):
    """Every outcome that some play reaches."""
    found = {}
    fold(root, lambda outcome: found.setdefault(repr(outcome), outcome), lambda who, values: None)
    return [found[key] for key in sorted(found)]


def guaranteed(root, side, score):
    """The highest score that `side` can make sure of, with the opponent and the coins against it."""
    return fold(root, score, lambda who, values: max(values) if who == side else min(values))


def chance(root, side, event):
    def combine(who, values):
        return sum(values) / 2 if who == COIN else max(values) if who == side else min(values)

    return fold(root, lambda outcome: Fraction(bool(event(outcome))), combine)
