"""Whether a question needs the counter-attack. One that never reads it does not pay for it, nor share its doubts."""

from collections.abc import Mapping
from typing import Any

from cardproof.models.mtg.counter_attack.threat import is_harmless
from cardproof.models.mtg.input.lineup import Lineup, NextTurn
from cardproof.models.mtg.input.scenario import Combat
from cardproof.plugin.reading import QuestionError, folded
from cardproof.plugin.writing import tr

_FIELD = folded("lethal_back")
_VERBS_WITH_GOALS = ("best", "pareto")


def with_its_turns(combat: Combat, general: Mapping[str, Any]) -> Combat:
    lineup = Lineup.of(combat)
    is_read = any(_FIELD in folded(each) for key in ("ask", "require") for each in _expressions_in(general[key]))
    if not lineup.has_two_turns():
        if is_read and lineup.turns is None:
            raise QuestionError(tr("'lethal_back' needs the counter-attack to be played; add 'turns: 2'"), ("turns",))
        return combat
    is_weighed = lineup.turns == 2 or is_read or _has_default_goals(general["ask"])
    next_turn = NextTurn.HARMLESS if is_harmless(lineup) else NextTurn.WEIGHED if is_weighed else NextTurn.REPORTED
    return lineup.model_copy(update={"next_turn": next_turn})


def _has_default_goals(ask: object) -> bool:
    verbs = [verb for verb, goals in ask.items() if goals is None] if isinstance(ask, Mapping) else [ask]
    return ask is None or any(isinstance(each, str) and folded(each) in _VERBS_WITH_GOALS for each in verbs)


def _expressions_in(typed: object) -> list[str]:
    parts = typed.values() if isinstance(typed, Mapping) else [typed]
    items = (item for part in parts for item in (part if isinstance(part, list | tuple) else [part]))
    return [each for each in items if isinstance(each, str)]
