"""Spells with words that are not played, on the boards where those could not tell."""

from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.parts import Action
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language import phrases as say
from cardproof.models.mtg.language.abilities import Spell, Triggered
from cardproof.models.mtg.language.phrases import Event, Where
from cardproof.models.mtg.language.walking import found_in


def is_harmless(action: Action, arrangement: Arrangement) -> bool:
    """Of one that is not played at all: it has no spell to aim at, or it only moves cards that nothing looks at."""
    spell = action.held.ability
    assert isinstance(spell, Spell)
    body = spell.body()
    if _has_company(action, arrangement) or arrangement.sight.roles.framing.asks_about(action.held.holder):
        return False
    if any(each.where is Where.STACK and not each.optional for each in body.targets):
        return not found_in(body, do.Modes)
    does = (*spell.costs().does, *body.does)
    return all(_is_idle(each, action, arrangement) for each in does) and not _are_cards_watched(action, arrangement)


def bears_on_nothing(aside: do.Aside, action: Action | None, arrangement: Arrangement) -> bool:
    """Of what a spell does to other spells: there is none, nor mana for one that it brings within reach."""
    if not (action and action.is_a_spell) or aside.bears_on != {do.Matter.SPELLS} or _has_company(action, arrangement):
        return False
    return "can't" in aside.words or (_leaves_no_mana(action, arrangement) and "without paying" not in aside.words)


def _is_idle(instruction: do.Instruction, action: Action, arrangement: Arrangement) -> bool:
    match instruction:
        case do.Aside(_, causes, bears_on):
            return Event.ADDS_MANA not in causes and (
                not bears_on or bears_on_nothing(instruction, action, arrangement)
            )
        case do.Unplayed(brings=do.Token("Food" | "Clue")):
            return _leaves_no_mana(action, arrangement) and not arrangement.sight.roles.has_a_sequel
    return False


def _has_company(action: Action, arrangement: Arrangement) -> bool:
    """Some other card is in a hand along with it."""
    hands = arrangement.sight.table.hands
    own = hands[action.held.holder]
    return any(
        each is not own and not (each.side == own.side and each.is_only_possible and own.is_only_possible)
        for each in hands.values()
    )


def _leaves_no_mana(action: Action, arrangement: Arrangement) -> bool:
    mana = arrangement.sight.table.mana_at_most.get(action.side, ())
    return mana is not None and len(mana) <= action.price.least


def _are_cards_watched(action: Action, arrangement: Arrangement) -> bool:
    """By a permanent, which waits for more than combat, counts things, or spends them."""
    hands = arrangement.sight.table.hands
    helds = [each for each in arrangement.helds if each.holder in arrangement.sight.table.permanents]
    events = {it.event for each in helds if isinstance(each.ability, Triggered) for it in each.ability.triggers}
    slots = [each for each in arrangement.slots if each.held.holder not in hands]
    effects = [each for each in arrangement.effects if each.held.holder not in hands]
    phrases = (*(each.body for each in slots), *((each.condition, each.effect) for each in effects))
    is_awaited = any(each is Event.ENTERS or each.value >= Event.CASTS.value for each in events)
    is_counted = any(found_in(phrases, kind) for kind in (say.InGraveyard, say.Unsettled, say.Count))
    is_spent = any(each.paying and each.paying.options for each in arrangement.actions if not each.is_a_spell)
    return is_awaited or is_counted or is_spent
