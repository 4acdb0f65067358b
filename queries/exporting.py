"""A `can` or `prove` question as SMT-LIB, for a second opinion."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from cardproof.models.kit.cards import CardPaths, card_files
from cardproof.models.kit.input.coined import coining
from cardproof.models.kit.input.errors import QuestionError
from cardproof.queries.answering.answer_builder import AnswerBuilder, UndecidedError
from cardproof.queries.answering.asking import check_timeout
from cardproof.queries.answers.answer import Status
from cardproof.queries.questions.question import read_question
from cardproof.queries.revisions.loading import is_from_file
from cardproof.solver.analyses.export import comment, script_of
from cardproof.solver.deadline import GaveUpError, time_limit
from cardproof.solver.ground.grounding import Grounding
from cardproof.solver.language import tr
from cardproof.solver.rules.facts import spelt
from cardproof.solver.rules.play import Play
from cardproof.solver.rules.steps import RuleError
from cardproof.solver.search.solve import solve
from cardproof.solver.terms.core import Term, not_
from cardproof.solver.terms.rewriting import computed_in

_VERDICTS = {
    "can": (f"{Status.POSSIBLE} (some legal play has it)", f"{Status.IMPOSSIBLE} (no legal play has it)"),
    "prove": (f"{Status.REFUTED} (some legal play lacks it)", f"{Status.PROVED} (every legal play has it)"),
}
_NO_CASES = f"{Status.IMPOSSIBLE} (there is no case to ask about, so this shows nothing about the claim)"
_ILLEGAL = f"{Status.ILLEGAL} (no legal play keeps the given choices, so this shows nothing about the claim)"


def export(
    question: Mapping[str, Any], *, cases: bool = False, cards: CardPaths | None = None, timeout: float | None = None
) -> str:
    """An SMT-LIB script with one `check-sat`. Its comments say which status `sat` and `unsat` stand for.

    With `cases` the script leaves out the claim, and asks only whether there is a play to ask it about.
    Raises `QuestionError` for a bad question, another verb or undecided rules, and `TimeoutError` if Z3 gives up
    on the checks that come first.
    """
    if cards is not None:
        card_files(cards)
    check_timeout(timeout)
    with time_limit(timeout):
        try:
            builder = AnswerBuilder(read_question(question, cards))
        except GaveUpError as error:
            raise TimeoutError(str(error)) from None
        if (verb := builder.question.verb) not in _VERDICTS:
            raise QuestionError(
                tr("only 'can' and 'prove' can be exported, and this asks {verb!r}", verb=verb), ("ask",)
            )
        try:
            with coining(builder.question.keywords):
                return "\n".join(_lines(builder, cases)) + "\n"
        except UndecidedError as error:
            summary = builder.undecided(error.faults).summary
            raise QuestionError(
                tr("it is undecided, so no verdict would be right. {summary}", summary=summary), ("rules",)
            ) from None
        except RuleError as error:
            if isinstance(error, QuestionError) or not is_from_file(builder.game, builder.question.setting.rules):
                raise
            raise QuestionError(tr("{error}; run check on the revision", error=error), ("rules",)) from None
        except GaveUpError as error:
            raise TimeoutError(tr("cannot tell what a verdict would mean: {error}", error=error)) from None


def _lines(builder: AnswerBuilder, cases: bool) -> list[str]:
    question, claim = builder.question, builder.claim()
    grounding = builder.ground()
    wanted = builder.required(grounding.play)
    holds = builder.condition(claim, grounding.play)
    if_sat, if_unsat = _VERDICTS[question.verb]
    if cases:
        if_sat, if_unsat = "cases (some legal play meets `require`)", "none (no legal play meets `require`)"
    else:
        wanted.append(holds if question.verb == "can" else not_(holds))
        if not builder.has_cases(grounding):
            if_sat, if_unsat = "a fault in cardproof, which found no case", _why_no_cases(grounding)
    if computed_in(wanted):
        raise QuestionError(tr("this reads the result of a later turn, which is searched and has no formula"), ("ask",))
    caveats = builder.answer(Status.UNKNOWN, "")
    header = [
        f"cardproof: game {question.game.name}, rules {question.setting.rules.name}",
        *([f"name: {question.name}"] if question.name else []),
        f"{question.verb}: {claim}",
        *(f"require: {condition}" for condition in question.require),
        f"sat: {if_sat}",
        f"unsat: {if_unsat}",
        *(f"not read: {text}" for text in question.unread),
        *(f"left out: {omission.what}" for omission in question.omissions),
        *(f"assumed: {reason.rule} {reason.text}" for reason in caveats.assumptions),
        *(f"warning: {text}" for text in caveats.warnings),
    ]
    return [*map(comment, header), *script_of(grounding.problem(wanted, break_ties=False), _meanings(grounding.play))]


def _why_no_cases(grounding: Grounding[Any]) -> str:
    setting = grounding.setting
    is_illegal = setting.pins and not _has_a_play(grounding) and _has_a_play(Grounding(replace(setting, pins=())))
    return _ILLEGAL if is_illegal else _NO_CASES


def _has_a_play(grounding: Grounding[Any]) -> bool:
    return solve(grounding.problem(break_ties=False).cooperative()) is not None


def _meanings(play: Play[Any]) -> dict[Term, str]:
    named = [(spelt(given.name, index), value) for (given, index), value in play.unknowns.items()]
    for (choice, index), options in play.choices.items():
        named += ((f"{spelt(choice.name, index)} {option}".rstrip(), value) for option, value in options.items())
    return {value: f"is {name}" for name, value in reversed(named) if isinstance(value, Term)}
