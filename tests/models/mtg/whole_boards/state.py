"""The immutable state of a turn, and the decisions that lead from one state to the next."""

from typing import NamedTuple

ATTACKER, DEFENDER = PLAYERS = (0, 1)
SIDES = ("attacker", "defender")
CREATURE_TYPES = ("goblin", "soldier")


def opponent(player):
    return 1 - player


class Permanent(NamedTuple):
    """A state holds it as printed. The layers give a copy with its current size and abilities."""

    id: str  # A card that comes back is a new object, with the same name and another id.
    name: str
    side: int
    types: frozenset
    colors: frozenset = frozenset()
    power: int = 0
    toughness: int = 0
    abilities: tuple = ()
    token: bool = False
    host: str | None = None
    tapped: bool = False
    summoning_sick: bool = False
    renowned: bool = False
    plus_counters: int = 0
    minus_counters: int = 0
    gets: tuple = (0, 0)
    gains: tuple = ()  # Keyword counters too: within one turn nothing tells them apart.
    base: tuple | None = None
    damage: int = 0
    deathtouched: bool = False
    attacking: bool = False
    blocked: bool = False
    is_blocker: bool = False
    blocking: tuple = ()
    provoked_by: tuple = ()
    struck_first: bool = False

    def has(self, text):
        return any(ability.text == text for ability in self.abilities)

    def is_a(self, quality):
        """Whether it has this type or colour."""
        return quality in self.types or quality in self.colors or (quality in CREATURE_TYPES and self.has("changeling"))

    def is_protected_from(self, source):
        qualities = source.colors | ({"creatures"} if source.is_a("creature") else set())
        return any(self.has(f"protection from {quality}") for quality in qualities)


class Event(NamedTuple):
    kind: str
    subject: object = None  # A permanent's id, or a player.
    other: object = None
    amount: int = 0


class Trigger(NamedTuple):
    ability: object
    source: str
    side: int
    event: Event
    mode: object = None
    target: object = None


class State(NamedTuple):
    permanents: tuple
    life: tuple
    poison: tuple = (0, 0)
    step: int = 0
    waiting: tuple = ()  # Triggered, and not yet on the stack.
    stack: tuple = ()
    delayed: tuple = ()  # Until the end of combat.
    departed: tuple = ()  # Last known information.
    printed: tuple = ()  # The question's creatures, as they would enter the battlefield.
    entered: int = 0
    losers: tuple = ()
    player_damage: int = 0
    damage_dealt: tuple = ()
    died: frozenset = frozenset()
    in_hand: frozenset = frozenset()


class Choice(NamedTuple):
    """A player's decision. Each option is a state or a further choice."""

    side: int
    options: tuple


def choose(side, options):
    distinct = tuple(dict.fromkeys(options))
    return distinct[0] if len(distinct) == 1 else Choice(side, distinct)


def change(state, which, **fields):
    """The state with one permanent changed, if it is still there."""
    return state._replace(
        permanents=tuple(each._replace(**fields) if each.id == which else each for each in state.permanents)
    )


def added(pair, player, amount):
    return tuple(value + amount * (side == player) for side, value in enumerate(pair))
