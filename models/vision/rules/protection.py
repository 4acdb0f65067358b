"""What keeps cards and players from being objects."""

from cardproof.models.vision import givens
from cardproof.models.vision.board.cards import Guard
from cardproof.models.vision.board.tabletop import EffectPlay, Tabletop
from cardproof.models.vision.facts import AT_PLAY, Moment, can_be_object, is_spared, protecting, side, whereabouts
from cardproof.models.vision.input.selectors import Shield
from cardproof.models.vision.rules.descriptions import View, describes
from cardproof.models.vision.rules.phrases import is_still_set_on, trait
from cardproof.models.vision.words import FIELD, NOWHERE, YOU
from cardproof.plugin import SILENT, Bool, Rulebook, Ruling, always, any_of, count, when

rules = Rulebook("VISION wiki, 対象: the cards of its examples")


@rules.decides("open", can_be_object)
def anything_can_be_an_object(play: EffectPlay, name: str, moment: Moment) -> Ruling:
    """A card or player can be an object unless something makes it untargetable."""
    return always(True)


@rules.decides("D2", can_be_object, overrides="open")
def untargetable(play: EffectPlay, name: str, moment: Moment) -> Ruling:
    """What is untargetable (対象にならない) cannot be an object, and so cannot be a target either."""
    return when(trait(play, givens.untargetable, name), False)


@rules.decides("ward", can_be_object, overrides="open")
def a_ward_protects_its_holder(play: EffectPlay, name: str, moment: Moment) -> Ruling:
    """A ward makes its holder untargetable for as long as the ward is on the field."""
    cards = play.board.cards
    there = (card for card in cards.held_by[name] if moment != AT_PLAY or card not in cards.arrivals)
    warded = any_of(trait(play, givens.protects, card) & is_still_set_on(play, card, name, moment) for card in there)
    return when(warded, False)


@rules.decides("protect", can_be_object, overrides="open")
def a_response_protects(play: EffectPlay, name: str, moment: Moment) -> Ruling:
    """What is protected in response is untargetable by the time resolution begins."""
    if moment == AT_PLAY:
        return SILENT
    chosen = protecting(play).get(name, False) if play.board.responses_are_open else None
    return when(givens.protected_in_response(play, name) if chosen is None else chosen, False)


@rules.decides("shield", can_be_object, overrides="open")
def a_card_protects_as_its_text_says(play: EffectPlay, name: str, moment: Moment) -> Ruling:
    """While a card is on the field, what its text shields (対象にならない) cannot be an object of the effects that
    the text names."""
    return when(_is_shielded(play, name, moment, targets_only=False), False)


@rules.decides("shield.target", is_spared)
def a_card_may_bar_only_targeting(play: EffectPlay, name: str, moment: Moment) -> Ruling:
    """Text that says 目標にならない keeps what it shields from being a target, but not from being a plain object."""
    return always(_is_shielded(play, name, moment, targets_only=True))


def is_applied(board: Tabletop, shield: Shield) -> bool:
    """It is not if it is unread, or hangs on a card that the question does not give."""
    return not shield.unread and (board.names_its_card or not asks_of_the_source(shield))


def asks_of_the_source(shield: Shield) -> bool:
    return any(each.model_fields_set - {"controller", "this", "any_of", "none_of"} for each in shield.against.walk())


def would_shield(play: EffectPlay, guard: Guard, name: str, moment: Moment) -> Bool:
    """If the shield is not applied, this holds wherever it might protect."""
    board, (card, shield, only_as) = play.board, guard
    if board.is_off_board and board.this in (card, name):
        return False
    view = View(moment, card, side(play, card, moment) == YOU)
    if (covers := describes(play, shield.covers, name, view, None if shield.unread else FIELD)) is False:
        return False
    covers &= (whereabouts(play, card, moment) == FIELD) & (not only_as or givens.real_card(play, card) == only_as)
    if board.names_its_card or not asks_of_the_source(shield):
        # Of a source that is not given, no more is known than of its player.
        source = board.this if board.names_its_card else YOU
        # To a set card, its holder is not 他のカード.
        is_its_own = board.cards.bottom_of(source) == board.cards.bottom_of(card)
        covers &= describes(
            play, shield.against, source, View(AT_PLAY, source if is_its_own else card, view.is_yours), None
        )
    if (seen := shield.looks_for) and shield.while_:
        there = (each for each in board.cards.all if each != board.this or not board.is_off_board)
        found = count(
            describes(play, seen, each, view) & (whereabouts(play, each, moment) != NOWHERE) for each in there
        )
        covers &= (found >= (seen.count if isinstance(seen.count, int) else 1)) == bool(shield.while_.exists)
    return covers


def _is_shielded(play: EffectPlay, name: str, moment: Moment, *, targets_only: bool) -> Bool:
    guards = (each for each in play.board.cards.guards if each.shield.targets_only == targets_only)
    return any_of(would_shield(play, each, name, moment) for each in guards if is_applied(play.board, each.shield))
