"""What a table has to allow for under a revision, since it lays out only what the built-in rules could bring about."""

from __future__ import annotations

from collections.abc import Iterator

from cardproof.models.mtg import facts, givens
from cardproof.models.mtg import keywords as kw
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.input.lineup import Lineup, Revised
from cardproof.models.mtg.input.scenario import Combat
from cardproof.models.mtg.rules import RULE_SETS, steps
from cardproof.models.mtg.rules.characteristics import current_toughness, has_keyword
from cardproof.models.mtg.rules.state_based import commander_damage, ten_poison_counters
from cardproof.models.mtg.words import ATTACKER
from cardproof.plugin import Bool, Omission, Rule, RuleSet
from cardproof.plugin.reading import QuestionError
from cardproof.plugin.writing import listing, tr

_AS_IF = (
    (facts.strikes, kw.FIRST_STRIKE),
    (facts.lifelink_gain, kw.LIFELINK),
    (facts.deals_counters, kw.WITHER),
    (facts.new_counters, kw.WITHER),
)
"""A rule about the fact can do for any source what the keyword does."""
_FATAL = (facts.dies, facts.marked_damage, facts.new_counters, facts.loyalty_left, current_toughness)


def ready_for(combat: Combat, rules: RuleSet) -> Combat:
    if rules in RULE_SETS or not (lineup := Lineup.of(combat)).table:
        return combat
    changed, before = _changed_in(rules), lineup.revised
    keywords = {str(each.only.get("keyword")) for each in changed if each.subject is has_keyword}
    keywords |= {keyword for fact, keyword in _AS_IF if any(each.subject is fact for each in changed)}
    deciding = (each for each in changed if each.subject is current_toughness and not each.contributes)
    revised = Revised(
        before.keywords | keywords,
        before.may_kill_any or any(each.subject in _FATAL for each in changed),
        before.of_losing | {each.id for each in changed if each.subject is facts.defender_loses},
        before.of_toughness | {each.id for each in deciding},
        is_any=True,
    )
    return lineup.model_copy(update={"revised": revised})


def board_of(combat: Combat) -> Battlefield:
    board = Battlefield.of(combat)
    if board.abilities and (ids := sorted(board.revised.of_toughness)):
        raise QuestionError(
            tr(
                "rule {id} decides toughness in the damage steps alone, and a board with abilities needs it "
                "at every check of state-based actions; write the rule with 'adds'",
                id=ids[0],
            ),
            ("rules",),
        )
    return board


def omissions_of(board: Battlefield) -> Iterator[Omission]:
    """A revision speaks only of the defender's losing, and abilities can make the attacker lose too."""
    yield from board.omissions
    if board.abilities and (ids := board.revised.of_losing - {commander_damage.id}):
        matters = _is_poisoned if ids == {ten_poison_counters.id} else _is_poisoned_or_hurt
        yield Omission(
            tr("whether the change to {ids} holds for the attacking player too", ids=listing(sorted(ids))), matters
        )


def _changed_in(rules: RuleSet) -> list[Rule]:
    """Those that no built-in set has, and those that every one has and this lacks."""
    built_in = {rule.body for each in RULE_SETS for rule in each.rules.values()}
    removed = (rule for id, rule in RULE_SETS[-1].rules.items() if id not in rules.rules)
    return [*(rule for rule in rules.rules.values() if not any(rule.body is each for each in built_in)), *removed]


def _is_poisoned(play: CombatPlay) -> Bool:
    assert play.board.now
    return play.board.now(play).poison_given_to_the_attacker() > 0


def _is_poisoned_or_hurt(play: CombatPlay) -> Bool:
    if ATTACKER not in play.board.sides_with_life:
        return _is_poisoned(play)
    gained = steps.life_gained(play, ATTACKER)
    return _is_poisoned(play) | (steps.life(play, ATTACKER) - gained < givens.starting_life(play, ATTACKER))
