"""An attack's decisions, as questions give them and answers print them."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import isfinite
from typing import Any

from cardproof.models.pokemon import facts, givens
from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.facts import END, ONLY, START
from cardproof.models.pokemon.input.coins import coin_pins, coins_flipped
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.words import ATTACKER, DEFENDER
from cardproof.plugin import Bool, Decision, Num, any_of, bounds, count, if_, least, total
from cardproof.plugin.reading import (
    Pin,
    QuestionError,
    at,
    choices_read_by,
    contradiction,
    pin,
    read_entries,
    read_flag,
    read_list,
    read_one_of,
    read_whole,
)
from cardproof.plugin.writing import without_blanks


def write_choices(play: AttackPlay) -> dict[str, Any]:
    """It leaves out the decisions that the attack never came to."""
    board = play.board
    made = {key: [play.choices[each.choice, each.index] for each in _decisions(board, key)] for key in _OWN}
    choices = {
        "coins": coins_flipped(play),
        "optional": [each[ONLY] for each in made["optional"] if facts.works(play)],
        "discard": [_spelt(board, card) for each in made["discard"] for card, picked in each.items() if picked],
        "bench_targets": [name for each in made["bench_targets"] for name, picked in each.items() if picked],
        "spread": {name: counters for each in made["spread"] for name, counters in each.items() if counters},
    }
    return without_blanks(choices)


def most_harmful(play: AttackPlay, side: str) -> list[Num]:
    """The attacker would leave the most damage on opposing Pokémon, not counting any past their HP."""
    if not any(each.side == ATTACKER for each in play.board.decisions):
        return []
    harm = total(_harm_done(play, each) for each in play.board.sides[DEFENDER])
    # Where unknowns leave no most, the tie stands.
    return [harm if side == ATTACKER else -harm] if all(map(isfinite, bounds(harm))) else []


def _harm_done(play: AttackPlay, pokemon: str) -> Num:
    before = facts.damage_on(play, pokemon, START)
    return least(facts.damage_on(play, pokemon, END) - before, facts.full_hp(play, pokemon, END) - before)


def tidiest(play: AttackPlay, decisions: Sequence[Decision]) -> list[Num]:
    """Among equal plays, cards, targets and counters go to those written first."""
    picks = (each for each in decisions if each.choice in (facts.discard, facts.bench_target, facts.spread))
    return [
        value if each.choice is facts.spread else if_(value, 1, 0)
        for each in picks
        for value in play.choices[each.choice, each.index].values()
    ]


_OWN = ("optional", "discard", "bench_targets", "spread")


def _decisions(board: Arena, key: str) -> list[Decision]:
    return [each for each in board.decisions if each.path == (key,)]


def _where_due(decision: Decision, fixed: Pin, misfits: Callable[[AttackPlay], Bool] = lambda play: False) -> Pin:
    """One that misfits the attack's text binds everywhere, or it would pass for a sign that the attack failed."""

    def comes_up(play: AttackPlay) -> Bool:
        return (facts.is_due(play, *decision.index) if decision.index else facts.works(play)) | misfits(play)

    return replace(fixed, comes_up=comes_up)


def _options(board: Arena, given: object) -> Iterator[Pin]:
    decisions = _decisions(board, "optional")
    for place, item in enumerate(read_list(given, 100)):
        with at(place):
            taken = read_flag(item)
        says = say("given_option", number=place + 1, taken=taken)
        if place >= len(decisions):
            yield contradiction(say("but_fewer_options", choice=says, options=len(decisions)))
        else:
            decision = decisions[place]
            yield _where_due(decision, pin(says, (decision.choice, decision.index), {ONLY: taken}, False))


def _spelt(board: Arena, card: str) -> str:
    """Copies that are alike go by one name."""
    effects = board.effects[board.active]
    return next(name for name, effect in effects.items() if effect == effects[card])


def _discards(board: Arena, given: object) -> Iterator[Pin]:
    decisions = _decisions(board, "discard")
    for place, item in enumerate(read_list(given, 100)):
        with at(place):
            card = read_one_of(item, board.effects[board.active], f"card or effect on {board.active} called")
        says = say("given_discard", card=card, number=place + 1)
        if place >= len(decisions):
            yield contradiction(say("but_fewer_picks", choice=says, picks=len(decisions)))
        elif not any(card in each.options for each in decisions):
            yield contradiction(say("but_wrong_kind", choice=says))
        else:
            yield Pin(
                says,
                partial(_is_discarded, decisions, place, _spelt(board, card)),
                (facts.discard, decisions[-1].index),
                partial(_are_due, decisions, place + 1),
            )


def _are_due(decisions: Sequence[Decision], at_least: int, play: AttackPlay) -> Bool:
    return count(facts.is_due(play, *each.index) for each in decisions) >= at_least


def _is_discarded(decisions: Sequence[Decision], place: int, card: str, play: AttackPlay) -> Bool:
    picks = [facts.discard(play, *each.index) for each in decisions]
    return any_of(
        picked & (count(any_of(each.values()) for each in picks[:turn]) == place)
        for turn, pick in enumerate(picks)
        for option, picked in pick.items()
        if _spelt(play.board, option) == card
    )


def _targets(board: Arena, given: object) -> Iterator[Pin]:
    names = []
    for place, item in enumerate(read_list(given, 100)):
        with at(place):
            names.append(read_one_of(item, board.pokemon, "Pokémon"))
    says = say("given_targets", names=names)
    decisions = _decisions(board, "bench_targets")
    if len(set(names)) < len(names):
        yield contradiction(say("but_target_twice", choice=says))
    elif strangers := [name for name in names if name not in board.targets]:
        yield contradiction(say("but_no_target", choice=says, strangers=strangers))
    elif decisions:
        fixed = pin(says, (facts.bench_target, ()), dict.fromkeys(names, True), False)
        yield _where_due(decisions[0], fixed, partial(_misfits_targets, len(names)))
    elif len(names) < len(board.targets):
        yield contradiction(say("but_hits_all", choice=says, names=list(board.targets)))


def _misfits_targets(number: int, play: AttackPlay) -> Bool:
    return least(givens.bench_targets(play), len(play.board.targets)) != number


def _spread(board: Arena, given: object) -> Iterator[Pin]:
    shares = {}
    for name, item in read_entries(given, board.pokemon, "Pokémon"):
        with at(name):
            if item is None:
                raise QuestionError("give the number of counters, or leave this Pokémon out for none")
            shares[name] = read_whole(item, 0)
    shares = {name: counters for name, counters in shares.items() if counters}
    says = say("given_spread", shares=[say("share", number=n, name=name) for name, n in shares.items()])
    decisions = _decisions(board, "spread")
    if strangers := [name for name in shares if not decisions or name not in decisions[0].options]:
        yield contradiction(say("but_spreads_elsewhere", choice=says, strangers=strangers))
    elif decisions:
        fixed = pin(says, (facts.spread, decisions[0].index), shares, 0)
        yield _where_due(decisions[0], fixed, partial(_misfits_spread, sum(shares.values()), *decisions[0].index))


def _misfits_spread(counters: int, action: str, play: AttackPlay) -> Bool:
    return play.board.actions[action].for_each is None and givens.amount(play, action) != counters


read_choices = choices_read_by(
    coins=coin_pins, optional=_options, discard=_discards, bench_targets=_targets, spread=_spread
)
