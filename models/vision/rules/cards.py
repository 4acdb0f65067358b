"""Where cards are, whose they are, and of what type."""

from collections.abc import Iterator

from cardproof.models.vision import givens
from cardproof.models.vision.board.effect import Part
from cardproof.models.vision.board.tabletop import EffectPlay, Tabletop
from cardproof.models.vision.facts import (
    AT_PLAY,
    AT_START,
    Moment,
    carried_out,
    counts_as,
    posture,
    removing,
    side,
    whereabouts,
)
from cardproof.models.vision.rules.phrases import is_named_by, is_present, is_set_on, is_still_set_on, trait
from cardproof.models.vision.words import (
    ACTIVE,
    ASLEEP,
    CHARACTER,
    COMMAND,
    DISCARD_PILE,
    FIELD,
    NONE,
    NOWHERE,
    OPPONENT,
    SPELL,
    YOU,
)
from cardproof.plugin import SILENT, Bool, Label, Rulebook, Ruling, always, any_of, if_, when
from cardproof.plugin.writing import tr

rules = Rulebook("VISION wiki, 対象: the cards of its examples")
assumptions = Rulebook("assumed")


@rules.decides("zone", whereabouts, bookkeeping=True)
def cards_stay_put(play: EffectPlay, card: str, moment: Moment) -> Ruling:
    """A card stays where it is until a clause moves it, as by discarding it (破棄) or exiling it (除外).
    One that is added in response arrives before resolution."""
    return always(_own_zone(play, card, moment))


@rules.decides("set-card", whereabouts, overrides="zone")
def a_set_card_leaves_with_its_holder(play: EffectPlay, card: str, moment: Moment) -> Ruling:
    """A card that is set on another is discarded when its holder leaves the field."""
    if moment == AT_PLAY:
        return SILENT
    is_back = isinstance(moment, Part) and play.board.brings_to_field
    holder_left = any_of(
        (is_still_set_on(play, card, holder, play.board.before[moment]) if is_back else is_set_on(play, card, holder))
        & (whereabouts(play, holder, moment) != FIELD)
        for holder in play.board.cards.holders[card]
    )
    return when(holder_left & (_own_zone(play, card, moment) == FIELD), DISCARD_PILE)


@rules.decides("remove", whereabouts, overrides="set-card")
def a_response_removes_a_card(play: EffectPlay, card: str, moment: Moment) -> Ruling:
    """A card that is removed in response is gone when resolution begins."""
    if moment != AT_START:
        return SILENT
    chosen = removing(play).get(card, False) if play.board.responses_are_open else None
    return when(givens.removed_in_response(play, card) if chosen is None else chosen, NOWHERE)


@rules.decides("state", posture, bookkeeping=True)
def cards_keep_their_state(play: EffectPlay, card: str, moment: Moment) -> Ruling:
    """A card keeps its state until a clause puts it to sleep, makes it active, or puts it onto the field."""
    if isinstance(moment, Part):
        before = play.board.before[moment]
        state = posture(play, card, before)
        if _leaves_the_state_open(moment):
            enters = _is_done_to(play, card, moment) & (whereabouts(play, card, before) != FIELD)
            state = if_(enters, if_(trait(play, givens.kind, card) == CHARACTER, ASLEEP, ACTIVE), state)
        return always(_after(play, card, moment, "state", state))
    return always(trait(play, givens.state, card))


@rules.decides("side", side, bookkeeping=True)
def cards_keep_their_controller(play: EffectPlay, card: str, moment: Moment) -> Ruling:
    """A card stays with its controller until a clause hands it over. One that leaves the field goes back to the
    player who had it at first."""
    owner = trait(play, givens.controller, card)
    if not isinstance(moment, Part):
        return always(owner)
    before = play.board.before[moment]
    if (now := side(play, card, before)) is not owner:
        leaves = (whereabouts(play, card, before) == FIELD) & (whereabouts(play, card, moment) != FIELD)
        now = if_(leaves, owner, now)
    return always(_after(play, card, moment, "controller", now))


@rules.decides("control", side, overrides="side")
def a_response_takes_a_card(play: EffectPlay, card: str, moment: Moment) -> Ruling:
    """A card that changes hands in response, as by 離反工作, is the other player's when resolution begins."""
    if moment != AT_START or (givens.taken_in_response, (card,)) not in play.board.givens:
        return SILENT
    other = if_(trait(play, givens.controller, card) == YOU, OPPONENT, YOU)
    return when(givens.taken_in_response(play, card), other)


@rules.decides("type", counts_as, bookkeeping=True)
def a_card_is_of_its_type(play: EffectPlay, card: str, kind: str, moment: Moment) -> Ruling:
    """A card is of its type, and of the one that it is printed as. A spell that is a character (幻想生物) is that only
    on the field."""
    is_its, printed_as = trait(play, givens.kind, card) == kind, trait(play, givens.printed_as, card)
    if kind == CHARACTER and (is_born := printed_as == NONE) is not True:
        return always(is_its & (is_born | (whereabouts(play, card, moment) == FIELD)))
    return always(is_its | (printed_as == kind))


@assumptions.decides("G10.type", counts_as, overrides="type", assumed=True)
def a_card_keeps_its_printed_type(play: EffectPlay, card: str, kind: str, moment: Moment) -> Ruling:
    """On the field an equipment, a curse or a 幻想生物 is still the spell or command that it is printed as."""
    if kind not in (SPELL, COMMAND) or (is_printed := trait(play, givens.printed_as, card) == kind) is False:
        return SILENT
    return when(is_printed & (whereabouts(play, card, moment) == FIELD), True)


def taken_for_granted(board: Tabletop) -> Iterator[tuple[str, str]]:
    """No rule of its own can say this, since it would be dead in the rule sets whose checks never see a change."""
    for clause in filter(_leaves_the_state_open, board.effect.clauses.values()):
        later = (bracket.selector for part in board.effect.looking_after(clause) for bracket in part.brackets)
        if any(each.state for selector in later for each in selector.walk()):
            yield "G10.enter", tr("A character that is put onto the field is asleep, and any other card active.")
            return


def _leaves_the_state_open(clause: Part) -> bool:
    return clause.change.get("zone") == FIELD and "state" not in clause.change


def _own_zone(play: EffectPlay, card: str, moment: Moment) -> Label:
    """Where it would be, but for its holder and for responses that remove it."""
    cards = play.board.cards
    if isinstance(moment, Part):
        return _after(play, card, moment, "zone", whereabouts(play, card, play.board.before[moment]))
    if moment != (AT_START if card in cards.arrivals else AT_PLAY):
        return NOWHERE if moment == AT_PLAY else whereabouts(play, card, AT_PLAY)
    return if_(is_present(play, card), trait(play, givens.zone, card), NOWHERE)


def _after(play: EffectPlay, card: str, clause: Part, key: str, unchanged: Label) -> Label:
    return if_(_is_done_to(play, card, clause), clause.change[key], unchanged) if key in clause.change else unchanged


def _is_done_to(play: EffectPlay, card: str, moment: Part) -> Bool:
    is_there = whereabouts(play, card, play.board.before[moment]) != NOWHERE
    return carried_out(play, moment) & is_named_by(play, moment.brackets, card) & is_there
