"""`casts`: all that a side casts or activates, as questions give it and answers print it."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from itertools import islice, product
from typing import Any

from cardproof.models.mtg.abilities.bearing import adds_mana
from cardproof.models.mtg.abilities.graveyards import card_targets_start_at
from cardproof.models.mtg.abilities.mana import kinds_in
from cardproof.models.mtg.abilities.parts import Action, Held, Slot
from cardproof.models.mtg.abilities.reader import SIDES
from cardproof.models.mtg.abilities.windows import AFTER_ATTACKS, AFTER_BLOCKS
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.facts import ATTACKS, BLOCKS
from cardproof.models.mtg.glossary import Term
from cardproof.models.mtg.input.framing import OWN, Cast, Chance, read_casts
from cardproof.models.mtg.input.mana import points_of
from cardproof.models.mtg.language.abilities import Activated, Spell
from cardproof.models.mtg.language.effects import Attach
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.rules.whole_board import facts, paying, state
from cardproof.models.mtg.rules.whole_board.binding import action_taken, is_taken
from cardproof.models.mtg.rules.whole_board.course import FOLLOWING, PRIORITY, WINDOW_OF
from cardproof.models.mtg.rules.whole_board.facts import MODE, NOTHING, X, option_for
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.rules.whole_board.priority import acts, is_such_a_chance
from cardproof.models.mtg.table import Card
from cardproof.plugin import Bool, Decision, all_of, any_of, if_, implies, not_
from cardproof.plugin.reading import Pin, at, contradiction, find_name, folded, throughout
from cardproof.plugin.writing import Message, tr, translatable

_Demand = Callable[[CombatPlay], Bool]


def pins_for(board: Battlefield, typed: object) -> Iterator[Pin]:
    yield from _are_still_untapped(board)
    for side, casts in read_casts(typed).items():
        with at(side):
            yield from _Script(board, side).pins(casts)


def _are_still_untapped(board: Battlefield) -> Iterator[Pin]:
    """What an entry says attacks or blocks cannot, once a given cast has tapped it (508.1a, 509.1a)."""
    first = min((each.when for casts in board.framing.casts.values() for each in casts), default=AFTER_BLOCKS)
    if not (board.abilities and board.table):
        return
    blockers = [name for name in board.blockers if board.written_blocks[name]]
    for step, window, names in ((ATTACKS, AFTER_ATTACKS, board.contenders), (BLOCKS, AFTER_BLOCKS, blockers)):
        written = (it for it in names if it not in board.undeclared and it in board.table.permanents)
        for name in (each for each in written if first < window and not board.table.permanents[each].tapped):
            yield throughout(say("is_to_declare", name=name, step=step), {step: partial(_is_untapped_or_gone, name)})


def _is_untapped_or_gone(name: str, play: CombatPlay) -> Bool:
    return not_(state.is_tapped(play, name) & Now(play).is_present(name))


def before_the_question_starts(board: Battlefield) -> Iterator[Pin]:
    """Where `choices` give an attack or a block, the sides whose casts are open have let the earlier chances go by."""
    for side in (each for each in SIDES if each not in board.framing.casts):
        if steps := [each for each in _steps_of(board, side) if WINDOW_OF[each] < board.framing.opens]:
            says = say("casts_begin", side=side, when=say("when", when=board.framing.opens.when))
            yield throughout(says, dict.fromkeys(steps, lambda play: not_(acts(play))))


def written(play: CombatPlay, decisions: Sequence[Decision]) -> Iterator[tuple[Sequence[str], Any]]:
    """For each side that has anything to cast or to activate."""
    assert play.course
    moments = [play.course.at(each.index[-1]) for each in decisions]
    for side in (each for each in SIDES if _steps_of(play.board, each)):
        own = (each for each in moments if PRIORITY[str(each.step)] == side)
        yield ("casts", side), [_entry(each, action) for each in own if (action := action_taken(each))]


def worded(play: CombatPlay, decision: Decision) -> Message:
    """What a side does with one chance to act."""
    assert play.course
    moment = play.course.at(decision.index[-1])
    if not (action := action_taken(moment)):
        return say("is_to_pass", side=decision.side, when=say("when", when=WINDOW_OF[str(moment.step)].when))
    cast = cast_in(moment, action)
    return say(
        "is_to_cast" if action.is_a_spell else "is_to_equip" if is_equip(action) else "is_to_activate",
        side=decision.side,
        what=what_is_cast(cast, equips=is_equip(action)),
        when=when_it_is_cast(cast),
    )


def is_equip(action: Action) -> bool:
    """An ability that does no more than attach its own permanent, as a sorcery."""
    ability, deeds = action.held.ability, action.slots[0].deeds
    attaches = [(type(each.instruction), *each.who) for each in deeds] == [(Attach, action.held.holder)]
    return isinstance(ability, Activated) and ability.as_a_sorcery and attaches


def places_of(slot: Slot, mode: int | None) -> list[int]:
    """Those of its targets, in the order of its text."""
    return [each for each in slot.targets if not slot.modes or each in slot.modes.get(mode or 0, ())]


def _steps_of(board: Battlefield, side: str) -> list[str]:
    plans = board.abilities.plans if board.abilities else {}
    return [window.priority(side) for window, plan in plans.items() if plan.actions_of(side)]


def _abilities_of(board: Battlefield, permanent: str) -> list[Held]:
    """As `ability` counts them."""
    assert board.arrangement
    own = (each for each in board.arrangement.helds if each.holder == permanent)
    return [each for each in own if isinstance(each.ability, Activated) and not adds_mana(each.ability)]


class _Script:
    """One side's entries, each of which is due at one chance."""

    def __init__(self, board: Battlefield, side: str) -> None:
        self._board, self._side, self._steps = board, side, _steps_of(board, side)
        self._cards: Mapping[str, Card] = board.arrangement.cards if board.arrangement else {}
        self._hands = board.table.hands if board.table else {}
        self._cast: list[str] = []
        self._activated: Counter[tuple[str, int]] = Counter()

    def pins(self, casts: Sequence[Cast]) -> Iterator[Pin]:
        for place, cast in enumerate(casts):
            with at(place):
                yield self._pin(place, cast)
        if self._steps:
            is_done = partial(self._passes_from, len(casts))
            yield throughout(
                say("casts_no_more", side=self._side, casts=len(casts)), dict.fromkeys(self._steps, is_done)
            )

    def _passes_from(self, place: int, play: CombatPlay) -> Bool:
        return not_(acts(play)) | (place > 0 and state.acts(play, self._side) < place)

    def _pin(self, place: int, cast: Cast) -> Pin:
        with at("card"):
            name, is_a_spell = self._card_for(cast)
        with at("targets"):
            cast = self._without_cards_in_graveyards(name, is_a_spell, cast)
            targets = [self._things_called(each) for each in cast.targets or ()]
        what = what_is_cast(cast._replace(card=name, targets=[each[0] for each in targets]))
        when = when_it_is_cast(cast)
        says = say("is_to_cast" if is_a_spell else "is_to_activate", side=self._side, what=what, when=when)
        action = self._action_for(name, is_a_spell, cast)
        if not isinstance(action, Action):
            return contradiction(say("cannot_be_cast", choice=says, why=action))
        if fault := _fault_in(cast, action):
            return contradiction(say("cannot_be_cast", choice=says, why=fault))
        step, side = cast.when.priority(self._side), self._side

        def at_a_chance(play: CombatPlay) -> Bool:
            is_due = play.step == step and is_such_a_chance(play, cast.chance)
            is_due &= is_due is not False and (not cast.waits or state.passes(play, step, cast.chance) >= cast.waits)
            is_made = is_due is not False and _is_as_given(play, action, cast, targets)
            return implies(state.acts(play, side) == place, if_(is_due, is_made, not_(acts(play))))

        def in_the_end(play: CombatPlay) -> Bool:
            return (state.acts(play, side) > place) | Now(play).is_over()

        return throughout(says, dict.fromkeys(self._steps, at_a_chance) | {FOLLOWING[cast.when]: in_the_end})

    def _card_for(self, cast: Cast) -> tuple[str, bool]:
        """A card's name means its first copy that is still in hand. Once that is cast, it means the permanent."""
        own = {name: card for name, card in self._cards.items() if card.side == self._side}
        held = [name for name, card in own.items() if name in self._hands and name not in self._cast]
        is_of_a_permanent = folded(cast.card) in (folded(name) for name in own if name not in self._hands)
        copies = [name for name in held if folded(cast.card) in (folded(name), folded(own[name].card))]
        if copies and not is_of_a_permanent:
            self._cast.append(copies[0])
            return copies[0], True
        by_card = [name for name, card in own.items() if folded(card.card) == folded(cast.card)]
        if unspent := [name for name in by_card if not self._is_spent(name, cast)]:
            self._activated[unspent[0], cast.ability] += 1
            return unspent[0], False
        is_exact = folded(cast.card) in map(folded, own)
        self._activated[next((name for name in own if folded(name) == folded(cast.card)), ""), cast.ability] += 1
        return find_name(
            cast.card if is_exact or not by_card else by_card[0],
            own,
            tr("card of the {side}'s called", side=self._side),
        ), False

    def _is_spent(self, permanent: str, cast: Cast) -> bool:
        """Its ability has been given as often as it can be used, so its card's name means the next copy."""
        action = self._action_for(permanent, False, cast)
        return (
            isinstance(action, Action)
            and not action.is_endless
            and self._activated[permanent, cast.ability] >= action.most_uses
        )

    def _without_cards_in_graveyards(self, name: str, is_a_spell: bool, cast: Cast) -> Cast:
        """It is all one to the play which of those is aimed at."""
        actions = self._board.arrangement.actions if self._board.arrangement and cast.targets else ()
        own = (it for it in actions if (it.held.holder, it.is_a_spell, folded(it.way)) == (name, is_a_spell, cast.way))
        for slot in (each.slots[0] for each in own):
            given, start = [*(cast.targets or ())], card_targets_start_at(slot, cast.mode)
            surplus = len(given) - len(places_of(slot, cast.mode))
            if start is None or surplus <= 0 or (slot.modes and not cast.mode):
                continue
            graveyards = self._board.table.graveyards if self._board.table else {}
            names = [*self._cards, *(card.name for cards in graveyards.values() for card in cards)]
            for each in filter(None, given[start : start + surplus] if len(graveyards) == len(SIDES) else ()):
                find_name(each, dict.fromkeys(names), translatable("card called"))
            return cast._replace(targets=given[:start] + given[start + surplus :])
        return cast

    def _things_called(self, text: str | None) -> list[str]:
        """A spell goes by its card's name, whichever copy it is."""
        if text is None:
            return [NOTHING]
        spells = [name for name, card in self._hands.items() if folded(card.card) == folded(text)]
        if spells and folded(text) not in (folded(name) for name in self._cards if name not in self._hands):
            return spells
        return [find_name(text, (*self._cards, *SIDES), translatable("permanent, spell or player"))]

    def _action_for(self, name: str, is_a_spell: bool, cast: Cast) -> Action | Message:
        """Or why there is none."""
        assert self._board.arrangement
        helds = [] if is_a_spell else _abilities_of(self._board, name)
        if not is_a_spell and cast.ability > len(helds):
            return say("is_cast_already" if name in self._cast and not helds else "has_no_such_ability", name=name)
        ways = [each.way for each in self._cards[name].abilities if isinstance(each, Spell) and each.way]
        for action in self._board.arrangement.actions:
            is_its = (
                action.held.holder == name and action.is_a_spell
                if is_a_spell
                else action.held is helds[cast.ability - 1]
            )
            ways += [action.way] * bool(is_its and action.way)
            if is_its and folded(action.way) == cast.way:
                return action if cast.when in action.windows else say("is_mistimed")
        if cast.way and cast.way not in map(folded, ways):
            with at("way"):
                find_name(cast.way, dict.fromkeys(ways), tr("way to use {name} called", name=name))
        return say("is_out_of_reach")


def _fault_in(cast: Cast, action: Action) -> Message | None:
    slot = action.slots[0]
    if action.is_unread:
        return None
    if cast.mode and cast.mode not in (slot.modes or [1]):
        return say("has_no_such_mode", modes=len(slot.modes))
    if cast.ability > 1 and action.is_a_spell:
        return say("has_no_such_ability", name=action.held.holder)
    if cast.x and not action.price.xs:
        return say("has_no_x")
    most = max(len(places_of(slot, each)) for each in ([cast.mode] if cast.mode else slot.modes or [None]))
    return say("has_fewer_targets", targets=most) if len(cast.targets or ()) > most else None


def _is_as_given(play: CombatPlay, action: Action, cast: Cast, targets: Sequence[Sequence[str]]) -> Bool:
    slot, chosen = action.slots[0], facts.action(play, action.side, str(play.step))

    def is_aimed(mode: int | None) -> Bool:
        options = [chosen[option_for(place)] for place in places_of(slot, mode)]
        given = [*targets, *[[NOTHING]] * (len(options) - len(targets))]
        return len(given) == len(options) and all_of(
            any_of(option == each for each in things) for option, things in zip(options, given, strict=True)
        )

    modes: Iterable[int | None] = ([cast.mode] if cast.mode else slot.modes) if slot.modes else [None]
    is_open = cast.targets is None or action.is_unread
    demands = [any_of((mode is None or chosen[MODE] == mode) & (is_open or is_aimed(mode)) for mode in modes)]
    demands += [chosen[X] == cast.x] if cast.x is not None and action.price.xs else []
    if cast.pays and (points := points_of(cast.pays)) is not None:
        kinds = Counter(kinds_in(points))
        demands += (
            chosen.get(kind, 0) == kinds[kind] for kind in {*kinds, *paying.options_of(Now(play).table, action.side)}
        )
    return is_taken(play, action) & all_of(demands)


def cast_in(play: CombatPlay, action: Action) -> Cast:
    """As a play on plain values has it, at the step where it is taken."""
    step, slot, name = str(play.step), action.slots[0], action.held.holder
    chosen = facts.action(play, action.side, step)
    [chance] = (each for each in Chance if is_such_a_chance(play, each))
    mode = chosen[MODE] if slot.modes else None
    targets = [chosen[option_for(place)] or None for place in places_of(slot, mode)]
    while targets and targets[-1] is None:
        targets.pop()
    return Cast(
        name,
        WINDOW_OF[step],
        chance,
        waits=int(state.passes(play, step, chance)),  # type: ignore[arg-type]
        ability=1 if action.is_a_spell else _abilities_of(play.board, name).index(action.held) + 1,
        way=action.way,
        mode=mode,
        x=chosen[X] if action.price.xs else None,
        targets=targets if places_of(slot, mode) else None,
        pays=_payment(play, action, chosen),
    )


def what_is_cast(cast: Cast, *, equips: bool = False) -> Message:
    """Such as "Grow (kicked) on Bear", or "Bear with Axe"."""
    details = [say("as_way", way=Term(cast.way))] * bool(cast.way) + [say("in_mode", mode=cast.mode)] * bool(cast.mode)
    details += [say("for_x", x=cast.x)] * (cast.x is not None) + [say("paying", mana=cast.pays)] * bool(cast.pays)
    things = [say("the_side", side=each) if each in SIDES else each for each in cast.targets or () if each]
    name = say("used", name=say("ability_of", name=cast.card, number=cast.ability), how=say("how", details=details))
    return say("equipped", things=things, name=name) if equips else say("aimed", name=name, on=say("on", things=things))


def when_it_is_cast(cast: Cast) -> Message:
    return say("timed", when=say("when", when=cast.when.when), chance=say("chance", chance=cast.chance.name.lower()))


def _entry(play: CombatPlay, action: Action) -> dict[str, Any]:
    cast = cast_in(play, action)
    in_response = {Chance.OPPONENTS: True, Chance.OWN_ONLY: OWN}.get(cast.chance)
    entry = {
        "card": cast.card,
        "ability": cast.ability if cast.ability > 1 else None,
        "way": cast.way or None,
        "when": cast.when.when,
        **{"mode": cast.mode, "x": cast.x, "targets": cast.targets, "pays": cast.pays},
        **{"in_response": in_response, "waits": cast.waits or None},
    }
    return {key: value for key, value in entry.items() if value is not None}


def _payment(play: CombatPlay, action: Action, chosen: Mapping[str, Any]) -> str | None:
    """Only where there was a choice that could tell."""
    kinds = [each for each in paying.options_of(Now(play).table, action.side) if each in chosen]
    size = sum(chosen[each] for each in kinds)
    left: Any = paying.left_by_kind(Now(play), action.side)
    shares = (each for each in product(*(range(min(size, left[it]) + 1) for it in kinds)) if sum(each) == size)
    ways = ({**chosen, **dict(zip(kinds, each, strict=True))} for each in shares)
    thrifty = (
        each for each in ways if paying.is_a_payment(play, action, each) and paying.is_thrifty(play, action, each)
    )
    return "".join(f"{{{each}}}" * chosen[each] for each in kinds) if len([*islice(thrifty, 2)]) > 1 else None
