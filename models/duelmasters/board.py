"""Which card lies on which, and who may save whom: a validated scenario, laid out for the rules."""

from collections.abc import Collection, Iterator
from functools import cache
from typing import TypeAlias

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.facts import first_effect, instead, saver
from cardproof.models.duelmasters.printed import Ability, Does
from cardproof.models.duelmasters.races import matches, matches_in_translation, meant_by
from cardproof.models.duelmasters.scenario import Card, Duel, printed_in
from cardproof.models.duelmasters.words import BATTLE, CASTLE, HAND, MANA, OPPONENT, SIDES, TYPES, YOU, YOU_SECOND
from cardproof.plugin import FLAG, Decision, Extension, OneOf, Play
from cardproof.plugin.declaring import Givens, Roster, members_listed, state
from cardproof.plugin.reading import ANY, QuestionError, at, find_name, folded
from cardproof.plugin.writing import tr, translatable, translated

# Reconstruction recurses down a pile.
MOST_IN_A_PILE = 20
MOST_RACES = 100

_KEYS_WITHOUT_TEXT = {"name", "owner", "zone", "type", "under", "face_down"}

_NO_PILE = translatable("piles exist only in the battle zone, and {name} has 'zone: {zone}'; change one or the other")
_NO_EVENT = translatable(
    "an event takes cards only from the battle zone, and {name} has 'zone: {zone}'; change one or the other"
)

_ANY_TYPE = OneOf(tuple(each for each in TYPES if each != CASTLE))
"""An unknown card may be in the battle zone, and a castle may not."""

_SEATS = {YOU: (YOU, OPPONENT), OPPONENT: (OPPONENT, YOU), ANY: (YOU, OPPONENT, YOU_SECOND)}


def side_at(seat: str) -> str:
    return YOU if seat == YOU_SECOND else seat


@cache
def extension() -> Extension:
    from cardproof.models.duelmasters.rules import EXTENSION  # the rules are written for this board

    return EXTENSION


class Zones:
    def __init__(self, duel: Duel) -> None:
        if not duel.cards:
            raise QuestionError(tr("give at least one card"), ("cards",))
        self.cards = Roster("cards", tr("unnamed cards are C1, C2, ...")).enter_all(duel.cards, "cards", "C")
        self.printed = printed_in(duel)
        """The real cards."""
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

        self.abilities: dict[Does, list[tuple[str, Ability]]] = {does: [] for does in Does}
        """Those of the real cards that no key can state, each with its card."""
        for name, printed in self.printed.items():
            for ability in printed.abilities_beyond_keys:
                self.abilities[ability.does].append((name, ability))
        self.added_races = [self._spelt(race) for _, each in self.abilities[Does.ADD_RACE] for race in each.races]

        stated = (index[1] for given, index in self.givens if given in (givens.printed, givens.adds_race))
        self.races = sorted({*stated, *self.added_races})
        """Every race that a card could have."""
        savers, watched = (members_listed(self.givens, key) for key in (givens.has_saver, givens.watches))
        self.saver_races = {name: savers[name,] for name in self.cards}
        self.described_savers = {name for name, _ in self.abilities[Does.SAVE]}
        self.watched_races = {name: watched[name,] for name in self.cards}
        self.race_sources: dict[str, list[tuple[str, str]]] = {race: [] for race in self.races}
        """For each race, the cards that could add it, each with a zone that it reaches."""
        for given, index in self.givens:
            if given is givens.adds_race:
                self.race_sources[index[1]].append((index[0], index[2]))

        self.seats = _SEATS[duel.turn]
        self.decisions = [*self._replacements(), *self._orderings()]
        self.options = {(each.choice, each.index): each.options for each in self.decisions}
        self.saver_decisions = [each for each in self.decisions if each.choice is saver]
        self.seats_deciding: dict[str, list[str]] = {name: [] for name in self.cards}
        """Where the decision on a Saver for each card may be taken. Several, if its owner or the turn is unknown."""
        for decision in self.saver_decisions:
            self.seats_deciding[decision.index[0]].append(decision.index[1])

        self.winners = [name for name, card in self.cards.items() if card.wins_on_leave]
        self.extension = extension() if self.winners or any(self.abilities.values()) else None

    def found_by(self, named: str) -> list[str]:
        """The races that an effect finds when it names this one. Real cards are found in either language."""
        return [
            race
            for race in self.races
            if matches(named, race) or (self.printed and matches_in_translation(named, race))
        ]

    def races_in_abilities(self) -> list[str]:
        by_card = (*self.saver_races.values(), *self.watched_races.values())
        described = (it.race for listed in self.abilities.values() for _, each in listed for it in each.of if it.race)
        return list(dict.fromkeys((*(race for races in by_card for race in races), *described)))

    def may_have_saver(self, card: str) -> bool:
        return bool(self.saver_races[card]) or card in self.described_savers

    def with_one_shot_effects(self, side: str) -> tuple[str, ...]:
        own = ((name, self.cards[name]) for name in self._may_be_of(side))
        return tuple(name for name, card in own if card.wins_on_leave or card.loses_on_leave)

    def rescuers(self, card: str) -> tuple[str, ...]:
        """The other cards that have Saver, or may have."""
        return tuple(name for name in self.cards if self.may_have_saver(name) and name != card)

    def only_named(self) -> list[str]:
        return [name for name, card in self.cards.items() if card.name and card.stated().keys() <= _KEYS_WITHOUT_TEXT]

    def warnings(self, names: Collection[str]) -> Iterator[str]:
        typed = (self.saver_races[name] + self.watched_races[name] for name in self.cards if name not in self.printed)
        for race in dict.fromkeys(race for races in typed for race in races):
            found = self.found_by(race)
            if other := next((it for it in self.races if it not in found and matches_in_translation(race, it)), None):
                yield tr(
                    "An ability that names {race!r} does not find {other!r}. Write both in one language.",
                    race=race,
                    other=other,
                )
            elif not found and (meant := meant_by(race, self.races)):
                yield tr(
                    "No card has the race {race!r}, so an ability that names it finds none. Did you mean {meant!r}?",
                    race=race,
                    meant=meant,
                )
        for card, above in self.above.items():
            if len({self.cards[each].owner for each in (card, *above[:1])} - {ANY}) > 1:
                yield tr(
                    "{card} is under {above} but has another owner. A buried card needs its own 'owner' key.",
                    card=card,
                    above=above[0],
                )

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
                    problem = tr(
                        "this pile runs in a circle ({circle}); remove 'under' from its top card", circle=circle
                    )
                    raise QuestionError(problem, ("cards", place, "under"))
                pile.append(top)
            if len(pile) > MOST_IN_A_PILE:
                problem = tr(
                    "a pile may have {most} cards, and {name} is under {count}; shorten it",
                    most=MOST_IN_A_PILE,
                    name=name,
                    count=len(pile) - 1,
                )
                raise QuestionError(problem, ("cards", place, "under"))
            above[name] = tuple(pile[1:])
        return above

    def _cover(self, name: str, text: str, cover: dict[str, str]) -> str:
        top = find_name(text, self.cards, "card")
        if rival := next((other for other, its_top in cover.items() if its_top == top), None):
            raise QuestionError(
                tr(
                    "{rival} is already directly under {top}; write 'under: {rival}' to lengthen the pile",
                    rival=rival,
                    top=top,
                )
            )
        self._check_in_battle(name, _NO_PILE)
        self._check_in_battle(top, _NO_PILE)
        return top

    def _check_in_battle(self, name: str, problem: str) -> None:
        if (zone := self.cards[name].zone) not in (BATTLE, ANY):
            raise QuestionError(translated(problem).format(name=name, zone=zone))

    def _state_card(self, name: str, card: Card) -> None:
        if card.type == CASTLE and card.zone in (BATTLE, ANY):
            raise QuestionError(
                tr("{name} is a castle, which is never in the battle zone; give it another 'zone'", name=name)
            )
        if card.wins_on_leave and card.loses_on_leave:
            raise QuestionError(tr("a card may have 'wins_on_leave' or 'loses_on_leave', but not both; keep one"))
        state(self.givens, card, name, spell=self._spelt)
        if card.type == ANY:
            self.givens[givens.card_type, (name,)] = _ANY_TYPE
        self.givens[givens.buried, (name,)] = bool(self.above[name])
        for path, added, value in (((), card.adds_race, True), (("maybe",), card.maybe.adds_race, FLAG)):
            with at(*path, "adds_race"):
                for race, zone in ((added.race, zone) for zone in added.zones) if added else ():
                    if (key := (givens.adds_race, (name, self._spelt(race), zone))) in self.givens:
                        raise QuestionError(tr("{zone!r} is given twice; keep one", zone=zone))
                    self.givens[key] = value

    def _taken(self, text: str) -> str:
        name = find_name(text, self.cards, "card")
        self._check_in_battle(name, _NO_EVENT)
        if any(self.givens.get((way, (name,))) is True for way in (givens.destroy, givens.to_graveyard)):
            raise QuestionError(tr("the event names {name!r} twice; keep one", name=name))
        return name

    def _spelt(self, race: str) -> str:
        """A race goes by its first spelling, so that Dragon and dragon are one."""
        spelling = self._spellings.setdefault(folded(race), race)
        if len(self._spellings) > MOST_RACES:
            raise QuestionError(
                tr("a scenario may name {most} races; leave out those that no ability looks for", most=MOST_RACES)
            )
        return spelling

    def _may_be_taken(self, name: str) -> bool:
        destroyed_with = (name, *self.above[name])
        keys = [(givens.to_graveyard, (name,)), *((givens.destroy, (each,)) for each in destroyed_with)]
        return any(key in self.givens for key in keys)

    def _may_be_of(self, side: str) -> list[str]:
        return [name for name, card in self.cards.items() if card.owner in (side, ANY)]

    def _replacements(self) -> Iterator[Decision]:
        """They depend on the scenario alone, so every rule set has the same ones."""
        for seat in self.seats:
            side, own = side_at(seat), self._may_be_of(side_at(seat))
            taken = list(filter(self._may_be_taken, own))
            for name in filter(self.rescuers, taken):
                yield Decision(saver, (name, seat), side, self.rescuers(name), ("saver", name))
            for name in taken:
                abilities = self.abilities[Does.MOVE_INSTEAD]
                zones = {each.to for source, each in abilities if source in own and each.may_concern(source, name)}
                if options := tuple(zone for zone in (HAND, MANA) if zone in zones):
                    yield Decision(instead, (name, seat), side, options, ("instead", name))

    def _orderings(self) -> Iterator[Decision]:
        """Effects that all win, or all lose, come to the same in any order."""
        for side in SIDES:
            options = self.with_one_shot_effects(side)
            if len({bool(self.cards[name].wins_on_leave) for name in options}) > 1:
                yield Decision(first_effect, (side,), side, options, ("order", side))


DuelPlay: TypeAlias = Play[Zones]
