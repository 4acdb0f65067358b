"""Which card lies on which, and who may save whom: a validated scenario, laid out for the rules."""

from collections.abc import Iterator, Sequence
from typing import Any, TypeAlias

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.facts import saver
from cardproof.models.duelmasters.races import matches
from cardproof.models.duelmasters.scenario import Card, Duel, Removal, Traits
from cardproof.models.duelmasters.words import BATTLE, OPPONENT, SELF, YOU
from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.input.names import find_name, folded
from cardproof.models.kit.input.values import ANY
from cardproof.solver.rules.facts import Decision, Given, GivenKey
from cardproof.solver.rules.play import Play
from cardproof.solver.terms.core import Plain
from cardproof.solver.terms.sorts import FLAG, Sort

# Reconstruction recurses down a pile.
MOST_IN_A_PILE = 20
MOST_RACES = 100

_KEYS_WITHOUT_TEXT = {"name", "owner", "zone", "type", "under", "face_down"}

YOU_SECOND = "you, second"
"""A seat is a side's place in the order of deciding. An unknown turn gives you one on either side of the opponent's."""
_SEATS = {YOU: (YOU, OPPONENT), OPPONENT: (OPPONENT, YOU), ANY: (YOU, OPPONENT, YOU_SECOND)}


def side_at(seat: str) -> str:
    return YOU if seat == YOU_SECOND else seat


class Zones:
    def __init__(self, duel: Duel) -> None:
        if not duel.cards:
            raise QuestionError("give at least one card", ("cards",))
        self.cards = _named(duel.cards)
        self.above = self._piles()
        """All the cards on top of each card, the nearest first."""
        self.givens: dict[GivenKey, Plain | Sort] = {}
        self._spellings: dict[str, str] = {}
        self._state_label(givens.turn, (), duel.turn)
        for place, (name, card) in enumerate(self.cards.items()):
            with at("cards", place):
                self._state_card(name, card)
        with at("event"):
            self._state_removal(duel.event, True)
            with at("maybe"):
                self._state_removal(duel.event.maybe, FLAG)

        self.races = sorted({index[1] for given, index in self.givens if given in (givens.printed, givens.adds_race)})
        """Every race that a card could have."""
        self.saver_races = self._races_by_card(givens.has_saver)
        self.watched_races = self._races_by_card(givens.watches)
        self.race_sources: dict[str, list[tuple[str, str]]] = {race: [] for race in self.races}
        """For each race, the cards that could add it, each with a zone that it reaches."""
        for given, index in self.givens:
            if given is givens.adds_race:
                self.race_sources[index[1]].append((index[0], index[2]))

        self.seats = _SEATS[duel.turn]
        self.decisions = list(self._decisions())
        self.seats_deciding: dict[str, list[str]] = {name: [] for name in self.cards}
        """Where the decision on a Saver for each card may be taken. Several, if its owner or the turn is unknown."""
        for decision in self.decisions:
            self.seats_deciding[decision.index[0]].append(decision.index[1])

    def found_by(self, named: str) -> list[str]:
        """The races that an effect finds when it names this one."""
        return [race for race in self.races if matches(named, race)]

    def races_in_abilities(self) -> list[str]:
        by_card = (*self.saver_races.values(), *self.watched_races.values())
        return list(dict.fromkeys(race for races in by_card for race in races))

    def rescuers(self, card: str) -> tuple[str, ...]:
        """The other cards that have Saver, or may have."""
        return tuple(name for name, races in self.saver_races.items() if races and name != card)

    def only_named(self) -> list[str]:
        return [name for name, card in self.cards.items() if card.name and card.stated().keys() <= _KEYS_WITHOUT_TEXT]

    def _piles(self) -> dict[str, tuple[str, ...]]:
        cover: dict[str, str] = {}
        for place, (name, card) in enumerate(self.cards.items()):
            if card.under is not None:
                with at("cards", place, "under"):
                    cover[name] = self._cover(name, card.under, cover)
        above = {}
        for place, name in enumerate(self.cards):
            pile = [name]
            while (top := cover.get(pile[-1])) is not None:
                if top in pile:
                    circle = " under ".join((*pile, top))
                    problem = f"this pile runs in a circle ({circle}); remove 'under' from its top card"
                    raise QuestionError(problem, ("cards", place, "under"))
                pile.append(top)
            if len(pile) > MOST_IN_A_PILE:
                problem = f"a pile may have {MOST_IN_A_PILE} cards, and {name} is under {len(pile) - 1}; shorten it"
                raise QuestionError(problem, ("cards", place, "under"))
            above[name] = tuple(pile[1:])
        return above

    def _cover(self, name: str, text: str, cover: dict[str, str]) -> str:
        top = find_name(text, self.cards, "card")
        if rival := next((other for other, its_top in cover.items() if its_top == top), None):
            raise QuestionError(f"{rival} is already directly under {top}; write 'under: {rival}' to lengthen the pile")
        self._check_in_battle(name, "piles exist only in the battle zone")
        self._check_in_battle(top, "piles exist only in the battle zone")
        return top

    def _check_in_battle(self, name: str, why: str) -> None:
        if (zone := self.cards[name].zone) not in (BATTLE, ANY):
            raise QuestionError(f"{why}, and {name} has 'zone: {zone}'; change one or the other")

    def _state_label(self, given: Given[Any, *tuple[Any, ...]], index: tuple[str, ...], label: str) -> None:
        self.givens[given, index] = given.sort if label == ANY and given.sort else label

    def _state_card(self, name: str, card: Card) -> None:
        it = (name,)
        self._state_label(givens.owner, it, card.owner)
        self._state_label(givens.starting_zone, it, card.zone)
        self._state_label(givens.card_type, it, card.type)
        self.givens[givens.buried, it] = bool(self.above[name])
        self.givens[givens.face_down, it] = card.face_down
        self.givens[givens.loses_on_leave, it] = card.loses_on_leave
        self._state_traits(name, card, True)
        with at("maybe"):
            self._state_traits(name, card.maybe, FLAG)

    def _state_traits(self, name: str, traits: Traits, value: bool | Sort) -> None:
        with at("races"):
            for race in traits.races:
                self._state_once((givens.printed, (name, self._spelt(race))), value)
        with at("saver"):
            for race in traits.saver:
                self._state_once((givens.has_saver, (name, self._spelt(race))), value)
        with at("on_destroyed"):
            for race in traits.on_destroyed:
                if race == SELF:
                    self._state_once((givens.watches_itself, (name,)), value, SELF)
                else:
                    self._state_once((givens.watches, (name, self._spelt(race))), value)
        if added := traits.adds_race:
            with at("adds_race"):
                for zone in added.zones:
                    self._state_once((givens.adds_race, (name, self._spelt(added.race), zone)), value)

    def _state_removal(self, removal: Removal, value: bool | Sort) -> None:
        for given, texts in ((givens.destroy, removal.destroy), (givens.to_graveyard, removal.to_graveyard)):
            for place, text in enumerate(texts):
                with at(given.name, place):
                    name = find_name(text, self.cards, "card")
                    self._check_in_battle(name, "an event takes cards only from the battle zone")
                    if any(self.givens.get((way, (name,))) is True for way in (givens.destroy, givens.to_graveyard)):
                        raise QuestionError(f"the event names {name!r} twice; keep one")
                    self._state_once((given, (name,)), value)

    def _state_once(self, key: GivenKey, value: bool | Sort, written: str | None = None) -> None:
        if key in self.givens:
            raise QuestionError(f"{written or key[1][-1]!r} is given twice; keep one")
        self.givens[key] = value

    def _spelt(self, race: str) -> str:
        """A race goes by its first spelling, so that Dragon and dragon are one."""
        spelling = self._spellings.setdefault(folded(race), race)
        if len(self._spellings) > MOST_RACES:
            raise QuestionError(f"a scenario may name {MOST_RACES} races; leave out those that no ability looks for")
        return spelling

    def _races_by_card(self, wanted: Given[Any, str, str]) -> dict[str, list[str]]:
        races: dict[str, list[str]] = {name: [] for name in self.cards}
        for given, index in self.givens:
            if given is wanted:
                races[index[0]].append(index[1])
        return races

    def _may_be_taken(self, name: str) -> bool:
        destroyed_with = (name, *self.above[name])
        keys = [(givens.to_graveyard, (name,)), *((givens.destroy, (each,)) for each in destroyed_with)]
        return any(key in self.givens for key in keys)

    def _decisions(self) -> Iterator[Decision]:
        """They depend on the scenario alone, so every rule set has the same ones."""
        for seat in self.seats:
            for name, card in self.cards.items():
                if card.owner in (side_at(seat), ANY) and self._may_be_taken(name) and self.rescuers(name):
                    yield Decision(saver, (name, seat), side_at(seat), self.rescuers(name), ("saver", name))


def _named(cards: Sequence[Card]) -> dict[str, Card]:
    named: dict[str, Card] = {}
    for place, card in enumerate(cards):
        name = card.name or f"C{place + 1}"
        if name in named:
            problem = f"two cards are called {name!r} (unnamed cards are C1, C2, ...); rename one"
            raise QuestionError(problem, ("cards", place, "name"))
        named[name] = card
    return named


DuelPlay: TypeAlias = Play[Zones]
