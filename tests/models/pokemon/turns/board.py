"""What is on the table, and what follows from it without anyone's doing anything."""

from copy import copy
from dataclasses import dataclass
from itertools import combinations

from tests.models.pokemon.turns.cards import ANY_TYPE, Card

ATTACKER, DEFENDER = SIDES = ("attacker", "defender")
OTHER = {ATTACKER: DEFENDER, DEFENDER: ATTACKER}


def in_order(cards):
    return tuple(sorted(cards, key=lambda card: card.name))


def without(cards, *gone):
    left = list(cards)
    for card in gone:
        left.remove(card)
    return tuple(left)


def subsets(cards, sizes=None):
    """The different handfuls of these cards."""
    sizes = range(len(cards) + 1) if sizes is None else sizes
    return list(dict.fromkeys(some for size in sizes for some in combinations(in_order(cards), size)))


@dataclass(eq=False)
class Pokemon:
    name: str
    side: str
    card: Card
    active: bool = False
    damage: int = 0
    attached: tuple = ()
    conditions: frozenset = frozenset()
    may_evolve: bool = True
    used_ability: bool = False
    # More damage to the opposing Active for this turn, until it leaves the Active Spot.
    bonus: int = 0
    # Knocked Out outright, whatever its damage.
    doomed: bool = False

    def cards(self, *kinds):
        return [card for card in self.attached if card.kind in kinds]

    @property
    def energy(self):
        return self.cards("Basic Energy", "Special Energy")

    @property
    def tools(self):
        return self.cards("Pokémon Tool")

    @property
    def is_ex(self):
        return "ex" in self.card.tags


@dataclass
class Player:
    prizes: int = 6
    hand: tuple = ()
    discard: tuple = ()
    taken: int = 0


class Board:
    def __init__(self, pokemon, attacker, defender, stadium=None, used=()):
        self.pokemon = list(pokemon)
        self.players = {ATTACKER: attacker, DEFENDER: defender}
        self.stadium = stadium
        self.used = frozenset(used)
        # Hooks that last for this turn, each with the card that made it.
        self.lasting = ()
        # Each Pokémon that was Knocked Out, as (name, side, its HP then).
        self.fallen = frozenset()

    def copy(self):
        twin = copy(self)
        twin.pokemon = [Pokemon(**vars(p)) for p in self.pokemon]
        twin.players = {side: Player(**vars(player)) for side, player in self.players.items()}
        return twin

    def key(self):
        return (
            frozenset(tuple(vars(p).values()) for p in self.pokemon),
            *((p.prizes, in_order(p.hand), in_order(p.discard)) for p in self.players.values()),
            self.stadium,
            self.used,
            in_order(self.lasting),
            self.fallen,
        )

    def team(self, side):
        return [p for p in self.pokemon if p.side == side]

    def bench(self, side):
        return [p for p in self.team(side) if not p.active]

    def active(self, side):
        return next((p for p in self.team(side) if p.active), None)

    def is_behind(self, side):
        return self.players[side].prizes > self.players[OTHER[side]].prizes

    def has_ability(self, p):
        """No two locks of the pool can turn each other off, so the recursion ends."""
        return bool(p.card.hooks) and not any(
            "locks" in holder.card.hooks and holder.card.hooks["locks"](self, holder, p) and self.has_ability(holder)
            for holder in self.pokemon
        )

    def cards_of(self, p, hook):
        """The cards with this hook that are at work on one Pokémon: its own, and those attached."""
        tools_off = self.stadium and "tools_off" in self.stadium.hooks
        own = [p.card] if hook in p.card.hooks and self.has_ability(p) else []
        return own + [c for c in p.attached if hook in c.hooks and not (tools_off and c.kind == "Pokémon Tool")]

    def at_work(self, hook):
        found = [(card.hooks[hook], p) for p in self.pokemon for card in self.cards_of(p, hook)]
        if self.stadium and hook in self.stadium.hooks:
            found.append((self.stadium.hooks[hook], None))
        return found + [(c.hooks["this_turn"][hook], None) for c in self.lasting if hook in c.hooks["this_turn"]]

    def said(self, hook, p):
        return [answer for does, me in self.at_work(hook) if (answer := does(self, me, p))]

    def hp(self, p):
        return p.card.hp + sum(self.said("hp", p))

    def remaining(self, p):
        return max(0, self.hp(p) - p.damage)

    def units(self, p, cards=None):
        """The Energy that the attached cards provide, a letter for each unit."""
        return "".join(card.type or card.hooks["provides"](self, p) for card in (p.energy if cards is None else cards))

    def has_energy(self, p, type, cards=None):
        return bool({type, ANY_TYPE} & set(self.units(p, cards)))

    def payments(self, p, amount):
        """At most that many cards, which provide at least that much."""
        return [cards for cards in subsets(p.energy, range(amount + 1)) if len(self.units(p, cards)) >= amount]

    def retreat_cost(self, p):
        return 0 if self.said("free_retreat", p) else max(0, p.card.retreat + sum(self.said("retreat", p)))

    def can_pay(self, p, attack):
        typed = attack.cost.replace("C", "")
        colorless = max(0, attack.cost.count("C") + sum(self.said("cost", p)))
        units = self.units(p) + ANY_TYPE * len(self.said("any_energy_less", p))
        lacking = sum(max(0, typed.count(type) - units.count(type)) for type in set(typed))
        return lacking <= units.count(ANY_TYPE) and len(units) >= len(typed) + colorless

    def weakness(self, p):
        return "" if self.said("no_weakness", p) else "".join(self.said("weakness", p)) or p.card.weakness

    def immunities(self, p):
        return set().union(*self.said("immune", p))

    def winner(self):
        wins = {side: (self.players[side].prizes == 0) + (not self.team(OTHER[side])) for side in SIDES}
        if wins[ATTACKER] == wins[DEFENDER]:
            return "draw" if wins[ATTACKER] else "none"
        return max(wins, key=wins.get)
