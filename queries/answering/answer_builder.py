"""What all verbs share: grounding a question, showing a play, and saying why there is none."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from typing import Any

from cardproof.models.kit.input.errors import QuestionError, at
from cardproof.models.kit.omissions import Matters, Omission
from cardproof.models.kit.output.drawing import Drawing
from cardproof.models.kit.output.messages import say
from cardproof.models.kit.output.wording import Quotation
from cardproof.queries.answering.tracing import trace_of
from cardproof.queries.answers.answer import Answer, Reason, Status
from cardproof.queries.diagrams.chart import Chart, outline, outline_on
from cardproof.queries.diagrams.deferred_drawing import Later, Played, drawn
from cardproof.queries.questions.labels import with_labels
from cardproof.queries.questions.lookup import keyed_leaves, leaves, lookup_in, outcome_of
from cardproof.queries.questions.question import Formula, Question
from cardproof.solver.analyses.blame import why_illegal
from cardproof.solver.analyses.unsat_core import Reasons, Wanted, why_not_promptly
from cardproof.solver.deadline import GaveUpError, overtime
from cardproof.solver.ground.grounding import Grounding, ReplayError
from cardproof.solver.ground.setting import Setting
from cardproof.solver.ground.undecided import ground_for
from cardproof.solver.language import sentences, tr, translated
from cardproof.solver.rules.course import is_cut_off, skipped_in
from cardproof.solver.rules.facts import spelt
from cardproof.solver.rules.play import Play, Undecided
from cardproof.solver.rules.reasons import Premise
from cardproof.solver.rules.rulebook import Rule
from cardproof.solver.search.findings import Line
from cardproof.solver.search.leading import Lead
from cardproof.solver.search.solve import solve
from cardproof.solver.search.stepwise import Stepwise
from cardproof.solver.terms.core import Bool, Num, Term, Value
from cardproof.solver.terms.logic import all_of, count
from cardproof.solver.terms.solutions import Solution


class UndecidedError(Exception):
    """The question runs into a conflict or a gap in its rule set."""

    def __init__(self, faults: Sequence[Undecided]) -> None:
        super().__init__(faults)
        self.faults = faults


class AnswerBuilder:
    """One question on its way to an answer."""

    def __init__(self, question: Question) -> None:
        self.question = question
        self.game = question.game
        self.grounding: Grounding[Any] | None = None
        self.shown: Play[Any] | None = None
        """The play that the answer comes with."""
        self._names: set[str] = set()
        self._applied: set[Rule] = set()
        self.looked_at: dict[Matters, bool] = {}
        """After a search of compiled steps: whether each omission came up in a play that the values rest on."""
        self._watched: list[Matters] = []
        self.stepwise = Stepwise(question.setting, self._outcome, self.ground, self._watch)

    def search_steps(
        self,
        wanted: Wanted,
        goals: Callable[[Play[Any]], Sequence[Num]] = lambda play: (),
        lead: Lead | None = None,
        *,
        is_cooperative: bool = False,
    ) -> Line | None:
        """The best line in compiled steps. Its first value tells whether it has what is wanted, and the goals follow.

        A cooperative search finds no line at all unless some play has what the question requires.
        """

        def aims(play: Play[Any]) -> tuple[list[Bool], list[Num]]:
            return self.required(play) if is_cooperative else [], [count([all_of(wanted(play))]), *goals(play)]

        if line := self.stepwise.best_line(aims, lead, is_cooperative=is_cooperative):
            if all_of(wanted(line.play)) is not bool(line.values[0]):
                raise ReplayError("the play lacks what the question asks for")
            self.note_what_was_looked_at()
            self._applied = line.applied
        return line

    def note_what_was_looked_at(self) -> None:
        """By the last search of compiled steps, on which the answer is to rest."""
        has_cut_off, seen = self.stepwise.looked
        for matters, was_seen in (*zip(self._watched, seen, strict=True), (is_cut_off, has_cut_off)):
            self.looked_at[matters] = was_seen or self.looked_at.get(matters, False)

    def rest_on_all_steps(self) -> None:
        """For an answer from compiled steps that shows no play."""
        self._applied = set(self.stepwise.applied)

    def _watch(self, play: Play[Any]) -> list[Bool]:
        conditions = (*(line.matters for line in self.question.unread), *(it.matters for it in self.omissions()))
        self._watched = [each for each in conditions if each is not is_cut_off]
        return [matters(play) for matters in self._watched]

    def ground(self) -> Grounding[Any]:
        def observe(play: Play[Any]) -> list[Value]:
            self.required(play)  # a mistake in it is reported before anything is solved
            return [*self._outcome(play), is_cut_off(play)]

        grounding, faults = ground_for(self.question.setting, observe)
        if faults:
            raise UndecidedError(faults)
        self.grounding, self._applied = grounding, grounding.play.applied
        return grounding

    def claim(self) -> Formula:
        """The expression that follows the verb."""
        verb, argument = self.question.verb, self.question.argument
        if argument is None or isinstance(argument, list | tuple):
            raise QuestionError(
                tr("give one expression, in quotes: {{{verb}: 'a > 0 and b'}}", verb=verb), ("ask", verb)
            )
        return Formula.read(argument, "ask", verb)

    def condition(self, formula: Formula, play: Play[Any]) -> Bool:
        with at(*formula.path):
            return with_labels(self.question.game, formula.expression).condition(self._lookup(formula, play))

    def number(self, formula: Formula, play: Play[Any]) -> Num:
        with at(*formula.path):
            return with_labels(self.question.game, formula.expression).number(self._lookup(formula, play))

    def required(self, play: Play[Any]) -> list[Bool]:
        return [self.condition(formula, play) for formula in self.question.require]

    def replay(self, grounding: Grounding[Any], solution: Solution, wanted: Wanted) -> Play[Any]:
        play = grounding.replay(solution)
        if not all(holds is True for holds in wanted(play)):
            raise ReplayError("the play lacks what the question asks for")
        return play

    def sought(self, wanted: Wanted) -> Play[Any] | Answer[Any] | None:
        """The play with what is wanted that the tie-breaks pick. An answer that shows it rests on that play alone.

        None if there is no such play. If the question has no cases at all, the answer that says so.
        """
        if line := self.search_steps(wanted, is_cooperative=True):
            self._applied = line.play.applied
            return line.play if line.values[0] else None
        if self.stepwise.has_no_play:
            return self.no_cases()
        grounding = self.ground()
        solution = solve(grounding.problem(wanted(grounding.play)).cooperative())
        if solution is None:
            return None if self.has_cases(grounding) else self.no_cases()
        play = self.replay(grounding, solution, wanted)
        self._applied = play.applied
        return play

    def answer(self, status: Status, summary: str, *, warnings: Sequence[str] = (), **rest: Any) -> Answer[Any]:
        question, setting = self.question, self.question.setting
        if question.verb in ("best", "pareto") and question.argument is None:
            warnings = [*self.game.warn_of_defaults(setting.board), *warnings]
        if question.verb == "best" and status is Status.OPTIMAL and self.shown:
            picked = [
                key for key in self.shown.unknowns if key not in setting.unknowns and key[0].name not in self._names
            ]
            warnings = [*self.game.warn_of_best(self.shown, setting.asker, picked), *warnings]
        if "_drawing" not in rest:
            rest["_drawing"] = self._drawing({spelt(key[0].name, key[1]): v for key, v in setting.unknowns.items()})
        return Answer(
            status=status,
            summary=summary,
            name=question.name,
            game=self.game.name,
            rules=setting.rules.name,
            reading=self.game.reading(setting.board),
            assumptions=[
                *(cited(rule) for rule in setting.in_force.rules.values() if rule.assumed and rule in self._applied),
                *(Reason(*each) for each in self.game.assumptions(setting.board)),
            ],
            warnings=[*question.warnings, *self.game.warn(setting.board, self._names), *warnings],
            _chart=self._chart(),
            **rest,
        )

    def showing(self, play: Play[Any], status: Status, opening: str = "", **rest: Any) -> Answer[Any]:
        """An answer that comes with a replayed play."""
        self.shown = play
        described = self.described(play)
        summary = sentences([opening, self.summary_of(play)])
        table = self.game.tabulate(play)
        moot = (pin.says for pin in self.question.setting.pins if not pin.comes_up(play) and not pin.holds(play))
        rest["warnings"] = [str(say("moot_choice", choice=says)) for says in moot]
        return self.answer(
            status,
            summary,
            trace=list(trace_of(self.game.narrate(play), play, self.game.step_titles(play.board))),
            _table=table,
            _skipped=tuple(skipped_in(play)),
            **described,
            **rest,
        )

    def summary_of(self, play: Play[Any]) -> str:
        if self.game.summarise:
            return str(self.game.summarise(play))
        fields = keyed_leaves(outcome_of(self.game, play))
        told = [say("field_is", field=spelt(name, keys), value=json.dumps(value)) for (name, *keys), value in fields]
        return str(say("in_the_end", fields=told))

    def described(self, play: Play[Any]) -> dict[str, Any]:
        outcome = outcome_of(self.game, play)
        if any(isinstance(value, Term) for value in leaves(outcome)):
            raise ReplayError("the play leaves part of its outcome open")
        typed = self.game.outcome(**outcome)
        unknowns = {spelt(given.name, index): value for (given, index), value in play.unknowns.items()}
        return {
            "outcome": typed,
            "choices": self.game.write_choices(play),
            "unknowns": unknowns,
            "_drawing": self._drawing(unknowns, Played.of(play, typed)),
        }

    def explained(
        self, status: Status, summary: str, wanted: Wanted, setting: Setting[Any] | None = None
    ) -> Answer[Any]:
        """An answer that rests on there being no play with what is `wanted`."""
        applied = {*self._applied, *self.stepwise.applied}
        try:
            reasons = why_not_promptly(setting or self.question.setting, wanted, applied)
        except GaveUpError as error:
            with overtime():
                return self.answer(
                    status, summary, warnings=[tr("The verdict stands, but has no reasons: {error}.", error=error)]
                )
        with overtime():
            return self._resting_on(reasons, status, summary)

    def omissions(self) -> list[Omission]:
        """Call it once the question's expressions have been read."""
        setting = self.question.setting
        names = self._names | {given.name for given, _ in setting.unknowns}
        return [*self.question.omissions, *self.game.bounds(setting.board, names)]

    def has_cases(self, grounding: Grounding[Any]) -> bool:
        return _has_a_play(grounding, self.required)

    def no_cases(self) -> Answer[Any]:
        """`illegal` or `impossible`, where the given choices or `require` leave no play to ask about."""
        setting = self.question.setting
        if self.stepwise.has_no_play:
            self.note_what_was_looked_at()
        if self.question.require and self._is_playable(setting):
            return self.explained(
                Status.IMPOSSIBLE, tr("No legal play has {requirement}.", requirement=self.requirement()), self.required
            )
        # No play got to its end, so whatever else was left out could have come up on the way.
        self.looked_at = {matters: was_seen for matters, was_seen in self.looked_at.items() if matters is is_cut_off}
        if setting.pins and self._is_playable(replace(setting, pins=())):
            return self._illegal()
        return self.explained(Status.IMPOSSIBLE, tr("The scenario has no legal play."), _nothing)

    def _is_playable(self, setting: Setting[Any]) -> bool:
        if (has_a_play := Stepwise(setting).has_a_play()) is not None:
            return has_a_play
        return _has_a_play(
            self.grounding if setting is self.question.setting and self.grounding else Grounding(setting), _nothing
        )

    def requirement(self) -> str:
        return tr(", and ").join(map(str, self.question.require))

    def where_required(self) -> str:
        return tr(", given {requirement}", requirement=self.requirement()) if self.question.require else ""

    def undecided(self, faults: Sequence[Undecided]) -> Answer[Any]:
        told = [
            say("conflict", rules=[rule.id for rule in fault.rules], fact=fault.subject)
            if fault.rules
            else say("gap", fact=fault.subject)
            for fault in faults
        ]
        rules = dict.fromkeys(rule for fault in faults for rule in fault.rules)
        gaps = [Reason(None, str(each)) for each, fault in zip(told, faults, strict=True) if not fault.rules]
        return self.answer(
            Status.UNDECIDED,
            str(say("undecided", faults=told)),
            because=[*gaps, *map(cited, rules)],
            _broken_at=faults[0].fact.step_of(faults[0].index),
        )

    def _illegal(self) -> Answer[Any]:
        setting = self.question.setting
        reasons, pins = why_illegal(setting)
        at_fault = [each.says for each in pins]
        steps = (pin.at[0].step_of(pin.at[1]) for pin in pins if pin.at)
        last = max(steps, key=setting.in_force.steps.rank.__getitem__, default=None)
        with overtime():
            return self._resting_on(reasons, Status.ILLEGAL, str(say("illegal", choices=at_fault)), _broken_at=last)

    def _resting_on(self, reasons: Reasons, status: Status, summary: str, **rest: Any) -> Answer[Any]:
        setting = self.question.setting
        rules = _in_order_of_play(
            [rule for rule in setting.in_force.rules.values() if rule in reasons.members], setting
        )
        self._applied = set(rules)
        premises = [_as_a_reason(each) for each in dict.fromkeys(reasons.members) if isinstance(each, Premise)]
        warnings = (
            [] if reasons.minimal else [tr("The solver gave up while paring down the reasons; some may be idle.")]
        )
        return self.answer(status, summary, because=[*premises, *map(cited, rules)], warnings=warnings, **rest)

    def _outcome(self, play: Play[Any]) -> list[Value]:
        return list(leaves(outcome_of(self.game, play)))

    def _drawing(self, unknowns: Mapping[str, Any], played: Played | None = None) -> Later[Drawing]:
        rules, scenario, keywords = self.question.setting.rules, self.question.scenario, self.question.keywords
        return Later(drawn, self.game, rules, scenario=scenario, unknowns=unknowns, played=played, keywords=keywords)

    def _chart(self) -> Later[Chart]:
        question, rules = self.question, self.question.setting.rules
        if question.setting.in_force is rules:
            return Later(outline, self.game, rules)
        return Later(outline_on, self.game, rules, scenario=question.scenario, keywords=question.keywords)

    def _lookup(self, formula: Formula, play: Play[Any]) -> Callable[..., Any]:
        if formula.path:  # the game's default goals have no place in the question, and draw no warning
            self._names |= formula.expression.names
        return lookup_in(self.game, play)


def cited(rule: Rule) -> Reason:
    return Reason(rule.id, translated(rule.says), rule.bookkeeping)


def _as_a_reason(premise: Premise) -> Reason:
    says = premise.message
    return Reason(says.source, says.text) if isinstance(says, Quotation) else Reason(None, str(says))


def _nothing(play: Play[Any]) -> Iterable[Bool]:
    return ()


def _has_a_play(grounding: Grounding[Any], wanted: Wanted) -> bool:
    return solve(grounding.problem(wanted(grounding.play), break_ties=False).cooperative()) is not None


def _in_order_of_play(rules: list[Rule], setting: Setting[Any]) -> list[Rule]:
    rank = defaultdict(int, {**setting.rules.steps.rank, **setting.in_force.steps.rank})  # a step may be folded away

    def first_step(rule: Rule) -> int:
        step = rule.subject.step
        return min(rank[each] for each in ([step] if isinstance(step, str) else step.values()))

    return sorted(rules, key=first_step)
