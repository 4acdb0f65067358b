"""The table at one moment of a scene, with all the texts that are at work on it."""

from __future__ import annotations

from collections.abc import Hashable, Iterator
from typing import Any, NamedTuple

from cardproof.models.pokemon import facts, givens, turn_facts
from cardproof.models.pokemon.board import AttackPlay
from cardproof.models.pokemon.facts import GONE, START
from cardproof.models.pokemon.language import effects as do
from cardproof.models.pokemon.language.effects import Static
from cardproof.models.pokemon.left_out import left_out
from cardproof.models.pokemon.rules import reading
from cardproof.models.pokemon.table.pieces import STADIUM_SPOT, Piece, Place, Source, Units
from cardproof.models.pokemon.table.scenes import Action, Offer
from cardproof.models.pokemon.turn_facts import OPENING
from cardproof.models.pokemon.words import ABILITY, COLORLESS, CONDITIONS, HAS_AN_ABILITY, IMPLYING, TYPES, V
from cardproof.plugin import Bool, Num, all_of, any_of, count, if_, most, not_, total
from cardproof.plugin.declaring import members_listed
from cardproof.plugin.keywords import lacks_its_number, number_in
from cardproof.plugin.writing import Message


class AtWork(NamedTuple):
    """A text's change to one Pokémon, and whether it applies."""

    applies: Bool
    change: Any
    reader: reading.Reader
    static: Static


class Now:
    """`offer` is the attack whose own text is at work: by default, the scene's."""

    def __init__(self, play: AttackPlay, moment: str = START, offer: Offer | None = None) -> None:
        board = play.board
        self.play, self.moment, self.board = play, moment, board
        self.table, self.scene = board.table, board.scene
        self.offer = offer or board.scene.offer
        self._asking: set[Hashable] = set()

    def reader(self, source: Source, action: Action | None = None) -> reading.Reader:
        return reading.Reader(self, source, action)

    def leave_out(self, what: Message) -> None:
        """With the rules switched off, as in the search for reasons, text is read that no play comes to."""
        if not self.play.mode.is_enabled:
            self.table.gaps[what].add(self.scene.step)

    def is_present(self, pokemon: str) -> Bool:
        return facts.is_present(self.play, pokemon, self.moment)

    def is_active(self, pokemon: str) -> Bool:
        if self.table.is_still:
            return self.table.pokemon[pokemon].seat == 1
        return turn_facts.is_active(self.play, pokemon, self.moment)

    def damage(self, pokemon: str) -> Num:
        return facts.damage_on(self.play, pokemon, self.moment)

    def hp(self, pokemon: str) -> Num:
        return facts.full_hp(self.play, pokemon, self.moment)

    def remaining(self, pokemon: str) -> Num:
        """Below 0 where the damage is more than enough."""
        return self.hp(pokemon) - self.damage(pokemon)

    def prizes_left(self, side: str) -> Num:
        taken = facts.prizes_taken(self.play, side) if self.moment == GONE else 0
        return givens.prizes_left(self.play, side) - taken

    def copies(self, place: Place, piece: Piece) -> Num:
        if isinstance(place, str) and not piece.is_stack:
            return count([facts.is_attached(self.play, place, self.table.pokemon[place].labels[piece], self.moment)])
        if (place, piece) not in self.scene.moved:
            return copies_as_the_scene_begins(self.play, place, piece)
        return turn_facts.copies(self.play, place, piece, self.moment)

    def severity(self, pokemon: str, condition: str) -> Num:
        keys = self.table.pokemon[pokemon].keys
        if condition not in self.board.stage.conditions and condition not in (*keys.conditions, *keys.maybe):
            return count([givens.trait(self.play, pokemon, condition)])
        severity = turn_facts.severity(self.play, pokemon, condition, self.moment)
        return (
            severity
            if isinstance(severity, int) and not severity
            else if_(self.is_immune(pokemon, condition), 0, severity)
        )

    def has(self, pokemon: str, trait: str) -> Bool:
        if trait in CONDITIONS and self.table.has_text:
            return self.severity(pokemon, trait) > 0
        if lacks_its_number(trait):
            return self.total_of(pokemon, trait) > 0
        implying = IMPLYING.get(trait, ()) if trait == V or self.table.has_text else ()  # typed tags are all given
        has = any_of(givens.trait(self.play, pokemon, each) for each in (trait, *implying))
        for each in self.at_work(do.IsOfTypes, pokemon) if trait in TYPES else ():
            has = if_(each.applies, trait in each.change.types or (each.change.also and has), has)
        if trait == HAS_AN_ABILITY and has is not False and (card := self.table.pokemon[pokemon].card):
            return has & any_of(not_(self.is_silenced(pokemon, each.name)) for each in card.abilities)
        return has

    def total_of(self, pokemon: str, tag: str) -> Num:
        """The sum of its numbers for a tag that a revision coins."""
        held = members_listed(self.board.givens, givens.trait)[pokemon,]
        numbers = ((each, number) for each in held if (number := number_in(each, tag)))
        return total(if_(givens.trait(self.play, pokemon, each), number, 0) for each, number in numbers)

    def cannot(self, pokemon: str, what: str) -> Bool:
        return any_of(each.applies for each in self.at_work(do.Cannot, pokemon) if each.change.what == what)

    def is_immune(self, pokemon: str, condition: str) -> Bool:
        return any_of(each.applies for each in self.at_work(do.Immune, pokemon) if condition in each.change.conditions)

    def retreat_cost(self, pokemon: str) -> Num:
        changes = list(self.at_work(do.Retreats, pokemon))
        added = (
            if_(it.applies, it.reader.amount(it.change.amount), 0) for it in changes if it.change.amount is not None
        )
        is_free = any_of(each.applies for each in changes if each.change.amount is None)
        printed = givens.retreat(self.play, pokemon)
        return if_(is_free, 0, most(0, printed + total(added))) if changes else printed

    def provisions(self, pokemon: str, piece: Piece) -> list[tuple[Bool, Units]]:
        """What an attached Energy provides. Just one of these holds."""
        if not piece.passages:
            return [(True, piece.units)]
        cases: list[tuple[Bool, Units]] = [(True, piece.units)]
        for source, static in self.table.statics.get(do.Provides, ()):
            if isinstance(static.change, do.Provides) and source.piece is piece and source.holder == pokemon:
                cases.append((self.reader(source).applies(static, pokemon), static.change.units))
        cases.append((self._is_jammed(pokemon, piece), [(COLORLESS,)]))
        return [
            (holds & not_(any_of(it for it, _ in cases[place:])), units)
            for place, (holds, units) in enumerate(cases, 1)
        ]

    def tally(self, what: Hashable) -> Num:
        """How often it has happened in this turn."""
        earlier = (each for each in self.scene.before(self.moment) if what in each.counts_for)
        in_this_scene = count(reading.is_done(self.play, each.name) for each in earlier)
        return in_this_scene + (turn_facts.tally(self.play, what) if self.board.turn else 0)

    def at_work(self, kind: type[do.Change], pokemon: str | None) -> Iterator[AtWork]:
        """The texts that make such a change to this Pokémon or, with None, to a player."""
        own = [(self.offer.source, each) for each in self.offer.text.statics] if self.offer else ()
        earlier: dict[str, Bool] = {}
        for source, static in (*self.table.statics.get(kind, ()), *own):
            if not isinstance(static.change, kind) or (applies := self.applies(source, static, pokemon)) is False:
                continue
            if not static.stacks:
                one_counts = earlier.get(name := source.part or source.card, False)
                applies, earlier[name] = applies & not_(one_counts), applies | one_counts
            yield AtWork(applies, static.change, self.reader(source).testing(pokemon), static)

    def applies(self, source: Source, static: Static, pokemon: str | None) -> Bool:
        """Text that hangs on itself, as two Abilities that silence each other do, goes by which came first."""
        if (key := (source, static, pokemon)) in self._asking:
            self.leave_out(left_out("order_of_arrival", source=source.said))
            return False
        self._asking.add(key)
        try:
            if (holds := self.reader(source).applies(static, pokemon)) is False:
                return False
            is_foreign = pokemon not in (None, source.holder) and not isinstance(
                static.change, do.Prevents | do.GivesUp
            )
            is_shielded = bool(pokemon and is_foreign) and self.is_shielded(str(pokemon), source, "effects")
            return holds & self.is_working(source) & not_(is_shielded)
        finally:
            self._asking.remove(key)

    def is_working(self, source: Source) -> Bool:
        holder, piece = source.holder, source.piece
        if source.lasting:
            return self.tally(source.lasting_key) > 0
        if source.cause == "attack":
            return True
        if holder is None:
            return piece is None or self.copies(STADIUM_SPOT, piece) > 0
        if (is_there := self.is_present(holder)) is False:
            return False
        if piece:
            is_attached = facts.is_attached(self.play, holder, self.table.pokemon[holder].labels[piece], self.moment)
            return is_there & is_attached & not_(self._is_jammed(holder, piece))
        return is_there & not_(source.is_ability and self.is_silenced(holder, source.part, source))

    def is_silenced(self, pokemon: str, ability: str, own: Source | None = None) -> Bool:
        silencing = self.table.statics.get(do.NoAbilities, ())
        return any_of(
            self.applies(source, static, pokemon)
            for source, static in silencing
            if source is not own and getattr(static.change, "except_for", "") != ability
        )

    def is_disabled(self, pokemon: str, piece: Piece) -> Bool:
        """Of a typed effect."""
        return (
            self.is_silenced(pokemon, piece.name) if piece.effect.kind == ABILITY else self._is_jammed(pokemon, piece)
        )

    def is_shielded(self, pokemon: str, source: Source, *what: str) -> Bool:
        """From what that text would do to it."""
        shields = (
            (shield, static, static.change)
            for shield, static in self.table.statics.get(do.Prevents, ())
            if isinstance(static.change, do.Prevents) and source.cause in static.change.of
        )
        is_opposing = source.side != self.board.side_of(pokemon) or source.cause == "stadium"
        return any_of(
            all_of(
                [self.reader(shield).testing(source.holder).holds(change.from_), self.applies(shield, static, pokemon)]
            )
            for shield, static, change in shields
            if not set(what).isdisjoint(change.what) and (is_opposing or not change.only_opposing)
        )

    def _is_jammed(self, pokemon: str, piece: Piece) -> Bool:
        jamming = self.table.statics.get(do.NoEffect, ())
        return any_of(
            self.applies(source, static, pokemon)
            for source, static in jamming
            if isinstance(static.change, do.NoEffect) and piece.fits(static.change.cards)
        )


def copies_as_the_scene_begins(play: AttackPlay, place: Place, piece: Piece) -> Num:
    return turn_facts.copies_now(play, place, piece) if play.board.turn else play.board.table.at_first[place, piece]


def at_the_opening(play: AttackPlay) -> AttackPlay:
    """The play before anything is done."""
    return play.course.at(play.course.flow.entering(OPENING)) if play.course else play
