"""The decisions of one scene, as questions give them and answers print them.

Where several stand under one key, its value is a list, with an item for each as it comes up. The pins read the play
as the scene's rules do, so they serve a lone attack and any visit of a turn alike.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from cardproof.models.pokemon import facts, turn_facts
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import ONLY
from cardproof.models.pokemon.input.coins import coin_pins, coins_flipped, read_coins
from cardproof.models.pokemon.input.naming import Options, all_pieces, matching, refuse
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.rules.reading import is_done
from cardproof.models.pokemon.table.decisions import EFFECTS, decisions_in, place_of
from cardproof.models.pokemon.table.scenes import FROM, ON, Scene
from cardproof.plugin import CHANCE, Bool, Decision, Flag, Num, all_of, count, implies, total
from cardproof.plugin.reading import (
    ANY,
    Pin,
    QuestionError,
    at,
    copies_on,
    folded,
    is_word,
    read_entries,
    read_flag,
    read_list,
    read_name,
    read_whole,
    shown,
)
from cardproof.plugin.writing import Message, Text, tr, translatable

COINS, SPREAD, CARDS, DISCARD, OPTIONAL, MODE = "coins", "spread", "cards", "discard", "optional", "mode"
BENCH_TARGETS, COUNTERS = "bench_targets", "counters"
KEYS = (COINS, OPTIONAL, DISCARD, BENCH_TARGETS, SPREAD, ON, FROM, CARDS, COUNTERS, MODE, EFFECTS)
MOST_ITEMS = 100

_SHARES = (SPREAD, COUNTERS, CARDS)
_STANDS_FOR = {DISCARD: (CARDS,), CARDS: (DISCARD,), ON: (BENCH_TARGETS, SPREAD), BENCH_TARGETS: (ON,)}
"""Where a scene has no decision under a key, those that a player could mean by it."""


@dataclass
class Reading:
    """`ignored` has what was given where there is nothing to choose."""

    pins: list[Pin] = field(default_factory=list)
    ignored: list[Text] = field(default_factory=list)


def keys_in(typed: object, keys: Sequence[str]) -> dict[str, Any]:
    """Without those that are left blank. Some YAML loaders read the key `on` as true."""
    if isinstance(typed, Mapping):
        spelt = (ON if key is True else folded(str(key)).replace(" ", "_") for key in typed)
        typed = {
            key if key in keys and key not in typed else old: typed[old] for key, old in zip(spelt, typed, strict=True)
        }
    return {key: value for key, value in read_entries(typed, keys, translatable("key")) if value is not None}


def by_key(scene: Scene) -> dict[tuple[str, ...], list[Decision]]:
    """Its picks. Which attack is used, and the coins, are not among them."""
    decisions, depth = defaultdict(list), len(place_of(scene))
    for each in decisions_in(scene):
        if each.side != CHANCE and each.choice not in (turn_facts.declaration, turn_facts.copied):
            decisions[each.path[depth:]].append(each)
    return dict(decisions)


def read_picks(board: Arena, given: Mapping[str, Any], what: Text) -> Reading:
    """`board` is as the scene sees it, and `what` is what to call that scene."""
    reading, picks = Reading(), by_key(board.scene)
    for key, typed in given.items():
        with at(key):
            if key == COINS:
                _read_coins(board, typed, what, reading)
            elif key == EFFECTS:
                _read_effects(board, typed, what, reading)
            else:
                decisions = next((picks[it,] for it in (key, *_STANDS_FOR.get(key, ())) if (it,) in picks), [])
                _read_key(board, key, typed, decisions, what, reading)
    return reading


def write_picks(play: AttackPlay) -> dict[str, Any]:
    written: dict[str, Any] = {COINS: sides} if (sides := coins_flipped(play)) else {}
    for (*path, key), decisions in by_key(play.board.scene).items():
        made = [each for each in decisions if _is_counted(play, each)]
        while made and _goes_without_saying(play, made[-1]):
            made.pop()
        if values := [_written(play, each, key) for each in made]:
            place = written
            for inner in path:
                place = place.setdefault(inner, {})
            is_bare = len(values) == 1 and not (decisions[1:] and isinstance(values[0], list))
            place[key] = values[0] if is_bare else values
    return written


def picked(play: AttackPlay, decision: Decision) -> Counter[str]:
    """By name."""
    names, numbers = _options(play.board, decision).names, Counter[str]()
    for option, value in decision.choice(play, *decision.index).items():
        numbers[names[option]] += int(value)
    return +numbers


def comes_up(play: AttackPlay, decision: Decision) -> Bool:
    if not decision.index:
        return facts.works(play)
    return (facts.is_due if decision.choice is facts.takes_option else is_done)(play, decision.index[-1])


def _is_counted(play: AttackPlay, decision: Decision) -> Bool:
    """A text's own options keep their places in the list, whether or not it comes to them."""
    return (decision.choice is facts.takes_option and EFFECTS not in decision.path[-3:-2]) or comes_up(play, decision)


def _goes_without_saying(play: AttackPlay, decision: Decision) -> bool:
    """It picks nothing, and had no say in that."""
    if decision.choice is facts.takes_option:
        return not comes_up(play, decision)
    action = play.board.actions[decision.index[-1]] if decision.index else None
    if decision.choice is turn_facts.target and action:
        text: object = action.chosen(decision.index[0])
    else:
        text = action.does if action else play.board.scene.chosen_hit and play.board.scene.chosen_hit[0]
    return not (getattr(text, "up_to", False) or any(decision.choice(play, *decision.index).values()))


def _written(play: AttackPlay, decision: Decision, key: str) -> Any:
    if key in (OPTIONAL, MODE):
        return decision.choice(play, *decision.index)[ONLY]
    numbers = picked(play, decision)
    if key in _SHARES:
        return dict(numbers)
    return next(iter(numbers)) if len(numbers) == 1 and key != BENCH_TARGETS else list(numbers)


def _options(board: Arena, decision: Decision) -> Options:
    action = board.actions[decision.index[-1]] if decision.index else None
    return Options(
        board.table, decision.options, action, are_cards=decision.choice in (turn_facts.cards, facts.discard)
    )


def _read_coins(board: Arena, typed: object, what: Text, reading: Reading) -> None:
    for each in coin_pins(board, read_coins(typed)):
        if each.is_a_contradiction:
            reading.ignored.append(say("given_coins_of", what=what, choice=each.says))
        else:
            reading.pins.append(each)


def _read_effects(board: Arena, typed: object, what: Text, reading: Reading) -> None:
    if not isinstance(typed, Mapping):
        raise QuestionError(
            tr("expected a mapping with a key for each Ability or card, and found {typed}", typed=shown(typed))
        )
    table, picks = board.table, by_key(board.scene)
    titles = dict.fromkeys(path[1] for path in picks if path[0] == EFFECTS)
    for name, inner in typed.items():
        with at(str(name)):
            text = read_name(name)
            title = next(iter(matching(table, text, titles, lambda it: [it])), None)
            if not (title or matching(table, text, all_pieces(table), lambda it: [it.name])):
                refuse(text, translatable("Ability or card"), titles)
            for key, value in keys_in(inner, KEYS[1:-1]).items():
                with at(key):
                    _read_key(board, key, value, picks.get((EFFECTS, title or "", key), []), title or text, reading)


def _read_key(
    board: Arena, key: str, typed: object, decisions: Sequence[Decision], what: Text, reading: Reading
) -> None:
    is_a_list = isinstance(typed, list | tuple) and (len(decisions) > 1 or key in (OPTIONAL, MODE))
    for place, item in enumerate(read_list(typed, MOST_ITEMS) if is_a_list else [typed]):
        if item is None or is_word(item, ANY):
            continue
        with at(*[place] * is_a_list):
            value = _read_value(key, item)
            says = _says(key, value, what)
            if place >= len(decisions):
                if key not in (OPTIONAL, MODE):  # a name that is wrong is an error even so
                    nothing = Options(board.table, (), None, are_cards=key in (CARDS, DISCARD))
                    list(map(nothing.meant, value))
                reading.ignored.append(says)
            for end, each in enumerate(decisions[place:], place):
                own = _pin(board, says, each, value, partial(_is_next, decisions[:end], each, place))
                # Where it could be any of several, that one of them is not it calls for no warning.
                reading.pins.append(Pin(own.says, own.is_kept, own.at) if decisions[place + 1 :] else own)
                if value and key != OPTIONAL and (len(decisions) == 1 or (EFFECTS in each.path[-3:-2] and not place)):
                    reading.pins += _options_taken(board, says, each)


def _options_taken(board: Arena, says: Message, decision: Decision) -> Iterator[Pin]:
    """To give the choice that an optional action brings is to take that action."""
    action = board.actions[decision.index[-1]] if decision.index else None
    while action:
        if action.optional:
            yield Pin(says, partial(_is_taken, action.name), (facts.takes_option, (action.name,)))
        action = action.under[0] if action.under and action.under[1] is not False else None


def _is_taken(action: str, play: AttackPlay) -> Bool:
    return implies(facts.is_due(play, action), facts.takes_option(play, action)[ONLY])


def _read_value(key: str, typed: object) -> dict[str, int]:
    """A number for each name."""
    if key in (OPTIONAL, MODE):
        return {ONLY: read_flag(typed) if key == OPTIONAL else read_whole(typed, 1)}
    numbers = Counter[str]()
    if isinstance(typed, Mapping) and key in (*_SHARES, DISCARD):
        for name, number in typed.items():
            with at(str(name)):
                numbers[read_name(name)] += read_whole(number, 0)
    elif key in (SPREAD, COUNTERS):
        raise QuestionError(
            tr("give the counters for each Pokémon, such as {{Other: 2}}, and not {typed}", typed=shown(typed))
        )
    else:
        for place, item in enumerate(read_list(typed, MOST_ITEMS)):
            with at(*[place] * isinstance(typed, list | tuple)):
                copies, name = copies_on(read_name(item)) if key in (CARDS, DISCARD) else (1, read_name(item))
                numbers[name] += copies
    return +numbers


def _says(key: str, value: Mapping[str, int], what: Text) -> Message:
    if key == OPTIONAL:
        return say("given_option", what=what, value=value[ONLY])
    is_placed = key in (SPREAD, COUNTERS)
    shares = [say("so_many_on" if is_placed else "so_many", number=n, name=name) for name, n in value.items()]
    told = shares if key in _SHARES else list(value)
    return say("given_pick", key=key, what=what, value=value[ONLY] if key == MODE else told or say("nothing"))


def _is_next(earlier: Sequence[Decision], decision: Decision, place: int, play: AttackPlay) -> Bool:
    return (count(_is_counted(play, each) for each in earlier) == place) & comes_up(play, decision)


def _pin(
    board: Arena, says: Message, decision: Decision, value: Mapping[str, int], is_next: Callable[[AttackPlay], Bool]
) -> Pin:
    wanted, strangers = Counter[tuple[str, ...]](), []
    for name, number in value.items():
        is_plain = decision.choice in (facts.takes_option, turn_facts.mode)
        options = tuple([ONLY] if is_plain else _options(board, decision).meant(name))
        wanted[options] += number
        strangers += [name] * (not options)
    if strangers:
        says = say("but", choice=says, why=say("no_option", names=strangers))
    named = {option for options in wanted for option in options}
    wanted.update({(each,): 0 for each in decision.options if each not in named})

    def holds(play: AttackPlay) -> Bool:
        return all_of(total(_numbers(play, decision, options)) == number for options, number in wanted.items())

    return Pin(says, holds, decision.key, is_next)


def _numbers(play: AttackPlay, decision: Decision, options: Sequence[str]) -> Iterator[Num]:
    values = decision.choice(play, *decision.index)
    return (count([values[each]]) if isinstance(decision.sort_of(each), Flag) else values[each] for each in options)
