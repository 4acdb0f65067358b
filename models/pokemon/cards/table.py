"""The Pokémon in play while their cards are read, and what is known of them before the attack."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeAlias

from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.cards.files.catalog import as_typed
from cardproof.models.pokemon.cards.files.records import EVOLVED, Card, PrintedAttack
from cardproof.models.pokemon.cards.text.sources import Line, Source
from cardproof.models.pokemon.cards.text.templates import Unread
from cardproof.models.pokemon.checkup import Threat, seat_in_words
from cardproof.models.pokemon.input.attack import ACTIVE, BENCH, SELF, Attack, Measure
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.input.scenario import Battle, Effect, Pokemon
from cardproof.models.pokemon.words import (
    ANY_TYPE,
    ATTACKER,
    BASIC_ENERGY,
    COUNTED_AS_V,
    DEFENDER,
    ENERGY,
    SPECIAL_ENERGY,
    TYPES,
    V,
    read_trait,
)
from cardproof.plugin import Bool, Matters, any_of, in_any_play
from cardproof.plugin.reading import Path

OWN_BENCH, OWN, OPPOSING, BOTH_ACTIVES = "own bench", "own", "opposing", "both actives"
_PARTS = {OWN: (SELF, OWN_BENCH), OPPOSING: (ACTIVE, BENCH), BOTH_ACTIVES: (SELF, ACTIVE)}

EVOLUTION = ("Evolution", *map(read_trait, EVOLVED))
"""A Pokémon that is typed in may have its stage for a tag, and not `Evolution` too."""
_STAGES = frozenset({"Basic", *EVOLUTION})

Bears: TypeAlias = Callable[["Table"], bool | Matters]
"""Asked once every card is read: whether something could change the outcome, or else in which plays it could."""


class Change(Enum):
    """What an Ability could do before the attack, that other text may hang on."""

    COUNTERS = auto()
    """Any change to damage counters. The next two are on the attacker's side."""
    NEW_COUNTERS = auto()
    GATHERED_COUNTERS = auto()
    MORE_ENERGY = auto()
    LESS_ENERGY = auto()
    SPECIAL_ENERGY = auto()
    CONDITIONS = auto()
    NEW_POKEMON = auto()
    OWN_SWITCH = auto()
    OPPOSING_SWITCH = auto()


class Gap(NamedTuple):
    """Something that a card asks of a Pokémon, and the question does not give."""

    what: str
    pokemon: str
    key: str


@dataclass(eq=False)
class InPlay:
    """`pokemon` has its card's printed values, and `effects` grows as text is read."""

    pokemon: Pokemon
    place: str
    path: Path
    card: Card | None
    attached: Sequence[Card]
    effects: list[Effect]
    attacks: list[tuple[Card, PrintedAttack]]
    lists_attached: bool = False
    weakness_removed: bool = False
    immune_to: frozenset[str] = frozenset()
    energy_is_vague: bool = False
    """It has Energy that is one of several types, which `provides` cannot say."""
    may_change_type: bool = False
    strikes_back: bool = False
    """It would act on the attacker if it were hit in the Active Spot."""
    traits_tested: set[str] = field(default_factory=set)
    energy_is_tested: bool = False
    gaps: list[Gap] = field(default_factory=list)
    """Those that the sentence being read has run into."""

    @property
    def is_attacking_side(self) -> bool:
        return self.place in _PARTS[OWN]

    @property
    def is_active(self) -> bool:
        return self.place in _PARTS[BOTH_ACTIVES]

    @property
    def side(self) -> str:
        return ATTACKER if self.is_attacking_side else DEFENDER

    @property
    def seat(self) -> int:
        return 0 if self.is_active else int(self.path[-1]) + 1

    @property
    def where(self) -> str:
        return seat_in_words(self.side, self.seat)

    def name_in(self, play: AttackPlay) -> str:
        return play.board.sides[self.side][self.seat]

    @property
    def species(self) -> str:
        return as_typed(self.card.name if self.card else self.pokemon.name or "")

    def is_called(self, name: str) -> bool:
        return self.species == as_typed(name)

    @property
    def energy_cards(self) -> list[Sequence[str]]:
        """What each provides."""
        cards = [each.provides for each in self.effects if each.provides or each.kind in (BASIC_ENERGY, SPECIAL_ENERGY)]
        return [*([each] for each in self.pokemon.energy or ()), *cards]

    def has(self, traits: Collection[str]) -> bool:
        """Whether it has one of these. Any Pokémon meets an empty list."""
        if self.note_test(traits):
            return True
        if _with_v(self.pokemon.maybe).intersection(traits):
            raise Unread("it hangs on a 'maybe'")
        return False

    def note_test(self, traits: Collection[str]) -> bool:
        """Whether it is said to have one of these. Every Pokémon has a type and a stage, so to lack either is a gap."""
        pokemon = self.pokemon
        self.traits_tested.update(traits)
        if not traits or _with_v((*pokemon.types, *pokemon.tags, *pokemon.conditions)).intersection(traits):
            return True
        stated = (*pokemon.types, *pokemon.tags, *pokemon.maybe)
        if not (self.card and self.card.types):
            for what, key, sort in (("stage", "tags", _STAGES), ("type", "types", frozenset(TYPES))):
                if sort.intersection(traits) and sort.isdisjoint(stated):
                    self._lacks(what, key)
        return False

    def note_count(self, count: str, of: Collection[str]) -> None:
        if count != ENERGY:
            self.note_test(of)
        elif self.pokemon.energy is None and not self.energy_cards and not self.lists_attached:
            self._lacks("Energy", "energy")
        if count == "retreat" and "retreat" not in self.pokemon.model_fields_set:
            self._lacks("Retreat Cost", "retreat")

    def energy(self, types: Collection[str] = ()) -> int:
        if self.place == SELF and self.pokemon.energy is None and not self.energy_cards:
            raise Unread("the attacker's 'energy' would settle it")
        self.note_count(ENERGY, types)
        self.energy_is_tested = True
        if types and self.energy_is_vague:
            raise Unread
        return sum(not types or unit in (*types, ANY_TYPE) for card in self.energy_cards for unit in card)

    def _lacks(self, what: str, key: str) -> None:
        self.gaps.append(Gap(what, self.pokemon.name or self.where, key))

    def cards_named(self, name: str) -> int:
        return sum(as_typed(each.name or "") == as_typed(name) for each in self.effects)

    def most_hp(self) -> int:
        return sum(map(known, (self.pokemon.hp, *(each.hp for each in self.effects))))

    def counters(self) -> int:
        remaining = self.pokemon.remaining
        return 0 if remaining is None else (self.most_hp() - known(remaining)) // COUNTER


@dataclass
class Table:
    """`attack` is the scenario's until the card's has been read."""

    battle: Battle
    everyone: Sequence[InPlay]
    attack: Attack
    consulted: list[Measure] = field(default_factory=list)
    """What was counted while reading, and so is no longer to be seen in the attack."""
    warnings: list[str] = field(default_factory=list)
    doubts: list[tuple[Line, Bears]] = field(default_factory=list)
    """Sentences that are not modelled, each with the test of whether it bears on the finished scenario."""
    gaps: list[tuple[Source, Gap]] = field(default_factory=list)

    # What the attack does and its keys do not say.
    attack_is_unread: bool = False
    skips_a_clause: bool = False
    """One that may reach any Pokémon is left out, since its condition is false of the board as it stands."""
    changes_conditions: bool = False
    cures_attacker: bool = False
    moves_energy: set[str] = field(default_factory=set)
    """The sides whose Energy it moves."""
    switches: set[str] = field(default_factory=set)
    """The sides whose Active Pokémon it switches."""

    could: set[Change] = field(default_factory=set)
    """What the attacker's Abilities could do between them. It is known once every card is read."""

    # What Pokémon Checkup may do after it.
    conditions_given: list[Threat] = field(default_factory=list)
    checkup_abilities: list[Threat] = field(default_factory=list)

    @property
    def attacker(self) -> InPlay:
        return self.at(SELF)[0]

    @property
    def defender(self) -> InPlay:
        return self.at(ACTIVE)[0]

    def at(self, place: str | None) -> list[InPlay]:
        return [each for each in self.everyone if each.place in _PARTS.get(place or "", (place,))]

    def may_switch(self, side: str) -> bool:
        """Another Pokémon may be Active at the end. The attacker is Active when it attacks, whatever came before."""
        return side in self.switches or (side == DEFENDER and Change.OPPOSING_SWITCH in self.could)

    def count(self, measure: Measure) -> int:
        """Its value before the attack, for where the scenario's keys take only a number."""
        self.consulted.append(measure)
        there = self.at(measure.on)
        if measure.count == ENERGY:
            return sum(each.energy(measure.of) for each in there)
        there = [each for each in there if each.has(measure.of)]
        match measure.count:
            case "pokemon":
                return len(there)
            case "counters":
                return sum(each.counters() for each in there)
            case "retreat":
                return sum(known(each.pokemon.retreat) for each in there)
        raise Unread

    @property
    def has_new_gaps(self) -> bool:
        return any(each.gaps for each in self.everyone)

    def take_gaps(self) -> list[Gap]:
        """Those that were run into since they were last taken."""
        gaps = [gap for each in self.everyone for gap in each.gaps]
        for each in self.everyone:
            each.gaps.clear()
        return list(dict.fromkeys(gaps))

    def leave_unread(self, line: Line) -> None:
        self.doubts.append((line, lambda table: True))

    def unread(self) -> list[Line]:
        plays: dict[Line, list[Matters]] = {}
        for line, bears in self.doubts:
            if bearing := bears(self):
                plays.setdefault(line, []).append(in_any_play if bearing is True else bearing)
        return [replace(line, matters=partial(_any_holds, each)) for line, each in plays.items()]


def known(amount: object) -> int:
    if not isinstance(amount, int):
        raise Unread("it hangs on an unknown")
    return amount


def names_in(play: AttackPlay, pokemon: Iterable[InPlay]) -> list[str]:
    return [each.name_in(play) for each in pokemon]


def _any_holds(conditions: Iterable[Matters], play: AttackPlay) -> Bool:
    return any_of(each(play) for each in conditions)


def _with_v(traits: Iterable[str]) -> set[str]:
    return {each for trait in traits for each in ((trait, V) if trait in COUNTED_AS_V else (trait,))}
