"""Abilities that the attacker could still use. None is played: this only tells where one could Knock Out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from typing import TypeAlias

from cardproof.models.pokemon import facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.cards import bearing
from cardproof.models.pokemon.cards.effects.passage import Passage, Proviso
from cardproof.models.pokemon.cards.table import OPPOSING, OWN, Bears, Change, InPlay, Table, names_in
from cardproof.models.pokemon.checkup import Checkup, Threat
from cardproof.models.pokemon.fields import remaining, remaining_before
from cardproof.models.pokemon.input.attack import ACTIVE, BENCH, Measure
from cardproof.models.pokemon.input.readers import COUNTER
from cardproof.models.pokemon.rules.phrases import is_in_play, with_weakness
from cardproof.plugin import Bool, Num, Omission, any_of, if_, least, total

Harm: TypeAlias = Callable[[AttackPlay, str], Num]
"""The most HP that the Pokémon of that name could lose, beyond what it does in that play."""


@dataclass(eq=False)
class Use:
    """An Ability that is used, and once it has been `tried`, the most that using it could do."""

    passage: Passage
    proviso: Proviso
    is_on_offer: bool
    """It is the attacker's, and waits for nothing that is over or will not come, such as evolving."""
    waits_for: Change | None = None
    """Another Ability would put it on offer by doing this."""
    repeats: bool = False
    steps: list[Callable[["Use"], None]] = field(default_factory=list)

    gives: set[Change] = field(default_factory=set, init=False)
    needs: set[Change] = field(default_factory=set, init=False)
    """What would let it do more."""
    stops_short: bool = field(default=False, init=False)
    """Its own counters may not Knock Out."""
    counters: list[Harm] = field(default_factory=list, init=False)
    boosts: list[Harm] = field(default_factory=list, init=False)
    """What it adds by way of the attack."""
    conditions: list[Threat] = field(default_factory=list, init=False)
    risks: list[Bears] = field(default_factory=list, init=False)
    """Any other way in which it could change who is Knocked Out."""

    @property
    def table(self) -> Table:
        return self.passage.table

    @property
    def may_be_offered(self) -> bool:
        return self.is_on_offer or self.waits_for in self.table.could

    def tried(self) -> "Use":
        """A copy with its steps taken, after all that the Abilities are so far known to be able to do."""
        use = replace(self)
        use.needs = {*filter(None, [self.waits_for]), *(() if self.proviso.holds else self.proviso.hangs_on)}
        for step in self.steps:
            step(use)
        return use

    def could_follow(self, change: Change) -> bool:
        self.needs.add(change)
        return change in self.table.could

    def at(self, place: str) -> list[InPlay]:
        """Those that could be there when it is used."""
        is_open = place in (ACTIVE, BENCH) and self.could_follow(Change.OPPOSING_SWITCH)
        return self.table.at(OPPOSING if is_open else place)

    def put_counters(self, counters: int | None, pokemon: Sequence[InPlay]) -> None:
        """At most that many on each, or with None any number."""

        def placed(play: AttackPlay, name: str) -> Num:
            if name not in names_in(play, pokemon):
                return 0
            room = remaining_before(play, name) - COUNTER * self.stops_short
            return room if counters is None else least(room, counters * COUNTER)

        self.counters.append(placed)
        self.feed(["counters"], pokemon, counters, apiece=True)

    def feed(
        self, counts: Sequence[str], pokemon: Sequence[InPlay], by: int | None = None, apiece: bool = False
    ) -> None:
        """It changes by that much, or with None by any amount, what the attack may count on those Pokémon."""
        table = self.table

        def times_fed(measure: Measure | None) -> int:
            fed = len(set(pokemon) & set(self.at(measure.on or ""))) if measure and measure.count in counts else 0
            return fed if apiece and measure and len(table.at(measure.on)) > 1 else min(fed, 1)

        fed = [each for each in bearing.measures(table) if times_fed(each)]
        rates = [(each.damage, times) for each in table.attack.bonus if (times := times_fed(each.for_each))]
        if not fed:
            return
        targets = self.at(ACTIVE)

        def boost(play: AttackPlay, name: str) -> Num:
            if by is None or self.repeats or len(rates) < len(fed):
                return _without_limit(table, targets, play, name)
            if name not in names_in(play, targets):
                return 0
            more = by * sum(abs(rate) * times for rate, times in rates if isinstance(rate, int))
            # From a base of 0, the effects on the attacker would come in too.
            has_a_base = facts.running_damage(play, play.board.active, "base") > 0
            return if_(has_a_base, with_weakness(play, name, more), remaining(play, name))

        self.boosts.append(boost)

    def open_up(self, where: Bears) -> None:
        """In those plays it might let the attack do anything."""
        targets = self.at(ACTIVE) if where(self.table) else []

        def boost(play: AttackPlay, name: str) -> Num:
            return if_(bearing.comes_up(where, self.table, play), _without_limit(self.table, targets, play, name), 0)

        self.boosts.append(boost)

    def bring_up(self) -> None:
        """The attack could then hit a Pokémon that is now on the opposing Bench."""
        table = self.table
        self.gives.add(Change.OPPOSING_SWITCH)
        if any(each.strikes_back for each in table.at(BENCH)):
            self.risks.append(lambda table: bearing.may_be_damaged(table, table.defender))

        def boost(play: AttackPlay, name: str) -> Num:
            if name not in play.board.places[OPPOSING]:
                return 0
            if table.attack.bench_damage or any(_heeds_who_defends(table, each) for each in bearing.measures(table)):
                return remaining(play, name)
            if any(bearing.may_be_affected(table, each) for each in table.at(OPPOSING)):
                return remaining(play, name)
            if name == play.board.active:
                return 0
            base = facts.running_damage(play, play.board.active, "base")
            raises = [effect.deals for each in table.at(OWN) for effect in each.effects]
            raises += [effect.takes for each in table.at(OPPOSING) for effect in each.effects]
            more = sum(max(each, 0) for each in raises if isinstance(each, int))
            return if_(base > 0, with_weakness(play, name, base + more), 0)

        self.boosts.append(boost)


def usable(table: Table, uses: Sequence[Use]) -> list[Use]:
    """One Ability may open the way for another, so all are tried until nothing new could happen (a fixed point)."""
    while True:
        tried = [each.tried() for each in uses if each.may_be_offered and each.proviso.may_hold(table)]
        changes = {change for each in tried for change in each.gives}
        if changes <= table.could:
            return tried
        table.could |= changes


def unused(usable: Sequence[Use], checkup: Checkup) -> list[Omission]:
    """Using one is a further play, and so casts no doubt on a play that was found."""
    checkup = replace(checkup, conditions=[*checkup.conditions, *(one for each in usable for one in each.conditions)])

    def matters(uses: Sequence[Use], play: AttackPlay) -> Bool:
        return any_of(_changes_a_knock_out(each, usable, checkup, play) for each in uses)

    return [
        Omission(
            f"{use.passage.source}, which could be used before the attack and change what is Knocked Out",
            partial(matters, acting),
            is_bound=True,
        )
        for use in usable
        if (
            acting := [
                each for each in _led_to(use, usable) if each.counters or each.boosts or each.conditions or each.risks
            ]
        )
    ]


def _led_to(use: Use, usable: Sequence[Use]) -> list[Use]:
    """It, and those that it helps, directly or through others."""
    reached = [use]
    for helper in reached:
        reached += [each for each in usable if each not in reached and each.needs & helper.gives]
    return reached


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


def _without_limit(table: Table, targets: Sequence[InPlay], play: AttackPlay, name: str) -> Num:
    board = play.board
    spreads = any(each.counters for each in board.actions.values()) or "bench_damage" in board.attack.model_fields_set
    reached = table.everyone if table.skips_a_clause else table.at(OPPOSING) if spreads else targets
    return remaining(play, name) if name in names_in(play, reached) else 0


def _heeds_who_defends(table: Table, measure: Measure) -> bool:
    is_bench_size = measure.count == "pokemon" and not measure.of and measure not in table.consulted
    return table.defender in table.at(measure.on) or (measure.on == BENCH and not is_bench_size)
