"""What was cast and activated in a replayed turn, in words. Every value read here is plain."""

from collections.abc import Iterator
from itertools import groupby

from cardproof.models.mtg.abilities.parts import Action
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.abilities.windows import AFTER_ATTACKS
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.counter_attack import lethal_back
from cardproof.models.mtg.input.casts import cast_in, is_equip, what_is_cast, when_it_is_cast
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.rules.whole_board.binding import action_taken
from cardproof.models.mtg.rules.whole_board.course import PRIORITY, WINDOW_OF
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.words import DEFENDER
from cardproof.plugin.writing import Message


def around_the_declarations(play: CombatPlay) -> tuple[list[Message], list[Message], list[Message]]:
    """Before the attack, between that and the blocks, and after those."""
    assert play.course
    told_of: tuple[list[Message], list[Message], list[Message]] = [], [], []
    for moment in (play.course.at(each) for each in play.course.path() if each.step in PRIORITY):
        if action := action_taken(moment):
            window = WINDOW_OF[str(moment.step)]
            told_of[(window >= AFTER_ATTACKS) + (window > AFTER_ATTACKS)].append(_sentence(moment, action))
    early, between, late = ([say("times", what=it, times=len([*run])) for it, run in groupby(each)] for each in told_of)
    return early, between, late


def announced(play: CombatPlay, action: Action) -> Message:
    what = what_is_cast(cast_in(play, action))
    if action.is_a_spell:
        return say("is_cast", side=action.side, what=what)
    return say("is_activated", side=action.side, what=what, line=action.held.ability.line)


def of_what_could_be_held(play: CombatPlay) -> Iterator[Message]:
    now = Now(play)
    for side in (each for each in SIDES if each not in play.board.framing.casts):
        if possible := [name for name, card in now.table.hands.items() if card.is_only_possible and card.side == side]:
            if name := next(filter(now.was_cast, possible), None):
                yield say("hurts_most", side=side, name=name)
            elif not (side == DEFENDER and lethal_back(play)):  # which may need the card
                yield say("none_hurts", side=side)


def in_the_counter_attack(play: CombatPlay) -> Iterator[Message]:
    if lethal_back(play) and (spells := play.board.counter_attack.spells_after(play)):
        yield say("casts_back", spells=spells)


def _sentence(play: CombatPlay, action: Action) -> Message:
    cast = cast_in(play, action)
    return say(
        "casts" if action.is_a_spell else "equips" if is_equip(action) else "activates",
        side=action.side,
        what=what_is_cast(cast, equips=is_equip(action)),
        when=when_it_is_cast(cast),
    )
