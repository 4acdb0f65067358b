"""What a `Table` adds to a `Battlefield`: tokens, givens and decisions, and what its answers leave out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from copy import copy
from functools import partial

from cardproof.models.mtg import givens, keywords
from cardproof.models.mtg.abilities.arrangement import Arrangement
from cardproof.models.mtg.abilities.arranging import arranged
from cardproof.models.mtg.abilities.holding import size_of_counter
from cardproof.models.mtg.abilities.leaving_out import left_out, watched_statics
from cardproof.models.mtg.abilities.parts import Deed, Held, Roles, Slot
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.abilities.windows import AFTER_ATTACKS, AFTER_BLOCKS, MAIN, Window
from cardproof.models.mtg.board import Battlefield
from cardproof.models.mtg.facts import is_blocked
from cardproof.models.mtg.input.lineup import NextTurn
from cardproof.models.mtg.input.qualities import COLORS, CREATURE
from cardproof.models.mtg.input.scenario import Creature
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import Triggered
from cardproof.models.mtg.language.phrases import Count, Event
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.limits_of_play import limits_of
from cardproof.models.mtg.rules.whole_board import facts, state
from cardproof.models.mtg.rules.whole_board.course import WINDOW_OF
from cardproof.models.mtg.rules.whole_board.damage import by_an_ability, has_a_shield
from cardproof.models.mtg.rules.whole_board.extension import EXTENSION, decisions_of
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.replacing import orders_of_effects
from cardproof.models.mtg.table import Card, Table
from cardproof.models.mtg.words import ATTACKER, ATTACKING_PLAYER, HOME, PLAYER, RECIPIENT_OF, SIDE_OF
from cardproof.plugin import Matters, Omission, Range, any_of
from cardproof.plugin.writing import tr


def furnish(board: Battlefield, table: Table) -> None:
    """Call it once the stated creatures have joined combat. A table with nothing for a stack to do leaves it plain."""
    arrangement = arranged(table, _roles(board))
    board.arrangement = arrangement
    board.unread, board.omissions = left_out(arrangement, _Watch())
    board.omissions = [*board.omissions, *_of_unlisted_blockers(board, arrangement)]
    if not (board.next_turn in (NextTurn.WEIGHED, NextTurn.THIS_ONE) or _needs_more_than_keys(arrangement)):
        return
    board.abilities, board.extension = arrangement, EXTENSION
    board.now, board.by_an_ability = Now, by_an_ability
    board.face_of = partial(_face_of, board)
    board.undeclared.update(board.assumed)
    for blocker in board.assumed:
        for attacker in board.written_blocks.pop(blocker, ()):
            del board.written_blockers[attacker][blocker]
    for name in arrangement.tokens:
        _join(board, arrangement, arrangement.cards[name])
    withers = any({keywords.WITHER, keywords.INFECT} & {*_keywords(board, each)} for each in arrangement.cards)
    for name, card in arrangement.cards.items():
        _state(board, card, arrangement.counters[name])
        is_withered = withers and name in board.creatures
        board.counter_kinds[name] = tuple(dict.fromkeys((*arrangement.counters[name], *["-1/-1"] * is_withered)))
    for thing in (*arrangement.cards, *SIDES):
        if arrangement.granted(thing) or arrangement.effects_on(thing, do.Lose):
            board.granted[thing] = tuple(arrangement.granted(thing))
    board.shielded |= {each: None for each in (*board.permanents, PLAYER) if has_a_shield(board, each)}
    board.losing = {name for name in board.granted if arrangement.effects_on(name, do.Lose)}


def finish(board: Battlefield) -> None:
    """Call it once the board is whole."""
    assert board.abilities
    board.omissions = [*board.omissions, *limits_of(board)]
    board.decisions = [*board.decisions, *decisions_of(board.abilities), *orders_of_effects(board)]


class _Watch:
    def has_triggered(self, slot: Slot) -> Matters:
        return lambda play: state.came_up(play, slot)

    def has_reached(self, deeds: Sequence[Deed]) -> Matters:
        return lambda play: any_of(state.was_done(play, each) for each in deeds)

    def has_held(self, held: Held) -> Matters:
        return lambda play: state.has_held(play, held)

    def has_left(self, permanent: str) -> Matters:
        return lambda play: Now(play).has_left(permanent)

    def is_blocked(self, attacker: str) -> Matters:
        return lambda play: is_blocked(play, attacker)


def _roles(board: Battlefield) -> Roles:
    def is_frail(creature: Creature) -> bool:
        least = creature.toughness.low if isinstance(creature.toughness, Range) else creature.toughness
        return bool(creature.damage) or (least or 0) < 1

    def blocks_of(name: str) -> list[str] | None:
        if name in board.undeclared or name in board.assumed:
            return None
        labels = {board.attackers[each].band for each in board.written_blocks[name]} - {None}
        return [it for it, each in board.attackers.items() if it in board.written_blocks[name] or each.band in labels]

    blocks = {name: blocks_of(name) for name in board.blockers}
    return Roles(
        targets={
            name: [SIDE_OF.get(it, it) for it in each] for name, each in board.targets.items() if HOME not in each
        },
        blocks={name: attackers for name, attackers in blocks.items() if attackers != []},
        open_attackers=frozenset(board.undeclared.intersection(board.attackers)),
        planeswalkers=frozenset(board.planeswalkers),
        has_a_sequel=board.next_turn is NextTurn.WEIGHED,
        sides_with_life=frozenset(board.sides_with_life),
        keywords={
            name: (
                *board.keywords_of(name),
                *(it for it in board.keywords_ever_of(name) if it not in board.keywords_of(name)),
            )
            for name in board.creatures
        },
        frail=frozenset(name for name, each in board.creatures.items() if is_frail(each)),
        blocked=frozenset(_blocked_by_the_gone(board)),
        ruled=board.revised.keywords,
        may_all_die=board.revised.may_kill_any,
        opens=_opening_of(board),
        framing=board.framing,
    )


def _opening_of(board: Battlefield) -> Window:
    """Where an attack or a block is given, the question starts from it."""
    if board.assumed or any(board.written_blocks.values()) or _blocked_by_the_gone(board):
        return AFTER_BLOCKS
    is_given = any(HOME not in targets and name not in board.undeclared for name, targets in board.targets.items())
    return AFTER_ATTACKS if is_given else MAIN


def _blocked_by_the_gone(board: Battlefield) -> list[str]:
    return [name for name in board.attackers if board.givens.get((givens.blockers_left, (name,)), False) is not False]


def _of_unlisted_blockers(board: Battlefield, arrangement: Arrangement) -> Iterator[Omission]:
    """`blocked` does not say by what, nor by how many."""
    abilities = [each.ability for each in arrangement.helds if isinstance(each.ability, Triggered)]
    on_blocks = ((each, it) for each in abilities for it in each.triggers if it.event is Event.BECOMES_BLOCKED)
    if (names := _blocked_by_the_gone(board)) and any(
        it.other or found_in(each.body(), Count) for each, it in on_blocks
    ):
        yield from (Omission(tr("the creatures that blocked {name} and are gone", name=name)) for name in names)


def _needs_more_than_keys(arrangement: Arrangement) -> bool:
    roles = arrangement.sight.roles

    def is_out_of_the_ordinary(name: str, card: Card) -> bool:
        is_resized = card.gets != (0, 0) or any(size_of_counter(each) != (0, 0) for each in arrangement.counters[name])
        is_held_back = name in roles.open_attackers and (card.tapped or card.summoning_sick)
        is_held_back |= card.tapped and roles.blocks.get(name, ()) is None
        return CREATURE in card.qualities and (is_resized or is_held_back or keywords.CHANGELING in card.keywords)

    is_armored = any(keywords.UMBRA_ARMOR in each.keywords for each in arrangement.cards.values())
    is_eventful = any(each.laps for each in arrangement.plans.values())
    return bool(arrangement.effects or is_eventful or is_armored or watched_statics(arrangement)) or any(
        is_out_of_the_ordinary(*each) for each in arrangement.cards.items()
    )


def _keywords(board: Battlefield, name: str) -> tuple[str, ...]:
    assert board.abilities
    return *board.keywords_ever_of(name), *board.abilities.granted(name), *board.revised.keywords


def _join(board: Battlefield, arrangement: Arrangement, card: Card) -> None:
    """A token takes its place among the creatures, where it is gone until it is made."""
    name, roles, create = card.name, arrangement.sight.roles, arrangement.tokens[card.name].instruction
    assert isinstance(create, do.Create)
    if create.token.size is None:
        return
    power, toughness = create.token.size
    colors = tuple(each for each in COLORS if each in card.qualities)
    types = tuple(sorted(card.qualities - {*colors, CREATURE}))
    is_open = name in roles.open_attackers or name in roles.blocks
    entry = Creature.model_construct(
        name=name, power=power, toughness=toughness, colors=colors, types=types, keywords=card.keywords
    )
    board.permanents[name] = board.creatures[name] = board.sides[card.side][name] = entry
    board.givens |= {(givens.power, (name,)): power, (givens.toughness, (name,)): toughness}
    board.undeclared.update([name] * is_open)
    if card.side == ATTACKER:
        board.targets[name] = tuple(RECIPIENT_OF.get(each, each) for each in roles.targets.get(name, [HOME]))
        board.written_blockers[name] = {}


def _state(board: Battlefield, card: Card, counters: dict[str, int]) -> None:
    name, stated = card.name, board.givens
    for quality in sorted(card.qualities - {CREATURE}):
        stated.setdefault((givens.quality, (name, quality)), True)
    for keyword in card.keywords:
        stated.setdefault((givens.keyword, (name, keyword)), True)
    stated |= {(facts.had_counters, (name, kind)): number for kind, number in counters.items() if number}
    stated |= {(facts.had_bonus, (name, which)): by for which, by in zip(facts.SIZES, card.gets, strict=True) if by}
    stated |= {
        (key, (name,)): True
        for key, so in ((facts.was_tapped, card.tapped), (facts.is_sick, card.summoning_sick))
        if so
    }


def _face_of(board: Battlefield, step: str) -> Battlefield:
    """In a window, the damage that the rules of combat deal and check is that of abilities."""
    window: Window | None = WINDOW_OF.get(step)
    if window is None or step not in (window.checking, window.resolving):
        return board
    assert board.abilities
    face, hits = copy(board), board.abilities.hits(window) if step == window.resolving else ()
    face.is_in_a_window = True
    face.sources = {name: [] for name in (*board.permanents, PLAYER, ATTACKING_PLAYER)}
    recipients: dict[str, list[str]] = defaultdict(list)
    for source, thing in hits:
        if (recipient := RECIPIENT_OF.get(thing, thing)) in face.sources:
            face.sources[recipient].append(source)
            recipients[source].append(recipient)
    face.recipients = dict.fromkeys(board.creatures, ()) | {name: tuple(each) for name, each in recipients.items()}
    face.dealers = {side: [each for each in recipients if board.abilities.cards[each].side == side] for side in SIDES}
    face.shielded, face.raisers, face.handed = {}, {}, set()
    return face
