"""An effect and the cards that it meets, laid out for the rules."""

from collections.abc import Collection, Iterable, Iterator
from math import comb, prod
from typing import TypeAlias

from cardproof.models.vision import facts, givens
from cardproof.models.vision.board.cards import Cards
from cardproof.models.vision.board.effect import Bracket, Part, Tree
from cardproof.models.vision.facts import AT_PLAY, AT_START, DO_IT, Moment
from cardproof.models.vision.input.cards import Card
from cardproof.models.vision.input.effects import Effect
from cardproof.models.vision.input.scenario import MOST_UNKNOWN_CARDS, Situation
from cardproof.models.vision.text import read_card_text
from cardproof.models.vision.words import (
    BOARD_CHANGES,
    CHARACTER,
    CONDITION,
    FIELD,
    MAY,
    OBJECT,
    OPPONENT,
    PLAYER,
    PLAYERS,
    TARGET,
    THIS_CARD,
    TOGETHER,
    YOU,
)
from cardproof.plugin import Decision, Play, Range
from cardproof.plugin.declaring import state
from cardproof.plugin.reading import ANY, QuestionError, at, find_name, nearest

MOST_TARGET_COMBINATIONS = 20_000


class Tabletop:
    def __init__(self, situation: Situation) -> None:
        with at("effect" if situation.text is None else "text"):
            self.reading = None if situation.text is None else read_card_text(situation.text)
            self.effect = Tree(situation.effect or Effect.read(self.reading and self.reading.effect))
        self.responses_are_open = situation.responses == ANY
        brackets = self.effect.brackets
        self.is_off_board = situation.this is None and any(bracket.selector.this for bracket in brackets)
        """Whether the effect speaks of its own card, and the question does not say which that is."""
        if self.is_off_board:
            situation = situation.model_copy(update={"board": [*situation.board, Card(name=THIS_CARD)]})
        sought = [bracket.selector.name for bracket in brackets if bracket.selector.name]
        self.cards = Cards(situation, sought, self._additions() if self.responses_are_open else 0)
        with at("this"):
            self.this = find_name(situation.this, self.cards.stated, "card") if situation.this else THIS_CARD
        self.names_its_card = situation.this is not None
        self.this_character = self.cards.bottom_of(self.this)
        """このキャラクター, which on an equipment or a curse is the card that holds it."""

        self.candidates: dict[Bracket, tuple[str, ...]] = {}
        """The cards or players that each bracket could describe, whatever their traits."""
        for bracket in brackets:
            self.candidates[bracket] = tuple(self._candidates(bracket))
        self.before: dict[Moment, Moment] = {AT_START: AT_PLAY}
        self.moment_of: dict[Part, Moment] = {}
        """The board that each part meets, if earlier clauses are carried out before it is checked."""
        self._lay_out_moments()
        self._check_target_combinations()
        self.givens = self.cards.givens
        self._state_effect()
        self.decisions = list(self._decisions())

    def linked_targets(self) -> list[Bracket]:
        """The targets that other targets refer back to."""
        referred = {c for bracket in self.effect.brackets if bracket.role == TARGET for c in bracket.references}
        return [bracket for bracket in self.effect.brackets if bracket.role == TARGET and bracket.part in referred]

    def sizes(self, bracket: Bracket) -> range:
        """How many a counted bracket could name."""
        count, most = _amount(bracket), len(self.candidates[bracket])
        low, high = (count.low or 0, count.high) if isinstance(count, Range) else (count, count)
        return range(0 if bracket.selector.up_to else low, min(most, most if high is None else high) + 1)

    def enough_unknown_cards(self) -> int | None:
        """So many that any outcome of a larger board is also that of one with no more. None if counts have no limit.

        Cut from a larger board all but the cards that fill the brackets, and a ward for each stated card that one could
        name. An unknown card needs no ward of its own, nor a holder, unless an "all" takes that away or looks at it.
        """
        brackets = [each for each in self.effect.brackets if each.selector.type != PLAYER]
        if (filling := _cards_to_fill(each for each in brackets if not each.selector.this)) is None:
            return None
        # A condition is read as resolution begins, and again when it is reached.
        filling += _cards_to_fill(each for each in brackets if each.role == CONDITION) or 0
        checked = {card for each in brackets if each.role != CONDITION for card in self.candidates[each]}
        holders = {name for name, card in self.cards.stated.items() if _could_hold_a_ward(card)}
        referred = {clause for each in brackets for clause in each.references}
        sweeps = any(
            each.selector.all and (each.part in referred or each.part.action in BOARD_CHANGES)
            for each in brackets
            if self.effect.looking_after(each.part)
        )
        return filling * (3 if sweeps else 1) + len(checked & holders)

    def warnings(self, names: Collection[str]) -> Iterator[str]:
        if self.is_off_board:
            yield (
                "The effect speaks of its own card, which is taken to be a valid object. Add 'this: NAME' to check it."
            )
        for name in self.cards.sought:
            if not self.cards.called(name) and (close := nearest(name, self.cards.stated, cutoff=0.65)):
                yield f"No card is called {name!r}, so that selector finds none. Did you mean {close!r}?"
        for clause in self.effect.clauses.values():
            if clause.action not in BOARD_CHANGES and (close := nearest(clause.action, BOARD_CHANGES, cutoff=0.75)):
                yield f"{clause} does {clause.action!r}, which changes nothing on the board. Did you mean {close!r}?"

    def _additions(self) -> int:
        """Enough cards to fill every object and condition from nothing, so that adding more could change nothing."""
        brackets = [each for each in self.effect.brackets if each.role != TARGET and each.selector.type != PLAYER]
        # The holders of what an "all" named each need a card of their own to hold.
        held = [each for each in brackets if each.holder_of and any(b.selector.all for b in each.holder_of.objects)]
        additions = _cards_to_fill([*brackets, *(each for each in held if _amount(each) != 1)])
        if additions is None or additions > MOST_UNKNOWN_CARDS:
            raise QuestionError(
                f"with 'any', the effect's counts may add up to {MOST_UNKNOWN_CARDS}, since the opponent could add "
                "that many cards; give each count a smaller range, or list the responses",
                ("responses",),
            )
        return additions

    def _candidates(self, bracket: Bracket) -> Iterator[str]:
        selector, cards = bracket.selector, self.cards
        if bracket.same_as:
            pool = dict.fromkeys(name for each in bracket.same_as.brackets for name in self.candidates[each])
        elif selector.this:
            pool = dict.fromkeys([self.this_character if selector.type == CHARACTER else self.this])
        else:
            pool = dict.fromkeys(
                (*PLAYERS, *(name for name in cards.all if name != THIS_CARD or not self.is_off_board))
            )
        for name in pool:
            if name in PLAYERS:
                is_candidate = selector.type == PLAYER and selector.controller in (None, name)
            elif selector.type == PLAYER or (bracket.role == TARGET and name in cards.arrivals):
                is_candidate = False
            elif selector.name:
                is_candidate = name not in cards.stated or name in cards.called(selector.name)
            else:
                is_candidate = True
            if is_candidate:
                yield name

    def _lay_out_moments(self) -> None:
        latest: Moment = AT_START
        for part in self.effect.parts:
            groups = part.enclosing(TOGETHER)
            self.moment_of[part] = self.moment_of[groups[-1]] if groups else latest
            if part.action in BOARD_CHANGES:
                self.before[part], latest = latest, part

    def _check_target_combinations(self) -> None:
        counted = [bracket for bracket in self.linked_targets() if not bracket.selector.all]
        ways = prod(sum(comb(len(self.candidates[each]), size) for size in self.sizes(each)) for each in counted)
        if ways > MOST_TARGET_COMBINATIONS:
            raise QuestionError(
                f"targets that other targets refer back to may be named in {MOST_TARGET_COMBINATIONS:,} ways, "
                "and these have more; leave out cards that they cannot name, or lower their counts",
                ("board",),
            )

    def _state_effect(self) -> None:
        for part in self.effect.parts:
            state(self.givens, part.stated.if_ or part.stated, part)
        for bracket in self.effect.brackets:
            self.givens[givens.at_least if bracket.selector.all else givens.count, (bracket,)] = _amount(bracket)

    def _decisions(self) -> Iterator[Decision]:
        for bracket in self.effect.brackets:
            if bracket.role != CONDITION and not bracket.selector.all:
                choice = facts.naming if bracket.role == OBJECT else facts.targeting
                yield Decision(
                    choice, (bracket,), YOU, self.candidates[bracket], (f"{bracket.role}s", bracket.part.name)
                )
        for name, part in self.effect.named(MAY).items():
            yield Decision(facts.opting, (part,), YOU, (DO_IT,), ("may", name))
        if self.responses_are_open:
            there = tuple(name for name in self.cards.all if name not in self.cards.addable)
            yield Decision(facts.protecting, (), OPPONENT, (*there, *PLAYERS), ("responses",))
            yield Decision(facts.removing, (), OPPONENT, there, ("responses",))
            for card in self.cards.addable:
                sorts = self.cards.sorts(card)
                yield Decision(facts.adding, (card,), OPPONENT, tuple(sorts), ("responses",), sorts=sorts)


def _cards_to_fill(brackets: Iterable[Bracket]) -> int | None:
    """None if a count has no limit."""
    most = [amount.high if isinstance(amount := _amount(each), Range) else amount for each in brackets]
    return None if None in most else sum(each or 1 for each in most)


def _could_hold_a_ward(card: Card) -> bool:
    return card.type in (CHARACTER, ANY) and card.zone in (FIELD, ANY) and card.untargetable is not True


def _amount(bracket: Bracket) -> int | Range:
    selector = bracket.selector
    stated = selector.at_least if selector.all else selector.count
    return stated if stated is not None else 0 if selector.all else 1


EffectPlay: TypeAlias = Play[Tabletop]
