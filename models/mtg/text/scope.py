"""What the words so far have introduced, for later words to refer to."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import Any, NamedTuple, TypeAlias

from cardproof.models.mtg.language.abilities import Ability, Target
from cardproof.models.mtg.language.effects import Damage, Matter
from cardproof.models.mtg.language.phrases import (
    Amount,
    Condition,
    ControllerOf,
    Every,
    Picked,
    Ref,
    ThatMuch,
    Together,
    Who,
)

Effects: TypeAlias = tuple[Any, ...]
"""Instructions, or in a static ability continuous effects, and `If`s of those."""

PLAYERS = (Ref.YOU, Ref.OPPONENT, Ref.ATTACKING_PLAYER, Ref.DEFENDING_PLAYER)


class UnsureError(Exception):
    """The words parse, but what they mean is not certain, or cannot be said."""


def insist(holds: object) -> None:
    if not holds:
        raise UnsureError


class Source(NamedTuple):
    """The card whose text is read."""

    name: str = ""
    type_line: str = ""
    giver: str = ""
    """Of words in quotation marks: the card that gives them to another."""


class Elsewhere(Enum):
    """What a pronoun can stand for besides a permanent."""

    CARD = auto()
    UNSURE = auto()


class Duration(Enum):
    THIS_TURN = auto()
    INTO_THE_NEXT = auto()
    FOR_GOOD = auto()


class Mention(NamedTuple):
    who: Who
    nouns: frozenset[str]
    """What "that …" can call it. With none, anything."""
    is_plural: bool = False
    called: frozenset[str] = frozenset()
    """The nouns that a trigger's own words have for it."""


@dataclass
class Scope:
    """Its values never change in place, so a shallow copy is a snapshot."""

    source: Source
    read_quoted: Callable[[str, Source], tuple[Ability, ...]] = field(compare=False)
    resolves: bool = False
    """It is the body of an ability, and not a static one."""
    is_spell: bool = False
    has_x: bool = False
    """X is chosen as it is paid for."""
    text: str = ""
    """All the words of the body."""
    vaguely: bool = False
    """The sentence could not be read exactly, so what matters only to some questions is set aside."""
    duration: Duration = Duration.FOR_GOOD
    """Of this sentence's continuous effects."""
    bears_on: frozenset[Matter] = frozenset()
    """In questions with one of these, the trigger can fire in a way that is not played."""
    targets: tuple[Target, ...] = ()
    first_target: int = 0
    """Those before it are of other modes."""
    replaced: frozenset[Who] = frozenset()
    """The targets of what "instead" has done away with."""
    needs: tuple[Condition, ...] = field(default=(), compare=False)
    """Without these the ability has no target, among cards."""
    once_a_turn: bool = False

    mentions: tuple[Mention, ...] = ()
    it: Who | Elsewhere | None = None
    earlier_it: Who | Elsewhere | None = None
    """The permanent that "it" was before."""
    player: Who | None = None
    """Whom "that player" means."""
    players: frozenset[Who] = frozenset()
    """Those of the trigger's parties, and of the targets, that are players."""
    several: frozenset[Who] = frozenset()
    """Those of the trigger's parties that may be more than one."""
    dead: frozenset[Who] = frozenset()
    removed: frozenset[Who] = frozenset()
    chosen: frozenset[Who] = frozenset()
    """The picks of "choose target creature", which no instruction shows."""

    in_doubt: frozenset[Who] = frozenset()
    """Those that "it" need not mean, though they were named last."""
    it_may_be_itself: bool = False
    is_about_host: bool = False
    is_yours: bool = False
    """The trigger's subject is sure to be."""
    is_wide: bool = False
    """The trigger fires in more cases than its words say, so its body cannot be played."""
    has_cards: bool = False
    """Some cards were named, for "them" and "the rest" to mean."""

    subject: Who | None = None
    """Of this clause."""
    subject_is_it: bool = False
    is_kind: bool = False
    """What is being done is a help, which a creature's trigger would hardly give to the one that it fights."""
    last_sentence: str = ""
    it_before_clause: Who | Elsewhere | None = None
    mentions_before_clause: int = 0
    in_may: bool = False
    actor: object = None
    """The nouns before a trigger's verb."""

    variables: tuple[tuple[str, object], ...] = field(default=(), compare=False)
    """The words for X and Y, which are read where they are used."""
    blows: tuple[Damage, ...] = ()
    much: Amount | None = None
    life_lost: Amount | None = None
    number: Amount | None = None

    @property
    def doer(self) -> Who:
        return self.subject if self.subject is not None and self.is_player(self.subject) else Ref.YOU

    def is_player(self, who: Who) -> bool:
        if isinstance(who, Together):
            return all(map(self.is_player, who.parts))
        return who in PLAYERS or who in self.players or isinstance(who, ControllerOf)

    def is_several(self, who: Who) -> bool:
        if isinstance(who, ControllerOf):
            return self.is_several(who.who)
        return isinstance(who, Every | Together) or who in self.several

    def pick(self, target: Target) -> Picked:
        self.targets += (target,)
        return Picked(len(self.targets) - 1)

    def mention(self, who: Who, nouns: frozenset[str] = frozenset()) -> None:
        if self.is_player(who):
            self.player = self.player if who is Ref.YOU else who
            return
        if who is not Ref.ITSELF and all(each.who != who for each in self.mentions[-1:]):
            known = next((each.nouns for each in self.mentions if each.who == who), nouns)
            self.mentions += (Mention(who, known, self.is_several(who)),)
        if not self.is_several(who):
            self.call_it(who)

    def call_it(self, it: Who | Elsewhere) -> None:
        if it != self.it and self.it is not Elsewhere.CARD:
            self.earlier_it = self.it
        self.it = it

    def name_amount(self, is_that_much: bool) -> None:
        """After any other amount, "that much" need not be the trigger's."""
        if not (is_that_much and isinstance(self.much, ThatMuch)):
            self.much = None

    def go_back_to(self, snapshot: Scope) -> None:
        vars(self).update(vars(snapshot))

    def begin_clause(self) -> None:
        self.it_before_clause, self.mentions_before_clause = self.it, len(self.mentions)
