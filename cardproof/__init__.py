"""Best plays and proofs for trading card game rules.

A question flows one way: text → validated scenario → ground rules → constraints → model → answer → text.

cardproof.cli       the command
cardproof.testing   the pytest plug-in
cardproof.queries   reading questions; one module a verb; answers
cardproof.models    the games
cardproof.solver    the game-neutral engine

Only the names below are public, with those of `cardproof.plugin` and of the games' modules, such as `cardproof.mtg`.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from cardproof.models.kit.input.errors import QuestionError
    from cardproof.queries.answering.asking import ask
    from cardproof.queries.answering.functions import best, can, odds, pareto, plays, prove, resolve
    from cardproof.queries.answers.answer import Answer, Status
    from cardproof.queries.answers.lint_report import LintReport
    from cardproof.queries.answers.reports import CheckReport, DiffReport
    from cardproof.queries.batches.batch import ask_many
    from cardproof.queries.exporting import export
    from cardproof.queries.linting.linting import lint
    from cardproof.queries.verifying.functions import check, diff
    from cardproof.solver.terms.sorts import Range

__all__ = [
    "Answer",
    "CheckReport",
    "DiffReport",
    "LintReport",
    "QuestionError",
    "Range",
    "Status",
    "ask",
    "ask_many",
    "best",
    "can",
    "check",
    "diff",
    "export",
    "lint",
    "odds",
    "pareto",
    "plays",
    "prove",
    "resolve",
]

# Loaded on first use, so that `cardproof --help` does not wait for Z3, NetworkX and pydantic.
_HOMES = {
    "models.kit.input.errors": ("QuestionError",),
    "queries.answers.answer": ("Answer", "Status"),
    "queries.answering.asking": ("ask",),
    "queries.batches.batch": ("ask_many",),
    "queries.exporting": ("export",),
    "queries.answering.functions": ("best", "can", "odds", "pareto", "plays", "prove", "resolve"),
    "queries.answers.reports": ("CheckReport", "DiffReport"),
    "queries.answers.lint_report": ("LintReport",),
    "queries.linting.linting": ("lint",),
    "queries.verifying.functions": ("check", "diff"),
    "solver.terms.sorts": ("Range",),
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> Any:
        for module, names in _HOMES.items():
            if name in names:
                globals()[name] = getattr(import_module(f"cardproof.{module}"), name)
                return globals()[name]
        raise AttributeError(f"module 'cardproof' has no attribute {name!r}")

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
