"""What of the real cards is left out, each with the plays in which it could matter."""

from collections.abc import Iterator
from functools import partial

from cardproof.models.duelmasters import facts, givens
from cardproof.models.duelmasters.board import DuelPlay, Zones
from cardproof.models.duelmasters.output.messages import LEFT_OUT
from cardproof.models.duelmasters.printed import About, Description, Does, Doubt
from cardproof.models.duelmasters.races import cannot_be_compared, is_japanese, matches, matches_in_translation
from cardproof.models.duelmasters.rules.card_text import sees, sets_off
from cardproof.models.duelmasters.rules.descriptions import fits
from cardproof.models.duelmasters.rules.phrases import is_active, is_gone, stands_in
from cardproof.models.duelmasters.words import BATTLE, CREATURE, GRAVEYARD
from cardproof.plugin import Bool, Omission, Unread, any_of, not_


def assumptions(board: Zones) -> Iterator[tuple[str, str]]:
    if any(each.does is Does.TRIGGER for card in board.printed.values() for each in card.abilities):
        yield "trigger.waits", str(LEFT_OUT("trigger_waits"))


def unread(board: Zones) -> Iterator[Unread]:
    for name, card in board.printed.items():
        for line in card.lines:
            if doubts := [each for each in line.doubts if _has_anything_to_change(board, name, each)]:
                yield Unread(name, line.text, partial(_any_could_matter, name, doubts))


def omissions(board: Zones) -> Iterator[Omission]:
    for name, card in board.printed.items():
        if card.is_hyperspatial:
            yield Omission(str(LEFT_OUT("hyperspatial", card=name)), partial(_is_gone, name))
    for name in dict.fromkeys(name for name, _ in board.abilities[Does.TRIGGER]):
        yield Omission(str(LEFT_OUT("leaving_together", card=name)), partial(_leaves_with_what_it_watches, name))
    yield from _traits_not_given(board)
    yield from _races_not_compared(board)


def _described(board: Zones) -> list[tuple[str, Does, Description]]:
    return [(name, does, it) for does, listed in board.abilities.items() for name, each in listed for it in each.of]


def _has_anything_to_change(board: Zones, name: str, doubt: Doubt) -> bool:
    if doubt.about is About.TRAITS:
        asks = (it.civilizations or it.name_has or it.least_power or it.least_cost for *_, it in _described(board))
        # A creature with no power of its own lives on what its text counts.
        return any(asks) or (board.printed[name].power == 0 and board.printed[name].type == CREATURE)
    if doubt.about is About.LINK:
        lines = (line for other, card in board.printed.items() if other != name for line in card.lines)
        return any(each.about is About.LINK for line in lines for each in line.doubts)
    return True


def _any_could_matter(name: str, doubts: list[Doubt], play: DuelPlay) -> Bool:
    return any_of(_could_be_at_work(play, name, each) & _could_come_up(play, name, each) for each in doubts)


def _could_be_at_work(play: DuelPlay, name: str, doubt: Doubt) -> Bool:
    is_there = any_of(givens.starting_zone(play, name) == zone for zone in doubt.zones)
    return is_there & (doubt.works_buried or facts.visible(play, name))


def _could_come_up(play: DuelPlay, name: str, doubt: Doubt) -> Bool:
    cards = play.board.cards
    match doubt.about:
        case About.LEAVING | About.LINK:
            return any_of(_is_at_stake(play, card) & fits(play, name, doubt.of, card) for card in cards)
        case About.AFTERMATH:
            is_any_left = any_of(facts.zone(play, card) == BATTLE for card in cards)
            return facts.triggers(play, name) & is_any_left
        case About.TRAITS:
            return bool(play.board.abilities[Does.ADD_RACE]) or any_of(_is_at_stake(play, card) for card in cards)
    return True


def _is_at_stake(play: DuelPlay, card: str) -> Bool:
    return facts.threatened(play, card) | is_gone(play, card) | stands_in(play, card)


def _is_gone(name: str, play: DuelPlay) -> Bool:
    return is_gone(play, name)


def _leaves_with_what_it_watches(name: str, play: DuelPlay) -> Bool:
    """603.5c has a trigger look back at the battle zone, and 603.5d has a card that leaves look only at itself."""
    abilities = [each for source, each in play.board.abilities[Does.TRIGGER] if source == name]
    others = [card for card in play.board.cards if card != name]
    has_arrived = facts.zone(play, name) == GRAVEYARD
    sees_another = any_of(
        sets_off(play, name, each, card) & (has_arrived if each.works_in == GRAVEYARD else is_active(play, name))
        for each in abilities
        for card in others
    )
    sees_itself = sees(play, name, name) | (givens.watches_itself(play, name) & facts.destroyed(play, name))
    return is_gone(play, name) & sees_another & not_(sees_itself)


def _traits_not_given(board: Zones) -> Iterator[Omission]:
    """Such a card is taken not to fit."""
    for source, does, wanted in _described(board):
        for name, card in board.cards.items():
            called = board.printed[name].name if name in board.printed else ""
            named = wanted.name_has or wanted.not_called
            lacking = {
                "no_civilizations": wanted.civilizations and not card.civilizations,
                "no_power": wanted.least_power is not None and card.power is None,
                "no_cost": wanted.least_cost is not None and card.cost is None,
                "other_name": named and called and is_japanese(called) != is_japanese(board.printed[source].name),
            }
            for id in (id for id, is_lacking in lacking.items() if is_lacking):
                yield Omission(str(LEFT_OUT(id, card=name)), partial(_is_looked_at, source, does, wanted, name))


def _is_looked_at(source: str, does: Does, wanted: Description, name: str, play: DuelPlay) -> Bool:
    wider = Description(wanted.is_this, wanted.whose, wanted.type, wanted.race, is_evolution=wanted.is_evolution)
    return fits(play, source, (wider,), name) & (does is Does.ADD_RACE or _is_at_stake(play, name))


def _races_not_compared(board: Zones) -> Iterator[Omission]:
    for named in board.races_in_abilities() if board.printed else ():
        for race in (each for each in board.races if cannot_be_compared(named, each)):
            yield Omission(str(LEFT_OUT("other_race", named=named, race=race)), partial(_is_at_stake_as, race))
    added = [*board.added_races, *(race for race, sources in board.race_sources.items() if sources)]
    for source, does, wanted in _described(board):
        if does is Does.ADD_RACE and (named := wanted.race or ""):
            for race in (each for each in added if matches(named, each) or matches_in_translation(named, each)):
                yield Omission(str(LEFT_OUT("added_race", card=source, race=race)), partial(_is_active, source))


def _is_at_stake_as(race: str, play: DuelPlay) -> Bool:
    return any_of(_is_at_stake(play, card) & facts.races(play, card, race) for card in play.board.cards)


def _is_active(name: str, play: DuelPlay) -> Bool:
    return is_active(play, name)
