"""A combat's decisions, as questions give them and answers print them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cardproof.models.mtg import facts
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.input.japanese import STEPS, keyed_in_english
from cardproof.models.mtg.input.legality import blocks_if_able
from cardproof.models.mtg.kinds import ATTACKER, BLOCKER, CREATURE, RECIPIENT, STEP
from cardproof.models.mtg.output import messages
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.rules.phrases import assigned, fights, is_declared_on
from cardproof.models.mtg.words import HOME, PLAYER
from cardproof.plugin import Bool, Decision, Kind, Num, all_of, any_of, not_
from cardproof.plugin.reading import Entry, Made, Pin
from cardproof.plugin.writing import translatable, translated


class _Attacks(Entry[Battlefield]):
    def pins(self, board: Battlefield, made: Made) -> Iterator[Pin]:
        if made.decisions:
            yield from super().pins(board, made)
        elif HOME in (stated := board.targets[made.index[0]]):
            yield from [self.misfit(made, "is_home")] if made.value else ()
        elif made.value not in stated:
            yield self.misfit(made, "otherwise", target=stated[0])

    def printed(self, play: CombatPlay, decision: Decision, fully: bool) -> Mapping[str, Any] | None:
        """A token that cannot attack is laid out only for some questions, and its name would not paste back."""
        board, name = play.board, decision.index[0]
        is_a_token = board.abilities is not None and name in board.abilities.tokens
        if is_a_token and "haste" not in (*board.keywords_of(name), *board.granted.get(name, ())):
            return None
        return super().printed(play, decision, fully)


class _Blocks(Entry[Battlefield]):
    def pins(self, board: Battlefield, made: Made) -> Iterator[Pin]:
        [blocker] = made.index
        holds = partial(_blocks_just, blocker, made.value)
        written = [name for name in board.opponents[blocker] if blocker in board.written_blockers[name]]
        if made.decisions:
            [decision] = made.decisions
            is_plain = set(made.value) <= set(decision.options) and all(len(each) == 1 for each in board.bands.values())
            # A compiled search holds to the first kind from the start.
            yield (
                self.pin(made, decision)
                if board.abilities and is_plain
                else Pin(made.says, holds, (facts.block, decision.index))
            )
        elif sorted(made.value) != sorted(written):
            yield Pin(say("but_blocks_otherwise", choice=made.says, attackers=written), holds)

    def assumed(self, board: Battlefield) -> Iterator[Pin]:
        return blocks_if_able(board)


def _blocks_just(blocker: str, chosen: Sequence[str], play: CombatPlay) -> Bool:
    """Of a band, the list may name the one that is blocked, or all that are blocked along with it."""
    board = play.board
    listed = set(chosen) if blocker in board.undeclared else {each for name in chosen for each in board.bands[name]}
    return all_of(name in board.opponents[blocker] and fights(play, blocker, name) for name in chosen) & not_(
        any_of(is_declared_on(play, blocker, name) for name in board.opponents[blocker] if name not in listed)
    )


class _Orders(Entry[Battlefield]):
    def pins(self, board: Battlefield, made: Made) -> Iterator[Pin]:
        [creature] = made.index
        opponents = board.opponents[creature]

        def is_whole(play: CombatPlay) -> Bool:
            return all_of(fights(play, creature, name) == (name in made.value) for name in opponents)

        if set(made.value).issubset(opponents):
            yield Pin(say("and_order_is_whole", choice=made.says), is_whole)
            yield from (self.pin(made, each) for each in made.decisions)
        else:
            yield self.misfit(made, "strangers")

    def printed(self, play: CombatPlay, decision: Decision, fully: bool) -> Mapping[str, Num] | None:
        creature = decision.index[0]
        places = {name: at for name, at in facts.order(play, creature).items() if fights(play, creature, name)}
        return places if len(places) > 1 else None


class _ByStep(Entry[Battlefield]):
    def read(self, board: Battlefield, typed: object) -> Iterable[Pin]:
        return super().read(board, keyed_in_english(typed, STEPS))


class _Assignments(_ByStep):
    def pins(self, board: Battlefield, made: Made) -> Iterator[Pin]:
        step, creature = made.index
        recipients = board.recipients[creature]

        def holds(play: CombatPlay) -> Bool:
            return all_of(assigned(play, creature, each, step) == made.value.get(each, 0) for each in recipients)

        if creature in board.handed and set(made.value).issubset(recipients):
            # Both players have a decision on it, and the shares are known once the later has been taken.
            yield Pin(made.says, holds, (made.decisions[-1].choice, made.decisions[-1].index))
        else:
            yield from super().pins(board, made)

    def printed(self, play: CombatPlay, decision: Decision, fully: bool) -> Mapping[str, Num] | None:
        creature, step = decision.index[:2]
        shares = {name: assigned(play, creature, name, step) for name in decision.options}
        return shares if decision.choice is facts.assignment and (fully or any(shares.values())) else None


class _Shields(_ByStep):
    def pins(self, board: Battlefield, made: Made) -> Iterator[Pin]:
        if made.value and made.index[1] not in board.shielded:
            yield self.misfit(made, "no_shield")
        else:
            yield from super().pins(board, made)

    def printed(self, play: CombatPlay, decision: Decision, fully: bool) -> Mapping[str, Num] | None:
        """It is no news what a shield prevents if only one source hits it, unless that could be before or after."""
        shield = decision.index[:2]
        is_spent = any(facts.prevention(play, *shield).values())
        hits = (name for name in decision.options if facts.incoming_damage(play, name, *shield))
        is_news = is_spent and len(list(hits)) > (1 if self.choice is facts.prevention else 0)
        return super().printed(play, decision, fully) if fully or is_news else None


_TARGET = Kind("player or planeswalker", lambda board: (PLAYER, *board.planeswalkers))
_STEP = replace(STEP, what="damage step", worded=lambda step: translated(facts.DAMAGE[step], "step"))
_EACH_SHIELD = (_STEP, RECIPIENT)

CHOICES = [
    _Attacks("attacks", facts.attack, per=[ATTACKER], among=_TARGET, words=messages.ATTACKS),
    _Blocks("blocks", facts.block, per=[BLOCKER], words=messages.BLOCKS),
    _Orders("order", facts.order, per=[CREATURE], words=messages.ORDER, what=translatable("damage assignment order")),
    _Assignments("assign", facts.assignment, per=[_STEP, CREATURE], words=messages.ASSIGN),
    _Shields(
        "prevent_first",
        facts.prevention_first,
        per=_EACH_SHIELD,
        words=messages.PREVENT_FIRST,
        what=translatable("prevention before damage is raised"),
    ),
    _Shields("prevent", facts.prevention, per=_EACH_SHIELD, words=messages.PREVENT),
]
