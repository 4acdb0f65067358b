"""Every card that could matter: those stated, those unknown, and those that a response may add."""

from collections.abc import Iterator, Sequence
from itertools import count, islice
from typing import NamedTuple

import networkx as nx

from cardproof.models.vision import givens
from cardproof.models.vision.board.traits import Trait, described_by, mentioned_in
from cardproof.models.vision.input.cards import Card
from cardproof.models.vision.input.found import found_in
from cardproof.models.vision.input.printed import Printed
from cardproof.models.vision.input.scenario import Response, Situation
from cardproof.models.vision.input.selectors import Description, Shield
from cardproof.models.vision.words import NONE, PLAYERS, player_or_card, squeezed
from cardproof.plugin import OneOf, Sort
from cardproof.plugin.declaring import Givens, Roster, members_listed, state
from cardproof.plugin.reading import ANY, QuestionError, at, find_name, folded
from cardproof.plugin.writing import tr, translatable

MOST_STACKED = 10


class Guard(NamedTuple):
    """A shield, and the card that has it. An unknown card has it only if it is the real card `only_as`."""

    card: str
    shield: Shield
    only_as: str = ""


class Cards:
    """`descriptions` has all that selectors and shields say, at any depth."""

    def __init__(self, situation: Situation, descriptions: Sequence[Description]) -> None:
        self.found = found_in(situation)
        self.stated = Roster[Card](translatable("cards"), is_reserved=lambda name: folded(name) in (*PLAYERS, NONE))
        self.givens: Givens = {}
        self.sought = list(dict.fromkeys(each.name for each in descriptions if each.name))
        self.further_traits = described_by(descriptions)
        self._responses_are_open = situation.responses == ANY
        for place, card in enumerate(situation.board):
            self._enter(card, "board", place)
        self._on_board = list(self.stated)
        for place, response in enumerate(() if isinstance(situation.responses, str) else situation.responses):
            with at("responses", place):
                self._state_response(response)
            if response.add:
                self._enter(response.add, "responses", place, "add")
        for player in PLAYERS:
            state(self.givens, getattr(situation.players, player), player)
        self.holder_of = self._holders()
        asked = [*mentioned_in(self.found.mentions), *([Trait(givens.printed_as)] * (situation.unknown_cards == ANY))]
        self._traits_of_unknown = list(dict.fromkeys((*self.further_traits, *asked)))
        self.open_up(0, 0)

    def open_up(self, unknown: int, additions: int, *, may_stack: bool = True) -> None:
        """Adds the open cards. Unless they `may_stack`, an unknown one is set only on stated ones."""
        self.unknown = list(islice(self._unused_names("U"), unknown))
        self.addable = list(islice(self._unused_names("R"), additions))
        self.real = set(self.unknown if self.found.stand_ins is not None else ())
        """The unknown cards whose printed traits follow from which real card they are."""
        self.arrivals = {*self.stated.keys() - set(self._on_board), *self.addable}
        self.all = [*self.stated, *self.unknown, *self.addable]
        self.holders = {name: [self.holder_of[name]] if name in self.holder_of else [] for name in self.stated}
        """What each card may be set on. For an open card, that is any which comes before it."""
        for place, name in enumerate(self.unknown):
            self.holders[name] = [*self._on_board, *self.unknown[: place * may_stack]]
            self.givens |= {(given, (name, *member)): sort for (given, member), sort in self.sorts(name).items()}
        for name in self.addable:
            self.holders[name] = self.all[: self.all.index(name)]
        self.held_by: dict[str, list[str]] = {name: [] for name in (*self.all, *PLAYERS)}
        for name, holders in self.holders.items():
            for holder in holders:
                self.held_by[holder].append(name)
        self.guards = [Guard(name, shield) for name, card in self.stated.items() for shield in card.shields]
        self.guards += (
            Guard(name, shield, each.label)
            for name in self.unknown
            for each in self.stand_ins
            for shield in each.shields
        )

    @property
    def stand_ins(self) -> Sequence[Printed]:
        return self.found.stand_ins or ()

    def called(self, name: str) -> list[str]:
        """The stated cards of this name. Japanese names are written with and without a space."""
        printed = self.found.printed
        real = [each for each, it in printed.items() if self.stated[each].called == it.name]
        known_as = {
            each: card.called or each for each, card in self.stated.items() if each not in real and card.called != NONE
        }
        exactly = [each for each, called in known_as.items() if name in (each, called)]
        described = exactly or [each for each, called in known_as.items() if squeezed(called) == squeezed(name)]
        return [*described, *(each for each in real if self.answers_to(printed[each], name))]

    def answers_to(self, printed: Printed, name: str) -> bool:
        return printed.answers_to(name, name in self.found.short_names)

    def might_be_called(self, name: str) -> list[str]:
        """Text may call 死符「ギャストリドリーム」 by what stands in its quotes, or mean another card by that.

        The comprehensive rules also let it find any real card that contains the name, or is a 連結 of that card.
        """

        def is_close(each: str) -> bool:
            if printed := self.found.printed.get(each):
                union = printed.text.partition("】")[0] if "連結" in printed.skills else ""
                return each not in self.called(name) and squeezed(name) in squeezed(f"{printed.name}、{union}")
            return squeezed(self.stated[each].called or each).endswith(squeezed(f"「{name}」"))

        return list(filter(is_close, self.stated))

    def members(self, key: str) -> list[str]:
        """The races, skills or words that the cards list, or that something asks about."""
        [given] = (each for each in givens.FURTHER_TRAITS if each.name == key)
        listed = (member for each in members_listed(self.givens, given).values() for member in each)
        return list(dict.fromkeys((*listed, *(it.member[0] for it in self._traits_of_unknown if it.given is given))))

    def bottom_of(self, card: str) -> str:
        """The card that holds it, and is not set on another. One that is not set is its own."""
        return self.bottom_of(self.holder_of[card]) if card in self.holder_of else card

    def may_be_untargetable(self, name: str) -> bool:
        if self._responses_are_open or self.unknown or self.guards:
            return True
        keys = [(givens.untargetable, (name,)), (givens.protected_in_response, (name,))]
        return any(
            self.givens.get(key) for key in (*keys, *((givens.protects, (each,)) for each in self.held_by[name]))
        )

    def has_room_for(self, card: str, trait: Trait) -> bool:
        """Whether the trait can have every value that it could have in a game."""
        return card not in self.unknown or trait.given in givens.TRAITS or trait in self._traits_of_unknown

    def sorts(self, card: str) -> dict[Trait, Sort]:
        """What each trait of an open card can be."""
        own = {givens.holder: OneOf((NONE, *self.holders[card])), givens.card_name: OneOf((NONE, *self.sought))}
        traits = [
            *map(Trait, givens.TRAITS),
            *(self.further_traits if card in self.addable else self._traits_of_unknown),
        ]
        sorts = {trait: trait.given.sort or own[trait.given] for trait in traits}
        if card not in self.real:
            return sorts
        unprinted = (it for it in sorts if self.stand_ins[0].value_of(it.given, *it.member) is None)
        which = OneOf(tuple(each.label for each in self.stand_ins))
        return {Trait(givens.real_card): which} | {
            it: sorts[it] for it in unprinted if it.given is not givens.card_name
        }

    def _enter(self, card: Card, *place: str | int) -> None:
        if card.card and card.name not in self.found.printed:
            raise QuestionError(tr("a real card cannot be looked up here; describe it by its keys"), place)
        state(self.givens, card, self.stated.enter(card.name, card, *place))

    def _state_response(self, response: Response) -> None:
        if text := response.protect:
            name = find_name(player_or_card(text, self.stated), (*self.stated, *PLAYERS), "card or player")
            self.givens[givens.protected_in_response, (name,)] = response.happens
        if response.remove:
            self.givens[givens.removed_in_response, (find_name(response.remove, self.stated, "card"),)] = (
                response.happens
            )
        if response.control:
            name = find_name(response.control, self.stated, "card")
            if (givens.taken_in_response, (name,)) in self.givens:
                raise QuestionError(
                    tr("{name!r} changes hands twice; keep one of the responses, or neither", name=name)
                )
            self.givens[givens.taken_in_response, (name,)] = response.happens

    def _holders(self) -> dict[str, str]:
        graph: nx.DiGraph[str] = nx.DiGraph()
        for name, card in self.stated.items():
            if card.set_on:
                with at(*self.stated.places[name], "set_on"):
                    graph.add_edge(
                        name, find_name(card.set_on, self._on_board if name in self._on_board else self.stated, "card")
                    )
        if not nx.is_directed_acyclic_graph(graph):
            circle = [name for name, *_ in nx.find_cycle(graph)]
            problem = tr("'set_on' runs in a circle: {cards}; remove one", cards=tr(" on ").join([*circle, circle[0]]))
            raise QuestionError(problem, (*self.stated.places[circle[0]], "set_on"))
        if len(stack := nx.dag_longest_path(graph)) > MOST_STACKED:
            raise QuestionError(
                tr("at most {most} cards may be set one on another", most=MOST_STACKED), self.stated.places[stack[0]]
            )
        return dict(iter(graph.edges))

    def _unused_names(self, letter: str) -> Iterator[str]:
        return (name for n in count(1) if (name := f"{letter}{n}") not in self.stated and name not in self.sought)
