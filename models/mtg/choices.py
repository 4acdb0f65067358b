"""A combat's decisions, as questions give them and answers print them."""

from collections.abc import Iterator
from typing import Any

from cardproof.models.errors import QuestionError, at
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.facts import DAMAGE, DAMAGE_STEPS, PLAYER, assignment, incoming_damage, order, prevention
from cardproof.models.names import listing
from cardproof.models.presentation import GivenChoices
from cardproof.models.schema import read_keys
from cardproof.models.values import read_entries, read_list, read_one_of, read_whole
from cardproof.solver.grounding import Pin, contradiction, pin
from cardproof.solver.rulesets import RuleSet


def read_choices(board: Battlefield, rules: RuleSet, value: object) -> GivenChoices:
    readers = {"attacks": _attacks, "blocks": _blocks, "order": _orders, "assign": _assignments, "prevent": _shields}
    pins: list[Pin] = []
    warnings = []
    for key, given in read_keys(value, readers).items():
        with at(key):
            read = list(readers[key](board, given))
        if key == "order" and given and not rules.offers(order):
            warnings.append(f"The rules of {rules.name} have no damage assignment order, so 'order' is ignored.")
        else:
            pins += read
    return GivenChoices(pins, warnings)


def write_choices(play: CombatPlay, *, fully: bool = False) -> dict[str, Any]:
    """Unless `fully`, it leaves out what is no news: shares of 0, and a shield that only one source hits."""
    choices: dict[str, Any] = {}
    for (choice, index), values in play.choices.items():
        shares = {name: share for name, share in values.items() if share}
        if choice is order:
            choices.setdefault("order", {})[index[0]] = sorted(values, key=values.__getitem__)
        elif shares or fully:
            creature, step = index
            if choice is assignment:
                choices.setdefault("assign", {}).setdefault(step, {})[creature] = shares
            elif fully or sum(incoming_damage(play, source, creature, step) != 0 for source in values) > 1:  # type: ignore[misc]
                choices.setdefault("prevent", {}).setdefault(step, {})[creature] = shares
    return choices


def _attacks(board: Battlefield, given: object) -> Iterator[Pin]:
    for attacker, target in read_entries(given, board.attackers, "attacker"):
        with at(attacker):
            targets = (PLAYER, *board.planeswalkers)
            chosen = None if target is None else read_one_of(target, targets, "player or planeswalker")
        if chosen != board.attacked[attacker]:
            does = f"attack {chosen}" if chosen else "stay home"
            yield contradiction(f"{attacker} is to {does}, but the scenario has it attack {board.attacked[attacker]}")


def _blocks(board: Battlefield, given: object) -> Iterator[Pin]:
    for blocker, attackers in read_entries(given, board.blockers, "blocker"):
        with at(blocker):
            chosen = [read_one_of(each, board.attackers, "attacker") for each in read_list(attackers or [])]
        if sorted(chosen) != sorted(stated := board.opponents[blocker]):
            yield contradiction(
                f"{blocker} is to block {listing(chosen) or 'nothing'}, "
                f"but the scenario has it block {listing(stated) or 'nothing'}"
            )


def _orders(board: Battlefield, given: object) -> Iterator[Pin]:
    for creature, names in read_entries(given, board.creatures, "creature"):
        with at(creature):
            chosen = [read_one_of(each, board.creatures, "creature") for each in read_list(names)]
        says = f"{creature}'s damage assignment order is {', '.join(chosen) or 'empty'}"
        if sorted(chosen) != sorted(fought := board.opponents[creature]):
            yield contradiction(f"{says}, but it must list each creature that it fights once: {listing(fought)}")
        elif len(chosen) > 1:
            yield pin(says, (order, (creature,)), {name: place for place, name in enumerate(chosen)}, 0)


def _assignments(board: Battlefield, given: object) -> Iterator[Pin]:
    for step, creature, shares in _shares(board, given, {**board.permanents, PLAYER: None}, "recipient"):
        gives = listing(f"{share} to {'the player' if name == PLAYER else name}" for name, share in shares.items())
        says = f"{creature} assigns {gives or 'nothing'} in the {DAMAGE[step]} step"
        if strangers := [name for name in shares if name not in board.recipients[creature]]:
            yield contradiction(f"{says}, but it neither fights nor attacks {listing(strangers, 'or')}")
        else:
            yield pin(says, (assignment, (creature, step)), shares, 0)


def _shields(board: Battlefield, given: object) -> Iterator[Pin]:
    for step, creature, shares in _shares(board, given, board.creatures, "creature"):
        stops = listing(f"{share} from {name}" for name, share in shares.items())
        says = f"{creature}'s shield prevents {stops or 'nothing'} in the {DAMAGE[step]} step"
        if strangers := [name for name in shares if name not in board.sources[creature]]:
            yield contradiction(f"{says}, but it does not fight {listing(strangers, 'or')}")
        elif creature in board.shielded:
            yield pin(says, (prevention, (creature, step)), shares, 0)
        elif shares:
            yield contradiction(f"{says}, but it has no shield")


def _shares(
    board: Battlefield, given: object, names: dict[str, Any], what: str
) -> Iterator[tuple[str, str, dict[str, int]]]:
    for step, by_creature in read_entries(given, DAMAGE_STEPS, "damage step"):
        with at(step):
            entries = list(read_entries(by_creature, board.creatures, "creature"))
        for creature, amounts in entries:
            shares = {}
            with at(step, creature):
                if amounts is None:
                    raise QuestionError("give the amounts, or {} for none; to leave it open, leave the creature out")
                for name, amount in read_entries(amounts, names, what):
                    with at(name):
                        shares[name] = read_whole(amount, 0)
            yield step, creature, {name: share for name, share in shares.items() if share}
