"""What counts as destruction, and what triggers on it."""

from cardproof.models.duelmasters import givens
from cardproof.models.duelmasters.board import DuelPlay
from cardproof.models.duelmasters.facts import counts_as, destroyed, destructible, discarded, leaves, triggers, visible
from cardproof.models.duelmasters.rules.phrases import have_one_owner, is_active, is_creature
from cardproof.models.duelmasters.words import BATTLE, GRAVEYARD
from cardproof.plugin import Bool, Rulebook, Ruling, all_of, always, any_of, not_, when

rules = Rulebook("Duel Masters comprehensive rules and card text")


@rules.decides("701.6a", destructible)
def only_creatures_are_destroyed(play: DuelPlay, card: str) -> Ruling:
    """Only a creature is destroyed by going from the battle zone to the graveyard."""
    return always(is_creature(play, card))


@rules.decides("destroy.ignored", destructible, overrides="701.6a")
def ignored_card_is_not_destroyed(play: DuelPlay, card: str) -> Ruling:
    """A buried or face-down card is not destroyed."""
    return when(not_(visible(play, card)), False)


@rules.decides("701.6b", destroyed)
def leaving_card_is_destroyed(play: DuelPlay, card: str) -> Ruling:
    """A card that can be destroyed is destroyed when the event or a Saver puts it into the graveyard."""
    return when(not_(_is_discarded_face_up(play, card)), leaves(play, card) & destructible(play, card))


@rules.decides("destroy.discarded", destroyed, assumed=True)
def discarded_card_is_not_destroyed(play: DuelPlay, card: str) -> Ruling:
    """A face-up card that reconstruction discards is not destroyed."""
    return when(_is_discarded_face_up(play, card), False)


@rules.decides("trigger.self", triggers)
def creature_triggers_on_its_destruction(play: DuelPlay, card: str) -> Ruling:
    """A trigger on its own destruction needs the card to have been a creature in the battle zone just before."""
    was_a_creature = is_creature(play, card) & is_active(play, card)
    return always(givens.watches_itself(play, card) & was_a_creature & destroyed(play, card))


@rules.decides("trigger.race", triggers, overrides="trigger.self")
def card_triggers_on_a_race(play: DuelPlay, card: str) -> Ruling:
    """A card that was in the battle zone or graveyard triggers when its owner's other card of the race is destroyed."""
    was_watching = visible(play, card) & any_of(givens.starting_zone(play, card) == it for it in (BATTLE, GRAVEYARD))
    sees_one = any_of(
        all_of(
            (
                givens.watches(play, card, race),
                destroyed(play, other),
                have_one_owner(play, card, other),
                counts_as(play, other, race),
            )
        )
        for race in play.board.watched_races[card]
        for other in play.board.cards
        if other != card
    )
    return when(was_watching & sees_one, True)


def _is_discarded_face_up(play: DuelPlay, card: str) -> Bool:
    """The one case on which the source is silent: such a card can be seen by the time it goes."""
    return discarded(play, card) & not_(givens.face_down(play, card))
