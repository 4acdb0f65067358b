"""The names that a question may use: the outcome's fields, and the scenario's values."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from cardproof.models.kit.fields import Field, Keys
from cardproof.models.kit.input.errors import QuestionError
from cardproof.models.kit.input.names import find_name, folded
from cardproof.models.mtg import givens
from cardproof.models.mtg.board import Battlefield, CombatPlay
from cardproof.models.mtg.characteristics import (
    had,
)
from cardproof.models.mtg.facts import (
    DAMAGE_STEPS,
    DEFENDER,
    FIRST,
    PLAYER,
    REGULAR,
    defender_loses,
    dies,
    happens,
    in_combat,
    life_total,
    lifelink_gain,
    new_counters,
    poison_total,
)
from cardproof.models.mtg.keyword_reading import read_keyword
from cardproof.models.mtg.keywords import DOUBLE_STRIKE, FIRST_STRIKE, INDESTRUCTIBLE
from cardproof.models.mtg.phrases import dealt_to, fights, is_attacking, is_removed
from cardproof.models.mtg.qualities import check_quality, protected_quality, singular
from cardproof.solver.rules.facts import Given
from cardproof.solver.terms.logic import Bool, Num, count, if_, not_, total

_LIKE_A_COUNT = re.compile(r"(?:^|\s)(?:\d+ ?[x×体]|[x×] ?\d+)(?:\s|$)|^\d\d? \D|(?i:^(?:two|three|four|five)$)")


def damage(play: CombatPlay, recipient: str) -> Num:
    return total(dealt_to(play, recipient, step) for step in DAMAGE_STEPS)


def is_dead(play: CombatPlay, permanent: str) -> Bool:
    is_gone = not_(in_combat(play, permanent, REGULAR))
    return if_(is_removed(play, permanent), dies(play, permanent, FIRST), is_gone | dies(play, permanent, REGULAR))


def poison(play: CombatPlay) -> Num:
    return poison_total(play, REGULAR) - givens.starting_poison(play, DEFENDER)


def lethal_early(play: CombatPlay) -> Bool:
    return happens(play, FIRST) & defender_loses(play, FIRST)


def lethal(play: CombatPlay) -> Bool:
    return lethal_early(play) | defender_loses(play, REGULAR)


def _deaths(play: CombatPlay, creatures: Iterable[str]) -> Num:
    return count(is_dead(play, creature) for creature in creatures)


def _worth_of_dead(play: CombatPlay, creatures: Iterable[str]) -> Num:
    return total(if_(is_dead(play, creature), givens.worth(play, creature), 0) for creature in creatures)


def _counters(play: CombatPlay, creature: str) -> Num:
    return total(new_counters(play, creature, step) for step in DAMAGE_STEPS)


def _life_gained(play: CombatPlay, side: str) -> Num:
    return total(lifelink_gain(play, each, step) for each in play.board.sides[side] for step in DAMAGE_STEPS)


def _side_with_life(board: Battlefield, text: str) -> str:
    side = find_name(text, board.sides, "side")
    if side not in board.sides_with_life:
        raise QuestionError(f"the {side}'s life is not given, so it is not tracked; add '{side}: {{life: 20}}'")
    return side


def _one_keyword(board: Battlefield, text: str) -> str:
    keyword, *more = read_keyword(text)
    if more:
        raise QuestionError(f"{text!r} is several keywords; ask about one at a time")
    if quality := protected_quality(keyword):
        check_quality(quality, board.own_types)
    return keyword


def _is_blocking(play: CombatPlay, blocker: str, attacker: str) -> Bool:
    return attacker in play.board.opponents[blocker] and fights(play, blocker, attacker)


def _stating(given: Given[Num, str]) -> Keys[Battlefield]:
    return Keys(
        f"creature with a {given.name} such as",
        lambda board: [n for n in board.creatures if (given, (n,)) in board.givens],
    )


def _with_a_shield(board: Battlefield, text: str) -> str:
    name = find_name(text, board.sources, "creature, planeswalker or player")
    return _with_a_number(name, "prevent", is_all=(givens.prevents_all, (name,)) in board.givens)


def _with_a_block_limit(board: Battlefield, text: str) -> str:
    name = find_name(text, board.creatures, "creature")
    return _with_a_number(name, "can_block", is_all=board.creatures[name].can_block == "all")


def _with_a_number(name: str, key: str, *, is_all: bool) -> str:
    if is_all:
        raise QuestionError(f"{name} has '{key}: all', which is no number; give it one, or 'any'")
    return name


_BLOCKER = Keys[Battlefield]("blocker", lambda board: board.blockers)
_CREATURE = Keys[Battlefield]("creature", lambda board: board.creatures)
_ATTACKER = Keys[Battlefield]("attacker", lambda board: board.attackers)
_PLANESWALKER = Keys[Battlefield]("planeswalker", lambda board: board.planeswalkers)
_PERMANENT = Keys[Battlefield]("creature or planeswalker", lambda board: board.permanents)
_SIDE = Keys[Battlefield]("side", lambda board: board.sides)
_SIDE_WITH_LIFE = Keys[Battlefield]("side", lambda board: board.sides_with_life, _side_with_life)
_KEYWORD = Keys[Battlefield]("keyword", lambda board: (), _one_keyword)

OUTCOME_FIELDS: list[Field[Battlefield]] = [
    Field("player_damage", lambda play: damage(play, PLAYER)),
    Field("poison", poison),
    Field("damage", damage, (_PERMANENT,)),
    Field("dies", is_dead, (_PERMANENT,)),
    Field("kills", lambda play: _deaths(play, play.board.blockers)),
    Field("losses", lambda play: _deaths(play, play.board.attackers)),
    Field("kill_value", lambda play: _worth_of_dead(play, play.board.blockers)),
    Field("loss_value", lambda play: _worth_of_dead(play, play.board.attackers)),
    Field("life", lambda play, side: life_total(play, side, REGULAR), (_SIDE_WITH_LIFE,)),
    Field("counters", _counters, (_CREATURE,)),
    Field("life_gained", _life_gained, (_SIDE,)),
    Field("lethal", lethal),
    Field("lethal_early", lethal_early),
]

SCENARIO_FIELDS: list[Field[Battlefield]] = [
    *(
        Field(given.name, given, (_CREATURE,))
        for given in (givens.power, givens.toughness, givens.prior_damage, givens.worth)
    ),
    Field(givens.keyword.name, had, (_CREATURE, _KEYWORD)),
    Field(givens.by_toughness.name, givens.by_toughness, (_CREATURE,)),
    Field(givens.blockers_left.name, givens.blockers_left, (_ATTACKER,)),
    *(Field(given.name, given, (_CREATURE,)) for given in (givens.min_blockers, givens.extra_damage)),
    Field(givens.shield.name, givens.shield, (Keys("recipient", lambda board: board.sources, _with_a_shield),)),
    Field(givens.can_block.name, givens.can_block, (replace(_CREATURE, read=_with_a_block_limit),)),
    Field(givens.removed.name, givens.removed, (_CREATURE,)),
    *(
        Field(given.name, given, (_stating(given),))
        for given in (givens.commander_damage, givens.later_power, givens.later_toughness)
    ),
    Field("attacking", is_attacking, (_ATTACKER,)),
    Field("blocking", _is_blocking, (_BLOCKER, _ATTACKER)),
    Field(givens.loyalty.name, givens.loyalty, (_PLANESWALKER,)),
    Field(givens.starting_life.name, givens.starting_life, (_SIDE_WITH_LIFE,)),
    Field(givens.starting_poison.name, givens.starting_poison, (_SIDE,)),
]


def warn(board: Battlefield, names: Collection[str]) -> Iterator[str]:
    if DEFENDER not in board.sides_with_life and ("lethal" in names or "lethal_early" in names):
        others = "poison or commander damage" if board.commanders else "poison"
        yield (
            f"The defender's life is not given, so only {others} can be lethal. "
            "Add 'defender: {life: 20}' to track it."
        )
    for side in board.sides:
        if isinstance(given := board.givens[givens.starting_poison, (side,)], int) and given >= 10:
            yield f"The {side} starts with {given} poison, and would ordinarily have lost before combat."
    for name in board.commanders:
        if isinstance(given := board.givens[givens.commander_damage, (name,)], int) and given >= 21:
            yield f"{name} has dealt {given} commander damage, which would ordinarily have been lethal before combat."
    if board.changes and not any(
        {FIRST_STRIKE, DOUBLE_STRIKE} & {*board.keywords_of(each)} for each in board.creatures
    ):
        yield "Nothing has first or double strike, so there is one damage step, and 'after_first_strike' never applies."
    yield from _chains_of_changes(board)
    for name in filter(_LIKE_A_COUNT.search, board.creatures):
        yield f"{name} is one creature's name. For copies, begin its line with their number, as in '3x 2/2'."
    for creature in board.creatures:
        for keyword in filter(protected_quality, board.keywords_of(creature)):
            quality = singular(str(protected_quality(keyword)), board.own_types)
            for source in board.sources[creature]:
                if quality in folded(source).split() and (givens.quality, (source, quality)) not in board.givens:
                    yield f"{source} is {quality} only by name, so {creature}'s {keyword} does not apply to it."


def _chains_of_changes(board: Battlefield) -> Iterator[str]:
    causes = {name: board.permanent_named(each.if_dies) for name, each in board.changes.items() if each.if_dies}
    for name, cause in causes.items():
        change = board.changes.get(cause)
        if change is None or causes.get(cause) == name:
            continue
        loses_indestructible = change.keywords is not None and INDESTRUCTIBLE in board.keywords_of(cause)
        if change.removed or change.toughness is not None or loses_indestructible:
            yield (
                f"{name} changes only if first-strike damage kills {cause}, "
                f"and not if {cause}'s own 'after_first_strike' kills or removes it."
            )
