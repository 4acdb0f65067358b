"""A creature's size and keywords as combat goes on. Rules read them only here, so each sees what any other adds."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import AFTER, ATTACKS, BETWEEN, BLOCKS, DAMAGE, ORDERING, changes
from cardproof.models.mtg.keywords import BANDING, LANDWALK, TRAMPLE, TRAMPLE_OVER_PLANESWALKERS
from cardproof.models.mtg.kinds import CREATURE, STEP
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.rules.steps import STEPS, counters
from cardproof.models.mtg.words import DAMAGE_STEPS
from cardproof.plugin import (
    COUNT,
    FLAG,
    INTEGER,
    Bool,
    Fact,
    Given,
    Num,
    RuleError,
    RuleSet,
    count,
    if_,
    most,
    not_,
    total,
)
from cardproof.plugin.keywords import number_in
from cardproof.plugin.reading import QuestionError

BEFORE_BLOCKS = "before blocks"
_INTERIM = {BEFORE_BLOCKS: ATTACKS, BETWEEN: BETWEEN}
"""The moments besides the damage steps at which a rule asks about a creature, each with its step."""
_STEP_OF = _INTERIM | DAMAGE
_MOMENT_IN: dict[str | None, str] = {
    BLOCKS: BEFORE_BLOCKS,
    ORDERING: DAMAGE_STEPS[0],
    **{step: moment for steps in (_STEP_OF, AFTER) for moment, step in steps.items()},
}
_SINCE_CHANGES = {moment for moment, step in _STEP_OF.items() if BETWEEN in STEPS.passed[step]}


def own_power(play: CombatPlay, creature: str, moment: str) -> Num:
    """As the scenario has it by then, less its counters."""
    return _own_size(givens.power, givens.later_power, play, creature, moment)


def own_toughness(play: CombatPlay, creature: str, moment: str) -> Num:
    return _own_size(givens.toughness, givens.later_toughness, play, creature, moment)


def _own_keyword(play: CombatPlay, creature: str, keyword: str, moment: str) -> Bool:
    change = play.board.changes.get(creature)
    if change is None or change.keywords is None:
        return givens.keyword(play, creature, keyword)
    later = keyword in change.keywords and givens.later_keyword(play, creature, keyword)
    return if_(_has_changed(play, creature, moment), later, givens.keyword(play, creature, keyword))


current_power: Fact[Num, str, str] = Fact(
    "current_power",
    INTEGER,
    (CREATURE, STEP),
    DAMAGE,
    "Its power as the step begins.",
    interim=_INTERIM,
    default=lambda play, creature, moment: own_power(play, creature, moment) if moment in _INTERIM else None,
    says=lambda n, creature, moment: say("gets", creature=creature, power=n, toughness=0),
)
current_toughness: Fact[Num, str, str] = Fact(
    "current_toughness",
    INTEGER,
    (CREATURE, STEP),
    DAMAGE,
    "Its toughness as the step begins.",
    interim=_INTERIM,
    default=lambda play, creature, moment: own_toughness(play, creature, moment) if moment in _INTERIM else None,
    says=lambda n, creature, moment: say("gets", creature=creature, power=0, toughness=n),
)
has_keyword: Fact[Bool, str, str, str] = Fact(
    "has",
    FLAG,
    ("creature", "keyword", "moment"),
    _STEP_OF,
    'It has the keyword, such as "trample", in this step.',
    combine="any",
    default=_own_keyword,
    says=lambda yes, creature, keyword, moment: say("gains_keyword", creature=creature, keyword=keyword),
)


def _count_copies(play: CombatPlay, creature: str, keyword: str, moment: str) -> Num:
    own = (holds for _, holds in _stated(play, creature, keyword.__eq__, moment))
    granted = play.parts_of(has_keyword, (creature, keyword, moment))
    return if_(has_keyword(play, creature, keyword, moment), most(1, count([*own, *granted])), 0)


_copies: Fact[Num, str, str, str] = Fact(
    "copies",
    COUNT,
    has_keyword.index,
    _STEP_OF,
    "Its own, and one for each rule that grants it.",
    default=_count_copies,
)


def had(play: CombatPlay, creature: str, keyword: str) -> Bool:
    """As the scenario states it."""
    stated: Bool = play.given(givens.keyword, (creature, keyword))
    return stated | had(play, creature, TRAMPLE_OVER_PLANESWALKERS) if keyword == TRAMPLE else stated


def has(play: CombatPlay, creature: str, keyword: str, moment: str | None = None) -> Bool:
    """By default, in the step whose rule is asking."""
    are_ruled = play.rules.about(has_keyword)
    # A board has many creatures and each is asked about many keywords, so the fact is kept only where it can differ.
    if not (are_ruled or creature in play.board.changes) or not (moment := moment or _MOMENT_IN.get(play.step)):
        return had(play, creature, keyword)
    holds = (has_keyword if keyword in _ruled(play.rules) else _own_keyword)(play, creature, keyword, moment)
    return holds | has(play, creature, TRAMPLE_OVER_PLANESWALKERS, moment) if keyword == TRAMPLE else holds


def total_of(play: CombatPlay, creature: str, spelling: str, moment: str | None = None) -> Num:
    """The sum of the numbers of its copies of a keyword such as toxic."""
    moment = moment or _MOMENT_IN.get(play.step)
    ruled = _ruled(play.rules) if moment and play.rules.about(has_keyword) else ()
    if not ruled and creature not in play.board.changes and spelling not in " ".join(play.board.keywords_of(creature)):
        return 0  # as for nearly every creature, in every step
    stated = _stated(play, creature, lambda each: each not in ruled and number_in(each, spelling), moment)
    copies = [(keyword, if_(holds, 1, 0)) for keyword, holds in stated]
    copies += ((each, _copies(play, creature, each, str(moment))) for each in ruled if number_in(each, spelling))
    return total(number_in(keyword, spelling) * how_many for keyword, how_many in copies)


def abilities(play: CombatPlay, creature: str, is_wanted: Callable[[str], object]) -> Iterator[tuple[str, Bool]]:
    """Each such keyword that it may have, and whether it has it now."""
    ruled = _ruled(play.rules)
    for keyword, holds in _stated(play, creature, is_wanted, _MOMENT_IN.get(play.step)):
        if keyword not in ruled:
            yield keyword, holds
    for keyword in filter(is_wanted, ruled):
        yield keyword, has(play, creature, keyword)


def _stated(
    play: CombatPlay, creature: str, is_wanted: Callable[[str], object], moment: str | None
) -> Iterator[tuple[str, Bool]]:
    """Each copy of such a keyword in the scenario, and whether it has that copy at this moment."""
    change = play.board.changes.get(creature)
    later = None if change is None else change.keywords
    is_later = later is not None and _has_changed(play, creature, moment)
    for keyword in filter(is_wanted, play.board.keywords_of(creature)):
        yield keyword, givens.keyword(play, creature, keyword) & not_(is_later)
    for keyword in filter(is_wanted, later or ()):
        yield keyword, givens.later_keyword(play, creature, keyword) & is_later


@lru_cache(maxsize=16)
def _ruled(rules: RuleSet) -> tuple[str, ...]:
    """The keywords that some rule gives or takes away."""
    verbs: dict[str, str] = {}
    for rule, _ in rules.about(has_keyword):
        if (keyword := rule.only.get("keyword")) is None:
            raise RuleError(f"rule {rule.id} must name its keyword: only={{'keyword': ...}}")
        if keyword == BANDING or keyword in LANDWALK:
            raise QuestionError(f"rule {rule.id} is about {keyword}, which no rule can give or take; state it instead")
        if verbs.setdefault(keyword, rule.verb) != rule.verb and keyword[-1].isdecimal():
            raise QuestionError(f"rules both decide and add {keyword}, so its copies cannot be counted; use one verb")
    return tuple(verbs)


def _has_changed(play: CombatPlay, creature: str, moment: str | None) -> Bool:
    return moment in _SINCE_CHANGES and changes(play, creature)


def _own_size(before: Given[Num, str], later: Given[Num, str], play: CombatPlay, creature: str, moment: str) -> Num:
    if (later, (creature,)) in play.board.givens:
        size = if_(_has_changed(play, creature, moment), later(play, creature), before(play, creature))
    else:
        size = before(play, creature)
    return size - counters(play, creature)
