"""What the answers about a board with abilities leave out, where only a play can tell whether it matters."""

from collections.abc import Iterator
from functools import partial

from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.mana import Price, mana_cost
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.abilities.rivals import is_in_dispute, rivals_for
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.phrases import Every
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.rules.phrases import assigned
from cardproof.models.mtg.rules.whole_board import state
from cardproof.models.mtg.rules.whole_board.damage import has_a_shield
from cardproof.models.mtg.words import DAMAGE_STEPS, RECIPIENT_OF
from cardproof.plugin import Bool, Omission, any_of
from cardproof.plugin.writing import listing, tr


def limits_of(board: Battlefield) -> Iterator[Omission]:
    arrangement = board.abilities
    assert arrangement
    if arrangement.tokens or any(each.may_fire_again for each in arrangement.slots):
        what = tr("a trigger that fires while it is on the stack already, or that makes too many tokens")
        yield Omission(what, state.is_overrun, is_of_the_model=True)
    if endless := [each.held.holder for each in arrangement.actions if each.may_overrun]:
        what = tr(
            "plays that use an ability of {holders} more often than is laid out",
            holders=listing(dict.fromkeys(endless), "or"),
        )
        yield Omission(what, state.is_overrun, is_of_the_model=True)
    for recipient, sources in board.sources.items():
        for source in (each for each in sources if _meets_keys(board, each, recipient)):
            what = tr(
                "the order of the effects on {source}'s damage, where 'prevent' or 'deals' is one of them",
                source=source,
            )
            yield Omission(what, partial(_was_assigned, source, recipient))
    for source, thing in {pair: None for window in arrangement.plans for pair in arrangement.hits(window)}:
        recipient = RECIPIENT_OF.get(thing, thing)
        is_disputed = _meets_keys(board, source, recipient) or is_in_dispute(rivals_for(arrangement, source, recipient))
        deeds = (each for window in arrangement.plans for each in arrangement.hits(window).get((source, thing), ()))
        is_one_of_many = any(isinstance(getattr(each.instruction, "source", None), Every) for each in deeds)
        if is_disputed or (is_one_of_many and has_a_shield(board, recipient)):
            yield Omission(
                tr("the order of the shields and effects on the damage of {source}'s ability", source=source)
            )
    if board.planeswalkers and any(
        name in board.contenders and name not in board.undeclared for name in arrangement.tokens
    ):
        yield Omission(tr("that a token may enter attacking a planeswalker"))
    for name, change in board.changes.items():
        may_end_it = change.removed or change.toughness is not None or change.keywords is not None
        affects_others = any(each.held.holder == name and each.who != [name] for each in arrangement.effects)
        if may_end_it and (arrangement.slots or affects_others):
            yield Omission(tr("what {name}'s 'after_first_strike' does to other cards' abilities", name=name))
    for side in (each for each in SIDES if _leaves_colors_in_doubt(arrangement, each)):
        what = tr("which colours of mana the {side} has left after paying for one ability", side=side)
        yield Omission(what, partial(_has_spent, side))


def _leaves_colors_in_doubt(arrangement: Arrangement, side: str) -> bool:
    """What a tax or a resolving ability asks for is taken from no mana in particular."""
    mana = arrangement.sight.table.mana.get(side) or ()
    deeds = (deed for slot in arrangement.slots for deed in slot.deeds if deed.branch and side in deed.branch[0].who)
    asked = [
        (each.slot, Price.of(each.instruction.cost).letters)
        for each in deeds
        if isinstance(each.instruction, do.PayMana)
    ]
    is_taxed = any(isinstance(each.effect, do.Tax) for each in arrangement.effects)
    own = [
        (arrangement.cards[it.holder], it.ability)
        for it in arrangement.helds
        if arrangement.cards[it.holder].side == side
    ]
    named = [(card, letters) for card, ability in own if (letters := Price.of(mana_cost(card, ability)).letters)]
    colored = sum(bool(letters) for _, letters in asked)
    # The player gains by not saying which mana paid only if it then still has two colours to choose between.
    is_for_a_cast = not is_taxed and all(found_in(slot.body, do.CounterSpell) for slot, _ in asked)
    are_all_cards = all(card.name in arrangement.sight.table.hands for card, _ in named)
    cards = {card.is_only_possible or card.name for card, _ in named}
    has_one_left = len(cards) == 1 or (len(cards) == 2 and True not in cards)
    has_a_choice = len({letters for _, letters in named}) > 1 and not (is_for_a_cast and are_all_cards and has_one_left)
    return len({*mana}) > 1 and bool(asked or is_taxed) and (has_a_choice or colored + (colored and bool(named)) > 1)


def _has_spent(side: str, play: CombatPlay) -> Bool:
    return state.spent(play, side) > 0


def _was_assigned(source: str, recipient: str, play: CombatPlay) -> Bool:
    return any_of(assigned(play, source, recipient, step) > 0 for step in DAMAGE_STEPS)


def _meets_keys(board: Battlefield, source: str, recipient: str) -> bool:
    """An effect on this damage has a shield or a `deals` for a rival."""
    assert board.abilities
    is_shielded = has_a_shield(board, recipient)
    if is_shielded and board.abilities.effects_on(source, do.Unpreventable):
        return True
    return (is_shielded or source in board.raising) and bool(rivals_for(board.abilities, source, recipient))
