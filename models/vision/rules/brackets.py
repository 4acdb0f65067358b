"""What a bracket 〔〕 describes, and how many valid ones it takes."""

from collections.abc import Mapping
from itertools import combinations

from cardproof.models.vision import givens
from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.board.tabletop import EffectPlay
from cardproof.models.vision.facts import (
    Moment,
    all_excuses_counts,
    fits,
    may_share,
    needed,
    one_all_is_enough,
    whereabouts,
)
from cardproof.models.vision.input.selectors import Description
from cardproof.models.vision.rules.descriptions import View, describes
from cardproof.models.vision.rules.phrases import Picks
from cardproof.models.vision.words import CONDITION, FIELD, NOWHERE, PLAYERS
from cardproof.plugin import SILENT, Bool, Rulebook, Ruling, all_of, always, any_of, count, if_, not_, when

rules = Rulebook("VISION wiki, 対象: the official text of 2010-04-19")
assumptions = Rulebook("assumed")


@rules.decides("D1", fits)
def an_object_is_what_the_bracket_describes(play: EffectPlay, bracket: Bracket, name: str, moment: Moment) -> Ruling:
    """An object must be what stands in the brackets: of that type, controller and state, in that zone."""
    return always(name in PLAYERS or is_what_it_says(play, bracket, bracket.selector, name, moment))


@rules.decides("N1", needed)
def a_count_must_be_met_in_full(play: EffectPlay, bracket: Bracket) -> Ruling:
    """A bracket with a count needs that many valid objects. With fewer it fails, and does nothing in part."""
    return SILENT if bracket.selector.all else always(givens.count(play, bracket))


@rules.decides("L2", needed)
def all_of_nothing_is_valid(play: EffectPlay, bracket: Bracket) -> Ruling:
    """An "all" bracket (全て) needs only its stated minimum, so with none stated, all of no cards is valid."""
    return always(givens.at_least(play, bracket)) if bracket.selector.all else SILENT


@assumptions.decides("G8.none", needed, overrides="N1", assumed=True)
def nothing_is_needed(play: EffectPlay, bracket: Bracket) -> Ruling:
    """A bracket that says "up to", or whose count is 0, is valid with no object at all."""
    if bracket.selector.all or bracket.role == CONDITION:
        return SILENT
    return when(bracket.selector.up_to or givens.count(play, bracket) == 0, 0)


@rules.decides("N2", one_all_is_enough)
def brackets_stand_or_fall_together(play: EffectPlay, clause: Part, role: str) -> Ruling:
    """Where a clause has several brackets (〔A〕と〔B〕), every one must be valid."""
    return always(False)


@rules.decides("L3", one_all_is_enough, overrides="N2")
def one_valid_all_is_enough(play: EffectPlay, clause: Part, role: str) -> Ruling:
    """Of several "all" brackets in one clause, one that is valid is enough."""
    return when(sum(each.selector.all for each in clause.brackets if each.role == role) > 1, True)


@assumptions.decides("G2", all_excuses_counts, assumed=True)
def all_excuses_only_itself(play: EffectPlay, clause: Part) -> Ruling:
    """Beside an "all" bracket, a bracket with a count must still be met."""
    return always(False)


@assumptions.decides("G8.share", may_share, assumed=True)
def one_card_may_serve_twice(play: EffectPlay, clause: Part) -> Ruling:
    """One card may serve as the object of two brackets in the same clause."""
    return always(True)


def is_what_it_says(play: EffectPlay, bracket: Bracket, wanted: Description, card: str, moment: Moment) -> Bool:
    """The effect's own card, where it is in no zone, is taken to be all that the bracket asks of it."""
    board = play.board
    if card == board.this and board.is_off_board:
        return whereabouts(play, card, moment) != NOWHERE
    is_it = describes(play, wanted, card, View(moment, board.this), None if bracket.same_as else FIELD)
    if is_it is False or wanted.zone or not (bracket.same_as or bracket in board.own_brackets):
        return is_it
    return is_it & (whereabouts(play, card, moment) != NOWHERE)


def has_enough(play: EffectPlay, bracket: Bracket, valid: Picks) -> Bool:
    return count(valid.values()) >= needed(play, bracket)


def brackets_hold(play: EffectPlay, holds: Mapping[Bracket, Bool]) -> Bool:
    """Whether the targets, or the objects, of one clause are valid as a whole, given which of them are."""
    if len(holds) < 2:
        return all_of(holds.values())
    first = next(iter(holds))
    sweeping = [each for bracket, each in holds.items() if bracket.selector.all]
    counts_hold = all_of(each for bracket, each in holds.items() if not bracket.selector.all)
    if sweeping and counts_hold is not True:
        counts_hold |= all_excuses_counts(play, first.part)
    one_will_do = one_all_is_enough(play, first.part, first.role)
    if not sweeping:
        return if_(one_will_do, any_of(holds.values()), counts_hold)
    return counts_hold & if_(one_will_do, any_of(sweeping), all_of(sweeping))


def can_fill(play: EffectPlay, valid: Mapping[Bracket, Picks]) -> Bool:
    """Whether the targets, or the objects, of one clause can all be named from these valid ones."""
    filled = brackets_hold(play, {bracket: has_enough(play, bracket, each) for bracket, each in valid.items()})
    counted = [each for bracket, each in valid.items() if not bracket.selector.all]
    overlap = any_of(one[name] & other.get(name, False) for one, other in combinations(counted, 2) for name in one)
    return filled if overlap is False else filled & (not_(overlap) | may_share(play, next(iter(valid)).part))
