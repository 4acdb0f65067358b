"""Which card lies on which, and who may save whom: a validated scenario, laid out for the rules."""

from collections.abc import Collection, Iterator
from typing import TypeAlias

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.facts import saver
from cardproof.models.duelmasters.races import matches, meant_by
from cardproof.models.duelmasters.scenario import Card, Duel
from cardproof.models.duelmasters.words import BATTLE, OPPONENT, YOU, YOU_SECOND
from cardproof.plugin import FLAG, Decision, Play
from cardproof.plugin.declaring import Givens, Roster, members_listed, state
from cardproof.plugin.reading import ANY, QuestionError, at, find_name, folded

# Reconstruction recurses down a pile.
MOST_IN_A_PILE = 20
MOST_RACES = 100

_KEYS_WITHOUT_TEXT = {"name", "owner", "zone", "type", "under", "face_down"}

_SEATS = {YOU: (YOU, OPPONENT), OPPONENT: (OPPONENT, YOU), ANY: (YOU, OPPONENT, YOU_SECOND)}


def side_at(seat: str) -> str:
    return YOU if seat == YOU_SECOND else seat


class Zones:
    def __init__(self, duel: Duel) -> None:
        if not duel.cards:
            raise QuestionError("give at least one card", ("cards",))
        self.cards = Roster("cards", "unnamed cards are C1, C2, ...").enter_all(duel.cards, "cards", "C")
        self.above = self._piles()
        """All the cards on top of each card, the nearest first."""
        self.givens: Givens = {}
        self._spellings: dict[str, str] = {}
        state(self.givens, duel)
        for place, (name, card) in enumerate(self.cards.items()):
            with at("cards", place):
                self._state_card(name, card)
        with at("event"):
            state(self.givens, duel.event, spell=self._taken)

        self.races = sorted({index[1] for given, index in self.givens if given in (givens.printed, givens.adds_race)})
        """Every race that a card could have."""
        savers, watched = (members_listed(self.givens, key) for key in (givens.has_saver, givens.watches))
        self.saver_races = {name: savers[name,] for name in self.cards}
        self.watched_races = {name: watched[name,] for name in self.cards}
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

    def warnings(self, names: Collection[str]) -> Iterator[str]:
        for race in self.races_in_abilities():
            if meant := meant_by(race, self.races):
                yield f"No card has the race {race!r}, so an ability that names it finds none. Did you mean {meant!r}?"
        for card, above in self.above.items():
            if len({self.cards[each].owner for each in (card, *above[:1])} - {ANY}) > 1:
                yield f"{card} is under {above[0]} but has another owner. A buried card needs its own 'owner' key."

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

    def _state_card(self, name: str, card: Card) -> None:
        state(self.givens, card, name, spell=self._spelt)
        self.givens[givens.buried, (name,)] = bool(self.above[name])
        for path, added, value in (((), card.adds_race, True), (("maybe",), card.maybe.adds_race, FLAG)):
            with at(*path, "adds_race"):
                for race, zone in ((added.race, zone) for zone in added.zones) if added else ():
                    if (key := (givens.adds_race, (name, self._spelt(race), zone))) in self.givens:
                        raise QuestionError(f"{zone!r} is given twice; keep one")
                    self.givens[key] = value

    def _taken(self, text: str) -> str:
        name = find_name(text, self.cards, "card")
        self._check_in_battle(name, "an event takes cards only from the battle zone")
        if any(self.givens.get((way, (name,))) is True for way in (givens.destroy, givens.to_graveyard)):
            raise QuestionError(f"the event names {name!r} twice; keep one")
        return name

    def _spelt(self, race: str) -> str:
        """A race goes by its first spelling, so that Dragon and dragon are one."""
        spelling = self._spellings.setdefault(folded(race), race)
        if len(self._spellings) > MOST_RACES:
            raise QuestionError(f"a scenario may name {MOST_RACES} races; leave out those that no ability looks for")
        return spelling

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


DuelPlay: TypeAlias = Play[Zones]
