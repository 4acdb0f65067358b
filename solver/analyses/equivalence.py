"""Whether a revision changes any fact or restriction on a board, which is far quicker to tell than what follows.

One play is worked out under one rule set. Each fact that a changed rule is about is then worked out once more under the
other set, from the first one's values for all else. If they all agree, those values satisfy both sets, and so by
induction over the order of the facts the two plays are one.
"""

from collections.abc import Callable, Hashable, Iterator
from typing import Any

from cardproof.solver.analyses.changes import Changes
from cardproof.solver.ground.setting import Setting
from cardproof.solver.rules.facts import Decision, Fact, Index, Subject
from cardproof.solver.rules.modes import Mode
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.rulesets import RuleSet
from cardproof.solver.smt.z3_adapter import is_possible
from cardproof.solver.terms.core import Bool, Term, Value, Word
from cardproof.solver.terms.logic import all_of, any_of, total, unequal
from cardproof.solver.terms.rewriting import Substitution, copy_of


def differing_subjects(
    setting: Setting[Any], changes: Changes, observe: Callable[[Play[Any]], object], mode: Mode
) -> set[Subject]:
    """The facts and choices on which the two rule sets can disagree, in any play of this board, legal or not."""
    subjects = {subject for id in changes.ids for subject in changes.subjects(id)}
    ends = [(changes.new, changes.old)]
    # Where no rule is about a fact, a game may use its default without reading it.
    if any(isinstance(each, Fact) and each.default is not None and changes.old.about(each) for each in subjects):
        ends.append((changes.old, changes.new))
    choices = {decision.choice for decision in setting.board.decisions}
    differing: set[Subject] = {each for each in choices if changes.old.offers(each) != changes.new.offers(each)}
    for rules, others in ends:
        play = any_play(setting, rules, mode)
        wellformed = setting.wellformed(play)
        observe(play)
        pairs = list(_both_ways(play, others, subjects - differing))
        own = {value for _, value, _ in pairs if isinstance(value, Term)}
        shared = (value for _, _, value in play.settled() if isinstance(value, Term) and not isinstance(value, Word))
        # Most rewordings agree whatever the facts that they read, and then the rest of the play need not be solved.
        forget = Substitution({value: copy_of(value) for value in shared if value not in own})
        for subject in dict.fromkeys(subject for subject, _, _ in pairs):
            differs = any_of(unequal(a, b) for its, a, b in pairs if its is subject and a is not b)
            if is_possible(forget(differs)) and is_possible(differs, wellformed):
                differing.add(subject)
    return differing


def any_play(setting: Setting[Any], rules: RuleSet, mode: Mode) -> Play[Any]:
    """With every choice open, and no restriction applied."""
    play = Play(rules, setting.board, mode=mode)
    for each in setting.board.decisions:
        play.choices[each.choice, each.index] = {option: each.sort_of(option).fresh(1)[0] for option in each.options}
    return play


def all_that_is_read(setting: Setting[Any], rules: RuleSet, observe: Callable[[Play[Any]], object]) -> Hashable:
    """The givens that any play of the board can come to read, with their values."""
    read: set[tuple[str, Index]] = set()
    play = any_play(setting, rules, Mode(on_read=lambda rule, name, index: read.add((name, index))))
    observe(play)
    for decision in setting.board.decisions:
        demands(play, decision)
    stated = setting.board.givens.items()
    return frozenset((key, value) for key, value in stated if (key[0].name, key[1]) in read)


def demands(play: Play[Any], decision: Decision) -> tuple[Bool, Value]:
    """That the decision is allowed, and what it counts for."""
    key = decision.choice, decision.index
    return all_of([holds for _, holds in play.restrictions(*key)]), total(count for _, count in play.counts(*key))


def _both_ways(play: Play[Any], others: RuleSet, subjects: set[Subject]) -> Iterator[tuple[Subject, Value, Value]]:
    made = {place: demands(play, decision) for place, decision in enumerate(play.board.decisions)}
    other = play.under(others)
    for place, decision in enumerate(play.board.decisions):
        if decision.choice in subjects:
            yield from ((decision.choice, *pair) for pair in zip(made[place], demands(other, decision), strict=True))
    for fact, index, value in play.settled():
        if fact in subjects and isinstance(fact, Fact):
            yield fact, value, other.afresh(fact, index)
