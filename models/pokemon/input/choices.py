"""A question's `choices`, read into pins and written back from a play.

coins           in order of flipping
typed_choices   the keys that a typed attack has, on a lone attack
picks           any decision of one scene
actions         the list of what is done in a turn
deeds, naming   what the names in those stand for
"""

from collections.abc import Mapping
from typing import Any

from cardproof.models.pokemon.board import Arena, AttackPlay
from cardproof.models.pokemon.input.actions import Plan
from cardproof.models.pokemon.input.coins import coin_pins, read_coins
from cardproof.models.pokemon.input.deeds import on_offer
from cardproof.models.pokemon.input.picks import COINS, keys_in, write_picks
from cardproof.models.pokemon.input.scenario import Battle
from cardproof.models.pokemon.input.typed_choices import entries_for
from cardproof.models.pokemon.output.actions import write_actions
from cardproof.models.pokemon.output.course import visits_of
from cardproof.models.pokemon.output.messages import say
from cardproof.models.pokemon.table.decisions import ACTIONS, CLOSING_KEYS, EFFECTS
from cardproof.models.pokemon.turn_facts import CHECKUP, TURN
from cardproof.plugin import RuleSet
from cardproof.plugin.reading import GivenChoices, QuestionError, at, read_choices, read_keys, write_choices
from cardproof.plugin.writing import tr


def read(board: Arena, rules: RuleSet, typed: object) -> GivenChoices:
    if isinstance(typed, Mapping) and any(key is True for key in typed):
        typed = keys_in(typed, list(Battle.CHOICES))
    given = {key: value for key, value in read_keys(typed, Battle.CHOICES).items() if value is not None}
    plan, entries = Plan(board), {each.key: each for each in entries_for(board)} if given else {}
    for key, value in given.items():
        if key in entries:
            pins, warnings = read_choices(board, rules, {key: value}, [entries[key]])
            plan.pins += pins
            plan.warnings += warnings
        else:
            _read_key(plan, key, value)
    return GivenChoices(plan.pins, list(dict.fromkeys(map(str, plan.warnings))))


def _read_key(plan: Plan, key: str, typed: object) -> None:
    board = plan.board
    step = next((step for step, name in CLOSING_KEYS.items() if name == key), None)
    if key not in (ACTIONS, *CLOSING_KEYS.values()) and (board.turn or key != COINS):
        attacks = [each for each in on_offer(board) if each.offer]
        copies = [each for attack in attacks for _, each in attack.copies]
        scenes = attacks or [board.in_step(TURN).scene]
        plan.bind_to_attacks(scenes, copies, {key: typed}, say("the_attack"))
        return
    with at(key):
        if key == COINS:
            plan.pins += coin_pins(board, read_coins(typed))
        elif not step:
            plan.read_actions(typed)
        elif board.turn and board.table.is_a_turn:
            scene = board.turn.scenes.get(step, board.turn.scenes[TURN])
            plan.bind(
                [scene], keys_in(typed, (COINS, EFFECTS)), say("the_checkup" if step == CHECKUP else "the_ending")
            )
        else:
            raise QuestionError(tr("this comes only with 'turn: true'; add that, or remove this"))


def write(play: AttackPlay) -> Mapping[str, Any]:
    board = play.board
    if not (board.turn or board.battle.takes_any_attack):
        entries, picks = entries_for(board), write_picks(play)
        coins = {COINS: picks.pop(COINS)} if COINS in picks else {}
        for each in entries:
            picks.pop(each.key, None)
        return coins | (write_choices(play, entries) if entries else {}) | picks
    visits = visits_of(play)
    closing = ((CLOSING_KEYS[step], write_picks(it)) for it in visits if (step := it.board.scene.step) in CLOSING_KEYS)
    return {ACTIONS: write_actions(visits)} | {key: picks for key, picks in closing if picks}
