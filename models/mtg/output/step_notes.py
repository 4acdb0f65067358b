"""The steps of combat in the players' words, for charts."""

from collections.abc import Iterator
from functools import partial

from cardproof.models.mtg.abilities.windows import WINDOWS, Window
from cardproof.models.mtg.board import Battlefield
from cardproof.models.mtg.facts import AFTER, ATTACKS, BETWEEN, BLOCKS, DAMAGE, END, ORDERING
from cardproof.models.mtg.rules.whole_board.course import BEGINNING, DECLARED, ENDING, MAIN_PHASE
from cardproof.models.mtg.words import ATTACKER, DEFENDER, FIRST, REGULAR
from cardproof.plugin.writing import StepNote, translatable

_WITH_PRIORITY = {
    ATTACKER: translatable("The attacker casts, activates or passes."),
    DEFENDER: translatable("The defender casts, activates or passes."),
}


def _of_a_window(window: Window) -> Iterator[tuple[str, StepNote]]:
    def is_checked(board: Battlefield) -> bool:
        return bool(board.abilities and board.abilities.plans[window].laps)

    def has_triggers(board: Battlefield) -> bool:
        return bool(board.abilities and board.abilities.plans[window].triggers)

    def has_a_stack(board: Battlefield) -> bool:
        return bool(board.abilities and board.abilities.plans[window].slots)

    def may_act(side: str, board: Battlefield) -> bool:
        return bool(board.abilities and board.abilities.plans[window].actions_of(side))

    yield (
        window.checking,
        StepNote(translatable("Checked again whenever something has resolved or left."), (), is_checked),
    )
    yield (
        window.putting,
        StepNote(translatable("Triggers go on the stack, with their targets."), ["603.2"], has_triggers),
    )
    for side in (ATTACKER, DEFENDER) if window.when else ():
        yield window.priority(side), StepNote(_WITH_PRIORITY[side], (), partial(may_act, side))
    yield window.resolving, StepNote(translatable("The top of the stack resolves."), (), has_a_stack)


STEP_NOTES = {
    MAIN_PHASE: StepNote(
        translatable("Static effects apply, here and in every later step."), ["611.2c", "611.3a", "613.4"]
    ),
    BEGINNING: StepNote(translatable("Abilities trigger at the beginning of combat."), ["603.2"]),
    ATTACKS: StepNote(translatable("Attackers are declared.")),
    DECLARED: StepNote(translatable("Effects on attacking creatures apply, and abilities trigger."), ["603.2"]),
    BLOCKS: StepNote(translatable("Blockers are declared, within evasion such as flying and menace.")),
    ORDERING: StepNote(translatable("A creature that fights several puts them in order.")),
    DAMAGE[FIRST]: StepNote(translatable("Creatures with first strike or double strike assign and deal their damage.")),
    AFTER[FIRST]: StepNote(translatable("State-based actions: creatures die, and the defender may lose.")),
    BETWEEN: StepNote(translatable("Tricks and triggers change or remove creatures.")),
    DAMAGE[REGULAR]: StepNote(translatable("The others assign and deal theirs, and double strike again.")),
    AFTER[REGULAR]: StepNote(translatable("State-based actions once more.")),
    ENDING: StepNote(translatable("Abilities trigger at end of combat."), ["603.2"]),
    END: StepNote(translatable("The outcome is read.")),
    **{step: note for window in WINDOWS for step, note in _of_a_window(window)},
}
