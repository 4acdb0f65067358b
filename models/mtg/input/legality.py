"""Holding the attacks and blocks that nobody chooses to the rules in force, by trying them as if they were chosen.

One that is written stands, with a warning. A block that is only assumed, there being one attacker, must be legal.
"""

from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from copy import copy
from functools import partial
from typing import Any

from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.facts import attack, block, may_block
from cardproof.models.mtg.input.lineup import Assumed, Lineup
from cardproof.models.mtg.input.objections import Objection, about_assumed, about_written, restrictions_of
from cardproof.models.mtg.input.scenario import Combat
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.rules.declaring import (
    no_restriction_is_broken,
)
from cardproof.models.mtg.words import TARGET
from cardproof.plugin import FLAG, Bool, Choice, OneOf, Play, Rule, RuleSet, all_of
from cardproof.plugin.reading import Pin, QuestionError
from cardproof.plugin.searching import IGNORE_UNDECIDED, OrderError, check_deadline, variables_in
from cardproof.plugin.writing import tr


def held_to_the_rules(combat: Combat, board: Battlefield, rules: RuleSet) -> tuple[Combat, list[str]]:
    """The combat with its assumed blocks settled, and warnings."""
    try:
        assumed, warnings = ({}, _with_abilities(board, rules)) if board.abilities else _tried(board, rules)
    except (QuestionError, OrderError) as error:  # a revision's faulty rule, which the play itself may never need
        return combat, [
            tr("The attacks and blocks stand unchecked, since a rule about them is at fault: {error}.", error=error)
        ]
    return Lineup.of(combat).model_copy(update={"assumed": assumed}) if assumed else combat, warnings


def _tried(board: Battlefield, rules: RuleSet) -> tuple[dict[str, Assumed], list[str]]:
    trial = _Trial(board, rules)
    assumed: dict[str, Assumed] = {}
    warnings: list[str] = []
    while objections := trial.objections(block, [each for each in board.assumed if each not in assumed]):
        verdict, objections = trial.verdict_on(objections)
        warnings += about_assumed(verdict, objections, board)
        if verdict is Assumed.STAYS_OUT:
            assumed |= {each.creature: verdict for each in objections}
            trial = _Trial(board, rules, absent=assumed)  # without them, menace may be short of blockers
        else:
            assumed |= {each: verdict for each in board.assumed if each not in assumed}
    return assumed, [*warnings, *_about_written(trial, board), *_about_the_unready(board)]


def blocks_if_able(board: Battlefield) -> Iterator[Pin]:
    if blockers := [name for name, assumed in board.assumed.items() if assumed is Assumed.IF_ABLE]:
        says = say("blocked_if_allowed", attackers=list(board.attackers), blockers=blockers)
        yield Pin(says, partial(_all_that_can_do_block, blockers), (block, (blockers[-1],)))


class _Trial:
    """A play in which the attacks and blocks are chosen as the board has them, but for those of the `absent`.

    An open block may be any, and an open attack any but staying home, which would drop the blocks on it.
    """

    def __init__(self, board: Battlefield, rules: RuleSet, absent: Collection[str] = ()) -> None:
        self._board, self._rules, self._absent = board, rules, absent
        as_if_open = copy(board)
        as_if_open.undeclared = set(board.creatures)
        as_if_open.written_blockers = {
            attacker: {each: None for each in blockers if each not in absent}
            for attacker, blockers in board.written_blockers.items()
        }
        self._play = play = Play(restrictions_of(rules), as_if_open)
        for attacker, targets in board.targets.items():
            play.choices[attack, (attacker,)] = {TARGET: OneOf(targets).fresh(0)[0] if targets[1:] else targets[0]}
        for blocker in board.blockers:
            play.choices[block, (blocker,)] = _Blocked(self._declared(blocker))

    def objections(self, choice: Choice[Any, str], creatures: Sequence[str]) -> list[Objection]:
        return [each for creature in creatures for each in self._objections_to(choice, creature)]

    def verdict_on(self, objections: list[Objection]) -> tuple[Assumed, list[Objection]]:
        """What becomes of some assumed blocks, and why. Those that no other block could make legal go first."""
        sure = [each for each in objections if each.is_obeyed is False]
        if evaded := [each for each in sure if each.rule.subject is may_block]:
            return Assumed.STAYS_OUT, evaded
        if sure:
            first, *rest = dict.fromkeys(each.creature for each in sure)
            alone = _Trial(self._board, self._rules, {*self._absent, *rest})
            are_too_many = all(each.is_obeyed is not False for each in alone.objections(block, [first]))
            return Assumed.LEFT_OPEN if are_too_many else Assumed.STAYS_OUT, sure
        unknowns = set(variables_in(self._play.unknowns.values()))
        beyond = [each for each in objections if not unknowns.issuperset(variables_in([each.is_obeyed]))]
        return (Assumed.LEFT_OPEN, beyond) if beyond else (Assumed.IF_ABLE, objections)

    def _declared(self, blocker: str) -> Mapping[str, Bool]:
        board = self._board
        if blocker in board.undeclared:
            return {attacker: FLAG.fresh(0)[0] for attacker in board.contenders}
        # Of a band, a question may list all that are blocked, though the block is declared on one.
        by_band: dict[str, list[str]] = defaultdict(list)
        for attacker in () if blocker in self._absent else board.written_blocks[blocker]:
            by_band[board.bands[attacker][0]].append(attacker)
        return {self._one_of_a_band(blocker, listed): True for listed in by_band.values()}

    def _one_of_a_band(self, blocker: str, listed: Sequence[str]) -> str:
        return next((each for each in listed[1:] if may_block(self._play, blocker, each) is True), listed[0])

    def _objections_to(self, choice: Choice[Any, str], creature: str) -> Iterator[Objection]:
        check_deadline()
        self._play.applied.clear()
        for rule, is_obeyed in self._play.restrictions(choice, (creature,)):
            if is_obeyed is not True:
                evasions = self._evasions(creature) if rule.id == no_restriction_is_broken.id else []
                yield from (Objection(creature, each, is_obeyed) for each in evasions or [rule])

    def _evasions(self, blocker: str) -> list[Rule]:
        """The rules that forbid its blocks, or else those that may."""
        play = self._play
        pairs = [(blocker, attacker) for attacker in block(play, blocker)]
        deciders = (play.decider(may_block, pair) for pair in pairs if may_block(play, *pair) is False)
        return [rule for rule in deciders if rule.id in play.rules.rules] or [
            rule for rule, _ in play.rules.about(may_block) if rule in play.applied and not rule.bookkeeping
        ]


class _Blocked(dict[str, Bool]):
    """A choice of blocks that lists no attacker in vain, since a board may have thousands."""

    def __contains__(self, attacker: object) -> bool:
        return True

    def __missing__(self, attacker: str) -> Bool:
        return False


def _all_that_can_do_block(blockers: Sequence[str], play: CombatPlay) -> Bool:
    [attacker] = play.board.attackers
    can: dict[str, Bool] = dict.fromkeys(blockers, True)
    for _ in ("each for itself", "in the company that is left"):
        trial = Play(restrictions_of(play.rules), play.board, unknowns=play.unknowns, mode=IGNORE_UNDECIDED)
        trial.choices = play.choices | {(block, (each,)): {attacker: can[each]} for each in blockers}
        can = {each: can[each] & all_of(holds for _, holds in trial.restrictions(block, (each,))) for each in blockers}
    return all_of(block(play, each)[attacker] == can[each] for each in blockers)


def _about_written(trial: _Trial, board: Battlefield) -> Iterator[str]:
    for choice, creatures in ((attack, board.contenders), (block, board.blockers)):
        written = [each for each in creatures if each not in board.undeclared and each not in board.assumed]
        yield from about_written(choice.name, trial.objections(choice, written))


def _with_abilities(board: Battlefield, rules: RuleSet) -> list[str]:
    from cardproof.models.mtg.input.legality_with_abilities import to_attacks, to_blocks

    assumed, written = to_blocks(board, rules)
    return [
        *about_assumed(Assumed.STAYS_OUT, assumed, board),
        *about_written(attack.name, to_attacks(board, rules)),
        *about_written(block.name, written),
    ]


def _about_the_unready(board: Battlefield) -> Iterator[str]:
    """A table with nothing else for abilities to do is played by the plain rules, which know nothing of tapping."""
    cards = board.table.permanents if board.table else {}
    sick = {name for name, card in cards.items() if card.summoning_sick and "haste" not in board.keywords_of(name)}
    attackers = [name for name in board.contenders if cards and (cards[name].tapped or name in sick)]
    blockers = [name for name in board.blockers if cards and cards[name].tapped and board.written_blocks[name]]
    if attackers or blockers:
        from cardproof.models.mtg.rules.whole_board import declaring

        for choice, names, rule in (
            (attack, attackers, declaring.an_attacker_is_untapped_and_ready),
            (block, blockers, declaring.a_blocker_is_untapped),
        ):
            yield from about_written(choice.name, [Objection(name, rule, False) for name in names])
