"""Warnings about a combat that is valid, but may not be what was meant."""

import re
from collections.abc import Collection, Iterator
from typing import Any

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.counter_attack.threat import is_harmless
from cardproof.models.mtg.glossary import term
from cardproof.models.mtg.input.japanese import STAYS_HOME, implied_by, in_english
from cardproof.models.mtg.input.lineup import NextTurn
from cardproof.models.mtg.input.mana import NONE
from cardproof.models.mtg.input.qualities import COLORS, protected_quality, singular
from cardproof.models.mtg.keywords import DOUBLE_STRIKE, FIRST_STRIKE, INDESTRUCTIBLE, KEYWORDS
from cardproof.models.mtg.rules.phrases import is_attacking
from cardproof.models.mtg.words import ATTACKER, DEFENDER, PLAYER
from cardproof.plugin.reading import ANY, folded, is_word
from cardproof.plugin.writing import listing, tr

_OF_PLAYERS = (givens.starting_life, givens.starting_poison)
_LIKE_A_COUNT = re.compile(r"(?:^|\s)(?:\d+ ?[x×体]|[x×] ?\d+)(?:\s|$)|^\d\d? \D|(?i:^(?:two|three|four|five)$)")


def warn(board: Battlefield, names: Collection[str]) -> Iterator[str]:
    if DEFENDER not in board.sides_with_life and ("lethal" in names or "lethal_early" in names):
        others = tr("poison or commander damage") if board.commanders else term("poison")
        yield (
            tr(
                "The defender's life is not given, so only {others} can be lethal. Add 'defender: {{life: "
                "20}}' to track it.",
                others=others,
            )
        )
    for side in board.sides:
        if isinstance(given := board.givens.get((givens.starting_poison, (side,))), int) and given >= 10:
            yield tr(
                "The {side} starts with {given} poison, and would ordinarily have lost before combat.",
                side=side,
                given=given,
            )
    for name in board.commanders:
        if isinstance(given := board.givens[givens.commander_damage, (name,)], int) and given >= 21:
            yield tr(
                "{name} has dealt {given} commander damage, which would ordinarily have been lethal before combat.",
                name=name,
                given=given,
            )
    if board.changes and not any(
        {FIRST_STRIKE, DOUBLE_STRIKE} & {*board.keywords_of(each)} for each in board.creatures
    ):
        yield tr(
            "Nothing has first or double strike, so there is one damage step, and 'after_first_strike' never applies."
        )
    yield from _about_the_next_turn(board, names)
    yield from _chains_of_changes(board)
    yield from _sizes_that_include_effects(board)
    yield from _uncounted_mana(board)
    yield from _about_japanese(board)
    for name in filter(_LIKE_A_COUNT.search, board.creatures):
        yield tr(
            "{name} is one creature's name. For copies, begin its line with their number, as in '3x 2/2'.", name=name
        )
    for creature in board.creatures:
        for keyword in filter(protected_quality, board.keywords_of(creature)):
            quality = singular(str(protected_quality(keyword)), board.own_types)
            for source in board.sources[creature]:
                if (
                    quality in in_english(folded(source), " ").split()
                    and (givens.quality, (source, quality)) not in board.givens
                ):
                    yield tr(
                        "{source} is {quality} only by name, so {creature}'s {keyword} does not apply to it.",
                        source=source,
                        quality=quality,
                        creature=creature,
                        keyword=term(keyword),
                    )


def warn_of_best(play: CombatPlay, side: str, picked: Collection[tuple[Any, tuple[Any, ...]]]) -> Iterator[str]:
    board = play.board
    owners = (index[0] for given, index in picked if index[0] in board.creatures and given not in _OF_PLAYERS)
    if theirs := [name for name in dict.fromkeys(owners) if board.side_of(name) != side]:
        yield (
            tr(
                "What is unknown of {theirs} is picked in your favour, and not by the opponent. For a trick "
                "that the opponent might have, give it 'could_have'.",
                theirs=listing(theirs),
            )
        )
    if side == ATTACKER and _could_lose_the_race(play):
        yield tr("This attack could lose to the counter-attack, which is not played. Add 'turns: 2' to allow for it.")


def _about_japanese(board: Battlefield) -> Iterator[str]:
    for name in board.permanents:
        if any(is_word(name, each) for each in (ATTACKER, DEFENDER, PLAYER) if not name.isascii()):
            yield tr("{name} is taken as a permanent's name. For the player, write the English word.", name=name)
        elif not name.isascii() and (is_word(name, NONE) or is_word(name, ANY) or name == STAYS_HOME):
            yield tr("In 'attacks' and 'blocks', {name} is taken as a word, and not as this name.", name=name)
    for name, creature in board.creatures.items():
        is_real = board.table and name in board.table.permanents and board.table.permanents[name].cost
        implied, own = implied_by(name), (*creature.colors, *board.keywords_of(name))
        if (implied in COLORS or implied in KEYWORDS) and implied not in own and not is_real:
            yield tr(
                "{name} is only a name. To give it {word}, write that after its size.", name=name, word=term(implied)
            )
    if board.abilities and (unknown := sorted(each for each in board.own_types if not each.isascii())):
        yield tr(
            "No card's text can refer to the type {types}. If one should, write it in English.",
            types=listing(unknown, "or"),
        )


def _could_lose_the_race(play: CombatPlay) -> bool:
    board = play.board
    if board.turns or board.next_turn is not NextTurn.UNPLAYED or ATTACKER not in board.sides_with_life:
        return False
    has_chosen_to_attack = any(is_attacking(play, each) for each in board.open_attackers)
    return has_chosen_to_attack and not is_harmless(board.lineup) and board.counter_attack.could_be_lethal(play)


def _about_the_next_turn(board: Battlefield, names: Collection[str]) -> Iterator[str]:
    if board.turns == 2 and ATTACKER not in board.sides_with_life:
        yield (
            tr(
                "The attacker's life is not given, so the counter-attack cannot be lethal by damage. "
                "Add 'attacker: {{life: 20}}' to track it."
            )
        )
    if board.turns == 1 and "lethal_back" in names:
        yield tr("With 'turns: 1' no counter-attack is played, so 'lethal_back' is false.")


def _sizes_that_include_effects(board: Battlefield) -> Iterator[str]:
    if not (arrangement := board.abilities):
        return
    from cardproof.models.mtg.abilities.holding import size_of_counter
    from cardproof.models.mtg.language.effects import Boost, SetSize

    for name, card in arrangement.cards.items():
        effects = (each for kind in (Boost, SetSize) for each in arrangement.effects_on(name, kind) if not each.deed)
        worn = dict.fromkeys(it for each in effects if arrangement.cards[it := each.held.origin.holder].host == name)
        kinds = (kind for kind, number in (card.counters or {}).items() if number and size_of_counter(kind) != (0, 0))
        if any(card.is_current) and (parts := [*(tr("its {kind} counters", kind=kind) for kind in kinds), *worn]):
            yield (
                tr(
                    "{name}'s size is taken to include {parts}, as any size in 'attackers' or 'blockers' does. "
                    "To"
                    " give the printed size, put it on a 'battlefield'.",
                    name=name,
                    parts=listing(parts),
                )
            )


def _uncounted_mana(board: Battlefield) -> Iterator[str]:
    if not (board.table and board.table.hands):
        return
    from cardproof.models.mtg.abilities.bearing import adds_mana

    holding = {card.side for card in board.table.hands.values() if getattr(board.lineup, card.side).mana is None}
    ready = (
        it for it in board.table.permanents.values() if it.side in holding and not (it.tapped or "land" in it.qualities)
    )
    if sources := [card.name for card in ready if any(map(adds_mana, card.abilities))]:
        yield tr(
            "Only lands are counted, and not the mana of {sources}. To count it, give the player's 'mana'.",
            sources=listing(sources),
        )


def _chains_of_changes(board: Battlefield) -> Iterator[str]:
    causes = {name: board.permanent_named(each.if_dies) for name, each in board.changes.items() if each.if_dies}
    for name, cause in causes.items():
        change = board.changes.get(cause)
        if change is None or causes.get(cause) == name:
            continue
        loses_indestructible = change.keywords is not None and INDESTRUCTIBLE in board.keywords_of(cause)
        if change.removed or change.toughness is not None or loses_indestructible:
            yield (
                tr(
                    "{name} changes only if first-strike damage kills {cause}, and not if {cause}'s own "
                    "'after_first_strike' kills or removes it.",
                    name=name,
                    cause=cause,
                )
            )
