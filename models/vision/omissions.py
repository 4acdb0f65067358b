"""What the model of an effect leaves out, and in which plays that could tell."""

from collections.abc import Collection, Iterable, Iterator
from functools import partial

from cardproof.models.vision import facts, givens
from cardproof.models.vision.board.cards import Guard
from cardproof.models.vision.board.effect import Bracket, Part
from cardproof.models.vision.board.tabletop import EffectPlay, Tabletop
from cardproof.models.vision.facts import AT_PLAY, AT_START
from cardproof.models.vision.input.scenario import MOST_UNKNOWN_CARDS
from cardproof.models.vision.input.selectors import Description, Selector
from cardproof.models.vision.output.messages import NAMES, NUMBER_NAMES, real_name
from cardproof.models.vision.rules.brackets import is_what_it_says
from cardproof.models.vision.rules.descriptions import View, describes
from cardproof.models.vision.rules.forms import is_met
from cardproof.models.vision.rules.phrases import is_named_by, trait, valid_at, valid_objects
from cardproof.models.vision.rules.protection import is_applied, would_shield
from cardproof.models.vision.text.reading import Bearing, Note
from cardproof.models.vision.words import (
    ACTIVE,
    ASLEEP,
    CHARACTER,
    CLAUSE,
    CONDITION,
    FIELD,
    NUMBERS,
    OBJECT,
    OPPONENT,
    PLAYER,
    PLAYERS,
    SIZES,
    TARGET,
    THIS_CARD,
    YOU,
)
from cardproof.plugin import Bool, Matters, Omission, Unread, any_of, in_any_play, not_
from cardproof.plugin.writing import listing, some, tr


def unread(board: Tabletop) -> Iterator[Unread]:
    card = board.this if board.names_its_card else ""
    for note in board.reading.notes if board.reading else ():
        if matters := _where_it_matters(note, board):
            yield Unread(card, str(note), matters)
    for guard in board.cards.guards:
        if guard.shield.unread:
            yield Unread(_source_of(guard), guard.shield.unread, partial(_could_shield, guard=guard))


def omissions(board: Tabletop) -> Iterator[Omission]:
    own = board.own_brackets
    if board.is_off_board:
        if placed := [each for each in own if each.role == CONDITION or _says_more_than_this(each.selector)]:
            what = tr("where the effect's own card is, which 'this' would say")
            yield Omission(what, partial(_could_be_checked, brackets=placed))
    elif board.cards.found.is_placed:
        if away := [each for each in own if any(map(_asks_for_more_than_being_there, each.selector.alternatives()))]:
            what = tr("the zone and the state of {this}, which 'this' would say", this=board.this)
            yield Omission(what, partial(_could_be_checked, brackets=away))
    elif board.this_character == board.this and (held := [each for each in own if each.selector.type == CHARACTER]):
        yield Omission(
            tr("which character {card} is, or is set on", card=NAMES(board.this)),
            lambda play: (givens.kind(play, board.this) != CHARACTER) & _could_be_checked(play, held),
        )
    if board.is_off_board or not board.names_its_card:
        relatives = (it for each in board.descriptions for it in (each.set_on, each.holding) if it)
        own_shields = {id(each) for guard in board.cards.guards for each in guard.shield.walk()}
        if any(each.this and id(each) not in own_shields for it in relatives for each in it.walk()):
            yield Omission(tr("what is set on the effect's own card, or holds it, which 'this' would say"))
    if board.cards.found.stays_in_play:
        yield Omission(
            tr("that {this} may be on the field, which 'this' would say", this=board.this), _could_name_itself
        )
    for name in board.cards.sought:
        if close := board.cards.might_be_called(name):
            yield Omission(
                tr("whether 「{name}」 means {close}, which 'called' would say", name=name, close=listing(close))
            )
    for guard in board.cards.guards:
        if not (guard.shield.unread or is_applied(board, guard.shield)):
            what = tr(
                "whether {card}'s text stops this effect, which 'this' or 'card' would say", card=_source_of(guard)
            )
            yield Omission(what, partial(_could_shield, guard=guard))
        elif guard.card == board.this and not guard.shield.unread:
            # To the letter it does, yet real cards that say so go on to act on themselves.
            what = tr("whether {card}'s text is meant to stop its own effect", card=_source_of(guard))
            yield Omission(what, partial(_could_shield, guard=guard))
    for bracket in board.effect.brackets:
        if bracket.selector.top:
            yield Omission(
                tr("which cards are on top for {part}", part=bracket.part), partial(_could_order_tell, bracket=bracket)
            )
    yield from _unsettled_numbers(board)


def bounds(board: Tabletop, names: Collection[str]) -> Iterator[Omission]:
    """A question that speaks of the cards' traits may use up a fixed number of unknown cards of its own accord."""
    if unknown := len(board.cards.unknown):
        what = tr("boards with more than {cards}", cards=some(unknown, "unknown card"))
        traits = (*givens.TRAITS, *givens.FURTHER_TRAITS, givens.real_card)
        is_spoken_of = not board.is_any_board and any(each.name in names for each in traits)
        if is_spoken_of or (enough := board.enough_unknown_cards) is None:
            yield Omission(what, is_bound=True)
        elif unknown < enough:
            advised = tr("{boards} ({enough} would stand for any number)", boards=what, enough=enough)
            yield Omission(advised if enough <= MOST_UNKNOWN_CARDS else what, is_bound=True)


def _source_of(guard: Guard) -> str:
    return str(real_name(guard.only_as)) if guard.only_as else guard.card


def _asks_for_more_than_being_there(wanted: Description) -> bool:
    return wanted.zone not in (None, FIELD) or wanted.state == ASLEEP or bool(wanted.battle or wanted.damaged)


def _says_more_than_this(selector: Selector) -> bool:
    """Of its type and its controller there is no doubt."""
    sure = {"this", "type", "controller", "any_of"}
    own = (each for each in selector.alternatives() if each.this or each is selector)
    return any(each.stated().keys() & Description.model_fields.keys() - sure for each in own)


def _unsettled_numbers(board: Tabletop) -> Iterator[Omission]:
    cards = board.cards
    asked = [name for name in NUMBERS if any(getattr(each, name) for each in board.descriptions)]
    for card, stated in cards.stated.items() if asked else ():
        if unstated := [name for name in asked if name not in stated.model_fields_set and card != THIS_CARD]:
            what = tr(
                "{card}'s {numbers}, which the board does not give",
                card=card,
                numbers=listing(map(NUMBER_NAMES, unstated)),
            )
            yield Omission(what, partial(_could_numbers_tell, card=card, numbers=unstated))
        printed, holder = cards.found.printed.get(card), cards.holder_of.get(card)
        if printed and printed.changes_size and holder and (sizes := {*asked} & {*SIZES}):
            yield Omission(
                tr("what {card} adds to {holder}", card=card, holder=holder),
                partial(_could_numbers_tell, card=holder, numbers=sizes),
            )


def _could_numbers_tell(play: EffectPlay, card: str, numbers: Collection[str]) -> Bool:
    """Whether a bracket that asks for them could describe the card, if they were other than they are."""
    board = play.board

    def asks(descriptions: Iterable[Description]) -> bool:
        return any(getattr(each, name) for each in descriptions for name in numbers)

    relatives = (it for each in board.descriptions for it in (each.set_on, each.holding) if it)
    if any(asks(each.walk()) for each in relatives) or any(asks(each.shield.walk()) for each in board.cards.guards):
        return True
    return any_of(
        is_what_it_says(play, each, _without(each.selector, numbers), card, moment)
        for each in board.effect.brackets
        if card in board.candidates[each] and asks(each.selector.walk())
        for moment in (AT_PLAY, *board.before)
    )


def _without(wanted: Description, numbers: Collection[str]) -> Description:
    alternatives = [_without(each, numbers) for each in wanted.any_of]
    return wanted.model_copy(update={**dict.fromkeys(numbers, ()), "none_of": (), "any_of": alternatives})


def _could_shield(play: EffectPlay, guard: Guard) -> Bool:
    board = play.board
    return any_of(
        would_shield(play, guard, name, moment) & facts.fits(play, each, name, moment)
        for each in board.effect.brackets
        if each.role == TARGET or (each.role == OBJECT and not guard.shield.targets_only)
        for name in board.candidates[each]
        for moment in (AT_PLAY, *board.before)
    )


def _could_name_itself(play: EffectPlay) -> Bool:
    """It is taken as being played, though the ability is one that it has on the field."""
    board = play.board
    others = (each for each in board.effect.brackets if each not in board.own_brackets)
    on_the_field = (each.selector for each in others if each.selector.zone in (None, FIELD) and not each.references)
    view = View(AT_PLAY, board.this)
    return any_of(
        describes(play, each.model_copy(update={"zone": None}), board.this, view, None) for each in on_the_field
    )


def _could_order_tell(play: EffectPlay, bracket: Bracket) -> Bool:
    """You pick in the order's place. That is sound where it finds nothing, or where all of the pile is alike."""
    board, clause = play.board, bracket.part
    wanted, moment = bracket.selector, AT_PLAY if bracket.role == TARGET else board.moment_of[clause]
    pile = Description(zone=wanted.zone, controller=wanted.controller)
    is_seen: Bool = any(clause in each.references for each in board.effect.brackets)
    is_seen |= bool(clause.change) and _is_seen_later(play, clause)
    is_seen |= bracket.role == TARGET and board.has_responses
    if bracket.role == CONDITION:
        return _is_ever_met(play, clause) if wanted.stated().keys() - {"zone", "controller", "top", "count"} else False
    valid = valid_at(play, bracket, AT_PLAY) if bracket.role == TARGET else valid_objects(play, bracket)
    is_passed_over = any_of(
        any_of(describes(play, pile, card, View(each, board.this)) for each in dict.fromkeys((AT_START, moment)))
        & not_(is_named_by(play, [bracket], card))
        & (is_seen | not_(valid.get(card, False)))
        for card in board.cards.all
    )
    return _names_something(play, [bracket]) & is_passed_over


def _where_it_matters(note: Note, board: Tabletop) -> Matters | None:
    """None if it matters nowhere on this board."""
    if note.bearing is Bearing.PROTECTION:
        guarded = [name for name in _could_describe(note, board) if board.cards.may_be_untargetable(name)]
        return (lambda play: facts.playable(play) & _is_any_untargetable(play, guarded)) if guarded else None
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
            if clause.change and board.effect.looking_after(clause):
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
    at_play = ((name, AT_PLAY) for name in names if name not in play.board.cards.arrivals)
    return any_of(not_(facts.can_be_object(play, *each)) for each in (*at_play, *((it, AT_START) for it in names)))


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
