"""Abilities that the attacker could still use. None is played: this only tells where one could Knock Out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

from cardproof.models.kit.omissions import Omission
from cardproof.models.pokemon import facts
from cardproof.models.pokemon.attack import ACTIVE, Measure
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.cards import bearing
from cardproof.models.pokemon.cards.passage import Passage, Proviso
from cardproof.models.pokemon.cards.table import OPPOSING, OWN, Bears, InPlay, Table, names_in
from cardproof.models.pokemon.checkup import Checkup, Threat
from cardproof.models.pokemon.fields import remaining, remaining_before
from cardproof.models.pokemon.phrases import is_in_play, with_weakness
from cardproof.solver.terms.logic import Bool, Num, any_of, if_, total

Harm: TypeAlias = Callable[[AttackPlay, str], Num]
"""The most HP that the Pokémon of that name could lose, beyond what it does in that play."""


@dataclass
class Use:
    """The most that using one Ability could do. It is asked only once every card is read."""

    passage: Passage
    proviso: Proviso
    is_on_offer: bool
    """It is the attacker's, and waits for nothing that is over or will not come, such as evolving."""
    repeats: bool = False
    switched: str | None = None
    """The place of the side whose Active Pokémon it has replaced."""

    counters: list[Harm] = field(default_factory=list)
    boosts: list[Harm] = field(default_factory=list)
    """What it adds by way of the attack."""
    conditions: list[Threat] = field(default_factory=list)
    risks: list[Bears] = field(default_factory=list)
    """Any other way in which it could change who is Knocked Out."""

    @property
    def table(self) -> Table:
        return self.passage.table

    def put_counters(self, harm: int, pokemon: Sequence[InPlay], *, repeats: bool) -> None:
        def placed(play: AttackPlay, name: str) -> Num:
            if name not in names_in(play, pokemon):
                return 0
            return remaining_before(play, name) if repeats else harm

        self.counters.append(placed)

    def feed(self, counts: Sequence[str], pokemon: Sequence[InPlay], by: int | None = None) -> None:
        """It changes by that much, or with None by any amount, what the attack may count on those Pokémon."""

        def is_fed(measure: Measure | None) -> bool:
            return bool(measure and measure.count in counts and set(pokemon) & set(self.table.at(measure.on)))

        def boost(play: AttackPlay, name: str) -> Num:
            fed = sum(map(is_fed, bearing.measures(self.table)))
            rates = [each.damage for each in self.table.attack.bonus if is_fed(each.for_each)]
            if not fed:
                return 0
            if by is None or self.repeats or len(rates) < fed:
                return _without_limit(play, name)
            if name != play.board.active:
                return 0
            more = with_weakness(play, name, by * sum(abs(rate) for rate in rates if isinstance(rate, int)))
            # From a base of 0, the effects on the attacker would come in too.
            return if_(facts.running_damage(play, name, "base") > 0, more, remaining(play, name))

        self.boosts.append(boost)

    def open_up(self, where: Bears) -> None:
        """In those plays it might let the attack do anything."""

        def boost(play: AttackPlay, name: str) -> Num:
            return if_(bearing.comes_up(where, self.table, play), _without_limit(play, name), 0)

        self.boosts.append(boost)

    def bring_up(self) -> None:
        """The attack could then hit a Pokémon that is now on the opposing Bench."""
        table, self.switched = self.table, OPPOSING

        def boost(play: AttackPlay, name: str) -> Num:
            if name not in play.board.places[OPPOSING]:
                return 0
            if table.attack.bench_damage or any(
                table.defender in table.at(each.on) for each in bearing.measures(table)
            ):
                return remaining(play, name)
            if any(bearing.may_be_affected(table, each) for each in table.at(OPPOSING)):
                return remaining(play, name)
            if name == play.board.active:
                return 0
            base = facts.running_damage(play, play.board.active, "base")
            raises = (effect.deals for each in table.at(OWN) for effect in each.effects)
            more = sum(max(each, 0) for each in raises if isinstance(each, int))
            return if_(base > 0, with_weakness(play, name, base + more), 0)

        self.boosts.append(boost)


def unused(uses: Sequence[Use], checkup: Checkup) -> list[Omission]:
    """Using one is a further play, and so casts no doubt on a play that was found."""
    usable = [each for each in uses if each.is_on_offer and each.proviso.may_hold(each.table)]
    checkup = replace(checkup, conditions=[*checkup.conditions, *(one for each in usable for one in each.conditions)])
    return [
        Omission(
            f"{each.passage.source}, which could be used before the attack and change what is Knocked Out",
            partial(_changes_a_knock_out, each, usable, checkup),
            is_bound=True,
        )
        for each in usable
        if each.counters or each.boosts or each.conditions or each.risks
    ]


def _changes_a_knock_out(use: Use, usable: Sequence[Use], checkup: Checkup, play: AttackPlay) -> Bool:
    """With the help of the other Abilities, and of Checkup."""

    def has_a_part(name: str) -> Bool:
        harm = total(each(play, name) for each in (*use.counters, *use.boosts))
        return (harm > 0) | any_of(each.reaches(play, name) for each in use.conditions)

    def falls(name: str) -> Bool:
        placed = total(harm(play, name) for each in usable for harm in each.counters)
        added = total(harm(play, name) for each in usable for harm in each.boosts)
        in_the_end = is_in_play(play, name) & (remaining(play, name) <= placed + added + checkup.damage(play, name))
        # One that falls before the attack leaves the attack for another.
        return in_the_end | (remaining_before(play, name) <= placed)

    harms = (part & falls(name) for name in play.board.pokemon if (part := has_a_part(name)) is not False)
    return any_of(harms) | any_of(bearing.comes_up(each, use.table, play) for each in use.risks)


def _without_limit(play: AttackPlay, name: str) -> Num:
    board = play.board
    spreads = any(each.counters for each in board.actions.values()) or "bench_damage" in board.attack.model_fields_set
    return remaining(play, name) if name in board.places[OPPOSING if spreads else ACTIVE] else 0
