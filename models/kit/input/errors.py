"""Bad input: what is wrong, and where."""

from typing import TypeAlias

from cardproof.solver.language import tr
from cardproof.solver.terms.expressions import ExpressionError

Path: TypeAlias = tuple[str | int, ...]


class QuestionError(ValueError):
    """A question that cannot be answered as it is written. `path` leads to the offending value within it."""

    def __init__(self, problem: str, path: Path = ()) -> None:
        super().__init__(problem, path)
        self.problem = problem
        self.path = path

    def __str__(self) -> str:
        place = "".join(f"[{key}]" if isinstance(key, int) else f".{key}" for key in self.path).lstrip(".")
        return f"{place}: {self.problem}" if place else self.problem


class at:  # noqa: N801
    """Places an error that is raised within. It is entered for each key of a question, so it is no generator."""

    def __init__(self, *path: str | int) -> None:
        self._path = path

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, QuestionError):
            raise QuestionError(error.problem, (*self._path, *error.path)) from None
        if isinstance(error, ExpressionError):
            raise QuestionError(str(error), self._path) from None


def shown(value: object) -> str:
    """A user's value, short enough to quote."""
    if isinstance(value, dict | list | tuple):
        return tr("a mapping") if isinstance(value, dict) else tr("a list")
    if isinstance(value, int) and value.bit_length() > 200:
        return tr("a very long number")
    text = tr("nothing") if value is None else repr(value)
    return text if len(text) <= 80 else f"{text[:76]}...{text[-1]}"
