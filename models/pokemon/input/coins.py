"""The coins of one attack as a list in order of flipping, though which are flipped hangs on how earlier ones fall."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import TypeAlias

from cardproof.models.pokemon import facts, givens
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import FLIPS, ONLY
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.rules.coins import is_flipped, runs_until_tails
from cardproof.models.pokemon.words import MOST_FLIPS
from cardproof.plugin import Bool, Flag, GaveUpError, Num, all_of, any_of, count, implies
from cardproof.plugin.reading import Pin, at, contradiction, folded, read_one_of, read_words

TAILS, HEADS = SIDES = ("tails", "heads")
MOST_LISTED = 100_000

Slot: TypeAlias = tuple[str, str]
"""A coin that could be flipped: its purpose, and which of those it is."""

_OTHER_SPELLINGS = {
    "h": HEADS,
    "head": HEADS,
    "オモテ": HEADS,
    "表": HEADS,
    "t": TAILS,
    "tail": TAILS,
    "ウラ": TAILS,
    "裏": TAILS,
}


def coins_flipped(play: AttackPlay) -> list[str]:
    sides = [SIDES[int(_side(play, slot) == 1)] for slot in _slots(play.board) if is_flipped(play, *slot)]  # type: ignore[arg-type]
    if runs_until_tails(play.board) and facts.works(play):
        run = play.choices[facts.run_of_heads, ()][ONLY]
        if run > MOST_LISTED:
            raise GaveUpError(f"the play has more than {MOST_LISTED:,} coins, too many to list")
        sides += [HEADS] * run + [TAILS]
    return sides


def unflipped_are_tails(play: AttackPlay) -> Bool:
    """Plays that differ only in a coin that is never flipped are one play."""
    no_run = not runs_until_tails(play.board) or facts.works(play) | (facts.run_of_heads(play)[ONLY] == 0)
    return no_run & all_of(implies(_side(play, slot) == 1, is_flipped(play, *slot)) for slot in _slots(play.board))


def coin_pins(board: Arena, given: object) -> Iterator[Pin]:
    slots = _slots(board)
    # An unknown, or an effect that does not stack, can take a coin out from before the others and move them up.
    unknown_flags = sum(isinstance(value, Flag) for value in board.givens.values())
    leeway = unknown_flags + len(board.effects_with(givens.stacks, [board.attacker])) if slots else 0
    has_run = runs_until_tails(board)
    for place, text in enumerate(read_words(given)[: MOST_LISTED + MOST_FLIPS]):
        with at(place):
            side = _OTHER_SPELLINGS.get(folded(text)) or read_one_of(text, SIDES[::-1], "side of a coin")
        says = say("given_coin", number=place + 1, side=side)
        reach = slots[: place + 1 + leeway]
        if has_run and place + leeway >= len(slots):
            falls = partial(_falls, reach, True, place)
            yield Pin(says, partial(falls, [side]), (facts.run_of_heads, ()), partial(falls, SIDES))
        elif place < len(slots):
            falls = partial(_falls, reach, False, place)
            yield Pin(says, partial(falls, [side]), (facts.coin, reach[-1][:1]), partial(falls, SIDES))
        else:
            yield contradiction(say("but_fewer_coins", choice=says, coins=len(slots)))
            return


def _slots(board: Arena) -> list[Slot]:
    return [(purpose, which) for purpose, coins in board.coins.items() for which in coins]


def _side(play: AttackPlay, slot: Slot) -> Num:
    return facts.coin(play, slot[0])[slot[1]]


def _falls(slots: Sequence[Slot], then_run: bool, place: int, sides: Sequence[str], play: AttackPlay) -> Bool:
    """The coin at this place of the list is flipped, and falls on one of these sides."""
    # If one of the attack's own flips is made, so are all before it, and they need no counting.
    checks = [slot for slot in slots if slot[0] != FLIPS]
    made = [is_flipped(play, *slot) for slot in checks]
    ways = [
        is_flipped(play, *slot)
        & (count(made[:position]) + max(0, position - len(checks)) == place)
        & (len(sides) > 1 or _side(play, slot) == SIDES.index(sides[0]))
        for position, slot in list(enumerate(slots))[place:]
    ]
    if then_run:
        earlier, run = place - count(made), facts.run_of_heads(play)[ONLY]
        falls = run >= earlier if len(sides) > 1 else run > earlier if HEADS in sides else run == earlier
        ways.append(facts.works(play) & (earlier >= 0) & falls)
    return any_of(ways)
