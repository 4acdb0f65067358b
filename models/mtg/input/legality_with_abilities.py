"""Trying the attacks and blocks that nobody chooses, on a board with abilities. It only warns: the play settles them.

Every other decision is left open, those about triggers too. So what is objected to is illegal in every play.
"""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import lru_cache
from typing import Any

from cardproof.models.mtg.abilities.bearing import values_of_effect
from cardproof.models.mtg.abilities.reader import Reader
from cardproof.models.mtg.abilities.windows import AFTER_BLOCKS
from cardproof.models.mtg.board import Battlefield
from cardproof.models.mtg.facts import ATTACKS, BLOCKS, END, attack, block, may_block
from cardproof.models.mtg.input.objections import Objection, restrictions_of
from cardproof.models.mtg.language import effects as do
from cardproof.models.mtg.language.phrases import Unsettled
from cardproof.models.mtg.rules.declaring import no_restriction_is_broken
from cardproof.models.mtg.rules.whole_board import declaring
from cardproof.models.mtg.rules.whole_board.now import Now
from cardproof.models.mtg.words import ATTACKER, TARGET
from cardproof.plugin import FLAG, Bool, Choice, Play, Rule, RuleSet, not_
from cardproof.plugin.searching import IGNORE_UNDECIDED, Substitution, check_deadline, variables_in


def to_attacks(board: Battlefield, rules: RuleSet) -> list[Objection]:
    assert board.table
    written = [each for each in board.contenders if each not in board.undeclared and each in board.table.permanents]
    if not written:
        return []
    trial, doubtful = _Trial(board, rules, ATTACKS, written), _in_doubt(board)
    for name in written:
        trial.choose(attack, name, {TARGET: board.targets[name][0]})
    tried = (each for each in written if each not in doubtful and trial.is_there(each) is not False)
    demands = ((name, *demand) for name in tried for demand in trial.demands(attack, name))
    return [Objection(name, rule, False) for name, rule, holds in demands if holds is False]


def to_blocks(board: Battlefield, rules: RuleSet) -> tuple[list[Objection], list[Objection]]:
    """To those that are assumed, and to those that are written."""
    written = [each for each in board.blockers if each not in board.undeclared and board.written_blocks[each]]
    assumed = [each for each in board.assumed if each in board.open_blockers]
    if not (written or assumed):
        return [], []
    trial, doubtful = _Trial(board, rules, BLOCKS, written), _in_doubt(board)
    blocked = {name: board.written_blocks[name] or list(board.stated[ATTACKER]) for name in (*written, *assumed)}
    does: dict[str, Any] = {name: FLAG.fresh(0)[0] for name in assumed}
    for name, attackers in blocked.items():
        trial.choose(
            block, name, dict.fromkeys(board.contenders, False) | dict.fromkeys(attackers, does.get(name, True))
        )

    def is_plain(name: str) -> bool:
        """A block with a party that is gone is dropped, and one on a band may be declared on any of it."""
        parties = (name, *blocked[name])
        is_banded = any(len(board.bands[each]) > 1 for each in blocked[name])
        are_there = all(trial.is_there(each) is not False for each in parties)
        return are_there and not is_banded and doubtful.isdisjoint(parties) and {*blocked[name]} <= {*board.contenders}

    demands = {name: trial.demands(block, name) for name in filter(is_plain, blocked)}
    if not all(trial.is_there(each) is True for each in written):  # then too many may become few enough
        limit = declaring.no_restriction_on_the_whole_is_broken
        demands = {name: [each for each in its if each[0] is not limit] for name, its in demands.items()}
    dropped: dict[str, list[Objection]] = {}

    def objections(name: str) -> list[Objection]:
        """Without those that are dropped, menace may be short of blockers."""
        settled = Substitution({does[each]: each == name for each in (*dropped, name) if each in does})
        broken = (rule for rule, holds in demands.get(name, ()) if settled(holds) is False)
        return [Objection(name, each, False) for rule in broken for each in trial.cited(rule, name, blocked[name])]

    while more := {name: found for name in assumed if name not in dropped and (found := objections(name))}:
        dropped |= more
    return [each for found in dropped.values() for each in found], [it for each in written for it in objections(each)]


class _Trial:
    """A play in whose one step these creatures are taken as open. The steps before it see the board as it is."""

    def __init__(self, board: Battlefield, rules: RuleSet, step: str, written: Sequence[str]) -> None:
        own = board.face_of(END)
        as_if_open, shown = copy(own), copy(own)
        as_if_open.undeclared = {*own.undeclared, *written}
        shown.face_of = lambda each: as_if_open if each == step else own.face_of(each)
        shown.decisions = board.decisions
        self._play = play = Play(_restrictions_of(rules.on(board)), shown, mode=IGNORE_UNDECIDED)
        assert play.course
        self._visit = play.course.flow.entering(step)
        self._moment = play.course.at(self._visit)
        rank = play.rules.steps.rank
        for each in (each for each in board.decisions if rank[each.index[-1].step] <= rank[step]):
            play.choices[each.choice, each.index] = {it: each.sort_of(it).fresh(0)[0] for it in each.options}

    def choose(self, choice: Choice[Any, str], creature: str, options: Mapping[str, Any]) -> None:
        self._play.choices[choice, (creature, self._visit)] = options

    def is_there(self, creature: str) -> Bool:
        now = Now(self._moment)
        return False if now.is_over() is True else not_(now.is_out(creature))

    def demands(self, choice: Choice[Any, str], creature: str) -> list[tuple[Rule, Bool]]:
        check_deadline()
        return list(self._play.restrictions(choice, (creature, self._visit)))

    def cited(self, rule: Rule, blocker: str, attackers: Sequence[str]) -> list[Rule]:
        """The rule of evasion, in place of the one that only says to heed those."""
        pairs = [(blocker, each) for each in attackers] if rule.id == no_restriction_is_broken.id else []
        deciders = (self._play.decider(may_block, pair) for pair in pairs if may_block(self._moment, *pair) is False)
        return [each for each in deciders if each.id in self._play.rules.rules] or [rule]


@lru_cache(maxsize=16)
def _restrictions_of(rules: RuleSet) -> RuleSet:
    """What is written is taken as paid for."""
    costs = [declaring.attacks_are_paid_for.id, declaring.blocks_are_paid_for.id]
    return restrictions_of(rules).revised(rules.name, says=rules.says, remove=[*rules.rules.keys() & costs])


def _in_doubt(board: Battlefield) -> set[str]:
    """Those for which something that the question does not settle, or a line that is not read, may have a say."""
    arrangement = board.abilities
    assert arrangement
    deeds = (deed for slot in arrangement.slots if slot.window < AFTER_BLOCKS for deed in slot.deeds)
    if arrangement.unread or any(isinstance(each.instruction, do.Unknown) for each in deeds):
        return set(arrangement.cards)
    return {name for each in _doubtful_effects(board) for name in each}


def _doubtful_effects(board: Battlefield) -> Iterator[Sequence[str]]:
    assert board.abilities
    for each in board.abilities.effects:
        reader = Reader(board.abilities.sight, each.held, each.deed.slot if each.deed else None)
        if any(isinstance(it.data, Unsettled) for it in variables_in(values_of_effect(each, reader))):
            yield each.who
