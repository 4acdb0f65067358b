"""Every card that could matter: those stated, those unknown, and those that a response may add."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

import networkx as nx

from cardproof.models.vision import givens
from cardproof.models.vision.input.cards import Card
from cardproof.models.vision.input.scenario import Situation
from cardproof.models.vision.words import NONE, PLAYERS
from cardproof.plugin import OneOf, Sort
from cardproof.plugin.declaring import Givens, Roster, state
from cardproof.plugin.reading import ANY, QuestionError, at, find_name, folded

MOST_STACKED = 10


class Cards:
    """`sought` has the names that selectors ask for. `additions` is how many cards a response may add."""

    def __init__(self, situation: Situation, sought: Sequence[str], additions: int) -> None:
        self.stated = Roster[Card]("cards", is_reserved=lambda name: folded(name) in (*PLAYERS, NONE))
        self.givens: Givens = {}
        self._responses_are_open = situation.responses == ANY
        responses = () if isinstance(situation.responses, str) else situation.responses
        for place, card in enumerate(situation.board):
            state(self.givens, card, self.stated.enter(card.name, card, "board", place))
        on_board = list(self.stated)
        for place, response in enumerate(responses):
            with at("responses", place):
                if response.protect:
                    name = find_name(response.protect, (*self.stated, *PLAYERS), "card or player")
                    self.givens[givens.protected_in_response, (name,)] = response.happens
                if response.remove:
                    self.givens[givens.removed_in_response, (find_name(response.remove, self.stated, "card"),)] = (
                        response.happens
                    )
            if response.add:
                state(
                    self.givens,
                    response.add,
                    self.stated.enter(response.add.name, response.add, "responses", place, "add"),
                )
        for player in PLAYERS:
            state(self.givens, getattr(situation.players, player), player)

        self.holder_of = self._holders(on_board)
        self.sought = list(dict.fromkeys(sought))
        self.unknown = list(islice(self._unused_names("U", sought), situation.unknown_cards))
        self.addable = list(islice(self._unused_names("R", sought), additions))
        self.arrivals = {*self.stated.keys() - set(on_board), *self.addable}
        self.all = [*self.stated, *self.unknown, *self.addable]
        self.holders = {name: [self.holder_of[name]] if name in self.holder_of else [] for name in self.stated}
        """What each card may be set on. For an open card, that is any which comes before it."""
        for place, name in enumerate(self.unknown):
            self.holders[name] = [*on_board, *self.unknown[:place]]
            self.givens |= {(trait, (name,)): self.sorts(name)[trait.name] for trait in givens.TRAITS}
        for name in self.addable:
            self.holders[name] = self.all[: self.all.index(name)]
        self.held_by: dict[str, list[str]] = {name: [] for name in (*self.all, *PLAYERS)}
        for name, holders in self.holders.items():
            for holder in holders:
                self.held_by[holder].append(name)

    def called(self, name: str) -> list[str]:
        """The stated cards of this name. Japanese names are written with and without a space."""
        known_as = {each: card.called or each for each, card in self.stated.items()}
        exactly = [each for each, called in known_as.items() if name in (each, called)]
        return exactly or [each for each, called in known_as.items() if _squeezed(called) == _squeezed(name)]

    def titled(self, name: str) -> list[str]:
        """Text may call 死符「ギャストリドリーム」 by what stands in its quotes, or mean another card by that."""
        title = _squeezed(f"「{name}」")
        return [each for each, card in self.stated.items() if _squeezed(card.called or each).endswith(title)]

    def bottom_of(self, card: str) -> str:
        """The card that holds it, and is not set on another. One that is not set is its own."""
        return self.bottom_of(self.holder_of[card]) if card in self.holder_of else card

    def may_be_untargetable(self, name: str) -> bool:
        if self._responses_are_open or self.unknown:
            return True
        keys = [(givens.untargetable, (name,)), (givens.protected_in_response, (name,))]
        return any(
            self.givens.get(key) for key in (*keys, *((givens.protects, (each,)) for each in self.held_by[name]))
        )

    def sorts(self, card: str) -> dict[str, Sort]:
        """What each trait of an open card can be."""
        own = {givens.holder: OneOf((NONE, *self.holders[card])), givens.card_name: OneOf((NONE, *self.sought))}
        return {trait.name: trait.sort or own[trait] for trait in givens.TRAITS}

    def _holders(self, on_board: list[str]) -> dict[str, str]:
        graph: nx.DiGraph[str] = nx.DiGraph()
        for name, card in self.stated.items():
            if card.set_on:
                with at(*self.stated.places[name], "set_on"):
                    graph.add_edge(name, find_name(card.set_on, on_board if name in on_board else self.stated, "card"))
        if not nx.is_directed_acyclic_graph(graph):
            circle = [name for name, *_ in nx.find_cycle(graph)]
            problem = f"'set_on' runs in a circle: {' on '.join([*circle, circle[0]])}; remove one"
            raise QuestionError(problem, (*self.stated.places[circle[0]], "set_on"))
        if len(stack := nx.dag_longest_path(graph)) > MOST_STACKED:
            raise QuestionError(f"at most {MOST_STACKED} cards may be set one on another", self.stated.places[stack[0]])
        return dict(iter(graph.edges))

    def _unused_names(self, letter: str, sought: Sequence[str]) -> Iterator[str]:
        return (name for n in count(1) if (name := f"{letter}{n}") not in self.stated and name not in sought)


def _squeezed(name: str) -> str:
    return folded(name).replace(" ", "")
