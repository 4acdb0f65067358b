"""The immutable state of a turn, and the decisions that lead from one state to the next."""

from typing import NamedTuple

ATTACKER, DEFENDER = PLAYERS = (0, 1)
SIDES = ("attacker", "defender")
CREATURE_TYPES = ("goblin", "soldier")
COLORS = {"W": "white", "U": "blue", "B": "black", "R": "red", "G": "green"}
WINDOWS = ("main", "before attacks", "attacks", "blocks", "first strike", "damage")


def opponent(player):
    return 1 - player


class Permanent(NamedTuple):
    """A state holds it as printed. The layers give a copy with its current size and abilities. A card is one too."""

    id: str  # A card that comes back is a new object, with the same name and another id.
    name: str
    side: int
    types: frozenset
    colors: frozenset = frozenset()
    power: int = 0
    toughness: int = 0
    abilities: tuple = ()
    cost: str = ""
    token: bool = False
    host: str | None = None
    tapped: bool = False
    summoning_sick: bool = False
    skips_untap: bool = False
    renowned: bool = False
    plus_counters: int = 0
    minus_counters: int = 0
    gets: tuple = (0, 0)
    gains: tuple = ()
    base: tuple | None = None
    shield: int = 0
    regenerations: int = 0
    used: tuple = ()  # Abilities that it has once a turn.
    damage: int = 0
    deathtouched: bool = False
    attacking: bool = False
    blocked: bool = False
    is_blocker: bool = False
    blocking: tuple = ()
    provoked_by: tuple = ()
    struck_first: bool = False
    fought: bool = False  # It attacked or blocked, even if it has left combat since.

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


class Item(NamedTuple):
    """A spell or an ability, on the stack or on its way there."""

    ability: object  # None for a spell.
    source: str
    side: int
    event: Event | None = None  # None unless it was triggered.
    mode: object = None
    targets: tuple = ()  # None stands for one that was not chosen, or has become illegal.
    x: int = 0
    number: int = 0  # Tells it from the others on the stack.

    @property
    def target(self):
        return self.targets[0]


class Cast(NamedTuple):
    """An entry of `casts`."""

    card: str
    when: str
    targets: tuple = ()
    ability: int = 1
    mode: int = 1
    x: int = 0
    in_response: bool = False


class Given(NamedTuple):
    """What the question has decided."""

    attacks: tuple = ()  # (name, whether it attacks)
    blocks: tuple = ()  # (name, the names of those that it blocks)
    casts: tuple = (None, None)  # Those that each player has yet to make, or None if it is free.
    open_windows: tuple = WINDOWS


class State(NamedTuple):
    """The attacker is the player whose turn it is."""

    permanents: tuple
    life: tuple
    poison: tuple = (0, 0)
    shields: tuple = (0, 0)
    hands: tuple = ((), ())
    could_have: tuple = ((), ())
    mana: tuple = ((), ())
    given: Given = Given()
    step: int = 0
    window: str | None = None
    priority: tuple = ()  # Those who have yet to pass, in turn.
    attacked: bool = False
    waiting: tuple = ()  # Triggered, and not yet on the stack.
    placing: tuple = ()  # Going on the stack together. What this triggers waits for them all (603.3b).
    stack: tuple = ()
    delayed: tuple = ()  # Until the end of combat.
    lasting: tuple = ()  # Spells whose rules hold for the rest of the turn.
    departed: tuple = ()  # Last known information, and the cards of spells.
    printed: tuple = ()  # The question's creatures, as they would enter the battlefield.
    entered: int = 0
    losers: tuple = ()
    player_damage: int = 0
    damage_dealt: tuple = ()
    died: frozenset = frozenset()
    in_hand: frozenset = frozenset()
    cast: frozenset = frozenset()


class Choice(NamedTuple):
    """A player's decision. Each option is a state or a further choice. With none, what is given has failed."""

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


def replaced(pair, player, value):
    return tuple(value if side == player else old for side, old in enumerate(pair))


def added(pair, player, amount):
    return replaced(pair, player, pair[player] + amount)
