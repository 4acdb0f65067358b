"""A creature's size and keywords as combat goes on. Rules read them only here, so each sees what any other adds."""

from collections.abc import Callable, Iterator
from functools import lru_cache

from cardproof.models.mtg import givens
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.facts import AFTER, ATTACKS, BETWEEN, BLOCKS, DAMAGE, END, ORDERING, changes
from cardproof.models.mtg.keywords import BANDING, TRAMPLE, TRAMPLE_OVER_PLANESWALKERS, needs_a_table
from cardproof.models.mtg.kinds import CREATURE, STEP
from cardproof.models.mtg.output.messages import say
from cardproof.models.mtg.rules.steps import counters
from cardproof.models.mtg.words import DAMAGE_STEPS
from cardproof.plugin import (
    COUNT,
    FLAG,
    INTEGER,
    Bool,
    Fact,
    Num,
    OrAnyStep,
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
from cardproof.plugin.writing import tr

BEFORE_BLOCKS = "before blocks"


class _Interim(OrAnyStep):
    """The moments besides the damage steps at which a rule asks about a creature, each with its step."""

    def __contains__(self, moment: object) -> bool:
        return moment not in DAMAGE_STEPS


_INTERIM = _Interim({BEFORE_BLOCKS: ATTACKS, BETWEEN: BETWEEN})
_STEP_OF = OrAnyStep({**_INTERIM, **DAMAGE})
_MOMENT_IN: dict[str | None, str] = {
    BLOCKS: BEFORE_BLOCKS,
    ORDERING: DAMAGE_STEPS[0],
    **{step: moment for steps in (_STEP_OF, AFTER) for moment, step in steps.items()},
}
_DAMAGE_IN = {step: moment for moment, step in DAMAGE.items()}
_SIZES = {"power": (givens.power, givens.later_power), "toughness": (givens.toughness, givens.later_toughness)}


def moment_of(play: CombatPlay) -> str | None:
    """Of the step whose rule is asking. With abilities, any step may change a creature, so each has its own."""
    if play.board.now and play.step:
        return str(_DAMAGE_IN.get(play.step, play.step))
    return _MOMENT_IN.get(play.step)


def power_now(play: CombatPlay, creature: str) -> Num:
    return current_power(play, creature, moment_of(play) or END)


def toughness_now(play: CombatPlay, creature: str) -> Num:
    return current_toughness(play, creature, moment_of(play) or END)


def own_power(play: CombatPlay, creature: str, moment: str) -> Num:
    """As the scenario has it by then, with its counters and the effects of abilities."""
    return _own_size("power", play, creature, moment)


def own_toughness(play: CombatPlay, creature: str, moment: str) -> Num:
    return _own_size("toughness", play, creature, moment)


def stated_size(play: CombatPlay, creature: str, which: str, moment: str | None = None) -> Num:
    before, later = _SIZES[which]
    if (later, (creature,)) not in play.board.givens:
        return before(play, creature)
    has_changed = _has_changed(play, creature, moment or moment_of(play))
    return if_(has_changed, later(play, creature), before(play, creature))


def _own_keyword(play: CombatPlay, creature: str, keyword: str, moment: str) -> Bool:
    change, stated = play.board.changes.get(creature), givens.keyword(play, creature, keyword)
    if change is not None and change.keywords is not None:
        later = keyword in change.keywords and givens.later_keyword(play, creature, keyword)
        stated = if_(_has_changed(play, creature, moment), later, stated)
    if play.board.now and _is_layered(play, creature, keyword):
        return play.board.now(play).has_or_last_had(creature, keyword, stated)
    return stated


def _is_layered(play: CombatPlay, creature: str, keyword: str) -> bool:
    return keyword in play.board.granted.get(creature, ()) or creature in play.board.losing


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
    are_ruled = play.rules.about(has_keyword) and creature in play.board.creatures
    # A board has many creatures and each is asked about many keywords, so the fact is kept only where it can differ.
    can_differ = are_ruled or creature in play.board.changes or creature in play.board.granted
    if not can_differ or not (moment := moment or moment_of(play)):
        return had(play, creature, keyword)
    is_a_fact = (are_ruled and keyword in _ruled(play.rules)) or _is_layered(play, creature, keyword)
    is_a_fact = is_a_fact and (bool(are_ruled) or not play.rules.about(has_keyword))  # rules speak only of creatures
    holds = (has_keyword if is_a_fact else _own_keyword)(play, creature, keyword, moment)
    return holds | has(play, creature, TRAMPLE_OVER_PLANESWALKERS, moment) if keyword == TRAMPLE else holds


def total_of(play: CombatPlay, creature: str, spelling: str, moment: str | None = None) -> Num:
    """The sum of the numbers of its copies of a keyword such as toxic."""
    moment, board = moment or moment_of(play), play.board
    ruled = _ruled(play.rules) if moment and play.rules.about(has_keyword) and creature in board.creatures else ()
    can_differ = ruled or creature in board.changes or creature in board.granted
    if not can_differ and spelling not in " ".join(board.keywords_of(creature)):
        return 0  # as for nearly every creature, in every step
    stated = _stated(play, creature, lambda each: each not in ruled and number_in(each, spelling), moment)
    copies = [(keyword, if_(holds, 1, 0)) for keyword, holds in stated]
    copies += ((each, _copies(play, creature, each, str(moment))) for each in ruled if number_in(each, spelling))
    return total(number_in(keyword, spelling) * how_many for keyword, how_many in copies)


def abilities(play: CombatPlay, creature: str, is_wanted: Callable[[str], object]) -> Iterator[tuple[str, Bool]]:
    """Each such keyword that it may have, and whether it has it now."""
    ruled = _ruled(play.rules) if creature in play.board.creatures else ()
    for keyword, holds in _stated(play, creature, is_wanted, moment_of(play)):
        if keyword not in ruled:
            yield keyword, holds
    for keyword in filter(is_wanted, ruled):
        yield keyword, has(play, creature, keyword)


def _stated(
    play: CombatPlay, creature: str, is_wanted: Callable[[str], object], moment: str | None
) -> Iterator[tuple[str, Bool]]:
    """Each copy of such a keyword in the scenario, and whether it has that copy at this moment."""
    own = _typed(play, creature, is_wanted, moment)
    if not (moment and play.board.now and creature in play.board.granted):
        return own
    typed: dict[str, list[Bool]] = {keyword: [] for keyword in filter(is_wanted, play.board.granted[creature])}
    for keyword, holds in own:
        typed.setdefault(keyword, []).append(holds)
    now = play.board.now(play)
    return ((keyword, holds) for keyword, each in typed.items() for holds in now.copies(creature, keyword, each))


def _typed(
    play: CombatPlay, creature: str, is_wanted: Callable[[str], object], moment: str | None
) -> Iterator[tuple[str, Bool]]:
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
        if keyword == BANDING or needs_a_table(keyword):
            raise QuestionError(
                tr(
                    "rule {id} is about {keyword}, which no rule can give or take; state it instead",
                    id=rule.id,
                    keyword=keyword,
                )
            )
        if verbs.setdefault(keyword, rule.verb) != rule.verb and keyword[-1].isdecimal():
            raise QuestionError(
                tr(
                    "rules both decide and add {keyword}, so its copies cannot be counted; use one verb",
                    keyword=keyword,
                )
            )
    return tuple(verbs)


def _has_changed(play: CombatPlay, creature: str, moment: str | None) -> Bool:
    return moment is not None and BETWEEN in play.rules.steps.passed[_STEP_OF[moment]] and changes(play, creature)


def _own_size(which: str, play: CombatPlay, creature: str, moment: str) -> Num:
    if now := play.board.now:
        return now(play).size(creature, which)
    return stated_size(play, creature, which, moment) - counters(play, creature)
