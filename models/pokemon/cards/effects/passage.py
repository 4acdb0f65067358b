"""The one effect that an Ability, a rule box or an attached card becomes, while its sentences are read."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from cardproof.models.pokemon.cards import bearing
from cardproof.models.pokemon.cards.files.records import Card
from cardproof.models.pokemon.cards.table import OPPOSING, OWN, Bears, Change, InPlay, Table
from cardproof.models.pokemon.cards.text.sources import Source
from cardproof.models.pokemon.cards.text.templates import Unread
from cardproof.models.pokemon.input.attack import ACTIVE, SELF
from cardproof.models.pokemon.input.scenario import Effect
from cardproof.plugin import Matters

_NARROWED = {"deals", "takes", "prevents"}
_NARROWING = {"covers", "from"}


@dataclass
class Proviso:
    """What is known of the conditions on a sentence."""

    holds: bool = True
    """As far as they are settled."""
    unsettled: Unread | None = None
    changes: list[Callable[[Table], bool]] = field(default_factory=list)
    """Each tells whether one of them could be otherwise by the time that the sentence acts."""
    hangs_on: set[Change] = field(default_factory=set)
    """The same, for what an Ability could do before the attack."""
    trigger: Bears = bearing.always
    """Where the event happens that the sentence waits for."""

    @property
    def is_met(self) -> bool:
        return self.holds and not self.unsettled

    def may_change(self, table: Table) -> bool:
        return bool(self.hangs_on & table.could) or any(each(table) for each in self.changes)

    def may_hold(self, table: Table) -> bool:
        return self.holds or self.may_change(table)

    def bearing_of(self, stake: Bears, is_modelled: bool, table: Table) -> bool | Matters:
        is_left_out = self.holds and not (is_modelled and self.is_met)
        return (is_left_out or self.may_change(table)) and stake(table)


@dataclass
class Passage:
    table: Table
    holder: InPlay
    card: Card
    source: Source
    keys: dict[str, Any]
    without_weakness: list[InPlay] = field(default_factory=list)

    proviso: Proviso = field(default_factory=Proviso)
    doubts: list[Bears] = field(default_factory=list)
    """These two are of the sentence that is being read."""

    @property
    def side(self) -> list[InPlay]:
        return self.table.at(OWN if self.holder.is_attacking_side else OPPOSING)

    @property
    def other_side(self) -> list[InPlay]:
        return self.table.at(OPPOSING if self.holder.is_attacking_side else OWN)

    def only_if(self, test: Callable[[], bool]) -> None:
        """A condition that cannot be settled is taken as false."""
        if not self.proviso.holds:
            return
        try:
            holds = test()
        except Unread as why:
            self.table.take_gaps()
            self.proviso.unsettled = why
            return
        if gaps := self.table.take_gaps():
            self.proviso.unsettled = Unread(f"the {gaps[0].key!r} of {gaps[0].pokemon} would settle it")
        else:
            self.proviso.holds = holds

    def add(self, **keys: Any) -> None:
        keys = {key: value for key, value in keys.items() if value != ()}
        self._model(lambda table: bearing.is_at_work(table, self.holder, Effect.read({"name": "effect", **keys})))
        if not self.proviso.is_met:
            return
        # `covers` and `from` would narrow both parts of an effect that has two.
        clash = _NARROWED & keys.keys() and _NARROWED & self.keys.keys() and _NARROWING & {*keys, *self.keys}
        if clash or keys.keys() & self.keys.keys():
            raise Unread
        self.keys |= keys

    def provide(self, units: list[str], instead: bool = False) -> None:
        if instead and self.proviso.is_met:
            self.keys.pop("provides", None)
        self.add(provides=units)

    def provide_one_of_several(self, units: int) -> None:
        self.provide(["colorless"] * units)
        self.holder.energy_is_vague |= self.proviso.is_met
        self.unless(lambda table: any(each.of for each in bearing.measures(table) if each.count == "energy"))
        self.unless_attacking(bearing.lower_cost)

    def remove_weakness(self, pokemon: list[InPlay]) -> None:
        weak = [each for each in pokemon if each.is_active and each.pokemon.weakness]
        self._model(lambda table: bearing.damages(table, weak))
        if self.proviso.is_met:
            self.without_weakness = [*self.without_weakness, *pokemon]
        if self.holder.place == ACTIVE and self.card.can_be_attached:
            self.unless(lambda table: any(each.discard for each in table.attack.before))

    def unless(self, bears: Bears) -> None:
        """The clause is not modelled, and is unread where it bears."""
        self.doubts.append(partial(self.proviso.bearing_of, bears, False))

    def unless_attacking(self, bears: Bears = bearing.always) -> None:
        if self.holder.place == SELF:
            self.unless(bears)

    def unless_defending(self, bears: Bears = bearing.always) -> None:
        if not self.holder.is_attacking_side:
            self.unless(bears)

    def unless_damaged(self, pokemon: list[InPlay]) -> None:
        self.unless(lambda table: bearing.damages(table, pokemon))

    def _model(self, bears: Bears) -> None:
        """The clause is modelled, and is unread only where it bears and its conditions are in doubt."""
        self.doubts.append(partial(self.proviso.bearing_of, bears, True))
