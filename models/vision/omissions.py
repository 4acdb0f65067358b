"""What the model of an effect leaves out, and in which plays that could tell."""

from collections.abc import Collection, Iterator
from functools import partial

from cardproof.models.vision import facts, givens
from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.board.tabletop import EffectPlay, Tabletop
from cardproof.models.vision.facts import AT_PLAY, AT_START
from cardproof.models.vision.input.scenario import MOST_UNKNOWN_CARDS
from cardproof.models.vision.input.selectors import Selector
from cardproof.models.vision.rules.forms import is_met
from cardproof.models.vision.rules.phrases import is_named_by, trait, valid_at, valid_objects
from cardproof.models.vision.text.reading import Bearing, Note
from cardproof.models.vision.words import (
    ACTIVE,
    BOARD_CHANGES,
    CHARACTER,
    CLAUSE,
    CONDITION,
    FIELD,
    OBJECT,
    OPPONENT,
    PLAYER,
    PLAYERS,
    TARGET,
    YOU,
)
from cardproof.plugin import Bool, Matters, Omission, Unread, any_of, in_any_play, not_
from cardproof.plugin.writing import listing, some


def unread(board: Tabletop) -> Iterator[Unread]:
    card = board.this if board.names_its_card else ""
    for note in board.reading.notes if board.reading else ():
        if matters := _where_it_matters(note, board):
            yield Unread(card, str(note), matters)


def omissions(board: Tabletop) -> Iterator[Omission]:
    own = [each for each in board.effect.brackets if each.selector.this]
    if board.is_off_board:
        if placed := [each for each in own if each.role == CONDITION or each.selector.zone or each.selector.state]:
            what = "where the effect's own card is, which 'this' would say"
            yield Omission(what, partial(_could_be_checked, brackets=placed))
    elif board.this_character == board.this and (held := [each for each in own if each.selector.type == CHARACTER]):
        yield Omission(
            f"which character {board.this} is, or is set on",
            lambda play: (givens.kind(play, board.this) != CHARACTER) & _could_be_checked(play, held),
        )
    for name in board.cards.sought:
        if titled := board.cards.titled(name):
            yield Omission(f"whether 「{name}」 means {listing(titled)}, which 'called' would say")


def bounds(board: Tabletop, names: Collection[str]) -> Iterator[Omission]:
    """A question that speaks of the cards' traits may use up unknown cards of its own accord."""
    if unknown := len(board.cards.unknown):
        what = f"boards with more than {some(unknown, 'unknown card')}"
        enough = None if any(each.name in names for each in givens.TRAITS) else board.enough_unknown_cards()
        if enough is None:
            yield Omission(what, is_bound=True)
        elif unknown < enough:
            advice = f" ({enough} would stand for any number)" if enough <= MOST_UNKNOWN_CARDS else ""
            yield Omission(what + advice, is_bound=True)


def _where_it_matters(note: Note, board: Tabletop) -> Matters | None:
    """None if it matters nowhere on this board."""
    if note.bearing is Bearing.PROTECTION:
        guarded = [name for name in _could_describe(note, board) if board.cards.may_be_untargetable(name)]
        return partial(_is_any_untargetable, names=guarded) if guarded else None
    if note.bearing is Bearing.OWN_STATE:
        sleepers = _own_cards_whose_state_is_checked(board)
        return partial(_is_any_active, cards=sleepers) if sleepers else None
    if note.bearing is Bearing.SETTING:
        return None if board.this in board.cards.holder_of else in_any_play
    if note.bearing is Bearing.CONDITION:
        wanted = Selector.read(note.selector)
        parts = [each.part for each in board.effect.brackets if each.role == CONDITION and each.selector == wanted]
        return lambda play: facts.playable(play) & any_of(_is_ever_met(play, part) for part in parts)
    if note.bearing is Bearing.RESOLUTION:
        return facts.playable
    if note.bearing is Bearing.ANYTHING or not note.clause:
        return in_any_play
    return _where_it_matters_to(board.effect.clauses[note.clause], note, board)


def _where_it_matters_to(clause: Part, note: Note, board: Tabletop) -> Matters | None:
    wanted = note.selector and Selector.read(note.selector)
    brackets = [each for each in clause.brackets if wanted in (None, each.selector)]
    match note.bearing:
        case Bearing.SUCCESS:
            return lambda play: facts.is_tried(play, clause)
        case Bearing.LATER_CHECKS:
            return lambda play: facts.carried_out(play, clause) & _is_seen_later(play, clause)
        case Bearing.PICK:
            return lambda play: any_of(_could_name_another(play, each) for each in brackets if not each.selector.all)
        case Bearing.CANDIDATES:
            # Where it names nothing, it would name nothing with the qualifier either.
            is_referred_to = any(clause in each.references for each in board.effect.brackets)
            if is_referred_to or not all(map(_is_always_valid, brackets)):
                return partial(_names_something, brackets=brackets)
            if clause.action in BOARD_CHANGES and board.effect.looking_after(clause):
                return lambda play: _names_something(play, brackets) & _is_seen_later(play, clause)
            return None
    return in_any_play if clause.targets else facts.playable


def _is_always_valid(bracket: Bracket) -> bool:
    return bracket.role == OBJECT and bracket.selector.all and not bracket.selector.at_least


def _names_something(play: EffectPlay, brackets: list[Bracket]) -> Bool:
    return any_of(is_named_by(play, [each], name) for each in brackets for name in play.board.candidates[each])


def _could_name_another(play: EffectPlay, bracket: Bracket) -> Bool:
    valid = valid_at(play, bracket, AT_PLAY) if bracket.role == TARGET else valid_objects(play, bracket)
    is_passed_over = any_of(is_valid & not_(is_named_by(play, [bracket], name)) for name, is_valid in valid.items())
    return (bracket.selector.up_to | is_passed_over) & facts.playable(play)


def _is_ever_met(play: EffectPlay, part: Part) -> Bool:
    return is_met(play, part, AT_START) | facts.condition_holds(play, part)


def _could_be_checked(play: EffectPlay, brackets: list[Bracket]) -> Bool:
    return any(each.role == TARGET for each in brackets) or facts.playable(play)


def _is_seen_later(play: EffectPlay, clause: Part) -> Bool:
    return any_of(
        facts.sees_earlier_results(play, part) | (part.form == CLAUSE and facts.sees_protection_end(play, part))
        for part in play.board.effect.looking_after(clause)
    )


def _could_describe(note: Note, board: Tabletop) -> Collection[str]:
    selector = note.selector or {}
    if selector.get("type") == PLAYER:
        return [player for player in PLAYERS if selector.get("controller", player) == player]
    if selector.get("this"):
        own = board.this_character if selector.get("type") == CHARACTER else board.this
        return [own] if own in board.cards.all else []
    return board.cards.all


def _is_any_untargetable(play: EffectPlay, names: list[str]) -> Bool:
    return any_of(not_(facts.can_be_object(play, name, moment)) for name in names for moment in (AT_PLAY, AT_START))


def _own_cards_whose_state_is_checked(board: Tabletop) -> list[str]:
    """Where the question does not say which card has the effect, any could."""
    own = {board.this, board.this_character} if board.names_its_card else board.cards.all
    checking = (each for each in board.effect.brackets if each.selector.state and each.selector.controller != OPPONENT)
    return [card for each in checking for card in board.candidates[each] if card in own]


def _is_any_active(play: EffectPlay, cards: list[str]) -> Bool:
    return any_of(
        (trait(play, givens.state, card) == ACTIVE)
        & (facts.whereabouts(play, card, AT_PLAY) == FIELD)
        & (play.board.names_its_card or trait(play, givens.controller, card) == YOU)
        for card in cards
    )
