"""What the phrases of a text come to at one moment: who, which cards, how much, and whether."""

from __future__ import annotations

import operator
from collections.abc import Callable, Iterator
from copy import copy
from typing import TYPE_CHECKING, Self

from cardproof.models.pokemon import facts, turn_facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.cards.files.spelling import as_typed
from cardproof.models.pokemon.facts import ONLY
from cardproof.models.pokemon.input.readers import COUNTER, read_resistance, read_weakness
from cardproof.models.pokemon.language import things as it
from cardproof.models.pokemon.language.effects import Quantity, Static
from cardproof.models.pokemon.language.things import Amount, Condition, Pronoun, Spot, Tally, Who
from cardproof.models.pokemon.left_out import left_out
from cardproof.models.pokemon.table.foresight import Foresight, sides_of
from cardproof.models.pokemon.table.pieces import Heap, Piece, Place, Source, is_so_called
from cardproof.models.pokemon.table.scenes import Action, Happening
from cardproof.models.pokemon.words import ANY_TYPE, ATTACKER, CONDITIONS, ENERGY, PRIZES, SUPPORTER, TYPES
from cardproof.plugin import Bool, Num, all_of, any_of, count, if_, least, most, not_, quotient, times, total
from cardproof.plugin.writing import Text

if TYPE_CHECKING:
    from cardproof.models.pokemon.rules.now import Now

_COMPARISONS: dict[str, Callable[[Num, Num], Bool]] = {
    "<": operator.lt,
    "<=": operator.le,
    "==": operator.eq,
    ">=": operator.ge,
    ">": operator.gt,
}
_STAGES = frozenset({"Basic", "Evolution", "Stage 1", "Stage 2", "VMAX", "VSTAR", "break"})


class Reader:
    """Reads one source's text. `action` is the instruction that the phrases belong to, if they belong to one."""

    def __init__(self, now: Now, source: Source, action: Action | None = None) -> None:
        self.now, self.source, self.action = now, source, action
        self._play, self._table = now.play, now.table
        self._tested: str | None = None

    def testing(self, pokemon: str | None) -> Self:
        """With this for "it"."""
        reader = copy(self)
        reader._tested = pokemon
        return reader

    def applies(self, static: Static, pokemon: str | None) -> Bool:
        is_named = pokemon is None or self.includes(static.who, pokemon)
        return is_named is not False and is_named & self.testing(pokemon).holds(static.condition)

    def members(self, who: Who) -> Iterator[tuple[str, Bool]]:
        for each in Foresight(self._table, self.source).candidates(who, self._tested):
            if (is_one := self.includes(who, each)) is not False:
                yield each, is_one

    def includes(self, who: Who, pokemon: str) -> Bool:
        """One that is `Chosen` is any that could be."""
        now = self.now
        match who:
            case Pronoun.ITSELF:
                return pokemon == self.source.holder and now.is_present(pokemon)
            case Pronoun.IT:
                return pokemon == self._tested
            case Pronoun.ATTACKING:
                return bool(now.offer and pokemon == now.offer.attacker) and now.is_present(pokemon)
            case Pronoun.THAT:
                return self._is_that(pokemon)
            case it.Chosen():
                return self.includes(who.among, pokemon)
            case it.Only():
                is_there = self.includes(who.who, pokemon)
            case it.Group():
                is_there = now.board.side_of(pokemon) in sides_of(who.whose, self.source) and self.is_at(
                    who.spot, pokemon
                )
        return is_there if is_there is False or who.where is True else is_there & self.testing(pokemon).holds(who.where)

    def holds(self, condition: Condition) -> Bool:
        match condition:
            case bool():
                return condition
            case it.Compare():
                return _COMPARISONS[condition.op](self.amount(condition.left), self.amount(condition.right))
            case it.Is():
                return any_of(
                    is_one & self._fits(each, condition.fitting) for each, is_one in self.members(condition.who)
                )
            case it.Among():
                return any_of(
                    is_one & self.includes(condition.those, each) for each, is_one in self.members(condition.who)
                )
            case it.Has():
                return any_of(is_one & self._has(each, condition) for each, is_one in self.members(condition.who))
            case it.ShareAType():
                return any_of(self._has_type(condition.who, it) & self._has_type(condition.others, it) for it in TYPES)
            case it.Not():
                return not_(self.holds(condition.condition))
            case it.AllOf():
                return all_of(map(self.holds, condition.conditions))
            case it.AnyOf():
                return any_of(map(self.holds, condition.conditions))
            case it.Did():
                return self._did()
            case it.Lately():
                return self._lately(condition)
            case it.Played():
                return self._played(condition)
            case it.FirstTurn():
                return False
        return self._assumed(getattr(condition, "words", "a condition")) > 0

    def amount(self, amount: Amount) -> Num:
        match amount:
            case int():
                return amount
            case it.Stated():
                return amount.given(self._play, *amount.index)
            case it.Arithmetic():
                return self._worked_out(amount)
            case it.Measure("types"):
                return count(self._has_type(amount.who, each) for each in TYPES)
            case it.Measure():
                return total(if_(is_one, self._measure(amount, each), 0) for each, is_one in self.members(amount.who))
            case it.Number():
                return self._number(amount)
            case it.Prizes():
                left = [self.now.prizes_left(side) for side in sides_of(amount.whose, self.source)]
                return total(left if amount.what == "left" else (PRIZES - each for each in left))
            case Tally():
                return self._tally(amount)
        return self._assumed(getattr(amount, "words", "a number"))

    def quantity(self, quantity: Quantity) -> Num | None:
        """None for all."""
        return None if isinstance(quantity, str) else most(0, self.amount(quantity))

    def worth(self, place: Place, piece: Piece, fitting: it.Descriptions, *, in_units: bool = False) -> Num:
        """What one such card there counts for: 1 if it fits, or else the units of Energy that do."""
        if isinstance(place, Heap) or not piece.units:
            return int(piece.fits(fitting))
        wanted = [set(each.traits).intersection(TYPES) for each in fitting if piece.is_such(each, leaving_aside=TYPES)]
        if not wanted or (set() in wanted and not in_units):
            return int(bool(wanted))
        cases = self.now.provisions(place, piece)
        numbers = [
            sum(any(ANY_TYPE in unit or each <= {*unit} for each in wanted) for unit in units) for _, units in cases
        ]
        numbers = numbers if in_units else [min(each, 1) for each in numbers]
        return (
            numbers[0]
            if len(set(numbers)) == 1
            else total(if_(it, n, 0) for (it, _), n in zip(cases, numbers, strict=True))
        )

    def note_energy_of(self, pokemon: str, fitting: it.Descriptions) -> None:
        """Where the question says nothing of it, it is taken as none."""
        is_vague = self._table.pokemon[pokemon].is_vague
        if any(ENERGY in trait for each in fitting for trait in each.traits) and (
            is_vague or not self._table.says_energy_of(pokemon)
        ):
            self._lacks(pokemon, "attached" if is_vague else ENERGY)

    def is_at(self, spot: Spot, pokemon: str) -> Bool:
        is_there = spot is Spot.ANYWHERE or self.now.is_active(pokemon) == (spot is Spot.ACTIVE)
        return is_there is not False and is_there & self.now.is_present(pokemon)

    def _is_that(self, pokemon: str) -> Bool:
        from cardproof.models.pokemon.rules.doing import went_to

        that = self.action and self.action.that
        is_that = went_to(self._play, that, pokemon) if isinstance(that, Action) else pokemon == (that or self._tested)
        return is_that is not False and is_that & self.now.is_present(pokemon)

    def _fits(self, pokemon: str, fitting: it.Descriptions) -> Bool:
        own = self._table.pokemon[pokemon]
        return any_of(
            all_of(self._has_trait(pokemon, it) == (it in each.traits) for it in (*each.traits, *each.lacks))
            for each in fitting
            if is_so_called(own.species, own.card, each)
        )

    def _has_trait(self, pokemon: str, trait: str) -> Bool:
        """Every Pokémon has a type and a stage, so one that is typed in with none has left it out."""
        own = self._table.pokemon[pokemon]
        if not (own.card and own.card.types):
            stated = (*own.keys.types, *own.keys.tags, *own.keys.maybe)
            for key, sort in (("tags", _STAGES), ("types", frozenset(TYPES))):
                if trait in sort and sort.isdisjoint(stated):
                    self._lacks(pokemon, key)
        return self.now.has(pokemon, trait)

    def _has_type(self, who: Who, kind: str) -> Bool:
        return any_of(is_one & self._has_trait(each, kind) for each, is_one in self.members(who))

    def _has(self, pokemon: str, condition: it.Has) -> bool:
        read = read_weakness if condition.what == "weakness" else read_resistance
        return any(
            read(each).type == condition.type for each in getattr(self._play.board.pokemon[pokemon], condition.what)
        )

    def _measure(self, measure: it.Measure, pokemon: str) -> Num:
        now = self.now
        match measure.what:
            case "counters":
                return quotient(now.damage(pokemon), COUNTER)
            case "hp":
                return now.hp(pokemon)
            case "remaining hp":
                return now.remaining(pokemon)
            case "conditions":
                return count(now.has(pokemon, each) for each in CONDITIONS)
            case "retreat cost":
                is_asked = self.source.card or self.source.cause  # to retreat, none that is given is none to pay
                if is_asked and "retreat" not in self._table.pokemon[pokemon].keys.model_fields_set:
                    self._lacks(pokemon, "retreat")
                return now.retreat_cost(pokemon)
        return 1

    def _number(self, number: it.Number) -> Num:
        cards, now, sight = number.of, self.now, Foresight(self._table, self.source)
        zone = cards.zone
        places = self.members(zone.who) if isinstance(zone, it.On) else ((each, True) for each in sight.places(zone))
        parts = []
        for place, is_one in places:
            if isinstance(place, str):
                self.note_energy_of(place, cards.fitting)
            elif not self._table.is_given(place):
                now.leave_out(place.asked_for_by(self.source))
            pieces = (each for each in self._table.reach[place] if sight.may_fit(place, each, cards))
            worths = (
                times(self.worth(place, it, cards.fitting, in_units=number.in_units), now.copies(place, it))
                for it in pieces
            )
            parts.append(if_(is_one, total(worths), 0))
        return total(parts)

    def _worked_out(self, amount: it.Arithmetic) -> Num:
        left, right = self.amount(amount.left), self.amount(amount.right)
        match amount.op:
            case "*":
                return times(left, right)
            case "/":
                assert isinstance(right, int)
                return quotient(left, right)
            case "at most":
                return least(left, right)
        return left + right if amount.op == "+" else left - right

    def _tally(self, tally: Tally) -> Num:
        from cardproof.models.pokemon.rules import coins, doing

        play, action, scene = self._play, self.action, self.now.scene
        match tally:
            case Tally.HEADS | Tally.TAILS:
                purpose = action.flip.name if action and action.flip else facts.FLIPS
                return coins.heads(play, purpose) if tally is Tally.HEADS else coins.tails(play, purpose)
            case Tally.DONE:
                return doing.done_by(play, action.last) if action and isinstance(action.last, Action) else 0
            case Tally.OPTIONS:
                return count(is_done(play, each.name) for each in scene.before(self.now.moment) if each.optional)
        if not scene.offer:
            return 0
        that = action and action.that
        return (
            facts.running_damage(play, that, "final") if isinstance(that, str) else doing.damage_to_the_defender(play)
        )

    def _did(self) -> Bool:
        from cardproof.models.pokemon.rules.doing import was_done_in_full

        last = self.action.last if self.action else False
        return was_done_in_full(self._play, last) if isinstance(last, Action) else last

    def _lately(self, lately: it.Lately) -> Bool:
        if not self._table.is_a_turn:
            return self._assumed(left_out("lately", event=lately.event)) > 0

        def has_happened(pokemon: str) -> Bool:
            own = self._table.pokemon[pokemon]
            if lately.event == "benched":
                return own.is_new and not own.evolves
            if lately.event == "evolved":
                return bool(own.evolves) and self._fits(str(own.evolves and own.evolves.key), lately.fitting)
            return any_of(turn_facts.tally(self._play, Happening(lately.event, each.key)) > 0 for each in own.lineage())

        return bool(self._given()) or any_of(so & has_happened(each) for each, so in self.members(lately.who))

    def _played(self, played: it.Played) -> Bool:
        table = self._table
        may_have_been = not table.is_a_turn or SUPPORTER in table.battle.attacker.used
        if table.is_a_turn and may_have_been and it.Description((SUPPORTER,)) in played.fitting:
            return True
        pieces = (
            each for each in table.reach[Heap(ATTACKER, it.Pile.HAND)] if table.is_a_turn and each.fits(played.fitting)
        )
        was_played = any_of(turn_facts.tally(self._play, each) > 0 for each in pieces)
        return was_played | (may_have_been and self._assumed(left_out("played_earlier")) > 0)

    def _assumed(self, words: Text) -> int:
        """It is false, or 0, unless the question says."""
        if (value := self._given()) is None:
            self.now.leave_out(left_out("not_assumed", words=words, source=self.source.said))
        return int(value or 0)

    def _given(self) -> int | None:
        """Under `assume`: for the Pokémon by its name, or else for the card."""
        source, holder = self.source, self.source.holder
        names = [as_typed(each) for each in (holder and self._table.pokemon[holder].name, source.card) if each]
        assumed = {as_typed(name): value for name, value in (self._table.battle.assume or {}).items()}
        return next((assumed[each] for each in names if each in assumed), None)

    def _lacks(self, pokemon: str, key: str) -> None:
        if self._table.has_text:
            name = self._table.pokemon[pokemon].name
            self.now.leave_out(left_out("key_not_given", key=key, name=name, source=self.source.said))


def is_done(play: AttackPlay, action: str) -> Bool:
    return facts.is_due(play, action) & (
        not play.board.actions[action].optional or facts.takes_option(play, action)[ONLY]
    )
