"""A scene is one thing that is done, such as an attack or playing a card, with the Knock Outs that follow it."""

from __future__ import annotations

from collections.abc import Collection, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise
from typing import Any, NamedTuple, TypeAlias

from cardproof.models.pokemon.facts import DAMAGE, END, GONE, START, SWEEP
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.effects import Instruction, Static
from cardproof.models.pokemon.language.texts import AttackText, Hit, Triggered
from cardproof.models.pokemon.language.things import Condition, Pronoun, Spot, Who, Whose
from cardproof.models.pokemon.table.pieces import Piece, Place, Source

ON, FROM = "on", "from"
"""The two ends of an action."""
TURN_IS_OVER, ENTERED = "the turn is over", "entered"
"""Among the tallies of a turn. The second goes with a Pokémon that has come into play."""


@dataclass(frozen=True)
class Sweep:
    """The Pokémon that are Knocked Out are discarded."""


@dataclass(frozen=True)
class Ail:
    """Poison or Burn places its counters."""

    condition: str


Deed: TypeAlias = Instruction | Ail | Sweep | None
"""With None, an action only settles whether those under it are done."""
ARRIVALS = (do.PutOnBench, do.EvolveTwoStages, do.Evolve)
DEPARTURES = (do.Remove, Sweep)


class Happening(NamedTuple):
    """Something that a turn tallies for each Pokémon: `ENTERED`, or an event of `Lately`."""

    event: str
    pokemon: str


class Route(NamedTuple):
    """A way that cards could go. With no `source`, it is the card of a Pokémon that leaves play."""

    source: Place | None
    piece: Piece
    to: Place
    along_with: str | None = None
    """The Pokémon whose coming or going takes them along."""


class Occasion(NamedTuple):
    """What sets a trigger off. `number` counts the cards of one `cause` that each do."""

    trigger: Triggered
    pokemon: str | None = None
    cause: Action | None = None
    number: int = 1


@dataclass(eq=False)
class Action:
    """One instruction. Its `name` is also that of the moment at which it is carried out."""

    name: str
    does: Deed
    source: Source
    under: tuple[Action, bool | int] | None = None
    """It is done only if that action is, or is not; or if it has this mode, from 1."""
    condition: Condition = True
    occasion: Occasion | None = None
    optional: bool = False
    modes: int = 0
    pays: Sequence[Action] = ()
    """Those that must be possible in full for its option to be taken."""
    last: Action | bool = False
    """What "if you do" is about, or its answer."""
    that: Action | str | None = None
    flip: Action | None = None
    """The latest coins, unless those are the attack's own."""
    counts_for: list[Hashable] = field(default_factory=list)
    """The tallies of the turn that go up when it is done."""
    only: Piece | None = None

    ends: dict[str, tuple[Who, list[str]]] = field(default_factory=dict)
    """For `ON` and `FROM`, whom it names and who that could be."""
    once_active: Collection[str] = ()
    """Those to which it is worth doing only when they are Active."""
    routes: list[Route] = field(default_factory=list)
    options: dict[str, list[Route]] = field(default_factory=dict)
    """If its player picks the cards, the routes of each option."""
    picks_one: bool = False
    """Its options are the cards on the Defending Pokémon, of which one is discarded."""

    @cached_property
    def reach(self) -> list[str]:
        """The Pokémon that it could do something to."""
        return list(dict.fromkeys(each for _, candidates in self.ends.values() for each in candidates))

    def chosen(self, end: str) -> it.Chosen | None:
        who, candidates = self.ends.get(end, (None, ()))
        return who if isinstance(who, it.Chosen) and candidates else None

    def has_one(self, end: str) -> bool:
        """At that end there is a pile, or at most one Pokémon."""
        return end not in self.ends or len(self.ends[end][1]) < 2 or is_one(self.ends[end][0])

    def candidates(self, end: str) -> list[str]:
        return self.ends[end][1] if end in self.ends else []

    @property
    def spreads(self) -> bool:
        """Its player says how many counters go where."""
        if isinstance(self.does, do.PutCounters):
            return (self.does.spread or self.does.up_to) and bool(self.reach)
        return isinstance(self.does, do.MoveCounters) and not self.has_one(ON)

    @property
    def lifts(self) -> bool:
        """Its player says how many counters come from where."""
        does = self.does
        if not (isinstance(does, do.MoveCounters) and self.candidates(FROM)):
            return False
        return does.up_to or not (does.amount == do.ALL or self.has_one(FROM))

    @property
    def is_of_the_attack(self) -> bool:
        return self.source.cause == "attack"


class Loan(NamedTuple):
    """The text that lets a Pokémon use an attack that is not its own. If another Pokémon has it, that is among `of`."""

    source: Source
    static: Static
    of: Who | None = None
    owner: str = ""


@dataclass(frozen=True)
class Offer:
    """An attack that a Pokémon could use."""

    attacker: str
    text: AttackText
    source: Source
    stated: Mapping[Any, Any] = field(default_factory=dict)
    """The givens of a printed attack."""
    loan: Loan | None = None
    is_copied: bool = False
    checks_cost: bool = True


@dataclass(eq=False)
class Scene:
    step: str = ""
    """Its own in the graph of a turn."""
    onward: list[str] = field(default_factory=list)
    """The steps that could follow it."""
    verb: str = ""
    """What a player would say that they do: attack, play, attach, bench, evolve, retreat or use."""
    source: Source | None = None
    actions: dict[str, Action] = field(default_factory=dict)
    moments: list[str] = field(default_factory=lambda: [START, END])
    offer: Offer | None = None
    at_damage: Action | None = None
    """Stands for the damage, so that a bonus can ask what was done before."""
    hits: list[tuple[Hit, list[str]]] = field(default_factory=list)
    """Each with those that it could go to."""
    coins: dict[str, tuple[str, ...]] = field(default_factory=dict)
    """Those that could be flipped, by what they are for."""
    wagers: dict[tuple[Source, Static, str], tuple[str, str]] = field(default_factory=dict)
    """The coin of each text that works for a Pokémon on heads."""
    copies: list[tuple[str, Scene]] = field(default_factory=list)
    """The attacks that this one could be used as, each with the Pokémon that has it."""
    at_risk: set[str] = field(default_factory=set)
    """The Pokémon that it could Knock Out."""
    asides: list[tuple[Source, do.Aside]] = field(default_factory=list)

    doubts: dict[Any, list[Any]] | None = None
    """What is not modelled, each with its tests, once that has been worked out."""

    # For the attacker to begin it:
    condition: Condition = True
    costs: Sequence[Action] = ()
    effects: Sequence[Action] = ()
    """One of these must be able to do something, if there are any."""
    limits: list[tuple[Hashable, int | None]] = field(default_factory=list)
    """Tallies that must be below a number or, with None, below the rules' allowance."""
    plays: Piece | None = None
    """From the hand."""
    twin: Piece | None = None
    """Another copy of it, which is played first."""

    @cached_property
    def previous(self) -> dict[str, str]:
        """A revision may ask about the damage of a scene that has none. All is then as at its start."""
        return {DAMAGE: START} | {later: earlier for earlier, later in pairwise(self.moments)}

    @cached_property
    def following(self) -> dict[str, str]:
        return dict(pairwise(self.moments))

    @property
    def last(self) -> str:
        """The moment at which all is done, and nothing has been discarded for it yet."""
        return SWEEP if GONE in self.moments else END

    @property
    def attacker(self) -> str | None:
        return self.offer.attacker if self.offer else None

    @property
    def chosen_hit(self) -> tuple[it.Chosen, list[str]] | None:
        return next(((hit.who, among) for hit, among in self.hits if isinstance(hit.who, it.Chosen) and among), None)

    def ended_by(self, moment: str) -> Action | None:
        """The action that comes just before a moment."""
        return self.actions.get(self.previous.get(moment, DAMAGE))

    def before(self, moment: str) -> list[Action]:
        earlier = self.moments[: self.moments.index(moment)] if moment in self.moments else ()
        return [self.actions[each] for each in earlier if each in self.actions]

    def doing(self, *kinds: type) -> list[Action]:
        return [each for each in self.actions.values() if isinstance(each.does, kinds)]

    @cached_property
    def moved(self) -> dict[tuple[Place | None, Piece], None]:
        """Each place and piece whose number could change."""
        routes = (route for action in self.actions.values() for route in action.routes)
        return {(place, route.piece): None for route in routes for place in (route.source, route.to)}


def is_one(who: Who) -> bool:
    match who:
        case it.Chosen():
            return who.count == 1
        case it.Only():
            return is_one(who.who)
        case it.Group():
            return who.spot is Spot.ACTIVE and who.whose is not Whose.EITHER
    return who is not Pronoun.THAT
