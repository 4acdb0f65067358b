"""Pokémon Checkup, which a question stops short of. It is not played: this only tells where it could Knock Out."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial, reduce
from typing import TypeAlias

from cardproof.models.pokemon import facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import NONE
from cardproof.models.pokemon.fields import remaining
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.input.scenario import Battle
from cardproof.models.pokemon.rules.phrases import has, is_in_play
from cardproof.models.pokemon.words import ATTACKER, BURNED, DEFENDER, POISONED
from cardproof.plugin import Bool, Num, Omission, any_of, if_, most, not_, total

Reach: TypeAlias = Callable[[AttackPlay, str], Bool]
"""Whether something reaches the Pokémon of that name, in that play."""

COUNTERS_FOR = {POISONED: 1, BURNED: 2}
NOUN_FOR = {POISONED: "Poison", BURNED: "Burn"}


@dataclass(frozen=True)
class Threat:
    """Damage counters that Pokémon Checkup may place."""

    source: str
    counters: int
    reaches: Reach
    condition: str | None = None


@dataclass(frozen=True)
class Checkup:
    conditions: Sequence[Threat]
    """Each is the Special Condition that it names. A Pokémon suffers the worst Poison and the worst Burn."""
    abilities: Sequence[Threat] = ()
    """These add up. One that names a Special Condition reaches only Pokémon that have it."""

    def damage(self, play: AttackPlay, pokemon: str) -> Num:
        """The most that it could do to a Pokémon that is still in play."""
        added = total(if_(self._acts(each, play, pokemon), each.counters, 0) for each in self.abilities)
        return COUNTER * (added + total(self._worst(condition, play, pokemon) for condition in COUNTERS_FOR))

    def omissions(self) -> list[Omission]:
        return [
            Omission(f"Pokémon Checkup, where {each.source} could take a Knock Out", partial(self._knocks_out, each))
            for each in (*self.conditions, *self.abilities)
        ]

    def _knocks_out(self, threat: Threat, play: AttackPlay) -> Bool:
        """A game that the attack ends has no Checkup."""
        return (facts.winner(play) == NONE) & any_of(
            acts & is_in_play(play, each) & (remaining(play, each) <= self.damage(play, each))
            for each in play.board.pokemon
            if (acts := self._acts(threat, play, each)) is not False
        )

    def _acts(self, threat: Threat, play: AttackPlay, pokemon: str) -> Bool:
        is_affected = threat.condition is None or self._worst(threat.condition, play, pokemon) > 0
        return threat.reaches(play, pokemon) & is_affected

    def _worst(self, condition: str, play: AttackPlay, pokemon: str) -> Num:
        alike = (each for each in self.conditions if each.condition == condition)
        counters: list[Num] = [if_(each.reaches(play, pokemon), each.counters, 0) for each in alike]
        return reduce(most, counters) if counters else 0


def standing_conditions(battle: Battle, attack_cures: bool = False) -> Iterator[Threat]:
    """The Poison and Burn that the scenario states, or leaves unknown. The attack may cure the attacker's."""

    def reaches(side: str, seat: int, condition: str, play: AttackPlay, pokemon: str) -> Bool:
        is_cured = attack_cures and pokemon == play.board.attacker and facts.works(play)
        return pokemon == play.board.sides[side][seat] and has(play, pokemon, condition) & not_(is_cured)

    for side, player in ((ATTACKER, battle.attacker), (DEFENDER, battle.defender)):
        for seat, pokemon in enumerate((player.active, *player.bench)):
            for condition, counters in COUNTERS_FOR.items():
                if condition in (*pokemon.conditions, *pokemon.maybe):
                    source = f"the {NOUN_FOR[condition]} on {pokemon.name or seat_in_words(side, seat)}"
                    yield Threat(source, counters, partial(reaches, side, seat, condition), condition)


def seat_in_words(side: str, seat: int) -> str:
    return f"the {side}'s Benched Pokémon {seat}" if seat else f"the {side}'s Active Pokémon"
