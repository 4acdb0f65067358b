"""An effect and the cards that it meets, laid out for the rules."""

from collections.abc import Collection, Iterator
from functools import lru_cache
from math import comb, prod
from typing import Literal, TypeAlias

from cardproof.models.vision import facts, givens
from cardproof.models.vision.board.bounds import (
    MOST_FOR_ANY,
    descriptions_in,
    enough_additions,
    enough_unknown_cards,
    is_bounded,
    needs_stacks,
)
from cardproof.models.vision.board.cards import Cards
from cardproof.models.vision.board.effect import Bracket, Part, Tree
from cardproof.models.vision.facts import AT_PLAY, AT_START, DO_IT, Moment
from cardproof.models.vision.input.cards import Card
from cardproof.models.vision.input.effects import Effect
from cardproof.models.vision.input.found import Dealt, found_in
from cardproof.models.vision.input.scenario import Situation
from cardproof.models.vision.text import Reading, read_card_text
from cardproof.models.vision.words import (
    BOARD_CHANGES,
    CHARACTER,
    CHOOSE,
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
from cardproof.plugin.writing import tr

MOST_TARGET_COMBINATIONS = 20_000


class Tabletop:
    def __init__(self, situation: Situation) -> None:
        self.effect, self.reading = effect_of(situation)
        self.responses_are_open = situation.responses == ANY
        self.has_responses = bool(situation.responses)
        brackets, found = self.effect.brackets, found_in(situation)
        self.own_brackets = [each for each in brackets if any(it.this for it in each.selector.alternatives())]
        is_unnamed = situation.this is None and bool(self.own_brackets)
        self.is_off_board = is_unnamed or found.is_being_played
        """Whether the effect's own card is in no zone: it is being played, or the question does not say which it is."""
        if is_unnamed:
            situation = Dealt.of(situation, found, board=[*situation.board, Card(name=THIS_CARD)])
        self.descriptions = descriptions_in(self.effect, cards_in(situation))
        self.cards = Cards(situation, self.descriptions)
        with at("this"):
            self.this = find_name(situation.this, self.cards.stated, "card") if situation.this else THIS_CARD
        self.names_its_card = situation.this is not None
        self.this_character = self.cards.bottom_of(self.this)
        """このキャラクター, which on an equipment or a curse is the card that holds it."""

        self.candidates: dict[Bracket, tuple[str, ...]] = {}
        """The cards or players that each bracket could describe, whatever their traits."""
        self._find_candidates()
        self.is_any_board = situation.unknown_cards == ANY
        self.enough_unknown_cards: int | None = None
        """So many stand for any number. It is None where no number does, or none is asked for."""
        if situation.unknown_cards or self.responses_are_open:
            self._open_up(situation.unknown_cards)
        self.brings_to_field = any(each.change.get("zone") == FIELD for each in self.effect.clauses.values())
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
        count, most = bracket.amount, len(self.candidates[bracket])
        low, high = (count.low or 0, count.high) if isinstance(count, Range) else (count, count)
        return range(0 if bracket.selector.up_to else low, min(most, most if high is None else high) + 1)

    def warnings(self, names: Collection[str]) -> Iterator[str]:
        is_held = any(each.selector.this and each.selector.type == CHARACTER for each in self.own_brackets)
        if self.is_off_board and (is_held or not self.names_its_card):
            yield (
                tr(
                    "The effect speaks of its own card, which is taken to be a valid object. "
                    "Add 'this: NAME' to check it."
                )
            )
        described = [name for name in self.cards.stated if name not in self.cards.found.printed]
        for name in self.cards.sought:
            if not self.cards.called(name) and (close := nearest(name, described, cutoff=0.65)):
                yield tr(
                    "No card is called {name!r}, so that selector finds none. Did you mean {close!r}?",
                    name=name,
                    close=close,
                )
        for clause in self.effect.clauses.values():
            if not clause.change and (close := nearest(clause.action, BOARD_CHANGES, cutoff=0.75)):
                yield tr(
                    "{clause} does {action!r}, which changes nothing on the board. Did you mean {close!r}?",
                    clause=clause,
                    action=clause.action,
                    close=close,
                )

    def _open_up(self, unknown: int | Literal["any"]) -> None:
        checked = {name for each, names in self.candidates.items() if each.role != CONDITION for name in names}
        enough = enough_unknown_cards(self.effect, self.cards, checked)
        self.enough_unknown_cards = enough if is_bounded(self.effect, self.cards) else None
        additions = enough_additions(self.effect) if self.responses_are_open else 0
        if isinstance(unknown, int):
            self.cards.open_up(unknown, additions)
        else:
            unknown = min(max(enough, self.cards.found.mentions.last_named), MOST_FOR_ANY)
            self.cards.open_up(unknown, additions, may_stack=needs_stacks(self.effect, self.cards))
        self._find_candidates()

    def _find_candidates(self) -> None:
        for bracket in self.effect.brackets:
            self.candidates[bracket] = tuple(self._candidates(bracket))

    def _candidates(self, bracket: Bracket) -> Iterator[str]:
        selector, cards = bracket.selector, self.cards
        if bracket.same_as:
            pool = dict.fromkeys(name for each in bracket.same_as.brackets for name in self.candidates[each])
        elif selector.this:
            pool = dict.fromkeys([self.this_character if selector.type == CHARACTER else self.this])
        else:
            unseen = self.this if self.is_off_board and bracket not in self.own_brackets else None
            pool = dict.fromkeys((*PLAYERS, *(name for name in cards.all if name != unseen)))
        for name in pool:
            if name in PLAYERS:
                is_candidate = selector.fits_player(name)
            elif selector.type == PLAYER or (bracket.role == TARGET and name in cards.arrivals):
                is_candidate = False
            elif selector.name and name in cards.real:
                is_candidate = any(cards.answers_to(each, selector.name) for each in cards.stand_ins)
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
            mode = next((each for each in part.lineage() if each.role == CHOOSE), None)
            if groups:
                self.moment_of[part] = self.moment_of[groups[-1]]
            elif mode and mode.parent and latest not in mode.clauses:  # what other modes would do has not happened
                self.moment_of[part] = self.moment_of[mode.parent]
            else:
                self.moment_of[part] = latest
            if part.change:
                self.before[part], latest = latest, part

    def _check_target_combinations(self) -> None:
        counted = [bracket for bracket in self.linked_targets() if not bracket.selector.all]
        ways = prod(sum(comb(len(self.candidates[each]), size) for size in self.sizes(each)) for each in counted)
        if ways > MOST_TARGET_COMBINATIONS:
            raise QuestionError(
                tr(
                    "targets that other targets refer back to may be named in {most:,} ways, and these have more;"
                    " leave out cards that they cannot name, or lower their counts",
                    most=MOST_TARGET_COMBINATIONS,
                ),
                ("board",),
            )

    def _state_effect(self) -> None:
        for part in self.effect.parts:
            state(self.givens, part.stated.if_ or part.stated, part)
        for bracket in self.effect.brackets:
            self.givens[givens.at_least if bracket.selector.all else givens.count, (bracket,)] = bracket.amount

    def _decisions(self) -> Iterator[Decision]:
        for bracket in self.effect.brackets:
            if bracket.role != CONDITION and not bracket.selector.all:
                choice = facts.naming if bracket.role == OBJECT else facts.targeting
                yield Decision(
                    choice, (bracket,), YOU, self.candidates[bracket], (f"{bracket.role}s", bracket.part.name)
                )
        for name, part in self.effect.named(CHOOSE).items():
            yield Decision(facts.choosing, (part,), YOU, tuple(part.modes), ("modes", name))
        for name, part in self.effect.named(MAY).items():
            yield Decision(facts.opting, (part,), YOU, (DO_IT,), ("may", name))
        if self.responses_are_open:
            there = tuple(name for name in self.cards.all if name not in self.cards.addable)
            yield Decision(facts.protecting, (), OPPONENT, (*there, *PLAYERS), ("responses",))
            yield Decision(facts.removing, (), OPPONENT, there, ("responses",))
            for card in self.cards.addable:
                sorts = {str(trait): sort for trait, sort in self.cards.sorts(card).items()}
                yield Decision(facts.adding, (card,), OPPONENT, tuple(sorts), ("responses",), sorts=sorts)


@lru_cache(maxsize=4096)
def reading_of(text: str) -> Reading:
    return read_card_text(text)


def effect_of(situation: Situation) -> tuple[Tree, Reading | None]:
    if situation.effect is None and situation.text is None:
        raise QuestionError(tr("a real card cannot be looked up here; give its 'text'"), ("card",))
    with at("card" if situation.card else "effect" if situation.text is None else "text"):
        reading = None if situation.text is None else reading_of(situation.text)
        return Tree(situation.effect or Effect.read(reading and reading.effect)), reading


def cards_in(situation: Situation) -> list[Card]:
    responses = () if isinstance(situation.responses, str) else situation.responses
    return [*situation.board, *(each.add for each in responses if each.add)]


EffectPlay: TypeAlias = Play[Tabletop]
