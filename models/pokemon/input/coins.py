"""The coins of one scene as a list in order of flipping, though which are flipped hangs on how earlier ones fall."""

from collections.abc import Iterator, Sequence
from functools import partial

from cardproof.models.pokemon import facts, givens
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import FLIPS, ONLY
from cardproof.models.pokemon.japanese import find_word
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.rules.coins import is_flipped, runs_until_tails
from cardproof.models.pokemon.table.decisions import decisions_in
from cardproof.models.pokemon.words import MOST_FLIPS
from cardproof.plugin import CHANCE, Bool, Decision, Flag, GaveUpError, Num, all_of, any_of, count, if_, implies, total
from cardproof.plugin.reading import Pin, at, contradiction, folded, read_words
from cardproof.plugin.writing import tr, translatable

TAILS, HEADS = SIDES = ("tails", "heads")
MOST_LISTED = 100_000

_OTHER_SPELLINGS = {"h": HEADS, "head": HEADS, "t": TAILS, "tail": TAILS}


def coins_flipped(play: AttackPlay) -> list[str]:
    sides: list[str] = []
    for toss in _tosses(play.board):
        if toss.choice is facts.coin:
            fallen = facts.coin(play, *toss.index).items()
            sides += [HEADS if side == 1 else TAILS for which, side in fallen if is_flipped(play, toss.index[0], which)]
        elif facts.works(play):
            run = facts.run_of_heads(play)[ONLY]
            assert isinstance(run, int)
            if run > MOST_LISTED:
                raise GaveUpError(tr("the play has more than {most:,} coins, too many to list", most=MOST_LISTED))
            sides += [HEADS] * run + [TAILS]
    return sides


def unflipped_are_tails(play: AttackPlay) -> Bool:
    """Plays that differ only in a coin that is never flipped are one play."""
    if not (course := play.course):
        return _only_flipped_are_heads(play, True)
    visits = dict.fromkeys(each.index[-1] for each in play.board.decisions if each.side == CHANCE)
    return all_of(_only_flipped_are_heads(course.at(each), course.reaches(each)) for each in visits)


def _only_flipped_are_heads(play: AttackPlay, is_played: Bool) -> Bool:
    no_run = not runs_until_tails(play.board) or (is_played & facts.works(play)) | (facts.run_of_heads(play)[ONLY] == 0)
    return no_run & all_of(
        implies(facts.coin(play, purpose)[which] == 1, is_played & is_flipped(play, purpose, which))
        for purpose, coins in play.board.coins.items()
        for which in coins
    )


def read_coins(given: object) -> list[str]:
    sides = []
    for place, text in enumerate(read_words(given)[: MOST_LISTED + MOST_FLIPS]):
        with at(place):
            word = _OTHER_SPELLINGS.get(folded(text), text)
            sides.append(find_word(word, SIDES[::-1], translatable("side of a coin")))
    return sides


def coin_pins(board: Arena, sides: Sequence[str]) -> Iterator[Pin]:
    """A coin is pinned in each toss that it could belong to, so that it is a condition on that one's odds."""
    tosses = _tosses(board)
    # An unknown, or an effect that does not stack, can take a coin out from before the others and move them up.
    may_move_up = any(isinstance(value, Flag) for value in board.givens.values()) or bool(
        board.table.has_text or board.effects_with(givens.stacks, [board.attacker])
    )
    for place, side in enumerate(sides):
        says = say("given_coin", number=place + 1, side=side)
        reach = [tosses[:end] for end in range(1, len(tosses) + 1) if _most_coins(tosses[:end]) > place]
        if not reach:
            yield contradiction(say("but_fewer_coins", choice=says, coins=_most_coins(tosses)))
            return
        if len(reach) == 1 or not may_move_up:
            falls = partial(_falls, reach[0], place)
            yield Pin(says, partial(falls, [side]), reach[0][-1].key, partial(falls, SIDES))
            continue
        other = [each for each in SIDES if each != side]
        yield from (Pin(says, partial(_does_not_fall, each, place, other), each[-1].key) for each in reach)
        # This one demands nothing. It is there for the warning, should the coin not be flipped at all.
        is_made = partial(_is_made, reach, place)
        yield Pin(says, is_made, tosses[-1].key, is_made)


def _tosses(board: Arena) -> list[Decision]:
    return [each for each in decisions_in(board.scene) if each.side == CHANCE]


def _most_coins(tosses: Sequence[Decision]) -> int:
    return sum(len(each.options) if each.choice is facts.coin else 2 * MOST_LISTED for each in tosses)


def _number_flipped(play: AttackPlay, toss: Decision) -> Num:
    if toss.choice is facts.run_of_heads:
        return if_(facts.works(play), facts.run_of_heads(play)[ONLY] + 1, 0)
    return count(is_flipped(play, toss.index[0], which) for which in toss.options)


def _falls(tosses: Sequence[Decision], place: int, sides: Sequence[str], play: AttackPlay) -> Bool:
    """The coin at this place of the list is one of the last of these tosses, and falls on one of these sides."""
    *earlier, toss = tosses
    own = place - total(_number_flipped(play, each) for each in earlier)
    if toss.choice is facts.run_of_heads:
        run = facts.run_of_heads(play)[ONLY]
        return (
            facts.works(play)
            & (own >= 0)
            & (run >= own if len(sides) > 1 else run > own if HEADS in sides else run == own)
        )
    [purpose] = toss.index
    # If one of a text's own flips is made, so are all before it, and they need no counting.
    are_in_a_row = purpose == FLIPS or purpose in play.board.actions
    first = max(0, place - _most_coins(earlier))
    return any_of(
        is_flipped(play, purpose, which)
        & (own == (number if are_in_a_row else count(is_flipped(play, purpose, it) for it in toss.options[:number])))
        & (len(sides) > 1 or facts.coin(play, purpose)[which] == SIDES.index(sides[0]))
        for number, which in list(enumerate(toss.options))[first : place + 1 if are_in_a_row else None]
    )


def _does_not_fall(tosses: Sequence[Decision], place: int, sides: Sequence[str], play: AttackPlay) -> Bool:
    return implies(_falls(tosses, place, sides, play), False)


def _is_made(reach: Sequence[Sequence[Decision]], place: int, play: AttackPlay) -> Bool:
    return any_of(_falls(each, place, SIDES, play) for each in reach)
