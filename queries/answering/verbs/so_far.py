"""A move in time: what `best` has to offer if it is stopped, by its time-out or by whoever is waiting for it."""

from collections.abc import Sequence
from contextlib import suppress
from itertools import takewhile
from typing import Any

from cardproof.models.kit.input.coined import coining
from cardproof.queries.answering.answer_builder import AnswerBuilder
from cardproof.queries.answering.moves_in_words import as_a_move, first_deed, idleness
from cardproof.queries.answering.onlookers import is_looked_on
from cardproof.queries.answering.provisional import qualified
from cardproof.queries.answering.verbs.goals import Goal, values_in, worded
from cardproof.queries.answers.answer import Answer, Status, WholePlay
from cardproof.solver.deadline import GaveUpError, has_a_deadline, overtime, time_limit
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.ground.likely import likely_play, replayed
from cardproof.solver.ground.problem import Problem
from cardproof.solver.language import tr
from cardproof.solver.rules.course import is_cut_off
from cardproof.solver.rules.modes import IGNORE_UNDECIDED
from cardproof.solver.rules.play import Play
from cardproof.solver.search.anytime import UnfinishedError
from cardproof.solver.search.leading import Lead, Leading
from cardproof.solver.search.preconditions import has_unknowns
from cardproof.solver.search.solve import solve
from cardproof.solver.search.stepwise import Stepwise

SECONDS_FOR_A_MOVE = 3.0
"""Once the time is out. Only a board of hundreds of cards takes so long."""
SECONDS_FOR_AN_OUTCOME = 0.15
"""That of a play may take a search of its own, such as of a later turn. A move that is late does without it."""


class SoFar:
    def __init__(self, builder: AnswerBuilder, goals: Sequence[Goal]) -> None:
        self._builder, self._goals, self._setting = builder, goals, builder.question.setting
        is_awaited = has_a_deadline() or is_looked_on()
        self.lead = Lead(is_wanted=is_awaited and not has_unknowns(self._setting))
        self._told: tuple[Leading | None, str] | None = None

    def make_a_guess(self) -> None:
        if self.lead.is_wanted and not self.lead.look() and (play := likely_play(self._setting)):
            self.lead.note(play.choices)

    def move(self) -> str:
        if not self.lead.is_wanted:
            return ""
        leading = self.lead.look()
        if not self._told or self._told[0] != leading:
            with coining(self._builder.question.keywords):
                play = replayed(self._setting, leading.choices) if leading else likely_play(self._setting)
                self._told = leading, self._in_words(play) if play else ""
        return self._told[1]

    def interrupted(self) -> Answer[Any] | None:
        with time_limit(0), coining(self._builder.question.keywords):
            answer = self.answer(tr("the search was interrupted"))
            return qualified(answer, self._builder) if answer.best_so_far else None

    def unfinished(self, error: UnfinishedError, grounding: Grounding[Any], problem: Problem) -> Answer[Any]:
        ceilings = zip(self._goals, error.ceiling, strict=False)
        bound = [goal.sign * most if isinstance(most, int) else None for goal, most in ceilings]
        with overtime():
            sure = None if error.line is None else self._builder.replay(grounding, error.line, self._builder.required)
        return self.answer(str(error), sure, bound)

    def answer(self, cause: str, sure: Play[Any] | None = None, bound: list[int | None] | None = None) -> Answer[Any]:
        """What was found has keys of its own, so that no script takes it for the optimum."""
        play, is_guaranteed = (sure, True) if sure else self._leading()
        with overtime():
            if play and bound is None:  # the bound on laps bears only on this play, and on what guarantees it
                was_met = is_guaranteed and self._builder.stepwise.looked.has_cut_off
                self._builder.looked_at = {is_cut_off: was_met or is_cut_off(play) is True}
            so_far = play and self._shown(play, is_guaranteed)
            summary = tr("The answer is unknown: {cause}.", cause=cause)
            if so_far and so_far.values:
                reached = worded(self._goals, so_far.values)
                summary += tr(" In the best play found so far, which may not be the best, {reached}.", reached=reached)
            elif so_far:
                summary += tr(" The best play found so far is legal, but nothing about it is guaranteed.")
            if known := list(takewhile(lambda each: each is not None, bound or ())):
                summary += tr(
                    " It is proved that, goal by goal, no play beats this bound: {goals}.",
                    goals=worded(self._goals, known),
                )
            texts = [goal.label for goal in self._goals]
            return self._builder.answer(Status.UNKNOWN, summary, best_so_far=so_far, bound=bound, _goals=texts)

    def _leading(self) -> tuple[Play[Any] | None, bool]:
        with suppress(GaveUpError), overtime(), time_limit(SECONDS_FOR_A_MOVE):
            if self.lead.is_wanted and (leading := self.lead.look()):
                return replayed(self._setting, leading.choices), leading.is_guaranteed
            if self.lead.is_wanted:
                return likely_play(self._setting) or self._any_play(), False
        return None, False

    def _any_play(self) -> Play[Any] | None:
        stepwise = Stepwise(self._setting)
        if (line := stepwise.best_line(lambda play: ((), ()), is_cooperative=True)) or stepwise.has_no_play:
            return line and line.play
        grounding = Grounding(self._setting, IGNORE_UNDECIDED)
        solution = solve(grounding.problem(break_ties=False).cooperative())
        return None if solution is None else grounding.replay(solution)

    def _shown(self, play: Play[Any], is_guaranteed: bool) -> WholePlay[Any]:
        builder, move = self._builder, self._in_words(play)
        with suppress(GaveUpError), time_limit(None if is_guaranteed else SECONDS_FOR_AN_OUTCOME):
            values = values_in(builder, self._goals, play) if is_guaranteed else []
            return WholePlay(**builder.described(play), summary=builder.summary_of(play), values=values, _move=move)
        return WholePlay(None, builder.game.write_choices(play), {}, "", _move=move)

    def _in_words(self, play: Play[Any]) -> str:
        question = self._builder.question
        return as_a_move(first_deed(question, play) or idleness(question, play))
