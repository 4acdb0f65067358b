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
from cardproof.models.mtg.abilities.mana import Price, mana_cost
from cardproof.models.mtg.abilities.parts import Deed, Held, Roles, Slot
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.abilities.rivals import is_in_dispute, rivals_for
from cardproof.models.mtg.abilities.windows import AFTER_ATTACKS, AFTER_BLOCKS, MAIN, Window
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.facts import is_blocked
from cardproof.models.mtg.input.lineup import NextTurn
from cardproof.models.mtg.input.qualities import COLORS, CREATURE
from cardproof.models.mtg.input.scenario import Creature
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.abilities import Triggered
from cardproof.models.mtg.language.phrases import Count, Event, Every
from cardproof.models.mtg.language.walking import found_in
from cardproof.models.mtg.rules.phrases import assigned
from cardproof.models.mtg.rules.whole_board import facts, state
from cardproof.models.mtg.rules.whole_board.course import WINDOW_OF
from cardproof.models.mtg.rules.whole_board.damage import by_an_ability, has_a_shield
from cardproof.models.mtg.rules.whole_board.extension import EXTENSION, decisions_of
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.replacing import orders_of_effects
from cardproof.models.mtg.table import Card, Table
from cardproof.models.mtg.words import ATTACKER, ATTACKING_PLAYER, DAMAGE_STEPS, HOME, PLAYER, RECIPIENT_OF, SIDE_OF
from cardproof.plugin import Bool, Matters, Omission, Range, any_of
from cardproof.plugin.writing import listing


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
    board.omissions = [*board.omissions, *_limits_of(board)]
    board.decisions = [*board.decisions, *decisions_of(board.abilities), *orders_of_effects(board)]


def _limits_of(board: Battlefield) -> Iterator[Omission]:
    """What only a play can tell."""
    arrangement = board.abilities
    assert arrangement
    if arrangement.tokens or any(each.may_fire_again for each in arrangement.slots):
        what = "a trigger that fires while it is on the stack already, or that makes too many tokens"
        yield Omission(what, state.is_overrun, is_of_the_model=True)
    if endless := [each.held.holder for each in arrangement.actions if each.may_overrun]:
        what = f"plays that use an ability of {listing(dict.fromkeys(endless), 'or')} more often than is laid out"
        yield Omission(what, state.is_overrun, is_of_the_model=True)
    for recipient, sources in board.sources.items():
        for source in (each for each in sources if _meets_keys(board, each, recipient)):
            what = f"the order of the effects on {source}'s damage, where 'prevent' or 'deals' is one of them"
            yield Omission(what, partial(_was_assigned, source, recipient))
    for source, thing in {pair: None for window in arrangement.plans for pair in arrangement.hits(window)}:
        recipient = RECIPIENT_OF.get(thing, thing)
        is_disputed = _meets_keys(board, source, recipient) or is_in_dispute(rivals_for(arrangement, source, recipient))
        deeds = (each for window in arrangement.plans for each in arrangement.hits(window).get((source, thing), ()))
        is_one_of_many = any(isinstance(getattr(each.instruction, "source", None), Every) for each in deeds)
        if is_disputed or (is_one_of_many and has_a_shield(board, recipient)):
            yield Omission(f"the order of the shields and effects on the damage of {source}'s ability")
    if board.planeswalkers and any(
        name in board.contenders and name not in board.undeclared for name in arrangement.tokens
    ):
        yield Omission("that a token may enter attacking a planeswalker")
    for name, change in board.changes.items():
        may_end_it = change.removed or change.toughness is not None or change.keywords is not None
        affects_others = any(each.held.holder == name and each.who != [name] for each in arrangement.effects)
        if may_end_it and (arrangement.slots or affects_others):
            yield Omission(f"what {name}'s 'after_first_strike' does to other cards' abilities")
    for side in (each for each in SIDES if _leaves_colors_in_doubt(arrangement, each)):
        what = f"which colours of mana the {side} has left after paying for one ability"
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


def _was_assigned(source: str, recipient: str, play: CombatPlay) -> Bool:
    return any_of(assigned(play, source, recipient, step) > 0 for step in DAMAGE_STEPS)


def _meets_keys(board: Battlefield, source: str, recipient: str) -> bool:
    """An effect on this damage has a shield or a `deals` for a rival."""
    assert board.abilities
    is_shielded = has_a_shield(board, recipient)
    if is_shielded and board.abilities.effects_on(source, do.Unpreventable):
        return True
    return (is_shielded or source in board.raising) and bool(rivals_for(board.abilities, source, recipient))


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
        yield from (Omission(f"the creatures that blocked {name} and are gone") for name in names)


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
