"""A combat's decisions, as questions give them and answers print them."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from functools import partial
from typing import Any, TypeAlias

from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.facts import (
    DAMAGE,
    assignment,
    attack,
    block,
    handed_assignment,
    incoming_damage,
    order,
    prevention,
    prevention_first,
)
from cardproof.models.mtg.input.legality import blocks_if_able
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.output.narration import recipient_called
from cardproof.models.mtg.rules.phrases import assigned, fights, is_declared_on
from cardproof.models.mtg.words import DAMAGE_STEPS, HOME, PLAYER, TARGET
from cardproof.plugin import Bool, Choice, RuleSet, all_of, any_of, not_
from cardproof.plugin.reading import (
    GivenChoices,
    Pin,
    QuestionError,
    at,
    contradiction,
    pin,
    pins_by_key,
    read_entries,
    read_list,
    read_one_of,
    read_whole,
)
from cardproof.plugin.writing import Message

_Names: TypeAlias = tuple[Collection[str], str]
"""Names, and what an error calls one of them."""

_OPTIONAL: dict[str, tuple[Choice[Any, *tuple[Any, ...]], str]] = {
    "order": (order, "damage assignment order"),
    "prevent_first": (prevention_first, "prevention before damage is raised"),
}


def read_choices(board: Battlefield, rules: RuleSet, value: object) -> GivenChoices:
    readers = {
        "attacks": _attacks,
        "blocks": _blocks,
        "order": _orders,
        "assign": _assignments,
        "prevent": _shields,
        "prevent_first": _shields_first,
    }
    pins = pins_by_key(board, value, readers) | {"assumed": list(blocks_if_able(board))}
    ignored = [key for key, (choice, _) in _OPTIONAL.items() if pins.get(key) and not rules.offers(choice)]
    warnings = [f"The rules of {rules.name} have no {_OPTIONAL[key][1]}, so {key!r} is ignored." for key in ignored]
    return GivenChoices.of(pins | {key: [] for key in ignored}, warnings)


def write_choices(play: CombatPlay, *, fully: bool = False) -> dict[str, Any]:
    """Unless `fully`, it leaves out what is no news: shares of 0, and a shield that only one source hits."""
    choices: dict[str, Any] = {}
    for (choice, (creature, *when)), values in play.choices.items():
        if choice is attack:
            choices.setdefault("attacks", {})[creature] = None if values[TARGET] == HOME else values[TARGET]
        elif choice is block:
            choices.setdefault("blocks", {})[creature] = [name for name, does in values.items() if does]
        elif choice is order:
            if len(fought := [name for name in values if fights(play, creature, name)]) > 1:
                choices.setdefault("order", {})[creature] = sorted(fought, key=values.__getitem__)
        elif choice is assignment:
            shares = {name: share for name in values if (share := assigned(play, creature, name, *when))}
            if shares or fully:
                choices.setdefault("assign", {}).setdefault(*when, {})[creature] = shares
        elif choice is prevention:
            shares = {name: share for name, share in values.items() if share}
            if fully or (shares and sum(bool(incoming_damage(play, name, creature, *when)) for name in values) > 1):
                choices.setdefault("prevent", {}).setdefault(*when, {})[creature] = shares
        elif choice is prevention_first:
            is_spent = any(prevention(play, creature, *when).values())
            if fully or (is_spent and any(incoming_damage(play, name, creature, *when) for name in values)):
                shares = {name: share for name, share in values.items() if share}
                choices.setdefault("prevent_first", {}).setdefault(*when, {})[creature] = shares
    return choices


def _attacks(board: Battlefield, given: object) -> Iterator[Pin]:
    for attacker, target in read_entries(given, board.attackers, "attacker"):
        with at(attacker):
            targets = (PLAYER, *board.planeswalkers)
            chosen = HOME if target is None else read_one_of(target, targets, "player or planeswalker")
        says = say("is_to_stay" if chosen == HOME else "is_to_attack", attacker=attacker, target=chosen)
        if attacker in board.undeclared:
            yield pin(says, (attack, (attacker,)), {TARGET: chosen}, HOME)
        elif chosen not in (stated := board.targets[attacker]):
            yield contradiction(say("but_attacks_otherwise", choice=says, target=stated[0]))


def _blocks(board: Battlefield, given: object) -> Iterator[Pin]:
    for blocker, attackers in read_entries(given, board.blockers, "blocker"):
        with at(blocker):
            chosen = [read_one_of(each, board.attackers, "attacker") for each in read_list(attackers or [])]
        says = say("is_to_block", blocker=blocker, attackers=chosen)
        written = [name for name in board.opponents[blocker] if blocker in board.written_blockers[name]]
        if len(set(chosen)) < len(chosen):
            yield contradiction(say("but_blocks_twice", choice=says))
        elif blocker in board.undeclared:
            yield Pin(says, partial(_blocks_just, blocker, chosen), (block, (blocker,)))
        elif sorted(chosen) != sorted(written):
            says = say("but_blocks_otherwise", choice=says, attackers=written)
            yield Pin(says, partial(_blocks_just, blocker, chosen))


def _blocks_just(blocker: str, chosen: Sequence[str], play: CombatPlay) -> Bool:
    """Of a band, the list may name the one that is blocked, or all that are blocked along with it."""
    board = play.board
    listed = set(chosen) if blocker in board.undeclared else {each for name in chosen for each in board.bands[name]}
    return all_of(name in board.opponents[blocker] and fights(play, blocker, name) for name in chosen) & not_(
        any_of(is_declared_on(play, blocker, name) for name in board.opponents[blocker] if name not in listed)
    )


def _orders(board: Battlefield, given: object) -> Iterator[Pin]:
    for creature, names in read_entries(given, board.creatures, "creature"):
        with at(creature):
            chosen = [read_one_of(each, board.creatures, "creature") for each in read_list(names)]
        says = say("given_order", creature=creature, order=chosen)
        opponents = board.opponents[creature]
        if len(set(chosen)) < len(chosen) or not set(chosen).issubset(opponents):
            yield contradiction(say("but_order_misfits", choice=says))
            continue
        yield Pin(say("and_order_is_whole", choice=says), partial(_fights_just, creature, chosen))
        if len(opponents) > 1:
            yield pin(says, (order, (creature,)), {name: place for place, name in enumerate(chosen)}, 0)


def _fights_just(creature: str, chosen: Sequence[str], play: CombatPlay) -> Bool:
    return all_of(fights(play, creature, name) == (name in chosen) for name in play.board.opponents[creature])


def _assignments(board: Battlefield, given: object) -> Iterator[Pin]:
    for step, creature, shares in _shares(given, (board.creatures, "creature"), (board.sources, "recipient")):
        gives = [say("share", share=share, recipient=recipient_called(name)) for name, share in shares.items()]
        says = say("given_assignment", creature=creature, shares=gives, step=DAMAGE[step])
        if strangers := [name for name in shares if name not in board.recipients[creature]]:
            yield contradiction(say("but_out_of_reach", choice=says, strangers=strangers))
        else:
            # An attacker's damage is handed over after its controller's turn, and a blocker's before.
            last = handed_assignment if creature in board.handed and creature in board.attackers else assignment
            yield Pin(says, partial(_assigns_just, creature, step, shares), (last, (creature, step)))


def _assigns_just(creature: str, step: str, shares: Mapping[str, int], play: CombatPlay) -> Bool:
    return all_of(
        assigned(play, creature, each, step) == shares.get(each, 0) for each in play.board.recipients[creature]
    )


def _shields(board: Battlefield, given: object) -> Iterator[Pin]:
    for step, recipient, shares in _shares(given, (board.sources, "recipient"), (board.creatures, "creature")):
        says = say("given_prevention", prevention=_shield_prevents(recipient, shares), step=DAMAGE[step])
        if strangers := [name for name in shares if name not in board.sources[recipient]]:
            yield contradiction(say("but_no_fight", choice=says, strangers=strangers))
        elif recipient in board.shielded:
            yield pin(says, (prevention, (recipient, step)), shares, 0)
        elif shares:
            yield contradiction(say("but_no_shield", choice=says))


def _shields_first(board: Battlefield, given: object) -> Iterator[Pin]:
    for step, recipient, shares in _shares(given, (board.sources, "recipient"), (board.creatures, "creature")):
        says = say("given_prevention_first", prevention=_shield_prevents(recipient, shares), step=DAMAGE[step])
        if shares and recipient not in board.shielded:
            yield contradiction(say("but_no_shield", choice=says))
        elif strangers := [name for name in shares if name not in board.raisers.get(recipient, ())]:
            yield contradiction(say("but_nothing_raised", choice=says, strangers=strangers))
        elif recipient in board.raisers:
            yield pin(says, (prevention_first, (recipient, step)), shares, 0)


def _shield_prevents(recipient: str, shares: Mapping[str, int]) -> Message:
    stops = [say("share_from", share=share, source=name) for name, share in shares.items()]
    return say("shield_stops", recipient=recipient_called(recipient), shares=stops)


def _shares(given: object, whose: _Names, among: _Names) -> Iterator[tuple[str, str, dict[str, int]]]:
    for step, by_creature in read_entries(given, DAMAGE_STEPS, "damage step"):
        with at(step):
            entries = list(read_entries(by_creature, *whose))
        for creature, amounts in entries:
            shares = {}
            with at(step, creature):
                if amounts is None:
                    raise QuestionError("give the amounts, or {} for none; to leave it open, leave the creature out")
                for name, amount in read_entries(amounts, *among):
                    with at(name):
                        shares[name] = read_whole(amount, 0)
            yield step, creature, {name: share for name, share in shares.items() if share}
