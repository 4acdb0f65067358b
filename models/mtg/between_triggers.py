"""What a revision file's names mean on a board with abilities, where damage is dealt and checked in further steps."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from cardproof.models.mtg import facts
from cardproof.models.mtg.board import CombatPlay
from cardproof.models.mtg.rules.characteristics import current_power, current_toughness, has_keyword
from cardproof.models.mtg.rules.phrases import assigned, has_quality
from cardproof.models.mtg.rules.whole_board.course import CHECKING, WINDOW_OF
from cardproof.models.mtg.words import DAMAGE_STEPS, PLAYER
from cardproof.plugin import Bool, any_of
from cardproof.plugin.declaring import Export, exported
from cardproof.plugin.reading import QuestionError
from cardproof.plugin.writing import tr

_OF_COMBAT = frozenset(
    (
        *("happens", "in_combat", "strikes", "combat_damage", "lethal_damage", "may_assign", "assignment"),
        *("is_handed_over", "handed_assignment", "raised_damage", "prevention", "prevention_first", "toxic_poison"),
    )
)
"""These exist only in the two damage steps."""
_OF_A_HIT = frozenset(("assigned", "incoming_damage", "damage_dealt"))
_TOTALS = frozenset(("marked_damage", "new_counters", "loyalty_left", "life_total", "poison_total", "lifelink_gain"))
_OF_ALL_CREATURES = frozenset(("creatures", "attackers", "blockers", "permanents", "creatures_of"))


def fitted(vocabulary: Sequence[Any]) -> list[Any]:
    """On any other board, each name reads as before. A declaration stays, and an `Export` takes its place."""
    declared = exported([each for each in vocabulary if not isinstance(each, Export)]).values()
    return [
        *(_fitted(each) if isinstance(each, Export) else each for each in vocabulary),
        *(fit for each in declared if (fit := _fitted(each)) is not each),
    ]


def _fitted(export: Export) -> Export:
    name = export.name
    if name in _TOTALS:
        return replace(export, is_open=_is_damage_dealt)
    if name in _OF_COMBAT or name in _OF_A_HIT:
        return _with_abilities(export, _in_its_step)
    if name in _OF_ALL_CREATURES:
        return _with_abilities(export, _that_exist)
    if name in ("sources", "recipients"):
        return _with_abilities(export, _in_reach)
    if name == "has_color":
        return _with_abilities(export, lambda export, play, *index: has_quality(play, *index))
    return export


def _with_abilities(export: Export, read: Callable[..., Any]) -> Export:
    return replace(export, read=partial(_either, export, read))


def _either(export: Export, read: Callable[..., Any], play: CombatPlay, *index: str) -> Any:
    return read(export, play, *index) if play.board.now else export.read(play, *index)


def _in_its_step(export: Export, play: CombatPlay, *index: str) -> Any:
    *hit, step = index
    if step in DAMAGE_STEPS:
        if play.board.is_in_a_window and export.name in _OF_A_HIT:
            raise _refusal(tr("{export} of a damage step cannot be read", export=export), play)
        return export.read(play, *index)
    if step in CHECKING and export.subject is facts.damage_dealt:
        assert play.board.now
        return play.board.now(play).just_dealt(*hit)
    if step in CHECKING or export.name in _OF_COMBAT:
        raise _refusal(tr("there is no {export}", export=export), play)
    return export.read(play, *index)


def _refusal(problem: str, play: CombatPlay) -> QuestionError:
    return QuestionError(
        tr(
            "{problem} in the step {step!r}, where a board with abilities applies this rule too. To keep "
            "the rule to the two damage steps, begin its 'when' with 'step in steps and'",
            problem=problem,
            step=play.step,
        )
    )


def _in_reach(export: Export, play: CombatPlay, thing: str) -> Any:
    """A check looks back on the damage of the ability that has just resolved."""
    board = play.board
    if board.is_in_a_window and play.subject in (current_power, current_toughness, has_keyword):
        raise QuestionError(
            tr(
                "with abilities, {export} changes from trigger to trigger, so no size or keyword can hang on "
                "it; write opponents[creature]",
                export=export,
            )
        )
    if board.is_in_a_window:
        face = board.face_of(WINDOW_OF[str(play.step)].resolving)
        return (face.sources if export.name == "sources" else face.recipients).get(thing, ())
    return export.read(play, thing) if thing in (*board.permanents, PLAYER) else ()


def _that_exist(export: Export, play: CombatPlay, *index: str) -> Mapping[str, Bool]:
    """A token is laid out beforehand, and counts only once it is made."""
    assert play.board.now
    now = play.board.now(play)
    listed = export.read(play, *index)
    return {each: each not in now.all.tokens or now.is_present(each) | now.has_left(each) for each in listed}


def _is_damage_dealt(play: CombatPlay, *index: str) -> Bool:
    """A total that a revision changes at each step would otherwise change at every trigger and every check."""
    if (step := index[-1]) in DAMAGE_STEPS:
        return True
    hits = ((source, each) for source, recipients in play.board.recipients.items() for each in recipients)
    return any_of(assigned(play, *hit, step) > 0 for hit in hits)
